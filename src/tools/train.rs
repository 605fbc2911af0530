//! `self-play` and `train`: making games for the network to learn from, and training it on them.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use clap::Args;

use crate::engine::training::{Sample, ScoredGame, Trainer, self_play};
use crate::engine::{Access, Evaluator, Knowledge, Network, Tablebases};
use crate::rules::Variant;

/// One game in this many is not learnt from, to show whether the network only remembers its games.
const HELD_OUT: usize = 100;

#[derive(Args)]
pub struct SelfPlay {
    /// house or standard
    rules: Variant,
    #[arg(long, default_value_t = 100_000)]
    games: u64,
    /// A search ends with the first depth that passes this many nodes
    #[arg(long, default_value_t = 150, value_parser = clap::value_parser!(u64).range(1..1 << 32))]
    nodes: u64,
    /// The network that plays [default: the one built in]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Play with the classical evaluation, as a first network needs
    #[arg(long, conflicts_with = "network")]
    classical: bool,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Runs with different seeds play different games
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

#[derive(Args)]
pub struct Train {
    /// The network to write
    output: PathBuf,
    /// Files from `makruk self-play`
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The network to start from [default: random weights]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Passes over the games
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u16).range(1..))]
    epochs: u16,
    /// That of the first pass. It falls to nearly nothing by the last
    #[arg(long, default_value_t = 0.003)]
    learning_rate: f32,
}

impl SelfPlay {
    /// Prints a line for each game as it ends, so that a run may be stopped at any time.
    pub fn run(&self) -> anyhow::Result<()> {
        let (network, tablebases) =
            (self.network.as_deref().map(read_network).transpose()?, Tablebases::default());
        let mut knowledge = Knowledge::full(self.rules, &tablebases, Access::Solve);
        if let Some(network) = &network {
            knowledge.evaluator = Evaluator::neural(network);
        } else if self.classical {
            knowledge.evaluator = Evaluator::classical(self.rules);
        }
        let progress = super::progress_bar(self.games)?;
        super::run_in_parallel(self.threads, self.games, |games| {
            for game in games.inspect(|_| progress.inc(1)) {
                let game = self_play(
                    self.rules,
                    &knowledge,
                    self.nodes,
                    u64::from(self.seed) << 32 | game,
                );
                io::stdout().write_all(format!("{game}\n").as_bytes())?;
            }
            Ok(Vec::<()>::new())
        })?;
        progress.finish_and_clear();
        Ok(())
    }
}

impl Train {
    pub fn run(&self) -> anyhow::Result<()> {
        ensure!((0.0..=1.0).contains(&self.learning_rate), "the learning rate is from 0 to 1");
        let mut trainer =
            Trainer::new(self.from.as_deref().map(read_network).transpose()?.as_ref());
        let (mut samples, mut held_out) = (Vec::new(), Vec::new());
        for path in &self.games {
            read_samples(path, &mut samples, &mut held_out)
                .with_context(|| format!("cannot read {}", path.display()))?;
        }
        ensure!(!samples.is_empty(), "those games have too few positions to learn from");
        println!("{} positions, and {} held out", samples.len(), held_out.len());
        for epoch in 0..self.epochs {
            let left = 1.0 - f32::from(epoch) / f32::from(self.epochs);
            let error = trainer.train_epoch(&mut samples, self.learning_rate * left * left);
            fs::write(&self.output, trainer.to_bytes())
                .with_context(|| format!("cannot write {}", self.output.display()))?;
            println!(
                "epoch {}: error {error:.6}, and {:.6} on those held out",
                epoch + 1,
                trainer.error(&held_out)
            );
        }
        Ok(())
    }
}

pub fn read_network(path: &Path) -> anyhow::Result<Network> {
    let name = path.display();
    let cannot_read = || format!("cannot read {name}");
    let mut bytes = Vec::new();
    let file = File::open(path).with_context(cannot_read)?;
    io::copy(&mut io::Read::take(file, Network::FILE_BYTES as u64 + 1), &mut bytes)
        .with_context(cannot_read)?;
    Network::read(&bytes).with_context(|| {
        format!("{name} is not a network, which has {} bytes", Network::FILE_BYTES)
    })
}

fn read_samples(
    path: &Path,
    samples: &mut Vec<Sample>,
    held_out: &mut Vec<Sample>,
) -> anyhow::Result<()> {
    for (number, line) in (1..).zip(BufReader::new(File::open(path)?).lines()) {
        let line = line?;
        if line.trim().is_empty() {
            continue;
        }
        let game = ScoredGame::read(&line)
            .map_err(|word| anyhow!("line {number} is wrong at {word:.20}"))?;
        if number % HELD_OUT == 1 { &mut *held_out } else { &mut *samples }.extend(game.samples());
    }
    Ok(())
}
