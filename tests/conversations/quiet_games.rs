//! Games that are played away from their group, and moves from a one-to-one chat.

use super::browser::Browser;
use super::club::{Club, one, silence};
use super::stand_in::line::GROUP;
use crate::domain::Platform;
use crate::domain::table::TurnTimer;
use crate::rules::Side;

on_every_platform! {
    a_quiet_rated_game_on_the_page_makes_three_posts_and_no_push,
    anyone_may_ask_to_see_a_quiet_game_and_that_starts_no_clock,
    a_player_in_any_game_can_move_from_their_own_chat,
    the_challenges_button_makes_a_game_quiet,
    a_rematch_from_a_players_own_chat_is_still_the_clubs,
}

fn posts_in_group(club: &Club) -> usize {
    match club.platform {
        Platform::Line => club.line.world().posts.iter().filter(|post| post.chat == GROUP).count(),
        _ => club
            .discord
            .world()
            .calls
            .iter()
            .filter(|call| call.method == "POST" && call.path.ends_with("/messages"))
            .count(),
    }
}

async fn a_quiet_rated_game_on_the_page_makes_three_posts_and_no_push(platform: Platform) {
    let club = Club::playing(platform, "เงียบ").await;
    let start = club.last().seen;
    assert_eq!(
        (start.has_board, &start.pings[..]),
        (false, &["สมชาย", "มาลี"].map(String::from)[..])
    );
    club.waits(60).await;
    let (white, page) = Browser::of_player(&club, "สมชาย").await;
    let (black, _) = Browser::of_player(&club, "มาลี").await;

    for (browser, text) in [&white, &black].into_iter().cycle().zip(["e4", "d5", "Nd2", "Ne7"]) {
        browser.sees(&club, &page).await;
        assert!(matches!(club.play().await.timer, TurnTimer::Running { .. }));
        club.waits(30).await;
        assert_eq!(browser.sends(&club, &page, text).await, "");
    }
    white.sees(&club, &page).await;
    black.sends(&club, &page, "resign").await;
    black.sends(&club, &page, "confirm").await;
    club.waits(600).await;
    club.says("ก้อย", "กินข้าวกันยัง").await;

    assert!(club.last().seen.text.contains("สมชาย (ฝ่ายขาว) ชนะ"));
    assert_eq!((posts_in_group(&club), club.line.world().units), (3, 0));
    assert!(club.play().await.rating.unwrap().changes().is_some());
    one(club.says("ก้อย", "/อันดับ").await, "สมชาย");
}

async fn anyone_may_ask_to_see_a_quiet_game_and_that_starts_no_clock(platform: Platform) {
    let club = Club::on(platform).await;
    club.says("ก้อย", "/ตั้งค่า เงียบ").await;
    let club = club.begins("").await;
    silence(club.says("สมชาย", "จ4").await);
    one(club.says("ก้อย", "/โต๊ะ").await, "สมชาย พบ มาลี");
    let board = one(club.says("ก้อย", "/ดู 1").await, "จ3-จ4");
    assert!(board.has_board && board.is_silent && board.squares.is_empty());
    assert_eq!(club.play().await.timer, TurnTimer::NotShown);

    club.says("ต้น", "ท้า @ก้อย ไม่เงียบ").await;
    assert!(one(club.says("ก้อย", "รับคำท้า").await, "เริ่มเกม").has_board);
}

async fn a_player_in_any_game_can_move_from_their_own_chat(platform: Platform) {
    let club = Club::on(platform).await;
    club.beats("ก้อย", "ต้น", "").await;
    let club = club.begins("").await;
    club.says("สมชาย", "จ4").await;
    one(club.says_alone("มาลี", "ง5").await, "โต๊ะ 2");
    assert!(club.last().seen.text.contains("มาลี เดิน เบี้ย ง6-ง5"));
    assert_eq!(club.table(2).await.unwrap().play().unwrap().game.plies(), 2);
}

async fn the_challenges_button_makes_a_game_quiet(platform: Platform) {
    let club = Club::on(platform).await;
    club.says("สมชาย", "ท้า @มาลี").await;
    club.taps("สมชาย", "เล่นแบบเงียบ").await;
    club.taps("มาลี", "รับคำท้า").await;
    assert!(club.last().seen.text.contains("เกมนี้เล่นแบบเงียบ"));
    assert_eq!(posts_in_group(&club), 2);

    club.says("ก้อย", "/ท้า").await;
    one(club.taps("ต้น", "เล่นแบบเงียบ").await, "เกมนี้เล่นแบบเงียบ");
}

async fn a_rematch_from_a_players_own_chat_is_still_the_clubs(platform: Platform) {
    let club = Club::playing(platform, "เงียบ").await;
    club.says_alone("มาลี", "ยอมแพ้").await;
    one(club.says_alone("มาลี", "ยืนยัน").await, "จบเกม");
    one(club.says_alone("มาลี", "ขอเล่นอีก").await, "ขอท้า");
    club.says("สมชาย", "รับคำท้า").await;
    let (first, next) = (club.table(1).await.unwrap(), club.table(2).await.unwrap());
    assert!(next.room == first.room && next.may_be_rated() && next.is_quiet_in(&first.room));
}

#[tokio::test]
async fn a_quick_quiet_game_by_taps_in_two_chats_needs_no_push() {
    let club = Club::playing(Platform::Line, "เงียบ").await;
    let players = [("สมชาย", Side::White), ("มาลี", Side::Black)];
    for (name, _) in players {
        let (chat, card) = (club.line.user(name), club.asks_for_own_board(name).await);
        let tap = club.line.tap(&chat, name, &card.button("เดินในแชตส่วนตัว"));
        assert!(one(club.happens(&chat, &[tap]).await, "ถึงตา").has_board);
    }
    for ((name, side), uci) in
        players.into_iter().cycle().zip(["e3e4", "d6d5", "b1d2", "g8e7", "a3a4", "h6h5"])
    {
        let chat = club.line.user(name);
        club.waits(30).await;
        silence(club.touches(&chat, name, &uci[..2], side).await);
        assert!(one(club.touches(&chat, name, &uci[2..], side).await, "ถ้าตาเดินของ").is_silent);
    }
    assert_eq!(club.moves().await, "e3e4 d6d5 b1d2 g8e7 a3a4 h6h5");
    assert!(!club.line.visible(&club.line.user("สมชาย")).pop().unwrap().is_silent);
    // Black's first board is the one that has no spare token before it.
    assert_eq!((posts_in_group(&club), club.line.world().units), (2, 1));
}

#[tokio::test]
async fn blocking_the_bot_does_not_pause_a_groups_game() {
    let club = Club::playing(Platform::Line, "").await;
    club.says_alone("สมชาย", "กระดาน").await;
    let chat = club.line.user("สมชาย");
    club.happens(&chat, &[club.line.event(&chat, None, "unfollow")]).await;
    club.waits(40).await;
    assert_eq!(club.play().await.assisted, [0]);
}

#[tokio::test]
async fn a_group_is_asked_once_for_its_rules_and_whether_it_wants_boards() {
    let club = Club::on(Platform::Line).await;
    let joins = async || club.happens(GROUP, &[club.line.event(GROUP, None, "join")]).await;
    one(joins().await, "กลุ่มนี้เล่นกติกาไหนครับ");
    one(club.taps("ก้อย", "กติกามาตรฐาน").await, "ตั้งค่าแล้ว");
    one(club.taps("ก้อย", "ไม่ลงกระดาน (เงียบ)").await, "ตั้งค่าแล้ว");
    let challenge = one(club.says("สมชาย", "/ท้า").await, "กติกามาตรฐาน");
    assert!(challenge.text.contains("เล่นแบบเงียบ"));
    assert_eq!(one(joins().await, "สวัสดีครับ").buttons.len(), 1);
}
