//! People are understood in their own words, and small talk changes nothing.

use serde_json::{Value, json};

use super::club::{Club, one, silence};
use super::stand_in::line::GROUP;
use crate::domain::Platform;
use crate::rules::tests::cases;

on_every_platform! {
    taking_coffee_takes_no_challenge,
    a_settings_label_counts_bare_only_until_the_talk_moves_on,
    a_general_yes_counts_only_soon_and_only_if_nobody_else_has_spoken,
    loose_words_ask_to_resign_and_never_confirm_it,
    a_bare_word_only_asks_again_once_someone_else_has_spoken,
    a_yes_to_a_later_offer_does_not_resign,
    words_that_may_be_a_move_are_asked_about_only_when_they_could_be_one,
    chatter_stays_unanswered_whatever_is_on_the_screen,
}

/// What the room sees after a row's earlier lines and then `text`, and where that leaves the game.
async fn outcome(case: &Value, text: Option<&str>) -> String {
    let club = Club::on(Platform::Line).await;
    for line in case["before"].as_array().unwrap() {
        let (name, said) = line.as_str().unwrap().split_once(": ").unwrap();
        club.says(name, said).await;
    }
    let news = match text {
        Some(text) => club.says(case["who"].as_str().unwrap(), text).await,
        None => Vec::new(),
    };
    let table = club.table(1).await;
    let play = table.as_ref().and_then(|table| table.play());
    format!(
        "{news:?} {:?}",
        play.map(|play| (
            play.game.plies(),
            play.offer.filter(|_| play.outcome.is_none()),
            play.resigning,
            play.outcome
        ))
    )
}

#[tokio::test]
async fn every_reference_phrase_does_what_its_command_does() {
    for case in cases(include_str!("../cases/phrases.jsonl")) {
        let expected = outcome(&case, case["same_as"].as_str()).await;
        assert_eq!(expected.starts_with("[]"), case["same_as"].is_null(), "{case}");
        assert_eq!(outcome(&case, case["text"].as_str()).await, expected, "{case}");
    }
}

async fn a_general_yes_counts_only_soon_and_only_if_nobody_else_has_spoken(platform: Platform) {
    let club = Club::playing(platform, "1วัน").await;
    club.says("มาลี", "ยอมแพ้").await;
    club.waits(31).await;
    silence(club.says("มาลี", "ใช่ครับ").await);
    club.waits(600).await;
    one(club.says("มาลี", "ยืนยันค่ะ").await, "จะยอมแพ้");
    club.says("ก้อย", "เสาร์นี้มาไหม").await;
    silence(club.says("มาลี", "ใช่ครับ").await);
    one(club.says("มาลี", "สู้ต่อ").await, "ยังไม่ยอมแพ้");

    club.says("สมชาย", "ขอพัก").await;
    one(club.says("มาลี", "ไม่เอาค่ะ").await, "ยังไม่ตกลงตามที่ขอ");
    club.says("สมชาย", "เสมอไหม").await;
    club.waits(29).await;
    silence(club.says("มาลี", "ขอคิดก่อน").await);
    one(club.says("มาลี", "โอเคค่ะ").await, "เสมอ: ตกลงกัน");
}

async fn taking_coffee_takes_no_challenge(platform: Platform) {
    let club = Club::on(platform).await;
    club.says("สมชาย", "หาคู่เล่น").await;
    club.says("ก้อย", "ใครรับกาแฟบ้าง").await;
    silence(club.says("มาลี", "รับค่ะ").await);
    one(club.says("มาลี", "รับคำท้าค่ะ").await, "เริ่มเกม");
}

async fn a_settings_label_counts_bare_only_until_the_talk_moves_on(platform: Platform) {
    let club = Club::on(platform).await;
    club.says("สมชาย", "/ตั้งค่า").await;
    one(club.says("สมชาย", "ตาละ 2 นาทีครับ").await, "• ตาละ 2 นาที");
    club.says("สมชาย", "พรุ่งนี้แข่งที่วัดจับเวลาไหม").await;
    silence(club.says("ก้อย", "ไม่จับเวลา").await);
    one(club.says("สมชาย", "/ไม่จับเวลา").await, "• ไม่จับเวลา");
}

async fn loose_words_ask_to_resign_and_never_confirm_it(platform: Platform) {
    let club = Club::playing(platform, "").await;
    for _ in 0..2 {
        one(club.says("มาลี", "ยอมแล้ว").await, "จะยอมแพ้");
    }
    silence(club.says("มาลี", "มาเลย").await);
    silence(club.says("มาลี", "@ก้อย พรุ่งนี้เจอกัน").await);
    silence(club.says("มาลี", "ใช่ค่ะ").await);
    one(club.says("มาลี", "ยืนยันยอมแพ้").await, "จบเกม");
}

async fn a_bare_word_only_asks_again_once_someone_else_has_spoken(platform: Platform) {
    let club = Club::playing(platform, "").await;
    silence(club.says("มาลี", "ยืนยันค่ะ").await);
    club.says("มาลี", "ยอม").await;
    for text in ["ยืนยันค่ะ", "ยอมแพ้"] {
        club.says("ก้อย", "ป้ายืนยันไปทัวร์วันเสาร์ไหม").await;
        one(club.says("มาลี", text).await, "จะยอมแพ้");
    }
    one(club.says("มาลี", "ยืนยันค่ะ").await, "จบเกม");
}

async fn a_yes_to_a_later_offer_does_not_resign(platform: Platform) {
    let club = Club::playing(platform, "").await;
    club.says("มาลี", "ยอมแพ้").await;
    club.says("สมชาย", "ขอเสมอ").await;
    one(club.says("มาลี", "ตกลงค่ะ").await, "เสมอ: ตกลงกัน");
}

async fn words_that_may_be_a_move_are_asked_about_only_when_they_could_be_one(platform: Platform) {
    let club = Club::playing(platform, "").await;
    silence(club.says("มาลี", "ขอสี่").await);
    silence(club.says("สมชาย", "ขอเจ็ด").await);
    one(club.says("สมชาย", "ขอสี่").await, "ถ้าหมายถึงตาเดินนี้");
    assert_eq!(club.moves().await, "");
    club.taps("สมชาย", "เบี้ย ข3-ข4").await;
    one(club.says("มาลี", "ม้า ข8").await, "เลือกช่องที่จะไป");
    club.says("มาลี", "ง7").await;
    assert_eq!(club.moves().await, "b3b4 b8d7");
}

async fn chatter_stays_unanswered_whatever_is_on_the_screen(platform: Platform) {
    let club = Club::playing(platform, "").await;
    for text in ["หมากรุก", "/ตั้งค่า", "กติกา", "/เปิดหมาก"]
    {
        club.says("ก้อย", text).await;
    }
    for text in include_str!("../cases/chatter.txt").lines() {
        for name in ["สมชาย", "ก้อย"] {
            silence(club.says(name, text).await);
        }
    }
}

#[tokio::test]
async fn a_sticker_from_someone_else_closes_the_question() {
    let club = Club::playing(Platform::Line, "").await;
    club.says("มาลี", "ยอมแพ้").await;
    let mut sticker = club.line.event(GROUP, Some("ก้อย"), "message");
    sticker["message"] = json!({"type": "sticker", "id": "1"});
    silence(club.happens(GROUP, &[sticker]).await);
    silence(club.says("มาลี", "ใช่").await);
}

#[tokio::test]
async fn on_line_a_name_needs_no_mention_object_and_a_move_may_have_emoji() {
    let club = Club::on(Platform::Line).await;
    let types = async |name, text: &str, emojis: Value| {
        let mut event = club.line.event(GROUP, Some(name), "message");
        event["message"] = json!({"type": "text", "id": "1", "text": text, "emojis": emojis});
        club.happens(GROUP, &[event]).await
    };
    one(types("สมชาย", "ท้า @มาลี", json!([])).await, "ยังไม่รู้จัก");
    silence(types("สมชาย", "@มาลี กติกา", json!([])).await);
    one(types("มาลี", "@bot สถิติ", json!([])).await, "มาลี ยังไม่มีเกม");
    assert_eq!(one(types("สมชาย", "ท้า @มาลี ขาว", json!([])).await, "ขอท้า").pings, ["มาลี"]);
    club.says("มาลี", "มาเลย").await;
    one(types("สมชาย", "จ4(ยิ้ม)", json!([{"index": 2, "length": 6}])).await, "จ3-จ4");
}
