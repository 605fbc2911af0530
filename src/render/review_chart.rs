//! A review's chart of White's chance of winning, move by move, as a filled area.

use imageproc::rect::Rect;

use super::canvas::Canvas;
use super::layout::SIZE;
use super::palette::{Ink, Palette};
use super::text::TextLine;
use super::{Look, shapes};

const LEFT: i32 = 40;
const TOP: i32 = 100;
const WIDTH: u32 = 944;
const HEIGHT: u32 = 800;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub heading: String,
    /// The label of White's area, and of Black's.
    pub labels: [String; 2],
    /// From 0 to 100, for each position.
    pub chances: Vec<u8>,
    /// The positions to number, in order.
    pub marks: Vec<usize>,
    /// What the numbers along the bottom are.
    pub axis: String,
}

impl Chart {
    pub fn png(&self, look: Look) -> Vec<u8> {
        let mut canvas = Canvas::new(SIZE, Palette::of(look), look.colours().frame);
        TextLine::new(&self.heading, 44.0, WIDTH as i32).draw_centred(
            &mut canvas,
            SIZE as i32 / 2,
            68,
            Ink::Text,
        );
        let panel = Rect::at(LEFT, TOP).of_size(WIDTH, HEIGHT);
        canvas.fill_rect(panel, look.colours().panel);

        let (last, bottom) = (self.chances.len().max(2) - 1, (TOP + HEIGHT as i32) as f32);
        let x = |ply: usize| LEFT as f32 + (WIDTH as usize * ply) as f32 / last as f32;
        // A band at each end is kept for the labels.
        let point = |ply: usize| {
            let chance =
                self.chances.get(ply).or(self.chances.last()).map_or(50, |&chance| chance.min(100));
            (x(ply), bottom - 90.0 - (HEIGHT as f32 - 180.0) * f32::from(chance) / 100.0)
        };
        // A polygon includes its outline, which must stay on the panel's last row and column.
        let inside =
            |(x, y): shapes::Point| (x.min(panel.right() as f32), y.min(panel.bottom() as f32));
        let corners = (0..=last).map(point).chain([(x(last), bottom), (x(0), bottom)]);
        let outline: Vec<_> = corners.map(inside).collect();
        canvas.fill_polygon(&outline, Ink::Text);
        for dash in (0..WIDTH as i32).step_by(32) {
            canvas.fill_rect(
                Rect::at(LEFT + dash, TOP + HEIGHT as i32 / 2 - 2).of_size(16, 4),
                look.colours().dark_square,
            );
        }
        let [light, dark] =
            self.labels.each_ref().map(|label| TextLine::new(label, 46.0, WIDTH as i32 - 40));
        dark.draw(&mut canvas, LEFT + 20, TOP + 64, Ink::Text);
        light.draw(&mut canvas, LEFT + 20, bottom as i32 - 26, Ink::Frame);

        let step = [5, 10, 20, 50, 100].into_iter().find(|step| 12 * step >= last).unwrap_or(300);
        for number in (step..=last / 2).step_by(step) {
            TextLine::new(&number.to_string(), 44.0, 200).draw_centred(
                &mut canvas,
                x(2 * number) as i32,
                bottom as i32 + 48,
                Ink::Text,
            );
        }
        TextLine::new(&self.axis, 40.0, 400).draw_centred(
            &mut canvas,
            SIZE as i32 / 2,
            SIZE as i32 - 20,
            Ink::Text,
        );

        // Marks on moves that follow each other are stacked, so that each can be read.
        let mut placed: Vec<shapes::Point> = Vec::new();
        for (number, (mark_x, mut mark_y)) in (1..).zip(self.marks.iter().map(|&ply| point(ply))) {
            let towards_middle = if mark_y < bottom - HEIGHT as f32 / 2.0 { 12.0 } else { -12.0 };
            while placed.iter().any(|&other| shapes::distance(other, (mark_x, mark_y)) < 76.0) {
                mark_y += towards_middle;
            }
            placed.push((mark_x, mark_y));
            canvas.fill_path(shapes::ring((mark_x, mark_y), 0.0, 38.0), Ink::Gauge);
            TextLine::new(&format!("{number}"), 54.0, 80).draw_centred(
                &mut canvas,
                mark_x as i32,
                mark_y as i32 + 18,
                Ink::Text,
            );
        }
        canvas.png()
    }
}
