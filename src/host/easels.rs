//! The bounds on pictures that are drawn at once.

use std::sync::LazyLock;

use tokio::sync::Semaphore;

use crate::chat::Exhibit;

static EASELS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from)));
/// An animation takes hundreds of times as long as a board, and must not keep one waiting.
static STUDIO: Semaphore = Semaphore::const_new(1);
static ANIMATIONS_WAITING: Semaphore = Semaphore::const_new(30);

/// `None` if too many animations are waiting, or the drawing crashed.
pub async fn draw(exhibit: Exhibit) -> Option<Vec<u8>> {
    let is_slow = matches!(exhibit, Exhibit::Replay { .. });
    let place = is_slow.then(|| ANIMATIONS_WAITING.try_acquire()).transpose().ok()?;
    let easel = if is_slow { &STUDIO } else { &EASELS }.acquire().await;
    let drawing = tokio::task::spawn_blocking(move || {
        let _held = (place, easel);
        exhibit.bytes()
    });
    drawing.await.ok()
}
