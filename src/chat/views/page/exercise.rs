//! An exercise as the page shows it, and the menus that lead to one.

use serde::Serialize;

use super::PageButton;
use super::board::{Ply, Start, checked_square};
use super::note::arrow;
use crate::chat::{Card, CommonPhrase, GamePhrase, Screen};
use crate::domain::puzzle::{Event, Source};
use crate::rules::{Move, Position};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ExerciseView {
    id: i64,
    #[serde(rename = "turn")]
    revision: u32,
    rules: String,
    is_lesson: bool,
    title: String,
    lines: Vec<String>,
    /// `right` or `wrong`, of the move that it answers.
    verdict: Option<&'static str>,
    #[serde(flatten)]
    start: Start,
    plies: Vec<Ply>,
    /// Moves to show and then take back: a wrong one with its refutation, or the solution.
    demonstration: Vec<Ply>,
    bottom: usize,
    legal: Vec<[usize; 2]>,
    check: Option<usize>,
    count: Option<String>,
    /// What a hint has given away.
    hinted: Option<usize>,
    arrows: Vec<[usize; 2]>,
    buttons: Vec<PageButton>,
    /// The words that would set this position for a room.
    to_share: Option<String>,
}

#[derive(Serialize)]
pub struct MenuView {
    text: String,
    rows: Vec<Vec<PageButton>>,
}

impl ExerciseView {
    pub fn of(screen: &Screen) -> Self {
        let (exercise, language, game) =
            (&screen.exercise, screen.language, screen.exercise.game());
        let plies_of = |mut position: Position, moves: &[Move]| {
            let ply = |&played: &Move| {
                let before = position;
                position = position.after(played);
                Ply::of(&before, played, false, language)
            };
            moves.iter().map(ply).collect()
        };
        let (verdict, demonstration) = match &screen.event {
            Event::Moved(_) => (Some("right"), Vec::new()),
            Event::Wrong(played, refutation) => {
                let replies = refutation.iter().flat_map(|refutation| &refutation.line);
                (Some("wrong"), [played].into_iter().chain(replies).copied().collect())
            }
            Event::Revealed => (None, exercise.line[exercise.plies..].to_vec()),
            _ => (None, Vec::new()),
        };
        let legal = game.position().legal_moves().into_iter().filter(|_| exercise.is_open());
        let is_lesson = matches!(exercise.source, Source::Lesson(..));
        // A chat's picture names the rules, and the page's board does not.
        let rules = (!is_lesson && screen.event == Event::Shown)
            .then(|| language.say(CommonPhrase::RulesInBrief(game.variant())));
        Self {
            id: exercise.id.0,
            revision: exercise.revision,
            rules: game.variant().to_string(),
            is_lesson,
            title: screen.title(),
            lines: screen.lines().into_iter().chain(rules).collect(),
            verdict,
            start: Start::of(&game, language),
            plies: plies_of(exercise.start.position, &exercise.line[..exercise.plies]),
            demonstration: plies_of(*game.position(), &demonstration),
            bottom: exercise.bottom() as usize,
            legal: legal.map(arrow).collect(),
            check: checked_square(game.position()),
            count: game.count().map(|count| language.say(GamePhrase::Counting(count))),
            hinted: exercise.picked.map(|square| square.index()),
            arrows: Vec::from_iter(screen.arrow().map(arrow)),
            buttons: screen.buttons().iter().map(PageButton::from).collect(),
            to_share: screen.command_to_share(),
        }
    }
}

impl MenuView {
    pub fn of(card: &Card) -> Self {
        let rows = card.buttons.iter().map(|row| row.iter().map(PageButton::from).collect());
        Self { text: card.plain_text(), rows: rows.collect() }
    }
}
