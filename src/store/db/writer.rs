//! Shared commits on SQLite, which has one writer and waits for the disk at each commit.
//!
//! One task owns the writing connection and gives each transaction a turn at it, behind a
//! savepoint. Those that were queueing share one commit, and none is told that it is stored before
//! it is.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Connection, query, query_scalar};
use tokio::sync::{Mutex, OwnedMutexGuard, mpsc, oneshot};

use super::files::Files;
use crate::store::{Error, Result};

/// After this a commit takes in no more transactions, since its first one is waiting.
const LONGEST_BATCH: Duration = Duration::from_millis(5);

type Reply<T> = oneshot::Sender<Result<T>>;

#[derive(Clone)]
pub struct Writer {
    requests: mpsc::UnboundedSender<WriterRequest>,
    pub files: Arc<Files>,
}

enum WriterRequest {
    Turn(Reply<WriteTurn>),
    Close(oneshot::Sender<()>),
}

/// One transaction's turn at the connection. Dropped without a commit, it is rolled back.
#[derive(Debug)]
pub struct WriteTurn {
    pub connection: OwnedMutexGuard<AnyConnection>,
    /// Takes whom to tell of the commit.
    finished: oneshot::Sender<Reply<()>>,
}

struct WriterTask {
    connection: Arc<Mutex<AnyConnection>>,
    files: Arc<Files>,
    /// The transactions that wait for the next commit, and when the first of them began.
    waiting: Vec<Reply<()>>,
    began: Instant,
    were_files_present: bool,
}

impl Writer {
    pub async fn start(mut connection: AnyConnection) -> sqlx::Result<Self> {
        // SQLite's own name for the file has any link resolved. It is empty for a database in memory.
        let path: String =
            query_scalar("SELECT file FROM pragma_database_list WHERE name = 'main'")
                .fetch_one(&mut connection)
                .await?;
        let files = Arc::new(if path.is_empty() { Files::default() } else { Files::of(&path) });
        let task = WriterTask {
            connection: Arc::new(Mutex::new(connection)),
            files: Arc::clone(&files),
            waiting: Vec::new(),
            began: Instant::now(),
            were_files_present: true,
        };
        let (sender, requests) = mpsc::unbounded_channel();
        tokio::spawn(task.run(requests));
        Ok(Self { requests: sender, files })
    }

    pub async fn take_turn(&self) -> Result<WriteTurn> {
        let (reply, turn) = oneshot::channel();
        self.requests.send(WriterRequest::Turn(reply)).ok();
        turn.await.unwrap_or_else(closed)
    }

    pub async fn close(&self) {
        let (reply, done) = oneshot::channel();
        self.requests.send(WriterRequest::Close(reply)).ok();
        done.await.ok();
    }
}

impl WriteTurn {
    pub async fn commit(self) -> Result<()> {
        let (reply, stored) = oneshot::channel();
        drop(self.connection);
        self.finished.send(reply).ok();
        stored.await.unwrap_or_else(closed)
    }
}

fn closed<T>(_: oneshot::error::RecvError) -> Result<T> {
    Err(sqlx::Error::PoolClosed.into())
}

impl WriterTask {
    async fn run(mut self, mut requests: mpsc::UnboundedReceiver<WriterRequest>) {
        while let Some(request) = requests.recv().await {
            match request {
                WriterRequest::Turn(reply) => {
                    let health = self.give_turn(reply).await;
                    if health.is_err()
                        || requests.is_empty()
                        || self.began.elapsed() > LONGEST_BATCH
                    {
                        self.end_batch(health).await;
                    }
                }
                WriterRequest::Close(done) => {
                    self.end_batch(Ok(())).await;
                    if let Some(connection) = Arc::into_inner(self.connection) {
                        connection.into_inner().close().await.ok();
                    }
                    done.send(()).ok();
                    return;
                }
            }
        }
    }

    /// Waits for the turn to end. An error means that the whole batch is lost.
    async fn give_turn(&mut self, reply: Reply<WriteTurn>) -> Result<()> {
        let is_first = self.waiting.is_empty();
        let began =
            if is_first { self.begin_batch().await } else { self.execute("SAVEPOINT turn").await };
        if let Err(error) = began {
            reply.send(Err(error.clone())).ok();
            return Err(error);
        }

        let (finished, on_finish) = oneshot::channel();
        let connection = Arc::clone(&self.connection).lock_owned().await;
        reply.send(Ok(WriteTurn { connection, finished })).ok();
        if let Ok(committer) = on_finish.await {
            self.waiting.push(committer);
            return Ok(());
        }
        // This fails only if an error such as a full disk has rolled everything back already.
        let undo = if is_first { "ROLLBACK" } else { "ROLLBACK TO turn" };
        self.execute(undo).await.map_err(|_| Error::Stalled)
    }

    async fn begin_batch(&mut self) -> Result<()> {
        self.began = Instant::now();
        let present = self.files.check();
        if std::mem::replace(&mut self.were_files_present, present.is_ok()) && present.is_err() {
            self.rescue().await;
        }
        present?;
        self.execute("BEGIN IMMEDIATE").await
    }

    async fn end_batch(&mut self, mut outcome: Result<()>) {
        if outcome.is_ok() && !self.waiting.is_empty() {
            outcome = self.execute("COMMIT").await;
        }
        if outcome.is_err() {
            self.execute("ROLLBACK").await.ok();
        }
        for committer in self.waiting.drain(..) {
            committer.send(outcome.clone()).ok();
        }
    }

    /// This connection is all that is left of a deleted database, so a copy is written from it.
    async fn rescue(&self) {
        let Some(path) = self.files.rescue_path().map(|path| path.display().to_string()) else {
            return;
        };
        match query("VACUUM INTO $1").bind(&path).execute(&mut *self.connection.lock().await).await
        {
            Ok(_) => tracing::error!(
                "the database's file is gone, and its games are saved in {path}. Stop the bot, delete what is left of the database with its -wal and -shm files, and run `makruk restore` on that copy"
            ),
            Err(error) => {
                tracing::error!(%error, "the database's file is gone, and no copy could be written to {path}")
            }
        }
    }

    async fn execute(&self, statement: &'static str) -> Result<()> {
        query(statement).execute(&mut *self.connection.lock().await).await?;
        Ok(())
    }
}
