//! What people can ask of the bot, one file a feature.

pub mod account;
pub mod challenge;
pub mod code;
pub mod game;
pub mod organiser;
pub mod ratings;
pub mod room;
pub mod study;
pub mod verb;

use super::{
    AccountCommand, ChallengeCommand, CodeCommand, GameCommand, LARGEST_RECORD, OrganiserCommand,
    ParseError, RatingsCommand, RoomCommand, SettingOverrides, StudyCommand,
};

/// The number that a person gave for a table. With none, it is the table that they must mean.
pub type TableNumber = Option<u32>;

macro_rules! features {
    ($($feature:ident($command:ident),)*) => {
        /// What a person asks of the bot, however they asked.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Command {
            $($feature($command),)*
            /// Meant for the bot, but not a command that it can carry out.
            Invalid(ParseError),
        }

        $(impl From<$command> for Command {
            fn from(command: $command) -> Self {
                Self::$feature(command)
            }
        })*
    };
}

features! {
    Account(AccountCommand),
    Challenge(ChallengeCommand),
    Code(CodeCommand),
    Game(GameCommand),
    Organiser(OrganiserCommand),
    Ratings(RatingsCommand),
    Room(RoomCommand),
    Study(StudyCommand),
}

impl Command {
    /// Whether it matters if the sender is an organiser, which can take a call to find out.
    pub fn may_need_organiser(&self) -> bool {
        match self {
            Self::Room(RoomCommand::Settings(changes)) => *changes != SettingOverrides::default(),
            _ => matches!(self, Self::Organiser(_) | Self::Code(CodeCommand::Join(_))),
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
