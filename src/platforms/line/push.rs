//! Pushes, which cost one unit for each member of the chat, and the budget that limits them.

use super::api::Failure;
use super::sender::{Batch, SendError};
use super::{Chat, Line};
use crate::domain::{Moment, TableId};
use crate::host::OutgoingMessage;

impl Line {
    /// When the batch left by LINE's clock, or `None` if it is not worth its price or cannot be
    /// paid for.
    pub(super) async fn send_by_push(
        &self,
        chat: Chat<'_>,
        messages: &[OutgoingMessage],
        batch: &Batch,
    ) -> Result<Option<Moment>, SendError> {
        let Some(table) = messages.iter().find_map(|outgoing| outgoing.awaited_by) else {
            return Ok(None);
        };
        let names: Vec<_> = messages.iter().map(|outgoing| outgoing.key.as_str()).collect();
        let key = self.key_for("push", &names.join(" "));
        if !self.reserve_push(chat, table, &uuid(key)).await? {
            return Ok(None);
        }
        let left = self.api.time.now();
        let push = |style: usize, messages| async move {
            self.api.push(chat, &uuid(key ^ style as u128), messages, batch.is_silent).await
        };
        match batch.send(push).await {
            Ok(()) => Ok(Some(left)),
            // It may have been charged for, and its key makes trying again free.
            Err(failure @ Failure::NoAnswer(_)) => Err(failure.into()),
            Err(failure) => {
                let mut tx = self.store.begin().await?;
                tx.delete_push(&uuid(key)).await?;
                tx.commit().await?;
                Err(failure.into())
            }
        }
    }

    /// Records a push as spent, if the game's cap, the budget and LINE's quota all allow it.
    async fn reserve_push(
        &self,
        chat: Chat<'_>,
        table: TableId,
        key: &str,
    ) -> Result<bool, SendError> {
        let (budget, now) = (i64::from(self.config.push_budget), self.api.time.now());
        let mut tx = self.store.read().await?;
        if tx.has_push(key).await? {
            return Ok(true);
        } else if tx.units_spent_on(table).await? >= self.config.push_per_game.into()
            || tx.spent_this_month(now).await?.push_units >= budget
        {
            return Ok(false);
        }
        drop(tx);

        let (units, quota_left) = tokio::try_join!(self.api.members(chat), self.api.quota_left())?;
        if let Some(left) = quota_left.filter(|&left| left < units) {
            tracing::warn!(
                "LINE's own quota has {left} units left, and this push needs {units}; the board waits for the next message"
            );
            return Ok(false);
        }
        let mut tx = self.store.begin().await?;
        tx.count_replies(0, now).await?;
        let spent = tx.spent_this_month(now).await?.push_units + units;
        if spent > budget {
            tracing::warn!(
                "a push of {units} units does not fit LINE_PUSH_BUDGET; the board waits for the next message"
            );
            return Ok(false);
        }
        tx.record_push(key, table, units, now).await?;
        tx.commit().await?;
        self.warn_of_budget(spent);
        Ok(true)
    }

    /// From four fifths of the budget on.
    pub(super) fn warn_of_budget(&self, spent: i64) {
        let budget = i64::from(self.config.push_budget);
        if budget > 0 && 5 * spent >= 4 * budget {
            tracing::warn!(
                "{spent} of the month's {budget} push units (LINE_PUSH_BUDGET) are spent; without them, the assistant's move waits for the next message in the chat"
            );
        }
    }
}

/// In the form of a version 4 UUID, which LINE requires of a retry key.
fn uuid(key: u128) -> String {
    let hex = format!("{key:032x}");
    format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}
