//! A cache of squares with their pieces on them, so that drawing a board is mostly copying.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use image::{GrayImage, Pixel, RgbaImage};
use imageproc::compose::overlay_mut;
use imageproc::rect::Rect;

use super::canvas::Canvas;
use super::look::{Colour, Look, mix};
use super::palette::{Ink, Palette};
use super::text::TextLine;
use super::{layout, pieces, shapes};
use crate::notation::thai_name;
use crate::rules::{Piece, Role, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Background {
    Light,
    Dark,
    LastMove,
    Picked,
    Check,
    /// Where captured pieces lie: plain, and never ruled.
    Tray,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile {
    pub look: Look,
    pub background: Background,
    pub piece: Option<Piece>,
    pub size: u32,
}

impl Tile {
    /// There are a few hundred tiles in all, so keeping every one is bounded.
    pub fn pixels(self) -> Arc<GrayImage> {
        static TILES: LazyLock<Mutex<HashMap<Tile, Arc<GrayImage>>>> =
            LazyLock::new(Mutex::default);
        let mut tiles = TILES.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(tiles.entry(self).or_insert_with(|| Arc::new(self.compose())))
    }

    fn compose(self) -> GrayImage {
        let palette = Palette::of(self.look);
        let is_named = self.look == Look::Contrast && self.size == layout::SQUARE;
        let mut tile =
            RgbaImage::from_fn(self.size, self.size, |x, y| self.background_at(x, y).to_rgba());
        if let Some(piece) = self.piece {
            let size = if is_named { self.size * 70 / 100 } else { self.size };
            let left = (self.size - size) / 2;
            overlay_mut(&mut tile, &pieces::sprite(self.look, piece, size), left, 0);
        }
        let mut canvas = Canvas { indices: palette.quantize(&tile), palette };
        if let Some(piece) = self.piece.filter(|_| is_named) {
            draw_name_plate(&mut canvas, piece);
        }
        canvas.indices
    }

    fn background_at(self, x: u32, y: u32) -> Colour {
        let colours = self.look.colours();
        let plain = match self.background {
            Background::Light | Background::Tray => colours.light_square,
            Background::Dark => colours.dark_square,
            Background::LastMove => colours.last_move,
            Background::Picked => colours.picked,
            Background::Check => colours.check,
        };
        // A halo sets a khun in check apart even without colour.
        let from_centre = |along: u32| along as f32 + 0.5 - self.size as f32 / 2.0;
        let halo = (0.53 - from_centre(x).hypot(from_centre(y)) / self.size as f32) / 0.2;
        if self.background == Background::Check {
            return mix(plain, colours.text, (255.0 * halo) as u8);
        }
        let from_edge = x.min(y).min(self.size - 1 - x.max(y));
        let darkness = match self.look {
            _ if self.background == Background::Tray => 0,
            Look::Traditional if from_edge < self.size.div_ceil(64) => 220,
            Look::Contrast => 0,
            Look::Wood | Look::Traditional => {
                grain(x + 37 * u32::from(self.background == Background::Dark))
            }
        };
        mix(plain, colours.pieces[0].edge, darkness)
    }
}

/// How much darker a column of wood is. The grain is vertical, since the PNG filter `Up` then
/// compresses it to almost nothing.
fn grain(x: u32) -> u8 {
    const STREAKS: &[u8] = b"000011000000000121100000001000000011100000000000012100000";
    8 * (STREAKS[x as usize % STREAKS.len()] - b'0')
}

fn draw_name_plate(canvas: &mut Canvas, Piece { side, role }: Piece) {
    let (plate, letters) =
        if side == Side::White { (Ink::Text, Ink::Frame) } else { (Ink::Frame, Ink::Text) };
    canvas.fill_path(shapes::rounded_rect(Rect::at(5, 60).of_size(94, 43), 12.0), Ink::Frame);
    canvas.fill_path(shapes::rounded_rect(Rect::at(8, 63).of_size(88, 37), 9.0), plate);
    let name = if role == Role::PromotedPawn { "หงาย" } else { thai_name(role) };
    // A vowel below and a tone mark above each need room of their own.
    let (em, baseline) = match role {
        Role::Khun => (35.0, 88),
        Role::Pawn => (28.0, 98),
        Role::PromotedPawn => (34.0, 92),
        _ => (35.0, 96),
    };
    TextLine::new(name, em, 88).draw_centred(canvas, 52, baseline, letters);
}
