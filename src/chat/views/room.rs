//! Cards about a room: its menu, the rules, its settings and its tables.

use super::board::shown;
use super::questions::{MOST_LISTED, summary};
use crate::chat::{
    AttachedFile, Attachment, Board, Button, Card, CommonPhrase, Language, Phrase, RoomPhrase,
    Settings, Tone, Verb, picture_of_game,
};
use crate::domain::Pace;
use crate::domain::table::Table;
use crate::render::Look;
use crate::rules::{Game, Rules};

const IN_CLUB: &[Verb] = &[Verb::INVITE, Verb::LEADERBOARD, Verb::STATS];

pub fn help(language: Language) -> Card {
    menu(language, RoomPhrase::Help, &[IN_CLUB, &[Verb::RULES, Verb::TABLES, Verb::SETTINGS]])
}

/// The menu of a bot that has a public address.
pub fn help_with_page(language: Language) -> Card {
    menu(
        language,
        RoomPhrase::Help,
        &[IN_CLUB, &[Verb::RULES, Verb::TABLES, Verb::SETTINGS, Verb::PAGE]],
    )
}

pub fn greeting(language: Language) -> Card {
    menu(language, RoomPhrase::Greeting, &[&[Verb::HELP, Verb::RULES]])
}

fn menu(language: Language, words: impl Phrase, more: &[&[Verb]]) -> Card {
    let button = |&verb: &Verb| Button::new(verb.label(language), verb, "");
    let card = Card::plain(language, words).with_buttons(
        [Verb::CHALLENGE, Verb::COMPUTER].map(|verb| button(&verb).with_tone(Tone::Main)),
    );
    more.iter().fold(card, |card, row| card.with_buttons(row.iter().map(button)))
}

pub fn rules(language: Language, rules: Rules) -> Card {
    let button =
        |other: Rules| Button::new(language.say(CommonPhrase::Rules(other)), Verb::RULES, other);
    let guide = AttachedFile {
        file_name: "moves.png".to_owned(),
        content: Attachment::PieceGuide { rules, language, look: Look::default() },
    };
    Card { documents: vec![guide], ..Card::plain(language, RoomPhrase::RulesInFull(rules)) }
        .with_buttons(rules.others().map(button))
}

/// The room's settings, with a button for every other choice.
pub fn settings(settings: Settings, has_threads: bool) -> Card {
    let Settings { language, rules, pace, look, threads } = settings;
    let choice = |label: String, words: String| Button::new(label, Verb::SETTINGS, words);
    let other = language.other();
    let language_switch =
        Button::new(other.say(CommonPhrase::OwnName), Verb::SETTINGS, other.key());
    let rule_switches = rules
        .others()
        .map(|other| choice(language.say(CommonPhrase::Rules(other)), other.to_string()));
    let paces = Pace::CHOICES.into_iter().filter(|&choice| choice != pace);
    let looks = Look::ALL.into_iter().filter(|&choice| choice != look);
    let thread_switch = has_threads.then(|| {
        choice(
            language.say(RoomPhrase::Threads(!threads)),
            format!("threads {}", if threads { "off" } else { "on" }),
        )
    });
    let mut lines = vec![
        language.say(RoomPhrase::SettingsHeading),
        language.say(CommonPhrase::OwnName),
        language.say(CommonPhrase::RulesInBrief(rules)),
        language.say(CommonPhrase::PerMove(pace)),
        language.say(RoomPhrase::Look(look)),
    ];
    lines.extend(has_threads.then(|| language.say(RoomPhrase::Threads(threads))));
    Card::saying(lines.join("\n• "))
        .with_buttons([language_switch].into_iter().chain(rule_switches).chain(thread_switch))
        .with_buttons(
            paces.map(|pace| {
                choice(language.say(CommonPhrase::PerMove(pace)), format!("{}s", pace.0))
            }),
        )
        .with_buttons(
            looks.map(|look| choice(language.say(RoomPhrase::Look(look)), look.to_string())),
        )
        .with_buttons([Button::new(Verb::ORGANISER.label(language), Verb::ORGANISER, "")])
}

/// The starting position, to show what a look is like.
pub fn sample_board(settings: Settings) -> Board {
    shown(picture_of_game(&Game::new(settings.rules), settings.language), settings.language)
}

/// Live tables, each with whether it is in this room.
pub fn tables(language: Language, tables: &[(Table, bool)]) -> Card {
    if tables.is_empty() {
        return Card { text: Card::plain(language, RoomPhrase::NoTables).text, ..help(language) };
    }
    let listed = &tables[..tables.len().min(MOST_LISTED)];
    let mut lines: Vec<_> = listed.iter().map(|(table, _)| summary(language, table)).collect();
    lines.extend(
        (tables.len() > listed.len())
            .then(|| language.say(RoomPhrase::AndMore(tables.len() - listed.len()))),
    );
    let buttons = listed.iter().filter(|(table, is_here)| *is_here || table.play().is_some());
    Card::saying(lines.join("\n")).with_buttons(buttons.map(|(table, is_here)| {
        let verb = if *is_here { Verb::BOARD } else { Verb::WATCH };
        Button::new(language.say(RoomPhrase::LookAt(table.number)), verb, table.number)
    }))
}

pub fn which_to_unwatch(language: Language, tables: &[Table]) -> Card {
    let button = |table: &Table| {
        Button::new(language.say(CommonPhrase::Table(table.number)), Verb::UNWATCH, table.number)
    };
    let example = tables.first().map_or(1, |table| table.number);
    Card::plain(language, CommonPhrase::WhichTable(example))
        .with_buttons(tables.iter().take(MOST_LISTED).map(button))
}
