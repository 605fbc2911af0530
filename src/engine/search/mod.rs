//! Iterative deepening over a principal variation search.

mod node;
mod quiescence;

use super::evaluation::{Weights, evaluate};
use super::ordering::{History, PieceTo};
use super::transposition::{self, TranspositionTable};
use crate::rules::{Game, Move, Role, State};

pub const MATE: i32 = 30_000;
pub const MAX_PLY: usize = 100;
/// Any score beyond this is a mate.
pub const MATE_THRESHOLD: i32 = MATE - 2 * MAX_PLY as i32;
/// How many nodes pass between two looks at the caller's clock.
const STOP_CHECK_INTERVAL: u64 = 512;
/// The plies before the move limit in which a lead melts away.
const MOVE_LIMIT_FADE_PLIES: i32 = 64;

/// The bounds of one search.
#[derive(Clone, Copy, Debug)]
pub struct SearchLimits {
    pub depth: i32,
    pub nodes: u64,
    /// Each first move is overrated by up to this much, a pawn being 100.
    pub root_noise: i32,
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
    /// For the side to move.
    pub score: i32,
    pub depth: i32,
    pub nodes: u64,
}

/// The caller's say in a search. The engine itself has no clock.
pub trait SearchObserver {
    fn should_stop(&mut self) -> bool {
        false
    }

    /// Hears of each finished depth, with the line that is expected, and says whether to go deeper.
    fn on_iteration(&mut self, _result: &SearchResult, _pv: &dyn Fn() -> Vec<Move>) -> bool {
        true
    }
}

impl SearchObserver for () {}

/// What one search leaves for the next.
pub struct Searcher {
    transpositions: TranspositionTable,
    history: History,
}

/// One ply of the line being searched.
#[derive(Clone, Copy, Default)]
struct StackEntry {
    /// The evaluation, unless the khun is in check.
    static_eval: Option<i32>,
    /// The move being tried, or `None` for a pass.
    current_move: Option<PieceTo>,
    /// The last quiet move to refute a line at this ply.
    killer: Option<Move>,
    /// A move to search without, to learn whether it stands alone.
    excluded: Option<Move>,
    /// The plies since a move that cannot be taken back.
    reversible_plies: usize,
}

struct Search<'a> {
    transpositions: &'a mut TranspositionTable,
    history: &'a mut History,
    weights: &'a Weights,
    observer: &'a mut dyn SearchObserver,
    stack: [StackEntry; MAX_PLY + 2],
    /// The key of every earlier position, in the game and then in the line being searched.
    key_history: Vec<u64>,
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

    /// With as much memory as a search of this many nodes can use.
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
        let root_noise = |candidate: Move| {
            let squares = 64 * candidate.from.index() + candidate.to.index();
            (transposition::mix(
                transposition::mix(limits.seed, game.plies() as u64),
                squares as u64,
            ) % (limits.root_noise as u64 + 1)) as i32
        };
        let mut root_moves: Vec<_> =
            moves.into_iter().map(|candidate| (candidate, root_noise(candidate))).collect();
        let mut result = SearchResult { best: root_moves.first()?.0, score: 0, depth: 0, nodes: 0 };
        self.transpositions.new_search();
        let mut search = Search {
            transpositions: &mut self.transpositions,
            history: &mut self.history,
            weights,
            observer,
            stack: [StackEntry::default(); _],
            key_history: game
                .history()
                .map(|(position, _)| position)
                .chain([game.position()])
                .map(transposition::key)
                .collect(),
            plies_left: game
                .rules()
                .move_limit()
                .checked_sub(game.plies())
                .filter(|&left| left > 0)
                .map_or(i32::MAX / 2, |left| left as i32),
            nodes: 0,
            node_limit: limits.nodes,
            can_stop: false,
            is_stopped: false,
        };
        search.stack[0].reversible_plies =
            game.history().fold(
                0,
                |run, (position, played)| if is_reversible(position, played) { run + 1 } else { 0 },
            );
        let state = State {
            count: game.count().filter(|count| !count.has_run_out(game.position())),
            ..*game.state()
        };

        for depth in 1..=limits.depth.max(1) {
            let score = search.aspiration_search(&state, &mut root_moves, depth, result.score);
            result = SearchResult { best: root_moves[0].0, nodes: search.nodes, ..result };
            let Some(score) = score else { break };
            result = SearchResult { score, depth, ..result };
            search.can_stop = true;
            let Search { transpositions, observer, .. } = &mut search;
            // A mate that is this near cannot be bettered, whatever was pruned.
            let is_shortest_mate =
                score.abs() > MATE_THRESHOLD && 2 * (MATE - score.abs()) <= depth + 1;
            if !observer
                .on_iteration(&result, &|| principal_variation(transpositions, state, result.best))
                || is_shortest_mate
            {
                break;
            }
        }
        Some(result)
    }
}

impl Search<'_> {
    /// Searches in a narrow window round the last score, and widens it until the score is inside.
    /// The best move so far is always first among `root_moves`, even when the search is stopped.
    fn aspiration_search(
        &mut self,
        state: &State,
        root_moves: &mut [(Move, i32)],
        depth: i32,
        last: i32,
    ) -> Option<i32> {
        let mut margin =
            if depth < 4 || last.abs() > MATE_THRESHOLD { 2 * MATE } else { 14 + last.abs() / 16 };
        let (mut alpha, mut beta) = ((last - margin).max(-MATE), (last + margin).min(MATE));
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
        root_moves: &mut [(Move, i32)],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        let mut best = -MATE;
        for index in 0..root_moves.len() {
            let (candidate, root_noise) = root_moves[index];
            // No whim blurs a mate.
            let plain =
                |bound: i32| if bound.abs() > MATE_THRESHOLD { bound } else { bound - root_noise };
            let next = self.make_move(state, candidate, 0);
            let reduction = i32::from(
                index >= 4 && depth >= 5 && super::ordering::is_quiet(&state.position, candidate),
            );
            let score = self.search_child(
                &next,
                depth - 1,
                reduction,
                0,
                index == 0,
                (plain(alpha), plain(beta)),
            );
            let score = if score.abs() > MATE_THRESHOLD { score } else { score + root_noise };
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

    /// Plays a move in the line being searched.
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

    /// The score if the rules end the game here, other than by stalemate. One repetition counts as
    /// a draw, since whoever wanted it can repeat again.
    fn terminal_score(&self, state: &State, key: u64, ply: usize) -> Option<i32> {
        let mut earlier =
            self.key_history.iter().rev().take(self.stack[ply].reversible_plies).skip(3).step_by(2);
        let is_over = state.draw_reason().is_some()
            || ply as i32 >= self.plies_left
            || earlier.any(|&earlier| earlier == key);
        let is_mate = || state.position.is_check() && state.position.count_moves() == 0;
        is_over.then(|| if is_mate() { ply as i32 - MATE } else { 0 })
    }

    /// An evaluation, less what the move limit leaves no time to use.
    fn scale_for_move_limit(&self, static_eval: i32, ply: usize) -> i32 {
        static_eval * (self.plies_left - ply as i32 + 8).min(MOVE_LIMIT_FADE_PLIES)
            / MOVE_LIMIT_FADE_PLIES
    }

    fn static_eval(&self, state: &State) -> i32 {
        evaluate(state, self.weights).clamp(-MATE_THRESHOLD / 2, MATE_THRESHOLD / 2)
    }
}

fn is_reversible(position: &crate::rules::Position, played: Move) -> bool {
    !position.occupied().has(played.to) && !position.role(Role::Pawn).has(played.from)
}

/// The same pieces are another position when the count differs.
fn key_with_count(key: u64, state: &State) -> u64 {
    state.count.map_or(key, |count| {
        transposition::mix(key, u64::from(count.at) << 16 | u64::from(count.limit))
    })
}

/// A mate is remembered by its distance from the position, not from the root.
fn adjust_mate_score(score: i32, plies: i32) -> i32 {
    if score.abs() > MATE_THRESHOLD { score + score.signum() * plies } else { score }
}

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
