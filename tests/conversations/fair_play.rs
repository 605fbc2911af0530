//! There is no way out of a lost game but losing it, and no help from the engine in it.

use super::club::{Club, one};
use super::people::links;
use super::ratings::leaders;
use super::stand_in::line::GROUP;
use crate::domain::table::Outcome;
use crate::domain::{Pace, Platform};
use crate::notation::read_move;
use crate::rules::Side;

on_every_platform! {
    being_forgotten_resigns_a_live_game,
    an_undo_says_what_it_costs_before_and_after,
    a_player_who_never_returns_from_a_pause_loses,
    playing_elsewhere_in_the_club_ends_the_wait_after_a_pause,
}

/// สมชาย is on move, in a game that is long enough to be rated.
async fn rated_game(platform: Platform) -> Club {
    let club = Club::playing(platform, "").await;
    for (name, text) in [("สมชาย", "Ra2"), ("มาลี", "Ra7"), ("สมชาย", "Ne2"), ("มาลี", "Nd7")]
    {
        club.says(name, text).await;
    }
    club
}

async fn being_forgotten_resigns_a_live_game(platform: Platform) {
    let club = rated_game(platform).await;
    one(club.says("มาลี", "/ลบข้อมูล").await, "นับว่าคุณยอมแพ้");
    let told = format!("{:?}", club.says("มาลี", "/ลบข้อมูล ยืนยัน").await);
    assert!(told.contains("1500 → 1662") && !told.contains("1338"), "{told}");
    assert_eq!(club.play().await.outcome, Some(Outcome::Resigned { winner: Side::White }));
    assert_eq!(leaders(&club).await, ["สมชาย 1662"]);
}

#[tokio::test]
async fn being_forgotten_does_not_refill_the_limit_on_wrong_codes() {
    let club = Club::on(Platform::Line).await;
    let alone = club.line.user("มาลี");
    for guess in 0..10 {
        one(club.says_on_line(&alone, "มาลี", &format!("AAAA-000{guess}")).await, "ไม่ถูกต้อง");
    }
    club.says_on_line(&alone, "มาลี", "ลบข้อมูล").await;
    one(club.says_on_line(&alone, "มาลี", "ลบข้อมูล ยืนยัน").await, "ลบข้อมูลของคุณแล้ว");
    one(club.says_on_line(&alone, "มาลี", "AAAA-0010").await, "หลายครั้งเกินไป");
}

/// The clock now waits for มาลี.
async fn resumed_by_one_player(platform: Platform) -> Club {
    let club = rated_game(platform).await;
    club.says("มาลี", "ขอพัก").await;
    club.says("สมชาย", "ตกลง").await;
    one(club.says("สมชาย", "a4").await, "จะเริ่มจับเวลาเมื่อ มาลี กลับมา หรือเมื่อครบ 1 วัน");
    club
}

async fn a_player_who_never_returns_from_a_pause_loses(platform: Platform) {
    let club = resumed_by_one_player(platform).await;
    club.waits(86_399).await;
    club.says("มาลี", "555").await;
    assert!(club.play().await.awaits_mover(Pace::Seconds(40)));
    club.waits(1).await;
    assert!(club.last().seen.text.contains("เริ่มจับเวลาของ มาลี"), "{:?}", club.last().seen);
    for _ in 0..3 {
        club.waits(40).await;
        let game = club.play().await.game;
        let sound = crate::engine::choose(&game, crate::engine::Level::ASSISTANT, 0).unwrap();
        club.says("สมชาย", &sound.to_string()).await;
    }
    one(club.taps("สมชาย", "ขอชนะ").await, "คะแนน สมชาย: 1500 → 1662");
}

async fn playing_elsewhere_in_the_club_ends_the_wait_after_a_pause(platform: Platform) {
    let club = resumed_by_one_player(platform).await;
    club.says_on_line(&club.line.user("มาลี"), "มาลี", "ท้าบอท").await;
    assert!(club.play().await.awaits_mover(Pace::Seconds(40)));
    let news = club.says("มาลี", "ท้า @ต้น").await;
    assert!(news.iter().any(|seen| seen.text.contains("เริ่มจับเวลาของ มาลี")), "{news:?}");
    club.waits(40).await;
    assert_eq!(club.play().await.assisted, [5]);
}

#[tokio::test]
async fn removing_the_bot_from_the_group_only_pauses_a_rated_game() {
    let club = rated_game(Platform::Line).await;
    club.happens(GROUP, &[club.line.event(GROUP, None, "leave")]).await;
    club.waits(3600).await;
    club.happens(GROUP, &[club.line.event(GROUP, None, "join")]).await;
    one(club.says("สมชาย", "a4").await, "ถึงตา @มาลี");
}

async fn an_undo_says_what_it_costs_before_and_after(platform: Platform) {
    let club = rated_game(platform).await;
    one(club.says("มาลี", "undo").await, "ถ้าตกลงให้ย้อนหมาก เกมนี้จะไม่คิดคะแนน");
    one(club.says("สมชาย", "ตกลง").await, "ไม่คิดคะแนน เพราะมีการย้อนหมาก");
    let again = one(club.says("สมชาย", "undo").await, "ขอย้อนหมาก");
    assert!(!again.text.contains("คะแนน"), "{again:?}");
}

/// มาลี passes each of สมชาย's moves to the computer in her own chat, and its answer back.
/// Gives the plies after which the computer stopped, or 0 if it was still playing after 14.
async fn plies_copied(club: &Club, copier: &str) -> usize {
    let alone = club.line.user(copier);
    club.says_on_line(&alone, copier, "ท้าบอท 3").await;
    for options in ["a3a4", "b3b4", "c3c4", "f3f4", "g3g4", "h3h4", "a1a2"] {
        // The computer may have made that move impossible.
        let position = *club.play().await.game.position();
        let uci = read_move(&position, options).unwrap_or(position.legal_moves()[0]).to_string();
        club.says("สมชาย", &uci).await;
        let answer = one(club.says_on_line(&alone, copier, &uci).await, "");
        let copy = club.table(2).await.unwrap().play().unwrap().clone();
        if copy.outcome == Some(Outcome::Copied) {
            assert!(answer.text.contains("เหมือนกับเกมที่คุณกำลังเล่นกับคนอื่น"), "{answer:?}");
            return copy.game.plies();
        }
        club.says("มาลี", &copy.game.moves().last().unwrap().to_string()).await;
    }
    0
}

#[tokio::test]
async fn the_computer_stops_once_its_game_follows_its_players_live_one() {
    assert_eq!(plies_copied(&Club::playing(Platform::Line, "").await, "มาลี").await, 11);
    assert_eq!(plies_copied(&Club::playing(Platform::Line, "").await, "ต้น").await, 0);

    let with_links = Club::playing(Platform::Discord, "").await;
    links(&with_links, "มาลี", "Mali").await;
    assert_eq!(plies_copied(&with_links, "Mali").await, 11);
}
