//! Groups a file's items into games, by finding where each begins and ends.

use std::collections::VecDeque;

use super::lexer::{Item, Lexer, Part};
use super::lines::Lines;
use super::{MAX_PLIES, RecordError, RecordErrorKind, find_tag};
use crate::notation::thai_rules;
use crate::rules::Variant;

/// Room for the longest game with every move spelt in several words.
const MAX_PARTS: usize = 8 * MAX_PLIES;
const MAX_TAGS: usize = 200;

/// One game's text, not yet checked against the rules.
#[derive(Default)]
pub(super) struct RawGame {
    pub first_line: usize,
    pub tags: Vec<(String, String)>,
    /// Each part, with its line.
    pub parts: Vec<(usize, Part)>,
    /// The rules that a title names.
    pub title_rules: Option<Variant>,
    last_number: usize,
    has_moves: bool,
    /// A line of prose since the last move, with its line number. It is a title if a new game
    /// follows, and otherwise a remark or a mistyped move.
    pending_prose: Option<(usize, String)>,
    error: Option<RecordError>,
}

pub(super) struct RawGames<'a> {
    lines: Lines<'a>,
    line: usize,
    lexer: Lexer,
    items: VecDeque<(usize, Item)>,
    found_any: bool,
}

impl<'a> RawGames<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines, line: 0, lexer: Lexer::default(), items: VecDeque::new(), found_any: false }
    }

    fn next_item(&mut self) -> Option<(usize, Item)> {
        while self.items.is_empty() {
            self.line += 1;
            match self.lines.next() {
                Some(Ok(line)) => self.lexer.read(self.line, &line, &mut self.items),
                Some(Err(cause)) => return Some((self.line, Item::Invalid(cause))),
                None => return self.lexer.finish(),
            }
        }
        self.items.pop_front()
    }

    /// In `1. ... e5`, the dots make the number Black's, as they do in `1... e5`.
    fn has_dots_next(&mut self) -> bool {
        let Some((line, next)) = self.next_item() else { return false };
        let has_dots =
            matches!(&next, Item::Part(Part::Word(word)) if word.starts_with(['.', '…']));
        self.items.push_front((line, next));
        has_dots
    }
}

impl Iterator for RawGames<'_> {
    type Item = Result<RawGame, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut raw = RawGame::default();
        let mut title_rules = None;
        let mut has_result = false;
        while let Some((line, mut item)) = self.next_item() {
            if matches!(item, Item::Part(Part::Number(_))) && self.has_dots_next() {
                item = Item::Part(Part::Separator);
            }
            if raw.ends_before(&item) {
                self.items.push_front((line, item));
                // The prose was the title of the next game, which needs only the rules that it
                // names.
                if let Some((line, _)) = raw.pending_prose.take() {
                    let title = title_rules.map_or("", thai_rules).to_owned();
                    self.items.push_front((line, Item::Prose(title)));
                }
                break;
            }
            if let Item::Prose(text) = &item {
                title_rules =
                    rules_in_title(text).or(title_rules.filter(|_| raw.pending_prose.is_some()));
                raw.title_rules =
                    if raw.has_moves { raw.title_rules } else { title_rules.or(raw.title_rules) };
            }
            has_result = matches!(item, Item::Result(_));
            raw.add(line, item);
            if has_result {
                break;
            }
        }

        // Trailing prose after the last game is no game, but a file of nothing else is an error.
        let is_game = raw.has_moves || has_result || !raw.tags.is_empty() || raw.error.is_some();
        if is_game && raw.has_moves || !is_game && !self.found_any {
            raw.reread_prose_as_moves();
        }
        if !is_game && raw.parts.is_empty() {
            return None;
        }
        self.found_any = true;
        Some(raw.error.take().map_or(Ok(raw), Err))
    }
}

impl RawGame {
    /// Whether `item` begins the next game, when this one has no result to end it.
    fn ends_before(&self, item: &Item) -> bool {
        match item {
            Item::Tag(name, _) => {
                self.has_moves
                    || ["Event", "FEN"].contains(&name.as_str())
                        && find_tag(&self.tags, name).is_some()
            }
            Item::Part(Part::Number(1)) => self.has_moves && self.last_number > 0,
            _ => false,
        }
    }

    fn add(&mut self, line: usize, item: Item) {
        if self.first_line == 0 {
            self.first_line = line;
        }
        match item {
            Item::Prose(text) => {
                // Of several lines, keep the first that may be a move, or else the first.
                let replaces =
                    |(_, kept): &(usize, String)| !may_be_a_move(kept) && may_be_a_move(&text);
                if self.pending_prose.as_ref().is_none_or(replaces) {
                    self.pending_prose = Some((line, text));
                }
            }
            Item::Tag(name, value) if self.tags.len() < MAX_TAGS => self.tags.push((name, value)),
            Item::Tag(..) => {}
            Item::Result(result) if find_tag(&self.tags, "Result").is_none() => {
                self.tags.push(("Result".to_owned(), result.to_owned()));
            }
            Item::Result(_) => {}

            Item::Part(part) => self.add_part(line, part),
            Item::Invalid(cause) => _ = self.error.get_or_insert(RecordError::on_line(line, cause)),
        }
    }

    fn add_part(&mut self, line: usize, part: Part) {
        if self.has_moves {
            self.reread_prose_as_moves();
        }
        self.pending_prose = None;
        if let Part::Number(number) = part {
            self.last_number = number;
        }
        self.has_moves |= matches!(part, Part::Word(_));
        if self.parts.len() < MAX_PARTS {
            self.parts.push((line, part));
        } else {
            self.add(line, Item::Invalid(RecordErrorKind::TooLong));
        }
    }

    /// Turns the pending prose into words to replay, so that the error names it. This is for prose
    /// that may be a mistyped move, and for any prose in a file with no game. Other prose is
    /// dropped.
    fn reread_prose_as_moves(&mut self) {
        if let Some((line, text)) =
            self.pending_prose.take().filter(|(_, text)| !self.has_moves || may_be_a_move(text))
        {
            let words = text.split_whitespace().take(MAX_PARTS.saturating_sub(self.parts.len()));
            self.parts.extend(words.map(|word| (line, Part::Word(word.to_owned()))));
        }
    }
}

/// Whether a line ends as a square does: in a letter and a single digit.
fn may_be_a_move(line: &str) -> bool {
    let mut letters = line
        .trim_end_matches(['+', '#', '!', '?', ' '])
        .chars()
        .rev()
        .filter(|letter| *letter != ' ');
    letters.next().is_some_and(|last| last.is_ascii_digit())
        && letters.next().is_some_and(char::is_alphabetic)
}

fn rules_in_title(title: &str) -> Option<Variant> {
    // The rules come last in a score sheet's heading, after the players' own names.
    let named = |rules: Variant| {
        title.rfind(thai_rules(rules)).or_else(|| title.rfind(&format!("{rules} rules")))
    };
    Variant::ALL
        .into_iter()
        .filter_map(|rules| Some((named(rules)?, rules)))
        .max_by_key(|&(at, _)| at)
        .map(|(_, rules)| rules)
}
