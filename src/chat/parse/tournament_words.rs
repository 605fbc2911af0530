//! The words that may follow a verb about a tournament or a result.

use super::options::{Word, first_word, look_up, strip_any, strip_digits};
use super::pace::strip_pace;
use super::start_time::{Day, TimeOfDay, strip_day, strip_time_of_day};
use crate::domain::Pace;
use crate::domain::tournament::tiebreak::TieBreak;
use crate::domain::tournament::{Format, Verdict};
use crate::rules::{Side, Variant};

const DAY: u32 = 86_400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentWord<'a> {
    /// One that other verbs take too.
    Common(Word<'a>),
    Nothing,
    Numbered(Numbered, u32),
    Format(Format),
    Rounds(u32),
    RealBoards(bool),
    /// With the days of a round, if they are given.
    League(Option<u32>),
    NoLeague,
    Day(Day),
    Time(TimeOfDay),
    TieBreak(TieBreak),
    /// White is whoever is named first.
    Verdict(Verdict),
}

/// What a number after its label counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbered {
    Tournament,
    Round,
    Board,
    Page,
    Entrant,
}

use TournamentWord::{League, NoLeague, Nothing, RealBoards};

const LABELS: &[(&[&str], Numbered)] = &[
    (&["รายการที่", "รายการ", "tournament", "event"], Numbered::Tournament),
    (&["รอบที่", "รอบ", "round"], Numbered::Round),
    (&["กระดานที่", "กระดาน", "คู่ที่", "board"], Numbered::Board),
    (&["หน้า", "page"], Numbered::Page),
    (&["คนที่", "player", "#"], Numbered::Entrant),
];

/// Fewer than other verbs skip, since words such as หน่อย are names too.
pub const FILLERS: &[&str] =
    &["ครับผม", "ครับ", "คับ", "ค่ะ", "นะ", "กติกา", "rules", "please", ",", "!"];

/// A longer word is listed before any that it starts with.
const FORMATS: &[(&[&str], Format)] = &[
    (
        &[
            "พบกันหมดสองเที่ยว",
            "พบกันหมด 2 เที่ยว",
            "พบกันหมดสองรอบ",
            "เหย้าเยือน",
            "double round robin",
            "double round-robin",
            "double",
        ],
        Format::DoubleRoundRobin,
    ),
    (&["พบกันหมด", "round robin", "round-robin", "roundrobin", "all-play-all"], Format::RoundRobin),
    (&["สวิสส์", "สวิสต์", "สวิส", "swiss"], Format::Swiss),
    (&["แพ้คัดออก", "น็อกเอาต์", "น็อคเอาท์", "knockout", "knock-out"], Format::Knockout),
];

const TIEBREAKS: &[(&[&str], TieBreak)] = &[
    (&["ผลที่พบกัน", "เฮดทูเฮด", "direct encounter", "de"], TieBreak::DirectEncounter),
    (
        &["บุคโฮลซ์ตัด 1", "บุคโฮลซ์ตัด", "buchholz cut 1", "buchholz cut", "bh/c1"],
        TieBreak::BuchholzCut1,
    ),
    (&["บุคโฮลซ์", "บุชโฮลซ์", "buchholz", "bh"], TieBreak::Buchholz),
    (&["ซอนเนบอร์น-เบอร์เกอร์", "ซอนเนบอร์น", "sonneborn-berger", "sb"], TieBreak::SonnebornBerger),
    (&["คะแนนสะสม", "progressive score", "progressive", "ps"], TieBreak::Progressive),
    (&["จำนวนเกมที่ชนะ", "จำนวนชนะ", "wins", "win"], TieBreak::Wins),
];

const OTHER_REGULATIONS: &[(&[&str], TournamentWord<'_>)] = &[
    (&["กระดานจริง", "real boards", "real board", "over the board", "otb"], RealBoards(true)),
    (&["กติกาสากล"], TournamentWord::Common(Word::Rules(Variant::Standard))),
    (&["ออนไลน์", "online"], RealBoards(false)),
    (&["แข่งต่อเนื่อง", "ไม่เป็นลีก", "no league"], NoLeague),
    (&["สัปดาห์ละรอบ", "อาทิตย์ละรอบ", "weekly"], League(Some(7))),
    (&["วันละรอบ", "daily"], League(Some(1))),
    (&["ลีก", "league"], League(None)),
    (
        &[
            "เริ่มแข่ง",
            "เริ่ม",
            "ระบบ",
            "แบบ",
            "เวลา",
            "ตาละ",
            "ไทเบรก",
            "starting",
            "starts",
            "start",
            "at",
            "tie-breaks",
            "tiebreaks",
        ],
        Nothing,
    ),
];

const fn forfeit(winner: Option<Side>) -> Verdict {
    Verdict::Forfeit { winner }
}

const VERDICTS: &[(&[&str], Verdict)] = &[
    (
        &["ขาวชนะบาย", "ชนะบาย", "ชนะผ่าน", "wins by forfeit", "won by forfeit", "+-"],
        forfeit(Some(Side::White)),
    ),
    (
        &["ดำชนะบาย", "แพ้บาย", "loses by forfeit", "lost by forfeit", "forfeits to", "-+"],
        forfeit(Some(Side::Black)),
    ),
    (&["ไม่มาทั้งคู่", "both absent", "--"], forfeit(None)),
    (
        &["ฉันชนะ", "ผมชนะ", "ขาวชนะ", "ชนะ", "beats", "beat", "won", "wins", "win", "1-0"],
        Verdict::win(Side::White),
    ),
    (
        &[
            "ฉันแพ้",
            "ผมแพ้",
            "ดำชนะ",
            "แพ้ให้",
            "แพ้",
            "loses to",
            "lost to",
            "loses",
            "lost",
            "loss",
            "0-1",
        ],
        Verdict::win(Side::Black),
    ),
    (
        &[
            "เสมอกับ",
            "เสมอกัน",
            "เสมอ",
            "draws with",
            "drew with",
            "draws",
            "drew",
            "draw",
            "½-½",
            "1/2-1/2",
            "0.5-0.5",
        ],
        Verdict::DRAW,
    ),
    (&["โมฆะ", "void", "0-0"], Verdict::Annulled),
];

/// What a button types for a format.
pub fn format_word(format: Format) -> &'static str {
    match format {
        Format::RoundRobin => "round robin",
        Format::DoubleRoundRobin => "double round robin",
        Format::Swiss => "swiss",
        Format::Knockout => "knockout",
    }
}

/// What a button types for a result.
pub fn verdict_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Played { winner: Some(Side::White) } => "1-0",
        Verdict::Played { winner: Some(Side::Black) } => "0-1",
        Verdict::Played { winner: None } => "draw",
        Verdict::Forfeit { winner: Some(Side::White) } => "+-",
        Verdict::Forfeit { winner: Some(Side::Black) } => "-+",
        Verdict::Forfeit { winner: None } => "--",
        Verdict::Annulled => "0-0",
    }
}

type Found<'a> = Option<(TournamentWord<'a>, &'a str)>;

/// A word about how a tournament is played, and the rest.
pub fn regulation(text: &str) -> Found<'_> {
    let format = || look_up(FORMATS, text).map(|(it, rest)| (TournamentWord::Format(it), rest));
    let tiebreak =
        || look_up(TIEBREAKS, text).map(|(it, rest)| (TournamentWord::TieBreak(it), rest));
    let day = || strip_day(text).map(|(it, rest)| (TournamentWord::Day(it), rest));
    let time = || strip_time_of_day(text).map(|(it, rest)| (TournamentWord::Time(it), rest));
    let rounds = || {
        let (rounds, rest) = strip_digits(text)?;
        Some((
            TournamentWord::Rounds(rounds),
            strip_any(rest.trim_start(), &["รอบ", "rounds", "round"])?,
        ))
    };
    let pace =
        || common(text).filter(|(word, _)| matches!(word, TournamentWord::Common(Word::Pace(_))));
    (round_days(text).or_else(format).or_else(pace))
        .or_else(|| look_up(OTHER_REGULATIONS, text))
        .or_else(tiebreak)
        .or_else(rounds)
        .or_else(day)
        .or_else(time)
}

pub fn verdict(text: &str) -> Found<'_> {
    look_up(VERDICTS, text).map(|(verdict, rest)| (TournamentWord::Verdict(verdict), rest))
}

/// A labelled number, or one of the words that any verb may take.
pub fn common(text: &str) -> Found<'_> {
    let numbered = look_up(LABELS, text).and_then(|(label, rest)| {
        strip_digits(rest).map(|(number, rest)| (TournamentWord::Numbered(label, number), rest))
    });
    let filler = || strip_any(text, FILLERS).map(|rest| (Nothing, rest));
    let shared =
        || first_word(text).and_then(|(word, rest)| Some((TournamentWord::Common(word?), rest)));
    numbered.or_else(filler).or_else(shared)
}

/// `รอบละ 3 วัน`, `ลีก 1 สัปดาห์` or `3 days a round`. A part of a day comes to 0, which is refused.
fn round_days(text: &str) -> Found<'_> {
    let after_label = strip_any(text, &["รอบละ", "ลีก", "league"]);
    let (Pace::Seconds(seconds), rest) = strip_pace(after_label.unwrap_or(text))? else {
        return None;
    };
    let rest =
        strip_any(rest, &["ต่อรอบ", "a round", "per round"]).or(after_label.and(Some(rest)))?;
    let is_pace = seconds < DAY && !text.starts_with("รอบละ") && after_label.is_some();
    let days = if seconds.is_multiple_of(DAY) { seconds / DAY } else { 0 };
    (!is_pace).then_some((League(Some(days)), rest))
}
