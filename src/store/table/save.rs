//! Making, locking and saving tables. `state` holds all of a table, and the other columns are worked
//! out from it, to find it by.

use sqlx::{FromRow, query, query_as, query_scalar};

use super::find::{TableRow, readable};
use crate::domain::table::{Play, Stage, Table};
use crate::domain::{Moment, Place, Platform, RoomId, TableId};
use crate::store::db::error::unreadable;
use crate::store::{Following, Result, Tx, format};

#[derive(FromRow)]
struct HomeRow {
    club: RoomId,
    #[sqlx(try_from = "i64")]
    number: u32,
    ended: Option<Moment>,
}

impl Tx {
    /// Takes an id and the club's next number, for a table that is saved in this transaction.
    pub async fn reserve_table(
        &mut self,
        club: &RoomId,
        rematch_of: Option<TableId>,
    ) -> Result<(TableId, u32)> {
        let number = self.next_number(club, 1).await?;
        let id = query_scalar(
            "INSERT INTO tables (club, number, rematch_of) VALUES ($1, $2, $3) RETURNING id",
        )
        .bind(club)
        .bind(i64::from(number))
        .bind(rematch_of)
        .fetch_one(&mut self.db)
        .await?;
        // The page of the earlier game links to its rematch.
        self.changes.tables.extend(rematch_of);
        Ok((id, number))
    }

    pub async fn lock_table(&mut self, id: TableId) -> Result<Table> {
        let lock = query_as(with_lock!(
            self,
            "SELECT id, number, state FROM tables WHERE id = $1",
            "FOR NO KEY UPDATE"
        ));
        let row: Option<TableRow> = lock.bind(id).fetch_optional(&mut self.db).await?;
        row.ok_or_else(|| unreadable("a table that is gone"))?.read()
    }

    /// The same for a table that this transaction has read. SQLite's has the whole database to
    /// itself, so it need not read the table again unless it has changed it since.
    pub async fn lock_loaded_table(&mut self, table: &Table) -> Result<Table> {
        if self.db.is_shared() || self.changes.tables.contains(&table.id) {
            Ok(Table { number: table.number, ..self.lock_table(table.id).await? })
        } else {
            Ok(table.clone())
        }
    }

    /// For a transaction that will lock other things before it gets to these.
    pub async fn lock_tables(&mut self, ids: &[TableId]) -> Result<()> {
        if !self.db.is_shared() {
            return Ok(());
        }
        for id in ids {
            let lock = query("SELECT 1 FROM tables WHERE id = $1 FOR NO KEY UPDATE");
            lock.bind(id).execute(&mut self.db).await?;
        }
        Ok(())
    }

    pub async fn save_table(&mut self, table: &Table, now: Moment) -> Result<()> {
        let (status, people) = match &table.stage {
            Stage::Challenge(challenge) => (
                if table.is_live() { "challenge" } else { "closed" },
                [Some(&challenge.by), challenge.to.as_ref()],
            ),
            Stage::Play(play) => (
                if table.is_live() { "playing" } else { "finished" },
                play.seats.0.each_ref().map(|seat| seat.player.person()),
            ),
        };
        let [first, second] = people.map(|person| person.map(|person| &person.id));
        let (due, due_platform) = table.next_wake().unzip();
        self.changes.tables.push(table.id);
        self.changes.earliest_timer = self.changes.earliest_timer.into_iter().chain(due).min();

        query(
            "UPDATE tables SET room = $2, status = $3, first_person = $4, second_person = $5,
                 due = $6, due_platform = $7, changed = $8, state = $9, page = $10, away = $11
             WHERE id = $1",
        )
        .bind(table.id)
        .bind(&table.room)
        .bind(status)
        .bind(first)
        .bind(second)
        .bind(due)
        .bind(due_platform.map(Platform::key))
        .bind(now)
        .bind(format::table::write(table)?)
        .bind(Some(&table.key).filter(|key| !key.is_empty()))
        .bind(i64::from(table.live_play().is_some_and(Play::awaits_return)))
        .execute(&mut self.db)
        .await?;

        if !table.is_live() {
            self.end_following(table.id.into(), now).await?;
        }
        Ok(())
    }

    /// A room of another club gets a number for the table from its own series.
    pub async fn follow_table(&mut self, id: TableId, place: &Place, how: Following) -> Result<()> {
        if !self.follow(id.into(), &place.id, how).await? {
            return Ok(());
        }
        let home: HomeRow = query_as(
            "SELECT club, number, CASE WHEN status IN ('finished', 'closed') THEN changed END AS ended
             FROM tables WHERE id = $1",
        )
        .bind(id)
        .fetch_one(&mut self.db)
        .await?;
        // A player's own chat calls the game what their club does, if that number is still free.
        let wanted = if place.is_one_to_one() { home.number } else { 1 };
        let number = if home.club == place.club {
            None
        } else {
            Some(self.next_number(&place.club, wanted).await?)
        };
        query(
            "UPDATE followers SET number = $3, ended = $4
             WHERE subject_kind = 'table' AND subject_id = $1 AND room = $2",
        )
        .bind(id)
        .bind(&place.id)
        .bind(number.map(i64::from))
        .bind(home.ended)
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    /// Writes a few finished games again in today's format, and gives the last of them.
    pub async fn rewrite_some_finished(&mut self, after: TableId) -> Result<Option<TableId>> {
        let rows: Vec<TableRow> = query_as(
            "UPDATE tables SET changed = changed WHERE id IN (
                 SELECT id FROM tables WHERE id > $1 AND status = 'finished' ORDER BY id LIMIT 25)
             RETURNING id, number, state",
        )
        .bind(after)
        .fetch_all(&mut self.db)
        .await?;
        for table in rows.iter().filter_map(|row| readable(row.read())) {
            let rewrite = query("UPDATE tables SET state = $2 WHERE id = $1");
            rewrite
                .bind(table.id)
                .bind(format::table::write(&table)?)
                .execute(&mut self.db)
                .await?;
        }
        Ok(rows.iter().map(|row| row.id).max())
    }
}
