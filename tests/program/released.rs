//! What an earlier release stored opens whole in this one.

use std::path::Path;

use serde_json::{Value, json};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::Folder;
use crate::serve::Server;

/// Each release's database, with what `export` gave for it.
pub const RELEASES: [(&str, &str); 3] = [
    (include_str!("../released/0.1.0.sql"), include_str!("../released/0.1.0.pgn")),
    (include_str!("../released/0.2.0.sql"), include_str!("../released/0.2.0.pgn")),
    (include_str!("../released/0.3.0.sql"), include_str!("../released/0.3.0.pgn")),
];

pub async fn with_database(dump: &'static str) -> Folder {
    let folder = Folder::new();
    let options = SqliteConnectOptions::new().filename(folder.database());
    // A dump fills its tables in alphabetical order.
    let options = options.create_if_missing(true).foreign_keys(false);
    let mut database = options.connect().await.unwrap();
    sqlx::raw_sql(dump).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
    folder
}

/// The first two releases wrote the Result tag after Termination, where PGN wants it before.
pub fn with_result_first(pgn: &str) -> String {
    let mut lines: Vec<_> = pgn.split_inclusive('\n').collect();
    for at in 1..lines.len() {
        if lines[at - 1].starts_with("[Termination ") && lines[at].starts_with("[Result ") {
            lines.swap(at - 1, at);
        }
    }
    lines.concat()
}

/// `talk` is what is typed in the console, each with a part of its answer.
async fn opens_whole((dump, pgn): (&'static str, &str), talk: &[(&str, &str)]) {
    let folder = with_database(dump).await;
    assert_eq!(folder.output(&["export"], ""), with_result_first(pgn));
    for (line, answer) in talk {
        let said = folder.output(&["console"], line);
        assert!(said.contains(answer), "{line}: {said}");
    }
}

#[tokio::test]
async fn the_first_release_keeps_its_games_offers_settings_and_buttons() {
    let talk = [
        ("สมชาย: /accept draw", "จบเกม เสมอ"),
        ("สมชาย: /stats", "ยังไม่มีเกมที่คิดคะแนน"),
        ("สมชาย: /settings", "ตาละ 2 นาที"),
        ("ต้น: /step 532ad59240f910d61b72f311 0 2 white", "เบี้ย ง6-ง5 · 2/3"),
    ];
    opens_whole(RELEASES[0], &talk).await;
}

#[tokio::test]
async fn the_second_release_keeps_its_ratings_locks_and_games_between_rooms() {
    let talk = [
        ("ต้น: /leaderboard", "1) ต้น 1732 · 1 เกม (1-0-0)\n2) สมชาย 1497 · 2 เกม (1-0-1)\n"),
        ("ต้น: /stats @สมชาย", "แพ้ ต้น"),
        ("ต้น: /board 2", "คะแนน ต้น: 1500 → 1732"),
        ("ต้น: /organiser", "เฉพาะผู้ดูแลเท่านั้น"),
        ("ต้น: ท้า @มาลี", "มาลี งดรับคำท้าอยู่"),
        ("ต้น: /void 1 confirm\nต้น: /leaderboard", "1) ต้น 1662 · 1 เกม"),
    ];
    opens_whole(RELEASES[1], &talk).await;
}

#[tokio::test]
async fn the_third_release_keeps_its_tournament_clock_quiet_game_and_puzzles() {
    let talk = [
        ("ฝน: Nd2", "เวลาเหลือ ขาว 30:"),
        ("มาลี (private): Nd2", "(→ นก) มาลี เดิน ม้า ข1-ง2"),
        ("ครู: /บันทึกผล กระดาน 2 เสมอ", "รอบ 2 จาก 3\nชื่อแรกเล่นฝ่ายขาว\n1) ชัย พบ ก้อย\n2) สมชาย พบ ต้น"),
        ("แดง (private): /puzzles", "คะแนนหมากกล 715 · แก้ได้ 1 ข้อ"),
        ("แดง (private): d5d8", "คะแนนหมากกล 756 (+41)"),
        ("ดาว (private): จ4", "✓ เบี้ย จ3-จ4 ถูกครับ"),
        ("ครู: /daily", "เวลา 08:00 น."),
        ("ครู: /leaderboard", "1) สมชาย 1662"),
    ];
    opens_whole(RELEASES[2], &talk).await;

    let folder = with_database(RELEASES[2].0).await;
    let said = folder.output(&["console"], "มาลี (private): Nd2");
    let mut about_quiet_game = said.lines().filter(|line| line.ends_with("โต๊ะ 3")).peekable();
    assert!(
        about_quiet_game.peek().is_some() && about_quiet_game.all(|line| line.starts_with("(→"))
    );
}

#[tokio::test]
async fn a_browser_that_the_third_release_signed_in_stays_signed_in() {
    let folder = with_database(RELEASES[2].0).await;
    let server = Server::start(folder.command(&[]));
    let (origin, client) =
        (server.origin().await, reqwest::Client::builder().no_proxy().build().unwrap());
    let post = async |path: &str, body: Value| -> Value {
        let request = client.post(format!("{origin}{path}")).json(&body);
        let request = request.header("cookie", "session=8fe2d619c1382abd0e3a7066c96e71a7");
        request.send().await.unwrap().json().await.unwrap()
    };
    assert_eq!(post("/session", json!({})).await["name"], "มาลี");
    post("/t/726110586a1e19700de96b3993a501ed/command", json!({"command": "Nd2", "turn": 3})).await;
    assert_eq!(folder.games()[2]["moves"], json!(["e3e4", "d6d5", "b1d2"]));
}

pub async fn count(database: &Path, sql: &'static str) -> i64 {
    let options = SqliteConnectOptions::new().filename(database);
    sqlx::query_scalar(sql).fetch_one(&mut options.connect().await.unwrap()).await.unwrap()
}

#[tokio::test]
async fn older_games_get_their_endings_stored_and_export_as_before() {
    const UNSTORED: &str =
        "SELECT COUNT(*) FROM tables WHERE status = 'finished' AND state NOT LIKE '%\"ending\":%'";
    for &(dump, pgn) in &RELEASES[..2] {
        let folder = with_database(dump).await;
        assert!(count(&folder.database(), UNSTORED).await > 0);
        folder.output(&["console"], "");
        assert_eq!(count(&folder.database(), UNSTORED).await, 0);
        assert_eq!(folder.output(&["export"], ""), with_result_first(pgn));
    }
}

#[tokio::test]
async fn a_damaged_game_does_not_take_its_lists_with_it() {
    let folder = Folder::new();
    folder.output(&["console"], "ann: computer 1\nbob: computer 2\n");
    count(&folder.database(), "UPDATE tables SET state = '{' WHERE id = 1 RETURNING id").await;
    let said = folder.output(&["console"], "bob: /tables\nbob: /resign\n");
    assert!(said.contains("โต๊ะ 2 · bob") && said.contains("จะยอมแพ้ที่โต๊ะ 2"), "{said}");

    let export = folder.run(&["export"], "");
    assert!(export.out.contains("bob") && !export.out.contains("ann"), "{export:?}");
    assert!(export.code == 1 && export.err.contains("table row 1"), "{export:?}");
}
