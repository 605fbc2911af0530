//! The few calls of the Messaging API that the bot makes.

use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use reqwest::{RequestBuilder, StatusCode};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::OnceCell;

use super::Chat;
use crate::domain::Platform;
use crate::host::{PlatformClock, TimeSource, redact};

const ORIGIN: &str = "https://api.line.me";
const UPLOAD_ORIGIN: &str = "https://api-data.line.me";
pub(super) const TIME_LIMIT: Duration = Duration::from_secs(5);
/// A name is looked up before the webhook is answered, for which LINE allows two seconds.
pub(super) const PROFILE_TIME_LIMIT: Duration = Duration::from_millis(900);

pub struct Api {
    pub(super) token: String,
    /// The origin of a stand-in.
    api_url: Option<String>,
    client: reqwest::Client,
    pub(super) time: PlatformClock,
    account: OnceCell<Account>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("the reply token is spent or has expired")]
    DeadToken,
    /// A push with this retry key has gone through before.
    #[error("the push has been accepted already")]
    AlreadyAccepted,
    #[error("LINE's monthly quota is used up")]
    MonthlyQuota,
    #[error("LINE asks for fewer requests")]
    RateLimit,
    #[error("LINE refused LINE_CHANNEL_ACCESS_TOKEN")]
    Unauthorised,
    #[error("LINE answered {status}: {message}")]
    Refused { status: u16, message: String },
    /// It may or may not have taken effect.
    #[error("{0}")]
    NoAnswer(String),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SendBody<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    reply_token: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<&'a str>,
    messages: &'a [Value],
    notification_disabled: bool,
}

/// The bot's own Official Account.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Account {
    /// Such as `@123abcde`.
    pub basic_id: Option<String>,
    pub display_name: String,
}

impl Account {
    /// Opens the account in LINE, to add it as a friend.
    pub fn add_friend_link(&self) -> Option<String> {
        let id = utf8_percent_encode(self.basic_id.as_deref()?, NON_ALPHANUMERIC);
        Some(format!("https://line.me/R/ti/p/{id}"))
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::NoAnswer(format!("{:#}", anyhow::Error::new(error.without_url())))
    }
}

impl Failure {
    fn of(status: StatusCode, message: String) -> Self {
        let says = |words: &str| message.to_lowercase().contains(words);
        match status.as_u16() {
            400 if says("reply token") => Self::DeadToken,
            401 => Self::Unauthorised,
            409 => Self::AlreadyAccepted,
            429 if says("monthly") => Self::MonthlyQuota,
            429 => Self::RateLimit,
            500.. => Self::NoAnswer(format!("LINE answered {status}")),
            status => Self::Refused { status, message },
        }
    }
}

impl Api {
    pub fn new(
        token: String,
        api_url: Option<String>,
        client: reqwest::Client,
        clock: TimeSource,
    ) -> Self {
        let time = PlatformClock::new(Platform::Line, clock);
        Self { token, api_url, client, time, account: OnceCell::new() }
    }

    pub(super) async fn reply(
        &self,
        token: &str,
        messages: &[Value],
        is_silent: bool,
    ) -> Result<(), Failure> {
        let body = SendBody {
            reply_token: Some(token),
            to: None,
            messages,
            notification_disabled: is_silent,
        };
        self.call::<IgnoredAny>(self.post("message/reply").json(&body)).await.map(drop)
    }

    pub(super) async fn push(
        &self,
        to: Chat<'_>,
        retry_key: &str,
        messages: &[Value],
        is_silent: bool,
    ) -> Result<(), Failure> {
        let body = SendBody {
            reply_token: None,
            to: Some(to.id()),
            messages,
            notification_disabled: is_silent,
        };
        let request = self.post("message/push").header("x-line-retry-key", retry_key).json(&body);
        match self.call::<IgnoredAny>(request).await {
            Ok(_) | Err(Failure::AlreadyAccepted) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    pub(super) async fn display_name(&self, chat: Chat<'_>, user: &str) -> Result<String, Failure> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Profile {
            display_name: String,
        }
        let path = match chat {
            Chat::User(_) => format!("profile/{user}"),
            _ => format!("{}/member/{user}", chat.path()),
        };
        let profile: Profile = self.call(self.get(&path).timeout(PROFILE_TIME_LIMIT)).await?;
        Ok(profile.display_name)
    }

    pub(super) async fn group_name(&self, group: Chat<'_>) -> Result<String, Failure> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Summary {
            group_name: String,
        }
        let summary: Summary = self.call(self.get(&format!("{}/summary", group.path()))).await?;
        Ok(summary.group_name)
    }

    /// How many people a push to a chat is charged for.
    pub(super) async fn members(&self, chat: Chat<'_>) -> Result<i64, Failure> {
        #[derive(Deserialize)]
        struct Members {
            count: u32,
        }
        if let Chat::User(_) = chat {
            return Ok(1);
        }
        let members: Members =
            self.call(self.get(&format!("{}/members/count", chat.path()))).await?;
        Ok(members.count.into())
    }

    /// What is left of the month's quota, which anything else that the account sends also uses.
    /// `None` is no limit.
    pub(super) async fn quota_left(&self) -> Result<Option<i64>, Failure> {
        #[derive(Deserialize)]
        struct Quota {
            value: Option<i64>,
        }
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Consumption {
            total_usage: i64,
        }
        let (quota, used): (Quota, Consumption) = tokio::try_join!(
            self.call(self.get("message/quota")),
            self.call(self.get("message/quota/consumption"))
        )?;
        Ok(quota.value.map(|limit| limit.saturating_sub(used.total_usage)))
    }

    /// It is asked for until LINE has answered once, which also shows that the token is good.
    pub async fn account(&self) -> Result<&Account, Failure> {
        self.account.get_or_try_init(|| self.call(self.get("info"))).await
    }

    pub(super) fn get(&self, path: &str) -> RequestBuilder {
        self.client.get(self.address(ORIGIN, path)).timeout(TIME_LIMIT)
    }

    pub(super) fn post(&self, path: &str) -> RequestBuilder {
        self.client.post(self.address(ORIGIN, path)).timeout(TIME_LIMIT)
    }

    pub(super) fn put(&self, path: &str) -> RequestBuilder {
        self.client.put(self.address(ORIGIN, path)).timeout(TIME_LIMIT)
    }

    pub(super) fn delete(&self, path: &str) -> RequestBuilder {
        self.client.delete(self.address(ORIGIN, path)).timeout(TIME_LIMIT)
    }

    pub(super) fn upload(&self, path: &str) -> RequestBuilder {
        self.client.post(self.address(UPLOAD_ORIGIN, path)).timeout(4 * TIME_LIMIT)
    }

    fn address(&self, origin: &str, path: &str) -> String {
        format!("{}/v2/bot/{path}", self.api_url.as_deref().unwrap_or(origin))
    }

    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        request: RequestBuilder,
    ) -> Result<T, Failure> {
        self.send(request.bearer_auth(&self.token)).await
    }

    /// For the calls about tokens, which are outside `/v2/bot` and carry their own credentials.
    pub(super) async fn post_form<T: DeserializeOwned>(
        &self,
        path: &str,
        fields: &[(&str, &str)],
    ) -> Result<T, Failure> {
        let address = format!("{}/{path}", self.api_url.as_deref().unwrap_or(ORIGIN));
        self.send(self.client.post(address).form(fields).timeout(TIME_LIMIT)).await
    }

    async fn send<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, Failure> {
        let response = request.send().await?;
        self.time.note_response(response.headers());
        let status = response.status();
        let body: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        if !status.is_success() {
            return Err(Failure::of(status, explanation(&body)));
        }
        T::deserialize(body)
            .map_err(|error| Failure::NoAnswer(format!("an unreadable answer: {}", redact(error))))
    }
}

/// An error's message, and its `details`, which name each bad property.
fn explanation(body: &Value) -> String {
    let text = |part: &Value, key: &str| redact(part[key].as_str().unwrap_or_default());
    let details = body["details"].as_array().into_iter().flatten().take(10);
    let details = details
        .map(|detail| format!("; {}: {}", text(detail, "property"), text(detail, "message")));
    [text(body, "message")].into_iter().chain(details).collect()
}
