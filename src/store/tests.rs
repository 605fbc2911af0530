use sqlx::Row;

use super::*;
use crate::rules::Rules;
use crate::table::tests::Bench;
use crate::table::{Event, Order, Proposal};

impl Store {
    /// All the text that is stored, a row to a line.
    pub async fn dump(&self) -> String {
        let (mut tx, mut dump) = (self.begin().await.unwrap(), String::new());
        let tables: Vec<String> = sqlx::query_scalar(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE '%sql%'",
        )
        .fetch_all(&mut *tx.0)
        .await
        .unwrap();
        for table in tables {
            let select = sqlx::AssertSqlSafe(format!("SELECT * FROM {table}"));
            for row in sqlx::query(select).fetch_all(&mut *tx.0).await.unwrap() {
                let texts =
                    (0..row.len()).filter_map(|column| row.try_get::<String, _>(column).ok());
                dump += &format!(
                    "{table} {}\n",
                    texts.map(|text| text.replace('\n', " ") + "\" ").collect::<String>()
                );
            }
        }
        dump
    }
}

#[test]
fn every_kind_of_table_is_read_as_it_was_written() {
    let mut counting =
        Bench::challenge(None, Rules::Standard, Some("6nk/8/8/8/8/8/1R6/K7 b")).accepted();
    counting.order("bob", Order::Count).unwrap();
    counting.wait(40);
    counting.order("ann", Order::Propose(Proposal::Draw)).unwrap();
    counting.order("bob", Order::Resign).unwrap();
    let mut mated = Bench::against_computer(Rules::House, Some("7k/R7/8/8/8/8/8/1R1K4 w"));
    mated.moves("ann", "Rb8");
    let mut declined = Bench::challenge(Some("bob"), Rules::House, None);
    declined.order("bob", Order::Decline(None)).unwrap();

    for Bench { table, .. } in [counting, mated, declined] {
        assert_eq!(shape::read(1, 1, &shape::write(&table).unwrap()).unwrap(), table);
    }
}

#[test]
fn the_released_shapes_do_not_change() {
    let mut bench = Bench::game();
    bench.moves("ann", "e4");
    bench.order("bob", Order::Propose(Proposal::Draw)).unwrap();
    let stored = r#"{"version":"1","room":"console:main","opened":0,"turn":2,"rules":"house","pace":40,
        "casual":false,"fen":null,"stage":{"play":{"moves":"e3e4","assisted":[],"seats":[
        {"player":{"person":{"id":"console:ann","name":"ann"}},"room":"console:main","missed":0,"away":false},
        {"player":{"person":{"id":"console:bob","name":"bob"}},"room":"console:main","missed":0,"away":false}],
        "clock":{"running":{"deadline":40000}},"since":0,"seen":0,"offer":["black","draw"],
        "asked":[["black","draw"]],"resigning":null,"outcome":null}}}"#;
    assert_eq!(shape::read(1, 1, stored).unwrap(), bench.table);

    let letter = serde_json::from_str(r#"{"events.1":[{"moved":3},"count_started"]}"#).unwrap();
    assert!(
        matches!(letter, Letter::Events(events) if events == [Event::Moved(3), Event::CountStarted])
    );
}

#[tokio::test]
async fn a_database_is_created_in_wal_mode_with_full_syncs_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ชมรม 1.db");
    let database: Database = format!("sqlite://{}", file.display()).parse().unwrap();
    let store = database.open().await.unwrap();
    let mode: String =
        sqlx::query_scalar("PRAGMA journal_mode").fetch_one(&store.pool).await.unwrap();
    let sync: i64 = sqlx::query_scalar("PRAGMA synchronous").fetch_one(&store.pool).await.unwrap();
    assert_eq!((mode.as_str(), sync, file.exists()), ("wal", 2, true));
}
