//! The statements that erase a person. `personal_data.rs` says which rows they touch.

use sqlx::{AssertSqlSafe, query, query_scalar};

use super::personal_data::{OnErasure, SQL_TABLES};
use crate::domain::{GameId, Person, PersonId, RoomId, TableId};
use crate::store::{Result, Tx};

/// An erasure under way.
pub struct Erasure {
    pub identities: Vec<PersonId>,
    /// One for all their games, so that their opponents' ratings work out as before.
    pub placeholder: Person,
    /// Their one-to-one chats, whose ids name them too, each with what takes its place.
    pub rooms: Vec<(RoomId, RoomId)>,
}

impl Tx {
    /// Replaces a person in a game's results.
    pub async fn anonymise_result(
        &mut self,
        game: GameId,
        person: &PersonId,
        erasure: &Erasure,
    ) -> Result<()> {
        query(
            "UPDATE results SET name = CASE WHEN person = $2 THEN $4 ELSE name END,
                 person = CASE WHEN person = $2 THEN $3 ELSE person END,
                 opponent = CASE WHEN opponent = $2 THEN $3 ELSE opponent END WHERE game = $1",
        )
        .bind(game)
        .bind(person)
        .bind(&erasure.placeholder.id)
        .bind(&erasure.placeholder.name)
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    /// For a table that was played from an erased person's one-to-one chat, which was its club.
    pub async fn replace_club(&mut self, table: TableId, old: &RoomId, new: &RoomId) -> Result<()> {
        for update in [
            "UPDATE results SET club = CASE WHEN club = $2 THEN $3 ELSE club END WHERE game = $1",
            "UPDATE tables SET club = CASE WHEN club = $2 THEN $3 ELSE club END WHERE id = $1",
        ] {
            query(update).bind(table).bind(old).bind(new).execute(&mut self.db).await?;
        }
        Ok(())
    }

    /// Some of the games in which a person still has a result.
    pub async fn some_results_of(&mut self, person: &PersonId, most: usize) -> Result<Vec<GameId>> {
        let select = query_scalar("SELECT game FROM results WHERE person = $1 LIMIT $2");
        Ok(select.bind(person).bind(most as i64).fetch_all(&mut self.db).await?)
    }

    pub async fn delete_waiting_messages(&mut self, room: &RoomId) -> Result<()> {
        for (table, rule) in rules() {
            if let OnErasure::DeleteWithChatFirst(condition) = rule {
                self.delete_where(table, condition, room).await?;
            }
        }
        Ok(())
    }

    /// Deletes a batch of a person's pictures, files and opened records, and says whether there
    /// were any.
    pub async fn delete_some_owned_by(&mut self, person: &PersonId) -> Result<bool> {
        let mut deleted = 0;
        for (table, rule) in rules() {
            if let OnErasure::DeleteInBatches(condition, most) = rule {
                let some = format!("id IN (SELECT id FROM {table} WHERE {condition} LIMIT {most})");
                deleted += self.delete_where(table, &some, person).await?;
            }
        }
        Ok(deleted > 0)
    }

    /// Deletes what is left, once no game has the person in it.
    pub async fn finish_erasure(&mut self, erasure: &Erasure) -> Result<()> {
        self.lock_ratings().await?;
        for (table, rule) in rules() {
            if let OnErasure::Delete(condition) = rule {
                for person in &erasure.identities {
                    self.delete_where(table, condition, person).await?;
                }
            } else if let OnErasure::DeleteWithChat(condition) = rule {
                for (room, _) in &erasure.rooms {
                    self.delete_where(table, condition, room).await?;
                }
            }
        }
        Ok(())
    }

    async fn delete_where(
        &mut self,
        table: &str,
        condition: &str,
        owner: &(impl ToString + Sync),
    ) -> Result<u64> {
        let delete = query(AssertSqlSafe(format!("DELETE FROM {table} WHERE {condition}")))
            .persistent(false);
        Ok(delete.bind(owner.to_string()).execute(&mut self.db).await?.rows_affected())
    }
}

fn rules() -> Vec<(&'static str, OnErasure)> {
    SQL_TABLES
        .iter()
        .flat_map(|&(table, rules)| rules.iter().map(move |&rule| (table, rule)))
        .collect()
}
