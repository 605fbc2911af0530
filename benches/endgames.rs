//! The endgame tables: `cargo bench --bench endgames -- build` or `verify`.
//!
//! `build` makes the five-man tables and asks `makruk solve` for every reference mate. `verify`
//! checks every entry of every table against the rules, and the chases against the reference totals.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use serde_json::Value;

mod support;

use support::json_lines;

fn main() -> anyhow::Result<()> {
    if support::is_asked_for("build") {
        let folder = tempfile::tempdir()?;
        build(folder.path())?;
        reference_mates(folder.path())?;
    }
    if support::is_asked_for("verify") {
        let mut tables = verify("standard", &[])?;
        tables.extend(verify("standard", &["KMMMvK", "KNMMvK", "KSMMvK"])?);
        reference_totals(&tables)?;
        verify("house", &[])?;
        verify("makpong", &[])?;
    }
    Ok(())
}

fn build(folder: &Path) -> anyhow::Result<()> {
    let (start, mut megabytes) = (Instant::now(), 0.0);
    let mut child = Command::new(support::MAKRUK)
        .args(["tablebase", "build"])
        .env("TABLEBASE_DIR", folder)
        .spawn()?;
    while child.try_wait()?.is_none() {
        megabytes = support::peak_megabytes(child.id()).unwrap_or(megabytes);
        std::thread::sleep(Duration::from_millis(50));
    }
    ensure!(child.wait()?.success(), "the build failed");
    let sizes = folder.read_dir()?.map(|file| Ok(file?.metadata()?.len()));
    let disk = sizes.sum::<anyhow::Result<u64>>()? / 1_000_000;
    println!(
        "five men: {:.0} s, {megabytes:.0} MB of memory, {disk} MB of disk",
        start.elapsed().as_secs_f64()
    );
    Ok(())
}

fn reference_mates(folder: &Path) -> anyhow::Result<()> {
    let (rows, mut slowest) = (rows(include_str!("../tests/cases/mates.jsonl"))?, 0.0_f64);
    for row in &rows {
        let (fen, start) = (row["fen"].as_str().context("no FEN")?, Instant::now());
        let folder = folder.to_str().context("the folder's name is not text")?;
        let answer = json_lines(&["solve", "--json", "--fen", fen, "--tablebase-dir", folder])?;
        ensure!(answer[0]["mate"] == row["mate"], "{row} got {}", answer[0]);
        slowest = slowest.max(start.elapsed().as_secs_f64());
    }
    println!(
        "all {} reference mates agree; the slowest `makruk solve` took {slowest:.2} s",
        rows.len()
    );
    Ok(())
}

fn verify(rules: &str, tables: &[&str]) -> anyhow::Result<Vec<Value>> {
    let lines = json_lines(&[&["tablebase", "verify", "--rules", rules], tables].concat())?;
    println!("{rules}: every entry of {} tables holds", lines.len());
    lines.iter().for_each(|line| println!("  {line}"));
    Ok(lines)
}

fn reference_totals(tables: &[Value]) -> anyhow::Result<()> {
    let rows = rows(include_str!("../tests/cases/mate-totals.jsonl"))?;
    for row in &rows {
        let mut pieces: Vec<_> = row["pieces"].as_str().context("no pieces")?.chars().collect();
        pieces.sort_by_key(|&letter| "RSNM".find(letter));
        let name = format!("K{}vK", String::from_iter(pieces));
        let ours = tables.iter().find(|each| each["table"] == name).context(name)?;
        let [share, expected] =
            [ours, row].map(|each| each["won"].as_f64().map(|won| (1e4 * won).round()));
        ensure!(share == expected && ours["longest"] == row["longest"], "{row} got {ours}");
    }
    println!("all {} reference totals agree", rows.len());
    Ok(())
}

fn rows(text: &str) -> serde_json::Result<Vec<Value>> {
    text.lines().map(serde_json::from_str).collect()
}
