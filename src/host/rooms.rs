//! What a platform asks or tells about a room, beside its people's commands.

use super::Host;
use crate::chat::{Audience, suggest_moves};
use crate::domain::{PersonId, RoomId};
use crate::store::Result;

impl Host {
    /// The moves that a person may be typing.
    pub async fn suggest(
        &self,
        room: &RoomId,
        person: &PersonId,
        typed: &str,
    ) -> Result<Vec<String>> {
        let mut tx = self.store.read().await?;
        let choices = tx.room(room).await?.map(|room| room.choices).unwrap_or_default();
        let mut tables = tx.own_tables(room, person).await?;
        tables.retain(|table| table.awaits(person));
        Ok(suggest_moves(&tables, typed, self.defaults.with(choices).language))
    }

    /// Shows a live board again if someone else has deleted it.
    pub async fn post_deleted(&self, room: &RoomId, post: &str) -> Result<()> {
        let mut tx = self.store.read().await?;
        // During a delivery, it is the bot that deletes the board it has just replaced.
        let table =
            if tx.is_leased(room).await? { None } else { tx.game_shown_by(room, post).await? };
        let Some(table) = table else { return Ok(()) };
        let is_watched = tx
            .follower(table.into(), room)
            .await?
            .is_some_and(|follower| follower.audience == Audience::Watchers);
        drop(tx);
        // Deleting a board that a room only watches is a fair way to be rid of it.
        let mut tx = self.store.begin().await?;
        if is_watched {
            tx.unfollow(table.into(), room).await?
        } else {
            tx.enqueue_show_again(table.into(), room, self.clock.now()).await?
        }
        self.commit(tx).await
    }

    /// A room's permissions have changed: it may be reachable again, or private now.
    pub async fn room_changed(&self, room: &RoomId) -> Result<()> {
        if self.store.read().await?.has_live_table(room).await? {
            let is_open = self.platforms[&room.platform].sender.is_open_to_club(room).await;
            let mut tx = self.store.begin().await?;
            if !is_open {
                tx.end_watching_of(room).await?;
            }
            tx.retry_delivery(room, self.clock.now()).await?;
            self.commit(tx).await?;
        }
        Ok(())
    }
}
