//! What the engine tells a player: hints, reviews, the study board's lines and the counting coach.

mod lines;
mod review;

pub use lines::{Line, Verdict, best_lines};
pub use review::{Mistake, Review, TurningPoint, review};
