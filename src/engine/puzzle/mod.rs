//! Puzzles: proving mates, finding a position's solution, and judging a solver's moves.

mod compose;
mod difficulty;
mod ending;
mod judge;
mod mate;
mod mining;
mod solve;
#[cfg(test)]
mod tests;
mod theme;

pub use compose::{NoSolution, compose, from_mistake};
pub use ending::drill;
pub use judge::{Failure, Judgement, Refutation, judge, refute_by_capture};
pub use mate::LONGEST_MATE;
pub use mining::{Mined, Miner};
#[cfg(test)]
pub use tests::shortest_mate;
pub use theme::Theme;

use crate::rules::{Game, Move, Side, State};

/// A position, what the side to move must achieve in it, and one way to do so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub start: State,
    pub task: Task,
    /// Both sides' moves, from the solver's first.
    pub solution: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Within this many moves.
    Mate(u8),
    /// Win material, or get a clear lead in some other way.
    Win,
    /// Find the defence that holds.
    Save,
    /// Find a better move than the one that was played in a game.
    Improve,
    /// Mate before the count runs out, in an ending that the tables hold.
    Chase,
    /// Last until the game is drawn, in an ending that the tables hold.
    Escape,
}

impl Task {
    /// Whether a draw does it.
    fn is_defence(self) -> bool {
        matches!(self, Self::Save | Self::Escape)
    }
}

impl Problem {
    pub fn solver(&self) -> Side {
        self.start.position.turn()
    }

    /// The game after these moves, which are known to be legal.
    pub fn after(&self, moves: &[Move]) -> Game {
        let mut game = Game::from_state(self.start);
        moves.iter().for_each(|&played| game.play_unchecked(played));
        game
    }

    /// Each of the solver's moves, with the state before it and the moves that follow it.
    fn steps(&self) -> impl Iterator<Item = (State, Move, &[Move])> {
        let steps = self.solution.iter().enumerate().scan(self.start, |state, (ply, &played)| {
            let before = std::mem::replace(state, state.after(played));
            Some((before, played, &self.solution[ply + 1..]))
        });
        steps.step_by(2)
    }
}
