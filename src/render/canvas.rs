//! An image of palette indices, with the operations that draw on it and encode it.

use image::{GenericImage, GrayImage, Luma, Rgb, Rgba, RgbaImage, imageops};
use imageproc::drawing::{draw_antialiased_polygon_mut, draw_filled_rect_mut};
use imageproc::rect::Rect;
use resvg::tiny_skia::{FillRule, Mask, Path, Transform};

use super::look::Colour;
use super::palette::{Ink, Palette};
use super::shapes::Point;

const MAX_PNG_BYTES: usize = 100_000;

#[derive(Clone)]
pub struct Canvas {
    pub indices: GrayImage,
    pub palette: &'static Palette,
}

impl Canvas {
    pub fn new(size: u32, palette: &'static Palette, colour: Colour) -> Self {
        Self::with_size((size, size), palette, colour)
    }

    pub fn with_size(
        (width, height): (u32, u32),
        palette: &'static Palette,
        colour: Colour,
    ) -> Self {
        Self {
            indices: GrayImage::from_pixel(width, height, Luma([palette.nearest(colour)])),
            palette,
        }
    }

    pub fn fill_rect(&mut self, area: Rect, colour: Colour) {
        draw_filled_rect_mut(&mut self.indices, area, Luma([self.palette.nearest(colour)]));
    }

    /// `tile` must lie within the canvas.
    pub fn copy_tile(&mut self, tile: &GrayImage, left: i32, top: i32) {
        // This copies whole rows, where imageproc's `replace_mut` goes pixel by pixel.
        self.indices.copy_from(tile, left as u32, top as u32).expect("a tile fits its canvas");
    }

    /// `sprite` must lie within the canvas, over one plain colour.
    pub fn draw_sprite(&mut self, sprite: &RgbaImage, left: i32, top: i32) {
        let Rgb([red, green, blue]) =
            self.palette.colour(self.indices.get_pixel(left as u32, top as u32)[0]);
        let mut tile = RgbaImage::from_pixel(
            sprite.width(),
            sprite.height(),
            Rgba([red, green, blue, u8::MAX]),
        );
        imageops::overlay(&mut tile, sprite, 0, 0);
        self.copy_tile(&self.palette.quantize(&tile), left, top);
    }

    /// Gives a function that blends `ink` into the pixel at (x, y), with an opacity. Pixels outside
    /// the canvas are ignored.
    pub fn pixel_painter(&mut self, ink: Ink) -> impl FnMut(i32, i32, u8) {
        let blend = self.palette.blender(ink);
        move |x, y, opacity| {
            if let Some(Luma([index])) = self.indices.get_pixel_mut_checked(x as u32, y as u32) {
                *index = blend(*index, opacity);
            }
        }
    }

    /// Each corner is moved to the pixel that it lies in, and the outline is filled too.
    pub fn fill_polygon(&mut self, corners: &[Point], ink: Ink) {
        let pixel = |&(x, y): &Point| imageproc::point::Point::new(x as i32, y as i32);
        let corners: Vec<_> = corners.iter().map(pixel).collect();
        let blend = self.palette.blender(ink);
        let solid = Luma([blend(0, u8::MAX)]);
        let edge = |_, Luma([under]): Luma<u8>, cover| Luma([blend(under, (255.0 * cover) as u8)]);
        draw_antialiased_polygon_mut(&mut self.indices, &corners, solid, edge);
    }

    /// For curves, which tiny-skia fills. imageproc's circles have jagged edges.
    pub fn fill_path(&mut self, shape: Option<Path>, ink: Ink) {
        let Some(shape) = shape else { return };
        let Some(area) = shape.bounds().round_out() else { return };
        let Some(mut mask) = Mask::new(area.width() + 1, area.height() + 1) else { return };
        let to_corner = Transform::from_translate(-area.x() as f32, -area.y() as f32);
        mask.fill_path(&shape, FillRule::EvenOdd, true, to_corner);
        let mut paint_pixel = self.pixel_painter(ink);
        for (y, row) in (area.y()..).zip(mask.data().chunks_exact(mask.width() as usize)) {
            for (x, &opacity) in (area.x()..).zip(row).filter(|&(_, &opacity)| opacity > 0) {
                paint_pixel(x, y, opacity);
            }
        }
    }

    /// Uses the fastest compression, unless the file would be too large.
    pub fn png(&self) -> Vec<u8> {
        let fast = self.encode(1);
        if fast.len() <= MAX_PNG_BYTES { fast } else { self.encode(6) }
    }

    /// The png crate is used directly, since image cannot write a palette.
    fn encode(&self, level: u8) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(MAX_PNG_BYTES);
        let mut encoder =
            png::Encoder::new(&mut bytes, self.indices.width(), self.indices.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.bytes());
        encoder.set_deflate_compression(png::DeflateCompression::Level(level));
        encoder.set_filter(png::Filter::Up);
        let written =
            encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.indices));
        written.expect("a whole image is written to memory");
        bytes
    }
}
