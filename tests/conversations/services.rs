//! What a timer will do for a club, with nobody's request behind it.

use super::club::Club;
use super::stand_in::line::GROUP;
use crate::domain::rating::{GameResult, ResultPlayer, Score};
use crate::domain::table::Terms;
use crate::domain::{Pace, Person, PersonId, Place, Platform, Player, RoomId, RoomKind};
use crate::host::services::ratings;
use crate::host::services::tables::{self, Start, TableSpec};
use crate::rules::{BySide, Side, Variant};

async fn group_and_players(club: &Club) -> (Place, BySide<Person>) {
    let room = RoomId::new(Platform::Line, format!("group/{GROUP}"));
    let person = |name| Person::new(PersonId::new(Platform::Line, club.line.user(name)), name);
    (Place::alone(room, RoomKind::Group), BySide(["สมชาย", "มาลี"].map(person)))
}

#[tokio::test]
async fn a_game_that_nobody_asked_for_is_announced_played_and_rated() {
    let club = Club::on(Platform::Line).await;
    let (place, players) = group_and_players(&club).await;
    let spec = TableSpec {
        terms: Terms {
            rules: Variant::House,
            pace: Pace::Seconds(40),
            casual: false,
            quiet: false,
            fen: None,
        },
        start: Start::Game(BySide(players.0.map(|person| (Player::Person(person), place.clone())))),
        place: place.clone(),
        rematch_of: None,
        locations: Vec::new(),
        date: club.now(),
    };
    let mut tx = club.host.store.begin().await.unwrap();
    tx.lock_room(&place).await.unwrap();
    tables::open(&mut tx, spec, club.now()).await.unwrap().unwrap();
    tx.commit().await.unwrap();
    club.waits(1).await;
    assert!(club.last().seen.text.contains("เริ่มเกม สมชาย (ขาว) พบ มาลี (ดำ)"));

    for (name, text) in [
        ("สมชาย", "e4"),
        ("มาลี", "d5"),
        ("สมชาย", "Nd2"),
        ("มาลี", "Ne7"),
        ("มาลี", "ยอมแพ้"),
        ("มาลี", "ยืนยัน"),
    ] {
        club.says(name, text).await;
    }
    assert_eq!(super::ratings::leaders(&club).await, ["สมชาย 1662", "มาลี 1338"]);
}

#[tokio::test]
async fn games_with_no_table_are_rated_rebuilt_and_erased() {
    let club = Club::on(Platform::Line).await;
    club.beats("ต้น", "ก้อย", "").await;
    let (place, players) = group_and_players(&club).await;
    let result_player = |side: Side| {
        Some(ResultPlayer {
            person: players[side].clone(),
            room: place.id.clone(),
            score: Some(Score::of(side, Some(Side::White))),
            was_assisted_often: false,
        })
    };
    let result = GameResult {
        table: None,
        rules: Variant::House,
        players: BySide::from_fn(result_player),
        unrated: None,
    };
    let mut tx = club.host.store.begin().await.unwrap();
    for _ in 0..2 {
        ratings::record_result(&mut tx, &result, club.now()).await.unwrap();
    }
    tx.commit().await.unwrap();

    club.says(club.organiser().await, "/โมฆะ 1 ยืนยัน").await;
    assert_eq!(super::ratings::leaders(&club).await, ["สมชาย 1720", "มาลี 1280"]);

    club.says("มาลี", "/ลบข้อมูล").await;
    club.says("มาลี", "/ลบข้อมูล ยืนยัน").await;
    let stored = club.host.store.dump().await;
    assert!(!stored.contains("มาลี") && !stored.contains(&club.line.user("มาลี")), "{stored}");
}
