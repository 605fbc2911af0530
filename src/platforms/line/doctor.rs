//! `doctor`'s checks of LINE. None of them sends a message or spends a unit.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use super::api::{Failure, TIME_LIMIT, WebhookTest};
use super::flex::Taps;
use super::message::{Draft, Style};
use super::{Chat, Line};
use crate::chat::{Attachment, Settings, sample_game};
use crate::host::Finding;
use crate::store;

const CONSOLE: &str = "under Messaging API in the LINE Developers Console";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Info {
    chat_mode: Option<String>,
}

#[derive(Deserialize)]
struct Endpoint {
    endpoint: String,
    active: bool,
}

impl Line {
    /// `is_live_store` is false when the store is not the one that the bot serves from.
    pub async fn diagnose(
        &self,
        defaults: Settings,
        is_live_store: bool,
    ) -> store::Result<Vec<Finding>> {
        const TOKEN: &str = "LINE token";
        let token = match self.api.call::<Info>(self.api.get("info")).await {
            Ok(Info { chat_mode }) if chat_mode.as_deref() == Some("chat") => Finding::advice(
                TOKEN,
                "accepted, but the account has Chat on, and may answer players by itself",
                "Turn off Chat and auto-responses under Response settings in the LINE Official Account Manager.",
            ),
            Ok(_) => Finding::fine(TOKEN, "accepted"),
            Err(Failure::Unauthorised) => {
                let fix = format!(
                    "Issue a new one {CONSOLE}, and put all of it in LINE_CHANNEL_ACCESS_TOKEN."
                );
                return Ok(vec![Finding::fault(TOKEN, "refused", fix)]);
            }
            Err(failure) => {
                let fix = "Check this machine's network, and LINE_API_URL if it is set.";
                return Ok(vec![Finding::fault(
                    TOKEN,
                    format!("LINE cannot be reached: {failure}"),
                    fix,
                )]);
            }
        };
        let card = sample_game(defaults, &Chat::Group("sample").room(), self.api.time.now())
            .with_links(Some(&self.config.public_url), defaults.language);
        let draft = Draft::new(self, &card);
        let mut findings = vec![token, self.check_webhook().await, self.check_card(&draft).await];
        if is_live_store {
            findings.push(self.check_picture(&draft).await?);
        }
        findings.push(self.check_quota().await?);
        findings.extend(self.api.time.diagnose());
        Ok(findings)
    }

    async fn check_webhook(&self) -> Finding {
        const SUBJECT: &str = "LINE webhook";
        let wanted = format!("{}/line/webhook", self.config.public_url);
        let set_it = format!("Set the webhook URL to {wanted} {CONSOLE}.");
        match self.api.call::<Endpoint>(self.api.get("channel/webhook/endpoint")).await {
            Ok(set) if set.endpoint != wanted => {
                return Finding::fault(SUBJECT, format!("LINE sends to {}", set.endpoint), set_it);
            }
            Ok(set) if !set.active => {
                return Finding::fault(
                    SUBJECT,
                    "it is turned off",
                    format!("Turn on Use webhook {CONSOLE}."),
                );
            }
            Ok(_) => {}
            Err(Failure::Refused { status: 404, .. }) => {
                return Finding::fault(SUBJECT, "none is set", set_it);
            }
            Err(failure) => return Finding::unknown(SUBJECT, failure),
        }
        match self.api.test_webhook().await {
            Ok(trial) if trial.has_passed() => {
                Finding::fine(SUBJECT, format!("LINE reaches {wanted}"))
            }
            Ok(WebhookTest { status_code: 401, .. }) => Finding::fault(
                SUBJECT,
                "the bot refuses LINE's signature",
                "Copy LINE_CHANNEL_SECRET again from Basic settings in the LINE Developers Console, and restart.",
            ),
            Ok(WebhookTest { status_code, reason, .. }) => Finding::fault(
                SUBJECT,
                format!("LINE cannot reach it ({reason}, status {status_code})"),
                "Start `makruk serve`, and the tunnel or proxy from PUBLIC_URL to LISTEN.",
            ),
            Err(failure) => Finding::unknown(SUBJECT, failure),
        }
    }

    async fn check_card(&self, draft: &Draft<'_>) -> Finding {
        const SUBJECT: &str = "LINE cards";
        let boards = [false, true]
            .map(|are_messages| Taps { are_messages, private_chat: None })
            .map(|taps| draft.messages(Style::Rich, taps));
        let body = json!({"messages": boards.concat()});
        match self.api.call::<IgnoredAny>(self.api.post("message/validate/reply").json(&body)).await
        {
            Ok(_) => Finding::fine(SUBJECT, "LINE accepts a board with its 64 squares to tap"),
            Err(failure @ Failure::Refused { status: 400, .. }) => Finding::fault(
                SUBJECT,
                failure,
                "Make sure that PUBLIC_URL starts with https://, or else report this as a fault in the bot. Until then boards are sent as text.",
            ),
            Err(failure) => Finding::unknown(SUBJECT, failure),
        }
    }

    async fn check_picture(&self, draft: &Draft<'_>) -> store::Result<Finding> {
        const SUBJECT: &str = "Public pictures";
        let mut tx = self.store.begin().await?;
        for published in &draft.attachments {
            tx.publish(published, self.clock.now()).await?;
        }
        tx.commit().await?;
        let fetch = self
            .config
            .client
            .get(draft.picture.as_deref().unwrap_or_default())
            .timeout(TIME_LIMIT);
        Ok(match fetch.send().await {
            Ok(picture)
                if picture
                    .headers()
                    .get("content-type")
                    .is_some_and(|kind| kind == Attachment::PNG) =>
            {
                Finding::fine(SUBJECT, "a board comes back through PUBLIC_URL")
            }
            Ok(other) => Finding::fault(
                SUBJECT,
                format!("PUBLIC_URL answers {} and no picture", other.status()),
                "Have the proxy pass on /files with no warning page, to a bot that has this DATABASE_URL.",
            ),
            Err(error) => Finding::fault(
                SUBJECT,
                format!("PUBLIC_URL does not answer from this machine: {}", Failure::from(error)),
                "Start `makruk serve` and its tunnel. If LINE reaches the webhook, it may be only that this router cannot call itself.",
            ),
        })
    }

    async fn check_quota(&self) -> store::Result<Finding> {
        const SUBJECT: &str = "LINE quota";
        let spent =
            self.store.read().await?.spent_this_month(self.api.time.now()).await?.push_units;
        let budget = i64::from(self.config.push_budget);
        let ours = format!("{spent} of LINE_PUSH_BUDGET's {budget} units are spent");
        Ok(match self.api.quota_left().await {
            Ok(Some(left)) if left < budget - spent => Finding::advice(
                SUBJECT,
                format!("{ours}, but LINE has only {left} left"),
                "Lower LINE_PUSH_BUDGET or take a larger plan. With no units, a board waits for the next message.",
            ),
            Ok(_) if budget > 0 && 5 * spent >= 4 * budget => Finding::advice(
                SUBJECT,
                ours,
                "Raise LINE_PUSH_BUDGET if your plan allows. With no units, a board waits for the next message.",
            ),
            Ok(Some(left)) => Finding::fine(SUBJECT, format!("{ours}, and LINE has {left} left")),
            Ok(None) => Finding::fine(SUBJECT, ours),
            Err(failure) => Finding::unknown(SUBJECT, failure),
        })
    }
}
