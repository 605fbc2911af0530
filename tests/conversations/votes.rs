//! The room plays the computer by vote.

use super::club::{Club, one, silence};
use super::stand_in::Seen;
use super::stand_in::line::GROUP;
use crate::domain::Platform;
use crate::domain::table::{Outcome, TurnTimer};
use crate::notation::read_move;
use crate::rules::Side;

on_every_platform! {
    thirty_people_vote_and_the_room_gets_one_board,
    with_no_votes_the_assistant_moves_until_the_game_pauses_and_a_vote_resumes_it,
    a_vote_on_an_old_board_is_not_counted,
    resigning_takes_more_votes_than_any_move,
    being_forgotten_takes_a_vote_back,
}

async fn voting(platform: Platform) -> Club {
    let club = Club::on(platform).await;
    one(club.says("ครู", "ทั้งห้องสู้บอท ระดับ 1").await, "ให้เวลาโหวตตาละเท่าไร");
    assert!(club.taps("ครู", "โหวตตาละ 2 นาที").await.pop().unwrap().has_board);
    club
}

/// What the room is told when the time is up. On LINE, it goes with the next reply token.
async fn time_is_up(club: &Club) -> Vec<Seen> {
    let before = club.ever_posted().len();
    club.waits(120).await;
    club.says("ต้น", "555").await;
    club.ever_posted().split_off(before)
}

async fn votes_by_taps(club: &Club, name: &str, uci: &str) {
    if club.platform == Platform::Discord {
        let position = *club.play().await.game.position();
        let answer = club.picks_move(name, &position, read_move(&position, uci).unwrap()).await;
        one(answer, "คุณโหวต");
    } else {
        silence(club.touches(GROUP, name, &uci[..2], Side::White).await);
        silence(club.touches(GROUP, name, &uci[2..], Side::White).await);
    }
}

async fn thirty_people_vote_and_the_room_gets_one_board(platform: Platform) {
    let mut club = voting(platform).await;
    let posts_in_room = club.ever_posted().len();
    let names: Vec<_> = (1..=30).map(|number| format!("สมาชิก{number}")).collect();
    for (index, name) in names.iter().enumerate() {
        match index {
            0..13 => silence(club.says(name, "จ4").await),
            13..20 => silence(club.says(name, "ม้า ง2").await),
            20..25 => votes_by_taps(&club, name, "b1d2").await,
            _ => votes_by_taps(&club, name, "c3c4").await,
        }
    }
    // Saying it again is no second vote, and two people change their minds.
    silence(club.says(&names[0], "จ4").await);
    silence(club.says(&names[1], "โหวต ม้า ง2").await);
    votes_by_taps(&club, &names[2], "b1d2").await;
    assert_eq!((club.moves().await, club.ever_posted().len()), (String::new(), posts_in_room));

    club.restarts(0).await;
    let tally = "ผลโหวต: ม้า ข1-ง2 (14 เสียง) · เบี้ย จ3-จ4 (11 เสียง) · เบี้ย ค3-ค4 (5 เสียง)";
    assert!(one(time_is_up(&club).await, tally).has_board);
    let play = club.play().await;
    assert!(club.moves().await.starts_with("b1d2 ") && play.game.plies() == 2);
    assert!(play.assisted.is_empty());
}

async fn with_no_votes_the_assistant_moves_until_the_game_pauses_and_a_vote_resumes_it(
    platform: Platform,
) {
    let club = voting(platform).await;
    one(time_is_up(&club).await, "ผู้ช่วยอัตโนมัติ");
    while club.play().await.timer != TurnTimer::Paused {
        assert!(club.play().await.game.plies() < 10);
        time_is_up(&club).await;
    }
    assert!(club.last().seen.text.contains("มีคนโหวตเมื่อไร เกมจะเล่นต่อ"), "{:?}", club.last().seen);
    let game = club.play().await.game;
    silence(time_is_up(&club).await);

    let chosen = game.position().legal_moves()[0];
    club.says("มาลี", &format!("โหวต {chosen}")).await;
    one(time_is_up(&club).await, "(1 เสียง)");
    assert_eq!(club.play().await.game.moves().nth(game.plies()), Some(chosen));
}

async fn a_vote_on_an_old_board_is_not_counted(platform: Platform) {
    let club = voting(platform).await;
    let (first_board, sent) = (club.last(), club.now());
    club.says("มาลี", "ก4").await;
    time_is_up(&club).await;
    club.taps_on("สมชาย", &first_board, "โหวตยอมแพ้").await;
    club.said("ก้อย", "โหวต ญ4", sent).await;
    time_is_up(&club).await;
    let play = club.play().await;
    assert_eq!((play.outcome, play.assisted), (None, vec![2]));
}

async fn resigning_takes_more_votes_than_any_move(platform: Platform) {
    let club = voting(platform).await;
    club.taps("สมชาย", "โหวตยอมแพ้").await;
    // Nobody has the room's seat.
    club.says("สมชาย", "ยอมแพ้").await;
    club.says("มาลี", "ก4").await;
    time_is_up(&club).await;
    assert_eq!(club.play().await.outcome, None);
    club.taps("สมชาย", "โหวตยอมแพ้").await;
    one(time_is_up(&club).await, "ผลโหวต: ยอมแพ้ (1 เสียง)");
    assert_eq!(club.play().await.outcome, Some(Outcome::Resigned { winner: Side::Black }));
}

async fn being_forgotten_takes_a_vote_back(platform: Platform) {
    let club = voting(platform).await;
    for (name, text) in
        [("มาลี", "ก4"), ("สมชาย", "ญ4"), ("มาลี", "/ลบข้อมูล"), ("มาลี", "/ลบข้อมูล ยืนยัน")]
    {
        club.says(name, text).await;
    }
    assert!(!one(time_is_up(&club).await, "ผลโหวต: เบี้ย ญ3-ญ4 (1 เสียง)").text.contains("ก3-ก4"));
}
