//! The words that phrases are built from.

pub const LEAD_INS: &[&str] = &[
    "ขอ",
    "อยาก",
    "ผมขอ",
    "ผมอยาก",
    "หนูขอ",
    "หนูอยาก",
    "งั้น",
    "ช่วย",
    "รบกวน",
    "ขอดู",
    "อยากดู",
    "เปิด",
    "มา",
    "บอท",
    "please",
    "let's",
    "can i",
    "can we",
    "show",
    "show me",
    "the",
];
/// These may lead in to what a player does at their own table. Before anything else they make a
/// remark, such as ผมเล่นหมากรุก.
pub const PLAYERS_LEAD_INS: &[&str] = &[
    "ผม",
    "ฉัน",
    "ดิฉัน",
    "หนู",
    "เรา",
    "พี่",
    "ลุง",
    "ป้า",
    "จะ",
    "ดู",
    "อุ๊ย",
    "โทษที",
    "ขอโทษ",
    "ขอโทษครับ",
    "ขอโทษค่ะ",
    "ตานี้",
    "เกมนี้",
    "i",
    "กดผิด",
    "เดินผิด",
    "oops",
    "sorry",
];
pub const PARTICLES: &[&str] = &[
    "ครับ",
    "ครับผม",
    "คับ",
    "คร้าบ",
    "ค้าบ",
    "คัฟ",
    "ค่ะ",
    "ค่า",
    "ขา",
    "จ้า",
    "จ้ะ",
    "ฮะ",
    "นะ",
    "น้า",
    "หน่อย",
    "ด้วย",
    "เลย",
    "แล้ว",
    "ละ",
    "ก่อน",
    "ที",
    "สิ",
    "ซิ",
    "เถอะ",
    "ดีกว่า",
    "กัน",
    "แป๊บ",
    "แป๊ป",
    "นึง",
    "สักครู่",
    "พี่",
    "น้อง",
    "ลุง",
    "ป้า",
    "ครู",
    "อาจารย์",
    "เฮีย",
    "ขอบคุณ",
    "please",
    "thanks",
    "now",
];
/// They may follow only what is asked of the other player. After anything else, they show that the
/// question is for the room. The last stands for a mention.
pub const QUESTIONS: &[&str] =
    &["ไหม", "มั้ย", "ได้ไหม", "ได้มั้ย", "ดีไหม", "ดีมั้ย", "หรือเปล่า", "เปล่า", "ป่าว", "ปะ", "?", "\u{fffc}"];
/// These have the shape of a request, and in a group are everyday talk: praise, ordering food, and
/// "count me in".
pub const IDIOMS: &[&str] = &["ยอมเลย", "ขอเมนู", "ขอดูเมนู", "นับด้วย"];
/// After ยอมแพ้, these tell the other player to give up.
pub const URGING: &[&str] = &["เถอะ", "สิ", "ซิ"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Statement,
    /// It is too short a word to have a lead-in: มารับ and จะได้ are about something else.
    Answer,
    /// It may be put as a question.
    Request,
    /// It must be: เสมอ by itself is a remark.
    Question,
    /// No chat is worded so, and it is answered even from someone who is not playing.
    Unmistakable,
    /// People say it to each other, so it counts only when it is said to the bot.
    Addressed,
}

/// The command that could be typed, and other cores for it. A verb's own words and labels are
/// cores too.
pub const CORES: &[(&str, Form, &[&str])] = &[
    (
        "makruk",
        Form::Unmistakable,
        &["เล่นหมากรุก", "เล่นหมากรุกไทย", "เมนูหมากรุก", "วิธีเล่นหมากรุก", "หมากรุกเล่นยังไง", "play makruk"],
    ),
    ("makruk", Form::Addressed, &["สวัสดี", "หวัดดี", "hello", "hi"]),
    ("board", Form::Unmistakable, &["กระดานล่าสุด", "ขอดูกระดาน"]),
    ("rules", Form::Unmistakable, &["กติกาหมากรุก", "กฎหมากรุก", "วิธีเดินหมาก"]),
    (
        "leaderboard",
        Form::Unmistakable,
        &["อันดับหมากรุก", "ตารางอันดับ", "อันดับตลอดกาล", "all-time leaders"],
    ),
    ("leaderboard", Form::Statement, &["ตารางคะแนน", "ranking", "rankings", "standings"]),
    ("leaderboard month", Form::Unmistakable, &["อันดับเดือนนี้", "this month's leaders"]),
    (
        "challenge",
        Form::Unmistakable,
        &["หาคู่เล่น", "หาคู่เล่นหมากรุก", "หาคนเล่นหมากรุก", "หาเพื่อนเล่นหมากรุก", "find an opponent"],
    ),
    ("challenge quiet", Form::Unmistakable, &["หาคู่เล่นแบบเงียบ", "find a quiet game"]),
    ("invite", Form::Unmistakable, &["ชวนเพื่อนต่างแชต", "invite by code"]),
    ("tables", Form::Unmistakable, &["โต๊ะที่เล่นอยู่"]),
    (
        "stats",
        Form::Unmistakable,
        &["สถิติของฉัน", "สถิติของผม", "คะแนนของฉัน", "คะแนนของผม", "my stats"],
    ),
    ("levels", Form::Unmistakable, &["เล่นกับคอม", "ซ้อมกับบอท", "เล่นกับบอต"]),
    ("computer beginner", Form::Unmistakable, &["มือใหม่ ไม่จับเวลา", "beginner, no clock"]),
    ("ready", Form::Addressed, &["พร้อม"]),
    ("myboard", Form::Statement, &["กระดานของผม"]),
    (
        "turns",
        Form::Statement,
        &[
            "ถึงตาใคร",
            "ตาใครเดิน",
            "ใครเดิน",
            "ตาผมหรือยัง",
            "ตาผมยัง",
            "ถึงตาผมหรือยัง",
            "เกมของผม",
            "whose turn",
            "whose move",
        ],
    ),
    (
        "board",
        Form::Request,
        &["กระดาน", "กะดาน", "กระดานล่าสุด", "กระดานอีกที", "กระดานอีกครั้ง", "กระดานอยู่ไหน", "board"],
    ),
    (
        "board black",
        Form::Statement,
        &["มองจากฝ่ายดำ", "มองจากฝั่งดำ", "กลับกระดาน", "from black's side"],
    ),
    ("board white", Form::Statement, &["มองจากฝ่ายขาว", "มองจากฝั่งขาว", "from white's side"]),
    ("accept", Form::Statement, &["รับท้า"]),
    ("gladly", Form::Answer, &["รับ", "ผมรับ", "มาเลย", "เอา", "จัดไป", "จัดมา", "ยินดี", "gladly"]),
    (
        "accept draw",
        Form::Statement,
        &["ตกลงเสมอ", "รับเสมอ", "ยอมเสมอ", "เสมอก็ได้", "agree to a draw"],
    ),
    (
        "accept undo",
        Form::Statement,
        &["ตกลงย้อน", "ตกลงย้อนหมาก", "ให้ย้อน", "ย้อนได้", "agree to an undo"],
    ),
    ("accept pause", Form::Statement, &["ตกลงพัก", "ตกลงพักเกม", "ให้พัก", "พักได้", "agree to a pause"]),
    ("decline", Form::Statement, &["ไม่รับคำท้า", "ไว้วันหลัง", "ไว้โอกาสหน้า"]),
    ("decline draw", Form::Statement, &["ไม่เสมอ", "ยังไม่เสมอ", "no draw"]),
    ("decline undo", Form::Statement, &["ไม่ให้ย้อน"]),
    ("cancel", Form::Statement, &["สู้ต่อ", "ยกเลิกคำท้า", "ถอนคำท้า", "play on"]),
    ("resign", Form::Statement, &["ยอม", "ผมแพ้แล้ว", "ยกธงขาว", "give up"]),
    (
        "draw",
        Form::Request,
        &["ขอเสมอ", "เสมอกันเถอะ", "เสมอเถอะ", "draw", "offer a draw", "offer draw"],
    ),
    ("draw", Form::Question, &["เสมอ"]),
    (
        "undo",
        Form::Request,
        &[
            "ขอย้อน",
            "ย้อน",
            "ย้อนหมาก",
            "ย้อนตา",
            "กดผิด",
            "แตะผิด",
            "เดินผิด",
            "ขอเดินใหม่",
            "ขอแก้ตาเดิน",
            "ขอถอย",
            "ขอถอยหมาก",
            "ขอคืนตา",
            "undo",
            "take back",
            "misclick",
        ],
    ),
    ("pause", Form::Request, &["พัก", "พักเกม", "ขอเวลานอก", "ขอพักกินข้าว", "ขอพักเข้าห้องน้ำ", "pause"]),
    ("resume", Form::Request, &["เล่นต่อ"]),
    (
        "rematch",
        Form::Request,
        &["ขอเล่นอีก", "ขอแก้มือ", "แก้มือ", "อีกกระดาน", "เล่นอีกกระดาน", "rematch"],
    ),
    ("yes", Form::Answer, &["ใช่", "ตกลง", "yes", "ได้", "ได้อยู่", "โอเค", "ok", "okay", "sure"]),
    ("no", Form::Answer, &["ไม่", "no", "ไม่เอา", "ไม่ใช่", "ไม่ดีกว่า", "ไม่ว่าง", "ยังก่อน", "not now"]),
];
