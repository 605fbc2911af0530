//! What serenity's shard runner is doing, read from its tracing spans. Its API gives no sequence
//! numbers or close codes, and goes on calling a shard connected after its socket has died.
//! The tests of each gateway fault fail if an upgrade renames one of these spans.

use std::fmt::Debug;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use serenity::all::ShardMessenger;
use tokio::sync::mpsc::UnboundedSender;
use tracing::field::{Field, Visit};
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id};
use tracing::{Metadata, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

use super::connection::{Report, end_runner};

/// A quiet socket is read twice a second. One that has ended is read without a pause, and serenity
/// takes it for a quiet one.
const MOST_EMPTY_READS: u32 = 1000;

pub struct RunnerSpans {
    reports: UnboundedSender<Report>,
    runner: ShardMessenger,
    empty_reads: AtomicU32,
}

impl RunnerSpans {
    pub fn new(reports: UnboundedSender<Report>, runner: ShardMessenger) -> Self {
        Self { reports, runner, empty_reads: AtomicU32::new(0) }
    }
}

impl<S: Subscriber> Layer<S> for RunnerSpans {
    fn enabled(&self, metadata: &Metadata<'_>, _: Context<'_, S>) -> bool {
        metadata.is_span() && metadata.target().starts_with("serenity::gateway")
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn on_new_span(&self, span: &Attributes<'_>, _: &Id, _: Context<'_, S>) {
        let fields = || {
            let mut fields = Fields::default();
            span.record(&mut fields);
            fields
        };
        let report = match span.metadata().name() {
            "recv_event" => {
                if self.empty_reads.fetch_add(1, Relaxed) == MOST_EMPTY_READS {
                    end_runner(&self.runner);
                }
                return;
            }
            "handle_event" => {
                self.empty_reads.store(0, Relaxed);
                Report::Frame
            }
            "handle_gateway_dispatch" => Report::Event { sequence: fields().sequence },
            "handle_gateway_closed" => Report::Closed { code: fields().close_code },
            "identify" => Report::Identifying,
            "resume" => Report::Resuming,
            "request_restart" => Report::Ended,
            _ => return,
        };
        self.reports.send(report).ok();
    }
}

#[derive(Default)]
struct Fields {
    sequence: u64,
    close_code: u16,
}

impl Visit for Fields {
    fn record_u64(&mut self, field: &Field, value: u64) {
        if field.name() == "seq" {
            self.sequence = value;
        }
    }

    /// A close frame is written `CloseFrame { code: Library(4003), reason: "..." }`. The codes that
    /// have a name instead, such as `Normal` and `Away`, all count as 1000.
    fn record_debug(&mut self, field: &Field, value: &dyn Debug) {
        if field.name() == "data" {
            let frame = format!("{value:?}");
            let code = frame.split(',').next().unwrap_or_default();
            self.close_code =
                code.trim_matches(|letter: char| !letter.is_ascii_digit()).parse().unwrap_or(1000);
        }
    }
}
