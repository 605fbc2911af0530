//! Tells a command from ordinary chat. Only a whole message is ever a command.

use super::options::strip_any;
use super::pasted::{clean_pasted_text, looks_like_record};
use super::phrase;
use crate::chat::commands::verb::Unaddressed;
use crate::chat::{Arguments, CodeCommand, Command, GameCommand, ParseError, RoomCommand, Verb};
use crate::domain::table::PlayerAction;
use crate::domain::{Code, Person};
use crate::notation::{ParsedMove, Source, normalize};

/// Stands in a message for each of its mentions, in order.
pub const MENTION: char = '\u{fffc}';
/// In characters. The longest real command is a challenge with a FEN and every option.
pub const LONGEST: usize = 300;

/// Someone named in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mention {
    Person(Person),
    ThisBot,
    OtherBot,
    Everyone,
    /// Someone whose identity the platform withholds.
    Hidden,
    /// A name that was typed after `@`, and fits nobody whom the bot knows.
    Unknown(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedMessage {
    pub command: Command,
    /// Not addressed to the bot, so it counts only from someone whom it concerns.
    pub is_unaddressed: bool,
    /// It may be small talk, so it can ask to resign but never confirm it.
    pub only_asks: bool,
}

impl ParsedMessage {
    pub fn addressed(command: Command) -> Self {
        Self { command, is_unaddressed: false, only_asks: false }
    }
}

/// The command in a message, or `None` for ordinary chat. `direct` is a one-to-one chat.
pub fn parse_message(text: &str, mut mentions: &[Mention], direct: bool) -> Option<ParsedMessage> {
    let mut text = text.trim();
    let mut is_addressed = direct;
    if let (Some(rest), [Mention::ThisBot, others @ ..]) = (text.strip_prefix(MENTION), mentions) {
        (text, mentions, is_addressed) = (rest.trim_start(), others, true);
    }
    let parsed = one_line(text, mentions, is_addressed);
    let may_be_record = match parsed.as_ref().map(|parsed| &parsed.command) {
        None | Some(Command::Invalid(ParseError::Unknown | ParseError::TooLong)) => true,
        Some(Command::Invalid(ParseError::Options(verb))) => {
            [Verb::SHOW, Verb::RECORD].contains(verb)
        }
        Some(_) => false,
    };
    let record = may_be_record.then(|| pasted(text, is_addressed)).flatten();
    record.map(ParsedMessage::addressed).or(parsed)
}

/// A record keeps its lines, and may be far longer than a command. Sent to the bot, it needs no verb.
fn pasted(text: &str, is_addressed: bool) -> Option<Command> {
    let slashed = text.strip_prefix('/').map(str::trim_start);
    let record = match Verb::split(slashed.unwrap_or(text)) {
        Some((verb, record)) if verb == Verb::SHOW && (is_addressed || slashed.is_some()) => record,
        _ if is_addressed && looks_like_record(text) => text,
        _ => return None,
    };
    Some(Command::show(clean_pasted_text(record)))
}

/// `is_addressed` says that the message is for the bot, even if it has no `/`.
fn one_line(text: &str, mentions: &[Mention], is_addressed: bool) -> Option<ParsedMessage> {
    if text.chars().nth(LONGEST).is_some() {
        return is_addressed
            .then(|| ParsedMessage::addressed(Command::Invalid(ParseError::TooLong)));
    }
    let normalized = normalize(text).split_whitespace().collect::<Vec<_>>().join(" ");
    let slashed = normalized.strip_prefix('/').map(str::trim_start);
    let text = slashed.unwrap_or(&normalized);
    let is_unaddressed = !is_addressed && slashed.is_none();

    if let Some(command) = typed_move(text) {
        return Some(ParsedMessage { command, is_unaddressed, only_asks: false });
    }
    let exact = Verb::split(text).map(|(verb, rest)| ParsedVerb {
        is_thai: !text.starts_with(|first: char| first.is_ascii()),
        ..ParsedVerb::of(verb, rest, mentions)
    });
    let is_understood = exact.as_ref().is_some_and(|exact| {
        exact.verb != Verb::MOVE && !matches!(exact.command, Err(ParseError::Options(_)))
    });
    // A phrase may count where its verb alone would not.
    let counted = exact
        .clone()
        .filter(|_| is_understood)
        .and_then(|exact| exact.counted(is_unaddressed, mentions));
    let as_phrase = || {
        let meaning = phrase::meaning(text, !is_unaddressed)?;
        let (verb, rest) = Verb::split(meaning.command)?;
        let reading = ParsedVerb::of(verb, rest, mentions);
        let parsed = reading.counted(is_unaddressed && !meaning.is_unmistakable, mentions)?;
        Some(ParsedMessage { only_asks: verb == Verb::RESIGN, ..parsed })
    };
    counted.or_else(as_phrase).or_else(|| match exact {
        // Any word that starts with ไม่ or "no" would otherwise be told the options of that verb.
        Some(exact) if !exact.verb.is_answer() => exact.counted(is_unaddressed, mentions),
        // An unknown `/word` may be for another bot.
        _ => is_addressed.then(|| ParsedMessage::addressed(without_verb(text))),
    })
}

/// A verb, and what it and the words after it come to.
#[derive(Clone)]
struct ParsedVerb {
    verb: Verb,
    is_alone: bool,
    is_thai: bool,
    command: Result<Command, ParseError>,
}

impl ParsedVerb {
    fn of(verb: Verb, rest: &str, mentions: &[Mention]) -> Self {
        let command = Arguments::parse(verb, rest, mentions).and_then(Arguments::into_command);
        Self { verb, is_alone: rest.is_empty(), is_thai: false, command }
    }

    /// `None` if it is ordinary chat after all.
    fn counted(self, is_unaddressed: bool, mentions: &[Mention]) -> Option<ParsedMessage> {
        let counts = match self.verb.unaddressed() {
            _ if !is_unaddressed => true,
            // Words that only begin with a verb are ordinary chat.
            _ if matches!(self.command, Err(ParseError::Options(_))) => false,
            Unaddressed::Never => false,
            Unaddressed::IfConcerned => {
                return Some(ParsedMessage {
                    command: self.command.ok()?,
                    is_unaddressed,
                    only_asks: false,
                });
            }
            Unaddressed::IfAlone => self.is_alone,
            Unaddressed::IfMentioning => !mentions.is_empty(),
            Unaddressed::IfUnmistakable => {
                self.command.as_ref().map_or(true, Command::is_unmistakable)
            }
            Unaddressed::IfThai => self.is_thai,
            Unaddressed::Always => true,
        };
        counts.then(|| ParsedMessage::addressed(self.command.unwrap_or_else(Command::Invalid)))
    }
}

/// A code or a level is enough by itself, and a mention with no words asks for the menu.
fn without_verb(text: &str) -> Command {
    let after_level = strip_any(text, &["ระดับ", "level"]);
    if after_level.is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit())) {
        return ParsedVerb::of(Verb::COMPUTER, text, &[]).command.unwrap_or_else(Command::Invalid);
    }
    match Code::parse(text).filter(|_| text.contains('-') && !text.contains(' ')) {
        Some(code) => CodeCommand::Join(code).into(),
        None if text.is_empty() => RoomCommand::Help.into(),
        None => Command::Invalid(ParseError::Unknown),
    }
}

/// A move, perhaps after its verb, with its table before or after it.
fn typed_move(text: &str) -> Option<Command> {
    let (table, text) = match Verb::split(text) {
        Some((verb, rest)) if verb == Verb::MOVE => table_and_move(rest, true),
        _ => table_and_move(text, false),
    };
    ParsedMove::parse(text, Source::Typed)
        .map(|_| GameCommand::Act(table, PlayerAction::Move(text.to_owned())).into())
}

/// Splits `โต๊ะ 3 จ4` or `จ4 #3`. After the verb a number alone is the table, as in `เดิน 3 จ4`.
pub fn table_and_move(text: &str, after_verb: bool) -> (Option<u32>, &str) {
    const TABLE: [&str; 3] = ["โต๊ะ", "table", "#"];
    let labelled = strip_any(text, &TABLE);
    let leading = labelled.or(after_verb.then_some(text)).and_then(|rest| rest.split_once(' '));
    if let Some((Ok(number), rest)) = leading.map(|(number, rest)| (number.parse(), rest)) {
        return (Some(number), rest);
    }
    let trailing = TABLE.iter().find_map(|word| {
        let (before, number) = text.rsplit_once(word)?;
        Some((Some(number.trim().parse().ok()?), before.trim_end()))
    });
    trailing.unwrap_or((None, text))
}
