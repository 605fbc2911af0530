//! Looking after a room.

use serde_json::json;

use super::club::{Club, one, passed_on, silence};
use super::stand_in::discord::{HALL, LOUNGE, ORGANISER};
use super::stand_in::line::{GROUP, ROOM};
use crate::domain::table::Outcome;
use crate::domain::{CodePurpose, Platform};

on_every_platform! {
    an_organiser_locks_the_settings,
    an_organiser_ends_a_game,
    a_room_with_no_game_has_none_to_end_or_void,
}

async fn an_organiser_locks_the_settings(platform: Platform) {
    let club = Club::on(platform).await;
    let organiser = club.organiser().await;
    one(club.says("ต้น", "/ล็อกตั้งค่า").await, "สำหรับผู้ดูแล");
    club.says(organiser, "/ผู้ดูแล").await;
    one(club.taps("ต้น", "ล็อกตั้งค่า").await, "สำหรับผู้ดูแล");
    one(club.taps(organiser, "ล็อกตั้งค่า").await, "เฉพาะผู้ดูแลเท่านั้น");

    one(club.says("ต้น", "/ตั้งค่า 2นาที").await, "ล็อกการตั้งค่าไว้");
    club.says("ต้น", "ท้า @มาลี มาตรฐาน").await;
    club.taps("ต้น", "ใช้กติกาหมากป้อง").await;
    club.taps("ต้น", "ใช้กติกาเบี้ยกินตรง").await;
    club.taps("ต้น", "ใช้กติกามาตรฐาน").await;
    one(club.says("ต้น", "/ตั้งค่า").await, "เบี้ยกินช่องตรงหน้า\n• ตาละ 40 วินาที");
    one(club.says(organiser, "/ตั้งค่า 10นาที").await, "ตาละ 10 นาที");
    club.says(organiser, "/ปลดล็อก").await;
    one(club.says("ต้น", "/ตั้งค่า 2นาที").await, "ตาละ 2 นาที");
}

async fn an_organiser_ends_a_game(platform: Platform) {
    let club = Club::playing(platform, "").await;
    let organiser = club.organiser().await;
    one(club.says("สมชาย", "/ยุติเกม 1").await, "สำหรับผู้ดูแล");
    one(club.says(organiser, "/ยุติเกม").await, "สมชาย พบ มาลี");
    assert_eq!(club.play().await.outcome, None);
    one(club.taps(organiser, "โต๊ะ 1").await, "หยุดเกมแล้ว");
    assert_eq!(club.play().await.outcome, Some(Outcome::Stopped));
}

async fn a_room_with_no_game_has_none_to_end_or_void(platform: Platform) {
    let club = Club::on(platform).await;
    let organiser = club.organiser().await;
    one(club.says(organiser, "/ยุติเกม").await, "ยังไม่มีโต๊ะที่เล่นอยู่");
    one(club.says(organiser, "/โมฆะ").await, "ยังไม่มีเกมที่จะให้เป็นโมฆะ");
}

#[tokio::test]
async fn the_bot_keeps_to_its_channels_and_lets_a_game_elsewhere_finish() {
    let club = Club::playing(Platform::Discord, "").await;
    one(
        club.slash(LOUNGE, ORGANISER, "channels", json!({"channel": "off"})).await,
        "ตอนนี้เล่นได้ทุกช่อง",
    );
    one(
        club.slash(LOUNGE, ORGANISER, "channels", json!({"channel": "on"})).await,
        "เล่นได้ 1 ช่อง รวมช่องนี้",
    );
    one(club.slash(HALL, "ต้น", "computer", json!({})).await, "ให้เล่นในช่องอื่น");
    club.discord.say(HALL, "ต้น", "ท้าบอท");
    silence(club.says("ต้น", "อ้าว").await);
    assert!(club.table(2).await.is_none());
    let link = passed_on(&one(club.slash(HALL, "ต้น", "link", json!({})).await, ""));
    one(club.says("ต้น", &link).await, "จึงยกเลิกไป");
    one(club.says("สมชาย", "e4").await, "ถึงตา @มาลี");
    one(club.says_in(LOUNGE, "ต้น", "ท้าบอท").await, "เริ่มเกม");
    one(club.says(ORGANISER, "/จำกัดช่อง ทุกช่อง").await, "เล่นได้ทุกช่อง");
    one(club.says("ต้น", "ท้าบอท").await, "เริ่มเกม");
}

#[tokio::test]
async fn the_operators_code_makes_one_organiser_of_one_group() {
    let club = Club::on(Platform::Line).await;
    club.appoints(GROUP).await;
    one(club.says_on_line(ROOM, ORGANISER, "/ผู้ดูแล").await, "ขอรหัสจากเจ้าของบอท");

    let mut tx = club.host.store.begin().await.unwrap();
    let code =
        tx.new_code(&CodePurpose::Organise { replaces_others: true }, club.now()).await.unwrap();
    tx.commit().await.unwrap();
    let claim = format!("/ผู้ดูแล {code}");
    one(club.says_on_line(&club.line.user("ต้น"), "ต้น", &claim).await, "ในกลุ่ม LINE เท่านั้น");
    one(club.says("ต้น", &claim).await, "คุณเป็นผู้ดูแล");
    one(club.says("มาลี", &claim).await, "ถูกใช้ไปแล้ว");
    one(club.says(ORGANISER, "/ผู้ดูแล").await, "ขอรหัสจากเจ้าของบอท");
    one(club.says("ต้น", "/จำกัดช่อง เปิด").await, "เฉพาะในเซิร์ฟเวอร์");
}

#[tokio::test]
async fn discord_lists_an_organisers_commands_only_for_organisers() {
    let club = Club::on(Platform::Discord).await;
    let commands = club.discord.world().commands.as_array().unwrap().clone();
    let mut restricted = Vec::new();
    for command in commands.iter().filter(|it| !it["default_member_permissions"].is_null()) {
        let name = command["name"].as_str().unwrap();
        let manage_server = (1 << 5).to_string();
        assert_eq!(command["default_member_permissions"], manage_server);
        assert_eq!(command["contexts"], json!([0]), "{name} is listed in direct messages");
        // A server's owner can show a command to any role.
        one(club.slash(HALL, "ต้น", name, json!({})).await, "สำหรับผู้ดูแล");
        restricted.push(name);
    }
    restricted.sort_unstable();
    assert_eq!(restricted.join(" "), "channels end lock organiser separate unite unlock void");
}
