//! What surrounds the squares: coordinates, names, clocks, captured pieces and the state of the game.

use std::sync::OnceLock;

use imageproc::rect::Rect;

use super::canvas::Canvas;
use super::layout::{self, BOTTOM, LEFT, MARGIN, RIGHT, SIZE};
use super::palette::{Ink, Palette};
use super::text::TextLine;
use super::tiles::{Background, Tile};
use super::{Look, Picture, shapes};
use crate::notation::THAI_FILES;
use crate::rules::{Piece, Role, Side, Square};

/// A Thai line is 1.6 em tall with its marks, and has to fit its bar.
const NAME_EM: f32 = 40.0;
const NOTE_EM: f32 = 38.0;
/// From the top of a bar.
const BASELINE: i32 = 52;
const PADDING: i32 = 18;
const CORNER_RADIUS: f32 = 16.0;
const MAX_NOTE_WIDTH: i32 = 560;
const NAME_LEFT: i32 = LEFT + 12;
const ICON_SIZE: u32 = 48;
const CLOCK_EM: f32 = 52.0;
/// Wide enough for any time under an hour, so that the two clocks line up.
const CLOCK_WIDTH: i32 = 164;
const CAPTURED_SIZE: u32 = 66;

/// A picture with everything but the squares.
pub fn draw(picture: &Picture) -> Canvas {
    let mut canvas = empty_frame(picture).clone();
    for (is_near, side) in [(false, !picture.bottom), (true, picture.bottom)] {
        let bar = draw_clock(&mut canvas, picture, side, layout::bar(is_near));
        let note_left = if is_near {
            draw_status(&mut canvas, picture, bar)
        } else {
            draw_note(
                &mut canvas,
                &TextLine::new(&picture.heading, NOTE_EM, MAX_NOTE_WIDTH),
                bar,
                Ink::Text,
            )
        };
        draw_name(&mut canvas, picture, side, bar, note_left);
        draw_captured(&mut canvas, picture, side, is_near);
    }
    canvas
}

/// The background, coordinates and trays, which are drawn once for each look and orientation.
fn empty_frame(picture: &Picture) -> &'static Canvas {
    static FRAMES: [OnceLock<Canvas>; 4 * Look::ALL.len()] = [const { OnceLock::new() }; _];
    let index =
        4 * picture.look as usize + 2 * picture.bottom as usize + usize::from(picture.latin_files);
    FRAMES[index].get_or_init(|| {
        let mut canvas = Canvas::new(SIZE, Palette::of(picture.look), picture.look.colours().frame);
        for square in (0..8).filter_map(|line| Square::new(line, line)) {
            let (x, y) = shapes::centre(layout::square(square, picture.bottom));
            let (latin, thai) =
                (square.to_string(), THAI_FILES[usize::from(square.file())].to_string());
            let file = if picture.latin_files { &latin[..1] } else { &thai };
            TextLine::new(file, if picture.latin_files { 44.0 } else { 52.0 }, RIGHT).draw_centred(
                &mut canvas,
                x as i32,
                BOTTOM + 35,
                Ink::Text,
            );
            TextLine::new(&latin[1..], 54.0, RIGHT).draw_centred(
                &mut canvas,
                LEFT / 2,
                y as i32 + 18,
                Ink::Text,
            );
        }
        for is_near in [false, true] {
            canvas.fill_rect(layout::tray(is_near), picture.look.colours().panel);
        }
        canvas
    })
}

/// A game clock at the right of a bar, highlighted on its player's turn. Returns the rest of the bar.
fn draw_clock(canvas: &mut Canvas, picture: &Picture, side: Side, bar: Rect) -> Rect {
    let Some(clocks) = &picture.clocks else { return bar };
    let line = TextLine::new(&clocks[side], CLOCK_EM, 2 * CLOCK_WIDTH);
    let width = CLOCK_WIDTH.max(line.width() + PADDING);
    let face = Rect::at(bar.right() + 1 - width, bar.top()).of_size(width as u32, bar.height());
    let (ground, ink) =
        if picture.is_turn_of(side) { (Ink::Accent, Ink::Frame) } else { (Ink::Panel, Ink::Text) };
    canvas.fill_path(shapes::rounded_rect(face, CORNER_RADIUS), ground);
    line.draw_centred(canvas, face.left() + width / 2, bar.top() + BASELINE, ink);
    Rect::at(bar.left(), bar.top()).of_size(bar.width() - (width + MARGIN) as u32, bar.height())
}

/// A player's name, highlighted while it is their turn.
fn draw_name(canvas: &mut Canvas, picture: &Picture, side: Side, bar: Rect, right: i32) {
    let line = TextLine::new(&picture.names[side], NAME_EM, right - NAME_LEFT - PADDING - MARGIN);
    let is_on_move = picture.is_turn_of(side);
    if is_on_move {
        let width =
            NAME_LEFT - bar.left() + line.width() + if line.width() > 0 { PADDING } else { 0 };
        canvas.fill_path(
            shapes::rounded_rect(
                Rect::at(bar.left(), bar.top()).of_size(width as u32, bar.height()),
                CORNER_RADIUS,
            ),
            Ink::Accent,
        );
    }
    let icon = Tile {
        look: picture.look,
        background: Background::Tray,
        piece: Some(Piece { side, role: Role::Khun }),
        size: ICON_SIZE,
    };
    canvas.copy_tile(&icon.pixels(), bar.left() + 8, bar.top() + 9);
    let ink = if is_on_move { Ink::Frame } else { Ink::Text };
    line.draw(canvas, NAME_LEFT, bar.top() + BASELINE, ink);
}

/// The result on a badge, or the count on a gauge, or plain text. Returns its left edge.
fn draw_status(canvas: &mut Canvas, picture: &Picture, bar: Rect) -> i32 {
    let line = TextLine::new(&picture.status, NOTE_EM + 2.0, MAX_NOTE_WIDTH);
    let width = (line.width() + 2 * PADDING) as u32;
    let badge = |width: u32, full: u32| {
        shapes::rounded_rect(
            Rect::at(bar.right() + 1 - full as i32, bar.top()).of_size(width.max(1), bar.height()),
            CORNER_RADIUS,
        )
    };
    match picture.count {
        _ if picture.is_over && line.width() > 0 => {
            canvas.fill_path(badge(width, width), Ink::Accent);
            draw_note(canvas, &line, bar, Ink::Frame)
        }
        Some(count) => {
            let width = width.max(300);
            canvas.fill_path(badge(width, width), Ink::Panel);
            canvas.fill_path(
                badge(
                    width * u32::from(count.at.min(count.limit)) / u32::from(count.limit.max(1)),
                    width,
                ),
                Ink::Gauge,
            );
            draw_note(canvas, &line, bar, Ink::Text).min(bar.right() - width as i32)
        }
        None => draw_note(canvas, &line, bar, Ink::Text),
    }
}

/// Text at the right of a bar. Returns its left edge.
fn draw_note(canvas: &mut Canvas, line: &TextLine, bar: Rect, ink: Ink) -> i32 {
    let left = bar.right() - PADDING - line.width();
    line.draw(canvas, left, bar.top() + BASELINE, ink);
    left - PADDING
}

/// What `side` has taken, the strongest nearest to them.
fn draw_captured(canvas: &mut Canvas, picture: &Picture, side: Side, is_near: bool) {
    let tray = layout::tray(is_near);
    let kinds =
        Role::ALL.into_iter().rev().map(|role| (role, picture.captured[side][role as usize]));
    let kinds: Vec<_> = kinds.filter(|&(_, number)| number > 0).take(6).collect();
    if kinds.is_empty() {
        return;
    }
    let (step, filled) = (CAPTURED_SIZE as i32 + 1, (CAPTURED_SIZE + 1) * kinds.len() as u32 + 8);
    let top = if is_near { tray.bottom() + 1 - filled as i32 } else { tray.top() };
    canvas.fill_rect(
        Rect::at(tray.left(), top).of_size(tray.width(), filled),
        picture.look.colours().light_square,
    );
    for (row, (role, number)) in (0..).zip(kinds) {
        let top = if is_near {
            tray.bottom() - 2 - step * (row + 1)
        } else {
            tray.top() + 4 + step * row
        };
        let tile = Tile {
            look: picture.look,
            background: Background::Tray,
            piece: Some(Piece { side: !side, role }),
            size: CAPTURED_SIZE,
        };
        canvas.copy_tile(&tile.pixels(), tray.left() + if number > 1 { 4 } else { 18 }, top);
        if number > 1 {
            TextLine::new(&number.to_string(), 44.0, 60).draw_centred(
                canvas,
                tray.right() - 17,
                top + 52,
                Ink::Frame,
            );
        }
    }
}
