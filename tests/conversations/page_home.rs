//! A visitor's own games and clubs, and waiting for an opponent.

use serde_json::{Value, json};

use super::browser::Browser;
use super::club::{Club, one};
use crate::domain::Platform;

on_every_platform! {
    someone_signed_in_sees_their_games_and_their_club_and_a_seat_link_shows_only_its_game,
}

async fn someone_signed_in_sees_their_games_and_their_club_and_a_seat_link_shows_only_its_game(
    platform: Platform,
) {
    let club = Club::playing(platform, "1วัน").await;
    let by_seat_link = Browser::of(&club);
    by_seat_link.follows(&one(club.says_alone("สมชาย", "เล่นบนเว็บ").await, "ลิงก์").links[0].1).await;
    assert!(by_seat_link.reads("/me").await.contains("พบ มาลี"));
    for (name, text) in
        ["สมชาย", "มาลี"].into_iter().cycle().zip(["จ4", "ง5", "ก4", "ญ5", "ข4", "ยอมแพ้"])
    {
        club.says(name, text).await;
    }
    club.says("มาลี", "ยืนยันยอมแพ้").await;
    club.says("สมชาย", "ท้า @ก้อย ขาว").await;
    club.says("ก้อย", "รับคำท้า").await;

    let page = Browser::of_player(&club, "สมชาย").await.0.reads("/me").await;
    let name = format!("ชมรม · {}", platform.name());
    for words in ["พบ ก้อย", "ชนะ มาลี", "+162", &name, "1662 คะแนน อันดับ 1", "1338"]
    {
        assert!(page.contains(words), "{words} in {page}");
    }
    let page = by_seat_link.reads("/me").await;
    assert!(page.contains("ชนะ มาลี") && !page.contains("ก้อย") && !page.contains("1338"));
    assert!(!Browser::of(&club).reads("/me").await.contains("มาลี"));
}

#[tokio::test]
async fn finished_games_come_a_page_at_a_time_with_none_left_out() {
    let club = Club::on(Platform::Web).await;
    let browser = Browser::of(&club);
    let mut pages = Vec::new();
    for _ in 0..24 {
        let page = browser.post("/games", json!({})).await["page"].as_str().unwrap().to_owned();
        for command in ["resign", "confirm"] {
            browser.post(&format!("{page}/command"), json!({"command": command, "turn": 0})).await;
        }
        pages.insert(0, page);
    }
    let links = |html: &str, start: &str| -> Vec<String> {
        html.split('"').filter(|part| part.starts_with(start)).map(str::to_owned).collect()
    };
    let (mut listed, mut address) = (Vec::new(), Some("/".to_owned()));
    while let Some(next) = address {
        let html = browser.reads(&next).await;
        listed.push(links(&html, "/t/"));
        address = links(&html, "/me?from=").pop();
    }
    assert_eq!(listed, [&pages[..3], &pages[3..23], &pages[23..]]);
}

#[tokio::test]
async fn only_those_who_are_still_waiting_for_the_same_game_are_paired_and_only_once() {
    let club = Club::on(Platform::Web).await;
    let seeks = async |rules: &str, pace: &str| {
        let browser = Browser::of(&club);
        let form = json!({"opponent": "anyone", "rules": rules, "pace": pace});
        let page = browser.post("/games", form).await["page"].take();
        (browser, page)
    };
    let waits = async |browser: &Browser| browser.post("/seek", json!({})).await["page"].take();
    let (gone, _) = seeks("house", "2min").await;
    club.waits(9).await;
    let (first, page) = seeks("house", "2min").await;
    assert_eq!(
        [page, seeks("standard", "2min").await.1, seeks("house", "10min").await.1],
        [const { Value::Null }; 3]
    );

    let (second, third) = tokio::join!(seeks("house", "2min"), seeks("house", "2min"));
    let (paired, left) = if second.1.is_null() { (third, second) } else { (second, third) };
    assert!(paired.1.is_string() && left.1.is_null());
    assert_eq!(first.post("/seek", json!({"cancel": true})).await["page"], paired.1);
    let later = waits(&gone).await;
    assert!(later.is_string() && later != paired.1 && later == waits(&left.0).await);
    assert_eq!(club.table(3).await, None);
}
