//! The search behind the computer's moves, the assistant's, hints and reviews.

mod evaluation;
mod level;
mod lines;
mod ordering;
mod review;
mod search;
mod see;
mod tablebase;
#[cfg(test)]
mod tests;
mod transposition;
mod tuning;

pub(crate) use evaluation::{Weights, init_tablebases};
pub use level::Level;
pub(crate) use lines::{Line, Verdict, best_lines};
pub(crate) use review::{Mistake, Review, TurningPoint, review};
pub(crate) use search::{
    MATE, MATE_THRESHOLD, SearchLimits, SearchObserver, SearchResult, Searcher,
};
pub(crate) use tuning::{Sample, balanced_opening, fit, self_play};

use crate::rules::{Game, Move};

/// The lead at which the odds of winning are e to 1.
const LOGIT_CENTIPAWNS: i32 = 260;

/// The computer's move, or `None` if the game is over. The same seed gives the same move.
pub fn choose(game: &Game, level: Level, seed: u64) -> Option<Move> {
    choose_observed(game, level, seed, &mut ())
}

/// The same, for a caller that may stop the search early.
pub(crate) fn choose_observed(
    game: &Game,
    level: Level,
    seed: u64,
    observer: &mut dyn SearchObserver,
) -> Option<Move> {
    let limits = level.limits(game.plies(), seed);
    let moves = game.ending().is_none().then(|| game.position().legal_moves())?;
    let mut searcher = Searcher::for_nodes(limits.nodes);
    let result = searcher.search(game, moves, limits, Weights::of(game.variant()), observer);
    result.map(|result| result.best)
}

/// Turns centipawns into the expected result of the game, from 0 for a loss to 1 for a win.
fn expected_score(score: f32) -> f32 {
    1.0 / (1.0 + (-score / LOGIT_CENTIPAWNS as f32).exp())
}
