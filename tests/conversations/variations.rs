//! Talking over a game in the chat: going to a move, and trying others from there.

use serde_json::json;

use super::club::{Club, one, silence};
use super::stand_in::discord::HALL;
use crate::domain::Platform;

on_every_platform! {
    a_move_number_opens_the_rooms_last_game_there,
    anyone_moves_in_a_variation_and_no_table_is_opened,
    a_watchers_suggestion_in_a_live_game_is_chat,
}

/// 1. e4 d5 2. Nd2 Ne7 has been played.
async fn after_a_game(platform: Platform) -> Club {
    let club = Club::on(platform).await;
    club.beats("สมชาย", "มาลี", "").await;
    club
}

async fn a_move_number_opens_the_rooms_last_game_there(platform: Platform) {
    let club = after_a_game(platform).await;
    let shown = one(club.says("ครู", "/เปิดหมาก ตาที่ 2").await, "ม้า ข1-ง2");
    let steps_in_chat = shown.buttons.iter().any(|(_, action)| action.contains("|step "));
    assert_eq!(steps_in_chat, platform == Platform::Discord);
    assert!(shown.links.iter().any(|(_, link)| link.contains("/study")), "{:?}", shown.links);
    one(club.says("ครู", "/เปิดหมาก ตาที่ 1 ดำ").await, "เบี้ย ง6-ง5");
    one(club.says("ครู", "/เปิดหมาก ตาที่ 20").await, "ตาที่ 2");
    if platform == Platform::Discord {
        club.slash(HALL, "ครู", "show", json!({"at_move": 1})).await;
        assert!(club.last().seen.text.contains("เบี้ย จ3-จ4 · 1/4"));
    }
}

async fn anyone_moves_in_a_variation_and_no_table_is_opened(platform: Platform) {
    let club = after_a_game(platform).await;
    club.says("ครู", "/เปิดหมาก ตาที่ 1 ดำ").await;
    one(club.says("ครู", "ลองเดิน จ5").await, "ลองเดิน: เบี้ย จ4-จ5");
    one(club.says("ครู", "ม้า จ7").await, "เบี้ย จ4-จ5 → ม้า ช8-จ7");
    assert!(!one(club.taps("มาลี", "ถอยหนึ่งตา").await, "เบี้ย จ4-จ5").text.contains("ม้า"));
    one(club.taps("มาลี", "กลับไปเกมจริง").await, "เบี้ย ง6-ง5");
    assert_eq!((club.table(2).await, club.play().await.game.plies()), (None, 4));
}

async fn a_watchers_suggestion_in_a_live_game_is_chat(platform: Platform) {
    let club = Club::playing(platform, "").await;
    silence(club.says("ต้น", "ลองเดิน จ4").await);
    silence(club.says("สมชาย", "ลองเดิน ง4").await);
    assert_eq!(club.moves().await, "");
}
