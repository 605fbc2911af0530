//! `GET /assets/{name}`: the page's scripts, style, font and art, all from inside the binary.

use std::sync::{Arc, LazyLock};

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::error::WebError;
use super::visitor::Visitor;
use super::{Site, files};
use crate::chat::Attachment;
use crate::render::{self, Look};
use crate::rules::Side;

macro_rules! embedded {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../assets/web/", $name)))),*] };
}

const TEXTS: &[(&str, &str)] = &embedded![
    "style.css",
    "board.css",
    "tournament.css",
    "board.js",
    "challenge.js",
    "common.js",
    "controls.js",
    "editor.js",
    "exercise.js",
    "frame.js",
    "history.js",
    "home.js",
    "lines.js",
    "live.js",
    "messages.js",
    "moves.js",
    "own-games.js",
    "panels.js",
    "request.js",
    "review.js",
    "seek.js",
    "session.js",
    "share.js",
    "sounds.js",
    "study.js",
    "table.js",
    "taps.js",
    "tournament.js",
    "tree.js"
];
/// One tag for all of them, so that a page never mixes the scripts of two releases.
static TEXTS_TAG: LazyLock<String> = LazyLock::new(|| {
    let hash = TEXTS.iter().fold(Sha256::new(), |hash, (_, text)| hash.chain_update(text));
    format!("W/\"{}\"", hex::encode(&hash.finalize()[..8]))
});
const ICON_SIZES: [u32; 2] = [192, 512];
static ICONS: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| ICON_SIZES.map(render::app_icon));
const FOR_A_DAY: (header::HeaderName, &str) = (header::CACHE_CONTROL, "public, max-age=86400");

/// `GET /manifest.webmanifest`, which lets the page be installed to a home screen.
pub(super) async fn manifest(visitor: Visitor) -> impl IntoResponse {
    let words = visitor.words();
    let icon = |size: u32| {
        json!({
            "src": format!("/assets/icon-{size}.png"),
            "sizes": format!("{size}x{size}"),
            "type": "image/png",
            "purpose": "any maskable",
        })
    };
    let manifest = json!({
        "id": "/",
        "name": words.title,
        "description": words.tagline,
        "lang": visitor.language.key(),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#35200f",
        "theme_color": "#35200f",
        "icons": ICON_SIZES.map(icon),
    });
    ([(header::CONTENT_TYPE, "application/manifest+json")], manifest.to_string())
}

pub(super) async fn asset(
    State(site): State<Arc<Site>>,
    Path(name): Path<String>,
    headers: HeaderMap,
    visitor: Visitor,
) -> Result<Response, WebError> {
    if let Some(&(_, text)) = TEXTS.iter().find(|(known, _)| *known == name) {
        let caching = [(header::CACHE_CONTROL, "no-cache"), (header::ETAG, &TEXTS_TAG)];
        if headers.get(header::IF_NONE_MATCH).is_some_and(|tag| *tag == *TEXTS_TAG) {
            return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
        }
        let kind = if name.ends_with(".css") {
            "text/css; charset=utf-8"
        } else {
            "text/javascript; charset=utf-8"
        };
        return Ok(([(header::CONTENT_TYPE, kind)], caching, text).into_response());
    }
    let pieces = |side: Side| {
        let policy =
            (header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'");
        ([(header::CONTENT_TYPE, "image/svg+xml"), policy, FOR_A_DAY], render::sprite_sheet(side))
            .into_response()
    };
    Ok(match name.split(['-', '.']).collect::<Vec<_>>()[..] {
        ["white", "svg"] => pieces(Side::White),
        ["black", "svg"] => pieces(Side::Black),
        ["icon", "svg"] => {
            ([(header::CONTENT_TYPE, "image/svg+xml"), FOR_A_DAY], icon()).into_response()
        }
        ["icon", size, "png"] => {
            let index = ICON_SIZES.iter().position(|known| size.parse() == Ok(*known));
            let png = ICONS[index.ok_or(WebError::NotFound)?].as_slice();
            ([(header::CONTENT_TYPE, Attachment::PNG), FOR_A_DAY], png).into_response()
        }
        ["sarabun", "ttf"] => {
            ([(header::CONTENT_TYPE, "font/ttf"), FOR_A_DAY], render::SARABUN).into_response()
        }
        ["moves", rules, language, "png"] => {
            let (rules, language) =
                rules.parse().ok().zip(language.parse().ok()).ok_or(WebError::NotFound)?;
            (
                [FOR_A_DAY],
                files::draw(
                    &site,
                    &visitor,
                    Attachment::PieceGuide { rules, language, look: Look::default() },
                )
                .await?,
            )
                .into_response()
        }
        _ => return Err(WebError::NotFound),
    })
}

/// White's ma alone.
fn icon() -> String {
    render::sprite_sheet(Side::White).replacen(
        r#"viewBox="0 0 700 100" width="700""#,
        r#"viewBox="400 0 100 100" width="100""#,
        1,
    )
}
