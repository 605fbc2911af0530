//! What the page needs to draw a board: where the pieces start, and the moves that follow.

use serde::Serialize;

use crate::chat::{CommonPhrase, Language};
use crate::rules::{Game, Move, Position, Role, Side, Square};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Start {
    files: Vec<String>,
    /// What to call each of White's roles, and each of Black's.
    piece_names: [Vec<String>; 2],
    /// Each piece: its square, side and role.
    start: Vec<[usize; 3]>,
    first_mover: usize,
}

/// From, to, whether it flips, whether the assistant played it, and its notation.
#[derive(Serialize)]
pub struct Ply(usize, usize, bool, bool, String);

impl Start {
    pub fn of(game: &Game, language: Language) -> Self {
        let position = &game.start().position;
        let piece = |square: Square| {
            let piece = position.piece_at(square)?;
            Some([square.index(), piece.side as usize, piece.role as usize])
        };
        Self {
            files: (0..8)
                .map(|file| language.square(Square::from_index(file)).replace('1', ""))
                .collect(),
            piece_names: Side::BOTH.map(|side| {
                Role::ALL.map(|role| language.say(CommonPhrase::Piece(side, role))).into()
            }),
            start: Square::all().filter_map(piece).collect(),
            first_mover: position.turn() as usize,
        }
    }
}

impl Ply {
    pub fn of(position: &Position, played: Move, is_assisted: bool, language: Language) -> Self {
        let Move { from, to, flips } = played;
        Self(from.index(), to.index(), flips, is_assisted, language.notate(position, played))
    }
}

pub fn checked_square(position: &Position) -> Option<usize> {
    position.is_check().then(|| position.khun(position.turn()).index())
}
