//! A person's puzzle rating and streak.

use super::Difficulty;
use crate::domain::rating::{Rating, Score};
use crate::rules::Variant;

/// Well below a player's first rating, so that a child's first puzzles can be solved.
const FIRST_POINTS: f64 = 900.0;
const FIRST_DEVIATION: f64 = 250.0;
/// A puzzle's rating is only the engine's estimate, and never changes.
const PUZZLE_DEVIATION: f64 = 100.0;
/// How far from their rating an easy or a hard puzzle is.
const DIFFICULTY_STEP: i32 = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solver {
    pub rating: Rating,
    /// Puzzles in a row with no wrong move and no look at the solution.
    pub streak: u32,
    pub best_streak: u32,
    pub solved: u32,
    /// Those of their last exercise, which a room with no rules of its own goes on with.
    pub rules: Option<Variant>,
}

impl Default for Solver {
    fn default() -> Self {
        let rating =
            Rating { points: FIRST_POINTS, deviation: FIRST_DEVIATION, ..Rating::default() };
        Self { rating, streak: 0, best_streak: 0, solved: 0, rules: None }
    }
}

impl Solver {
    /// After a puzzle, which is rated as a game against it. One that took a hint is a draw.
    pub fn after(self, puzzle_rating: u16, score: Score) -> Self {
        let puzzle = Rating {
            points: puzzle_rating.into(),
            deviation: PUZZLE_DEVIATION,
            ..Rating::default()
        };
        let streak = match score {
            Score::Win => self.streak + 1,
            Score::Draw => self.streak,
            Score::Loss => 0,
        };
        Self {
            rating: self.rating.after(&[(puzzle, score)]),
            streak,
            best_streak: self.best_streak.max(streak),
            solved: self.solved + u32::from(score != Score::Loss),
            ..self
        }
    }

    /// The rating of the puzzle to give them.
    pub fn level(self, difficulty: Difficulty) -> i32 {
        self.rating.rounded()
            + match difficulty {
                Difficulty::Easy => -DIFFICULTY_STEP,
                Difficulty::Medium => 0,
                Difficulty::Hard => DIFFICULTY_STEP,
            }
    }
}
