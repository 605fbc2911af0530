//! One solved table, and the distance to mate in any position that has one.

use super::layout::Layout;
use super::material::{Material, Squares, as_white};
use super::retrograde::{self, Capture};
use super::{Access, Tablebases};
use crate::rules::{Bitboard, Piece, Position, Role, Side, Square, State, Variant};

/// What a table counts the attacker's moves to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Mate, with no count.
    Mate,
    /// Mate, or a capture after which mate fits in the fresh piece count. Either ends the board
    /// count, so this is what must fit in it.
    Conversion,
}

/// How far the attacker is from its goal. The defender prefers the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Distance {
    Moves(u8),
    Never,
}

/// The attacker's moves to its goal, in each position where it is to move.
pub struct Table {
    pub(super) layout: Layout,
    /// 0 is never.
    entries: Vec<u8>,
}

impl Goal {
    /// White's further moves to this goal, in a position that a capture has just led to.
    pub(super) fn after_capture(self, position: &Position) -> Option<u8> {
        let moves = Tablebases::default()
            .distance(position, Side::White, Self::Mate, Access::Solve)?
            .moves()?;
        match self {
            Self::Mate => Some(moves),
            Self::Conversion => {
                let left = State::new(*position, None).count?.chaser_moves_left(position);
                (u16::from(moves) <= left).then_some(0)
            }
        }
    }
}

impl Distance {
    pub(super) fn of_entry(entry: u8) -> Self {
        if entry == 0 { Self::Never } else { Self::Moves(entry) }
    }

    pub(super) fn moves(self) -> Option<u8> {
        match self {
            Self::Moves(moves) => Some(moves),
            Self::Never => None,
        }
    }
}

impl Table {
    /// Solves any smaller tables that it needs too. `on_round` hears of each move's progress.
    pub fn solve(
        material: &Material,
        rules: Variant,
        goal: Goal,
        on_round: &mut dyn FnMut(),
    ) -> Self {
        let layout = Layout::of(material);
        let after_capture =
            |capture| goal.after_capture(&position_after(&layout, rules, &capture)?);
        Self { layout, entries: retrograde::solve(layout, rules, after_capture, on_round) }
    }

    pub(super) fn distance(&self, squares: Squares, defending_khun: Square) -> Distance {
        Distance::of_entry(self.entries[self.layout.entry(squares, defending_khun)])
    }

    /// One byte for each position, as a file stores them.
    pub fn entries(&self) -> &[u8] {
        &self.entries
    }
}

/// `None` if the capture was not legal.
fn position_after(layout: &Layout, rules: Variant, capture: &Capture) -> Option<Position> {
    let left = (0..layout.defender_slot).filter(|&slot| slot != capture.victim);
    let attackers = left
        .map(|slot| (capture.squares[slot], Piece { side: Side::White, role: layout.roles[slot] }));
    let khun = (capture.defending_khun, Piece { side: Side::Black, role: Role::Khun });
    let turn = if capture.victim == layout.defender_slot { Side::Black } else { Side::White };
    Position::set_up(rules, turn, attackers.chain([khun])).ok()
}

impl Tablebases {
    /// Against the best defence. `None` if a table that it takes is not to be had.
    pub(super) fn distance(
        &self,
        position: &Position,
        attacker: Side,
        goal: Goal,
        access: Access,
    ) -> Option<Distance> {
        let (material, squares) = Material::of(position, attacker)?;
        if material.attackers.is_empty() {
            return Some(Distance::Never);
        } else if position.turn() == attacker {
            let khun = as_white(attacker, position.khun(!attacker));
            return self.look_up(&material, position.variant(), goal, access, squares, khun);
        }
        // The tables hold only the attacker's turns, which halves them.
        let moves = position.moves_to(Bitboard::FULL);
        if moves.is_empty() && !position.is_check() {
            return Some(Distance::Never);
        }
        moves.iter().try_fold(Distance::Moves(0), |longest, &defence| {
            Some(longest.max(self.distance(&position.after(defence), attacker, goal, access)?))
        })
    }
}
