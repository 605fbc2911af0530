use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join_all;
use sqlx::{AssertSqlSafe, Executor, Row, query, query_as, query_scalar};
use tempfile::TempDir;

use super::*;

use super::account;
use super::db::backup;
use super::format::{self, Stored};
use crate::domain::CodePurpose;
use crate::domain::table::tests::{TestTable, person};
use crate::domain::table::{Event, PlayerAction, Proposal};

/// An empty database: a SQLite file in the folder, or a schema on the server that `MAKRUK_POSTGRES`
/// names.
pub async fn scratch() -> (Database, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let Ok(server) = std::env::var("MAKRUK_POSTGRES") else {
        return (Database::in_file(&folder.path().join("makruk.db")).unwrap(), folder);
    };
    let schema = format!("test_{}", new_secret());
    let mut connection = server.parse::<Database>().unwrap().connect().await.unwrap();
    connection.execute(AssertSqlSafe(format!("CREATE SCHEMA {schema}"))).await.unwrap();
    (format!("{server}?options[search_path]={schema}").parse().unwrap(), folder)
}

async fn schemas() -> Vec<backup::TableSchema> {
    let database: Database = "sqlite::memory:".parse().unwrap();
    let _store = database.open().await.unwrap();
    backup::schemas(&mut database.connect().await.unwrap()).await.unwrap()
}

impl Store {
    /// All the text that is stored, a row to a line.
    pub async fn dump(&self) -> String {
        let mut dump = String::new();
        for backup::TableSchema { name: table, .. } in schemas().await {
            let select = AssertSqlSafe(format!("SELECT * FROM {table}"));
            for row in query(select).fetch_all(&self.pool).await.unwrap() {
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
fn a_table_and_events_of_the_first_release_are_read() {
    let mut fixture = TestTable::game();
    fixture.moves("ann", "e4");
    fixture.asks("bob", PlayerAction::Propose(Proposal::Draw)).unwrap();
    let stored = r#"{"version":"1","room":"console:main","opened":0,"turn":2,"rules":"house","pace":40,
        "casual":false,"fen":null,"stage":{"play":{"moves":"e3e4","assisted":[],"seats":[
        {"player":{"person":{"id":"console:ann","name":"ann"}},"room":"console:main","missed":0,"away":false},
        {"player":{"person":{"id":"console:bob","name":"bob"}},"room":"console:main","missed":0,"away":false}],
        "clock":{"running":{"deadline":40000}},"since":0,"seen":0,"offer":["black","draw"],
        "asked":[["black","draw"]],"resigning":null,"outcome":null}}}"#;
    assert_eq!(format::table::read(TableId(1), 1, stored).unwrap(), fixture.table);

    let payload =
        OutboxPayload::from_json(r#"{"events.1":[{"moved":3},"count_started"]}"#).unwrap();
    assert!(
        matches!(payload, OutboxPayload::TableEvents(events) if events == [Event::Moved(3), Event::CountStarted])
    );
}

#[tokio::test]
async fn a_database_is_created_in_wal_mode_with_full_syncs_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ชมรม 1.db");
    let database: Database = format!("sqlite://{}", file.display()).parse().unwrap();
    let store = database.open().await.unwrap();
    let mut tx = store.begin().await.unwrap();
    let mode: String = query_scalar("PRAGMA journal_mode").fetch_one(&mut tx.db).await.unwrap();
    let sync: i64 = query_scalar("PRAGMA synchronous").fetch_one(&mut tx.db).await.unwrap();
    let keys: i64 = query_scalar("PRAGMA foreign_keys").fetch_one(&mut tx.db).await.unwrap();
    assert_eq!((mode.as_str(), sync, keys, file.exists()), ("wal", 2, 1, true));
}

#[tokio::test]
async fn both_dialects_have_the_same_columns() {
    let (database, _folder) = scratch().await;
    let store = database.open().await.unwrap();
    for backup::TableSchema { name: table, columns } in schemas().await {
        let select = AssertSqlSafe(format!(
            "SELECT {table}.* FROM (SELECT 1) AS one LEFT JOIN {table} ON false"
        ));
        let row = query(select).fetch_one(&store.pool).await.unwrap();
        let mut found: Vec<_> = row.columns().iter().map(sqlx::Column::name).collect();
        let mut wanted: Vec<_> = columns.iter().map(|column| &column.name).collect();
        found.sort();
        wanted.sort();
        assert_eq!(found, wanted, "{table}");
    }
}

#[tokio::test]
async fn transactions_that_queue_together_are_kept_or_dropped_one_by_one() {
    let (database, _folder) = scratch().await;
    let (store, club) = (database.open().await.unwrap(), RoomId::new(Platform::Console, "main"));
    let take = async |index: u32| {
        let mut tx = store.begin().await.unwrap();
        let number = tx.next_number(&club, 1).await.unwrap();
        match index % 4 {
            0 => return None,
            1 => {
                return query("INSERT INTO clubs (id) VALUES (NULL)")
                    .execute(&mut tx.db)
                    .await
                    .ok()
                    .map(|_| number);
            }
            _ => tx.commit().await.unwrap(),
        };
        let stored = query_scalar::<_, i64>("SELECT last_number FROM clubs");
        assert!(
            stored.fetch_one(&mut store.read().await.unwrap().db).await.unwrap() >= number.into()
        );
        Some(number)
    };
    let mut numbers: Vec<_> = join_all((0..200).map(take)).await.into_iter().flatten().collect();
    numbers.sort();
    assert_eq!(numbers, Vec::from_iter(1..=100));
}

#[tokio::test]
async fn values_are_bound_by_their_numbers() {
    let (database, _folder) = scratch().await;
    let store = database.open().await.unwrap();
    for mut tx in [store.read().await.unwrap(), store.begin().await.unwrap()] {
        let select = query_as("SELECT $3, $1, $2, $3").bind(1_i64).bind(None::<i64>).bind("'ม้า");
        let row: (String, i64, Option<i64>, String) = select.fetch_one(&mut tx.db).await.unwrap();
        assert_eq!(row, ("'ม้า".into(), 1, None, "'ม้า".into()));
    }
}

#[tokio::test]
async fn a_slow_statement_that_was_given_up_on_is_undone() {
    let store = "sqlite::memory:".parse::<Database>().unwrap().open().await.unwrap();
    let mut tx = store.begin().await.unwrap();
    let fill = query(
        "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 50000)
         INSERT INTO flags (id) SELECT n FROM numbers",
    );
    assert!(fill.execute(&mut tx.db).now_or_never().is_none());
    drop(tx);
    store.set_flag("kept", true).await.unwrap();
    let mut tx = store.read().await.unwrap();
    assert!(tx.has_flag("kept").await.unwrap() && !tx.has_flag("1").await.unwrap());
}

#[tokio::test]
async fn nobody_is_told_of_a_commit_that_a_full_disk_undid() {
    let folder = tempfile::tempdir().unwrap();
    let store = Database::in_file(&folder.path().join("makruk.db")).unwrap().open().await.unwrap();
    let mut tx = store.begin().await.unwrap();
    query("PRAGMA max_page_count = 100").execute(&mut tx.db).await.unwrap();
    tx.commit().await.unwrap();
    let keep = async |index: usize| {
        let mut tx = store.begin().await?;
        let mut study = crate::chat::Study::default();
        study.pgn = index.to_string().repeat(if index % 5 == 4 { 400_000 } else { 1 });
        let key = tx.save_study(&study, Moment(0)).await?;
        tx.commit().await.map(|_| key)
    };
    let outcomes = join_all((0..51).map(keep)).await;
    let stored: Vec<String> =
        query_scalar("SELECT id FROM studies").fetch_all(&store.pool).await.unwrap();
    assert!(
        outcomes.iter().flatten().all(|key| stored.contains(key))
            && outcomes.iter().flatten().count() == stored.len()
    );
    assert!(outcomes[4].as_ref().is_err_and(Error::is_outage));
    keep(51).await.unwrap();
}

#[tokio::test]
async fn what_is_no_longer_needed_is_pruned() {
    let (database, _folder) = scratch().await;
    let (store, room) = (database.open().await.unwrap(), RoomId::new(Platform::Line, "group/1"));
    let mut tx = store.begin().await.unwrap();
    for event in 0..600 {
        tx.record_event(Platform::Line, &event.to_string(), Moment(0)).await.unwrap();
    }
    tx.keep_reply_token(&room, "token", Moment(0)).await.unwrap();
    tx.enqueue_card(&room, Default::default(), Moment(0)).await.unwrap();
    tx.new_code(&CodePurpose::Watch(TableId(1)), Moment(0)).await.unwrap();
    tx.take_token("bucket", TokenBucket { burst: 1, every: Duration::from_mins(5) }, Moment(0))
        .await
        .unwrap();
    tx.commit().await.unwrap();

    let left_after = async |minutes: u64| {
        store.prune(Moment(0) + Duration::from_mins(minutes)).await.unwrap();
        let dump = store.dump().await;
        ["reply_tokens", "outbox", "buckets", "codes", "seen_events"]
            .map(|table| dump.lines().filter(|row| row.starts_with(table)).count())
    };
    assert_eq!(left_after(1).await, [1, 1, 1, 1, 600]);
    assert_eq!(left_after(3).await, [0, 0, 1, 1, 600]);
    assert_eq!(left_after(25 * 60).await, [0, 0, 0, 0, 600]);
    assert_eq!(left_after(8 * 24 * 60).await, [0; 5]);
}

#[tokio::test]
async fn rooms_and_people_take_turns_at_the_jobs() {
    let (database, _folder) = scratch().await;
    let store = database.open().await.unwrap();
    let mut tx = store.begin().await.unwrap();
    let asking = [("ann", "hall"), ("ann", "lounge"), ("bob", "hall"), ("eve", "porch")];
    for (revision, (name, room)) in (0..).zip(asking) {
        let (room, person) = (RoomId::new(Platform::Console, room), person(name).id);
        tx.add_job(&room, &person, &Job::Hint { table: TableId(1), revision }, Moment(0))
            .await
            .unwrap();
    }
    let mut order = Vec::new();
    for now in 1..=4 {
        let leased = tx.lease_job(Platform::Console, JobQueue::Hints, Moment(now), Moment(100));
        order.push(leased.await.unwrap().unwrap().person.unwrap().id);
    }
    assert_eq!(order, ["ann", "eve", "ann", "bob"]);
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused() {
    let (database, folder) = scratch().await;
    database.open().await.unwrap().close().await;
    let newer =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                 SELECT 9999, description, success, checksum, 0 FROM _sqlx_migrations LIMIT 1";
    database.connect().await.unwrap().execute(newer).await.unwrap();
    for refusal in
        [database.open().await.err(), database.back_up(&folder.path().join("copy.db")).await.err()]
    {
        assert!(refusal.unwrap().to_string().contains("made by a newer makruk"));
    }
}

#[tokio::test]
async fn erasure_has_a_rule_for_every_table_and_every_column_that_holds_a_person() {
    use account::personal_data::OnErasure::{Anonymise, Delete, DeleteInBatches};
    for backup::TableSchema { name: table, columns } in schemas().await {
        let listed = account::personal_data::SQL_TABLES.iter().find(|(name, _)| *name == table);
        let (_, rules) = listed.unwrap_or_else(|| panic!("personal_data.rs does not list {table}"));
        for column in
            columns.iter().map(|column| &column.name).filter(|name| name.ends_with("person"))
        {
            let covers = |rule: &_| match *rule {
                Delete(condition) | DeleteInBatches(condition, _) => condition.contains(column),
                other => other == Anonymise,
            };
            assert!(rules.iter().any(covers), "erasure forgets {table}.{column}");
        }
    }
}
