//! A game's review: each side's chances move by move, and the mistakes that changed them most.

use crate::engine::see::gains_at_least;
use crate::engine::{
    Knowledge, MATE_THRESHOLD, SearchLimits, SearchResult, Searcher, expected_score,
};
use crate::rules::{Game, Move, Position, Role, Side};

/// Shared among all the positions of the game.
const TOTAL_NODES: u64 = 1_600_000;
/// For each search that confirms a suspected mistake.
const RECHECK_NODES: u64 = 60_000;
const MAX_CANDIDATES: usize = 6;
const MAX_TURNING_POINTS: usize = 3;
/// The least drop in expected score, from 0 to 1, that counts as a mistake.
const MIN_LOSS: f32 = 0.08;

pub struct Review {
    /// White's chances in each position from the first, in hundredths.
    pub chances: Vec<u8>,
    /// In the order of the game.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// From 0.
    pub ply: usize,
    pub played: Move,
    pub better: Move,
    pub mistake: Mistake,
}

/// What went wrong, as a teacher would put it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    MissesMate,
    AllowsMate,
    Loses(Role),
    MissesCapture(Role),
    GivesUpLead,
    FallsBehind,
}

pub fn review(game: &Game) -> Review {
    let plies = game.ending().map_or(game.plies(), |ending| ending.ply);
    let (knowledge, mut searcher) =
        (&Knowledge::basic(game.variant()), Searcher::for_nodes(TOTAL_NODES));
    let mut search = |game: &Game, only: Option<Move>, nodes: u64| {
        let moves = only.map_or_else(|| game.position().legal_moves(), |only| vec![only]);
        searcher.search(game, moves, SearchLimits::of_nodes(nodes), knowledge, &mut ())
    };
    // From the end backwards, so that the transposition table already holds what followed.
    let (mut chances, mut earlier) = (vec![0.5; plies + 1], game.until(plies));
    let mut replies = vec![None; plies + 1];
    for ply in (0..=plies).rev() {
        let result = earlier
            .ending()
            .is_none()
            .then(|| search(&earlier, None, (TOTAL_NODES / (plies as u64 + 1)).min(RECHECK_NODES)))
            .flatten();
        chances[ply] = match (result, earlier.ending().and_then(|ending| ending.winner)) {
            (Some(result), _) => {
                for_side(earlier.position().turn(), expected_score(result.score as f32))
            }
            (None, winner) => winner.map_or(0.5, |winner| for_side(winner, 1.0)),
        };
        replies[ply] = result.map(|result| result.best);
        earlier.undo();
    }

    let mut candidates = Vec::new();
    for (ply, (position, played)) in game.history().take(plies).enumerate() {
        let mover = position.turn();
        let loss = for_side(mover, chances[ply]) - for_side(mover, chances[ply + 1]);
        // The first pass was shallow, so half the loss is enough for a second look.
        if loss >= MIN_LOSS / 2.0 {
            candidates.push((loss, ply, played));
        }
    }
    candidates.sort_by(|one, other| other.0.total_cmp(&one.0));
    let confirm = |&(_, ply, played): &(f32, usize, Move)| {
        let before = game.until(ply);
        let (best, chosen) =
            (search(&before, None, RECHECK_NODES)?, search(&before, Some(played), RECHECK_NODES)?);
        let loss = expected_score(best.score as f32) - expected_score(chosen.score as f32);
        let mistake = classify_mistake(before.position(), best, chosen, replies[ply + 1]);
        (best.best != played && loss >= MIN_LOSS).then_some(TurningPoint {
            ply,
            played,
            better: best.best,
            mistake,
        })
    };
    let mut turning_points: Vec<_> = candidates
        .iter()
        .take(MAX_CANDIDATES)
        .filter_map(confirm)
        .take(MAX_TURNING_POINTS)
        .collect();
    turning_points.sort_by_key(|point| point.ply);
    Review {
        chances: chances.into_iter().map(|chance| (100.0 * chance).round() as u8).collect(),
        turning_points,
    }
}

/// Turns White's chances into those of `side`, or back.
fn for_side(side: Side, chances: f32) -> f32 {
    if side == Side::White { chances } else { 1.0 - chances }
}

/// `best` and `chosen` are searches of the best move and of the one played. `reply` is the best
/// answer to the one played.
fn classify_mistake(
    position: &Position,
    best: SearchResult,
    chosen: SearchResult,
    reply: Option<Move>,
) -> Mistake {
    let role_won = |position: &Position, capture: Move| {
        position.role_at(capture.to).filter(|_| gains_at_least(position, capture, 50))
    };
    // Taking back a piece that has just captured its equal wins nothing.
    let is_trade = position
        .role_at(chosen.best.to)
        .is_some_and(|_| gains_at_least(position, chosen.best, -50));
    let lost = reply
        .filter(|reply| !is_trade || reply.to != chosen.best.to)
        .and_then(|reply| role_won(&position.after(chosen.best), reply));
    match (lost, role_won(position, best.best)) {
        _ if chosen.score < -MATE_THRESHOLD => Mistake::AllowsMate,
        _ if best.score > MATE_THRESHOLD => Mistake::MissesMate,
        (Some(role), _) => Mistake::Loses(role),
        (_, Some(role)) => Mistake::MissesCapture(role),
        _ if best.score + chosen.score > 0 => Mistake::GivesUpLead,
        _ => Mistake::FallsBehind,
    }
}
