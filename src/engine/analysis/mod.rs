//! What the engine tells a player: hints, reviews, the study board's lines and the counting coach.

mod coach;
mod exchange;
mod hint;
mod lines;
mod purpose;
mod review;
#[cfg(test)]
mod tests;

pub use coach::{Advice, Outlook, Slip, advise, outlook};
pub(super) use exchange::{Exchange, LEAST_GAIN};
pub use hint::{Hint, hint};
pub(super) use lines::DeepestLines;
pub use lines::{Line, Verdict, best_lines};
pub use purpose::Purpose;
pub use review::{Mistake, Review, TurningPoint, review};
