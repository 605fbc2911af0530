//! The search: its limits and results, and what all its nodes share.

mod helpers;
mod node;
mod parameters;
mod quiescence;
mod root;

use std::collections::HashSet;
use std::thread;

use arrayvec::ArrayVec;
use helpers::Helpers;
use parameters::Parameters;
use root::Root;

use super::Knowledge;
use super::ordering::{History, PieceTo};
use super::tablebase::Solution;
use super::transposition::{self, TranspositionTable, mix};
use crate::rules::{Game, Move, Position, Role, Side, State, attacks};

/// The score of a mate on the board. One that is n plies away scores n less.
pub const MATE: i32 = 30_000;
pub const MAX_PLY: usize = 100;
/// Any score beyond this is a mate, which the endgame tables may see far past `MAX_PLY`.
pub const MATE_THRESHOLD: i32 = MATE - 1000;
/// Enough for a thread that searches to `MAX_PLY`.
pub const STACK_BYTES: usize = 8 << 20;
/// The nodes between two calls of `SearchObserver::should_stop`.
const STOP_CHECK_INTERVAL: u64 = 512;
/// Evaluations shrink towards a draw over this many plies before the move limit.
const MOVE_LIMIT_FADE_PLIES: i32 = 64;

/// The start of a principal variation.
type Pv = ArrayVec<Move, 12>;

/// How far one search may go, and how much it is weakened.
#[derive(Clone, Copy, Debug)]
pub struct SearchLimits {
    pub depth: i32,
    pub nodes: u64,
    /// Each root move gets a random bonus of up to this many centipawns.
    pub root_noise: i32,
    /// Chooses those bonuses.
    pub seed: u64,
    /// How many of the best moves get an exact score.
    pub lines: usize,
    /// Whether going back to any position of the game scores as a draw. That keeps a player from
    /// going round in circles, but misjudges the position, since only the third time is a draw.
    pub avoids_repetition: bool,
}

impl SearchLimits {
    pub const fn of_nodes(nodes: u64) -> Self {
        Self {
            depth: MAX_PLY as i32 - 4,
            nodes,
            root_noise: 0,
            seed: 0,
            lines: 1,
            avoids_repetition: true,
        }
    }

    /// For a search whose scores are shown.
    pub const fn for_analysis(nodes: u64) -> Self {
        Self { avoids_repetition: false, ..Self::of_nodes(nodes) }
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

    /// Called after each completed depth, with each line's result, best first. `pv` gives the
    /// principal variation that starts with a move. Returns whether to go deeper.
    fn on_iteration(&mut self, _lines: &[SearchResult], _pv: &dyn Fn(Move) -> Vec<Move>) -> bool {
        true
    }
}

impl SearchObserver for () {}

/// The tables that are kept from one search to the next.
pub struct Searcher {
    transpositions: TranspositionTable,
    history: History,
    /// One for each thread but the caller's.
    helper_histories: Vec<History>,
}

/// One ply of the line being searched.
#[derive(Default)]
struct StackEntry {
    /// The best line from here, if this node is on the principal variation.
    pv: Pv,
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

/// One search in progress.
struct Search<'a> {
    transpositions: &'a TranspositionTable,
    history: &'a mut History,
    knowledge: Knowledge<'a>,
    parameters: &'static Parameters,
    /// Not when the root is in the tables. The search then only chooses among equal moves, and
    /// should prefer those that leave the opponent most room to go wrong.
    probes_chases: bool,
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
        Self::with_threads(bytes, 1)
    }

    /// With more than one thread, the same search no longer gives the same move every time.
    pub fn with_threads(bytes: usize, threads: usize) -> Self {
        Self {
            transpositions: TranspositionTable::with_bytes(bytes),
            history: History::new(bytes < 1 << 18),
            helper_histories: (1..threads).map(|_| History::new(false)).collect(),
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
        knowledge: &Knowledge<'_>,
        observer: &mut dyn SearchObserver,
    ) -> Option<SearchResult> {
        let root = Root::new(game, moves, limits, knowledge)?;
        self.transpositions.new_search();
        let Self { transpositions, history, helper_histories } = self;
        let threads = 1 + helper_histories.len() as u64;
        let helpers = Helpers::default();
        let run = |history: &mut History, observer: &mut dyn SearchObserver, nodes: u64| {
            let mut search = Search::new(game, transpositions, history, knowledge, observer, nodes);
            if !limits.avoids_repetition {
                search.forget_unrepeated_positions();
            }
            search.probes_chases = !root.is_solved();
            search.deepen(root.clone(), limits, &helpers)
        };
        // Lazy SMP: helpers search the same position, and help only through the transposition table.
        thread::scope(|scope| {
            for history in helper_histories {
                let help = || run(history, &mut &helpers, u64::MAX);
                // A helper that cannot be started only slows the search.
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, help).ok();
            }
            let result = run(history, observer, limits.nodes.div_ceil(threads));
            helpers.stop();
            Some(result)
        })
    }
}

impl<'a> Search<'a> {
    fn new(
        game: &Game,
        transpositions: &'a TranspositionTable,
        history: &'a mut History,
        knowledge: &Knowledge<'a>,
        observer: &'a mut dyn SearchObserver,
        node_limit: u64,
    ) -> Self {
        let mut stack: [_; _] = std::array::from_fn(|_| StackEntry::default());
        for (position, played) in game.history() {
            let run = &mut stack[0].reversible_plies;
            *run = if is_reversible(position, played) { *run + 1 } else { 0 };
        }
        let positions = game.history().map(|(position, _)| position).chain([game.position()]);
        Self {
            transpositions,
            history,
            knowledge: knowledge.clone(),
            parameters: Parameters::of(&knowledge.evaluator),
            probes_chases: true,
            observer,
            stack,
            key_history: positions.map(transposition::key).collect(),
            plies_left: match game.variant().move_limit().saturating_sub(game.plies()) {
                // A game that has gone past the move limit is searched as if it had none.
                0 => i32::MAX / 2,
                left => left as i32,
            },
            nodes: 0,
            node_limit,
            can_stop: false,
            is_stopped: false,
        }
    }

    /// Blanks the key of each position before the root that has stood only once.
    fn forget_unrepeated_positions(&mut self) {
        let root = self.key_history.len() - 1;
        let mut seen = HashSet::new();
        for key in &mut self.key_history[root - self.stack[0].reversible_plies..root] {
            if seen.insert(*key) {
                *key = 0;
            }
        }
    }

    /// Gives the state after a move, and records the move on the stack.
    fn make_move(&mut self, state: &State, played: Move, ply: usize) -> State {
        let run = self.stack[ply].reversible_plies;
        self.stack[ply].current_move = Some(PieceTo::of(&state.position, played));
        self.stack[ply + 1].reversible_plies =
            if is_reversible(&state.position, played) { run + 1 } else { 0 };
        state.after(played).with_board_count()
    }

    /// A move, and the best line that was found after it.
    fn line_after(&self, played: Move, ply: usize) -> Pv {
        let rest = self.stack[ply + 1].pv.iter().copied();
        [played].into_iter().chain(rest).take(Pv::new().capacity()).collect()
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

    /// The score if the rules end the game here, other than by stalemate, or if the result is known.
    /// One repetition counts as a draw, since whoever wanted it can repeat again.
    fn terminal_score(&self, state: &State, key: u64, ply: usize) -> Option<i32> {
        // The same side was to move 4, 6, 8... plies ago.
        let reach = self.stack[ply].reversible_plies.min(self.key_history.len());
        let earlier = |moves: usize| self.key_history[self.key_history.len() - 2 * moves];
        let is_over = state.draw_reason().is_some()
            || ply as i32 >= self.plies_left
            || (2..reach / 2 + 1).any(|moves| earlier(moves) == key);
        if is_over {
            Some(if state.position.is_checkmate() { ply as i32 - MATE } else { 0 })
        } else {
            self.chase_score(state, ply).or_else(|| Self::quiet_mate_score(&state.position, ply))
        }
    }

    fn chase_score(&self, state: &State, ply: usize) -> Option<i32> {
        let solution = self.probes_chases.then(|| self.knowledge.probe_chase(state))??;
        let score = solution_score(solution, state.position.turn());
        let is_too_late = ply as i32 + MATE - score.abs() > self.plies_left;
        Some(if is_too_late { 0 } else { adjust_mate_score(score, -(ply as i32)) })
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
        let mates = |&candidate: &Move| position.after(candidate).is_checkmate();
        position.moves_to(checking_squares).iter().any(mates).then_some(MATE - ply as i32 - 1)
    }

    /// Shrinks an evaluation near the move limit, where a lead has no time to become a win.
    fn scale_for_move_limit(&self, static_eval: i32, ply: usize) -> i32 {
        static_eval * (self.plies_left - ply as i32 + 8).min(MOVE_LIMIT_FADE_PLIES)
            / MOVE_LIMIT_FADE_PLIES
    }

    fn static_eval(&mut self, state: &State) -> i32 {
        let subsets = self.knowledge.subsets();
        self.knowledge
            .evaluator
            .evaluate(state, subsets)
            .clamp(-MATE_THRESHOLD / 2, MATE_THRESHOLD / 2)
    }
}

/// The winner's moves to the mate that a score stands for. `None` if it is no mate.
pub fn moves_to_mate(score: i32) -> Option<i32> {
    (score.abs() > MATE_THRESHOLD).then(|| (MATE - score.abs() + 1) / 2)
}

/// The score of a solved position, for the side to move in it.
fn solution_score(solution: Solution, turn: Side) -> i32 {
    match solution.winning_mate() {
        Some(mate) if mate.side == turn => MATE - (2 * i32::from(mate.moves) - 1),
        Some(mate) => 2 * i32::from(mate.moves) - MATE,
        None => 0,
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
