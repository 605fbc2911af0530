//! What an adapter hands to the host, and the answer that it gets back.

use std::time::Duration;

use super::Requester;
use crate::chat::{Card, Language, ParsedMessage, Screen, Settings};
use crate::domain::{Moment, Person, Place, TableId, Target};
use crate::notation::{ParsedMove, Source};
use crate::store::Job;

pub struct Request {
    /// The platform's id for the event, by which a repeat is dropped.
    pub event: Option<String>,
    pub place: Place,
    pub person: Person,
    /// By the platform's clock.
    pub sent: Moment,
    /// How long a page says that its board was shown before this move was made.
    pub thought: Option<Duration>,
    /// The platform is sending it again, perhaps long after it was written.
    pub is_redelivery: bool,
    pub parsed: ParsedMessage,
    /// The subject and revision of the button that was tapped.
    pub target: Option<Target>,
    pub visibility: ReplyVisibility,
    /// One free message to the room, on a platform that charges for the others.
    pub reply_token: Option<String>,
    pub missing_permissions: MissingPermissions,
    /// By the platform's own roles.
    pub is_organiser: bool,
}

/// Who will see the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyVisibility {
    /// The adapter shows it to the sender alone.
    Sender,
    /// The same, on a web page, which has a language of its own and can wait for a search.
    Page(Language),
    /// It is posted in the room.
    Room,
}

/// The permissions that the bot is known to lack in a room, by the platform's names for them.
#[derive(Default)]
pub struct MissingPermissions {
    pub to_post: Vec<&'static str>,
    pub for_threads: Vec<&'static str>,
}

pub enum Answer {
    Silence,
    /// It took effect, and the room will be told. The card is a receipt for the sender.
    Done(Card),
    Reply(Card),
    /// To be shown in place of the board that was tapped, under the same words.
    InPlace(Card),
    /// To be shown in place of the whole message that was tapped.
    Replaced(Card),
    /// A page may have this search, and must run it itself.
    Allowed(Job),
    /// A page is to show this.
    Exercise(Box<Screen>),
    /// A page is to go to the table with this key.
    Admitted(String),
    /// The database failed, and nothing was kept.
    Failed(Card),
}

impl Request {
    /// Whether people other than the sender will see the answer.
    pub(super) fn is_public(&self) -> bool {
        self.visibility == ReplyVisibility::Room && !self.place.is_one_to_one()
    }

    /// Whether the text of a move could be ordinary talk: it was not said to the bot, and has an
    /// everyday meaning too.
    pub(super) fn may_be_chat(&self, move_text: &str) -> bool {
        self.parsed.is_unaddressed
            && ParsedMove::parse(move_text, Source::Typed).is_some_and(|parsed| parsed.may_be_chat)
    }

    /// The table of the button that was tapped.
    pub(super) fn target_table(&self) -> Option<TableId> {
        self.target?.subject.table()
    }

    pub(super) fn requester(&self) -> Requester {
        Requester::in_room(&self.place.id, Some(&self.person.id))
    }

    /// A page has a language of its own, whatever its room's is.
    pub(super) fn settings(&self, of_room: Settings) -> Settings {
        match self.visibility {
            ReplyVisibility::Page(language) => Settings { language, ..of_room },
            ReplyVisibility::Sender | ReplyVisibility::Room => of_room,
        }
    }

    pub(super) fn is_from_page(&self) -> bool {
        matches!(self.visibility, ReplyVisibility::Page(_))
    }
}
