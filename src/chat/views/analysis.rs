//! The engine's hints and reviews, and their cards.

use super::board::{board, picture_of_record, shown};
use super::coach;
use super::controls::Controls;
use super::table::countdown;
use crate::chat::{
    AttachedFile, Attachment, Button, Card, CoachPhrase, CommonPhrase, GamePhrase, Language,
    PuzzlePhrase, Span, StudyPhrase, Verb,
};
use crate::domain::table::{Play, Table};
use crate::domain::{Bookmark, Moment, PersonId};
use crate::engine::{Hint, Level, Purpose, Review, TurningPoint};
use crate::notation::Record;
use crate::render::{Chart, Look, Picture};
use crate::rules::{BySide, Move, Side, State};

/// What the engine has found.
pub enum Analysis {
    Hint { table: Box<Table>, hint: Hint },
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
            Self::Hint { table, hint } => {
                Vec::from_iter(table.play().map(|play| hint_card(table, play, hint, language, now)))
            }
            Self::Review(review) => {
                let mut summary = Card {
                    documents: vec![review.chart(language)],
                    ..Card::saying(review.summary(language))
                };
                if !review.own_mistakes().is_empty() {
                    summary.add_line(language.say(PuzzlePhrase::MistakesAreKept));
                    summary = summary.with_buttons([Button::of(Verb::MISTAKES, language)]);
                }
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

fn hint_card(table: &Table, play: &Play, hint: &Hint, language: Language, now: Moment) -> Card {
    let controls = Controls { table, language };
    let mut board = board(table, play, None, None, language, now);
    board.picture.advice = Some((hint.best, None));
    let [best, reasons] = coach::hint(hint, &play.game, language);
    let mut card = Card {
        board: Some(board),
        picker: Some(controls.picker(play, None, None)),
        owners: table.person_ids(),
        ..Card::saying(best)
    };
    card.text.extend(countdown(table, play, language, now));
    card.text.push(Span::Words(reasons));
    card.with_buttons([controls.for_move(play, hint.best), controls.button(Verb::BOARD)])
}

impl GameReview {
    pub fn summary(&self, language: Language) -> String {
        let names = self.names(language);
        let accuracy = |side: Side| self.review.accuracy(side, &self.record.assisted);
        let players = Side::BOTH.map(|side| (names[side].as_str(), accuracy(side)));
        let mut lines = vec![self.heading(language)];
        if players.iter().any(|(_, accuracy)| accuracy.is_some()) {
            lines.push(language.say(StudyPhrase::Accuracy(&players)));
        }
        let at_end = self.review.last_outlook.map(|outlook| coach::outlook(&outlook, language));
        lines.extend(at_end.map(|outlook| language.say(CoachPhrase::AtTheEnd(&outlook))));
        lines.push(language.say(StudyPhrase::TurningPoints(self.review.turning_points.len())));
        let others = Side::BOTH.map(|side| (names[side].as_str(), self.other_mistakes(side)));
        let others: Vec<_> = others.into_iter().filter(|(_, moves)| !moves.is_empty()).collect();
        if !others.is_empty() {
            lines.push(language.say(StudyPhrase::OtherMistakes(&others)));
        }
        lines.join("\n")
    }

    /// Each mistake that a person made themselves, with the state before it. Whoever pasted a
    /// record gets those of both sides.
    pub fn own_mistakes(&self) -> Vec<(&PersonId, State, Move)> {
        let is_computer = |side: Side| {
            let names = (1..).map_while(Level::new).flat_map(|level| {
                Language::BOTH.map(|language| language.say(CommonPhrase::Computer(level)))
            });
            names.into_iter().any(|name| self.record.tag(&side.to_string()) == Some(&name))
        };
        let turning = self.review.turning_points.iter().map(|point| point.ply);
        let plies = turning.chain(self.review.other_mistakes.iter().copied());
        let own = |ply: usize| {
            let (position, played) = self.record.game.history().nth(ply)?;
            let side = position.turn();
            let person = self.owners.get(side as usize).or(self.owners.first())?;
            let is_theirs = !self.record.assisted.contains(&ply) && !is_computer(side);
            (is_theirs && !person.is_room() && !person.is_erased())
                .then(|| (person, *self.record.game.until(ply).state(), played))
        };
        plies.filter_map(own).collect()
    }

    /// Their move numbers. The assistant's moves are not the player's mistakes.
    fn other_mistakes(&self, side: Side) -> Vec<usize> {
        let plies =
            self.review.other_mistakes.iter().filter(|ply| !self.record.assisted.contains(ply));
        let before = plies.map(|&ply| self.record.game.until(ply));
        before
            .filter(|game| game.position().turn() == side)
            .map(|game| game.move_number())
            .collect()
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

    /// What was played at a turning point, what was wrong with it, how it is punished, and what was better.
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
        let mut lines = vec![format!(
            "{}: {} · {} · {}",
            language.say(StudyPhrase::TurningPoint(number)),
            language.say(CommonPhrase::MoveNumber(game.move_number())),
            language.say(what_happened),
            language.say(StudyPhrase::Mistake(point.mistake)),
        )];
        let line = language.notate_line(game.position().after(point.played), &point.punishment);
        if let Some((reply, rest)) = line.split_first() {
            lines.push(language.say(StudyPhrase::Punishment(reply, rest)));
            let fork =
                point.fork.map(|(one, other)| CoachPhrase::Purpose(Purpose::Forks(one, other)));
            lines.extend(fork.map(|fork| format!("{reply}: {}", language.say(fork))));
        }
        let [before, after] =
            point.outlooks.map(|outlook| Some(coach::outlook(&outlook?, language)));
        lines.extend(before.map(|before| language.say(CoachPhrase::BeforeMove(&before))));
        lines.extend(after.map(|after| language.say(CoachPhrase::AfterMove(&after))));
        lines.push(language.say(StudyPhrase::Better(&better)));
        lines.join("\n")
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

#[test]
fn other_mistakes_are_listed_by_player_without_the_assistants() {
    let mut game = crate::rules::Game::of_variant(crate::rules::Variant::Standard);
    crate::rules::tests::play(&mut game, "a3a4 a6a5 b3b4 h6h5 c3c4 g6g5");
    let mut review = crate::engine::review(&game.until(0), &Default::default(), 1);
    review.other_mistakes = vec![0, 3, 4];
    let start = Bookmark { key: String::new(), game: 0, ply: 0, bottom: Side::White };
    let mut review =
        GameReview { record: Record::new(Vec::new(), game), review, start, owners: Vec::new() };
    let last_line =
        |review: &GameReview, language| review.summary(language).lines().last().unwrap().to_owned();
    assert_eq!(last_line(&review, Language::Thai), "ตาอื่นที่พลาด: ฝ่ายขาว ตาที่ 1, 3 · ฝ่ายดำ ตาที่ 2");
    review.record.assisted = [3].into();
    assert_eq!(last_line(&review, Language::English), "Other mistakes: White at move 1, 3");
}
