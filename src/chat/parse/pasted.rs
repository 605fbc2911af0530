//! A record that someone has pasted into a message.

use super::options::{Word, words};
use crate::notation::{is_record_move, looks_like_fen};

/// In bytes: a tournament's games, in any encoding.
pub const LARGEST_RECORD: usize = 256 * 1024;

/// Whether a message that names no command is plainly a record or a position.
pub fn looks_like_record(text: &str) -> bool {
    let words = || text.split_whitespace().take(100);
    words().any(looks_like_fen) || words().filter(|word| is_record_move(word)).count() >= 3
}

/// Pasted text, without the code fence or the escapes that a chat app puts in it. A word for the
/// rules, or a title that has run into the moves, gets a line of its own.
pub fn clean_pasted_text(text: &str) -> Vec<u8> {
    let text = text.trim().trim_start_matches("```pgn").trim_matches('`');
    let mut text = text.replace("\\*", "*").replace("\\~", "~");
    if let Some((first, rest)) = text.split_once(char::is_whitespace)
        && let Some(&[Word::Rules(rules)]) = words(first).as_deref()
    {
        text = format!("{rules} rules\n{rest}");
    }
    if !text.contains('[') {
        text = text.replacen(" FEN ", "\nFEN ", 1).replacen(" 1.", "\n1.", 1);
    }
    text.into_bytes()
}
