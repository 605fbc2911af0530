//! What `LISTEN` serves: the page, the files that chat messages point to, and the health check.
//!
//! The page is one more adapter on the host. It is sent a table's view and sends back commands.

mod answers;
mod assets;
mod commands;
mod error;
mod exercise;
mod feed;
mod files;
mod health;
mod home;
mod html;
mod limits;
mod new_game;
mod preview;
mod security;
mod server;
mod session;
mod stream;
mod study;
mod tournament;
mod visitor;

use std::sync::Arc;

use async_trait::async_trait;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use axum::{Router, middleware};
use error::WebError;
pub use health::metrics;
pub use server::serve;

use crate::chat::LARGEST_RECORD;
use crate::domain::{Platform, RoomId};
use crate::host::{DeliveryError, Host, MessageSender, OutgoingMessage, Receipt, TimeSource};

/// In bytes. The longest real request is a name and four options.
const LARGEST_BODY: usize = 4096;

#[derive(Clone, Copy)]
pub struct Config {
    /// Whether games may be started from the page.
    pub new_games: bool,
    /// How many proxies stand in front of the bot.
    pub proxies: usize,
}

struct Site {
    host: Arc<Host>,
    config: Config,
    feeds: feed::Feeds,
    tournaments: tournament::Snapshots,
    limits: limits::Limits,
}

impl Site {
    fn require_new_games(&self) -> Result<(), WebError> {
        self.config.new_games.then_some(()).ok_or(WebError::GamesOff)
    }
}

pub fn routes(host: Arc<Host>, config: Config) -> Router {
    host.mark_up(Platform::Web);
    let study = Router::new()
        .route("/study/open", post(study::open))
        .route("/study/record", post(study::record))
        .route("/study/position", post(study::position))
        .route("/study/lines", post(study::lines))
        .layer(DefaultBodyLimit::max(LARGEST_RECORD));
    Router::new()
        .route("/", get(html::home))
        .route("/me", get(html::own_games))
        .route("/study", get(html::study))
        .route("/study/board.png", get(preview::study_picture))
        .route("/puzzle", get(html::exercise))
        .route("/learn", get(html::exercise))
        .route("/puzzle/command", post(exercise::command))
        .route("/games", post(new_game::start))
        .route("/seek", post(new_game::seek))
        .route("/join", post(home::join))
        .route("/find", post(home::find))
        .route("/forget", post(home::forget))
        .route("/session", post(session::start))
        .route("/session/end", post(session::end))
        .route("/t/{key}", get(html::table))
        .route("/t/{key}/events", get(stream::events))
        .route("/t/{key}/state", get(stream::state))
        .route("/t/{key}/command", post(commands::command))
        .route("/t/{key}/seat", post(commands::take_seat))
        .route("/t/{key}/seen", post(commands::seen))
        .route("/t/{key}/rematch", get(commands::to_rematch))
        .route("/t/{key}/board.png", get(preview::table_picture))
        .route("/t/{key}/{name}", get(files::record))
        .route("/e/{key}", get(tournament::page))
        .route("/e/{key}/{name}", get(tournament::file))
        .route("/manifest.webmanifest", get(assets::manifest))
        .route("/assets/{name}", get(assets::asset))
        .route("/files/{key}/{name}", get(files::file))
        .route("/files/{key}/{position}/{name}", get(files::board))
        .route("/healthz", get(health::health))
        .fallback(html::not_found)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .merge(study)
        .layer(middleware::from_fn(security::guard))
        .with_state(Arc::new(Site {
            host,
            config,
            feeds: feed::Feeds::default(),
            tournaments: tournament::Snapshots::default(),
            limits: limits::Limits::new(),
        }))
}

/// The sender for games that are only on the web. Their pages follow the table itself, so a board
/// counts as delivered once it is stored. From a player's first look at the game, their clock runs
/// whether or not they are connected.
pub struct PageSender(pub TimeSource);

#[async_trait]
impl MessageSender for PageSender {
    fn platform(&self) -> Platform {
        Platform::Web
    }

    async fn deliver(
        &self,
        _: &RoomId,
        messages: &[OutgoingMessage],
        _: &[String],
    ) -> Result<Vec<Receipt>, DeliveryError> {
        Ok(messages
            .iter()
            .map(|_| Receipt { arrived: Some(self.0.now()), ..Receipt::default() })
            .collect())
    }
}
