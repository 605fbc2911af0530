//! Questions and answers, a line at a time. Nothing is redrawn, since terminals disagree on how wide
//! Thai is.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use console::{Term, style};
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use textwrap::{Options, WordSplitter};

use super::words::SetupPhrase;
use crate::chat::Language;

/// What each of the keys 1 to 4 types: as a digit, a Thai digit, and with the Thai layout on.
const NUMBER_KEYS: [[&str; 3]; 4] =
    [["1", "๑", "ๅ"], ["2", "๒", "/"], ["3", "๓", "-"], ["4", "๔", "ภ"]];

pub struct Terminal {
    pub language: Language,
}

/// The person has chosen to stop, or has closed the input.
pub fn is_end_of_answers(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref().map(io::Error::kind);
    matches!(kind, Some(ErrorKind::UnexpectedEof | ErrorKind::Interrupted))
}

impl Terminal {
    pub fn say(&self, phrase: SetupPhrase<'_>) {
        println!("\n{}", self.wrapped(phrase));
    }

    pub fn heading(&self, phrase: SetupPhrase<'_>) {
        println!("\n{}", style(format!("== {} ==", self.language.say(phrase))).bold());
    }

    pub fn succeed(&self, phrase: SetupPhrase<'_>) {
        println!("{}", style(self.wrapped(phrase)).green());
    }

    pub fn warn(&self, phrase: SetupPhrase<'_>) {
        println!("{}", style(self.wrapped(phrase)).red());
    }

    /// A link, and the same as a QR code for a phone. The code comes last and has a narrow margin,
    /// so that all of it fits in 24 rows.
    pub fn show_link(&self, link: &str) {
        println!("  {link}");
        let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return };
        let drawn = code.render::<Dense1x2>().quiet_zone(false).build();
        let margin = " ".repeat(code.width());
        for row in [margin.as_str()].into_iter().chain(drawn.lines()).chain([margin.as_str()]) {
            // The colours are fixed, since not every scanner reads light on dark.
            println!("  {}", style(format!("    {row}    ")).color256(16).on_color256(231));
        }
    }

    pub fn ask(&self, question: SetupPhrase<'_>) -> io::Result<String> {
        print!("{} ", self.language.say(question));
        io::stdout().flush()?;
        let mut line = Vec::new();
        match io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut line)? {
            0 => Err(ErrorKind::UnexpectedEof.into()),
            // A terminal may rub out only the last byte of a Thai letter.
            _ => Ok(String::from_utf8_lossy(&line).trim().to_owned()),
        }
    }

    /// Each character is shown as a star, so that the person can tell that a paste has worked.
    pub fn ask_unseen(&self, question: SetupPhrase<'_>) -> io::Result<String> {
        let stars = rpassword::ConfigBuilder::new().password_feedback_mask('*').build();
        let question = format!("{} ", self.language.say(question));
        Ok(rpassword::prompt_password_with_config(question, stars)?.trim().to_owned())
    }

    pub fn pause(&self, until: SetupPhrase<'_>) -> io::Result<()> {
        self.ask(until).map(drop)
    }

    /// A choice is given by its number or the start of its name. Enter alone takes `usual`.
    pub fn choose<T: Copy + PartialEq>(
        &self,
        question: SetupPhrase<'_>,
        choices: &[(T, SetupPhrase<'_>)],
        usual: T,
    ) -> io::Result<T> {
        self.say(question);
        for (number, (_, name)) in (1..).zip(choices) {
            println!("  {number}) {}", self.language.say(name.clone()));
        }
        let usual_number = 1 + choices.iter().position(|(it, _)| *it == usual).unwrap_or(0);
        loop {
            let typed = self.ask(SetupPhrase::TypeNumber { usual: usual_number })?.to_lowercase();
            let is_meant = |((_, name), keys): &(&(T, SetupPhrase<'_>), [&str; 3])| {
                let starts = |language: Language| {
                    language.say(name.clone()).to_lowercase().starts_with(&typed)
                };
                keys.contains(&typed.as_str()) || Language::BOTH.into_iter().any(starts)
            };
            match choices.iter().zip(NUMBER_KEYS).find(is_meant) {
                _ if typed.is_empty() => return Ok(usual),
                Some(((choice, _), _)) => return Ok(*choice),
                None => self.warn(SetupPhrase::NotAChoice { most: choices.len() }),
            }
        }
    }

    pub fn confirm(&self, question: SetupPhrase<'_>, usual: bool) -> io::Result<bool> {
        self.choose(question, &[(true, SetupPhrase::Yes), (false, SetupPhrase::No)], usual)
    }

    /// For a question whose no leaves nothing to go on with.
    pub fn confirm_or_stop(&self, question: SetupPhrase<'_>) -> io::Result<()> {
        if self.confirm(question, true)? { Ok(()) } else { Err(ErrorKind::Interrupted.into()) }
    }

    /// Makes a call to a platform, and offers to make it again for as long as it fails.
    pub async fn with_retries<T, E: Display>(
        &self,
        call: impl AsyncFn() -> Result<T, E>,
    ) -> io::Result<T> {
        loop {
            match call().await {
                Ok(answer) => return Ok(answer),
                Err(failure) => self.warn(SetupPhrase::CallFailed(&failure.to_string())),
            }
            self.confirm_or_stop(SetupPhrase::TryAgain)?;
        }
    }

    /// A terminal would break lines in the middle of a word. A link is never broken.
    fn wrapped(&self, phrase: SetupPhrase<'_>) -> String {
        let width = Term::stdout().size_checked().map_or(usize::MAX, |(_, columns)| columns.into());
        let options =
            Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
        textwrap::fill(&self.language.say(phrase), options)
    }
}
