//! Ratings, the leaderboard and stats.

use serde_json::json;

use super::club::{Club, one};
use super::stand_in::discord::{HALL, LOUNGE, STAFF};
use super::stand_in::line::GROUP;
use crate::domain::Platform;

on_every_platform! {
    one_rated_game_puts_both_players_on_the_leaderboard,
    some_games_are_not_rated_and_say_why,
    the_assistant_wins_nobody_any_points,
    stats_lead_to_each_games_record_replay_and_review,
    ratings_are_right_again_after_a_game_is_voided,
}

/// Each line of the leaderboard, without its place and its number of games.
pub async fn leaders(club: &Club) -> Vec<String> {
    lines(&one(club.says("ต้น", "/อันดับ").await, "").text)
}

pub fn lines(leaderboard: &str) -> Vec<String> {
    leaderboard
        .lines()
        .filter_map(|line| Some(line.split_once(") ")?.1.split(" · ").next()?.to_owned()))
        .collect()
}

async fn one_rated_game_puts_both_players_on_the_leaderboard(platform: Platform) {
    let club = Club::on(platform).await;
    one(club.says("ต้น", "/อันดับ").await, "ยังไม่มีใครมีคะแนน");
    let result = club.beats("สมชาย", "มาลี", "มาตรฐาน").await.text;
    assert!(
        result.contains("คะแนน สมชาย: 1500 → 1662 (+162)\nคะแนน มาลี: 1500 → 1338 (-162)"),
        "{result}"
    );
    club.says("ต้น", "/ตั้งค่า เบี้ยกินตรง").await;
    assert_eq!(leaders(&club).await, ["สมชาย 1662", "มาลี 1338"]);

    club.beats("มาลี", "สมชาย", "").await;
    assert_eq!(leaders(&club).await, ["มาลี 1662", "สมชาย 1338", "สมชาย 1662", "มาลี 1338"]);
    assert_eq!(lines(&one(club.says("ต้น", "/leaderboard standard").await, "").text).len(), 2);

    club.beats("ก้อย", "มาลี", "หมากป้อง").await;
    let makpong = one(club.says("ต้น", "/อันดับ หมากป้อง").await, "หมากป้อง");
    assert_eq!(lines(&makpong.text), ["ก้อย 1662", "มาลี 1338"]);
}

async fn some_games_are_not_rated_and_say_why(platform: Platform) {
    let club = Club::on(platform).await;
    let start = "rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w";
    assert!(club.beats("ก้อย", "แดน", "ไม่คิดคะแนน").await.text.contains("ตามที่ท้ากันไว้"));
    assert!(club.beats("ก้อย", "แดน", start).await.text.contains("หมากที่ตั้งไว้"));

    let mut club = club;
    for (script, why) in [
        (&["e4", "d5", "Nd2"][..], "เดินไม่ถึงฝ่ายละ 2 ตา"),
        (&["e4", "d5", "Nd2", "Ne7", "ขอย้อน", "ขอย้อน", "Nd2", "Ne7"], "มีการย้อนหมาก"),
    ] {
        club = club.begins("").await;
        for (name, text) in ["สมชาย", "มาลี"].iter().cycle().zip(script) {
            club.says(name, text).await;
        }
        club.says("มาลี", "ยอมแพ้").await;
        one(club.says("มาลี", "ยืนยัน").await, why);
    }
    for text in ["ท้าบอท 1", "e4", "Ra2", "ยอมแพ้", "ยืนยัน"] {
        club.says("สมชาย", text).await;
    }
    assert!(leaders(&club).await.is_empty());
    one(
        club.says("สมชาย", "/สถิติ").await,
        "เล่นกับคน: ชนะ 2 เสมอ 0 แพ้ 0\nเล่นกับบอท: ชนะ 0 เสมอ 0 แพ้ 1",
    );
}

async fn the_assistant_wins_nobody_any_points(platform: Platform) {
    let club = Club::playing(platform, "").await;
    for text in ["Ra7", "Rb7", "Ra7"] {
        club.waits(41).await;
        club.says("มาลี", "กระดาน").await;
        club.says("มาลี", text).await;
    }
    assert_eq!(club.play().await.assisted, [0, 2, 4]);
    club.says("มาลี", "ยอมแพ้").await;
    one(club.says("มาลี", "ยืนยัน").await, "คะแนน มาลี: 1500 → 1500 (+0)\nผู้ช่วยเดินแทน สมชาย");
    assert_eq!(leaders(&club).await.iter().filter(|line| line.contains(" 1500")).count(), 2);
}

async fn stats_lead_to_each_games_record_replay_and_review(platform: Platform) {
    let club = Club::on(platform).await;
    for (white, black) in [("สมชาย", "มาลี"), ("มาลี", "สมชาย"), ("สมชาย", "ต้น")].repeat(2)
    {
        club.beats(white, black, "").await;
    }
    let stats = one(
        club.says("ต้น", "/สถิติ @สมชาย").await,
        "เล่นกับคน: ชนะ 4 เสมอ 0 แพ้ 2\nพบ ต้น: ชนะ 2 เสมอ 0 แพ้ 0\nพบ มาลี: ชนะ 2 เสมอ 0 แพ้ 2",
    );
    assert!(
        stats.text.contains("โต๊ะ 6 · ชนะ ต้น") && stats.text.contains("โต๊ะ 5 · แพ้ มาลี"),
        "{stats:?}"
    );
    assert!(image::load_from_memory(&club.last_file().await).is_ok());

    one(club.taps("ต้น", "เกมก่อนหน้า").await, "โต๊ะ 1 · ชนะ มาลี");
    assert!(club.taps("ต้น", "โต๊ะ 1").await[0].text.contains("ฝ่ายขาว สมชาย  ฝ่ายดำ มาลี"));
    assert!(
        club.taps("ต้น", "ถอดหมาก")
            .await
            .iter()
            .any(|seen| seen.text.contains("ถอดหมาก สมชาย พบ มาลี"))
    );
    club.says("ต้น", "/บันทึก 1").await;
    assert!(club.last_file().await.starts_with(b"GIF89a"));
}

async fn ratings_are_right_again_after_a_game_is_voided(platform: Platform) {
    let games = [("สมชาย", "มาลี"), ("ต้น", "สมชาย"), ("มาลี", "ต้น"), ("สมชาย", "มาลี")];
    let (club, without) = (Club::on(platform).await, Club::on(platform).await);
    for (number, (white, black)) in (1..).zip(games) {
        club.beats(white, black, "").await;
        if number != 2 {
            without.beats(white, black, "").await;
        }
    }
    let (wrong, right) = (leaders(&club).await, leaders(&without).await);
    assert_ne!(wrong, right);

    let organiser = club.organiser().await;
    one(club.says("มาลี", "/โมฆะ 2 ยืนยัน").await, "สำหรับผู้ดูแล");
    one(club.says(organiser, "/โมฆะ 2").await, "ต้น พบ สมชาย");
    assert_eq!(leaders(&club).await, wrong);
    one(club.taps(organiser, "ยืนยันโมฆะ").await, "ผู้ดูแลให้เกมนี้เป็นโมฆะ");
    assert_eq!(leaders(&club).await, right);
    one(club.says(organiser, "/โมฆะ 2 ยืนยัน").await, "เป็นโมฆะอยู่แล้ว");

    // The graphs are the same too, point for point.
    let graph = async |club: &Club| {
        one(club.says("สมชาย", "/สถิติ").await, "ชนะ 2 เสมอ 0 แพ้ 0");
        club.last_file().await
    };
    assert!(graph(&club).await == graph(&without).await);
}

#[tokio::test]
async fn a_rating_changes_once_however_often_the_last_event_comes() {
    let mut club = Club::playing(Platform::Line, "").await;
    for (name, text) in
        [("สมชาย", "e4"), ("มาลี", "d5"), ("สมชาย", "Nd2"), ("มาลี", "Ne7"), ("มาลี", "ยอมแพ้")]
    {
        club.says(name, text).await;
    }
    let confirm = club.last().seen.button("ยืนยันยอมแพ้");
    let (event, double_tap) =
        (club.line.tap(GROUP, "มาลี", &confirm), club.line.tap(GROUP, "มาลี", &confirm));
    let events = [event.clone(), event, double_tap];
    tokio::join!(club.line.deliver(&events), club.line.deliver(&events));
    club.restarts(5).await;
    club.happens(GROUP, &events).await;
    // The restart may have cut off a reply, which then waits for the room's next token.
    club.says("ก้อย", "สวัสดี").await;
    assert_eq!(leaders(&club).await, ["สมชาย 1662", "มาลี 1338"]);
}

#[tokio::test]
async fn a_private_channels_games_count_but_are_not_shown() {
    let club = Club::on(Platform::Discord).await;
    club.beats("สมชาย", "มาลี", "").await;
    for (name, text) in [("สมชาย", "ท้า @ก้อย"), ("ก้อย", "รับคำท้า"), ("ก้อย", "ยอมแพ้"), ("ก้อย", "ยืนยัน")]
    {
        club.says_in(STAFF, name, text).await;
    }
    let stats = one(
        club.slash(LOUNGE, "ต้น", "stats", json!({"person": "@สมชาย"})).await,
        "1 เกมอยู่ในห้องส่วนตัว",
    );
    assert_eq!(stats.buttons.iter().map(|(label, _)| label).collect::<Vec<_>>(), ["โต๊ะ 1"]);
    one(club.slash(LOUNGE, "ต้น", "record", json!({"table": 1})).await, "ฝ่ายขาว สมชาย");
    one(club.slash(LOUNGE, "ต้น", "record", json!({"table": 2})).await, "ไม่พบโต๊ะ");
    assert!(
        !one(club.says(club.organiser().await, "/โมฆะ 2").await, "/โมฆะ 2 ยืนยัน")
            .text
            .contains("ก้อย")
    );
    one(club.slash(HALL, "สมชาย", "stats", json!({})).await, "โต๊ะ 2 · ชนะ ก้อย");
}

#[tokio::test]
async fn a_months_leaderboard_counts_only_that_months_games() {
    let club = Club::on(Platform::Line).await;
    for _ in 0..2 {
        club.beats("สมชาย", "มาลี", "").await;
    }
    // From 23 December to 2 January.
    club.waits(10 * 86_400).await;
    one(club.says("ต้น", "/อันดับ เดือนนี้").await, "เดือนนี้ยังไม่มีเกม");
    club.beats("มาลี", "ก้อย", "").await;

    assert!(one(club.taps("ต้น", "อันดับตลอดกาล").await, " · 3 เกม (1-0-2)").has_board);
    let month = one(club.taps("ต้น", "อันดับเดือนนี้").await, "อันดับเดือนนี้");
    assert!(
        month.text.ends_with("1) มาลี 1 แต้ม · 1 เกม (1-0-0)\n2) ก้อย 0 แต้ม · 1 เกม (0-0-1)"),
        "{month:?}"
    );
    assert!(club.last_file().await.starts_with(b"\x89PNG"));
}

#[tokio::test]
async fn erasure_deletes_a_leaderboards_picture_whichever_line_the_person_is_on() {
    let club = Club::on(Platform::Line).await;
    club.beats("สมชาย", "มาลี", "").await;
    club.beats("ก้อย", "แดน", "").await;
    let posted = one(club.says("ต้น", "/อันดับ").await, "4) แดน");
    assert_eq!(club.line.fetch(&posted.picture).await.status(), 200);
    club.says("แดน", "/ลบข้อมูล").await;
    club.taps("แดน", "ยืนยันลบข้อมูล").await;
    assert_eq!(club.line.fetch(&posted.picture).await.status(), 404);
}
