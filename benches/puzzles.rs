//! Checks of the shipped puzzles: `cargo bench --bench puzzles -- peer` or `levels`.
//!
//! `peer` needs `fairy-stockfish` on the path.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use anyhow::Context;
use makruk::engine::{Level, choose};
use makruk::notation::{read_fen, read_move};
use makruk::rules::{Reason, Rules};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde::Deserialize;

mod support;

const PEER_SAMPLE: usize = 200;
const PEER_NODES: u64 = 2_000_000;
/// The lowest rating of each band.
const BANDS: [u16; 6] = [0, 700, 1000, 1300, 1600, 1900];
const BAND_SAMPLE: usize = 100;
/// The ratings were made with seeds below 4.
const FIRST_SEED: u64 = 1000;

#[derive(Deserialize)]
struct Puzzle {
    id: u32,
    fen: String,
    solution: Vec<String>,
    rating: u16,
}

fn main() -> anyhow::Result<()> {
    let lines = support::json_lines(&["puzzles", "--json", "--rules", "standard"])?;
    let puzzles: Vec<Puzzle> = serde_json::from_value(lines.into())?;
    if support::is_asked_for("peer") {
        peer(&puzzles)?;
    }
    if support::is_asked_for("levels") {
        levels(&puzzles)?;
    }
    Ok(())
}

fn peer(puzzles: &[Puzzle]) -> anyhow::Result<()> {
    let mut engine = Command::new("fairy-stockfish")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("fairy-stockfish")?;
    let (mut input, output) = engine.stdin.take().zip(engine.stdout.take()).context("no pipes")?;
    let mut answers = BufReader::new(output)
        .lines()
        .map_while(Result::ok)
        .filter_map(|line| Some(line.strip_prefix("bestmove ")?.split(' ').next()?.to_owned()));
    writeln!(input, "uci\nsetoption name UCI_Variant value makruk\nsetoption name Hash value 64")?;
    let (mut same, mut accepted) = (0, 0);
    for Puzzle { id, fen, solution, .. } in
        puzzles.sample(&mut StdRng::seed_from_u64(1), PEER_SAMPLE)
    {
        writeln!(input, "ucinewgame\nposition fen {fen}\ngo nodes {PEER_NODES}")?;
        let best = answers.next().context("the engine stopped")?;
        if best == solution[0] {
            same += 1;
        } else if is_accepted(*id, &best)? {
            accepted += 1;
        } else {
            println!(
                "puzzle {id}, {fen}: {best} is not accepted, and the solution is {solution:?}"
            );
        }
    }
    println!(
        "of {PEER_SAMPLE}: the same first move in {same}, and another right one in {accepted}"
    );
    drop(input);
    Ok(engine.wait().map(drop)?)
}

/// Whether the bot tells a solver that this first move is right.
fn is_accepted(id: u32, first_move: &str) -> anyhow::Result<bool> {
    let folder = tempfile::tempdir()?;
    let mut console = Command::new(support::MAKRUK)
        .arg("console")
        .current_dir(&folder)
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let said = format!("solver: /puzzle {id}\nsolver: /answer {first_move}\n");
    console.stdin.take().context("no pipe")?.write_all(said.as_bytes())?;
    Ok(String::from_utf8(console.wait_with_output()?.stdout)?.contains('✓'))
}

fn levels(puzzles: &[Puzzle]) -> anyhow::Result<()> {
    println!("rating from: the share that levels 1 to 7 solve");
    let tops = BANDS.into_iter().skip(1).chain([u16::MAX]);
    for (lowest, top) in BANDS.into_iter().zip(tops) {
        let band: Vec<_> = puzzles.iter().filter(|it| (lowest..top).contains(&it.rating)).collect();
        let sample: Vec<_> = band.sample(&mut StdRng::seed_from_u64(1), BAND_SAMPLE).collect();
        print!("{lowest:>4}:");
        for level in (1..=7).filter_map(Level::new) {
            let mut solved = 0;
            for (seed, puzzle) in (FIRST_SEED..).zip(&sample) {
                solved += usize::from(is_solved_by(puzzle, level, seed)?);
            }
            print!(" {:>3}%", 100 * solved / sample.len());
        }
        println!(" of {} in {}", sample.len(), band.len());
    }
    Ok(())
}

/// Whether the level finds each of the solver's moves, or mates at once.
fn is_solved_by(puzzle: &Puzzle, level: Level, seed: u64) -> anyhow::Result<bool> {
    let mut game = read_fen(&puzzle.fen, Rules::Standard)?;
    for (ply, uci) in puzzle.solution.iter().enumerate() {
        let expected = read_move(game.position(), uci)?;
        let played = if ply % 2 == 0 { choose(&game, level, seed) } else { Some(expected) };
        game.play(played.context("the game is over")?)?;
        if played != Some(expected) {
            return Ok(game.ending().is_some_and(|ending| ending.reason == Reason::Checkmate));
        }
    }
    Ok(true)
}
