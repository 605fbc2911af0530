//! Keeps every shard connected, and the host told whether they all are. A shard that loses its
//! socket resumes once Discord takes connections again. One that ends or falls silent logs in anew.

use std::collections::HashSet;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use anyhow::bail;
use serenity::all::{GatewayIntents, ShardId, ShardInfo};
use serenity::constants::close_codes::NOT_AUTHENTICATED;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, timeout, timeout_at};

use super::Api;
use super::connection::{Connection, Report, handshake};
use super::dispatch::Dispatcher;
use super::login::{Backoff, Logins, WRONG_TOKEN};
use crate::domain::Platform;
use crate::host::{Host, OutageStart};

/// Discord's own heartbeats are a whole turn apart, so a quiet socket gets one more after this.
/// That is a sixth of the 120 frames a minute that Discord allows.
const QUIET: Duration = Duration::from_secs(3);
/// After this much silence the clocks stop, and after that much the socket is given up.
const SILENT: Duration = Duration::from_secs(6);
const DEAD: Duration = Duration::from_secs(12);
/// Discord keeps a session for a few minutes.
const RESUMABLE: Duration = Duration::from_mins(2);
const RESUMES_APART: Duration = Duration::from_secs(1);
const LONGEST_BETWEEN_HANDSHAKES: Duration = Duration::from_secs(4);
const LONGEST_BETWEEN_SESSIONS: Duration = Duration::from_secs(16);
/// A session that lasts this long ends the back-off.
const HEALTHY: Duration = Duration::from_secs(30);

pub struct Shards<'a> {
    api: &'a Api,
    host: &'a Host,
    dispatcher: &'a Arc<Dispatcher>,
    /// Held from before a handshake until its login, so that shards log in one at a time.
    logins: &'a Mutex<Logins>,
    total: u32,
    connected: std::sync::Mutex<HashSet<ShardId>>,
}

/// One login, and its resumes.
struct Session<'a> {
    connection: Connection,
    address: String,
    login: Option<MutexGuard<'a, Logins>>,
    /// Of the last event. `None` until one has arrived on the present socket.
    sequence: Option<u64>,
    resumed: Option<Instant>,
}

impl<'a> Shards<'a> {
    pub fn new(
        api: &'a Api,
        host: &'a Host,
        dispatcher: &'a Arc<Dispatcher>,
        logins: &'a Mutex<Logins>,
        total: u32,
    ) -> Self {
        Self { api, host, dispatcher, logins, total, connected: std::sync::Mutex::default() }
    }

    /// Runs until the host closes, or there is an error that trying again cannot mend.
    pub async fn run(&self) -> anyhow::Result<()> {
        let shards = (0..self.total)
            .map(|id| self.supervise(ShardInfo { id: ShardId(id), total: self.total }));
        futures_util::future::try_join_all(shards).await.map(drop)
    }

    async fn supervise(&self, shard: ShardInfo) -> anyhow::Result<()> {
        let (shutdown, mut backoff) =
            (&self.host.shutdown, Backoff::up_to(LONGEST_BETWEEN_SESSIONS));
        while let Some(session) = shutdown.run_until_cancelled(self.log_in(shard)).await {
            let (mut session, began) = (session?, Instant::now());
            let ended = shutdown.run_until_cancelled(self.watch(shard, &mut session)).await;
            self.mark_down(shard.id, Duration::ZERO);
            let Some(why) = ended.transpose()? else {
                session.connection.close().await;
                break;
            };
            tracing::warn!(shard = shard.id.0, "Discord's gateway {why}, so the bot logs in again");
            drop(session);
            if began.elapsed() >= HEALTHY {
                backoff = Backoff::up_to(LONGEST_BETWEEN_SESSIONS);
            }
            shutdown.run_until_cancelled(backoff.pause()).await;
        }
        Ok(())
    }

    async fn log_in(&self, shard: ShardInfo) -> anyhow::Result<Session<'a>> {
        let (mut login, mut backoff) =
            (self.logins.lock().await, Backoff::up_to(LONGEST_BETWEEN_HANDSHAKES));
        loop {
            let (address, intents) = login.prepare(self.api).await?;
            match Connection::open(self.dispatcher, address.clone(), shard, intents).await {
                Ok(connection) => {
                    return Ok(Session {
                        connection,
                        address,
                        login: Some(login),
                        sequence: None,
                        resumed: None,
                    });
                }
                Err(error) => tracing::warn!(
                    "cannot connect to Discord's gateway, and will try again: {error}"
                ),
            }
            backoff.pause().await;
        }
    }

    /// Follows a session to its end, and says what ended it.
    async fn watch(
        &self,
        shard: ShardInfo,
        session: &mut Session<'_>,
    ) -> anyhow::Result<&'static str> {
        let (mut heard, mut next_look) = (Instant::now(), Instant::now() + QUIET);
        loop {
            let Ok(report) = timeout_at(next_look, session.connection.report()).await else {
                match heard.elapsed() {
                    silence if silence >= DEAD => return Ok("fell silent"),
                    silence if silence >= SILENT => self.mark_down(shard.id, silence),
                    _ => {}
                }
                session.sequence.inspect(|&last| session.connection.send_heartbeat(last));
                next_look += QUIET;
                continue;
            };
            match report {
                Report::Frame => {}
                Report::Event { sequence } => {
                    session.sequence = Some(sequence);
                    session.connection.hold_resume().await;
                }
                Report::Identifying => {
                    if let Some(mut login) = session.login.take() {
                        login.count(Instant::now());
                    }
                }
                Report::Closed { code } => {
                    tracing::warn!(
                        shard = shard.id.0,
                        "Discord closed the gateway with code {code}"
                    );
                    ensure_may_reconnect(code)?;
                    if code == NOT_AUTHENTICATED {
                        // serenity ignores this one, and the clocks would run until the socket ended.
                        return Ok("dropped the session");
                    }
                }
                Report::Resuming => {
                    self.mark_down(shard.id, Duration::ZERO);
                    // With no event since the last resume, that one has failed.
                    if session.sequence.take().is_none()
                        || timeout(RESUMABLE, self.resume(shard, session)).await.is_err()
                    {
                        return Ok("would not resume the session");
                    }
                }
                Report::Ended => return Ok("ended the session"),
            }
            if session.sequence.is_some() {
                self.mark_up(shard.id);
            }
            (heard, next_look) = (Instant::now(), Instant::now() + QUIET);
        }
    }

    /// Lets serenity make its one try at resuming, once a trial handshake has gone through.
    async fn resume(&self, shard: ShardInfo, session: &mut Session<'_>) {
        tracing::info!(shard = shard.id.0, "resuming the session with Discord's gateway");
        if let Some(last) = session.resumed {
            tokio::time::sleep_until(last + RESUMES_APART).await;
        }
        let addresses =
            self.dispatcher.resume_address(shard.id).into_iter().chain([session.address.clone()]);
        let mut backoff = Backoff::up_to(LONGEST_BETWEEN_HANDSHAKES);
        for address in addresses.cycle() {
            match handshake(&Arc::new(address.clone().into()), "", shard, GatewayIntents::empty())
                .await
            {
                Ok(_) => {
                    session.resumed = Some(Instant::now());
                    return session.connection.resume_at(address);
                }
                Err(error) => tracing::warn!(
                    "cannot connect to Discord's gateway, and will try again: {error}"
                ),
            }
            backoff.pause().await;
        }
    }

    fn mark_up(&self, shard: ShardId) {
        let mut connected = self.connected.lock().unwrap_or_else(PoisonError::into_inner);
        if connected.insert(shard) && connected.len() == self.total as usize {
            self.host.mark_up(Platform::Discord);
        }
    }

    fn mark_down(&self, shard: ShardId, silence: Duration) {
        let mut connected = self.connected.lock().unwrap_or_else(PoisonError::into_inner);
        if connected.remove(&shard) {
            self.host
                .mark_down(Platform::Discord, OutageStart::At(self.host.clock.now() - silence));
        }
    }
}

/// Fails on the close codes after which Discord forbids connecting again.
fn ensure_may_reconnect(code: u16) -> anyhow::Result<()> {
    match code {
        4004 => bail!(WRONG_TOKEN),
        4011 => bail!("Discord now wants more shards (close code 4011). Start the bot again"),
        4014 => bail!(
            "Discord refused the Message Content intent, which has just been turned off (close code 4014). Start the bot again"
        ),
        4010..=4013 => bail!("Discord closed the gateway for good, with code {code}"),
        _ => Ok(()),
    }
}
