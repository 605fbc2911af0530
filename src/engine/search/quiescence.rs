//! Quiescence search: past the depth limit, only captures, promotions and escapes from check.

use super::{MATE, MAX_PLY, Search, adjust_mate_score, key_with_count};
use crate::engine::ordering::{MovePicker, is_quiet};
use crate::engine::see::gain;
use crate::engine::transposition::{self, Bound, Entry};
use crate::rules::{Bitboard, MoveList, Role, State};

/// For delta pruning: the most that a capture is assumed to gain beyond its victim.
const DELTA_MARGIN: i32 = 160;

impl Search<'_> {
    pub(super) fn quiesce(&mut self, state: &State, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        if self.count_node() {
            return 0;
        }
        self.stack[ply].pv.clear();
        let is_pv = beta - alpha > 1;
        let (position, key) = (&state.position, transposition::key(&state.position));
        if let Some(score) = self.terminal_score(state, key, ply) {
            return score;
        }
        let tt_entry = self.transpositions.probe(key_with_count(key, state));
        if let Some(entry) = tt_entry.filter(|_| !is_pv) {
            let score = adjust_mate_score(entry.score.into(), -(ply as i32));
            if entry.allows_cutoff(score, alpha, beta) {
                return score;
            }
        }
        let (us, in_check) = (position.turn(), position.is_check());
        // Stalemate is only likely enough to look for when the khun is alone.
        if !in_check && position.is_lone_khun(us) && position.count_moves() == 0 {
            return 0;
        }
        let static_eval =
            tt_entry.map_or_else(|| self.static_eval(state), |entry| entry.static_eval.into());
        let stand_pat = self.scale_for_move_limit(static_eval, ply);
        if ply >= MAX_PLY {
            return stand_pat;
        }

        // Unless in check, the mover may decline every capture and keep the static evaluation.
        let mut best_score = if in_check { ply as i32 - MATE } else { stand_pat };
        let mut best = None;
        alpha = alpha.max(best_score);
        if alpha < beta {
            let flips = position.pieces(us, Role::Pawn).ahead(us) & Bitboard::rank(us.own_rank(5));
            let targets = if in_check { Bitboard::FULL } else { position.side(!us) | flips };
            let mut moves = MoveList::new();
            position.add_moves_to(targets, &mut moves);
            // No delta pruning during a count, which a capture may replace with another.
            let can_raise_alpha = |capture| {
                stand_pat + gain(position, capture) + DELTA_MARGIN > alpha || state.count.is_some()
            };
            moves
                .retain(|&mut each| in_check || !is_quiet(position, each) && can_raise_alpha(each));
            let tt_move = tt_entry.and_then(|entry| entry.best);
            let mut picker = MovePicker::new(position, &moves, [tt_move, None]);
            if !in_check {
                picker.skip_bad_captures();
            }
            while let Some(candidate) = picker.next(|_| 0) {
                let next = self.make_move(state, candidate, ply);
                self.key_history.push(key);
                let score = -self.quiesce(&next, ply + 1, -beta, -alpha);
                self.key_history.pop();
                if self.is_stopped {
                    return 0;
                }
                best_score = best_score.max(score);
                if score > alpha {
                    (alpha, best) = (score, Some(candidate));
                    if is_pv {
                        self.stack[ply].pv = self.line_after(candidate, ply);
                    }
                }
                if alpha >= beta {
                    break;
                }
            }
        }
        let bound = if best_score >= beta { Bound::Lower } else { Bound::Upper };
        let score = adjust_mate_score(best_score, ply as i32) as i16;
        self.transpositions.store(
            key_with_count(key, state),
            Entry { best, score, static_eval: static_eval as i16, depth: 0, bound },
        );
        best_score
    }
}
