//! A table's board: as a picture, and in words.

use crate::chat::{Board, CommonPhrase, GamePhrase, Language, clock_face};
use crate::domain::table::{Outcome, Play, Table, TurnTimer};
use crate::domain::{Moment, clean_name};
use crate::notation::{Record, result};
use crate::render::{self, Look, Picture};
use crate::rules::{BySide, Game, Role, Side, Square};

/// The picture of a game that is at no table.
pub fn picture_of_game(game: &Game, language: Language) -> Picture {
    let status = match (game.ending(), game.count()) {
        (Some(ending), _) => language.say(GamePhrase::Score(Outcome::ByRules(ending))),
        (None, Some(count)) => language.say(GamePhrase::Counting(count)),
        (None, None) => String::new(),
    };
    Picture {
        latin_files: language == Language::English,
        names: BySide::from_fn(|side| language.say(CommonPhrase::Side(side))),
        heading: language.say(CommonPhrase::Rules(game.variant())),
        status,
        ..Picture::of(game)
    }
}

/// A record's board after `ply` moves.
pub fn picture_of_record(record: &Record, ply: usize, language: Language) -> Picture {
    let game = record.game.until(ply);
    let mut picture =
        with_assistant(picture_of_game(&game, language), &record.assisted, game.plies(), language);
    for side in Side::BOTH {
        if let Some(name) = record.tag(&side.to_string()).filter(|&name| name != "?") {
            picture.names[side] = clean_name(name);
        }
    }
    // The record's own result stands, even where it played on past a draw.
    let winner = [Some(Side::White), Some(Side::Black), None]
        .into_iter()
        .find(|&winner| record.tag("Result") == Some(result(winner)));
    if let Some(winner) = winner.filter(|_| ply >= record.game.plies()) {
        let outcome = winner.map_or(Outcome::DrawAgreed, |winner| Outcome::Resigned { winner });
        (picture.status, picture.is_over) = (language.say(GamePhrase::Score(outcome)), true);
    }
    picture
}

/// A whole record as a GIF.
pub fn replay(record: &Record, bottom: Side, language: Language, look: Look) -> Vec<u8> {
    let frame = |ply: usize| {
        with_drawable_names(picture_of_record(record, ply, language), language)
            .seen_by(bottom)
            .look(look)
    };
    render::gif(&(0..=record.game.plies()).map(frame).collect::<Vec<_>>())
}

pub fn board(
    table: &Table,
    play: &Play,
    bottom: Option<Side>,
    picked: Option<Square>,
    language: Language,
    now: Moment,
) -> Board {
    let plain = with_assistant(
        picture_of_game(&play.game, language),
        &play.assisted,
        play.game.plies(),
        language,
    );
    let status = match play.outcome {
        Some(outcome) => language.say(GamePhrase::Score(outcome)),
        None if play.timer == TurnTimer::Paused => language.say(GamePhrase::IsPaused),
        None => plain.status.clone(),
    };
    let picture = Picture {
        bottom: bottom.unwrap_or(play.usual_bottom()),
        picked,
        is_over: play.outcome.is_some(),
        names: BySide::from_fn(|side| language.name(&play.seats[side].player)),
        heading: format!("{} · {}", language.say(CommonPhrase::Table(table.number)), plain.heading),
        status,
        clocks: play.time_left(now).map(|left| BySide(left.0.map(clock_face))),
        ..plain
    };
    Board {
        page: Some(table.key.clone()).filter(|key| !key.is_empty()),
        ..shown(picture, language)
    }
}

pub fn shown(picture: Picture, language: Language) -> Board {
    Board {
        alt: alt(&picture, language),
        picture: with_drawable_names(picture, language),
        page: None,
    }
}

fn with_assistant(
    mut picture: Picture,
    assisted: &[usize],
    plies: usize,
    language: Language,
) -> Picture {
    picture.is_assisted = plies.checked_sub(1).is_some_and(|last| assisted.contains(&last));
    if picture.is_assisted && picture.status.is_empty() {
        picture.status = language.say(GamePhrase::IsAssisted);
    }
    picture
}

fn with_drawable_names(picture: Picture, language: Language) -> Picture {
    Picture { names: drawable_names(picture.names, language), ..picture }
}

/// A name in a script that the fonts lack is replaced by the name of its side.
pub fn drawable_names(mut names: BySide<String>, language: Language) -> BySide<String> {
    for side in Side::BOTH {
        if !render::is_legible(&names[side]) {
            names[side] = language.say(CommonPhrase::Side(side));
        }
    }
    names
}

fn alt(picture: &Picture, language: Language) -> String {
    let army = |side: Side| {
        let roles = Role::ALL.into_iter().rev().filter_map(|role| {
            let squares: Vec<_> =
                picture.position.pieces(side, role).map(|square| language.square(square)).collect();
            (!squares.is_empty()).then(|| format!("{} {}", language.role(role), squares.join(" ")))
        });
        format!(
            "{}: {}",
            language.say(CommonPhrase::Side(side)),
            roles.collect::<Vec<_>>().join(", ")
        )
    };
    let parts =
        [picture.heading.clone(), picture.status.clone(), army(Side::White), army(Side::Black)];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; ")
}
