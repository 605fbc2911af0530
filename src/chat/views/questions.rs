//! Questions that any feature may ask: which table, and whether someone is sure.

use super::controls::{Controls, verb_of};
use crate::chat::{
    Button, Card, ChallengePhrase, CommonPhrase, Language, Phrase, TableCommand, Tone, Verb,
};
use crate::domain::Code;
use crate::domain::table::{PlayerAction, Stage, Table};
use crate::notation::moves_meant;
use crate::rules::{BySide, Side};

/// The most tables in a list, and buttons under it.
pub const MOST_LISTED: usize = 10;

/// Asks which table a command is for.
pub fn which_table(language: Language, tables: &[Table], command: &TableCommand) -> Card {
    let tables = &tables[..tables.len().min(MOST_LISTED)];
    let buttons = tables.iter().flat_map(|table| {
        let label = language.say(CommonPhrase::Table(table.number));
        let (verb, options) = match command {
            TableCommand::Player(PlayerAction::Move(text)) => {
                return move_buttons(language, table, text, &label);
            }
            TableCommand::Player(action) => (verb_of_order(action), String::new()),
            TableCommand::Pick(square, _) => (Verb::Pick, square.to_string()),
            TableCommand::Touch(square, _) => (Verb::Touch, square.to_string()),
            TableCommand::Board(side) => (Verb::Board, side.map_or("", Side::key).to_owned()),
            TableCommand::Rematch => (Verb::Rematch, String::new()),
            TableCommand::Record => (Verb::Record, String::new()),
            TableCommand::Show => (Verb::Show, String::new()),
            TableCommand::Invite => (Verb::Invite, String::new()),
            TableCommand::Hint => (Verb::Hint, String::new()),
            TableCommand::Review => (Verb::Review, String::new()),
        };
        vec![Button::new(label, verb, options).at(table)]
    });
    let example = tables.first().map_or(1, |table| table.number);
    let lines = [language.say(CommonPhrase::WhichTable(example))]
        .into_iter()
        .chain(tables.iter().map(|table| summary(language, table)));
    Card::saying(lines.collect::<Vec<_>>().join("\n")).with_buttons(buttons.take(2 * MOST_LISTED))
}

fn move_buttons(language: Language, table: &Table, text: &str, label: &str) -> Vec<Button> {
    let Some(play) = table.play() else { return Vec::new() };
    let moves = moves_meant(play.game.position(), text);
    let buttons = moves.into_iter().map(|legal| Controls { table, language }.for_move(play, legal));
    buttons.map(|button| Button { label: format!("{label} {}", button.label), ..button }).collect()
}

fn verb_of_order(action: &PlayerAction) -> Verb {
    match action {
        PlayerAction::Accept(_) => Verb::Accept,
        PlayerAction::Decline(_) => Verb::Decline,
        PlayerAction::Cancel => Verb::Cancel,
        PlayerAction::Join => Verb::Join,
        PlayerAction::SwitchRules => Verb::Switch,
        PlayerAction::Repeat(..) => Verb::Challenge,
        PlayerAction::Move(_) => Verb::Move,
        PlayerAction::Touch(_) => Verb::Touch,
        PlayerAction::Resign => Verb::Resign,
        PlayerAction::Confirm => Verb::Confirm,
        PlayerAction::Propose(proposal) => verb_of(*proposal),
        PlayerAction::Resume => Verb::Resume,
        PlayerAction::Claim => Verb::Claim,
        PlayerAction::Count => Verb::Count,
        PlayerAction::Uncount => Verb::Uncount,
    }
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
    let typed = format!("/{}{number} {}", verb.word(language), Verb::Confirm.word(language));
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
