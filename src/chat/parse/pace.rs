//! A pace, as people write it: `40วินาที`, `ชั่วโมงครึ่ง`, `วันละตา`, `1h30m`, `10+5`, `ฝ่ายละ 10 นาที`.

use super::options::{look_up, strip_any, strip_word};
use crate::domain::Pace;

const UNTIMED: &[&str] =
    &["ไม่จับเวลา", "ไม่ต้องจับเวลา", "ไม่จำกัดเวลา", "ไม่มีเวลา", "untimed", "no clock", "no time limit"];
const UNITS: &[(&[&str], u32)] = &[
    (&["วินาที", "วิ", "seconds", "second", "secs", "sec", "s"], 1),
    (&["นาที", "minutes", "minute", "mins", "min", "m"], 60),
    (&["ชั่วโมง", "ช.ม.", "ชม.", "ชม", "hours", "hour", "hrs", "hr", "h"], 3600),
    (&["วัน", "days", "day", "d"], 86_400),
    (&["สัปดาห์", "อาทิตย์", "weeks", "week"], 7 * 86_400),
];
const DIGITS: &[(&[&str], u32)] = &[
    (&["หนึ่ง", "นึง", "เอ็ด"], 1),
    (&["สอง", "ยี่"], 2),
    (&["สาม"], 3),
    (&["สี่"], 4),
    (&["ห้า"], 5),
    (&["หก"], 6),
    (&["เจ็ด"], 7),
    (&["แปด"], 8),
    (&["เก้า"], 9),
];
const HALF: &str = "ครึ่ง";
/// After one of these, a unit with no amount is one of that unit.
const PER_MOVE: &[&str] = &["ละหนึ่งตา", "ละ 1 ตา", "ละตา", "ต่อตา", "a move", "per move"];
/// Before or after a time, these make it a game clock's.
const EACH_SIDE: &[&str] = &["ฝ่ายละ", "คนละ", "ข้างละ"];
const FOR_EACH_SIDE: &[&str] = &["ต่อฝ่าย", "ต่อคน", "each side", "a side", "per side", "each"];
const PLUS: &[&str] = &["+", "เพิ่มตาละ", "บวกตาละ", "ทดตาละ", "เพิ่ม", "บวก", "plus"];

/// What to type for a pace.
pub fn pace_word(pace: Pace) -> String {
    match pace {
        Pace::Untimed => "untimed".to_owned(),
        Pace::Clock { base, increment } if base.is_multiple_of(60) => {
            format!("{}+{increment}", base / 60)
        }
        Pace::Clock { base, increment } => format!("{base}s+{increment}"),
        Pace::Seconds(seconds) if seconds.is_multiple_of(86_400) => {
            format!("{}day", seconds / 86_400)
        }
        Pace::Seconds(seconds) if seconds.is_multiple_of(60) => format!("{}min", seconds / 60),
        Pace::Seconds(seconds) => format!("{seconds}s"),
    }
}

/// The pace at the start of `text`, however long it is, and the rest.
pub fn strip_pace(text: &str) -> Option<(Pace, &str)> {
    if let Some(rest) = strip_any(text, UNTIMED) {
        return Some((Pace::Untimed, rest));
    }
    strip_game_clock(text).or_else(|| {
        let (seconds, rest) = strip_seconds(text)?;
        Some((Pace::Seconds(seconds), strip_any(rest, PER_MOVE).unwrap_or(rest)))
    })
}

/// A time in one or more units, the largest first.
fn strip_seconds(text: &str) -> Option<(u32, &str)> {
    let (mut seconds, mut unit, mut rest) = strip_span(text).or_else(|| strip_one_unit(text))?;
    while let Some((more, smaller, after)) = strip_span(rest).filter(|&(_, next, _)| next < unit) {
        (seconds, unit, rest) = (seconds + more, smaller, after);
    }
    Some((seconds.round() as u32, rest))
}

/// A time for the whole game. With no units, `10+5` is minutes and seconds.
fn strip_game_clock(text: &str) -> Option<(Pace, &str)> {
    let after_each = strip_any(text, EACH_SIDE);
    let text = after_each.unwrap_or(text);
    let Some((base, rest)) = strip_seconds(text) else {
        let (minutes, rest) = strip_amount(text)?;
        let (increment, rest) = strip_increment(rest)?;
        return Some((Pace::Clock { base: (60.0 * minutes).round() as u32, increment }, rest));
    };
    let after_each_side = strip_any(rest, FOR_EACH_SIDE);
    let rest = after_each_side.unwrap_or(rest);
    let is_for_each_side = after_each.or(after_each_side).is_some();
    let (increment, rest) = strip_increment(rest).or(is_for_each_side.then_some((0, rest)))?;
    Some((Pace::Clock { base, increment }, rest))
}

fn strip_increment(text: &str) -> Option<(u32, &str)> {
    let text = strip_any(text.trim_start_matches([',', ' ']), PLUS)?;
    let bare = || strip_amount(text).map(|(seconds, rest)| (seconds.round() as u32, rest));
    let (seconds, rest) = strip_seconds(text).or_else(bare)?;
    Some((seconds, strip_any(rest, PER_MOVE).unwrap_or(rest)))
}

pub fn starts_with_unit(text: &str) -> bool {
    look_up(UNITS, text).is_some()
}

/// An amount and its unit. Gives the seconds, the unit and the rest.
fn strip_span(text: &str) -> Option<(f64, u32, &str)> {
    let (amount, rest) = strip_amount(text)?;
    let (unit, rest) = look_up(UNITS, rest)?;
    let (amount, rest) = strip_word(rest, HALF).map_or((amount, rest), |rest| (amount + 0.5, rest));
    Some((amount * f64::from(unit), unit, rest))
}

/// `วันละตา`, `ตาละวัน`, `นาทีเดียว` or `ชั่วโมงครึ่ง`. A unit by itself is ordinary chat, as in วันนี้.
fn strip_one_unit(text: &str) -> Option<(f64, u32, &str)> {
    let after_each = strip_word(text, "ตาละ");
    let (unit, rest) = look_up(UNITS, after_each.unwrap_or(text))?;
    let (amount, rest) = match look_up(&[(&[HALF], 1.5), (&["เดียว", "นึง", "หนึ่ง"], 1.0)], rest)
    {
        Some(found) => found,
        None if after_each.is_some() || strip_any(rest, PER_MOVE).is_some() => (1.0, rest),
        None => return None,
    };
    Some((amount * f64::from(unit), unit, rest))
}

/// Digits, a half, or a Thai number below a hundred.
pub fn strip_amount(text: &str) -> Option<(f64, &str)> {
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        let rest = text.trim_start_matches(|next: char| next.is_ascii_digit() || next == '.');
        return Some((text[..text.len() - rest.len()].parse().ok()?, rest.trim_start()));
    } else if let Some(rest) = strip_word(text, HALF) {
        return Some((0.5, rest));
    }
    let first = look_up(DIGITS, text);
    let (amount, rest) = match strip_word(first.map_or(text, |(_, rest)| rest), "สิบ") {
        Some(rest) => {
            let (ones, rest) = look_up(DIGITS, rest).unwrap_or((0, rest));
            (10 * first.map_or(1, |(tens, _)| tens) + ones, rest)
        }
        None => first?,
    };
    Some((amount.into(), rest))
}

#[test]
fn a_pace_is_read_however_it_is_said() {
    for (text, seconds) in [
        ("40วินาที", 40),
        ("5 min", 300),
        ("ห้านาที", 300),
        ("สี่สิบห้าวิ", 45),
        ("ยี่สิบเอ็ดนาที", 1260),
        ("สิบนาทีต่อตา", 600),
        ("ครึ่งชั่วโมง", 1800),
        ("ชั่วโมงครึ่ง", 5400),
        ("1.5 ชม.", 5400),
        ("1h30m", 5400),
        ("วันละตา", 86_400),
        ("ตาละวัน", 86_400),
        ("3วัน", 259_200),
        ("2 days a move", 172_800),
        ("99999999999 weeks", u32::MAX),
    ] {
        assert_eq!(strip_pace(text), Some((Pace::Seconds(seconds), "")), "{text}");
    }
    for (text, base, increment) in [
        ("10+5", 600, 5),
        ("30 + 20", 1800, 20),
        ("1.5+0", 90, 0),
        ("10min+5s", 600, 5),
        ("ฝ่ายละ 10 นาที", 600, 0),
        ("ฝ่ายละ 10+5", 600, 5),
        ("คนละชั่วโมงครึ่ง เพิ่มตาละสามสิบวินาที", 5400, 30),
        ("15 minutes each, plus 10 seconds a move", 900, 10),
        ("99999999999+99999999999", u32::MAX, u32::MAX),
    ] {
        assert_eq!(strip_pace(text), Some((Pace::Clock { base, increment }, "")), "{text}");
    }
    let odd_clock = Pace::Clock { base: 100, increment: 1 };
    for pace in Pace::CHOICES.into_iter().chain(Pace::CLOCKS).chain([odd_clock]) {
        assert_eq!(strip_pace(&pace_word(pace)), Some((pace, "")));
    }
    for text in ["วันนี้", "5", "5 moves", "สิบ", "1.2.3min", "10+", "คนละ 10", "10 each"]
    {
        assert_eq!(strip_pace(text), None, "{text}");
    }
}
