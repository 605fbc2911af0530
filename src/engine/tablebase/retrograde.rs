//! Solves a table by retrograde analysis: from the mates, backwards a move at a time.
//!
//! The attacker is White. A row is solved for all 64 squares of the defender's khun at once, so
//! nearly every bitboard here is a set of squares for that khun.

use std::mem::take;

use super::layout::Layout;
use super::material::Squares;
use crate::rules::{Bitboard, Piece, Role, Side, Square, Variant, attacks};

/// A position that a capture has just led to, and which is therefore in a smaller table.
pub struct Capture {
    /// Of the table being solved, from before the capture.
    pub squares: Squares,
    /// The slot of the piece that was taken.
    pub victim: usize,
    pub defending_khun: Square,
}

struct Solver {
    layout: Layout,
    rules: Variant,
    rows: Vec<Row>,
    /// The attacker's moves to win, when it is to move. 0 is never.
    entries: Vec<u8>,
    /// By the number of moves: the rows and squares that a capture makes won in so many.
    won_by_capture: Vec<Vec<(u32, Bitboard)>>,
}

#[derive(Clone, Copy, Default)]
struct Row {
    /// Where the defender's khun would be in check.
    attacked: Bitboard,
    /// With the attacker to move. An attacker's own square is here if taking that piece still loses.
    won: Bitboard,
    /// With the defender to move.
    lost: Bitboard,
}

/// The table's entries. `after_capture` gives the attacker's further moves to win, if it does, and
/// `on_round` hears each time that the wins of one more length are found.
pub fn solve(
    layout: Layout,
    rules: Variant,
    after_capture: impl Fn(Capture) -> Option<u8>,
    on_round: &mut dyn FnMut(),
) -> Vec<u8> {
    let mut solver = Solver {
        layout,
        rules,
        rows: vec![Row::default(); layout.rows()],
        entries: vec![0; 64 * layout.rows()],
        won_by_capture: Vec::new(),
    };
    // The rows in which the defender may have run out of good moves.
    let mut is_changed: Vec<_> = (0..layout.rows()).map(|row| layout.is_used(row)).collect();
    for row in (0..layout.rows()).filter(|&row| is_changed[row]) {
        solver.rows[row].attacked = solver.attacked_by(layout.squares(row), |_| true);
        solver.add_captures(row, &after_capture);
    }
    let mut reached = vec![Bitboard::EMPTY; layout.rows()];
    for moves in 1..=u8::MAX {
        for row in (0..layout.rows()).filter(|&row| take(&mut is_changed[row])) {
            solver.add_losses(row, &mut reached);
        }
        let captures = solver.won_by_capture.get_mut(usize::from(moves)).map(take);
        for (row, squares) in captures.into_iter().flatten() {
            solver.add_wins(row as usize, squares, moves, &mut is_changed);
        }
        for (row, squares) in reached.iter_mut().enumerate().filter(|(_, each)| !each.is_empty()) {
            let squares = take(squares) & solver.unchecked(layout.squares(row), row);
            solver.add_wins(row, squares, moves, &mut is_changed);
        }
        on_round();
        if !is_changed.contains(&true) && usize::from(moves) >= solver.won_by_capture.len() {
            break;
        }
    }
    solver.entries
}

impl Solver {
    /// Notes what each capture from a row is worth, for the round in which that matters.
    fn add_captures(&mut self, row: usize, after_capture: impl Fn(Capture) -> Option<u8>) {
        let Layout { defender_slot, slots, .. } = self.layout;
        let squares = self.layout.squares(row);
        if defender_slot == slots {
            let defended = self.rows[row].attacked;
            for victim in (1..slots).filter(|&slot| !defended.has(squares[slot])) {
                let defending_khun = squares[victim];
                let moves = after_capture(Capture { squares, victim, defending_khun });
                self.add_capture(row, defending_khun, moves);
            }
            return;
        }
        // Only the attacker's captures are left, since one by the defender takes its only piece.
        let target = squares[defender_slot];
        for slot in 0..defender_slot {
            if self.attacks(slot, squares, Side::White).has(target) {
                let squares_after = moved(squares, slot, target);
                for defending_khun in self.unchecked(squares, row) {
                    let capture =
                        Capture { squares: squares_after, victim: defender_slot, defending_khun };
                    self.add_capture(
                        row,
                        defending_khun,
                        after_capture(capture).map(|left| left + 1),
                    );
                }
            }
        }
    }

    fn add_capture(&mut self, row: usize, defending_khun: Square, moves: Option<u8>) {
        let Some(moves) = moves.map(usize::from) else { return };
        self.won_by_capture.resize_with(self.won_by_capture.len().max(moves + 1), Vec::new);
        self.won_by_capture[moves].push((row as u32, Bitboard::of(defending_khun)));
    }

    /// Finds a row's new losses, and adds the positions one attacker's move before them to `reached`.
    #[inline(always)]
    fn add_losses(&mut self, row: usize, reached: &mut [Bitboard]) {
        let squares = self.layout.squares(row);
        let occupied = self.layout.occupied(squares);
        let (can_move, can_escape) = self.defender_moves(squares, row);
        let is_legal = !(occupied | attacks::khun(squares[0]) | self.gives_check(squares));
        let Row { attacked, lost, .. } = &mut self.rows[row];
        let new = is_legal & (can_move | *attacked) & !can_escape & !*lost;
        *lost |= new;
        for slot in (0..self.layout.defender_slot).filter(|_| !new.is_empty()) {
            // A piece moves backwards as the other side's moves forwards.
            for from in self.attacks(slot, squares, Side::Black) & !occupied {
                let before = moved(squares, slot, from);
                let is_held = slot == 0 && !self.rules.khun_may_flee_check();
                let new = if is_held { new & !self.gives_check(before) } else { new };
                let (row, symmetry) = self.layout.row(before);
                reached[row] |= symmetry.squares(new);
            }
        }
    }

    /// Records a row's wins, and marks the rows in which the defender could move to them.
    #[inline(always)]
    fn add_wins(&mut self, row: usize, won: Bitboard, moves: u8, is_changed: &mut [bool]) {
        let new = won & !self.rows[row].won;
        if new.is_empty() {
            return;
        }
        self.rows[row].won |= new;
        let (squares, slot) = (self.layout.squares(row), self.layout.defender_slot);
        let occupied = self.layout.occupied(squares);
        (new & !occupied).for_each(|khun| self.entries[64 * row + khun.index()] = moves);
        is_changed[row] = true;
        if slot < self.layout.slots {
            for from in self.attacks(slot, squares, Side::White) & !occupied {
                is_changed[self.layout.row(moved(squares, slot, from)).0] = true;
            }
        }
    }

    /// Where the defender has a legal move, and where it has one that is not yet known to lose.
    #[inline(always)]
    fn defender_moves(&self, squares: Squares, row: usize) -> (Bitboard, Bitboard) {
        let slot = self.layout.defender_slot;
        let has_piece = slot < self.layout.slots;
        let Row { attacked, won, .. } = self.rows[row];
        let safe =
            !attacked & !if has_piece { Bitboard::of(squares[slot]) } else { Bitboard::EMPTY };
        let mut can_move = self.khun_can_step(squares, attacked, safe);
        let mut can_escape = self.khun_can_step(squares, attacked, safe & !won);
        if has_piece {
            for to in self.attacks(slot, squares, Side::Black) & !Bitboard::of(squares[0]) {
                let is_clear = !(attacks::between(squares[slot], to) | Bitboard::of(to));
                // After taking the attacker's only piece, the defender is neither checked nor lost.
                let Row { attacked, won, .. } = if to == squares[1] {
                    Row::default()
                } else {
                    self.rows[self.layout.row(moved(squares, slot, to)).0]
                };
                can_move |= is_clear & !attacked;
                can_escape |= is_clear & !attacked & !won;
            }
        }
        (can_move, can_escape)
    }

    /// Where the defender's khun may step from, to reach one of `targets`.
    #[inline(always)]
    fn khun_can_step(&self, squares: Squares, attacked: Bitboard, targets: Bitboard) -> Bitboard {
        if self.rules.khun_may_flee_check() {
            return targets.neighbours();
        }
        let victims = (1..self.layout.defender_slot).filter(|&slot| targets.has(squares[slot]));
        victims.fold(targets.neighbours() & !attacked, |all, victim| {
            let by_others = self.attacked_by(squares, |slot| slot != victim);
            all | attacks::khun(squares[victim]) & !by_others
        })
    }

    /// Where the defender's khun may stand with the attacker to move.
    #[inline(always)]
    fn unchecked(&self, squares: Squares, row: usize) -> Bitboard {
        !(self.layout.occupied(squares) | self.rows[row].attacked)
    }

    /// Where the defender's khun stands if its piece checks the attacker's: anywhere but in the way.
    #[inline(always)]
    fn gives_check(&self, squares: Squares) -> Bitboard {
        let slot = self.layout.defender_slot;
        if slot < self.layout.slots && self.attacks(slot, squares, Side::Black).has(squares[0]) {
            !attacks::between(squares[slot], squares[0])
        } else {
            Bitboard::EMPTY
        }
    }

    fn attacked_by(&self, squares: Squares, is_included: impl Fn(usize) -> bool) -> Bitboard {
        let slots = (0..self.layout.defender_slot).filter(|&slot| is_included(slot));
        slots.fold(Bitboard::EMPTY, |all, slot| all | self.attacks(slot, squares, Side::White))
    }

    /// What a slot's piece attacks if it is `side`'s. A ruea sees through the defender's khun.
    #[inline(always)]
    fn attacks(&self, slot: usize, squares: Squares, side: Side) -> Bitboard {
        let role: Role = self.layout.roles[slot];
        attacks::of(self.rules, Piece { side, role }, squares[slot], self.layout.occupied(squares))
    }
}

#[inline(always)]
fn moved(mut squares: Squares, slot: usize, to: Square) -> Squares {
    squares[slot] = to;
    squares
}
