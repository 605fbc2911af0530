//! Which pieces a table is for.

use std::fmt;

use arrayvec::ArrayVec;

use crate::rules::{Position, Role, Side, Square};

/// The roles that a table may have beside the khun, in the order in which it lists them.
pub const ROLES: [Role; 4] = [Role::Ruea, Role::Khon, Role::Ma, Role::Met];

/// The pieces of the side that tries to mate, and of the side that defends, without their khun.
/// An ending in which both have a piece has two tables, one with each side as the attacker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Material {
    pub(super) attackers: ArrayVec<Role, 3>,
    pub(super) defender: Option<Role>,
}

/// The attacker's khun, then its pieces, then any piece of the defender's, with the attacker as
/// White. Slots that are left over are ignored.
pub type Squares = [Square; 4];

impl Material {
    /// The classical chases of five men, which take too long to solve on demand.
    pub fn five_man_chases() -> [Self; 3] {
        [Role::Met, Role::Ma, Role::Khon].map(|first| Self::chase(&[first, Role::Met, Role::Met]))
    }

    /// The chase of five men that a position is, if its rules have such tables.
    pub fn five_man_chase_in(position: &Position) -> Option<Self> {
        let mut materials =
            Side::BOTH.into_iter().filter_map(|side| Some(Self::of(position, side)?.0));
        let chase = materials.find(|material| Self::five_man_chases().contains(material));
        chase.filter(|_| position.variant().khun_may_flee_check())
    }

    /// Every table of three or four men.
    pub fn up_to_four_men() -> impl Iterator<Item = Self> {
        (0..ROLES.len()).flat_map(|first| {
            let alone = Self::chase(&[ROLES[first]]);
            let pairs =
                ROLES[first..].iter().map(move |&second| Self::chase(&[ROLES[first], second]));
            let opposed = ROLES.map(|role| Self { defender: Some(role), ..alone.clone() });
            [alone].into_iter().chain(pairs).chain(opposed)
        })
    }

    /// Whether the defender is a lone khun.
    pub fn is_chase(&self) -> bool {
        self.defender.is_none()
    }

    /// Against a lone khun. There are at most three roles, in the order of `ROLES`.
    pub(super) fn chase(attackers: &[Role]) -> Self {
        Self { attackers: attackers.iter().copied().collect(), defender: None }
    }

    /// The material and its squares. `None` with a pawn, or with more pieces than any table has.
    pub(super) fn of(position: &Position, attacker: Side) -> Option<(Self, Squares)> {
        let most_men = if position.is_lone_khun(!attacker) { 5 } else { 4 };
        if position.occupied().len() > most_men
            || position.side(!attacker).len() > 2
            || !position.role(Role::Pawn).is_empty()
        {
            return None;
        }
        let mut material = Self::chase(&[]);
        let mut squares = [as_white(attacker, position.khun(attacker)); 4];
        let all = pieces(position, attacker).chain(pieces(position, !attacker));
        for (slot, (role, square)) in squares[1..].iter_mut().zip(all) {
            *slot = as_white(attacker, square);
            if position.side(attacker).has(square) {
                material.attackers.push(role);
            } else {
                material.defender = Some(role);
            }
        }
        Some((material, squares))
    }

    /// The role in each slot of its `Squares`.
    pub(super) fn roles(&self) -> impl Iterator<Item = Role> {
        [Role::Khun].into_iter().chain(self.attackers.iter().copied()).chain(self.defender)
    }
}

/// A side's pieces other than its khun and pawns, in the order of `ROLES`. A promoted pawn is a met.
pub fn pieces(position: &Position, side: Side) -> impl Iterator<Item = (Role, Square)> {
    ROLES.into_iter().flat_map(move |role| {
        let squares = if role == Role::Met { position.mets() } else { position.role(role) };
        (squares & position.side(side)).map(move |square| (role, square))
    })
}

/// The square as it would be if `side` were White.
pub fn as_white(side: Side, square: Square) -> Square {
    Square::from_index(square.index() as u32 ^ (56 * side as u32))
}

/// Such as `KSMMvK`.
impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |roles: &[Role]| -> String {
            roles.iter().map(|&role| crate::notation::latin_letter(role)).collect()
        };
        write!(f, "K{}vK{}", letters(&self.attackers), letters(self.defender.as_slice()))
    }
}
