//! A position: where the pieces stand, and what they attack.

use super::{Bitboard, BySide, Move, Piece, Role, Rules, Side, Square, Variant, attacks};

/// The pieces, the side to move and the rule set. Every `Position` is valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    sides: BySide<Bitboard>,
    roles: [Bitboard; 7],
    turn: Side,
    rules: Variant,
}

impl Position {
    /// The starting position.
    pub fn start(rules: Rules) -> Self {
        Self::start_of(rules.into())
    }

    /// The starting position of any variant.
    pub fn start_of(rules: Variant) -> Self {
        use Role::{Khon, Khun, Ma, Met, Pawn, Ruea};
        let mut position = Self::empty(rules, Side::White);
        for (file, role) in (0..).zip([Ruea, Ma, Khon, Khun, Met, Khon, Ma, Ruea]) {
            for (index, role) in [(file, role), (file + 16, Pawn)] {
                position.toggle(Square::from_index(index), Piece { side: Side::White, role });
                position.toggle(Square::from_index(63 - index), Piece { side: Side::Black, role });
            }
        }
        position
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The rule set that its variant is based on.
    pub fn rules(&self) -> Rules {
        self.rules.base()
    }

    /// The variant.
    pub fn variant(&self) -> Variant {
        self.rules
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = if self.sides[Side::White].has(square) { Side::White } else { Side::Black };
        self.role_at(square).map(|role| Piece { side, role })
    }

    /// Whether the khun of the side to move is attacked.
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    pub(super) fn empty(rules: Variant, turn: Side) -> Self {
        Self { sides: BySide::default(), roles: Default::default(), turn, rules }
    }

    pub(super) fn toggle(&mut self, square: Square, piece: Piece) {
        self.sides[piece.side] ^= Bitboard::of(square);
        self.roles[piece.role as usize] ^= Bitboard::of(square);
    }

    /// The position after a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn after(&self, played: Move) -> Self {
        let (from, to) = (Bitboard::of(played.from), Bitboard::of(played.to));
        let mut next = *self;
        for squares in &mut next.roles {
            // All ones for the role that moves, and zero for the others. A branch here is often
            // mispredicted.
            let moves = Bitboard(0_u64.wrapping_sub(squares.has(played.from).into()));
            *squares = *squares & !to ^ (from | to) & moves;
        }
        if played.flips {
            next.roles[Role::Pawn as usize] ^= to;
            next.roles[Role::PromotedPawn as usize] ^= to;
        }
        next.sides[self.turn] ^= from | to;
        next.sides[!self.turn] &= !to;
        next.turn = !self.turn;
        next
    }

    /// The same pieces with the other side to move. The khun must not be in check.
    pub(crate) fn after_null_move(&self) -> Self {
        Self { turn: !self.turn, ..*self }
    }

    /// The same pieces under a rule set whose pieces attack as this one's do.
    pub(super) fn under(&self, rules: Variant) -> Self {
        Self { rules, ..*self }
    }

    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.role(role).has(square))
    }

    pub(crate) fn side(&self, side: Side) -> Bitboard {
        self.sides[side]
    }

    pub(crate) fn role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    pub(crate) fn pieces(&self, side: Side, role: Role) -> Bitboard {
        self.side(side) & self.role(role)
    }

    pub(crate) fn occupied(&self) -> Bitboard {
        self.sides[Side::White] | self.sides[Side::Black]
    }

    /// Everything that moves as a met.
    pub(crate) fn mets(&self) -> Bitboard {
        self.role(Role::Met) | self.role(Role::PromotedPawn)
    }

    pub(crate) fn khun(&self, side: Side) -> Square {
        Square::from_index(self.pieces(side, Role::Khun).0.trailing_zeros())
    }

    pub(crate) fn is_lone_khun(&self, side: Side) -> bool {
        !self.side(side).has_several()
    }

    pub(crate) fn material(&self, side: Side) -> u32 {
        Role::ALL.into_iter().map(|role| self.pieces(side, role).len() * role.material()).sum()
    }

    /// Whether the rule set draws it because no sequence of moves can mate. That is so with only one
    /// ma or one pawn left, or only mets that are all on one colour.
    pub(crate) fn is_dead(&self) -> bool {
        let pieces = self.occupied() & !self.role(Role::Khun);
        let is_one_colour =
            (pieces & Bitboard::LIGHT).is_empty() || (pieces & !Bitboard::LIGHT).is_empty();
        let is_ma_or_pawn = pieces == self.role(Role::Ma) || pieces == self.role(Role::Pawn);
        self.rules.draws_without_mating_material()
            && (pieces == self.mets() && is_one_colour || is_ma_or_pawn && !pieces.has_several())
    }

    /// Whether two positions are within a few moves of each other, even with the board turned round
    /// or mirrored and the colours swapped.
    pub(crate) fn resembles(&self, other: &Self) -> bool {
        const MAX_DIFFERENCES: usize = 6;
        let (one, other) = (self.repetition_key(), other.repetition_key());
        // XOR with a square index: as it is, files mirrored, ranks mirrored, and both.
        [0, 7, 56, 63].into_iter().any(|symmetry: u32| {
            let transformed = |square: Square| {
                let piece = other.piece_at(Square::from_index(square.index() as u32 ^ symmetry))?;
                Some(Piece { side: if symmetry < 56 { piece.side } else { !piece.side }, ..piece })
            };
            // With few pieces, a few differences would be another ending altogether.
            let max = MAX_DIFFERENCES.min(one.occupied().len() as usize * 2 / 3);
            Square::all().filter(|&square| one.piece_at(square) != transformed(square)).count()
                <= max
        })
    }

    /// The squares on which two positions have different pieces.
    #[inline(always)]
    pub(crate) fn differences(&self, other: &Self) -> Bitboard {
        let roles = self.roles.iter().zip(&other.roles);
        let white = self.sides[Side::White] ^ other.sides[Side::White];
        roles.fold(white, |all, (&own, &other)| all | own ^ other)
    }

    /// The same position as repetition sees it, where a promoted pawn is a met.
    pub(crate) fn repetition_key(&self) -> Self {
        let mut key = *self;
        key.roles[Role::Met as usize] = self.mets();
        key.roles[Role::PromotedPawn as usize] = Bitboard::EMPTY;
        key
    }

    pub(crate) fn checkers(&self) -> Bitboard {
        self.attackers(self.khun(self.turn), !self.turn, self.occupied())
    }

    /// The pieces of `side` that attack `square`.
    pub(crate) fn attackers(&self, square: Square, side: Side, occupied: Bitboard) -> Bitboard {
        let pawns = attacks::pawns(self.rules, !side, Bitboard::of(square));
        self.side(side)
            & (pawns & self.role(Role::Pawn)
                | attacks::met(square) & self.mets()
                | attacks::khon(!side, square) & self.role(Role::Khon)
                | attacks::ma(square) & self.role(Role::Ma)
                | attacks::ruea(square, occupied) & self.role(Role::Ruea)
                | attacks::khun(square) & self.role(Role::Khun))
    }

    /// Every move that could be legal for `side` once the opponent has moved, and some that cannot.
    pub(crate) fn premoves(&self, side: Side) -> impl Iterator<Item = (Square, Square)> {
        Role::ALL.into_iter().flat_map(move |role| {
            self.pieces(side, role).flat_map(move |from| {
                let mut reach = self.attacks(Piece { side, role }, from, Bitboard::EMPTY);
                if role == Role::Pawn {
                    reach |= Bitboard::of(from).ahead(side);
                }
                reach.map(move |to| (from, to))
            })
        })
    }

    /// The squares on which `piece` would capture from `from`.
    pub(crate) fn attacks(&self, piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
        attacks::of(self.rules, piece, from, occupied)
    }
}
