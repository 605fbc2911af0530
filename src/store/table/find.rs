//! Finding tables. Reading one replays its moves, so a query loads no more than it needs.

use sqlx::any::AnyArguments;
use sqlx::query::QueryAs;
use sqlx::{Any, FromRow, query, query_as, query_scalar};

use crate::chat::Audience;
use crate::domain::table::Table;
use crate::domain::{PersonId, Place, RoomId, TableId};
use crate::store::db::error::unreadable;
use crate::store::delivery::followers::{Follower, FollowerRow};
use crate::store::{Member, Result, Tx, format};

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
            "SELECT id, COALESCE(followers.number, tables.number) AS number, state
             FROM followers JOIN tables ON subject_kind = 'table' AND id = subject_id
             WHERE followers.room = $1 ",
            $rest
        ))
    };
}

type Select<'q> = QueryAs<'q, Any, TableRow, AnyArguments>;

#[derive(FromRow)]
pub struct TableRow {
    pub id: TableId,
    #[sqlx(try_from = "i64")]
    number: u32,
    state: String,
}

#[derive(FromRow)]
struct FollowedRow {
    #[sqlx(flatten)]
    table: TableRow,
    #[sqlx(flatten)]
    follower: FollowerRow,
}

impl TableRow {
    pub fn read(&self) -> Result<Table> {
        format::table::read(self.id, self.number, &self.state)
    }
}

impl Tx {
    pub async fn table(&mut self, id: TableId) -> Result<Option<Table>> {
        self.one(select!("WHERE id = $1").bind(id)).await
    }

    /// The same for a list, which goes on without a row that cannot be read.
    pub async fn table_if_readable(&mut self, id: TableId) -> Result<Option<Table>> {
        Ok(self.all(select!("WHERE id = $1").bind(id)).await?.pop())
    }

    /// Those of them that can be read, in the same order.
    pub async fn tables_with_ids(&mut self, ids: Vec<TableId>) -> Result<Vec<Table>> {
        let mut tables = Vec::new();
        for id in ids {
            tables.extend(self.table_if_readable(id).await?);
        }
        Ok(tables)
    }

    pub async fn table_of_page(&mut self, key: &str) -> Result<Option<Table>> {
        self.one(select!("WHERE page = $1").bind(key)).await
    }

    /// A table under the number that a room knows it by.
    pub async fn table_in(&mut self, id: TableId, room: &RoomId) -> Result<Option<Table>> {
        let select = query_as(
            "SELECT id, COALESCE(followers.number, tables.number) AS number, state
             FROM tables LEFT JOIN followers
                 ON subject_kind = 'table' AND subject_id = id AND followers.room = $2
             WHERE id = $1",
        );
        self.one(select.bind(id).bind(room)).await
    }

    /// The same, with how the room follows it. `None` if it does not.
    pub async fn followed_table(
        &mut self,
        id: TableId,
        room: &RoomId,
    ) -> Result<Option<(Table, Follower)>> {
        let row: Option<FollowedRow> = query_as(
            "SELECT id, COALESCE(followers.number, tables.number) AS number, state, watching, post
             FROM followers JOIN tables ON id = subject_id
             WHERE subject_kind = 'table' AND subject_id = $1 AND followers.room = $2",
        )
        .bind(id)
        .bind(room)
        .fetch_optional(&mut self.db)
        .await?;
        row.map(|row| Ok((row.table.read()?, row.follower.into()))).transpose()
    }

    pub async fn table_numbered(&mut self, place: &Place, number: u32) -> Result<Option<Table>> {
        let select = select_in_room!(
            "AND followers.number = $3
             UNION ALL SELECT id, number, state FROM tables WHERE club = $2 AND number = $3"
        );
        self.one(select.bind(&place.id).bind(&place.club).bind(i64::from(number))).await
    }

    /// Those at which someone plays from this room.
    pub async fn live_tables(&mut self, room: &RoomId) -> Result<Vec<Table>> {
        self.all(select_in_room!("AND ended IS NULL AND watching = 0 ORDER BY id").bind(room)).await
    }

    /// The live tables in a room at which a person plays, or has made or been sent the challenge.
    pub async fn own_tables(&mut self, room: &RoomId, person: &PersonId) -> Result<Vec<Table>> {
        // `CROSS JOIN` makes SQLite start from the person's few tables, not from the room's many.
        let select = query_as(
            "SELECT id, COALESCE(followers.number, own.number) AS number, state FROM (
                 SELECT id, number, state FROM tables
                 WHERE first_person = $2 AND status IN ('challenge', 'playing')
                 UNION ALL
                 SELECT id, number, state FROM tables
                 WHERE second_person = $2 AND status IN ('challenge', 'playing')
             ) AS own CROSS JOIN followers
             WHERE subject_kind = 'table' AND subject_id = id AND room = $1 AND watching = 0
             ORDER BY id",
        );
        self.all(select.bind(room).bind(person)).await
    }

    /// A person's live tables that a room does not follow as one of its players' rooms.
    pub async fn own_tables_not_in(
        &mut self,
        room: &RoomId,
        person: &PersonId,
    ) -> Result<Vec<TableId>> {
        let select = query_scalar(
            "SELECT id FROM (
                 SELECT id FROM tables WHERE first_person = $2 AND status IN ('challenge', 'playing')
                 UNION ALL
                 SELECT id FROM tables WHERE second_person = $2 AND status IN ('challenge', 'playing')
             ) AS own
             WHERE NOT EXISTS (
                 SELECT 1 FROM followers
                 WHERE subject_kind = 'table' AND subject_id = own.id AND room = $1 AND watching = 0)
             ORDER BY id",
        );
        Ok(select.bind(room).bind(person).fetch_all(&mut self.db).await?)
    }

    pub async fn open_challenges(&mut self, room: &RoomId) -> Result<Vec<Table>> {
        let select = select_in_room!(
            "AND ended IS NULL AND watching = 0 AND status = 'challenge' ORDER BY id"
        );
        self.all(select.bind(room)).await
    }

    /// How many live tables a room plays, or else watches.
    pub async fn count_live_tables(&mut self, room: &RoomId, audience: Audience) -> Result<usize> {
        let count = query_scalar::<_, i64>(
            "SELECT COUNT(*) FROM followers
             WHERE subject_kind = 'table' AND room = $1 AND ended IS NULL AND watching = $2",
        );
        let count = count.bind(room).bind(i64::from(audience == Audience::Watchers));
        Ok(count.fetch_one(&mut self.db).await? as usize)
    }

    pub async fn watched_tables(&mut self, room: &RoomId) -> Result<Vec<Table>> {
        self.all(select_in_room!("AND ended IS NULL AND watching = 1 ORDER BY id").bind(room)).await
    }

    /// Some of the tables that a person has sat at or been challenged to.
    pub async fn some_tables_of(&mut self, person: &PersonId, most: usize) -> Result<Vec<TableId>> {
        let select = query_scalar(
            "SELECT id FROM tables WHERE first_person = $1
             UNION ALL SELECT id FROM tables WHERE second_person = $1 LIMIT $2",
        );
        Ok(select.bind(person).bind(most as i64).fetch_all(&mut self.db).await?)
    }

    /// All of someone's tables, in order.
    pub async fn table_ids_of(&mut self, member: &Member) -> Result<Vec<TableId>> {
        let [one, other] = member.pair();
        let select = query_scalar(
            "SELECT id FROM tables WHERE first_person IN ($1, $2) OR second_person IN ($1, $2)
             ORDER BY id",
        );
        Ok(select.bind(one).bind(other).fetch_all(&mut self.db).await?)
    }

    /// The rooms of a club that have a game going, the latest to change first.
    pub async fn rooms_with_games(&mut self, club: &RoomId, most: u32) -> Result<Vec<RoomId>> {
        Ok(query_scalar(
            "SELECT room FROM tables WHERE club = $1 AND status = 'playing'
             GROUP BY room ORDER BY MAX(changed) DESC LIMIT $2",
        )
        .bind(club)
        .bind(i64::from(most))
        .fetch_all(&mut self.db)
        .await?)
    }

    /// Whether a room or one of its threads has a live table.
    pub async fn has_live_table(&mut self, room: &RoomId) -> Result<bool> {
        let live = query(
            "SELECT 1 FROM tables WHERE status IN ('challenge', 'playing')
             AND room IN (SELECT id FROM rooms WHERE id = $1 OR parent = $1) LIMIT 1",
        );
        Ok(live.bind(room).fetch_optional(&mut self.db).await?.is_some())
    }

    /// The game that ended last in a room: anyone's, or this person's.
    pub async fn last_finished(
        &mut self,
        room: &RoomId,
        person: Option<&PersonId>,
    ) -> Result<Option<Table>> {
        let select = select_in_room!(
            "AND ended IS NOT NULL AND watching = 0 AND status = 'finished'
             AND ($2 = '' OR $2 IN (first_person, second_person))
             ORDER BY ended DESC, id DESC LIMIT 1"
        );
        self.one(select.bind(room).bind(person.map(PersonId::to_string).unwrap_or_default())).await
    }

    /// The rematch of a table that is on offer, or was played.
    pub async fn rematch_of(&mut self, id: TableId) -> Result<Option<Table>> {
        self.one(select!("WHERE rematch_of = $1 AND status <> 'closed'").bind(id)).await
    }

    /// The games that a person is playing and the challenges that they have made, in every room.
    pub async fn count_tables_of(&mut self, person: &PersonId) -> Result<usize> {
        let count: i64 = query_scalar(
            "SELECT COUNT(*) FROM tables
             WHERE first_person = $1 AND status IN ('challenge', 'playing')
                OR second_person = $1 AND status = 'playing'",
        )
        .bind(person)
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
                 SELECT subject_id FROM followers
                 WHERE subject_kind = 'table' AND room = $1 AND ended IS NULL
                 UNION ALL SELECT id FROM tables WHERE first_person = $2 AND status = 'playing'
                 UNION ALL SELECT id FROM tables WHERE second_person = $2 AND status = 'playing')"
        );
        self.all(select.bind(room).bind(person)).await
    }

    /// Every live game between two people.
    pub async fn games_between_people(&mut self) -> Result<Vec<Table>> {
        // Only live tables have a timer, so its index leaves out all the finished ones.
        let select = select!(
            "WHERE due_platform > '' AND due IS NOT NULL AND status = 'playing'
             AND first_person || second_person IS NOT NULL"
        );
        self.all(select).await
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
            "SELECT id FROM (
                 SELECT id, away FROM tables WHERE first_person = $1 AND status = 'playing'
                 UNION ALL
                 SELECT id, away FROM tables WHERE second_person = $1 AND status = 'playing'
             ) AS own
             WHERE away = 1 AND EXISTS (
                 SELECT 1 FROM followers JOIN rooms ON rooms.id = room
                 WHERE subject_kind = 'table' AND subject_id = own.id AND watching = 0 AND club = $2)
             ORDER BY id",
        );
        Ok(select.bind(person).bind(club).fetch_all(&mut self.db).await?)
    }

    /// The live game whose board a message is.
    pub async fn game_shown_by(&mut self, room: &RoomId, post: &str) -> Result<Option<TableId>> {
        let select = query_scalar(
            "SELECT id FROM followers JOIN tables ON subject_kind = 'table' AND id = subject_id
             WHERE followers.room = $1 AND ended IS NULL AND post = $2 AND status = 'playing'",
        );
        Ok(select.bind(room).bind(post).fetch_optional(&mut self.db).await?)
    }

    /// A page of every game, live or finished, oldest first. A row that cannot be read gives its error.
    pub async fn games_after(&mut self, id: TableId) -> Result<Vec<(TableId, Result<Table>)>> {
        let select: Select =
            select!("WHERE id > $1 AND status IN ('playing', 'finished') ORDER BY id LIMIT 200");
        let rows = select.bind(id).fetch_all(&mut self.db).await?;
        Ok(rows.iter().map(|row| (row.id, row.read())).collect())
    }

    async fn one(&mut self, select: Select<'_>) -> Result<Option<Table>> {
        select.fetch_all(&mut self.db).await?.last().map(TableRow::read).transpose()
    }

    async fn all(&mut self, select: Select<'_>) -> Result<Vec<Table>> {
        let rows = select.fetch_all(&mut self.db).await?;
        Ok(rows.iter().filter_map(|row| readable(row.read())).collect())
    }
}

/// A list goes on without a row that cannot be read.
pub fn readable(table: Result<Table>) -> Option<Table> {
    table.inspect_err(|error| tracing::error!(%error, "a table is left out of a list")).ok()
}
