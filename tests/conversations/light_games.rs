//! A game in a group costs its other members as little as it can.

use super::club::{Club, one, silence};
use super::stand_in::line::GROUP;
use crate::domain::Platform;
use crate::rules::Side;

on_every_platform! {
    only_what_needs_someone_notifies,
    a_move_in_a_slow_game_mentions_whoever_is_next,
}

#[tokio::test]
async fn a_hundred_tapped_plies_make_205_bubbles_and_5_notifications_at_most() {
    let club = Club::on(Platform::Line).await;
    club.says("สมชาย", "ท้า @มาลี ขาว").await;
    club.taps("มาลี", "รับคำท้า").await;
    for ply in 0..100 {
        let game = club.play().await.game;
        let mut moves = game.position().legal_moves();
        let first = ply * 7 % moves.len();
        moves.rotate_left(first);
        let goes_on = |legal: &&_| {
            let mut next = game.clone();
            next.play(**legal).is_ok() && next.ending().is_none()
        };
        let chosen = moves.iter().find(goes_on).unwrap().to_string();
        one(club.taps_move(["สมชาย", "มาลี"][ply % 2], &chosen).await, "ถึงตา");
    }

    let world = club.line.world();
    let from_the_bot: usize = world.posts.iter().map(|post| post.messages.len()).sum();
    // The challenge was typed, and so is a bubble too.
    assert_eq!(1 + from_the_bot + world.echoes.len(), 204);
    assert_eq!(world.posts.iter().filter(|post| !post.is_silent).count(), 2);
    assert_eq!(world.units, 0);
}

async fn only_what_needs_someone_notifies(platform: Platform) {
    let club = Club::on(platform).await;
    assert!(one(club.says("ก้อย", "หมากรุก").await, "หมากรุกไทย").is_silent);
    assert!(!one(club.says("สมชาย", "ท้า @มาลี ขาว 2นาที").await, "ขอท้า").is_silent);
    assert!(!one(club.says("มาลี", "รับคำท้า").await, "วิธีเดิน").is_silent);
    let moved = one(club.says("สมชาย", "จ4").await, "วิธีเดิน");
    assert!(moved.is_silent && moved.pings.is_empty());
    assert!(!one(club.says("สมชาย", "ขอเสมอ").await, "ตกลงไหม").is_silent);

    club.waits(120).await;
    let assisted = club.last().seen;
    assert!(assisted.text.contains("ผู้ช่วยอัตโนมัติเดินแทน") && !assisted.is_silent);
    assert!(one(club.says("สมชาย", "ยอมแพ้").await, "ยอมแพ้").is_silent);
    assert!(!one(club.says("สมชาย", "ยืนยัน").await, "จบเกม").is_silent);
}

async fn a_move_in_a_slow_game_mentions_whoever_is_next(platform: Platform) {
    let club = Club::playing(platform, "3นาที").await;
    let board = one(club.says("สมชาย", "จ4").await, "ถึงตา @มาลี");
    assert!(board.has_board && !board.is_silent);
    assert_eq!(board.pings, ["มาลี"]);
}

#[tokio::test]
async fn an_old_board_brings_the_current_one_and_a_double_tap_brings_nothing() {
    let club = Club::playing(Platform::Line, "").await;
    let first = club.last().seen;
    let tap = async |name, square: usize| {
        club.happens(GROUP, &[club.line.tap(GROUP, name, &first.squares[square])]).await
    };
    let (e3, e4) = (44, 36);
    silence(tap("สมชาย", e3).await);
    one(tap("สมชาย", e4).await, "ถึงตา @มาลี");
    silence(tap("สมชาย", e4).await);

    let current = one(tap("มาลี", e3).await, "ปุ่มที่กดเป็นของเก่า");
    assert!(current.is_silent && current.text.contains("จ3-จ4"));
    club.touches(GROUP, "มาลี", "d6", Side::White).await;
    club.touches(GROUP, "มาลี", "d5", Side::White).await;
    assert_eq!(club.moves().await, "e3e4 d6d5");
}

#[tokio::test]
async fn someone_who_keeps_trying_is_always_answered_and_then_shown_how() {
    let club = Club::playing(Platform::Line, "").await;
    for text in ["ก5", "ข5", "ค5", "ง5", "จ5", "ฉ5", "ช5", "ญ5"] {
        one(club.says("สมชาย", text).await, "ไม่ได้");
    }
    for _ in 0..3 {
        assert!(!one(club.says("สมชาย", "ญ5").await, "ไม่ได้").text.contains("วิธีเดิน"));
    }
    one(club.says("สมชาย", "ญ5").await, "วิธีเดิน");
    silence(club.says("สมชาย", "ญ5").await);
    club.waits(10).await;
    one(club.says("สมชาย", "ญ5").await, "วิธีเดิน");
}
