//! Picks a game's positions to learn from, and gives each the score that it should have.

use super::ScoredGame;
use crate::engine::ordering::is_quiet;
use crate::engine::{MATE_THRESHOLD, expected_score};
use crate::rules::{Side, State};

/// How much of a position's target comes from the next one's, and the rest from its own search.
/// This is the λ of TD(λ): later searches have seen further, but also follow later mistakes.
const LOOKAHEAD: f32 = 0.85;

#[derive(Clone, Copy)]
pub struct Sample {
    pub state: State,
    /// The expected result for the side to move, from 0 to 1.
    pub target: f32,
}

impl ScoredGame {
    /// Its quiet positions. The search never trusts an evaluation of any other.
    pub fn samples(&self) -> Vec<Sample> {
        let mut samples = Vec::new();
        let mut later = Some(expected_score(self.outcome.into()));
        for (state, scored) in self.states().collect::<Vec<_>>().into_iter().rev() {
            // What follows a random move says nothing of the positions before it.
            let own = scored.score.map(|score| expected_score(score.into()));
            later = own.map(|own| later.map_or(own, |later| own + LOOKAHEAD * (later - own)));
            let position = &state.position;
            if let Some((score, target)) = scored.score.zip(later)
                && i32::from(score).abs() < MATE_THRESHOLD
                && !position.is_check()
                && is_quiet(position, scored.played)
            {
                let target = if position.turn() == Side::White { target } else { 1.0 - target };
                samples.push(Sample { state, target });
            }
        }
        samples
    }
}
