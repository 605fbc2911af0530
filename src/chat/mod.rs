//! The conversation, for every platform: text becomes a [`Command`], and what happened becomes a
//! [`Card`], in Thai or English.

pub mod answer;
mod board;
mod card;
pub mod club;
mod command;
mod controls;
mod exhibit;
mod form;
mod hear;
pub mod ladder;
pub mod lesson;
mod news;
mod options;
mod page;
mod parse;
mod record;
mod sample;
mod settings;
mod study;
mod suggest;
#[cfg(test)]
mod tests;
mod verb;
mod words;

pub use board::{picture_of_game, replay, text_board};
pub use card::{Board, Button, Card, Document, Link, Picker, Span, Tap, Tone, cut};
pub use command::{Command, Confirmation, Mention, Misread, Opening, Ruling, TableCommand, Wish};
pub use exhibit::Exhibit;
pub use form::Field;
pub use hear::{Heard, MENTION, hear};
pub use news::{Audience, Urgency, news, thread_notice};
pub use page::{PageButton, View};
pub use record::{record_of, signatures};
pub use sample::sample_game;
pub use settings::{Choices, Settings};
pub use study::{Bookmark, LARGEST_RECORD, Study};
pub use suggest::suggest_moves;
pub use verb::Verb;
pub use words::{ClubPhrase, Language, Phrase};
