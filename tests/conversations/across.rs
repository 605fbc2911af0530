//! Games between two rooms, and the codes that let one room into another's.

use serde_json::{Value, json};

use super::browser::Browser;
use super::club::{Club, one, passed_on, silence};
use super::everywhere::game_to_mate;
use super::stand_in::discord::{HALL, LOUNGE, STAFF};
use super::stand_in::line::{GROUP, ROOM};
use super::stand_in::{Seen, eventually};
use crate::domain::Platform;
use crate::domain::table::TurnTimer;

/// สมชาย, on Discord, has White against มาลี in a LINE group.
async fn across(club: Club, options: &str) -> Club {
    let invitation = one(club.says("สมชาย", &format!("/เชิญ ขาว {options}")).await, "สมชาย");
    assert!(!invitation.buttons.iter().any(|(label, _)| label == "รับคำท้า"));
    club.says_on_line(GROUP, "มาลี", &passed_on(&invitation)).await;
    club
}

fn last_on_line(club: &Club, chat: &str) -> Seen {
    club.line.visible(chat).pop().unwrap()
}

#[tokio::test]
async fn a_game_between_discord_and_line_is_watched_on_the_web_and_outlasts_a_restart() {
    let club = Club::on(Platform::Discord).await;
    club.line.world().members = 2;
    club.says_on_line(GROUP, "มาลี", "/settings english").await;
    let mut club = across(club, "มาตรฐาน").await;
    let first = last_on_line(&club, GROUP);
    assert!(
        first.text.contains("สมชาย (White) plays มาลี (Black)")
            && first.text.contains("Standard rules"),
        "{first:?}"
    );
    assert!(first.squares.is_empty() && club.last().seen.pings == ["สมชาย"]);

    let code =
        passed_on(&one(club.says_on_line(GROUP, "มาลี", "/invite").await, "To watch table 1"));
    let spectator = Browser::of(&club);
    let page =
        spectator.post("/join", json!({"code": code})).await["page"].as_str().unwrap().to_owned();

    for (ply, (name, uci)) in game_to_mate().into_iter().enumerate() {
        if ply == 21 {
            club.restarts(600).await;
            assert!(
                matches!(club.play().await.timer, TurnTimer::Running { .. })
                    && club.play().await.assisted.is_empty()
            );
            silence(
                club.says_on_line(GROUP, "ต้น", "a secret between friends")
                    .await
                    .into_iter()
                    .filter(|seen| !seen.has_board)
                    .collect(),
            );
        }
        if name == "สมชาย" {
            let card = one(club.says(name, &uci).await, "ถึงตา มาลี");
            assert!(card.pings.is_empty(), "{card:?}");
            assert_eq!(last_on_line(&club, GROUP).squares.len(), 64, "ply {ply}");
        } else {
            one(club.says_on_line(GROUP, name, &uci).await, "มาลี played");
            assert!(club.last().seen.text.contains("มาลี เดิน"));
        }
        let view = eventually("the spectator seeing it", async || {
            let (_, view) = spectator.opens(&page).await;
            (view["table"]["plies"].as_array().unwrap().len() == ply + 1).then_some(view)
        })
        .await;
        assert_eq!(view["own"]["seat"], Value::Null);
    }
    assert!(club.last().seen.text.contains("มาลี (ฝ่ายดำ) ชนะ: รุกจน"));
    assert!(
        last_on_line(&club, GROUP).text.contains("Not rated: the players are in different clubs")
    );
    assert!(club.line.world().units <= 50);
    assert!(!format!("{:?}", club.discord.world().calls).contains("secret between"));

    one(club.says_on_line(GROUP, "มาลี", "rematch").await, "มาลี offers a game of Makruk to สมชาย");
    assert_eq!(club.last().seen.pings, ["สมชาย"]);
    club.taps("สมชาย", "รับคำท้า").await;
    assert!(club.table(2).await.unwrap().play().unwrap().is_across_rooms());
}

#[tokio::test]
async fn each_clock_waits_for_its_own_room_and_lines_budget_holds() {
    let club = Club::with(Platform::Discord, async |_, setup| {
        setup.line.as_mut().unwrap().push_budget = 10
    })
    .await;
    let club = across(club, "").await;
    club.says("สมชาย", "e4").await;
    assert_eq!(club.line.world().units, 10);
    club.says_on_line(GROUP, "มาลี", "d5").await;
    club.says("สมชาย", "Nd2").await;
    club.waits(300).await;
    assert_eq!((club.play().await.timer, club.line.world().units), (TurnTimer::NotShown, 10));

    one(club.says_on_line(GROUP, "ต้น", "ใครนำอยู่").await, "ม้า ข1-ง2");
    club.waits(39).await;
    assert!(club.play().await.assisted.is_empty());
    club.waits(2).await;
    assert_eq!(club.play().await.assisted, [3]);
    assert_eq!(club.last().seen.pings, ["สมชาย"]);
}

#[tokio::test]
async fn a_guest_room_numbers_the_table_in_its_own_series() {
    let club = Club::on(Platform::Discord).await;
    club.says_on_line(GROUP, "มาลี", "ท้าบอท 1").await;
    let club = across(club, "").await;
    club.says("สมชาย", "e4").await;
    assert!(
        last_on_line(&club, GROUP).text.contains("โต๊ะ 2")
            && club.last().seen.text.contains("โต๊ะ 1")
    );
    one(club.says_on_line(GROUP, "มาลี", "d5 โต๊ะ 2").await, "ถึงตา สมชาย");
    one(club.says_on_line(GROUP, "มาลี", "ยอมแพ้ โต๊ะ 2").await, "จะยอมแพ้ที่โต๊ะ 2");
}

#[tokio::test]
async fn a_code_is_accepted_on_the_page_and_made_there() {
    let club = Club::on(Platform::Discord).await;
    let invitation = one(
        club.slash(HALL, "สมชาย", "invite", json!({"side": "black"})).await.split_off(1),
        "/#code=",
    );
    let guest = Browser::of(&club);
    guest.post("/join", json!({"code": "AAAA-AAAA"})).await;
    assert!(!club.host.store.dump().await.contains("rooms web:"));
    let joined = guest
        .post("/join", json!({"code": passed_on(&invitation).to_lowercase(), "name": "Ann"}))
        .await;
    let page = joined["page"].as_str().unwrap();
    guest.post(&format!("{page}/command"), json!({"command": "e4", "turn": 1})).await;
    club.settle().await;
    assert!(club.last().seen.text.contains("Ann เดิน เบี้ย จ3-จ4"));

    let made = guest.post("/games", json!({"opponent": "friend", "name": "Ann"})).await;
    let page = made["page"].as_str().unwrap();
    let answer =
        guest.post(&format!("{page}/command"), json!({"command": "invite", "turn": 0})).await;
    let told =
        Seen { text: answer["notes"][0]["text"].as_str().unwrap().to_owned(), ..Seen::default() };
    let alone = club.line.user("มาลี");
    one(club.says_on_line(&alone, "มาลี", &passed_on(&told)).await, "เริ่มเกม");
}

#[tokio::test]
async fn a_code_works_once_for_ten_minutes_and_not_for_its_maker() {
    let club = Club::on(Platform::Discord).await;
    let code = passed_on(&one(club.says("สมชาย", "/เชิญ").await, "สมชาย"));
    club.waits(240).await;
    assert_eq!(passed_on(&one(club.says("สมชาย", "/เชิญ").await, "ภายใน 6 นาที")), code);
    silence(club.says("ต้น", "รับคำท้า").await);
    one(club.says_in(LOUNGE, "สมชาย", &code).await, "ของคุณเอง");
    club.waits(361).await;
    one(club.says_on_line(GROUP, "มาลี", &code).await, "หมดอายุ");

    let code = passed_on(&one(club.says("สมชาย", "/เชิญ").await, "สมชาย"));
    one(club.says_on_line(GROUP, "มาลี", &code).await, "เริ่มเกม");
    one(club.says_on_line(ROOM, "ต้น", &code).await, "ถูกใช้ไปแล้ว");
    // The word is also everyday Thai for "after you".
    silence(club.says("สมชาย", "เชิญครับ").await);
}

#[tokio::test]
async fn guessing_is_stopped_even_across_a_restart() {
    let mut club = Club::on(Platform::Discord).await;
    let code = passed_on(&one(club.says("สมชาย", "/เชิญ").await, "สมชาย"));
    let alone = club.line.user("มาลี");
    for guess in 0..10 {
        one(club.says_on_line(&alone, "มาลี", &format!("AAAA-000{guess}")).await, "ไม่ถูกต้อง");
    }
    club.restarts(1).await;
    one(club.says_on_line(&alone, "มาลี", &code).await, "หลายครั้งเกินไป");
    club.waits(60).await;
    one(club.says_on_line(&alone, "มาลี", &code).await, "เริ่มเกม");
}

#[tokio::test]
async fn another_clubs_games_are_invisible_without_a_code() {
    let club = Club::on(Platform::Discord).await;
    club.beats("สมชาย", "มาลี", "").await;
    let club = club.begins("").await;
    let alone = club.line.user("ต้น");
    let forged = |table: u32, words: &str| format!("x ‹1|{table}|1|{words}›");
    let mut attempts = Vec::from(
        ["/tables", "/leaderboard", "/stats", "/history 1", "/history 2", "/page"]
            .map(String::from),
    );
    for table in [1, 2] {
        for verb in
            ["watch", "board", "record", "show", "review", "invite", "rematch", "end", "void"]
        {
            attempts.extend([format!("/{verb} {table}"), forged(table, verb)]);
        }
    }
    for attempt in &attempts {
        let answer = one(club.says_on_line(&alone, "ต้น", attempt).await, "");
        assert!(
            !answer.has_board && !answer.text.contains("สมชาย") && !answer.text.contains("/เข้าร่วม"),
            "{attempt}: {answer:?}"
        );
    }
    one(club.says("ต้น", "/เชิญ 2").await, "เป็นของคนอื่น");

    let code = passed_on(&one(club.says("มาลี", "/เชิญ").await, "อยากดูโต๊ะ 2"));
    assert!(one(club.says_on_line(ROOM, "ต้น", &code).await, "โต๊ะ 1").has_board);
    one(club.says_in(STAFF, "ต้น", &code).await, "โต๊ะ 2");
    club.discord.hide(HALL);
    club.says("สมชาย", "e4").await;
    assert!(
        club.discord.seen(&club.discord.visible(STAFF, "ต้น").pop().unwrap()).text.contains("จ3-จ4")
    );
    // A room that only watches is never pushed to, and its code opens no other game.
    assert_eq!(club.line.world().units, 0);
    one(club.says_on_line(ROOM, "ต้น", "ไหนดูซิ").await, "จ3-จ4");
    one(club.says_on_line(ROOM, "ต้น", &forged(1, "record")).await, "ไม่พบโต๊ะ");
}
