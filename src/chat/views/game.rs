//! Cards for the one player who asked: a refusal, a board from their side, a picked piece.

use super::board::board;
use super::controls::Controls;
use super::table::countdown;
use crate::chat::{Button, Card, GamePhrase, Language, MakpongPhrase, PagePhrase, Tone, Verb};
use crate::domain::Moment;
use crate::domain::table::{Play, Refusal, Table};
use crate::notation::{IllegalReason, MoveError};
use crate::rules::{Move, Obstacle, Position, Role, Side, Square};

/// The most moves offered in place of an illegal one.
const MOST_NEAREST: usize = 5;

pub fn refusal(language: Language, table: &Table, refusal: &Refusal) -> Card {
    let (Refusal::Move(error), Some(play)) = (refusal, table.play()) else {
        let helpful = helpful_button(language, table, refusal);
        return Card::plain(language, GamePhrase::Refusal(refusal)).with_buttons([helpful]);
    };
    let (mut words, offered) = why_not(language, play.game.position(), error);
    if let MoveError::Illegal(illegal) = error
        && let IllegalReason::Obstructed { by: Obstacle::OtherRules, rules, .. } = illegal.fault
        && let Some(other) = rules
            .others()
            .find(|other| other.pawns_capture_diagonally() != rules.pawns_capture_diagonally())
    {
        words = format!("{words}\n{}", language.say(GamePhrase::HowToGetRules(other)));
    }
    let controls = Controls { table, language };
    let moves = offered.iter().map(|&legal| controls.for_move(play, legal));
    let otherwise = offered.is_empty().then(|| helpful_button(language, table, refusal));
    Card::saying(words).with_buttons(moves.chain(otherwise))
}

fn helpful_button(language: Language, table: &Table, refusal: &Refusal) -> Button {
    match refusal {
        Refusal::NotYourTable | Refusal::NotInvited | Refusal::ChallengeClosed | Refusal::Over => {
            Button::of(Verb::CHALLENGE, language)
        }
        _ => Button::of(Verb::BOARD, language).at(table),
    }
}

/// Why text is not one legal move, and the moves that the words offer in its place.
pub fn why_not<'e>(
    language: Language,
    position: &Position,
    error: &'e MoveError,
) -> (String, &'e [Move]) {
    let why = language.say(GamePhrase::Refusal(&Refusal::Move(error.clone())));
    let offered: &[Move] = match error {
        MoveError::Unreadable => &[],
        MoveError::Ambiguous(moves) => moves,
        MoveError::Illegal(illegal) => {
            &illegal.nearest()[..illegal.nearest().len().min(MOST_NEAREST)]
        }
    };
    let listed = offered
        .iter()
        .map(|&legal| language.notate(position, legal))
        .collect::<Vec<_>>()
        .join(", ");
    let offer = match error {
        _ if offered.is_empty() => return (why, offered),
        MoveError::Ambiguous(_) => GamePhrase::Either(&listed),
        _ => GamePhrase::Instead(&listed),
    };
    (format!("{why}\n{}", language.say(offer)), offered)
}

/// For a piece that was picked up and has no legal move.
pub fn cannot_move(language: Language, position: &Position, role: Role, on: Square) -> Card {
    let mut lines = vec![language.say(GamePhrase::CannotMove(role, on))];
    lines.extend(MakpongPhrase::of(position).map(|why| language.say(why)));
    Card::saying(lines.join("\n"))
}

pub fn confirm_resignation(language: Language, table: &Table, is_on_page: bool) -> Card {
    let button = |label: String, verb: Verb| Button::new(label, verb, "").at(table);
    let question = if is_on_page {
        language.say(PagePhrase::ConfirmResignation)
    } else {
        language.say(GamePhrase::ConfirmResignation(table.number))
    };
    Card::saying(question).with_buttons([
        button(Verb::CONFIRM.label(language), Verb::CONFIRM).with_tone(Tone::Danger),
        button(language.say(GamePhrase::PlayOn), Verb::CANCEL),
    ])
}

/// The board from one side. The player on move can move from it.
pub fn view(
    language: Language,
    table: &Table,
    play: &Play,
    bottom: Side,
    can_move: bool,
    now: Moment,
) -> Card {
    let controls = Controls { table, language };
    let mut card = Card {
        board: Some(board(table, play, Some(bottom), None, language, now)),
        picker: can_move.then(|| controls.picker(play, None, Some(bottom))),
        owners: table.person_ids(),
        ..Card::plain(language, GamePhrase::SeenBy(bottom))
    };
    card.text.extend(countdown(table, play, language, now));
    card.with_buttons([controls.button(Verb::BOARD)])
}

/// The board with one piece picked, and a button for each of its squares.
pub fn picked(
    language: Language,
    table: &Table,
    play: &Play,
    from: Square,
    bottom: Option<Side>,
    now: Moment,
) -> Card {
    let controls = Controls { table, language };
    let mut card = Card {
        board: Some(board(table, play, bottom, Some(from), language, now)),
        picker: Some(controls.picker(play, Some(from), bottom)),
        owners: table.person_ids(),
        ..Card::plain(language, GamePhrase::PickASquare)
    };
    card.text.extend(countdown(table, play, language, now));
    card.with_buttons(controls.moves(play).destinations(from))
        .with_buttons([controls.button(Verb::BOARD)])
}
