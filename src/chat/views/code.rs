//! Cards that hand out a code.

use std::time::Duration;

use crate::chat::{Button, Card, CodePhrase, Language, Phrase, Span, Verb};
use crate::domain::table::Table;
use crate::domain::{Code, Moment};

pub fn to_type(language: Language, verb: Verb, code: &Code) -> Span {
    Span::Copyable(format!("/{} {code}", verb.word(language)))
}

/// A code to play lasts as long as its challenge.
pub fn pass_on_to_play(table: &Table, now: Moment) -> CodePhrase {
    // To the minute, so that a new code does not look as if it had lost some of its time.
    let minutes = (now.until(table.lapses()).as_secs() + 30) / 60;
    CodePhrase::PassOnToPlay(Duration::from_mins(minutes.max(1)))
}

/// Says what a code is for, and what to type with it.
pub fn code(language: Language, words: impl Phrase, verb: Verb, code: &Code) -> Card {
    let mut card = Card::plain(language, words);
    card.text.push(to_type(language, verb, code));
    Card { code: (verb == Verb::JOIN).then(|| code.clone()), ..card }
}

/// Whoever asked may have wanted an opponent, and not spectators.
pub fn code_to_watch(language: Language, table: &Table, watch: &Code) -> Card {
    code(language, CodePhrase::PassOnToWatch(table.number), Verb::JOIN, watch)
        .with_buttons([Button::new(language.say(CodePhrase::InviteToNewGame), Verb::INVITE, "new")])
}
