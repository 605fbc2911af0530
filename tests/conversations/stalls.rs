//! A game never waits in silence for a board that cannot be sent.

use super::browser::Browser;
use super::club::{Club, one};
use super::stand_in::line::GROUP;
use crate::domain::Platform;
use crate::domain::table::TurnTimer;
use crate::rules::Side;

#[tokio::test]
async fn with_no_pushes_left_both_players_are_told_what_to_do() {
    let club =
        Club::with(Platform::Line, async |_, setup| setup.line.as_mut().unwrap().push_per_game = 0)
            .await;
    let club = club.begins("").await;
    let (browser, page) = Browser::of_player(&club, "สมชาย").await;
    browser.sends(&club, &page, "e4").await;
    club.says("มาลี", "สวัสดี").await;
    let board = one(club.says("มาลี", "ง5").await, "ถ้าตาเดินของ สมชาย ยังไม่ขึ้น กด กระดานล่าสุด");
    assert!(board.links.iter().any(|(label, _)| label == "กระดานของฉัน"));

    browser.sends(&club, &page, "Nd2").await;
    club.waits(15).await;
    let remarks = async || browser.opens(&page).await.1["table"]["remarks"].to_string();
    assert!(remarks().await.contains("กระดานยังไปไม่ถึง มาลี"));
    assert_eq!(club.play().await.timer, TurnTimer::NotShown);

    one(club.taps("มาลี", "กระดานล่าสุด").await, "ม้า ข1-ง2");
    assert!(matches!(club.play().await.timer, TurnTimer::Running { .. }));
    assert_eq!(remarks().await, "[]");
}

#[tokio::test]
async fn a_push_goes_to_the_players_own_chat_rather_than_the_whole_group() {
    let club = Club::playing(Platform::Line, "").await;
    let chat = club.line.user("มาลี");
    club.says_alone("มาลี", "หมากรุก").await;
    let (browser, page) = Browser::of_player(&club, "สมชาย").await;
    browser.sends(&club, &page, "e4").await;
    assert_eq!(club.line.world().units, 0);

    club.waits(15).await;
    let board = club.line.visible(&chat).pop().unwrap();
    assert!(board.text.contains("จ3-จ4") && !board.is_silent);
    assert!(matches!(club.play().await.timer, TurnTimer::Running { .. }));
    club.touches(&chat, "มาลี", "d6", Side::Black).await;
    club.touches(&chat, "มาลี", "d5", Side::Black).await;
    browser.sees(&club, &page).await;
    club.waits(30).await;
    assert_eq!((club.moves().await.as_str(), club.line.world().units), ("e3e4 d6d5", 1));
    one(club.says("ก้อย", "ถึงไหนแล้ว").await, "ง6-ง5");
}

#[tokio::test]
async fn a_player_whose_own_chat_cannot_be_reached_is_called_in_the_group() {
    let club =
        Club::with(Platform::Line, async |_, setup| setup.line.as_mut().unwrap().push_budget = 0)
            .await;
    let club = club.begins("").await;
    club.says_alone("มาลี", "กระดาน").await;
    club.says("สมชาย", "จ4").await;
    assert_eq!(club.play().await.timer, TurnTimer::NotShown);
    club.waits(15).await;
    assert!(!one(club.says_on_line(GROUP, "สมชาย", "หายไปไหน").await, "ถึงตา @มาลี").is_silent);
    assert!(matches!(club.play().await.timer, TurnTimer::Running { .. }));
}
