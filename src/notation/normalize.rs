//! Normalises text from phone keyboards. NFKC cannot be used, since it splits ำ in two.

use std::borrow::Cow;

use unicode_properties::UnicodeEmoji;

/// `text` with plain spaces, ASCII digits and letters, and Thai marks in dictionary order.
pub(crate) fn normalize(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut normalized = String::with_capacity(text.len());
    for next in text.chars().filter_map(normalize_char) {
        match (normalized.pop(), next) {
            (Some('เ'), 'เ') => normalized.push('แ'),
            (Some('\u{e4d}'), 'า') => normalized.push('ำ'),
            (Some(last), _) if last == next && (is_tone(next) || is_vowel_mark(next)) => {
                normalized.push(next);
            }
            (Some(tone), _) if is_tone(tone) && is_vowel_mark(next) => {
                normalized.extend([next, tone])
            }
            (last, _) => normalized.extend(last.into_iter().chain([next])),
        }
    }
    Cow::Owned(normalized)
}

/// Whether a character is an emoji or a part of one. Unicode counts digits, `#` and `*` too.
pub(crate) fn is_emoji(letter: char) -> bool {
    !letter.is_ascii() && letter.is_emoji_char_or_emoji_component()
}

/// Whether a word is 555, which is read aloud as ha ha ha.
pub(crate) fn is_laughter(word: &str) -> bool {
    word.starts_with("555") && word.trim_matches(['5', '+']).is_empty()
}

fn normalize_char(letter: char) -> Option<char> {
    let shifted = |from: char, to: char| char::from_u32(letter as u32 - from as u32 + to as u32);
    match letter {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        '๐'..='๙' => shifted('๐', '0'),
        '！'..='～' => shifted('！', '!'),
        _ if letter.is_whitespace() && !letter.is_ascii() => Some(' '),
        _ => Some(letter),
    }
}

fn is_tone(letter: char) -> bool {
    ('\u{e48}'..='\u{e4b}').contains(&letter)
}

fn is_vowel_mark(letter: char) -> bool {
    matches!(letter, '\u{e31}' | '\u{e34}'..='\u{e39}')
}
