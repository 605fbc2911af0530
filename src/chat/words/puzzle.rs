//! What the bot says about puzzles and drills, outside an exercise itself.

use jiff::civil::Time;

use super::common::thai_side;
use super::{CoachPhrase, Phrase};
use crate::domain::puzzle::{Difficulty, Solver, Solvers};
use crate::engine::puzzle::{NoSolution, Theme};
use crate::notation::thai_name;
use crate::rules::{Role, Side};

/// A longer list would fill the screen.
const MOST_NAMED: usize = 30;

#[derive(Clone, Copy, Debug)]
pub enum PuzzlePhrase<'a> {
    Menu,
    Standing(Solver),
    Theme(Theme),
    MateIn(u8),
    Easier,
    Harder,
    NoSuchPuzzle,
    NoneOfKind,
    AllSeen,
    NoMistakes,
    MistakesAreKept,
    /// Whether the person is to run.
    WhichPieces(bool),
    Pieces(&'a [Role]),
    DrillLength(Difficulty),
    NoDrill,
    NoTable,
    DailyIsOff,
    DailyIsOn(Time),
    /// With the day of the first one.
    DailyBegins(Time, &'a str),
    DailyStopped,
    DailyAt(Time),
    StopDaily,
    DailyOf(&'a str),
    LastSolution(&'a str),
    LastSolvers(&'a Solvers),
    Solvers(&'a Solvers),
    SetBy(&'a str),
    AnswerInPrivate,
    NothingPosted,
    PostIsGone,
    HowToSet,
    NoSolution(NoSolution, Side),
    SolveOnTheWeb,
}

impl Phrase for PuzzlePhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::Menu => "หมากกล: เลือกแบบที่ชอบได้เลยครับ บอทจะหาข้อที่พอดีกับฝีมือให้".into(),
            Self::Standing(Solver { rating, solved, streak, best_streak, .. }) => format!(
                "คะแนนหมากกล {} · แก้ได้ {solved} ข้อ · ติดกัน {streak} ข้อ (มากสุด {best_streak})",
                rating.rounded()
            ),
            Self::Theme(theme) => thai_theme(theme).into(),
            Self::MateIn(moves) => format!("รุกจนใน {moves} ตา"),
            Self::Easier => "หมากกลง่าย".into(),
            Self::Harder => "หมากกลยาก".into(),
            Self::NoSuchPuzzle => "ไม่มีหมากกลข้อนั้นครับ".into(),
            Self::NoneOfKind => "กติกานี้ไม่มีหมากกลแบบนั้นครับ เลือกแบบอื่นได้เลย".into(),
            Self::AllSeen => "หมากกลแบบนี้ คุณได้ลองครบทุกข้อแล้วครับ เลือกแบบอื่นได้เลย".into(),
            Self::NoMistakes => "ไม่มีตาที่พลาดรอให้ฝึกครับ เมื่อจบเกมให้กด ถอดหมาก บอทจะเก็บตาที่คุณพลาดไว้ให้".into(),
            Self::MistakesAreKept => "ผู้เล่นกลับมาลองแก้ตาที่ตัวเองพลาดเป็นหมากกลได้ครับ".into(),
            Self::WhichPieces(false) => "ฝึกไล่: ไล่ขุนตัวเดียวให้จนก่อนครบนับ จะไล่ด้วยตัวอะไรดีครับ".into(),
            Self::WhichPieces(true) => "ฝึกหนี: พาขุนตัวเดียวหนีจนครบนับ จะให้บอทไล่ด้วยตัวอะไรดีครับ".into(),
            Self::Pieces(pieces) => listed(pieces, " ", |role, many| match many {
                1 => thai_name(role).to_owned(),
                2 => format!("{}คู่", thai_name(role)),
                _ => format!("{} {many} ตัว", thai_name(role)),
            }),
            Self::DrillLength(Difficulty::Easy) => "แบบสั้น".into(),
            Self::DrillLength(Difficulty::Medium) => "แบบปานกลาง".into(),
            Self::DrillLength(Difficulty::Hard) => "แบบยาว".into(),
            Self::NoDrill => "ตัวหมากชุดนี้บังคับให้จนไม่ได้ครับ เลือกชุดอื่นจากปุ่มได้เลย".into(),
            Self::NoTable => "บอทตัวนี้ไม่มีตารางปลายกระดานของชุดนี้ จึงฝึกให้ไม่ได้ครับ เลือกชุดอื่นจากปุ่มได้เลย".into(),
            Self::DailyIsOff => "หมากกลประจำวัน: บอทลงหมากกลวันละข้อ แต่ละคนตอบแบบส่วนตัว วันถัดไปจะเฉลยและบอกชื่อคนที่แก้ได้\nให้ลงกี่โมงดีครับ เลือกจากปุ่ม หรือพิมพ์ เช่น หมากกลประจำวัน 6:30".into(),
            Self::DailyIsOn(time) => format!("ที่นี่มีหมากกลประจำวันทุกวัน เวลา {} น. ครับ", clock(time)),
            Self::DailyBegins(time, day) => {
                format!("บอทจะลงหมากกลทุกวัน เวลา {} น. ข้อถัดไปวันที่ {day} ครับ", clock(time))
            }
            Self::DailyStopped => "งดหมากกลประจำวันแล้วครับ".into(),
            Self::DailyAt(time) => format!("ทุกวัน {} น.", clock(time)),
            Self::StopDaily => "งดหมากกลประจำวัน".into(),
            Self::DailyOf(day) => format!("หมากกลประจำวันที่ {day}"),
            Self::LastSolution(line) => format!("เฉลยข้อที่แล้ว: {line}"),
            Self::LastSolvers(solvers) if *solvers == Solvers::default() => "ข้อที่แล้วไม่มีคนแก้ได้".into(),
            Self::LastSolvers(solvers) => format!("คนที่แก้ข้อที่แล้วได้: {}", thai_names(solvers)),
            Self::Solvers(solvers) if *solvers == Solvers::default() => "ยังไม่มีคนแก้ข้อนี้ได้ครับ".into(),
            Self::Solvers(solvers) => format!("คนที่แก้ได้แล้ว: {}", thai_names(solvers)),
            Self::SetBy(name) => format!("หมากกลของ {name}"),
            Self::AnswerInPrivate => "กดปุ่มเพื่อตอบแบบส่วนตัว คนอื่นจะได้ไม่เห็นคำตอบครับ".into(),
            Self::NothingPosted => "ยังไม่พบหมากกลของห้องครับ ถ้าอยู่ในกลุ่ม ให้กดปุ่มใต้หมากกลข้อนั้น".into(),
            Self::PostIsGone => "หมากกลข้อนั้นถูกลบไปแล้วครับ".into(),
            Self::HowToSet => "ตั้งหมากกลให้ทั้งห้องแก้: บอกฝ่าย แล้วตามด้วยตัวหมากกับช่อง เช่น\nตั้งหมาก ขาว ขุน ง1 เรือ ก1 ดำ ขุน จ8\nถ้าดำเดินก่อน ให้ต่อท้ายว่า ดำเดิน บอทจะตรวจให้ว่ามีคำตอบ".into(),
            Self::NoSolution(why, side) => {
                let side = thai_side(side);
                let why = match why {
                    NoSolution::GameIsOver => "เกมจบไปแล้ว".to_owned(),
                    NoSolution::TooSlow(mate) => CoachPhrase::Mate(mate).thai(),
                    NoSolution::Lost => format!("{side}เดินตาไหนก็เสียเปรียบ"),
                    NoSolution::ManyMovesWin => {
                        format!("{side}ได้เปรียบอยู่แล้วไม่ว่าจะเดินตาไหน และบอทไม่พบทางรุกจนภายใน 5 ตา")
                    }
                    NoSolution::NothingToFind => format!("บอทไม่พบทางให้{side}รุกจนหรือได้ตัว"),
                };
                format!("รูปหมากนี้ยังเป็นหมากกลไม่ได้ครับ {why}")
            }
            Self::SolveOnTheWeb => "ตอบบนเว็บ".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Menu => "Puzzles: choose a kind, and you get one at your level.".into(),
            Self::Standing(Solver { rating, solved, streak, best_streak, .. }) => format!(
                "Puzzle rating {} · {solved} solved · streak {streak} (best {best_streak})",
                rating.rounded()
            ),
            Self::Theme(Theme::Material) => "Win material".into(),
            Self::Theme(theme) => super::capitalised(&theme.key().replace('-', " ")),
            Self::MateIn(moves) => format!("Mate in {moves}"),
            Self::Easier => "Easy puzzle".into(),
            Self::Harder => "Hard puzzle".into(),
            Self::NoSuchPuzzle => "There is no puzzle with that number.".into(),
            Self::NoneOfKind => "These rules have no puzzle of that kind. Choose another.".into(),
            Self::AllSeen => "You have tried every puzzle of that kind. Choose another.".into(),
            Self::NoMistakes => "No mistake of yours is waiting. Review a finished game, and the bot keeps your mistakes for you.".into(),
            Self::MistakesAreKept => "Each player can retry their own mistakes as puzzles.".into(),
            Self::WhichPieces(false) => "Chase a lone khun, and mate it before the count runs out. With which pieces?".into(),
            Self::WhichPieces(true) => "Keep a lone khun safe until the count runs out. Which pieces chase you?".into(),
            Self::Pieces(pieces) => super::capitalised(&listed(pieces, " and ", |role, many| match many {
                1 => role.to_string(),
                _ => format!("{many} {role}"),
            })),
            Self::DrillLength(Difficulty::Easy) => "A short one".into(),
            Self::DrillLength(Difficulty::Medium) => "A medium one".into(),
            Self::DrillLength(Difficulty::Hard) => "A long one".into(),
            Self::NoDrill => "Those pieces cannot force mate. Choose others from the buttons.".into(),
            Self::NoTable => "This bot has no endgame table for those pieces, so it cannot drill them. Choose others from the buttons.".into(),
            Self::DailyIsOff => "The bot can post a puzzle here every day. Everyone answers in private, and the next day's post gives the solution and names the solvers.\nAt what time in Thailand? Tap one, or type: /daily 6:30".into(),
            Self::DailyIsOn(time) => format!("A puzzle is posted here every day at {}, Thai time.", clock(time)),
            Self::DailyBegins(time, day) => {
                format!("A puzzle will be posted every day at {}, Thai time. The next is on {day}.", clock(time))
            }
            Self::DailyStopped => "There will be no more daily puzzles here.".into(),
            Self::DailyAt(time) => format!("Daily at {}", clock(time)),
            Self::StopDaily => "Stop the daily puzzle".into(),
            Self::DailyOf(day) => format!("The puzzle for {day}"),
            Self::LastSolution(line) => format!("The last one's solution: {line}"),
            Self::LastSolvers(solvers) if *solvers == Solvers::default() => "Nobody solved it.".into(),
            Self::Solvers(solvers) if *solvers == Solvers::default() => "Nobody has solved it yet.".into(),
            Self::LastSolvers(solvers) | Self::Solvers(solvers) => format!("Solved by {}", english_names(solvers)),
            Self::SetBy(name) => format!("A puzzle by {name}"),
            Self::AnswerInPrivate => "Tap the button to answer in private, so that nobody sees your moves.".into(),
            Self::NothingPosted => "No room's puzzle was found. In a group, tap the button under that puzzle.".into(),
            Self::PostIsGone => "That puzzle is no longer kept.".into(),
            Self::HowToSet => "To set a puzzle for the room, name each side and then its pieces with their squares:\n/setpuzzle white Kd1 Ra1 black Ke8\nAdd \"black to move\" if Black starts. The bot checks that it has a solution.".into(),
            Self::NoSolution(why, side) => {
                let why = match why {
                    NoSolution::GameIsOver => "The game is already over.".to_owned(),
                    NoSolution::TooSlow(mate) => CoachPhrase::Mate(mate).english(),
                    NoSolution::Lost => format!("{side} is losing after every move."),
                    NoSolution::ManyMovesWin => {
                        format!("{side} is winning after many moves, and no mate in five or fewer was found.")
                    }
                    NoSolution::NothingToFind => format!("No way was found for {side} to mate or to win material."),
                };
                format!("That position is no puzzle yet. {why}")
            }
            Self::SolveOnTheWeb => "Solve on the web".into(),
        }
    }
}

fn thai_theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Mate => "รุกจน",
        Theme::Material => "กินตัว",
        Theme::Save => "เอาตัวรอด",
        Theme::Chase => "ไล่และหนี",
        Theme::LoosePiece => "กินตัวขาด",
        Theme::Fork => "คร่อม",
        Theme::Pin => "กดหน้าขุน",
        Theme::Skewer => "เสียบ",
        Theme::DiscoveredCheck => "เปิดรุก",
        Theme::Sacrifice => "สละตัว",
        Theme::Flip => "หงายเบี้ย",
        Theme::QuietMove => "ตาเงียบ",
    }
}

fn clock(time: Time) -> String {
    time.strftime("%H:%M").to_string()
}

/// Each run of one role is named once, with its length.
fn listed(pieces: &[Role], joint: &str, name: impl Fn(Role, usize) -> String) -> String {
    let runs = pieces.chunk_by(|one, other| one == other).map(|run| name(run[0], run.len()));
    runs.collect::<Vec<_>>().join(joint)
}

fn thai_names(solvers: &Solvers) -> String {
    match named(solvers) {
        (names, 0) => names,
        (names, more) if names.is_empty() => format!("ผู้เล่นบนเว็บ {more} คน"),
        (names, more) => format!("{names} และอีก {more} คน"),
    }
}

fn english_names(solvers: &Solvers) -> String {
    match named(solvers) {
        (names, 0) => names,
        (names, more) if names.is_empty() => format!("{more} on the web"),
        (names, more) => format!("{names} and {more} more"),
    }
}

/// The first names, and how many people that leaves out.
fn named(Solvers { names, unnamed }: &Solvers) -> (String, usize) {
    let (named, rest) = names.split_at(names.len().min(MOST_NAMED));
    (named.join(", "), rest.len() + unnamed)
}
