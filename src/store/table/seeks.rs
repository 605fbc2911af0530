//! Visitors who are waiting for an opponent.

use std::time::Duration;

use sqlx::{FromRow, query, query_as};

use crate::domain::{Moment, Pace, Person, PersonId, TableId};
use crate::rules::Variant;
use crate::store::db::error::unreadable;
use crate::store::format::values::{restored_pace, stored_pace};
use crate::store::{Result, Tx};

/// A waiting page asks every two seconds, so one that is silent for this long has gone.
const LIFE: Duration = Duration::from_secs(8);

pub struct Seek {
    pub person: Person,
    pub rules: Variant,
    pub pace: Pace,
    /// Set once they have been paired.
    pub table: Option<TableId>,
}

#[derive(FromRow)]
struct SeekRow {
    person: PersonId,
    name: String,
    rules: String,
    pace: i64,
    table_id: Option<TableId>,
}

impl SeekRow {
    fn read(self) -> Result<Seek> {
        Ok(Seek {
            person: Person { id: self.person, name: self.name },
            rules: self.rules.parse().map_err(unreadable)?,
            pace: restored_pace(self.pace),
            table: self.table_id,
        })
    }
}

impl Tx {
    /// One lock for all of them, so that nobody is paired twice.
    pub async fn lock_seeks(&mut self) -> Result<()> {
        self.lock_flag("seeks-lock").await
    }

    /// It takes the place of the person's last one.
    pub async fn add_seek(&mut self, seek: &Seek, now: Moment) -> Result<()> {
        query(
            "INSERT INTO seeks (person, name, rules, pace, asked, expires) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (person) DO UPDATE
             SET name = $2, rules = $3, pace = $4, asked = $5, expires = $6, table_id = NULL",
        )
        .bind(&seek.person.id)
        .bind(&seek.person.name)
        .bind(seek.rules.to_string())
        .bind(stored_pace(seek.pace))
        .bind(now)
        .bind(now + LIFE)
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    pub async fn renew_seek(&mut self, person: &PersonId, now: Moment) -> Result<Option<Seek>> {
        let renew = query_as(
            "UPDATE seeks SET expires = $2 WHERE person = $1 RETURNING person, name, rules, pace, table_id",
        );
        let rows = renew.bind(person).bind(now + LIFE).fetch_all(&mut self.db).await?;
        rows.into_iter().next().map(SeekRow::read).transpose()
    }

    /// Of the others who want the same game, the one who has waited longest.
    pub async fn matching_seek(&mut self, seek: &Seek, now: Moment) -> Result<Option<Seek>> {
        let row = query_as(
            "SELECT person, name, rules, pace, table_id FROM seeks
             WHERE expires > $1 AND table_id IS NULL AND rules = $2 AND pace = $3 AND person <> $4
             ORDER BY asked LIMIT 1",
        )
        .bind(now)
        .bind(seek.rules.to_string())
        .bind(stored_pace(seek.pace))
        .bind(&seek.person.id)
        .fetch_optional(&mut self.db)
        .await?;
        row.map(SeekRow::read).transpose()
    }

    pub async fn pair_seeks(&mut self, [one, other]: [&PersonId; 2], table: TableId) -> Result<()> {
        let pair = query("UPDATE seeks SET table_id = $3 WHERE person IN ($1, $2)");
        pair.bind(one).bind(other).bind(table).execute(&mut self.db).await?;
        Ok(())
    }

    /// One that has been paired stays, since its game has begun.
    pub async fn cancel_seek(&mut self, person: &PersonId) -> Result<()> {
        let delete = query("DELETE FROM seeks WHERE person = $1 AND table_id IS NULL");
        delete.bind(person).execute(&mut self.db).await?;
        Ok(())
    }
}
