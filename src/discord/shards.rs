//! Watches the gateway connections. serenity goes on calling a shard connected while it resumes
//! or after its socket has died, and it logs in again every five seconds without end.

use std::collections::HashMap;
use std::convert::Infallible;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use async_trait::async_trait;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use serenity::all::{
    Client, ConnectionStage, Context, EventHandler, ShardId, ShardManager, ShardRunnerInfo,
    ShardStageUpdateEvent,
};
use tokio::sync::{Mutex, mpsc};

use crate::host::{Began, Host};
use crate::table::Platform;

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// A quarter of the 120 frames a minute that Discord allows.
const PROBE_EVERY: Duration = Duration::from_secs(2);
const LONGEST_SILENCE: Duration = Duration::from_secs(6);
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;
/// Discord resets the token of a bot that logs in 1,000 times in a day. This allows 730.
const LOGINS: Quota =
    Quota::per_hour(NonZeroU32::new(30).unwrap()).allow_burst(NonZeroU32::new(10).unwrap());

/// Passes on each shard's changes of stage, which poise does not.
pub struct Stages(pub mpsc::UnboundedSender<ShardStageUpdateEvent>);

#[async_trait]
impl EventHandler for Stages {
    async fn shard_stage_update(&self, _: Context, change: ShardStageUpdateEvent) {
        self.0.send(change).ok();
    }
}

pub struct Shards {
    manager: Arc<ShardManager>,
    address: Arc<Mutex<String>>,
    total: u32,
    pulses: HashMap<ShardId, Pulse>,
    logins: Arc<DefaultKeyedRateLimiter<ShardId>>,
}

/// Every acknowledged heartbeat changes a shard's latency, so a change is proof of life.
struct Pulse {
    latency: Option<Duration>,
    felt: Instant,
    probed: Instant,
}

impl Shards {
    pub fn of(client: &Client, total: u32) -> Self {
        Self {
            manager: Arc::clone(&client.shard_manager),
            address: Arc::clone(&client.ws_url),
            total,
            pulses: HashMap::new(),
            logins: Arc::new(RateLimiter::keyed(LOGINS)),
        }
    }

    /// Keeps the host told whether every shard is alive.
    pub async fn watch(
        mut self,
        host: &Host,
        mut changes: mpsc::UnboundedReceiver<ShardStageUpdateEvent>,
    ) -> Infallible {
        loop {
            // Any change of stage ends a gap, however short it was.
            if let Ok(Some(change)) = tokio::time::timeout(LOOK_EVERY, changes.recv()).await {
                host.mark_down(Platform::Discord, Began::At(host.clock.now()));
                self.pulses.insert(change.shard_id, Pulse::new());
                if change.old == ConnectionStage::Identifying {
                    self.count_login(change.shard_id);
                }
            }
            let manager = Arc::clone(&self.manager);
            let runners = manager.runners.lock().await;
            let mut alive = 0;
            for id in (0..self.total).map(ShardId) {
                match runners.get(&id) {
                    Some(runner) => {
                        alive += u32::from(
                            self.pulses.entry(id).or_insert_with(Pulse::new).is_felt(runner),
                        )
                    }
                    // A login that is refused changes no stage: the shard just vanishes, to try again.
                    None if self.pulses.remove(&id).is_some() => self.count_login(id),
                    None => {}
                }
            }
            if alive == self.total {
                host.mark_up(Platform::Discord)
            } else {
                host.mark_down(Platform::Discord, Began::At(host.clock.now()))
            }
        }
    }

    /// serenity has no back-off to set, but it cannot connect while its address is locked.
    fn count_login(&self, shard: ShardId) {
        if self.logins.check_key(&shard).is_err() {
            tracing::warn!(
                "Discord keeps dropping the connection, so logins are now two minutes apart"
            );
            let (address, logins) = (Arc::clone(&self.address), Arc::clone(&self.logins));
            tokio::spawn(async move {
                let _locked = address.lock().await;
                logins.until_key_ready(&shard).await;
            });
        }
    }
}

impl Pulse {
    fn new() -> Self {
        Self { latency: None, felt: Instant::now(), probed: Instant::now() }
    }

    fn is_felt(&mut self, runner: &ShardRunnerInfo) -> bool {
        if runner.latency != self.latency {
            (self.latency, self.felt) = (runner.latency, Instant::now());
        }
        let is_connected = runner.stage == ConnectionStage::Connected;
        if is_connected && self.probed.elapsed() >= PROBE_EVERY {
            runner.runner_tx.websocket_message(HEARTBEAT.into());
            self.probed = Instant::now();
        }
        is_connected && self.felt.elapsed() < LONGEST_SILENCE
    }
}
