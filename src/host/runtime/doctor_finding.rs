//! One line of `doctor`'s report.

use std::fmt::Display;

use crate::chat::{Phrase, Text};

pub struct Finding {
    pub subject: Text,
    pub fact: Wording,
    pub verdict: Verdict,
}

/// What is not fine comes with what to do about it.
pub enum Verdict {
    Fine,
    /// Games can be played even so.
    Advice(Wording),
    Fault(Wording),
}

/// A sentence in both languages, with its values filled in.
#[derive(Clone)]
pub struct Wording {
    pub thai: String,
    pub english: String,
}

/// Makes a [`Wording`] from a Thai format string and an English one.
macro_rules! wording {
    ($thai:literal, $english:literal $(,)?) => {
        $crate::host::Wording { thai: format!($thai), english: format!($english) }
    };
}
pub(crate) use wording;

impl Finding {
    pub fn fine(subject: Text, fact: Wording) -> Self {
        Self { subject, fact, verdict: Verdict::Fine }
    }

    pub fn advice(subject: Text, fact: Wording, fix: Wording) -> Self {
        Self { subject, fact, verdict: Verdict::Advice(fix) }
    }

    pub fn fault(subject: Text, fact: Wording, fix: Wording) -> Self {
        Self { subject, fact, verdict: Verdict::Fault(fix) }
    }

    pub fn unknown(subject: Text, failure: impl Display) -> Self {
        Self::advice(
            subject,
            wording!("ตรวจไม่ได้: {failure}", "could not be checked: {failure}"),
            wording!("รอสักครู่ แล้วตรวจอีกครั้งครับ", "Run this again in a minute."),
        )
    }

    pub fn is_fault(&self) -> bool {
        matches!(self.verdict, Verdict::Fault(_))
    }
}

impl Wording {
    /// For an error from a platform or a library, which comes only in English.
    pub fn quoting(error: impl Display) -> Self {
        wording!("{error:#}", "{error:#}")
    }
}

impl Phrase for &Wording {
    fn thai(self) -> String {
        self.thai.clone()
    }

    fn english(self) -> String {
        self.english.clone()
    }
}
