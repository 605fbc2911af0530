//! Games at a slow pace, or with no clock.

use super::club::{Club, one, silence};
use crate::domain::Platform;

on_every_platform! {
    a_slow_turn_has_one_reminder_which_is_never_paid_for,
    a_game_with_no_clock_waits,
    a_person_sees_their_games_and_whose_turn_it_is,
}

async fn a_slow_turn_has_one_reminder_which_is_never_paid_for(platform: Platform) {
    let club = Club::playing(platform, "วันละตา").await;
    club.waits(20 * 3600).await;
    club.says("ก้อย", "สวัสดีตอนเช้า").await;
    club.says("ก้อย", "วันนี้อากาศดี").await;
    club.waits(3 * 3600).await;
    let posts = club.posts("สมชาย");
    let reminders: Vec<_> =
        posts.iter().filter(|post| post.seen.text.contains("ใกล้หมดเวลา")).collect();
    assert_eq!(reminders.len(), 1);
    assert_eq!(reminders[0].seen.pings, ["สมชาย"]);
    assert_eq!(club.moves().await, "");
    assert_eq!(club.line.world().units, 0);
}

async fn a_game_with_no_clock_waits(platform: Platform) {
    let club = Club::playing(platform, "ไม่จับเวลา").await;
    assert!(!club.last().seen.text.contains(['⏱']) && !club.last().seen.text.contains("ภายใน"));
    club.waits(6 * 86_400).await;
    one(club.says("สมชาย", "จ4").await, "ถึงตา @มาลี");
    assert_eq!(club.moves().await, "e3e4");
}

async fn a_person_sees_their_games_and_whose_turn_it_is(platform: Platform) {
    let club = Club::playing(platform, "5นาที").await;
    club.says("ก้อย", "ท้า @มาลี ดำ").await;
    club.says("มาลี", "รับคำท้า").await;
    silence(club.says("ต้น", "ตาใคร").await);
    for list in [club.says("มาลี", "ตาใคร").await, club.says_alone("มาลี", "ตาใคร").await]
    {
        let list = one(list, "เกมของ มาลี").text;
        let lines: Vec<_> = list.lines().skip(1).collect();
        assert!(lines[0].starts_with("โต๊ะ 2 · พบ ก้อย · ถึงตาคุณ"), "{list}");
        assert!(lines[1].starts_with("โต๊ะ 1 · พบ สมชาย · รออีกฝ่ายเดิน"), "{list}");
    }
}
