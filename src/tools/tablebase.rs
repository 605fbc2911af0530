//! `tablebase`: builds and checks endgame tables, and opens the folder that holds them.

use std::fs::{self, File};
use std::io::{BufWriter, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, anyhow, bail};
use clap::Subcommand;
use indicatif::{ProgressBar, ProgressStyle};

use super::table_file::{self, TableFile};
use crate::engine::{Goal, Material, Table, Tablebases};
use crate::notation::fen_of_state;
use crate::rules::{Position, State, Variant};

/// For the progress bar: about how many rounds a chase of five men takes to solve.
const USUAL_ROUNDS: u64 = 56;

#[derive(Subcommand)]
pub enum Tablebase {
    /// Solve the chases of five men, and save them in TABLEBASE_DIR
    Build {
        /// KMMMvK, KNMMvK or KSMMvK [default: all three]
        tables: Vec<String>,
    },
    /// Solve tables afresh, and check every entry against the rules, for developers
    #[command(hide = true)]
    Verify {
        /// Such as KRvKN [default: all of up to four men]
        tables: Vec<String>,
        /// house, standard or makpong
        #[arg(long, default_value = "standard")]
        rules: Variant,
    },
}

impl Tablebase {
    pub fn run(&self, folder: &Path) -> anyhow::Result<()> {
        match self {
            Self::Build { tables } => {
                let all = Material::five_man_chases();
                named(tables, &all, &all)?.iter().try_for_each(|material| build(material, folder))
            }
            Self::Verify { tables, rules } => {
                let usual: Vec<_> = Material::up_to_four_men().collect();
                let all = [&usual[..], &Material::five_man_chases()].concat();
                named(tables, &all, &usual)?
                    .iter()
                    .try_for_each(|material| verify(material, *rules))
            }
        }
    }
}

/// The tables in a folder, which need not exist, and an error for each file that is refused.
pub fn open_tablebases(folder: &Path) -> (Tablebases, Vec<anyhow::Error>) {
    let (mut tablebases, mut refused) = (Tablebases::default(), Vec::new());
    for material in Material::five_man_chases() {
        match open(&material, folder) {
            Ok(Some(file)) => tablebases.add(material, file),
            Ok(None) => {}
            Err(error) => refused.push(error),
        }
    }
    (tablebases, refused)
}

/// The tables, with only the file that a position needs, since checking one takes a moment.
pub fn open_tablebases_for(position: &Position, folder: &Path) -> anyhow::Result<Tablebases> {
    let mut tablebases = Tablebases::default();
    if let Some(material) = Material::five_man_chase_in(position) {
        let file = open(&material, folder)?.with_context(|| {
            let path = path_of(&material, folder);
            format!(
                "that position is outside the tables, since there is no {}. \
                 `makruk tablebase build {material}` makes it in TABLEBASE_DIR",
                path.display()
            )
        })?;
        tablebases.add(material, file);
    }
    Ok(tablebases)
}

/// `None` if there is no such file.
fn open(material: &Material, folder: &Path) -> anyhow::Result<Option<TableFile<File>>> {
    let path = path_of(material, folder);
    let name = path.display();
    match File::open(&path).and_then(|file| TableFile::open(file, material)) {
        Ok(file) => Ok(Some(file)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            bail!("{name} is damaged: {error}. `makruk tablebase build {material}` makes it again")
        }
        Err(error) => bail!("cannot read {name}: {error}"),
    }
}

fn path_of(material: &Material, folder: &Path) -> PathBuf {
    folder.join(format!("{material}.mtb"))
}

fn named(names: &[String], all: &[Material], usual: &[Material]) -> anyhow::Result<Vec<Material>> {
    let find = |name: &String| {
        all.iter().find(|each| each.to_string().eq_ignore_ascii_case(name)).cloned().ok_or_else(
            || {
                let known: Vec<_> = all.iter().map(Material::to_string).collect();
                anyhow!("there is no table {name:?}. The tables are {}", known.join(", "))
            },
        )
    };
    if names.is_empty() { Ok(usual.to_vec()) } else { names.iter().map(find).collect() }
}

/// A sound file is kept, so a build that was stopped goes on where it left off.
fn build(material: &Material, folder: &Path) -> anyhow::Result<()> {
    let path = path_of(material, folder);
    if matches!(open(material, folder), Ok(Some(_))) {
        println!("{}: already built, and its checksum is right", path.display());
        return Ok(());
    }
    // It is written under another name first, so that a running bot never sees half a file.
    let unfinished = path.with_extension("part");
    let cannot_write = || format!("cannot write {} (TABLEBASE_DIR)", path.display());
    let file = fs::create_dir_all(folder)
        .and_then(|()| File::create(&unfinished))
        .with_context(cannot_write)?;

    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {elapsed}")?;
    let progress = ProgressBar::new(USUAL_ROUNDS)
        .with_style(style)
        .with_message(format!("Solving {material}"));
    progress.tick();
    let table = Table::solve(material, Variant::Standard, Goal::Mate, &mut || progress.inc(1));
    progress.set_message(format!("Saving {material}"));
    progress.set_length(table.entries().len() as u64);
    progress.set_position(0);
    table_file::write(BufWriter::new(&file), material, table.entries(), |entries| {
        progress.inc(entries as u64)
    })
    .and_then(|()| file.sync_all())
    .and_then(|()| fs::rename(&unfinished, &path))
    .inspect_err(|_| drop(fs::remove_file(&unfinished)))
    .with_context(cannot_write)?;
    progress.finish_and_clear();
    let longest = table.entries().iter().max().unwrap_or(&0);
    let megabytes = file.metadata()?.len().div_ceil(1_000_000);
    println!("{}: {megabytes} MB, longest mate {longest} moves", path.display());
    Ok(())
}

/// Prints a line of JSON for each goal that the material has a table for.
fn verify(material: &Material, rules: Variant) -> anyhow::Result<()> {
    let goals = [
        Some((Goal::Mate, "mate")),
        (!material.is_chase()).then_some((Goal::Conversion, "conversion")),
    ];
    for (goal, goal_name) in goals.into_iter().flatten() {
        let start = Instant::now();
        let table = Table::solve(material, rules, goal, &mut || ());
        let seconds = start.elapsed().as_secs_f64();
        let totals = table.verify(rules, goal).map_err(|position| {
            anyhow!("{material} is wrong at {}", fen_of_state(&State { position, count: None }, 1))
        })?;
        let line = serde_json::json!({
            "table": material.to_string(),
            "goal": goal_name,
            "won": totals.won as f64 / totals.legal as f64,
            "longest": totals.longest,
            "seconds": seconds,
        });
        println!("{line}");
    }
    Ok(())
}
