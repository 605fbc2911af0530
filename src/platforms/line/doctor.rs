//! `doctor`'s checks of LINE. None of them sends a message or spends a unit.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use super::api::{Failure, TIME_LIMIT};
use super::channel::{Endpoint, WebhookTest, webhook_url};
use super::flex::Taps;
use super::message::{Draft, Style};
use super::{Chat, Line};
use crate::chat::{Attachment, Settings, Text, sample_game};
use crate::host::{Finding, Wording, wording};
use crate::store;

const CONSOLE: &str = "under Messaging API in the LINE Developers Console";
const CONSOLE_IN_THAI: &str = "ที่แท็บ Messaging API ใน LINE Developers Console";

const TOKEN: Text = Text { thai: "โทเคน LINE", english: "LINE token" };
const WEBHOOK: Text = Text { thai: "Webhook ของ LINE", english: "LINE webhook" };
const CARDS: Text = Text { thai: "การ์ดใน LINE", english: "LINE cards" };
const PICTURES: Text = Text { thai: "รูปกระดาน", english: "Public pictures" };
const QUOTA: Text = Text { thai: "โควตา LINE", english: "LINE quota" };

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Info {
    chat_mode: Option<String>,
}

impl Line {
    /// `is_live_store` is false when the store is not the one that the bot serves from.
    pub async fn diagnose(
        &self,
        defaults: Settings,
        is_live_store: bool,
    ) -> store::Result<Vec<Finding>> {
        let token = self.check_token().await;
        if token.is_fault() {
            return Ok(vec![token]);
        }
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

    async fn check_token(&self) -> Finding {
        match self.api.call::<Info>(self.api.get("info")).await {
            Ok(Info { chat_mode }) if chat_mode.as_deref() == Some("chat") => Finding::advice(
                TOKEN,
                wording!(
                    "ใช้ได้ แต่บัญชีเปิดแชตอยู่ จึงอาจตอบผู้เล่นเอง",
                    "accepted, but the account has Chat on, and may answer players by itself",
                ),
                wording!(
                    "ปิดแชตและข้อความตอบกลับอัตโนมัติ ที่ตั้งค่าการตอบกลับใน LINE Official Account Manager ครับ",
                    "Turn off Chat and auto-responses under Response settings in the LINE Official Account Manager.",
                ),
            ),
            Ok(_) => Finding::fine(TOKEN, wording!("ใช้ได้", "accepted")),
            Err(Failure::Unauthorised) => Finding::fault(
                TOKEN,
                wording!("LINE ไม่รับ", "refused"),
                wording!(
                    "ออกโทเคนใหม่{CONSOLE_IN_THAI} แล้วใส่ด้วย makruk setup ครับ",
                    "Issue a new one {CONSOLE}, and put all of it in LINE_CHANNEL_ACCESS_TOKEN.",
                ),
            ),
            Err(failure) => Finding::fault(
                TOKEN,
                wording!("ติดต่อ LINE ไม่ได้: {failure}", "LINE cannot be reached: {failure}"),
                wording!(
                    "ตรวจอินเทอร์เน็ตของเครื่องนี้ และค่า LINE_API_URL ถ้าตั้งไว้ครับ",
                    "Check this machine's network, and LINE_API_URL if it is set.",
                ),
            ),
        }
    }

    async fn check_webhook(&self) -> Finding {
        let wanted = webhook_url(&self.config.public_url);
        let set_it = wording!(
            "สั่ง makruk setup หรือตั้ง Webhook URL เป็น {wanted} {CONSOLE_IN_THAI} ครับ",
            "Set the webhook URL to {wanted} {CONSOLE}.",
        );
        match self.api.endpoint().await {
            Ok(Some(Endpoint { url, .. })) if url != wanted => {
                let fact = wording!("LINE ส่งไปที่ {url}", "LINE sends to {url}");
                return Finding::fault(WEBHOOK, fact, set_it);
            }
            Ok(Some(Endpoint { is_on: false, .. })) => {
                return Finding::fault(
                    WEBHOOK,
                    wording!("ยังปิดอยู่", "it is turned off"),
                    wording!(
                        "เปิด Use webhook {CONSOLE_IN_THAI} ครับ",
                        "Turn on Use webhook {CONSOLE}."
                    ),
                );
            }
            Ok(Some(_)) => {}
            Ok(None) => {
                return Finding::fault(WEBHOOK, wording!("ยังไม่ได้ตั้ง", "none is set"), set_it);
            }
            Err(failure) => return Finding::unknown(WEBHOOK, failure),
        }
        match self.api.test_webhook(None).await {
            Ok(trial) if trial.has_passed() => {
                Finding::fine(WEBHOOK, wording!("LINE ติดต่อ {wanted} ได้", "LINE reaches {wanted}"))
            }
            Ok(trial) if trial.has_wrong_signature() => Finding::fault(
                WEBHOOK,
                wording!(
                    "Channel secret ที่บอทใช้อยู่ไม่ตรงกับของ LINE",
                    "the bot refuses LINE's signature",
                ),
                wording!(
                    "ใส่ Channel secret ใหม่ด้วย makruk setup แล้วเริ่มบอทใหม่ครับ",
                    "Copy LINE_CHANNEL_SECRET again from Basic settings in the LINE Developers Console, and restart.",
                ),
            ),
            Ok(WebhookTest { status_code, reason }) => Finding::fault(
                WEBHOOK,
                wording!(
                    "LINE ติดต่อบอทไม่ได้ ({reason} สถานะ {status_code})",
                    "LINE cannot reach it ({reason}, status {status_code})",
                ),
                wording!(
                    "เปิดบอทด้วย makruk serve และเปิด Tailscale หรือ Caddy ที่ให้ที่อยู่ HTTPS ครับ",
                    "Start `makruk serve`, and the tunnel or proxy from PUBLIC_URL to LISTEN.",
                ),
            ),
            Err(failure) => Finding::unknown(WEBHOOK, failure),
        }
    }

    async fn check_card(&self, draft: &Draft<'_>) -> Finding {
        let boards = [false, true]
            .map(|are_messages| Taps { are_messages, private_chat: None })
            .map(|taps| draft.messages(Style::Rich, taps));
        let body = json!({"messages": boards.concat()});
        match self.api.call::<IgnoredAny>(self.api.post("message/validate/reply").json(&body)).await
        {
            Ok(_) => Finding::fine(
                CARDS,
                wording!(
                    "LINE รับกระดานที่แตะได้ครบ 64 ช่อง",
                    "LINE accepts a board with its 64 squares to tap",
                ),
            ),
            Err(failure @ Failure::Refused { status: 400, .. }) => Finding::fault(
                CARDS,
                Wording::quoting(failure),
                wording!(
                    "ดูว่า PUBLIC_URL ขึ้นต้นด้วย https:// ถ้าใช่แล้ว รบกวนแจ้งผู้พัฒนาบอทครับ ระหว่างนี้กระดานจะส่งเป็นตัวอักษร",
                    "Make sure that PUBLIC_URL starts with https://, or else report this as a fault in the bot. Until then boards are sent as text.",
                ),
            ),
            Err(failure) => Finding::unknown(CARDS, failure),
        }
    }

    async fn check_picture(&self, draft: &Draft<'_>) -> store::Result<Finding> {
        let mut tx = self.store.begin().await?;
        for published in &draft.attachments {
            tx.publish(published, self.clock.now()).await?;
        }
        tx.commit().await?;
        let fetch = self.config.client.get(draft.picture.as_deref().unwrap_or_default());
        let answer = fetch.timeout(TIME_LIMIT).send().await.map_err(Failure::from);
        let is_picture = |answer: &reqwest::Response| {
            answer.headers().get("content-type").is_some_and(|kind| kind == Attachment::PNG)
        };
        Ok(match answer.map(|answer| (is_picture(&answer), answer.status())) {
            Ok((true, _)) => Finding::fine(
                PICTURES,
                wording!("เปิดดูผ่าน PUBLIC_URL ได้", "a board comes back through PUBLIC_URL"),
            ),
            Ok((false, status)) => Finding::fault(
                PICTURES,
                wording!(
                    "PUBLIC_URL ตอบ {status} และไม่มีรูป",
                    "PUBLIC_URL answers {status} and no picture",
                ),
                wording!(
                    "ที่อยู่นี้ต้องส่งต่อ /files มาที่บอทตัวนี้ โดยไม่มีหน้าเตือนคั่นครับ",
                    "Have the proxy pass on /files with no warning page, to a bot that has this DATABASE_URL.",
                ),
            ),
            Err(failure) => Finding::fault(
                PICTURES,
                wording!(
                    "เครื่องนี้เปิด PUBLIC_URL ไม่ได้: {failure}",
                    "PUBLIC_URL does not answer from this machine: {failure}",
                ),
                wording!(
                    "เปิดบอทและ Tailscale หรือ Caddy ครับ แต่ถ้าข้อ Webhook ผ่านแล้ว และมือถือเห็นรูปกระดาน ก็ข้ามข้อนี้ได้",
                    "Start `makruk serve` and its tunnel. If LINE reaches the webhook, it may be only that this router cannot call itself.",
                ),
            ),
        })
    }

    async fn check_quota(&self) -> store::Result<Finding> {
        let now = self.api.time.now();
        let spent = self.store.read().await?.spent_this_month(now).await?.push_units;
        let budget = i64::from(self.config.push_budget);
        let ours = wording!(
            "เดือนนี้ใช้ไป {spent} จากงบ {budget} หน่วย",
            "{spent} of LINE_PUSH_BUDGET's {budget} units are spent",
        );
        let Wording { thai, english } = &ours;
        Ok(match self.api.quota_left().await {
            Ok(Some(left)) if left < budget - spent => Finding::advice(
                QUOTA,
                wording!(
                    "{thai} แต่ LINE เหลือให้เพียง {left}",
                    "{english}, but LINE has only {left} left"
                ),
                wording!(
                    "ลด LINE_PUSH_BUDGET หรือใช้แพ็กเกจที่ใหญ่ขึ้นครับ ถ้าหน่วยหมด กระดานจะรอจนมีคนพิมพ์",
                    "Lower LINE_PUSH_BUDGET or take a larger plan. With no units, a board waits for the next message.",
                ),
            ),
            Ok(_) if budget > 0 && 5 * spent >= 4 * budget => Finding::advice(
                QUOTA,
                ours,
                wording!(
                    "เพิ่ม LINE_PUSH_BUDGET ได้ถ้าแพ็กเกจยังเหลือครับ ถ้าหน่วยหมด กระดานจะรอจนมีคนพิมพ์",
                    "Raise LINE_PUSH_BUDGET if your plan allows. With no units, a board waits for the next message.",
                ),
            ),
            Ok(Some(left)) => Finding::fine(
                QUOTA,
                wording!("{thai} และ LINE เหลือให้อีก {left}", "{english}, and LINE has {left} left"),
            ),
            Ok(None) => Finding::fine(QUOTA, ours),
            Err(failure) => Finding::unknown(QUOTA, failure),
        })
    }
}
