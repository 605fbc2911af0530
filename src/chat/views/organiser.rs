//! Cards for organisers.

use super::questions::{MOST_LISTED, confirm, listing, summary};
use crate::chat::{Button, Card, CommonPhrase, Language, OrganiserPhrase, Verb};
use crate::domain::table::Table;

/// What a club's organisers have ruled.
pub struct ClubPolicy {
    pub is_locked: bool,
    /// For a club that has channels: whether this one is barred, and how many the bot is limited to.
    pub channels: Option<(bool, Option<usize>)>,
    /// How many clubs share its ladder, itself included.
    pub clubs: usize,
}

pub fn confirm_separate(language: Language) -> Card {
    confirm(language, OrganiserPhrase::ConfirmSeparate, Verb::SEPARATE, None, None)
}

pub fn confirm_void(language: Language, table: &Table, names_players: bool) -> Card {
    let game = if names_players {
        summary(language, table)
    } else {
        language.say(CommonPhrase::Table(table.number))
    };
    confirm(language, OrganiserPhrase::ConfirmVoid(&game), Verb::VOID, Some(table.number), None)
}

pub fn which_to_overrule(language: Language, tables: &[Table], verb: Verb) -> Card {
    let button = |table: &Table| {
        Button::new(language.say(CommonPhrase::Table(table.number)), verb, table.number)
    };
    listing(language, tables).with_buttons(tables.iter().take(MOST_LISTED).map(button))
}

/// How things stand, with a button for each change.
pub fn policy(language: Language, ClubPolicy { is_locked, channels, clubs }: ClubPolicy) -> Card {
    let button = |verb: Verb| Button::of(verb, language);
    let allow = |(allowed, word): (Option<bool>, &str)| {
        Button::new(language.say(OrganiserPhrase::Allow(allowed)), Verb::CHANNELS, word)
    };
    let lines = [
        Some(OrganiserPhrase::Heading),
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
            [if is_locked { Verb::UNLOCK } else { Verb::LOCK }, Verb::END, Verb::VOID].map(button),
        )
        .with_buttons(switches.iter().copied().map(allow))
        .with_buttons(
            [Verb::UNITE].into_iter().chain((clubs > 1).then_some(Verb::SEPARATE)).map(button),
        )
}
