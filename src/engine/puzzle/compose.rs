//! Makes a problem of a position that a person gives, or of a mistake in their game.

use super::ending::ending_problem;
use super::mate::MateProver;
use super::solve::{Analyst, LEVEL, PROOF_NODES, WINNING, proved_mate};
use super::{Judgement, Problem, Task, judge};
use crate::engine::{Access, ForcedMate, Tablebases};
use crate::rules::{Game, Move, State};

const NODES: u64 = 200_000;
/// With more winning moves than this, there is nothing to find.
const MOST_WINNING_MOVES: usize = 3;

/// Why a position is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSolution {
    GameIsOver,
    /// The side to move has a mate, but not in time for the count.
    TooSlow(ForcedMate),
    Lost,
    ManyMovesWin,
    NothingToFind,
}

/// The plainest task that the side to move can be given: a mate, a chase, a win or a save.
pub fn compose(start: State, tablebases: &Tablebases) -> Result<Problem, NoSolution> {
    let game = Game::from_state(start);
    if game.ending().is_some() {
        return Err(NoSolution::GameIsOver);
    } else if let Some(mate) = proved_mate(start, &mut MateProver::new(PROOF_NODES)) {
        return Ok(mate);
    } else if let Some(solution) = tablebases.solve(&game, Access::Solve) {
        return ending_problem(start, tablebases).ok_or(match solution.mate {
            Some(mate) if mate.side == start.position.turn() => NoSolution::TooSlow(mate),
            Some(mate) if mate.fits() => NoSolution::Lost,
            _ => NoSolution::NothingToFind,
        });
    }
    let mut analyst = Analyst::new(game.variant(), tablebases);
    if let Some(problem) = analyst.only_moves(start, NODES) {
        return Ok(problem);
    }
    let lines = analyst.lines(&game, MOST_WINNING_MOVES + 1, NODES);
    let ((best, line), (worst, _)) =
        lines.first().zip(lines.last()).ok_or(NoSolution::GameIsOver)?;
    match (*best, *worst) {
        (WINNING.., ..=LEVEL) => {
            Ok(Problem { start, task: Task::Win, solution: line[..1].to_vec() })
        }
        (WINNING.., _) => Err(NoSolution::ManyMovesWin),
        _ if *best <= -WINNING => Err(NoSolution::Lost),
        _ => Err(NoSolution::NothingToFind),
    }
}

/// A position in which a player went wrong with `played`. Where it has no plainer task that this
/// move fails, the task is to do better.
pub fn from_mistake(start: State, played: Move, tablebases: &Tablebases) -> Option<Problem> {
    let is_failed = |it: &Problem| !matches!(judge(it, 0, played, tablebases), Judgement::Right(_));
    compose(start, tablebases).ok().filter(is_failed).or_else(|| {
        let mut analyst = Analyst::new(start.position.variant(), tablebases);
        let lines = analyst.lines(&Game::from_state(start), 2, NODES);
        let better = lines.iter().map(|(_, line)| line[0]).find(|&first| first != played)?;
        Some(Problem { start, task: Task::Improve, solution: vec![better] })
    })
}
