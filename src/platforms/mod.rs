//! One adapter for each platform. An adapter only translates: what people send into requests, and
//! cards into messages.

pub mod console;
pub mod discord;
pub mod line;
pub mod web;
