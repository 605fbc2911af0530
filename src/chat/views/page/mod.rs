//! Views for the web page, for its templates or as JSON. `assets/web/types.js` has the types of the JSON.

mod board;
mod exercise;
mod note;
mod overview;
mod panel;
mod study;
mod table;
mod tournament;

use serde::Serialize;

pub use exercise::{ExerciseView, MenuView};
pub use note::{Note, refusal};
pub use overview::{ClubStandings, Overview, OverviewView};
pub use panel::{Panel, Rematch};
pub use study::{LineView, PositionView, StudyView};
pub use table::{View, title};
pub use tournament::{TournamentSummary, TournamentTables};

use crate::chat::{Button, Language, Tone, Verb};

#[derive(Clone, Serialize)]
pub struct PageButton {
    label: String,
    /// A class in `style.css`.
    tone: &'static str,
    command: String,
}

impl PageButton {
    fn is_for(&self, verb: Verb) -> bool {
        self.command.split(' ').next() == Some(verb.word(Language::English))
    }
}

impl From<&Button> for PageButton {
    fn from(button: &Button) -> Self {
        let tone = match button.tone {
            Tone::Plain => "Plain",
            Tone::Main => "Main",
            Tone::Danger => "Danger",
        };
        Self { label: button.label.clone(), tone, command: button.tap.words.clone() }
    }
}
