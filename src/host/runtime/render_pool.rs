//! The pools that pictures are drawn in.

use std::sync::LazyLock;

use super::pool::{Pool, cores};
use crate::chat::Attachment;
use crate::host::Requester;

static PICTURES: LazyLock<Pool> = LazyLock::new(|| Pool::new(cores()));
/// An animation takes hundreds of times as long as a board, and must not keep one waiting.
static ANIMATIONS: LazyLock<Pool> = LazyLock::new(|| Pool::new(1));

/// `None` if the requester has too many animations waiting, or the drawing crashed.
pub async fn draw(attachment: Attachment, requester: &Requester) -> Option<Vec<u8>> {
    let slot = match attachment {
        Attachment::Replay { .. } => ANIMATIONS.wait_unless_crowded(requester).await?,
        _ => PICTURES.wait(requester).await,
    };
    slot.run(move || attachment.bytes()).await
}
