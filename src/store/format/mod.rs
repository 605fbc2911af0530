//! The JSON that is stored in the database's columns.
//!
//! Every type here is a released format, and is kept apart from the type that the program works
//! with, so that renaming a field there cannot change data. A type here changes only by gaining a
//! field with a default, or a variant. A variant's name ends in its version, as in `hint.1`.

/// A stored copy of an enum, with each variant's stored name and the conversions both ways.
macro_rules! stored_enum {
    ($stored:ident of $live:ident { $($variant:ident $(($value:ident: $type:ty))? = $name:literal,)* }) => {
        #[derive(Serialize, Deserialize)]
        pub enum $stored {
            $(#[serde(rename = $name)] $variant $(($type))?,)*
        }

        impl From<$live> for $stored {
            fn from(live: $live) -> Self {
                match live {
                    $($live::$variant $(($value))? => Self::$variant $(($value.into()))?,)*
                }
            }
        }

        impl From<$stored> for $live {
            fn from(stored: $stored) -> Self {
                match stored {
                    $($stored::$variant $(($value))? => Self::$variant $(($value.into()))?,)*
                }
            }
        }
    };
}

mod attachment;
mod card;
mod clock;
mod code;
mod jobs;
mod outbox;
mod outcome;
pub mod picture;
pub mod play;
pub mod puzzle;
mod report;
pub mod table;
#[cfg(test)]
mod tests;
pub mod tournament;
mod tournament_picture;
pub mod values;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Result;
use super::db::error::unreadable;

/// A field that was added later is left out while it has its default, so that older rows keep
/// their form.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A value that fills a column by itself.
pub(super) trait Stored: Sized {
    type Format: Serialize + DeserializeOwned;

    fn to_format(&self) -> Self::Format;

    fn from_format(format: Self::Format) -> Result<Self>;

    fn to_json(&self) -> Result<String> {
        serde_json::to_string(&self.to_format()).map_err(unreadable)
    }

    fn from_json(json: &str) -> Result<Self> {
        Self::from_format(serde_json::from_str(json).map_err(unreadable)?)
    }
}
