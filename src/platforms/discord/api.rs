//! Calls to Discord through serenity's routes and rate limiter, with what serenity leaves out:
//! a time limit, the wait that a 429 asks for, and errors that hold no URL and so no token.

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, USER_AGENT};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::CreateAttachment;
use serenity::constants::USER_AGENT as AGENT;
use serenity::http::{
    DiscordJsonError, Http, HttpBuilder, HttpError, LightMethod, Multipart, MultipartUpload,
    Request, Route,
};

use crate::domain::Platform;
use crate::host::{PlatformClock, TimeSource, redact};

const ORIGIN: &str = "https://discord.com";
/// For one call, waits in the rate limiter included: it would retry a 429 without end.
const TIME_LIMIT: Duration = Duration::from_secs(12);
const MOST_CAUSES: usize = 10;

#[derive(Clone)]
pub struct Config {
    pub token: String,
    /// The origin of a rate-limit proxy, which then does the limiting.
    pub api_url: Option<String>,
    pub client: reqwest::Client,
}

impl Config {
    pub fn client_builder() -> reqwest::ClientBuilder {
        reqwest::Client::builder().timeout(TIME_LIMIT)
    }

    /// serenity ignores a proxy unless its own limiter is off.
    pub(super) fn http(&self, limited: bool) -> Http {
        let builder = HttpBuilder::new(&self.token).client(self.client.clone());
        match &self.api_url {
            Some(url) => builder.proxy(url).ratelimiter_disabled(true),
            None => builder.ratelimiter_disabled(!limited),
        }
        .build()
    }
}

pub struct Api {
    pub(super) config: Config,
    http: Http,
    pub(super) time: PlatformClock,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("Discord answered {status} with code {code}: {message}")]
    Refused { status: u16, code: u64, message: String, retry_after: Duration },
    #[error("{0}")]
    NoAnswer(String),
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::NoAnswer(format!("{:#}", anyhow::Error::new(error.without_url())))
    }
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
                Self::refused(response.status_code.as_u16(), response.error, Duration::ZERO)
            }
            other => Self::NoAnswer(redact(other)),
        }
    }
}

impl Failure {
    /// The message takes in the answer's `errors`, which name each bad property.
    fn refused(status: u16, error: DiscordJsonError, retry_after: Duration) -> Self {
        let causes =
            error.errors.iter().take(MOST_CAUSES).map(|cause| {
                format!("; {}: {} ({})", cause.path, redact(&cause.message), cause.code)
            });
        let message = [redact(&error.message)].into_iter().chain(causes).collect();
        Self::Refused { status, code: error.code.try_into().unwrap_or(0), message, retry_after }
    }

    pub fn is_wrong_token(&self) -> bool {
        matches!(self, Self::Refused { status: 401, .. })
    }

    /// Whether the same call may work later.
    pub(super) fn may_retry(&self) -> bool {
        matches!(self, Self::NoAnswer(_) | Self::Refused { status: 429 | 500.., .. })
    }
}

impl Api {
    pub fn new(config: Config, clock: TimeSource) -> Self {
        Self { http: config.http(true), config, time: PlatformClock::new(Platform::Discord, clock) }
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        self.call(Request::new(route, LightMethod::Get)).await
    }

    pub(super) async fn delete(&self, route: Route<'_>) -> Result<(), Failure> {
        self.call::<Value>(Request::new(route, LightMethod::Delete)).await.map(drop)
    }

    pub(super) async fn send<T: DeserializeOwned>(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &(impl Serialize + Sync),
        file: Option<CreateAttachment>,
    ) -> Result<T, Failure> {
        let json =
            serde_json::to_string(body).map_err(|error| Failure::NoAnswer(error.to_string()))?;
        let request = Request::new(route, method);
        self.call(match file {
            None => request.body(Some(json.into_bytes())),
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file]),
                fields: Vec::new(),
                payload_json: Some(json),
            })),
        })
        .await
    }

    async fn call<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, Failure> {
        let response = match &self.http.ratelimiter {
            Some(limiter) => tokio::time::timeout(TIME_LIMIT, limiter.perform(request))
                .await
                .map_err(|_| Failure::NoAnswer("timed out".to_owned()))??,
            None => {
                request
                    .build(&self.config.client, self.http.token(), self.http.proxy.as_deref())?
                    .send()
                    .await?
            }
        };
        self.read(response).await
    }

    /// For a route that serenity does not have. It goes past the rate limiter.
    pub(super) async fn patch_path(&self, path: &str, body: &Value) -> Result<Value, Failure> {
        let origin = self.config.api_url.as_deref().unwrap_or(ORIGIN);
        let request = self.config.client.patch(format!("{origin}/api/v10/{path}")).json(body);
        let request = request.header(AUTHORIZATION, self.http.token()).header(USER_AGENT, AGENT);
        self.read(request.send().await?).await
    }

    async fn read<T: DeserializeOwned>(&self, response: reqwest::Response) -> Result<T, Failure> {
        self.time.note_response(response.headers());
        let status = response.status();
        let header =
            response.headers().get("retry-after").and_then(|wait| wait.to_str().ok()?.parse().ok());
        let body: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        if status.is_success() {
            return T::deserialize(body).map_err(|error| {
                Failure::NoAnswer(format!("an unreadable answer: {}", redact(error)))
            });
        }
        let seconds = body["retry_after"].as_f64().or(header).unwrap_or(0.0);
        let retry_after = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        Err(match DiscordJsonError::deserialize(&body) {
            Ok(error) => Failure::refused(status.as_u16(), error, retry_after),
            // A 429 has no code, and a proxy's error may not be JSON at all.
            Err(_) => {
                let (code, message) = (body["code"].as_u64(), body["message"].as_str());
                Failure::Refused {
                    status: status.as_u16(),
                    code: code.unwrap_or(0),
                    message: redact(message.unwrap_or_default()),
                    retry_after,
                }
            }
        })
    }
}
