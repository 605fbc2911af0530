//! How many of a far deeper review's turning points the bot's own review names, and how long it takes:
//! `MAKRUK_GAMES=FOLDER cargo bench --bench reviews`. The folder has one `.txt` record for each game.

use anyhow::Context;
use serde::Deserialize;

mod support;

/// The deeper review searches this many times the nodes.
const EFFORT: &str = "50";

#[derive(Deserialize)]
struct Review {
    turning_points: Vec<TurningPoint>,
    other_mistakes: Vec<usize>,
    seconds: f64,
}

#[derive(Deserialize)]
struct TurningPoint {
    ply: usize,
}

fn main() -> anyhow::Result<()> {
    let folder = std::env::var("MAKRUK_GAMES").context("set MAKRUK_GAMES to a folder of games")?;
    let (mut explained, mut listed, mut all, mut slowest) = (0, 0, 0, 0.0_f64);
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        let Some(file) = path.to_str().filter(|file| file.ends_with(".txt")) else { continue };
        let (usual, deep) = (review(file, "1")?, review(file, EFFORT)?);
        let (found, others, expected) = (usual.plies(), &usual.other_mistakes, deep.plies());
        println!(
            "{file}: {found:?} and {others:?} in {:.1} s, against {expected:?}",
            usual.seconds
        );
        explained += expected.iter().filter(|ply| found.contains(ply)).count();
        listed += expected.iter().filter(|ply| others.contains(ply)).count();
        all += expected.len();
        slowest = slowest.max(usual.seconds);
    }
    println!("of {all} turning points, {explained} are explained and {listed} more are listed");
    println!("the slowest review took {slowest:.1} s");
    Ok(())
}

fn review(file: &str, effort: &str) -> anyhow::Result<Review> {
    let line = support::json_lines(&["review", file, "--effort", effort])?.pop();
    Ok(serde_json::from_value(line.context("no game")?)?)
}

impl Review {
    fn plies(&self) -> Vec<usize> {
        self.turning_points.iter().map(|point| point.ply).collect()
    }
}
