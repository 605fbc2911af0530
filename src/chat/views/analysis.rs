//! Cards for the engine's hints and reviews.

use super::board::{board, picture_of_record, shown};
use super::controls::Controls;
use super::table::countdown;
use crate::chat::{
    AttachedFile, Attachment, Bookmark, Button, Card, CommonPhrase, GamePhrase, Language,
    StudyPhrase, Verb,
};
use crate::domain::Moment;
use crate::domain::table::{Play, Table};
use crate::engine::{Review, TurningPoint};
use crate::notation::Record;
use crate::render::{Chart, Look, Picture};
use crate::rules::{Move, Side};

pub fn hint(table: &Table, play: &Play, best: Move, language: Language, now: Moment) -> Card {
    let controls = Controls { table, language };
    let mut board = board(table, play, None, None, language);
    board.picture.advice = Some((best, None));
    let mut card = Card {
        board: Some(board),
        picker: Some(controls.picker(play, None, None)),
        owners: table.person_ids(),
        ..Card::plain(language, StudyPhrase::Hint(&language.notate(play.game.position(), best)))
    };
    card.text.extend(countdown(table, play, language, now));
    card.with_buttons([controls.for_move(play, best), controls.button(Verb::BOARD)])
}

/// The chart, and then a board for each turning point. `start` is where the record is kept.
pub fn review(record: &Record, review: &Review, start: &Bookmark, language: Language) -> Vec<Card> {
    let names = picture_of_record(record, 0, language).names;
    let heading = language.say(StudyPhrase::ReviewOf(&names));
    let chart = Chart {
        heading: heading.clone(),
        labels: Side::BOTH.map(|side| language.say(StudyPhrase::ChancesOf(side))),
        chances: review.chances.clone(),
        marks: review.turning_points.iter().map(|point| point.ply + 1).collect(),
        axis: language.say(StudyPhrase::MoveAxis),
    };
    let chart = AttachedFile {
        file_name: "review.png".to_owned(),
        content: Attachment::Chart { chart, look: Look::default() },
    };
    let summary = language.say(StudyPhrase::TurningPoints(review.turning_points.len()));
    let turning_point = |(number, point): (usize, &TurningPoint)| {
        let picture = picture_of_record(record, point.ply, language);
        let position = picture.position;
        let [played, better] =
            [point.played, point.better].map(|each| language.notate(&position, each));
        let mover = &names[position.turn()];
        let words = [
            format!(
                "{number}. {}",
                language.say(CommonPhrase::MoveNumber(record.game.until(point.ply).move_number()))
            ),
            language.say(if record.assisted.contains(&point.ply) {
                GamePhrase::Assisted(mover, &played)
            } else {
                GamePhrase::Moved(mover, &played)
            }),
            language.say(StudyPhrase::Mistake(point.mistake)),
        ];
        let picture = Picture {
            advice: Some((point.better, Some(point.played))),
            status: String::new(),
            ..picture
        };
        let here = Bookmark { ply: point.ply, ..start.clone() };
        let buttons = [(Verb::SHOW, Verb::STEP), (Verb::PLAY_FROM, Verb::PLAY_FROM)];
        let card = Card::saying(format!(
            "{}\n{}",
            words.join(" · "),
            language.say(StudyPhrase::Better(&better))
        ));
        Card { board: Some(shown(picture, language)), ..card }.with_buttons(
            buttons.map(|(label, verb)| Button::new(label.label(language), verb, &here)),
        )
    };
    let first = Card { documents: vec![chart], ..Card::saying(format!("{heading}\n{summary}")) };
    [first].into_iter().chain((1..).zip(&review.turning_points).map(turning_point)).collect()
}
