//! Getting a board into a LINE chat: tokens, pushes, the budget and faults.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::bot::in_tls;
use super::club::{Club, one, silence};
use super::stand_in::line::GROUP;
use super::stand_in::{Fault, eventually};
use crate::domain::Platform::Line;
use crate::domain::table::TurnTimer;

const ASSISTED: &str = "ผู้ช่วยอัตโนมัติเดินแทน";

async fn with_budget(month: u32, game: u32) -> Club {
    let club = Club::with(Line, async |_, setup| {
        let line = setup.line.as_mut().unwrap();
        (line.push_budget, line.push_per_game) = (month, game);
    });
    club.await.begins("").await
}

fn units(club: &Club) -> i64 {
    club.line.world().units
}

async fn is_waiting(club: &Club) -> bool {
    club.play().await.timer == TurnTimer::NotShown
}

#[tokio::test]
async fn one_spare_token_rolls_forward_until_the_assistant_needs_it() {
    let club = Club::playing(Line, "").await;
    club.says("ก้อย", "555").await;
    for (name, text) in [("สมชาย", "จ4"), ("มาลี", "ง5"), ("สมชาย", "ค4")]
    {
        club.waits(35).await;
        club.says(name, text).await;
    }
    club.waits(40).await;
    assert!(club.last().seen.text.contains(ASSISTED) && units(&club) == 0);
    club.waits(40).await;
    assert_eq!(units(&club), 10);
}

#[tokio::test]
async fn with_no_way_in_the_clock_waits_for_the_next_event() {
    let mut club = with_budget(0, 50).await;
    club.waits(40).await;
    club.restarts(60).await;
    club.waits(3600).await;
    assert!(is_waiting(&club).await && club.play().await.game.plies() == 1);

    let news = club.says("มาลี", "ญ5").await;
    assert!(news[0].text.contains(ASSISTED) && news[1].text.contains("ดูกระดานล่าสุด"));
    club.waits(39).await;
    assert_eq!(club.play().await.game.plies(), 1);
    club.waits(1).await;
    one(club.taps("ก้อย", "กระดานล่าสุด").await, "เดินแทน มาลี");
    club.waits(40).await;
    one(club.says("ก้อย", "555").await, "เดินแทน สมชาย");
    assert_eq!(units(&club), 0);
}

#[tokio::test]
async fn a_board_on_its_way_leaves_a_newer_token_to_the_answer_that_came_with_it() {
    for (budget, cost) in [(250, 10), (0, 0)] {
        let club = with_budget(budget, 50).await;
        let hold = &club.setup.holds_line;
        hold.send_replace(true);
        club.advance_clock(Duration::from_secs(40)).await;
        eventually("the board being packed", async || (hold.receiver_count() > 0).then_some(()))
            .await;
        club.line.deliver(&[club.line.text(GROUP, "สมชาย", "จ4")]).await;
        hold.send_replace(false);
        club.settle().await;

        let seen = club.line.visible(GROUP);
        let [.., board, answer] = &seen[..] else { panic!("{seen:#?}") };
        assert!(board.text.contains(ASSISTED) && answer.text.contains("ไม่ทันแล้ว"), "{seen:#?}");
        assert_eq!(units(&club), cost);
    }
}

#[tokio::test]
async fn the_budget_outlasts_a_restart_and_is_new_each_month() {
    let mut club = with_budget(15, 50).await;
    club.waits(40).await;
    club.restarts(1).await;
    club.waits(40).await;
    assert!(is_waiting(&club).await && units(&club) == 10);
    let spent = club.host.store.begin().await.unwrap().spent_this_month(club.now()).await.unwrap();
    assert_eq!((spent.push_units, spent.replies), (10, 2));

    club.waits(10 * 86_400).await;
    club.says("ก้อย", "ท้าบอท").await;
    club.waits(40).await;
    assert_eq!(units(&club), 20);
}

#[tokio::test]
async fn a_games_cap_and_lines_own_quota_stop_pushes() {
    let (capped, poor) = (with_budget(250, 10).await, with_budget(250, 50).await);
    poor.line.world().quota = 19;
    for club in [capped, poor] {
        club.waits(40).await;
        club.waits(40).await;
        assert!(is_waiting(&club).await);
        assert_eq!(
            club.line.world().calls.iter().filter(|call| call.path == "/message/push").count(),
            1
        );
    }
}

#[tokio::test]
async fn a_rate_limit_is_waited_out_and_the_monthly_limit_is_not() {
    let club = Club::playing(Line, "").await;
    club.line.fail_next(
        "POST /message/reply",
        429,
        "The API rate limit has been exceeded. Try again later.",
    );
    silence(club.says("สมชาย", "จ4").await);
    club.waits(1).await;
    assert!(club.last().seen.text.contains("จ3-จ4"));

    club.line.fail_next("POST /message/push", 429, "You have reached your monthly limit.");
    club.waits(40).await;
    club.waits(600).await;
    let spent = club.host.store.begin().await.unwrap().spent_this_month(club.now()).await.unwrap();
    assert!(is_waiting(&club).await && (spent.push_units, units(&club)) == (0, 0));
}

#[tokio::test]
async fn a_push_whose_answer_was_lost_is_sent_and_paid_for_once() {
    let mut club = with_budget(10, 50).await;
    let lost = Fault {
        call: "POST /message/push".into(),
        status: 502,
        body: json!(null),
        takes_effect: true,
    };
    club.line.world().faults.push(lost);
    club.waits(40).await;
    assert!(is_waiting(&club).await);
    club.restarts(1).await;
    assert!(!is_waiting(&club).await);
    assert_eq!(
        (
            units(&club),
            club.posts("มาลี").iter().filter(|post| post.seen.text.contains(ASSISTED)).count()
        ),
        (10, 1)
    );
}

#[tokio::test]
async fn a_token_is_kept_through_a_failure_and_a_restart() {
    let mut club = with_budget(0, 0).await;
    club.line.fail_next("POST /message/reply", 500, "Internal server error");
    silence(club.says("สมชาย", "จ4").await);
    club.restarts(5).await;
    assert!(club.last().seen.text.contains("จ3-จ4"));
}

#[tokio::test]
async fn a_refused_bubble_arrives_as_plain_text() {
    let club = Club::playing(Line, "").await;
    club.line.fail_next(
        "POST /message/reply",
        400,
        "A message (messages[0]) in the request body is invalid",
    );
    let plain = one(club.says("สมชาย", "จ4").await, "สมชาย เดิน เบี้ย จ3-จ4");
    assert!(
        !plain.has_board
            && plain.text.contains("/board.png\n")
            && plain.text.contains("ฝ่ายดำ: ขุน จ8")
    );
    assert!(!is_waiting(&club).await);
}

#[tokio::test]
async fn no_clock_runs_while_the_public_address_is_down() {
    let mut tunnel = None;
    let club = Club::with(Line, async |_, setup| {
        let (client, listener_task) =
            in_tls("makruk.test", setup.listener.local_addr().unwrap()).await;
        let line = setup.line.as_mut().unwrap();
        (line.client, line.public_url) = (client.build().unwrap(), "https://makruk.test".into());
        tunnel = Some(listener_task);
    });
    let mut club = club.await.begins("").await;
    let has_answered = async || {
        club.host
            .store
            .begin()
            .await
            .unwrap()
            .has_flag("answers:https://makruk.test")
            .await
            .unwrap()
            .then_some(())
    };
    eventually("the first call", has_answered).await;

    tunnel.unwrap().abort();
    club.waits(5).await;
    eventually("the bot noticing", async || club.host.platforms_down().pop()).await;
    club.advance_clock(std::time::Duration::from_secs(300)).await;
    assert_eq!(club.moves().await, "");

    let (client, _door) = in_tls("makruk.test", club.setup.listener.local_addr().unwrap()).await;
    club.setup.line.as_mut().unwrap().client = client.build().unwrap();
    club.restarts(1).await;
    club.waits(39).await;
    one(club.says("สมชาย", "จ4").await, "สมชาย เดิน เบี้ย จ3-จ4");
}

/// Plays 100 plies in a group of ten, and gives the push units that they cost. Ten at random time out,
/// half of the rest are tapped, a player thinks for 3 to 30 seconds, and a spectator speaks every
/// two minutes on average. When a board is overdue, its player taps refresh ten seconds later.
async fn cost_of_a_game(seed: u64, budget: u32, token_seconds: i64) -> i64 {
    // The assistant's moves are not seeded, and now and then one of them ends the game early.
    loop {
        if let Some(cost) = try_a_game(seed, budget, token_seconds).await {
            return cost;
        }
    }
}

async fn try_a_game(seed: u64, budget: u32, token_seconds: i64) -> Option<i64> {
    let club = with_budget(budget, u32::MAX).await;
    club.line.world().token_life = 1000 * token_seconds;
    let mut rng = StdRng::seed_from_u64(seed);
    let mut timeouts = rand::seq::index::sample(&mut rng, 100, 10).into_vec();
    timeouts.sort_unstable();
    for ply in 0..100 {
        let (name, times_out) = (["สมชาย", "มาลี"][ply % 2], timeouts.contains(&ply));
        let thought = if times_out { 40 } else { rng.random_range(3..=30) };
        let silent_for =
            if rng.random_ratio(thought, 120) { rng.random_range(0..thought) } else { thought };
        club.waits(silent_for.into()).await;
        if silent_for < thought {
            silence(club.says("ก้อย", "555").await);
            club.waits((thought - silent_for).into()).await;
        }
        if club.play().await.outcome.is_some() {
            return None;
        }
        if !times_out {
            let game = club.play().await.game;
            let keeps_playing = |legal: &crate::rules::Move| {
                let mut next = game.clone();
                next.play(*legal).is_ok() && next.ending().is_none()
            };
            // The soundest moves first, so that the assistant finds no mate before the hundredth ply.
            let sound = crate::engine::choose(&game, crate::engine::Level::ASSISTANT, seed)
                .filter(keeps_playing);
            let others: Vec<_> =
                game.position().legal_moves().into_iter().filter(keeps_playing).collect();
            let uci = sound.or(others.choose(&mut rng).copied()).unwrap().to_string();
            if rng.random() {
                club.taps_move(name, &uci).await
            } else {
                club.says(name, &uci).await
            };
        } else if is_waiting(&club).await {
            club.waits(10).await;
            one(club.taps(["มาลี", "สมชาย"][ply % 2], "กระดานล่าสุด").await, ASSISTED);
        }
        assert!(!is_waiting(&club).await && club.play().await.game.plies() == ply + 1);
    }
    assert_eq!(club.play().await.assisted, timeouts);
    Some(units(&club))
}

#[tokio::test]
async fn whole_games_finish_with_no_budget_however_long_tokens_last() {
    for token_seconds in [60, 30, 0] {
        assert_eq!(cost_of_a_game(1, 0, token_seconds).await, 0);
    }
}

#[tokio::test]
async fn short_lived_tokens_cost_no_more_than_a_push_for_each_timeout() {
    for token_seconds in [30, 0] {
        let cost = cost_of_a_game(2, 250, token_seconds).await;
        println!("{cost} units with tokens of {token_seconds} s");
        assert!((10..=100).contains(&cost));
    }
}

#[tokio::test]
async fn spare_tokens_keep_the_cost_of_a_game_under_thirty_units() {
    let mut costs = Vec::new();
    for seed in 0..10 {
        costs.push(cost_of_a_game(seed, 250, 60).await);
    }
    println!("{costs:?} units with tokens of 60 s");
    assert!(costs.iter().sum::<i64>() <= 30 * 10, "{costs:?}");
}
