//! The things of a club and their rules, with no I/O, no clock and no randomness.

mod bookmark;
mod code;
mod ids;
pub mod lesson;
mod person;
mod platform;
pub mod puzzle;
pub mod rating;
mod room;
mod subject;
pub mod table;
mod time;
pub mod tournament;

pub use bookmark::Bookmark;
pub use code::{Code, CodePurpose};
pub use ids::{DailyId, ExerciseId, GameId, PersonId, PostId, RoomId, TableId, TournamentId};
pub use person::{Person, Player, clean_name};
pub use platform::{Listeners, Organisers, Platform, PrivateAnswers};
pub use room::{Place, RoomKind};
pub use subject::{Subject, SubjectKind, Target};
pub use time::{Moment, Outage, Pace};
