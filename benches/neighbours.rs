//! What one heavy user costs everyone else: `cargo bench --bench neighbours`, or with `-- engine`,
//! `pictures`, `erasure`, `void`, `backup` or `record` for one part. It is for Linux only.

use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use bot::Bot;
use futures_util::future::{join_all, try_join_all};
use makruk::rules::{Game, Rules};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use serde_json::{Value, json};
use stand_in::line::GROUP;

#[path = "support/bot.rs"]
mod bot;
#[path = "../tests/stand_in/mod.rs"]
mod stand_in;
mod support;

const PLAYERS: [&str; 2] = ["สมชาย", "มาลี"];

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let parts: Vec<_> = std::env::args().skip(1).filter(|part| part != "--bench").collect();
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    if wants("engine") {
        engine(10).await?;
        engine(60).await?;
    }
    if wants("pictures") {
        pictures().await?;
    }
    if wants("erasure") {
        erasure().await?;
    }
    if wants("void") {
        void().await?;
    }
    if wants("backup") {
        backup().await?;
    }
    if wants("record") {
        record().await?;
    }
    Ok(())
}

async fn engine(tabs: usize) -> anyhow::Result<()> {
    let mut bot = Bot::start().await?;
    let form = json!({"level": "8", "side": "black"});
    try_join_all((0..tabs).map(|tab| post(&bot, tab, "/games", &form))).await?;
    for level in [1, 8] {
        let mut longest = Duration::ZERO;
        for player in 0..3 {
            let (name, asked) = (format!("คน{level}{player}"), Instant::now());
            bot.says(&bot.line.user(&name), &name, &format!("ท้าบอท {level} ดำ")).await;
            longest = longest.max(asked.elapsed());
        }
        println!(
            "{tabs} tabs at level 8: level {level} on LINE answers within {longest:.0?}; peak {:.0} MB",
            bot.peak_megabytes()?
        );
    }
    Ok(())
}

/// The million pictures have no owner, as those of 0.2.0 have none.
async fn pictures() -> anyhow::Result<()> {
    let bot = after_a_game().await?;
    let stored = bot.count("SELECT SUM(length(CAST(id || exhibit AS BLOB))) FROM exhibits").await?;
    let game = bot.count("SELECT length(CAST(state AS BLOB)) FROM tables").await?;
    println!(
        "a LINE game of 100 plies keeps {stored} bytes for its pictures, and {game} for itself"
    );

    let board = bot.line.visible(GROUP).pop().unwrap_or_default().picture;
    let fill = format!("{} INSERT INTO exhibits (id, made, exhibit)
        SELECT lower(hex(randomblob(16))), made, exhibit FROM numbers, (SELECT * FROM exhibits LIMIT 1)", numbers(1_000_000));
    let mut bot = bot.after_sql(fill).await?;
    for stranger in 0..4 {
        let form = json!({"opponent": "friend", "name": PLAYERS[0], "side": "white"});
        let page = post(&bot, stranger, "/games", &form).await?["page"]
            .as_str()
            .unwrap_or_default()
            .to_owned();
        let code = post(
            &bot,
            stranger,
            &format!("{page}/command"),
            &json!({"command": "invite", "turn": 0}),
        )
        .await?;
        let code = code["notes"][0]["text"]
            .as_str()
            .and_then(|text| text.lines().find(|line| line.starts_with('/')));
        let joined =
            post(&bot, 10 + stranger, "/join", &json!({"code": code, "name": PLAYERS[1]})).await?;
        ensure!(joined["page"] == page, "{joined}");
    }
    let nothing = json!({});
    let erase = async |bot: &Bot| {
        try_join_all((0..4).map(|stranger| post(bot, stranger, "/forget", &nothing)))
            .await
            .map(drop)
    };
    bot.measure("four namesakes erased, over a million pictures", erase).await?;
    println!("the players' own board then gives {}", bot.line.fetch(&board).await.status());
    Ok(())
}

async fn erasure() -> anyhow::Result<()> {
    let mut bot =
        after_a_game().await?.after_sql(copies(20_000, "first_person", "second_person")).await?;
    bot.says(GROUP, PLAYERS[1], "/forget").await;
    let erase = async |bot: &Bot| {
        bot.says(GROUP, PLAYERS[1], "/forget confirm").await;
        while bot.count("SELECT COUNT(*) FROM standings").await? > 1 {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        Ok(())
    };
    bot.measure("20,000 games erased", erase).await?;
    ensure!(bot.count("SELECT COUNT(*) FROM tables WHERE state LIKE '%มาลี%'").await? == 0);
    Ok(())
}

async fn void() -> anyhow::Result<()> {
    let fill = copies(
        200_000,
        "'line:U7' || (abs(random()) % 2500)",
        "'line:U8' || (abs(random()) % 2500)",
    );
    let appoint = "; INSERT INTO organisers SELECT club, first_person FROM tables WHERE id = 1";
    let mut bot = after_a_game().await?.after_sql(fill + appoint).await?;
    let void = async |bot: &Bot| {
        bot.says(GROUP, PLAYERS[0], "/void 1 confirm").await;
        while bot.count("SELECT COUNT(*) FROM standings").await? < 5000 {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        Ok(())
    };
    bot.measure("a void among 200,000 games", void).await
}

async fn backup() -> anyhow::Result<()> {
    let bot = after_a_game().await?;
    let folder = bot.allow_backups()?;
    let mut bot = bot.after_sql(copies(200_000, "first_person", "second_person")).await?;
    let wait_for = async |is_there: &dyn Fn() -> bool| {
        while !is_there() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    let finished = || {
        let mut files = folder.read_dir().into_iter().flatten().flatten();
        files.find(|file| file.path().extension().is_some_and(|kind| kind == "db"))
    };
    wait_for(&|| folder.exists()).await;
    let back_up = async |_: &Bot| {
        wait_for(&|| finished().is_some()).await;
        Ok(())
    };
    bot.measure("the daily backup of 200,000 games", back_up).await?;
    println!("it is {} MB", finished().context("it has gone")?.metadata()?.len() / 1_000_000);
    Ok(())
}

/// A LINE message holds 5,000 characters, so the record is made larger where it is stored.
async fn record() -> anyhow::Result<()> {
    let bot = Bot::start().await?;
    let button = bot.says(GROUP, PLAYERS[0], "/show 1. e4 d5 2. Nd2").await.button("ลองเดิน");
    let shuffle = "Ra2 Ra7 Ra1 Ra8 ".repeat(320);
    let pgn = vec![format!("[Result \"*\"]\n[Variant \"Makruk\"]\n\n{shuffle}*\n"); 50].join("\n");
    let mut bot = bot.after_sql(format!("UPDATE studies SET pgn = '{pgn}'")).await?;
    let tap = async |bot: &Bot| {
        // Each is in a chat of its own, so that none waits for another's turn.
        let taps = (0..100).map(async |person| {
            let name = format!("คน{person}");
            let chat = bot.line.user(&name);
            bot.answer(&chat, bot.line.tap(&chat, &name, &button)).await.has_board
        });
        ensure!(join_all(taps).await.into_iter().all(|has_board| has_board));
        Ok(())
    };
    bot.measure(&format!("100 taps on a record of {} KB", pgn.len() / 1000), tap).await
}

/// A rated game of 100 random plies, which Black resigns.
async fn after_a_game() -> anyhow::Result<Bot> {
    let (bot, mut rng, mut game) =
        (Bot::start().await?, StdRng::seed_from_u64(1), Game::new(Rules::House));
    bot.says(GROUP, PLAYERS[0], "ท้า @มาลี ขาว").await;
    bot.says(GROUP, PLAYERS[1], "รับคำท้า").await;
    for name in PLAYERS.iter().cycle().take(100) {
        let mut moves = game.position().legal_moves();
        moves.shuffle(&mut rng);
        game.play(moves[0])?;
        ensure!(bot.says(GROUP, name, &moves[0].to_string()).await.has_board);
    }
    bot.says(GROUP, PLAYERS[1], "ยอมแพ้").await;
    bot.says(GROUP, PLAYERS[1], "ยืนยัน").await;
    Ok(bot)
}

fn numbers(last: usize) -> String {
    format!(
        "WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})"
    )
}

/// Copies the one game that was really played, between the people that two SQL expressions give.
fn copies(count: usize, white: &str, black: &str) -> String {
    format!(
        "{} INSERT INTO tables (id, club, number, room, status, first_person, second_person, changed, state)
         SELECT n, club, n, room, status, {white}, {black}, changed, json_set(state, '$.key', '') FROM numbers, tables;
         INSERT INTO followers (subject_kind, subject_id, room, watching, ended) SELECT 'table', id, room, 0, changed FROM tables WHERE id > 1;
         INSERT INTO results (game, table_id, side, club, person, name, opponent, rules, score, helped, ended, rated)
         SELECT id, id, side, club, IIF(side, second_person, first_person), 'name', IIF(side, first_person, second_person),
                'house', IIF(side, id % 3, 2 - id % 3), 0, changed + id, 1
         FROM tables, (SELECT 0 AS side UNION SELECT 1) WHERE id > 1 ORDER BY id, side",
        numbers(count)
    )
}

/// From one of many browsers at one address.
async fn post(bot: &Bot, browser: usize, path: &str, body: &Value) -> anyhow::Result<Value> {
    let request =
        reqwest::Client::builder().no_proxy().build()?.post(format!("{}{path}", bot.origin));
    let request = request
        .header("cookie", format!("makruk={browser:032x}"))
        .header("x-forwarded-for", "203.0.113.1");
    Ok(request.json(body).send().await?.error_for_status()?.json().await?)
}
