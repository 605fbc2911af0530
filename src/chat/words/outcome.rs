//! How a game ended, and why.

use super::Names;
use super::common::thai_side;
use crate::domain::table::Outcome;
use crate::rules::Reason;

pub fn thai_result(outcome: Outcome, names: &Names) -> String {
    let why = match outcome {
        Outcome::Abandoned => return "จบเกมโดยไม่มีผลแพ้ชนะ เพราะค้างไว้ครบ 7 วัน".into(),
        Outcome::Voided => return "ผู้ดูแลให้เกมนี้เป็นโมฆะ".into(),
        Outcome::Copied => {
            return "บอทขอหยุดเกมนี้ครับ เพราะรูปหมากเหมือนกับเกมที่คุณกำลังเล่นกับคนอื่นอยู่ เกมนี้ไม่มีผลแพ้ชนะ".into();
        }
        Outcome::Stopped => return "หยุดเกมแล้ว ไม่มีผลแพ้ชนะ".into(),
        Outcome::Resigned { winner } => format!("{} ยอมแพ้", names[!winner]),
        Outcome::Claimed { winner } => format!("{} ไม่ได้เดินเอง 3 ตาติด", names[!winner]),
        Outcome::Forfeited { winner } => format!("{} ไม่มาเดินนาน 7 วัน", names[!winner]),
        Outcome::Defaulted { winner } => format!("{} ไม่มาเดินตามกำหนด", names[!winner]),
        Outcome::OutOfTime { side, is_draw: false } => format!("{} หมดเวลา", names[side]),
        Outcome::OutOfTime { side, is_draw: true } => {
            format!("{} หมดเวลา แต่อีกฝ่ายเหลือขุนตัวเดียว", names[side])
        }
        Outcome::DrawAgreed => "ตกลงกันทั้งสองฝ่าย".into(),
        Outcome::NoMatePossible => "หมากที่เหลือไม่พอจะรุกจน".into(),
        Outcome::ByRules(ending) => thai_reason(ending.reason).into(),
    };
    match outcome.winner() {
        Some(winner) => format!("จบเกม {} ({}) ชนะ: {why}", names[winner], thai_side(winner)),
        None => format!("จบเกม เสมอ: {why}"),
    }
}

pub fn thai_reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Checkmate => "รุกจน",
        Reason::Stalemate => "อับ",
        Reason::BareKings => "เหลือแต่ขุนทั้งสองฝ่าย",
        Reason::Count => "นับครบแล้ว",
        Reason::Repetition => "รูปหมากซ้ำ 3 ครั้ง",
        Reason::MoveLimit => "เดินครบจำนวนตาที่กำหนด",
    }
}

pub fn english_result(outcome: Outcome, names: &Names) -> String {
    let why = match outcome {
        Outcome::Abandoned => {
            return "Game over with no result, after seven days of waiting".into();
        }
        Outcome::Voided => return "An organiser has voided the game".into(),
        Outcome::Copied => return "The computer has stopped, with no result, because this game follows one that you are playing against a person".into(),
        Outcome::Stopped => return "The game was stopped, with no result".into(),
        Outcome::Resigned { winner } => format!("{} resigned", names[!winner]),
        Outcome::Claimed { winner } => format!("{} missed three moves in a row", names[!winner]),
        Outcome::Forfeited { winner } => format!("{} did not move for seven days", names[!winner]),
        Outcome::Defaulted { winner } => format!("{} did not come to move", names[!winner]),
        Outcome::OutOfTime { side, is_draw: false } => format!("{} ran out of time", names[side]),
        Outcome::OutOfTime { side, is_draw: true } => format!("{} ran out of time, against a lone khun", names[side]),
        Outcome::DrawAgreed => "agreed".into(),
        Outcome::NoMatePossible => "too few pieces are left to mate".into(),
        Outcome::ByRules(ending) => english_reason(ending.reason).into(),
    };
    match outcome.winner() {
        Some(winner) => format!("Game over. {} ({winner}) wins: {why}", names[winner]),
        None => format!("Game over. Draw: {why}"),
    }
}

pub fn english_reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Checkmate => "checkmate",
        Reason::Stalemate => "stalemate",
        Reason::BareKings => "only the two khun remain",
        Reason::Count => "the count ran out",
        Reason::Repetition => "the same position three times",
        Reason::MoveLimit => "the move limit",
    }
}
