//! The palette of a look: at most 255 colours.
//!
//! A picture is drawn directly in palette indices, one byte to a pixel, which makes it small and
//! quick to encode.

use std::array;
use std::collections::HashMap;
use std::sync::OnceLock;

use image::{GrayImage, Luma, Pixel, RgbaImage};

use super::look::{Colour, Colours, Look, mix};

/// The steps of opacity that an edge is drawn with.
const OPACITY_LEVELS: usize = 9;

/// A colour that is painted over others.
#[derive(Clone, Copy)]
pub enum Ink {
    Frame,
    Text,
    Accent,
    Panel,
    Gauge,
    Arrow,
    Assistant,
}

pub struct Palette {
    pub look: Look,
    colours: Vec<Colour>,
    /// For each ink and opacity, the index that results from painting it over each other index.
    blend_tables: [OnceLock<[[u8; 256]; OPACITY_LEVELS]>; 7],
}

impl Palette {
    pub fn of(look: Look) -> &'static Self {
        static PALETTES: [OnceLock<Palette>; Look::ALL.len()] = [const { OnceLock::new() }; _];
        PALETTES[look as usize].get_or_init(|| {
            let mut colours = Vec::new();
            for (from, to, steps) in ramps(look.colours()) {
                for colour in (0..=steps).map(|step| mix(from, to, (255 * step / steps) as u8)) {
                    colours.extend((!colours.contains(&colour)).then_some(colour));
                }
            }
            assert!(
                colours.len() <= Self::TRANSPARENT.into(),
                "a look has {} colours",
                colours.len()
            );
            Self { look, colours, blend_tables: Default::default() }
        })
    }

    /// No colour has this index, so a GIF can use it for what has not changed.
    pub const TRANSPARENT: u8 = 255;

    pub fn colour(&self, index: u8) -> Colour {
        self.colours[usize::from(index).min(self.colours.len() - 1)]
    }

    pub fn nearest(&self, wanted: Colour) -> u8 {
        let distance = |colour: &Colour| {
            // The eye weighs green most.
            let apart =
                |channel: usize| i32::from(colour[channel].abs_diff(wanted[channel])).pow(2);
            3 * apart(0) + 5 * apart(1) + 2 * apart(2)
        };
        self.colours
            .iter()
            .zip(0..=u8::MAX)
            .min_by_key(|(colour, _)| distance(colour))
            .map_or(0, |(_, index)| index)
    }

    /// The nearest index to each pixel of an opaque image.
    pub fn quantize(&self, image: &RgbaImage) -> GrayImage {
        // `nearest` searches the whole palette, and most colours occur many times.
        let mut cache = HashMap::new();
        GrayImage::from_fn(image.width(), image.height(), |x, y| {
            let colour = image[(x, y)].to_rgb();
            Luma([*cache.entry(colour).or_insert_with(|| self.nearest(colour))])
        })
    }

    /// Gives a function from an index and an opacity to the index with `ink` painted over it.
    pub fn blender(&self, ink: Ink) -> impl Fn(u8, u8) -> u8 + Copy {
        let blend = self.blend_tables[ink as usize].get_or_init(|| {
            let over = ink.colour(self.look.colours());
            array::from_fn(|level| {
                let opacity = (255 * level / (OPACITY_LEVELS - 1)) as u8;
                array::from_fn(|under| self.nearest(mix(self.colour(under as u8), over, opacity)))
            })
        });
        |under, opacity| blend[(usize::from(opacity) + 16) / 32][usize::from(under)]
    }

    /// Red, green and blue for each of the 256 indices.
    pub fn bytes(&self) -> Vec<u8> {
        (0..=u8::MAX).flat_map(|index| self.colour(index).0).collect()
    }
}

impl Ink {
    fn colour(self, colours: &Colours) -> Colour {
        match self {
            Self::Frame => colours.frame,
            Self::Text => colours.text,
            Self::Accent => colours.accent,
            Self::Panel => colours.panel,
            Self::Gauge => colours.gauge,
            Self::Arrow => colours.arrow,
            Self::Assistant => colours.assistant,
        }
    }
}

/// Every pair of colours that meet in a picture, with the number of shades to keep between them.
fn ramps(colours: &Colours) -> Vec<(Colour, Colour, u32)> {
    let [white, black] = &colours.pieces;
    let mut ramps = vec![
        (white.edge, white.groove, 4),
        (white.groove, white.dim, 6),
        (white.dim, white.mid, 9),
        (white.mid, white.lit, 7),
        (black.edge, black.dim, 1),
        (black.dim, black.mid, 5),
        (black.mid, black.lit, 9),
        (black.mid, black.groove, 5),
        (white.heart, white.lit, 4),
        (white.heart, white.edge, 2),
        (colours.frame, colours.text, 8),
        (colours.frame, colours.accent, 8),
        (colours.panel, colours.text, 4),
        (colours.check, colours.text, 10),
        (colours.gauge, colours.text, 4),
    ];
    for background in [colours.light_square, colours.dark_square, colours.last_move, colours.picked]
    {
        // The first few steps are the grain and the shadows; the rest are the edges of pieces.
        let shadow = mix(background, white.edge, 48);
        ramps.extend([(background, shadow, 6), (shadow, white.edge, 6)]);
    }
    for ink in [colours.arrow, colours.assistant] {
        ramps.extend(
            [colours.light_square, colours.dark_square, colours.last_move, colours.text]
                .map(|background| (background, ink, 4)),
        );
    }
    ramps
}
