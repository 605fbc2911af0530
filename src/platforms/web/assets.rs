//! `GET /assets/{name}`: the page's scripts, style, font and art, all from inside the binary.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};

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
    "common.js",
    "session.js",
    "home.js",
    "table.js",
    "board.js",
    "history.js",
    "live.js",
    "panels.js"
];
const FOR_A_DAY: (header::HeaderName, &str) = (header::CACHE_CONTROL, "public, max-age=86400");

pub(super) async fn asset(
    State(site): State<Arc<Site>>,
    Path(name): Path<String>,
    visitor: Visitor,
) -> Result<Response, WebError> {
    // These are not cached, so that a page always matches the program that serves it.
    if let Some(&(_, text)) = TEXTS.iter().find(|(known, _)| *known == name) {
        let kind = if name.ends_with(".css") {
            "text/css; charset=utf-8"
        } else {
            "text/javascript; charset=utf-8"
        };
        return Ok(([(header::CONTENT_TYPE, kind)], text).into_response());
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
