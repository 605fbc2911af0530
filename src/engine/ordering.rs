//! Move ordering: the history heuristic, and the picker that gives the likeliest move first.

use arrayvec::ArrayVec;

use super::evaluation::piece_value;
use super::see;
use crate::rules::{Move, MoveList, Position};

/// Sides, times roles, times squares.
const PIECE_TO_COUNT: usize = 2 * 7 * 64;
const MAX_HISTORY: i32 = 16_384;

// The priority of each class of move. A quiet move's is its history score, between the last two.
const TT_MOVE: i32 = 1 << 30;
const GOOD_CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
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

/// Gives moves by priority. It does not sort them, since a cutoff usually comes after the first
/// few.
pub struct MovePicker(ArrayVec<(i32, Move), 218>);

impl MovePicker {
    /// The order is the transposition table's move, captures that pass SEE, the killer, quiet
    /// moves by `history`, and then losing captures.
    pub fn new(
        position: &Position,
        moves: &MoveList,
        [tt_move, killer]: [Option<Move>; 2],
        history: impl Fn(Move) -> i32,
    ) -> Self {
        let priority = |candidate: Move| match candidate {
            _ if Some(candidate) == tt_move => TT_MOVE,
            _ if !is_quiet(position, candidate) => {
                let class = if see::gains_at_least(position, candidate, -60) {
                    GOOD_CAPTURE
                } else {
                    BAD_CAPTURE
                };
                // Most valuable victim first, then least valuable attacker (MVV-LVA).
                class + 16 * see::gain(position, candidate)
                    - position.role_at(candidate.from).map_or(0, piece_value)
            }
            _ if Some(candidate) == killer => KILLER,
            _ => history(candidate),
        };
        Self(moves.iter().map(|&candidate| (priority(candidate), candidate)).collect())
    }

    pub fn drop_quiet_moves(&mut self) {
        self.0.retain(|(priority, _)| !(BAD_CAPTURE / 2..=KILLER).contains(priority));
    }

    pub fn drop_bad_captures(&mut self) {
        self.0.retain(|(priority, _)| *priority > BAD_CAPTURE / 2);
    }
}

impl Iterator for MovePicker {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let (index, _) = self.0.iter().enumerate().max_by_key(|(_, (priority, _))| *priority)?;
        Some(self.0.swap_remove(index).1)
    }
}

/// Whether a move neither captures nor promotes.
pub fn is_quiet(position: &Position, candidate: Move) -> bool {
    !position.occupied().has(candidate.to) && !candidate.flips
}
