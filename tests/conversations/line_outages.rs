//! LINE's webhooks stop arriving, and nothing on this machine shows it.

use std::time::Duration;

use super::club::{Club, one};
use super::stand_in::eventually;
use super::stand_in::line::{GROUP, sign_with};
use crate::domain::Platform::Line;
use crate::domain::table::TurnTimer;

async fn webhook_signed_with(club: &Club, secret: &str) {
    let body = r#"{"events":[]}"#;
    assert_eq!(club.line.post(&sign_with(secret, body), body.to_owned()).await, 401);
}

#[tokio::test]
async fn a_changed_secret_stops_the_clocks_once_line_confirms_it() {
    let mut club = Club::playing(Line, "").await;
    club.line.world().new_secret = Some("reissued");
    webhook_signed_with(&club, "reissued").await;
    eventually("the bot noticing", async || club.host.platforms_down().pop()).await;
    tokio::time::sleep(Duration::from_millis(200)).await;
    assert_eq!(club.line.world().webhook_tests.len(), 1);
    club.advance_clock(Duration::from_secs(300)).await;
    assert_eq!(club.host.what_is_down().await, ["line"]);

    club.setup.line.as_mut().unwrap().secret = "reissued".to_owned();
    club.restarts(1).await;
    club.waits(39).await;
    assert_eq!(club.moves().await, "");
    club.waits(1).await;
    assert_eq!(club.play().await.assisted, [0]);
}

#[tokio::test]
async fn a_strangers_bad_signatures_stop_no_clock_and_use_few_tests() {
    let club = Club::playing(Line, "10min").await;
    for _ in 0..120 {
        webhook_signed_with(&club, "a guess").await;
        club.waits(5).await;
    }
    assert_eq!(club.play().await.assisted, [0]);
    assert!((2..=6).contains(&club.line.world().webhook_tests.len()));
}

#[tokio::test]
async fn line_is_asked_whether_it_can_reach_the_bot_before_the_assistant_moves() {
    let club = Club::playing(Line, "").await;
    let tunnel = std::mem::replace(&mut club.line.world().bot, "http://127.0.0.1:1".to_owned());
    club.waits(26).await;
    eventually("the bot noticing", async || club.host.platforms_down().pop()).await;
    club.advance_clock(Duration::from_secs(300)).await;

    club.line.world().bot = tunnel;
    one(club.says("สมชาย", "จ4").await, "สมชาย เดิน เบี้ย จ3-จ4");
}

#[tokio::test]
async fn a_slow_turn_gets_back_all_the_time_since_line_last_got_through() {
    let club = Club::playing(Line, "1day").await;
    let TurnTimer::Running { deadline } = club.play().await.timer else { panic!() };
    let tunnel = std::mem::replace(&mut club.line.world().bot, "http://127.0.0.1:1".to_owned());
    club.advance_clock(Duration::from_mins(15)).await;
    eventually("the bot noticing", async || club.host.platforms_down().pop()).await;
    club.advance_clock(Duration::from_mins(45)).await;

    club.line.world().bot = tunnel;
    club.happens(GROUP, &[club.line.text(GROUP, "ก้อย", "555")]).await;
    assert_eq!(
        club.play().await.timer,
        TurnTimer::Running { deadline: deadline + Duration::from_hours(1) }
    );
}
