//! An answer that the page shows under its own board.

use serde::Serialize;

use super::PageButton;
use crate::chat::views::controls::Controls;
use crate::chat::{Card, Command, GameCommand, GameReview, Language, PagePhrase, views};
use crate::domain::table::{Refusal, Table};
use crate::engine::Hint;
use crate::notation::MoveError;
use crate::rules::Move;

#[derive(Default, Serialize)]
pub struct Note {
    text: String,
    buttons: Vec<PageButton>,
    /// The address of its picture.
    picture: Option<String>,
    /// The position that it is about, if not the present one.
    ply: Option<usize>,
    /// The better move, and then the one that was played.
    arrows: Vec<[usize; 2]>,
}

impl Note {
    /// A reply in words. The page shows one table, and keeps its board up to date, so it has
    /// only the other buttons that are tied to that table.
    pub fn of_reply(card: &Card) -> Self {
        let buttons = card.buttons.iter().flatten().filter(|button| {
            button.tap.target.is_some()
                && !matches!(button.tap.command(), Some(Command::Game(GameCommand::Board(..))))
        });
        Self {
            text: card.plain_text(),
            buttons: buttons.map(PageButton::from).collect(),
            ..Self::default()
        }
    }

    pub fn of_hint(table: &Table, hint: &Hint, language: Language) -> Option<Self> {
        let play = table.play()?;
        let button = Controls { table, language }.for_move(play, hint.best);
        Some(Self {
            text: views::coach::hint(hint, &play.game, language).concat(),
            buttons: vec![PageButton::from(&button)],
            arrows: vec![arrow(hint.best)],
            ..Self::default()
        })
    }

    /// The summary, with the chart that is at `chart_address`, and then each turning point.
    pub fn of_review(review: &GameReview, chart_address: String, language: Language) -> Vec<Self> {
        let summary = Self {
            text: review.summary(language),
            picture: Some(chart_address),
            ..Self::default()
        };
        let points = (1..).zip(&review.review.turning_points).map(|(number, point)| Self {
            text: review.explain(number, point, language),
            ply: Some(point.ply),
            arrows: vec![arrow(point.better), arrow(point.played)],
            ..Self::default()
        });
        [summary].into_iter().chain(points).collect()
    }
}

/// A refusal in the page's own words. Its board shows where a piece can go, so none are listed.
pub fn refusal(language: Language, table: &Table, why: &Refusal) -> Card {
    match why {
        Refusal::Move(MoveError::Ambiguous(_)) => views::game::refusal(language, table, why),
        _ => Card::plain(language, PagePhrase::Refusal(why)),
    }
}

pub(super) fn arrow(shown: Move) -> [usize; 2] {
    [shown.from.index(), shown.to.index()]
}
