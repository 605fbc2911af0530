//! A tournament's pictures: pairings, standings and a crosstable as a grid, a bracket, and the
//! champion's card. Each is square, which is how LINE shows it.

use imageproc::rect::Rect;

use super::canvas::Canvas;
use super::layout::SIZE;
use super::palette::{Ink, Palette};
use super::text::TextLine;
use super::{Look, pieces, shapes};
use crate::rules::{Piece, Role, Side};

const MARGIN: i32 = 20;
const WIDTH: i32 = SIZE as i32 - 2 * MARGIN;
const MIDDLE: i32 = SIZE as i32 / 2;
/// Below the title and the subtitle.
const TOP: i32 = 150;
const HEADINGS: i32 = 46;
const TALLEST_ROW: i32 = 104;
const LARGEST_TEXT: f32 = 52.0;
const SMALLEST_TEXT: f32 = 30.0;
const HEADINGS_TEXT: f32 = 32.0;
/// How much of its column's width a cell of figures may fill.
const FIGURES_SHARE: f32 = 0.7;
const PADDING: i32 = 10;
/// Between two columns of a bracket, for the lines that join them.
const BRACKET_GAP: i32 = 22;
const KHUN: Piece = Piece { side: Side::White, role: Role::Khun };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentPicture {
    pub title: String,
    pub subtitle: String,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Grid(Grid),
    /// The names in each round, each round half as many as the last. An empty name is an empty place.
    Bracket(Vec<Vec<String>>),
    /// Several may share the title. `others` has a line for each of the next places.
    Champion {
        heading: String,
        names: Vec<String>,
        others: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
    /// The one that stands out: the points, or a game's result.
    pub main_column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub heading: String,
    /// In pixels. Columns of names have none, and share what is left.
    pub width: Option<u32>,
}

impl TournamentPicture {
    pub fn png(&self, look: Look) -> Vec<u8> {
        let mut canvas = Canvas::new(SIZE, Palette::of(look), look.colours().frame);
        match &self.content {
            Content::Grid(grid) => {
                self.draw_heading(&mut canvas, look);
                grid.draw(&mut canvas);
            }
            Content::Bracket(rounds) => {
                self.draw_heading(&mut canvas, look);
                draw_bracket(&mut canvas, rounds);
            }
            Content::Champion { heading, names, others } => {
                self.draw_champion(&mut canvas, look, heading, names, others);
            }
        }
        canvas.png()
    }

    fn draw_heading(&self, canvas: &mut Canvas, look: Look) {
        const KHUN_SIZE: i32 = 120;
        canvas.draw_sprite(&pieces::sprite(look, KHUN, KHUN_SIZE as u32), MARGIN, MARGIN);
        let (left, width) = (2 * MARGIN + KHUN_SIZE, WIDTH - MARGIN - KHUN_SIZE);
        fitted(&self.title, 58.0, width).draw(canvas, left, 76, Ink::Accent);
        fitted(&self.subtitle, 40.0, width).draw(canvas, left, 132, Ink::Text);
    }

    fn draw_champion(
        &self,
        canvas: &mut Canvas,
        look: Look,
        heading: &str,
        names: &[String],
        others: &[String],
    ) {
        const KHUN_SIZE: i32 = 230;
        const MEDAL: (f32, f32) = (MIDDLE as f32, 400.0);
        let inset = |by: i32| Rect::at(by, by).of_size(SIZE - 2 * by as u32, SIZE - 2 * by as u32);
        canvas.fill_path(shapes::rounded_rect(inset(MARGIN), 30.0), Ink::Accent);
        canvas.fill_path(shapes::rounded_rect(inset(MARGIN + 6), 26.0), Ink::Frame);
        let (left, top) = (MIDDLE - KHUN_SIZE / 2, MEDAL.1 as i32 - KHUN_SIZE / 2 - 6);
        canvas.draw_sprite(&pieces::sprite(look, KHUN, KHUN_SIZE as u32), left, top);
        canvas.fill_path(shapes::ring(MEDAL, 146.0, 156.0), Ink::Accent);
        for ray in 0..36 {
            let (sin, cos) = (ray as f32 * 10.0).to_radians().sin_cos();
            let at = |radius: f32| (MEDAL.0 + radius * cos, MEDAL.1 + radius * sin);
            let end = if ray % 2 == 0 { 200.0 } else { 184.0 };
            canvas.fill_polygon(&shapes::thick_line(at(168.0), at(end), 5.0), Ink::Accent);
        }

        let mut centred = |text: &str, em: f32, baseline: i32, ink: Ink| {
            fitted(text, em, WIDTH - 3 * MARGIN).draw_centred(canvas, MIDDLE, baseline, ink);
        };
        centred(&self.title, 68.0, 116, Ink::Accent);
        centred(&self.subtitle, 38.0, 174, Ink::Text);
        centred(heading, 52.0, 668, Ink::Text);
        centred(&names.join(" · "), 108.0, 792, Ink::Accent);
        for (line, baseline) in others.iter().zip([888, 954]) {
            centred(line, 44.0, baseline, Ink::Text);
        }
    }
}

impl Grid {
    fn draw(&self, canvas: &mut Canvas) {
        let space = SIZE as i32 - TOP - HEADINGS - MARGIN / 2;
        let count = self.rows.len() as i32;
        let height = (space / count.max(1)).min(TALLEST_ROW);
        // A few rows stand a little above the middle.
        let top = TOP + HEADINGS + (space - count * height) / 3;
        let headings = self.columns.iter().map(|column| &column.heading);
        self.draw_row(canvas, headings, [HEADINGS_TEXT; 2], top - 10);

        let (em, baseline) = text_in(rect(0, 0, WIDTH, height - 4));
        let sizes = [em, self.size_of_figures(em)];
        for (index, cells) in (0..).zip(&self.rows) {
            let area = rect(MARGIN, top + index * height, WIDTH, height - 4);
            canvas.fill_path(shapes::rounded_rect(area, 10.0), Ink::Panel);
            self.draw_row(canvas, cells.iter(), sizes, area.top() + baseline);
        }
    }

    fn draw_row<'a>(
        &self,
        canvas: &mut Canvas,
        cells: impl Iterator<Item = &'a String>,
        [em, figures_em]: [f32; 2],
        baseline: i32,
    ) {
        let fixed: u32 = self.columns.iter().filter_map(|column| column.width).sum();
        let names = self.columns.iter().filter(|column| column.width.is_none()).count().max(1);
        let shared = (WIDTH - fixed as i32) / names as i32;
        let mut left = MARGIN;
        for (index, (column, cell)) in self.columns.iter().zip(cells).enumerate() {
            let width = column.width.map_or(shared, |width| width as i32);
            let (size, ink) =
                if index == self.main_column { (em, Ink::Accent) } else { (figures_em, Ink::Text) };
            if column.width.is_some() {
                fitted(cell, size, width - 4).draw_centred(canvas, left + width / 2, baseline, ink);
            } else {
                fitted(cell, em, width - 2 * PADDING).draw(canvas, left + PADDING, baseline, ink);
            }
            left += width;
        }
    }

    /// One size for all the columns of figures, at which neighbouring cells stay apart.
    fn size_of_figures(&self, em: f32) -> f32 {
        let cells = self.rows.iter().flat_map(|row| self.columns.iter().zip(row).enumerate());
        let scale = |(_, (column, cell)): (usize, (&Column, &String))| {
            Some(column.width? as f32 * FIGURES_SHARE / width_of(cell, em))
        };
        let scales = cells.filter(|&(index, _)| index != self.main_column).filter_map(scale);
        (em * scales.fold(1.0, f32::min)).max(SMALLEST_TEXT)
    }
}

fn draw_bracket(canvas: &mut Canvas, rounds: &[Vec<String>]) {
    let step = (WIDTH + BRACKET_GAP) / rounds.len().max(1) as i32;
    let space = SIZE as i32 - TOP - MARGIN / 2;
    let middle =
        |count: usize, index: usize| TOP + space * (2 * index as i32 + 1) / (2 * count as i32);
    let height = (space / rounds.first().map_or(1, Vec::len).max(1) as i32).min(TALLEST_ROW) - 5;
    for (column, names) in rounds.iter().enumerate() {
        let (left, next) = (MARGIN + column as i32 * step, rounds.get(column + 1));
        for (index, name) in names.iter().enumerate() {
            let centre = middle(names.len(), index);
            let area = rect(left, centre - height / 2, step - BRACKET_GAP, height);
            canvas.fill_path(shapes::rounded_rect(area, 10.0), Ink::Panel);
            let goes_on = next.map_or(names.len() == 1, |next| next.get(index / 2) == Some(name));
            let (em, baseline) = text_in(area);
            let line = fitted(name, em, area.width() as i32 - 2 * PADDING);
            line.draw(
                canvas,
                left + PADDING,
                baseline,
                if goes_on { Ink::Accent } else { Ink::Text },
            );
            let Some(next) = next.filter(|next| !next.is_empty()) else { continue };
            let (bend, joins) = (left + step - BRACKET_GAP / 2, middle(next.len(), index / 2));
            for part in [
                rect(bend - BRACKET_GAP / 2, centre - 1, BRACKET_GAP / 2, 3),
                rect(bend - 1, centre.min(joins) - 1, 3, (centre - joins).abs() + 3),
                rect(bend, joins - 1, BRACKET_GAP / 2, 3),
            ] {
                canvas.fill_path(shapes::rounded_rect(part, 0.0), Ink::Text);
            }
        }
    }
}

/// Text is made smaller, as far as it still reads on a phone, before it is cut short.
fn fitted(text: &str, em: f32, width: i32) -> TextLine {
    let smallest = (em * 0.75).min(SMALLEST_TEXT).max(em * 0.6);
    let fitting = em * (width - 2) as f32 / width_of(text, em);
    TextLine::new(text, fitting.clamp(smallest, em), width)
}

fn width_of(text: &str, em: f32) -> f32 {
    TextLine::new(text, em, i32::MAX).width().max(1) as f32
}

/// The size and the baseline of text in a box.
fn text_in(area: Rect) -> (f32, i32) {
    let em = (area.height() as f32 * 0.78).min(LARGEST_TEXT);
    (em, area.top() + area.height() as i32 / 2 + (em * 0.36) as i32)
}

fn rect(left: i32, top: i32, width: i32, height: i32) -> Rect {
    Rect::at(left, top).of_size(width.max(1) as u32, height.max(1) as u32)
}
