//! All SQL, in the subset that SQLite and PostgreSQL share.
//!
//! A transaction locks what it is going to change before it reads it, or PostgreSQL would lose
//! updates. Locks are taken in the order room, seeks, table, tournament, ratings, club, delivery, LINE's count of
//! replies. The few commands that cannot keep to it may deadlock, and are then run again.

/// A query with a locking clause that only PostgreSQL gets. SQLite's one writer needs none.
macro_rules! with_lock {
    ($tx:expr, $select:expr, $lock:literal $(, $rest:literal)?) => {
        if $tx.db.is_shared() {
            concat!($select, " ", $lock $(, $rest)?)
        } else {
            concat!($select $(, $rest)?)
        }
    };
}

/// A query whose inner `SELECT` passes over the rows that another instance is taking.
macro_rules! skip_locked {
    ($tx:expr, $select:literal, $rest:literal) => {
        with_lock!($tx, $select, "FOR UPDATE SKIP LOCKED", $rest)
    };
}

mod account;
mod club;
mod db;
mod delivery;
mod format;
mod line;
mod puzzle;
mod rating;
mod runtime;
mod studies;
mod table;
#[cfg(test)]
pub mod tests;
mod tournament;

pub use account::erasure::Erasure;
pub use account::members::Member;
pub use club::clubs::Ladder;
pub use club::conversation::{BUTTON_LIFE, Question};
pub use club::rooms::Room;
pub use db::backup_folder::BackupFolder;
pub use db::database::Database;
pub use db::error::{Error, Result, within};
pub use delivery::attachments::PublishedAttachment;
pub use delivery::followers::Following;
pub use delivery::outbox::{OutboxPayload, OutboxRow};
pub use delivery::schedule::{LeasedRoom, NextAttempt};
pub use format::picture::{join as join_board, split as split_board};

pub use rating::results::{BoardGame, RatedRow};
pub use rating::stats::Scope;
pub use runtime::batch_jobs::BatchJob;
pub use runtime::instances::InstanceLocks;
pub use runtime::jobs::{Job, JobQueue, LeasedJob};
pub use runtime::rate_limits::{Bucket, TokenBucket};
use sqlx::AnyPool;
pub use table::seat_tokens::{SeatTokenOwner, new_secret};
pub use table::seeks::Seek;
pub use table::votes::Ballot;

use crate::domain::{Moment, Platform, RoomId, TableId};
use db::connection::{Connection, with_time_limit};
use db::writer::Writer;

#[derive(Clone)]
pub struct Store {
    /// All of PostgreSQL's connections, or SQLite's readers.
    pool: AnyPool,
    /// SQLite's one writer.
    writer: Option<Writer>,
    /// A database in memory has no connection but its writer's.
    has_readers: bool,
    /// This process, among those that share the database.
    instance: i64,
}

/// One transaction. Dropped without a commit, it changes nothing.
pub struct Tx {
    db: Connection,
    changes: Changes,
    instance: i64,
}

/// What a transaction has given the workers and the pages to do.
#[derive(Default)]
pub struct Changes {
    pub tables: Vec<TableId>,
    /// The rooms that have something to send now, and the platforms that will have later.
    pub rooms_due: Vec<RoomId>,
    pub rescheduled: Vec<Platform>,
    pub earliest_timer: Option<Moment>,
    /// A tournament has a round to pair, or games to seat, as soon as this is committed.
    pub is_round_due: bool,
}

impl Store {
    pub async fn begin(&self) -> Result<Tx> {
        Ok(self.tx(match &self.writer {
            Some(writer) => Connection::SqliteWriter(writer.take_turn().await?),
            None => Connection::PostgresTransaction(with_time_limit(self.pool.begin()).await?),
        }))
    }

    /// For reading alone, which waits for no writer. Each statement sees the latest commit.
    pub async fn read(&self) -> Result<Tx> {
        if !self.has_readers {
            return self.begin().await;
        }
        Ok(self.tx(Connection::Reader(self.pool.acquire().await?)))
    }

    /// Whether several instances may be serving from it.
    pub fn is_shared(&self) -> bool {
        self.writer.is_none()
    }

    /// Fails if a SQLite file has been deleted or replaced since it was opened.
    pub fn check_files(&self) -> Result<()> {
        self.writer.as_ref().map_or(Ok(()), |writer| writer.files.check())
    }

    pub async fn close(&self) {
        self.pool.close().await;
        if let Some(writer) = &self.writer {
            writer.close().await;
        }
    }

    fn tx(&self, db: Connection) -> Tx {
        Tx { db, changes: Changes::default(), instance: self.instance }
    }
}

impl Tx {
    pub async fn commit(self) -> Result<Changes> {
        self.db.commit().await?;
        Ok(self.changes)
    }
}
