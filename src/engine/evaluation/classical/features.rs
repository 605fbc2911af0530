//! Finds the features of a position. The evaluation sums their weights, and the tuner lists them.

use super::terms::Term;
use crate::rules::{Bitboard, BySide, Position, Role, Side, Square, attacks};

// The kinds of piece that index the weights. A promoted pawn is a met.
const PAWN: usize = 0;
const MET: usize = 1;
const KHON: usize = 2;
const MA: usize = 3;
const RUEA: usize = 4;
const KHUN: usize = 5;

/// The deficit in material from which the `LosingKhun` terms apply.
const FAR_BEHIND: u32 = 6;

/// One side's pieces by kind, and what they attack.
struct SideInfo {
    side: Side,
    khun: Square,
    pieces: [Bitboard; 5],
    pawn_attacks: Bitboard,
    /// By mets, khon and ma.
    minor_attacks: Bitboard,
    /// By anything but the khun.
    all_attacks: Bitboard,
    material: u32,
}

/// Calls `emit` with the index of each feature that a side has. Returns each side's material.
#[inline(always)]
pub fn for_each_feature(position: &Position, mut emit: impl FnMut(Side, usize)) -> BySide<u32> {
    let mut white = SideInfo::new(position, Side::White);
    let mut black = SideInfo::new(position, Side::Black);
    white.piece_features(&black, position, &mut |feature| emit(Side::White, feature));
    black.piece_features(&white, position, &mut |feature| emit(Side::Black, feature));
    white.interaction_features(&black, position, &mut |feature| emit(Side::White, feature));
    black.interaction_features(&white, position, &mut |feature| emit(Side::Black, feature));
    emit(position.turn(), const { Term::Tempo.start() });
    BySide([white.material, black.material])
}

/// The feature index of a term's entry. The term's start is worked out at compile time.
macro_rules! feature {
    ($term:ident, $index:expr) => {
        const { Term::$term.start() } + $index as usize
    };
}

impl SideInfo {
    #[inline(always)]
    fn new(position: &Position, side: Side) -> Self {
        let all = [
            position.role(Role::Pawn),
            position.mets(),
            position.role(Role::Khon),
            position.role(Role::Ma),
            position.role(Role::Ruea),
        ];
        let pieces = all.map(|kind| kind & position.side(side));
        let pawn_attacks = attacks::pawns(position.variant(), side, pieces[PAWN]);
        Self {
            side,
            khun: position.khun(side),
            pieces,
            pawn_attacks,
            minor_attacks: Bitboard::EMPTY,
            all_attacks: pawn_attacks,
            material: 0,
        }
    }

    /// Each piece's value, square and mobility. This also fills in the side's attacks and material.
    #[inline(always)]
    fn piece_features(&mut self, enemy: &Self, position: &Position, emit: &mut impl FnMut(usize)) {
        let safe = !position.side(self.side) & !enemy.pawn_attacks;
        for (kind, role) in [
            (PAWN, Role::Pawn),
            (MET, Role::Met),
            (KHON, Role::Khon),
            (MA, Role::Ma),
            (RUEA, Role::Ruea),
        ] {
            for square in self.pieces[kind] {
                self.material += role.material();
                emit(feature!(Material, kind));
                emit(feature!(PieceSquare, 32 * kind + self.square_index(square)));
                let (files, ranks) = self.offset(square, enemy.khun);
                emit(feature!(
                    EnemyKhunTropism,
                    40 * kind as i32 + 8 * files.min(4) + ranks.clamp(-5, 2) + 5
                ));
                let (files, ranks) = self.offset(square, self.khun);
                emit(feature!(
                    OwnKhunTropism,
                    24 * kind as i32 + 6 * files.min(3) + ranks.clamp(-2, 3) + 2
                ));
                let reach = match kind {
                    PAWN => continue,
                    MET => attacks::met(square),
                    KHON => attacks::khon(self.side, square),
                    MA => attacks::ma(square),
                    _ => attacks::ruea(square, position.occupied() ^ self.pieces[RUEA]),
                };
                emit(feature!(Mobility, 16 * kind + (reach & safe).len() as usize));
                self.all_attacks |= reach;
                if kind == RUEA {
                    let has_pawn = |army: &Self| {
                        usize::from(!(army.pieces[PAWN] & Bitboard::file(square.file())).is_empty())
                    };
                    emit(feature!(OpenFile, 2 * has_pawn(self) + has_pawn(enemy)));
                } else {
                    self.minor_attacks |= reach;
                }
            }
        }
        emit(feature!(PieceSquare, 32 * KHUN + self.square_index(self.khun)));
        if !(self.pieces[MET] & Bitboard::LIGHT).is_empty()
            && !(self.pieces[MET] & !Bitboard::LIGHT).is_empty()
        {
            emit(feature!(MetPair, 0));
        }
    }

    /// Defence, threats, pawn structure and khun safety. These need both sides' attacks to be
    /// filled in.
    #[inline(always)]
    fn interaction_features(
        &self,
        enemy: &Self,
        position: &Position,
        emit: &mut impl FnMut(usize),
    ) {
        let (side, rules) = (self.side, position.variant());
        let (defended, attacked) = (
            self.all_attacks | attacks::khun(self.khun),
            enemy.all_attacks | attacks::khun(enemy.khun),
        );
        let enemy_pawns = enemy.pieces[PAWN];
        let pawn_attack_span =
            attacks::pawns(rules, !side, enemy_pawns | enemy_pawns.front_span(!side));
        let forward = Bitboard::rank(side.own_rank(2)).front_span(side);
        // The threat terms have a second row for the side that is not to move.
        let waiting = 5 * usize::from(position.turn() != side);
        for (kind, &pieces) in self.pieces.iter().enumerate() {
            let mut each = |squares: Bitboard, feature: usize| {
                (pieces & squares).for_each(|_| emit(feature + kind))
            };
            each(self.pawn_attacks, feature!(DefendedByPawn, 0));
            each(!defended, feature!(Undefended, 0));
            each(forward & defended & !pawn_attack_span, feature!(Outpost, 0));
            if !(pieces & attacked).is_empty() {
                each(enemy.pawn_attacks, feature!(PawnThreat, waiting));
                each(enemy.minor_attacks, feature!(MinorThreat, waiting));
                each(attacked & !defended, feature!(Hanging, waiting));
            }
        }

        let pawns = self.pieces[PAWN];
        let files = pawns | pawns.front_span(side) | pawns.front_span(!side);
        let stopped = enemy_pawns.front_span(!side)
            | if rules.pawns_capture_diagonally() { pawn_attack_span } else { Bitboard::EMPTY };
        let mut each = |squares: Bitboard, feature: usize| {
            (pawns & squares)
                .for_each(|pawn| emit(feature + usize::from(side.own_rank(pawn.rank()))));
        };
        each(pawns.east(), feature!(Phalanx, 0));
        each(position.side(!side).ahead(!side), feature!(Blocked, 0));
        each(!stopped, feature!(Passed, 0));
        each(!(files.east() | files.west()), feature!(Isolated, 0));

        let khun_zone = attacks::khun(self.khun);
        emit(feature!(KhunZoneAttacked, (khun_zone & attacked).len()));
        emit(feature!(KhunZoneWeak, (khun_zone & attacked & !self.all_attacks).len()));
        emit(feature!(FlightSquares, (khun_zone & !attacked & !position.side(side)).len()));
        if self.material + FAR_BEHIND <= enemy.material {
            emit(feature!(LosingKhunCentrality, centrality(self.khun)));
            emit(feature!(LosingKhunDistance, self.khun.distance(enemy.khun)));
        }
    }

    /// From 0 to 31, as this side sees the board, with the two wings mirrored.
    fn square_index(&self, square: Square) -> usize {
        usize::from(4 * self.side.own_rank(square.rank()) + square.file().min(7 - square.file()))
    }

    /// How many files `square` is from `khun`, and how many ranks in front of it.
    fn offset(&self, square: Square, khun: Square) -> (i32, i32) {
        let rank = |square: Square| i32::from(self.side.own_rank(square.rank()));
        (square.file().abs_diff(khun.file()).into(), rank(square) - rank(khun))
    }
}

/// From 0 in a corner to 6 in the middle.
pub fn centrality(square: Square) -> i32 {
    let from_edge = |line: u8| i32::from(line.min(7 - line));
    from_edge(square.file()) + from_edge(square.rank())
}
