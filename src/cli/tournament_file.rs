//! `pair` and `standings`: an arbiter's work on a tournament's TRF file.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use clap::Args;
use serde::Serialize;

use crate::domain::tournament::pairing::{Round, berger, berger_rounds, dutch};
use crate::domain::tournament::tiebreak::{TieBreak, standings};
use crate::domain::tournament::trf::{self, Trf};
use crate::domain::tournament::{Crosstable, Line};
use crate::notation::Lines;
use crate::rules::BySide;

#[derive(Args)]
pub struct Pair {
    /// A TRF file; `-` is standard input
    file: PathBuf,
}

impl Pair {
    pub fn run(&self) -> anyhow::Result<()> {
        let trf = read(&self.file)?;
        let Round { games, bye } = next_round(&trf)?;
        let mut output = BufWriter::new(io::stdout().lock());
        writeln!(output, "{}", games.len() + usize::from(bye.is_some()))?;
        for BySide([white, black]) in games {
            writeln!(output, "{} {}", trf.number(white), trf.number(black))?;
        }
        if let Some(seed) = bye {
            writeln!(output, "{} 0", trf.number(seed))?;
        }
        Ok(output.flush()?)
    }
}

fn next_round(trf: &Trf) -> anyhow::Result<Round> {
    let table = &trf.crosstable;
    let cycle = if table.is_round_robin { berger_rounds(table.players.len()) } else { 0 };
    ensure!(
        table.rounds < table.planned_rounds.max(cycle),
        "the file plans no round {}: a line such as `142 {0}` gives the number of rounds",
        table.rounds + 1
    );
    if table.is_round_robin {
        ensure!(follows_berger(table), "the rounds so far do not follow the Berger tables");
        return Ok(berger(table.players.len(), table.rounds));
    }
    for (seed, line) in table.players.iter().enumerate() {
        if let Some(round) = line.rounds.iter().position(|cell| cell.is_in_progress()) {
            bail!("player {} has no result in round {}", trf.number(seed), round + 1);
        }
    }
    Ok(dutch(table)?)
}

fn follows_berger(table: &Crosstable) -> bool {
    (0..table.rounds).all(|round| {
        berger(table.players.len(), round).games.into_iter().all(|BySide([white, black])| {
            table.players[white].rounds[round].opponent().is_none_or(|opponent| opponent == black)
        })
    })
}

#[derive(Args)]
pub struct Standings {
    /// A TRF file; `-` is standard input
    file: PathBuf,
    /// In the order that they apply
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    #[arg(default_value = "DE,BH/C1,BH,SB,PS,WIN")]
    tiebreaks: Vec<TieBreak>,
    /// Print one line of JSON for each player
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    start: usize,
    name: &'a str,
    rank: usize,
    points: f64,
    tiebreaks: Vec<f64>,
}

impl Standings {
    pub fn run(&self) -> anyhow::Result<()> {
        let trf = read(&self.file)?;
        let mut output = BufWriter::new(io::stdout().lock());
        if !self.json {
            writeln!(output, "Rank Start Points{}  Name", columns(&self.tiebreaks))?;
        }
        for standing in standings(&trf.crosstable, &self.tiebreaks) {
            let Line { name, .. } = &trf.crosstable.players[standing.seed];
            let (start, rank, points) = (trf.number(standing.seed), standing.rank, standing.points);
            if self.json {
                let tiebreaks = standing.tiebreaks.into_iter().map(f64::from).collect();
                let row = Row { start, name, rank, points: points.into(), tiebreaks };
                writeln!(output, "{}", serde_json::to_string(&row)?)?;
            } else {
                // The name is last because Thai letters differ in width.
                let (values, name) =
                    (columns(&standing.tiebreaks), name.replace(char::is_control, " "));
                writeln!(output, "{rank:4} {start:5} {points:>6}{values}  {name}")?;
            }
        }
        Ok(output.flush()?)
    }
}

fn columns(values: &[impl std::fmt::Display]) -> String {
    values.iter().map(|value| format!(" {value:>7}")).collect()
}

fn read(path: &Path) -> anyhow::Result<Trf> {
    let cannot_read = || format!("cannot read {}", path.display());
    let input: Box<dyn Read> = if path.as_os_str() == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(cannot_read)?)
    };
    let mut bytes = Vec::new();
    input.take(trf::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).with_context(cannot_read)?;
    ensure!(bytes.len() <= trf::MOST_BYTES, trf::Cause::TooLarge);

    let lines = Lines::new(&bytes[..]).zip(1..);
    let lines = lines.map(|(line, at)| line.map_err(|cause| anyhow!("line {at}: {cause}")));
    Ok(trf::read(&lines.collect::<Result<Vec<_>, _>>()?.join("\n"))?)
}
