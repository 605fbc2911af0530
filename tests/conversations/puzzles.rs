//! A person's own puzzles and drills, and what a typed move is for when they have other boards too.

use std::collections::HashSet;

use serde_json::json;

use super::club::{Club, one, silence};
use super::stand_in::Seen;
use super::stand_in::discord::HALL;
use crate::domain::Platform;
use crate::domain::puzzle::{Hint, Puzzle, Source, catalogue};
use crate::engine::Tablebases;
use crate::engine::puzzle::{Judgement, Task, judge, shortest_mate};
use crate::notation::{fen_of_state, read_move};
use crate::rules::{Move, Variant};

on_every_platform! {
    solving_raises_the_rating_and_the_streak_and_no_puzzle_comes_twice,
    a_wrong_move_is_refuted_and_costs_once,
    a_second_mate_is_accepted,
    an_old_button_and_another_persons_tap_change_nothing,
    a_move_that_fits_a_game_a_puzzle_and_a_vote_is_asked_about,
    a_double_tap_takes_one_hint,
    a_closed_puzzle_costs_nothing_and_takes_no_more_moves,
    a_move_out_of_turn_is_not_taken_for_a_vote,
    a_move_that_is_typed_long_after_a_puzzle_is_chat,
    nothing_like_a_live_game_is_judged,
    the_coach_of_a_drill_says_at_once_that_it_has_slipped,
    a_review_offers_each_player_their_own_mistakes,
    being_forgotten_takes_the_rating_and_the_open_puzzle,
}

fn first(is_wanted: impl Fn(&Puzzle) -> bool) -> &'static Puzzle {
    catalogue::all().iter().find(|it| it.rules() == Variant::House && is_wanted(it)).unwrap()
}

async fn opens(club: &Club, name: &str, puzzle: &Puzzle) -> Seen {
    one(club.says(name, &format!("หมากกล {}", puzzle.id.0)).await, "หมากกลข้อ")
}

/// Types each move of the solution. Gives the last answer.
async fn solves(club: &Club, name: &str) -> Seen {
    loop {
        let best = club.exercise(name).await.expected().unwrap();
        let answer = one(club.says(name, &best.to_string()).await, "✓");
        if club.exercise(name).await.is_solved() {
            return answer;
        }
    }
}

async fn solving_raises_the_rating_and_the_streak_and_no_puzzle_comes_twice(platform: Platform) {
    let club = Club::on(platform).await;
    one(club.says("มาลี", "หมากกล").await, "หมากกลข้อ");
    let (mut dealt, mut ratings) = (HashSet::new(), Vec::new());
    for streak in 1..=4 {
        let Source::Puzzle(id, ..) = club.exercise("มาลี").await.source else { panic!() };
        assert!(dealt.insert(id));
        ratings.push(catalogue::find(id).unwrap().rating);
        let solved = solves(&club, "มาลี").await;
        assert!(solved.text.contains("(+"), "{solved:?}");
        assert_eq!(solved.text.contains(&format!("ถูกติดกัน {streak} ข้อ")), streak > 1);
        one(club.taps("มาลี", "ข้อต่อไป").await, "หมากกลข้อ");
    }
    assert!(ratings[0].abs_diff(900) <= 50 && ratings[3] > 1100, "{ratings:?}");
    one(club.says("มาลี", "เฉลย").await, "เฉลย: ");
    one(club.says("มาลี", "เมนูหมากกล").await, "แก้ได้ 4 ข้อ · ติดกัน 0 ข้อ (มากสุด 4)");
}

async fn a_wrong_move_is_refuted_and_costs_once(platform: Platform) {
    let club = Club::on(platform).await;
    let puzzle = first(|it| it.problem.task == Task::Save && it.problem.start.count.is_none());
    let moves = puzzle.problem.start.position.legal_moves();
    let wrong = moves.iter().find(|&&it| it != puzzle.problem.solution[0]).unwrap().to_string();
    opens(&club, "มาลี", puzzle).await;
    assert!(one(club.says("มาลี", &wrong).await, "อีกฝ่ายตอบ").text.contains("(-"));
    assert!(!one(club.says("มาลี", &wrong).await, "อีกฝ่ายตอบ").text.contains("คะแนน"));
    assert!(!solves(&club, "มาลี").await.text.contains("คะแนน"));
    assert!(opens(&club, "มาลี", puzzle).await.text.contains("เคยเห็นแล้ว"));
}

async fn a_second_mate_is_accepted(platform: Platform) {
    let other_mate = |puzzle: &Puzzle| {
        let (problem, moves) = (&puzzle.problem, puzzle.problem.start.position.legal_moves());
        let is_forced = |played: &Move| {
            let after = problem.start.after(*played);
            let replies = after.position.legal_moves();
            !replies.is_empty()
                && replies.iter().all(|&it| shortest_mate(&after.after(it), 1).is_some())
        };
        moves.into_iter().filter(|&it| it != problem.solution[0]).find(is_forced)
    };
    let club = Club::on(platform).await;
    let puzzle = first(|it| it.mate() == Some(2) && other_mate(it).is_some());
    opens(&club, "มาลี", puzzle).await;
    one(club.says("มาลี", &other_mate(puzzle).unwrap().to_string()).await, "ถูกครับ อีกฝ่ายตอบ");
    assert!(solves(&club, "มาลี").await.text.contains("(+"));
}

async fn an_old_button_and_another_persons_tap_change_nothing(platform: Platform) {
    let club = Club::on(platform).await;
    let puzzle = first(|it| it.mate() == Some(2));
    opens(&club, "มาลี", puzzle).await;
    let first_board = club.last();
    one(club.taps("ต้น", "เฉลย").await, "กระดานนี้เป็นของคนอื่น");
    silence(club.says("ต้น", "เฉลย").await);
    club.says("มาลี", &puzzle.problem.solution[0].to_string()).await;
    club.waits(5).await;
    club.taps_on("มาลี", &first_board, "เฉลย").await;
    let exercise = club.exercise("มาลี").await;
    assert!(exercise.is_open() && exercise.plies == 2 && exercise.score.is_none());
}

async fn a_move_that_fits_a_game_a_puzzle_and_a_vote_is_asked_about(platform: Platform) {
    let club = Club::playing(platform, "10นาที").await;
    club.says("ครู", "ทั้งห้องสู้บอท 10นาที").await;
    let puzzle = first(|it| read_move(&it.problem.start.position, "a3a4").is_ok());
    opens(&club, "สมชาย", puzzle).await;
    let voter = club.person_id("สมชาย");
    let boards = async || {
        let (table, mut reader) =
            (club.table(2).await.unwrap(), club.host.store.read().await.unwrap());
        let has_voted = reader.ballot(table.id, &voter).await.unwrap().is_some();
        drop(reader);
        (club.play().await.game.plies(), club.exercise("สมชาย").await.revision, has_voted)
    };

    let question = one(club.says("สมชาย", "ก4").await, "ตานี้จะใช้กับกระดานไหน");
    assert_eq!((question.buttons.len(), boards().await), (4, (0, 0, false)));
    // A slip at the puzzle must not become a move in the game.
    one(club.says("สมชาย", "ม้า ข1 ง2").await, "ตานี้จะใช้กับกระดานไหน");
    assert_eq!(boards().await, (0, 0, false));

    silence(club.says("สมชาย", "โหวต ก4").await);
    assert_eq!(boards().await, (0, 0, true));
    club.says("สมชาย", "ตอบ ก3 ก4").await;
    assert_eq!(boards().await, (0, 1, true));
    club.says("สมชาย", "ก4").await;
    club.taps("สมชาย", &question.buttons[0].0).await;
    assert_eq!(boards().await, (1, 1, true));
}

async fn a_double_tap_takes_one_hint(platform: Platform) {
    let club = Club::on(platform).await;
    opens(&club, "มาลี", first(|it| it.mate() == Some(2))).await;
    let board = club.last();
    for _ in 0..2 {
        club.taps_on("มาลี", &board, "คำใบ้").await;
    }
    let exercise = club.exercise("มาลี").await;
    assert_eq!((exercise.hint, exercise.score), (Hint::Piece, None));
    one(club.taps("มาลี", "คำใบ้").await, "ตามลูกศร");
}

async fn a_closed_puzzle_costs_nothing_and_takes_no_more_moves(platform: Platform) {
    let club = Club::playing(platform, "10นาที").await;
    opens(&club, "สมชาย", first(|it| it.mate() == Some(1))).await;
    one(club.says("สมชาย", "จ3 จ4").await, "ตานี้จะใช้กับกระดานไหน");
    one(club.taps("สมชาย", "เลิกฝึก").await, "ปิดกระดานฝึกให้แล้ว");
    silence(club.says("สมชาย", "เลิกเรียน").await);
    club.says("สมชาย", "จ3 จ4").await;
    assert_eq!(club.moves().await, "e3e4");
    one(club.says("สมชาย", "เมนูหมากกล").await, "คะแนนหมากกล 900 ");
}

async fn a_move_out_of_turn_is_not_taken_for_a_vote(platform: Platform) {
    let club = Club::playing(platform, "ไม่จับเวลา").await;
    club.says("ครู", "ทั้งห้องสู้บอท 10นาที").await;
    one(club.says("มาลี", "ข4").await, "ตานี้จะใช้กับกระดานไหน").button("โหวต เบี้ย ข3-ข4");
}

async fn a_move_that_is_typed_long_after_a_puzzle_is_chat(platform: Platform) {
    let club = Club::on(platform).await;
    let puzzle = first(|it| it.mate() == Some(1));
    opens(&club, "มาลี", puzzle).await;
    club.waits(601).await;
    let best = puzzle.problem.solution[0];
    silence(club.says("มาลี", &best.to_string()).await);
    one(club.says("มาลี", &format!("ตอบ {best}")).await, "แก้ได้แล้ว");
}

async fn nothing_like_a_live_game_is_judged(platform: Platform) {
    let puzzle = first(|it| it.mate() == Some(2) && it.problem.start.count.is_none());
    let fen = fen_of_state(&puzzle.problem.start, 1);
    let club = Club::on(platform).await;
    opens(&club, "สมชาย", puzzle).await;
    let club = club.begins(&format!("10นาที {fen}")).await;
    let answer = format!("/ตอบ {}", puzzle.problem.solution[0]);
    for text in ["/เฉลย", &answer] {
        one(club.says("สมชาย", text).await, "คล้ายเกมที่ยังเล่นกันอยู่");
    }
    for text in [format!("/หมากกล {}", puzzle.id.0), format!("/ตั้งหมาก {fen}")]
    {
        one(club.says("ต้น", &text).await, "คล้ายเกมที่ยังเล่นกันอยู่");
        one(club.says_alone("มาลี", &text).await, "คล้ายเกมที่ยังเล่นกันอยู่");
    }
    one(club.says_alone("คนนอก", &format!("/ตั้งหมาก {fen}")).await, "คล้ายเกมที่ยังเล่นกันอยู่");
}

async fn the_coach_of_a_drill_says_at_once_that_it_has_slipped(platform: Platform) {
    let club = Club::on(platform).await;
    for (command, end) in [("ฝึกไล่ เรือ สั้น", "รุกจน"), ("ฝึกหนี เรือ สั้น", "หนีรอด")]
    {
        one(club.says("มาลี", command).await, "เดินได้อีก");
        let problem = club.exercise("มาลี").await.problem().unwrap();
        let is_wrong = |played: &Move| {
            matches!(judge(&problem, 0, *played, &Tablebases::default()), Judgement::Wrong(_))
        };
        let slip = problem.start.position.legal_moves().into_iter().find(is_wrong).unwrap();
        one(club.says("มาลี", &slip.to_string()).await, "ตานี้พลาดครับ");
        assert!(solves(&club, "มาลี").await.text.contains(end));
    }
}

async fn a_review_offers_each_player_their_own_mistakes(platform: Platform) {
    let club = Club::playing(platform, "มาตรฐาน 3r3k/8/6pp/8/8/2n3PP/8/R3M1K1 w").await;
    for (name, text) in [("สมชาย", "Ra2"), ("มาลี", "Nxa2"), ("สมชาย", "ยอมแพ้"), ("สมชาย", "ยืนยัน")]
    {
        club.says(name, text).await;
    }
    club.taps("ต้น", "ถอดหมาก").await;
    one(club.taps("มาลี", "ฝึกจากตาที่พลาด").await, "ไม่มีตาที่พลาดรอให้ฝึก");
    one(club.says("สมชาย", "ฝึกจากตาที่พลาด").await, "คุณเดิน เรือ ก1-ก2");
    one(club.says("สมชาย", "Ra2").await, "ยังไม่ใช่");
    solves(&club, "สมชาย").await;
    one(club.taps("สมชาย", "ข้อต่อไป").await, "ไม่มีตาที่พลาดรอให้ฝึก");
}

async fn being_forgotten_takes_the_rating_and_the_open_puzzle(platform: Platform) {
    let club = Club::on(platform).await;
    let puzzle = first(|it| it.mate() == Some(1));
    opens(&club, "มาลี", puzzle).await;
    solves(&club, "มาลี").await;
    club.says("มาลี", "/ลบข้อมูล").await;
    club.says("มาลี", "/ลบข้อมูล ยืนยัน").await;
    assert_eq!(club.exercise_in(&club.room_id(), "มาลี").await, None);
    one(club.says("มาลี", "เมนูหมากกล").await, "คะแนนหมากกล 900 · แก้ได้ 0 ข้อ");
    assert!(!opens(&club, "มาลี", puzzle).await.text.contains("เคยเห็นแล้ว"));
}

#[tokio::test]
async fn makpong_has_no_skewers_and_drills_the_standard_chase() {
    let club = Club::on(Platform::Line).await;
    one(club.says("มาลี", "หมากกล เสียบ หมากป้อง").await, "กติกานี้ไม่มีหมากกลแบบนั้น");
    one(club.says("มาลี", "ฝึกไล่ เรือ หมากป้อง").await, "ไล่ให้จน");
    assert_eq!(club.exercise("มาลี").await.start.position.variant(), Variant::Standard);
}

#[tokio::test]
async fn each_slash_command_for_practice_takes_its_options() {
    let club = Club::on(Platform::Discord).await;
    for (command, options, words) in [
        ("puzzle", json!({"number": 3009}), "หมากกลข้อ 3009 "),
        ("puzzle", json!({"theme": "mate"}), "รุกจนให้ได้"),
        ("learn", json!({"number": 7}), "บทที่ 7 ม้า"),
        ("drill", json!({}), "จะไล่ด้วยตัวอะไร"),
        ("daily", json!({"time": "6:30"}), "เวลา 06:30 น."),
        ("daily", json!({"time": "ปิด"}), "งดหมากกลประจำวันแล้ว"),
        ("setpuzzle", json!({"position": "white Kd1 Ra1 black Ke8"}), "หมากกลของ มาลี"),
        ("votegame", json!({"level": 1, "pace": "2min"}), "พบ บอทระดับ 1"),
        ("vote", json!({"move": "e4"}), "คุณโหวต เบี้ย จ3-จ4"),
    ] {
        let news = club.slash(HALL, "มาลี", command, options).await;
        assert!(news.iter().any(|seen| seen.text.contains(words)), "/{command}: {news:?}");
    }
}
