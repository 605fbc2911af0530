//! Paces, deadlines and dates. A time of day is Thailand's, and a Thai year is the Buddhist one.

use std::time::Duration;

use jiff::civil::DateTime;

use super::Phrase;
use crate::chat::pace_word;
use crate::domain::{Moment, Pace};
use crate::rules::BySide;

/// Days, hours, minutes and seconds.
const UNITS: [u64; 4] = [86_400, 3600, 60, 1];
const THAI_MONTHS: [&str; 12] = [
    "ม.ค.",
    "ก.พ.",
    "มี.ค.",
    "เม.ย.",
    "พ.ค.",
    "มิ.ย.",
    "ก.ค.",
    "ส.ค.",
    "ก.ย.",
    "ต.ค.",
    "พ.ย.",
    "ธ.ค.",
];
pub const BUDDHIST_ERA: i16 = 543;

#[derive(Clone, Copy, Debug)]
pub enum TimePhrase<'a> {
    Pace(Pace),
    /// With what kind of pace it is.
    PaceLabel(Pace),
    /// With what happens when the time runs out.
    PaceInBrief(Pace),
    Left(Duration),
    Clocks(BySide<Duration>),
    /// With the time that is left, in words.
    MoveWithin(&'a str),
    MoveBy {
        until: Moment,
        now: Moment,
    },
    Date(Moment),
    Month(Moment),
}

impl Phrase for TimePhrase<'_> {
    fn thai(self) -> String {
        let span = |(amount, unit): (u64, usize)| {
            format!("{amount} {}", ["วัน", "ชั่วโมง", "นาที", "วินาที"][unit])
        };
        let month = |date: DateTime| THAI_MONTHS[date.month() as usize - 1];
        match self {
            Self::Pace(Pace::Untimed)
            | Self::PaceLabel(Pace::Untimed)
            | Self::PaceInBrief(Pace::Untimed) => "ไม่จับเวลา".into(),
            Self::Pace(Pace::Seconds(seconds)) => span(exactly(seconds.into())),
            Self::Pace(pace @ Pace::Clock { .. }) => pace_word(pace),
            Self::PaceLabel(pace @ Pace::Clock { .. }) => format!("ฝ่ายละ {}", pace_word(pace)),
            Self::PaceInBrief(Pace::Clock { base, increment }) => {
                let more = (increment > 0).then(|| format!(" เพิ่มตาละ {increment} วินาที"));
                format!(
                    "ฝ่ายละ {}{} ใครหมดเวลาก่อนแพ้",
                    span(exactly(base.into())),
                    more.unwrap_or_default()
                )
            }
            Self::PaceLabel(pace) => format!("ตาละ {}", Self::Pace(pace).thai()),
            Self::PaceInBrief(pace) => {
                format!("{} ถ้าเดินไม่ทัน ผู้ช่วยอัตโนมัติจะเดินแทน", Self::PaceLabel(pace).thai())
            }
            Self::Left(left) => span(roughly(left)),
            Self::Clocks(BySide([white, black])) => {
                format!("เวลาเหลือ ขาว {} · ดำ {}", clock_face(white), clock_face(black))
            }
            Self::MoveWithin(left) => format!("เดินภายใน {left}"),
            Self::MoveBy { until, now } => {
                let (until, today) = (until.in_thailand(), now.in_thailand().date());
                let day =
                    (until.date() != today).then(|| format!("{} {} ", until.day(), month(until)));
                format!("เดินภายใน {}{} น.", day.unwrap_or_default(), until.strftime("%H:%M"))
            }
            Self::Date(at) => format!("{} {}", at.in_thailand().day(), Self::Month(at).thai()),
            Self::Month(at) => {
                let date = at.in_thailand();
                format!("{} {}", month(date), date.year() + BUDDHIST_ERA)
            }
        }
    }

    fn english(self) -> String {
        let span = |(amount, unit): (u64, usize)| {
            let plural = if amount == 1 { "" } else { "s" };
            format!("{amount} {}{plural}", ["day", "hour", "minute", "second"][unit])
        };
        match self {
            Self::Pace(Pace::Untimed)
            | Self::PaceLabel(Pace::Untimed)
            | Self::PaceInBrief(Pace::Untimed) => "No clock".into(),
            Self::Pace(Pace::Seconds(seconds)) => span(exactly(seconds.into())),
            Self::Pace(pace @ Pace::Clock { .. }) => pace_word(pace),
            Self::PaceLabel(pace @ Pace::Clock { .. }) => format!("{} clock", pace_word(pace)),
            Self::PaceInBrief(Pace::Clock { base, increment }) => {
                let more = (increment > 0)
                    .then(|| format!(", plus {} a move", span((increment.into(), 3))));
                format!(
                    "{} each{}; whoever runs out loses",
                    span(exactly(base.into())),
                    more.unwrap_or_default()
                )
            }
            Self::PaceLabel(pace) => format!("{} a move", Self::Pace(pace).english()),
            Self::PaceInBrief(pace) => {
                format!("{}, then the assistant moves for you", Self::PaceLabel(pace).english())
            }
            Self::Left(left) => span(roughly(left)),
            Self::Clocks(BySide([white, black])) => {
                format!("Time left: White {} · Black {}", clock_face(white), clock_face(black))
            }
            Self::MoveWithin(left) => format!("Move within {left}"),
            Self::MoveBy { until, now } => {
                let (until, today) = (until.in_thailand(), now.in_thailand().date());
                let form = if until.date() == today { "%H:%M" } else { "%H:%M on %-d %b" };
                format!("Move by {}", until.strftime(form))
            }
            Self::Date(at) => at.in_thailand().strftime("%-d %b %Y").to_string(),
            Self::Month(at) => at.in_thailand().strftime("%b %Y").to_string(),
        }
    }
}

/// `9:58` or `1:30:00`.
pub fn clock_face(left: Duration) -> String {
    let seconds = whole_seconds(left);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Rounded up, so that a clock shows 0 only once it has run out.
pub fn whole_seconds(left: Duration) -> u32 {
    left.as_secs_f64().ceil() as u32
}

/// An amount of the largest unit that leaves nothing over.
fn exactly(seconds: u64) -> (u64, usize) {
    in_unit(seconds, |unit| seconds.is_multiple_of(unit))
}

/// An amount of the largest unit that says it nearly enough.
fn roughly(left: Duration) -> (u64, usize) {
    let seconds = u64::from(whole_seconds(left));
    in_unit(seconds, |unit| seconds.is_multiple_of(unit) || seconds >= 3 * unit)
}

fn in_unit(seconds: u64, fits: impl Fn(u64) -> bool) -> (u64, usize) {
    let index = UNITS.iter().position(|&unit| seconds >= unit && fits(unit)).unwrap_or(3);
    (seconds / UNITS[index], index)
}

#[test]
fn times_are_written_as_thai_readers_expect() {
    // 27 December 2026, 14:15 in Thailand.
    let until = Moment(1_798_355_700_000);
    let before = |hours| TimePhrase::MoveBy { until, now: until - Duration::from_hours(hours) };
    assert_eq!(before(1).thai(), "เดินภายใน 14:15 น.");
    assert_eq!(before(24).thai(), "เดินภายใน 27 ธ.ค. 14:15 น.");
    assert_eq!(TimePhrase::Date(until).thai(), "27 ธ.ค. 2569");
    assert_eq!(TimePhrase::PaceLabel(Pace::Seconds(200)).thai(), "ตาละ 200 วินาที");
    assert_eq!(TimePhrase::Left(Duration::from_secs(200)).thai(), "3 นาที");
}
