//! A puzzle for the whole room: the daily one, and one that a member sets.

use std::time::Duration;

use jiff::civil::time;

use super::club::{Club, one, silence};
use super::stand_in::Seen;
use super::stand_in::line::GROUP;
use crate::domain::Platform;
use crate::domain::puzzle::Daily;

on_every_platform! {
    one_is_posted_a_day_across_midnight_and_a_restart_and_names_the_last_ones_solvers,
    an_outage_over_its_hour_posts_it_late_and_once,
    a_new_hour_brings_no_second_puzzle_that_day_and_it_can_be_stopped,
    a_member_sets_a_position_that_has_a_solution,
    being_forgotten_takes_a_solvers_name_and_a_setters_puzzle,
}

const DAY: u64 = 86_400;
const MATE_IN_ONE: &str = "ตั้งหมาก ขาว ขุน จ6 เรือ ก1 ดำ ขุน จ8 เบี้ย ญ5";

fn seconds_to_midnight(club: &Club) -> u64 {
    club.now().until(Daily::next_due(time(0, 0, 0, 0), None, club.now())).as_secs()
}

/// The room's daily puzzles so far, once someone has chatted and so given LINE a reply token.
async fn posted(club: &Club) -> Vec<Seen> {
    club.says("ต้น", "สวัสดีครับ").await;
    club.ever_posted().into_iter().filter(|seen| seen.text.contains("หมากกลประจำวันที่")).collect()
}

async fn with_daily_at_midnight(platform: Platform) -> Club {
    let club = Club::on(platform).await;
    one(club.says("ครู", "หมากกลประจำวัน 0:00").await, "ข้อถัดไปวันที่ 24 ธ.ค. 2569");
    club
}

async fn one_is_posted_a_day_across_midnight_and_a_restart_and_names_the_last_ones_solvers(
    platform: Platform,
) {
    let mut club = with_daily_at_midnight(platform).await;
    club.waits(seconds_to_midnight(&club) - 5).await;
    assert!(posted(&club).await.is_empty());
    club.waits(10).await;
    club.restarts(5).await;
    assert!(one(posted(&club).await, "24 ธ.ค. 2569").has_board);
    club.restarts(60).await;
    assert_eq!(posted(&club).await.len(), 1);

    let posts_in_room = club.ever_posted().len();
    for name in ["สมชาย", "มาลี", "ก้อย"] {
        let solver = club.solver(name);
        solver.follows("ตอบหมากกล").await;
        if name == "มาลี" {
            assert!(solver.taps("เฉลย").await.text.contains("เฉลย: "));
            solver.follows("ตอบหมากกล").await;
        }
        assert_eq!(solver.solves().await.text.contains("รายชื่อคนที่แก้ได้"), name != "มาลี");
    }
    assert_eq!(club.ever_posted().len(), posts_in_room);

    club.waits(DAY).await;
    let second = one(posted(&club).await.split_off(1), "25 ธ.ค. 2569");
    assert!(second.text.contains("เฉลยข้อที่แล้ว: "), "{second:?}");
    assert!(second.text.contains("คนที่แก้ข้อที่แล้วได้: สมชาย, ก้อย"), "{second:?}");
    assert_eq!(club.line.world().units, 0);
}

async fn an_outage_over_its_hour_posts_it_late_and_once(platform: Platform) {
    let mut club = with_daily_at_midnight(platform).await;
    club.restarts(seconds_to_midnight(&club) + 2 * DAY + 3600).await;
    one(posted(&club).await, "26 ธ.ค. 2569");
    club.waits(DAY).await;
    one(posted(&club).await.split_off(1), "27 ธ.ค. 2569");
}

#[tokio::test]
async fn in_a_silent_line_group_it_waits_for_a_reply_token_and_does_not_pile_up() {
    let club = with_daily_at_midnight(Platform::Line).await;
    for _ in 0..3 {
        club.waits(DAY).await;
    }
    assert_eq!((club.line.visible(GROUP).len(), club.line.world().units), (1, 0));
    club.advance_clock(Duration::from_secs(1)).await;
    one(club.says("ต้น", "อรุณสวัสดิ์").await, "หมากกลประจำวันที่ 26 ธ.ค. 2569");
    silence(club.says("ก้อย", "อรุณสวัสดิ์").await);
}

async fn a_new_hour_brings_no_second_puzzle_that_day_and_it_can_be_stopped(platform: Platform) {
    let club = with_daily_at_midnight(platform).await;
    club.waits(seconds_to_midnight(&club) + 1).await;
    assert_eq!(posted(&club).await.len(), 1);
    club.says("ครู", "หมากกลประจำวัน").await;
    one(club.taps("ครู", "ทุกวัน 07:00 น.").await, "ข้อถัดไปวันที่ 25 ธ.ค.");
    club.waits(DAY).await;
    assert_eq!(posted(&club).await.len(), 1);
    club.waits(7 * 3600).await;
    assert_eq!(posted(&club).await.len(), 2);
    one(club.says("ครู", "หมากกลประจำวัน ปิด").await, "งดหมากกลประจำวันแล้ว");
    club.waits(DAY).await;
    assert_eq!(posted(&club).await.len(), 2);
}

async fn a_member_sets_a_position_that_has_a_solution(platform: Platform) {
    let club = Club::on(platform).await;
    silence(club.says("ครู", "ตั้งหมากใหม่ไหม").await);
    one(club.says("ครู", "ตั้งหมาก ขาว ขุน ง1 ม้า ก1 ดำ ขุน จ8").await, "ยังเป็นหมากกลไม่ได้");
    one(club.says("ครู", "ตั้งหมาก ขาว ขุน ง1 เรือ ง1 ดำ ขุน จ8").await, "ง1");
    let post = one(club.says("ครู", MATE_IN_ONE).await, "หมากกลของ ครู");
    assert!(post.has_board && post.text.contains("รุกจนให้ได้ใน 1 ตา"), "{post:?}");

    // A move in the room would spoil it, and is no answer.
    silence(club.says("มาลี", "เรือ ก8").await);
    for name in ["ครู", "มาลี"] {
        club.solver(name).follows("ตอบหมากกล").await;
        club.solver(name).solves().await;
    }
    one(club.taps("ครู", "ใครแก้ได้บ้าง").await, "คนที่แก้ได้แล้ว: มาลี");
}

async fn being_forgotten_takes_a_solvers_name_and_a_setters_puzzle(platform: Platform) {
    let club = Club::on(platform).await;
    club.says("ครู", MATE_IN_ONE).await;
    club.solver("มาลี").follows("ตอบหมากกล").await;
    club.solver("มาลี").solves().await;
    for (name, answer) in [("มาลี", "ยังไม่มีคนแก้ข้อนี้ได้"), ("ครู", "ถูกลบไปแล้ว")]
    {
        club.says(name, "/ลบข้อมูล").await;
        club.says(name, "/ลบข้อมูล ยืนยัน").await;
        one(club.taps("ต้น", "ใครแก้ได้บ้าง").await, answer);
    }
}
