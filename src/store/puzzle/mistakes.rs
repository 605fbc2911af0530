//! The mistakes that reviews have found, which wait to be practised as puzzles.

use sqlx::{FromRow, query, query_as};

use crate::domain::{Moment, PersonId};
use crate::notation::{fen_of_state, read_uci, read_variant_fen};
use crate::rules::{Move, State};
use crate::store::{Member, Result, Tx};

#[derive(Clone, Copy, Debug)]
pub struct WaitingMistake {
    pub id: i64,
    pub before: State,
    pub played: Move,
}

#[derive(FromRow)]
struct MistakeRow {
    id: i64,
    rules: String,
    fen: String,
    played: String,
}

impl MistakeRow {
    fn read(self) -> Option<WaitingMistake> {
        let before = *read_variant_fen(&self.fen, self.rules.parse().ok()?).ok()?.state();
        Some(WaitingMistake {
            id: self.id,
            before,
            played: read_uci(&before.position, &self.played)?,
        })
    }
}

impl Tx {
    /// A second review of the same game adds nothing.
    pub async fn add_mistake(
        &mut self,
        person: &PersonId,
        before: &State,
        played: Move,
        now: Moment,
    ) -> Result<()> {
        query(
            "INSERT INTO mistakes (person, rules, fen, played, found) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT DO NOTHING",
        )
        .bind(person)
        .bind(before.position.variant().to_string())
        .bind(fen_of_state(before, 1))
        .bind(played.to_string())
        .bind(now)
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    /// The first of the latest review's that has not been practised.
    pub async fn next_mistake(&mut self, member: &Member) -> Result<Option<WaitingMistake>> {
        let [one, other] = member.pair();
        let select = query_as(
            "SELECT id, rules, fen, played FROM mistakes WHERE person IN ($1, $2) AND practised = 0
             ORDER BY found DESC, id LIMIT 1",
        );
        let row = select.bind(one).bind(other).fetch_optional(&mut self.db).await?;
        Ok(row.and_then(MistakeRow::read))
    }

    pub async fn mark_practised(&mut self, mistake: &WaitingMistake) -> Result<()> {
        let update = query("UPDATE mistakes SET practised = 1 WHERE id = $1");
        update.bind(mistake.id).execute(&mut self.db).await?;
        Ok(())
    }
}
