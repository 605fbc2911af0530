//! Each voter's latest vote in a game by vote.

use sqlx::{FromRow, query, query_as, query_scalar};

use crate::domain::table::{Tally, Vote};
use crate::domain::{Moment, PersonId, TableId};
use crate::rules::Square;
use crate::store::format::values::{read_vote, stored_vote};
use crate::store::{Result, Tx};

/// What one voter has done in one turn.
#[derive(Clone, Copy, Debug)]
pub struct Ballot {
    pub ply: usize,
    pub vote: Option<Vote>,
    /// The piece that they have tapped.
    pub picked: Option<Square>,
    pub voted: Moment,
}

#[derive(FromRow)]
struct BallotRow {
    #[sqlx(try_from = "i64")]
    ply: usize,
    vote: Option<String>,
    picked: Option<String>,
    voted: Moment,
}

impl Tx {
    pub async fn ballot(&mut self, table: TableId, person: &PersonId) -> Result<Option<Ballot>> {
        let select = query_as("SELECT * FROM votes WHERE table_id = $1 AND person = $2");
        let row: Option<BallotRow> =
            select.bind(table).bind(person).fetch_optional(&mut self.db).await?;
        Ok(row.map(|row| Ballot {
            ply: row.ply,
            vote: row.vote.as_deref().and_then(read_vote),
            picked: row.picked.as_deref().and_then(Square::from_latin),
            voted: row.voted,
        }))
    }

    pub async fn save_ballot(
        &mut self,
        table: TableId,
        person: &PersonId,
        ballot: Ballot,
    ) -> Result<()> {
        query(
            "INSERT INTO votes (table_id, person, ply, vote, picked, voted) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (table_id, person) DO UPDATE SET ply = $3, vote = $4, picked = $5, voted = $6",
        )
        .bind(table)
        .bind(person)
        .bind(ballot.ply as i64)
        .bind(ballot.vote.map(stored_vote))
        .bind(ballot.picked.map(|square| square.to_string()))
        .bind(ballot.voted)
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    pub async fn tally(&mut self, table: TableId, ply: usize) -> Result<Tally> {
        let select = query_scalar(
            "SELECT vote FROM votes WHERE table_id = $1 AND ply = $2 AND vote IS NOT NULL
             ORDER BY voted, person",
        );
        let votes: Vec<String> =
            select.bind(table).bind(ply as i64).fetch_all(&mut self.db).await?;
        Ok(Tally::of(ply, votes.iter().filter_map(|vote| read_vote(vote))))
    }

    /// Everyone who has voted in a game.
    pub async fn voters(&mut self, table: TableId) -> Result<Vec<PersonId>> {
        let select = query_scalar("SELECT person FROM votes WHERE table_id = $1");
        Ok(select.bind(table).fetch_all(&mut self.db).await?)
    }

    pub async fn delete_votes(&mut self, table: TableId) -> Result<()> {
        query("DELETE FROM votes WHERE table_id = $1").bind(table).execute(&mut self.db).await?;
        Ok(())
    }
}
