//! What kind of room a message comes from, and which club it belongs to. The adapter says both.

use super::{PersonId, RoomId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub id: RoomId,
    pub kind: RoomKind,
    /// The server or group whose tables share one series of numbers.
    pub club: RoomId,
    /// The channel of a thread, where the platform has said which it is.
    pub parent: Option<RoomId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomKind {
    /// A group chat that is a club by itself.
    Group,
    /// One of a server's channels or threads. The server is the club.
    Channel,
    /// The bot and one person. An older room may not have its person stored.
    OneToOne(Option<PersonId>),
    /// Made for one game on the web page.
    Page,
}

impl Place {
    /// A room that is its own club.
    pub fn alone(id: RoomId, kind: RoomKind) -> Self {
        Self { club: id.clone(), id, kind, parent: None }
    }

    pub fn is_one_to_one(&self) -> bool {
        matches!(self.kind, RoomKind::OneToOne(_))
    }

    /// Whether it has members who may not be playing.
    pub fn is_shared(&self) -> bool {
        matches!(self.kind, RoomKind::Group | RoomKind::Channel)
    }

    pub fn can_have_threads(&self) -> bool {
        self.kind == RoomKind::Channel && self.parent.is_none()
    }
}
