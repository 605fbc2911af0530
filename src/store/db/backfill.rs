//! The one step of an upgrade that SQL cannot take, because it has to read stored games.

use crate::domain::TableId;
use crate::store::table::find::readable;
use crate::store::{Result, Store};

/// A flag, set once the step has been taken.
const RESULTS_BACKFILLED: &str = "results-entered";

impl Store {
    /// Gives results to the games from before there were any. They stay unrated, since nothing
    /// recorded whether they had an undo.
    pub(super) async fn backfill_results(&self) -> Result<()> {
        if self.read().await?.has_flag(RESULTS_BACKFILLED).await? {
            return Ok(());
        }
        let mut last = TableId(0);
        loop {
            let page = self.read().await?.games_after(last).await?;
            let Some(&(end, _)) = page.last() else {
                return self.set_flag(RESULTS_BACKFILLED, true).await;
            };
            last = end;
            let mut tx = self.begin().await?;
            for table in page.into_iter().filter_map(|(_, table)| readable(table)) {
                if let (Some(result), Some(play)) = (table.result(), table.play()) {
                    tx.add_result(&result, None, play.since).await?;
                }
            }
            tx.commit().await?;
        }
    }
}
