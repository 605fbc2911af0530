//! What an operator can graph, in Prometheus's text form. No label names a room or a person.

use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use crate::domain::{Moment, Platform};
use crate::host::Host;

type Label = (&'static str, &'static str);
type Counts = Family<[Label; 2], Counter>;

#[derive(Clone)]
pub struct Times(Family<[Label; 1], Histogram, fn() -> Histogram>);

#[derive(Default)]
pub struct Metrics {
    commands: Counts,
    deliveries: Counts,
    pub command_times: Times,
    pub delivery_times: Times,
    pub deadline_delays: Times,
    pub database_errors: Counter,
}

impl Default for Times {
    fn default() -> Self {
        Self(Family::new_with_constructor(|| {
            Histogram::new([0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 3.0, 10.0, 60.0])
        }))
    }
}

impl Times {
    pub fn note(&self, platform: Platform, time: Duration) {
        self.0.get_or_create(&[("platform", platform.key())]).observe(time.as_secs_f64());
    }
}

impl Metrics {
    pub fn count_command(&self, platform: Platform, outcome: &'static str) {
        self.commands.get_or_create(&[("platform", platform.key()), ("outcome", outcome)]).inc();
    }

    pub fn count_delivery(&self, platform: Platform, outcome: &'static str) {
        self.deliveries.get_or_create(&[("platform", platform.key()), ("outcome", outcome)]).inc();
    }
}

impl Host {
    /// Replies and pushes are counted in the months of the platform that charges for them.
    fn billing_time(&self) -> Moment {
        let now = self.clock.now();
        let charging = self.platforms.keys().find(|each| each.capabilities().needs_reply_tokens);
        charging.map_or(now, |&platform| self.time_on(platform, now))
    }

    /// The counts are this instance's. The gauges are the whole database's, and are left out while
    /// it is down.
    pub async fn metrics(&self) -> String {
        let (mut registry, metrics) = (Registry::with_prefix("makruk"), &self.metrics);
        registry.register("commands", "Commands", metrics.commands.clone());
        registry.register("deliveries", "Tries at sending to a room", metrics.deliveries.clone());
        registry.register(
            "database_errors",
            "Transactions that failed",
            metrics.database_errors.clone(),
        );
        for (name, help, times) in [
            ("command_seconds", "From a command's arrival to its commit", &metrics.command_times),
            ("delivery_seconds", "From a letter's commit to its receipt", &metrics.delivery_times),
            (
                "deadline_delay_seconds",
                "From a deadline to the assistant's move",
                &metrics.deadline_delays,
            ),
        ] {
            registry.register(name, help, times.0.clone());
        }

        let (down, up) = (self.what_is_down().await, Family::<[Label; 1], Gauge>::default());
        for part in self.platforms.keys().map(|platform| platform.key()).chain(["database"]) {
            up.get_or_create(&[("part", part)]).set((!down.contains(&part)).into());
        }
        registry.register("up", "Whether each part is working", up);
        if !down.contains(&"database")
            && let Ok(mut tx) = self.store.read().await
            && let (Ok(row_counts), Ok(spent)) =
                (tx.row_counts().await, tx.spent_this_month(self.billing_time()).await)
        {
            for (name, help, value) in [
                ("live_tables", "Games and challenges", row_counts.live_tables),
                ("outbox_letters", "Letters waiting to be sent", row_counts.outbox_rows),
                ("parked_rooms", "Rooms that cannot be sent to just now", row_counts.parked_rooms),
                ("line_push_units", "Spent this month", spent.push_units),
                ("line_replies", "Sent this month", spent.replies),
            ] {
                registry.register(name, help, ConstGauge::new(value));
            }
        }
        let mut text = String::new();
        encode(&mut text, &registry).ok();
        text
    }
}
