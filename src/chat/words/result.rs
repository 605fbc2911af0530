//! What the bot says about a result from a real board.

use super::common::thai_side;
use super::{Names, Phrase};
use crate::domain::tournament::Verdict;
use crate::rules::{BySide, Side};

#[derive(Clone, Copy, Debug)]
pub enum ResultPhrase<'a> {
    Verdict(Verdict, &'a Names),
    /// On a board's button.
    Label(Verdict),
    /// For whoever is named first.
    Own(Verdict),
    Reported(&'a str),
    SomeOpponent,
    PleaseConfirm,
    /// A guest cannot. `PleaseConfirm` follows.
    DirectorToConfirm,
    OpponentToConfirm,
    Differs,
    JustRecorded,
    Recorded(&'a str),
    Corrected(&'a str),
    OutsideTournament,
    GuestsAreUnrated,
    BoardsLeft(usize),
    Disputed(&'a str),
    WhichBoard,
    WhichResult,
    HowToRecord,
    NotInRound,
    NoSuchBoard,
    HasResult,
    NothingToCorrect,
    PlayersOnly,
    AskDirector,
    PlayedOnline,
    MembersOnly,
    MustBePlayed,
    NothingToConfirm,
    ForOpponent,
}

impl Phrase for ResultPhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::Verdict(Verdict::Played { winner: Some(side) }, names) => {
                format!("{} ชนะ {}", names[side], names[!side])
            }
            Self::Verdict(Verdict::Forfeit { winner: Some(side) }, names) => {
                format!("{} ชนะบาย {}", names[side], names[!side])
            }
            Self::Verdict(Verdict::Played { winner: None }, BySide([one, other])) => {
                format!("{one} เสมอ {other}")
            }
            Self::Verdict(Verdict::Forfeit { winner: None }, BySide([one, other])) => {
                format!("{one} และ {other} ไม่มาทั้งคู่")
            }
            Self::Verdict(Verdict::Annulled, BySide([one, other])) => {
                format!("เกมของ {one} กับ {other} เป็นโมฆะ")
            }
            Self::Label(Verdict::Played { winner: Some(side) }) => {
                format!("{}ชนะ", thai_side(side))
            }
            Self::Label(Verdict::Forfeit { winner: Some(side) }) => {
                format!("{}ชนะบาย", thai_side(side))
            }
            Self::Label(Verdict::Played { winner: None }) => "ผลเสมอ".into(),
            Self::Label(Verdict::Forfeit { winner: None }) => "ไม่มาทั้งคู่".into(),
            Self::Label(Verdict::Annulled) => "เป็นโมฆะ".into(),
            Self::Own(Verdict::Played { winner: Some(Side::White) }) => "ชนะ".into(),
            Self::Own(Verdict::Played { winner: Some(Side::Black) }) => "แพ้".into(),
            Self::Own(Verdict::Played { winner: None }) => "เสมอ".into(),
            Self::Own(Verdict::Forfeit { winner: Some(Side::White) }) => "ชนะบาย".into(),
            Self::Own(Verdict::Forfeit { winner: Some(Side::Black) }) => "แพ้บาย".into(),
            Self::Own(Verdict::Forfeit { winner: None }) => "ไม่มาทั้งคู่".into(),
            Self::Own(Verdict::Annulled) => "โมฆะ".into(),
            Self::Reported(result) => format!("แจ้งผลกระดานจริง: {result}"),
            Self::SomeOpponent => "คู่แข่ง".into(),
            Self::PleaseConfirm => "ถ้าถูกต้อง กด ยืนยันผล ครับ".into(),
            Self::DirectorToConfirm => "ผู้จัด:".into(),
            Self::OpponentToConfirm => "คู่แข่งกดยืนยันได้เลยครับ".into(),
            Self::Differs => "ผลนี้ไม่ตรงกับที่อีกฝ่ายแจ้งไว้ ถ้าตกลงกันไม่ได้ ให้ผู้จัดหรือผู้ดูแลบันทึกครับ".into(),
            Self::JustRecorded => "เพิ่งบันทึกผลนี้ของคู่นี้ไป ยืนยันเฉพาะเมื่อเป็นอีกกระดานหนึ่งนะครับ".into(),
            Self::Recorded(result) => format!("บันทึกผลแล้วครับ {result}"),
            Self::Corrected(result) => format!("แก้ผลเป็น {result}"),
            Self::OutsideTournament => "นอกรายการ".into(),
            Self::GuestsAreUnrated => "เกมของแขกนับในรายการ แต่ไม่คิดเรตติง".into(),
            Self::BoardsLeft(count) => format!("รอบนี้เหลืออีก {count} กระดาน"),
            Self::Disputed(name) => {
                format!("{name} แจ้งว่าผลไม่ถูกต้อง จึงยังไม่บันทึกครับ แจ้งผลใหม่ได้ หรือให้ผู้จัดหรือผู้ดูแลบันทึก")
            }
            Self::WhichBoard => "กระดานไหนครับ".into(),
            Self::WhichResult => "ผลเป็นอย่างไรครับ".into(),
            Self::HowToRecord => {
                "บันทึกเกมบนกระดานจริง: กดผลของคุณ แล้วให้คู่แข่งยืนยัน หรือพิมพ์ บันทึกผล @ก ชนะ @ข ครับ".into()
            }
            Self::NotInRound => {
                "คู่นี้ไม่ได้พบกันในรอบปัจจุบันของรายการนั้นครับ ถ้าจะแก้ผลของรอบก่อน ให้ผู้จัดใช้ แก้ผล".into()
            }
            Self::NoSuchBoard => "รอบที่กำลังแข่งไม่มีกระดานนั้นครับ ถ้าจะแก้ผลของรอบก่อน ให้ผู้จัดใช้ แก้ผล".into(),
            Self::HasResult => "เกมนี้มีผลแล้ว ถ้าจะแก้ ให้กดผลที่ถูกต้องครับ".into(),
            Self::NothingToCorrect => "ไม่พบผลที่จะแก้ครับ".into(),
            Self::PlayersOnly => "แจ้งผลได้เฉพาะผู้เล่นคู่นั้น ผู้จัด หรือผู้ดูแลครับ".into(),
            Self::AskDirector => "เกมนี้มีผลแล้ว ถ้าไม่ถูกต้อง ให้ผู้จัดหรือผู้ดูแลแก้ผลครับ".into(),
            Self::PlayedOnline => "เกมนี้แข่งออนไลน์ บอทจะบันทึกผลให้เองครับ".into(),
            Self::MembersOnly => {
                "ไม่พบคู่นี้ในรอบที่กำลังแข่งครับ ลองตรวจชื่ออีกครั้ง ถ้าเป็นเกมนอกรายการ ต้องระบุสมาชิกทั้งสองคนด้วย @"
                    .into()
            }
            Self::MustBePlayed => "เกมนอกรายการ บันทึกได้เฉพาะ ชนะ แพ้ หรือเสมอครับ".into(),
            Self::NothingToConfirm => "ไม่มีผลที่รอคุณยืนยันครับ อาจบันทึกหรือแจ้งใหม่ไปแล้ว".into(),
            Self::ForOpponent => "ผลนี้ต้องให้คู่แข่งเป็นคนยืนยันครับ".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Verdict(Verdict::Played { winner: Some(side) }, names) => format!("{} beat {}", names[side], names[!side]),
            Self::Verdict(Verdict::Forfeit { winner: Some(side) }, names) => format!("{} beat {} by forfeit", names[side], names[!side]),
            Self::Verdict(Verdict::Played { winner: None }, BySide([one, other])) => format!("{one} drew with {other}"),
            Self::Verdict(Verdict::Forfeit { winner: None }, BySide([one, other])) => format!("{one} and {other} were both absent"),
            Self::Verdict(Verdict::Annulled, BySide([one, other])) => format!("{one} v {other} is void"),
            Self::Label(Verdict::Played { winner: Some(side) }) => format!("{side} won"),
            Self::Label(Verdict::Forfeit { winner: Some(side) }) => format!("{side} by forfeit"),
            Self::Label(Verdict::Played { winner: None }) => "Drawn game".into(),
            Self::Label(Verdict::Forfeit { winner: None }) => "Both absent".into(),
            Self::Label(Verdict::Annulled) => "Void game".into(),
            Self::Own(Verdict::Played { winner: Some(Side::White) }) => "won".into(),
            Self::Own(Verdict::Played { winner: Some(Side::Black) }) => "lost".into(),
            Self::Own(Verdict::Played { winner: None }) => "drew".into(),
            Self::Own(Verdict::Forfeit { winner: Some(Side::White) }) => "won by forfeit".into(),
            Self::Own(Verdict::Forfeit { winner: Some(Side::Black) }) => "lost by forfeit".into(),
            Self::Own(Verdict::Forfeit { winner: None }) => "both absent".into(),
            Self::Own(Verdict::Annulled) => "void".into(),
            Self::Reported(result) => format!("From a real board: {result}"),
            Self::SomeOpponent => "their opponent".into(),
            Self::PleaseConfirm => "If that is right, tap Confirm the result.".into(),
            Self::DirectorToConfirm => "Director:".into(),
            Self::OpponentToConfirm => "Whoever played them, please confirm.".into(),
            Self::Differs => "The other player said otherwise. If you cannot agree, a director or an organiser can record it.".into(),
            Self::JustRecorded => "That result was recorded for this pair just now. Confirm only if this is another game.".into(),
            Self::Recorded(result) => format!("Recorded: {result}"),
            Self::Corrected(result) => format!("Corrected: {result}"),
            Self::OutsideTournament => "Outside any tournament".into(),
            Self::GuestsAreUnrated => "A guest's game counts in the tournament, and for no rating.".into(),
            Self::BoardsLeft(count) => format!("Boards still to finish in this round: {count}"),
            Self::Disputed(name) => format!("{name} disputes that result, so it is not recorded. Give it again, or ask a director or an organiser."),
            Self::WhichBoard => "Which board?".into(),
            Self::WhichResult => "What was the result?".into(),
            Self::HowToRecord => "To record a game on a real board, tap your result for your opponent to confirm, or type: result @ann beat @bob".into(),
            Self::NotInRound => "That pair is not in the tournament's current round. A director can correct an earlier result.".into(),
            Self::NoSuchBoard => "No current round has that board. For an earlier round, the director uses correct.".into(),
            Self::HasResult => "That game has a result already. To change it, tap the right one.".into(),
            Self::NothingToCorrect => "There is no such result to correct.".into(),
            Self::PlayersOnly => "Only its players, a director or an organiser can give a result.".into(),
            Self::AskDirector => "That game has a result. A director or an organiser can correct it.".into(),
            Self::PlayedOnline => "That game is played online, and its result is recorded by itself.".into(),
            Self::MembersOnly => "No current round has that pair, so check the names. Outside a tournament, name two members with @.".into(),
            Self::MustBePlayed => "Outside a tournament, a result is a win, a loss or a draw.".into(),
            Self::NothingToConfirm => "No result waits for you. It may have been recorded, or given again.".into(),
            Self::ForOpponent => "That is for the opponent to confirm.".into(),
        }
    }
}
