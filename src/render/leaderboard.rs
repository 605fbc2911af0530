//! A page of a club's leaderboard.

use imageproc::rect::Rect;

use super::canvas::Canvas;
use super::layout::SIZE;
use super::palette::{Ink, Palette};
use super::text::TextLine;
use super::{Look, pieces, shapes};
use crate::rules::{Piece, Role, Side};

const MARGIN: i32 = 24;
/// Above the first row.
const HEADING: i32 = 250;
const TALLEST_ROW: i32 = 120;
const PLACE_MIDDLE: i32 = 74;
const NAME_LEFT: i32 = 128;
/// The middle and the width of each column of figures.
const COLUMNS: [(i32, i32); 4] = [(570, 104), (676, 104), (782, 104), (916, 150)];
const MEDALS: u32 = 3;
const KHUN: u32 = 170;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub title: String,
    pub subtitle: String,
    /// Over the wins, the draws, the losses, and what the rows are ordered by.
    pub columns: [String; 4],
    pub rows: Vec<LeaderboardRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderboardRow {
    pub place: u32,
    pub name: String,
    pub figures: [String; 4],
}

impl Leaderboard {
    pub fn png(&self, look: Look) -> Vec<u8> {
        let mut canvas = Canvas::new(SIZE, Palette::of(look), look.colours().frame);
        let khun = Piece { side: Side::White, role: Role::Khun };
        canvas.draw_sprite(&pieces::sprite(look, khun, KHUN), MARGIN, MARGIN);
        let left = 2 * MARGIN + KHUN as i32;
        let width = SIZE as i32 - left - MARGIN;
        TextLine::new(&self.title, 76.0, width).draw(&mut canvas, left, 104, Ink::Accent);
        TextLine::new(&self.subtitle, 44.0, width).draw(&mut canvas, left, 170, Ink::Text);
        for (heading, (middle, width)) in self.columns.iter().zip(COLUMNS) {
            TextLine::new(heading, 38.0, width).draw_centred(
                &mut canvas,
                middle,
                HEADING - 16,
                Ink::Text,
            );
        }
        let height =
            ((SIZE as i32 - HEADING - MARGIN) / self.rows.len().max(1) as i32).min(TALLEST_ROW);
        for (index, row) in (0..).zip(&self.rows) {
            let area = Rect::at(MARGIN, HEADING + index * height)
                .of_size(SIZE - 2 * MARGIN as u32, (height - 6).max(1) as u32);
            row.draw(&mut canvas, area);
        }
        canvas.png()
    }
}

impl LeaderboardRow {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill_path(shapes::rounded_rect(area, 14.0), Ink::Panel);
        let middle = area.top() + area.height() as i32 / 2;
        let baseline = middle + 16;
        let has_medal = self.place <= MEDALS;
        if has_medal {
            canvas.fill_path(
                shapes::ring((PLACE_MIDDLE as f32, middle as f32), 0.0, 29.0),
                Ink::Accent,
            );
        }
        let ink = if has_medal { Ink::Frame } else { Ink::Text };
        TextLine::new(&self.place.to_string(), 44.0, 96).draw_centred(
            canvas,
            PLACE_MIDDLE,
            baseline,
            ink,
        );
        let name_width = COLUMNS[0].0 - COLUMNS[0].1 / 2 - NAME_LEFT;
        TextLine::new(&self.name, 46.0, name_width).draw(canvas, NAME_LEFT, baseline, Ink::Text);
        let inks = [Ink::Text, Ink::Text, Ink::Text, Ink::Accent];
        for ((figure, (middle, width)), ink) in self.figures.iter().zip(COLUMNS).zip(inks) {
            TextLine::new(figure, 46.0, width).draw_centred(canvas, middle, baseline, ink);
        }
    }
}
