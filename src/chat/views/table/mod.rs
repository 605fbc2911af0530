//! The card that a table's rooms get: its state now, after the events since they were last told.

mod attention;
mod challenge;
mod game;
mod quiet;
mod remarks;

pub use attention::PostMode;
pub use remarks::{countdown, first_move_limit, running_countdown, undo_warning, waits};

use super::controls::Controls;
use crate::chat::{Alert, Card, CommonPhrase, GamePhrase, Language, Phrase, Span};
use crate::domain::table::{Event, Play, Stage, Table};
use crate::domain::{Moment, Person, Place};
use crate::rules::BySide;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// A room where the table is played.
    Players,
    /// A room that only follows it. Nobody is pinged there.
    Watchers,
}

/// The room that a card is for.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub place: &'a Place,
    pub audience: Audience,
    pub language: Language,
    /// Black is on move here, and keeps the board turned to their side.
    pub is_turned: bool,
    /// The bot's web page has a public address.
    pub has_page: bool,
}

impl<'a> Viewer<'a> {
    pub fn new(place: &'a Place, audience: Audience, language: Language) -> Self {
        Self { place, audience, language, is_turned: false, has_page: false }
    }
}

pub fn table_card(table: &Table, events: &[Event], viewer: Viewer<'_>, now: Moment) -> Card {
    let Viewer { place, audience, language, is_turned, has_page } = viewer;
    let mut builder = TableCardBuilder {
        table,
        place,
        audience,
        language,
        is_turned,
        has_page,
        text: Vec::new(),
        alert: Alert::Silent,
    };
    match &table.stage {
        Stage::Challenge(challenge) => builder.challenge(challenge, events, now),
        Stage::Play(play) if table.is_live() && table.is_quiet_in(&place.id) => {
            builder.quiet_game(play, events, now).owned_by(table.person_ids())
        }
        Stage::Play(play) => builder.game(play, events, now).owned_by(table.person_ids()),
    }
}

/// What is left in a channel when a game moves to its own thread, and the thread's title.
pub fn thread_notice(table: &Table, play: &Play, language: Language) -> (Card, String) {
    let names = BySide::from_fn(|side| language.name(&play.seats[side].player));
    let title = format!(
        "{} · {}",
        language.say(CommonPhrase::Table(table.number)),
        language.say(CommonPhrase::Pairing(&names))
    );
    (Card::saying(format!("{title} · {}", language.say(GamePhrase::InThread))), title)
}

struct TableCardBuilder<'a> {
    table: &'a Table,
    place: &'a Place,
    audience: Audience,
    language: Language,
    is_turned: bool,
    has_page: bool,
    text: Vec<Span>,
    alert: Alert,
}

impl TableCardBuilder<'_> {
    /// Someone in another room is only a name here.
    fn person(&mut self, person: &Person, notify: bool) {
        self.text.push(match self.is_here(person) && !person.id.is_room() {
            true if notify && self.alert > Alert::Silent => Span::Ping(person.clone()),
            true => Span::Name(person.clone()),
            false => Span::Words(person.name.clone()),
        });
    }

    fn is_here(&self, person: &Person) -> bool {
        self.audience == Audience::Players && self.table.plays_in(&person.id, &self.place.id)
    }

    fn clause(&mut self, phrase: impl Phrase) {
        self.add(" · ", phrase);
    }

    fn line(&mut self, phrase: impl Phrase) {
        self.add("\n", phrase);
    }

    fn break_line(&mut self) {
        self.text.push(Span::Words("\n".to_owned()));
    }

    fn add(&mut self, joint: &str, phrase: impl Phrase) {
        let starts_line = self.text.last().is_none_or(|last| *last == Span::Words("\n".to_owned()));
        let joint = if starts_line { "" } else { joint };
        self.text.push(Span::Words(joint.to_owned() + &self.language.say(phrase)));
    }

    fn controls(&self) -> Controls<'_> {
        Controls { table: self.table, language: self.language }
    }

    fn card(&self) -> Card {
        Card { text: self.text.clone(), alert: self.alert, ..Card::default() }
    }
}
