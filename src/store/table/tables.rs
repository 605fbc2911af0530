//! Tables.

use sqlx::{query, query_as, query_scalar};

use crate::chat::Audience;
use crate::domain::table::{Play, Stage, Table};
use crate::domain::{Moment, PersonId, Place, RoomId, Subject, TableId};
use crate::store::db::error::unreadable;
use crate::store::{Following, Member, Result, Tx, format};

type Select<'q> = sqlx::query::QueryAs<'q, sqlx::Any, (i64, i64, String), sqlx::any::AnyArguments>;

/// A query for whole tables.
macro_rules! select {
    ($rest:literal) => {
        query_as(concat!("SELECT id, number, state FROM tables ", $rest))
    };
}

/// The same, for the tables that the room `$1` follows, under its own numbers for them.
macro_rules! select_in_room {
    ($rest:literal) => {
        query_as(concat!(
            "SELECT id, COALESCE(followers.number, tables.number), state
             FROM followers JOIN tables ON subject_kind = 'table' AND id = subject_id WHERE followers.room = $1 ",
            $rest
        ))
    };
}

impl Tx {
    /// Takes an id and the club's next number, for a table that is saved in this transaction.
    pub async fn reserve_table(
        &mut self,
        club: &RoomId,
        rematch_of: Option<TableId>,
    ) -> Result<(TableId, u32)> {
        let number = self.next_number(club).await?;
        let id = query_scalar(
            "INSERT INTO tables (club, number, rematch_of) VALUES ($1, $2, $3) RETURNING id",
        )
        .bind(club.to_string())
        .bind(i64::from(number))
        .bind(rematch_of.map(|table| table.0))
        .fetch_one(&mut self.db)
        .await?;
        self.changes.tables.extend(rematch_of);
        Ok((TableId(id), number))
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
        let [first, second] = people.map(|person| person.map(|person| person.id.to_string()));
        let next_wake = table.next_wake();
        self.changes.tables.push(table.id);
        self.changes.earliest_timer =
            self.changes.earliest_timer.into_iter().chain(next_wake.map(|(due, _)| due)).min();
        query(
            "UPDATE tables SET room = $2, status = $3, first_person = $4, second_person = $5,
                               due = $6, due_platform = $7, changed = $8, state = $9, page = $10, away = $11 WHERE id = $1",
        )
        .bind(table.id.0)
        .bind(table.room.to_string())
        .bind(status)
        .bind(first)
        .bind(second)
        .bind(next_wake.map(|(due, _)| due.0))
        .bind(next_wake.map(|(_, platform)| platform.key().to_owned()))
        .bind(now.0)
        .bind(format::table::write(table)?)
        .bind((!table.key.is_empty()).then(|| table.key.clone()))
        .bind(i64::from(table.live_play().is_some_and(Play::awaits_return)))
        .execute(&mut self.db)
        .await?;
        if !table.is_live() {
            let end = query(
                "UPDATE followers SET ended = $2 WHERE subject_kind = 'table' AND subject_id = $1 AND ended IS NULL",
            );
            end.bind(table.id.0).bind(now.0).execute(&mut self.db).await?;
        }
        Ok(())
    }

    /// A room of another club gets a number for the table from its own series.
    pub async fn follow_table(&mut self, id: TableId, place: &Place, how: Following) -> Result<()> {
        if !self.follow(id.into(), &place.id, how).await? {
            return Ok(());
        }
        let select = query_as(
            "SELECT club, CASE WHEN status IN ('finished', 'closed') THEN changed END FROM tables WHERE id = $1",
        );
        let (club, ended): (String, Option<i64>) =
            select.bind(id.0).fetch_one(&mut self.db).await?;
        let number = if club == place.club.to_string() {
            None
        } else {
            Some(i64::from(self.next_number(&place.club).await?))
        };
        let set = query(
            "UPDATE followers SET number = $3, ended = $4 WHERE subject_kind = 'table' AND subject_id = $1 AND room = $2",
        );
        set.bind(id.0)
            .bind(place.id.to_string())
            .bind(number)
            .bind(ended)
            .execute(&mut self.db)
            .await?;
        Ok(())
    }

    /// The live game whose board a message is.
    pub async fn game_shown_by(&mut self, room: &RoomId, post: &str) -> Result<Option<TableId>> {
        let id = query_scalar(
            "SELECT id FROM followers JOIN tables ON subject_kind = 'table' AND id = subject_id
             WHERE followers.room = $1 AND ended IS NULL AND post = $2 AND status = 'playing'",
        )
        .bind(room.to_string())
        .bind(post)
        .fetch_optional(&mut self.db)
        .await?;
        Ok(id.map(TableId))
    }

    pub async fn lock_table(&mut self, id: TableId) -> Result<Table> {
        let lock = query_as(
            "UPDATE tables SET changed = changed WHERE id = $1 RETURNING id, number, state",
        );
        self.one(lock.bind(id.0)).await?.ok_or_else(|| unreadable("a table that is gone"))
    }

    /// For a transaction that will lock other things before it gets to them. SQLite's has everything.
    pub async fn lock_subjects(&mut self, subjects: &[Subject]) -> Result<()> {
        for subject in if self.db.is_shared() { subjects } else { &[] } {
            let lock = query(match subject {
                Subject::Table(_) => "SELECT 1 FROM tables WHERE id = $1 FOR NO KEY UPDATE",
            });
            lock.bind(subject.id()).execute(&mut self.db).await?;
        }
        Ok(())
    }

    pub async fn table(&mut self, id: TableId) -> Result<Option<Table>> {
        self.one(select!("WHERE id = $1").bind(id.0)).await
    }

    pub async fn table_of_page(&mut self, key: &str) -> Result<Option<Table>> {
        self.one(select!("WHERE page = $1").bind(key.to_owned())).await
    }

    /// A table under the number that a room knows it by.
    pub async fn table_in(&mut self, id: TableId, room: &RoomId) -> Result<Option<Table>> {
        let select = query_as(
            "SELECT id, COALESCE(followers.number, tables.number), state
             FROM tables LEFT JOIN followers ON subject_kind = 'table' AND subject_id = id AND followers.room = $2 WHERE id = $1",
        );
        self.one(select.bind(id.0).bind(room.to_string())).await
    }

    pub async fn table_numbered(&mut self, place: &Place, number: u32) -> Result<Option<Table>> {
        let select = select_in_room!(
            "AND followers.number = $3
             UNION ALL SELECT id, number, state FROM tables WHERE club = $2 AND number = $3"
        );
        self.one(
            select.bind(place.id.to_string()).bind(place.club.to_string()).bind(i64::from(number)),
        )
        .await
    }

    /// Those at which someone plays from this room.
    pub async fn live_tables(&mut self, room: &RoomId) -> Result<Vec<Table>> {
        self.all(
            select_in_room!("AND ended IS NULL AND watching = 0 ORDER BY id")
                .bind(room.to_string()),
        )
        .await
    }

    /// The live tables in a room at which a person plays, or has made or been sent the challenge.
    pub async fn own_tables(&mut self, room: &RoomId, person: &PersonId) -> Result<Vec<Table>> {
        // `CROSS JOIN` makes SQLite start from the person's few tables, not from the room's many.
        let select = query_as(
"SELECT id, COALESCE(followers.number, own.number), state FROM (
                 SELECT id, number, state FROM tables WHERE first_person = $2 AND status IN ('challenge', 'playing')
                 UNION ALL
                 SELECT id, number, state FROM tables WHERE second_person = $2 AND status IN ('challenge', 'playing')
             ) AS own CROSS JOIN followers
             WHERE subject_kind = 'table' AND subject_id = id AND room = $1 AND watching = 0 ORDER BY id",
);
        self.all(select.bind(room.to_string()).bind(person.to_string())).await
    }

    pub async fn open_challenges(&mut self, room: &RoomId) -> Result<Vec<Table>> {
        self.all(
            select_in_room!(
                "AND ended IS NULL AND watching = 0 AND status = 'challenge' ORDER BY id"
            )
            .bind(room.to_string()),
        )
        .await
    }

    /// How many live tables a room plays, or else watches.
    pub async fn count_live_tables(&mut self, room: &RoomId, audience: Audience) -> Result<usize> {
        let count = query_scalar::<_, i64>(
            "SELECT COUNT(*) FROM followers WHERE subject_kind = 'table' AND room = $1 AND ended IS NULL AND watching = $2",
        );
        let count = count.bind(room.to_string()).bind(i64::from(audience == Audience::Watchers));
        Ok(count.fetch_one(&mut self.db).await? as usize)
    }

    pub async fn watched_tables(&mut self, room: &RoomId) -> Result<Vec<Table>> {
        self.all(
            select_in_room!("AND ended IS NULL AND watching = 1 ORDER BY id")
                .bind(room.to_string()),
        )
        .await
    }

    /// Some of the tables that a person has sat at or been challenged to.
    pub async fn some_tables_of(&mut self, person: &PersonId, most: usize) -> Result<Vec<TableId>> {
        let select = query_scalar(
            "SELECT id FROM tables WHERE first_person = $1 UNION ALL SELECT id FROM tables WHERE second_person = $1 LIMIT +$2",
        );
        let ids = select.bind(person.to_string()).bind(most as i64).fetch_all(&mut self.db).await?;
        Ok(ids.into_iter().map(TableId).collect())
    }

    /// All of someone's tables, in order.
    pub async fn table_ids_of(&mut self, member: &Member) -> Result<Vec<TableId>> {
        let [one, other] = member.pair();
        let select = query_scalar(
            "SELECT id FROM tables WHERE first_person IN ($1, $2) OR second_person IN ($1, $2) ORDER BY id",
        );
        Ok(select
            .bind(one)
            .bind(other)
            .fetch_all(&mut self.db)
            .await?
            .into_iter()
            .map(TableId)
            .collect())
    }

    /// The rooms of a club that have a game going, the latest to change first.
    pub async fn rooms_with_games(&mut self, club: &RoomId, most: u32) -> Result<Vec<RoomId>> {
        let rooms: Vec<String> = query_scalar(
            "SELECT room FROM tables WHERE club = $1 AND status = 'playing'
             GROUP BY room ORDER BY MAX(changed) DESC LIMIT $2",
        )
        .bind(club.to_string())
        .bind(i64::from(most))
        .fetch_all(&mut self.db)
        .await?;
        rooms.iter().map(|room| room.parse().map_err(unreadable)).collect()
    }

    /// Whether a room or one of its threads has a live table.
    pub async fn has_live_table(&mut self, room: &RoomId) -> Result<bool> {
        let live = query(
            "SELECT 1 FROM tables WHERE status IN ('challenge', 'playing')
             AND room IN (SELECT id FROM rooms WHERE id = $1 OR parent = $1) LIMIT 1",
        );
        Ok(live.bind(room.to_string()).fetch_optional(&mut self.db).await?.is_some())
    }

    /// The game that ended last in a room: anyone's, or this person's.
    pub async fn last_finished(
        &mut self,
        room: &RoomId,
        person: Option<&PersonId>,
    ) -> Result<Option<Table>> {
        let select = select_in_room!(
            "AND ended IS NOT NULL AND watching = 0 AND status = 'finished'
             AND ($2 = '' OR $2 IN (first_person, second_person)) ORDER BY ended DESC, id DESC LIMIT 1"
        );
        self.one(
            select.bind(room.to_string()).bind(person.map(PersonId::to_string).unwrap_or_default()),
        )
        .await
    }

    /// The rematch of a table that is on offer, or was played.
    pub async fn rematch_of(&mut self, id: TableId) -> Result<Option<Table>> {
        self.one(select!("WHERE rematch_of = $1 AND status <> 'closed'").bind(id.0)).await
    }

    /// The games that a person is playing and the challenges that they have made, in every room.
    pub async fn count_tables_of(&mut self, person: &PersonId) -> Result<usize> {
        let count: i64 = query_scalar(
            "SELECT COUNT(*) FROM tables WHERE first_person = $1 AND status IN ('challenge', 'playing')
                                            OR second_person = $1 AND status = 'playing'",
        )
        .bind(person.to_string())
        .fetch_one(&mut self.db)
        .await?;
        count.try_into().map_err(unreadable)
    }

    /// The games that a room plays or watches, and those that a person is playing anywhere.
    pub async fn games_of_room_or_person(
        &mut self,
        room: &RoomId,
        person: &PersonId,
    ) -> Result<Vec<Table>> {
        let select = select!(
            "WHERE status = 'playing' AND id IN (
                 SELECT subject_id FROM followers WHERE subject_kind = 'table' AND room = $1 AND ended IS NULL
                 UNION ALL SELECT id FROM tables WHERE first_person = $2 AND status = 'playing'
                 UNION ALL SELECT id FROM tables WHERE second_person = $2 AND status = 'playing')"
        );
        self.all(select.bind(room.to_string()).bind(person.to_string())).await
    }

    /// The games and challenges that someone has open, under either of their identities.
    pub async fn live_tables_of(&mut self, member: &Member) -> Result<Vec<Table>> {
        let [one, other] = member.pair();
        let select = select!(
            "WHERE first_person IN ($1, $2) AND status IN ('challenge', 'playing')
                OR second_person IN ($1, $2) AND status IN ('challenge', 'playing')"
        );
        self.all(select.bind(one).bind(other)).await
    }

    /// A person's games in a club that are waiting for a player to come back from a pause.
    pub async fn games_awaiting_return(
        &mut self,
        person: &PersonId,
        club: &RoomId,
    ) -> Result<Vec<TableId>> {
        let select = query_scalar(
            "SELECT id FROM (SELECT id, away FROM tables WHERE first_person = $1 AND status = 'playing'
                   UNION ALL SELECT id, away FROM tables WHERE second_person = $1 AND status = 'playing') AS own
             WHERE away = 1 AND EXISTS (SELECT 1 FROM followers JOIN rooms ON rooms.id = room
                                        WHERE subject_kind = 'table' AND subject_id = own.id AND watching = 0 AND club = $2)
             ORDER BY id",
        );
        let ids =
            select.bind(person.to_string()).bind(club.to_string()).fetch_all(&mut self.db).await?;
        Ok(ids.into_iter().map(TableId).collect())
    }

    /// A page of every game, live or finished, oldest first. A row that cannot be read gives its error.
    pub async fn games_after(&mut self, id: TableId) -> Result<Vec<(TableId, Result<Table>)>> {
        let select: Select =
            select!("WHERE id > $1 AND status IN ('playing', 'finished') ORDER BY id LIMIT 200");
        let rows = select.bind(id.0).fetch_all(&mut self.db).await?;
        Ok(rows.iter().map(|row| (TableId(row.0), read(row))).collect())
    }

    /// Writes a few finished games again in today's format, and gives the last of them.
    pub async fn rewrite_some_finished(&mut self, after: TableId) -> Result<Option<TableId>> {
        let lock: Select = query_as(
            "UPDATE tables SET changed = changed WHERE id IN (
                 SELECT id FROM tables WHERE id > $1 AND status = 'finished' ORDER BY id LIMIT 25)
             RETURNING id, number, state",
        );
        let rows = lock.bind(after.0).fetch_all(&mut self.db).await?;
        for table in rows.iter().filter_map(|row| readable(read(row))) {
            let rewrite = query("UPDATE tables SET state = $2 WHERE id = $1");
            rewrite
                .bind(table.id.0)
                .bind(format::table::write(&table)?)
                .execute(&mut self.db)
                .await?;
        }
        Ok(rows.iter().map(|row| TableId(row.0)).max())
    }

    async fn one(&mut self, select: Select<'_>) -> Result<Option<Table>> {
        select.fetch_all(&mut self.db).await?.last().map(read).transpose()
    }

    async fn all(&mut self, select: Select<'_>) -> Result<Vec<Table>> {
        let rows = select.fetch_all(&mut self.db).await?;
        Ok(rows.iter().filter_map(|row| readable(read(row))).collect())
    }
}

fn read((id, number, state): &(i64, i64, String)) -> Result<Table> {
    format::table::read(TableId(*id), *number as u32, state)
}

/// A list goes on without a row that cannot be read.
pub fn readable(table: Result<Table>) -> Option<Table> {
    table.inspect_err(|error| tracing::error!(%error, "a table is left out of a list")).ok()
}
