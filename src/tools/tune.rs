//! `tune`: rounds of self-play, each followed by fitting the classical weights to the latest games.

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

use crate::engine::training::{Sample, fit_weights, self_play};
use crate::engine::{Evaluator, Knowledge, Weights};
use crate::rules::Variant;

/// Only the latest rounds are fitted, since earlier ones were played with worse weights.
const ROUNDS_KEPT: usize = 3;

#[derive(Args)]
pub struct Tune {
    /// house, standard or makpong
    rules: Variant,
    /// The weights to start from, which each round rewrites
    file: PathBuf,
    #[arg(long, default_value_t = 4)]
    rounds: u64,
    /// Games in each round
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Nodes for each move
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..1 << 32))]
    nodes: u64,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    threads: u16,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

impl Tune {
    pub fn run(&self) -> anyhow::Result<()> {
        let name = self.file.display();
        let text =
            std::fs::read_to_string(&self.file).with_context(|| format!("cannot read {name}"))?;
        let mut weights =
            Weights::read(&text).with_context(|| format!("{name} is not a file of weights"))?;
        let (mut samples, mut sizes) = (Vec::<Sample>::new(), VecDeque::new());
        for round in 1..=self.rounds {
            let progress = super::progress_bar(self.games)?;
            let seed = u64::from(self.seed) << 40 | round << 28;
            let knowledge =
                Knowledge { evaluator: Evaluator::Classical(&weights), tablebases: None };
            let play =
                |game: u64| self_play(self.rules, &knowledge, self.nodes, seed + game).samples();
            let new = super::run_in_parallel(self.threads, self.games, |games| {
                Ok(games.inspect(|_| progress.inc(1)).flat_map(play).collect())
            })?;
            progress.finish_and_clear();
            sizes.push_back(new.len());
            samples.extend(new);
            if sizes.len() > ROUNDS_KEPT {
                samples.drain(..sizes.pop_front().unwrap_or(0));
            }
            let (fitted, [before, after]) = fit_weights(&weights, &samples);
            weights = fitted;
            std::fs::write(&self.file, weights.to_string())
                .with_context(|| format!("cannot write {name}"))?;
            println!("round {round}: {} positions, error {before:.6} to {after:.6}", samples.len());
        }
        Ok(())
    }
}
