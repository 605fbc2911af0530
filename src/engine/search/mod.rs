//! The root of the search: iterative deepening, aspiration windows and what all nodes share.

mod node;
mod quiescence;

use super::evaluation::{Weights, evaluate};
use super::ordering::{History, PieceTo, is_quiet};
use super::transposition::{self, TranspositionTable, mix};
use crate::rules::{Game, Move, Position, Role, State, attacks};

/// The score of a mate on the board. One that is n plies away scores n less.
pub const MATE: i32 = 30_000;
pub const MAX_PLY: usize = 100;
/// Any score beyond this is a mate.
pub const MATE_THRESHOLD: i32 = MATE - 2 * MAX_PLY as i32;
/// The nodes between two calls of `SearchObserver::should_stop`.
const STOP_CHECK_INTERVAL: u64 = 512;
/// Evaluations shrink towards a draw over this many plies before the move limit.
const MOVE_LIMIT_FADE_PLIES: i32 = 64;

/// How far one search may go, and how much it is weakened.
#[derive(Clone, Copy, Debug)]
pub struct SearchLimits {
    pub depth: i32,
    pub nodes: u64,
    /// Each root move gets a random bonus of up to this many centipawns.
    pub root_noise: i32,
    /// Chooses those bonuses.
    pub seed: u64,
}

impl SearchLimits {
    pub const fn of_nodes(nodes: u64) -> Self {
        Self { depth: MAX_PLY as i32 - 4, nodes, root_noise: 0, seed: 0 }
    }
}

/// What a search has found so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub best: Move,
    /// In centipawns, for the side to move.
    pub score: i32,
    pub depth: i32,
    pub nodes: u64,
}

/// Lets the caller follow a search and stop it, since the engine has no clock of its own.
pub trait SearchObserver {
    fn should_stop(&mut self) -> bool {
        false
    }

    /// Called after each completed depth, with the principal variation. Returns whether to go
    /// deeper.
    fn on_iteration(&mut self, _result: &SearchResult, _pv: &dyn Fn() -> Vec<Move>) -> bool {
        true
    }
}

impl SearchObserver for () {}

/// The tables that are kept from one search to the next.
pub struct Searcher {
    transpositions: TranspositionTable,
    history: History,
}

/// One ply of the line being searched.
#[derive(Clone, Copy, Default)]
struct StackEntry {
    /// `None` in check.
    static_eval: Option<i32>,
    /// `None` for a null move.
    current_move: Option<PieceTo>,
    /// The last quiet move to cause a beta cutoff at this ply.
    killer: Option<Move>,
    /// The move to leave out, while testing it for a singular extension.
    excluded: Option<Move>,
    /// The plies since the last capture or pawn move. No position before that can repeat.
    reversible_plies: usize,
}

/// A move of the position that is being searched.
#[derive(Clone, Copy)]
struct RootMove {
    candidate: Move,
    /// Added to its score.
    noise: i32,
}

/// One search in progress.
struct Search<'a> {
    transpositions: &'a mut TranspositionTable,
    history: &'a mut History,
    weights: &'a Weights,
    observer: &'a mut dyn SearchObserver,
    stack: [StackEntry; MAX_PLY + 2],
    /// The key of every earlier position, in the game and then in the line being searched.
    key_history: Vec<u64>,
    /// From the root to the move limit.
    plies_left: i32,
    nodes: u64,
    node_limit: u64,
    /// The first depth always finishes, so that a mate in one is never missed.
    can_stop: bool,
    is_stopped: bool,
}

impl Searcher {
    pub fn new(bytes: usize) -> Self {
        Self {
            transpositions: TranspositionTable::with_bytes(bytes),
            history: History::new(bytes < 1 << 18),
        }
    }

    /// A searcher whose transposition table suits a search of this many nodes.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::new((16 * nodes).clamp(1 << 12, 1 << 23) as usize)
    }

    /// The best of `moves`, or `None` if there are none. A game that the rules have drawn is
    /// searched all the same, as a record or a GUI may play on.
    pub fn search(
        &mut self,
        game: &Game,
        moves: Vec<Move>,
        limits: SearchLimits,
        weights: &Weights,
        observer: &mut dyn SearchObserver,
    ) -> Option<SearchResult> {
        let seed = mix(limits.seed, game.plies() as u64);
        let with_noise = |candidate: Move| {
            let squares = 64 * candidate.from.index() + candidate.to.index();
            let noise = mix(seed, squares as u64) % (limits.root_noise as u64 + 1);
            RootMove { candidate, noise: noise as i32 }
        };
        let mut root_moves: Vec<_> = moves.into_iter().map(with_noise).collect();
        let best = root_moves.first()?.candidate;
        let mut result = SearchResult { best, score: 0, depth: 0, nodes: 0 };
        self.transpositions.new_search();
        let positions = game.history().map(|(position, _)| position).chain([game.position()]);
        let plies_left = match game.variant().move_limit().saturating_sub(game.plies()) {
            // A game that has gone past the move limit is searched as if it had none.
            0 => i32::MAX / 2,
            left => left as i32,
        };
        let mut search = Search {
            transpositions: &mut self.transpositions,
            history: &mut self.history,
            weights,
            observer,
            stack: [StackEntry::default(); _],
            key_history: positions.map(transposition::key).collect(),
            plies_left,
            nodes: 0,
            node_limit: limits.nodes,
            can_stop: false,
            is_stopped: false,
        };
        for (position, played) in game.history() {
            let run = &mut search.stack[0].reversible_plies;
            *run = if is_reversible(position, played) { *run + 1 } else { 0 };
        }
        // A count that has already run out is ignored, or every move would score as a draw.
        let state = State {
            count: game.count().filter(|count| !count.has_run_out(game.position())),
            ..*game.state()
        };

        for depth in 1..=limits.depth.max(1) {
            let score = search.aspiration_search(&state, &mut root_moves, depth, result.score);
            result = SearchResult { best: root_moves[0].candidate, nodes: search.nodes, ..result };
            let Some(score) = score else { break };
            result = SearchResult { score, depth, ..result };
            search.can_stop = true;
            let Search { transpositions, observer, .. } = &mut search;
            let pv = || principal_variation(transpositions, state, result.best);
            let wants_more = observer.on_iteration(&result, &pv);
            // At twice the mate's depth, pruning is unlikely to have hidden a shorter one.
            let is_shortest_mate =
                score.abs() > MATE_THRESHOLD && 2 * (MATE - score.abs()) <= depth + 1;
            if !wants_more || is_shortest_mate {
                break;
            }
        }
        Some(result)
    }
}

impl Search<'_> {
    /// Searches in a narrow window round the previous score, and widens it until the score is
    /// inside. Returns `None` if stopped. Even then, the best move so far is first in `root_moves`.
    fn aspiration_search(
        &mut self,
        state: &State,
        root_moves: &mut [RootMove],
        depth: i32,
        previous_score: i32,
    ) -> Option<i32> {
        let mut margin = if depth < 4 || previous_score.abs() > MATE_THRESHOLD {
            2 * MATE
        } else {
            14 + previous_score.abs() / 16
        };
        let (mut alpha, mut beta) =
            ((previous_score - margin).max(-MATE), (previous_score + margin).min(MATE));
        loop {
            let score = self.search_root(state, root_moves, depth, alpha, beta);
            margin *= 2;
            match score {
                _ if self.is_stopped => return None,
                _ if score <= alpha && alpha > -MATE => alpha = (score - margin).max(-MATE),
                _ if score >= beta && beta < MATE => beta = (score + margin).min(MATE),
                _ => return Some(score),
            }
        }
    }

    fn search_root(
        &mut self,
        state: &State,
        root_moves: &mut [RootMove],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        let mut best = -MATE;
        for index in 0..root_moves.len() {
            let RootMove { candidate, noise } = root_moves[index];
            // Mate scores get no noise, so that every level takes a mate that it sees.
            let noise_at = |score: i32| if score.abs() > MATE_THRESHOLD { 0 } else { noise };
            let window = (alpha - noise_at(alpha), beta - noise_at(beta));
            let next = self.make_move(state, candidate, 0);
            let reduction =
                i32::from(index >= 4 && depth >= 5 && is_quiet(&state.position, candidate));
            let score = self.search_child(&next, depth - 1, reduction, 0, index == 0, window);
            let score = score + noise_at(score);
            if self.is_stopped {
                break;
            }
            best = best.max(score);
            if score > alpha {
                root_moves[..=index].rotate_right(1);
                alpha = score;
            }
            if alpha >= beta {
                break;
            }
        }
        best
    }

    /// Gives the state after a move, and records the move on the stack.
    fn make_move(&mut self, state: &State, played: Move, ply: usize) -> State {
        let run = self.stack[ply].reversible_plies;
        self.stack[ply].current_move = Some(PieceTo::of(&state.position, played));
        self.stack[ply + 1].reversible_plies =
            if is_reversible(&state.position, played) { run + 1 } else { 0 };
        state.after(played).with_board_count()
    }

    /// Counts a node, and says whether the search is over.
    fn count_node(&mut self) -> bool {
        self.nodes += 1;
        if self.can_stop
            && (self.nodes >= self.node_limit
                || self.nodes.is_multiple_of(STOP_CHECK_INTERVAL) && self.observer.should_stop())
        {
            self.is_stopped = true;
        }
        self.is_stopped
    }

    /// The score if the rules end the game here, other than by stalemate, or if a quiet mate will.
    /// One repetition counts as a draw, since whoever wanted it can repeat again.
    fn terminal_score(&self, state: &State, key: u64, ply: usize) -> Option<i32> {
        // The same side was to move 4, 6, 8... plies ago.
        let mut earlier =
            self.key_history.iter().rev().take(self.stack[ply].reversible_plies).skip(3).step_by(2);
        let is_over = state.draw_reason().is_some()
            || ply as i32 >= self.plies_left
            || earlier.any(|&earlier| earlier == key);
        let is_mate = || state.position.is_check() && state.position.count_moves() == 0;
        if is_over {
            Some(if is_mate() { ply as i32 - MATE } else { 0 })
        } else {
            Self::quiet_mate_score(&state.position, ply)
        }
    }

    /// The score of a mate in one, where the khun may not flee. Most such mates are quiet moves,
    /// which pruning and the quiescence search would skip.
    fn quiet_mate_score(position: &Position, ply: usize) -> Option<i32> {
        if position.variant().khun_may_flee_check() {
            return None;
        }
        let khun = position.khun(!position.turn());
        let checking_squares =
            attacks::khun(khun) | attacks::ma(khun) | attacks::ruea(khun, position.occupied());
        let mates = |&candidate: &Move| {
            let next = position.after(candidate);
            next.is_check() && next.count_moves() == 0
        };
        position.moves_to(checking_squares).iter().any(mates).then_some(MATE - ply as i32 - 1)
    }

    /// Shrinks an evaluation near the move limit, where a lead has no time to become a win.
    fn scale_for_move_limit(&self, static_eval: i32, ply: usize) -> i32 {
        static_eval * (self.plies_left - ply as i32 + 8).min(MOVE_LIMIT_FADE_PLIES)
            / MOVE_LIMIT_FADE_PLIES
    }

    fn static_eval(&self, state: &State) -> i32 {
        evaluate(state, self.weights).clamp(-MATE_THRESHOLD / 2, MATE_THRESHOLD / 2)
    }
}

fn is_reversible(position: &Position, played: Move) -> bool {
    !position.occupied().has(played.to) && !position.role(Role::Pawn).has(played.from)
}

/// The transposition table's key. It includes the count, which changes what a position is worth.
fn key_with_count(key: u64, state: &State) -> u64 {
    state.count.map_or(key, |count| mix(key, u64::from(count.at) << 16 | u64::from(count.limit)))
}

/// Moves a mate score by `plies`. The search counts a mate's distance from the root, and the
/// transposition table counts it from the entry's position.
fn adjust_mate_score(score: i32, plies: i32) -> i32 {
    if score.abs() > MATE_THRESHOLD { score + score.signum() * plies } else { score }
}

/// The expected line of play, from following the transposition table's moves.
fn principal_variation(
    transpositions: &TranspositionTable,
    mut state: State,
    best: Move,
) -> Vec<Move> {
    let follow = |&played: &Move| {
        state = state.after(played).with_board_count();
        let next = transpositions
            .probe(key_with_count(transposition::key(&state.position), &state))?
            .best?;
        state.position.legal_move(next.from, next.to).filter(|_| state.draw_reason().is_none())
    };
    std::iter::successors(Some(best), follow).take(12).collect()
}
