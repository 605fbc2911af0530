//! `review`: the turning points of recorded games, for checking the bot's reviews against deeper ones.

use std::fs::File;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use clap::Args;

use crate::engine::{Tablebases, TurningPoint, review};
use crate::notation::Records;
use crate::rules::Side;

#[derive(Args)]
pub struct Review {
    /// PGN or a list of moves
    file: PathBuf,
    /// Search this many times as many nodes as the bot does
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=1000))]
    effort: u64,
}

impl Review {
    /// Prints a line of JSON for each game.
    pub fn run(&self, tablebases: &Tablebases) -> anyhow::Result<()> {
        let file = File::open(&self.file)
            .with_context(|| format!("cannot read {}", self.file.display()))?;
        for record in Records::new(file) {
            let start = Instant::now();
            let review = review(record?.game(), tablebases, self.effort);
            let point = |TurningPoint { ply, played, better, .. }: &TurningPoint| serde_json::json!({"ply": ply, "played": played.to_string(), "better": better.to_string()});
            let line = serde_json::json!({
                "turning_points": review.turning_points.iter().map(point).collect::<Vec<_>>(),
            "other_mistakes": review.other_mistakes,
                "accuracy": Side::BOTH.map(|side| review.accuracy(side, &[])),
                "chances": review.chances,
                "seconds": start.elapsed().as_secs_f64(),
            });
            println!("{line}");
        }
        Ok(())
    }
}
