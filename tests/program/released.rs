//! What an earlier release stored opens whole in this one.

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::Folder;

/// Each release's database, with what `export` gave for it.
pub const RELEASES: [(&str, &str); 1] =
    [(include_str!("../released/0.1.0.sql"), include_str!("../released/0.1.0.pgn"))];

pub async fn with_database(dump: &'static str) -> Folder {
    let folder = Folder::new();
    let options = SqliteConnectOptions::new().filename(folder.0.path().join("makruk.db"));
    // A dump fills its tables in alphabetical order.
    let options = options.create_if_missing(true).foreign_keys(false);
    let mut database = options.connect().await.unwrap();
    sqlx::raw_sql(dump).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
    folder
}

#[tokio::test]
async fn the_first_release_keeps_its_games_offers_settings_and_buttons() {
    let (dump, pgn) = RELEASES[0];
    let folder = with_database(dump).await;
    assert_eq!(folder.output(&["export"], ""), pgn);

    for (line, answer) in [
        ("สมชาย: /accept draw", "จบเกม เสมอ"),
        ("สมชาย: /stats", "ยังไม่มีเกมที่คิดคะแนน"),
        ("สมชาย: /settings", "ตาละ 2 นาที"),
        ("ต้น: /step 532ad59240f910d61b72f311 0 2 white", "เบี้ย ง6-ง5 · 2/3"),
    ] {
        let said = folder.output(&["console"], line);
        assert!(said.contains(answer), "{line}: {said}");
    }
}
