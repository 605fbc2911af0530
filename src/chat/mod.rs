//! The conversation, for every platform: text becomes a [`Command`], and what happened becomes a
//! [`Card`], in Thai or English.

mod card;
mod commands;
mod parse;
mod settings;
#[cfg(test)]
mod tests;
pub mod views;
mod words;

pub use card::attachment::Attachment;
pub use card::button::{Button, ButtonData, ButtonKind, Tone};
pub use card::text_board::text_board;
pub use card::{Alert, AttachedFile, Board, Card, Link, Picker, Span, cut};
pub use commands::account::{AccountCommand, Confirmation};
pub use commands::challenge::{AskedOdds, ChallengeCommand, GameOptions, SeekCommand};
pub use commands::code::CodeCommand;
pub use commands::exercise::ExerciseCommand;
pub use commands::game::{GameCommand, Reply, SquareTap, verb_of};
pub use commands::lesson::LessonCommand;
pub use commands::organiser::OrganiserCommand;
pub use commands::own_games::OwnGamesCommand;
pub use commands::puzzle::{DailyChange, PuzzleCommand, PuzzleRequest};
pub use commands::ratings::{Period, RatingsCommand};
pub use commands::result::{ResultCommand, ResultEntry};
pub use commands::room::RoomCommand;
pub use commands::slash_field::Field;
pub use commands::study::{MoveNumber, StudyCommand};
pub use commands::tournament::{
    Named, TournamentCommand, TournamentOptions, TournamentRequest, TournamentView,
};
pub use commands::verb::{Slash, Verb};
pub use commands::vote::VoteCommand;
pub use commands::{Command, TableNumber};
pub use parse::arguments::Arguments;
pub use parse::error::ParseError;
pub use parse::message::{
    LONGEST as LONGEST_COMMAND, MENTION, Mention, ParsedMessage, parse_message,
};
pub use parse::names::resolve_names;
pub use parse::pace::pace_word;
pub use parse::pasted::LARGEST_RECORD;
pub use parse::phrase::is_label;
pub use parse::position::Setup;
pub use parse::suggest::suggest_moves;
pub use parse::tournament::{TournamentArguments, format_word, verdict_word};
pub use settings::{SettingOverrides, Settings};
pub use views::analysis::{Analysis, GameReview};
pub use views::board::{picture_of_game, replay};
pub use views::exercise::Screen;
pub use views::page::{
    ClubStandings, ExerciseView, LineView, MenuView, Note, Overview, OverviewView, Panel,
    PositionView, Rematch, StudyView, View,
};
pub use views::record::{name_patterns, record_of};
pub use views::sample_game::sample_game;
pub use views::study::{Stepping, Study};
pub use views::table::{Audience, PostMode, Viewer, table_card, thread_notice};

pub use words::{
    AccountPhrase, ChallengePhrase, CoachPhrase, CodePhrase, CommonPhrase, ExercisePhrase,
    GamePhrase, Language, LessonPhrase, MakpongPhrase, OrganiserPhrase, OwnGamesPhrase, PagePhrase,
    PageWords, Phrase, PuzzlePhrase, RatingsPhrase, ResultPhrase, RoomPhrase, RulesPhrase,
    RulesTopic, StudyPhrase, Text, TimePhrase, TournamentLabel, TournamentPhrase,
    TournamentRefusal, VotePhrase, clock_face, whole_seconds,
};
