//! SQLite has one writer, and each commit waits for the disk. So one task owns the connection and
//! lends it to each transaction in turn, behind a savepoint, and those that were queueing share one
//! commit. None of them is told that it is stored before it is.

use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Connection, Executor};
use tokio::sync::{mpsc, oneshot};

use super::{Error, Result};

/// After this a batch takes nobody new, since its first transaction is waiting.
const LONGEST_BATCH: Duration = Duration::from_millis(5);

type Reply<T> = oneshot::Sender<Result<T>>;
/// The connection, and whom to tell of the commit if the borrower wants its changes kept.
type Returned = (AnyConnection, Option<Reply<()>>);

enum Request {
    Borrow(Reply<Loan>),
    Close(oneshot::Sender<()>),
}

#[derive(Clone)]
pub(super) struct Writer(mpsc::UnboundedSender<Request>);

pub(super) struct Loan {
    pub lent: Option<(AnyConnection, oneshot::Sender<Returned>)>,
    kept: Option<Reply<()>>,
}

impl Writer {
    pub fn start(connection: AnyConnection) -> Self {
        let (sender, requests) = mpsc::unbounded_channel();
        tokio::spawn(write(connection, requests));
        Self(sender)
    }

    pub async fn borrow(&self) -> Result<Loan> {
        let (reply, loan) = oneshot::channel();
        self.0.send(Request::Borrow(reply)).ok();
        loan.await.unwrap_or_else(closed)
    }

    pub async fn close(&self) {
        let (reply, done) = oneshot::channel();
        self.0.send(Request::Close(reply)).ok();
        done.await.ok();
    }
}

impl Loan {
    pub async fn commit(mut self) -> Result<()> {
        let (reply, stored) = oneshot::channel();
        self.kept = Some(reply);
        drop(self);
        stored.await.unwrap_or_else(closed)
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some((connection, back)) = self.lent.take() {
            back.send((connection, self.kept.take())).ok();
        }
    }
}

fn closed<T>(_: oneshot::error::RecvError) -> Result<T> {
    Err(sqlx::Error::PoolClosed.into())
}

async fn write(
    mut connection: AnyConnection,
    mut requests: mpsc::UnboundedReceiver<Request>,
) -> Option<()> {
    let (mut batch, mut began) = (Vec::<Reply<()>>::new(), Instant::now());
    loop {
        let borrower = match requests.recv().await? {
            Request::Borrow(borrower) => borrower,
            Request::Close(done) => {
                end(&mut connection, &mut batch, Ok(())).await;
                connection.close().await.ok();
                return done.send(()).ok();
            }
        };
        let (open, undo) = if batch.is_empty() {
            began = Instant::now();
            ("BEGIN IMMEDIATE", "ROLLBACK")
        } else {
            ("SAVEPOINT loan", "ROLLBACK TO loan")
        };
        let mut health = run(&mut connection, open).await;
        if let Err(error) = &health {
            borrower.send(Err(error.clone())).ok();
        } else {
            let (back, returned) = oneshot::channel();
            borrower.send(Ok(Loan { lent: Some((connection, back)), kept: None })).ok();
            let kept;
            (connection, kept) = returned.await.ok()?;
            match kept {
                Some(reply) => batch.push(reply),
                // If this fails, an error such as a full disk has undone the whole batch.
                None => health = run(&mut connection, undo).await.map_err(|_| Error::Stalled),
            }
        }
        if health.is_err() || requests.is_empty() || began.elapsed() > LONGEST_BATCH {
            end(&mut connection, &mut batch, health).await;
        }
    }
}

async fn end(connection: &mut AnyConnection, batch: &mut Vec<Reply<()>>, mut outcome: Result<()>) {
    if outcome.is_ok() && !batch.is_empty() {
        outcome = run(connection, "COMMIT").await;
    }
    if outcome.is_err() {
        run(connection, "ROLLBACK").await.ok();
    }
    for reply in batch.drain(..) {
        reply.send(outcome.clone()).ok();
    }
}

async fn run(connection: &mut AnyConnection, statement: &'static str) -> Result<()> {
    connection.execute(sqlx::query(statement)).await?;
    Ok(())
}
