//! Splits the text of a move into tokens.
//!
//! Words are matched before letters, since กิน, จน, รุก, โคน and หงาย all contain the letter of a file.

use arrayvec::ArrayVec;

use super::{THAI_FILES, is_emoji};
use crate::rules::{Role, Side};

/// What a writer called a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PieceName {
    Role(Role),
    /// ม, which is always the ma but is often meant as the met.
    LetterMo,
    /// P, for either kind of pawn.
    LetterP,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Piece(PieceName),
    File(u8),
    /// ข, ค, ง and B.
    FileOrPiece(u8, Role),
    /// The b-file first, and the khon only if that makes no move.
    SmallB,
    /// H and D: a file, or the association's khon and met. A small one is a piece only before
    /// another file.
    AssociationLetter {
        file: u8,
        role: Role,
        is_capital: bool,
    },
    /// ขอ: the ข-file as it is spoken, and also the word that begins a request.
    SpokenKho,
    Rank(u8),
    Colour(Side),
    Takes,
    /// หงาย: the promoted pawn before a square, a promotion after it.
    Flip,
    Equals,
    Check,
    /// `!` or a polite word, which may only follow a move.
    Remark,
    Question,
}

pub(super) type Tokens = ArrayVec<Token, 24>;

const fn piece(role: Role) -> Option<Token> {
    Some(Token::Piece(PieceName::Role(role)))
}

/// `None` is a word that only separates. The first match wins, so a word must come before any
/// shorter word that it starts with.
const THAI_WORDS: &[(&[&str], Option<Token>)] = &[
    (&["เบี้ยหงาย", "บิดหงาย"], piece(Role::PromotedPawn)),
    (&["เบี้ยคว่ำ", "เบี้ย", "บิด"], piece(Role::Pawn)),
    (&["เม็ด", "เมด", "ม็"], piece(Role::Met)),
    (&["โคน"], piece(Role::Khon)),
    (&["ม้า"], piece(Role::Ma)),
    (&["เรือ"], piece(Role::Ruea)),
    (&["ขุน"], piece(Role::Khun)),
    (&["หงาย"], Some(Token::Flip)),
    (&["กอ"], Some(Token::File(0))),
    (&["ขอ"], Some(Token::SpokenKho)),
    (&["คอ"], Some(Token::File(2))),
    (&["งอ"], Some(Token::File(3))),
    (&["จอ"], Some(Token::File(4))),
    (&["ฉอ"], Some(Token::File(5))),
    (&["ชอ"], Some(Token::File(6))),
    (&["ญอ", "ยอ", "ซอ"], Some(Token::File(7))),
    (&["สีขาว", "ขาว"], Some(Token::Colour(Side::White))),
    (&["สีดำ", "สีแดง", "ดำ", "แดง"], Some(Token::Colour(Side::Black))),
    (&["กิน"], Some(Token::Takes)),
    (&["รุกฆาต", "รุกจบ", "รุก", "จน"], Some(Token::Check)),
    (&["หนึ่ง"], Some(Token::Rank(0))),
    (&["สอง"], Some(Token::Rank(1))),
    (&["สาม"], Some(Token::Rank(2))),
    (&["สี่"], Some(Token::Rank(3))),
    (&["ห้า"], Some(Token::Rank(4))),
    (&["หก"], Some(Token::Rank(5))),
    (&["เจ็ด"], Some(Token::Rank(6))),
    (&["แปด"], Some(Token::Rank(7))),
    (
        &["ครับผม", "ครับ", "คร้าบ", "ค้าบ", "คับ", "ค่ะ", "คะ", "ค่า", "ค๊ะ", "ฮะ", "ฮับ"],
        Some(Token::Remark),
    ),
    (&["จ้า", "จ้ะ", "จ๊ะ", "จ๋า", "จ่ะ", "นะ", "น้า", "เลย", "ละกัน", "แล้วกัน"], Some(Token::Remark)),
    // A letter is often said with its name, as in ง งู.
    (&["ไก่", "ไข่", "ควาย", "งู", "จาน", "ฉิ่ง", "ช้าง", "หญิง"], None),
    (&["เดิน", "ไปที่", "ไป", "จาก", "ที่", "ถึง", "ขึ้น", "ดัน", "ถอย"], None),
];

/// These count only as whole words, or `Ma4` would be a ma.
const ENGLISH_WORDS: &[(&[&str], Option<Token>)] = &[
    (&["promoted pawn"], piece(Role::PromotedPawn)),
    (&["pawn", "bia"], piece(Role::Pawn)),
    (&["met", "queen"], piece(Role::Met)),
    (&["khon", "bishop"], piece(Role::Khon)),
    (&["ma", "knight"], piece(Role::Ma)),
    (&["ruea", "rook"], piece(Role::Ruea)),
    (&["khun", "king"], piece(Role::Khun)),
    (&["white"], Some(Token::Colour(Side::White))),
    (&["black"], Some(Token::Colour(Side::Black))),
    (&["takes"], Some(Token::Takes)),
    (&["checkmate", "check", "mate"], Some(Token::Check)),
    (&["please"], Some(Token::Remark)),
    (&["from", "to"], None),
];

/// The tokens of tidied text, or `None` if any of it cannot be part of a move.
pub(super) fn tokens(mut text: &str) -> Option<Tokens> {
    let mut tokens = Tokens::new();
    let mut starts_word = true;
    while let Some(letter) = text.chars().next() {
        let word = match letter {
            'ก'..='ไ' => find_word(THAI_WORDS, |word| text.starts_with(word)),
            'A'..='z' if starts_word => english_word(text),
            _ => None,
        };
        let (length, token) = word.or_else(|| Some((letter.len_utf8(), symbol(letter)?)))?;
        match (tokens.last_mut(), token) {
            (Some(last @ Token::Piece(PieceName::Role(Role::Pawn))), Some(Token::Flip)) => {
                *last = Token::Piece(PieceName::Role(Role::PromotedPawn));
            }
            // With no rank after it, it only asks leave to move.
            (Some(last @ Token::SpokenKho), Some(next)) if !matches!(next, Token::Rank(_)) => {
                *last = next;
            }
            (_, Some(token)) => tokens.try_push(token).ok()?,
            (_, None) => {}
        }
        starts_word = !letter.is_ascii_alphanumeric();
        text = &text[length..];
    }
    Some(tokens)
}

/// The piece that the first letter of `text` names in the association's notation, where that
/// differs from the usual one.
pub(super) fn association_role(text: &str) -> Option<Role> {
    match text.chars().next()?.to_ascii_uppercase() {
        _ if english_word(text).is_some() => None,
        'M' => Some(Role::Ma),
        'B' => Some(Role::Pawn),
        'N' => Some(Role::PromotedPawn),
        _ => None,
    }
}

fn english_word(text: &str) -> Option<(usize, Option<Token>)> {
    text.as_bytes().get(1).filter(|second| second.is_ascii_alphabetic())?;
    find_word(ENGLISH_WORDS, |word| {
        text.split_at_checked(word.len()).is_some_and(|(start, rest)| {
            start.eq_ignore_ascii_case(word) && (rest.is_empty() || rest.starts_with([' ', '!']))
        })
    })
}

fn find_word(
    table: &[(&[&str], Option<Token>)],
    is_next: impl Fn(&str) -> bool,
) -> Option<(usize, Option<Token>)> {
    table
        .iter()
        .find_map(|&(words, token)| Some((words.iter().find(|word| is_next(word))?.len(), token)))
}

/// A single character: a token, a separator (`Some(None)`), or no part of a move.
fn symbol(letter: char) -> Option<Option<Token>> {
    if letter == 'b' {
        return Some(Some(Token::SmallB));
    }
    let is_capital = letter.is_ascii_uppercase();
    Some(match letter.to_ascii_lowercase() {
        'd' => Some(Token::AssociationLetter { file: 3, role: Role::Met, is_capital }),
        'h' => Some(Token::AssociationLetter { file: 7, role: Role::Khon, is_capital }),
        'ข' => Some(Token::FileOrPiece(1, Role::Khun)),
        'b' => Some(Token::FileOrPiece(1, Role::Khon)),
        'ค' => Some(Token::FileOrPiece(2, Role::Khon)),
        'ง' => Some(Token::FileOrPiece(3, Role::PromotedPawn)),
        'ซ' => Some(Token::File(7)),
        file @ 'a'..='h' => Some(Token::File(file as u8 - b'a')),
        rank @ '1'..='8' => Some(Token::Rank(rank as u8 - b'1')),
        'ม' => Some(Token::Piece(PieceName::LetterMo)),
        'p' => Some(Token::Piece(PieceName::LetterP)),
        'บ' => piece(Role::Pawn),
        'm' | 'q' => piece(Role::Met),
        's' => piece(Role::Khon),
        'n' => piece(Role::Ma),
        'r' | 'ร' => piece(Role::Ruea),
        'k' => piece(Role::Khun),
        'x' | '×' | '✕' | '✖' | ':' => Some(Token::Takes),
        '=' => Some(Token::Equals),
        '+' | '#' => Some(Token::Check),
        '!' | '‼' => Some(Token::Remark),
        '?' | '⁉' | '❓' | '❔' => Some(Token::Question),
        '.' | ',' | '…' | '~' | '-' | '‐'..='―' | '−' => None,
        '>' | '←'..='⇿' | '➔'..='➾' | '⟵'..='⟿' | '⮕' => None,
        other if other.is_whitespace() || is_emoji(other) => None,
        other => Some(Token::File(THAI_FILES.iter().position(|&file| file == other)? as u8)),
    })
}
