//! The ids of rooms, people, tables, games, tournaments and puzzles.

use std::fmt;
use std::str::FromStr;

use super::Platform;

#[derive(Debug, thiserror::Error)]
#[error("not of the form platform:id")]
pub struct BadId;

macro_rules! platform_id {
    ($name:ident) => {
        /// Written `platform:id`.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub struct $name {
            pub platform: Platform,
            pub id: String,
        }

        impl $name {
            pub fn new(platform: Platform, id: impl ToString) -> Self {
                Self { platform, id: id.to_string() }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}:{}", self.platform.key(), self.id)
            }
        }

        impl FromStr for $name {
            type Err = BadId;

            fn from_str(text: &str) -> Result<Self, BadId> {
                let (key, id) = text.split_once(':').ok_or(BadId)?;
                let platform = Platform::ALL.into_iter().find(|platform| platform.key() == key);
                Ok(Self::new(platform.ok_or(BadId)?, id))
            }
        }
    };
}

platform_id!(RoomId);
platform_id!(PersonId);

/// A table's identity everywhere. People use its short number instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableId(pub i64);

/// People know a tournament by this number too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TournamentId(pub i64);

/// A game among the results: its table's id, or a negative number if it had no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ExerciseId(pub i64);

/// A room's order for a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DailyId(pub i64);

/// A puzzle that was posted in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PostId(pub i64);
