//! `makruk pair` beside gacrux, on each round of a Swiss of 200 players. Both are timed as whole
//! processes, and must give the same pairing. Then `makruk pair` is timed alone, at its limit of 500 players.
//!
//! The peer needs `pip install gacrux` for the Python that `MAKRUK_GACRUX` names, or `python3`.

use std::env;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, ensure};

#[path = "../tests/program/gacrux/event.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod event;
mod support;

const PLAYERS: usize = 200;
const ROUNDS: usize = 9;
const MOST_PLAYERS: usize = 500;
const LONG_ROUNDS: usize = 30;
const RUNS: usize = 5;

fn main() -> anyhow::Result<()> {
    let python = env::var("MAKRUK_GACRUX").unwrap_or_else(|_| "python3".to_owned());
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("event.trf");
    let mut makruk = Command::new(support::MAKRUK);
    makruk.arg("pair").arg(&file);
    let mut gacrux = Command::new(python);
    gacrux.args(["-m", "gacrux.pairingchecker", "-p", "-m", "dutch", "-dT", "-i"]).arg(&file);

    let mut event = event::Event::swiss(1, PLAYERS, ROUNDS);
    let (mut our_total, mut their_total) = (0.0, 0.0);
    for round in 0..ROUNDS {
        event.settle_byes(round);
        std::fs::write(&file, event.trf())?;
        let ((ours, pairing), (theirs, expected)) = (time(&mut makruk)?, time(&mut gacrux)?);
        ensure!(pairing.trim() == expected.trim(), "round {} is paired differently", round + 1);
        report(&format!("round {}", round + 1), ours, theirs);
        (our_total, their_total) = (our_total + ours, their_total + theirs);
        event.play(&pairing);
    }
    report("in all", our_total, their_total);

    let (mut event, mut slowest) = (event::Event::swiss(1, MOST_PLAYERS, LONG_ROUNDS), 0.0_f64);
    for round in 0..LONG_ROUNDS {
        event.settle_byes(round);
        std::fs::write(&file, event.trf())?;
        let (ours, pairing) = time(&mut makruk)?;
        slowest = slowest.max(ours);
        event.play(&pairing);
    }
    println!("{MOST_PLAYERS} players, the slowest of {LONG_ROUNDS} rounds: {slowest:.0} ms");
    Ok(())
}

/// The median time in milliseconds, and what the command prints.
fn time(command: &mut Command) -> anyhow::Result<(f64, String)> {
    let (mut times, mut printed) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        let start = Instant::now();
        let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
        times.push(1e3 * start.elapsed().as_secs_f64());
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        printed = output.stdout;
    }
    times.sort_by(f64::total_cmp);
    Ok((times[RUNS / 2], String::from_utf8(printed)?))
}

fn report(what: &str, ours: f64, theirs: f64) {
    println!("{what}: {ours:.1} ms, gacrux {theirs:.0} ms, {:.0} times faster", theirs / ours);
}
