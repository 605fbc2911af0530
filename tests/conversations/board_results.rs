//! Games on real boards, outside any tournament.

use super::club::{Club, one, silence};
use super::ratings::leaders;
use crate::domain::Platform;

on_every_platform! {
    a_result_is_rated_once_the_opponent_confirms_it,
    an_old_button_cannot_confirm_a_changed_result,
    an_organisers_result_stands_at_once_and_can_be_corrected,
    a_result_can_be_given_by_taps_alone,
    a_correction_keeps_the_other_games_of_a_club_that_has_never_played_online,
}

async fn a_result_is_rated_once_the_opponent_confirms_it(platform: Platform) {
    let club = Club::on(platform).await;
    one(club.says("ต้น", "บันทึกผล @สมชาย ชนะ @มาลี").await, "เฉพาะผู้เล่นคู่นั้น");
    assert_eq!(
        one(club.says("สมชาย", "บันทึกผล @สมชาย ชนะ @มาลี").await, "สมชาย ชนะ มาลี").pings,
        ["มาลี"]
    );
    let question = club.last();
    for name in ["สมชาย", "ต้น"] {
        silence(club.says(name, "ยืนยันผล").await);
        one(club.taps_on(name, &question, "ยืนยันผล").await, "ต้องให้คู่แข่ง");
    }
    one(club.taps_on("มาลี", &question, "ยืนยันผล").await, "บันทึกผลแล้ว");
    one(club.taps_on("มาลี", &question, "ยืนยันผล").await, "ไม่มีผลที่รอ");
    assert_eq!(leaders(&club).await, ["สมชาย 1662", "มาลี 1338"]);
}

async fn an_old_button_cannot_confirm_a_changed_result(platform: Platform) {
    let club = Club::on(platform).await;
    club.says("สมชาย", "บันทึกผล เสมอ @มาลี").await;
    let draw = club.last();
    club.says("สมชาย", "บันทึกผล ชนะ @มาลี").await;
    one(club.taps_on("มาลี", &draw, "ยืนยันผล").await, "ไม่มีผลที่รอ");
    one(club.says("มาลี", "บันทึกผล @มาลี ชนะ @สมชาย").await, "ไม่ตรงกับที่อีกฝ่าย");
    one(club.says("สมชาย", "บันทึกผล แพ้ @มาลี").await, "บันทึกผลแล้วครับ มาลี ชนะ สมชาย");
}

async fn an_organisers_result_stands_at_once_and_can_be_corrected(platform: Platform) {
    let club = Club::on(platform).await;
    let organiser = club.organiser().await;
    one(club.says(organiser, "บันทึกผล @สมชาย ชนะ @มาลี").await, "บันทึกผลแล้ว");
    one(club.says(organiser, "บันทึกผล @สมชาย ชนะ @มาลี").await, "เพิ่งบันทึกผลนี้");
    one(club.says("มาลี", "แก้ผล @มาลี ชนะ @สมชาย").await, "สำหรับผู้ดูแล");
    one(club.says(organiser, "แก้ผล @มาลี ชนะ @สมชาย").await, "แก้ผลเป็น มาลี ชนะ สมชาย");
    assert_eq!(leaders(&club).await, ["มาลี 1662", "สมชาย 1338"]);
    club.says(organiser, "แก้ผล @มาลี โมฆะ @สมชาย").await;
    assert_eq!(leaders(&club).await, [""; 0]);
}

async fn a_result_can_be_given_by_taps_alone(platform: Platform) {
    let club = Club::on(platform).await;
    club.says("สมชาย", "หมากรุก").await;
    for label in ["รายการแข่ง", "บันทึกผล", "ผล: ฉันแพ้"]
    {
        club.taps("สมชาย", label).await;
    }
    one(club.taps("สมชาย", "ฉันคือคู่แข่ง ยืนยันผล").await, "ต้องให้คู่แข่ง");
    one(club.taps("มาลี", "ฉันคือคู่แข่ง ยืนยันผล").await, "มาลี ชนะ สมชาย");
}

async fn a_correction_keeps_the_other_games_of_a_club_that_has_never_played_online(
    platform: Platform,
) {
    let club = Club::on(platform).await;
    let organiser = club.organiser().await;
    for text in ["บันทึกผล @ต้น เสมอ @ก้อย", "บันทึกผล @สมชาย ชนะ @มาลี", "แก้ผล @มาลี ชนะ @สมชาย"]
    {
        club.says(organiser, text).await;
    }
    let mut leaders = leaders(&club).await;
    leaders.sort();
    assert_eq!(leaders, ["ก้อย 1500", "ต้น 1500", "มาลี 1662", "สมชาย 1338"]);
}
