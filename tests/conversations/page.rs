//! The web page's side of the server, beside the chats. `tests/browser` has the page itself.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::browser::Browser;
use super::club::{Club, one};
use super::stand_in::discord::HALL;
use super::stand_in::eventually;
use crate::domain::Platform::{Discord, Line, Web};
use crate::domain::table::TurnTimer;

#[tokio::test]
async fn a_discord_player_moves_from_a_private_link_and_a_spectator_cannot() {
    let club = Club::playing(Discord, "").await;
    let (player, spectator, public) =
        (Browser::of(&club), Browser::of(&club), club.last().seen.links[0].1.clone());
    assert!(one(club.says("สมชาย", "/เล่นบนเว็บ").await, "ส่วนตัว").links.is_empty());
    one(club.slash(HALL, "ก้อย", "page", json!({})).await, "ไม่มีเกมที่เล่นอยู่");
    let private =
        one(club.slash(HALL, "สมชาย", "page", json!({})).await, "อย่าส่งต่อ").links[0].1.clone();
    assert!(
        club.posts("มาลี").iter().all(|post| post
            .seen
            .links
            .iter()
            .all(|(_, link)| *link == public))
    );

    let key = public.rsplit_once('/').unwrap().1;
    spectator.post(&format!("{public}/seat"), json!({"pass": key})).await;
    for command in ["จ4", "ยอมแพ้", "ขอเสมอ", "accept", "/ตั้งค่า english"]
    {
        assert!(spectator.sends(&club, &public, command).await.contains("ดูได้อย่างเดียว"));
    }
    assert_eq!(spectator.opens(&public).await.1["own"]["seat"], json!(null));

    assert_eq!(player.follows(&private).await, public);
    assert!(player.sends(&club, &public, "จ5").await.contains("ทีละช่อง"));
    assert_eq!(player.sends(&club, &public, "จ4").await, "");
    assert!(club.last().seen.text.contains("สมชาย เดิน เบี้ย จ3-จ4"));
    let stale =
        player.post(&format!("{public}/command"), json!({"command": "draw", "turn": 1})).await;
    assert!(stale.to_string().contains("เกมเพิ่งเปลี่ยนไป"));

    club.says("สมชาย", "ท้าบอท").await;
    let other = club.last().seen.links[0].1.clone();
    assert_eq!(player.opens(&other).await.1["own"]["seat"], json!(null));
}

#[tokio::test]
async fn a_line_players_own_page_saves_the_push_and_starts_the_clock() {
    let club = Club::playing(Line, "").await;
    let (player, spectator, direct) =
        (Browser::of(&club), Browser::of(&club), club.line.user("มาลี"));
    let private = one(
        club.happens(&direct, &[club.line.text(&direct, "มาลี", "เล่นบนเว็บ")]).await,
        "สมชาย พบ มาลี",
    );
    let page = player.follows(&private.links[0].1).await;
    let (_open, _watching) = (player.opens(&page).await, spectator.opens(&page).await);
    club.waits(40).await;
    assert!(club.play().await.timer == TurnTimer::NotShown && club.line.world().units == 0);

    let seen = json!({"turn": club.table(1).await.unwrap().revision});
    spectator.post(&format!("{page}/seen"), seen.clone()).await;
    assert_eq!(club.play().await.timer, TurnTimer::NotShown);
    player.post(&format!("{page}/seen"), seen).await;
    assert!(matches!(club.play().await.timer, TurnTimer::Running { .. }));

    club.waits(30).await;
    assert_eq!(club.line.world().units, 0);

    // The opponent is only in the chat, so this move is worth a push.
    player.sends(&club, &page, "ญ5").await;
    assert!(club.last().seen.text.contains("มาลี เดิน เบี้ย ญ6-ญ5") && club.line.world().units == 10);

    // A page that confirms nothing is taken for dead.
    club.waits(40).await;
    assert_eq!(club.line.world().units, 10);
    club.waits(10).await;
    assert_eq!(club.line.world().units, 20);
}

#[tokio::test]
async fn on_line_a_result_seen_on_the_page_is_never_pushed_and_a_review_shares_its_token() {
    let club = Club::on(Line).await;
    let (player, direct) = (Browser::of(&club), club.line.user("มาลี"));
    club.says("มาลี", "ท้าบอท").await;
    let private =
        one(club.happens(&direct, &[club.line.text(&direct, "มาลี", "เล่นบนเว็บ")]).await, "มาลี");
    let page = player.follows(&private.links[0].1).await;
    let open = player.opens(&page).await;
    player.sends(&club, &page, "resign").await;
    player.sends(&club, &page, "confirm").await;
    player
        .post(&format!("{page}/seen"), json!({"turn": club.table(1).await.unwrap().revision}))
        .await;
    drop(open);
    club.waits(60).await;
    let news = club.says("มาลี", "/ถอดหมาก").await;
    assert!(
        news[0].text.contains("ยอมแพ้")
            && news[1].text.contains("ถอดหมาก")
            && club.line.world().units == 0,
        "{news:?}"
    );
}

#[tokio::test]
async fn a_browser_keeps_one_identity_and_its_forgotten_games_make_room() {
    let club = Club::on(Web).await;
    let browser = Browser::of(&club);
    let home = browser.request(reqwest::Method::GET, "/").send().await.unwrap();
    assert!(
        home.headers()
            .get_all("set-cookie")
            .iter()
            .any(|cookie| cookie.as_bytes().starts_with(b"makruk="))
    );
    let start = async || browser.post("/games", json!({"level": "1"})).await;
    for _ in 0..10 {
        let page = start().await["page"].take();
        browser.post(&format!("{}/seen", page.as_str().unwrap()), json!({"turn": 0})).await;
    }
    assert!(start().await.to_string().contains("ไม่เกิน 10 โต๊ะ"));
    for _ in 0..2 {
        club.settle().await;
        club.waits(40).await;
    }
    assert!(start().await["page"].is_string() && !club.table(1).await.unwrap().is_live());
}

#[tokio::test]
async fn only_the_invitation_takes_the_open_seat_and_the_hosts_clock_waits_for_their_first_look() {
    let club = Club::on(Web).await;
    let (host, friend, spectator) = (Browser::of(&club), Browser::of(&club), Browser::of(&club));
    let made = host
        .post("/games", json!({"opponent": "friend", "side": "white", "rules": "standard"}))
        .await;
    let page = made["page"].as_str().unwrap();
    assert_eq!(spectator.opens(page).await.1["own"]["invitation"], json!(null));
    assert!(spectator.sends(&club, page, "accept").await.contains("ดูได้อย่างเดียว"));

    let accept = json!({"command": "accept", "turn": 0, "invitation": host.opens(page).await.1["own"]["invitation"]});
    assert_eq!(friend.post(&format!("{page}/command"), accept.clone()).await["notes"], json!([]));
    assert!(
        spectator
            .post(&format!("{page}/command"), accept)
            .await
            .to_string()
            .contains("ดูได้อย่างเดียว")
    );
    club.settle().await;
    friend.sees(&club, page).await;
    club.waits(3600).await;
    assert_eq!(
        (club.play().await.timer, club.play().await.game.plies()),
        (TurnTimer::AwaitingReturn, 0)
    );
    host.sees(&club, page).await;
    club.waits(40).await;
    let after = async || {
        Some(host.opens(page).await.1).filter(|event| event["table"]["plies"][0][3] == true)
    };
    let event = eventually("the assistant's move", after).await;
    assert_eq!(
        (&event["own"]["seat"], &event["table"]["names"]),
        (&json!(0), &json!(["เจ้าบ้าน", "ผู้มาเยือน"]))
    );
}

#[tokio::test]
async fn other_sites_bad_bodies_and_floods_are_refused() {
    let club = Club::on(Web).await;
    let browser = Browser::of(&club);
    let status = async |header: (&str, &str), body: String| {
        let request = browser.request(reqwest::Method::POST, "/games").header(header.0, header.1);
        request
            .header("content-type", "application/json")
            .body(body)
            .send()
            .await
            .unwrap()
            .status()
            .as_u16()
    };
    assert_eq!(status(("origin", "https://other.test"), "{}".into()).await, 403);
    assert_eq!(status(("sec-fetch-site", "same-site"), "{}".into()).await, 403);
    assert_eq!(status(("x", "x"), "{".into()).await, 400);
    assert_eq!(status(("x", "x"), json!({"name": "x".repeat(5000)}).to_string()).await, 413);
    assert!(browser.post("/games", json!({"level": "9"})).await.to_string().contains("1 ถึง 8"));
    assert_eq!(club.table(1).await, None);

    let mut made = 0;
    while status(("x-forwarded-for", &format!("10.0.0.{made}, 203.0.113.7")), "{}".into()).await
        == 200
    {
        made += 1;
    }
    assert!((60..100).contains(&made), "{made}");
    assert_eq!(status(("x-forwarded-for", "203.0.113.8"), "{}".into()).await, 200);

    let events = format!("/t/{}/events", club.table(1).await.unwrap().key);
    let request =
        browser.request(reqwest::Method::GET, &events).header("x-forwarded-for", "203.0.113.7");
    let mut streams = Vec::new();
    for _ in 0..201 {
        streams.push(request.try_clone().unwrap().send().await.unwrap());
    }
    assert_eq!([streams[199].status(), streams[200].status()], [200, 429]);
}

#[tokio::test]
async fn a_random_side_against_the_computer_is_sometimes_each() {
    let club = Club::on(Web).await;
    let mut seats = BTreeSet::new();
    for _ in 0..40 {
        let browser = Browser::of(&club);
        let made = browser.post("/games", json!({"side": "random", "level": "1"})).await;
        seats.insert(browser.opens(made["page"].as_str().unwrap()).await.1["own"]["seat"].as_u64());
        if seats.len() == 2 {
            break;
        }
    }
    assert_eq!(seats, [Some(0), Some(1)].into());
}

#[tokio::test]
async fn a_request_that_is_sent_again_takes_effect_once_and_gets_the_same_answer() {
    let club = Club::on(Web).await;
    let browser = Browser::of(&club);
    browser.post("/join", json!({"code": ""})).await;
    let twice = async |address: &str, body: Value| {
        let first = browser.post(address, body.clone()).await;
        club.settle().await;
        assert_eq!(browser.post(address, body).await, first);
        first
    };
    let made = twice("/games", json!({"level": "1", "id": "a"})).await;
    assert_eq!(club.table(2).await, None);
    let commands = format!("{}/command", made["page"].as_str().unwrap());
    let refused = twice(&commands, json!({"command": "e3e5", "turn": 0, "id": "b"})).await;
    assert!(refused.to_string().contains("ทีละช่อง"));
    let taken = twice(&commands, json!({"command": "e3e4", "turn": 0, "id": "c"})).await;
    assert_eq!((&taken["notes"], club.play().await.game.plies()), (&json!([]), 2));
}
