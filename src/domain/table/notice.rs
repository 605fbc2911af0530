//! The last thing that happened in a game besides a move. A chat is sent each event, but a page is
//! sent only the table, so the table keeps what the page must still say.

use super::{Play, Proposal};
use crate::rules::Side;

/// A notice outlasts one move, so that the computer's instant reply does not hide it.
const PLIES_SHOWN: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notice {
    pub kind: NoticeKind,
    /// Who did it. For a count it is the side that counts, and for an undo or a crossed offer the
    /// side that had asked.
    pub by: Side,
    /// How many moves had been played.
    pub ply: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    Declined(Proposal),
    /// A move was made in place of an answer.
    Ignored(Proposal),
    /// Another offer was made in place of an answer.
    Crossed(Proposal),
    Withdrew(Proposal),
    Undone,
    PausedAsIdle,
    Resumed,
    CountStarted,
    CountStopped,
    TimeGivenBack,
    /// A player has come back before the win was claimed from them.
    Returned,
}

impl Play {
    pub fn recent_notice(&self) -> Option<Notice> {
        self.notice.filter(|notice| self.game.plies() <= notice.ply + PLIES_SHOWN)
    }

    pub(super) fn set_notice(&mut self, kind: NoticeKind, by: Side) {
        self.notice = Some(Notice { kind, by, ply: self.game.plies() });
    }
}
