//! The engine's benchmarks: `cargo bench --bench engine -- perft`, `mates` or `levels`.
//!
//! `perft` needs `fairy-stockfish` on the path. Strength is measured by `makruk match`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, ensure};
use makruk::engine::{Level, choose};
use makruk::notation::{fen, read_fen, read_move};
use makruk::rules::{Game, Move, Reason, Role, Rules, Side, Square};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

mod support;

fn main() -> anyhow::Result<()> {
    if support::is_asked_for("perft") {
        perft()?;
    }
    if support::is_asked_for("mates") {
        [['R', 'R'], ['R', 'M'], ['S', 'M']].into_iter().try_for_each(mates)?;
    }
    if support::is_asked_for("levels") {
        levels()?;
    }
    Ok(())
}

/// Both are timed as whole processes, the best of three.
fn perft() -> anyhow::Result<()> {
    let time = |program: &str, arguments: &[&str], input: &str| {
        let run = |_| {
            let start = Instant::now();
            let mut child = Command::new(program)
                .args(arguments)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .context(program.to_owned())?;
            child.stdin.take().context("no pipe")?.write_all(input.as_bytes())?;
            ensure!(
                String::from_utf8(child.wait_with_output()?.stdout)?
                    .trim_end()
                    .ends_with("142078049"),
                "{program} counts otherwise"
            );
            Ok(start.elapsed().as_secs_f64())
        };
        (0..3).map(run).try_fold(f64::MAX, |best, time| anyhow::Ok(best.min(time?)))
    };
    let ours = time(support::MAKRUK, &["perft", "6", "--rules", "standard"], "")?;
    let theirs = time(
        "fairy-stockfish",
        &[],
        "setoption name UCI_Variant value makruk\nposition startpos\ngo perft 6\nquit\n",
    )?;
    println!("perft 6: {ours:.3} s against {theirs:.2} s, {:.1} times faster", theirs / ours);
    Ok(())
}

/// The engine plays both sides at 100 ms a move, under the house count.
fn mates(pieces: [char; 2]) -> anyhow::Result<()> {
    let mut engine = Command::new(support::MAKRUK)
        .arg("uci")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut input, output) = engine.stdin.take().zip(engine.stdout.take()).context("no pipes")?;
    let mut answers = BufReader::new(output)
        .lines()
        .map_while(Result::ok)
        .filter_map(|line| Some(line.strip_prefix("bestmove ")?.to_owned()));
    writeln!(input, "setoption name UCI_Variant value house\nisready")?;
    let (mut rng, mut mates) = (StdRng::seed_from_u64(1), 0);
    for mut game in std::iter::repeat_with(|| quiet_position(pieces, &mut rng)).flatten().take(100)
    {
        let mut position = format!("ucinewgame\nposition fen {} moves", fen(&game));
        while game.ending().is_none() {
            writeln!(input, "{position}\ngo movetime 100")?;
            let best = answers.next().context("the engine stopped")?;
            game.play(read_move(game.position(), &best)?)?;
            position = format!("{} {best}", position.trim_start_matches("ucinewgame\n"));
        }
        mates += u32::from(game.ending().is_some_and(|ending| ending.reason == Reason::Checkmate));
    }
    println!("K{}{} against K: {mates} mates in 100", pieces[0], pieces[1]);
    drop(input);
    Ok(engine.wait().map(drop)?)
}

/// The chaser is to move, with no check and no piece within the lone khun's reach.
fn quiet_position(pieces: [char; 2], rng: &mut StdRng) -> Option<Game> {
    let mut board = ['1'; 64];
    board[..4].copy_from_slice(&['K', 'k', pieces[0], pieces[1]]);
    board.shuffle(rng);
    let ranks: Vec<String> = board.chunks(8).map(|rank| rank.iter().collect()).collect();
    let waiting = read_fen(&format!("{} b", ranks.join("/")), Rules::House).ok()?;
    let can_take = waiting
        .position()
        .legal_moves()
        .iter()
        .any(|legal| waiting.position().piece_at(legal.to).is_some());
    read_fen(&ranks.join("/"), Rules::House).ok().filter(|_| !can_take)
}

type Player<'a> = &'a dyn Fn(&Game, u64) -> Option<Move>;

fn levels() -> anyhow::Result<()> {
    let level = |number: u8| move |game: &Game, seed: u64| choose(game, Level::new(number)?, seed);
    println!(
        "two-ply material against level 1: {:.0}% of 200",
        score(&two_ply_search, &level(1), 200)?
    );
    for (number, games) in (2..=8).zip([200, 200, 200, 200, 100, 60, 24]) {
        println!(
            "level {number} against {}: {:.0}% of {games}",
            number - 1,
            score(&level(number), &level(number - 1), games)?
        );
    }
    Ok(())
}

/// The first player's percentage. The sides alternate, and so do the rule sets.
fn score(first: Player<'_>, second: Player<'_>, games: u64) -> anyhow::Result<f64> {
    let mut points = 0.0;
    for round in 0..games {
        let side = if round % 2 == 0 { Side::White } else { Side::Black };
        let mut game = Game::new(if round % 4 < 2 { Rules::Standard } else { Rules::House });
        for seed in round << 16.. {
            game.start_count().ok();
            let mover = if game.position().turn() == side { first } else { second };
            let Some(played) = mover(&game, seed).filter(|_| game.ending().is_none()) else {
                break;
            };
            game.play(played)?;
        }
        points += game
            .ending()
            .and_then(|ending| ending.winner)
            .map_or(0.5, |winner| f64::from(winner == side));
    }
    Ok(100.0 * points / games as f64)
}

/// A plain search of a move and its reply, which counts material and sees mate.
fn two_ply_search(game: &Game, seed: u64) -> Option<Move> {
    fn negamax(game: &mut Game, depth: u32) -> i32 {
        if let Some(ending) = game.ending() {
            return if ending.winner.is_some() { -1000 } else { 0 };
        } else if depth > 0 {
            return game
                .position()
                .legal_moves()
                .into_iter()
                .map(|legal| score_move(game, legal, depth))
                .max()
                .unwrap_or(0);
        }
        let position = game.position();
        let material = |role: Role| [2, 3, 3, 5, 6, 10, 0][role as usize];
        let pieces =
            (0..64).filter_map(|index| position.piece_at(Square::new(index % 8, index / 8)?));
        let sign = |side: Side| if side == position.turn() { 1 } else { -1 };
        pieces.map(|piece| sign(piece.side) * material(piece.role)).sum()
    }
    fn score_move(game: &mut Game, legal: Move, depth: u32) -> i32 {
        game.play(legal).expect("the move is legal");
        let score = -negamax(game, depth - 1);
        game.undo();
        score
    }
    let (mut game, mut moves) =
        (game.ending().is_none().then(|| game.clone())?, game.position().legal_moves());
    moves.shuffle(&mut StdRng::seed_from_u64(seed));
    moves.into_iter().max_by_key(|&legal| score_move(&mut game, legal, 2))
}
