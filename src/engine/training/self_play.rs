//! The engine's games against itself, which its network is trained on.

use super::{ScoredGame, ScoredMove};
use crate::engine::transposition::mix;
use crate::engine::{Knowledge, MATE, SearchLimits, SearchObserver, SearchResult, Searcher};
use crate::rules::{CountKind, Game, Move, Side, Variant};

/// These first moves are random, so that no two games are alike.
const RANDOM_PLIES: usize = 10;
/// A later move is random once in this many, since unequal positions teach the most.
const RANDOM_MOVE_ODDS: u64 = 40;
/// A game is cut short after this many plies on end that are all won, or all level.
const DECIDED_PLIES: usize = 12;
const WON: i16 = 1200;
const LEVEL: i16 = 12;
/// A level game is played for at least this long.
const MIN_DRAW_PLIES: usize = 110;

/// Ends a search with the first depth that passes this many nodes, so that none is wasted.
struct SoftNodeLimit(u64);

impl SearchObserver for SoftNodeLimit {
    fn on_iteration(&mut self, lines: &[SearchResult], _pv: &dyn Fn(Move) -> Vec<Move>) -> bool {
        lines[0].nodes < self.0
    }
}

/// Plays one game, at about `nodes` a move. It ends at the piece count or at four men, where the
/// endgame tables take over from the network.
pub fn self_play(rules: Variant, knowledge: &Knowledge<'_>, nodes: u64, seed: u64) -> ScoredGame {
    let (mut game, mut searcher) = (Game::of_variant(rules), Searcher::for_nodes(16 * nodes));
    let (mut moves, mut outcome) = (Vec::new(), 0);
    while game.ending().is_none() && game.position().occupied().len() > 4 && !is_decided(&moves) {
        game.start_count().ok();
        let is_random = game.plies() < RANDOM_PLIES
            || mix(mix(seed, 2), game.plies() as u64).is_multiple_of(RANDOM_MOVE_ODDS);
        let limits = if is_random {
            SearchLimits { depth: 1, root_noise: 200, seed, ..SearchLimits::of_nodes(nodes) }
        } else {
            SearchLimits::of_nodes(8 * nodes)
        };
        let position = *game.position();
        let Some(result) = searcher.search(
            &game,
            position.legal_moves(),
            limits,
            knowledge,
            &mut SoftNodeLimit(nodes),
        ) else {
            break;
        };
        outcome = for_white(position.turn(), result.score);
        if game.count().is_some_and(|count| count.kind == CountKind::Pieces) && !is_random {
            break;
        }
        moves.push(ScoredMove { played: result.best, score: (!is_random).then_some(outcome) });
        game.play_unchecked(result.best);
    }
    if let Some(ending) = game.ending() {
        outcome = ending.winner.map_or(0, |winner| for_white(winner, MATE));
    }
    ScoredGame { rules, moves, outcome }
}

fn is_decided(moves: &[ScoredMove]) -> bool {
    let Some(last) = moves.last_chunk::<DECIDED_PLIES>() else { return false };
    let all = |holds: fn(i16) -> bool| last.iter().all(|each| each.score.is_some_and(holds));
    all(|score| score.abs() >= WON)
        || moves.len() >= MIN_DRAW_PLIES && all(|score| score.abs() <= LEVEL)
}

fn for_white(side: Side, score: i32) -> i16 {
    (if side == Side::White { score } else { -score }) as i16
}
