//! One line of `doctor`'s report.

pub struct Finding {
    pub subject: &'static str,
    pub fact: String,
    pub verdict: Verdict,
}

/// What is not fine comes with what to do about it.
pub enum Verdict {
    Fine,
    /// Games can be played even so.
    Advice(String),
    Fault(String),
}

impl Finding {
    pub fn fine(subject: &'static str, fact: impl ToString) -> Self {
        Self { subject, fact: fact.to_string(), verdict: Verdict::Fine }
    }

    pub fn advice(subject: &'static str, fact: impl ToString, fix: impl ToString) -> Self {
        Self { verdict: Verdict::Advice(fix.to_string()), ..Self::fine(subject, fact) }
    }

    pub fn fault(subject: &'static str, fact: impl ToString, fix: impl ToString) -> Self {
        Self { verdict: Verdict::Fault(fix.to_string()), ..Self::fine(subject, fact) }
    }

    pub fn unknown(subject: &'static str, failure: impl ToString) -> Self {
        Self::advice(
            subject,
            format!("could not be checked: {}", failure.to_string()),
            "Run this again in a minute.",
        )
    }
}
