//! A position in words: `ขาว ขุน ง1 เรือ ก1 ดำ ขุน จ8`, or `white Kd1 Ra1 black Ke8`.

use super::options::{Word, first_word, look_up, strip_any};
use crate::chat::{Arguments, ParseError};
use crate::notation::{FenError, THAI_FILES, read_variant_fen};
use crate::rules::{Piece, Position, Role, Side, Square, State, Variant};

pub const PIECES: &[(&[&str], Role)] = &[
    (
        &["เบี้ยหงาย", "บิดหงาย", "หงาย", "promoted pawns", "promoted pawn", "promoted"],
        Role::PromotedPawn,
    ),
    (&["เบี้ยคว่ำ", "เบี้ย", "บิด", "pawns", "pawn"], Role::Pawn),
    (&["เม็ด", "mets", "met", "queen"], Role::Met),
    (&["โคน", "khons", "khon", "bishop"], Role::Khon),
    (&["ม้า", "ma", "knight"], Role::Ma),
    (&["เรือ", "rueas", "ruea", "rooks", "rook"], Role::Ruea),
    (&["ขุน", "khun", "king"], Role::Khun),
];
const LETTERS: [(char, Role); 6] = [
    ('k', Role::Khun),
    ('m', Role::Met),
    ('s', Role::Khon),
    ('n', Role::Ma),
    ('r', Role::Ruea),
    ('p', Role::Pawn),
];
/// After a side, these say that it is to move.
const MOVES_FIRST: &[&str] =
    &["เดินก่อน", "เดิน", "ก่อน", "to move", "to play", "moves first", "first"];

/// A position as someone gave it. Whether it is possible depends on the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    Fen(String),
    Pieces(Vec<(Square, Piece)>, Side),
}

impl Setup {
    pub fn state(&self, rules: Variant) -> Result<State, FenError> {
        match self {
            Self::Fen(fen) => read_variant_fen(fen, rules).map(|game| *game.state()),
            Self::Pieces(pieces, turn) => Position::set_up(rules, *turn, pieces.iter().copied())
                .map(|position| State::new(position, None))
                .map_err(FenError::Impossible),
        }
    }
}

impl Arguments {
    /// A side holds until the next is named, and so does a piece: `ขาว เบี้ย ก3 ข3`. White moves
    /// first unless the text says otherwise.
    pub fn set_position(&mut self, mut text: &str) -> Result<(), ParseError> {
        let (mut side, mut role, mut turn) = (None, None, Side::White);
        let mut placed: Vec<(Square, Piece)> = Vec::new();
        // A piece that has been named and has no square yet.
        let mut is_unplaced = false;
        while !text.is_empty() {
            let rest = if let Some((square, rest)) = strip_square(text) {
                let (side, role) = side.zip(role).ok_or(ParseError::Position)?;
                if placed.iter().any(|&(taken, _)| taken == square) {
                    return Err(ParseError::SquareTwice(square));
                }
                placed.push((square, Piece { side, role }));
                is_unplaced = false;
                rest
            } else if let Some((named, rest)) = strip_piece(text).filter(|_| !is_unplaced) {
                (role, is_unplaced) = (Some(named), true);
                rest
            } else if let Some(rest) =
                strip_any(text, &[":", ";", "-", "อยู่", "ที่", "และ", "and", "on"])
            {
                rest
            } else {
                match first_word(text) {
                    Some((Some(Word::Side(Some(named))), rest)) => {
                        let after_turn = strip_any(rest, MOVES_FIRST);
                        turn = after_turn.map_or(turn, |_| named);
                        (side, role) = (Some(named), role.filter(|_| is_unplaced));
                        after_turn.unwrap_or(rest)
                    }
                    Some((Some(Word::Rules(rules)), rest)) => {
                        self.rules = Some(rules);
                        rest
                    }
                    Some((Some(Word::Fen(fen)), rest)) if self.practice.setup.is_none() => {
                        self.practice.setup = Some(Setup::Fen(fen.to_owned()));
                        rest
                    }
                    Some((None, rest)) => rest,
                    // Words that only begin with the verb are ordinary chat.
                    _ if role.is_none() && placed.is_empty() => {
                        return Err(ParseError::Options(self.verb));
                    }
                    _ => return Err(ParseError::Position),
                }
            };
            text = rest.trim_start();
        }
        if is_unplaced || !placed.is_empty() && self.practice.setup.is_some() {
            return Err(ParseError::Position);
        } else if !placed.is_empty() {
            self.practice.setup = Some(Setup::Pieces(placed, turn));
        }
        Ok(())
    }
}

/// A Latin letter counts only straight before a square, and is tried first, or `Ma4` would be a ma.
fn strip_piece(text: &str) -> Option<(Role, &str)> {
    let by_letter = LETTERS.into_iter().find_map(|(letter, role)| {
        let rest = text.strip_prefix([letter, letter.to_ascii_uppercase()])?;
        strip_square(rest).map(|_| (role, rest))
    });
    by_letter.or_else(|| look_up(PIECES, text))
}

fn strip_square(text: &str) -> Option<(Square, &str)> {
    let mut letters = text.chars();
    let file = match letters.next()?.to_ascii_lowercase() {
        latin @ 'a'..='h' => latin as usize - 'a' as usize,
        'ซ' => 7,
        thai => THAI_FILES.iter().position(|&file| file == thai)?,
    };
    let mut letters = letters.as_str().trim_start().chars();
    let rank = letters.next()?.to_digit(10)?.checked_sub(1)?;
    let rest = letters.as_str();
    // `r3k3/8/…` is a FEN, and ก10 is no square.
    let runs_on = rest.starts_with(|next: char| next.is_ascii_digit())
        || rest.split(' ').next().is_some_and(|word| word.contains('/'));
    Some((Square::new(file as u8, rank as u8).filter(|_| !runs_on)?, rest))
}
