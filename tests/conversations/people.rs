//! What people decide about themselves, and clubs that join.

use serde_json::json;

use super::club::{Club, one, passed_on};
use super::ratings::{leaders, lines};
use super::stand_in::discord::{HALL, ORGANISER};
use super::stand_in::line::GROUP;
use crate::domain::Platform;

on_every_platform! {
    anyone_can_refuse_all_challenges,
    someone_who_is_forgotten_leaves_their_opponents_games_whole,
}

async fn anyone_can_refuse_all_challenges(platform: Platform) {
    let club = Club::on(platform).await;
    club.beats("สมชาย", "มาลี", "").await;
    one(club.says("มาลี", "/งดรับคำท้า").await, "งดรับคำท้าแล้ว");
    assert!(one(club.says("สมชาย", "ท้า @มาลี").await, "มาลี งดรับคำท้าอยู่").pings.is_empty());
    one(club.says("สมชาย", "ขอเล่นอีก").await, "มาลี งดรับคำท้าอยู่");
    club.says("มาลี", "/เปิดรับคำท้า").await;
    assert_eq!(one(club.says("สมชาย", "ท้า @มาลี").await, "ขอท้า").pings, ["มาลี"]);
}

async fn someone_who_is_forgotten_leaves_their_opponents_games_whole(platform: Platform) {
    let club = Club::on(platform).await;
    club.beats("ต้น", "สมชาย", "").await;
    club.beats("มาลี", "สมชาย", "").await;
    club.beats("สมชาย", "ต้น", "").await;
    for text in ["/บันทึก 2", "/ถอดหมาก 2", "/เปิดหมาก 2", "/งดรับคำท้า", "ท้า @ต้น"]
    {
        club.says("มาลี", text).await;
    }
    club.says("ต้น", "รับคำท้า").await;
    let id = club.table(2).await.unwrap().people()[0].0.id.clone();
    let alone = club.line.user("มาลี");
    if platform == Platform::Line {
        club.says_on_line(&alone, "มาลี", "ท้าบอท 1").await;
    }
    let mut before = leaders(&club).await;
    before.retain(|line| !line.starts_with("มาลี"));

    one(club.says("มาลี", "/ลบข้อมูล").await, "กู้คืนไม่ได้");
    let question = club.last();
    for _ in 0..2 {
        one(club.taps_on("ต้น", &question, "ยืนยันลบข้อมูล").await, "ปุ่มนี้เป็นของคนอื่น");
    }
    let told = club.taps_on("มาลี", &question, "ยืนยันลบข้อมูล").await;
    assert!(told.iter().any(|seen| seen.text.contains("ลบข้อมูลของคุณแล้ว")), "{told:?}");

    let stored = club.host.store.dump().await;
    assert!(stored.contains("สมชาย"));
    assert_eq!(
        stored.lines().find(|row| row.contains("มาลี")
            || row.contains(&format!("{id}\""))
            || row.contains(&alone)),
        None
    );
    assert_eq!(leaders(&club).await, before);
    one(club.says("สมชาย", "/สถิติ").await, "โต๊ะ 2 · แพ้ —");
    assert!(club.says("สมชาย", "/บันทึก 2").await[0].text.contains("ฝ่ายขาว —  ฝ่ายดำ สมชาย"));
    assert!(!club.table(4).await.unwrap().is_live());

    // Playing the ladder through again still counts the game against them.
    club.beats("ต้น", "สมชาย", "").await;
    let last = if platform == Platform::Line { 6 } else { 5 };
    let number = club.table(last).await.unwrap().number;
    club.says(club.organiser().await, &format!("/โมฆะ {number} ยืนยัน")).await;
    assert_eq!(leaders(&club).await, before);
}

pub async fn links(club: &Club, on_discord: &str, on_line: &str) {
    let code =
        passed_on(&one(club.slash(HALL, on_discord, "link", json!({})).await, "อย่าให้คนอื่นเห็น"));
    one(club.says_on_line(&club.line.user(on_line), on_line, &code).await, "เชื่อมบัญชีแล้ว");
}

#[tokio::test]
async fn forgetting_from_one_app_erases_the_linked_chat_in_the_other() {
    let club = Club::playing(Platform::Discord, "").await;
    let (watch, alone) =
        (passed_on(&one(club.says("มาลี", "/เชิญ").await, "")), club.line.user("Ton"));
    links(&club, "ต้น", "Ton").await;
    for text in ["settings english", &watch] {
        club.says_on_line(&alone, "Ton", text).await;
    }
    club.says("สมชาย", "e4").await;
    one(club.says("ต้น", "/ลบข้อมูล").await, "พิมพ์ /ลบข้อมูล ยืนยัน");
    one(club.says("ต้น", "/ลบข้อมูล ยืนยัน").await, "ลบข้อมูลของคุณแล้ว");
    assert_eq!(club.host.store.dump().await.lines().find(|row| row.contains(&alone)), None);
}

#[tokio::test]
async fn a_link_code_is_private_and_works_once() {
    let club = Club::on(Platform::Discord).await;
    let (alone, other) = (club.line.user("Chai"), club.line.user("ต้น"));
    one(club.says("สมชาย", "/เชื่อมบัญชี").await, "เป็นของส่วนตัว");
    one(club.says_on_line(GROUP, "Chai", "/เชื่อมบัญชี").await, "เป็นของส่วนตัว");
    let code = passed_on(&one(club.says_on_line(&alone, "Chai", "เชื่อมบัญชี").await, ""));
    one(club.says_on_line(&other, "ต้น", &code).await, "ในอีกแอป");
    one(club.says("สมชาย", &code).await, "จึงยกเลิกไป");
    one(
        club.slash(HALL, "ต้น", "link", json!({"code": code.split_once(' ').unwrap().1})).await,
        "ไม่ถูกต้อง",
    );

    club.beats("สมชาย", "มาลี", "").await;
    links(&club, "สมชาย", "Chai").await;
    one(club.says_on_line(&alone, "Chai", "สถิติ").await, "1662 คะแนน");
    let invitation = passed_on(&one(club.says("สมชาย", "/เชิญ").await, ""));
    one(club.says_on_line(&alone, "Chai", &invitation).await, "ของคุณเอง");
    one(club.says_on_line(&alone, "Chai", "เลิกเชื่อมบัญชี").await, "เลิกเชื่อมบัญชีแล้ว");
    one(club.says_on_line(&alone, "Chai", "สถิติ").await, "ยังไม่มีเกม");
}

#[tokio::test]
async fn a_server_and_a_group_share_one_table_until_they_part() {
    let mut club = Club::on(Platform::Discord).await;
    club.beats("สมชาย", "มาลี", "").await;
    club.platform = Platform::Line;
    club.beats("Chai", "ก้อย", "").await;
    club.platform = Platform::Discord;
    let on_line =
        async |club: &Club| lines(&one(club.says_on_line(GROUP, "ต้น", "/อันดับ").await, "").text);

    let code = passed_on(&one(club.says(ORGANISER, "/รวมชมรม").await, ""));
    one(club.says_on_line(GROUP, "Chai", &code).await, "สำหรับผู้ดูแล");
    club.appoints(GROUP).await;
    one(club.says_on_line(GROUP, ORGANISER, &code).await, "รวมชมรมแล้ว");
    assert!(club.last().seen.text.contains("รวมชมรมแล้ว"));
    assert_eq!(leaders(&club).await, ["สมชาย 1662", "Chai 1662", "มาลี 1338", "ก้อย 1338"]);

    links(&club, "สมชาย", "Chai").await;
    assert_eq!(on_line(&club).await, ["Chai 1751", "ก้อย 1383", "มาลี 1338"]);
    let stats = one(club.says_on_line(GROUP, "ก้อย", "/สถิติ @Chai").await, "ชนะ 2 เสมอ 0 แพ้ 0");
    assert!(stats.text.contains("ชนะ มาลี"));

    // A game between the two apps is now a game within the club.
    let invitation = passed_on(&one(club.says("มาลี", "/เชิญ ขาว").await, ""));
    club.says_on_line(GROUP, "ก้อย", &invitation).await;
    for (white, black) in [("e4", "d5"), ("Nd2", "Ne7"), ("ขอเสมอ", "ขอเสมอ")]
    {
        club.says("มาลี", white).await;
        club.says_on_line(GROUP, "ก้อย", black).await;
    }
    assert!(club.last().seen.text.contains("คะแนน มาลี: 1338 → 13"), "{:?}", club.last().seen);

    one(club.says_on_line(GROUP, ORGANISER, "/แยกชมรม ยืนยัน").await, "ชมรมเดียว");
    assert_eq!(on_line(&club).await, ["Chai 1662", "ก้อย 1338"]);
    assert_eq!(leaders(&club).await, ["สมชาย 1662", "มาลี 1338"]);
}
