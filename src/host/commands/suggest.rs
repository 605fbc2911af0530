//! Completing a move while it is being typed.

use crate::chat::suggest_moves;
use crate::domain::{PersonId, RoomId};
use crate::host::Host;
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
        let choices = tx.room(room).await?.map(|room| room.overrides).unwrap_or_default();
        let mut tables = tx.own_tables(room, person).await?;
        tables.retain(|table| table.awaits(person));
        Ok(suggest_moves(&tables, typed, self.defaults.with(choices).language))
    }
}
