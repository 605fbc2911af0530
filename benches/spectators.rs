//! How long a move takes to reach 1,000 spectators of one table, with all of them on this machine.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use makruk::engine::{Level, choose};
use makruk::rules::{Game, Rules};
use reqwest::{Client, Response};
use serde_json::{Value, json};

mod support;

const SPECTATORS: usize = 1000;
const PLIES: u32 = 100;
const PLAYERS: [&str; 2] =
    ["makruk=11111111111111111111111111111111", "makruk=22222222222222222222222222222222"];

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    rlimit::increase_nofile_limit(1 << 16)?;
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(support::MAKRUK);
    let mut server = command
        .current_dir(&folder)
        .env_clear()
        .envs([("LISTEN", "127.0.0.1:0"), ("BACKUPS_KEPT", "0")])
        .stdout(Stdio::piped())
        .spawn()?;
    let mut lines = BufReader::new(server.stdout.take().context("no pipe")?).lines();
    let first = lines.next().context("the server said nothing")??;
    let outcome = watch(first.rsplit(' ').next().unwrap_or_default(), server.id()).await;
    server.kill()?;
    server.wait()?;
    outcome
}

async fn watch(origin: &str, server: u32) -> anyhow::Result<()> {
    let client = Client::builder().no_proxy().read_timeout(Duration::from_mins(1)).build()?;
    let post = async |player: usize, address: &str, body: Value| {
        let answer: Value = client
            .post(address)
            .header("cookie", PLAYERS[player])
            .json(&body)
            .send()
            .await?
            .json()
            .await?;
        ensure!(answer["notes"] == json!([]), "{answer}");
        Ok(answer)
    };
    let made = post(
        0,
        &format!("{origin}/games"),
        json!({"opponent": "friend", "side": "white", "rules": "standard"}),
    )
    .await?;
    let page = format!("{origin}{}", made["page"].as_str().context("no page")?);
    let (events, commands) = (format!("{page}/events"), format!("{page}/command"));
    let own =
        until_turn(&mut client.get(&events).header("cookie", PLAYERS[0]).send().await?, 0).await?;
    let own: Value = serde_json::from_str(own.trim_start_matches("data: "))?;
    post(
        1,
        &commands,
        json!({"command": "accept", "turn": 0, "invitation": own["own"]["invitation"]}),
    )
    .await?;

    let mut streams = Vec::new();
    for _ in 0..SPECTATORS {
        streams.push(client.get(&events).send().await?.error_for_status()?);
    }
    let (mut game, mut times) = (Game::new(Rules::Standard), Vec::new());
    for turn in 1..=PLIES {
        let played = choose(&game, Level::new(4).context("no such level")?, 1)
            .context("the game ended early")?;
        let start = Instant::now();
        let sent = post(
            game.position().turn() as usize,
            &commands,
            json!({"command": played.to_string(), "turn": turn}),
        );
        let seen = futures_util::future::try_join_all(
            streams.iter_mut().map(|stream| until_turn(stream, turn + 1)),
        );
        tokio::try_join!(sent, seen)?;
        times.push(start.elapsed());
        game.play(played)?;
        tokio::time::sleep(Duration::from_millis(300)).await;
    }
    times.sort();
    println!(
        "from sending a move to the last of {SPECTATORS} spectators, over {PLIES} plies: median {:.0?}, slowest {:.0?}; the server's peak memory {:.0} MB",
        times[times.len() / 2],
        times[times.len() - 1],
        support::peak_megabytes(server)?
    );
    Ok(())
}

/// Reads until an event of `turn` has come whole.
async fn until_turn(stream: &mut Response, turn: u32) -> anyhow::Result<String> {
    // Parsing each of 1,000 copies would take longer than the server takes to send them.
    let wanted = [',', '}'].map(|next| format!(r#""turn":{turn}{next}"#));
    let has_turn = |text: &str| wanted.iter().any(|wanted| text.contains(wanted));
    let mut bytes = Vec::new();
    while !bytes.ends_with(b"\n\n") || !has_turn(str::from_utf8(&bytes)?) {
        bytes.extend(stream.chunk().await?.context("the stream ended")?);
    }
    Ok(String::from_utf8(bytes)?)
}
