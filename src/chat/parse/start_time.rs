//! When a tournament starts, as people write it: `19:00`, `พรุ่งนี้ สองทุ่ม`, `5 ม.ค. 13.30 น.`, `sat 7pm`.
//! It is always Thailand's time.

use jiff::ToSpan;
use jiff::civil::{Date, DateTime, Time, Weekday};

use super::options::{look_up, strip_any, strip_digits};
use super::pace::strip_amount;
use crate::chat::words::BUDDHIST_ERA;
use crate::domain::Moment;

const DAYS: &[(&[&str], Day)] = &[
    (&["วันนี้", "คืนนี้", "เย็นนี้", "today", "tonight"], Day::After(0)),
    (&["วันพรุ่งนี้", "พรุ่งนี้", "tomorrow"], Day::After(1)),
    (&["มะรืนนี้", "มะรืน"], Day::After(2)),
    (&["วันจันทร์", "จันทร์", "monday", "mon"], Day::Weekday(Weekday::Monday)),
    (&["วันอังคาร", "อังคาร", "tuesday", "tue"], Day::Weekday(Weekday::Tuesday)),
    (&["วันพุธ", "พุธ", "wednesday", "wed"], Day::Weekday(Weekday::Wednesday)),
    (&["วันพฤหัสบดี", "วันพฤหัส", "พฤหัส", "thursday", "thu"], Day::Weekday(Weekday::Thursday)),
    (&["วันศุกร์", "ศุกร์", "friday", "fri"], Day::Weekday(Weekday::Friday)),
    (&["วันเสาร์", "เสาร์", "saturday", "sat"], Day::Weekday(Weekday::Saturday)),
    (&["วันอาทิตย์", "อาทิตย์", "sunday", "sun"], Day::Weekday(Weekday::Sunday)),
];
const MONTHS: &[(&[&str], i8)] = &[
    (&["มกราคม", "มกรา", "ม.ค.", "มค", "january", "jan"], 1),
    (&["กุมภาพันธ์", "กุมภา", "ก.พ.", "กพ", "february", "feb"], 2),
    (&["มีนาคม", "มีนา", "มี.ค.", "มีค", "march", "mar"], 3),
    (&["เมษายน", "เมษา", "เม.ย.", "เมย", "april", "apr"], 4),
    (&["พฤษภาคม", "พฤษภา", "พ.ค.", "พค", "may"], 5),
    (&["มิถุนายน", "มิถุนา", "มิ.ย.", "มิย", "june", "jun"], 6),
    (&["กรกฎาคม", "กรกฎา", "ก.ค.", "กค", "july", "jul"], 7),
    (&["สิงหาคม", "สิงหา", "ส.ค.", "สค", "august", "aug"], 8),
    (&["กันยายน", "กันยา", "ก.ย.", "กย", "september", "sep"], 9),
    (&["ตุลาคม", "ตุลา", "ต.ค.", "ตค", "october", "oct"], 10),
    (&["พฤศจิกายน", "พฤศจิกา", "พ.ย.", "พย", "november", "nov"], 11),
    (&["ธันวาคม", "ธันวา", "ธ.ค.", "ธค", "december", "dec"], 12),
];
/// In days.
pub const LONGEST_NOTICE: i32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    After(i8),
    Weekday(Weekday),
    Date { day: i8, month: i8, year: Option<i16> },
}

/// It may be no real time, such as 25:00.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeOfDay {
    hour: i8,
    minute: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartTime {
    pub day: Option<Day>,
    pub time: TimeOfDay,
}

impl TimeOfDay {
    pub fn real(self) -> Option<Time> {
        Time::new(self.hour, self.minute, 0, 0).ok()
    }
}

impl StartTime {
    /// The next such time, by the calendar. `None` if there is none within the longest notice.
    pub fn after(self, today: Moment) -> Option<Moment> {
        let now = today.in_thailand();
        let time = self.time.real()?;
        let fits = |&(offset, date): &(i32, Date)| match self.day {
            None => true,
            Some(Day::After(days)) => offset == i32::from(days),
            Some(Day::Weekday(weekday)) => date.weekday() == weekday,
            Some(Day::Date { day, month, year }) => {
                (date.day(), date.month()) == (day, month)
                    && year.is_none_or(|it| it == date.year())
            }
        };
        let days = (0..=LONGEST_NOTICE).zip(now.date().series(1.day()));
        let mut times = days.filter(fits).map(|(_, date)| DateTime::from_parts(date, time));
        let start = times.find(|&start| start > now)?;
        Some(today + start.duration_since(now).unsigned_abs())
    }
}

/// The day at the start of `text`, and the rest.
pub fn strip_day(text: &str) -> Option<(Day, &str)> {
    if let Some((day, rest)) = look_up(DAYS, text) {
        return Some((day, strip_any(rest, &["นี้"]).unwrap_or(rest)));
    } else if let Some(date) = text.get(..10).and_then(|iso| iso.parse::<Date>().ok()) {
        let day = Day::Date { day: date.day(), month: date.month(), year: Some(date.year()) };
        return Some((day, text[10..].trim_start()));
    }
    let (day, rest) = strip_digits(strip_any(text, &["วันที่", "ที่"]).unwrap_or(text))?;
    let (month, rest) = match rest.strip_prefix('/') {
        Some(rest) => strip_digits(rest)?,
        None => look_up(MONTHS, rest.trim_start())?,
    };
    let year =
        strip_digits::<i16>(rest.trim_start_matches(['/', ' '])).filter(|&(year, _)| year > 2000);
    let (year, rest) = year.map_or((None, rest), |(year, rest)| (Some(year), rest));
    let year = year.map(|year| if year > 2000 + BUDDHIST_ERA { year - BUDDHIST_ERA } else { year });
    Some((Day::Date { day, month, year }, rest.trim_start()))
}

/// The time of day at the start of `text`, and the rest.
pub fn strip_time_of_day(text: &str) -> Option<(TimeOfDay, &str)> {
    in_figures(text).or_else(|| as_spoken(text))
}

/// `19:00`, `19.00 น.`, `7pm` or `7:30 pm`.
fn in_figures(text: &str) -> Option<(TimeOfDay, &str)> {
    let (hour, rest) = strip_digits::<i8>(text)?;
    let minutes = rest.strip_prefix([':', '.']).and_then(|digits| {
        strip_digits::<i8>(digits).filter(|(_, after)| digits.len() - after.len() == 2)
    });
    let (minute, rest) = minutes.unwrap_or((0, rest));
    let (hour, rest) = match look_up(&[(&["am"], 0), (&["pm"], 12)], rest.trim_start()) {
        Some((half_day, rest)) if (1..=12).contains(&hour) => (hour % 12 + half_day, rest),
        _ => (hour, minutes?.1.trim_start()),
    };
    Some((TimeOfDay { hour, minute }, strip_any(rest, &["น.", "นาฬิกา"]).unwrap_or(rest)))
}

/// Thai counts the hours afresh in each part of the day.
fn as_spoken(text: &str) -> Option<(TimeOfDay, &str)> {
    let amount = |text| {
        let (amount, rest) = strip_amount(text).filter(|(it, _)| (1.0..=24.0).contains(it))?;
        Some((amount as i8, rest))
    };
    let (hour, rest) = if let Some(rest) = strip_any(text, &["เที่ยงวัน", "เที่ยงตรง", "เที่ยง", "noon"])
    {
        (12, rest)
    } else if let Some(rest) = strip_any(text, &["บ่าย"]) {
        let (hour, rest) = amount(rest).unwrap_or((1, rest));
        (12 + hour, strip_any(rest, &["โมง"]).unwrap_or(rest))
    } else if let Some(rest) = strip_any(text, &["ทุ่มนึง", "ทุ่มหนึ่ง", "ทุ่มตรง", "ทุ่ม"])
    {
        (19, rest)
    } else {
        let (hour, rest) = amount(text)?;
        let parts: &[(&[&str], i8)] = &[
            (&["ทุ่ม"], 18),
            (&["โมงเย็น"], 12),
            (&["โมงเช้า", "นาฬิกา"], 0),
            (&["โมง"], if hour <= 6 { 12 } else { 0 }),
        ];
        look_up(parts, rest).map(|(from, rest)| (from + hour, rest))?
    };
    let (minute, rest) = look_up(&[(&["ครึ่ง"], 30), (&["ตรง"], 0)], rest).unwrap_or((0, rest));
    Some((TimeOfDay { hour, minute }, rest))
}

#[test]
fn a_start_is_the_next_such_time_in_thailand() {
    // Sunday 27 December 2026, 14:15 in Thailand.
    let today = Moment(1_798_355_700_000);
    for (text, expected) in [
        ("19:00", Some("12-27 19:00")),
        ("9.30 น.", Some("12-28 09:30")),
        ("พรุ่งนี้ สองทุ่มครึ่ง", Some("12-28 20:30")),
        ("วันเสาร์นี้ บ่ายโมง", Some("01-02 13:00")),
        ("อาทิตย์ 10 โมง", Some("01-03 10:00")),
        ("5 ม.ค. 2570 4 โมงเย็น", Some("01-05 16:00")),
        ("5/1 เที่ยง", Some("01-05 12:00")),
        ("2027-01-09 7pm", Some("01-09 19:00")),
        ("วันนี้ 9:00", None),
        ("25:00", None),
        ("31/2 10:00", None),
        ("1 ธ.ค. 10:00", None),
    ] {
        let (day, rest) = strip_day(text).map_or((None, text), |(day, rest)| (Some(day), rest));
        let (time, rest) = strip_time_of_day(rest).unwrap();
        let start = StartTime { day, time }.after(today);
        let start = start.map(|start| start.in_thailand().strftime("%m-%d %H:%M").to_string());
        assert_eq!((start.as_deref(), rest), (expected, ""), "{text}");
    }
}
