//! The outlines of everything that is not a piece or a letter.

use imageproc::rect::Rect;
use resvg::tiny_skia::{Path, PathBuilder};

pub type Point = (f32, f32);

pub fn centre(area: Rect) -> Point {
    (area.left() as f32 + area.width() as f32 / 2.0, area.top() as f32 + area.height() as f32 / 2.0)
}

/// A ring, which is a disc when `inner` is 0.
pub fn ring((x, y): Point, inner: f32, outer: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.push_circle(x, y, outer);
    path.push_circle(x, y, inner);
    path.finish()
}

pub fn rounded_rect(area: Rect, radius: f32) -> Option<Path> {
    let (left, top) = (area.left() as f32, area.top() as f32);
    let (right, bottom) = (left + area.width() as f32, top + area.height() as f32);
    let radius = radius.min((right - left) / 2.0);
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.finish()
}

/// An arrow between the centres of two squares of this size. It stops short, to leave the piece
/// that has moved in view.
pub fn arrow(from: Point, to: Point, square: f32) -> [Point; 7] {
    // In squares, from the centre of the first.
    let tip = distance(from, to) / square - 0.31;
    let neck = tip - 0.4;
    let outline = [
        (-0.12, 0.07),
        (neck, 0.1),
        (neck, 0.26),
        (tip, 0.0),
        (neck, -0.26),
        (neck, -0.1),
        (-0.12, -0.07),
    ];
    outline.map(|(ahead, aside)| (square * ahead, square * aside)).map(along(from, to))
}

/// The hands of a clock whose face has this radius.
pub fn clock_hands((x, y): Point, radius: f32) -> [Point; 6] {
    let outline =
        [(-0.13, -0.66), (0.13, -0.66), (0.13, -0.09), (0.56, 0.19), (0.42, 0.41), (-0.13, 0.06)];
    outline.map(|(dx, dy)| (x + radius * dx, y + radius * dy))
}

/// A straight line of this width, as a polygon. imageproc's own lines are one pixel wide.
pub fn thick_line(from: Point, to: Point, width: f32) -> [Point; 4] {
    let (length, half) = (distance(from, to), width / 2.0);
    [(0.0, half), (length, half), (length, -half), (0.0, -half)].map(along(from, to))
}

pub fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

/// Places points that are given as pixels from `from` towards `to`, and pixels to the side.
fn along(from: Point, to: Point) -> impl Fn(Point) -> Point {
    let (sin, cos) = (to.1 - from.1).atan2(to.0 - from.0).sin_cos();
    move |(ahead, aside)| (from.0 + ahead * cos - aside * sin, from.1 + ahead * sin + aside * cos)
}
