//! Signing a browser in as a person from a chat, and out again.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::response::IntoResponse;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use super::Site;
use super::error::WebError;
use super::visitor::Visitor;

#[derive(Deserialize)]
pub(super) struct SignIn {
    /// The secret in the address, if the page was opened by a link from a chat.
    link: Option<String>,
}

/// `POST /session`. It gives the name that the browser is signed in under. A spent link changes
/// nothing, so a person can open theirs twice.
pub(super) async fn start(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    body: Result<Json<SignIn>, JsonRejection>,
) -> Result<impl IntoResponse, WebError> {
    let Json(SignIn { link }) = body?;
    let answer =
        |cookie, name: Option<String>| Ok((cookie, Json(json!({"name": name, "notes": []}))));
    if let Some(link) = link {
        site.limits.attempt(visitor.address)?;
        let mut tx = site.host.store.begin().await?;
        if let Some((person, secret)) = tx.sign_in(&link, site.host.clock.now()).await? {
            if let Some(replaced) = &visitor.session {
                tx.sign_out(replaced).await?;
            }
            tx.commit().await?;
            return answer(Some(visitor.keep_session(&secret)), Some(person.name));
        }
    }
    let person = match visitor.session {
        Some(_) => visitor.signed_in(&site, &mut site.host.store.read().await?).await?,
        None => None,
    };
    answer(None, person.map(|person| person.name))
}

/// `POST /session/end`. Its body says nothing, but only the page itself can send JSON.
pub(super) async fn end(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    body: Result<Json<IgnoredAny>, JsonRejection>,
) -> Result<impl IntoResponse, WebError> {
    let Json(IgnoredAny) = body?;
    sign_out(&site, &visitor).await?;
    Ok((visitor.keep_session(""), Json(json!({"notes": []}))))
}

pub(super) async fn sign_out(site: &Site, visitor: &Visitor) -> Result<(), WebError> {
    if let Some(secret) = &visitor.session {
        let mut tx = site.host.store.begin().await?;
        tx.sign_out(secret).await?;
        tx.commit().await?;
    }
    Ok(())
}
