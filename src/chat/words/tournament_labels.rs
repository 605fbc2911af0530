//! A tournament's fixed words: on its buttons, over its columns, and on its page.

use super::Phrase;

macro_rules! labels {
    ($($name:ident: $thai:literal, $english:literal;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub enum TournamentLabel {
            $($name,)*
        }

        impl Phrase for TournamentLabel {
            fn thai(self) -> String {
                match self { $(Self::$name => $thai,)* }.into()
            }

            fn english(self) -> String {
                match self { $(Self::$name => $english,)* }.into()
            }
        }
    };
}

labels! {
    OnTheWeb: "ดูรายการบนเว็บ", "Open on the web";
    SlashCommand: "จัดแข่ง สมัคร และบันทึกผลกระดานจริง", "Tournaments, and results from real boards";
    Overview: "เมนูรายการ", "Tournament menu";
    Entrants: "รายชื่อผู้สมัคร", "Entrants";
    NextPage: "หน้าถัดไป", "Next page";
    RoundBefore: "รอบก่อนหน้า", "The round before";
    Bracket: "สายการแข่ง", "Bracket";
    Standings: "ผลการแข่ง", "Standings";
    Crosstable: "ตารางไขว้", "Crosstable";
    Online: "แข่งออนไลน์", "Played online";
    RealBoard: "กระดานจริง", "Real board";
    RealBoards: "แข่งบนกระดานจริง", "Played on real boards";
    NoLeague: "แข่งต่อเนื่องทุกรอบ", "Each round follows the last";
    Board: "กระดาน", "Board";
    White: "ฝ่ายขาว", "White";
    Black: "ฝ่ายดำ", "Black";
    Result: "ผล", "Result";
    Rank: "ที่", "No.";
    Seed: "มือวาง", "Seed";
    Name: "ชื่อ", "Name";
    Points: "แต้ม", "Points";
    Rating: "เรตติง", "Rating";
    Bye: "บาย", "Bye";
    Forfeit: "บาย", "F";
    TieBreakGame: "ป้อง", "Mp";
    Withdrawn: "ถอนตัว", "withdrawn";
    Champion: "ชนะเลิศ", "Champion";
    CrosstableKey: "+ ชนะ  = เสมอ  – แพ้  ตัวเลขคือแถวของคู่แข่ง  * ไม่ได้เล่น", "+ won  = drew  – lost, then the opponent's row  * not played";
    TakingEntries: "เปิดรับสมัคร", "Taking entries";
    Finished: "จบแล้ว", "Finished";
    Cancelled: "ยกเลิกแล้ว", "Cancelled";
    IWon: "ผล: ฉันชนะ", "Result: I won";
    IDrew: "ผล: ฉันเสมอ", "Result: I drew";
    ILost: "ผล: ฉันแพ้", "Result: I lost";
    IAmTheOpponent: "ฉันคือคู่แข่ง ยืนยันผล", "I was the opponent: confirm";
    ConfirmErasure: "ยืนยันลบชื่อ", "Yes, erase the name";
    OwnBoard: "ไปที่กระดานของคุณ", "Go to your board";
    AwaitsNextRound: "รอคู่อื่นแข่งจบครับ ได้คู่รอบต่อไปเมื่อไร หน้านี้จะพาไปที่กระดานเอง", "Other games are going on. This page opens your next game by itself.";
    EnterInChat: "สมัครได้ในกลุ่มแชตของชมรม โดยกดหรือพิมพ์ สมัคร", "To enter, tap or type Enter in the club's chat.";
    ToTournament: "ดูรายการ", "See event";
    Print: "พิมพ์", "Print";
    NotBegun: "ยังไม่เริ่ม", "Not begun";
}
