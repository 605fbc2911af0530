//! Shapes and draws one line of text.
//!
//! Thai needs a shaper to stack its marks, so harfrust places the glyphs and ab_glyph fills them.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, GlyphId, Rect as Bounds, point};
use harfrust::{Buffer, Direction, Script, ShapeOptions, ShaperFont};
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::Canvas;
use super::palette::Ink;

/// A letter, a vowel, a tone mark and ำ. Anything piled higher would climb out of its line.
const MAX_CLUSTER_CHARS: usize = 4;
/// In ems, above and below the baseline. A glyph that reaches further is left out; no real word has
/// one.
const MAX_EXTENT: (f32, f32) = (1.36, 0.42);
const MAX_CLUSTERS: usize = 80;

pub static SARABUN: &[u8] = include_bytes!("../../fonts/Sarabun-SemiBold.ttf");

struct Face {
    outlines: FontRef<'static>,
    shaper: harfrust::Font,
    /// Its size relative to Sarabun's.
    scale: f32,
}

static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    let face = |bytes: &'static [u8], scale: f32| Face {
        outlines: FontRef::try_from_slice(bytes).expect("the embedded font is valid"),
        shaper: harfrust::Font::new(bytes, 0).expect("the embedded font is valid"),
        scale,
    };
    [face(SARABUN, 1.0), face(include_bytes!("../../fonts/NotoEmoji-Medium.ttf"), 0.8)]
});

struct Glyph {
    face: &'static Face,
    id: GlyphId,
    x: f32,
    y: f32,
}

pub struct TextLine {
    glyphs: Vec<Glyph>,
    em: f32,
    width: f32,
}

impl TextLine {
    /// `text` at `em` pixels, without what the fonts lack, and cut short to fit `max_width`.
    pub fn new(text: &str, em: f32, max_width: i32) -> Self {
        let mut clusters: Vec<_> =
            text.graphemes(true).take(MAX_CLUSTERS).filter_map(drawable).collect();
        let mut line = Self::shape(&clusters, em);
        while line.width() > max_width && !clusters.is_empty() {
            let fitting = clusters.len() * max_width.max(0) as usize / line.width().max(1) as usize;
            clusters.truncate(fitting.min(clusters.len() - 1));
            line = Self::shape(&[&clusters[..], &[(0, "…".to_owned())]].concat(), em);
        }
        line
    }

    pub fn width(&self) -> i32 {
        self.width.ceil() as i32
    }

    pub fn draw(&self, canvas: &mut Canvas, left: i32, baseline: i32, ink: Ink) {
        let mut paint_pixel = canvas.pixel_painter(ink);
        for glyph in &self.glyphs {
            let font = &glyph.face.outlines;
            // ab_glyph's scale is the height from descent to ascent, not the em.
            let scale = font.height_unscaled() * glyph.face.pixels_per_unit(self.em);
            let place = point(left as f32 + glyph.x, baseline as f32 - glyph.y);
            let Some(outline) = font.outline_glyph(glyph.id.with_scale_and_position(scale, place))
            else {
                continue;
            };
            let Bounds { min: corner, max } = outline.px_bounds();
            if corner.y < baseline as f32 - MAX_EXTENT.0 * self.em - 1.0
                || max.y > baseline as f32 + MAX_EXTENT.1 * self.em + 1.0
            {
                continue;
            }
            outline.draw(|x, y, cover| {
                paint_pixel(
                    corner.x as i32 + x as i32,
                    corner.y as i32 + y as i32,
                    (255.0 * cover) as u8,
                );
            });
        }
    }

    pub fn draw_centred(&self, canvas: &mut Canvas, middle: i32, baseline: i32, ink: Ink) {
        self.draw(canvas, middle - self.width() / 2, baseline, ink);
    }

    fn shape(clusters: &[(usize, String)], em: f32) -> Self {
        let mut line = Self { glyphs: Vec::new(), em, width: 0.0 };
        for run in clusters.chunk_by(|a, b| a.0 == b.0) {
            let face = &FACES[run[0].0];
            let mut buffer = Buffer::new();
            buffer.push_str(&run.iter().map(|(_, text)| text.as_str()).collect::<String>());
            buffer.set_direction(Direction::LeftToRight);
            // Left to guess, the shaper takes `Bob น้ำ` for Latin and misplaces the marks.
            buffer.set_script(Some(Script::THAI));
            if harfrust::shape(&ShaperFont::new(&face.shaper), &mut buffer, ShapeOptions::default())
                .is_err()
            {
                continue;
            }
            let pixels = |units: i32| units as f32 * face.pixels_per_unit(em);
            for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
                if let Ok(id @ 1..) = u16::try_from(info.glyph_id) {
                    let (x, y) = (line.width + pixels(place.x_offset), pixels(place.y_offset));
                    line.glyphs.push(Glyph { face, id: GlyphId(id), x, y });
                    line.width += pixels(place.x_advance);
                }
            }
        }
        line
    }
}

impl Face {
    fn has(&self, letter: char) -> bool {
        self.outlines.glyph_id(letter).0 != 0
    }

    fn pixels_per_unit(&self, em: f32) -> f32 {
        self.scale * em / self.outlines.units_per_em().unwrap_or(1000.0)
    }
}

/// Whether the fonts have enough of a name for it to be recognised.
pub fn is_legible(name: &str) -> bool {
    let clusters = || name.graphemes(true).filter(|cluster| !cluster.trim().is_empty());
    let drawn = clusters().filter_map(drawable).count();
    drawn > 0 && 3 * drawn >= clusters().count()
}

/// The face that has a cluster's first letter, and as much of the cluster as it can draw.
fn drawable(cluster: &str) -> Option<(usize, String)> {
    let first = cluster.chars().next().filter(|first| !first.is_control())?;
    let index = FACES.iter().position(|face| face.has(first))?;
    let longest = if index == 0 { MAX_CLUSTER_CHARS } else { 3 * MAX_CLUSTER_CHARS };
    Some((
        index,
        cluster.chars().filter(|&letter| FACES[index].has(letter)).take(longest).collect(),
    ))
}
