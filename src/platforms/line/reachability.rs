//! Whether LINE can reach the bot. A dead tunnel is silent, and a changed channel secret looks like
//! a stranger's forgeries, so there are two checks:
//!
//! - The bot calls itself at `PUBLIC_URL`. That is cheap, but the call may never leave the machine,
//!   as with Tailscale, and it proves nothing about the secret.
//! - It asks LINE for a test webhook. That proves everything, but LINE allows only 60 an hour.

use std::convert::Infallible;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;

use super::Line;
use super::channel::WebhookTest;
use crate::domain::{Moment, Platform};
use crate::host::{Host, OutageStart};
use crate::store::{Bucket, Result, TokenBucket};

pub(super) const PATH: &str = "/line/ping";
pub(super) const ANSWER: &str = "makruk\n";
const EVERY: Duration = Duration::from_secs(5);
const TIME_LIMIT: Duration = Duration::from_secs(4);
/// The bot calls itself only when a deadline is this near, since free tunnels count requests.
const NEAR: Duration = Duration::from_secs(45);
/// It asks for a test when a deadline is this near, and no webhook has come for `QUIET`.
const VERY_NEAR: Duration = Duration::from_secs(15);
const QUIET: Duration = Duration::from_secs(20);
/// And after this long, while any game is live. It bounds how far back an outage may have begun unseen.
const LONG_QUIET: Duration = Duration::from_mins(15);
/// At most 55 an hour together. They are apart so that a stranger cannot use up the first.
const TESTS_FOR_SILENCE: TokenBucket = TokenBucket { burst: 5, every: Duration::from_secs(100) };
const TESTS_FOR_SIGNATURES: TokenBucket = TokenBucket { burst: 2, every: Duration::from_mins(5) };
/// A test that fails by its signature is itself a bad webhook, and would set off the next at once.
const RETEST_AFTER: Duration = Duration::from_secs(20);
const WARN_EVERY: Duration = Duration::from_mins(1);
/// A stored flag, so that every instance knows what one of them has been told.
const TEST_FAILED: &str = "line-webhook-test-failed";

#[derive(Default)]
pub(super) struct Reachability {
    webhooks: Mutex<Webhooks>,
    check_now: Notify,
}

#[derive(Clone, Copy, Default)]
struct Webhooks {
    /// Of those that LINE has signed.
    count: u64,
    last: Option<Moment>,
    /// One with a bad signature has come since then, and LINE has not been asked about it.
    is_secret_in_doubt: bool,
    last_warning: Option<Moment>,
}

/// What the last check found.
struct LastCheck {
    /// The count of webhooks as it began.
    webhooks: u64,
    /// How the last call to `PUBLIC_URL` went.
    answered: Option<bool>,
    /// The start, or the last test that passed, whose webhook another instance may have taken.
    passed: Moment,
    last_test: Option<Moment>,
}

impl Reachability {
    pub fn note_webhook(&self, host: &Host) {
        let mut webhooks = self.webhooks();
        webhooks.count += 1;
        (webhooks.last, webhooks.is_secret_in_doubt) = (Some(host.clock.now()), false);
        host.mark_up(Platform::Line);
    }

    pub fn note_bad_signature(&self, now: Moment) {
        let mut webhooks = self.webhooks();
        if webhooks.last_warning.is_none_or(|last| last + WARN_EVERY <= now) {
            webhooks.last_warning = Some(now);
            tracing::warn!(
                "a webhook's signature does not match LINE_CHANNEL_SECRET: either the secret has changed, or LINE did not send it"
            );
        }
        if !std::mem::replace(&mut webhooks.is_secret_in_doubt, true) {
            self.check_now.notify_one();
        }
    }

    fn webhooks(&self) -> MutexGuard<'_, Webhooks> {
        self.webhooks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Line {
    pub(super) async fn watch_reachability(&self, host: &Host) -> Infallible {
        let mut last_check =
            LastCheck { webhooks: 0, answered: None, passed: self.clock.now(), last_test: None };
        loop {
            let next = self.clock.now() + EVERY;
            if let Err(error) = self.check(host, &mut last_check).await {
                tracing::error!(%error, "cannot check that LINE reaches the bot");
            }
            tokio::select! {
                () = self.clock.sleep_until(next) => {}
                () = self.reachability.check_now.notified() => {}
            }
        }
    }

    async fn check(&self, host: &Host, last_check: &mut LastCheck) -> Result<()> {
        let (webhooks, now) = (*self.reachability.webhooks(), self.clock.now());
        let has_heard =
            std::mem::replace(&mut last_check.webhooks, webhooks.count) != webhooks.count;
        let mut tx = self.store.read().await?;
        let (had_failed, has_answered) =
            (tx.has_flag(TEST_FAILED).await?, tx.has_flag(&self.answers_flag()).await?);
        let next_wake = tx.next_timer(Platform::Line).await?;
        drop(tx);
        let left = next_wake.map_or(Duration::MAX, |due| now.until(due));

        if !has_answered && !had_failed {
            host.mark_up(Platform::Line);
        }
        let is_address_up =
            self.check_address(has_answered, has_heard, left, &mut last_check.answered).await?;
        let mut has_failed = had_failed && !has_heard;
        let heard = webhooks.last.into_iter().fold(last_check.passed, Moment::max);
        let patience = if left <= VERY_NEAR { QUIET } else { LONG_QUIET };
        let is_too_quiet = next_wake.is_some() && heard + patience <= now;
        let doubts_secret = webhooks.is_secret_in_doubt && !has_failed;
        let doubts_route = is_address_up
            && (has_failed || is_too_quiet)
            && last_check.last_test.is_none_or(|last| last + RETEST_AFTER <= now);
        if doubts_secret && self.may_test("signatures", TESTS_FOR_SIGNATURES).await?
            || doubts_route && self.may_test("silence", TESTS_FOR_SILENCE).await?
        {
            self.reachability.webhooks().is_secret_in_doubt = false;
            last_check.last_test = Some(now);
            let verdict = self.has_test_failed().await;
            has_failed = verdict.unwrap_or(has_failed);
            if verdict == Some(false) {
                last_check.passed = now;
            }
        }
        if has_failed != had_failed {
            self.store.set_flag(TEST_FAILED, has_failed).await?;
        }
        if had_failed && !has_failed {
            tracing::info!("LINE reaches the bot again");
        }

        // A webhook that has come during this check shows that LINE is up.
        let latest = self.reachability.webhooks();
        if is_address_up && !has_failed || latest.count != webhooks.count {
            host.mark_up(Platform::Line);
        } else {
            // Its start is unknown, so it counts from the last webhook, which favours the players.
            host.mark_down(Platform::Line, OutageStart::At(heard));
        }
        Ok(())
    }

    /// Many a home router cannot reach its own public address, so silence means an outage only
    /// at an address that has answered before.
    async fn check_address(
        &self,
        has_answered: bool,
        has_heard: bool,
        left: Duration,
        answered: &mut Option<bool>,
    ) -> Result<bool> {
        let was_down = has_answered && *answered == Some(false);
        if answered.is_some() && !was_down && left > NEAR {
            return Ok(true);
        }
        let answers = self.answers().await;
        // A webhook between two failed calls shows that it is the calls that are broken.
        let is_trusted = answers || has_answered && !(has_heard && was_down);
        if is_trusted != has_answered {
            self.store.set_flag(&self.answers_flag(), is_trusted).await?;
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
        Ok(answers || !is_trusted)
    }

    fn answers_flag(&self) -> String {
        format!("answers:{}", self.config.public_url)
    }

    async fn answers(&self) -> bool {
        let call = self.config.client.get(format!("{}{PATH}", self.config.public_url));
        let Ok(response) = call.timeout(TIME_LIMIT).send().await else { return false };
        response.text().await.is_ok_and(|text| text == ANSWER)
    }

    async fn may_test(&self, reason: &str, limit: TokenBucket) -> Result<bool> {
        let mut tx = self.store.begin().await?;
        let is_allowed =
            tx.take_token(&Bucket::WebhookTests.of(reason), limit, self.clock.now()).await?;
        if is_allowed {
            tx.commit().await?;
        }
        Ok(is_allowed)
    }

    /// `None` if LINE would not make the test.
    async fn has_test_failed(&self) -> Option<bool> {
        match self.api.test_webhook(None).await {
            Ok(trial) if trial.has_passed() => return Some(false),
            Ok(trial) if trial.has_wrong_signature() => tracing::error!(
                "LINE's own test webhook does not match LINE_CHANNEL_SECRET, so LINE's clocks are stopped. Copy the secret again from Basic settings in the LINE Developers Console, and restart"
            ),
            Ok(WebhookTest { status_code, reason, .. }) => tracing::warn!(
                "LINE cannot reach the webhook at PUBLIC_URL ({reason}, status {status_code}), so LINE's clocks are stopped"
            ),
            Err(failure) => {
                tracing::warn!("cannot ask LINE to test the webhook: {failure}");
                return None;
            }
        }
        Some(true)
    }
}
