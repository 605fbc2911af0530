//! The board as a picture.

mod animation;
mod board;
mod canvas;
mod frame;
mod icon;
mod layout;
mod leaderboard;
mod look;
mod menu;
mod palette;
mod piece_guide;
mod pieces;
mod rating_graph;
mod review_chart;
mod shapes;
#[cfg(test)]
mod tests;
mod text;
mod tiles;
mod tournament;

pub use animation::gif;
pub(crate) use icon::app_icon;
pub(crate) use layout::BOARD_AREA;
pub(crate) use leaderboard::{Leaderboard, LeaderboardRow};
pub use look::{Look, UnknownLook};
pub(crate) use menu::{MENU_SIZE, menu, menu_areas};
pub(crate) use piece_guide::{GuidePanel, piece_guide};
pub(crate) use pieces::sprite_sheet;
pub(crate) use rating_graph::Graph;
pub(crate) use review_chart::Chart;
pub(crate) use text::{SARABUN, is_legible};
pub(crate) use tournament::{Column, Content, Grid, TournamentPicture};

use crate::rules::{BySide, Count, Game, Move, Position, Side, Square};

/// Everything that one picture of a board shows. Drawing it cannot fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(crate) position: Position,
    pub(crate) bottom: Side,
    pub(crate) look: Look,
    pub(crate) last_move: Option<Move>,
    /// The assistant played the last move.
    pub(crate) is_assisted: bool,
    /// A move to recommend, and the one that was played in its place. They hide the last move.
    pub(crate) advice: Option<(Move, Option<Move>)>,
    /// How many of each role a side has taken.
    pub(crate) captured: BySide<[u8; 7]>,
    /// A piece whose legal squares are marked.
    pub(crate) picked: Option<Square>,
    pub(crate) count: Option<Count>,
    pub(crate) is_over: bool,
    pub(crate) latin_files: bool,
    pub(crate) names: BySide<String>,
    /// The words at the top right, such as the rule set.
    pub(crate) heading: String,
    /// The words at the bottom right, such as the count or the result.
    pub(crate) status: String,
    /// What each side's game clock shows.
    pub(crate) clocks: Option<BySide<String>>,
}

impl Picture {
    /// The current position of a game, with White at the bottom.
    pub fn of(game: &Game) -> Self {
        let mut captured = BySide([[0; 7]; 2]);
        for (position, played) in game.history() {
            if let Some(victim) = position.role_at(played.to) {
                captured[position.turn()][victim as usize] += 1;
            }
        }
        Self {
            position: *game.position(),
            bottom: Side::White,
            look: Look::default(),
            last_move: game.last_move(),
            is_assisted: false,
            advice: None,
            captured,
            picked: None,
            count: game.count(),
            is_over: game.ending().is_some(),
            latin_files: false,
            names: BySide::default(),
            heading: String::new(),
            status: String::new(),
            clocks: None,
        }
    }

    /// Puts `side` at the bottom.
    pub fn seen_by(self, side: Side) -> Self {
        Self { bottom: side, ..self }
    }

    /// Draws it in another look.
    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Writes the players' names beside their sides.
    pub fn names(self, white: &str, black: &str) -> Self {
        Self { names: BySide([white.to_owned(), black.to_owned()]), ..self }
    }

    /// The picture as a PNG of 1024 by 1024 pixels.
    pub fn png(&self) -> Vec<u8> {
        self.draw().png()
    }

    fn is_turn_of(&self, side: Side) -> bool {
        !self.is_over && self.position.turn() == side
    }

    fn draw(&self) -> canvas::Canvas {
        let mut canvas = frame::draw(self);
        board::draw(&mut canvas, self);
        canvas
    }
}
