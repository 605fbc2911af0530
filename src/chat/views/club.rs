//! Cards about codes, a person's own data, and an organiser's rulings.

use super::answer::{plain, summary};
use crate::chat::{
    AccountPhrase, Button, Card, CodePhrase, CommonPhrase, Language, OrganiserPhrase, Phrase, Span,
    Tone, Verb,
};
use crate::domain::table::Table;
use crate::domain::{Code, Moment};

/// The most tables offered to an organiser at once.
const MOST_LISTED: usize = 10;

/// What a club's organisers have ruled.
pub struct ClubPolicy {
    pub is_locked: bool,
    /// For a club that has channels: whether this one is barred, and how many the bot is limited to.
    pub channels: Option<(bool, Option<usize>)>,
    /// How many clubs share its ladder, itself included.
    pub clubs: usize,
}

pub fn to_type(language: Language, verb: Verb, code: &Code) -> Span {
    Span::Copyable(format!("/{} {code}", verb.word(language)))
}

/// A code to play lasts as long as its challenge.
pub fn pass_on_to_play(table: &Table, now: Moment) -> CodePhrase {
    let left = table.next_wake().map_or(0, |(lapses, _)| now.until(lapses).as_secs());
    CodePhrase::PassOnToPlay(((left + 30) / 60).max(1))
}

/// Says what a code is for, and what to type with it.
pub fn code(language: Language, words: impl Phrase, verb: Verb, code: &Code) -> Card {
    let mut card = plain(language, words);
    card.text.push(to_type(language, verb, code));
    Card { code: (verb == Verb::Join).then(|| code.clone()), ..card }
}

/// Whoever asked may have wanted an opponent, and not spectators.
pub fn code_to_watch(language: Language, table: &Table, watch: &Code) -> Card {
    code(language, CodePhrase::PassOnToWatch(table.number), Verb::Join, watch)
        .with_buttons([Button::new(language.say(CodePhrase::InviteToNewGame), Verb::Invite, "new")])
}

/// Asks before something that cannot be taken back.
fn confirm(
    language: Language,
    question: impl Phrase,
    verb: Verb,
    number: Option<u32>,
    code: Option<&Code>,
) -> Card {
    let number = number.map(|number| format!(" {number}")).unwrap_or_default();
    let typed = format!("/{}{number} {}", verb.word(language), Verb::Confirm.word(language));
    let options = code.map_or(format!("{number} confirm"), Code::to_string);
    let button = Button::new(language.say(CommonPhrase::Confirm(verb)), verb, options.trim());
    Card::saying([language.say(question), language.say(CommonPhrase::TapOrType(&typed))].join("\n"))
        .with_buttons([button.with_tone(Tone::Danger)])
}

pub fn confirm_forget(language: Language, code: &Code) -> Card {
    confirm(language, AccountPhrase::ConfirmForget, Verb::Forget, None, Some(code))
}

pub fn confirm_separate(language: Language) -> Card {
    confirm(language, OrganiserPhrase::ConfirmSeparate, Verb::Separate, None, None)
}

pub fn confirm_void(language: Language, table: &Table, names_players: bool) -> Card {
    let game = if names_players {
        summary(language, table)
    } else {
        language.say(CommonPhrase::Table(table.number))
    };
    confirm(language, OrganiserPhrase::ConfirmVoid(&game), Verb::Void, Some(table.number), None)
}

pub fn which_to_rule_on(language: Language, tables: &[Table], verb: Verb) -> Card {
    let tables = &tables[..tables.len().min(MOST_LISTED)];
    let question =
        language.say(CommonPhrase::WhichTable(tables.first().map_or(1, |table| table.number)));
    let lines = [question].into_iter().chain(tables.iter().map(|table| summary(language, table)));
    let button = |table: &Table| {
        Button::new(language.say(CommonPhrase::Table(table.number)), verb, table.number)
    };
    Card::saying(lines.collect::<Vec<_>>().join("\n")).with_buttons(tables.iter().map(button))
}

/// How things stand, with a button for each change.
pub fn rulings(language: Language, ClubPolicy { is_locked, channels, clubs }: ClubPolicy) -> Card {
    let button = |verb: Verb| Button::new(language.say(CommonPhrase::Label(verb)), verb, "");
    let allow = |(allowed, word): (Option<bool>, &str)| {
        Button::new(language.say(OrganiserPhrase::Allow(allowed)), Verb::Channels, word)
    };
    let lines = [
        Some(OrganiserPhrase::RulingsHeading),
        Some(OrganiserPhrase::Locked(is_locked)),
        channels.map(|(is_barred, limit)| OrganiserPhrase::Channels(limit, is_barred)),
        Some(OrganiserPhrase::SharedBy(clubs)),
    ];
    let switches: &[_] = match channels {
        None => &[],
        Some((_, None)) => &[(Some(true), "on")],
        Some((true, Some(_))) => &[(Some(true), "on"), (None, "all")],
        Some((false, Some(_))) => &[(Some(false), "off"), (None, "all")],
    };
    let lines: Vec<_> = lines.into_iter().flatten().map(|line| language.say(line)).collect();
    Card::saying(lines.join("\n• "))
        .with_buttons(
            [if is_locked { Verb::Unlock } else { Verb::Lock }, Verb::End, Verb::Void].map(button),
        )
        .with_buttons(switches.iter().copied().map(allow))
        .with_buttons(
            [Verb::Unite].into_iter().chain((clubs > 1).then_some(Verb::Separate)).map(button),
        )
}
