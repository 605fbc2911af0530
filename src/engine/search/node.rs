//! One node of the alpha-beta search, with its pruning, reductions and extensions.

use arrayvec::ArrayVec;

use super::{MATE, MATE_THRESHOLD, MAX_PLY, Parameters, Search, adjust_mate_score, key_with_count};
use crate::engine::ordering::{MovePicker, PieceTo, PreviousMoves, is_quiet};
use crate::engine::see::gains_at_least;
use crate::engine::transposition::{self, Bound, Entry};
use crate::rules::{Bitboard, Move, MoveList, Position, Role, State};

/// What is known of a position before its moves are tried.
struct NodeInfo {
    key: u64,
    tt_entry: Option<Entry>,
    static_eval: i32,
    in_check: bool,
    /// The static evaluation is higher than it was two plies ago.
    is_improving: bool,
    /// The window is wider than one point, so the node may be on the principal variation.
    is_pv: bool,
}

/// What the test for a singular extension found.
enum Singular {
    /// The plies to add to the move's depth, from -1 to 1.
    Extend(i32),
    /// Another move beats beta too, so the node can return this score at once.
    MultiCut(i32),
}

impl Search<'_> {
    /// Principal variation search of the position after a move. The score is for the mover at
    /// `ply`.
    ///
    /// Every move but the first gets a null window and its `reduction`, and is searched again in
    /// full only if it beats `alpha`.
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
        // Check extension.
        let depth = depth.max(0) + i32::from(in_check && depth < 8);
        if depth == 0 || ply >= MAX_PLY {
            return self.quiesce(state, ply, alpha, beta);
        } else if self.count_node() {
            return 0;
        }
        self.stack[ply].pv.clear();
        let key = transposition::key(&state.position);
        if let Some(score) = self.terminal_score(state, key, ply) {
            return score;
        }
        // Mate distance pruning: nothing here can beat a shorter mate that is already found.
        let (alpha, beta) = (alpha.max(ply as i32 - MATE), beta.min(MATE - ply as i32 - 1));
        if alpha >= beta {
            return alpha;
        }

        let is_pv = beta - alpha > 1;
        let tt_entry = self.transpositions.probe(key_with_count(key, state));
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
            let eval = self.scale_for_move_limit(static_eval, ply);
            // A stored score is a better estimate, if its bound is on the right side of `eval`.
            let eval = tt_entry
                .filter(|entry| entry.allows_cutoff(tt_score(*entry), eval, eval))
                .map_or(eval, tt_score);
            if (beta..=MATE_THRESHOLD).contains(&eval) && is_zugzwang_unlikely(&state.position) {
                // Reverse futility pruning: too far above beta to fall below it in a few plies.
                let plies = depth - i32::from(is_improving);
                let margin = self.parameters.reverse_futility_margin * plies + 10;
                if depth <= 7 && eval - margin >= beta {
                    return eval.midpoint(beta);
                }
                if let Some(score) = self.null_move_pruning(state, eval, depth, ply, beta) {
                    return score;
                }
            }
        }
        // Internal iterative reduction: with no stored move to try first, the search would be slow.
        let has_tt_move = tt_entry.is_some_and(|entry| entry.best.is_some());
        let depth = depth - i32::from(depth >= 4 && !has_tt_move);
        self.search_moves(state, &node, depth, ply, alpha, beta)
    }

    /// A score of at least `beta`, if a shallow search reaches that even after passing the turn.
    fn null_move_pruning(
        &mut self,
        state: &State,
        eval: i32,
        depth: i32,
        ply: usize,
        beta: i32,
    ) -> Option<i32> {
        let follows_null_move = self.stack[ply - 1].current_move.is_none();
        if depth < 3 || follows_null_move {
            return None;
        }
        self.stack[ply].current_move = None;
        self.stack[ply + 1].reversible_plies = 0;
        let next = State { position: state.position.after_null_move(), ..*state };
        let reduction = 4 + depth / 4 + ((eval - beta) / 150).min(3);
        let score = -self.alpha_beta(&next, depth - reduction, ply + 1, -beta, 1 - beta);
        // A mate that needs a pass is not a real one.
        (score >= beta).then_some(if score > MATE_THRESHOLD { beta } else { score })
    }

    /// Searches the node's moves in order, and stores the result in the transposition table.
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
        let mut moves = MoveList::new();
        position.add_moves_to(Bitboard::FULL, &mut moves);
        if moves.is_empty() {
            return if node.in_check { ply as i32 - MATE } else { 0 };
        }
        let previous: PreviousMoves = [1, 2].map(|back| {
            ply.checked_sub(back)
                .and_then(|earlier| self.stack[earlier].current_move)
                .unwrap_or_default()
        });
        let tt_move = node.tt_entry.and_then(|entry| entry.best);
        let killer = self.stack[ply].killer;
        let mut picker = MovePicker::new(position, &moves, [tt_move, killer]);
        // Mating a lone khun takes quiet moves that pruning would skip.
        let may_prune = !node.in_check
            && !position.is_lone_khun(!position.turn())
            && !position.is_lone_khun(position.turn());

        let Parameters { late_move_factor, reduction_relief, .. } = *self.parameters;
        let reductions = &self.parameters.late_move_reductions[depth.min(63) as usize];
        let most_moves =
            late_move_factor * (3 + depth * depth) / (2 - i32::from(node.is_improving));

        let (mut best_score, mut best, mut move_count) = (-MATE, None, 0);
        let mut failed_quiets: ArrayVec<Move, 32> = ArrayVec::new();
        while let Some(candidate) =
            picker.next(|quiet| self.history.score(previous, quiet, PieceTo::of(position, quiet)))
        {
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
            let base_reduction = i32::from(reductions[move_count.min(63) as usize]);
            if may_prune && best_score > -MATE_THRESHOLD {
                let reduced_depth = (depth - base_reduction / 64).max(0);
                // Late move pruning and futility pruning skip all the remaining quiet moves.
                let is_late = move_count > most_moves;
                let is_futile = reduced_depth <= 6
                    && self.scale_for_move_limit(node.static_eval, ply) + 70 + 70 * reduced_depth
                        <= alpha;
                if is_quiet && (is_late || is_futile) {
                    picker.skip_quiet_moves();
                    continue;
                }
                // History pruning and SEE pruning skip only this move.
                let has_bad_history = depth <= 3 && history < -4000 * depth;
                let see_threshold =
                    if is_quiet { -20 * reduced_depth * reduced_depth } else { -90 * depth };
                if depth <= 8
                    && (has_bad_history || !gains_at_least(position, candidate, see_threshold))
                {
                    continue;
                }
            }

            let mut child_depth = depth - 1;
            if Some(candidate) == tt_move && excluded.is_none() {
                match self.singular_extension(state, node, depth, ply, beta) {
                    Singular::Extend(plies) => child_depth += plies,
                    Singular::MultiCut(score) => return score,
                }
            }
            let next = self.make_move(state, candidate, ply);
            // Late move reduction: less for each sign that the move matters.
            let mut reduction = 0;
            if depth >= 3 && move_count > 1 + i32::from(node.is_pv) {
                let signs = [
                    node.is_pv,
                    node.is_improving,
                    !is_quiet,
                    next.position.is_check(),
                    Some(candidate) == killer,
                ];
                let sign_count = signs.into_iter().filter(|&holds| holds).count() as i32;
                let relief = reduction_relief * sign_count + history / 160;
                reduction = ((base_reduction + 64 - relief) / 64).clamp(0, child_depth - 1);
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
                if node.is_pv {
                    self.stack[ply].pv = self.line_after(candidate, ply);
                }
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

    /// Searches without the transposition table's move, to learn whether it is the only good one.
    fn singular_extension(
        &mut self,
        state: &State,
        node: &NodeInfo,
        depth: i32,
        ply: usize,
        beta: i32,
    ) -> Singular {
        let is_reliable = |entry: &Entry| {
            entry.bound != Bound::Upper
                && i32::from(entry.depth) >= depth - 3
                && i32::from(entry.score).abs() < MATE_THRESHOLD
        };
        let Some(entry) =
            node.tt_entry.filter(|entry| depth >= 7 && ply < 40 && is_reliable(entry))
        else {
            return Singular::Extend(0);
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
        if others < singular_beta {
            Singular::Extend(1)
        } else if singular_beta >= beta {
            Singular::MultiCut(singular_beta)
        } else if i32::from(entry.score) >= beta {
            Singular::Extend(-1)
        } else {
            Singular::Extend(0)
        }
    }

    /// Rewards the quiet move that caused a beta cutoff, and penalises those tried before it.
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
        let bonus = (self.parameters.history_bonus * (8 * depth - 3) / 8).min(1700);
        for (quiet, bonus) in
            failed_quiets.iter().map(|&quiet| (quiet, -bonus)).chain([(cutoff_move, bonus)])
        {
            self.history.update(previous, quiet, PieceTo::of(&state.position, quiet), bonus);
        }
    }
}

/// Pruning above beta assumes that having the move is an advantage. With few pieces it often is
/// not, and against a lone khun stalemate is near.
fn is_zugzwang_unlikely(position: &Position) -> bool {
    let us = position.turn();
    let non_pawns = position.side(us) & !position.role(Role::Pawn);
    non_pawns.len() >= 3 && !position.is_lone_khun(!us)
}
