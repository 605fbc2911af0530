//! One message, as every platform receives it.

pub mod attachment;
pub mod button;
pub mod text_board;

use super::{
    Attachment, Button, CodePhrase, GamePhrase, Language, Phrase, TimePhrase, TournamentLabel,
};
use crate::domain::{Code, Moment, Person, PersonId};
use crate::render::{Look, Picture};

/// No part of a card is markup: each platform escapes all of its words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub text: Vec<Span>,
    pub board: Option<Board>,
    pub picker: Option<Picker>,
    /// Rows of at most five.
    pub buttons: Vec<Vec<Button>>,
    pub documents: Vec<AttachedFile>,
    pub links: Vec<Link>,
    /// The key of a table's page, for a card that links to it without a board.
    pub page: Option<String>,
    /// The key of a tournament's page.
    pub tournament_page: Option<String>,
    /// A code in its text that the web page takes too.
    pub code: Option<Code>,
    /// Whose erasure deletes its pictures and files, where those are stored.
    pub owners: Vec<PersonId>,
    pub alert: Alert,
}

/// How hard a card tries to be noticed. An answer is silent, since whoever asked is looking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alert {
    #[default]
    Silent,
    Notify,
    /// Those whom it pings are mentioned, even on a platform where that takes one more message.
    Mention,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Words(String),
    /// A player, who is notified.
    Ping(Person),
    /// Someone who is spoken to, without a notification.
    Name(Person),
    /// The bot's own words, for passing on, which must be easy to copy exactly.
    Copyable(String),
    /// A deadline, with the time left in words for a platform that cannot count down.
    Countdown {
        until: Moment,
        left: String,
    },
    /// The same in a slow game, where a platform that knows the time of day gives that instead.
    Deadline {
        until: Moment,
        left: String,
        language: Language,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub picture: Picture,
    /// The position in words, for a screen reader.
    pub alt: String,
    /// The key of its table's page.
    pub page: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub label: String,
    pub url: String,
}

/// A move in two taps: a piece, then a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picker {
    pub prompt: String,
    pub pieces: Vec<Button>,
    /// The index of the piece that is picked.
    pub picked: Option<usize>,
    /// For a platform where the picture itself is tapped: its 64 squares, in reading order.
    pub squares: Vec<Button>,
}

/// A file that goes with a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttachedFile {
    pub file_name: String,
    pub content: Attachment,
}

impl Card {
    pub fn saying(words: impl Into<String>) -> Self {
        Self { text: vec![Span::Words(words.into())], ..Self::default() }
    }

    pub fn plain(language: Language, phrase: impl Phrase) -> Self {
        Self::saying(language.say(phrase))
    }

    pub fn add_line(&mut self, words: impl AsRef<str>) {
        self.text.push(Span::Words(format!("\n{}", words.as_ref())));
    }

    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.buttons.extend(buttons.chunks(5).map(<[Button]>::to_vec));
        self
    }

    pub fn owned_by(self, owners: Vec<PersonId>) -> Self {
        Self { owners, ..self }
    }

    /// For a room where everyone sees the answer.
    pub fn addressed_to(mut self, person: &Person) -> Self {
        self.text.splice(0..0, [Span::Name(person.clone()), Span::Words(" ".to_owned())]);
        self
    }

    /// Cards are made in the default look, and get their room's when they are sent.
    pub fn in_look(mut self, look: Look) -> Self {
        self.board.iter_mut().for_each(|board| board.picture.look = look);
        self.documents.iter_mut().for_each(|document| document.content.set_look(look));
        self
    }

    /// Deadlines are written in the host's time, and are shown by their platform's clock.
    pub fn with_deadlines(mut self, convert: impl Fn(Moment) -> Moment) -> Self {
        for span in &mut self.text {
            if let Span::Countdown { until, .. } | Span::Deadline { until, .. } = span {
                *until = convert(*until);
            }
        }
        self
    }

    /// Links a board to its live page, and a code to the page that takes it, if the bot has a
    /// public address.
    pub fn with_links(mut self, public_url: Option<&str>, language: Language) -> Self {
        let of_board = self.board.as_ref().and_then(|board| board.page.as_deref());
        let page = public_url.zip(of_board.or(self.page.as_deref()));
        let is_over = self.board.as_ref().is_some_and(|board| board.picture.is_over);
        self.links.extend(page.map(|(origin, key)| Link {
            label: language.say(if is_over {
                GamePhrase::WatchAgain
            } else {
                GamePhrase::WatchLive
            }),
            url: format!("{origin}/t/{key}"),
        }));
        self.links.extend(public_url.zip(self.tournament_page.as_ref()).map(|(origin, key)| {
            Link {
                label: language.say(TournamentLabel::OnTheWeb),
                url: format!("{origin}/e/{key}"),
            }
        }));
        if let Some((origin, code)) = public_url.zip(self.code.as_ref()) {
            self.text.push(Span::Words(format!("\n{}", language.say(CodePhrase::OrOnTheWeb))));
            self.text.push(Span::Copyable(format!("{origin}/#code={code}")));
        }
        self
    }

    /// The text, for a platform with no markup.
    pub fn plain_text(&self) -> String {
        let plain = |span: &Span| match span {
            Span::Words(words) | Span::Copyable(words) | Span::Countdown { left: words, .. } => {
                words.clone()
            }
            Span::Deadline { left, language, .. } => language.say(TimePhrase::MoveWithin(left)),
            Span::Ping(person) | Span::Name(person) => format!("@{}", person.name),
        };
        self.text.iter().map(plain).collect()
    }
}

impl AttachedFile {
    /// The text of a score sheet, which is better read in the chat than as a file.
    pub fn sheet(&self) -> Option<&str> {
        self.content.text().filter(|_| self.file_name.ends_with(".txt"))
    }
}

/// The start of `text`, within a platform's limit in UTF-16 units.
pub fn cut(text: &str, longest: usize) -> String {
    let mut length = 0;
    let fits = |letter: &char| {
        length += letter.len_utf16();
        length <= longest
    };
    text.chars().take_while(fits).collect()
}
