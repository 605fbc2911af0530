//! A place in a stored study, as buttons and variations hold it.

use std::fmt;

use crate::rules::Side;

/// One position of a stored study. It is written `key game ply side`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub key: String,
    /// From 0.
    pub game: usize,
    pub ply: usize,
    pub bottom: Side,
}

impl Bookmark {
    pub fn parse(text: &str) -> Option<Self> {
        let [key, game, ply, side] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        let bottom = Side::BOTH.into_iter().find(|bottom| bottom.key() == side)?;
        let key = key.bytes().all(|digit| digit.is_ascii_hexdigit()).then(|| key.to_owned())?;
        Some(Self { key, game: game.parse().ok()?, ply: ply.parse().ok()?, bottom })
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.key, self.game, self.ply, self.bottom.key())
    }
}
