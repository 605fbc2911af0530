//! What the coach says: why a move is good, and how a chase stands against the count.

use super::Phrase;
use super::common::thai_side;
use crate::engine::{Counting, ForcedMate, Purpose, Slip};
use crate::notation::{thai_name, thai_square};
use crate::rules::{Role, Square};

#[derive(Clone, Copy, Debug)]
pub enum CoachPhrase<'a> {
    Purpose(Purpose),
    Mate(ForcedMate),
    NoMate,
    Corner(Square),
    /// With the number of the move, and the move as it is written.
    Slip(Slip, usize, &'a str),
    BeforeMove(&'a str),
    AfterMove(&'a str),
    AtTheEnd(&'a str),
}

impl Phrase for CoachPhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::Purpose(purpose) => thai_purpose(purpose),
            Self::Mate(mate) => thai_mate(mate),
            Self::NoMate => "ถ้าเดินถูกทั้งสองฝ่าย จะไล่ไม่จนและเสมอกัน".into(),
            Self::Corner(corner) => format!("มุมที่ฝ่ายหนีปลอดภัยที่สุดคือ {}", thai_square(corner)),
            Self::Slip(slip, number, played) => {
                let lost = if slip.had_win { "ชนะ" } else { "เสมอ" };
                format!("{}เสียโอกาส{lost}ไปในตาที่ {number} ({played})", thai_side(slip.side))
            }
            Self::BeforeMove(advice) => format!("ก่อนเดิน: {advice}"),
            Self::AfterMove(advice) => format!("หลังเดิน: {advice}"),
            Self::AtTheEnd(advice) => format!("ตอนจบเกม: {advice}"),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Purpose(purpose) => english_purpose(purpose),
            Self::Mate(mate) => english_mate(mate),
            Self::NoMate => "With best play nobody can mate, so it is a draw.".into(),
            Self::Corner(corner) => {
                format!("The lone khun's safest corner is {corner}.")
            }
            Self::Slip(slip, number, played) => {
                let lost = if slip.had_win { "win" } else { "draw" };
                format!("{} threw the {lost} away at move {number} ({played}).", slip.side)
            }
            Self::BeforeMove(advice) => format!("Before it: {advice}"),
            Self::AfterMove(advice) => format!("After it: {advice}"),
            Self::AtTheEnd(advice) => format!("When it ended: {advice}"),
        }
    }
}

/// How a forced mate stands against the count.
enum Race {
    NoCount,
    MateFits {
        left: u16,
    },
    MateIsLate {
        left: u16,
    },
    /// Taking the last piece starts a fresh count.
    CaptureFits {
        needed: u8,
        left: u16,
    },
    CaptureIsLate {
        needed: u8,
        left: u16,
    },
    FreshCountIsShort,
    FitsIfAsked,
    IsLateIfAsked,
    MustStopCounting,
}

impl Race {
    fn of(mate: ForcedMate) -> Self {
        let Some(needed) = mate.moves_needed else { return Self::FreshCountIsShort };
        let left = match (mate.counting, mate.moves_left) {
            (Counting::Running, Some(left)) => left,
            (Counting::Own(left), _) if u16::from(needed) <= left => left,
            _ if !mate.fits() => return Self::IsLateIfAsked,
            (Counting::Own(_), _) => return Self::MustStopCounting,
            (_, Some(_)) => return Self::FitsIfAsked,
            (_, None) => return Self::NoCount,
        };
        match (needed == mate.moves, mate.fits()) {
            (true, true) => Self::MateFits { left },
            (true, false) => Self::MateIsLate { left },
            (false, true) => Self::CaptureFits { needed, left },
            (false, false) => Self::CaptureIsLate { needed, left },
        }
    }
}

fn thai_mate(mate: ForcedMate) -> String {
    let (side, other, moves) = (thai_side(mate.side), thai_side(!mate.side), mate.moves);
    let (mates, needs) =
        (format!("{side}ไล่จนได้ใน {moves} ตา"), format!("{side}ต้องใช้ {moves} ตาจึงจะไล่จน"));
    match Race::of(mate) {
        Race::NoCount => mates,
        Race::MateFits { left } => format!("{mates} และเหลือนับอีก {left} ตา"),
        Race::MateIsLate { left } => format!("{needs} แต่เหลือนับอีก {left} ตา จึงไล่ไม่ทัน"),
        Race::CaptureFits { needed, left } => {
            format!("{mates} เหลือนับอีก {left} ตา แต่จะกินตัวสุดท้ายได้ใน {needed} ตา แล้วเริ่มนับใหม่")
        }
        Race::CaptureIsLate { needed, left } => {
            format!("{side}ต้องใช้ {needed} ตาจึงจะกินตัวสุดท้ายได้ แต่เหลือนับอีก {left} ตา จึงไล่ไม่ทัน")
        }
        Race::FreshCountIsShort => format!("{needs} แต่พอกินตัวสุดท้ายจะเริ่มนับศักดิ์หมากและไล่ไม่ทัน"),
        Race::FitsIfAsked => format!("{mates} แม้{other}จะขอนับศักดิ์กระดาน"),
        Race::IsLateIfAsked => format!("{needs} ถ้า{other}ขอนับศักดิ์กระดานจะไล่ไม่ทัน"),
        Race::MustStopCounting => format!("{mates} แต่ต้องหยุดนับก่อน"),
    }
}

fn english_mate(mate: ForcedMate) -> String {
    let (side, other, moves) = (mate.side, !mate.side, mate.moves);
    let (mates, needs) =
        (format!("{side} mates in {moves}"), format!("{side} needs {moves} moves to mate"));
    match Race::of(mate) {
        Race::NoCount => format!("{mates}."),
        Race::MateFits { left } => format!("{mates}, and the count gives {left}."),
        Race::MateIsLate { left } => format!("{needs}, but the count gives only {left}."),
        Race::CaptureFits { needed, left } => format!(
            "{mates}. The count gives {left}, but taking the last piece in {needed} starts a new count."
        ),
        Race::CaptureIsLate { needed, left } => format!(
            "{side} needs {needed} moves to take the last piece, but the count gives only {left}."
        ),
        Race::FreshCountIsShort => {
            format!("{needs}, but taking the last piece starts a count that is too short.")
        }
        Race::FitsIfAsked => format!("{mates}, even if {other} starts the board count."),
        Race::IsLateIfAsked => format!("{needs}, so {other} draws by starting the board count."),
        Race::MustStopCounting => format!("{mates}, but must stop counting first."),
    }
}

fn thai_purpose(purpose: Purpose) -> String {
    match purpose {
        Purpose::OnlyMove => "เดินได้ตาเดียว".into(),
        Purpose::Mates(1) => "ชนะทันที".into(),
        Purpose::Mates(moves) => format!("จะรุกจนได้ใน {moves} ตา"),
        Purpose::DelaysMate => "ตานี้ยื้อได้นานที่สุด".into(),
        Purpose::Takes(role) => format!("ได้{}", thai_name(role)),
        Purpose::Forks(one, other) if one == other => format!("คร่อม{}สองตัว", thai_name(one)),
        Purpose::Forks(one, other) => format!("คร่อม{}กับ{}", thai_name(one), thai_name(other)),
        Purpose::Wins(role) => format!("อีกไม่กี่ตาจะได้{}", thai_name(role)),
        Purpose::LeavesCheck => "เป็นทางแก้รุกที่ดีที่สุด".into(),
        Purpose::StopsMate => "กันไม่ให้ถูกรุกจนในตาหน้า".into(),
        Purpose::Saves(role) => format!("กันไม่ให้เสีย{}", thai_name(role)),
        Purpose::Trades(role) => format!("แลกกับ{}แล้วรูปหมากดีที่สุด", thai_name(role)),
        Purpose::Flips => "เบี้ยจะได้หงาย".into(),
        Purpose::Threatens(role) => format!("ขู่กิน{}", thai_name(role)),
        Purpose::ShortestMate => "เป็นทางไล่ที่เร็วที่สุด".into(),
        Purpose::HoldsDraw => "เดินตานี้ยังรักษาเสมอไว้ได้".into(),
        Purpose::NearsKhun(role) => format!("พา{}เข้าใกล้ขุนอีกฝ่าย", thai_name(role)),
        Purpose::TakesOpenFile => "เรือจะได้แนวโล่ง ไม่ติดเบี้ยตัวเอง".into(),
        Purpose::Develops(role) => format!("นำ{}ออกจากแถวหลังมาใช้งาน", thai_name(role)),
        Purpose::Improves(Role::Pawn) => "ดันเบี้ยขึ้นไปคุมที่".into(),
        Purpose::Improves(role) => format!("จัด{}ให้อยู่ในช่องที่ดีขึ้น", thai_name(role)),
    }
}

fn english_purpose(purpose: Purpose) -> String {
    match purpose {
        Purpose::OnlyMove => "It is the only move.".into(),
        Purpose::Mates(1) => "It wins at once.".into(),
        Purpose::Mates(moves) => format!("It mates in {moves}."),
        Purpose::DelaysMate => "It holds out longest.".into(),
        Purpose::Takes(role) => format!("It wins a {role}."),
        Purpose::Forks(one, other) if one == other => {
            // Thai names take no plural.
            let ending = if matches!(one, Role::Khon | Role::Ma | Role::Ruea) { "" } else { "s" };
            format!("It forks two {one}{ending}.")
        }
        Purpose::Forks(one, other) => format!("It forks the {one} and the {other}."),
        Purpose::Wins(role) => format!("It wins a {role} in a few moves."),
        Purpose::LeavesCheck => "It is the best way out of check.".into(),
        Purpose::StopsMate => "It stops a mate next move.".into(),
        Purpose::Saves(role) => format!("It saves your {role}."),
        Purpose::Trades(role) => format!("Trading for the {role} leaves you best placed."),
        Purpose::Flips => "It flips the pawn.".into(),
        Purpose::Threatens(role) => format!("It threatens a {role}."),
        Purpose::ShortestMate => "It is the fastest way to chase.".into(),
        Purpose::HoldsDraw => "It holds the draw.".into(),
        Purpose::NearsKhun(role) => format!("It brings your {role} nearer the enemy khun."),
        Purpose::TakesOpenFile => {
            "It puts your ruea on a file that your pawns do not block.".into()
        }
        Purpose::Develops(role) => {
            format!("It brings your {role} off the back rank and into play.")
        }
        Purpose::Improves(Role::Pawn) => "It gains space.".into(),
        Purpose::Improves(role) => format!("It puts your {role} on a better square."),
    }
}

#[test]
fn the_coach_quotes_only_a_count_that_is_running() {
    use crate::engine::{Access, Tablebases};
    let says = |count: &str| {
        let fen = format!("7k/8/5K2/8/8/8/8/R1n5 w - {count} 1");
        let game = crate::notation::read_variant_fen(&fen, crate::rules::Variant::Standard);
        let solution = Tablebases::default().solve(&game.unwrap(), Access::Solve).unwrap();
        english_mate(solution.mate.unwrap())
    };
    assert_eq!(says("- 0"), "White mates in 3, even if Black starts the board count.");
    // An odd number of plies is Black's count, and an even number White's own.
    for count in ["128 109", "128 108"] {
        assert_eq!(
            says(count),
            "White mates in 3. The count gives 10, but taking the last piece in 1 starts a new count."
        );
    }
    let (side, counting) = (crate::rules::Side::White, Counting::Own(9));
    let late =
        ForcedMate { side, moves: 25, moves_needed: Some(16), moves_left: Some(65), counting };
    assert_eq!(english_mate(late), "White mates in 25, but must stop counting first.");
}
