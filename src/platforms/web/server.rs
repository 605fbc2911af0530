//! The HTTP server. `axum::serve` has no time limits, so a client could hold a connection for ever.

use std::net::SocketAddr;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{ConnectInfo, Request};
use axum::serve::Listener;
use axum::{BoxError, Router};
use futures_util::{TryStreamExt, stream};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout_at};
use tokio_io_timeout::TimeoutStream;
use tokio_util::sync::CancellationToken;

/// For the next request's head to arrive, for its body to arrive, and for the client to take more
/// of an answer.
const TIME_LIMIT: Duration = Duration::from_secs(20);
const LARGEST_HEAD: usize = 32 * 1024;
/// Twice the open pages that are allowed. Past it, new connections wait to be accepted.
const MOST_CONNECTIONS: usize = 10_000;

/// Once `shutdown` is cancelled, it ends when the last request has been answered.
pub async fn serve(mut listener: TcpListener, routes: Router, shutdown: CancellationToken) {
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            // axum's `accept` waits out a failure, such as too many open files.
            (socket, peer) = Listener::accept(&mut listener), if connections.len() < MOST_CONNECTIONS => {
                connections.spawn(serve_one(socket, peer, routes.clone(), shutdown.clone()));
            }
            Some(_) = connections.join_next() => {}
            () = shutdown.cancelled() => break,
        }
    }
    drop(listener);
    while connections.join_next().await.is_some() {}
}

async fn serve_one(
    socket: TcpStream,
    peer: SocketAddr,
    routes: Router,
    shutdown: CancellationToken,
) {
    // A move is one small packet, which must not wait for more.
    socket.set_nodelay(true).ok();
    let mut socket = TimeoutStream::new(socket);
    socket.set_write_timeout(Some(TIME_LIMIT));
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request.map(|body| with_deadline(Body::new(body), Instant::now() + TIME_LIMIT)))
    });
    let mut connection = std::pin::pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(TIME_LIMIT)
            .max_buf_size(LARGEST_HEAD)
            .serve_connection(TokioIo::new(Box::pin(socket)), service)
    );
    if shutdown.run_until_cancelled(&mut connection).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}

fn with_deadline(body: Body, deadline: Instant) -> Body {
    Body::from_stream(stream::try_unfold(body.into_data_stream(), move |mut chunks| async move {
        let chunk = timeout_at(deadline, chunks.try_next()).await??;
        Ok::<_, BoxError>(chunk.map(|chunk| (chunk, chunks)))
    }))
}
