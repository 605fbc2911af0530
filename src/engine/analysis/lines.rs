//! The best few lines of a position, for the study board.

use crate::engine::{
    Knowledge, MATE, MATE_THRESHOLD, SearchLimits, SearchObserver, SearchResult, Searcher,
};
use crate::rules::{Game, Move, Side};

/// For each line.
const NODES: u64 = 150_000;
const MOST_LINES: usize = 3;

pub struct Line {
    pub verdict: Verdict,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// White's lead, in centipawns.
    Lead(i32),
    /// With the number of that side's moves.
    Mate(Side, i32),
}

/// The line of the last depth that was searched in full, with its score.
#[derive(Default)]
struct DeepestLine(Option<(i32, Vec<Move>)>);

impl SearchObserver for DeepestLine {
    fn on_iteration(&mut self, lines: &[SearchResult], pv: &dyn Fn(Move) -> Vec<Move>) -> bool {
        let result = &lines[0];
        let pv = || pv(result.best);
        self.0 = Some((result.score, pv()));
        true
    }
}

/// The best comes first, and each begins with another move.
pub fn best_lines(game: &Game) -> Vec<Line> {
    let (mut searcher, knowledge) = (Searcher::for_nodes(NODES), &Knowledge::basic(game.variant()));
    let (mut untried, mut found) = (game.position().legal_moves(), Vec::new());
    while found.len() < MOST_LINES {
        let mut deepest = DeepestLine::default();
        searcher.search(
            game,
            untried.clone(),
            SearchLimits::of_nodes(NODES),
            knowledge,
            &mut deepest,
        );
        let Some((score, moves)) = deepest.0 else { break };
        untried.retain(|legal| Some(legal) != moves.first());
        found.push((score, moves));
    }
    // A later search starts from what the earlier ones stored, and may see further.
    found.sort_by_key(|(score, _)| -score);
    let mover = game.position().turn();
    found
        .into_iter()
        .map(|(score, moves)| Line { verdict: Verdict::of(score, mover), moves })
        .collect()
}

impl Verdict {
    fn of(score: i32, mover: Side) -> Self {
        if score.abs() > MATE_THRESHOLD {
            Self::Mate(if score > 0 { mover } else { !mover }, (MATE - score.abs() + 1) / 2)
        } else {
            Self::Lead(if mover == Side::White { score } else { -score })
        }
    }
}

#[test]
fn the_lines_begin_with_different_moves_and_a_mate_comes_first() {
    let game =
        crate::notation::read_variant_fen("1r1k4/8/8/8/8/8/r7/7K b", crate::rules::Variant::House)
            .unwrap();
    let lines = best_lines(&game);
    assert_eq!(lines[0].verdict, Verdict::Mate(Side::Black, 1));
    assert_eq!(lines[0].moves[0].to_string(), "b8b1");
    let firsts: std::collections::HashSet<_> =
        lines.iter().map(|line| line.moves[0].to_string()).collect();
    assert_eq!(firsts.len(), 3);
}
