//! Records as the bot writes them. Both forms read back to the same game.

use super::{Record, result};
use crate::notation::fen::fen_of_state;
use crate::notation::write::thai_sheet;
use crate::notation::{san, thai_rules};
use crate::rules::{GameAction, Move, Position, Side, Variant};

// Annotations, each as a Thai sheet has it and then as a PGN comment does.
pub(super) const ASSISTANT: [&str; 2] = ["ผู้ช่วย", "assistant"];
pub(super) const START_COUNT: [&str; 2] = ["นับ", "[%count]"];
pub(super) const STOP_COUNT: [&str; 2] = ["หยุดนับ", "[%uncount]"];
/// Only PGN has the clocks.
pub(super) const CLOCK: &str = "[%clk";

/// Starts a score sheet's line of players. Such a line is never read as moves, whatever their
/// names.
pub(super) const HEADING: &str = "ฝ่ายขาว ";

/// The tags that PGN requires first and in this order, before Result, with what stands for an
/// unknown value.
const REQUIRED_TAGS: [(&str, &str); 6] = [
    ("Event", UNKNOWN),
    ("Site", UNKNOWN),
    ("Date", "????.??.??"),
    ("Round", UNKNOWN),
    ("White", UNKNOWN),
    ("Black", UNKNOWN),
];
const UNKNOWN: &str = "?";
const PGN_WIDTH: usize = 79;

impl Record {
    /// The record as PGN. A standard or Makpong game is in the dialect of pychess.
    pub fn pgn(&self) -> String {
        let variant = match self.game.variant() {
            Variant::House => "house",
            Variant::Standard => "Makruk",
            Variant::Makpong => "Makpong",
        };
        let start = self.starting_fen();
        let derived = ["Result", "Variant", "SetUp", "FEN"];
        let is_placed = |name: &str| {
            let mut placed = REQUIRED_TAGS.iter().map(|(name, _)| name).chain(&derived);
            placed.any(|ours| ours.eq_ignore_ascii_case(name))
        };
        let others = (self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str())))
            .filter(|(name, _)| is_tag_name(name) && !is_placed(name));
        let tags = (REQUIRED_TAGS.into_iter())
            .map(|(name, unknown)| (name, self.tag(name).unwrap_or(unknown)))
            .chain([("Result", self.result())])
            .chain(others)
            .chain([("Variant", variant)])
            .chain(start.iter().flat_map(|fen| [("SetUp", "1"), ("FEN", fen)]));
        let mut pgn: String =
            tags.map(|(name, value)| format!("[{name} \"{}\"]\n", quoted(value))).collect();

        let calls = [START_COUNT[1], STOP_COUNT[1]].map(|call| format!("{{{call}}}"));
        let comments = |ply| {
            self.assistant_comment(ply, ASSISTANT[1]).into_iter().chain(self.clock_comment(ply))
        };
        let moves = self.numbered_moves(san, comments, [&calls[0], &calls[1]]);
        let mut width = PGN_WIDTH;
        for word in moves.iter().flatten().map(String::as_str).chain([self.result()]) {
            width += 1 + word.len();
            if width > PGN_WIDTH {
                width = word.len();
                pgn.push('\n');
            } else {
                pgn.push(' ');
            }
            pgn.push_str(word);
        }
        pgn + "\n"
    }

    /// The record as a Thai score sheet.
    pub fn sheet(&self) -> String {
        let mut lines = Vec::new();
        if let (Some(white), Some(black)) = (self.tag("White"), self.tag("Black"))
            && [white, black] != [UNKNOWN; 2]
        {
            lines.push(format!(
                "{HEADING}{}  ฝ่ายดำ {}  {}",
                one_line(white),
                one_line(black),
                thai_rules(self.game.variant())
            ));
        } else {
            lines.push(thai_rules(self.game.variant()).to_owned());
        }
        lines.extend(self.starting_fen().map(|fen| format!("FEN {fen}")));
        let comments = |ply| self.assistant_comment(ply, ASSISTANT[0]);
        let moves = self.numbered_moves(thai_sheet, comments, [START_COUNT[0], STOP_COUNT[0]]);
        lines.extend(moves.iter().map(|words| words.join(" ")));
        lines.push(self.result().to_owned());
        lines.join("\n")
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.result() != "*"
    }

    fn result(&self) -> &str {
        let by_rules = self.game.ending().map(|ending| result(ending.winner));
        let tagged = self.tag("Result").filter(|tag| ["1-0", "0-1", "1/2-1/2"].contains(tag));
        tagged.or(by_rules).unwrap_or("*")
    }

    fn starting_fen(&self) -> Option<String> {
        let start = self.game.start();
        (start.position != Position::start_of(self.game.variant())).then(|| fen_of_state(start, 1))
    }

    fn assistant_comment(&self, ply: usize, word: &str) -> Option<String> {
        self.assisted.contains(&ply).then(|| format!("{{{word}}}"))
    }

    fn clock_comment(&self, ply: usize) -> Option<String> {
        let left = self.clocks.get(&ply)?;
        Some(format!("{{{CLOCK} {}:{:02}:{:02}]}}", left / 3600, left / 60 % 60, left % 60))
    }

    /// The words of each move number: the number, both moves, and what was said between them.
    fn numbered_moves<C: IntoIterator<Item = String>>(
        &self,
        style: fn(&Position, Move) -> String,
        comments: impl Fn(usize) -> C,
        [start_count, stop_count]: [&str; 2],
    ) -> Vec<Vec<String>> {
        let mut rows: Vec<Vec<String>> = Vec::new();
        let (mut ply, mut row_is_full) = (0, true);
        for (position, act) in self.game.actions() {
            if row_is_full {
                let dots = if position.turn() == Side::White { "." } else { "..." };
                rows.push(vec![format!("{}{dots}", rows.len() + 1)]);
            }
            let last = rows.len() - 1;
            let row = &mut rows[last];
            match act {
                GameAction::StartCount => row.push(start_count.to_owned()),
                GameAction::StopCount => row.push(stop_count.to_owned()),
                GameAction::Move(played) => {
                    row.push(style(position, played));
                    row.extend(comments(ply));
                    ply += 1;
                }
            }
            row_is_full = matches!(act, GameAction::Move(_)) && position.turn() == Side::Black;
        }
        rows
    }
}

/// Whether PGN allows the name. The reader accepts others, which must not be written back.
fn is_tag_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

fn one_line(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || letter.is_whitespace(), " ")
}

fn quoted(value: &str) -> String {
    one_line(value).replace('\\', "\\\\").replace('"', "\\\"")
}
