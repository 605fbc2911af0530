//! A game of self-play with the search's score for each move, and its form as a line of text.

use std::fmt;

use crate::notation::read_uci;
use crate::rules::{Move, Position, State, Variant};

/// It is written as its moves, such as `e3e4:12 d6d5:-8 g1e2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredGame {
    pub rules: Variant,
    pub moves: Vec<ScoredMove>,
    /// White's score at the end, in centipawns: a mate's, 0 for a draw, or the last search's.
    pub outcome: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredMove {
    pub played: Move,
    /// White's score before it, in centipawns. `None` if the move was a random one.
    pub score: Option<i16>,
}

impl ScoredGame {
    /// Reads what `Display` writes. The error is the first word that is wrong.
    pub fn read(line: &str) -> Result<Self, &str> {
        let mut words = line.split_whitespace();
        let [rules, outcome] = [(); 2].map(|()| words.next().unwrap_or_default());
        let rules: Variant = rules.parse().map_err(|_| rules)?;
        let outcome = outcome.parse().map_err(|_| outcome)?;
        let mut position = Position::start_of(rules);
        let mut read_move = |word: &str| {
            let (uci, score) = match word.split_once(':') {
                Some((uci, score)) => (uci, Some(score.parse().ok()?)),
                None => (word, None),
            };
            let played = read_uci(&position, uci)?;
            position = position.after(played);
            Some(ScoredMove { played, score })
        };
        let moves = words.map(|word| read_move(word).ok_or(word)).collect::<Result<_, _>>()?;
        Ok(Self { rules, moves, outcome })
    }

    /// Each move, with the state in which it was played.
    pub fn states(&self) -> impl Iterator<Item = (State, ScoredMove)> {
        let start = State::new(Position::start_of(self.rules), None);
        self.moves.iter().scan(start, |state, &scored| {
            let next = state.after(scored.played).with_board_count();
            Some((std::mem::replace(state, next), scored))
        })
    }
}

impl fmt::Display for ScoredGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rules, self.outcome)?;
        self.moves.iter().try_for_each(|ScoredMove { played, score }| match score {
            Some(score) => write!(f, " {played}:{score}"),
            None => write!(f, " {played}"),
        })
    }
}
