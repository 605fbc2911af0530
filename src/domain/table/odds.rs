//! Odds: the stronger player starts without one piece.

use super::Terms;
use crate::notation::latin_letter;
use crate::rules::{Role, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub giver: Side,
    pub role: Role,
}

impl Odds {
    pub const ROLES: [Role; 4] = [Role::Ruea, Role::Ma, Role::Khon, Role::Met];

    /// Of a pair, the piece on the giver's left comes off.
    pub fn fen(self) -> String {
        let from_own_left = |side: Side| {
            let given = usize::from(side == self.giver);
            "RNSKMSNR".replacen(latin_letter(self.role), "1", given)
        };
        let black: String = from_own_left(Side::Black).to_lowercase().chars().rev().collect();
        format!("{black}/8/pppppppp/8/8/PPPPPPPP/8/{} w", from_own_left(Side::White))
    }
}

impl Terms {
    /// The odds that its starting position amounts to.
    pub fn odds(&self) -> Option<Odds> {
        let fen = self.fen.as_ref()?;
        let mut all =
            Side::BOTH.into_iter().flat_map(|giver| Odds::ROLES.map(|role| Odds { giver, role }));
        all.find(|odds| odds.fen() == *fen)
    }
}

#[test]
fn odds_take_one_piece_from_the_giver_and_change_nothing_else() {
    use crate::rules::{Position, Square, Variant};
    let start = Position::start_of(Variant::House);
    for (giver, role, square) in [
        (Side::White, Role::Ruea, "a1"),
        (Side::Black, Role::Ma, "g8"),
        (Side::Black, Role::Met, "d8"),
    ] {
        let game =
            crate::notation::read_variant_fen(&Odds { giver, role }.fen(), Variant::House).unwrap();
        let changed =
            Square::all().filter(|&at| game.position().piece_at(at) != start.piece_at(at));
        assert_eq!(changed.map(|at| at.to_string()).collect::<Vec<_>>(), [square]);
    }
}
