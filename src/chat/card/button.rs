//! A card's buttons, and the data that a tap on one sends back.

use std::fmt;

use crate::chat::{
    Command, ExerciseCommand, GameCommand, Language, ResultCommand, Verb, VoteCommand,
    parse_message,
};
use crate::domain::table::{PlayerAction, Table};
use crate::domain::tournament::Tournament;
use crate::domain::{Subject, Target};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub tone: Tone,
    pub kind: ButtonKind,
    pub tap: ButtonData,
}

/// What a tap does, besides sending the button's command.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ButtonKind {
    #[default]
    Silent,
    /// The chat shows its label as the person's own words, since the bot will not answer.
    Echoed,
    /// Its answer is for one person. Where a group can get none, it opens the one-to-one chat with
    /// its words typed in.
    Private,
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
        let tap = ButtonData { target: None, words };
        Self { label: label.into(), tone: Tone::Plain, kind: ButtonKind::Silent, tap }
    }

    /// The button for a verb by itself, under the verb's own label.
    pub fn of(verb: Verb, language: Language) -> Self {
        Self::new(verb.label(language), verb, "")
    }

    /// The way from a shared room to a player's own board.
    pub fn own_board(language: Language) -> Self {
        Self::of(Verb::OWN_BOARD, language).with_kind(ButtonKind::Private)
    }

    /// Ties the button to the present revision of a table.
    pub fn at(self, table: &Table) -> Self {
        self.tied_to(table.target())
    }

    /// Ties the button to a tournament, and to the games that it has paired so far.
    pub fn about(self, tournament: &Tournament) -> Self {
        self.tied_to(tournament.target())
    }

    pub fn tied_to(mut self, target: Target) -> Self {
        self.tap.target = Some(target);
        self
    }

    /// What a person could type in place of a tap: its label, and then any options.
    pub fn as_typed(&self) -> String {
        let options = Verb::split(&self.tap.words).map_or("", |(_, options)| options);
        format!("{} {options}", self.label).trim_end().to_owned()
    }

    /// Whether its label can be typed in a group at any time, to the same effect. A move may be
    /// spelt otherwise than its button sends it, and a typed answer to a result is for the sender's own.
    pub fn is_self_evident(&self) -> bool {
        let Some(typed) = parse_message(&self.label, &[], false) else { return false };
        // One that counts only from a player will do for a table's button, and not for the menu's.
        let counts = !typed.is_unaddressed || self.tap.target.is_some();
        matches!(
            typed.command,
            Command::Game(GameCommand::Act(_, PlayerAction::Move(_)))
                | Command::Exercise(ExerciseCommand::Answer(_))
                | Command::Vote(VoteCommand::Move(_))
                | Command::Result(ResultCommand::Answer { .. })
        ) || counts && Some(typed.command) == self.tap.command()
    }

    pub fn with_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn with_kind(self, kind: ButtonKind) -> Self {
        Self { kind, ..self }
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
