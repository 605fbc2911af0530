//! What every request must pass, and what every response carries.

use std::time::Duration;

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::error::WebError;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; \
    connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
/// For the answer to begin, a review that waits its turn included.
const TIME_LIMIT: Duration = Duration::from_mins(1);

pub async fn guard(request: Request, next: Next) -> Response {
    let mut response = if request.method() == Method::POST
        && is_from_another_site(request.headers())
    {
        WebError::OtherSite.into_response()
    } else {
        let served = tokio::time::timeout(TIME_LIMIT, next.run(request)).await;
        served.unwrap_or_else(|_| WebError::Malformed(StatusCode::REQUEST_TIMEOUT).into_response())
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // An address here is a key.
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The cookies are `SameSite` and a post must be JSON, which no other site can send without asking.
/// This also shuts out a neighbour under the same domain, as on a tunnel service.
fn is_from_another_site(headers: &HeaderMap) -> bool {
    let text = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    match (text("sec-fetch-site"), text("origin")) {
        (Some(site), _) => site != "same-origin",
        (None, Some(origin)) => {
            let sender = origin.split_once("://").map(|(_, host)| host);
            sender.is_none() || ![text("host"), text("x-forwarded-host")].contains(&sender)
        }
        (None, None) => false,
    }
}
