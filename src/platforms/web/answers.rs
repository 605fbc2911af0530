//! What the page is told in answer to a command.

use std::sync::Arc;

use axum::Json;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::error::WebError;
use super::visitor::Visitor;
use super::{Site, files};
use crate::chat::{Analysis, Note};
use crate::host::Answer;
use crate::store::Job;

/// The page to go to, if there is one, and whatever there is to say.
pub(super) async fn respond(
    site: &Site,
    visitor: &Visitor,
    answer: Answer,
) -> Result<Response, WebError> {
    let page = if let Answer::Admitted(key) = &answer { Some(format!("/t/{key}")) } else { None };
    let body = json!({"page": page, "notes": notes(site, visitor, answer).await?});
    Ok((visitor.keep_browser(), Json(body)).into_response())
}

/// Nothing needs saying of a command that worked: the stream will show it.
async fn notes(site: &Site, visitor: &Visitor, answer: Answer) -> Result<Vec<Note>, WebError> {
    match answer {
        Answer::Silence | Answer::Done(_) | Answer::Admitted(_) | Answer::Exercise(_) => {
            Ok(Vec::new())
        }
        Answer::Reply(card) | Answer::InPlace(card) | Answer::Replaced(card) => {
            Ok(vec![Note::of_reply(&card)])
        }
        Answer::Failed(_) => Err(WebError::Internal),
        Answer::Allowed(job) => run_job(site, visitor, job).await,
    }
}

async fn run_job(site: &Site, visitor: &Visitor, job: Job) -> Result<Vec<Note>, WebError> {
    let permit = site.limits.work(visitor.address)?;
    let (host, requester, language) =
        (Arc::clone(&site.host), visitor.requester(), visitor.language);
    Ok(match permit.hold_during(async move { host.analyse(job, &requester).await }).await?? {
        None => Vec::new(),
        Some(Analysis::Hint { table, hint }) => {
            Vec::from_iter(Note::of_hint(&table, &hint, language))
        }
        Some(Analysis::Review(review)) => {
            let chart = files::publish(site, review.chart(language), &review.owners).await?;
            Note::of_review(&review, chart, language)
        }
    })
}
