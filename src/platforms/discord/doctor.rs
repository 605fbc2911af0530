//! `doctor`'s checks of Discord. None of them logs in to the gateway.

use serde::Deserialize;
use serenity::all::{ApplicationId, BotGateway, Permissions};
use serenity::http::Route;

use super::api::Failure;
use super::login::may_read_chat;
use super::{Api, permissions};
use crate::domain::clean_name;
use crate::host::Finding;

const MOST_NAMED: usize = 10;

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    interactions_endpoint_url: Option<String>,
}

#[derive(Deserialize)]
struct Server {
    name: String,
    permissions: Permissions,
}

impl Api {
    pub async fn diagnose(&self) -> Vec<Finding> {
        const TOKEN: &str = "Discord token";
        let token = match self
            .get::<BotGateway>(Route::GatewayBot)
            .await
            .map(|gateway| gateway.session_start_limit)
        {
            Ok(logins) if logins.remaining < 100 => Finding::advice(
                TOKEN,
                format!("only {} of today's logins are left", logins.remaining),
                "Find what keeps restarting the bot. It waits for tomorrow's when fewer than 10 remain.",
            ),
            Ok(logins) => Finding::fine(
                TOKEN,
                format!("accepted, with {} logins left today", logins.remaining),
            ),
            Err(Failure::Refused { status: 401, .. }) => {
                let fix = "Reset the token under Bot in the Developer Portal, and put all of it in DISCORD_TOKEN.";
                return vec![Finding::fault(TOKEN, "refused", fix)];
            }
            Err(failure) => {
                let fix = "Check this machine's network, and DISCORD_API_URL if it is set.";
                return vec![Finding::fault(
                    TOKEN,
                    format!("Discord cannot be reached: {failure}"),
                    fix,
                )];
            }
        };
        let application = match self.get::<Application>(Route::Oauth2ApplicationCurrent).await {
            Ok(application) => application,
            Err(failure) => return vec![token, Finding::unknown("Discord intents", failure)],
        };
        let intents = if may_read_chat(self).await == Some(true) {
            Finding::fine("Discord intents", "Message Content is on")
        } else {
            Finding::advice(
                "Discord intents",
                "Message Content is off, so bare moves such as จ4 are not read",
                "Turn it on under Bot in the Developer Portal, and restart.",
            )
        };
        let diverted = application.interactions_endpoint_url.map(|_| {
            let fix = "Clear Interactions Endpoint URL under General Information in the Developer Portal.";
            Finding::fault("Discord commands", "they are sent to a web address, and never reach the bot", fix)
        });
        [
            vec![token, intents],
            Vec::from_iter(self.time.diagnose()),
            Vec::from_iter(diverted),
            self.check_servers(application.id).await,
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// A channel can take away what its server grants, which shows only when the bot posts there.
    async fn check_servers(&self, application: ApplicationId) -> Vec<Finding> {
        const SUBJECT: &str = "Discord permissions";
        let invite = format!("Invite the bot with {}", permissions::invite_link(application));
        let servers: Vec<Server> = match self.get(Route::UserMeGuilds).await {
            Ok(servers) => servers,
            Err(failure) => return vec![Finding::unknown(SUBJECT, failure)],
        };
        let finding = |server: &Server| {
            let missing_permissions = permissions::missing_permissions(server.permissions, false);
            let fact = |names: Vec<&str>| {
                format!("\"{}\" does not grant {}", clean_name(&server.name), names.join(", "))
            };
            match (
                missing_permissions.to_post.is_empty(),
                missing_permissions.for_threads.is_empty(),
            ) {
                (true, true) => None,
                (true, false) => {
                    Some(Finding::advice(SUBJECT, fact(missing_permissions.for_threads), &invite))
                }
                (false, _) => {
                    Some(Finding::fault(SUBJECT, fact(missing_permissions.to_post), &invite))
                }
            }
        };
        match servers.iter().filter_map(finding).take(MOST_NAMED).collect::<Vec<_>>() {
            _ if servers.is_empty() => {
                vec![Finding::advice(SUBJECT, "the bot is in no server", invite)]
            }
            findings if findings.is_empty() => {
                vec![Finding::fine(SUBJECT, format!("granted; servers checked: {}", servers.len()))]
            }
            findings => findings,
        }
    }
}
