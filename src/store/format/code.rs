//! `codes.purpose`.

use serde::{Deserialize, Serialize};

use super::Stored;
use super::values::AsText;
use crate::domain::{CodePurpose, PersonId, RoomId, TableId};
use crate::store::Result;

#[derive(Serialize, Deserialize)]
pub enum StoredPurpose {
    #[serde(rename = "play.1")]
    Play(i64),
    #[serde(rename = "watch.1")]
    Watch(i64),
    #[serde(rename = "link.1")]
    Link(AsText<PersonId>),
    #[serde(rename = "unite.1")]
    Unite(AsText<RoomId>),
    #[serde(rename = "organise.1")]
    Organise { replaces_others: bool },
    #[serde(rename = "forget.1")]
    Forget(AsText<PersonId>),
}

impl Stored for CodePurpose {
    type Format = StoredPurpose;

    fn to_format(&self) -> StoredPurpose {
        match self.clone() {
            Self::Play(table) => StoredPurpose::Play(table.0),
            Self::Watch(table) => StoredPurpose::Watch(table.0),
            Self::Link(person) => StoredPurpose::Link(AsText(person)),
            Self::Unite(room) => StoredPurpose::Unite(AsText(room)),
            Self::Organise { replaces_others } => StoredPurpose::Organise { replaces_others },
            Self::Forget(person) => StoredPurpose::Forget(AsText(person)),
        }
    }

    fn from_format(stored: StoredPurpose) -> Result<Self> {
        Ok(match stored {
            StoredPurpose::Play(table) => Self::Play(TableId(table)),
            StoredPurpose::Watch(table) => Self::Watch(TableId(table)),
            StoredPurpose::Link(person) => Self::Link(person.0),
            StoredPurpose::Unite(room) => Self::Unite(room.0),
            StoredPurpose::Organise { replaces_others } => Self::Organise { replaces_others },
            StoredPurpose::Forget(person) => Self::Forget(person.0),
        })
    }
}
