//! A card's buttons, and the data that a tap on one sends back.

use std::fmt;

use crate::chat::{Command, Language, Verb, parse_message};
use crate::domain::table::Table;
use crate::domain::{Subject, Target};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub tone: Tone,
    pub tap: ButtonData,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Main,
    Danger,
}

/// All that a button knows, so that it works after any restart. It is written
/// `1|subject|revision|command`, where the command is what a person could type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ButtonData {
    pub target: Option<Target>,
    pub words: String,
}

impl Button {
    pub fn new(label: impl Into<String>, verb: Verb, options: impl fmt::Display) -> Self {
        let words = format!("{} {options}", verb.word(Language::English)).trim_end().to_owned();
        Self { label: label.into(), tone: Tone::Plain, tap: ButtonData { target: None, words } }
    }

    /// Ties the button to the present revision of a table.
    pub fn at(mut self, table: &Table) -> Self {
        self.tap.target = Some(table.target());
        self
    }

    pub fn with_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

impl ButtonData {
    pub fn parse(data: &str) -> Option<Self> {
        let ["1", subject, revision, words] = data.splitn(4, '|').collect::<Vec<_>>()[..] else {
            return None;
        };
        let target = match subject {
            "" => None,
            _ => {
                Some(Target { subject: Subject::parse(subject)?, revision: revision.parse().ok()? })
            }
        };
        Some(Self { target, words: words.to_owned() })
    }

    pub fn command(&self) -> Option<Command> {
        parse_message(&self.words, &[], true).map(|parsed| parsed.command)
    }
}

impl fmt::Display for ButtonData {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.target {
            Some(Target { subject, revision }) => {
                write!(f, "1|{subject}|{revision}|{}", self.words)
            }
            None => write!(f, "1|||{}", self.words),
        }
    }
}
