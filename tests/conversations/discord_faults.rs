//! Discord at its worst.

use std::time::Duration;

use serde_json::json;

use super::bot::in_tls;
use super::club::{Club, one, silence};
use super::stand_in::discord::{Cut, HALL};
use super::stand_in::{Fault, eventually};
use crate::domain::Platform::Discord;
use crate::domain::table::TurnTimer;

const POST: &str = "POST /channels/3001/messages";

fn posts(club: &Club) -> Vec<u16> {
    let world = club.discord.world();
    world
        .calls
        .iter()
        .filter(|call| format!("{} {}", call.method, call.path) == POST)
        .map(|call| call.status)
        .collect()
}

#[tokio::test]
async fn an_event_delivered_twice_counts_once() {
    let club = Club::playing(Discord, "").await;
    club.says("สมชาย", "ยอมแพ้").await;
    club.discord.repeat_last("MESSAGE_CREATE");
    club.catch_up().await;
    club.slash(HALL, "สมชาย", "move", json!({"move": "จ4"})).await;
    club.discord.repeat_last("INTERACTION_CREATE");
    club.catch_up().await;
    assert_eq!(
        (club.play().await.outcome, club.moves().await.as_str(), posts(&club).len()),
        (None, "e3e4", 4)
    );
}

#[tokio::test]
async fn a_429_is_waited_out_and_the_clock_waits_too() {
    let club = Club::playing(Discord, "").await;
    club.discord.fail_next(
        POST,
        429,
        json!({"message": "You are being rate limited.", "retry_after": 30.0, "global": false}),
    );
    silence(club.says("สมชาย", "จ4").await);
    club.waits(29).await;
    assert_eq!(posts(&club), [200, 200, 429]);
    club.waits(1).await;
    club.waits(39).await;
    assert_eq!((posts(&club).len(), club.moves().await.as_str()), (4, "e3e4"));
}

#[tokio::test]
async fn serenitys_own_limiter_retries_a_429() {
    let club = Club::with(Discord, async |discord, setup| {
        let (plain, config) = (discord.world().address.unwrap(), setup.discord.as_mut().unwrap());
        config.client = in_tls("discord.com", plain).await.0.build().unwrap();
        config.api_url = None;
    })
    .await;
    club.discord.fail_next(
        POST,
        429,
        json!({"message": "You are being rate limited.", "retry_after": 0.05, "global": false}),
    );
    assert!(one(club.says("สมชาย", "ท้าบอท").await, "เริ่มเกม").has_board);
    assert_eq!(posts(&club), [429, 200]);
}

#[tokio::test]
async fn a_post_whose_answer_was_lost_is_not_doubled() {
    let club = Club::playing(Discord, "").await;
    club.discord.world().faults.push(Fault {
        call: POST.into(),
        status: 502,
        body: json!(null),
        takes_effect: true,
    });
    club.says("สมชาย", "จ4").await;
    club.waits(1).await;
    assert_eq!(
        (posts(&club), club.discord.visible(HALL, "nobody").len()),
        (vec![200, 200, 502, 200], 1)
    );
}

#[tokio::test]
async fn after_a_403_the_game_waits_and_nothing_is_retried() {
    let club = Club::playing(Discord, "").await;
    club.discord.world().shut.push(HALL);
    club.says("สมชาย", "จ4").await;
    club.waits(3600).await;
    assert_eq!((posts(&club), club.play().await.timer), (vec![200, 200, 403], TurnTimer::NotShown));
    club.discord.world().shut.clear();
    one(club.says("มาลี", "กระดาน").await, "สมชาย เดิน เบี้ย จ3-จ4");
    assert!(matches!(club.play().await.timer, TurnTimer::Running { .. }));
}

#[tokio::test]
async fn a_refused_board_arrives_as_plain_text() {
    let club = Club::playing(Discord, "").await;
    club.discord.fail_next(POST, 400, json!({"code": 200_000, "message": "Blocked by AutoMod"}));
    assert!(!one(club.says("สมชาย", "จ4").await, "4   .   .   .   .   บ").has_board);
}

#[tokio::test]
async fn a_deleted_board_comes_back() {
    let mut club = Club::playing(Discord, "").await;
    let board_is_back = async |club: &Club| {
        eventually("a new board", async || club.discord.visible(HALL, "nobody").pop()).await;
        club.settle().await;
        assert!(club.discord.seen(&club.latest()).has_board);
    };
    club.discord.delete(club.latest().id, true);
    board_is_back(&club).await;
    club.discord.delete(club.latest().id, false);
    one(club.says("สมชาย", "จ4").await, "จ3-จ4");
    club.discord.delete(club.latest().id, false);
    club.restarts(60).await;
    board_is_back(&club).await;
}

#[tokio::test]
async fn no_clock_runs_while_the_gateway_is_down() {
    let club = Club::playing(Discord, "").await;
    club.waits(30).await;
    club.discord.world().gateway_down = true;
    club.discord.cut_gateway(Cut::Close(4000), Duration::ZERO).await;
    eventually("the bot noticing", async || club.host.platforms_down().pop()).await;
    club.advance_clock(Duration::from_secs(300)).await;
    club.discord.restore_gateway();
    club.connected().await;
    club.waits(39).await;
    assert_eq!((club.moves().await.as_str(), club.discord.world().identifies), ("", 1));
    let deadline = club.now().0 / 1000 + 1;
    assert!(club.discord.seen(&club.latest()).text.contains(&format!("<t:{deadline}:R>")));
    one(club.says("สมชาย", "จ4").await, "จ3-จ4");
}

/// Waits until the bot has a session again, and has stored the outage.
async fn cut(club: &Club, cut: Cut, refusing: u64) {
    let sessions = club.discord.world().sessions.len();
    club.discord.cut_gateway(cut, Duration::from_secs(refusing)).await;
    eventually("a session", async || {
        (club.discord.world().sessions.len() == sessions + 2).then_some(())
    })
    .await;
    club.catch_up().await;
    club.connected().await;
}

#[tokio::test]
async fn a_move_typed_during_a_reset_and_refused_handshakes_is_played() {
    let club = Club::playing(Discord, "").await;
    let typing = async {
        eventually("the bot noticing", async || club.host.platforms_down().pop()).await;
        club.discord.say(HALL, "สมชาย", "e4");
    };
    tokio::join!(cut(&club, Cut::Reset, 6), typing);
    assert_eq!((club.moves().await.as_str(), club.discord.world().identifies), ("e3e4", 1));
}

#[tokio::test]
async fn messages_that_are_replayed_together_are_read_in_order() {
    let club = Club::playing(Discord, "").await;
    one(club.says("มาลี", "ยอมแพ้").await, "จะยอมแพ้");
    let typing = async {
        eventually("the bot noticing", async || club.host.platforms_down().pop()).await;
        club.discord.say(HALL, "ก้อย", "เสาร์นี้มาไหม");
        club.discord.say(HALL, "มาลี", "ใช่ค่ะ");
        club.discord.say(HALL, "สมชาย", "e4");
        club.discord.say(HALL, "ต้น", "ท้า @แดน");
        club.discord.say(HALL, "แดน", "รับคำท้า");
    };
    tokio::join!(cut(&club, Cut::Reset, 1), typing);
    assert_eq!((club.play().await.outcome, club.moves().await.as_str()), (None, "e3e4"));
    assert!(club.table(2).await.unwrap().live_play().is_some());
}

#[tokio::test]
async fn routine_reconnects_do_not_keep_a_slow_clock_from_running_out() {
    let club = Club::playing(Discord, "1day").await;
    for _ in 0..4 {
        cut(&club, Cut::Reconnect, 0).await;
        club.waits(6 * 3600).await;
    }
    assert_eq!(club.play().await.assisted, [0]);
    let world = club.discord.world();
    assert!(
        world.resumes == ["/resume"; 4] && world.calls.iter().all(|call| call.method != "PATCH")
    );
}

#[tokio::test]
async fn a_session_that_ends_or_falls_silent_is_replaced() {
    let games =
        [Cut::Close(4003), Cut::Close(4009), Cut::CloseWithNoCode, Cut::Invalidate, Cut::Silence]
            .map(async |how| {
                let club = Club::playing(Discord, "").await;
                club.waits(30).await;
                cut(&club, how, 0).await;
                assert!(club.last().seen.text.contains("ชดเชยเวลา"), "{how:?}");
                club.waits(39).await;
                one(club.says("สมชาย", "จ4").await, "สมชาย เดิน เบี้ย จ3-จ4");
            });
    futures_util::future::join_all(games).await;
}

#[tokio::test]
async fn the_bot_goes_on_without_message_content_when_it_is_turned_off() {
    let club = Club::playing(Discord, "").await;
    club.discord.world().message_content = false;
    cut(&club, Cut::Close(4003), 0).await;
    one(club.says("สมชาย", "@bot จ4").await, "จ3-จ4");
}

#[tokio::test]
async fn a_slow_database_is_acknowledged_first_and_answered_after() {
    let club = Club::playing(Discord, "").await;
    let (board, room) = (club.latest(), club.table(1).await.unwrap().room);
    let mut busy = club.host.store.begin().await.unwrap();
    busy.change_settings(&room, Default::default()).await.unwrap();
    let (slash, click) = tokio::join!(
        club.discord.slash(HALL, "ก้อย", "help", json!({})),
        club.discord.click("สมชาย", &board, "ม้า ข1"),
    );
    assert_eq!(
        (&slash["type"], &slash["data"]["flags"], &click["type"]),
        (&json!(5), &json!(64), &json!(6))
    );
    drop(busy);
    let seen = || {
        club.discord
            .visible(HALL, "ก้อย")
            .iter()
            .map(|message| club.discord.seen(message))
            .collect::<Vec<_>>()
    };
    let has_both = async || {
        Some(seen())
            .filter(|all| all.len() == 2 && all[0].buttons.iter().any(|(label, _)| label == "ง2"))
    };
    let both = eventually("both answers", has_both).await;
    assert!(both[0].has_board && both[1].text.contains("หมากรุกไทยในแชต"));
}

#[tokio::test]
async fn a_move_is_published_even_if_its_interaction_has_expired() {
    let club = Club::playing(Discord, "").await;
    let expired = json!({"code": 10062, "message": "Unknown interaction"});
    club.discord.world().faults.push(Fault {
        call: "POST /interactions".into(),
        status: 404,
        body: expired,
        takes_effect: true,
    });
    club.slash(HALL, "สมชาย", "move", json!({"move": "จ4"})).await;
    assert!(club.discord.seen(&club.latest()).text.contains("จ3-จ4"));
}
