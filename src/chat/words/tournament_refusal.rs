//! Why a command about a tournament is refused.

use super::Phrase;
use crate::domain::tournament::Refusal;

#[derive(Clone, Copy, Debug)]
pub enum TournamentRefusal<'a> {
    Rule(Refusal),
    NoSuchTournament,
    NotPairedYet,
    NoSuchPage,
    DirectorsOnly(&'a str),
    OrganisersAnnounce,
    OrganisersEnterOthers,
    TooMany(usize),
    UnknownPlayer(&'a str),
    SeveralPlayers(&'a str),
    NotAGuest,
    OldButton,
}

impl Phrase for TournamentRefusal<'_> {
    fn thai(self) -> String {
        match self {
            Self::Rule(Refusal::Over) => "รายการนี้จบไปแล้วครับ".into(),
            Self::Rule(Refusal::NotStarted) => "รายการนี้ยังไม่เริ่มแข่งครับ".into(),
            Self::Rule(Refusal::AlreadyStarted) => "รายการนี้เริ่มแข่งไปแล้วครับ".into(),
            Self::Rule(Refusal::NeedsClock) => {
                "แข่งออนไลน์ต้องจับเวลาครับ จะได้ไม่มีรอบไหนค้าง เช่น 10+5 หรือ 40วินาที".into()
            }
            Self::Rule(Refusal::Full(most)) => format!("รูปแบบนี้รับได้ไม่เกิน {most} คนครับ"),
            Self::Rule(Refusal::TooFewPlayers) => "ต้องมีผู้สมัครอย่างน้อย 2 คนครับ".into(),
            Self::Rule(Refusal::AlreadyEntered) => "มีชื่อในรายการนี้อยู่แล้วครับ".into(),
            Self::Rule(Refusal::NameTaken) => "มีผู้สมัครใช้ชื่อนี้แล้วครับ ลองเติมนามสกุลหรือชื่อเล่น".into(),
            Self::Rule(Refusal::NotEntered) => "ไม่มีชื่อในรายการนี้ หรือถอนตัวไปแล้วครับ".into(),
            Self::Rule(Refusal::GuestsNeedRealBoards) => {
                "แขกที่ไม่มีบัญชี แข่งได้เฉพาะรายการกระดานจริงครับ".into()
            }
            Self::Rule(Refusal::NoLateEntry) => {
                "ปิดรับสมัครแล้วครับ สมัครหลังเริ่มได้เฉพาะระบบสวิส ก่อนถึงรอบสุดท้าย".into()
            }
            Self::Rule(Refusal::SwissOnly) => "การขอบายและการห้ามพบกัน ใช้ได้เฉพาะระบบสวิสครับ".into(),
            Self::Rule(Refusal::NoSuchRound) => "ขอบายได้เฉพาะรอบที่ยังไม่ได้ประกบคู่ครับ".into(),
            Self::Rule(Refusal::SamePlayer) => "ต้องเป็นผู้เล่นสองคนครับ".into(),
            Self::Rule(Refusal::NotLeague) => "รายการนี้ไม่ต้องกดพร้อมแข่งครับ ใช้เฉพาะลีกออนไลน์".into(),
            Self::Rule(Refusal::NoGame) => "รอบนี้คุณไม่มีเกมที่รอแข่งอยู่ครับ".into(),
            Self::Rule(Refusal::AlreadyReady) => "บอกคู่แข่งให้แล้วครับ เกมจะเริ่มเมื่อเขากด พร้อมแข่ง".into(),
            Self::Rule(Refusal::AlreadyScored) => "บันทึกผลนี้ไว้แล้วครับ".into(),
            Self::Rule(Refusal::TooLateToCorrect) => {
                "แก้ผลนี้ไม่ได้แล้วครับ เพราะเกมถัดไปในสายเริ่มไปแล้ว".into()
            }
            Self::NoSuchTournament => "ไม่พบรายการนั้นครับ".into(),
            Self::NotPairedYet => "ยังไม่มีรอบนั้นครับ".into(),
            Self::NoSuchPage => "ไม่มีหน้านั้นครับ".into(),
            Self::DirectorsOnly(director) => format!("คำสั่งนี้สำหรับผู้จัดครับ คือ {director} หรือผู้ดูแลชมรม"),
            Self::OrganisersAnnounce => "ผู้ดูแลล็อกการตั้งค่าไว้ จึงจัดแข่งได้เฉพาะผู้ดูแลครับ".into(),
            Self::OrganisersEnterOthers => "ให้เจ้าตัวกด สมัคร เองนะครับ สมัครแทนสมาชิกได้เฉพาะผู้ดูแล".into(),
            Self::TooMany(most) => format!("ชมรมจัดพร้อมกันได้ไม่เกิน {most} รายการครับ"),
            Self::UnknownPlayer(name) => format!("ไม่พบ {name} ในรายการครับ"),
            Self::SeveralPlayers(name) => {
                format!("มีผู้เล่นชื่อ {name} หลายคนครับ พิมพ์ @ แล้วเลือกชื่อ หรือระบุหมายเลขกระดาน")
            }
            Self::NotAGuest => "ลบชื่อได้เฉพาะแขกครับ สมาชิกลบข้อมูลของตัวเองได้ด้วย /ลบข้อมูล".into(),
            Self::OldButton => "ปุ่มนี้เป็นของรอบก่อนครับ ใช้ปุ่มจากข้อความล่าสุดนะครับ".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Rule(Refusal::Over) => "That tournament is over.".into(),
            Self::Rule(Refusal::NotStarted) => "That tournament has not started.".into(),
            Self::Rule(Refusal::AlreadyStarted) => "That tournament has already started.".into(),
            Self::Rule(Refusal::NeedsClock) => {
                "An online tournament needs a clock, so that no round can hang. Try 10+5 or 40s."
                    .into()
            }
            Self::Rule(Refusal::Full(most)) => format!("That format takes at most {most} players."),
            Self::Rule(Refusal::TooFewPlayers) => "It needs at least two players.".into(),
            Self::Rule(Refusal::AlreadyEntered) => "That player has already entered.".into(),
            Self::Rule(Refusal::NameTaken) => {
                "An entrant has that name already. Add a surname or a nickname.".into()
            }
            Self::Rule(Refusal::NotEntered) => {
                "That player has not entered, or has withdrawn.".into()
            }
            Self::Rule(Refusal::GuestsNeedRealBoards) => {
                "Guests with no account can play only on real boards.".into()
            }
            Self::Rule(Refusal::NoLateEntry) => {
                "Entries are closed. Only a Swiss takes late entries, until its last round.".into()
            }
            Self::Rule(Refusal::SwissOnly) => {
                "Byes and forbidden pairs are only for a Swiss.".into()
            }
            Self::Rule(Refusal::NoSuchRound) => {
                "A bye must be for a round that has yet to be paired.".into()
            }
            Self::Rule(Refusal::SamePlayer) => "That needs two different players.".into(),
            Self::Rule(Refusal::NotLeague) => {
                "Only an online league waits for its players to be ready.".into()
            }
            Self::Rule(Refusal::NoGame) => "You have no game waiting in this round.".into(),
            Self::Rule(Refusal::AlreadyReady) => {
                "Your opponent has been told. The game begins when they are ready too.".into()
            }
            Self::Rule(Refusal::AlreadyScored) => "That result is already recorded.".into(),
            Self::Rule(Refusal::TooLateToCorrect) => {
                "That result cannot be changed, since the knockout has gone on from it.".into()
            }
            Self::NoSuchTournament => "There is no such tournament here.".into(),
            Self::NotPairedYet => "That round has not been paired.".into(),
            Self::NoSuchPage => "There is no such page.".into(),
            Self::DirectorsOnly(director) => {
                format!("That is for the director, {director}, and the organisers.")
            }
            Self::OrganisersAnnounce => {
                "The settings are locked, so only an organiser can announce a tournament.".into()
            }
            Self::OrganisersEnterOthers => {
                "Members enter by themselves. Only an organiser can enter another.".into()
            }
            Self::TooMany(most) => format!("A club can hold at most {most} tournaments at once."),
            Self::UnknownPlayer(name) => format!("{name} is not among the entrants."),
            Self::SeveralPlayers(name) => format!(
                "Several entrants are called {name}. Pick one after @, or give the board's number."
            ),
            Self::NotAGuest => {
                "Only a guest can be erased. A member erases their own data with /forget.".into()
            }
            Self::OldButton => {
                "That button is from an earlier round. Use the latest message.".into()
            }
        }
    }
}
