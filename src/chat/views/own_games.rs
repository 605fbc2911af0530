//! Cards about a person's own games.

use super::questions::summary;
use super::table::running_countdown;
use crate::chat::{
    Button, Card, CommonPhrase, GamePhrase, Language, Link, OwnGamesPhrase, RoomPhrase, Span, Tone,
    Verb,
};
use crate::domain::table::{Table, TurnTimer};
use crate::domain::{Moment, Person};

pub fn turns(language: Language, person: &Person, games: &[Table], now: Moment) -> Card {
    if games.is_empty() {
        return no_games(language);
    }
    let mut card = Card::plain(language, OwnGamesPhrase::GamesOf(&person.name));
    for table in games {
        card.text.push(Span::Words(format!("\n{}", line(language, person, table))));
        card.text.extend(running_countdown(table, language, now));
    }
    card.with_buttons(games.iter().map(|table| {
        let tone = if table.awaits(&person.id) { Tone::Main } else { Tone::Plain };
        Button::new(language.say(RoomPhrase::LookAt(table.number)), Verb::BOARD, table.number)
            .at(table)
            .with_tone(tone)
    }))
}

pub fn no_games(language: Language) -> Card {
    Card::plain(language, OwnGamesPhrase::NoGames)
        .with_buttons([Verb::LEVELS, Verb::MENU].map(|verb| Button::of(verb, language)))
}

pub fn ask_in_private(language: Language) -> Card {
    Card::plain(language, OwnGamesPhrase::AskInPrivate)
        .with_buttons([Button::own_board(language).with_tone(Tone::Main)])
}

/// Every link holds the one secret, and the first that is opened spends it.
pub fn sign_in(
    language: Language,
    person: &Person,
    games: &[Table],
    origin: &str,
    secret: &str,
) -> Card {
    let link = |label: OwnGamesPhrase<'_>, path: &str| Link {
        label: language.say(label),
        url: format!("{origin}/{path}#login={secret}"),
    };
    let to_table =
        |table: &Table| link(OwnGamesPhrase::OpenBoard(table.number), &format!("t/{}", table.key));
    let mut links: Vec<_> = games.iter().map(to_table).collect();
    links.extend(games.is_empty().then(|| link(OwnGamesPhrase::OpenSite, "")));

    let mut lines: Vec<_> = games.iter().map(|table| line(language, person, table)).collect();
    lines.push(language.say(OwnGamesPhrase::SignInLink));
    let in_chat = Button::of(Verb::MOVE_IN_PRIVATE, language);
    let in_chat = match games {
        [] => None,
        [only] => Some(in_chat.at(only)),
        _ => Some(in_chat),
    };
    Card { links, ..Card::saying(lines.join("\n")) }
        .with_buttons(in_chat.into_iter().chain([Button::of(Verb::SIGN_OUT, language)]))
}

/// Each of a person's games, with the address of their own seat at it.
pub fn seats(language: Language, seats: &[(Table, String)]) -> Card {
    let link = |(table, url): &(Table, String)| Link {
        label: language.say(CommonPhrase::Table(table.number)),
        url: url.clone(),
    };
    let lines = [language.say(OwnGamesPhrase::SeatLinks)]
        .into_iter()
        .chain(seats.iter().map(|(table, _)| summary(language, table)));
    Card {
        links: seats.iter().map(link).collect(),
        ..Card::saying(lines.collect::<Vec<_>>().join("\n"))
    }
}

fn line(language: Language, person: &Person, table: &Table) -> String {
    let mut parts = vec![language.say(CommonPhrase::Table(table.number))];
    if let Some((play, side)) = table.play().zip(table.side_of(&person.id)) {
        parts
            .push(language.say(OwnGamesPhrase::Against(&language.name(&play.seats[!side].player))));
        parts.push(match play.timer {
            TurnTimer::Paused => language.say(GamePhrase::IsPaused),
            _ if play.turn() == side => language.say(OwnGamesPhrase::OwnTurn),
            _ => language.say(OwnGamesPhrase::TheirTurn),
        });
    }
    parts.join(" · ")
}
