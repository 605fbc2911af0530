//! The page's icon on a phone's home screen.

use super::canvas::Canvas;
use super::palette::Palette;
use super::{Look, pieces};
use crate::rules::{Piece, Role, Side};

/// White's ma, small enough to survive being cut to a circle.
pub fn app_icon(size: u32) -> Vec<u8> {
    let (look, piece_size) = (Look::default(), size * 2 / 3);
    let mut canvas = Canvas::new(size, Palette::of(look), look.colours().frame);
    let ma = pieces::sprite(look, Piece { side: Side::White, role: Role::Ma }, piece_size);
    let margin = (size - piece_size) as i32 / 2;
    canvas.draw_sprite(&ma, margin, margin);
    canvas.png()
}
