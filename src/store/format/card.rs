//! A card as it waits in the outbox.

use serde::{Deserialize, Serialize};

use super::attachment::StoredAttachment;
use super::picture::StoredPicture;
use super::values::{AsText, StoredPerson, stored_code};
use super::{Stored, is_default};
use crate::chat::{
    Alert, AttachedFile, Attachment, Board, Button, ButtonData, ButtonKind, Card, Language, Link,
    Picker, Span, Tone,
};
use crate::domain::{Code, Moment, PersonId, Subject, SubjectKind, Target};
use crate::store::Result;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredCard {
    text: Vec<StoredSpan>,
    board: Option<StoredBoard>,
    picker: Option<StoredPicker>,
    buttons: Vec<Vec<StoredButton>>,
    documents: Vec<StoredFile>,
    links: Vec<StoredLink>,
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament_page: Option<String>,
    code: Option<String>,
    owners: Vec<AsText<PersonId>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    alert: Option<StoredAlert>,
}

stored_enum!(StoredAlert of Alert {
    Silent = "silent",
    Notify = "notify",
    Mention = "mention",
});

#[derive(Serialize, Deserialize)]
enum StoredSpan {
    Words(String),
    Ping(StoredPerson),
    Name(StoredPerson),
    Copyable(String),
    Countdown { until: i64, left: String },
    Deadline { until: i64, left: String, language: AsText<Language> },
}

#[derive(Serialize, Deserialize)]
struct StoredBoard {
    picture: StoredPicture,
    alt: String,
    page: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredPicker {
    prompt: String,
    pieces: Vec<StoredButton>,
    picked: Option<usize>,
    squares: Vec<StoredButton>,
}

#[derive(Serialize, Deserialize)]
struct StoredButton {
    label: String,
    #[serde(rename = "tone")]
    tone: StoredButtonStyle,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kind: Option<StoredButtonKind>,
    #[serde(rename = "tap")]
    tap: StoredButtonData,
}

stored_enum!(StoredButtonKind of ButtonKind {
    Silent = "silent",
    Echoed = "echoed",
    Private = "private",
});

stored_enum!(StoredButtonStyle of Tone {
    Plain = "Plain",
    Main = "Main",
    Danger = "Danger",
});

#[derive(Serialize, Deserialize)]
struct StoredButtonData {
    target: Option<(StoredSubject, u32)>,
    words: String,
}

/// A table is its id alone. Any other kind must be written in a form of its own.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredSubject {
    Table(i64),
    Tournament { tournament: i64 },
    Exercise { exercise: i64 },
    Daily { daily: i64 },
}

#[derive(Serialize, Deserialize)]
struct StoredFile {
    file_name: String,
    content: StoredAttachment,
}

#[derive(Serialize, Deserialize)]
struct StoredLink {
    label: String,
    url: String,
}

impl StoredCard {
    pub fn of(card: &Card) -> Self {
        let board = |board: &Board| StoredBoard {
            picture: StoredPicture::of(&board.picture),
            alt: board.alt.clone(),
            page: board.page.clone(),
        };
        let picker = |picker: &Picker| StoredPicker {
            prompt: picker.prompt.clone(),
            pieces: stored_buttons(&picker.pieces),
            picked: picker.picked,
            squares: stored_buttons(&picker.squares),
        };
        let file = |file: &AttachedFile| StoredFile {
            file_name: file.file_name.clone(),
            content: file.content.to_format(),
        };
        let link = |link: &Link| StoredLink { label: link.label.clone(), url: link.url.clone() };
        Self {
            text: card.text.iter().map(StoredSpan::of).collect(),
            board: card.board.as_ref().map(board),
            picker: card.picker.as_ref().map(picker),
            buttons: card.buttons.iter().map(|row| stored_buttons(row)).collect(),
            documents: card.documents.iter().map(file).collect(),
            links: card.links.iter().map(link).collect(),
            page: card.page.clone(),
            tournament_page: card.tournament_page.clone(),
            code: card.code.as_ref().map(stored_code),
            owners: card.owners.iter().cloned().map(AsText).collect(),
            alert: (!is_default(&card.alert)).then(|| card.alert.into()),
        }
    }

    pub fn restore(self) -> Result<Card> {
        let board = |StoredBoard { picture, alt, page }| {
            picture.restore().map(|picture| Board { picture, alt, page })
        };
        let picker = |StoredPicker { prompt, pieces, picked, squares }| Picker {
            prompt,
            pieces: restored_buttons(pieces),
            picked,
            squares: restored_buttons(squares),
        };
        let file = |StoredFile { file_name, content }| {
            Attachment::from_format(content).map(|content| AttachedFile { file_name, content })
        };
        let link = |StoredLink { label, url }| Link { label, url };
        Ok(Card {
            text: self.text.into_iter().map(StoredSpan::restore).collect(),
            board: self.board.map(board).transpose()?,
            picker: self.picker.map(picker),
            buttons: self.buttons.into_iter().map(restored_buttons).collect(),
            documents: self.documents.into_iter().map(file).collect::<Result<_>>()?,
            links: self.links.into_iter().map(link).collect(),
            page: self.page,
            tournament_page: self.tournament_page,
            code: self.code.as_deref().and_then(Code::parse),
            owners: self.owners.into_iter().map(|owner| owner.0).collect(),
            alert: self.alert.map(Into::into).unwrap_or_default(),
        })
    }
}

impl From<Subject> for StoredSubject {
    fn from(subject: Subject) -> Self {
        match subject {
            Subject::Table(id) => Self::Table(id.0),
            Subject::Tournament(id) => Self::Tournament { tournament: id.0 },
            Subject::Exercise(id) => Self::Exercise { exercise: id.0 },
            Subject::Daily(id) => Self::Daily { daily: id.0 },
        }
    }
}

impl From<StoredSubject> for Subject {
    fn from(stored: StoredSubject) -> Self {
        match stored {
            StoredSubject::Table(id) => Self::new(SubjectKind::Table, id),
            StoredSubject::Tournament { tournament } => {
                Self::new(SubjectKind::Tournament, tournament)
            }
            StoredSubject::Exercise { exercise } => Self::new(SubjectKind::Exercise, exercise),
            StoredSubject::Daily { daily } => Self::new(SubjectKind::Daily, daily),
        }
    }
}

impl StoredSpan {
    fn of(span: &Span) -> Self {
        match span {
            Span::Words(words) => Self::Words(words.clone()),
            Span::Ping(person) => Self::Ping(person.into()),
            Span::Name(person) => Self::Name(person.into()),
            Span::Copyable(words) => Self::Copyable(words.clone()),
            Span::Countdown { until, left } => {
                Self::Countdown { until: until.0, left: left.clone() }
            }
            Span::Deadline { until, left, language } => {
                Self::Deadline { until: until.0, left: left.clone(), language: AsText(*language) }
            }
        }
    }

    fn restore(self) -> Span {
        match self {
            Self::Words(words) => Span::Words(words),
            Self::Ping(person) => Span::Ping(person.into()),
            Self::Name(person) => Span::Name(person.into()),
            Self::Copyable(words) => Span::Copyable(words),
            Self::Countdown { until, left } => Span::Countdown { until: Moment(until), left },
            Self::Deadline { until, left, language } => {
                Span::Deadline { until: Moment(until), left, language: language.0 }
            }
        }
    }
}

fn stored_buttons(buttons: &[Button]) -> Vec<StoredButton> {
    let stored = |Button { label, tone, kind, tap }: &Button| StoredButton {
        label: label.clone(),
        tone: (*tone).into(),
        kind: (!is_default(kind)).then(|| (*kind).into()),
        tap: StoredButtonData {
            target: tap.target.map(|Target { subject, revision }| (subject.into(), revision)),
            words: tap.words.clone(),
        },
    };
    buttons.iter().map(stored).collect()
}

fn restored_buttons(buttons: Vec<StoredButton>) -> Vec<Button> {
    let restored = |StoredButton { label, tone, kind, tap }| Button {
        label,
        tone: Tone::from(tone),
        kind: kind.map(Into::into).unwrap_or_default(),
        tap: ButtonData {
            target: tap
                .target
                .map(|(subject, revision)| Target { subject: subject.into(), revision }),
            words: tap.words,
        },
    };
    buttons.into_iter().map(restored).collect()
}
