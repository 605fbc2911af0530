//! What the study board asks. Nothing is stored: its address holds the whole study.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::{BytesRejection, JsonRejection};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Site;
use super::error::{Params, WebError};
use super::visitor::Visitor;
use crate::chat::{
    Card, CommonPhrase, GamePhrase, LineView, Note, PagePhrase, Phrase, PositionView, StudyPhrase,
    StudyView, record_of, views,
};
use crate::domain::table::Refusal;
use crate::notation::{Record, Variations, read_variant_fen};
use crate::rules::{Game, Variant};

/// The query of a study's link.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Link {
    /// The key of a finished game's page.
    table: Option<String>,
    /// The key of a record that was shown in a chat, and which of its games.
    record: Option<String>,
    game: usize,
    /// These two give the start, if there is no table or record.
    rules: String,
    fen: Option<String>,
    /// As [`Variations`] reads them. They take the place of a table's or a record's own.
    moves: Option<String>,
    /// How many of those moves are read to reach the position on the board.
    pub at: Option<usize>,
    /// 0 for White, or 1 for Black.
    pub bottom: usize,
}

type Body = Result<Json<Link>, JsonRejection>;

/// `POST /study/open`.
pub(super) async fn open(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    link: Body,
) -> Result<Json<Value>, WebError> {
    let (tree, record) = link?.read(&site, &visitor, usize::MAX).await?;
    let problem = (!tree.is_whole).then(|| note(&visitor, PagePhrase::BadStudyLink));
    let study = StudyView::of(&tree, record.as_ref(), visitor.language);
    Ok(Json(json!({"study": study, "notes": Vec::from_iter(problem)})))
}

/// `POST /study/record`. Its body is a record or a FEN, as pasted text or as a file's bytes.
pub(super) async fn record(
    State(site): State<Arc<Site>>,
    Params(link): Params<Link>,
    visitor: Visitor,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Value>, WebError> {
    let bytes = body.map_err(|why| WebError::of_record(why.status()))?;
    let _permit = site.limits.work(visitor.address)?;
    let (requester, language) = (visitor.requester(), visitor.language);
    let study = site.host.read_record(bytes.into(), link.rules(&site), link.game, &requester).await;
    let study = study.ok_or(WebError::TooMany)?;
    let view = study.game(link.game).map(|record| {
        StudyView::of(&Variations::of(record.game().clone()), Some(record), language)
    });
    let mut notes: Vec<_> = study
        .errors(language)
        .into_iter()
        .map(|error| Note::of_reply(&Card::saying(error)))
        .collect();
    notes
        .extend((view.is_none() && notes.is_empty()).then(|| note(&visitor, PagePhrase::NoRecord)));
    Ok(Json(json!({"study": view, "games": study.count_games(), "notes": notes})))
}

/// `POST /study/position`: the position at the end of a line.
pub(super) async fn position(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    link: Body,
) -> Result<Json<Value>, WebError> {
    let game = link?.end_of_line(&site, &visitor).await?;
    Ok(Json(json!({"position": PositionView::of(&game, visitor.language), "notes": []})))
}

/// `POST /study/lines`: what the engine makes of that position.
pub(super) async fn lines(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    link: Body,
) -> Result<Json<Value>, WebError> {
    let game = link?.end_of_line(&site, &visitor).await?;
    let (permit, studied) = (site.limits.lines(visitor.address)?, game.clone());
    let (host, requester) = (Arc::clone(&site.host), visitor.requester());
    let found =
        permit.hold_during(async move { host.study_lines(studied, &requester).await }).await??;
    let (found, advice) = found.ok_or_else(|| WebError::refused(StudyPhrase::LikeALiveGame))?;
    let lines: Vec<_> =
        found.iter().map(|line| LineView::of(*game.position(), line, visitor.language)).collect();
    let coach =
        advice.map(|advice| views::coach::advice(&advice, &game, visitor.language).join(" "));
    Ok(Json(json!({"lines": lines, "coach": coach, "notes": []})))
}

impl Link {
    /// Its first `most` moves, and the record that it names.
    pub async fn read(
        &self,
        site: &Site,
        visitor: &Visitor,
        most: usize,
    ) -> Result<(Variations, Option<Record>), WebError> {
        site.limits.quick(visitor.address)?;
        let record = self.source(site, visitor).await?;
        let game = match (&record, &self.fen) {
            (Some(record), _) => record.game().clone(),
            (None, None) => Game::of_variant(self.rules(site)),
            (None, Some(fen)) => read_variant_fen(fen, self.rules(site))
                .map_err(|why| WebError::refused(GamePhrase::Refusal(&Refusal::BadFen(why))))?,
        };
        let tree = match &self.moves {
            Some(moves) => Variations::read(game.until(0), moves, most),
            None => Variations::of(game.until(most)),
        };
        Ok((tree, record))
    }

    async fn end_of_line(&self, site: &Site, visitor: &Visitor) -> Result<Game, WebError> {
        let (tree, _) = self.read(site, visitor, usize::MAX).await?;
        tree.is_whole
            .then_some(tree.game)
            .ok_or_else(|| WebError::refused(PagePhrase::BadStudyLink))
    }

    async fn source(&self, site: &Site, visitor: &Visitor) -> Result<Option<Record>, WebError> {
        if let Some(key) = &self.table {
            let (table, _) = visitor.at(site, key).await?;
            let play = table.play().filter(|_| !table.is_live());
            let play = play.ok_or_else(|| WebError::refused(CommonPhrase::NotFinished))?;
            return Ok(Some(record_of(&table, play, visitor.language)));
        }
        let Some(key) = &self.record else { return Ok(None) };
        if !key.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(WebError::NotFound);
        }
        let study = site.host.reopen_study(key, self.game, &visitor.requester()).await?;
        study.game(self.game).cloned().map(Some).ok_or(WebError::NotFound)
    }

    fn rules(&self, site: &Site) -> Variant {
        self.rules.parse().unwrap_or(site.host.defaults.rules)
    }
}

fn note(visitor: &Visitor, phrase: impl Phrase) -> Note {
    Note::of_reply(&Card::plain(visitor.language, phrase))
}
