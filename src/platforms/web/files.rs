//! Pictures and records: those that chat messages point to, and a table's own.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::Site;
use super::error::{Params, WebError};
use super::visitor::{Visitor, is_secret};
use crate::chat::{AttachedFile, Attachment, record_of};
use crate::domain::PersonId;
use crate::host::{self, RequestSource, Requester};
use crate::render::Look;
use crate::rules::Side;
use crate::store::PublishedAttachment;

const FOR_EVER: (header::HeaderName, &str) =
    (header::CACHE_CONTROL, "public, max-age=31536000, immutable");

/// `GET /files/{key}/{name}`. The name is only for whoever saves the file.
pub(super) async fn file(
    State(site): State<Arc<Site>>,
    Path((key, _)): Path<(String, String)>,
    visitor: Visitor,
) -> Result<impl IntoResponse, WebError> {
    match stored(&site, &key).await? {
        (attachment, None) => Ok(([FOR_EVER], draw(&site, &visitor, attachment).await?)),
        _ => Err(WebError::NotFound),
    }
}

/// `GET /files/{key}/{position}/{name}`: one board of a game.
pub(super) async fn board(
    State(site): State<Arc<Site>>,
    Path((key, position, _)): Path<(String, String, String)>,
) -> Result<impl IntoResponse, WebError> {
    let (Attachment::Board(shared), Some(secret)) = stored(&site, &key).await? else {
        return Err(WebError::NotFound);
    };
    let picture = host::board_at(&shared, &secret, &position).ok_or(WebError::NotFound)?;
    let requester = Requester { person: None, source: RequestSource::BoardSeries(key) };
    Ok(([FOR_EVER], respond(Attachment::Board(picture), &requester).await?))
}

async fn stored(site: &Site, key: &str) -> Result<(Attachment, Option<String>), WebError> {
    if !is_secret(key) {
        return Err(WebError::NotFound);
    }
    site.host.store.read().await?.attachment(key).await?.ok_or(WebError::NotFound)
}

#[derive(Deserialize)]
pub(super) struct Orientation {
    /// 0 for White at the bottom, or 1 for Black. Without it, a player gets their own side.
    bottom: Option<usize>,
}

/// `GET /t/{key}/game.pgn` and `/t/{key}/game.gif`. Both are saved, and leave the page open.
pub(super) async fn record(
    State(site): State<Arc<Site>>,
    Path((key, name)): Path<(String, String)>,
    Params(Orientation { bottom }): Params<Orientation>,
    visitor: Visitor,
) -> Result<impl IntoResponse, WebError> {
    let ((table, person), language) = (visitor.at(&site, &key).await?, visitor.language);
    let play = table.play().ok_or(WebError::NotFound)?;
    let pgn = record_of(&table, play, language).pgn();
    let asked = bottom.and_then(|index| Side::BOTH.get(index).copied());
    let bottom = asked.or(play.side_of(&person)).unwrap_or(play.usual_bottom());
    let (attachment, saved_as) = match name.as_str() {
        "game.pgn" => (Attachment::Text(pgn), "attachment; filename=makruk.pgn"),
        "game.gif" => (
            Attachment::Replay { pgn, bottom, language, look: Look::default() },
            "attachment; filename=makruk.gif",
        ),
        _ => return Err(WebError::NotFound),
    };
    Ok(([(header::CONTENT_DISPOSITION, saved_as)], draw(&site, &visitor, attachment).await?))
}

/// Gives a file an address.
pub(super) async fn publish(
    site: &Site,
    file: AttachedFile,
    owners: &[PersonId],
) -> Result<String, WebError> {
    let hash = |content: &str| hex::encode(&Sha256::digest(content)[..16]);
    let published = PublishedAttachment::new(file.content, owners, hash);
    let mut tx = site.host.store.begin().await?;
    tx.publish(&published, site.host.clock.now()).await?;
    tx.commit().await?;
    Ok(format!("/files/{}/{}", published.key, file.file_name))
}

pub(super) async fn draw(
    site: &Site,
    visitor: &Visitor,
    attachment: Attachment,
) -> Result<Response, WebError> {
    let is_slow = matches!(attachment, Attachment::Replay { .. });
    let _place = is_slow.then(|| site.limits.work(visitor.address)).transpose()?;
    respond(attachment, &visitor.requester()).await
}

async fn respond(attachment: Attachment, requester: &Requester) -> Result<Response, WebError> {
    let kind = [(header::CONTENT_TYPE, attachment.media_type())];
    Ok((kind, host::draw(attachment, requester).await.ok_or(WebError::TooMany)?).into_response())
}
