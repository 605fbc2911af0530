//! Where things stand in the picture, in pixels.

use imageproc::rect::Rect;

use crate::rules::{Side, Square};

pub const SIZE: u32 = 1024;
pub const SQUARE: u32 = 104;
pub const BOARD: u32 = 8 * SQUARE;
pub const LEFT: i32 = 64;
pub const TOP: i32 = 76;
pub const RIGHT: i32 = LEFT + BOARD as i32;
pub const BOTTOM: i32 = TOP + BOARD as i32;
/// The gap around the edge of the picture.
pub const MARGIN: i32 = 12;

pub fn square(square: Square, bottom: Side) -> Rect {
    let (column, row) = (bottom.own_rank(square.file()), 7 - bottom.own_rank(square.rank()));
    let offset = |squares: u8| i32::from(squares) * SQUARE as i32;
    Rect::at(LEFT + offset(column), TOP + offset(row)).of_size(SQUARE, SQUARE)
}

/// The strip that holds a player's name: the far player's, or the near one's.
pub fn bar(is_near: bool) -> Rect {
    Rect::at(MARGIN, if is_near { 955 } else { 4 }).of_size(SIZE - 2 * MARGIN as u32, 67)
}

/// Where a player keeps the pieces that they have taken.
pub fn tray(is_near: bool) -> Rect {
    let height = BOARD / 2 - 6;
    Rect::at(RIGHT + 14, if is_near { BOTTOM - height as i32 } else { TOP }).of_size(102, height)
}

/// Where the 64 squares lie, in hundredths of the picture's side.
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub side: f32,
}

pub const BOARD_AREA: Area = {
    let percent = 100.0 / SIZE as f32;
    Area { left: LEFT as f32 * percent, top: TOP as f32 * percent, side: BOARD as f32 * percent }
};
