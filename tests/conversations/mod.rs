//! Conversations between people and the real host, through the real platform clients, against
//! stand-ins on loopback and a real database. They run inside the crate in order to control the clock.

macro_rules! on_every_platform {
    ($($scenario:ident,)*) => {
        mod on_discord {
            $(#[tokio::test] async fn $scenario() { super::$scenario(super::Platform::Discord).await })*
        }
        mod on_line {
            $(#[tokio::test] async fn $scenario() { super::$scenario(super::Platform::Line).await })*
        }
    };
}

mod across;
mod batch_jobs;
mod board_results;
mod bot;
mod browser;
mod club;
mod crowding;
mod daily_puzzles;
mod discord;
mod discord_faults;
mod erasure;
mod everywhere;
mod fair_play;
mod game_clocks;
mod lessons;
mod light_games;
mod line;
mod line_delivery;
mod line_outages;
mod menu;
mod organisers;
mod page;
mod page_home;
mod page_study;
mod people;
mod phrases;
mod puzzles;
mod quiet_games;
mod ratings;
mod services;
mod sign_in;
mod slow_games;
mod solver;
mod specs;
mod stalls;
#[path = "../stand_in/mod.rs"]
mod stand_in;
mod tournaments;
mod transcripts;
mod variations;
mod votes;
