//! The study board. The page keeps the tree of moves, and asks about one position at a time.

use serde::Serialize;

use super::board::{Ply, Start, checked_square};
use crate::chat::views::board::picture_of_record;
use crate::chat::{CommonPhrase, GamePhrase, Language, MakpongPhrase, PagePhrase};
use crate::engine::{Line, Verdict};
use crate::notation::{Record, Variations, fen};
use crate::rules::{Game, Position};

/// A study as it is opened.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StudyView {
    rules: String,
    /// `None` is the usual start.
    fen: Option<String>,
    #[serde(flatten)]
    start: Start,
    /// Each with how many moves lead up to it. It follows the latest move that has one fewer.
    moves: Vec<(usize, Ply)>,
    /// Who played, if it is from a record.
    heading: Option<String>,
}

#[derive(Serialize)]
pub struct PositionView {
    legal: Vec<Ply>,
    check: Option<usize>,
    status: String,
    count: Option<String>,
    fen: String,
}

#[derive(Serialize)]
pub struct LineView {
    verdict: String,
    moves: Vec<Ply>,
}

impl StudyView {
    pub fn of(tree: &Variations, record: Option<&Record>, language: Language) -> Self {
        let start = tree.game.until(0);
        let is_usual = *start.position() == Position::start_of(start.variant());
        let names = record.filter(|record| record.tag("White").is_some_and(|name| name != "?"));
        let names = names.map(|record| picture_of_record(record, 0, language).names);
        Self {
            rules: start.variant().to_string(),
            fen: (!is_usual).then(|| fen(&start)),
            start: Start::of(&start, language),
            moves: (tree.moves.iter())
                .map(|each| (each.ply, Ply::of(&each.position, each.played, false, language)))
                .collect(),
            heading: names.map(|names| language.say(CommonPhrase::Pairing(&names))),
        }
    }
}

impl PositionView {
    pub fn of(game: &Game, language: Language) -> Self {
        let position = game.position();
        let status = match game.ending().filter(|ending| ending.ply == game.plies()) {
            Some(ending) => language.say(GamePhrase::EndedByRules(ending, 0)),
            None => {
                language.say(GamePhrase::TurnOf)
                    + &language.say(CommonPhrase::Side(position.turn()))
            }
        };
        let status = match MakpongPhrase::of(position) {
            Some(why) => format!("{status} · {}", language.say(why)),
            None => status,
        };
        Self {
            legal: (position.legal_moves().into_iter())
                .map(|legal| Ply::of(position, legal, false, language))
                .collect(),
            check: checked_square(position),
            status,
            count: game.count().map(|count| language.say(GamePhrase::Counting(count))),
            fen: fen(game),
        }
    }
}

impl LineView {
    pub fn of(mut position: Position, line: &Line, language: Language) -> Self {
        let verdict = match line.verdict {
            Verdict::Lead(centipawns) => match (f64::from(centipawns) / 10.0).round() / 10.0 {
                0.0 => "0.0".to_owned(),
                pawns => format!("{pawns:+.1}"),
            },
            Verdict::Mate(side, moves) => language.say(PagePhrase::MateIn(side, moves)),
        };
        let mut moves = Vec::new();
        for &played in &line.moves {
            moves.push(Ply::of(&position, played, false, language));
            position = position.after(played);
        }
        Self { verdict, moves }
    }
}
