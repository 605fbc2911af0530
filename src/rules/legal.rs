//! Legal move generation. Checks and pins become masks, so that no move has to be tried.

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::{Bitboard, Move, Piece, Position, Role, Side, Square, attacks};

/// Fifteen ruea and a khun have at most 218 moves.
pub(crate) type MoveList = ArrayVec<Move, 218>;

/// Where a set of destinations is reached from.
#[derive(Clone, Copy)]
enum Origin {
    Piece(Square),
    /// Each destination has its own pawn, one rank back and this many files to the east.
    Pawns(i32),
}

/// What keeps a piece of the side to move from a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    OutOfReach,
    /// A pawn capture that only another rule set allows.
    OtherRules,
    Blocked(Square),
    StillInCheck,
    /// The khun is in check, and the rule set does not let it step away.
    MayNotFlee,
    IntoCheck,
    Pinned,
}

impl Position {
    /// Every legal move. Counts and draws belong to a [`Game`](super::Game).
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = self.moves_to(Bitboard::FULL).to_vec();
        moves.sort_unstable();
        moves
    }

    /// The legal move between two squares, if there is one.
    pub fn legal_move(&self, from: Square, to: Square) -> Option<Move> {
        self.moves_to(Bitboard::of(to)).iter().copied().find(|legal| legal.from == from)
    }

    /// The number of move sequences of length `depth`, ignoring counts and draws.
    pub fn perft(&self, depth: u32) -> u64 {
        if depth == 0 { 1 } else { perft(self, depth) }
    }

    pub(crate) fn moves_from(&self, from: Square) -> Vec<Move> {
        self.legal_moves().into_iter().filter(|legal| legal.from == from).collect()
    }

    #[inline(always)]
    pub(crate) fn count_moves(&self) -> u32 {
        let mut total = 0;
        self.generate(Bitboard::FULL, |_, targets| total += targets.len());
        total
    }

    /// The legal moves that end on one of `squares`.
    pub(crate) fn moves_to(&self, squares: Bitboard) -> MoveList {
        let mut moves = MoveList::new();
        self.add_moves_to(squares, &mut moves);
        moves
    }

    /// The same, without copying a list, which costs a search a tenth of its speed.
    pub(crate) fn add_moves_to(&self, squares: Bitboard, moves: &mut MoveList) {
        let us = self.turn();
        let back = if us == Side::White { -8 } else { 8 };
        self.generate(squares, |origin, targets| {
            for to in targets {
                moves.push(match origin {
                    Origin::Piece(from) => Move { from, to, flips: false },
                    Origin::Pawns(east) => Move {
                        from: Square::from_index((to.index() as i32 + back + east) as u32),
                        to,
                        flips: us.own_rank(to.rank()) == 5,
                    },
                });
            }
        });
    }

    pub(crate) fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_moves() == 0
    }

    /// Whether the khun is in check, under a rule set that does not let it step away.
    pub(crate) fn is_khun_held(&self) -> bool {
        !self.variant().khun_may_flee_check() && self.is_check()
    }

    /// Whether it is mate only because the khun may not step away.
    pub(crate) fn is_mate_of_held_khun(&self) -> bool {
        self.count_moves() == 0 && self.under(self.rules().into()).count_moves() > 0
    }

    /// Why the mover's piece on `from` cannot go to `to`, or `None` if it can.
    pub(crate) fn obstacle(&self, role: Role, from: Square, to: Square) -> Option<Obstacle> {
        if self.legal_move(from, to).is_some() {
            return None;
        }
        let us = self.turn();
        let (pawn, enemy) = (role == Role::Pawn, self.side(!us).has(to));
        let captures = self.attacks(Piece { side: us, role }, from, Bitboard::EMPTY).has(to);
        let ahead = Bitboard::of(from).ahead(us).has(to);
        let in_reach = if pawn && !enemy { ahead } else { captures };
        let in_the_way =
            attacks::between(from, to) & self.occupied() | Bitboard::of(to) & self.side(us);
        let pawn_captures = |rules| attacks::pawns(rules, us, Bitboard::of(from)).has(to);

        Some(if pawn && enemy && !captures && self.variant().others().any(pawn_captures) {
            Obstacle::OtherRules
        } else if !in_reach {
            Obstacle::OutOfReach
        } else if let Some(blocker) = in_the_way.min_by_key(|square| square.distance(from)) {
            Obstacle::Blocked(blocker)
        } else if role == Role::Khun && self.is_khun_held() && !self.checkers().has(to) {
            Obstacle::MayNotFlee
        } else if role == Role::Khun {
            Obstacle::IntoCheck
        } else if self.is_check() {
            Obstacle::StillInCheck
        } else {
            Obstacle::Pinned
        })
    }

    /// Calls `visit` with each origin and its legal destinations among `wanted`.
    #[inline(always)]
    fn generate(&self, wanted: Bitboard, mut visit: impl FnMut(Origin, Bitboard)) {
        let us = self.turn();
        let (ours, occupied, khun) = (self.side(us), self.occupied(), self.khun(us));
        let mut allowed = wanted & !ours;

        // Without the khun on the board, so that it cannot retreat along the line of a ruea.
        let enemy_attacks = self.enemy_attacks(occupied ^ Bitboard::of(khun));
        let steps = attacks::khun(khun) & allowed & !enemy_attacks;
        if enemy_attacks.has(khun) {
            let checkers = self.checkers();
            if self.variant().khun_may_flee_check() {
                visit(Origin::Piece(khun), steps);
            } else if !checkers.has_several() {
                visit(Origin::Piece(khun), steps & checkers);
            }
            if checkers.has_several() {
                return;
            }
            for checker in checkers {
                allowed &= checkers | attacks::between(khun, checker);
            }
        } else {
            visit(Origin::Piece(khun), steps);
        }

        let pinned = self.pinned(khun);
        let allowed_from = |from: Square| {
            if pinned.has(from) { allowed & attacks::line(khun, from) } else { allowed }
        };
        // Pins run along files and ranks, so a pinned met or ma cannot move at all.
        for from in self.mets() & ours & !pinned {
            visit(Origin::Piece(from), attacks::met(from) & allowed);
        }
        for from in self.pieces(us, Role::Ma) & !pinned {
            visit(Origin::Piece(from), attacks::ma(from) & allowed);
        }
        for from in self.pieces(us, Role::Khon) {
            visit(Origin::Piece(from), attacks::khon(us, from) & allowed_from(from));
        }
        for from in self.pieces(us, Role::Ruea) {
            visit(Origin::Piece(from), attacks::ruea(from, occupied) & allowed_from(from));
        }

        let pawns = self.pieces(us, Role::Pawn);
        let straight = (pawns & (!pinned | Bitboard::file(khun.file()))).ahead(us) & allowed;
        if self.variant().pawns_capture_diagonally() {
            let (ahead, victims) = ((pawns & !pinned).ahead(us), allowed & occupied);
            visit(Origin::Pawns(0), straight & !occupied);
            visit(Origin::Pawns(-1), ahead.east() & victims);
            visit(Origin::Pawns(1), ahead.west() & victims);
        } else {
            visit(Origin::Pawns(0), straight);
        }
    }

    /// Every square that the waiting side attacks.
    #[inline(always)]
    fn enemy_attacks(&self, occupied: Bitboard) -> Bitboard {
        let them = !self.turn();
        let khon = self.pieces(them, Role::Khon);
        let diagonal = self.mets() & self.side(them) | khon;
        let beside = diagonal.east() | diagonal.west();
        let mut enemy_attacks = attacks::pawns(self.variant(), them, self.pieces(them, Role::Pawn))
            | (beside | khon).ahead(them)
            | beside.ahead(!them)
            | attacks::khun(self.khun(them));
        for ma in self.pieces(them, Role::Ma) {
            enemy_attacks |= attacks::ma(ma);
        }
        for ruea in self.pieces(them, Role::Ruea) {
            enemy_attacks |= attacks::ruea(ruea, occupied);
        }
        enemy_attacks
    }

    /// The pieces that stand alone between `khun` and an enemy ruea.
    #[inline(always)]
    pub(crate) fn pinned(&self, khun: Square) -> Bitboard {
        let lines = Bitboard::file(khun.file()) | Bitboard::rank(khun.rank());
        (self.pieces(!self.turn(), Role::Ruea) & lines)
            .map(|ruea| attacks::between(khun, ruea) & self.occupied())
            .filter(|blockers| !blockers.has_several())
            .fold(Bitboard::EMPTY, |all, blockers| all | blockers)
    }
}

/// Also compiled for processors with bit-counting instructions, which a default build cannot use.
/// Only inlined code benefits, which is why move generation is `#[inline(always)]`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn perft(position: &Position, depth: u32) -> u64 {
    if depth == 1 {
        return position.count_moves().into();
    }
    let mut nodes = 0;
    for &legal in &position.moves_to(Bitboard::FULL) {
        let next = position.after(legal);
        nodes += if depth == 2 { next.count_moves().into() } else { perft(&next, depth - 1) };
    }
    nodes
}
