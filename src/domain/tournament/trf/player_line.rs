//! Reads the fixed columns of one player's line, the record `001`.

use std::ops::Range;

use super::MOST_ROUNDS;
use super::error::Cause;
use crate::domain::rating::Score;
use crate::domain::tournament::{Bye, Cell};
use crate::rules::Side;

// Columns count from 0 here, and from 1 in FIDE's text and in messages.
const NUMBER: Range<usize> = 3..9;
pub const NAME: Range<usize> = 14..47;
const RATING: Range<usize> = 47..53;
const POINTS: Range<usize> = 79..85;
const DECIMAL_POINT: usize = 82;
const FIRST_ROUND: usize = 89;
const ROUND_WIDTH: usize = 10;

pub struct PlayerLine {
    pub number: usize,
    pub name: String,
    pub rating: Option<u32>,
    pub points: Option<f64>,
    /// `None` is a blank cell. Opponents are still starting numbers, not seeds.
    pub cells: Vec<Option<Cell>>,
}

impl PlayerLine {
    pub fn read(text: &str) -> Result<Self, Cause> {
        let columns = Columns::new(text);
        let number = columns.get(NUMBER).trim();
        let number = (number.parse().ok().filter(|number| (1..=9999).contains(number)))
            .ok_or_else(|| Cause::expected("a starting number in columns 5 to 8", number))?;
        let rating = optional(columns.get(RATING), "a rating in columns 49 to 52")?;
        let points = columns.get(POINTS).replace(',', ".");
        let points = optional(&points, "the points in columns 81 to 84")?;

        let starts = (FIRST_ROUND..columns.len()).step_by(ROUND_WIDTH);
        if starts.len() > MOST_ROUNDS {
            return Err(Cause::TooManyRounds);
        }
        let cells = starts.zip(1..).map(|(start, round)| {
            let text = columns.get(start..start + ROUND_WIDTH);
            let bad = || Cause::BadCell { round, found: text.trim().to_owned() };
            (!text.trim().is_empty()).then(|| read_cell(text, number).ok_or_else(bad)).transpose()
        });
        Ok(Self {
            number,
            name: columns.get(NAME).trim().to_owned(),
            rating: rating.filter(|&rating| rating > 0),
            points,
            cells: cells.collect::<Result<_, _>>()?,
        })
    }
}

fn optional<T: std::str::FromStr>(text: &str, expected: &'static str) -> Result<Option<T>, Cause> {
    let parse = || text.trim().parse().map_err(|_| Cause::expected(expected, text));
    (!text.trim().is_empty()).then(parse).transpose()
}

/// Two spaces, the opponent in four columns, and then the colour and the result, each after a space.
fn read_cell(text: &str, own_number: usize) -> Option<Cell> {
    let padded = format!("{:ROUND_WIDTH$}", text.to_ascii_uppercase());
    let &[b' ', b' ', _, _, _, _, b' ', colour, b' ', result] = padded.as_bytes() else {
        return None;
    };
    let opponent = match padded[..6].trim() {
        "" => 0,
        digits => digits.parse().ok()?,
    };
    let side = match colour {
        b'W' => Some(Side::White),
        b'B' => Some(Side::Black),
        b'-' | b' ' => None,
        _ => return None,
    };
    if opponent == 0 {
        return read_bye(result).map(Cell::Bye);
    }
    let score = match result {
        b'1' | b'W' => Some(Score::Win),
        b'=' | b'D' => Some(Score::Draw),
        b'0' | b'L' => Some(Score::Loss),
        b' ' => None,
        b'+' | b'-' => {
            // A forfeit's colours count for nothing, so some programs leave them out.
            let side =
                side.unwrap_or(if own_number < opponent { Side::White } else { Side::Black });
            return Some(Cell::Forfeit { opponent, side, won: result == b'+' });
        }
        _ => return None,
    };
    Some(Cell::Game { opponent, side: side?, score })
}

/// Older programs write a bye as a game's result with no opponent.
fn read_bye(letter: u8) -> Option<Bye> {
    match letter {
        b'U' | b'+' | b'1' => Some(Bye::Allocated),
        b'F' => Some(Bye::Full),
        b'H' | b'=' => Some(Bye::Half),
        b'Z' | b'-' | b'0' | b' ' => Some(Bye::Zero),
        _ => None,
    }
}

/// A line cut into columns. Some programs give a column to each character, and others to each
/// byte of UTF-8. The place of the decimal point in the points tells which.
struct Columns<'a> {
    text: &'a str,
    /// Where each column starts in the text.
    starts: Vec<usize>,
}

impl<'a> Columns<'a> {
    fn new(text: &'a str) -> Self {
        let text = text.trim_end();
        let counts_bytes = text.as_bytes().get(DECIMAL_POINT) == Some(&b'.')
            && text.chars().nth(DECIMAL_POINT) != Some('.');
        let starts = if counts_bytes {
            (0..text.len()).map(|byte| text.floor_char_boundary(byte)).collect()
        } else {
            text.char_indices().map(|(byte, _)| byte).collect()
        };
        Self { text, starts }
    }

    fn len(&self) -> usize {
        self.starts.len()
    }

    /// As much of these columns as the line has.
    fn get(&self, columns: Range<usize>) -> &'a str {
        let start = |column| self.starts.get(column).copied().unwrap_or(self.text.len());
        &self.text[start(columns.start)..start(columns.end)]
    }
}
