//! How long `leaderboard` and `stats` take on a million games: from the slash command leaving
//! Discord's stand-in to the answer arriving there, its graph included.

use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::ensure;
use serde_json::json;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};
use stand_in::discord::{Discord, HALL, ORGANISER, TOKEN};

#[path = "../tests/stand_in/mod.rs"]
mod stand_in;
mod support;

const RUNS: usize = 50;

/// Copies the one game that was really played. A fifth of the copies are in its club, among 5,000
/// people, and its White plays a tenth of those. The rest are spread over 2,000 other clubs.
const COPIES: &str = "
    CREATE TEMP TABLE copies AS
    WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1000000)
    SELECT n, IIF(n % 5 = 0, club, 'discord:server-9' || (n % 2500)) AS club, IIF(n % 5 = 0, room, 'discord:9' || (n % 2500)) AS room,
           IIF(n % 50 = 0, first_person, 'discord:7' || (abs(random()) % 2500)) AS white,
           'discord:8' || (abs(random()) % 2500) AS black, abs(random()) % 3 AS score,
           IIF(n % 3 = 0, 'standard', 'house') AS rules
    FROM numbers, tables;
    INSERT INTO tables (id, club, number, room, status, first_person, second_person, changed, state)
    SELECT n, copies.club, n, copies.room, status, white, black, changed, state FROM copies, tables WHERE id = 1;
    INSERT INTO followers (subject_kind, subject_id, room, watching, ended) SELECT 'table', n, room, 0, n FROM copies;
    INSERT INTO results (game, table_id, side, club, person, name, opponent, rules, score, helped, ended, rated)
    SELECT n, n, side, club, IIF(side, black, white), IIF(side, black, white), IIF(side, white, black), rules,
           IIF(side, 2 - score, score), 0, (SELECT changed FROM tables WHERE id = 1) + n, 1
    FROM copies, (SELECT 0 AS side UNION SELECT 1) ORDER BY n, side;";

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let (folder, discord) = (tempfile::tempdir()?, Discord::start(stand_in::real_time()).await);
    let mut command = tokio::process::Command::new(support::MAKRUK);
    command.current_dir(&folder).env_clear().env("LISTEN", "127.0.0.1:0").stdout(Stdio::null());
    command.env("BACKUPS_KEPT", "0");
    command.env("DISCORD_TOKEN", TOKEN).env("DISCORD_API_URL", discord.url()).kill_on_drop(true);
    let start = async |command: &mut tokio::process::Command| {
        discord.world().commands = json!(null);
        let server = command.spawn()?;
        stand_in::eventually("the bot", async || discord.world().commands.as_array().map(drop))
            .await;
        anyhow::Ok(server)
    };

    let mut server = start(&mut command).await?;
    discord.slash(HALL, "สมชาย", "challenge", json!({"opponent": "@มาลี", "side": "white"})).await;
    discord.slash(HALL, "มาลี", "accept", json!({})).await;
    for (name, text) in ["สมชาย", "มาลี"].iter().cycle().zip(["e4", "d5", "Nd2", "Ne7"])
    {
        discord.slash(HALL, name, "move", json!({"move": text})).await;
    }
    for _ in 0..2 {
        discord.slash(HALL, "มาลี", "resign", json!({})).await;
    }
    server.kill().await?;
    multiply(&folder.path().join("makruk.db")).await?;

    // Voiding the first game has the bot itself work out the club's ratings.
    let _server = start(&mut command).await?;
    discord.say(HALL, ORGANISER, "/void 1 confirm");
    while !discord.slash(HALL, "มาลี", "leaderboard", json!({})).await.to_string().contains("10) ")
    {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }

    for (name, command, expected) in
        [("สมชาย", "leaderboard", "10) "), ("สมชาย", "stats", "คะแนน อันดับ")]
    {
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let began = Instant::now();
            let answer = discord.slash(HALL, name, command, json!({})).await;
            times.push(began.elapsed());
            ensure!(
                answer["data"]["content"].as_str().is_some_and(|text| text.contains(expected)),
                "{answer}"
            );
        }
        let first = times[0];
        times.sort();
        println!(
            "{command}: first {first:.1?}, median {:.1?}, worst {:.1?}",
            times[RUNS / 2],
            times[RUNS - 1]
        );
    }
    Ok(())
}

async fn multiply(file: &Path) -> anyhow::Result<()> {
    let mut database = SqliteConnectOptions::new()
        .filename(file)
        .pragma("cache_size", "-1000000")
        .connect()
        .await?;
    sqlx::raw_sql(COPIES).execute(&mut database).await?;
    database.close().await?;
    println!("1,000,000 games, {} MB", file.metadata()?.len() >> 20);
    Ok(())
}
