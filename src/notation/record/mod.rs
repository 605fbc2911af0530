//! Game records: PGN in several dialects, Thai score sheets and bare lists of moves.
//!
//! Bytes become lines, lines become items, items are grouped into raw games, and each is replayed.

mod encoding;
mod lexer;
mod lines;
mod raw_game;
mod replay;
mod report;
#[cfg(test)]
mod tests;
mod write;

use std::collections::BTreeMap;
use std::io::{self, Read};

pub(crate) use lines::Lines;
pub(crate) use report::{report, result};

use super::{FenError, Illegal};
use crate::rules::{CountError, Game, Move, Rules, Variant};

/// The longest line, in bytes.
const MAX_LINE_BYTES: usize = 256 * 1024;
/// The most plies in one game: three times the longer move limit, since records play on.
pub(crate) const MAX_PLIES: usize = 3000;
/// The most variations inside one another.
pub(crate) const MAX_VARIATION_DEPTH: usize = 64;

/// One game, as a record tells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) tags: Vec<(String, String)>,
    pub(crate) game: Game,
    /// The plies, from 0, that the assistant played.
    pub(crate) assisted: Vec<usize>,
    /// By ply, the seconds on the mover's game clock after the move.
    pub(crate) clocks: BTreeMap<usize, u32>,
}

impl Record {
    pub(crate) fn new(tags: Vec<(String, String)>, game: Game) -> Self {
        Self { tags, game, assisted: Vec::new(), clocks: BTreeMap::new() }
    }

    /// The game. It holds every move of the record, even those past an automatic draw.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The value of a PGN tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }
}

fn find_tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}

/// The games of a file, read one at a time. A bad game does not stop those after it.
pub struct Records<'a> {
    raw_games: raw_game::RawGames<'a>,
    rules: Option<Variant>,
    fen: Option<String>,
}

impl<'a> Records<'a> {
    /// Reads UTF-8, UTF-16, TIS-620 or Windows-874.
    pub fn new(input: impl Read + 'a) -> Self {
        Self {
            raw_games: raw_game::RawGames::new(lines::Lines::new(input)),
            rules: None,
            fen: None,
        }
    }

    /// The rules of games that name none. Without it, a game is standard unless it replays only
    /// under the house rules.
    pub fn rules(self, rules: Option<Rules>) -> Self {
        self.variant(rules.map(Variant::from))
    }

    /// As [`rules`](Self::rules), for any variant.
    pub fn variant(self, rules: Option<Variant>) -> Self {
        Self { rules, ..self }
    }

    /// The starting position of games that give none.
    pub fn fen(self, fen: Option<&str>) -> Self {
        Self { fen: fen.map(str::to_owned), ..self }
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.raw_games.next()?.and_then(|raw| raw.replay(self.rules, self.fen.as_deref())))
    }
}

/// Why a game cannot be read. It displays as the line, the move and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}{}: {cause}", .at.as_ref().map(|(number, text)| format!(", move {number} \"{text}\"")).unwrap_or_default())]
pub struct RecordError {
    pub(crate) line: usize,
    /// The number of the move, and its text.
    pub(crate) at: Option<(usize, String)>,
    pub(crate) cause: RecordErrorKind,
}

impl RecordError {
    fn on_line(line: usize, cause: RecordErrorKind) -> Self {
        Self { line, at: None, cause }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecordErrorKind {
    #[error("that is not a move")]
    NotAMove,
    #[error("{0}")]
    Illegal(Illegal),
    #[error("the game replays with both {0} and {1}; give the origin square")]
    TwoReadings(Move, Move),
    #[error("too many moves have two readings; give their origin squares")]
    TooManyReadings,
    #[error("move {number} follows move {previous}; the moves must be in order, in one column")]
    Misnumbered { previous: usize, number: usize },
    #[error("the game is already over")]
    Over,
    #[error("{0}")]
    Count(CountError),
    #[error("{0}")]
    Fen(FenError),
    #[error("the Variant tag is not `makruk`, `house` or `makpong`")]
    Variant,
    #[error("a tag is written [Name \"value\"]")]
    Tag,
    #[error("`{0}` is never closed")]
    Unclosed(char),
    #[error("`{0}` closes nothing")]
    Unopened(char),
    #[error("variations are nested more than {MAX_VARIATION_DEPTH} deep")]
    TooDeep,
    #[error("the game is longer than {MAX_PLIES} plies")]
    TooLong,
    #[error("the line is longer than {MAX_LINE_BYTES} bytes")]
    LongLine,
    #[error("cannot read: {0}")]
    Io(io::ErrorKind),
}
