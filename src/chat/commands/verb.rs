//! The first word of every command.

use crate::chat::Language;

macro_rules! verbs {
    ($($verb:ident: $english:literal, $thai:literal $(, $alias:literal)*;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Verb {
            $($verb,)*
        }

        impl Verb {
            pub const ALL: &[Self] = &[$(Self::$verb,)*];

            /// English, then Thai, then other words for it.
            pub fn spellings(self) -> &'static [&'static str] {
                match self {
                    $(Self::$verb => &[$english, $thai $(, $alias)*],)*
                }
            }
        }
    };
}

// Posted buttons hold the English words, so those never change.
verbs! {
    Challenge: "challenge", "ท้า", "ขอท้า";
    Computer: "computer", "ท้าบอท", "ท้าบอต", "ขอท้าบอท", "เล่นกับบอท";
    Accept: "accept", "รับคำท้า", "ตกลง";
    Decline: "decline", "ไว้คราวหน้า", "ไม่ตกลง";
    Cancel: "cancel", "ยกเลิก";
    Switch: "switch", "สลับกติกา";
    Move: "move", "เดิน";
    Pick: "pick", "จับ";
    Touch: "tap", "แตะ";
    Board: "board", "กระดาน";
    Resign: "resign", "ยอมแพ้";
    Confirm: "confirm", "ยืนยัน", "ใช่", "yes";
    Draw: "draw", "ขอเสมอ";
    Undo: "undo", "ขอย้อน";
    Pause: "pause", "พัก", "ขอพัก";
    Resume: "resume", "เล่นต่อ";
    Rematch: "rematch", "ขอเล่นอีก";
    Claim: "claim", "ขอชนะ";
    Count: "count", "นับ", "ขอนับ";
    Uncount: "uncount", "หยุดนับ";
    Tables: "tables", "โต๊ะ";
    Watch: "watch", "ดู";
    Unwatch: "unwatch", "เลิกดู";
    Record: "record", "บันทึก";
    Show: "show", "เปิดหมาก";
    Step: "step", "เลื่อนหมาก";
    PlayFrom: "playfrom", "เล่นจากตรงนี้";
    Hint: "hint", "คำใบ้", "ขอคำใบ้";
    Review: "review", "ถอดหมาก";
    Page: "page", "เล่นบนเว็บ", "หน้าเว็บ", "web";
    Leaderboard: "leaderboard", "อันดับ", "ตารางอันดับ";
    Stats: "stats", "สถิติ";
    History: "history", "เกมที่ผ่านมา", "ประวัติ";
    Invite: "invite", "เชิญ";
    Join: "join", "เข้าร่วม";
    Link: "link", "เชื่อมบัญชี";
    Unlink: "unlink", "เลิกเชื่อมบัญชี";
    Refuse: "refuse", "งดรับคำท้า";
    Welcome: "welcome", "เปิดรับคำท้า";
    Forget: "forget", "ลบข้อมูล";
    Organiser: "organiser", "ผู้ดูแล", "organizer";
    Lock: "lock", "ล็อกตั้งค่า", "ล็อคตั้งค่า";
    Unlock: "unlock", "ปลดล็อก", "ปลดล็อค";
    End: "end", "ยุติเกม";
    Void: "void", "โมฆะ";
    Channels: "channels", "จำกัดช่อง";
    Unite: "unite", "รวมชมรม";
    Separate: "separate", "แยกชมรม";
    Settings: "settings", "ตั้งค่า";
    Rules: "rules", "กติกา";
    Help: "help", "วิธีเล่น";
    Menu: "makruk", "หมากรุก", "หมากรุกไทย", "หมากฮอส";
}

impl Verb {
    pub fn word(self, language: Language) -> &'static str {
        self.spellings()[usize::from(language == Language::Thai)]
    }

    /// The longest verb that starts `text`, and the rest. Thai needs no space after it.
    pub fn split(text: &str) -> Option<(Self, &str)> {
        let spelt = Self::ALL
            .iter()
            .flat_map(|&verb| verb.spellings().iter().map(move |word| (verb, word)));
        let found = spelt.filter_map(|(verb, word)| Some((verb, strip_word(text, word)?)));
        found.min_by_key(|(_, rest)| rest.len())
    }
}

/// What follows `word` at the start of `text`. An English word must end there.
pub fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    let runs_on = word.is_ascii() && rest.starts_with(|next: char| next.is_ascii_alphabetic());
    (start.eq_ignore_ascii_case(word) && !runs_on).then(|| rest.trim_start())
}
