//! One shard's session, run by serenity on a thread of its own, since its runner can loop without
//! yielding. Dropping the connection ends the thread and closes the socket.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;
use serde_json::json;
use serenity::all::{
    GatewayIntents, Shard, ShardInfo, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::runtime::Handle;
use tokio::sync::{Mutex, OwnedMutexGuard, mpsc};
use tokio_util::sync::{CancellationToken, DropGuard};
use tracing_subscriber::layer::SubscriberExt;

use super::dispatch::Dispatcher;
use super::spans::RunnerSpans;

const HANDSHAKE: Duration = Duration::from_secs(10);

/// What the runner has just done.
pub enum Report {
    /// Anything at all has arrived.
    Frame,
    Event {
        sequence: u64,
    },
    Closed {
        code: u16,
    },
    Identifying,
    /// It has lost its socket, and waits for [`Connection::resume_at`].
    Resuming,
    /// The session cannot go on.
    Ended,
}

pub struct Connection {
    reports: mpsc::UnboundedReceiver<Report>,
    runner: ShardMessenger,
    address: Arc<Mutex<String>>,
    /// serenity tries to resume only once, and cannot while its address is locked.
    held_address: Option<OwnedMutexGuard<String>>,
    _thread: DropGuard,
}

/// Opens a websocket, and sends nothing on it.
pub async fn handshake(
    address: &Arc<Mutex<String>>,
    token: &str,
    shard: ShardInfo,
    intents: GatewayIntents,
) -> anyhow::Result<Shard> {
    let options = Shard::new(Arc::clone(address), token, shard, intents, None);
    Ok(tokio::time::timeout(HANDSHAKE, options).await.ok().context("timed out")??)
}

/// The runner ends when a send fails, as any send after a close does.
pub fn end_runner(runner: &ShardMessenger) {
    runner.shutdown_clean();
    runner.websocket_message("".into());
}

impl Connection {
    pub async fn open(
        dispatcher: &Arc<Dispatcher>,
        address: String,
        shard: ShardInfo,
        intents: GatewayIntents,
    ) -> anyhow::Result<Self> {
        let address = Arc::new(Mutex::new(address));
        let shard = handshake(&address, dispatcher.http.token(), shard, intents).await?;
        let held_address = Some(Arc::clone(&address).lock_owned().await);
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::clone(dispatcher) as _],
            framework: Some(Arc::clone(dispatcher) as _),
            manager: Arc::clone(&dispatcher.manager),
            shard,
            http: Arc::clone(&dispatcher.http),
        });

        let (messenger, (reporter, reports)) =
            (ShardMessenger::new(&runner), mpsc::unbounded_channel());
        let spans = tracing_subscriber::registry()
            .with(RunnerSpans::new(reporter.clone(), messenger.clone()));
        let (runtime, stop) = (Handle::current(), CancellationToken::new());
        let stopper = stop.clone().drop_guard();
        std::thread::Builder::new().name("discord-shard".to_owned()).spawn(move || {
            // For the whole thread, since a span panics if it is dropped under another subscriber.
            let _subscriber = tracing::subscriber::set_default(spans);
            runtime.block_on(async {
                tokio::select! {
                    biased;
                    () = stop.cancelled() => {}
                    _ = runner.run() => {}
                }
            });
            reporter.send(Report::Ended).ok();
        })?;
        Ok(Self { reports, runner: messenger, address, held_address, _thread: stopper })
    }

    pub async fn report(&mut self) -> Report {
        self.reports.recv().await.unwrap_or(Report::Ended)
    }

    pub fn send_heartbeat(&self, sequence: u64) {
        self.runner.websocket_message(json!({"op": 1, "d": sequence}).to_string().into());
    }

    /// Makes the next resume wait for [`Self::resume_at`].
    pub async fn hold_resume(&mut self) {
        if self.held_address.is_none() {
            self.held_address = Some(Arc::clone(&self.address).lock_owned().await);
        }
    }

    pub fn resume_at(&mut self, address: String) {
        if let Some(mut held) = self.held_address.take() {
            *held = address;
        }
    }

    /// Tells Discord that the session is over, so that the bot shows as offline at once.
    pub async fn close(&mut self) {
        end_runner(&self.runner);
        let ended = async { while !matches!(self.report().await, Report::Ended) {} };
        tokio::time::timeout(Duration::from_secs(1), ended).await.ok();
    }
}
