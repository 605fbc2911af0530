//! The log, on standard error.

use std::io;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

pub struct Logs {
    pub is_json: bool,
    pub level: Level,
}

impl Logs {
    /// Only the bot's own lines, at any level: its libraries log whole requests, with tokens and
    /// chat in them.
    pub fn start(self) {
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(io::stderr)
            .with_target(false)
            .log_internal_errors(false);
        let lines = if self.is_json {
            lines.json().flatten_event(true).boxed()
        } else {
            // A Windows console shows colours only once this has asked it to.
            lines.with_ansi(console::colors_enabled_stderr()).boxed()
        };
        tracing_subscriber::registry()
            .with(lines)
            .with(Targets::new().with_target("makruk", self.level))
            .init();
    }
}
