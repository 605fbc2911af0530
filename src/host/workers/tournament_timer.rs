//! What happens when a tournament's timer is due: its start, a round's pairing and its tables, a
//! league's deadline, or the finish.

use crate::domain::TournamentId;
use crate::domain::tournament::Action;
use crate::host::services::tournaments;
use crate::host::{Host, Requester};
use crate::store::Result;

impl Host {
    /// The round is paired first, outside a transaction. It is stored only if the tournament is
    /// still as it was, since any change has set the timer again.
    pub(super) async fn wake_tournament(&self, id: TournamentId) -> Result<()> {
        let mut reader = self.store.read().await?;
        let Some(before) = reader.tournament(id).await? else { return Ok(()) };
        let outages = match before.deadline() {
            Some(deadline) => reader.outages_after(before.room.platform, deadline.since).await?,
            None => Vec::new(),
        };
        drop(reader);

        let slot = self.pairers.wait(&Requester::in_room(&before.room, None)).await;
        let (copy, now) = (before.clone(), self.clock.now());
        let decision = slot.run(move || copy.decide(Action::Wake(outages), now)).await;
        let Some(Ok((mut after, mut events))) = decision else { return Ok(()) };

        let (mut tx, now) = (self.store.begin().await?, self.clock.now());
        if tx.lock_tournament(id).await? != before {
            return Ok(());
        }
        events.extend(tournaments::seat_games(&mut tx, &mut after, self.defaults, now).await?);
        tournaments::store(&mut tx, &before, &after, events, now).await?;
        // The command that ended the round has had its room save a reply token until now.
        for room in after.rooms().filter(|room| room.platform.capabilities().needs_reply_tokens) {
            tx.deliver_at(room, now, now).await?;
        }
        self.commit(tx).await
    }
}
