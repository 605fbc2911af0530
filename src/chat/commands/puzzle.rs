//! Commands that give a puzzle or a drill, and that post one for a room.

use jiff::civil::Time;

use super::Command;
use super::verb::{Declaration, Unaddressed};
use crate::chat::parse::arguments::Takes;
use crate::chat::{Arguments, Field, ParseError, Setup};
use crate::domain::puzzle::{Difficulty, Drill, Filter, PuzzleId};
use crate::rules::Variant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleCommand {
    Menu(Option<Variant>),
    Deal(PuzzleRequest),
    /// The next of the sender's own mistakes.
    Mistakes,
    /// With no pieces, it asks for them.
    Drill(Drill, Option<Variant>),
    Daily(DailyChange),
    /// With no position, it explains how to give one.
    Set(Option<Setup>, Option<Variant>),
    /// These two name a posted puzzle by its key, or else mean the latest.
    Solve(Option<String>),
    Solvers(Option<String>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRequest {
    pub id: Option<PuzzleId>,
    pub filter: Filter,
    pub difficulty: Difficulty,
    pub rules: Option<Variant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyChange {
    None,
    On(Time),
    Off,
}

impl PuzzleCommand {
    /// หมากกลยาก is a remark, and ตั้งหมาก by itself is said over a real board.
    pub fn is_unmistakable(&self) -> bool {
        match self {
            Self::Deal(request) => request.difficulty == Difficulty::Medium,
            Self::Set(setup, _) => setup.is_some(),
            _ => true,
        }
    }
}

verbs! {
    PUZZLE = Declaration::new(&["puzzle", "หมากกล"], deal)
        .takes(&[Takes::Practice, Takes::Theme, Takes::Rules])
        .example("รุกจน 2 ตา", "mate in 2")
        .slash(
            &[Field::Theme, Field::Number, Field::Rules],
            "แก้หมากกลที่พอดีกับฝีมือของคุณ",
            "Solve a puzzle at your level",
        )
        .unaddressed(Unaddressed::IfUnmistakable);

    PUZZLES = Declaration::new(&["puzzles", "เมนูหมากกล"], |given| Ok(PuzzleCommand::Menu(given.rules).into()))
        .takes(&[Takes::Rules])
        .label("เมนูหมากกล", "Puzzle menu")
        .unaddressed(Unaddressed::IfThai);

    MISTAKES = Declaration::new(&["mistakes", "ฝึกจากตาที่พลาด"], |_| Ok(PuzzleCommand::Mistakes.into()))
        .label("ฝึกจากตาที่พลาด", "Retry my mistakes")
        .unaddressed(Unaddressed::IfThai);

    DRILL = Declaration::new(&["drill", "ฝึกไล่", "ฝึกปลายกระดาน"], |given| drill(given, false))
        .takes(&[Takes::Practice, Takes::Pieces, Takes::Rules])
        .label("ฝึกปลายกระดาน", "Endgame drills")
        .example("โคน เม็ด", "khon met")
        .slash(&[], "ฝึกไล่หรือหนีให้ทันนับ", "Practise a chase against the count")
        .unaddressed(Unaddressed::IfThai);

    ESCAPE = Declaration::new(&["escape", "ฝึกหนี"], |given| drill(given, true))
        .takes(&[Takes::Practice, Takes::Pieces, Takes::Rules])
        .example("เรือ", "ruea")
        .unaddressed(Unaddressed::IfThai);

    DAILY = Declaration::new(&["daily", "หมากกลประจำวัน", "หมากกลรายวัน", "daily puzzle"], daily)
        .takes(&[Takes::Practice, Takes::TimeOfDay, Takes::Switch])
        .label("หมากกลประจำวัน", "Daily puzzle")
        .example("8:00", "8:00")
        .slash(&[Field::Hour], "ให้ห้องนี้มีหมากกลทุกวัน", "Have a puzzle posted here every day")
        .unaddressed(Unaddressed::IfThai);

    SET_PUZZLE = Declaration::new(&["setpuzzle", "ตั้งหมาก", "ตั้งหมากกล", "set a puzzle"], |given| {
        Ok(PuzzleCommand::Set(given.practice.setup, given.rules).into())
    })
        .takes(&[Takes::Position])
        .label("ตั้งหมากกล", "Set a puzzle")
        .example("ขาว ขุน ง1 เรือ ก1 ดำ ขุน จ8", "white Kd1 Ra1 black Ke8")
        .slash(&[Field::Position], "ตั้งหมากกลให้ทั้งห้องแก้", "Set a puzzle for the room")
        .unaddressed(Unaddressed::IfUnmistakable);

    SOLVE = Declaration::new(&["solve", "ตอบหมากกล"], |given| Ok(PuzzleCommand::Solve(given.practice.key).into()))
        .takes(&[Takes::Practice, Takes::Key])
        .unaddressed(Unaddressed::IfThai);

    SOLVERS = Declaration::new(&["solvers", "ใครแก้ได้บ้าง"], |given| {
        Ok(PuzzleCommand::Solvers(given.practice.key).into())
    })
        .takes(&[Takes::Practice, Takes::Key])
        .label("ใครแก้ได้บ้าง", "Who has solved it");
}

/// After a theme, a number is the length of the mate. By itself it names one puzzle.
fn deal(given: Arguments) -> Result<Command, ParseError> {
    let (filter, difficulty) = (given.practice.filter, given.practice.difficulty);
    let id = given.number.map(PuzzleId);
    Ok(PuzzleCommand::Deal(PuzzleRequest { id, filter, difficulty, rules: given.rules }).into())
}

fn drill(given: Arguments, runs: bool) -> Result<Command, ParseError> {
    if given.number.is_some() {
        return Err(ParseError::Options(given.verb));
    }
    let (pieces, difficulty) = (given.practice.pieces, given.practice.difficulty);
    Ok(PuzzleCommand::Drill(Drill { pieces, runs, difficulty }, given.rules).into())
}

fn daily(given: Arguments) -> Result<Command, ParseError> {
    const USUAL_TIME: Time = Time::constant(8, 0, 0, 0);
    let hour = given.number.map(|hour| Time::new(hour.try_into().ok()?, 0, 0, 0).ok());
    let change = match (given.practice.time.map(Some).or(hour), given.switch) {
        (Some(Some(time)), None | Some(Some(true))) => DailyChange::On(time),
        (None, Some(Some(true))) => DailyChange::On(USUAL_TIME),
        (None, Some(Some(false))) => DailyChange::Off,
        (None, None) => DailyChange::None,
        _ => return Err(ParseError::TimeOfDay),
    };
    Ok(PuzzleCommand::Daily(change).into())
}
