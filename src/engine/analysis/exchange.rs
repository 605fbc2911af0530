//! The material that changes hands along a line of moves.

use crate::engine::evaluation::piece_value;
use crate::rules::{Move, Position, Role};

/// A line is followed this far, and then to the end of any exchange. Later moves are less sure.
const SURE_PLIES: usize = 5;
/// A gain of about a pawn, in centipawns.
pub const LEAST_GAIN: i32 = 80;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exchange {
    /// In centipawns, for the side that moves first.
    pub gain: i32,
    /// The best piece that either side is left ahead by.
    pub prize: Option<Role>,
    /// Up to and including the last capture.
    pub plies: usize,
}

impl Exchange {
    /// Along a line that a search expects.
    pub fn along(position: Position, line: &[Move]) -> Self {
        Self::within(SURE_PLIES, position, line)
    }

    /// Along a line whose every move is sure.
    pub fn of_all(position: Position, line: &[Move]) -> Self {
        Self::within(line.len(), position, line)
    }

    fn within(sure_plies: usize, mut position: Position, line: &[Move]) -> Self {
        let (first, mut net, mut plies) = (position.turn(), [0; Role::ALL.len()], 0);
        for (ply, &played) in line.iter().enumerate() {
            match position.role_at(played.to) {
                Some(victim) if ply < sure_plies || plies == ply => {
                    net[victim as usize] += if position.turn() == first { 1 } else { -1 };
                    plies = ply + 1;
                }
                _ => {}
            }
            position = position.after(played);
        }
        let gain: i32 =
            Role::ALL.into_iter().map(|role| net[role as usize] * piece_value(role)).sum();
        let prize = Role::ALL.into_iter().rfind(|&role| net[role as usize] * gain > 0);
        Self { gain, prize, plies }
    }

    /// The shortest start of a line that shows its whole gain, with no recapture left to come.
    /// Later trades would only distract.
    pub fn plies_to_show(position: Position, line: &[Move]) -> usize {
        let whole = Self::along(position, line);
        let start = |plies: usize| Self::along(position, &line[..plies]);
        let is_enough =
            |&plies: &usize| start(plies).gain == whole.gain && start(plies + 1).plies <= plies;
        (1..whole.plies).find(is_enough).unwrap_or(whole.plies)
    }
}
