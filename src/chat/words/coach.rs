//! What the coach says: why a move is good, and how a chase stands against the count.

use super::Phrase;
use super::common::thai_side;
use crate::engine::{ForcedMate, Purpose, Slip};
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

fn thai_mate(mate: ForcedMate) -> String {
    let (side, moves) = (thai_side(mate.side), mate.moves);
    let (Some(needed), left) = (mate.moves_needed, mate.moves_left) else {
        return format!("{side}ต้องใช้ {moves} ตาจึงจะไล่จน แต่พอกินตัวสุดท้ายจะเริ่มนับศักดิ์หมากและไล่ไม่ทัน");
    };
    match (left, mate.fits()) {
        (None, _) => format!("{side}ไล่จนได้ใน {moves} ตา"),
        (Some(left), true) if needed == moves => {
            format!("{side}ไล่จนได้ใน {moves} ตา และเหลือนับอีก {left} ตา")
        }
        (Some(left), false) if needed == moves => {
            format!("{side}ต้องใช้ {moves} ตาจึงจะไล่จน แต่เหลือนับอีก {left} ตา จึงไล่ไม่ทัน")
        }
        (Some(left), true) => format!(
            "{side}ไล่จนได้ใน {moves} ตา และเหลือนับอีก {left} ตา กินตัวสุดท้ายได้ใน {needed} ตาแล้วจะเริ่มนับใหม่"
        ),
        (Some(left), false) => {
            format!("{side}ต้องใช้ {needed} ตาจึงจะกินตัวสุดท้ายได้ แต่เหลือนับอีก {left} ตา จึงไล่ไม่ทัน")
        }
    }
}

fn english_mate(mate: ForcedMate) -> String {
    let ForcedMate { side, moves, .. } = mate;
    let (Some(needed), left) = (mate.moves_needed, mate.moves_left) else {
        return format!(
            "{side} needs {moves} moves to mate, but taking the last piece starts a count that is too short."
        );
    };
    match (left, mate.fits()) {
        (None, _) => format!("{side} mates in {moves}."),
        (Some(left), true) if needed == moves => {
            format!("{side} mates in {moves}, and the count gives {left}.")
        }
        (Some(left), false) if needed == moves => {
            format!("{side} needs {moves} moves to mate, but the count gives only {left}.")
        }
        (Some(left), true) => format!(
            "{side} mates in {moves}. The count gives {left}, and starts afresh when the last piece falls, in {needed}."
        ),
        (Some(left), false) => format!(
            "{side} needs {needed} moves to take the last piece, but the count gives only {left}."
        ),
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
        Purpose::Improves(Role::Pawn) => "ดันเบี้ยขึ้นไปคุมที่".into(),
        Purpose::Improves(role) => format!("จัด{}ให้อยู่ในตาที่ดีขึ้น", thai_name(role)),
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
        Purpose::Improves(Role::Pawn) => "It gains space.".into(),
        Purpose::Improves(role) => format!("It puts your {role} on a better square."),
    }
}
