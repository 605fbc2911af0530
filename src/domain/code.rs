//! A code that a person carries from one room to another.

use std::fmt;
use std::time::Duration;

use super::{PersonId, RoomId, TableId};

/// Crockford's base 32, which has no letter that can be taken for a digit.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 4;

/// It is written in groups of four, as `K7M2-9QXA`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

/// What a code is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodePurpose {
    Play(TableId),
    Watch(TableId),
    /// With the account that asked for it.
    Link(PersonId),
    /// With the room whose club is offered.
    Unite(RoomId),
    Organise {
        replaces_others: bool,
    },
    /// While it lasts, this person may confirm their erasure.
    Forget(PersonId),
}

impl CodePurpose {
    pub fn lifetime(&self) -> Duration {
        match self {
            Self::Link(_) | Self::Forget(_) => Duration::from_mins(10),
            Self::Unite(_) => Duration::from_hours(1),
            // A code to play takes a seat only while its challenge is open.
            Self::Play(_) | Self::Watch(_) | Self::Organise { .. } => Duration::from_hours(24),
        }
    }

    pub fn letters(&self) -> usize {
        if let Self::Play(_) | Self::Watch(_) = self { Code::SHORT } else { Code::LONG }
    }

    /// Whose erasure deletes the code.
    pub fn owner(&self) -> Option<&PersonId> {
        match self {
            Self::Link(person) | Self::Forget(person) => Some(person),
            Self::Play(_) | Self::Watch(_) | Self::Unite(_) | Self::Organise { .. } => None,
        }
    }
}

impl Code {
    /// How many letters a code has, of five bits each. A code for a table is short, and any other long.
    pub const SHORT: usize = 8;
    pub const LONG: usize = 12;

    pub fn from_bits(bits: u64, letters: usize) -> Self {
        let letter = |index: usize| char::from(ALPHABET[(bits >> (5 * index)) as usize % 32]);
        Self((0..letters).map(letter).collect())
    }

    /// Forgives case, spacing, and a letter typed for the digit that it looks like.
    pub fn parse(text: &str) -> Option<Self> {
        let read = |typed: char| match typed.to_ascii_uppercase() {
            'O' => Some('0'),
            'I' | 'L' => Some('1'),
            letter => ALPHABET.contains(&letter.try_into().ok()?).then_some(letter),
        };
        let letters = text.chars().filter(|&letter| !" -–—`".contains(letter));
        let code: String = letters.map(read).collect::<Option<_>>()?;
        [Self::SHORT, Self::LONG].contains(&code.len()).then_some(Self(code))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, letter) in self.0.chars().enumerate() {
            let dash = if index > 0 && index % GROUP == 0 { "-" } else { "" };
            write!(f, "{dash}{letter}")?;
        }
        Ok(())
    }
}

#[test]
fn a_code_is_read_however_it_was_copied() {
    let code = Code::from_bits(0b11111_10100_00001_00000, Code::SHORT);
    assert_eq!(code.to_string(), "01MZ-0000");
    for typed in ["01MZ-0000", "olmz oooo", "`0IMZ0000`"] {
        assert_eq!(Code::parse(typed).as_ref(), Some(&code));
    }
    for typed in ["", "01MZ-000", "01MZ-000U", "01MZ-000ก"] {
        assert_eq!(Code::parse(typed), None);
    }
}
