//! Questions that any feature may ask: which table, and whether someone is sure.

use super::controls::Controls;
use crate::chat::{
    Button, Card, ChallengePhrase, CommonPhrase, ExercisePhrase, Language, Phrase, Tone, Verb,
};
use crate::domain::puzzle::Exercise;
use crate::domain::table::{Stage, Table};
use crate::domain::{Code, Target};
use crate::engine::Level;
use crate::notation::moves_meant;
use crate::rules::{BySide, Position};

/// The most tables in a list, and buttons under it.
pub const MOST_LISTED: usize = 10;

/// Asks which table a command is for. Each button sends `verb` and `options` to its table.
pub fn which_table(language: Language, tables: &[Table], verb: Verb, options: &str) -> Card {
    let button = |table: &Table| {
        Button::new(language.say(CommonPhrase::Table(table.number)), verb, options).at(table)
    };
    listing(language, tables).with_buttons(tables.iter().take(MOST_LISTED).map(button))
}

/// Asks which table a typed move is for, with a button for what it would mean at each.
pub fn which_move(language: Language, tables: &[Table], text: &str) -> Card {
    let buttons =
        tables.iter().take(MOST_LISTED).flat_map(|table| move_buttons(language, table, text));
    listing(language, tables).with_buttons(buttons.take(2 * MOST_LISTED))
}

/// Asks whether a typed move is for a game, an exercise or a vote. Each label can be typed at any time.
pub fn which_board(
    language: Language,
    games: &[Table],
    exercise: Option<&Exercise>,
    vote: Option<&Table>,
    text: &str,
) -> Card {
    let meanings = |verb: Verb, position: Position, target: Target| {
        moves_meant(&position, text).into_iter().map(move |legal| {
            let label = format!("{} {}", verb.label(language), language.notate(&position, legal));
            Button::new(label, verb, legal).tied_to(target).with_tone(Tone::Main)
        })
    };
    let answers = exercise.map(|it| meanings(Verb::ANSWER, *it.game().position(), it.target()));
    let votes =
        vote.and_then(|it| Some(meanings(Verb::VOTE, *it.play()?.game.position(), it.target())));
    let moves = games.iter().flat_map(|table| move_buttons(language, table, text));
    let others = answers.into_iter().chain(votes).flatten();
    let buttons: Vec<_> = moves.take(MOST_LISTED).chain(others).take(2 * MOST_LISTED).collect();
    let question =
        if buttons.is_empty() { ExercisePhrase::LegalNowhere } else { ExercisePhrase::WhichBoard };
    Card::plain(language, question)
        .with_buttons(buttons)
        .with_buttons(exercise.map(|_| Button::of(Verb::STOP_PRACTISING, language)))
}

/// The question, and a line for each table.
pub fn listing(language: Language, tables: &[Table]) -> Card {
    let example = tables.first().map_or(1, |table| table.number);
    let mut lines = vec![language.say(CommonPhrase::WhichTable(example))];
    lines.extend(tables.iter().take(MOST_LISTED).map(|table| summary(language, table)));
    Card::saying(lines.join("\n"))
}

fn move_buttons(language: Language, table: &Table, text: &str) -> Vec<Button> {
    let label = language.say(CommonPhrase::Table(table.number));
    let Some(play) = table.play() else { return Vec::new() };
    let moves = moves_meant(play.game.position(), text);
    let buttons = moves.into_iter().map(|legal| Controls { table, language }.for_move(play, legal));
    buttons.map(|button| Button { label: format!("{label} {}", button.label), ..button }).collect()
}

pub fn which_level(language: Language) -> Card {
    let beginner = Button::new(language.say(ChallengePhrase::Beginner), Verb::COMPUTER, "beginner");
    let button = |level: Level| {
        Button::new(language.say(CommonPhrase::Computer(level)), Verb::COMPUTER, level)
    };
    Card::plain(language, ChallengePhrase::WhichLevel)
        .with_buttons([beginner.with_tone(Tone::Main)])
        .with_buttons([2, 4, 6, 8].into_iter().filter_map(Level::new).map(button))
}

/// Asks before something that cannot be taken back.
pub fn confirm(
    language: Language,
    question: impl Phrase,
    verb: Verb,
    number: Option<u32>,
    code: Option<&Code>,
) -> Card {
    let number = number.map(|number| format!(" {number}")).unwrap_or_default();
    let typed = format!("/{}{number} {}", verb.word(language), Verb::CONFIRM.word(language));
    let options = code.map_or(format!("{number} confirm"), Code::to_string);
    let button = Button::new(language.say(CommonPhrase::Confirm(verb)), verb, options.trim());
    Card::saying([language.say(question), language.say(CommonPhrase::TapOrType(&typed))].join("\n"))
        .with_buttons([button.with_tone(Tone::Danger)])
}

pub fn summary(language: Language, table: &Table) -> String {
    let who = match &table.stage {
        Stage::Challenge(challenge) => match &challenge.to {
            Some(invited) => {
                language.say(ChallengePhrase::Challenges(&challenge.by.name)) + &invited.name
            }
            None if challenge.code.is_some() => {
                language.say(ChallengePhrase::Invites(&challenge.by.name))
            }
            None => language.say(ChallengePhrase::ChallengesAnyone(&challenge.by.name)),
        },
        Stage::Play(play) => {
            let names = BySide::from_fn(|side| language.name(&play.seats[side].player));
            format!(
                "{} · {}",
                language.say(CommonPhrase::Pairing(&names)),
                language.say(CommonPhrase::MoveNumber(play.game.move_number()))
            )
        }
    };
    format!(
        "{} · {who} · {}",
        language.say(CommonPhrase::Table(table.number)),
        language.say(CommonPhrase::Rules(table.terms.rules))
    )
}
