//! A verb: the first word of a command, with everything that is declared about it.

use std::fmt;

use super::{Command, VERBS_BY_FEATURE};
use crate::chat::parse::arguments::{Arguments, Takes};
use crate::chat::parse::options::strip_word;
use crate::chat::words::{Text, capitalised};
use crate::chat::{Field, Language, ParseError};

#[derive(Clone, Copy)]
pub struct Verb(pub(super) &'static Declaration);

pub struct Declaration {
    /// English, then Thai, then other words for it. Posted buttons hold the English, so that never
    /// changes.
    words: &'static [&'static str],
    build: fn(Arguments) -> Result<Command, ParseError>,
    takes: &'static [Takes],
    label: Option<Text>,
    example: Option<Text>,
    slash: Option<Slash>,
    unaddressed: Unaddressed,
    is_for_organisers: bool,
}

/// A verb's slash command.
#[derive(Clone, Copy)]
pub struct Slash {
    pub fields: &'static [Field],
    pub description: Text,
    /// It stands under the command for tournaments.
    pub is_subcommand: bool,
}

/// Whether a verb counts in a group when it has no `/` and does not mention the bot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unaddressed {
    Never,
    /// Only from someone at a table that it would apply to.
    IfConcerned,
    /// Only if nothing follows it.
    IfAlone,
    /// Only if it mentions someone.
    IfMentioning,
    /// Only if its free text could not be talk.
    IfUnmistakable,
    /// Only under a Thai word, since its English one is an everyday word.
    IfThai,
    Always,
}

impl Declaration {
    pub const fn new(
        words: &'static [&'static str],
        build: fn(Arguments) -> Result<Command, ParseError>,
    ) -> Self {
        assert!(words.len() >= 2, "a verb needs an English word and a Thai one");
        Self {
            words,
            build,
            takes: &[],
            label: None,
            example: None,
            slash: None,
            unaddressed: Unaddressed::Never,
            is_for_organisers: false,
        }
    }

    /// What may be typed after it, besides a number.
    pub const fn takes(self, takes: &'static [Takes]) -> Self {
        Self { takes, ..self }
    }

    /// What its button says, if not the verb itself.
    pub const fn label(self, thai: &'static str, english: &'static str) -> Self {
        Self { label: Some(Text { thai, english }), ..self }
    }

    /// Options to suggest to someone whose own could not be read.
    pub const fn example(self, thai: &'static str, english: &'static str) -> Self {
        Self { example: Some(Text { thai, english }), ..self }
    }

    /// Makes it a slash command too, with this description.
    pub const fn slash(
        self,
        fields: &'static [Field],
        thai: &'static str,
        english: &'static str,
    ) -> Self {
        let description = Text { thai, english };
        Self { slash: Some(Slash { fields, description, is_subcommand: false }), ..self }
    }

    /// The same, under the tournament's command.
    pub const fn subcommand(
        self,
        fields: &'static [Field],
        thai: &'static str,
        english: &'static str,
    ) -> Self {
        let description = Text { thai, english };
        Self { slash: Some(Slash { fields, description, is_subcommand: true }), ..self }
    }

    pub const fn unaddressed(self, unaddressed: Unaddressed) -> Self {
        Self { unaddressed, ..self }
    }

    /// Keeps it off other members' lists of commands. Its handler still decides who may use it.
    pub const fn for_organisers(self) -> Self {
        Self { is_for_organisers: true, ..self }
    }
}

impl Verb {
    pub fn all() -> impl Iterator<Item = Self> {
        VERBS_BY_FEATURE.iter().copied().flatten().copied()
    }

    /// The longest verb that starts `text`, and the rest. Thai needs no space after it.
    pub fn split(text: &str) -> Option<(Self, &str)> {
        let spellings =
            Self::all().flat_map(|verb| verb.0.words.iter().map(move |word| (verb, word)));
        let found = spellings.filter_map(|(verb, word)| Some((verb, strip_word(text, word)?)));
        found.min_by_key(|(_, rest)| rest.len())
    }

    pub fn word(self, language: Language) -> &'static str {
        match language {
            Language::English => self.0.words[0],
            Language::Thai => self.0.words[1],
        }
    }

    pub fn words(self) -> &'static [&'static str] {
        self.0.words
    }

    pub fn label(self, language: Language) -> String {
        self.0.label.map_or_else(|| capitalised(self.word(language)), |label| language.say(label))
    }

    pub fn example(self) -> Option<Text> {
        let names_table = self.slash().is_some_and(|slash| slash.fields.contains(&Field::Table));
        self.0.example.or(names_table.then_some(Text { thai: "โต๊ะ 2", english: "table 2" }))
    }

    pub fn slash(self) -> Option<Slash> {
        self.0.slash
    }

    pub fn takes(self, kind: Takes) -> bool {
        self.0.takes.contains(&kind)
    }

    pub fn unaddressed(self) -> Unaddressed {
        self.0.unaddressed
    }

    pub fn is_for_organisers(self) -> bool {
        self.0.is_for_organisers
    }

    pub fn build(self, given: Arguments) -> Result<Command, ParseError> {
        (self.0.build)(given)
    }
}

impl PartialEq for Verb {
    fn eq(&self, other: &Self) -> bool {
        self.word(Language::English) == other.word(Language::English)
    }
}

impl Eq for Verb {}

impl fmt::Debug for Verb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word(Language::English))
    }
}

#[test]
fn no_two_verbs_share_a_word() {
    for verb in Verb::all() {
        for word in verb.0.words {
            let verbs = Verb::all().filter(|other| other.0.words.contains(word));
            assert_eq!(verbs.count(), 1, "{word}");
        }
    }
}
