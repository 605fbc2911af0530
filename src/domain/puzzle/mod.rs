//! Puzzles, and the other exercises that one person does on a board of their own.

pub mod catalogue;
mod exercise;
mod posted;
mod solver;
#[cfg(test)]
mod tests;

pub use catalogue::{Filter, Puzzle, PuzzleId};
pub use exercise::{Drill, Event, Exercise, Hint, IN_USE, Source};
pub use posted::{Daily, PostedPuzzle, Solvers};
pub use solver::Solver;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}
