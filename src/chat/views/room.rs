//! Cards about a room: its menu, the rules, its settings and its tables.

use super::board::shown;
use super::questions::{MOST_LISTED, summary};
use crate::chat::{
    AttachedFile, Attachment, Board, Button, ButtonKind, Card, CommonPhrase, GamePhrase, Language,
    ParseError, Phrase, RoomPhrase, RulesPhrase, RulesTopic, SettingOverrides, Settings, Span,
    TimePhrase, Tone, Verb, pace_word, picture_of_game,
};
use crate::domain::table::Table;
use crate::domain::{Pace, Place};
use crate::render::Look;
use crate::rules::{Game, Side, Variant};

pub fn help(language: Language, place: &Place) -> Card {
    menu(language, RoomPhrase::Help, place)
}

/// For a platform that keeps a menu under the one-to-one chat.
pub fn persistent_menu(language: Language) -> [Button; 6] {
    [Verb::OWN_BOARD, Verb::TURNS, Verb::LEVELS, Verb::STATS, Verb::RULES, Verb::MENU]
        .map(|verb| Button::of(verb, language))
}

/// A group is asked what it has not yet chosen: its rules, and whether it wants boards.
pub fn greeting(language: Language, place: &Place, chosen: SettingOverrides) -> Card {
    if !place.is_shared() {
        return menu(language, RoomPhrase::Greeting, place);
    }
    let mut lines = vec![language.say(RoomPhrase::Greeting)];
    let mut card = Card::default();
    if chosen.rules.is_none() {
        lines.push(format!("\n{}", language.say(RoomPhrase::WhichRules)));
        lines.extend(
            Variant::ALL
                .map(|rules| format!("• {}", language.say(CommonPhrase::RulesInBrief(rules)))),
        );
        card = card.with_buttons(Variant::ALL.map(|rules| {
            Button::new(language.say(CommonPhrase::Rules(rules)), Verb::SETUP, rules)
                .with_tone(Tone::Main)
        }));
    }
    if chosen.quiet.is_none() {
        lines.push(format!("\n{}", language.say(RoomPhrase::BoardsOrNot)));
        card = card.with_buttons(
            [false, true]
                .map(|quiet| quiet_button(language, Verb::SETUP, quiet).with_tone(Tone::Main)),
        );
    }
    Card { text: Card::saying(lines.join("\n")).text, ..card }
        .with_buttons([Button::of(Verb::MENU, language)])
}

/// What the greeting's two questions have come to.
pub fn set_up(Settings { language, rules, quiet, .. }: Settings) -> Card {
    let lines = [
        language.say(RoomPhrase::SetUp),
        language.say(CommonPhrase::Rules(rules)),
        language.say(RoomPhrase::Quiet(quiet)),
    ];
    Card::saying(lines.join("\n• "))
        .with_buttons([Verb::CHALLENGE, Verb::MENU].map(|verb| Button::of(verb, language)))
}

fn quiet_button(language: Language, verb: Verb, quiet: bool) -> Button {
    Button::new(language.say(RoomPhrase::Quiet(quiet)), verb, if quiet { "quiet" } else { "loud" })
}

pub fn not_understood(language: Language, place: &Place, why: ParseError) -> Card {
    let card = Card::plain(language, why);
    match why {
        ParseError::Unknown => menu(language, why, place),
        ParseError::HiddenOpponent => card.with_buttons([Button::of(Verb::CHALLENGE, language)]),
        ParseError::Level | ParseError::OtherBot => {
            card.with_buttons([Button::of(Verb::LEVELS, language)])
        }
        _ => card,
    }
}

/// A refusal is no dead end: one with no button of its own leads to the menu.
pub fn with_menu_if_no_button(refusal: Card, language: Language) -> Card {
    let menu = refusal.buttons.is_empty().then(|| Button::of(Verb::MENU, language));
    refusal.with_buttons(menu)
}

/// For someone who keeps getting the same refusal.
pub fn with_help(mut refusal: Card, language: Language) -> Card {
    refusal
        .text
        .push(Span::Words(format!("\n{}", language.say(GamePhrase::HowToMove(Side::White)))));
    refusal.with_buttons([Verb::HELP, Verb::RULES].map(|verb| Button::of(verb, language)))
}

fn menu(language: Language, words: impl Phrase, place: &Place) -> Card {
    let button = |verb: Verb| Button::of(verb, language);
    let (friend, own_board, others) = if place.is_shared() {
        let quietly =
            Button::new(language.say(RoomPhrase::FindQuietGame), Verb::CHALLENGE, "quiet");
        (
            Verb::CHALLENGE,
            Button::own_board(language),
            vec![quietly, button(Verb::INVITE), button(Verb::VOTE_GAME)],
        )
    } else {
        (Verb::INVITE, button(Verb::OWN_BOARD), Vec::new())
    };
    let club = place.is_shared().then_some([Verb::TABLES, Verb::LEADERBOARD]);
    let lists = club.into_iter().flatten().chain([Verb::STATS]);
    let learn = button(Verb::LEARN);
    Card::plain(language, words)
        .with_buttons([friend, Verb::LEVELS].map(|verb| button(verb).with_tone(Tone::Main)))
        .with_buttons(others)
        .with_buttons([button(Verb::PUZZLE), learn, button(Verb::PUZZLES)])
        .with_buttons([button(Verb::TURNS), own_board].into_iter().chain(lists.map(button)))
        .with_buttons([Verb::TOURNAMENTS, Verb::RULES, Verb::SETTINGS, Verb::MORE].map(button))
}

/// The rest of the menu, so that nobody needs a list of commands.
pub fn more(language: Language, place: &Place) -> Card {
    let button = |verb: Verb| Button::of(verb, language);
    let if_shared = |verb: Verb| place.is_shared().then(|| button(verb));
    let for_room = [Verb::DAILY, Verb::SET_PUZZLE].into_iter().filter_map(if_shared);
    let account = match button(Verb::ACCOUNT) {
        account if place.is_shared() => account.with_kind(ButtonKind::Private),
        account => account,
    };
    Card::plain(language, RoomPhrase::More)
        .with_buttons([Verb::SHOW, Verb::RECORD, Verb::REVIEW].map(button))
        .with_buttons([button(Verb::DRILL)].into_iter().chain(for_room))
        .with_buttons(
            [account].into_iter().chain(if_shared(Verb::ORGANISER)).chain([button(Verb::MENU)]),
        )
}

pub fn rules(language: Language, rules: Variant, topic: RulesTopic) -> Card {
    let verb_of = |topic: RulesTopic| match topic {
        RulesTopic::Moves => Verb::RULES,
        RulesTopic::Counting => Verb::COUNTING,
        RulesTopic::Tips => Verb::TIPS,
    };
    let other_topics = RulesTopic::ALL.into_iter().filter(|&other| other != topic).map(verb_of);
    let other_rules = rules.others().filter(|_| topic != RulesTopic::Tips);
    let guide = (topic == RulesTopic::Moves).then(|| AttachedFile {
        file_name: "moves.png".to_owned(),
        content: Attachment::PieceGuide { rules, language, look: Look::default() },
    });
    let topic_button = |verb: Verb| Button::new(verb.label(language), verb, rules);
    let rules_button = |other: Variant| {
        Button::new(language.say(CommonPhrase::Rules(other)), verb_of(topic), other)
    };
    Card { documents: Vec::from_iter(guide), ..Card::plain(language, RulesPhrase(rules, topic)) }
        .with_buttons(other_topics.map(topic_button).chain(other_rules.map(rules_button)))
}

/// The room's settings, with a button for every other choice.
pub fn settings(settings: Settings, place: &Place) -> Card {
    let Settings { language, rules, pace, look, threads, quiet } = settings;
    let has_threads = place.can_have_threads();
    let choice = |label: String, words: String| Button::new(label, Verb::SETTINGS, words);
    let other = language.other();
    let language_switch =
        Button::new(other.say(CommonPhrase::OwnName), Verb::SETTINGS, other.key());
    let rule_switches = rules
        .others()
        .map(|other| choice(language.say(CommonPhrase::Rules(other)), other.to_string()));
    let pace_switches = |paces: &[Pace]| -> Vec<Button> {
        let others = paces.iter().filter(|&&other| other != pace);
        others
            .map(|&other| choice(language.say(TimePhrase::PaceLabel(other)), pace_word(other)))
            .collect()
    };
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
        language.say(TimePhrase::PaceLabel(pace)),
        language.say(RoomPhrase::Look(look)),
    ];
    lines.extend(has_threads.then(|| language.say(RoomPhrase::Threads(threads))));
    lines.extend(place.is_shared().then(|| language.say(RoomPhrase::Quiet(quiet))));
    Card::saying(lines.join("\n• "))
        .with_buttons(
            [language_switch]
                .into_iter()
                .chain(rule_switches)
                .chain(thread_switch)
                .chain(place.is_shared().then(|| quiet_button(language, Verb::SETTINGS, !quiet))),
        )
        .with_buttons(pace_switches(&Pace::CHOICES))
        .with_buttons(pace_switches(&Pace::CLOCKS))
        .with_buttons(
            looks.map(|look| choice(language.say(RoomPhrase::Look(look)), look.to_string())),
        )
        .with_buttons([Button::of(Verb::ORGANISER, language)])
}

/// The starting position, to show what a look is like.
pub fn sample_board(settings: Settings) -> Board {
    shown(picture_of_game(&Game::of_variant(settings.rules), settings.language), settings.language)
}

/// Live tables, each with whether it is in this room.
pub fn tables(language: Language, place: &Place, tables: &[(Table, bool)]) -> Card {
    if tables.is_empty() {
        return menu(language, RoomPhrase::NoTables, place);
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
