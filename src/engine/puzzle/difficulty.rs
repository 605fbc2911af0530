//! A puzzle's rating, from which of the computer's levels solve it and from what people find hard.

use super::mate::MateProver;
use super::solve::PROOF_NODES;
use super::{Problem, Task, Theme};
use crate::engine::{Access, Level, Tablebases, play};
use crate::rules::Game;

/// Each level that is tried, and how many times. The lower ones play more at random.
const TRIALS: [(u8, u64); 7] = [(1, 4), (2, 4), (3, 4), (4, 3), (5, 2), (6, 1), (7, 1)];
const EASIEST: f32 = 400.0;
/// For each level that always fails.
const PER_LEVEL: f32 = 210.0;
/// For each of the solver's moves after the first.
const PER_MOVE: f32 = 110.0;
/// For each man on the board, since a full board hides more from a person than from a search.
const PER_MAN: f32 = 8.0;
const FOR_SACRIFICE: f32 = 160.0;
const FOR_QUIET_MOVE: f32 = 90.0;
/// People look for their own threats before their opponent's.
const FOR_SAVE: f32 = 150.0;

pub fn rating(problem: &Problem, themes: &[Theme], tablebases: &Tablebases) -> u16 {
    let failures = TRIALS.into_iter().filter_map(|(number, tries)| {
        let level = Level::new(number)?;
        let failed = (0..tries).filter(|&seed| !is_solved_by(problem, level, seed, tablebases));
        Some(failed.count() as f32 / tries as f32)
    });
    let for_themes = themes.iter().map(|theme| match theme {
        Theme::Sacrifice => FOR_SACRIFICE,
        Theme::QuietMove => FOR_QUIET_MOVE,
        Theme::Save => FOR_SAVE,
        _ => 0.0,
    });
    let rating = EASIEST
        + PER_LEVEL * failures.sum::<f32>()
        + PER_MOVE * (problem.solution.len() / 2) as f32
        + PER_MAN * problem.start.position.occupied().len() as f32
        + for_themes.sum::<f32>();
    (rating / 10.0).round() as u16 * 10
}

/// Whether the level finds each of the solution's moves, or another that mates as soon.
pub fn is_solved_by(problem: &Problem, level: Level, seed: u64, tablebases: &Tablebases) -> bool {
    let mut prover = MateProver::new(PROOF_NODES);
    problem.steps().all(|(state, expected, rest)| {
        let found = play(&Game::from_state(state), level, seed, tablebases, Access::Solve, &mut ());
        found.is_some_and(|found| {
            let moves_left = (rest.len() / 2) as u8;
            found.best == expected
                || matches!(problem.task, Task::Mate(_))
                    && prover.is_mated_within(&state.after(found.best), moves_left) == Ok(true)
        })
    })
}
