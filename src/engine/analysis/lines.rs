//! The best few lines of a position, for the study board.

use crate::engine::{
    Access, Knowledge, SearchLimits, SearchObserver, SearchResult, Searcher, Tablebases,
    moves_to_mate,
};
use crate::rules::{Game, Move, Side};

/// For all the lines together.
const NODES: u64 = 450_000;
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

/// The lines of the last depth that was searched in full, each with its score.
#[derive(Default)]
pub struct DeepestLines(Vec<(i32, Vec<Move>)>);

impl DeepestLines {
    pub fn search(
        searcher: &mut Searcher,
        game: &Game,
        limits: SearchLimits,
        knowledge: &Knowledge<'_>,
    ) -> Vec<(i32, Vec<Move>)> {
        let mut deepest = Self::default();
        searcher.search(game, game.position().legal_moves(), limits, knowledge, &mut deepest);
        deepest.0
    }
}

impl SearchObserver for DeepestLines {
    fn on_iteration(&mut self, lines: &[SearchResult], pv: &dyn Fn(Move) -> Vec<Move>) -> bool {
        self.0 = lines.iter().map(|line| (line.score, pv(line.best))).collect();
        true
    }
}

/// The best comes first, and each begins with another move.
pub fn best_lines(game: &Game, tablebases: &Tablebases) -> Vec<Line> {
    let knowledge = Knowledge::full(game.variant(), tablebases, Access::Solve);
    let limits = SearchLimits { lines: MOST_LINES, ..SearchLimits::for_analysis(NODES) };
    let found = DeepestLines::search(&mut Searcher::for_nodes(NODES), game, limits, &knowledge);
    let line = |(score, moves)| Line { verdict: Verdict::of(score, game.position().turn()), moves };
    found.into_iter().map(line).collect()
}

impl Verdict {
    fn of(score: i32, mover: Side) -> Self {
        match moves_to_mate(score) {
            Some(moves) => Self::Mate(if score > 0 { mover } else { !mover }, moves),
            None => Self::Lead(if mover == Side::White { score } else { -score }),
        }
    }
}

#[test]
fn the_lines_begin_with_different_moves_and_a_mate_comes_first() {
    let game =
        crate::notation::read_variant_fen("1r1k4/8/8/8/8/8/r7/7K b", crate::rules::Variant::House)
            .unwrap();
    let lines = best_lines(&game, &Tablebases::default());
    assert_eq!(lines[0].verdict, Verdict::Mate(Side::Black, 1));
    assert_eq!(lines[0].moves[0].to_string(), "b8b1");
    let firsts: std::collections::HashSet<_> =
        lines.iter().map(|line| line.moves[0].to_string()).collect();
    assert_eq!(firsts.len(), 3);
}
