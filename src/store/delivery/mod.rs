//! What rooms have yet to be told, and which rooms are told.

pub mod attachments;
pub mod followers;
pub mod outbox;
pub mod schedule;
