//! The sets of Latin letters that records and FENs give the pieces.

use std::borrow::Cow;

use super::{ParsedMove, Source, thai_name};
use crate::rules::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    /// pychess and Fairy-Stockfish, with the chess letters of PlayOK.
    Usual,
    /// The Thai Makruk association.
    Association,
    MakrukJs,
}

impl Dialect {
    /// The likeliest first.
    pub const ALL: [Self; 3] = [Self::Usual, Self::Association, Self::MakrukJs];

    /// The piece that a letter of either case names.
    pub fn role(self, letter: char) -> Option<Role> {
        Some(match (self, letter.to_ascii_uppercase()) {
            (_, 'K') => Role::Khun,
            (_, 'R') => Role::Ruea,
            (Self::Usual, 'N') | (Self::Association | Self::MakrukJs, 'M') => Role::Ma,
            (Self::Usual, 'S' | 'B') | (Self::Association, 'H') | (Self::MakrukJs, 'T') => {
                Role::Khon
            }
            (Self::Usual, 'M' | 'Q') | (Self::Association, 'D') | (Self::MakrukJs, 'E') => {
                Role::Met
            }
            (Self::Usual, 'P') | (Self::Association | Self::MakrukJs, 'B') => Role::Pawn,
            (Self::Association, 'N') | (Self::MakrukJs, 'F') => Role::PromotedPawn,
            _ => return None,
        })
    }

    /// This dialect if it has every letter of a FEN's placement, or else the first that does.
    pub fn of_placement(self, placement: &str) -> Self {
        let has_all = |dialect: &Self| {
            let mut letters = placement.chars().filter(char::is_ascii_alphabetic);
            letters.all(|letter| dialect.role(letter).is_some())
        };
        [self].into_iter().chain(Self::ALL).find(has_all).unwrap_or(Self::Usual)
    }

    /// A move with its capital letters as the pieces' Thai names, which no dialect disputes. `None`
    /// if it has a capital from another dialect.
    pub fn translate(self, text: &str) -> Option<Cow<'_, str>> {
        if self == Self::Usual {
            return Some(Cow::Borrowed(text));
        }
        let mut translated = String::new();
        for letter in text.chars() {
            if letter.is_ascii_uppercase() && letter != 'X' {
                translated += thai_name(self.role(letter)?);
            } else {
                translated.push(letter);
            }
        }
        Some(Cow::Owned(translated))
    }
}

/// Whether text is a move in any dialect.
pub(crate) fn is_record_move(text: &str) -> bool {
    let mut translations = Dialect::ALL.into_iter().filter_map(|dialect| dialect.translate(text));
    translations.any(|text| ParsedMove::parse(&text, Source::Record).is_some())
}
