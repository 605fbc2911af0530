//! There is no way out of a lost game but losing it, and no help from the engine in it.

use super::club::{Club, one};
use super::ratings::leaders;
use crate::rules::Side;
use crate::table::{Outcome, Platform};

on_every_platform! {
    being_forgotten_resigns_a_live_game,
}

/// สมชาย is on move, in a game that is long enough to be rated.
async fn rated_game(platform: Platform) -> Club {
    let club = Club::playing(platform, "").await;
    for (name, text) in [("สมชาย", "e4"), ("มาลี", "d5"), ("สมชาย", "Nd2"), ("มาลี", "Ne7")]
    {
        club.says(name, text).await;
    }
    club
}

async fn being_forgotten_resigns_a_live_game(platform: Platform) {
    let club = rated_game(platform).await;
    one(club.says("มาลี", "/ลบข้อมูล").await, "นับว่าคุณยอมแพ้");
    club.says("มาลี", "/ลบข้อมูล ยืนยัน").await;
    assert_eq!(club.play().await.outcome, Some(Outcome::Resigned { winner: Side::White }));
    assert_eq!(leaders(&club).await, ["สมชาย 1662"]);
}

#[tokio::test]
async fn being_forgotten_does_not_refill_the_limit_on_wrong_codes() {
    let club = Club::on(Platform::Line).await;
    let alone = club.line.user("มาลี");
    for guess in 0..10 {
        one(club.says_on_line(&alone, "มาลี", &format!("AAAA-000{guess}")).await, "ไม่ถูกต้อง");
    }
    club.says_on_line(&alone, "มาลี", "ลบข้อมูล").await;
    one(club.says_on_line(&alone, "มาลี", "ลบข้อมูล ยืนยัน").await, "ลบข้อมูลของคุณแล้ว");
    one(club.says_on_line(&alone, "มาลี", "AAAA-0010").await, "หลายครั้งเกินไป");
}
