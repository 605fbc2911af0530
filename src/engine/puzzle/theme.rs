//! The ideas that a puzzle's solution shows.

use super::{Problem, Task};
use crate::engine::Purpose;
use crate::engine::analysis::LEAST_GAIN;
use crate::engine::see::gains_at_least;
use crate::rules::{Bitboard, CountKind, Move, Position, Role, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Mate,
    Material,
    Save,
    /// A lone khun is chased, and the count decides.
    Chase,
    LoosePiece,
    Fork,
    Pin,
    Skewer,
    DiscoveredCheck,
    Sacrifice,
    Flip,
    /// The first move of several is neither a check nor a capture.
    QuietMove,
}

impl Theme {
    pub const ALL: [Self; 12] = [
        Self::Mate,
        Self::Material,
        Self::Save,
        Self::Chase,
        Self::LoosePiece,
        Self::Fork,
        Self::Pin,
        Self::Skewer,
        Self::DiscoveredCheck,
        Self::Sacrifice,
        Self::Flip,
        Self::QuietMove,
    ];

    /// As the puzzle files and buttons hold it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Mate => "mate",
            Self::Material => "material",
            Self::Save => "save",
            Self::Chase => "chase",
            Self::LoosePiece => "loose-piece",
            Self::Fork => "fork",
            Self::Pin => "pin",
            Self::Skewer => "skewer",
            Self::DiscoveredCheck => "discovered-check",
            Self::Sacrifice => "sacrifice",
            Self::Flip => "flip",
            Self::QuietMove => "quiet-move",
        }
    }

    pub fn of_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.key() == key)
    }

    pub fn of(problem: &Problem) -> Vec<Self> {
        Self::ALL.into_iter().filter(|theme| theme.is_in(problem)).collect()
    }

    fn is_in(self, problem: &Problem) -> bool {
        let start = &problem.start.position;
        let any_step = |shows: fn(&Position, Move, &[Move]) -> bool| {
            problem.steps().any(|(state, played, rest)| shows(&state.position, played, rest))
        };
        match (self, &problem.solution[..]) {
            (Self::Mate, _) => matches!(problem.task, Task::Mate(_)),
            (Self::Material, _) => problem.task == Task::Win,
            (Self::Save, _) => problem.task == Task::Save,
            (Self::Chase, _) => problem.start.count.is_some_and(|it| it.kind == CountKind::Pieces),
            (Self::LoosePiece, &[only]) => {
                let guards = start.attackers(only.to, !start.turn(), start.occupied());
                problem.task == Task::Win && guards.is_empty()
            }
            (Self::Fork, _) => any_step(is_fork),
            (Self::Pin, _) => any_step(uses_pin),
            (Self::Skewer, _) => any_step(is_skewer),
            (Self::DiscoveredCheck, _) => any_step(|position, played, _| {
                !(position.after(played).checkers() & !Bitboard::of(played.to)).is_empty()
            }),
            (Self::Sacrifice, _) => any_step(|position, played, rest| {
                rest.first().is_some_and(|reply| reply.to == played.to)
                    && !gains_at_least(position, played, -2 * LEAST_GAIN)
            }),
            (Self::Flip, _) => any_step(|_, played, _| played.flips),
            (Self::QuietMove, &[first, _, ..]) => {
                !start.is_check()
                    && !start.occupied().has(first.to)
                    && !start.after(first).is_check()
            }
            (Self::LoosePiece | Self::QuietMove, _) => false,
        }
    }
}

fn is_fork(position: &Position, played: Move, rest: &[Move]) -> bool {
    // A ruea that skewers may attack some other piece too, which is not what it wins.
    matches!(Purpose::winning(position, &[&[played], rest].concat()), Some(Purpose::Forks(..)))
        && !is_skewer(position, played, rest)
}

/// A pinned piece is taken next, or cannot take the piece that has moved.
fn uses_pin(position: &Position, played: Move, rest: &[Move]) -> bool {
    let next = position.after(played);
    let pinned = next.pinned(next.khun(next.turn()));
    let mut held = next.attackers(played.to, next.turn(), next.occupied()) & pinned;
    rest.get(1).is_some_and(|later| pinned.has(later.to))
        || held.any(|from| next.legal_move(from, played.to).is_none())
}

/// A ruea checks, and takes what stood behind the khun.
fn is_skewer(position: &Position, played: Move, rest: &[Move]) -> bool {
    let khun = position.khun(!position.turn());
    position.role_at(played.from) == Some(Role::Ruea)
        && rest.get(1).is_some_and(|later| {
            later.from == played.to
                && position.occupied().has(later.to)
                && attacks::between(later.from, later.to).has(khun)
        })
}
