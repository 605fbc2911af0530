//! A hint: the best move, and the reason for it.

use super::lines::DeepestLines;
use crate::engine::{
    Access, Advice, Knowledge, MATE_THRESHOLD, Purpose, SearchLimits, Searcher, Tablebases, advise,
};
use crate::rules::{Game, Move, Position};

const NODES: u64 = 120_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub best: Move,
    pub purpose: Purpose,
    pub advice: Option<Advice>,
}

/// `None` if there is no move.
pub fn hint(game: &Game, tablebases: &Tablebases) -> Option<Hint> {
    let knowledge = Knowledge::full(game.variant(), tablebases, Access::Solve);
    let limits = SearchLimits::of_nodes(NODES);
    let (score, line) =
        DeepestLines::search(&mut Searcher::for_nodes(NODES), game, limits, &knowledge).pop()?;
    let advice = advise(game, tablebases);
    let purpose = match advice {
        Some(advice) if score.abs() <= MATE_THRESHOLD => {
            purpose_in_draw(game.position(), line[0], advice)
        }
        _ => Purpose::of(game.position(), &line, score)?,
    };
    Some(Hint { best: line[0], purpose, advice })
}

/// In a drawn ending many moves are as good as each other, so the search's line promises nothing.
fn purpose_in_draw(position: &Position, best: Move, advice: Advice) -> Purpose {
    match position.role_at(best.to) {
        Some(victim) => Purpose::Takes(victim),
        None if advice.outlook.solution.mate.is_some_and(|mate| mate.side == position.turn()) => {
            Purpose::ShortestMate
        }
        None => Purpose::HoldsDraw,
    }
}
