//! Splits the lines of a record into tags, words and results, leaving out comments and variations.

use super::write::{ASSISTANT, CLOCK, HEADING, START_COUNT, STOP_COUNT};
use super::{MAX_VARIATION_DEPTH, RecordErrorKind};
use crate::notation::dialect::Dialect;
use crate::notation::reading::is_notation;
use crate::notation::{is_record_move, looks_like_fen, normalize};

/// What a score sheet may have between its moves.
const LABELS: [&str; 9] = ["/", "ตาที่", "ขาว:", "ดำ:", "White:", "Black:", "ผล", "ผล:", "Result:"];

/// What the lexer finds in a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Tag(String, String),
    /// A line that is not moves.
    Prose(String),
    Part(Part),
    Result(&'static str),
    Invalid(RecordErrorKind),
}

/// A part of the game itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// A move, or a piece of one that is written with spaces.
    Word(String),
    /// The number before a move of White's.
    Number(usize),
    /// A label or the number before a move of Black's. The words of one move never span it.
    Separator,
    StartCount,
    StopCount,
    /// The assistant played the move before this.
    Assisted,
    /// The seconds that were left to whoever played the move before this.
    Clock(u32),
}

#[derive(Default)]
pub(super) struct Lexer {
    in_comment: bool,
    /// The number of variations that are open.
    depth: usize,
    /// The line on which the open comment or variation began.
    opened_on: usize,
    /// These two say how much the file looks like PGN so far, which decides what `;` means.
    has_tags: bool,
    has_numbers: bool,
}

impl Lexer {
    /// Adds the items of one line, each with the number of the line that it belongs to.
    pub fn read(&mut self, number: usize, line: &str, items: &mut impl Extend<(usize, Item)>) {
        let mut line = line.trim_matches(|letter: char| {
            letter.is_whitespace() || "\u{feff}\u{1a}".contains(letter)
        });
        // A new game's tags end whatever the last one left open.
        while line.starts_with('[') && (!self.in_comment || line.starts_with("[Event ")) {
            items.extend(self.finish());
            let Some((name, value, rest)) = tag(line) else {
                return items.extend([(number, Item::Invalid(RecordErrorKind::Tag))]);
            };
            items.extend([(number, Item::Tag(name.to_owned(), value))]);
            line = rest.trim_start();
            self.has_tags = true;
        }
        let mut push = |item: Item| items.extend([(number, item)]);
        let text = normalize(line);
        if !self.in_comment && self.depth == 0 {
            let unlabelled =
                text.strip_prefix("FEN").unwrap_or(&text).trim_start_matches([':', ' ']);
            if line.is_empty() || line.starts_with('%') {
                return;
            } else if unlabelled.split(' ').next().is_some_and(looks_like_fen) {
                return push(Item::Tag("FEN".to_owned(), unlabelled.to_owned()));
            } else if !is_movetext(&text) {
                return push(Item::Prose(text.into_owned()));
            }
        }
        self.movetext(number, &text, push);
    }

    /// Reports a comment or a variation that is still open.
    pub fn finish(&mut self) -> Option<(usize, Item)> {
        let Self { in_comment, depth, opened_on, .. } = *self;
        (self.in_comment, self.depth) = (false, 0);
        let open = if in_comment { Some('{') } else { (depth > 0).then_some('(') };
        open.map(|bracket| (opened_on, Item::Invalid(RecordErrorKind::Unclosed(bracket))))
    }

    /// A semicolon starts PGN's comment to the end of the line, unless it plainly divides a list.
    fn starts_comment(&self, before: &str, after: &str) -> bool {
        let numbering_goes_on = split_number(after.trim_start()).0.is_some();
        let is_set_apart =
            before.is_empty() && (self.has_tags || self.has_numbers && !numbering_goes_on);
        is_set_apart || !after.split(is_delimiter).all(is_notation_word)
    }

    fn movetext(&mut self, number: usize, mut text: &str, mut push: impl FnMut(Item)) {
        while !text.is_empty() {
            if self.in_comment {
                let closed = text.split_once('}');
                let (comment, rest) = closed.unwrap_or((text, ""));
                if self.depth == 0 {
                    directives(comment).for_each(|part| push(Item::Part(part)));
                }
                (self.in_comment, text) = (closed.is_none(), rest);
                continue;
            }
            let end = text.find(is_delimiter).unwrap_or(text.len());
            let (word, mut rest) = (&text[..end], text[end..].chars());
            let delimiter = rest.next();
            text = rest.as_str();
            if self.depth == 0 {
                self.opened_on = number;
                if let (Some(')'), Ok(move_number)) = (delimiter, word.parse()) {
                    push(Item::Part(Part::Number(move_number)));
                    continue;
                }
                self.has_numbers |= split_number(word).0.is_some();
                read_word(word, &mut push);
            }
            match delimiter {
                Some('{') => self.in_comment = true,
                Some('(') if self.depth == MAX_VARIATION_DEPTH => {
                    return push(Item::Invalid(RecordErrorKind::TooDeep));
                }
                Some('(') => self.depth += 1,
                Some(')') if self.depth > 0 => self.depth -= 1,
                Some(bracket @ (')' | '}')) => {
                    push(Item::Invalid(RecordErrorKind::Unopened(bracket)))
                }
                Some(';') if self.starts_comment(word, text) => return,
                _ => {}
            }
        }
    }
}

fn is_delimiter(letter: char) -> bool {
    letter.is_whitespace() || "{}();,|\"".contains(letter)
}

fn read_word(word: &str, push: &mut impl FnMut(Item)) {
    if let Some(result) = result(word) {
        return push(Item::Result(result));
    }
    let (number, word) = split_number(word);
    match number {
        Some((number, 1)) => push(Item::Part(Part::Number(number))),
        Some(_) => push(Item::Part(Part::Separator)),
        None => {}
    }
    match word.split('$').next().unwrap_or(word) {
        "" => {}
        word if LABELS.contains(&word) => push(Item::Part(Part::Separator)),
        word if word == START_COUNT[0] => push(Item::Part(Part::StartCount)),
        word if word == STOP_COUNT[0] => push(Item::Part(Part::StopCount)),
        word => push(Item::Part(Part::Word(word.to_owned()))),
    }
}

/// A leading move number with how many dots follow it, and the rest.
fn split_number(word: &str) -> (Option<(usize, usize)>, &str) {
    let dotted = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = dotted.trim_start_matches(['.', '…']);
    match word[..word.len() - dotted.len()].parse() {
        Ok(number)
            if rest.len() < dotted.len()
                && !rest.starts_with(|next: char| next.is_ascii_digit()) =>
        {
            (Some((number, dotted.len() - rest.len())), rest)
        }
        _ => (None, word),
    }
}

fn result(word: &str) -> Option<&'static str> {
    match word {
        "1-0" | "1–0" | "1:0" | "ขาวชนะ" | "ฝ่ายขาวชนะ" => {
            Some("1-0")
        }
        "0-1" | "0–1" | "0:1" | "ดำชนะ" | "ฝ่ายดำชนะ" => Some("0-1"),
        "1/2-1/2" | "1/2–1/2" | "½-½" | "½–½" | "1/2" | "เสมอ" | "เสมอกัน" | "0.5-0.5" => {
            Some("1/2-1/2")
        }
        "*" => Some("*"),
        _ => None,
    }
}

/// What a comment says about the game: that the assistant moved, that a count starts or stops, or
/// what a clock shows.
fn directives(comment: &str) -> impl Iterator<Item = Part> {
    [
        (ASSISTANT.contains(&comment.trim()), Part::Assisted),
        (comment.contains(STOP_COUNT[1]), Part::StopCount),
        (comment.contains(START_COUNT[1]), Part::StartCount),
    ]
    .into_iter()
    .filter_map(|(found, part)| found.then_some(part))
    .chain(clock_seconds(comment).map(Part::Clock))
}

/// The time in `[%clk 0:09:58]`, without any fraction of a second.
fn clock_seconds(comment: &str) -> Option<u32> {
    let (_, rest) = comment.split_once(CLOCK)?;
    let (time, _) = rest.split_once(['.', ']'])?;
    time.trim()
        .split(':')
        .try_fold(0_u32, |seconds, part| seconds.checked_mul(60)?.checked_add(part.parse().ok()?))
}

fn is_notation_word(word: &str) -> bool {
    LABELS.contains(&word)
        || result(word).is_some()
        || word.parse::<u16>().is_ok()
        || Dialect::ALL
            .iter()
            .filter_map(|dialect| dialect.translate(split_number(word).1))
            .any(|word| is_notation(&word))
}

/// Whether a line is moves, good or bad, rather than a title.
fn is_movetext(line: &str) -> bool {
    let mut words =
        line.split(is_delimiter).filter(|word| !word.is_empty() && !LABELS.contains(word));
    let Some(first) = words.clone().next() else { return true };
    let numbered = split_number(first).0.is_some()
        || line.split_once(')').is_some_and(|(start, _)| start.parse::<u16>().is_ok());
    if line.starts_with(HEADING) {
        return false;
    } else if numbered || result(first).is_some() || line.starts_with(['{', ';', '$']) {
        return true;
    }
    let before_comment = line.split(['{', '(', ';']).next().unwrap_or(line);
    let known = words.clone().filter(|word| is_notation_word(word)).count();
    is_record_move(before_comment)
        || is_record_move(first)
        || 2 * known >= words.clone().count() && words.any(is_record_move)
}

/// The name and value of the tag that starts `text`, and what follows it.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let (name, quoted) = text.strip_prefix('[')?.split_once(['"', '“'])?;
    let mut value = String::new();
    let mut letters = quoted.chars();
    loop {
        match letters.next()? {
            '\\' if letters.as_str().starts_with(['"', '\\']) => value.extend(letters.next()),
            // Some programs leave the quotes in a name unescaped.
            '"' | '”' if letters.as_str().trim_start().starts_with(']') => break,
            letter => value.push(letter),
        }
    }
    Some((name.trim(), value, &letters.as_str().trim_start()[1..]))
}
