//! The loops that run in the background. Each takes its work from the database.

pub mod batch_jobs;
pub mod cluster;
mod daily_timer;
pub mod delivery;
pub mod jobs;
mod table_timer;
pub mod timers;
mod tournament_timer;
