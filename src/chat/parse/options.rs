//! The plain words that may follow a verb, in any order.

use crate::chat::{Language, MENTION};
use crate::domain::Pace;
use crate::domain::table::Proposal;
use crate::notation::looks_like_fen;
use crate::render::Look;
use crate::rules::{Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word<'a> {
    Mention,
    Number(u32),
    Pace(Pace),
    Rules(Rules),
    /// `None` is a random side.
    Side(Option<Side>),
    Casual,
    Level(u32),
    /// What people add to a challenge, and to nothing else.
    Filler,
    Fen(&'a str),
    Language(Language),
    Threads(bool),
    Look(Look),
    Proposal(Proposal),
    Confirmed,
    /// On, off, or `None` for all.
    Switch(Option<bool>),
    /// An invitation to play, and not to watch.
    New,
}

/// `None` is a word that adds nothing. A longer word is listed before any that it starts with.
const WORDS: &[(&[&str], Option<Word<'_>>)] = &[
    (&["house", "เบี้ยกินตรง", "บิดกินตรง", "กินตรง", "หมากฮอส"], Some(Word::Rules(Rules::House))),
    (&["standard", "มาตรฐาน"], Some(Word::Rules(Rules::Standard))),
    (&["white", "ขาว"], Some(Word::Side(Some(Side::White)))),
    (&["black", "ดำ", "แดง"], Some(Word::Side(Some(Side::Black)))),
    (&["random", "สุ่ม"], Some(Word::Side(None))),
    (&["casual", "unrated", "ไม่คิดคะแนน"], Some(Word::Casual)),
    (&["new", "เกมใหม่"], Some(Word::New)),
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

/// How each pace on offer is typed.
pub const PACE_WORDS: [(&str, Pace); 4] = [
    ("40s", Pace::CHOICES[0]),
    ("2min", Pace::CHOICES[1]),
    ("10min", Pace::CHOICES[2]),
    ("1day", Pace::CHOICES[3]),
];

const UNITS: &[(&[&str], u32)] = &[
    (&["วินาที", "วิ", "seconds", "second", "sec", "s"], 1),
    (&["นาที", "minutes", "minute", "min", "m"], 60),
    (&["ชั่วโมง", "ชม", "hours", "hour", "h"], 3600),
    (&["วัน", "days", "day", "d"], 86_400),
];

/// The words of tidied text, or `None` if any of it is something else.
pub fn words(mut text: &str) -> Option<Vec<Word<'_>>> {
    let mut words = Vec::new();
    while !text.is_empty() {
        let (word, rest) =
            fen(text).or_else(|| number(text)).or_else(|| match text.strip_prefix(MENTION) {
                Some(rest) => Some((Some(Word::Mention), rest)),
                None => look_up(WORDS, text),
            })?;
        words.extend(word);
        text = rest.trim_start();
    }
    Some(words)
}

fn look_up<'a, T: Copy>(table: &[(&[&str], T)], text: &'a str) -> Option<(T, &'a str)> {
    table.iter().find_map(|&(spellings, meaning)| {
        Some((meaning, spellings.iter().find_map(|word| strip_word(text, word))?))
    })
}

fn number(text: &str) -> Option<(Option<Word<'_>>, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number: u32 = text[..text.len() - rest.len()].parse().ok()?;
    Some(match look_up(UNITS, rest.trim_start()) {
        Some((unit, rest)) => (Some(Word::Pace(Pace(number.saturating_mul(unit)))), rest),
        None => (Some(Word::Number(number)), rest),
    })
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
            _ => {
                is_number(field)
                    && look_up(UNITS, text[end + 1 + field.len()..].trim_start()).is_none()
            }
        };
        if !belongs {
            break;
        }
        end += 1 + field.len();
    }
    Some((Some(Word::Fen(&text[..end])), &text[end..]))
}

/// What follows `word` at the start of `text`. An English word must end there.
pub fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    let runs_on = word.is_ascii() && rest.starts_with(|next: char| next.is_ascii_alphabetic());
    (start.eq_ignore_ascii_case(word) && !runs_on).then(|| rest.trim_start())
}
