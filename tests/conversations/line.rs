//! What is particular to LINE: its webhook, its chats and the board that is tapped.

use serde_json::{Value, json};

use super::club::{Club, one, silence};
use super::stand_in::line::{GROUP, ROOM, sign};
use crate::domain::Platform::Line;
use crate::domain::table::Outcome;
use crate::rules::Side::{Black, White};

#[tokio::test]
async fn a_bad_signature_broken_json_or_an_oversized_body_changes_nothing() {
    let club = Club::playing(Line, "").await;
    let event = club.line.text(GROUP, "สมชาย", "จ4");
    let good = json!({"events": [event]}).to_string();
    let huge = json!({"events": [event], "padding": "x".repeat(1 << 20)}).to_string();
    let broken = good[..good.len() - 1].to_owned();
    for (signature, body, status) in [
        (String::new(), good.clone(), 401),
        ("not base64".into(), good.clone(), 401),
        (sign(&good), format!("{good} "), 401),
        (sign(&broken), broken, 400),
        (sign("{}"), "{}".into(), 400),
        (sign(&huge), huge, 413),
    ] {
        assert_eq!(club.line.post(&signature, body).await, status);
    }
    silence(club.happens(GROUP, &[]).await);
    assert_eq!(club.moves().await, "");
    one(club.happens(GROUP, &[event]).await, "จ3-จ4");
}

#[tokio::test]
async fn events_that_are_not_moves_get_no_answer_and_spoil_no_others() {
    let club = Club::playing(Line, "").await;
    let changed = |field: &str, value: Value| {
        let mut event = club.line.text(GROUP, "สมชาย", "ง4");
        event[field] = value;
        event
    };
    let mut events = vec![
        json!(7),
        json!({"type": "message"}),
        changed("mode", json!("standby")),
        changed("type", json!("messageEdited")),
        changed("type", json!("somethingNew")),
        changed("message", json!({"type": "sticker", "keywords": ["ง4"], "text": "ง4"})),
        changed("source", json!({"type": "group", "groupId": GROUP})),
        changed("source", json!({"type": "group", "groupId": "../info", "userId": "U1"})),
        changed(
            "message",
            json!({"type": "text", "text": "ท้า", "mention": {"mentionees": [{"index": 9, "length": u64::MAX}]}}),
        ),
    ];
    silence(club.happens(GROUP, &events).await);
    events.push(changed("newField", json!({})));
    one(club.happens(GROUP, &events).await, "ง3-ง4");
}

#[tokio::test]
async fn redelivered_events_count_once_and_in_their_own_order() {
    let club = Club::playing(Line, "").await;
    let first = club.line.text(GROUP, "สมชาย", "จ4");
    club.waits(1).await;
    let events = [club.line.text(GROUP, "มาลี", "ง5"), first].map(redelivered);
    club.waits(5).await;
    club.happens(GROUP, &events).await;
    silence(club.happens(GROUP, &events).await);
    assert_eq!(club.moves().await, "e3e4 d6d5");
}

#[tokio::test]
async fn a_move_that_is_redelivered_after_the_game_went_on_is_refused() {
    let club = Club::playing(Line, "").await;
    let lost = redelivered(club.line.text(GROUP, "สมชาย", "ก4"));
    for (name, text) in [("สมชาย", "จ4"), ("มาลี", "ง5")] {
        club.waits(1).await;
        club.says(name, text).await;
    }
    let answer = club.happens(GROUP, &[lost]).await;
    assert_eq!(club.moves().await, "e3e4 d6d5");
    one(answer, "มาถึงช้า");
}

fn redelivered(mut event: Value) -> Value {
    event["deliveryContext"]["isRedelivery"] = json!(true);
    event
}

#[tokio::test]
async fn a_failed_commit_is_not_acknowledged() {
    let club = Club::playing(Line, "").await;
    club.host.store.close().await;
    let body = json!({"events": [club.line.text(GROUP, "สมชาย", "จ4")]}).to_string();
    assert_eq!(club.line.post(&sign(&body), body).await, 500);
}

#[tokio::test]
async fn joining_greets_once_and_leaving_stops_the_tables() {
    let club = Club::on(Line).await;
    let join = [club.line.event(GROUP, None, "join")];
    one(club.happens(GROUP, &join).await, "มาเล่นหมากรุกไทยกัน");
    silence(club.happens(GROUP, &join).await);
    club.taps("สมชาย", "เมนู").await;
    club.taps("มาลี", "หาคู่เล่น").await;
    club.says("สมชาย", "ท้าบอท").await;

    silence(club.happens(GROUP, &[club.line.event(GROUP, None, "leave")]).await);
    let calls = club.line.world().calls.len();
    club.waits(3600).await;
    assert_eq!(club.table(2).await.unwrap().play().unwrap().outcome, Some(Outcome::Stopped));
    assert!(!club.table(1).await.unwrap().is_live() && club.line.world().calls.len() == calls);
}

#[tokio::test]
async fn in_a_group_the_first_tap_is_echoed_and_a_move_is_one_message() {
    let club = Club::playing(Line, "").await;
    let board = club.last().seen;
    let echo = |place: usize| {
        serde_json::from_str::<Value>(&board.squares[place]).unwrap()["displayText"].clone()
    };
    assert_eq!([echo(57), echo(51), echo(0)], ["ม้า ข1".into(), Value::Null, Value::Null]);

    one(club.touches(GROUP, "สมชาย", "d2", White).await, "แตะตัวหมากของคุณก่อน");
    one(club.touches(GROUP, "ก้อย", "b1", White).await, "ดูได้อย่างเดียว");
    silence(club.touches(GROUP, "สมชาย", "b1", White).await);
    one(club.touches(GROUP, "สมชาย", "b2", White).await, "เดินเป็นรูปตัวแอล");
    let board = one(club.touches(GROUP, "สมชาย", "d2", White).await, "ม้า ข1-ง2");
    assert_eq!(
        board.notification.lines().next().unwrap(),
        "สมชาย เดิน ม้า ข1-ง2 · ถึงตา @มาลี (ฝ่ายดำ) ⏱ 40 วินาที (11:27:21) · โต๊ะ 1"
    );
    assert_eq!(club.line.world().posts.last().unwrap().messages.len(), 1);

    one(club.taps("มาลี", "มองจากฝ่ายดำ").await, "⏱").button("กระดานล่าสุด");
    club.touches(GROUP, "มาลี", "c6", Black).await;
    one(club.touches(GROUP, "มาลี", "c5", Black).await, "ค6-ค5");
    club.touches(GROUP, "สมชาย", "a3", White).await;
    club.waits(40).await;
    one(
        club.happens(GROUP, &[club.line.tap(GROUP, "มาลี", &board.squares[16])]).await,
        "ปุ่มที่กดเป็นของเก่า",
    );
}

#[tokio::test]
async fn a_piece_that_cannot_move_is_named_and_leaves_no_other_in_hand() {
    let club = Club::playing(Line, "3rk3/8/8/8/8/3N4/R7/3K4 w").await;
    club.touches(GROUP, "สมชาย", "a2", White).await;
    one(club.touches(GROUP, "สมชาย", "d3", White).await, "ม้า ง3 ยังเดินไม่ได้");
    one(club.touches(GROUP, "สมชาย", "b2", White).await, "บังเรือ");
}

#[tokio::test]
async fn one_to_one_and_multi_person_chats_play_too() {
    let club = Club::on(Line).await;
    let direct = &club.line.user("ก้อย");
    let says =
        async |chat, name, text| club.happens(chat, &[club.line.text(chat, name, text)]).await;
    one(club.happens(direct, &[club.line.event(direct, None, "follow")]).await, "มาเล่นหมากรุกไทยกัน");
    one(says(direct, "ก้อย", "ท้า").await, "มีแค่คุณกับบอท");
    one(says(direct, "ก้อย", "ท้าบอท 1 ดำ").await, "พบ ก้อย (ดำ)");
    assert!(one(club.touches(direct, "ก้อย", "g8", Black).await, "เลือกช่อง").has_board);
    one(club.touches(direct, "ก้อย", "e7", Black).await, "ก้อย เดิน ม้า ช8-จ7");
    club.line.world().token_life = 0;
    club.waits(40).await;
    assert_eq!(club.line.world().units, 1);

    one(says(ROOM, "ต้น", "@bot ท้า @All ขาว").await, "ใครก็รับได้");
    says(ROOM, "มาลี", "รับคำท้า").await;
    club.waits(40).await;
    assert!(club.line.visible(ROOM).pop().unwrap().text.contains("เดินแทน ต้น"));
}

#[tokio::test]
async fn a_tap_without_its_sender_moves_nothing_and_switches_the_chat_to_messages() {
    let mut club = Club::playing(Line, "").await;
    club.line.world().nameless_taps = true;
    let answer = club.touches(GROUP, "สมชาย", "e3", White).await;
    assert!(answer[0].text.contains("กดอีกครั้ง") && answer[1].has_board);
    assert_eq!(club.play().await.picked_piece, None);
    club.restarts(1).await;
    club.taps_move("สมชาย", "e3e4").await;
    club.taps("มาลี", "ขอเสมอ").await;
    one(club.taps("สมชาย", "ตกลงเสมอ").await, "จบเกม เสมอ");
    assert_eq!(club.moves().await, "e3e4");
}

#[tokio::test]
async fn braces_emoji_and_missing_profiles_break_nothing() {
    let club = Club::on(Line).await;
    let (ann, bob) = ("{p0}🐘}{", "🐴{{x}");
    let card = one(
        club.says(ann, &format!("@bot ท้า @{bob} ขาว")).await,
        &format!("{ann} ขอท้าหมากรุกไทยกับ @{bob}"),
    );
    assert_eq!(card.pings, [bob]);
    one(club.says(bob, "รับคำท้า").await, &format!("{ann} (ขาว) พบ {bob} (ดำ)"));

    club.line.world().gone = vec!["มาลี".into(), "ต้น".into()];
    assert!(one(club.says("ต้น", "ท้า @มาลี ขาว").await, "ขอท้าหมากรุกไทยกับ @มาลี").pings.is_empty());
    one(club.taps("มาลี", "รับคำท้า").await, "LINE-0004 (ขาว) พบ มาลี (ดำ)");

    let mut hidden = club.line.text(GROUP, ann, "ท้า @ก้อย");
    hidden["message"]["mention"]["mentionees"][0]["userId"].take();
    one(club.happens(GROUP, &[hidden]).await, "ยังไม่รู้จักคนนั้น");
}

#[tokio::test]
async fn pictures_and_records_keep_their_addresses_after_a_restart() {
    let mut club = Club::playing(Line, "").await;
    let first = club.last().seen.picture;
    let before = club.line.fetch(&first).await.bytes().await.unwrap();
    let second = one(club.says("สมชาย", "จ4").await, "จ4").picture;
    let record = one(club.says("สมชาย", "บันทึก").await, "1. บ.จ3-จ4").text;
    club.restarts(86_400).await;

    let again = club.line.fetch(&first).await;
    assert_eq!(again.headers()["content-type"], "image/png");
    assert!(
        again.bytes().await.unwrap() == before
            && image::load_from_memory(&before).unwrap().width() == 1024
    );
    assert!(club.line.fetch(&second).await.bytes().await.unwrap() != before);
    let pgn = record.lines().find(|line| line.ends_with(".pgn")).unwrap();
    assert!(club.line.fetch(pgn).await.text().await.unwrap().contains("1. e4"));
    let position = first.rsplit('/').nth(1).unwrap();
    for forged in [
        first.replace("/files/", "/files/0"),
        first.replace(position, &position.to_lowercase()),
        first.replace(&format!("{position}/"), ""),
    ] {
        assert_eq!(club.line.fetch(&forged).await.status(), 404);
    }
    let boards = club.host.store.dump().await.matches("board.1").count();
    assert_eq!(boards, 1, "a game's boards share one row");
}

#[tokio::test]
async fn refusals_in_a_group_are_rate_limited() {
    let club = Club::playing(Line, "").await;
    let mut answers = 0;
    for _ in 0..20 {
        answers += club.says("มาลี", "จ5").await.len();
    }
    assert_eq!(answers, 5);
    one(club.says("สมชาย", "จ5").await, "ทีละช่อง");
    club.waits(10).await;
    one(club.says("มาลี", "จ5").await, "ยังไม่ถึงตาคุณ");
}

#[tokio::test]
async fn the_rich_menu_is_made_once_and_each_of_its_tiles_is_answered() {
    use super::stand_in::eventually;
    let mut club = Club::on(Line).await;
    let default_is = async |line: &super::stand_in::line::Line, id| {
        eventually("the menu", async || (line.world().rich_menus.default == Some(id)).then_some(()))
            .await
    };
    default_is(&club.line, 0).await;
    let (chat, menu) = (club.line.user("มาลี"), club.line.world().rich_menus.all[0].0.clone());
    for area in menu["areas"].as_array().unwrap() {
        let tap = club.line.tap(&chat, "มาลี", &area["action"].to_string());
        assert!(!one(club.happens(&chat, &[tap]).await, "").text.contains("ยังไม่เข้าใจ"));
    }

    club.restarts(1).await;
    club.says("มาลี", "หมากรุก").await;
    club.setup.language = crate::chat::Language::English;
    club.restarts(1).await;
    default_is(&club.line, 1).await;
    assert_eq!(club.line.world().rich_menus.all[1].0["chatBarText"], "Menu");
    eventually("the old one going", async || {
        club.line.world().rich_menus.all[0].0.is_null().then_some(())
    })
    .await;
}
