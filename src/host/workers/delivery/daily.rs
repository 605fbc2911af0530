//! Delivering a daily puzzle. It is never worth a push, so on LINE it waits for a reply token.

use super::batch::DeliveryBatch;
use crate::chat::views;
use crate::domain::DailyId;
use crate::host::Host;
use crate::store::{OutboxRow, Result, Room, Tx};

impl DeliveryBatch {
    /// The card is made only now, so that it names everyone who has solved the one before.
    pub(super) async fn add_daily(
        &mut self,
        host: &Host,
        tx: &mut Tx,
        room: &Room,
        id: DailyId,
        rows: &[OutboxRow],
    ) -> Result<()> {
        let posts = tx.last_daily_puzzles(&room.place.id).await?;
        let (Some(_), Some(post), Some((row, earlier))) =
            (tx.daily(id).await?, posts.first(), rows.split_last())
        else {
            self.obsolete_rows.extend(rows.iter().map(|row| row.id));
            return Ok(());
        };
        self.obsolete_rows.extend(earlier.iter().map(|row| row.id));
        let mut previous = None;
        if let Some(before) = posts.get(1) {
            previous = Some((before, tx.solvers_of(before.id).await?));
        }
        let previous = previous.as_ref().map(|(before, solvers)| (*before, solvers));
        let language = host.defaults.with(room.overrides).language;
        let card = views::puzzle::daily(
            language,
            post,
            previous,
            host.public_url.as_deref(),
            host.clock.calendar(),
        );
        self.add_post(host, room, row, card);
        Ok(())
    }
}
