//! Move ordering: the history heuristic, and the picker that gives the likeliest move first.

use arrayvec::ArrayVec;

use super::evaluation::piece_value;
use super::see;
use crate::rules::{Move, Position};

/// Sides, times roles, times squares.
const PIECE_TO_COUNT: usize = 2 * 7 * 64;
const MAX_HISTORY: i32 = 16_384;

// The priority of each class of move. A quiet move's is its history score, between the last two.
const GOOD_CAPTURE: i32 = 1 << 20;
const KILLER: i32 = 1 << 18;
const BAD_CAPTURE: i32 = -(1 << 20);

/// A move's side, role and destination, as an index into the history tables.
#[derive(Clone, Copy, Default)]
pub struct PieceTo(u16);

impl PieceTo {
    pub fn of(position: &Position, played: Move) -> Self {
        let role = position.role_at(played.from).map_or(0, |role| role as usize);
        Self((64 * (7 * position.turn() as usize + role) + played.to.index()) as u16)
    }
}

/// How often each quiet move has caused a beta cutoff.
pub struct History {
    /// By the move and its origin square.
    main: Vec<[i16; 64]>,
    /// By an earlier move and this one. A small search has fewer rows, which earlier moves share,
    /// since it would never fill them all.
    continuation: Vec<[i16; PIECE_TO_COUNT]>,
}

/// The last two moves of the line being searched.
pub type PreviousMoves = [PieceTo; 2];

impl History {
    pub fn new(is_small: bool) -> Self {
        Self {
            main: vec![[0; 64]; PIECE_TO_COUNT],
            continuation: vec![[0; PIECE_TO_COUNT]; if is_small { 16 } else { 1024 }],
        }
    }

    #[inline(always)]
    pub fn score(&self, previous: PreviousMoves, quiet: Move, PieceTo(piece_to): PieceTo) -> i32 {
        let continuation = |earlier: PieceTo| {
            i32::from(self.continuation[self.row(earlier)][usize::from(piece_to)])
        };
        i32::from(self.main[usize::from(piece_to)][quiet.from.index()])
            + continuation(previous[0])
            + continuation(previous[1])
    }

    /// Adds a bonus or a penalty. It counts for less as a score nears `MAX_HISTORY`, so that none
    /// overflows.
    pub fn update(
        &mut self,
        previous: PreviousMoves,
        quiet: Move,
        PieceTo(piece_to): PieceTo,
        bonus: i32,
    ) {
        let add_bonus = |score: &mut i16| {
            *score += (bonus - i32::from(*score) * bonus.abs() / MAX_HISTORY) as i16
        };
        add_bonus(&mut self.main[usize::from(piece_to)][quiet.from.index()]);
        for earlier in previous {
            let row = self.row(earlier);
            add_bonus(&mut self.continuation[row][usize::from(piece_to)]);
        }
    }

    fn row(&self, PieceTo(piece_to): PieceTo) -> usize {
        usize::from(piece_to) & (self.continuation.len() - 1)
    }
}

/// Gives moves in this order: the transposition table's, captures that pass SEE, the killer, quiet
/// moves by their history, and losing captures.
///
/// A cutoff usually comes after the first few, so it rates a kind of move only when that kind is
/// reached, and it never sorts.
pub struct MovePicker<'a> {
    position: &'a Position,
    moves: &'a [Move],
    tt_move: Option<Move>,
    killer: Option<Move>,
    stage: Stage,
    /// The moves that are rated and not yet given, each as its priority and then its index in the
    /// low byte. The best is then a plain maximum, which takes no branches.
    rated: ArrayVec<i32, 218>,
    skips_quiet_moves: bool,
    skips_bad_captures: bool,
}

#[derive(Clone, Copy)]
enum Stage {
    TtMove,
    RateCaptures,
    GoodCaptures,
    Rest,
}

impl<'a> MovePicker<'a> {
    #[inline(always)]
    pub fn new(
        position: &'a Position,
        moves: &'a [Move],
        [tt_move, killer]: [Option<Move>; 2],
    ) -> Self {
        Self {
            position,
            moves,
            tt_move,
            killer,
            stage: Stage::TtMove,
            rated: ArrayVec::new(),
            skips_quiet_moves: false,
            skips_bad_captures: false,
        }
    }

    pub fn skip_quiet_moves(&mut self) {
        self.skips_quiet_moves = true;
        self.rated.retain(|&mut rated| rated >> 8 < BAD_CAPTURE / 2);
    }

    pub fn skip_bad_captures(&mut self) {
        self.skips_bad_captures = true;
    }

    #[inline(always)]
    pub fn next(&mut self, history: impl Fn(Move) -> i32) -> Option<Move> {
        let (position, killer) = (self.position, self.killer);
        if let Stage::TtMove = self.stage {
            self.stage = Stage::RateCaptures;
            if self.tt_move.is_some_and(|tt_move| self.moves.contains(&tt_move)) {
                return self.tt_move;
            }
        }
        if let Stage::RateCaptures = self.stage {
            self.stage = Stage::GoodCaptures;
            self.rate(false, |capture| capture_priority(position, capture));
        }
        if let Stage::GoodCaptures = self.stage {
            if let Some(capture) = self.take_best(0) {
                return Some(capture);
            }
            self.stage = Stage::Rest;
            if !self.skips_quiet_moves {
                self.rate(
                    true,
                    |quiet| if Some(quiet) == killer { KILLER } else { history(quiet) },
                );
            }
        }
        self.take_best(if self.skips_bad_captures { BAD_CAPTURE / 2 } else { 2 * BAD_CAPTURE })
    }

    #[inline(always)]
    fn rate(&mut self, quiet: bool, priority: impl Fn(Move) -> i32) {
        for (index, &candidate) in (0..).zip(self.moves) {
            if is_quiet(self.position, candidate) == quiet && Some(candidate) != self.tt_move {
                self.rated.push(priority(candidate) << 8 | index);
            }
        }
    }

    #[inline(always)]
    fn take_best(&mut self, least_priority: i32) -> Option<Move> {
        let best = self.rated.iter().copied().fold(i32::MIN, i32::max);
        let place = self.rated.iter().position(|&rated| rated == best);
        self.rated.swap_remove(place.filter(|_| best >> 8 >= least_priority)?);
        Some(self.moves[usize::from(best as u8)])
    }
}

/// Most valuable victim first, then least valuable attacker (MVV-LVA).
fn capture_priority(position: &Position, capture: Move) -> i32 {
    let class =
        if see::gains_at_least(position, capture, -60) { GOOD_CAPTURE } else { BAD_CAPTURE };
    class + 16 * see::gain(position, capture)
        - position.role_at(capture.from).map_or(0, piece_value)
}

/// Whether a move neither captures nor promotes.
pub fn is_quiet(position: &Position, candidate: Move) -> bool {
    !position.occupied().has(candidate.to) && !candidate.flips
}
