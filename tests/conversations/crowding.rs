//! One room or one platform in trouble does not hold up the others.

use serde_json::json;

use super::browser::Browser;
use super::club::{Club, one};
use super::stand_in::discord::{HALL, LOUNGE};
use super::stand_in::line::{GROUP, ROOM};
use super::stand_in::{Fault, eventually};
use crate::domain::Platform;

#[tokio::test]
async fn a_platform_that_hangs_delays_neither_the_other_nor_its_own_other_rooms() {
    let club = Club::playing(Platform::Discord, "").await;
    club.discord.world().faults.push(Fault::hang(&format!("POST /channels/{HALL}/"), false));
    club.discord.say(HALL, "สมชาย", "e4");
    eventually("the call hanging", async || club.discord.world().faults.is_empty().then_some(()))
        .await;

    club.discord.say(LOUNGE, "ต้น", "ท้าบอท");
    club.line.deliver(&[club.line.text(GROUP, "ก้อย", "ท้าบอท")]).await;
    eventually("both boards", async || {
        club.line.visible(GROUP).pop().zip(club.discord.visible(LOUNGE, "ต้น").pop())
    })
    .await;
    assert!(!club.last().seen.text.contains("จ3-จ4"));
}

#[tokio::test]
async fn a_message_that_waits_on_discord_does_not_keep_a_move_behind_it() {
    let club = Club::playing(Platform::Discord, "").await;
    club.discord.world().faults.push(Fault::hang("GET /guilds/", false));
    club.discord.say(HALL, "ต้น", "/ตั้งค่า มาตรฐาน");
    club.discord.say(HALL, "สมชาย", "e4");
    eventually("the move", async || (club.moves().await == "e3e4").then_some(())).await;
    assert!(club.discord.world().faults.is_empty() && !club.host.in_flight.is_empty());
}

#[tokio::test]
async fn a_flooding_room_holds_one_place_in_the_queue() {
    let club = Club::on(Platform::Discord).await;
    for index in 0..400 {
        club.discord.say(HALL, &format!("คน{}", index % 8), "/งดรับคำท้า");
    }
    club.discord.say(LOUNGE, "ต้น", "ท้าบอท");
    eventually("the other room's game", async || club.table(1).await).await;
    let served =
        club.host.store.dump().await.lines().filter(|row| row.starts_with("seen_events")).count();
    assert!(served < 300, "it waited behind {served} commands");
}

#[tokio::test]
async fn a_room_full_of_strong_computers_takes_turns_with_the_others() {
    let club = Club::on(Platform::Line).await;
    let command_limiter: Vec<_> =
        (0..30).map(|index| club.line.text(GROUP, &format!("คน{index}"), "ท้าบอท 7 ดำ")).collect();
    club.line.deliver(&command_limiter).await;
    club.line.deliver(&[club.line.text(ROOM, "ต้น", "ท้าบอท 7 ดำ")]).await;
    eventually("the other room's board", async || club.line.visible(ROOM).pop()).await;
    assert_eq!(club.table(30).await.unwrap().play().unwrap().game.plies(), 0);
}

#[tokio::test]
async fn many_tabs_from_one_address_hold_one_place_and_delay_no_cheaper_search() {
    let club = Club::on(Platform::Line).await;
    let starts = async |address: &str| {
        let form = json!({"level": "7", "side": "black"});
        let request = Browser::of(&club).request(reqwest::Method::POST, "/games");
        assert!(
            request
                .header("x-forwarded-for", address)
                .json(&form)
                .send()
                .await
                .unwrap()
                .status()
                .is_success()
        );
    };
    futures_util::future::join_all((0..40).map(|_| starts("203.0.113.1"))).await;
    starts("203.0.113.2").await;
    club.line.deliver(&[club.line.text(GROUP, "ต้น", "ท้าบอท 1 ดำ")]).await;

    let has_moved = async |id| club.table(id).await.unwrap().play().unwrap().game.plies() > 0;
    eventually("both answers", async || (has_moved(41).await && has_moved(42).await).then_some(()))
        .await;
    let answered = futures_util::future::join_all((1..=40).map(has_moved)).await;
    assert!(answered.iter().filter(|&&has| has).count() < 30, "{answered:?}");
}

#[tokio::test]
async fn challenges_are_rate_limited() {
    let club = Club::on(Platform::Line).await;
    let alone = club.line.user("ต้น");
    let deliver_room = || ["เชิญ", "ยกเลิก"].map(|text| club.line.text(&alone, "ต้น", text));
    club.happens(&alone, &(0..59).flat_map(|_| deliver_room()).collect::<Vec<_>>()).await;
    tokio::time::sleep(std::time::Duration::from_secs(1)).await;
    club.happens(&alone, &deliver_room()).await;
    let refusal = club.says_on_line(&alone, "ต้น", "เชิญ").await.pop().unwrap();
    assert!(refusal.text.contains("หลายครั้งเกินไป"), "{refusal:?}");
    club.waits(5).await;
    one(club.says_on_line(&alone, "ต้น", "เชิญ").await, "โต๊ะ 61");
}
