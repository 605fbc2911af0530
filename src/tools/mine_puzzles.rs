//! `mine-puzzles`: making the files in `assets/puzzles`.

use std::io::{self, Write};

use clap::Args;

use crate::engine::Tablebases;
use crate::engine::puzzle::{Mined, Miner};
use crate::notation::fen_of_state;
use crate::rules::{Move, Variant};

#[derive(Args)]
pub struct MinePuzzles {
    /// house, standard or makpong
    rules: Variant,
    #[arg(long, default_value_t = 2200)]
    puzzles: u16,
    /// The number of the first puzzle. Solvers' histories hold these, so never use one again
    #[arg(long, default_value_t = 1)]
    first_id: u32,
    /// Stop after this many games, even if the rarest kinds of puzzle are still short
    #[arg(long, default_value_t = 50_000)]
    games: u32,
    /// Runs with different seeds play different games
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

impl MinePuzzles {
    /// Prints each puzzle as it is found, so that a run may be stopped at any time.
    pub fn run(&self) -> anyhow::Result<()> {
        let tablebases = Tablebases::default();
        let mut miner = Miner::new(self.rules, &tablebases, self.puzzles.into());
        let progress = super::progress_bar(self.puzzles.into())?;
        let mut ids = u64::from(self.first_id)..;
        for game in 0..self.games {
            if miner.is_done() {
                break;
            }
            let found = miner.mine(u64::from(self.seed) << 32 | u64::from(game));
            for (mined, id) in found.iter().zip(&mut ids) {
                writeln!(io::stdout(), "{}", line(id, mined))?;
                progress.inc(1);
            }
        }
        progress.finish_and_clear();
        Ok(())
    }
}

/// The form that `domain/puzzle/catalogue.rs` reads.
fn line(id: u64, Mined { problem, themes, rating }: &Mined) -> String {
    let themes: Vec<_> = themes.iter().map(|theme| theme.key()).collect();
    let solution: Vec<_> = problem.solution.iter().map(Move::to_string).collect();
    let fen = fen_of_state(&problem.start, 1);
    format!("{id}\t{rating}\t{}\t{fen}\t{}", themes.join(" "), solution.join(" "))
}
