//! The real binary on LINE's stand-in, under a cap on memory, with a bystander who times its answers.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use serde_json::Value;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::stand_in::line::{Line, ROOM, SECRET, TOKEN};
use crate::stand_in::{Seen, real_time};
use crate::support;

/// On everything that the process may write to, its threads' stacks included.
const MEMORY_CAP: u64 = 256 << 20;

pub struct Bot {
    pub line: Line,
    pub origin: String,
    other: Option<String>,
    folder: TempDir,
    server: Child,
}

impl Bot {
    /// `MAKRUK_BINARY` names another build to measure.
    pub async fn start() -> anyhow::Result<Self> {
        Self::of(std::env::var("MAKRUK_BINARY").ok()).await
    }

    /// Another build gets no cap on its memory.
    pub async fn of(other: Option<String>) -> anyhow::Result<Self> {
        let folder = tempfile::tempdir()?;
        // The day's backup would otherwise begin in the middle of a measurement.
        std::fs::write(folder.path().join(".env"), "BACKUPS_KEPT=0")?;
        Self::in_folder(other, folder, Line::start(real_time()).await).await
    }

    /// It takes effect at the next start. Gives the backups' folder.
    pub fn allow_backups(&self) -> anyhow::Result<PathBuf> {
        std::fs::remove_file(self.folder.path().join(".env"))?;
        Ok(self.folder.path().join("backups"))
    }

    async fn in_folder(other: Option<String>, folder: TempDir, line: Line) -> anyhow::Result<Self> {
        let api = line.world().url.clone();
        let mut server = Command::new(other.as_deref().unwrap_or(support::MAKRUK))
            .current_dir(&folder)
            .env_clear()
            .envs([
                ("LISTEN", "127.0.0.1:0"),
                ("PUBLIC_URL", "https://127.0.0.1:1"),
                ("LINE_API_URL", &api),
                ("LINE_CHANNEL_SECRET", SECRET),
                ("LINE_CHANNEL_ACCESS_TOKEN", TOKEN),
                ("MOVE_SECONDS", "3600"),
                ("LOG_LEVEL", "error"),
            ])
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()?;
        if other.is_none() {
            let id = server.id().context("it has ended")?;
            rlimit::prlimit(
                id as i32,
                rlimit::Resource::DATA,
                Some((MEMORY_CAP, MEMORY_CAP)),
                None,
            )?;
        }
        let mut lines = BufReader::new(server.stdout.take().context("no output")?).lines();
        let origin = loop {
            let printed = lines.next_line().await?.context("it did not start")?;
            if let Some(address) = printed.strip_prefix("Health check: ") {
                break address.replace("/healthz", "");
            }
        };
        line.world().bot.clone_from(&origin);
        Ok(Self { line, origin, other, folder, server })
    }

    /// Stops the bot, changes its database, and starts it again.
    pub async fn after_sql(mut self, sql: String) -> anyhow::Result<Self> {
        self.server.kill().await?;
        sqlx::raw_sql(sqlx::AssertSqlSafe(sql)).execute(&mut self.database().await?).await?;
        Self::in_folder(self.other, self.folder, self.line).await
    }

    pub async fn count(&self, select: &'static str) -> anyhow::Result<i64> {
        Ok(sqlx::query_scalar(select).fetch_one(&mut self.database().await?).await?)
    }

    pub async fn says(&self, chat: &str, name: &str, text: &str) -> Seen {
        self.answer(chat, self.line.text(chat, name, text)).await
    }

    pub async fn answer(&self, chat: &str, event: Value) -> Seen {
        let before = self.line.world().posts.len();
        self.line.deliver(&[event]).await;
        loop {
            if let Some(post) =
                self.line.world().posts[before..].iter().find(|post| post.chat == chat)
            {
                return post.cards[0].clone();
            }
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    }

    /// Does `work` while people in another club keep asking for its tables, and prints what that cost them.
    pub async fn measure(
        &mut self,
        what: &str,
        work: impl AsyncFnOnce(&Self) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let (began, took) = (Instant::now(), std::cell::OnceCell::new());
        let bystander = async {
            let mut longest = Duration::ZERO;
            for index in (0..).take_while(|_| took.get().is_none()) {
                let asked = Instant::now();
                self.says(ROOM, &format!("คนดู{}", index % 10), "/tables").await;
                longest = longest.max(asked.elapsed());
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
            longest
        };
        let timed =
            async { work(self).await.map(|()| *took.get_or_init(|| began.elapsed())).expect(what) };
        let (took, longest) = tokio::join!(timed, bystander);
        println!(
            "{what}: {took:.1?}; another club waited at most {longest:.0?}; peak {:.0} MB",
            self.peak_megabytes()?
        );
        Ok(())
    }

    pub fn processor_seconds(&self) -> anyhow::Result<f64> {
        support::processor_seconds(self.server.id().context("it has ended")?)
    }

    pub fn peak_megabytes(&mut self) -> anyhow::Result<f64> {
        ensure!(self.server.try_wait()?.is_none(), "the bot has died");
        support::peak_megabytes(self.server.id().context("it has ended")?)
    }

    async fn database(&self) -> sqlx::Result<SqliteConnection> {
        let options = SqliteConnectOptions::new().filename(self.folder.path().join("makruk.db"));
        options.pragma("cache_size", "-500000").connect().await
    }
}
