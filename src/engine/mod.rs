//! The search behind the computer's moves, the assistant's, hints and reviews.

mod analysis;
mod evaluation;
mod knowledge;
mod level;
mod ordering;
pub(crate) mod puzzle;
mod search;
mod see;
mod tablebase;
#[cfg(test)]
mod tests;
pub(crate) mod training;
mod transposition;

pub(crate) use analysis::{
    Advice, Hint, Line, Mistake, Outlook, Purpose, Review, Slip, TurningPoint, Verdict, advise,
    best_lines, hint, outlook, review,
};
pub(crate) use evaluation::{Evaluator, Network, Weights};
pub(crate) use knowledge::Knowledge;
pub use level::Level;
pub(crate) use search::{
    MATE, MATE_THRESHOLD, STACK_BYTES, SearchLimits, SearchObserver, SearchResult, Searcher,
    moves_to_mate,
};
pub(crate) use tablebase::{
    Access, Counting, ForcedMate, Goal, Material, Solution, StoredTable, Table, Tablebases,
    solve_basic_chases,
};

use crate::rules::{Game, Move};

/// The lead at which the odds of winning are e to 1.
const LOGIT_CENTIPAWNS: i32 = 260;

/// The computer's move, or `None` if the game is over. The same seed gives the same move.
pub fn choose(game: &Game, level: Level, seed: u64) -> Option<Move> {
    let found = play(game, level, seed, &Tablebases::default(), Access::Solve, &mut ());
    found.map(|result| result.best)
}

/// The same with its score, for a caller that has stored tables or may stop the search early.
pub(crate) fn play(
    game: &Game,
    level: Level,
    seed: u64,
    tablebases: &Tablebases,
    access: Access,
    observer: &mut dyn SearchObserver,
) -> Option<SearchResult> {
    let limits = level.limits(game.plies(), seed);
    let moves = game.ending().is_none().then(|| game.position().legal_moves())?;
    let knowledge = level.knowledge(game.variant(), tablebases, access);
    Searcher::for_nodes(limits.nodes).search(game, moves, limits, &knowledge, observer)
}

/// Turns centipawns into the expected result of the game, from 0 for a loss to 1 for a win.
fn expected_score(score: f32) -> f32 {
    1.0 / (1.0 + (-score / LOGIT_CENTIPAWNS as f32).exp())
}
