//! Reads and writes FEN.
//!
//! The count is written as Fairy-Stockfish writes it: twice the limit in place of the en passant
//! square, then the count in plies.

use super::dialect::Dialect;
use super::{latin_letter, normalize};
use crate::rules::{
    Count, CountKind, Game, ImpossiblePosition, Piece, Position, Role, Rules, Side, Square, State,
    Variant,
};

/// Why text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// The placement has this many ranks.
    #[error("a FEN has 8 ranks divided by `/`, and this has {0}")]
    Ranks(usize),
    /// This rank, from 1 to 8, is too short or too long.
    #[error("rank {0} of the FEN does not have 8 squares")]
    RankLength(u8),
    /// A letter names no piece.
    #[error("{0:?} in the FEN is not a piece; the letters are K M S N R P")]
    Letter(char),
    /// The second field is not `w` or `b`.
    #[error("the side to move in a FEN is `w` or `b`")]
    Turn,
    /// The fields after the side to move are malformed.
    #[error(
        "after the side to move, a FEN has `-`, `-` or a count's doubled limit, and two numbers"
    )]
    Fields,
    /// The pieces cannot stand so.
    #[error("impossible position: {0}")]
    Impossible(ImpossiblePosition),
}

/// A game that starts from a FEN. Everything after the placement may be left out, and underscores
/// may stand for its spaces, as they do in an address.
pub fn read_fen(text: &str, rules: Rules) -> Result<Game, FenError> {
    read_variant_fen(text, rules.into())
}

/// As [`read_fen`], for any variant.
pub fn read_variant_fen(text: &str, rules: Variant) -> Result<Game, FenError> {
    read_fen_in(Dialect::Usual, text, rules)
}

/// The same, preferring a dialect where the letters would fit several.
pub(super) fn read_fen_in(dialect: Dialect, text: &str, rules: Variant) -> Result<Game, FenError> {
    let text = normalize(text).replace('_', " ");
    let mut fields = text.split_whitespace();
    let rows = fields.next().unwrap_or_default();
    let pieces = placement(rows, dialect.of_placement(rows))?;
    let turn = match fields.next() {
        None | Some("w" | "W") => Side::White,
        Some("b" | "B") => Side::Black,
        Some(_) => return Err(FenError::Turn),
    };
    let numbers = fields.map(|field| if field == "-" { Ok(0) } else { field.parse() }).take(5);
    let numbers: Vec<u16> = numbers.collect::<Result<_, _>>().map_err(|_| FenError::Fields)?;
    let position = Position::set_up(rules, turn, pieces).map_err(FenError::Impossible)?;
    let count = match numbers[..] {
        [_, _, _, _, _] => return Err(FenError::Fields),
        [0, limit @ 2..=128, plies, ..] => running_count(&position, limit / 2, plies),
        _ => None,
    };
    Ok(Game::from_state(State::new(position, count)))
}

/// The current position of a game, with its count.
pub fn fen(game: &Game) -> String {
    fen_of_state(game.state(), game.move_number())
}

pub(crate) fn fen_of_state(state: &State, move_number: usize) -> String {
    let count = state.count.map_or("- 0".to_owned(), |count| {
        let chaser_to_move = state.position.turn() != count.side;
        format!(
            "{} {}",
            2 * count.limit,
            (2 * u32::from(count.at)).saturating_sub(chaser_to_move.into())
        )
    });
    format!("{} - {count} {move_number}", fen_of_position(&state.position))
}

/// The placement and the side to move.
fn fen_of_position(position: &Position) -> String {
    let mut fen = String::new();
    for rank in (0..8).rev() {
        for piece in (0..8).map(|file| position.piece_at(Square::new(file, rank)?)) {
            match (piece, fen.as_bytes().last()) {
                (Some(Piece { side, role }), _) => {
                    let letter = latin_letter(role);
                    fen.push(if side == Side::White {
                        letter
                    } else {
                        letter.to_ascii_lowercase()
                    });
                    fen.extend((role == Role::PromotedPawn).then_some('~'));
                }
                (None, Some(&run @ b'1'..=b'7')) => {
                    fen.pop();
                    fen.push(char::from(run + 1));
                }
                (None, _) => fen.push('1'),
            }
        }
        fen.push(if rank > 0 { '/' } else { ' ' });
    }
    fen + &position.turn().key()[..1]
}

/// Whether a word is meant as a placement, rightly written or not.
pub(crate) fn looks_like_fen(word: &str) -> bool {
    let is_part = |letter: char| letter.is_ascii_alphanumeric() || "/~+".contains(letter);
    let placement = word.split('_').next().unwrap_or(word);
    placement.matches('/').count() >= 4 && placement.chars().all(is_part)
}

fn placement(text: &str, dialect: Dialect) -> Result<Vec<(Square, Piece)>, FenError> {
    let ranks = text.split('/').count();
    if ranks != 8 {
        return Err(FenError::Ranks(ranks));
    }
    let mut pieces = Vec::new();
    for (rank, row) in (0..8).rev().zip(text.split('/')) {
        let wrong_length = FenError::RankLength(rank + 1);
        let mut letters = row.chars().peekable();
        let mut file: u8 = 0;
        while let Some(letter) = letters.next() {
            if let Some(run @ 1..) = letter.to_digit(10) {
                file = file.saturating_add(run as u8);
                continue;
            }
            // A promoted pawn is `M~`, or `+P` where Fairy-Stockfish plays the house rules.
            let flipped = if letter == '+' {
                letters.next_if(|pawn| matches!(pawn, 'P' | 'p'))
            } else {
                None
            };
            let letter = flipped.unwrap_or(letter);
            let role = match dialect.role(letter).ok_or(FenError::Letter(letter))? {
                Role::Pawn if flipped.is_some() => Role::PromotedPawn,
                Role::Met if letters.next_if_eq(&'~').is_some() => Role::PromotedPawn,
                role => role,
            };
            let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
            pieces.push((Square::new(file, rank).ok_or(wrong_length)?, Piece { side, role }));
            file += 1;
        }
        if file != 8 {
            return Err(wrong_length);
        }
    }
    Ok(pieces)
}

/// The count that a FEN describes. A FEN does not say who counts. A lone khun always does, and
/// otherwise an even number of plies means the side to move.
fn running_count(position: &Position, limit: u16, plies: u16) -> Option<Count> {
    let (mover, at) = (position.turn(), plies.div_ceil(2));
    let (kind, side) = match Side::BOTH.into_iter().find(|&side| position.is_lone_khun(side)) {
        Some(lone) => (CountKind::Pieces, lone),
        None if plies == 0 && position.material(!mover) < position.material(mover) => {
            (CountKind::Board, !mover)
        }
        None => (CountKind::Board, if plies.is_multiple_of(2) { mover } else { !mover }),
    };
    Some(Count { kind, side, at, limit })
}
