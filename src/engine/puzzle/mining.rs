//! Mines puzzles from games between the computer's lower levels, which make a person's mistakes.

use std::collections::HashMap;

use super::difficulty::rating;
use super::ending::with_moves_left;
use super::mate::{LONGEST_MATE, MateProver};
use super::solve::{Analyst, LEVEL, PROOF_NODES, WINNING, proved_mate};
use super::{Problem, Task, Theme};
use crate::engine::see::gains_at_least;
use crate::engine::training::balanced_opening;
use crate::engine::transposition::mix;
use crate::engine::{Access, Level, MATE_THRESHOLD, Tablebases, choose, moves_to_mate};
use crate::rules::{Game, Move, Position, Role, Side, State, Variant};

/// A position is searched three times, each deeper, and most are dropped after the first.
const SCAN_NODES: u64 = 1_500;
const FILTER_NODES: u64 = 12_000;
const CONFIRM_NODES: u64 = 220_000;
const LONGEST_GAME: usize = 240;
/// With more mating first moves than this, or a greater lead in material, a mate is dull.
const MOST_FIRST_MOVES: usize = 2;
const MOST_LEAD: u32 = 14;
/// With fewer moves to choose from, a save can be guessed.
const FEWEST_CHOICES: u32 = 4;

/// Each kind of puzzle, and how many in a hundred are of it.
const SHARES: [(Kind, usize); 11] = [
    (Kind::Mate(1), 11),
    (Kind::Mate(2), 14),
    (Kind::Mate(3), 11),
    (Kind::Mate(4), 6),
    (Kind::Mate(5), 3),
    (Kind::Capture, 7),
    (Kind::Combination, 24),
    (Kind::LongCombination, 5),
    (Kind::Save, 10),
    (Kind::Chase, 6),
    (Kind::Escape, 3),
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Mate(u8),
    /// Material is won in one move.
    Capture,
    /// In two moves, and in more.
    Combination,
    LongCombination,
    Save,
    Chase,
    Escape,
}

pub struct Mined {
    pub problem: Problem,
    pub themes: Vec<Theme>,
    pub rating: u16,
}

pub struct Miner<'a> {
    rules: Variant,
    tablebases: &'a Tablebases,
    analyst: Analyst<'a>,
    /// How many more of each kind are wanted.
    wanted: HashMap<Kind, usize>,
    taken: Vec<Position>,
}

impl<'a> Miner<'a> {
    pub fn new(rules: Variant, tablebases: &'a Tablebases, puzzles: usize) -> Self {
        let wanted = SHARES.map(|(kind, share)| (kind, (puzzles * share).div_ceil(100))).into();
        Self { rules, tablebases, analyst: Analyst::new(rules, tablebases), wanted, taken: vec![] }
    }

    pub fn is_done(&self) -> bool {
        self.wanted.values().all(|&left| left == 0)
    }

    /// Plays one game, and gives those of its puzzles that are still wanted.
    pub fn mine(&mut self, seed: u64) -> Vec<Mined> {
        let level = |side: Side| Level::new(2 + (mix(seed, side as u64) % 3) as u8);
        let mut game = balanced_opening(self.rules, seed);
        let (mut found, mut mates, mut escape) = (Vec::new(), Vec::new(), None);
        let mut previous_score = 0;
        while game.plies() < LONGEST_GAME
            && let Some(played) =
                level(game.position().turn()).and_then(|it| choose(&game, it, seed))
        {
            game.play_unchecked(played);
            let scan = game.ending().is_none().then(|| self.analyst.best_line(&game, SCAN_NODES));
            let Some((score, line)) = scan.flatten() else { break };
            let state = *game.state();
            if let Some(moves) = moves_to_mate(score).filter(|_| score > 0) {
                mates.push((state, moves));
            } else if Side::BOTH.into_iter().any(|side| state.position.is_lone_khun(side)) {
                escape = escape.or_else(|| self.escape(state));
            } else if score.abs() < MATE_THRESHOLD {
                // A blunder makes a win, and a threat that has few answers may make a save.
                let is_blunder = score >= WINNING && -previous_score <= LEVEL;
                let is_wanted = match (is_blunder, is_simple_capture(&state.position, line[0])) {
                    (true, true) => self.wants(Kind::Capture) && line[0].to != played.to,
                    (true, false) => {
                        self.wants(Kind::Combination) || self.wants(Kind::LongCombination)
                    }
                    (false, true) => false,
                    (false, false) => score.abs() <= LEVEL && self.may_be_save(&game),
                };
                found.extend(is_wanted.then(|| self.tactic(state)).flatten());
            }
            previous_score = score;
        }
        // One mate a game, since the others would be parts of it. The longest are the rarest.
        mates.retain(|&(_, moves)| moves <= i32::from(LONGEST_MATE) + 1);
        mates.sort_by_key(|&(_, moves)| -moves);
        found.extend(mates.into_iter().find_map(|(state, moves)| self.mate(state, moves as u8)));
        found.extend(escape);
        found
    }

    fn wants(&self, kind: Kind) -> bool {
        self.wanted.get(&kind).is_some_and(|&left| left > 0)
    }

    fn is_new(&self, position: &Position) -> bool {
        let men = position.occupied().len();
        let mut alike = self.taken.iter().filter(|it| it.occupied().len().abs_diff(men) <= 2);
        !alike.any(|taken| taken.resembles(position))
    }

    fn may_be_save(&mut self, game: &Game) -> bool {
        self.wants(Kind::Save)
            && game.position().count_moves() >= FEWEST_CHOICES
            && self.analyst.choice(game, SCAN_NODES).is_some_and(|it| it.task().is_some())
    }

    fn tactic(&mut self, start: State) -> Option<Mined> {
        let kind_of = |problem: &Problem| match (problem.task, problem.solution.len()) {
            (Task::Win, 1) => Some(Kind::Capture),
            (Task::Win, 3) => Some(Kind::Combination),
            (Task::Win, _) => Some(Kind::LongCombination),
            _ => (!is_plain_save(problem)).then_some(Kind::Save),
        };
        let likely = self.analyst.only_moves(start, FILTER_NODES)?;
        if !self.wants(kind_of(&likely)?) || !self.is_new(&start.position) {
            return None;
        }
        let problem = self.analyst.only_moves(start, CONFIRM_NODES)?;
        self.take(kind_of(&problem)?, problem)
    }

    /// `likely` is the length of the mate that the search saw.
    fn mate(&mut self, state: State, likely: u8) -> Option<Mined> {
        let (position, solver) = (state.position, state.position.turn());
        let is_chase = position.is_lone_khun(!solver);
        let kind_of = |moves: u8| if is_chase { Kind::Chase } else { Kind::Mate(moves) };
        let is_dull = match state.count {
            Some(_) if is_chase => likely < 2 || position.occupied().len() > 6,
            _ => is_chase || position.material(solver) > position.material(!solver) + MOST_LEAD,
        };
        if is_dull || !self.wants(kind_of(likely.min(LONGEST_MATE))) {
            return None;
        }
        let mut prover = MateProver::new(PROOF_NODES);
        let moves = prover.shortest(&state, likely).ok()??;
        let start = if is_chase { with_moves_left(state, moves.into())? } else { state };
        let is_good = self.wants(kind_of(moves))
            && prover.mating_moves(&start, moves).ok()?.len() <= MOST_FIRST_MOVES
            && self.is_new(&position);
        self.take(kind_of(moves), is_good.then(|| proved_mate(start, &mut prover))??)
    }

    /// A lone khun's turn, with the count moved on until only the best defence outlasts it.
    fn escape(&mut self, state: State) -> Option<Mined> {
        let mate = self.tablebases.probe(&state, Access::Solve)?.mate?;
        let is_good = self.wants(Kind::Escape)
            && mate.side != state.position.turn()
            && (3..=LONGEST_MATE + 1).contains(&mate.moves)
            && state.position.count_moves() >= FEWEST_CHOICES - 1
            && self.is_new(&state.position);
        let start = with_moves_left(state, u16::from(mate.moves - 1)).filter(|_| is_good)?;
        let problem = self.analyst.only_moves(start, FILTER_NODES)?;
        self.take(Kind::Escape, problem)
    }

    fn take(&mut self, kind: Kind, problem: Problem) -> Option<Mined> {
        let left = self.wanted.get_mut(&kind)?;
        *left = left.checked_sub(1)?;
        self.taken.push(problem.start.position);
        let themes = Theme::of(&problem);
        Some(Mined { rating: rating(&problem, &themes, self.tablebases), themes, problem })
    }
}

/// Whether it only takes a piece, or only moves one that is attacked and threatens nothing with it.
pub(super) fn is_plain_save(Problem { start, solution, .. }: &Problem) -> bool {
    let (position, first) = (&start.position, solution[0]);
    let (enemy, next) = (!position.turn(), position.after(first));
    let is_attacked = !position.attackers(first.from, enemy, position.occupied()).is_empty();
    let targets = next.side(enemy) & !next.role(Role::Pawn);
    let threatens = |piece| !(next.attacks(piece, first.to, next.occupied()) & targets).is_empty();
    is_simple_capture(position, first)
        || solution.len() == 1
            && is_attacked
            && !position.is_check()
            && !next.piece_at(first.to).is_some_and(threatens)
}

/// Whether it takes a piece and loses nothing by the exchange.
fn is_simple_capture(position: &Position, played: Move) -> bool {
    position.occupied().has(played.to) && gains_at_least(position, played, 0)
}
