//! Copying a whole database. A backup of either kind is a SQLite file, and restoring one into
//! PostgreSQL is how a club moves there.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{
    AnyConnection, AssertSqlSafe, Connection, Executor, FromRow, Row, query, query_as, query_scalar,
};

use super::open::SQLITE;
use crate::store::Database;

const ROWS_AT_ONCE: usize = 200;
/// Starts the name of a backup until it is whole.
pub const DRAFT_PREFIX: &str = ".makruk-backup";

pub struct TableSchema {
    pub name: String,
    pub columns: Vec<ColumnSchema>,
}

#[derive(Clone, FromRow)]
pub struct ColumnSchema {
    table_name: String,
    pub name: String,
    sqlite_type: String,
}

impl Database {
    /// Writes the database as it is at one moment, while others go on using it, and gives the number
    /// of games. It is not migrated first, so the copy opens in the release that made it.
    pub async fn back_up(&self, file: &Path) -> anyhow::Result<i64> {
        ensure!(self.exists(), "there is no database at {} (DATABASE_URL)", self.name());
        ensure!(!file.exists(), "{} exists already; give the backup a new name", file.display());
        let cannot_write = || format!("cannot write {}", file.display());
        let folder = std::path::absolute(file)?.parent().with_context(cannot_write)?.to_owned();
        let draft = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .tempfile_in(folder)
            .with_context(cannot_write)?;

        let (mut source, copy) = (self.connect().await?, Self::in_file(draft.path())?);
        let version = self.version(&mut source).await?;
        ensure!(version > 0, "{} (DATABASE_URL) is empty", self.name());
        if self.is_postgres() {
            let mut target = copy.connect().await?;
            SQLITE.run_direct(Some(version), &mut target, false).await?;
            let schemas = schemas(&mut target).await?;
            source.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
            target.execute("BEGIN").await?;
            copy_rows(&schemas, &mut source, &mut target).await.with_context(cannot_write)?;
            target.execute("COMMIT").await.with_context(cannot_write)?;
            target.close().await?;
        } else {
            let vacuum = query("VACUUM INTO $1").bind(draft.path().to_string_lossy().into_owned());
            vacuum.execute(&mut source).await.with_context(cannot_write)?;
        }
        source.close().await?;

        let mut written = copy.connect().await?;
        check_integrity(&mut written).await?;
        let games = count_games(&mut written).await?;
        written.close().await?;
        draft.as_file().sync_all().with_context(cannot_write)?;
        draft
            .persist_noclobber(file)
            .map_err(|failure| failure.error)
            .with_context(cannot_write)?;
        Ok(games)
    }

    /// Fills an empty database from a SQLite file of this release or an earlier one, all or nothing,
    /// and gives the number of games. The file is left as it is.
    pub async fn restore(&self, file: &Path) -> anyhow::Result<i64> {
        let original = Self::in_file(file)?;
        ensure!(original.exists(), "there is no file {}", file.display());
        ensure!(
            !original.is_being_served(),
            "`makruk serve` is using {}; stop it first, or its later moves would be left behind",
            file.display()
        );
        let unfit = |error: anyhow::Error| {
            let why = error
                .to_string()
                .replace(&format!("{}: ", original.cannot_write()), "")
                .replace(" (DATABASE_URL)", "");
            anyhow::anyhow!("cannot restore from {}: {why}", file.display())
        };
        check_integrity(&mut original.connect().await.map_err(unfit)?).await.map_err(unfit)?;
        let folder = tempfile::tempdir()?;
        let mut source = original.clone();
        if !original.is_up_to_date().await.map_err(unfit)? {
            let migrated = folder.path().join("makruk.db");
            original.back_up(&migrated).await.map_err(unfit)?;
            source = Self::in_file(&migrated)?;
            source.open().await.map_err(unfit)?.close().await;
        }

        let _claim = self.claim("serve")?;
        self.open().await?.close().await;
        let (mut source, mut target) = (source.connect().await?, self.connect().await?);
        source.execute("BEGIN").await?;
        target.execute("BEGIN").await?;
        if query("SELECT 1 FROM rooms LIMIT 1").fetch_optional(&mut target).await?.is_some() {
            bail!("{} (DATABASE_URL) is in use already; restore into a new database", self.name());
        }
        // With the backup's heartbeats, even an instance that is running already sees an outage.
        target.execute("DELETE FROM heartbeats").await?;
        let schemas = schemas(&mut source).await?;
        copy_rows(&schemas, &mut source, &mut target)
            .await
            .map_err(|error| self.failure(&error))?;
        if self.is_postgres() {
            for TableSchema { name: table, .. } in schemas.iter().filter(|it| it.is_numbered()) {
                let count_on = format!(
                    "SELECT setval(pg_get_serial_sequence('{table}', 'id'), MAX(id)) FROM {table}"
                );
                target.execute(AssertSqlSafe(count_on)).await?;
                target.execute(AssertSqlSafe(format!("ANALYZE {table}"))).await?;
            }
        }
        let games = count_games(&mut target).await?;
        target.execute("COMMIT").await.map_err(|error| self.failure(&error))?;
        target.close().await?;
        Ok(games)
    }
}

/// The tables of a SQLite database, those that others refer to first.
pub async fn schemas(sqlite: &mut AnyConnection) -> sqlx::Result<Vec<TableSchema>> {
    let columns: Vec<ColumnSchema> = query_as(
        "SELECT owner.name AS table_name, part.name, part.type AS sqlite_type
         FROM sqlite_master AS owner, pragma_table_info(owner.name) AS part
         WHERE owner.type = 'table' AND owner.name NOT LIKE 'sqlite%' AND owner.name <> '_sqlx_migrations'
         ORDER BY owner.name <> 'tables', EXISTS (SELECT 1 FROM pragma_foreign_key_list(owner.name)),
             owner.name, part.cid",
    )
    .fetch_all(sqlite)
    .await?;
    let schema = |columns: &[ColumnSchema]| TableSchema {
        name: columns[0].table_name.clone(),
        columns: columns.to_vec(),
    };
    Ok(columns.chunk_by(|one, other| one.table_name == other.table_name).map(schema).collect())
}

async fn copy_rows(
    schemas: &[TableSchema],
    source: &mut AnyConnection,
    target: &mut AnyConnection,
) -> sqlx::Result<()> {
    for schema @ TableSchema { name: table, .. } in schemas {
        let select = AssertSqlSafe(format!("SELECT {} FROM \"{table}\"", schema.names()));
        let mut chunks = query(select).fetch(&mut *source).try_chunks(ROWS_AT_ONCE);
        while let Some(rows) = chunks.try_next().await.map_err(|failure| failure.1)? {
            schema.insert(&rows, target).await?;
        }
    }
    Ok(())
}

async fn check_integrity(sqlite: &mut AnyConnection) -> anyhow::Result<()> {
    let health: String = query_scalar("PRAGMA quick_check(1)").fetch_one(sqlite).await?;
    ensure!(health == "ok", "it is damaged: {}", health.replace('\n', " "));
    Ok(())
}

async fn count_games(connection: &mut AnyConnection) -> sqlx::Result<i64> {
    query_scalar("SELECT COUNT(*) FROM tables WHERE status IN ('playing', 'finished')")
        .fetch_one(connection)
        .await
}

impl TableSchema {
    /// Whether the database gives out its ids.
    fn is_numbered(&self) -> bool {
        self.columns.iter().any(|column| column.name == "id" && column.sqlite_type == "INTEGER")
    }

    fn names(&self) -> String {
        self.columns
            .iter()
            .map(|column| format!("\"{}\"", column.name))
            .collect::<Vec<_>>()
            .join(", ")
    }

    async fn insert(&self, rows: &[AnyRow], target: &mut AnyConnection) -> sqlx::Result<()> {
        let Self { name: table, columns } = self;
        let places = |row: usize| {
            let places =
                (1..=columns.len()).map(|column| format!("${}", row * columns.len() + column));
            format!("({})", places.collect::<Vec<_>>().join(", "))
        };
        let values = (0..rows.len()).map(places).collect::<Vec<_>>().join(", ");
        // A new database has a flag or two of its own.
        let sql = format!(
            "INSERT INTO \"{table}\" ({}) VALUES {values} ON CONFLICT DO NOTHING",
            self.names()
        );
        let mut insert = query(AssertSqlSafe(sql));
        for row in rows {
            for (index, column) in columns.iter().enumerate() {
                insert = match column.sqlite_type.as_str() {
                    "INTEGER" => insert.bind(row.try_get::<Option<i64>, _>(index)?),
                    "REAL" => insert.bind(row.try_get::<f64, _>(index)?),
                    _ => insert.bind(row.try_get::<Option<String>, _>(index)?),
                };
            }
        }
        insert.execute(target).await.map(drop)
    }
}
