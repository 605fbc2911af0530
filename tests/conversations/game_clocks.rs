//! Games with a time for the whole game.

use std::time::Duration;

use serde_json::json;

use super::browser::Browser;
use super::club::{Club, one};
use crate::domain::{Outage, Platform};

on_every_platform! {
    a_loss_on_time_is_rated_and_recorded,
    a_restart_gives_back_just_its_length,
    a_move_is_not_charged_for_an_outage_that_the_timer_has_yet_to_give_back,
}

async fn a_loss_on_time_is_rated_and_recorded(platform: Platform) {
    let club = Club::playing(platform, "10+5").await;
    for (name, played) in [("สมชาย", "จ4"), ("มาลี", "ง5"), ("สมชาย", "ก4"), ("มาลี", "ญ5")]
    {
        club.waits(65).await;
        club.says(name, played).await;
    }
    club.waits(490).await;
    club.says("ก้อย", "ใครชนะ").await;
    let result = club.last().seen.text;
    assert!(
        result.contains("มาลี (ฝ่ายดำ) ชนะ: สมชาย หมดเวลา") && result.contains("1662"),
        "{result}"
    );

    let (table, play) = (club.table(1).await.unwrap(), club.play().await);
    let pgn = crate::chat::record_of(&table, &play, crate::chat::Language::Thai).pgn();
    for part in [
        "[Termination \"time forfeit\"]\n[TimeControl \"600+5\"]",
        "1. e4 {[%clk 0:09:00]} d5 {[%clk 0:09:00]} 2. a4 {[%clk 0:08:00]}",
        "0-1\n",
    ] {
        assert!(pgn.contains(part), "{pgn}");
    }
}

async fn a_restart_gives_back_just_its_length(platform: Platform) {
    let mut club = Club::playing(platform, "1+0").await;
    club.waits(50).await;
    club.restarts(3600).await;
    club.waits(4).await;
    one(club.says("สมชาย", "จ4").await, "เวลาเหลือ ขาว 0:06 · ดำ 1:00");
}

async fn a_move_is_not_charged_for_an_outage_that_the_timer_has_yet_to_give_back(
    platform: Platform,
) {
    let club = Club::playing(platform, "10+0").await;
    let began = club.now();
    club.waits(100).await;
    let mut tx = club.host.store.begin().await.unwrap();
    tx.record_outage(platform, Outage { began, ended: began + Duration::from_secs(70) })
        .await
        .unwrap();
    tx.commit().await.unwrap();
    one(club.says("สมชาย", "จ4").await, "เวลาเหลือ ขาว 9:30 · ดำ 10:00");
}

#[tokio::test]
async fn a_page_is_spared_the_lag_that_it_reports_and_the_computer_has_a_clock_too() {
    let club = Club::on(Platform::Web).await;
    let browser = Browser::of(&club);
    let page = browser.post("/games", json!({"pace": "10+5", "level": "1"})).await["page"].take();
    let page = page.as_str().unwrap();
    club.waits(3600).await;
    browser.sees(&club, page).await;
    club.settle().await;

    club.waits(30).await;
    let late = json!({"command": "e3e4", "turn": 0, "thought": 27_000});
    browser.post(&format!("{page}/command"), late).await;
    club.settle().await;
    let (_, update) = browser.opens(page).await;
    assert_eq!(update["table"]["stoppedClocks"], json!([578, 605]));
}
