//! How many of a far deeper review's turning points the bot's own review names, and how long it takes:
//! `MAKRUK_GAMES=FOLDER cargo bench --bench reviews`. The folder has one `.txt` record for each game.

use anyhow::Context;
use serde_json::Value;

mod support;

/// The deeper review searches this many times the nodes.
const EFFORT: &str = "50";

fn main() -> anyhow::Result<()> {
    let folder = std::env::var("MAKRUK_GAMES").context("set MAKRUK_GAMES to a folder of games")?;
    let (mut named, mut all, mut slowest) = (0, 0, 0.0_f64);
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        let Some(file) = path.to_str().filter(|file| file.ends_with(".txt")) else { continue };
        let review = |effort| {
            support::json_lines(&["review", file, "--effort", effort])?.pop().context("no game")
        };
        let (usual, deep) = (review("1")?, review(EFFORT)?);
        let (found, expected) = (plies(&usual), plies(&deep));
        println!("{file}: {found:?} against {expected:?}");
        named += expected.iter().filter(|ply| found.contains(ply)).count();
        all += expected.len();
        slowest = slowest.max(usual["seconds"].as_f64().context("no time")?);
    }
    println!("{named} of {all} turning points named; the slowest review took {slowest:.1} s");
    Ok(())
}

fn plies(review: &Value) -> Vec<u64> {
    let points = review["turning_points"].as_array().into_iter().flatten();
    points.filter_map(|point| point["ply"].as_u64()).collect()
}
