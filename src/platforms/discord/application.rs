//! The bot's application, as the Developer Portal has it.

use serde::Deserialize;
use serde_json::json;
use serenity::all::{ApplicationFlags, ApplicationId};
use serenity::http::Route;

use super::api::Failure;
use super::{Api, permissions};

#[derive(Deserialize)]
pub struct Application {
    pub(super) id: ApplicationId,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    flags: ApplicationFlags,
    pub(super) interactions_endpoint_url: Option<String>,
}

impl Application {
    /// Whether the Message Content intent is on.
    pub fn may_read_chat(&self) -> bool {
        self.flags.intersects(
            ApplicationFlags::GATEWAY_MESSAGE_CONTENT
                | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED,
        )
    }

    pub fn invite_link(&self) -> String {
        permissions::invite_link(self.id)
    }
}

impl Api {
    pub async fn application(&self) -> Result<Application, Failure> {
        self.get(Route::Oauth2ApplicationCurrent).await
    }

    /// Turns on the Message Content intent, which Discord allows until a bot is large.
    pub async fn allow_reading_chat(&self, application: &Application) -> Result<(), Failure> {
        // These three can be changed, and one that is left out is turned off.
        let others = ApplicationFlags::GATEWAY_PRESENCE_LIMITED
            | ApplicationFlags::GATEWAY_GUILD_MEMBERS_LIMITED;
        let flags = application.flags & others | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        self.patch_path("applications/@me", &json!({"flags": flags})).await.map(drop)
    }
}
