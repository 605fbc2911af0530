//! The engine's hints and reviews, and their cards.

use super::board::{board, picture_of_record, shown};
use super::controls::Controls;
use super::table::countdown;
use crate::chat::{
    AttachedFile, Attachment, Bookmark, Button, Card, CommonPhrase, GamePhrase, Language,
    StudyPhrase, Verb,
};
use crate::domain::table::{Play, Table};
use crate::domain::{Moment, PersonId};
use crate::engine::{Review, TurningPoint};
use crate::notation::Record;
use crate::render::{Chart, Look, Picture};
use crate::rules::{BySide, Move, Side};

/// What the engine has found.
pub enum Analysis {
    Hint { table: Box<Table>, best: Move },
    Review(Box<GameReview>),
}

pub struct GameReview {
    pub record: Record,
    pub review: Review,
    /// Where the record is stored.
    pub start: Bookmark,
    pub owners: Vec<PersonId>,
}

impl Analysis {
    /// A review is its chart, and then a board for each turning point.
    pub fn cards(&self, language: Language, now: Moment) -> Vec<Card> {
        match self {
            Self::Hint { table, best } => {
                Vec::from_iter(table.play().map(|play| hint(table, play, *best, language, now)))
            }
            Self::Review(review) => {
                let summary = Card {
                    documents: vec![review.chart(language)],
                    ..Card::saying(review.summary(language))
                };
                let points = (1..)
                    .zip(&review.review.turning_points)
                    .map(|(number, point)| review.turning_point_card(number, point, language));
                [summary]
                    .into_iter()
                    .chain(points)
                    .map(|card| card.owned_by(review.owners.clone()))
                    .collect()
            }
        }
    }
}

fn hint(table: &Table, play: &Play, best: Move, language: Language, now: Moment) -> Card {
    let controls = Controls { table, language };
    let mut board = board(table, play, None, None, language, now);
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

impl GameReview {
    pub fn summary(&self, language: Language) -> String {
        let points = language.say(StudyPhrase::TurningPoints(self.review.turning_points.len()));
        format!("{}\n{points}", self.heading(language))
    }

    pub fn chart(&self, language: Language) -> AttachedFile {
        let chart = Chart {
            heading: self.heading(language),
            labels: Side::BOTH.map(|side| language.say(StudyPhrase::ChancesOf(side))),
            chances: self.review.chances.clone(),
            marks: self.review.turning_points.iter().map(|point| point.ply + 1).collect(),
            axis: language.say(StudyPhrase::MoveAxis),
        };
        AttachedFile {
            file_name: "review.png".to_owned(),
            content: Attachment::Chart { chart, look: Look::default() },
        }
    }

    /// What was played at a turning point, what was wrong with it, and what was better.
    pub fn explain(&self, number: usize, point: &TurningPoint, language: Language) -> String {
        let game = self.record.game.until(point.ply);
        let [played, better] =
            [point.played, point.better].map(|each| language.notate(game.position(), each));
        let mover = &self.names(language)[game.position().turn()];
        let what_happened = if self.record.assisted.contains(&point.ply) {
            GamePhrase::Assisted(mover, &played)
        } else {
            GamePhrase::Moved(mover, &played)
        };
        format!(
            "{number}. {} · {} · {}\n{}",
            language.say(CommonPhrase::MoveNumber(game.move_number())),
            language.say(what_happened),
            language.say(StudyPhrase::Mistake(point.mistake)),
            language.say(StudyPhrase::Better(&better)),
        )
    }

    fn turning_point_card(&self, number: usize, point: &TurningPoint, language: Language) -> Card {
        let picture = Picture {
            advice: Some((point.better, Some(point.played))),
            status: String::new(),
            ..picture_of_record(&self.record, point.ply, language)
        };
        let here = Bookmark { ply: point.ply, ..self.start.clone() };
        Card {
            board: Some(shown(picture, language)),
            ..Card::saying(self.explain(number, point, language))
        }
        .with_buttons([
            Button::new(Verb::SHOW.label(language), Verb::STEP, &here),
            Button::new(Verb::PLAY_FROM.label(language), Verb::PLAY_FROM, &here),
        ])
    }

    fn heading(&self, language: Language) -> String {
        language.say(StudyPhrase::ReviewOf(&self.names(language)))
    }

    fn names(&self, language: Language) -> BySide<String> {
        picture_of_record(&self.record, 0, language).names
    }
}
