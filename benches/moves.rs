//! The processor time of a typed move on LINE, its picture included, alone in its room and beside 49
//! long games: `MAKRUK_PEER=path/to/another/makruk cargo bench --bench moves`. All the runs take
//! turns, a game at a time, so that changes in the machine's speed fall on each. For Linux only.

use anyhow::ensure;
use bot::Bot;
use makruk::rules::{Game, Rules};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use stand_in::line::GROUP;

#[path = "support/bot.rs"]
mod bot;
#[path = "../tests/stand_in/mod.rs"]
mod stand_in;
mod support;

const GAMES: usize = 9;
const PLIES: usize = 100;
const OTHER_GAMES: usize = 49;
const OTHER_PLIES: usize = 280;

struct Run {
    name: &'static str,
    /// How many long games are in its room.
    others: usize,
    bot: Bot,
    seconds: f64,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let mut builds = vec![("this build", None)];
    builds.extend(std::env::var("MAKRUK_PEER").ok().map(|path| ("the peer", Some(path))));
    let mut runs = Vec::new();
    for others in [0, OTHER_GAMES] {
        for (name, path) in &builds {
            let bot = with_long_games(Bot::of(path.clone()).await?, others).await?;
            runs.push(Run { name, others, bot, seconds: 0.0 });
        }
    }
    for game in 0..GAMES {
        let moves = random_game(game as u64, PLIES);
        for run in &mut runs {
            run.seconds += play(&run.bot, game, &moves).await?;
        }
    }
    for same_room in runs.chunks(builds.len()) {
        for Run { name, others, seconds, .. } in same_room {
            let each = 1000.0 * seconds / (GAMES * PLIES) as f64;
            println!("beside {others} games, {name}: {each:.2} ms a move");
        }
        if let [ours, peer] = same_room {
            println!("ratio {:.2}", ours.seconds / peer.seconds);
        }
    }
    Ok(())
}

/// Opens the games in the chat, and writes their moves into the database.
async fn with_long_games(bot: Bot, count: usize) -> anyhow::Result<Bot> {
    for game in 0..count {
        begin(&bot, &[format!("ขาว{game}"), format!("ดำ{game}")]).await;
    }
    let moves = random_game(99, OTHER_PLIES).join(" ");
    bot.after_sql(format!(
        "UPDATE tables SET state = json_set(state, '$.stage.play.moves', '{moves}')"
    ))
    .await
}

async fn begin(bot: &Bot, [white, black]: &[String; 2]) {
    bot.says(GROUP, white, &format!("ท้า @{black} ขาว")).await;
    bot.says(GROUP, black, "รับคำท้า").await;
}

/// Gives the bot's processor seconds for the moves.
async fn play(bot: &Bot, game: usize, moves: &[String]) -> anyhow::Result<f64> {
    let players = [format!("สมชาย{game}"), format!("มาลี{game}")];
    begin(bot, &players).await;
    let before = bot.processor_seconds()?;
    for (name, played) in players.iter().cycle().zip(moves) {
        let board = bot.says(GROUP, name, played).await;
        ensure!(board.has_board, "{played} got {board:?}");
        bot.line.fetch(&board.picture).await.error_for_status()?.bytes().await?;
        // A room may send 50 commands a second.
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    let seconds = bot.processor_seconds()? - before;
    bot.says(GROUP, &players[0], "ยอมแพ้").await;
    bot.says(GROUP, &players[0], "ยืนยัน").await;
    Ok(seconds)
}

/// Random moves that do not end the game.
fn random_game(seed: u64, plies: usize) -> Vec<String> {
    let (mut rng, mut game) = (StdRng::seed_from_u64(seed), Game::new(Rules::House));
    while game.moves().count() < plies {
        let legal = game.position().legal_moves();
        let is_played = legal.choose(&mut rng).is_some_and(|&chosen| game.play(chosen).is_ok());
        if !is_played || game.ending().is_some() {
            game = Game::new(Rules::House);
        }
    }
    game.moves().map(|played| played.to_string()).collect()
}
