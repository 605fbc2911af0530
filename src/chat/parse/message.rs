//! Tells a command from ordinary chat. Only a whole message is ever a command.

use super::pasted::{clean_pasted_text, looks_like_record};
use crate::chat::commands::verb::strip_word;
use crate::chat::{CodeCommand, Command, GameCommand, ParseError, RoomCommand, Verb};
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedMessage {
    pub command: Command,
    /// Not addressed to the bot, so it counts only from someone whom it concerns.
    pub is_unaddressed: bool,
}

/// The command in a message, or `None` for ordinary chat. `direct` is a one-to-one chat.
pub fn parse_message(text: &str, mut mentions: &[Mention], direct: bool) -> Option<ParsedMessage> {
    let mut text = text.trim();
    let mut is_addressed = direct;
    if let (Some(rest), [Mention::ThisBot, others @ ..]) = (text.strip_prefix(MENTION), mentions) {
        (text, mentions, is_addressed) = (rest.trim_start(), others, true);
    }
    let parsed = one_line(text, mentions, is_addressed);
    match parsed.as_ref().map(|parsed| &parsed.command) {
        None
        | Some(Command::Invalid(
            ParseError::Unknown
            | ParseError::TooLong
            | ParseError::Options(Verb::Show | Verb::Record),
        )) => pasted(text, is_addressed)
            .map(|command| ParsedMessage { command, is_unaddressed: false })
            .or(parsed),
        Some(_) => parsed,
    }
}

/// A record keeps its lines, and may be far longer than a command. Sent to the bot, it needs no verb.
fn pasted(text: &str, is_addressed: bool) -> Option<Command> {
    let slashed = text.strip_prefix('/').map(str::trim_start);
    let record = match Verb::split(slashed.unwrap_or(text)) {
        Some((Verb::Show, record)) if is_addressed || slashed.is_some() => record,
        _ if is_addressed && looks_like_record(text) => text,
        _ => return None,
    };
    Some(Command::show(clean_pasted_text(record)))
}

fn one_line(text: &str, mentions: &[Mention], is_addressed: bool) -> Option<ParsedMessage> {
    let addressed = |command: Command| Some(ParsedMessage { command, is_unaddressed: false });
    if text.chars().nth(LONGEST).is_some() {
        return is_addressed.then(|| addressed(Command::Invalid(ParseError::TooLong)))?;
    }
    let normalized = normalize(text).split_whitespace().collect::<Vec<_>>().join(" ");
    let slashed = normalized.strip_prefix('/').map(str::trim_start);
    let text = slashed.unwrap_or(&normalized);

    if let Some(command) = typed_move(text) {
        return Some(ParsedMessage { command, is_unaddressed: !is_addressed && slashed.is_none() });
    }
    let Some((verb, rest)) = Verb::split(text) else {
        // An unknown `/word` may be for another bot.
        let command = match Code::parse(text).filter(|_| text.contains('-') && !text.contains(' '))
        {
            Some(code) => Command::Code(CodeCommand::Join(code)),
            None if text.is_empty() => Command::Room(RoomCommand::Help),
            None => Command::Invalid(ParseError::Unknown),
        };
        return is_addressed.then(|| addressed(command))?;
    };
    let command = verb.with_options(rest, mentions);
    if is_addressed || slashed.is_some() {
        return addressed(command.unwrap_or_else(Command::Invalid));
    }
    match (verb, command) {
        (_, Err(ParseError::Options(_)))
        | (Verb::Move | Verb::Pick | Verb::Touch | Verb::Invite, _) => None,
        (Verb::Challenge, _) if mentions.is_empty() => None,
        (Verb::Challenge | Verb::Computer | Verb::Menu, command) => {
            addressed(command.unwrap_or_else(Command::Invalid))
        }
        (Verb::Page | Verb::Step | Verb::PlayFrom, _) => None,
        (_, Ok(command @ (Command::Game(_) | Command::Study(_) | Command::Challenge(_)))) => {
            Some(ParsedMessage { command, is_unaddressed: true })
        }
        _ => None,
    }
}

/// A move, perhaps after its verb, with its table before or after it.
fn typed_move(text: &str) -> Option<Command> {
    let (table, text) = match Verb::split(text) {
        Some((Verb::Move, rest)) => table_and_move(rest, true),
        _ => table_and_move(text, false),
    };
    ParsedMove::parse(text, Source::Typed).map(|_| move_at(table, text))
}

pub fn move_at(table: Option<u32>, text: &str) -> Command {
    GameCommand::Act(table, PlayerAction::Move(text.to_owned())).into()
}

/// Splits `โต๊ะ 3 จ4` or `จ4 #3`. After the verb a number alone is the table, as in `เดิน 3 จ4`.
pub fn table_and_move(text: &str, after_verb: bool) -> (Option<u32>, &str) {
    const TABLE: [&str; 3] = ["โต๊ะ", "table", "#"];
    let labelled = TABLE.iter().find_map(|word| strip_word(text, word));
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
