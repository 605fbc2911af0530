//! The conversation, for every platform: text becomes a [`Command`], and what happened becomes a
//! [`Card`], in Thai or English.

mod card;
mod commands;
mod parse;
mod settings;
#[cfg(test)]
mod tests;
pub mod views;
mod words;

pub use card::attachment::Exhibit;
pub use card::text_board::text_board;
pub use card::{Board, Button, Card, Document, Link, Picker, Span, Tap, Tone, cut};
pub use commands::verb::Verb;
pub use commands::{Command, Confirmation, Mention, Misread, Opening, Ruling, TableCommand, Wish};
pub use parse::form::Field;
pub use parse::message::{Heard, MENTION, hear};
pub use parse::suggest::suggest_moves;
pub use settings::{Choices, Settings};
pub use views::board::{picture_of_game, replay};
pub use views::page::{PageButton, View};
pub use views::record::{record_of, signatures};
pub use views::sample::sample_game;
pub use views::study::{Bookmark, LARGEST_RECORD, Study};
pub use views::table::{Audience, Urgency, news, thread_notice};
pub use views::{analysis, answer, club, ratings};
pub use words::{ClubPhrase, Language, Phrase};
