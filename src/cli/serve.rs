//! `serve` and `console`: the two ways to run the host.

use std::fs::File;
use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use futures_util::FutureExt;
use tokio::net::TcpListener;

use super::backups::{back_up_daily, open_database};
use super::settings::Options;
use crate::chat::Settings;
use crate::engine::Tablebases;
use crate::host::{Host, MessageSender, TimeSource, Workers};
use crate::platforms::line::{self, Line};
use crate::platforms::{console, discord, web};
use crate::store::Store;

/// Docker waits ten seconds before it kills.
const STOPPING: Duration = Duration::from_secs(7);

/// The database, opened for one command.
struct Opened {
    store: Store,
    clock: TimeSource,
    defaults: Settings,
    public_url: Option<String>,
    tablebases: Tablebases,
    claim: Option<File>,
}

struct Running {
    host: Arc<Host>,
    workers: Workers,
    _claim: Option<File>,
}

pub async fn serve(options: &Options) -> anyhow::Result<()> {
    serve_until(options, print_line, stop_signal()?).await
}

/// `stop` is first polled once the host has started.
pub async fn serve_until(
    options: &Options,
    announce: fn(String),
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let (address, site, discord, line) =
        (options.listen()?, options.web()?, options.discord()?, options.line()?);
    // Each open page holds a connection, and the usual allowance of files is only 1,024.
    rlimit::increase_nofile_limit(1 << 16).ok();
    let metrics = options.metrics_listen()?;
    let opened = Opened::new("serve", options).await?;
    let discord = discord.map(|config| Arc::new(discord::Api::new(config, opened.clock.clone())));
    let line = line.map(|config| Line::new(config, opened.store.clone(), opened.clock.clone()));
    let listener = listen(address, "LISTEN").await?;
    let metrics = match metrics {
        Some(address) => Some(listen(address, "METRICS_LISTEN").await?),
        None => None,
    };

    let mut senders: Vec<Arc<dyn MessageSender>> =
        vec![Arc::new(web::PageSender(opened.clock.clone()))];
    senders.extend(discord.clone().map(|api| api as _));
    senders.extend(line.clone().map(|line| line as _));
    let mut running = opened.start(senders).await?;
    let host = Arc::clone(&running.host);
    let webhook = line.clone().map(|line| line::routes(line, Arc::clone(&host)));
    let routes = web::routes(Arc::clone(&host), site).merge(webhook.unwrap_or_default());

    let page =
        host.public_url.clone().unwrap_or(format!("http://{}", reachable(listener.local_addr()?)));
    announce(if site.new_games {
        format!("Play in a browser: {page}")
    } else {
        format!("Web: new games are off (WEB_GAMES). Chat games can be watched at {page}")
    });
    announce(format!("Database: {}", options.database()?.name()));
    if let Some(folder) = options.backup_folder()? {
        announce(format!("Backups: daily in {}, keeping {}", folder.path.display(), folder.kept));
        running.workers.endless.spawn(back_up_daily(folder, host.clock.clone()));
    }
    announce(format!("Health check: http://{}/healthz", listener.local_addr()?));

    if let Some(listener) = metrics {
        announce(format!("Metrics: http://{}/metrics", listener.local_addr()?));
        tokio::spawn(web::serve(listener, web::metrics(Arc::clone(&host)), host.shutdown.clone()));
    }

    let off = |how_to_turn_on: &str| {
        announce(how_to_turn_on.to_owned());
        Ok(())
    };
    let discord = async {
        match discord {
            Some(api) => discord::run(api, Arc::clone(&host), announce).await,
            None => off("Discord: off. Set DISCORD_TOKEN to turn it on, or run `makruk setup`."),
        }
    };
    let line = async {
        match line {
            Some(line) => host
                .shutdown
                .run_until_cancelled(line.run(&host, announce))
                .await
                .transpose()
                .map(drop),
            None => off(
                "LINE: off. Set LINE_CHANNEL_SECRET, LINE_CHANNEL_ACCESS_TOKEN and PUBLIC_URL to turn it on, or run `makruk setup`.",
            ),
        }
    };
    let web = web::serve(listener, routes, host.shutdown.clone()).map(Ok);
    let mut listeners = std::pin::pin!(async { tokio::try_join!(discord, line, web) });
    let outcome = tokio::select! {
        failed = &mut listeners => failed.map(drop),
        crash = running.workers.crash() => Err(anyhow!("the host stopped: {crash}")),
        () = stop => {
            running.drain(listeners).await;
            Ok(())
        }
    };
    running.stop().await;
    outcome
}

pub async fn console(options: &Options) -> anyhow::Result<()> {
    let opened = Opened::new("console", options).await?;
    let terminal = Arc::new(console::Terminal(opened.clock.clone()));
    let running = opened.start(vec![terminal]).await?;
    let outcome = console::run(&running.host).await;
    running.stop().await;
    outcome
}

impl Opened {
    async fn new(command: &str, options: &Options) -> anyhow::Result<Self> {
        let (database, defaults) = (options.database()?, options.room_defaults()?);
        database.ensure_no_rescued_copy()?;
        let (public_url, claim) = (options.public_url()?, database.claim(command)?);
        options.logs()?.start();
        Ok(Self {
            store: open_database(options).await?,
            clock: TimeSource::system(),
            defaults,
            public_url,
            tablebases: options.tablebases(),
            claim,
        })
    }

    async fn start(self, senders: Vec<Arc<dyn MessageSender>>) -> anyhow::Result<Running> {
        let host = Host::new(
            self.store,
            self.clock,
            self.defaults,
            self.public_url,
            self.tablebases,
            senders,
        );
        Ok(Running { workers: host.start().await?, host, _claim: self.claim })
    }
}

impl Running {
    /// Takes no more commands, and sends the boards of those that were taken.
    async fn drain(&mut self, listeners: impl Future) {
        tracing::info!("stopping");
        self.host.shutdown.cancel();
        let finish = async {
            // A client that holds its connection open must not keep the last boards from going out.
            tokio::time::timeout(STOPPING / 3, listeners).await.ok();
            self.workers.drain(&self.host).await;
        };
        if tokio::time::timeout(STOPPING, finish).await.is_err() {
            tracing::warn!(
                "some boards are still on their way; they are sent at the next start, or by another instance"
            );
        }
    }

    /// This follows a failure too, or a worker would outlive the database and log that as an error.
    async fn stop(mut self) {
        self.workers.stop().await;
        tokio::time::timeout(Duration::from_secs(2), self.host.store.close()).await.ok();
    }
}

async fn listen(address: SocketAddr, setting: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on {address} ({setting})"))
}

/// A browser cannot go to the address that means every address.
pub fn reachable(address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        (Ipv4Addr::LOCALHOST, address.port()).into()
    } else {
        address
    }
}

/// A closed terminal must not stop the games.
fn print_line(line: String) {
    writeln!(io::stdout(), "{line}").ok();
}

/// It listens from the moment that it is made, so that a signal during start-up is not fatal.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

/// Closing the window is the usual way to stop a program here.
#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupt, mut close, mut shutdown) = (ctrl_c()?, ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
