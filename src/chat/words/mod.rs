//! Everything that the bot says, one file a feature. Each language matches on every phrase of a
//! feature, so none can be missing.

mod account;
mod challenge;
mod coach;
mod code;
mod common;
mod exercise;
mod game;
mod lesson;
mod organiser;
mod outcome;
mod own_games;
mod page;
mod page_labels;
mod parse_error;
mod puzzle;
mod ratings;
mod refusal;
mod result;
mod room;
mod rules;
mod study;
mod time;
mod tournament;
mod tournament_labels;
mod tournament_refusal;
mod vote;

use std::fmt;
use std::str::FromStr;

pub use account::AccountPhrase;
pub use challenge::ChallengePhrase;
pub use coach::CoachPhrase;
pub use code::CodePhrase;
pub use common::{CommonPhrase, capitalised};
pub use exercise::ExercisePhrase;
pub use game::GamePhrase;
pub use lesson::LessonPhrase;
pub use organiser::OrganiserPhrase;
pub use own_games::OwnGamesPhrase;
pub use page::PagePhrase;
pub use page_labels::PageWords;
pub use puzzle::PuzzlePhrase;
pub use ratings::RatingsPhrase;
pub use result::ResultPhrase;
pub use room::RoomPhrase;
pub use rules::{MakpongPhrase, RulesPhrase, RulesTopic};
pub use study::StudyPhrase;
pub use time::{BUDDHIST_ERA, TimePhrase, clock_face, whole_seconds};
pub use tournament::TournamentPhrase;
pub use tournament_labels::TournamentLabel;
pub use tournament_refusal::TournamentRefusal;
pub use vote::VotePhrase;

use crate::domain::Player;
use crate::notation;
use crate::rules::{BySide, Move, Position, Role, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Thai,
    English,
}

/// Both players' names.
type Names = BySide<String>;

/// Something that the bot can say in each language.
pub trait Phrase {
    fn thai(self) -> String;

    fn english(self) -> String;
}

/// Fixed words, in both languages.
#[derive(Clone, Copy)]
pub struct Text {
    pub thai: &'static str,
    pub english: &'static str,
}

impl Phrase for Text {
    fn thai(self) -> String {
        self.thai.to_owned()
    }

    fn english(self) -> String {
        self.english.to_owned()
    }
}

impl Language {
    pub const BOTH: [Self; 2] = [Self::Thai, Self::English];

    pub fn say(self, phrase: impl Phrase) -> String {
        match self {
            Self::Thai => phrase.thai(),
            Self::English => phrase.english(),
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Thai => "th",
            Self::English => "en",
        }
    }

    pub fn notate(self, position: &Position, played: Move) -> String {
        match self {
            Self::Thai => notation::thai(position, played),
            Self::English => notation::san(position, played),
        }
    }

    /// Moves in a row, from `position`.
    pub fn notate_line(self, mut position: Position, line: &[Move]) -> Vec<String> {
        let notate = |&played: &Move| {
            let written = self.notate(&position, played);
            position = position.after(played);
            written
        };
        line.iter().map(notate).collect()
    }

    pub fn other(self) -> Self {
        if self == Self::Thai { Self::English } else { Self::Thai }
    }

    pub fn name(self, player: &Player) -> String {
        match player {
            Player::Person(person) => person.name.clone(),
            Player::Computer(level) => self.say(CommonPhrase::Computer(*level)),
        }
    }

    pub fn role(self, role: Role) -> String {
        match self {
            Self::Thai => notation::thai_name(role).to_owned(),
            Self::English => role.to_string(),
        }
    }

    pub fn square(self, square: Square) -> String {
        match self {
            Self::Thai => notation::thai_square(square),
            Self::English => square.to_string(),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the languages are `th` and `en`")]
pub struct UnknownLanguage;

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        Self::BOTH
            .into_iter()
            .find(|language| language.key().eq_ignore_ascii_case(text))
            .ok_or(UnknownLanguage)
    }
}
