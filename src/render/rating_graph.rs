//! A graph of a player's rating, game by game, with a panel for each rule set.

use imageproc::rect::Rect;

use super::canvas::Canvas;
use super::layout::SIZE;
use super::palette::{Ink, Palette};
use super::text::TextLine;
use super::{Look, shapes};

const LEFT: i32 = 150;
const WIDTH: u32 = 834;
/// Above each panel, for its heading, and below the last, for the axis.
const HEADING: i32 = 100;
const FOOT: i32 = 84;
/// Between a panel's edge and what is drawn in it.
const INSET: f32 = 30.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// Each heading, with its ratings from the oldest.
    pub panels: Vec<(String, Vec<i32>)>,
    pub axis: String,
}

impl Graph {
    pub fn png(&self, look: Look) -> Vec<u8> {
        let mut canvas = Canvas::new(SIZE, Palette::of(look), look.colours().frame);
        let height = (SIZE as i32 - FOOT) / self.panels.len().clamp(1, 2) as i32;
        for (top, (heading, ratings)) in [0, height].into_iter().zip(&self.panels) {
            TextLine::new(heading, 50.0, SIZE as i32 - 80).draw(
                &mut canvas,
                40,
                top + 74,
                Ink::Text,
            );
            let area = Rect::at(LEFT, top + HEADING).of_size(WIDTH, (height - HEADING) as u32);
            draw_panel(&mut canvas, area, ratings, look);
        }
        let middle = LEFT + WIDTH as i32 / 2;
        TextLine::new(&self.axis, 42.0, WIDTH as i32).draw_centred(
            &mut canvas,
            middle,
            SIZE as i32 - 26,
            Ink::Text,
        );
        canvas.png()
    }
}

fn draw_panel(canvas: &mut Canvas, area: Rect, ratings: &[i32], look: Look) {
    canvas.fill_rect(area, look.colours().panel);
    let (Some(&least), Some(&most)) = (ratings.iter().min(), ratings.iter().max()) else { return };
    let step =
        [25, 50, 100, 200, 500].into_iter().find(|step| 3 * step >= most - least).unwrap_or(1000);
    let low = least.div_euclid(step) * step;
    let high = ((most + step - 1).div_euclid(step) * step).max(low + step);

    let (width, height) = (area.width() as f32 - 2.0 * INSET, area.height() as f32 - 2.0 * INSET);
    let y = |rating: i32| {
        area.bottom() as f32 - INSET - height * (rating - low) as f32 / (high - low) as f32
    };
    for mark in (low..=high).step_by(step as usize) {
        canvas.fill_rect(
            Rect::at(area.left(), y(mark) as i32 - 1).of_size(area.width(), 3),
            look.colours().frame,
        );
        let label = TextLine::new(&mark.to_string(), 44.0, LEFT - 24);
        label.draw(canvas, LEFT - 14 - label.width(), y(mark) as i32 + 15, Ink::Text);
    }

    let x = |game: usize| {
        area.left() as f32 + INSET + width * game as f32 / (ratings.len().max(2) - 1) as f32
    };
    let points: Vec<_> =
        ratings.iter().enumerate().map(|(game, &rating)| (x(game), y(rating))).collect();
    for &[from, to] in points.array_windows() {
        canvas.fill_polygon(&shapes::thick_line(from, to, 7.0), Ink::Text);
        canvas.fill_path(
            shapes::ring(from, 0.0, if points.len() <= 30 { 11.0 } else { 4.0 }),
            Ink::Text,
        );
    }
    canvas.fill_path(points.last().and_then(|&last| shapes::ring(last, 0.0, 18.0)), Ink::Accent);
}
