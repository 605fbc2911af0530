//! Cards for the one person who asked.

use super::board::{board, shown};
use super::controls::{Controls, verb_of};
use super::table::countdown;
use crate::chat::{
    AttachedFile, Attachment, Board, Button, Card, ChallengePhrase, CommonPhrase, GamePhrase,
    Language, Link, Phrase, RoomPhrase, Settings, StudyPhrase, TableCommand, Tone, Verb,
    picture_of_game, record_of,
};
use crate::domain::table::{Play, PlayerAction, Refusal, Stage, Table};
use crate::domain::{Moment, Pace};
use crate::notation::{IllegalReason, MoveError, moves_meant};
use crate::render::Look;
use crate::rules::{BySide, Game, Move, Obstacle, Position, Rules, Side, Square};

/// The most moves offered in place of an illegal one.
const MOST_NEAREST: usize = 5;
/// The most tables in a list, and buttons under it.
const MOST_LISTED: usize = 10;
const IN_CLUB: &[Verb] = &[Verb::Invite, Verb::Leaderboard, Verb::Stats];

pub fn plain(language: Language, phrase: impl Phrase) -> Card {
    Card::saying(language.say(phrase))
}

pub fn help(language: Language) -> Card {
    menu(language, RoomPhrase::Help, &[IN_CLUB, &[Verb::Rules, Verb::Tables, Verb::Settings]])
}

/// The menu of a bot that has a public address.
pub fn help_with_page(language: Language) -> Card {
    menu(
        language,
        RoomPhrase::Help,
        &[IN_CLUB, &[Verb::Rules, Verb::Tables, Verb::Settings, Verb::Page]],
    )
}

/// Each of a person's games, with the address of their own seat at it.
pub fn seats(language: Language, seats: &[(Table, String)]) -> Card {
    let link = |(table, url): &(Table, String)| Link {
        label: language.say(CommonPhrase::Table(table.number)),
        url: url.clone(),
    };
    let lines = [language.say(GamePhrase::PrivateLinks)]
        .into_iter()
        .chain(seats.iter().map(|(table, _)| summary(language, table)));
    Card {
        links: seats.iter().map(link).collect(),
        ..Card::saying(lines.collect::<Vec<_>>().join("\n"))
    }
}

pub fn greeting(language: Language) -> Card {
    menu(language, RoomPhrase::Greeting, &[&[Verb::Help, Verb::Rules]])
}

fn menu(language: Language, words: impl Phrase, more: &[&[Verb]]) -> Card {
    let button = |&verb: &Verb| Button::new(language.say(CommonPhrase::Label(verb)), verb, "");
    let card = plain(language, words).with_buttons(
        [Verb::Challenge, Verb::Computer].map(|verb| button(&verb).with_tone(Tone::Main)),
    );
    more.iter().fold(card, |card, row| card.with_buttons(row.iter().map(button)))
}

pub fn rules(language: Language, rules: Rules) -> Card {
    let other =
        Button::new(language.say(CommonPhrase::Rules(rules.other())), Verb::Rules, rules.other());
    let primer = AttachedFile {
        file_name: "moves.png".to_owned(),
        content: Attachment::Primer { rules, language, look: Look::default() },
    };
    Card { documents: vec![primer], ..plain(language, RoomPhrase::RulesInFull(rules)) }
        .with_buttons([other])
}

/// The room's settings, with a button for every other choice.
pub fn settings(settings: Settings, has_threads: bool) -> Card {
    let Settings { language, rules, pace, look, threads } = settings;
    let choice = |label: String, words: String| Button::new(label, Verb::Settings, words);
    let other = language.other();
    let switches = [
        Button::new(other.say(CommonPhrase::OwnName), Verb::Settings, other.key()),
        choice(language.say(CommonPhrase::Rules(rules.other())), rules.other().to_string()),
    ];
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
        .with_buttons(switches.into_iter().chain(thread_switch))
        .with_buttons(
            paces.map(|pace| {
                choice(language.say(CommonPhrase::PerMove(pace)), format!("{}s", pace.0))
            }),
        )
        .with_buttons(
            looks.map(|look| choice(language.say(RoomPhrase::Look(look)), look.to_string())),
        )
        .with_buttons([Button::new(
            language.say(CommonPhrase::Label(Verb::Organiser)),
            Verb::Organiser,
            "",
        )])
}

/// The starting position, to show what a look is like.
pub fn sample_board(settings: Settings) -> Board {
    shown(picture_of_game(&Game::new(settings.rules), settings.language), settings.language)
}

/// Live tables, each with whether it is in this room.
pub fn tables(language: Language, tables: &[(Table, bool)]) -> Card {
    if tables.is_empty() {
        return Card { text: plain(language, RoomPhrase::NoTables).text, ..help(language) };
    }
    let listed = &tables[..tables.len().min(MOST_LISTED)];
    let mut lines: Vec<_> = listed.iter().map(|(table, _)| summary(language, table)).collect();
    lines.extend(
        (tables.len() > listed.len())
            .then(|| language.say(RoomPhrase::AndMore(tables.len() - listed.len()))),
    );
    let buttons = listed.iter().filter(|(table, is_here)| *is_here || table.play().is_some());
    Card::saying(lines.join("\n")).with_buttons(buttons.map(|(table, is_here)| {
        let verb = if *is_here { Verb::Board } else { Verb::Watch };
        Button::new(language.say(RoomPhrase::LookAt(table.number)), verb, table.number)
    }))
}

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

pub fn which_to_unwatch(language: Language, tables: &[Table]) -> Card {
    let button = |table: &Table| {
        Button::new(language.say(CommonPhrase::Table(table.number)), Verb::Unwatch, table.number)
    };
    let example = tables.first().map_or(1, |table| table.number);
    plain(language, CommonPhrase::WhichTable(example))
        .with_buttons(tables.iter().take(MOST_LISTED).map(button))
}

pub fn refusal(language: Language, table: &Table, refusal: &Refusal) -> Card {
    let (Refusal::Move(error), Some(play)) = (refusal, table.play()) else {
        return plain(language, GamePhrase::Refusal(refusal));
    };
    let (mut words, offered) = why_not(language, play.game.position(), error);
    if let MoveError::Illegal(illegal) = error
        && let IllegalReason::Obstructed { by: Obstacle::OtherRules, rules, .. } = illegal.fault
    {
        words = format!("{words}\n{}", language.say(GamePhrase::HowToGetRules(rules.other())));
    }
    let controls = Controls { table, language };
    Card::saying(words).with_buttons(offered.iter().map(|&legal| controls.for_move(play, legal)))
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

pub fn confirm_resignation(language: Language, table: &Table) -> Card {
    let button = |label: String, verb: Verb| Button::new(label, verb, "").at(table);
    plain(language, GamePhrase::ConfirmResignation(table.number)).with_buttons([
        button(language.say(CommonPhrase::Label(Verb::Confirm)), Verb::Confirm)
            .with_tone(Tone::Danger),
        button(language.say(GamePhrase::PlayOn), Verb::Cancel),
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
        board: Some(board(table, play, Some(bottom), None, language)),
        picker: can_move.then(|| controls.picker(play, None, Some(bottom))),
        owners: table.person_ids(),
        ..plain(language, GamePhrase::SeenBy(bottom))
    };
    card.text.extend(countdown(table, play, language, now));
    card.with_buttons([controls.button(Verb::Board)])
}

/// The board with one piece in hand, and a button for each of its squares.
pub fn picked(
    language: Language,
    table: &Table,
    play: &Play,
    from: Square,
    bottom: Option<Side>,
    now: Moment,
) -> Card {
    let controls = Controls { table, language };
    let position = play.game.position();
    let square = |legal: Move| {
        let label = language.say(GamePhrase::Destination(legal.to, position.role_at(legal.to)));
        Button { label, ..controls.for_move(play, legal) }
    };
    let mut card = Card {
        board: Some(board(table, play, bottom, Some(from), language)),
        picker: Some(controls.picker(play, Some(from), bottom)),
        owners: table.person_ids(),
        ..plain(language, GamePhrase::PickASquare)
    };
    card.text.extend(countdown(table, play, language, now));
    card.with_buttons(position.moves_from(from).into_iter().map(square))
        .with_buttons([controls.button(Verb::Board)])
}

pub fn record(language: Language, table: &Table, play: &Play) -> Card {
    let record = record_of(table, play, language);
    let document = |extension: &str, content: Attachment| AttachedFile {
        file_name: format!("makruk-{}.{extension}", table.number),
        content,
    };
    let replay = play.outcome.map(|_| Attachment::Replay {
        pgn: record.pgn(),
        language,
        look: Look::default(),
    });
    // The number is for the console, where a button is typed.
    let button = |verb: Verb| {
        Button::new(language.say(CommonPhrase::Label(verb)), verb, table.number).at(table)
    };
    let texts = [
        document("txt", Attachment::Text(record.sheet())),
        document("pgn", Attachment::Text(record.pgn())),
    ];
    Card {
        documents: texts.into_iter().chain(replay.map(|replay| document("gif", replay))).collect(),
        owners: table.person_ids(),
        ..plain(language, StudyPhrase::RecordOf(table.number))
    }
    .with_buttons(
        [Some(Verb::Show), play.outcome.map(|_| Verb::Review)].into_iter().flatten().map(button),
    )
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
