//! The web page's fixed words. Its templates name them, so one that is missing fails the build.

use super::Language;

macro_rules! page_words {
    ($($name:ident: $thai:literal, $english:literal;)*) => {
        pub struct PageWords {
            $(pub $name: &'static str,)*
        }

        impl PageWords {
            pub fn of(language: Language) -> &'static Self {
                match language {
                    Language::Thai => &Self { $($name: $thai,)* },
                    Language::English => &Self { $($name: $english,)* },
                }
            }
        }
    };
}

page_words! {
    title: "หมากรุกไทย", "Makruk";
    tagline: "เล่นได้เลย ฟรี ไม่ต้องสมัคร", "Thai chess, free, with no sign-up";
    computer: "เล่นกับบอท", "Play the computer";
    friend: "สร้างลิงก์ชวนเพื่อน", "Make a link for a friend";
    name: "ชื่อของคุณ (ไม่ใส่ก็ได้)", "Your name (optional)";
    rules: "กติกา", "Rules";
    pace: "เวลาต่อตา", "Time for a move";
    side: "ฝ่ายของคุณ", "Your side";
    level: "ระดับของบอท (1 อ่อนสุด)", "The computer's level (1 is the weakest)";
    learn: "วิธีเดินและกติกา", "How to play";
    piece_guide: "ช่องที่หมากแต่ละตัวเดินได้", "The squares that each piece can reach";
    theme: "สลับโหมดมืดหรือสว่าง", "Switch between light and dark";
    recent: "เกมล่าสุดของคุณ", "Your last game";
    board:
        "กระดาน ใช้ปุ่มลูกศรเลือกช่อง แล้วกด Enter",
        "The board. Choose a square with the arrow keys, and press Enter";
    your_turn: "ถึงตาคุณ", "Your move";
    waiting:
        "ส่งลิงก์นี้ให้เพื่อน แล้วกลับมารอที่หน้านี้ครับ ลิงก์ใช้ได้ 10 นาที ถ้าเป็นเกมที่ช้ากว่านั้นใช้ได้ 1 วัน",
        "Send this link to a friend, and wait here. It lasts ten minutes, or a day for a slower game.";
    invitation: "ลิงก์ชวนเพื่อน", "The link for your friend";
    share: "ส่งลิงก์", "Share the link";
    share_watch: "ชวนคนมาดู", "Invite spectators";
    copied: "คัดลอกลิงก์แล้ว", "The link is copied.";
    type_move: "พิมพ์ตาเดิน เช่น จ4", "Type a move, such as e4";
    send: "เดิน", "Move";
    moves: "บันทึกหมาก", "Moves";
    first: "ต้นเกม", "Start";
    back: "ถอย", "Back";
    next: "ต่อไป", "Next";
    last: "ตาล่าสุด", "Latest";
    flip: "กลับกระดาน", "Turn the board";
    review: "ถอดหมาก", "Review";
    thinking: "กำลังคิด รอสักครู่", "Thinking. It will be a moment.";
    chart: "กราฟโอกาสชนะของแต่ละฝ่าย", "Each side's chances through the game";
    study: "กระดานศึกษา", "Study board";
    pgn: "ไฟล์ PGN", "PGN";
    gif: "ภาพเคลื่อนไหว", "Animation";
    rematch: "ไปที่เกมถัดไป", "Go to the rematch";
    new_game: "เริ่มเกมใหม่", "New game";
    assistant: "ผู้ช่วยเดินแทน", "played by the assistant";
    can_go: "เดินมาได้", "can move here";
    taken: "กินได้แล้ว", "Captured";
    watching: "คุณกำลังดูอยู่", "You are watching.";
    chat_players:
        "ถ้าคุณเป็นผู้เล่น กด กระดานของฉัน ในแชต แล้วจะเดินที่หน้านี้ได้ครับ",
        "If you are a player, tap My board in the chat to move from here.";
    signed_in_as: "เข้าสู่ระบบในชื่อ", "Signed in as";
    sign_out: "ออกจากระบบ", "Sign out";
    spent_link:
        "ลิงก์นี้ใช้ไปแล้วหรือหมดอายุครับ กด กระดานของฉัน ในแชตเพื่อขอลิงก์ใหม่",
        "That link is used or too old. Tap My board in the chat for a new one.";
    offline: "ขาดการเชื่อมต่อ กำลังลองใหม่", "The connection is lost. Trying again.";
    no_script: "หน้านี้ต้องเปิด JavaScript", "This page needs JavaScript.";
    player: "ผู้เล่น", "Player";
    host: "เจ้าบ้าน", "Host";
    guest: "ผู้มาเยือน", "Guest";
    not_found: "ไม่พบหน้านี้ ลองตรวจลิงก์อีกครั้ง", "There is no such page. Check the link.";
    games_off:
        "ผู้ดูแลปิดการเริ่มเกมจากหน้าเว็บไว้ เริ่มเกมได้ในแชต",
        "The operator has turned off new games on the web. Start one in your chat.";
    too_many:
        "ตอนนี้มีคำขอมากเกินไป รอสักครู่แล้วลองใหม่นะครับ",
        "There are too many requests just now. Wait a moment and try again.";
    other_site:
        "คำขอนี้ไม่ได้มาจากหน้าเกม",
        "That request did not come from the game's own page.";
    bad_request:
        "อ่านคำขอไม่ออก หรือคำขอใหญ่เกิน 4 KB",
        "The request is malformed, or larger than 4 KB.";
    code: "รหัสจากเพื่อน", "A code from a friend";
    join: "เข้าร่วม", "Join";
    forget: "ลบข้อมูลของฉัน", "Erase my data";
    forget_question:
        "จะลบชื่อของคุณออกจากทุกเกมที่เล่นในเบราว์เซอร์นี้ใช่ไหม เกมที่เล่นอยู่จะนับว่าคุณยอมแพ้ และกู้คืนไม่ได้",
        "Erase your name from every game played in this browser? It counts as resigning your live games, and it cannot be undone.";
}
