//! `makruk replay` on 10,000 games and on 100,000: the time should grow tenfold, and the memory not at all.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use makruk::notation::san;
use makruk::rules::{Game, Rules};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

mod support;

const PLIES: usize = 100;

fn main() -> anyhow::Result<()> {
    let thousand = (0..1000).map(random_game).collect::<anyhow::Result<String>>()?;
    let (few, many) = (replay(&thousand, 10)?, replay(&thousand, 100)?);
    println!("ten times the games take {:.1} times as long", many / few);
    Ok(())
}

fn random_game(seed: u64) -> anyhow::Result<String> {
    let (mut game, mut rng) = (Game::new(Rules::Standard), StdRng::seed_from_u64(seed));
    let mut pgn = format!("[Event \"{seed}\"]\n\n");
    for ply in 0..PLIES {
        let moves = game.position().legal_moves();
        let Some(&chosen) = moves.choose(&mut rng).filter(|_| game.ending().is_none()) else {
            break;
        };
        if ply % 2 == 0 {
            pgn += &format!("{}. ", ply / 2 + 1);
        }
        pgn += &format!("{} ", san(game.position(), chosen));
        game.play(chosen)?;
    }
    Ok(pgn + "*\n\n")
}

/// Gives the seconds taken.
fn replay(thousand: &str, thousands: usize) -> anyhow::Result<f64> {
    let mut command = Command::new(support::MAKRUK);
    let mut child = command
        .args(["replay", "-", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()?;
    let (start, mut input) = (Instant::now(), child.stdin.take().expect("a pipe was asked for"));
    (0..thousands).try_for_each(|_| input.write_all(thousand.as_bytes()))?;
    let memory = support::peak_megabytes(child.id())?;
    drop(input);
    anyhow::ensure!(child.wait()?.success(), "a game was refused");
    let seconds = start.elapsed().as_secs_f64();
    println!("{thousands},000 games: {seconds:.2} s, peak memory {memory:.1} MB");
    Ok(seconds)
}
