//! The plain words that may follow a verb, in any order.

use super::pace::{starts_with_unit, strip_pace};
use crate::chat::{AskedOdds, Language, MENTION, Period};
use crate::domain::Pace;
use crate::domain::table::Proposal;
use crate::notation::{is_emoji, looks_like_fen};
use crate::render::Look;
use crate::rules::{Role, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word<'a> {
    Mention,
    Number(u32),
    /// Of a move in a game.
    MoveNumber(u32),
    Pace(Pace),
    Rules(Variant),
    /// `None` is a random side.
    Side(Option<Side>),
    Casual,
    Odds(AskedOdds),
    Quiet(bool),
    Level(u32),
    /// The weakest level, with no clock.
    Beginner,
    /// What people add to a challenge, and to nothing else.
    Filler,
    Fen(&'a str),
    Language(Language),
    Threads(bool),
    Look(Look),
    Proposal(Proposal),
    Period(Period),
    Confirmed,
    /// On, off, or `None` for all.
    Switch(Option<bool>),
    /// An invitation to play, and not to watch.
    New,
}

/// `None` is a word that adds nothing. A longer word is listed before any that it starts with.
const WORDS: &[(&[&str], Option<Word<'_>>)] = &[
    (&["house", "เบี้ยกินตรง", "บิดกินตรง", "กินตรง", "หมากฮอส"], Some(Word::Rules(Variant::House))),
    (&["standard", "มาตรฐาน"], Some(Word::Rules(Variant::Standard))),
    (&["makpong", "หมากป้อง"], Some(Word::Rules(Variant::Makpong))),
    (&["white", "ขาว"], Some(Word::Side(Some(Side::White)))),
    (&["black", "ดำ", "แดง"], Some(Word::Side(Some(Side::Black)))),
    (&["random", "สุ่ม"], Some(Word::Side(None))),
    (&["casual", "unrated", "ไม่คิดคะแนน"], Some(Word::Casual)),
    (
        &["loud", "not quiet", "ไม่เงียบ", "ไม่ เงียบ", "เล่นในกลุ่ม", "แสดงกระดาน"],
        Some(Word::Quiet(false)),
    ),
    (&["quietly", "quiet", "เงียบๆ", "เงียบ ๆ", "เงียบ"], Some(Word::Quiet(true))),
    (&["new", "เกมใหม่"], Some(Word::New)),
    (&["beginner", "มือใหม่"], Some(Word::Beginner)),
    (&["easy", "ง่าย"], Some(Word::Level(1))),
    (&["medium", "ปานกลาง", "กลาง"], Some(Word::Level(4))),
    (&["hard", "ยาก"], Some(Word::Level(7))),
    (
        &["มาเล่นกัน", "เล่นกัน", "เล่น", "หมากรุกไทย", "หมากรุก", "หมาก", "สักกระดาน", "สักตา"],
        Some(Word::Filler),
    ),
    (&["thai", "th", "ไทย"], Some(Word::Language(Language::Thai))),
    (&["english", "en", "อังกฤษ"], Some(Word::Language(Language::English))),
    (&["threads off", "no threads", "ปิดเธรด", "ไม่แยกเธรด", "เธรด ปิด"], Some(Word::Threads(false))),
    (
        &["threads on", "threads", "เปิดเธรด", "แยกเธรด", "เธรด เปิด", "เธรด"],
        Some(Word::Threads(true)),
    ),
    (&["wood", "ลายไม้", "ไม้", "สองสี"], Some(Word::Look(Look::Wood))),
    (&["traditional", "ดั้งเดิม", "ตีเส้น"], Some(Word::Look(Look::Traditional))),
    (&["high contrast", "high-contrast", "contrast", "คมชัด"], Some(Word::Look(Look::Contrast))),
    (&["look", "board", "กระดาน", "แบบ"], None),
    (&["this month", "month", "เดือนนี้", "ประจำเดือน"], Some(Word::Period(Period::ThisMonth))),
    (&["all time", "all-time", "ตลอดกาล"], Some(Word::Period(Period::AllTime))),
    (&["confirm", "ยืนยัน"], Some(Word::Confirmed)),
    (&["on", "เปิด"], Some(Word::Switch(Some(true)))),
    (&["off", "ปิด"], Some(Word::Switch(Some(false)))),
    (&["all", "ทุกช่อง"], Some(Word::Switch(None))),
    (&["page", "หน้า"], None),
    (&["draw"], Some(Word::Proposal(Proposal::Draw))),
    (&["undo"], Some(Word::Proposal(Proposal::Undo))),
    (&["pause"], Some(Word::Proposal(Proposal::Pause))),
    (&["table", "level", "rules", "pace", "side", "language", "fen", "please"], None),
    (&["โต๊ะ", "ระดับ", "กติกา", "เวลา", "ตาละ", "ฝ่าย", "ฝั่ง", "สี", "ภาษา", "#", ",", "!", "."], None),
    (&["ครับผม", "ครับ", "คับ", "ค่ะ", "คะ", "จ้า", "จ้ะ", "จ๊ะ", "นะ", "หน่อย"], None),
];

/// The words of tidied text, or `None` if any of it is something else.
pub fn words(text: &str) -> Option<Vec<Word<'_>>> {
    let (words, rest) = leading_words(text);
    rest.is_empty().then_some(words)
}

/// The words that tidied text starts with, and what is left.
pub fn leading_words(mut text: &str) -> (Vec<Word<'_>>, &str) {
    let mut words = Vec::new();
    while let Some((word, rest)) = first_word(text) {
        words.extend(word);
        text = rest.trim_start();
    }
    (words, text)
}

/// The word that starts `text`, which is `None` if it adds nothing, and the rest.
pub fn first_word(text: &str) -> Option<(Option<Word<'_>>, &str)> {
    let mention = || text.strip_prefix(MENTION).map(|rest| (Some(Word::Mention), rest));
    let emoji = || text.strip_prefix(is_emoji).map(|rest| (None, rest));
    ([fen, time, odds, move_number, number].into_iter().find_map(|read| read(text)))
        .or_else(mention)
        .or_else(emoji)
        .or_else(|| look_up(WORDS, text))
}

/// The meaning of the first of `table`'s words that starts `text`, and the rest.
pub fn look_up<'a, T: Copy>(table: &[(&[&str], T)], text: &'a str) -> Option<(T, &'a str)> {
    table.iter().find_map(|&(spellings, meaning)| Some((meaning, strip_any(text, spellings)?)))
}

fn time(text: &str) -> Option<(Option<Word<'_>>, &str)> {
    strip_pace(text).map(|(pace, rest)| (Some(Word::Pace(pace)), rest))
}

/// `ต่อเรือ`, `ต่อเรือให้` or `ruea odds` gives them. `ขอต่อเรือ`, `ต่อเรือให้หน่อย` or `take ruea odds`
/// asks for them.
fn odds(text: &str) -> Option<(Option<Word<'_>>, &str)> {
    const ASKING: &[&str] = &["ขอให้", "ให้บอท", "ขอ", "ให้", "รับ", "take"];
    const PIECES: &[(&[&str], Role)] = &[
        (&["ต่อเรือ", "ต่อให้เรือ", "ruea odds", "rook odds"], Role::Ruea),
        (&["ต่อม้า", "ต่อให้ม้า", "ma odds", "knight odds"], Role::Ma),
        (&["ต่อโคน", "ต่อให้โคน", "khon odds"], Role::Khon),
        (&["ต่อเม็ด", "ต่อให้เม็ด", "met odds"], Role::Met),
    ];
    // Whether each asks for the odds.
    const ENDINGS: &[(&[&str], bool)] =
        &[(&["ให้หน่อย", "ให้ผม", "ให้หนู", "ให้ฉัน", "ให้ได้ไหม"], true), (&["ให้"], false)];
    let asking = strip_any(text, ASKING);
    let (role, rest) = look_up(PIECES, asking.unwrap_or(text))?;
    let (ending_asks, rest) = look_up(ENDINGS, rest).unwrap_or((false, rest));
    Some((Some(Word::Odds(AskedOdds { role, is_given: asking.is_none() && !ending_asks })), rest))
}

fn move_number(text: &str) -> Option<(Option<Word<'_>>, &str)> {
    let (number, rest) = strip_digits(strip_any(text, &["ตาที่", "ตา", "move"])?)?;
    Some((Some(Word::MoveNumber(number)), rest))
}

fn number(text: &str) -> Option<(Option<Word<'_>>, &str)> {
    strip_digits(text).map(|(number, rest)| (Some(Word::Number(number)), rest))
}

/// A placement, its side to move, and its other fields if they begin with the usual `-`.
fn fen(text: &str) -> Option<(Option<Word<'_>>, &str)> {
    let mut fields = text.split(' ');
    let mut end = fields.next().filter(|placement| looks_like_fen(placement))?.len();
    let is_number = |field: &str| field == "-" || field.parse::<u16>().is_ok();
    for (index, field) in fields.take(5).enumerate() {
        let belongs = match index {
            0 => matches!(field, "w" | "b" | "W" | "B"),
            1 => field == "-",
            _ => is_number(field) && !starts_with_unit(text[end + 1 + field.len()..].trim_start()),
        };
        if !belongs {
            break;
        }
        end += 1 + field.len();
    }
    Some((Some(Word::Fen(&text[..end])), &text[end..]))
}

/// A whole number, and what follows it.
pub fn strip_digits<T: std::str::FromStr>(text: &str) -> Option<(T, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// What follows the first of `words` that starts `text`.
pub fn strip_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| strip_word(text, word))
}

/// What follows `word` at the start of `text`. An English word must end there.
pub fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    let runs_on = word.is_ascii() && rest.starts_with(|next: char| next.is_ascii_alphabetic());
    (start.eq_ignore_ascii_case(word) && !runs_on).then(|| rest.trim_start())
}
