//! Finding tournaments.

use sqlx::any::AnyArguments;
use sqlx::query::QueryAs;
use sqlx::{Any, FromRow, query_as, query_scalar};

use crate::domain::tournament::Tournament;
use crate::domain::{PersonId, RoomId, TournamentId};
use crate::store::{Ladder, Member, Result, Room, Tx, format};

/// A query for whole tournaments.
macro_rules! select {
    ($($rest:expr),*) => {
        query_as(concat!("SELECT id, state FROM tournaments ", $($rest),*))
    };
}

/// Those of the clubs on the ladder `$1`, and those that the room `$2` follows.
macro_rules! seen_from_room {
    () => {
        "WHERE (club = $1 OR club IN (SELECT id FROM clubs WHERE ladder = $1) OR id IN (
             SELECT subject_id FROM followers WHERE subject_kind = 'tournament' AND room = $2)) "
    };
}

type Select<'q> = QueryAs<'q, Any, TournamentRow, AnyArguments>;

#[derive(FromRow)]
pub struct TournamentRow {
    id: TournamentId,
    state: String,
}

impl TournamentRow {
    pub fn read(&self) -> Result<Tournament> {
        format::tournament::read(self.id, &self.state)
    }
}

impl Tx {
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        self.one_tournament(select!("WHERE id = $1").bind(id)).await
    }

    pub async fn tournament_of_page(&mut self, key: &str) -> Result<Option<Tournament>> {
        self.one_tournament(select!("WHERE page = $1").bind(key)).await
    }

    /// One that a shared room may see.
    pub async fn tournament_in(
        &mut self,
        id: TournamentId,
        room: &Room,
    ) -> Result<Option<Tournament>> {
        let select: Select = select!(seen_from_room!(), "AND id = $3");
        self.one_tournament(select.bind(&room.ladder).bind(&room.place.id).bind(id)).await
    }

    /// The latest of those that a shared room may see, live or over.
    pub async fn tournaments_in(
        &mut self,
        room: &Room,
        is_live: bool,
        most: usize,
    ) -> Result<Vec<Tournament>> {
        let select: Select = select!(seen_from_room!(), "AND live = $3 ORDER BY id DESC LIMIT $4");
        let select = select.bind(&room.ladder).bind(&room.place.id);
        self.all_tournaments(select.bind(i64::from(is_live)).bind(most as i64)).await
    }

    /// The same of those that someone directs or has entered.
    pub async fn tournaments_of(
        &mut self,
        member: &Member,
        is_live: bool,
        most: usize,
    ) -> Result<Vec<Tournament>> {
        let [one, other] = member.pair();
        let select: Select = select!(
            "WHERE id IN (SELECT tournament_id FROM tournament_people WHERE person IN ($1, $2))
             AND live = $3 ORDER BY id DESC LIMIT $4"
        );
        let select = select.bind(one).bind(other);
        self.all_tournaments(select.bind(i64::from(is_live)).bind(most as i64)).await
    }

    /// Any one that still has a person in it.
    pub async fn some_tournament_of(&mut self, person: &PersonId) -> Result<Option<TournamentId>> {
        let select =
            query_scalar("SELECT tournament_id FROM tournament_people WHERE person = $1 LIMIT 1");
        Ok(select.bind(person).fetch_optional(&mut self.db).await?)
    }

    /// For each other club on a ladder, the shared room of its latest table, or else any.
    pub async fn rooms_of_joined_clubs(
        &mut self,
        ladder: &Ladder,
        own: &RoomId,
    ) -> Result<Vec<RoomId>> {
        let select = query_scalar(
            "SELECT COALESCE(
                 (SELECT COALESCE(parent, rooms.id) FROM tables JOIN rooms ON rooms.id = room
                  WHERE tables.club = clubs.id AND has_left = 0 ORDER BY number DESC LIMIT 1),
                 (SELECT MIN(COALESCE(parent, id)) FROM rooms WHERE club = clubs.id AND has_left = 0))
             FROM clubs WHERE ladder = $1 AND id <> $2",
        );
        let rooms: Vec<Option<RoomId>> =
            select.bind(ladder).bind(own).fetch_all(&mut self.db).await?;
        Ok(rooms.into_iter().flatten().collect())
    }

    async fn one_tournament(&mut self, select: Select<'_>) -> Result<Option<Tournament>> {
        select.fetch_optional(&mut self.db).await?.as_ref().map(TournamentRow::read).transpose()
    }

    /// A list goes on without a row that cannot be read.
    async fn all_tournaments(&mut self, select: Select<'_>) -> Result<Vec<Tournament>> {
        let log = |error: &_| tracing::error!(%error, "a tournament is left out of a list");
        let rows = select.fetch_all(&mut self.db).await?;
        Ok(rows.iter().filter_map(|row| row.read().inspect_err(log).ok()).collect())
    }
}
