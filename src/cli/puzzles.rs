//! `puzzles`: the puzzles that come with the program.

use std::io::{self, BufWriter, Write};

use clap::Args;

use crate::domain::puzzle::{Puzzle, catalogue};
use crate::notation::fen_of_state;
use crate::rules::{Move, Variant};

#[derive(Args)]
pub struct Puzzles {
    /// house, standard or makpong [default: all three]
    #[arg(long)]
    rules: Option<Variant>,
    /// Print a line of JSON for each
    #[arg(long)]
    json: bool,
}

impl Puzzles {
    pub fn run(&self) -> anyhow::Result<()> {
        let mut output = BufWriter::new(io::stdout().lock());
        let is_wanted = |puzzle: &&Puzzle| self.rules.is_none_or(|rules| rules == puzzle.rules());
        for puzzle in catalogue::all().iter().filter(is_wanted) {
            writeln!(output, "{}", self.line(puzzle))?;
        }
        Ok(output.flush()?)
    }

    fn line(&self, puzzle: &Puzzle) -> String {
        let Puzzle { id, rating, problem, .. } = puzzle;
        let (id, rules, fen) = (id.0, puzzle.rules(), fen_of_state(&problem.start, 1));
        let themes: Vec<_> = puzzle.themes.iter().map(|theme| theme.key()).collect();
        let solution: Vec<_> = problem.solution.iter().map(Move::to_string).collect();
        if !self.json {
            return format!(
                "{id}\t{rules}\t{rating}\t{}\t{fen}\t{}",
                themes.join(" "),
                solution.join(" ")
            );
        }
        serde_json::json!({
            "id": id,
            "rules": rules.to_string(),
            "fen": fen,
            "solution": solution,
            "mate": puzzle.mate(),
            "themes": themes,
            "rating": rating,
        })
        .to_string()
    }
}
