//! A tournament's page, which asks for itself again every few seconds, and its files.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use askama::Template;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tokio::sync::OnceCell;

use super::Site;
use super::error::{Params, WebError};
use super::html::{Frame, problem, respond};
use super::preview::Preview;
use super::visitor::{Visitor, is_secret};
use crate::chat::views::page::{TournamentSummary, TournamentTables};
use crate::chat::{CommonPhrase, TournamentLabel, views};
use crate::domain::Moment;
use crate::domain::table::Table;
use crate::domain::tournament::Tournament;

/// However many are watching, a round's games are read no more often than this.
const SNAPSHOT_LIFE: Duration = Duration::from_secs(1);

/// A tournament, and the tables of its current round.
struct Snapshot {
    tournament: Tournament,
    tables: Vec<Table>,
}

type SharedSnapshot = Arc<OnceCell<Arc<Snapshot>>>;

/// By the key of the page, each with when it was asked for.
#[derive(Default)]
pub struct Snapshots(Mutex<HashMap<String, (Moment, SharedSnapshot)>>);

#[derive(Template)]
#[template(path = "tournament.html")]
struct TournamentPage {
    frame: Frame,
    summary: TournamentSummary,
    /// `None` if the page has them already.
    tables: Option<TournamentTables>,
    version: i64,
    is_live: bool,
    /// The address and the label of each.
    files: Vec<(String, String)>,
}

#[derive(Deserialize)]
pub(super) struct Poll {
    /// The version of the tables that the page has.
    after: Option<i64>,
}

/// `GET /e/{key}`.
pub(super) async fn page(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    Params(Poll { after }): Params<Poll>,
    visitor: Visitor,
) -> Response {
    match TournamentPage::read(&site, &visitor, &key, after).await {
        Ok(page) => respond(&visitor, &page),
        Err(error) => problem(&site, &visitor, &error),
    }
}

/// `GET /e/{key}/tournament.trf`, `.csv` and `.pgn`.
pub(super) async fn file(
    State(site): State<Arc<Site>>,
    Path((key, name)): Path<(String, String)>,
    visitor: Visitor,
) -> Result<impl IntoResponse, WebError> {
    let _permit = site.limits.work(visitor.address)?;
    let (snapshot, language) = (site.snapshot(&key).await?, visitor.language);
    let tournament = &snapshot.tournament;
    let (kind, text) = match name.as_str() {
        "tournament.trf" => ("text/plain", views::tournament::trf(tournament, language)),
        "tournament.csv" => ("text/csv", views::tournament::csv(tournament, language)),
        "tournament.pgn" => {
            let tables =
                site.host.store.read().await?.tables_with_ids(tournament.table_ids()).await?;
            ("text/plain", views::tournament::pgn(&tables, language))
        }
        _ => return Err(WebError::NotFound),
    };
    let headers = [
        (header::CONTENT_TYPE, format!("{kind}; charset=utf-8")),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=makruk-{name}")),
    ];
    Ok((headers, text))
}

impl TournamentPage {
    async fn read(
        site: &Site,
        visitor: &Visitor,
        key: &str,
        after: Option<i64>,
    ) -> Result<Self, WebError> {
        site.limits.quick(visitor.address)?;
        let (snapshot, language) = (site.snapshot(key).await?, visitor.language);
        let (Snapshot { tournament, tables }, mut reader) =
            (&*snapshot, site.host.store.read().await?);
        let identities = match visitor.signed_in(site, &mut reader).await? {
            Some(person) => reader.member(&person.id).await?.identities,
            None => Vec::new(),
        };
        let summary = TournamentSummary::of(tournament, tables, &identities, language);
        let preview = Preview {
            title: summary.title.clone(),
            description: summary.status.clone(),
            ..Preview::of_site(visitor)
        };
        let kinds = match tournament.regulations.is_on_real_boards {
            _ if tournament.rounds.is_empty() => &[][..],
            true => &["trf", "csv"],
            false => &["trf", "csv", "pgn"],
        };
        let version = tournament.changed.0;
        Ok(Self {
            frame: Frame::new(site, visitor, preview),
            summary,
            tables: (after != Some(version)).then(|| TournamentTables::of(tournament, language)),
            version,
            is_live: tournament.is_live(),
            files: kinds
                .iter()
                .map(|kind| (format!("/e/{key}/tournament.{kind}"), kind.to_uppercase()))
                .collect(),
        })
    }
}

impl Site {
    async fn snapshot(&self, key: &str) -> Result<Arc<Snapshot>, WebError> {
        if !is_secret(key) {
            return Err(WebError::NotFound);
        }
        let shared = {
            let now = self.host.clock.now();
            let mut snapshots = self.tournaments.0.lock().unwrap_or_else(PoisonError::into_inner);
            snapshots.retain(|_, (asked, _)| now < *asked + SNAPSHOT_LIFE);
            Arc::clone(&snapshots.entry(key.to_owned()).or_insert((now, Arc::default())).1)
        };
        let read = async || {
            let mut reader = self.host.store.read().await?;
            let tournament = reader.tournament_of_page(key).await?.ok_or(WebError::NotFound)?;
            let current = tournament.rounds.last().into_iter().flat_map(|round| &round.pairings);
            let ids = current.filter_map(|pairing| pairing.latest.table).collect();
            let tables = reader.tables_with_ids(ids).await?;
            Ok(Arc::new(Snapshot { tournament, tables }))
        };
        shared.get_or_try_init(read).await.cloned()
    }
}
