//! What the workers keep: timers, job queues, heartbeats and instances.

pub mod batch_jobs;
mod health;
pub mod heartbeats;
pub mod instances;
pub mod jobs;
pub mod platform_flags;
pub mod pruning;
pub mod rate_limits;
mod seen_events;
pub mod timers;
