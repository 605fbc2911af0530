//! The slow work of the page's study board: reading a record, and the engine's lines.

use std::sync::Arc;

use super::{Host, Requester};
use crate::chat::Study;
use crate::domain::table::Table;
use crate::engine::{Advice, Line, advise, best_lines};
use crate::rules::{Game, Variant};
use crate::store::Result;

/// A position this few moves past a live one shows what those moves are worth.
const TRIED_PLIES: usize = 2;

impl Host {
    /// Opens one game of a pasted record. Nothing is stored.
    pub async fn read_record(
        &self,
        bytes: Vec<u8>,
        rules: Variant,
        game: usize,
        requester: &Requester,
    ) -> Option<Study> {
        let slot = self.record_readers.wait_unless_crowded(requester).await?;
        slot.run(move || Study::read(&bytes, rules).at_game(game)).await
    }

    /// Opens one game of a stored study. It is empty if there is none.
    pub async fn reopen_study(
        &self,
        key: &str,
        game: usize,
        requester: &Requester,
    ) -> Result<Study> {
        let slot = self.record_readers.wait(requester).await;
        let Some((pgn, owners)) = self.store.read().await?.study(key).await? else {
            return Ok(Study::default());
        };
        Ok(slot.run(move || Study::reopen(&pgn, game).owned_by(owners)).await.unwrap_or_default())
    }

    /// The engine's lines, and the coach's advice.
    ///
    /// `None` if they could help in a live game between people. A visitor need not say who they
    /// are, so every such game counts, and not only their own.
    pub async fn study_lines(
        &self,
        game: Game,
        requester: &Requester,
    ) -> Result<Option<(Vec<Line>, Option<Advice>)>> {
        let slot = self.engines.study.wait(requester).await;
        let live = self.store.read().await?.games_between_people().await?;
        let tablebases = Arc::clone(&self.tablebases);
        let search = move || {
            let would_help = |first_ply: usize| {
                let studied: Vec<_> =
                    game.states().skip(first_ply).map(|state| state.position).collect();
                live.iter().filter_map(Table::play).any(|play| play.would_gain_from(&studied))
            };
            if would_help(game.plies().saturating_sub(TRIED_PLIES)) {
                return None;
            }
            // A slip tells the result of every position since.
            let advice = advise(&game, &tablebases).map(|advice| Advice {
                slip: advice.slip.filter(|slip| !would_help(slip.ply)),
                ..advice
            });
            Some((best_lines(&game, &tablebases), advice))
        };
        Ok(slot.run(search).await.unwrap_or(Some(Default::default())))
    }
}
