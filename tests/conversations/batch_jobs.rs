//! What is too large for one transaction gives the same result in many, with moves going between them.

use super::club::{Club, one};
use super::ratings::leaders;
use super::stand_in::eventually;
use super::stand_in::line::GROUP;
use crate::domain::table::{Outcome, Stage, Table};
use crate::domain::{Moment, Platform};
use crate::rules::Side;
use crate::store::Following;

/// Rates `count` more games like the first, of which White loses one in three.
async fn with_copies(club: &Club, count: usize) {
    let first = club.table(1).await.unwrap();
    let mut tx = club.host.store.begin().await.unwrap();
    let place = tx.room(&first.room).await.unwrap().unwrap().place;
    for index in 0..count {
        let (id, number) = tx.reserve_table(&place.club, None).await.unwrap();
        let mut table = Table { id, number, key: String::new(), ..first.clone() };
        let Stage::Play(play) = &mut table.stage else { panic!() };
        play.outcome = Some(Outcome::Resigned {
            winner: if index % 3 == 0 { Side::Black } else { Side::White },
        });
        tx.follow_table(id, &place, Following::Playing).await.unwrap();
        crate::host::services::ratings::record_result(
            &mut tx,
            &table.result().unwrap(),
            club.now(),
        )
        .await
        .unwrap();
        tx.save_table(&table, club.now()).await.unwrap();
    }
    tx.commit().await.unwrap();
}

/// As another instance would, until the clock is advanced past the lease.
async fn hold_the_queue(club: &Club) {
    let mut tx = club.host.store.begin().await.unwrap();
    let ladder = crate::store::Ladder::alone(&"line:group/other".parse().unwrap());
    tx.add_batch_job(&crate::store::BatchJob::Rebuild(ladder)).await.unwrap();
    tx.lease_batch_job(club.now(), Moment(club.now().0 + 1000)).await.unwrap().unwrap();
    tx.commit().await.unwrap();
}

/// The answer to a line, without waiting for the batch jobs.
async fn answer_to(club: &Club, name: &str, text: &str) -> String {
    let before = club.line.visible(GROUP).len();
    club.line.deliver(&[club.line.text(GROUP, name, text)]).await;
    eventually(text, async || club.line.visible(GROUP).get(before).cloned()).await.text
}

#[tokio::test]
async fn a_large_ladder_is_rebuilt_to_the_same_ratings_with_the_games_that_end_meanwhile() {
    let club = Club::on(Platform::Line).await;
    club.beats("สมชาย", "มาลี", "").await;
    with_copies(&club, 1100).await;
    let (before, organiser) = (leaders(&club).await, club.organiser().await);
    club.beats("มาลี", "ต้น", "").await;
    club.says(organiser, "/โมฆะ 1102 ยืนยัน").await;
    assert_eq!(leaders(&club).await, before);

    club.beats("มาลี", "ต้น", "").await;
    hold_the_queue(&club).await;
    answer_to(&club, organiser, "/โมฆะ 1103 ยืนยัน").await;
    assert!(answer_to(&club, "ต้น", "/อันดับ").await.contains("กำลังคิดคะแนนใหม่"));
    for (name, text) in [
        ("ก้อย", "ท้า @นก ขาว"),
        ("นก", "รับคำท้า"),
        ("ก้อย", "e4"),
        ("นก", "d5"),
        ("ก้อย", "Nd2"),
        ("นก", "Ne7"),
        ("นก", "ยอมแพ้"),
        ("นก", "ยืนยัน"),
    ] {
        answer_to(&club, name, text).await;
    }
    club.waits(1).await;
    let (new, old): (Vec<_>, Vec<_>) =
        leaders(&club).await.into_iter().partition(|line| !before.contains(line));
    assert_eq!((old, new), (before, vec!["ก้อย 1662".to_owned(), "นก 1338".to_owned()]));
    assert!(!one(club.says("ต้น", "/อันดับ").await, "").text.contains("กำลังคิด"));
}

#[tokio::test]
async fn someone_with_many_games_is_erased_in_batches_across_a_restart() {
    let mut club = Club::on(Platform::Line).await;
    club.beats("สมชาย", "มาลี", "").await;
    with_copies(&club, 400).await;
    let (alone, organiser) = (club.line.user("มาลี"), club.organiser().await);
    club.says_on_line(&alone, "มาลี", "ท้าบอท 1").await;
    let before = leaders(&club).await;

    club.says("มาลี", "/ลบข้อมูล").await;
    assert!(answer_to(&club, "มาลี", "/ลบข้อมูล ยืนยัน").await.contains("กำลังลบข้อมูลของคุณ"));
    club.restarts(60).await;
    let stored = club.host.store.dump().await;
    assert_eq!(stored.lines().find(|row| row.contains("มาลี") || row.contains(&alone)), None);

    // Every game is under one stand-in, or a rebuild would rate สมชาย differently.
    club.beats("สมชาย", "ต้น", "").await;
    club.says(organiser, "/โมฆะ 402 ยืนยัน").await;
    assert_eq!(leaders(&club).await, before[..1]);
}
