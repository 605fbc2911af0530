//! The pieces, from `assets/pieces.svg`.

use std::sync::OnceLock;

use image::{Rgb, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::look::{Look, PieceColours};
use crate::rules::{Piece, Side};

const ART: &str = include_str!("../../assets/pieces.svg");
/// The width and height of each piece in the art.
const UNITS: f32 = 100.0;

/// A piece on a transparent square of `size` pixels.
pub fn sprite(look: Look, piece: Piece, size: u32) -> RgbaImage {
    let scale = size as f32 / UNITS;
    let mut pixmap = Pixmap::new(size, size).expect("a piece has a size");
    // The art has the pieces in a row, in the order of `Role`.
    let transform = Transform::from_scale(scale, scale)
        .pre_translate(-UNITS * f32::from(piece.role as u8), 0.0);
    resvg::render(art(look, piece.side), transform, &mut pixmap.as_mut());
    RgbaImage::from_raw(size, size, pixmap.take_demultiplied()).expect("a pixmap is RGBA")
}

/// One side's seven pieces in a row, as SVG.
pub fn sprite_sheet(side: Side) -> String {
    ART.replacen("<defs>", &format!("<style>{}</style><defs>", style_sheet(Look::Wood, side)), 1)
}

fn art(look: Look, side: Side) -> &'static Tree {
    static TREES: [[OnceLock<Tree>; 2]; Look::ALL.len()] =
        [const { [const { OnceLock::new() }; 2] }; _];
    TREES[look as usize][side as usize].get_or_init(|| {
        let options = Options { style_sheet: Some(style_sheet(look, side)), ..Options::default() };
        Tree::from_str(ART, &options, &Resolvers::default()).expect("the embedded art is valid")
    })
}

fn style_sheet(look: Look, side: Side) -> String {
    let PieceColours { edge, dim, mid, lit, groove, heart } = look.colours().pieces[side as usize];
    let [edge, dim, mid, lit, groove, heart] = [edge, dim, mid, lit, groove, heart]
        .map(|Rgb([red, green, blue])| format!("#{red:02x}{green:02x}{blue:02x}"));
    let eye = if side == Side::White { &edge } else { &groove };
    let bolder = if look == Look::Contrast {
        ".edge { stroke-width: 4.4 } .groove { stroke-width: 3 } .shadow { display: none }"
    } else {
        ""
    };
    format!(
        ".lit {{ stop-color: {lit} }} .mid {{ stop-color: {mid} }} .dim {{ stop-color: {dim} }}
         .edge {{ stroke: {edge} }} .groove {{ stroke: {groove} }} .mane {{ fill: {dim} }}
         .eye {{ fill: {eye} }} .heart {{ fill: {heart} }} .star {{ fill: {mid} }} {bolder}"
    )
}
