//! Clubs, their rooms, and the codes that people carry between them.

pub mod clubs;
pub mod codes;
pub mod conversation;
pub mod rooms;
