//! Making, locking and saving tournaments.

use sqlx::{query, query_as, query_scalar};

use super::find::TournamentRow;
use crate::domain::tournament::Tournament;
use crate::domain::{Moment, PersonId, RoomId, TournamentId};
use crate::store::db::error::unreadable;
use crate::store::{Result, Tx, format};

impl Tx {
    /// Takes an id, for a tournament that is saved in this transaction.
    pub async fn reserve_tournament(&mut self, club: &RoomId, key: &str) -> Result<TournamentId> {
        let insert =
            query_scalar("INSERT INTO tournaments (club, page) VALUES ($1, $2) RETURNING id");
        Ok(insert.bind(club).bind(key).fetch_one(&mut self.db).await?)
    }

    pub async fn lock_tournament(&mut self, id: TournamentId) -> Result<Tournament> {
        let lock = query_as(with_lock!(
            self,
            "SELECT id, state FROM tournaments WHERE id = $1",
            "FOR NO KEY UPDATE"
        ));
        let row: Option<TournamentRow> = lock.bind(id).fetch_optional(&mut self.db).await?;
        row.ok_or_else(|| unreadable("a tournament that is gone"))?.read()
    }

    pub fn is_round_due(&self) -> bool {
        self.changes.is_round_due
    }

    /// `known` are the people that it had when it was read.
    pub async fn save_tournament(
        &mut self,
        tournament: &Tournament,
        known: &[PersonId],
        now: Moment,
    ) -> Result<()> {
        let (id, due, people) = (tournament.id, tournament.next_wake(), tournament.person_ids());
        self.changes.earliest_timer = self.changes.earliest_timer.into_iter().chain(due).min();
        self.changes.is_round_due |= due.is_some_and(|due| due <= now);
        query("UPDATE tournaments SET live = $2, due = $3, due_platform = $4, state = $5 WHERE id = $1")
            .bind(id)
            .bind(i64::from(tournament.is_live()))
            .bind(due)
            .bind(tournament.room.platform.key())
            .bind(format::tournament::write(tournament)?)
            .execute(&mut self.db)
            .await?;

        for person in known.iter().filter(|person| !people.contains(person)) {
            let remove =
                query("DELETE FROM tournament_people WHERE person = $1 AND tournament_id = $2");
            remove.bind(person).bind(id).execute(&mut self.db).await?;
        }
        for person in people.iter().filter(|person| !known.contains(person)) {
            let add = query(
                "INSERT INTO tournament_people (person, tournament_id) VALUES ($1, $2)
                 ON CONFLICT DO NOTHING",
            );
            add.bind(person).bind(id).execute(&mut self.db).await?;
        }
        if !tournament.is_live() {
            self.end_following(id.into(), now).await?;
        }
        Ok(())
    }
}
