//! The root of the search: iterative deepening, aspiration windows, several lines and root noise.

use std::cmp::Reverse;

use super::{
    Helpers, MATE, MATE_THRESHOLD, Pv, Search, SearchLimits, SearchResult, adjust_mate_score,
    solution_score,
};
use crate::engine::Knowledge;
use crate::engine::ordering::is_quiet;
use crate::engine::tablebase::{MoveRank, RankedMove};
use crate::engine::transposition::mix;
use crate::rules::{Game, Move, State};

/// The position that is searched, and its moves with the best so far first.
#[derive(Clone)]
pub struct Root<'a> {
    game: &'a Game,
    state: State,
    moves: Vec<RootMove>,
}

#[derive(Clone)]
struct RootMove {
    candidate: Move,
    /// Added to its score.
    noise: i32,
    /// These two are from the last depth at which it led a line.
    score: i32,
    pv: Pv,
    /// Its rank and its score in the endgame tables. It never overtakes a move of a higher rank.
    solved: Option<(MoveRank, i32)>,
}

impl<'a> Root<'a> {
    /// `None` if there are no moves.
    pub fn new(
        game: &'a Game,
        moves: Vec<Move>,
        limits: SearchLimits,
        knowledge: &Knowledge<'_>,
    ) -> Option<Self> {
        let seed = mix(limits.seed, game.plies() as u64);
        let root_move = |candidate: Move, solved: Option<(MoveRank, i32)>| {
            let squares = 64 * candidate.from.index() + candidate.to.index();
            let noise = mix(seed, squares as u64) % (limits.root_noise as u64 + 1);
            RootMove {
                candidate,
                noise: noise as i32,
                score: 0,
                pv: Pv::from_iter([candidate]),
                solved,
            }
        };
        let moves: Vec<_> = match knowledge.rank_moves(game, &moves) {
            Some(ranked) => (ranked.into_iter())
                .map(|RankedMove { candidate, rank, solution }| {
                    let score = -solution_score(solution, !game.position().turn());
                    root_move(candidate, Some((rank, adjust_mate_score(score, -1))))
                })
                .collect(),
            None => moves.into_iter().map(|candidate| root_move(candidate, None)).collect(),
        };
        // A count that has already run out is ignored, or every move would score as a draw.
        let count = game.count().filter(|count| !count.has_run_out(game.position()));
        (!moves.is_empty()).then_some(Self { game, state: State { count, ..*game.state() }, moves })
    }

    pub fn is_solved(&self) -> bool {
        self.moves[0].solved.is_some()
    }

    /// The moves that may still lead a line, once the better lines have taken theirs.
    fn rivals(&mut self, line: usize) -> &mut [RootMove] {
        let rank = self.moves[line].rank();
        let rivals = self.moves[line..].iter().take_while(|each| each.rank() == rank).count();
        &mut self.moves[line..line + rivals]
    }

    /// The expected line of play: the endgame tables' if they have a mate, or else the search's.
    fn principal_variation(&self, first: Move, knowledge: &Knowledge<'_>) -> Vec<Move> {
        let Some(line) = self.moves.iter().find(|each| each.candidate == first) else {
            return Vec::new();
        };
        if line.rank().is_none_or(|rank| rank == MoveRank::Draws) {
            return line.pv.to_vec();
        }
        let mut game = self.game.clone();
        let follow = |&played: &Move| {
            game.play_unchecked(played);
            let ranked = knowledge.rank_moves(&game, &game.position().legal_moves())?;
            ranked
                .first()
                .map(|best| best.candidate)
                .filter(|_| game.state().draw_reason().is_none())
        };
        std::iter::successors(Some(first), follow).take(line.pv.capacity()).collect()
    }
}

impl RootMove {
    fn rank(&self) -> Option<MoveRank> {
        self.solved.map(|(rank, _)| rank)
    }

    fn result(&self, depth: i32, nodes: u64) -> SearchResult {
        let score = self.solved.map_or(self.score, |(_, score)| score);
        SearchResult { best: self.candidate, score, depth, nodes }
    }
}

impl Search<'_> {
    /// Searches one ply deeper each time, until a limit or the observer stops it.
    pub(super) fn deepen(
        &mut self,
        mut root: Root<'_>,
        limits: SearchLimits,
        helpers: &Helpers,
    ) -> SearchResult {
        let (state, lines) = (root.state, limits.lines.clamp(1, root.moves.len()));
        let mut result = root.moves[0].result(0, 0);
        for depth in 1..=limits.depth.max(1) {
            for line in 0..lines {
                let rivals = root.rivals(line);
                let Some(score) = self.aspiration_search(&state, rivals, depth, rivals[0].score)
                else {
                    let nodes = self.nodes + helpers.nodes();
                    return SearchResult { best: root.moves[0].candidate, nodes, ..result };
                };
                rivals[0].score = score;
            }
            // A later line starts from what the earlier ones stored, and may see further.
            root.moves[..lines].sort_by_key(|each| Reverse((each.rank(), each.score)));
            let nodes = self.nodes + helpers.nodes();
            let results: Vec<_> =
                root.moves[..lines].iter().map(|each| each.result(depth, nodes)).collect();
            (result, self.can_stop) = (results[0], true);
            let pv = |first| root.principal_variation(first, &self.knowledge);
            let wants_more = self.observer.on_iteration(&results, &pv);
            // At twice the mate's depth, pruning is unlikely to have hidden a shorter one.
            let is_shortest_mate = |&SearchResult { score, .. }: &SearchResult| {
                score.abs() > MATE_THRESHOLD
                    && (root.is_solved() || 2 * (MATE - score.abs()) <= depth + 1)
            };
            if !wants_more || results.iter().all(is_shortest_mate) {
                break;
            }
        }
        result
    }

    /// Searches in a narrow window round the previous score, and widens it until the score is
    /// inside. Returns `None` if stopped. Even then, the best move so far is first in `root_moves`.
    fn aspiration_search(
        &mut self,
        state: &State,
        root_moves: &mut [RootMove],
        depth: i32,
        previous_score: i32,
    ) -> Option<i32> {
        let mut margin = if depth < 4 || previous_score.abs() > MATE_THRESHOLD {
            2 * MATE
        } else {
            self.parameters.aspiration_margin + previous_score.abs() / 16
        };
        let (mut alpha, mut beta) =
            ((previous_score - margin).max(-MATE), (previous_score + margin).min(MATE));
        loop {
            let score = self.search_root(state, root_moves, depth, alpha, beta);
            margin *= 2;
            match score {
                _ if self.is_stopped => return None,
                _ if score <= alpha && alpha > -MATE => alpha = (score - margin).max(-MATE),
                _ if score >= beta && beta < MATE => beta = (score + margin).min(MATE),
                _ => return Some(score),
            }
        }
    }

    fn search_root(
        &mut self,
        state: &State,
        root_moves: &mut [RootMove],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        let mut best = -MATE;
        for index in 0..root_moves.len() {
            let RootMove { candidate, noise, .. } = root_moves[index];
            // Mate scores get no noise, so that every level takes a mate that it sees.
            let noise_at = |score: i32| if score.abs() > MATE_THRESHOLD { 0 } else { noise };
            let window = (alpha - noise_at(alpha), beta - noise_at(beta));
            let next = self.make_move(state, candidate, 0);
            let reduction =
                i32::from(index >= 4 && depth >= 5 && is_quiet(&state.position, candidate));
            let score = self.search_child(&next, depth - 1, reduction, 0, index == 0, window);
            let score = score + noise_at(score);
            if self.is_stopped {
                break;
            }
            best = best.max(score);
            if score > alpha {
                root_moves[index].pv = self.line_after(candidate, 0);
                root_moves[..=index].rotate_right(1);
                alpha = score;
            }
            if alpha >= beta {
                break;
            }
        }
        best
    }
}
