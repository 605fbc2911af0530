//! What people can ask of the bot, one file a feature.

/// Declares a feature's verbs. Each becomes a constant of [`Verb`] and joins the feature's list,
/// from which it is parsed and made a slash command.
macro_rules! verbs {
    ($($name:ident = $declaration:expr;)*) => {
        impl $crate::chat::Verb {
            $(pub const $name: Self = Self(&const { $declaration });)*
        }

        pub(super) const VERBS: &[$crate::chat::Verb] = &[$($crate::chat::Verb::$name,)*];
    };
}

pub mod account;
pub mod challenge;
pub mod code;
pub mod exercise;
pub mod game;
pub mod lesson;
pub mod organiser;
pub mod own_games;
pub mod puzzle;
pub mod ratings;
pub mod result;
pub mod room;
pub mod slash_field;
pub mod study;
pub mod tournament;
pub mod verb;
pub mod vote;

use super::{
    AccountCommand, ChallengeCommand, CodeCommand, DailyChange, ExerciseCommand, GameCommand,
    LARGEST_RECORD, LessonCommand, OrganiserCommand, OwnGamesCommand, ParseError, PuzzleCommand,
    RatingsCommand, ResultCommand, RoomCommand, SettingOverrides, StudyCommand, TournamentCommand,
    Verb, VoteCommand,
};

/// The number that a person gave for a table. With none, it is the table that they must mean.
pub type TableNumber = Option<u32>;

macro_rules! features {
    ($($module:ident => $feature:ident($command:ident),)*) => {
        /// What a person asks of the bot, however they asked.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Command {
            $($feature($command),)*
            /// Meant for the bot, but not a command that it can carry out.
            Invalid(ParseError),
        }

        const VERBS_BY_FEATURE: &[&[Verb]] = &[$($module::VERBS,)*];

        $(impl From<$command> for Command {
            fn from(command: $command) -> Self {
                Self::$feature(command)
            }
        })*
    };
}

features! {
    account => Account(AccountCommand),
    challenge => Challenge(ChallengeCommand),
    code => Code(CodeCommand),
    exercise => Exercise(ExerciseCommand),
    game => Game(GameCommand),
    lesson => Lesson(LessonCommand),
    organiser => Organiser(OrganiserCommand),
    own_games => OwnGames(OwnGamesCommand),
    puzzle => Puzzle(PuzzleCommand),
    ratings => Ratings(RatingsCommand),
    result => Result(ResultCommand),
    room => Room(RoomCommand),
    study => Study(StudyCommand),
    tournament => Tournament(TournamentCommand),
    vote => Vote(VoteCommand),
}

impl Command {
    /// Whether it matters if the sender is an organiser, which can take a call to find out.
    pub fn may_need_organiser(&self) -> bool {
        match self {
            Self::Room(RoomCommand::Settings(changes) | RoomCommand::Setup(changes)) => {
                *changes != SettingOverrides::default()
            }
            Self::Tournament(command) => command.may_need_director(),
            Self::Puzzle(PuzzleCommand::Daily(change)) => *change != DailyChange::None,
            _ => matches!(
                self,
                Self::Organiser(_) | Self::Result(_) | Self::Code(CodeCommand::Join(_))
            ),
        }
    }

    /// Whether it could only have been meant for the bot, though it has free text.
    pub fn is_unmistakable(&self) -> bool {
        match self {
            Self::Tournament(command) => command.is_unmistakable(),
            Self::Puzzle(command) => command.is_unmistakable(),
            Self::Result(command) => command.is_unmistakable(),
            _ => true,
        }
    }

    pub fn show(record: Vec<u8>) -> Self {
        if record.len() > LARGEST_RECORD {
            Self::Invalid(ParseError::RecordTooLarge)
        } else {
            StudyCommand::Show(record).into()
        }
    }
}
