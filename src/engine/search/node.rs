//! One position of the main search, with its pruning, reductions and extensions.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::{MATE, MATE_THRESHOLD, MAX_PLY, Search, adjust_mate_score, key_with_count};
use crate::engine::ordering::{MovePicker, PieceTo, PreviousMoves, is_quiet};
use crate::engine::see::gains_at_least;
use crate::engine::transposition::{self, Bound, Entry};
use crate::rules::{Bitboard, Move, Role, State};

/// How much less deeply a late move is searched, in 64ths of a ply, by depth and place in the order.
static LATE_MOVE_REDUCTIONS: LazyLock<[[u16; 64]; 64]> = LazyLock::new(|| {
    let log = |number: usize| (number.max(1) as f32).ln();
    std::array::from_fn(|depth| {
        std::array::from_fn(|move_count| (50.0 + 27.0 * log(depth) * log(move_count)) as u16)
    })
});

/// What is known of a position before its moves are tried.
struct NodeInfo {
    key: u64,
    tt_entry: Option<Entry>,
    static_eval: i32,
    in_check: bool,
    /// It looks better than it did two plies ago.
    is_improving: bool,
    /// The window is open, so the position may be on the expected line.
    is_pv: bool,
}

impl Search<'_> {
    /// Searches the position after a move, and gives its score for the mover at `ply`. Any move
    /// but the first is only asked, cheaply, whether it beats `alpha`, unless it does.
    pub(super) fn search_child(
        &mut self,
        next: &State,
        depth: i32,
        reduction: i32,
        ply: usize,
        is_first: bool,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        if !is_first {
            let mut score = -self.alpha_beta(next, depth - reduction, ply + 1, -alpha - 1, -alpha);
            if score > alpha && reduction > 0 {
                score = -self.alpha_beta(next, depth, ply + 1, -alpha - 1, -alpha);
            }
            if score <= alpha || beta == alpha + 1 {
                return score;
            }
        }
        -self.alpha_beta(next, depth, ply + 1, -beta, -alpha)
    }

    fn alpha_beta(&mut self, state: &State, depth: i32, ply: usize, alpha: i32, beta: i32) -> i32 {
        let in_check = state.position.is_check();
        let depth = depth.max(0) + i32::from(in_check && depth < 8);
        if depth == 0 || ply >= MAX_PLY {
            return self.quiesce(state, ply, alpha, beta);
        } else if self.count_node() {
            return 0;
        }
        let key = transposition::key(&state.position);
        if let Some(score) = self.terminal_score(state, key, ply) {
            return score;
        }
        let (alpha, beta) = (alpha.max(ply as i32 - MATE), beta.min(MATE - ply as i32 - 1));
        if alpha >= beta {
            return alpha;
        }

        let (is_pv, tt_entry) =
            (beta - alpha > 1, self.transpositions.probe(key_with_count(key, state)));
        let tt_score = |entry: Entry| adjust_mate_score(entry.score.into(), -(ply as i32));
        if let Some(entry) = tt_entry.filter(|entry| !is_pv && i32::from(entry.depth) >= depth)
            && entry.allows_cutoff(tt_score(entry), alpha, beta)
        {
            return tt_score(entry);
        }
        let static_eval =
            tt_entry.map_or_else(|| self.static_eval(state), |entry| entry.static_eval.into());
        self.stack[ply].static_eval = (!in_check).then_some(static_eval);
        self.stack[ply + 1].killer = None;
        let earlier = ply.checked_sub(2).and_then(|earlier| self.stack[earlier].static_eval);
        let is_improving = !in_check && earlier.is_none_or(|earlier| static_eval > earlier);
        let node = NodeInfo { key, tt_entry, static_eval, in_check, is_improving, is_pv };

        if !is_pv && !in_check && beta.abs() < MATE_THRESHOLD {
            let plain = self.scale_for_move_limit(static_eval, ply);
            let estimate = tt_entry
                .filter(|entry| entry.allows_cutoff(tt_score(*entry), plain, plain))
                .map_or(plain, tt_score);
            if let Some(score) =
                self.reverse_futility_or_null_move(state, &node, estimate, depth, ply, beta)
            {
                return score;
            }
        }
        // With no move remembered the order is poor, and a shallower search finds one.
        let depth =
            depth - i32::from(depth >= 4 && tt_entry.is_none_or(|entry| entry.best.is_none()));
        self.search_moves(state, &node, depth, ply, alpha, beta)
    }

    /// A score of at least `beta`, if the position is so good that its moves need not be tried.
    fn reverse_futility_or_null_move(
        &mut self,
        state: &State,
        node: &NodeInfo,
        estimate: i32,
        depth: i32,
        ply: usize,
        beta: i32,
    ) -> Option<i32> {
        let position = &state.position;
        // With few pieces, having to move is often the whole trouble, and stalemate is near.
        let is_zugzwang_unlikely =
            (position.side(position.turn()) & !position.role(Role::Pawn)).len() >= 3;
        if estimate < beta
            || estimate > MATE_THRESHOLD
            || !is_zugzwang_unlikely
            || position.is_lone_khun(!position.turn())
        {
            return None;
        } else if depth <= 7 && estimate - 55 * (depth - i32::from(node.is_improving)) - 10 >= beta
        {
            return Some(estimate.midpoint(beta));
        } else if depth < 3 || self.stack[ply - 1].current_move.is_none() {
            return None;
        }
        (self.stack[ply].current_move, self.stack[ply + 1].reversible_plies) = (None, 0);
        let depth = depth - 4 - depth / 4 - ((estimate - beta) / 150).min(3);
        let score = -self.alpha_beta(
            &State { position: position.after_null_move(), ..*state },
            depth,
            ply + 1,
            -beta,
            1 - beta,
        );
        (score >= beta).then_some(if score > MATE_THRESHOLD { beta } else { score })
    }

    fn search_moves(
        &mut self,
        state: &State,
        node: &NodeInfo,
        depth: i32,
        ply: usize,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        let (position, excluded) = (&state.position, self.stack[ply].excluded);
        let moves = position.moves_to(Bitboard::FULL);
        if moves.is_empty() {
            return if node.in_check { ply as i32 - MATE } else { 0 };
        }
        let previous: PreviousMoves = [1, 2].map(|back| {
            ply.checked_sub(back)
                .and_then(|earlier| self.stack[earlier].current_move)
                .unwrap_or_default()
        });
        let first = [node.tt_entry.and_then(|entry| entry.best), self.stack[ply].killer];
        let mut picker = MovePicker::new(position, &moves, first, |quiet| {
            self.history.score(previous, quiet, PieceTo::of(position, quiet))
        });
        // A chase turns on quiet moves that the evaluation knows nothing of.
        let may_prune = !node.in_check
            && !position.is_lone_khun(!position.turn())
            && !position.is_lone_khun(position.turn());

        let (mut best_score, mut best, mut move_count) = (-MATE, None, 0);
        let mut failed_quiets: ArrayVec<Move, 32> = ArrayVec::new();
        while let Some(candidate) = picker.next() {
            if Some(candidate) == excluded {
                continue;
            }
            move_count += 1;
            let is_quiet = is_quiet(position, candidate);
            let history = if is_quiet {
                self.history.score(previous, candidate, PieceTo::of(position, candidate))
            } else {
                0
            };
            let base_reduction = i32::from(
                LATE_MOVE_REDUCTIONS[depth.min(63) as usize][move_count.min(63) as usize],
            );
            if may_prune && best_score > -MATE_THRESHOLD {
                let reduced_depth = (depth - base_reduction / 64).max(0);
                let is_late = move_count > (3 + depth * depth) / (2 - i32::from(node.is_improving));
                let is_futile = reduced_depth <= 6
                    && self.scale_for_move_limit(node.static_eval, ply) + 70 + 70 * reduced_depth
                        <= alpha;
                if is_quiet && (is_late || is_futile) {
                    picker.drop_quiet_moves();
                    continue;
                }
                let see_threshold =
                    if is_quiet { -20 * reduced_depth * reduced_depth } else { -90 * depth };
                if depth <= 8
                    && (depth <= 3 && history < -4000 * depth
                        || !gains_at_least(position, candidate, see_threshold))
                {
                    continue;
                }
            }

            let extension = if Some(candidate) == first[0] && excluded.is_none() {
                self.singular_extension(state, node, depth, ply, beta)
            } else {
                Ok(0)
            };
            let child_depth = match extension {
                Ok(extension) => depth - 1 + extension,
                Err(score) => return score,
            };
            let next = self.make_move(state, candidate, ply);
            let mut reduction = 0;
            if depth >= 3 && move_count > 1 + i32::from(node.is_pv) {
                let reasons = [
                    node.is_pv,
                    node.is_improving,
                    !is_quiet,
                    next.position.is_check(),
                    Some(candidate) == first[1],
                ];
                let care = reasons.into_iter().filter(|&holds| holds).count() as i32;
                reduction = ((base_reduction + 64 - 56 * care - history / 160) / 64)
                    .clamp(0, child_depth - 1);
            }
            self.key_history.push(node.key);
            let score = self.search_child(
                &next,
                child_depth,
                reduction,
                ply,
                move_count == 1,
                (alpha, beta),
            );
            self.key_history.pop();
            if self.is_stopped {
                return 0;
            }

            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(candidate));
            }
            if alpha >= beta {
                if is_quiet {
                    self.update_killer_and_history(
                        state,
                        previous,
                        candidate,
                        &failed_quiets,
                        depth,
                        ply,
                    );
                }
                break;
            } else if is_quiet {
                failed_quiets.try_push(candidate).ok();
            }
        }
        if excluded.is_none() {
            let bound = match best {
                None => Bound::Upper,
                Some(_) if best_score >= beta => Bound::Lower,
                Some(_) => Bound::Exact,
            };
            let score = adjust_mate_score(best_score, ply as i32) as i16;
            self.transpositions.store(
                key_with_count(node.key, state),
                Entry {
                    best,
                    score,
                    static_eval: node.static_eval as i16,
                    depth: depth as i8,
                    bound,
                },
            );
        }
        best_score
    }

    /// A ply more for the remembered move if no other comes near it. If another is good enough
    /// even without it, the error is a score to cut off with.
    fn singular_extension(
        &mut self,
        state: &State,
        node: &NodeInfo,
        depth: i32,
        ply: usize,
        beta: i32,
    ) -> Result<i32, i32> {
        let is_reliable = |entry: &Entry| {
            entry.bound != Bound::Upper
                && i32::from(entry.depth) >= depth - 3
                && i32::from(entry.score).abs() < MATE_THRESHOLD
        };
        let Some(entry) =
            node.tt_entry.filter(|entry| depth >= 7 && ply < 40 && is_reliable(entry))
        else {
            return Ok(0);
        };
        let singular_beta = i32::from(entry.score) - 2 * depth;
        self.stack[ply].excluded = entry.best;
        let others = self.search_moves(
            state,
            &NodeInfo { is_pv: false, ..*node },
            (depth - 1) / 2,
            ply,
            singular_beta - 1,
            singular_beta,
        );
        self.stack[ply].excluded = None;
        match others >= singular_beta {
            true if singular_beta >= beta => Err(singular_beta),
            true => Ok(-i32::from(i32::from(entry.score) >= beta)),
            false => Ok(1),
        }
    }

    /// Remembers a quiet move that refuted the line, and those before it that did not.
    fn update_killer_and_history(
        &mut self,
        state: &State,
        previous: PreviousMoves,
        cutoff_move: Move,
        failed_quiets: &[Move],
        depth: i32,
        ply: usize,
    ) {
        self.stack[ply].killer = Some(cutoff_move);
        let bonus = (160 * depth - 60).min(1700);
        for (quiet, bonus) in
            failed_quiets.iter().map(|&quiet| (quiet, -bonus)).chain([(cutoff_move, bonus)])
        {
            self.history.update(previous, quiet, PieceTo::of(&state.position, quiet), bonus);
        }
    }
}
