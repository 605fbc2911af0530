//! `doctor`'s checks of Discord. None of them logs in to the gateway.

use serde::Deserialize;
use serenity::all::{ApplicationId, BotGateway, Permissions};
use serenity::http::Route;

use super::{Api, permissions};
use crate::chat::Text;
use crate::domain::clean_name;
use crate::host::{Finding, wording};

const MOST_NAMED: usize = 10;

const TOKEN: Text = Text { thai: "โทเคน Discord", english: "Discord token" };
const INTENTS: Text = Text {
    thai: "การอ่านข้อความใน Discord", english: "Discord intents"
};
const COMMANDS: Text =
    Text { thai: "คำสั่งใน Discord", english: "Discord commands" };
const PERMISSIONS: Text =
    Text { thai: "สิทธิ์ใน Discord", english: "Discord permissions" };

#[derive(Deserialize)]
struct Server {
    name: String,
    permissions: Permissions,
}

impl Api {
    pub async fn diagnose(&self) -> Vec<Finding> {
        let token = self.check_token().await;
        if token.is_fault() {
            return vec![token];
        }
        let application = match self.application().await {
            Ok(application) => application,
            Err(failure) => return vec![token, Finding::unknown(INTENTS, failure)],
        };
        let mut findings = vec![token, check_intents(application.may_read_chat())];
        findings.extend(self.time.diagnose());
        findings.extend(application.interactions_endpoint_url.map(|_| diverted_commands()));
        findings.extend(self.check_servers(application.id).await);
        findings
    }

    async fn check_token(&self) -> Finding {
        let gateway = self.get::<BotGateway>(Route::GatewayBot).await;
        match gateway.map(|gateway| gateway.session_start_limit.remaining) {
            Ok(left @ ..100) => Finding::advice(
                TOKEN,
                wording!(
                    "วันนี้เข้าสู่ระบบได้อีกเพียง {left} ครั้ง",
                    "only {left} of today's logins are left"
                ),
                wording!(
                    "หาดูว่าอะไรทำให้บอทเริ่มใหม่บ่อยครับ ถ้าเหลือไม่ถึง 10 ครั้ง บอทจะรอถึงพรุ่งนี้",
                    "Find what keeps restarting the bot. It waits for tomorrow's when fewer than 10 remain.",
                ),
            ),
            Ok(left) => Finding::fine(
                TOKEN,
                wording!(
                    "ใช้ได้ วันนี้เข้าสู่ระบบได้อีก {left} ครั้ง",
                    "accepted, with {left} logins left today"
                ),
            ),
            Err(failure) if failure.is_wrong_token() => Finding::fault(
                TOKEN,
                wording!("Discord ไม่รับ", "refused"),
                wording!(
                    "กด Reset Token ที่หน้า Bot ใน Developer Portal แล้วใส่โทเคนใหม่ด้วย makruk setup ครับ",
                    "Reset the token under Bot in the Developer Portal, and put all of it in DISCORD_TOKEN.",
                ),
            ),
            Err(failure) => Finding::fault(
                TOKEN,
                wording!("ติดต่อ Discord ไม่ได้: {failure}", "Discord cannot be reached: {failure}"),
                wording!(
                    "ตรวจอินเทอร์เน็ตของเครื่องนี้ และค่า DISCORD_API_URL ถ้าตั้งไว้ครับ",
                    "Check this machine's network, and DISCORD_API_URL if it is set.",
                ),
            ),
        }
    }

    /// A channel can take away what its server grants, which shows only when the bot posts there.
    async fn check_servers(&self, application: ApplicationId) -> Vec<Finding> {
        let link = permissions::invite_link(application);
        let invite = || wording!("เชิญบอทด้วยลิงก์นี้ครับ {link}", "Invite the bot with {link}");
        let servers: Vec<Server> = match self.get(Route::UserMeGuilds).await {
            Ok(servers) => servers,
            Err(failure) => return vec![Finding::unknown(PERMISSIONS, failure)],
        };
        let finding = |server: &Server| {
            let missing = permissions::missing_permissions(server.permissions, false);
            let fact = |names: &[&str]| {
                let (server, names) = (clean_name(&server.name), names.join(", "));
                wording!("\"{server}\" ยังไม่ให้สิทธิ์ {names}", "\"{server}\" does not grant {names}")
            };
            match (&missing.to_post[..], &missing.for_threads[..]) {
                ([], []) => None,
                ([], names) => Some(Finding::advice(PERMISSIONS, fact(names), invite())),
                (names, _) => Some(Finding::fault(PERMISSIONS, fact(names), invite())),
            }
        };
        let findings: Vec<_> = servers.iter().filter_map(finding).take(MOST_NAMED).collect();
        match servers.len() {
            0 => {
                let fact = wording!("บอทยังไม่ได้อยู่ในเซิร์ฟเวอร์ไหน", "the bot is in no server");
                vec![Finding::advice(PERMISSIONS, fact, invite())]
            }
            count if findings.is_empty() => {
                let fact = wording!("ครบทั้ง {count} เซิร์ฟเวอร์", "granted; servers checked: {count}");
                vec![Finding::fine(PERMISSIONS, fact)]
            }
            _ => findings,
        }
    }
}

fn check_intents(reads_chat: bool) -> Finding {
    if reads_chat {
        return Finding::fine(INTENTS, wording!("Message Content เปิดอยู่", "Message Content is on"));
    }
    Finding::advice(
        INTENTS,
        wording!(
            "Message Content ปิดอยู่ บอทจึงอ่านตาเดินที่พิมพ์เฉย ๆ เช่น จ4 ไม่ได้",
            "Message Content is off, so bare moves such as จ4 are not read",
        ),
        wording!(
            "เปิดได้ที่หน้า Bot ใน Developer Portal แล้วเริ่มบอทใหม่ครับ",
            "Turn it on under Bot in the Developer Portal, and restart.",
        ),
    )
}

fn diverted_commands() -> Finding {
    Finding::fault(
        COMMANDS,
        wording!(
            "ถูกส่งไปที่เว็บอื่น จึงมาไม่ถึงบอท",
            "they are sent to a web address, and never reach the bot",
        ),
        wording!(
            "ลบค่าในช่อง Interactions Endpoint URL ที่หน้า General Information ใน Developer Portal ครับ",
            "Clear Interactions Endpoint URL under General Information in the Developer Portal.",
        ),
    )
}
