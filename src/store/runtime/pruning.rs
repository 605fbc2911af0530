//! Deleting rows that are no longer needed.

use std::time::Duration;

use sqlx::query;

use crate::domain::Moment;
use crate::store::line::reply_tokens;
use crate::store::{BUTTON_LIFE, Result, Store};

const DAY: Duration = Duration::from_hours(24);

/// Each deletes a few rows that are older than `$1`, so that no move waits long behind it.
const PRUNINGS: &[(Duration, &str)] = &[
    // Longer than any platform goes on redelivering an event.
    (
        DAY.saturating_mul(7),
        "DELETE FROM seen_events WHERE id IN (
             SELECT id FROM seen_events WHERE seen < $1 LIMIT 250)",
    ),
    // Every game takes an outage into its clock as soon as it has ended.
    (DAY.saturating_mul(30), "DELETE FROM outages WHERE ended < $1"),
    (
        reply_tokens::LIFE,
        "DELETE FROM reply_tokens WHERE id IN (
             SELECT id FROM reply_tokens WHERE received <= $1 LIMIT 250)",
    ),
    (
        Duration::ZERO,
        "DELETE FROM codes WHERE code IN (
             SELECT code FROM codes WHERE expires < $1 LIMIT 250)",
    ),
    (
        Duration::ZERO,
        "DELETE FROM buckets WHERE whole < $1 AND id IN (
             SELECT id FROM buckets WHERE whole < $1 LIMIT 250)",
    ),
    (
        Duration::ZERO,
        "DELETE FROM sessions WHERE hash IN (
             SELECT hash FROM sessions WHERE expires < $1 LIMIT 250)",
    ),
    (
        Duration::ZERO,
        "DELETE FROM questions WHERE room IN (
             SELECT room FROM questions WHERE expires < $1 LIMIT 250)",
    ),
    // A page that comes back to the front takes up its search again.
    (
        Duration::from_hours(1),
        "DELETE FROM seeks WHERE person IN (
             SELECT person FROM seeks WHERE expires < $1 LIMIT 250)",
    ),
    (
        BUTTON_LIFE,
        "DELETE FROM recent_buttons WHERE (room, label) IN (
             SELECT room, label FROM recent_buttons WHERE shown < $1 LIMIT 250)",
    ),
    // As long as the longest round of a league.
    (
        DAY.saturating_mul(14),
        "DELETE FROM reports WHERE id IN (SELECT id FROM reports WHERE made < $1 LIMIT 250)",
    ),
    (
        DAY.saturating_mul(90),
        "DELETE FROM exercises WHERE id IN (SELECT id FROM exercises WHERE touched < $1 LIMIT 250)",
    ),
    (
        DAY.saturating_mul(90),
        "DELETE FROM mistakes WHERE id IN (SELECT id FROM mistakes WHERE found < $1 LIMIT 250)",
    ),
    (
        DAY.saturating_mul(90),
        "DELETE FROM puzzle_answers WHERE (post, person) IN (
             SELECT post, person FROM puzzle_answers WHERE answered < $1 LIMIT 250)",
    ),
    // Daily puzzles stay, so that a room never gets one twice.
    (
        DAY.saturating_mul(90),
        "DELETE FROM posted_puzzles WHERE id IN (
             SELECT id FROM posted_puzzles WHERE setter IS NOT NULL AND posted < $1 LIMIT 250)",
    ),
    // A row is deleted when it is delivered. These three are for rooms that cannot be reached.
    (
        Store::ANSWER_LIFE,
        "DELETE FROM outbox WHERE id IN (
             SELECT id FROM outbox WHERE subject_id IS NULL AND written < $1 LIMIT 250)",
    ),
    (
        DAY.saturating_mul(30),
        "DELETE FROM outbox WHERE id IN (
             SELECT outbox.id FROM outbox
             JOIN tables ON subject_kind = 'table' AND tables.id = subject_id
             WHERE written < $1 AND status IN ('finished', 'closed') LIMIT 250)",
    ),
    (
        DAY.saturating_mul(30),
        "DELETE FROM outbox WHERE id IN (
             SELECT id FROM outbox WHERE subject_kind = 'tournament' AND written < $1 LIMIT 250)",
    ),
    // The row is only marked, so that its room is tried once more and found to have nothing waiting.
    (
        Duration::ZERO,
        "UPDATE deliveries SET due = $1 WHERE due IS NULL AND room IN (
             SELECT room FROM deliveries AS parked WHERE due IS NULL
             AND NOT EXISTS (SELECT 1 FROM outbox WHERE outbox.room = parked.room) LIMIT 250)",
    ),
];

impl Store {
    /// An answer that has waited longer would only confuse.
    pub const ANSWER_LIFE: Duration = Duration::from_mins(2);

    pub async fn prune(&self, now: Moment) -> Result<()> {
        for &(age, pruning) in PRUNINGS {
            loop {
                let mut tx = self.begin().await?;
                if query(pruning).bind(now - age).execute(&mut tx.db).await?.rows_affected() == 0 {
                    break;
                }
                tx.commit().await?;
            }
        }
        Ok(())
    }
}
