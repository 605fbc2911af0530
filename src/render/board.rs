//! The 64 squares, what stands on them, and the marks over them.

use super::Picture;
use super::canvas::Canvas;
use super::layout::{self, SQUARE};
use super::palette::Ink;
use super::shapes::{self, Point};
use super::tiles::{Background, Tile};
use crate::rules::{Move, Square};

pub fn draw(canvas: &mut Canvas, picture: &Picture) {
    let position = &picture.position;
    let checked = position.is_check().then(|| position.khun(position.turn()));
    // A picked piece or advice hides the last move.
    let last_move =
        picture.last_move.filter(|_| picture.picked.is_none() && picture.advice.is_none());
    for square in Square::all() {
        let background = match last_move {
            _ if picture.picked == Some(square) => Background::Picked,
            _ if checked == Some(square) => Background::Check,
            Some(last) if last.from == square || last.to == square => Background::LastMove,
            _ if (square.file() + square.rank()) % 2 == 1 => Background::Light,
            _ => Background::Dark,
        };
        let tile =
            Tile { look: picture.look, background, piece: position.piece_at(square), size: SQUARE };
        let area = layout::square(square, picture.bottom);
        canvas.copy_tile(&tile.pixels(), area.left(), area.top());
    }

    let centre = |square: Square| shapes::centre(layout::square(square, picture.bottom));
    let arrow = |shown: Move| shapes::arrow(centre(shown.from), centre(shown.to), SQUARE as f32);
    for legal in picture.picked.map(|from| position.moves_from(from)).unwrap_or_default() {
        mark_destination(canvas, centre(legal.to), SQUARE, position.occupied().has(legal.to));
    }
    if let Some((better, played)) = picture.advice {
        if let Some(played) = played {
            canvas.fill_polygon(&arrow(played), Ink::Gauge);
        }
        canvas.fill_polygon(&arrow(better), Ink::Arrow);
    }
    if let Some(last) = last_move {
        let ink = if picture.is_assisted { Ink::Assistant } else { Ink::Arrow };
        canvas.fill_polygon(&arrow(last), ink);
        if picture.is_assisted {
            mark_timeout(canvas, centre(last.from), centre(last.to));
        }
    }
}

/// A dot on an empty square, or a ring round a piece that can be taken.
pub fn mark_destination(canvas: &mut Canvas, centre: Point, square: u32, takes: bool) {
    let (inner, outer) = if takes { (0.41, 0.5) } else { (0.0, 0.19) };
    canvas
        .fill_path(shapes::ring(centre, inner * square as f32, outer * square as f32), Ink::Arrow);
}

/// A clock on the square that the assistant's move left, behind the arrow's tail.
fn mark_timeout(canvas: &mut Canvas, from: Point, to: Point) {
    let back = 12.0 / shapes::distance(from, to);
    let face = (from.0 - back * (to.0 - from.0), from.1 - back * (to.1 - from.1));
    canvas.fill_path(shapes::ring(face, 0.0, 33.0), Ink::Assistant);
    canvas.fill_path(shapes::ring(face, 0.0, 25.0), Ink::Text);
    canvas.fill_polygon(&shapes::clock_hands(face, 28.0), Ink::Assistant);
}
