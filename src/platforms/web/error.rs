//! Why a request was not served, in words that the page can show.

use axum::Json;
use axum::extract::{FromRequestParts, Query};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::chat::{CommonPhrase, Language, PageWords, ParseError, Phrase};
use crate::store;

#[derive(Debug)]
pub enum WebError {
    NotFound,
    SpentLink,
    Malformed(StatusCode),
    OtherSite,
    GamesOff,
    TooMany,
    Internal,
    /// With the reason in each language.
    Refused(StatusCode, [String; 2]),
}

/// An address's query. One that cannot be read is refused in the page's own words.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = WebError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, WebError> {
        let query =
            Query::try_from_uri(&parts.uri).map_err(|why| WebError::Malformed(why.status()))?;
        Ok(Self(query.0))
    }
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
        let [th, en] = Language::BOTH.map(|language| self.message(language));
        (self.status(), Json(json!({"problem": {"th": th, "en": en}}))).into_response()
    }
}

impl WebError {
    pub fn refused(why: impl Phrase + Copy) -> Self {
        Self::Refused(
            StatusCode::UNPROCESSABLE_ENTITY,
            Language::BOTH.map(|language| language.say(why)),
        )
    }

    /// For a body that may be as large as a record.
    pub fn of_record(status: StatusCode) -> Self {
        if status != StatusCode::PAYLOAD_TOO_LARGE {
            return Self::Malformed(status);
        }
        Self::Refused(
            status,
            Language::BOTH.map(|language| language.say(ParseError::RecordTooLarge)),
        )
    }

    pub fn status(&self) -> StatusCode {
        match *self {
            Self::NotFound | Self::SpentLink => StatusCode::NOT_FOUND,
            Self::Malformed(status) | Self::Refused(status, _) => status,
            Self::OtherSite | Self::GamesOff => StatusCode::FORBIDDEN,
            Self::TooMany => StatusCode::TOO_MANY_REQUESTS,
            Self::Internal => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    pub fn message(&self, language: Language) -> String {
        let words = PageWords::of(language);
        match self {
            Self::NotFound => words.not_found.to_owned(),
            Self::SpentLink => words.spent_link.to_owned(),
            Self::Malformed(_) => words.bad_request.to_owned(),
            Self::OtherSite => words.other_site.to_owned(),
            Self::GamesOff => words.games_off.to_owned(),
            Self::TooMany => words.too_many.to_owned(),
            Self::Internal => language.say(CommonPhrase::Trouble),
            Self::Refused(_, reasons) => reasons[language as usize].clone(),
        }
    }
}
