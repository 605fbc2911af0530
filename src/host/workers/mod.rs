//! The loops that run in the background. Each takes its work from the database.

pub mod batch_jobs;
pub mod cluster;
pub mod daily_timer;
mod delivery;
pub mod jobs;
mod table_timer;
pub mod timers;
mod tournament_timer;
