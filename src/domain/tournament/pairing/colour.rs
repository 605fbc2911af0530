//! Colour preferences (1.6, 1.7), and who gets White (5.2).

use std::cmp::Ordering;
use std::iter;

use crate::rules::Side;

/// The sides that a player has had in games that were played.
pub struct Colours {
    /// The latest first.
    history: Vec<Side>,
    /// Games with White, less games with Black.
    difference: isize,
    pub preference: Option<Preference>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Preference {
    pub side: Side,
    pub strength: Strength,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Mild,
    Strong,
    Absolute,
}

impl Colours {
    /// `sides` are in the order of the rounds.
    pub fn new(sides: impl Iterator<Item = Side>) -> Self {
        let mut history: Vec<_> = sides.collect();
        history.reverse();
        let difference: isize = history.iter().copied().map(sign).sum();
        let rarer = if difference > 0 { Side::Black } else { Side::White };
        let preference = match (difference.abs(), &history[..]) {
            (_, []) => None,
            (2.., _) => Some((rarer, Strength::Absolute)),
            (_, &[last, before, ..]) if last == before => Some((!last, Strength::Absolute)),
            (1, _) => Some((rarer, Strength::Strong)),
            (_, &[last, ..]) => Some((!last, Strength::Mild)),
        };
        let preference = preference.map(|(side, strength)| Preference { side, strength });
        Self { history, difference, preference }
    }

    /// If both want the same side, the strength of the preference that will be denied.
    pub fn clash(&self, other: &Self) -> Option<Strength> {
        let (own, other) = self.preference.zip(other.preference)?;
        (own.side == other.side).then(|| own.strength.min(other.strength))
    }

    pub fn would_differ_by_over_two(&self, side: Side) -> bool {
        (self.difference + sign(side)).abs() > 2
    }

    pub fn would_be_third_in_a_row(&self, side: Side) -> bool {
        self.history.starts_with(&[side, side])
    }

    /// This player's side against a lower ranked one, by 5.2.1 to 5.2.4. `None` if neither has played.
    pub fn side_against(&self, lower: &Self) -> Option<Side> {
        let (own, other) = match (self.preference, lower.preference) {
            (Some(own), Some(other)) if own.side == other.side => (own, other),
            (Some(own), _) => return Some(own.side),
            (None, other) => return other.map(|other| !other.side),
        };
        let mut claim = own.strength.cmp(&other.strength);
        if own.strength == Strength::Absolute {
            claim = claim.then(self.difference.abs().cmp(&lower.difference.abs()));
        }
        Some(match claim {
            Ordering::Greater => own.side,
            Ordering::Less => !own.side,
            Ordering::Equal => iter::zip(&self.history, &lower.history)
                .find(|(own, other)| own != other)
                .map_or(own.side, |(&latest_differing, _)| !latest_differing),
        })
    }
}

fn sign(side: Side) -> isize {
    match side {
        Side::White => 1,
        Side::Black => -1,
    }
}
