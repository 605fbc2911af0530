//! Someone who knows nothing learns the game.

use super::club::{Club, one};
use super::solver::Solver;
use crate::domain::Platform;
use crate::notation::read_move;
use crate::rules::Variant;

on_every_platform! {
    a_beginner_takes_the_first_five_lessons_by_taps_alone,
    lessons_follow_the_rules_of_the_room_that_led_to_them,
    a_question_about_a_piece_leads_to_its_lesson,
    a_move_that_gives_a_piece_away_is_shown_its_capture,
}

async fn begins_to_learn<'a>(club: &'a Club, asks: &str) -> Solver<'a> {
    one(club.says("ป้าแดง", asks).await, "บอทสอนให้ทีละขั้น");
    let learner = club.solver("ป้าแดง");
    learner.follows("เรียนหมากรุก").await;
    learner
}

async fn a_beginner_takes_the_first_five_lessons_by_taps_alone(platform: Platform) {
    let mut club = Club::on(platform).await;
    let learner = begins_to_learn(&club, "สอนหน่อย").await;
    let posts_in_room = club.ever_posted().len();

    let first = learner.exercise().await;
    let other = read_move(&first.start.position, "a4").unwrap();
    assert!(learner.taps_move(other).await.text.contains("ลองใหม่จากรูปเดิม"));
    for number in 1..=5 {
        while !learner.solves().await.text.contains(&format!("จบบทที่ {number} แล้ว"))
        {
            learner.taps("ต่อไป").await;
        }
        let next = learner.taps("บทต่อไป").await;
        assert!(next.has_board && next.text.contains(&format!("บทที่ {} ", number + 1)), "{next:?}");
    }
    assert_eq!(club.ever_posted().len(), posts_in_room);

    club.restarts(86_400).await;
    let learner = begins_to_learn(&club, "สอนหน่อย").await;
    assert_eq!(
        learner.exercise().await.lesson_step().unwrap().ask.th,
        "เดินโคนที่ ง4 ไปช่องที่เม็ดไปไม่ได้"
    );
    assert!(learner.taps("สารบัญบทเรียน").await.text.contains("เรียนแล้ว 5 จาก"));
}

async fn lessons_follow_the_rules_of_the_room_that_led_to_them(platform: Platform) {
    for (rules, variant, capture) in
        [("เบี้ยกินตรง", Variant::House, "e4e5"), ("มาตรฐาน", Variant::Standard, "e4d5")]
    {
        let club = Club::on(platform).await;
        club.says("ครู", &format!("/ตั้งค่า {rules}")).await;
        let exercise = begins_to_learn(&club, "/เรียน บทที่ 3").await.exercise().await;
        assert_eq!(exercise.start.position.variant(), variant);
        assert_eq!(exercise.expected().unwrap().to_string(), capture);
    }
}

async fn a_question_about_a_piece_leads_to_its_lesson(platform: Platform) {
    let club = Club::on(platform).await;
    one(club.says("ป้าแดง", "ม้าเดินยังไง").await, "ม้าเดินเป็นรูปตัวแอล");
    let lesson = club.solver("ป้าแดง").follows("เรียนหมากรุก").await;
    assert!(lesson.has_board && lesson.text.contains("บทที่ 7 ม้า"), "{lesson:?}");
    one(club.says_alone("ลุงหมาย", "เล่นไม่เป็นครับ").await, "บทที่ 1 กระดาน");
    one(club.says_alone("ลุงหมาย", "ไม่เข้าใจ").await, "บทที่ 1 กระดาน").button("คำใบ้");
    one(club.says_alone("ลุงหมาย", "ใบ้หน่อย").await, "ตามลูกศร");
    one(club.says_alone("ลุงหมาย", "บทที่ 7").await, "บทที่ 7 ม้า");
}

async fn a_move_that_gives_a_piece_away_is_shown_its_capture(platform: Platform) {
    let club = Club::on(platform).await;
    club.says_alone("ป้าแดง", "/learn loose").await;
    one(club.says_alone("ป้าแดง", "เรือกินม้า").await, "อีกฝ่ายตอบ ขุน ง8xง7 · เสียเรือ");
    one(club.says_alone("ป้าแดง", "เรือ ง3").await, "เดินได้ครับ แต่ขั้นนี้ให้ฝึกอีกอย่าง");
}
