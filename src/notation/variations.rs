//! A tree of moves, short enough for an address: `e3e4d6d5.1c6c5`.
//!
//! Its lines are divided by dots. Each begins with how many moves it shares with the line before.

use super::{MAX_PLIES, read_uci};
use crate::rules::{Game, Move, Position};

pub struct Variations {
    /// In the order in which they are written.
    pub moves: Vec<Branch>,
    /// The line that ends with the last of them.
    pub game: Game,
    /// Whether all of the text was read.
    pub is_whole: bool,
}

pub struct Branch {
    /// How many moves lead up to it.
    pub ply: usize,
    pub position: Position,
    pub played: Move,
}

impl Variations {
    /// Reads at most `most` moves, and stops at the first that cannot be played.
    pub fn read(start: Game, text: &str, most: usize) -> Self {
        let mut read = Self { moves: Vec::new(), game: start, is_whole: false };
        read.is_whole =
            text.split('.').all(|line| read.add_line(line, most.min(MAX_PLIES)).is_some());
        read
    }

    pub fn of(game: Game) -> Self {
        let branch = |(ply, (&position, played)): (usize, (&Position, Move))| Branch {
            ply,
            position,
            played,
        };
        Self { moves: game.history().enumerate().map(branch).collect(), game, is_whole: true }
    }

    fn add_line(&mut self, line: &str, most: usize) -> Option<()> {
        let (shared, moves) =
            line.split_at(line.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(line.len()));
        let shared = if shared.is_empty() { 0 } else { shared.parse().ok()? };
        if shared > self.game.plies() {
            return None;
        }
        for (ply, uci) in (shared..).zip(moves.as_bytes().chunks(4)) {
            // The game changes only once the move is known to be good.
            let position = *self.position_at(ply);
            let played = read_uci(&position, str::from_utf8(uci).ok()?)
                .filter(|_| self.moves.len() < most)?;
            while self.game.plies() > ply {
                self.game.undo();
            }
            self.game.play_unchecked(played);
            self.moves.push(Branch { ply, position, played });
        }
        Some(())
    }

    fn position_at(&self, ply: usize) -> &Position {
        let earlier = (ply < self.game.plies()).then(|| self.game.history().nth(ply)).flatten();
        earlier.map_or(self.game.position(), |(position, _)| position)
    }
}

#[test]
fn a_tree_is_read_up_to_its_first_bad_move() {
    for (text, most, plies, line, is_whole) in [
        ("", 9, &[][..], "", true),
        ("e3e4d6d5.1c6c5f3f4.a3a4", 9, &[0, 1, 1, 2, 0], "a3a4", true),
        ("e3e4d6d5.1c6c5f3f4.a3a4", 2, &[0, 1], "e3e4 d6d5", false),
        ("e3e4d6d5.1c6c4", 9, &[0, 1], "e3e4 d6d5", false),
        ("e3e4.2d6d5", 9, &[0], "e3e4", false),
        ("e3e4d6", 9, &[0], "e3e4", false),
        ("e3e4จ4", 9, &[0], "e3e4", false),
    ] {
        let read = Variations::read(Game::of_variant(crate::rules::Variant::House), text, most);
        let played: Vec<_> = read.game.moves().map(|played| played.to_string()).collect();
        assert_eq!(read.moves.iter().map(|branch| branch.ply).collect::<Vec<_>>(), plies, "{text}");
        assert_eq!((&*played.join(" "), read.is_whole), (line, is_whole), "{text}");
    }
}
