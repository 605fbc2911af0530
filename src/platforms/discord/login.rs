//! When, where and with which intents a shard may log in. Discord resets the token of a bot that
//! logs in 1,000 times in a day.

use std::time::Duration;

use anyhow::{Context as _, bail};
use serenity::all::{BotGateway, GatewayIntents};
use serenity::http::Route;
use tokio::time::{Instant, sleep};

use super::Api;

pub const WRONG_TOKEN: &str = "Discord refused DISCORD_TOKEN. Make a new token under Bot in the Developer Portal, and paste all of it";
/// Discord's own rule.
const LEAST_APART: Duration = Duration::from_secs(5);
/// So many logins can be prompt, and then one in each `REFILL`: at most 920 in a day.
const BURST: u32 = 200;
const REFILL: Duration = Duration::from_mins(2);
/// Discord's own count also covers earlier runs and other instances.
const FEWEST_LEFT: u64 = 10;

/// Shared by all shards.
pub struct Logins {
    /// As of the last look-up that worked.
    pub reads_chat: bool,
    last: Option<Instant>,
    /// When the whole burst will be back.
    refilled: Instant,
}

/// Pauses that double, up to a longest one.
pub struct Backoff {
    next: Duration,
    longest: Duration,
}

impl Logins {
    pub fn new() -> Self {
        Self { reads_chat: false, last: None, refilled: Instant::now() }
    }

    /// Waits until a login is allowed, and gives the gateway's address and the intents to ask for.
    pub async fn prepare(&mut self, api: &Api) -> anyhow::Result<(String, GatewayIntents)> {
        let wait = self.wait(Instant::now());
        if wait > LEAST_APART {
            tracing::warn!(
                "Discord keeps dropping the connection, so logins are now two minutes apart"
            );
        }
        sleep(wait).await;
        let gateway = find_gateway(api, false).await?;
        // Asking for Message Content when it is off closes the gateway, and it can be turned off at
        // any time.
        let reads_chat = api.application().await.map_or(self.reads_chat, |it| it.may_read_chat());
        if std::mem::replace(&mut self.reads_chat, reads_chat) && !reads_chat {
            tracing::warn!(
                "the Message Content intent has been turned off, so bare moves on Discord are no longer read"
            );
        }
        let mut intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::DIRECT_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, reads_chat);
        Ok((gateway.url, intents))
    }

    pub fn count(&mut self, now: Instant) {
        (self.last, self.refilled) = (Some(now), self.refilled.max(now) + REFILL);
    }

    fn wait(&self, now: Instant) -> Duration {
        let for_discord = self.last.map_or(Duration::ZERO, |last| (last + LEAST_APART) - now);
        for_discord.max((self.refilled - now).saturating_sub(REFILL * (BURST - 1)))
    }
}

impl Backoff {
    pub fn up_to(longest: Duration) -> Self {
        Self { next: Duration::from_millis(250), longest }
    }

    pub async fn pause(&mut self) {
        sleep(self.next).await;
        self.next = self.longest.min(2 * self.next);
    }
}

/// Waits out a Discord that cannot be reached, but not a proxy at start-up: that is more likely a
/// wrong address.
pub async fn find_gateway(api: &Api, is_start_up: bool) -> anyhow::Result<BotGateway> {
    let mut backoff = Backoff::up_to(Duration::from_secs(16));
    loop {
        match api.get::<BotGateway>(Route::GatewayBot).await {
            Ok(gateway) if gateway.session_start_limit.remaining >= FEWEST_LEFT => {
                return Ok(gateway);
            }
            Ok(gateway) => {
                tracing::warn!(
                    "today's Discord logins are nearly used up; waiting so that the token is not reset"
                );
                sleep(Duration::from_millis(gateway.session_start_limit.reset_after).max(REFILL))
                    .await;
            }
            Err(failure) if failure.is_wrong_token() => bail!(WRONG_TOKEN),
            Err(failure) if is_start_up && api.config.api_url.is_some() => {
                return Err(failure).context("cannot reach Discord at DISCORD_API_URL");
            }
            Err(failure) => {
                tracing::warn!("cannot reach Discord, and will try again: {failure}");
                backoff.pause().await;
            }
        }
    }
}

#[test]
fn a_day_of_logging_in_at_every_chance_stays_under_discords_limit() {
    let (mut logins, start, mut waits) = (Logins::new(), Instant::now(), Vec::new());
    let mut now = start;
    while now < start + Duration::from_hours(24) {
        logins.count(now);
        waits.push(logins.wait(now));
        now += logins.wait(now);
    }
    assert!(waits[..200].iter().all(|&wait| wait == LEAST_APART));
    assert!((900..=920).contains(&waits.len()), "{}", waits.len());
}
