//! Why a written move cannot be played, and what could be played instead.

use std::fmt;

use super::ParsedMove;
use super::reading::Reading;
use super::token::PieceName;
use crate::rules::{Bitboard, Move, Obstacle, Position, Role, Side, Square, Variant};

/// How many moves of other pieces are offered, when the one that was meant has none.
const FALLBACK_MOVES: usize = 3;

/// A move that the position does not allow. It displays as the reason, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub(crate) fault: IllegalReason,
    nearest: Vec<Move>,
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IllegalReason {
    /// The piece is the opponent's, and this side is to move.
    OpponentsPiece(Side),
    NoSuchPiece {
        role: Option<Role>,
        on: Option<Square>,
    },
    NobodyReaches(Square),
    OwnPieceThere(Square),
    NothingToTake(Square),
    /// For a capture that names no square.
    NoSuchCapture,
    OtherVictim {
        on: Square,
        role: Role,
    },
    /// ม names the ma, but only the met can make the move.
    MeantTheMet,
    Obstructed {
        role: Role,
        from: Square,
        to: Square,
        by: Obstacle,
        rules: Variant,
    },
}

impl Illegal {
    /// The legal moves nearest to what was written, the nearest first.
    pub fn nearest(&self) -> &[Move] {
        &self.nearest
    }
}

impl ParsedMove {
    /// Why this is illegal. Call it only when `meanings` is empty.
    pub(super) fn explain(&self, position: &Position) -> Illegal {
        let Some(to) = self.reading.to else {
            let nearest = position.moves_to(position.side(!position.turn())).to_vec();
            return Illegal { fault: IllegalReason::NoSuchCapture, nearest };
        };
        // A first letter may be a file or a piece. Explain the reading that was likelier meant.
        let step_by_file = self.reading.rank.is_none() && !position.occupied().has(to);
        let reading = match self.piece_reading {
            Some(piece_reading) if step_by_file => piece_reading,
            Some(piece_reading)
                if self.reading.pieces(position).is_empty()
                    && !piece_reading.pieces(position).is_empty() =>
            {
                piece_reading
            }
            _ => self.main_reading(position),
        };
        let (fault, mut nearest) =
            self.near_miss(reading, to, position).unwrap_or_else(|| reading.fault(to, position));
        let is_fallback = nearest.is_empty();
        if is_fallback {
            nearest = position.legal_moves();
        }
        nearest.sort_by_key(|legal| (legal.to.distance(to), *legal));
        nearest.truncate(if is_fallback { FALLBACK_MOVES } else { usize::MAX });
        Illegal { fault, nearest }
    }

    /// The fault and the corrected moves, if only the capture mark, the victim or ม for ม็ is
    /// wrong.
    fn near_miss(
        &self,
        reading: Reading,
        to: Square,
        position: &Position,
    ) -> Option<(IllegalReason, Vec<Move>)> {
        let unless_empty = |fault: IllegalReason, corrected: Reading| {
            let moves = corrected.meanings(position, self.source).concat();
            (!moves.is_empty()).then_some((fault, moves))
        };
        let wrong_capture = match position.role_at(to) {
            Some(role) => IllegalReason::OtherVictim { on: to, role },
            None => IllegalReason::NothingToTake(to),
        };
        unless_empty(wrong_capture, Reading { takes: false, victim: None, ..reading }).or_else(
            || {
                let met = Reading { name: Some(PieceName::Role(Role::Met)), ..reading };
                unless_empty(IllegalReason::MeantTheMet, met)
                    .filter(|_| reading.name == Some(PieceName::LetterMo))
            },
        )
    }
}

impl Reading {
    /// What stops the piece that was most likely meant, and the moves to offer instead.
    fn fault(&self, to: Square, position: &Position) -> (IllegalReason, Vec<Move>) {
        let us = position.turn();
        let to_there = || position.moves_to(Bitboard::of(to)).to_vec();
        let unnamed = self.piece_name().is_none() && self.file.is_none();
        if self.side == Some(!us) || self.origin().is_some_and(|from| position.side(!us).has(from))
        {
            return (IllegalReason::OpponentsPiece(us), Vec::new());
        }
        if unnamed && position.side(us).has(to) {
            return (IllegalReason::OwnPieceThere(to), position.moves_from(to));
        }

        let hindered = self.pieces(position).filter_map(|from| {
            let role = position.role_at(from)?;
            let by = position.obstacle(role, from, to)?;
            let pawn_behind = role == Role::Pawn && from.file() == to.file();
            let is_meant = !unnamed || by != Obstacle::OutOfReach || pawn_behind;
            is_meant.then_some((role, from, by))
        });
        let likeliest = hindered.min_by_key(|&(role, from, by)| {
            (
                by == Obstacle::OutOfReach,
                role != Role::Pawn,
                from.distance(to),
                from.file().abs_diff(to.file()),
            )
        });
        match likeliest {
            Some((role, from, by)) => {
                let nearest = match position.moves_from(from) {
                    none if none.is_empty() && position.is_check() => position.legal_moves(),
                    none if none.is_empty() => to_there(),
                    moves => moves,
                };
                (
                    IllegalReason::Obstructed { role, from, to, by, rules: position.variant() },
                    nearest,
                )
            }
            None if unnamed => (IllegalReason::NobodyReaches(to), Vec::new()),
            None => {
                let role = self.piece_name().map(PieceName::role);
                (IllegalReason::NoSuchPiece { role, on: self.origin() }, to_there())
            }
        }
    }
}

impl std::error::Error for Illegal {}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fault.fmt(f)
    }
}

impl fmt::Display for IllegalReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OpponentsPiece(us) => write!(f, "that piece is {}'s, and {us} is to move", !us),
            Self::NoSuchPiece { role, on } => {
                let what = role.map_or("piece".to_owned(), |role| role.to_string());
                match on {
                    Some(square) => write!(f, "you have no {what} on {square}"),
                    None => write!(f, "you have no such {what}"),
                }
            }
            Self::NobodyReaches(to) => write!(f, "none of your pieces can reach {to}"),
            Self::OwnPieceThere(to) => write!(f, "your own piece stands on {to}"),
            Self::NothingToTake(to) => write!(f, "there is nothing to capture on {to}"),
            Self::NoSuchCapture => write!(f, "there is no such capture"),
            Self::OtherVictim { on, role } => write!(f, "the piece on {on} is a {role}"),
            Self::MeantTheMet => write!(f, "ม is the ma, and only the met (ม็) can make that move"),
            Self::Obstructed { role, from, to, by, rules } => {
                write!(f, "the {role} on {from} cannot go to {to}: ")?;
                match by {
                    Obstacle::OutOfReach => write!(f, "it moves {}", movement(role)),
                    Obstacle::OtherRules => {
                        let way = if rules.pawns_capture_diagonally() {
                            "diagonally"
                        } else {
                            "straight ahead"
                        };
                        write!(f, "under the {rules} rules a pawn captures {way}")
                    }
                    Obstacle::Blocked(on) if on == to => write!(f, "your own piece stands there"),
                    Obstacle::Blocked(on) => write!(f, "the piece on {on} is in the way"),
                    Obstacle::StillInCheck => write!(f, "your khun would still be in check"),
                    Obstacle::MayNotFlee => write!(
                        f,
                        "under the {rules} rules a khun may not run from check, so capture the checking piece or block it"
                    ),
                    Obstacle::IntoCheck => write!(f, "it would be in check there"),
                    Obstacle::Pinned => write!(f, "it shields your khun from a ruea"),
                }
            }
        }
    }
}

fn movement(role: Role) -> &'static str {
    match role {
        Role::Pawn => "one step ahead",
        Role::PromotedPawn | Role::Met => "one step diagonally",
        Role::Khon => "one step diagonally or straight ahead",
        Role::Ma => "in an L, as a chess knight",
        Role::Ruea => "along a file or a rank",
        Role::Khun => "one step in any direction",
    }
}
