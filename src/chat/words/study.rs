//! What the bot says about records, hints and reviews.

use super::common::thai_side;
use super::refusal::thai::thai_bad_record;
use super::{CommonPhrase, Names, Phrase};
use crate::engine::Mistake;
use crate::notation::{RecordError, thai_name};
use crate::rules::Side;

#[derive(Clone, Copy, Debug)]
pub enum StudyPhrase<'a> {
    RecordOf(u32),
    GameOf(usize, usize),
    ToMove(Side),
    ToStart,
    Back(usize),
    Forward(usize),
    ToEnd,
    NextGame,
    StepOnPage,
    /// With the number of its last move.
    EndsAt(usize),
    /// With its place in a file of several games.
    BadRecord(Option<usize>, &'a RecordError),
    MoreBadRecords(usize),
    OnlyFirstGames(usize),
    NoRecord,
    Thinking,
    Hint(&'a str),
    ReviewOf(&'a Names),
    ChancesOf(Side),
    MoveAxis,
    TurningPoints(usize),
    /// With its number on the chart.
    TurningPoint(usize),
    /// Each player who made any, with their move numbers.
    OtherMistakes(&'a [(&'a str, Vec<usize>)]),
    Mistake(Mistake),
    /// Each player's name, with a percentage if they had anything to decide.
    Accuracy(&'a [(&'a str, Option<u8>)]),
    /// The reply that punishes a mistake, and both sides' moves after it.
    Punishment(&'a str, &'a [String]),
    Better(&'a str),
    NoHintsBetweenPeople,
    LikeALiveGame,
    EngineBusy,
}

impl Phrase for StudyPhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::RecordOf(number) => format!("บันทึกหมาก โต๊ะ {number}"),
            Self::GameOf(number, all) => format!("เกมที่ {number} จาก {all}"),
            Self::ToMove(which) => format!("{}เดินก่อน", thai_side(which)),
            Self::ToStart => "ต้นเกม".into(),
            Self::Back(1) => "‹ ถอย".into(),
            Self::Back(plies) => format!("« ถอย {plies}"),
            Self::Forward(1) => "ต่อไป ›".into(),
            Self::Forward(plies) => format!("ข้าม {plies} »"),
            Self::ToEnd => "ท้ายเกม".into(),
            Self::NextGame => "เกมถัดไป".into(),
            Self::StepOnPage => "ดูทีละตาบนเว็บ".into(),
            Self::EndsAt(last) => format!("เกมนี้มีถึงตาที่ {last} ครับ"),
            Self::BadRecord(game, error) => thai_bad_record(game, error),
            Self::MoreBadRecords(more) => format!("อ่านไม่ได้อีก {more} เกม"),
            Self::OnlyFirstGames(most) => format!("เปิดได้แค่ {most} เกมแรก"),
            Self::NoRecord => "ไม่พบบันทึกหมากครับ พิมพ์ /เปิดหมาก ตามด้วยบันทึกหมากหรือ FEN".into(),
            Self::Thinking => "กำลังคิด รอสักครู่ครับ".into(),
            Self::Hint(best) => format!("คำใบ้: ลองเดิน {best}"),
            Self::ReviewOf(names) => format!("ถอดหมาก {}", CommonPhrase::Pairing(names).thai()),
            Self::ChancesOf(which) => format!("โอกาสของ{}", thai_side(which)),
            Self::MoveAxis => "ตาที่".into(),
            Self::TurningPoints(0) => "ไม่พบตาที่พลาดชัดเจน".into(),
            Self::TurningPoints(points) => {
                format!("มีจุดเปลี่ยน {points} จุด ลูกศรแดงคือตาที่เดินไป ลูกศรเขียวคือตาที่ดีกว่า")
            }
            Self::TurningPoint(number) => format!("จุดที่ {number}"),
            Self::Mistake(Mistake::MissesMate) => "พลาดโอกาสรุกจน".into(),
            Self::Mistake(Mistake::AllowsMate) => "จะถูกรุกจน".into(),
            Self::Mistake(Mistake::MissesCount) => "ไล่ไม่ทันนับ".into(),
            Self::Mistake(Mistake::Loses(role)) => format!("จะเสีย{}", thai_name(role)),
            Self::Mistake(Mistake::MissesCapture(role)) => {
                format!("พลาดโอกาสกิน{}", thai_name(role))
            }
            Self::Mistake(Mistake::GivesUpLead) => "เสียความได้เปรียบ".into(),
            Self::Mistake(Mistake::FallsBehind) => "ตกเป็นรอง".into(),
            Self::OtherMistakes(players) => format!("ตาอื่นที่พลาด: {}", move_numbers(players, "ตาที่")),
            Self::Accuracy(players) => format!("ความแม่นยำ: {}", percentages(players)),
            Self::Punishment(reply, []) => format!("อีกฝ่ายตอบได้ด้วย {reply}"),
            Self::Punishment(reply, rest) => {
                format!("อีกฝ่ายตอบได้ด้วย {reply} แล้วผลัดกันเดิน {}", rest.join(" → "))
            }
            Self::Better(better) => format!("ควรเดิน {better}"),
            Self::NoHintsBetweenPeople => "คำใบ้มีเฉพาะเกมที่เล่นกับบอทครับ".into(),
            Self::LikeALiveGame => "รูปหมากนี้คล้ายเกมที่ยังเล่นกันอยู่ รอให้เกมนั้นจบก่อนนะครับ".into(),
            Self::EngineBusy => "มีคิวรออยู่หลายเกม อีกสักครู่ค่อยลองใหม่นะครับ".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::RecordOf(number) => format!("The record of table {number}"),
            Self::GameOf(number, all) => format!("Game {number} of {all}"),
            Self::ToMove(side) => format!("{side} moves first"),
            Self::ToStart => "Start".into(),
            Self::Back(1) => "‹ Back".into(),
            Self::Back(plies) => format!("« Back {plies}"),
            Self::Forward(1) => "Next ›".into(),
            Self::Forward(plies) => format!("Skip {plies} »"),
            Self::ToEnd => "End".into(),
            Self::NextGame => "Next game".into(),
            Self::StepOnPage => "Step through on the web".into(),
            Self::EndsAt(last) => format!("This game ends at move {last}."),
            Self::BadRecord(None, error) => format!("Cannot read {error}."),
            Self::BadRecord(Some(game), error) => format!("Cannot read game {game}, {error}."),
            Self::MoreBadRecords(more) => format!("Nor {more} more."),
            Self::OnlyFirstGames(most) => format!("Only the first {most} games are shown."),
            Self::NoRecord => {
                "There is no record here. Send /show and then a record or a FEN.".into()
            }
            Self::Thinking => "Thinking. It will be a moment.".into(),
            Self::Hint(best) => format!("Hint: try {best}"),
            Self::ReviewOf(names) => {
                format!("Review of {}", CommonPhrase::Pairing(names).english())
            }
            Self::ChancesOf(side) => format!("{side}'s chances"),
            Self::MoveAxis => "move".into(),
            Self::TurningPoints(0) => "No clear mistake was found.".into(),
            Self::TurningPoints(_) => {
                "Where it turned: the red arrow was played, and the green one was better.".into()
            }
            Self::TurningPoint(number) => format!("Point {number}"),
            Self::Mistake(Mistake::MissesMate) => "that missed a mate".into(),
            Self::Mistake(Mistake::AllowsMate) => "that allowed a mate".into(),
            Self::Mistake(Mistake::MissesCount) => "that was too slow for the count".into(),
            Self::Mistake(Mistake::Loses(role)) => format!("that could lose a {role}"),
            Self::Mistake(Mistake::MissesCapture(role)) => {
                format!("that missed the chance to take a {role}")
            }
            Self::Mistake(Mistake::GivesUpLead) => "that let the lead slip".into(),
            Self::Mistake(Mistake::FallsBehind) => "that fell behind".into(),
            Self::OtherMistakes(players) => {
                format!("Other mistakes: {}", move_numbers(players, "at move"))
            }
            Self::Accuracy(players) => format!("Accuracy: {}", percentages(players)),
            Self::Punishment(reply, []) => format!("The opponent can reply {reply}."),
            Self::Punishment(reply, rest) => {
                format!("The opponent can reply {reply}, and play goes on {}.", rest.join(" → "))
            }
            Self::Better(better) => format!("{better} was better."),
            Self::NoHintsBetweenPeople => "Hints are only for games against the computer.".into(),
            Self::LikeALiveGame => {
                "That position is too like a game that is still being played.".into()
            }
            Self::EngineBusy => {
                "Several games are waiting their turn. Try again in a moment.".into()
            }
        }
    }
}

fn percentages(players: &[(&str, Option<u8>)]) -> String {
    let each = players.iter().map(|(name, percent)| match percent {
        Some(percent) => format!("{name} {percent}%"),
        None => format!("{name} –"),
    });
    each.collect::<Vec<_>>().join(" · ")
}

fn move_numbers(players: &[(&str, Vec<usize>)], label: &str) -> String {
    let each = players.iter().map(|(name, numbers)| {
        let numbers: Vec<_> = numbers.iter().map(usize::to_string).collect();
        format!("{name} {label} {}", numbers.join(", "))
    });
    each.collect::<Vec<_>>().join(" · ")
}
