//! Finds the solution of a position: a mate, or a line in which each move is the only good one.

use super::mate::{LONGEST_MATE, MateProver};
use super::{Problem, Task};
use crate::engine::analysis::{DeepestLines, Exchange};
use crate::engine::{
    Access, Knowledge, MATE_THRESHOLD, SearchLimits, Searcher, Tablebases, expected_score,
};
use crate::rules::{Game, Move, State, Variant};

/// In centipawns: a score from which the game should be won, and one up to which it is about level.
pub const WINNING: i32 = 220;
pub const LEVEL: i32 = 110;
/// A move is the only good one if the next best gives up this much of the expected result.
const CLEAR_GAP: f32 = 0.2;
/// In centipawns, the least gain that is worth a puzzle: a met, or a khon for a pawn.
const LEAST_PRIZE: i32 = 170;
/// The solver's moves in the longest line that is not a mate.
const LONGEST_LINE: usize = 4;
pub const PROOF_NODES: u64 = 4_000_000;

/// The engine at full strength, with a budget for each search.
pub struct Analyst<'a> {
    searcher: Searcher,
    knowledge: Knowledge<'a>,
}

/// The best move of a position, beside the next best.
pub struct Choice {
    pub score: i32,
    /// Never empty.
    pub line: Vec<Move>,
    /// `None` if there is no other move.
    pub second_score: Option<i32>,
}

impl Choice {
    fn is_clear(&self) -> bool {
        let chances = |score: i32| expected_score(score as f32);
        self.second_score.is_none_or(|second| chances(self.score) - chances(second) >= CLEAR_GAP)
    }

    /// The task for which it is the only good move.
    pub fn task(&self) -> Option<Task> {
        let second = self.second_score.filter(|_| self.is_clear())?;
        if (WINNING..MATE_THRESHOLD).contains(&self.score) && second <= LEVEL {
            Some(Task::Win)
        } else {
            (self.score.abs() <= LEVEL && second <= -WINNING).then_some(Task::Save)
        }
    }
}

impl<'a> Analyst<'a> {
    pub fn new(rules: Variant, tablebases: &'a Tablebases) -> Self {
        Self {
            searcher: Searcher::new(4 << 20),
            knowledge: Knowledge::full(rules, tablebases, Access::Solve),
        }
    }

    /// The score for the side to move, and its best line. `None` if it has no move.
    pub fn best_line(&mut self, game: &Game, nodes: u64) -> Option<(i32, Vec<Move>)> {
        self.lines(game, 1, nodes).pop()
    }

    pub fn choice(&mut self, game: &Game, nodes: u64) -> Option<Choice> {
        let mut lines = self.lines(game, 2, nodes).into_iter();
        let (score, line) = lines.next()?;
        Some(Choice { score, line, second_score: lines.next().map(|(score, _)| score) })
    }

    /// A win or a save, followed for as long as the solver has only one good move.
    pub fn only_moves(&mut self, start: State, nodes: u64) -> Option<Problem> {
        let mut game = Game::from_state(start);
        let mut choice = self.choice(&game, nodes)?;
        let task = choice.task()?;
        let mut solution = Vec::new();
        for _ in 0..LONGEST_LINE {
            let played: Vec<_> = game.moves().collect();
            if is_complete(start, task, &played, &choice.line) {
                solution = [&played[..], &choice.line[..1]].concat();
                if task == Task::Win {
                    break;
                }
            }
            game.play_unchecked(choice.line[0]);
            let Some(&reply) = choice.line.get(1).filter(|_| game.ending().is_none()) else {
                break;
            };
            game.play_unchecked(reply);
            let next = game.ending().is_none().then(|| self.choice(&game, nodes)).flatten();
            match next.filter(|next| next.task() == Some(task)) {
                Some(next) => choice = next,
                None => break,
            }
        }
        (!solution.is_empty()).then_some(Problem { start, task, solution })
    }

    /// The best few moves, each with its score and its line.
    pub fn lines(&mut self, game: &Game, lines: usize, nodes: u64) -> Vec<(i32, Vec<Move>)> {
        let limits = SearchLimits { lines, ..SearchLimits::for_analysis(nodes) };
        DeepestLines::search(&mut self.searcher, game, limits, &self.knowledge)
    }
}

/// Whether a solution may end with the first move of `expected`. A win ends with a capture whose
/// gain is kept, so that the solver sees what was won.
fn is_complete(start: State, task: Task, played: &[Move], expected: &[Move]) -> bool {
    let through = |plies: usize| {
        let line: Vec<_> = played.iter().chain(expected.iter().take(plies)).copied().collect();
        Exchange::of_all(start.position, &line)
    };
    task != Task::Win
        || through(1).plies == played.len() + 1
            && [1, 2, 5].into_iter().all(|plies| through(plies).gain >= LEAST_PRIZE)
}

/// The shortest mate, if it can be proved.
pub fn proved_mate(start: State, prover: &mut MateProver) -> Option<Problem> {
    let solution = prover.line(&start, LONGEST_MATE).ok().filter(|line| !line.is_empty())?;
    Some(Problem { start, task: Task::Mate(solution.len().div_ceil(2) as u8), solution })
}
