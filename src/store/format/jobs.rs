//! `errands.errand` and `batch_jobs.job`.

use serde::{Deserialize, Serialize};

use super::Stored;
use super::values::{AsText, StoredPerson};
use crate::domain::{PersonId, RoomId, TableId};
use crate::store::{BatchJob, Erasure, Job, Ladder, Result};

#[derive(Serialize, Deserialize)]
pub enum StoredJob {
    #[serde(rename = "hint.1")]
    Hint {
        table: i64,
        #[serde(rename = "turn")]
        revision: u32,
    },
    #[serde(rename = "review.1")]
    Review { study: String, game: usize },
}

#[derive(Serialize, Deserialize)]
pub enum StoredBatchJob {
    #[serde(rename = "rebuild.1")]
    Rebuild(String),
    #[serde(rename = "store_endings.1")]
    StoreEndings(i64),
    #[serde(rename = "erase.1")]
    Erase {
        identities: Vec<AsText<PersonId>>,
        #[serde(rename = "stand_in")]
        placeholder: StoredPerson,
        rooms: Vec<(AsText<RoomId>, AsText<RoomId>)>,
    },
}

impl Stored for Job {
    type Format = StoredJob;

    fn to_format(&self) -> StoredJob {
        match self.clone() {
            Self::Hint { table, revision } => StoredJob::Hint { table: table.0, revision },
            Self::Review { study, game } => StoredJob::Review { study, game },
        }
    }

    fn from_format(stored: StoredJob) -> Result<Self> {
        Ok(match stored {
            StoredJob::Hint { table, revision } => Self::Hint { table: TableId(table), revision },
            StoredJob::Review { study, game } => Self::Review { study, game },
        })
    }
}

impl Stored for BatchJob {
    type Format = StoredBatchJob;

    fn to_format(&self) -> StoredBatchJob {
        match self {
            Self::Rebuild(ladder) => StoredBatchJob::Rebuild(ladder.0.clone()),
            Self::StoreEndings(after) => StoredBatchJob::StoreEndings(after.0),
            Self::Erase(Erasure { identities, placeholder, rooms }) => StoredBatchJob::Erase {
                identities: identities.iter().cloned().map(AsText).collect(),
                placeholder: placeholder.into(),
                rooms: rooms.iter().cloned().map(|(old, new)| (AsText(old), AsText(new))).collect(),
            },
        }
    }

    fn from_format(stored: StoredBatchJob) -> Result<Self> {
        Ok(match stored {
            StoredBatchJob::StoreEndings(after) => Self::StoreEndings(TableId(after)),
            StoredBatchJob::Rebuild(ladder) => Self::Rebuild(Ladder(ladder)),
            StoredBatchJob::Erase { identities, placeholder, rooms } => Self::Erase(Erasure {
                identities: identities.into_iter().map(|id| id.0).collect(),
                placeholder: placeholder.into(),
                rooms: rooms.into_iter().map(|(old, new)| (old.0, new.0)).collect(),
            }),
        })
    }
}
