//! The channel's own settings: its secret, and where its webhooks go.

use axum::http::StatusCode;
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use super::api::{Api, Failure, TIME_LIMIT};

pub const WEBHOOK_PATH: &str = "/line/webhook";
const ENDPOINT: &str = "channel/webhook/endpoint";

#[derive(Deserialize)]
pub struct Endpoint {
    #[serde(rename = "endpoint")]
    pub url: String,
    /// The console's Use webhook switch, which the API cannot change.
    #[serde(rename = "active")]
    pub is_on: bool,
}

/// How a test webhook went.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WebhookTest {
    pub status_code: u16,
    pub reason: String,
}

impl WebhookTest {
    pub fn has_passed(&self) -> bool {
        self.status_code == 200
    }

    /// It arrived at a bot that has another channel secret.
    pub fn has_wrong_signature(&self) -> bool {
        self.status_code == 401
    }
}

pub fn webhook_url(public_url: &str) -> String {
    format!("{public_url}{WEBHOOK_PATH}")
}

/// Answers LINE's test webhook while there is no bot to do it. Real events are refused, so that
/// LINE sends them again.
pub fn test_routes() -> Router {
    #[derive(Deserialize)]
    struct Body {
        events: Vec<IgnoredAny>,
    }
    let answer = async |Json(body): Json<Body>| {
        if body.events.is_empty() { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }
    };
    Router::new().route(WEBHOOK_PATH, post(answer))
}

impl Api {
    /// `None` if no address is set.
    pub async fn endpoint(&self) -> Result<Option<Endpoint>, Failure> {
        match self.call::<Endpoint>(self.get(ENDPOINT)).await {
            Err(Failure::Refused { status: 404, .. }) => Ok(None),
            answer => answer.map(|set| Some(set).filter(|set| !set.url.is_empty())),
        }
    }

    pub async fn set_endpoint(&self, url: &str) -> Result<(), Failure> {
        self.call::<IgnoredAny>(self.put(ENDPOINT).json(&json!({"endpoint": url}))).await.map(drop)
    }

    /// Has LINE send a signed webhook with no events, to `url` or else to the address that is set.
    pub async fn test_webhook(&self, url: Option<&str>) -> Result<WebhookTest, Failure> {
        let body = url.map_or(json!({}), |url| json!({"endpoint": url}));
        // LINE answers only when its own call has ended, which may be by a timeout.
        self.call(self.post("channel/webhook/test").json(&body).timeout(2 * TIME_LIMIT)).await
    }

    /// Whether `secret` belongs to the token's channel. LINE has no call for that, so this asks for
    /// a stateless token with it, which replaces no other and lapses in 15 minutes.
    pub async fn is_own_secret(&self, secret: &str) -> Result<bool, Failure> {
        #[derive(Deserialize)]
        struct Owner {
            client_id: String,
        }
        let owner: Owner =
            self.post_form("v2/oauth/verify", &[("access_token", &self.token)]).await?;
        let credentials = [
            ("grant_type", "client_credentials"),
            ("client_id", &owner.client_id),
            ("client_secret", secret),
        ];
        match self.post_form::<IgnoredAny>("oauth2/v3/token", &credentials).await {
            Ok(_) => Ok(true),
            Err(Failure::Unauthorised | Failure::Refused { status: 400, .. }) => Ok(false),
            Err(failure) => Err(failure),
        }
    }
}
