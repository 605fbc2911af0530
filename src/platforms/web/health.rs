//! `GET /healthz`, and `GET /metrics` on an address of its own.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::routing::get;

use super::Site;
use crate::host::Host;

pub(super) async fn health(State(site): State<Arc<Site>>) -> (StatusCode, String) {
    match &site.host.what_is_down().await[..] {
        [] => (StatusCode::OK, "ok\n".to_owned()),
        down => (StatusCode::SERVICE_UNAVAILABLE, format!("down: {}\n", down.join(", "))),
    }
}

pub fn metrics(host: Arc<Host>) -> Router {
    const KIND: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    let serve = async |State(host): State<Arc<Host>>| {
        ([(header::CONTENT_TYPE, KIND)], host.metrics().await)
    };
    Router::new().route("/metrics", get(serve)).with_state(host)
}
