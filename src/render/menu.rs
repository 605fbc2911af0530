//! A menu as a picture: a grid of labelled tiles, each with a piece on it.

use imageproc::rect::Rect;

use super::canvas::Canvas;
use super::palette::{Ink, Palette};
use super::text::TextLine;
use super::{Look, pieces, shapes};
use crate::rules::{Piece, Role, Side};

/// The width and the height.
pub const MENU_SIZE: (u32, u32) = (1200, 810);
const COLUMNS: u32 = 3;
const ROLES: [Role; 6] = [Role::Ma, Role::Pawn, Role::Ruea, Role::Met, Role::Khon, Role::Khun];
const GAP: u32 = 8;
const PIECE: u32 = 220;

/// The part of the picture that each tile takes, in reading order: left, top, width and height.
pub fn menu_areas() -> [[u32; 4]; 6] {
    let (width, height) = (MENU_SIZE.0 / COLUMNS, MENU_SIZE.1 / 2);
    [0, 1, 2, 3, 4, 5]
        .map(|index| [index % COLUMNS * width, index / COLUMNS * height, width, height])
}

pub fn menu(labels: [&str; 6], look: Look) -> Vec<u8> {
    let mut canvas = Canvas::with_size(MENU_SIZE, Palette::of(look), look.colours().frame);
    for ((label, role), [left, top, width, height]) in
        labels.into_iter().zip(ROLES).zip(menu_areas())
    {
        let tile = Rect::at((left + GAP) as i32, (top + GAP) as i32)
            .of_size(width - 2 * GAP, height - 2 * GAP);
        canvas.fill_path(shapes::rounded_rect(tile, 24.0), Ink::Panel);
        let (middle, top) = ((left + width / 2) as i32, top as i32);
        let sprite = pieces::sprite(look, Piece { side: Side::White, role }, PIECE);
        canvas.draw_sprite(&sprite, middle - PIECE as i32 / 2, top + 36);
        TextLine::new(label, 54.0, tile.width() as i32).draw_centred(
            &mut canvas,
            middle,
            top + 340,
            Ink::Text,
        );
    }
    canvas.png()
}
