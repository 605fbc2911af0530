//! What a chat app shows under a link to a page: a title and a board.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Response;

use super::error::{Params, WebError};
use super::study::Link;
use super::visitor::Visitor;
use super::{Site, files};
use crate::chat::{Attachment, CommonPhrase, TimePhrase, picture_of_game, views};
use crate::domain::table::Table;
use crate::rules::Side;

pub struct Preview {
    pub title: String,
    pub description: String,
    pub picture: String,
}

impl Preview {
    pub fn of_site(visitor: &Visitor) -> Self {
        Self { title: visitor.words().title.to_owned(), ..Self::of_study(visitor, "") }
    }

    pub fn of_study(visitor: &Visitor, query: &str) -> Self {
        Self {
            title: visitor.words().study.to_owned(),
            description: visitor.words().tagline.to_owned(),
            picture: format!("{}/study/board.png?{query}", visitor.origin),
        }
    }

    pub fn of_table(visitor: &Visitor, table: &Table) -> Self {
        let language = visitor.language;
        let rules = language.say(CommonPhrase::Rules(table.terms.rules));
        Self {
            title: views::page::title(table, language),
            description: format!(
                "{rules} · {}",
                language.say(TimePhrase::PaceLabel(table.terms.pace))
            ),
            // Chat apps keep a picture by its address.
            picture: format!(
                "{}/t/{}/board.png?turn={}",
                visitor.origin, table.key, table.revision
            ),
        }
    }
}

/// `GET /t/{key}/board.png`.
pub(super) async fn table_picture(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    visitor: Visitor,
) -> Result<Response, WebError> {
    site.limits.quick(visitor.address)?;
    let ((table, _), language) = (visitor.at(&site, &key).await?, visitor.language);
    let mut picture =
        picture_of_game(&table.terms.game().map_err(|_| WebError::NotFound)?, language);
    if let Some(play) = table.play() {
        // Its heading would name a table by a number that means something only in its club.
        let heading = picture.heading;
        picture =
            views::board::board(&table, play, None, None, language, site.host.clock.now()).picture;
        picture.heading = heading;
    }
    files::draw(&site, &visitor, Attachment::Board(picture)).await
}

/// `GET /study/board.png`, with a study's query.
pub(super) async fn study_picture(
    State(site): State<Arc<Site>>,
    Params(link): Params<Link>,
    visitor: Visitor,
) -> Result<Response, WebError> {
    let (tree, _) = link.read(&site, &visitor, link.at.unwrap_or(usize::MAX)).await?;
    let bottom = Side::BOTH.get(link.bottom).copied().unwrap_or(Side::White);
    let picture = picture_of_game(&tree.game, visitor.language).seen_by(bottom);
    files::draw(&site, &visitor, Attachment::Board(picture)).await
}
