//! The squares that each piece attacks. Steps come from tables built at compile time.

use super::{Bitboard, Piece, Role, Side, Square, Variant};

type Table = [Bitboard; 64];

/// For each square, the squares at these (file, rank) offsets that are on the board.
const fn step_table(offsets: &[(i8, i8)]) -> Table {
    let mut table = [Bitboard::EMPTY; 64];
    let mut entry = 0;
    while entry < 64 * offsets.len() {
        let (from, (files, ranks)) = (entry % 64, offsets[entry / 64]);
        let (file, rank) = (from as i8 % 8 + files, from as i8 / 8 + ranks);
        if let Some(to) = Square::new(file as u8, rank as u8) {
            table[from].0 |= Bitboard::of(to).0;
        }
        entry += 1;
    }
    table
}

static KHUN: Table =
    step_table(&[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]);
static MA: Table =
    step_table(&[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]);
static MET: Table = step_table(&[(-1, -1), (1, -1), (-1, 1), (1, 1)]);

/// A ruea's reach along one rank, by its file and the occupancy of the six inner squares.
static RANK_ATTACKS: [[u8; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 {
        let (file, inner) = (entry / 64, entry % 64);
        let (ruea, occupied) = (1u8 << file, (inner as u8) << 1 & !(1 << file));
        let east = occupied.wrapping_sub(ruea);
        let west = occupied.reverse_bits().wrapping_sub(ruea.reverse_bits()).reverse_bits();
        table[file][inner] = east ^ west;
        entry += 1;
    }
    table
};

/// The squares on which `piece` would capture from `from`.
#[inline(always)]
pub fn of(rules: Variant, piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawns(rules, piece.side, Bitboard::of(from)),
        Role::PromotedPawn | Role::Met => met(from),
        Role::Khon => khon(piece.side, from),
        Role::Ma => ma(from),
        Role::Ruea => ruea(from, occupied),
        Role::Khun => khun(from),
    }
}

pub fn khun(from: Square) -> Bitboard {
    KHUN[from.index()]
}

pub fn ma(from: Square) -> Bitboard {
    MA[from.index()]
}

pub fn met(from: Square) -> Bitboard {
    MET[from.index()]
}

pub fn khon(side: Side, from: Square) -> Bitboard {
    met(from) | Bitboard::of(from).ahead(side)
}

#[inline(always)]
pub fn ruea(from: Square, occupied: Bitboard) -> Bitboard {
    let shift = 8 * from.rank();
    let inner = (occupied.0 >> (shift + 1)) as usize % 64;
    let rank = u64::from(RANK_ATTACKS[usize::from(from.file())][inner]) << shift;

    // Hyperbola quintessence: subtracting the ruea flips every bit up to the first blocker above
    // it. With the bytes swapped, the same finds the first blocker below.
    let ruea = Bitboard::of(from).0;
    let file = Bitboard::file(from.file()).0 ^ ruea;
    let blockers = occupied.0 & file;
    let up = blockers.wrapping_sub(ruea);
    let down = blockers.swap_bytes().wrapping_sub(ruea.swap_bytes()).swap_bytes();
    Bitboard(rank | (up ^ down) & file)
}

/// The squares on which any of `pawns` would capture.
pub fn pawns(rules: Variant, side: Side, pawns: Bitboard) -> Bitboard {
    let ahead = pawns.ahead(side);
    if rules.pawns_capture_diagonally() { ahead.east() | ahead.west() } else { ahead }
}

/// The file or rank through both squares, or nothing.
pub fn line(a: Square, b: Square) -> Bitboard {
    if a.file() == b.file() {
        Bitboard::file(a.file())
    } else if a.rank() == b.rank() {
        Bitboard::rank(a.rank())
    } else {
        Bitboard::EMPTY
    }
}

/// The squares strictly between two squares of one file or rank.
pub fn between(a: Square, b: Square) -> Bitboard {
    let span = (u64::MAX << a.index()) ^ (u64::MAX << b.index());
    line(a, b) & Bitboard(span & span.wrapping_sub(1))
}
