//! What keeps a process running: its start and stop, time, health, limits and thread pools.

pub mod club_names;
pub mod doctor_finding;
pub mod engine_pools;
pub mod health;
pub mod lifecycle;
pub mod limits;
pub mod locks;
pub mod metrics;
pub mod open_pages;
pub mod platform_clock;
pub mod platform_state;
pub mod pool;
pub mod redact;
pub mod render_pool;
pub mod time_source;
