//! What happens at the hour of a room's daily puzzle.

use super::timers::CLAIM_LASTS;
use crate::domain::puzzle::{Daily, Filter, catalogue};
use crate::domain::{DailyId, Subject};
use crate::host::Host;
use crate::store::{OutboxPayload, Result};

impl Host {
    /// The puzzle, its place in the outbox and the next day's timer are one transaction, so it is
    /// posted once. The days that an outage has taken are not made up.
    pub(super) async fn wake_daily(&self, id: DailyId) -> Result<()> {
        let mut reader = self.store.read().await?;
        let Some(daily) = reader.daily(id).await? else { return Ok(()) };
        let Some(room) = reader.room(&daily.room).await? else { return Ok(()) };
        drop(reader);

        let (mut tx, now) = (self.store.begin().await?, self.clock.now());
        let room = tx.lock_room(&room.place).await?;
        let Some(Daily { time, .. }) = tx.daily_if_due(id, now + CLAIM_LASTS).await? else {
            return Ok(());
        };
        let (subject, place) = (Subject::Daily(id), &room.place.id);
        // One that is still waiting for a reply token stands for today's too.
        let is_waiting = tx.outbox(place).await?.iter().any(|row| row.subject == Some(subject));
        let (rules, posted) =
            (self.defaults.with(room.overrides).rules, tx.puzzles_posted_in(place).await?);
        let (today, random) = (self.clock.calendar(), rand::random::<u32>() as usize);
        if Daily::has_just_come(time, today)
            && !is_waiting
            && !room.is_barred
            && let Some(puzzle) = catalogue::choose(
                rules,
                Filter::default(),
                Daily::rating_on(today),
                &posted,
                random,
            )
        {
            tx.post_puzzle(place, &puzzle.problem, Some(puzzle.id), None, today).await?;
            tx.enqueue(place, Some(subject), &OutboxPayload::DailyPuzzle, now).await?;
        }
        tx.schedule_daily(place, time, now + today.until(Daily::next_due(time, None, today)))
            .await?;
        self.commit(tx).await
    }
}
