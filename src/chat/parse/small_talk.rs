//! A challenge with small talk after its mention, such as ท้า @ชัย ว่างไหม.

use super::options::{Word, leading_words, strip_any, words};
use crate::chat::MENTION;
use crate::notation::is_laughter;

/// After ท้า and a name, these show that the challenge is to something else.
const OTHER_CONTESTS: &[&str] = &[
    "กิน",
    "ดื่ม",
    "ดวล",
    "วิ่ง",
    "เดินขึ้น",
    "ตี",
    "เตะ",
    "ต่อย",
    "ชก",
    "ร้อง",
    "เต้น",
    "ว่าย",
    "ปั่น",
    "ลด",
    "วิด",
    "งัด",
    "แข่ง",
    "ไป",
    "ทำ",
    "ให้",
    "to",
];

/// After เล่น, any word but these names another game.
const AFTER_PLAY: &[&str] = &["ด้วย", "สัก", "ไหม", "มั้ย"];
const MAKRUK: &[&str] = &["หมาก", "กระดาน", "makruk", "game"];
/// A side may run on into these. Into anything else, it is only a first syllable, as in ดำน้ำ.
const AFTER_SIDE: &[&str] = &["ไหม", "มั้ย", "ได้", "ก็", "ดี"];
/// What follows one of these is no option, as in อีก 10 นาทีเจอกัน.
const BEFORE_TALK: &[&str] = &["อีก", "ใน", "รอ", "ไม่", "ไม่ต้อง", "ไม่เอา", "ตั้ง", "มา", "เห็น", "in"];
/// Nor is what comes before one of these, as in เงียบ จัง.
const AFTER_TALK: &[&str] = &["จัง", "มากๆ", "มากเลย", "เชียว", "ที่แล้ว", "ago"];

/// The options among the talk. `None` if there is no talk, or it is not clearly a challenge to
/// Makruk.
pub fn words_among_small_talk(text: &str) -> Option<Vec<Word<'_>>> {
    let (before, after) = text.split_once(MENTION)?;
    let mut rest = after.trim_start();
    let has_talk = words(rest).is_none() || rest.split(' ').any(is_laughter);
    if !has_talk || is_other_contest(rest) {
        return None;
    }
    let mut found = words(before.trim_end())?;
    while !rest.is_empty() {
        let (mut words, talk) = leading_words(rest);
        let runs_on = talk.starts_with(char::is_alphabetic)
            && !rest[..rest.len() - talk.len()].ends_with(' ')
            && !starts_with_any(talk, AFTER_SIDE);
        words.pop_if(|last| {
            runs_on && matches!(last, Word::Side(_)) || starts_with_any(talk, AFTER_TALK)
        });
        found.extend(words.into_iter().filter(|word| !matches!(word, Word::Number(_))));
        let (skipped, next) = talk.split_once(' ').unwrap_or((talk, ""));
        let is_part_of_talk = BEFORE_TALK.iter().any(|word| skipped.ends_with(word));
        rest = if is_part_of_talk { leading_words(next).1 } else { next };
    }
    Some(found)
}

fn is_other_contest(after_mention: &str) -> bool {
    let (_, talk) = leading_words(after_mention);
    let follows_play =
        after_mention[..after_mention.len() - talk.len()].trim_end().ends_with("เล่น");
    let is_other_game =
        follows_play && talk.starts_with(char::is_alphabetic) && !starts_with_any(talk, AFTER_PLAY);
    (is_other_game || starts_with_any(talk, OTHER_CONTESTS))
        && !MAKRUK.iter().any(|word| after_mention.contains(word))
}

fn starts_with_any(text: &str, words: &[&str]) -> bool {
    strip_any(text, words).is_some()
}
