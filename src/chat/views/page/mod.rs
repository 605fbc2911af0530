//! Views for the web page, as JSON. `assets/web/types.js` has the same types.

mod note;
mod table;

use serde::Serialize;

pub use note::Note;
pub use table::View;

use crate::chat::{Button, Tone};

#[derive(Serialize)]
pub struct PageButton {
    label: String,
    /// A class in `style.css`.
    tone: &'static str,
    command: String,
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
