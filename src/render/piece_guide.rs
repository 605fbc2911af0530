//! The picture in the rules help: nine small boards that show how each piece moves.

use imageproc::rect::Rect;

use super::board::mark_destination;
use super::canvas::Canvas;
use super::layout::SIZE;
use super::palette::{Ink, Palette};
use super::text::TextLine;
use super::tiles::{Background, Tile};
use super::{Look, shapes};
use crate::rules::{Bitboard, Piece, Position, Role, Side, Square, Variant};

const HEADING: i32 = 62;
const CELL: (i32, i32) = (336, 318);
const DIAGRAM: u32 = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuidePanel {
    Moves(Role),
    PawnTakes,
    PawnFlips,
}

const PANELS: [GuidePanel; 9] = [
    GuidePanel::Moves(Role::Khun),
    GuidePanel::Moves(Role::Met),
    GuidePanel::Moves(Role::Khon),
    GuidePanel::Moves(Role::Ma),
    GuidePanel::Moves(Role::Ruea),
    GuidePanel::Moves(Role::PromotedPawn),
    GuidePanel::Moves(Role::Pawn),
    GuidePanel::PawnTakes,
    GuidePanel::PawnFlips,
];

pub fn piece_guide(
    rules: Variant,
    look: Look,
    heading: &str,
    caption: impl Fn(GuidePanel) -> String,
) -> Vec<u8> {
    let mut canvas = Canvas::new(SIZE, Palette::of(look), look.colours().frame);
    TextLine::new(heading, 40.0, SIZE as i32).draw_centred(
        &mut canvas,
        SIZE as i32 / 2,
        54,
        Ink::Accent,
    );
    for (index, panel) in (0..).zip(PANELS) {
        let (middle, top) =
            (SIZE as i32 / 2 + CELL.0 * (index % 3 - 1), HEADING + CELL.1 * (index / 3));
        TextLine::new(&caption(panel), 39.0, CELL.0).draw_centred(
            &mut canvas,
            middle,
            top + 48,
            Ink::Text,
        );
        draw_diagram(&mut canvas, panel, rules, middle - DIAGRAM as i32 / 2, top + 60);
    }
    canvas.png()
}

/// One small board. Its marks come from the move generator, so they follow the rule set.
fn draw_diagram(canvas: &mut Canvas, panel: GuidePanel, rules: Variant, left: i32, top: i32) {
    let role = if let GuidePanel::Moves(role) = panel { role } else { Role::Pawn };
    let (piece, home) = (Piece { side: Side::White, role }, Square::from_index(35));
    let attacked = Position::start_of(rules).attacks(piece, home, Bitboard::EMPTY);
    let steps = role == Role::Pawn && panel != GuidePanel::PawnTakes;
    let reached = if steps { Bitboard::of(home).ahead(Side::White) } else { attacked };

    let radius = if matches!(role, Role::Ma | Role::Ruea) { 2 } else { 1 };
    let size = DIAGRAM / (2 * u32::from(radius) + 1);
    let area = |square: Square| {
        let (column, row) =
            (square.file() + radius - home.file(), home.rank() + radius - square.rank());
        Rect::at(left + i32::from(column) * size as i32, top + i32::from(row) * size as i32)
            .of_size(size, size)
    };
    for square in Square::all().filter(|square| square.distance(home) <= radius) {
        let piece = match panel {
            _ if square == home => Some(piece).filter(|_| panel != GuidePanel::PawnFlips),
            GuidePanel::PawnTakes if reached.has(square) => Some(Piece { side: Side::Black, role }),
            GuidePanel::PawnFlips if reached.has(square) => {
                Some(Piece { role: Role::PromotedPawn, ..piece })
            }
            _ => None,
        };
        let background = if (square.file() + square.rank()) % 2 == 1 {
            Background::Light
        } else {
            Background::Dark
        };
        let (tile, area) =
            (Tile { look: canvas.palette.look, background, piece, size }, area(square));
        canvas.copy_tile(&tile.pixels(), area.left(), area.top());
        match panel {
            _ if !reached.has(square) => {}
            GuidePanel::PawnFlips => {
                let to = shapes::centre(area);
                canvas.fill_polygon(
                    &shapes::arrow((to.0, to.1 + size as f32), to, size as f32),
                    Ink::Arrow,
                );
            }
            _ => mark_destination(canvas, shapes::centre(area), size.max(75), piece.is_some()),
        }
    }
}
