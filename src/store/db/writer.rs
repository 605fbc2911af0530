//! SQLite has one writer, and each commit waits for the disk. So one task owns the connection and
//! lends it to each transaction in turn, behind a savepoint, and those that were queueing share one
//! commit. None of them is told that it is stored before it is.
//!
//! The connection is rusqlite's, and a statement runs on its caller's thread. sqlx would hand each
//! to a thread of its own, and waking that costs far more than the statement, while everyone waits.

use std::future::ready;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::TryFutureExt;
use rusqlite::Connection;
use tokio::sync::{Mutex, mpsc, oneshot};

use super::files::Files;
use crate::store::{Error, Result};

/// After this a batch takes nobody new, since its first transaction is waiting.
const LONGEST_BATCH: Duration = Duration::from_millis(5);
/// More than the store has.
const PREPARED_STATEMENTS: usize = 256;

type Reply<T> = oneshot::Sender<Result<T>>;

enum Request {
    Borrow(Reply<Loan>),
    Close(oneshot::Sender<()>),
}

#[derive(Clone)]
pub struct Writer {
    requests: mpsc::UnboundedSender<Request>,
    pub files: Arc<Files>,
}

/// Dropped without a commit, it is undone.
pub struct Loan {
    sqlite: Sqlite,
    /// Takes whom to tell of the commit.
    keep: oneshot::Sender<Reply<()>>,
    pub is_slow: bool,
}

/// The lock makes the next statement wait for one whose caller has given up on it.
#[derive(Clone)]
struct Sqlite(Arc<Mutex<Connection>>);

impl Writer {
    pub fn start(connection: Connection) -> Self {
        connection.set_prepared_statement_cache_capacity(PREPARED_STATEMENTS);
        let (sender, requests) = mpsc::unbounded_channel();
        let files = Arc::new(
            connection.path().filter(|path| !path.is_empty()).map(Files::of).unwrap_or_default(),
        );
        tokio::spawn(write(Sqlite(Arc::new(Mutex::new(connection))), Arc::clone(&files), requests));
        Self { requests: sender, files }
    }

    pub async fn borrow(&self) -> Result<Loan> {
        let (reply, loan) = oneshot::channel();
        self.requests.send(Request::Borrow(reply)).ok();
        loan.await.unwrap_or_else(closed)
    }

    pub async fn close(&self) {
        let (reply, done) = oneshot::channel();
        self.requests.send(Request::Close(reply)).ok();
        done.await.ok();
    }
}

impl Loan {
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        if self.is_slow { self.sqlite.aside(work).await } else { self.sqlite.here(work).await }
    }

    pub async fn commit(self) -> Result<()> {
        let (reply, stored) = oneshot::channel();
        drop(self.sqlite);
        self.keep.send(reply).ok();
        stored.await.unwrap_or_else(closed)
    }
}

impl Sqlite {
    async fn here<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        Ok(work(&*self.0.lock().await)?)
    }

    /// For what may wait for the disk or for another process, or take long.
    async fn aside<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let connection = Arc::clone(&self.0).lock_owned().await;
        let done = tokio::task::spawn_blocking(move || Ok(work(&connection)?));
        done.await.unwrap_or_else(closed)
    }
}

fn closed<T, Cause>(_: Cause) -> Result<T> {
    Err(sqlx::Error::PoolClosed.into())
}

async fn write(
    sqlite: Sqlite,
    files: Arc<Files>,
    mut requests: mpsc::UnboundedReceiver<Request>,
) -> Option<()> {
    let (mut batch, mut began) = (Vec::<Reply<()>>::new(), Instant::now());
    let mut was_whole = true;
    loop {
        let borrower = match requests.recv().await? {
            Request::Borrow(borrower) => borrower,
            Request::Close(done) => {
                end(&sqlite, &mut batch, Ok(())).await;
                drop(sqlite);
                return done.send(()).ok();
            }
        };
        let (mut health, undo) = if batch.is_empty() {
            began = Instant::now();
            let whole = files.check();
            if std::mem::replace(&mut was_whole, whole.is_ok()) && whole.is_err() {
                rescue(&sqlite, &files).await;
            }
            (ready(whole).and_then(|()| sqlite.aside(say("BEGIN IMMEDIATE"))).await, "ROLLBACK")
        } else {
            (sqlite.here(say("SAVEPOINT loan")).await, "ROLLBACK TO loan")
        };
        if let Err(error) = &health {
            borrower.send(Err(error.clone())).ok();
        } else {
            let (keep, kept) = oneshot::channel();
            borrower.send(Ok(Loan { sqlite: sqlite.clone(), keep, is_slow: false })).ok();
            match kept.await {
                Ok(reply) => batch.push(reply),
                // If this fails, an error such as a full disk has undone the whole batch.
                Err(_) => health = sqlite.here(say(undo)).await.map_err(|_| Error::Stalled),
            }
        }
        if health.is_err() || requests.is_empty() || began.elapsed() > LONGEST_BATCH {
            end(&sqlite, &mut batch, health).await;
        }
    }
}

/// This connection is all that is left of a deleted database, so a copy is written from it.
async fn rescue(sqlite: &Sqlite, files: &Files) {
    let Some(path) = files.rescue_path().map(|path| path.display().to_string()) else { return };
    let target = path.clone();
    match sqlite.aside(move |connection| connection.execute("VACUUM INTO ?1", [target])).await {
        Ok(_) => tracing::error!(
            "the database's file is gone, and its games are saved in {path}. Stop the bot, delete what is left of the database with its -wal and -shm files, and run `makruk restore` on that copy"
        ),
        Err(error) => {
            tracing::error!(%error, "the database's file is gone, and no copy could be written to {path}")
        }
    }
}

async fn end(sqlite: &Sqlite, batch: &mut Vec<Reply<()>>, mut outcome: Result<()>) {
    if outcome.is_ok() && !batch.is_empty() {
        outcome = sqlite.aside(say("COMMIT")).await;
    }
    if outcome.is_err() {
        sqlite.here(say("ROLLBACK")).await.ok();
    }
    for reply in batch.drain(..) {
        reply.send(outcome.clone()).ok();
    }
}

fn say(statement: &'static str) -> impl FnOnce(&Connection) -> rusqlite::Result<()> {
    move |connection| connection.prepare_cached(statement)?.execute([]).map(drop)
}
