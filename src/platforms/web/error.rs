//! Why a request was not served, in words that the page can show.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::chat::{CommonPhrase, Language};
use crate::store;

#[derive(Clone, Copy, Debug)]
pub enum WebError {
    NotFound,
    Malformed(StatusCode),
    OtherSite,
    GamesOff,
    TooMany,
    Internal,
}

impl From<store::Error> for WebError {
    fn from(error: store::Error) -> Self {
        tracing::error!(%error, "a web request failed");
        Self::Internal
    }
}

impl From<axum::extract::rejection::JsonRejection> for WebError {
    fn from(rejection: axum::extract::rejection::JsonRejection) -> Self {
        Self::Malformed(rejection.status())
    }
}

/// The body has both languages, since a problem can arise before the visitor's is known.
impl IntoResponse for WebError {
    fn into_response(self) -> Response {
        let (status, word) = match self {
            Self::NotFound => (StatusCode::NOT_FOUND, Some("notFound")),
            Self::Malformed(status) => (status, Some("badRequest")),
            Self::OtherSite => (StatusCode::FORBIDDEN, Some("otherSite")),
            Self::GamesOff => (StatusCode::FORBIDDEN, Some("gamesOff")),
            Self::TooMany => (StatusCode::TOO_MANY_REQUESTS, Some("tooMany")),
            Self::Internal => (StatusCode::SERVICE_UNAVAILABLE, None),
        };
        let [th, en] = Language::BOTH.map(|language| {
            word.map_or_else(
                || language.say(CommonPhrase::Trouble),
                |word| language.page_word(word),
            )
        });
        (status, Json(json!({"problem": {"th": th, "en": en}}))).into_response()
    }
}
