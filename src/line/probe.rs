//! Whether LINE can reach the bot. A dead tunnel is silent, so while a clock is running out the
//! bot calls itself at `PUBLIC_URL`.

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use super::Line;
use crate::host::{Began, Host};
use crate::store::Result;
use crate::table::Platform;

pub(super) const PATH: &str = "/line/ping";
pub(super) const ANSWER: &str = "makruk\n";

const EVERY: Duration = Duration::from_secs(5);
const TIME_LIMIT: Duration = Duration::from_secs(4);
/// Free tunnels count requests, so an idle bot makes none.
const NEAR: Duration = Duration::from_secs(45);

#[derive(Default)]
pub(super) struct Probe {
    /// A webhook has arrived since the last call.
    has_heard: AtomicBool,
}

impl Probe {
    pub fn heard(&self, host: &Host) {
        self.has_heard.store(true, SeqCst);
        host.mark_up(Platform::Line);
    }
}

impl Line {
    pub(super) async fn keep_watch(&self, host: &Host) -> Infallible {
        let mut answered = None;
        loop {
            let next = self.clock.now() + EVERY;
            if let Err(error) = self.watch(host, &mut answered).await {
                tracing::error!(%error, "cannot check PUBLIC_URL");
            }
            self.clock.sleep_until(next).await;
        }
    }

    /// Many a home router cannot reach its own public address, so silence means an outage only
    /// at an address that is known to answer. `answered` is how the last call went.
    async fn watch(&self, host: &Host, answered: &mut Option<bool>) -> Result<()> {
        let flag = format!("answers:{}", self.config.public_url);
        let mut tx = self.store.read().await?;
        let is_known = tx.has_flag(&flag).await?;
        let alarm = tx.next_alarm(Platform::Line).await?;
        drop(tx);
        if !is_known {
            host.mark_up(Platform::Line);
        }
        let is_near = alarm.is_some_and(|due| due <= self.clock.now() + NEAR);
        let was_down = is_known && *answered == Some(false);
        if answered.is_some() && !was_down && !is_near {
            return Ok(());
        }

        let answers = self.answers().await;
        // A webhook between two failed calls shows that it is the calls that are broken.
        let is_misled = self.probe.has_heard.swap(false, SeqCst) && was_down;
        let is_trusted = answers || is_known && !is_misled;
        if is_trusted != is_known {
            self.store.set_flag(&flag, is_trusted).await?;
        }
        if answers || !is_trusted {
            host.mark_up(Platform::Line)
        } else {
            host.mark_down(Platform::Line, Began::AtLastHeartbeat)
        }
        match (answered.replace(answers), answers) {
            (Some(false), true) => tracing::info!("PUBLIC_URL answers"),
            (None | Some(true), false) if is_trusted => {
                tracing::warn!("PUBLIC_URL has stopped answering, so LINE's clocks are stopped");
            }
            (None, false) => tracing::warn!(
                "PUBLIC_URL does not answer from this machine; check it with Verify in the LINE Developers Console"
            ),
            _ => {}
        }
        Ok(())
    }

    async fn answers(&self) -> bool {
        let call = self.config.client.get(format!("{}{PATH}", self.config.public_url));
        let Ok(response) = call.timeout(TIME_LIMIT).send().await else { return false };
        response.text().await.is_ok_and(|text| text == ANSWER)
    }
}
