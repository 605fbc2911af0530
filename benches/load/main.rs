//! The real binary under load, through its gateway and its webhook, with half of the games on each.
//!
//! The stand-ins here are not the tests' own: those keep and check every message, which would cost
//! more than the bot does.

use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::Parser;
use players::{Figures, PACE, Players};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sqlx::ConnectOptions;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::time::sleep_until;

mod discord;
mod line;
mod players;
#[path = "../support/mod.rs"]
mod support;

#[derive(Parser)]
struct Plan {
    #[arg(long, default_value_t = 5000)]
    games: usize,
    /// Moves a second. Several rates are run one after another
    #[arg(long, default_value = "200", value_delimiter = ',')]
    rate: Vec<f64>,
    /// For each rate, once every game has begun
    #[arg(long, default_value_t = 120)]
    seconds: u64,
    /// At the end, this many deadlines fall in one millisecond while the load goes on (SQLite only)
    #[arg(long, default_value_t = 0)]
    deadlines: usize,
    /// An empty database to use in place of a new SQLite file
    #[arg(long)]
    database: Option<String>,
    /// Cargo passes it
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let plan = Plan::parse();
    rlimit::increase_nofile_limit(1 << 16)?;
    // Not in the usual temporary folder, which may be in memory and so sync for nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let players = Arc::new(Players::new(plan.games)?);
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    let platforms = format!("http://{}", listener.local_addr()?);
    let routes = discord::routes().merge(line::routes()).with_state(Arc::clone(&players));
    let listener =
        axum::serve::ListenerExt::tap_io(listener, |stream| drop(stream.set_nodelay(true)));
    tokio::spawn(async { axum::serve(listener, routes).await });

    // `MAKRUK_BINARY` names another build to measure.
    let binary = std::env::var("MAKRUK_BINARY").unwrap_or(support::MAKRUK.to_owned());
    let mut command = tokio::process::Command::new(binary);
    command.current_dir(&folder).env_clear().stdout(Stdio::piped()).kill_on_drop(true).envs([
        ("LISTEN", "127.0.0.1:0"),
        ("PUBLIC_URL", "https://127.0.0.1:1"),
        ("DATABASE_URL", plan.database.as_deref().unwrap_or_default()),
        ("DISCORD_TOKEN", "MTAwMA.load.load"),
        ("DISCORD_API_URL", &platforms),
        ("LINE_API_URL", &platforms),
        ("LINE_CHANNEL_SECRET", line::SECRET),
        ("LINE_CHANNEL_ACCESS_TOKEN", "load"),
        ("LINE_PUSH_BUDGET", "1000000000"),
        ("LINE_PUSH_PER_GAME", "1000000"),
    ]);
    let mut server = command.spawn()?;
    let mut lines = BufReader::new(server.stdout.take().context("no pipe")?).lines();
    loop {
        let line = lines.next_line().await?.context("the bot did not start")?;
        if let Some(health) = line.strip_prefix("Health check: ") {
            players.bot.set(health.replace("/healthz", "")).ok();
        } else if line.starts_with("Discord: connected") {
            break;
        }
    }

    let mut run =
        Run { players, server: server.id().context("no process")?, rng: StdRng::seed_from_u64(1) };
    // A challenge and its acceptance for each game, and then long enough for clocks to run out.
    run.play(
        plan.rate[0],
        Duration::from_secs_f64(2.0 * plan.games as f64 / plan.rate[0]) + PACE / 2,
    )
    .await;
    for &rate in &plan.rate {
        run.measure(rate, plan.seconds).await?;
    }
    if plan.deadlines > 0 {
        run.deadlines_at_once(plan.rate[0], plan.deadlines, &folder.path().join("makruk.db"))
            .await?;
    }
    Ok(())
}

struct Run {
    players: Arc<Players>,
    server: u32,
    rng: StdRng,
}

impl Run {
    /// Events come at random, and never wait for the bot: a slow answer is counted in full.
    async fn play(&mut self, rate: f64, span: Duration) {
        let (mut next, end) = (Instant::now(), Instant::now() + span);
        while next < end {
            sleep_until(next.into()).await;
            self.players.act(&mut self.rng, next);
            next += Duration::from_secs_f64(-(1.0 - self.rng.random::<f64>()).ln() / rate);
        }
    }

    async fn measure(&mut self, rate: f64, seconds: u64) -> anyhow::Result<()> {
        self.players.take_figures();
        let (busy, mut memory) = (support::processor_seconds(self.server)?, Vec::new());
        let stolen = support::stolen_seconds()?;
        for _ in 0..10 {
            self.play(rate, Duration::from_secs(seconds) / 10).await;
            memory.push(format!("{:.0}", support::megabytes(self.server)?));
        }
        let cores = (support::processor_seconds(self.server)? - busy) / seconds as f64;
        let stolen = (support::stolen_seconds()? - stolen) / seconds as f64;
        let figures = self.players.take_figures();
        let moves = figures.boards.iter().map(Vec::len).sum::<usize>();
        println!(
            "{:.0} moves a second for {seconds} s, on {cores:.2} cores, with {stolen:.2} stolen",
            moves as f64 / seconds as f64
        );
        println!(
            "  MB at each tenth: {}; peak {:.0}",
            memory.join(" "),
            support::peak_megabytes(self.server)?
        );
        report(figures)
    }

    /// The deadlines are moved in the database, since no stand-in could start so many clocks at once.
    async fn deadlines_at_once(
        &mut self,
        rate: f64,
        count: usize,
        file: &Path,
    ) -> anyhow::Result<()> {
        let wait = Duration::from_secs(2);
        let (deadline, stamp) = (Instant::now() + wait, players::now() + wait.as_millis() as i64);
        let tables = self.players.fall_silent(count, deadline);
        let mut database =
            sqlx::sqlite::SqliteConnectOptions::new().filename(file).connect().await?;
        let moved = sqlx::query(
            "UPDATE tables SET due = $1, state = json_set(state, '$.stage.play.clock.running.deadline', $1)
             WHERE status = 'playing' AND room IN (SELECT value FROM json_each($2))",
        );
        moved.bind(stamp).bind(serde_json::to_string(&tables)?).execute(&mut database).await?;
        self.play(rate, wait / 2).await;
        self.players.take_figures();
        self.play(rate, Duration::from_secs(15)).await;
        let figures = self.players.take_figures();
        println!("{count} deadlines at once, under {rate} moves a second");
        ensure!(
            figures.deadlines.len() >= count,
            "only {} were played in 14 s",
            figures.deadlines.len()
        );
        report(figures)
    }
}

fn report(
    Figures { boards: [discord, line], pictures, answers, deadlines, faults }: Figures,
) -> anyhow::Result<()> {
    for (name, mut times) in [
        ("event to board, Discord", discord),
        ("event to board, LINE", line),
        ("LINE's picture, after that", pictures),
        ("event to acknowledgement", answers),
        ("deadline to board", deadlines),
    ] {
        times.sort_unstable();
        let at = |share: usize| {
            times.get(times.len().saturating_sub(1) * share / 100).map_or(0, Duration::as_millis)
        };
        println!(
            "  {name}: median {} ms, p99 {}, worst {} ({})",
            at(50),
            at(99),
            at(100),
            times.len()
        );
    }
    ensure!(faults.is_empty(), "{} faults, such as {}", faults.len(), faults[0]);
    Ok(())
}
