//! Injects the faults: kills, database failures and misbehaving platforms.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::observed::Outage;
use super::{PACE, Setup, disk, now, pause, setting};
use crate::cluster::Cluster;
use crate::serve::Server;
use crate::stand_in::{Fault, discord, eventually, line};

pub struct Injector {
    scene: Arc<Setup>,
    cluster: Option<Cluster>,
    rng: StdRng,
    servers: Vec<Server>,
    environment: Vec<(&'static str, String)>,
    /// With `MAKRUK_ONLY_KILLS=1`, the longest wait measures failover alone.
    only_kills: bool,
    kills: u64,
    database_faults: u64,
    platform_faults: u64,
}

impl Injector {
    pub async fn new(
        scene: Arc<Setup>,
        cluster: Option<Cluster>,
        rng: StdRng,
        environment: Vec<(&'static str, String)>,
    ) -> Self {
        let servers =
            scene.addresses.iter().map(|address| start(&scene, address, &environment)).collect();
        eventually("the bot", async || scene.discord.world().commands.as_array().map(drop)).await;
        let only_kills = setting("MAKRUK_ONLY_KILLS", 0) == 1;
        Self {
            scene,
            cluster,
            rng,
            servers,
            environment,
            only_kills,
            kills: 0,
            database_faults: 0,
            platform_faults: 0,
        }
    }

    pub async fn inject_faults(&mut self, kills: u64) {
        for round in 0..kills {
            // Some lives end during start-up, and a few are long enough for a hung call to time out.
            let life = match self.servers.len() {
                1 if round % 100 == 2 => 13_000,
                1 => self.rng.random_range(0..1700),
                _ => self.rng.random_range(2000..4000),
            };
            if !self.only_kills {
                self.inject_platform_fault(round % 100 == 2);
            }
            pause(life).await;
            if round % 10 == 5 && !self.only_kills {
                self.inject_database_fault().await;
                pause(2 * PACE as u64).await;
            }
            self.kill().await;
            self.clear_history();
        }
    }

    /// Kills an instance again and again, each time within a second, until the run is over.
    pub async fn kill_often(&mut self) {
        while !self.scene.is_over.load(SeqCst) {
            self.inject_platform_fault(false);
            pause(self.rng.random_range(200..1000)).await;
            self.kill().await;
            self.clear_history();
        }
        for server in &self.servers {
            server.origin().await;
        }
    }

    pub async fn stop(&mut self) {
        for server in &mut self.servers {
            assert_eq!(server.terminate().await, Some(0), "{}", server.output());
        }
    }

    pub fn summary(&self) -> String {
        let database = if self.cluster.is_some() { "database crashes" } else { "full disks" };
        format!(
            "{} kills, {} {database}, {} faults of the platforms",
            self.kills, self.database_faults, self.platform_faults
        )
    }

    async fn kill(&mut self) {
        let index = self.rng.random_range(0..self.servers.len());
        let mut victim = self.servers.remove(index);
        assert!(victim.exit().is_none(), "{}", victim.output());
        drop(victim);
        let from = now();
        // Now and then it is down for longer than a turn.
        pause(if self.rng.random_ratio(1, 20) { 1500 } else { 0 }).await;
        if self.servers.is_empty() {
            self.scene.observed.lock().unwrap().outages.push(Outage {
                from,
                to: now(),
                is_discords: false,
            });
        }
        self.servers
            .insert(index, start(&self.scene, &self.scene.addresses[index], &self.environment));
        self.kills += 1;
    }

    async fn inject_database_fault(&mut self) {
        self.database_faults += 1;
        let span = self.rng.random_range(600..2000);
        if let Some(cluster) = &self.cluster {
            tokio::task::block_in_place(|| cluster.crash());
            let from = now();
            pause(span).await;
            self.scene.observed.lock().unwrap().outages.push(Outage {
                from,
                to: now(),
                is_discords: false,
            });
            tokio::task::block_in_place(|| cluster.start());
        } else {
            let server = &self.servers[0];
            server.origin().await;
            disk::set_full(server, true);
            pause(span).await;
            disk::set_full(server, false);
        }
    }

    fn inject_platform_fault(&mut self, must_hang: bool) {
        for _ in 0..if must_hang { 4 } else { self.rng.random_range(0..3) } {
            let calls = [
                "POST /channels",
                "DELETE /channels",
                "PATCH /channels",
                "POST /message/reply",
                "POST /message/push",
            ];
            let (call, takes_effect) = (*calls.choose(&mut self.rng).unwrap(), self.rng.random());
            let fault = |status, body, takes_effect| Fault {
                call: call.to_owned(),
                status,
                body,
                takes_effect,
            };
            let fault = match self.rng.random_range(0..8) {
                kind if kind == 0 || must_hang => Fault::hang(call, takes_effect),
                1..4 => fault(429, json!({"message": "rate limited", "retry_after": 0.3}), false),
                _ => fault(
                    *[500, 502, 503].choose(&mut self.rng).unwrap(),
                    json!(null),
                    takes_effect,
                ),
            };
            let (mut line, mut discord) = (self.scene.line.world(), self.scene.discord.world());
            let faults =
                if call.contains("/message/") { &mut line.faults } else { &mut discord.faults };
            // Faults that pile up on a rare call would make one long outage of it.
            if faults.iter().filter(|waiting| waiting.call == call).count() < 2 {
                faults.push(fault);
                self.platform_faults += 1;
            }
        }
    }

    /// The stand-ins keep everything, which a long run has no memory for. Nor could it log in so often.
    fn clear_history(&self) {
        let (mut line, mut discord) = (self.scene.line.world(), self.scene.discord.world());
        line.calls.clear();
        line.posts.iter_mut().for_each(|post| post.messages.clear());
        discord.calls.clear();
        let recent = discord.messages.len().saturating_sub(300);
        let mut index = 0..;
        discord.messages.retain(|message| {
            index.next() >= Some(recent) || !message.deleted && message.only_for.is_none()
        });
        discord.identifies = 0;
    }
}

fn start(scene: &Setup, address: &str, environment: &[(&str, String)]) -> Server {
    let mut command = disk::command(&scene.folder);
    command.envs([
        ("LISTEN", address),
        ("MOVE_SECONDS", &(PACE / 1000).to_string()),
        ("DISCORD_TOKEN", discord::TOKEN),
        ("DISCORD_API_URL", &scene.discord.url()),
        ("LINE_CHANNEL_SECRET", line::SECRET),
        ("LINE_CHANNEL_ACCESS_TOKEN", line::TOKEN),
        ("LINE_API_URL", &scene.line.world().url),
        ("PUBLIC_URL", "https://127.0.0.1:1"),
        ("LINE_PUSH_BUDGET", "100000000"),
        ("LINE_PUSH_PER_GAME", "100000"),
    ]);
    command.envs(environment.iter().cloned());
    Server::start(command)
}
