//! Judges a solver's move. Any move that does the task as well as the solution's is right.

use super::ending::perfect_line;
use super::mate::MateProver;
use super::solve::{Analyst, PROOF_NODES, WINNING};
use super::{Problem, Task};
use crate::engine::analysis::{Exchange, LEAST_GAIN};
use crate::engine::see::gains_at_least;
use crate::engine::{Access, ForcedMate, Tablebases, expected_score, moves_to_mate};
use crate::rules::{Game, Move, Position, Reason, Role};

const NODES: u64 = 120_000;
/// A move is as good as the solution's if it gives up less than this of the expected result.
const TOLERANCE: f32 = 0.06;
/// The most plies of a refutation that are shown.
const LONGEST_REFUTATION: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// With the solution from that move on.
    Right(Vec<Move>),
    /// It forces mate too, but in more moves than the task allows.
    Slower,
    Wrong(Refutation),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// The opponent's answer, and what follows. It is empty if the move ends the game.
    pub line: Vec<Move>,
    pub failure: Failure,
}

/// What a wrong move leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Draws(Reason),
    IsMated,
    Loses(Role),
    /// There is no mate in the moves that are left.
    NoMate,
    /// What the tables say after it: a mate that is too slow, or one that can no longer be outlasted.
    Count(ForcedMate),
    WinsNothing,
    FallsBehind,
}

/// `played` is a legal move after the first `plies` of the solution.
pub fn judge(problem: &Problem, plies: usize, played: Move, tablebases: &Tablebases) -> Judgement {
    let (so_far, rest) = problem.solution.split_at(plies.min(problem.solution.len()));
    let game = problem.after(&[so_far, &[played]].concat());
    if rest.first() == Some(&played) {
        return Judgement::Right(rest.to_vec());
    }
    match (game.ending(), problem.task) {
        (Some(ending), task) if ending.winner.is_some() || task.is_defence() => {
            Judgement::Right(vec![played])
        }
        (Some(ending), _) => wrong(Vec::new(), Failure::Draws(ending.reason)),
        (None, Task::Mate(moves)) => {
            let moves_left = moves.saturating_sub((plies / 2 + 1) as u8);
            judge_mate(&game, played, moves_left, tablebases)
        }
        (None, Task::Chase | Task::Escape) => judge_ending(problem, &game, played, tablebases),
        (None, Task::Win | Task::Save | Task::Improve) => {
            let expected = problem.after(&problem.solution[..plies + rest.len().min(1)]);
            judge_by_search(problem.task, &game, &expected, played, tablebases)
        }
    }
}

/// The capture that answers a move which simply gives a piece away. It needs no search.
pub fn refute_by_capture(position: &Position, played: Move) -> Option<Refutation> {
    let next = position.after(played);
    let captures = next.legal_moves().into_iter().filter(|reply| reply.to == played.to);
    let cheapest = captures.min_by_key(|reply| next.role_at(reply.from).map(|role| role as u8))?;
    let failure = Failure::Loses(next.role_at(played.to)?);
    (!gains_at_least(position, played, 0)).then(|| Refutation { line: vec![cheapest], failure })
}

fn judge_mate(game: &Game, played: Move, moves_left: u8, tablebases: &Tablebases) -> Judgement {
    let (mut prover, state) = (MateProver::new(PROOF_NODES), game.state());
    let defence = prover.best_defence(state, moves_left).ok().flatten();
    if let Some(defence) = defence
        && let Ok(rest @ [_, ..]) = prover.line(&state.after(defence), moves_left).as_deref()
    {
        return Judgement::Right([&[played, defence], rest].concat());
    }
    let (score, line) = best_line(game, tablebases);
    if moves_to_mate(score).is_some() && score < 0 {
        return Judgement::Slower;
    }
    // The search's answer is the more natural, but only the prover's is sure to stop the mate.
    let holds = |reply: &Move| prover.shortest(&state.after(*reply), moves_left) == Ok(None);
    if line.first().is_some_and(holds) {
        refute(game, played, score, line, Failure::NoMate)
    } else {
        wrong(Vec::from_iter(defence), Failure::NoMate)
    }
}

fn judge_ending(
    problem: &Problem,
    game: &Game,
    played: Move,
    tablebases: &Tablebases,
) -> Judgement {
    let solution = tablebases.solve(game, Access::Solve);
    let wanted = (problem.task == Task::Chase).then_some(problem.solver());
    if solution.is_some_and(|solution| solution.winner() == wanted) {
        return Judgement::Right([vec![played], perfect_line(game.clone(), tablebases)].concat());
    }
    let best = tablebases.best_moves(game, Access::Solve).unwrap_or_default();
    let capture = best.iter().find(|reply| game.position().occupied().has(reply.to));
    let reply = capture.or(best.first()).copied();
    let lost = reply.and_then(|reply| game.position().role_at(reply.to));
    let failure = match (lost, solution.and_then(|solution| solution.mate)) {
        (Some(role), _) => Failure::Loses(role),
        (None, Some(mate)) => Failure::Count(mate),
        (None, None) => Failure::NoMate,
    };
    wrong(Vec::from_iter(reply), failure)
}

/// Both games are after a move of the solver's, so their scores are the opponent's.
fn judge_by_search(
    task: Task,
    game: &Game,
    expected: &Game,
    played: Move,
    tablebases: &Tablebases,
) -> Judgement {
    let [(score, line), (best, _)] = [game, expected].map(|each| best_line(each, tablebases));
    let loss = expected_score(score as f32) - expected_score(best as f32);
    if loss < TOLERANCE || task == Task::Win && -score >= WINNING {
        return Judgement::Right(vec![played]);
    }
    let otherwise = if task == Task::Win { Failure::WinsNothing } else { Failure::FallsBehind };
    refute(game, played, score, line, otherwise)
}

fn best_line(game: &Game, tablebases: &Tablebases) -> (i32, Vec<Move>) {
    Analyst::new(game.variant(), tablebases).best_line(game, NODES).unwrap_or_default()
}

/// Shows as much of the opponent's best line as it takes to see a mate or a lost piece.
fn refute(
    game: &Game,
    played: Move,
    score: i32,
    mut line: Vec<Move>,
    otherwise: Failure,
) -> Judgement {
    let before = *game.until(game.plies() - 1).position();
    let whole = [&[played], &line[..]].concat();
    let exchange = Exchange::along(before, &whole);
    let (failure, plies) = match (moves_to_mate(score), exchange.prize) {
        (Some(_), _) if score > 0 => (Failure::IsMated, LONGEST_REFUTATION),
        (_, Some(role)) if exchange.gain <= -LEAST_GAIN => {
            (Failure::Loses(role), Exchange::plies_to_show(before, &whole) - 1)
        }
        _ => (otherwise, 1),
    };
    line.truncate(plies.clamp(1, LONGEST_REFUTATION));
    wrong(line, failure)
}

fn wrong(line: Vec<Move>, failure: Failure) -> Judgement {
    Judgement::Wrong(Refutation { line, failure })
}
