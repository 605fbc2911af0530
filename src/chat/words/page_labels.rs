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
    friend: "สร้างลิงก์ชวนเพื่อน", "Invite a friend";
    anyone: "หาคู่เล่น", "Find an opponent";
    seeking: "กำลังหาคู่เล่น", "Looking for an opponent";
    seeking_detail:
        "จะจับคู่กับคนที่เลือกกติกาและเวลาเดียวกัน และสุ่มฝ่ายให้ พบคู่เมื่อไรจะพาไปที่กระดานทันทีครับ",
        "You are paired with someone who wants the same rules and time, with sides drawn at random. That game opens at once.";
    meanwhile: "เล่นกับบอทระหว่างรอ", "Play the computer meanwhile";
    still_seeking: "ยังหาคู่ให้อยู่ พบแล้วจะพาไปทันทีครับ", "Still looking. Your game will open by itself.";
    stop_seeking: "เลิกหาคู่", "Stop looking";
    my_games: "เกมของฉัน", "My games";
    live_games: "เกมที่เล่นอยู่", "Your live games";
    finished_games: "เกมที่จบแล้ว", "Finished games";
    older_games: "ดูเกมก่อนหน้านี้", "Older games";
    no_games: "ตอนนี้ไม่มีเกมที่เล่นอยู่ครับ", "You have no game going just now.";
    clubs: "ชมรมของฉัน", "Your clubs";
    tournaments: "รายการแข่งของฉัน", "Your tournaments";
    clubs_hint:
        "ถ้าเล่นในกลุ่มแชตด้วย กด กระดานของฉัน ในแชต แล้วเกม คะแนน และอันดับจะขึ้นที่นี่ครับ",
        "If you also play in a chat, tap My board there to see those games, ratings and leaderboards here.";
    name: "ชื่อของคุณ (ไม่ใส่ก็ได้)", "Your name (optional)";
    rules: "กติกา", "Rules";
    pace: "เวลาต่อตา", "Time for a move";
    game_clock: "หรือเวลาทั้งเกม (นาที+วินาทีที่เพิ่มต่อตา)", "Or a game clock (min + sec a move)";
    side: "ฝ่ายของคุณ", "Your side";
    level: "ระดับของบอท (1 อ่อนสุด)", "The computer's level (1 is the weakest)";
    practice: "ฝึกฝีมือ", "Practice";
    puzzles: "หมากกล", "Puzzles";
    lessons: "บทเรียน", "Lessons";
    drills: "ปลายกระดาน", "Endgames";
    learn_to_play: "เรียนหมากรุก", "Learn to play";
    set_as_puzzle: "ตั้งเป็นหมากกล", "Make it a puzzle";
    copy_command: "คัดลอกหรือส่งข้อความนี้", "Copy or send these words";
    learn: "วิธีเดินและกติกา", "How to play";
    piece_guide: "ช่องที่หมากแต่ละตัวเดินได้", "The squares that each piece can reach";
    theme: "สลับโหมดมืดหรือสว่าง", "Switch between light and dark";
    board:
        "กระดาน ใช้ปุ่มลูกศรเลือกช่อง แล้วกด Enter",
        "The board. Choose a square with the arrow keys, and press Enter";
    your_turn: "ถึงตาคุณ", "Your move";
    waiting:
        "ส่งลิงก์นี้ให้เพื่อนครับ เวลาของคุณจะยังไม่เดินจนกว่าคุณกลับมาดูกระดาน",
        "Send this link to a friend. Your clock waits until you are back.";
    invitation: "ลิงก์ชวนเพื่อน", "The link for your friend";
    accept: "รับคำท้า", "Accept";
    uninvited:
        "ลิงก์นี้ใช้ดูได้อย่างเดียวครับ ถ้าจะเล่น กรุณาขอให้คนชวนกด ส่งลิงก์ มาให้ใหม่",
        "This link is only for watching. To play, ask whoever invited you to tap Share the link.";
    uninvited_in_chat:
        "ลิงก์นี้ใช้ดูได้อย่างเดียวครับ ถ้าจะเล่น กด รับคำท้า ในแชต หรือขอรหัสจากคนชวน",
        "This link is only for watching. To play, accept in the chat, or ask the challenger for a code.";
    invitation_taken: "คำชวนนี้มีคนรับไปแล้ว คุณดูได้ครับ", "That invitation has been taken. You can watch.";
    share: "ส่งลิงก์", "Share the link";
    share_watch: "ชวนคนมาดู", "Invite spectators";
    copied: "คัดลอกแล้ว", "It is copied.";
    type_move: "พิมพ์ตาเดิน เช่น จ4", "Type a move, such as e4";
    send: "เดิน", "Move";
    moves: "บันทึกหมาก", "Moves";
    first: "ต้นเกม", "Start";
    back: "ถอย", "Back";
    next: "ต่อไป", "Next";
    last: "ตาล่าสุด", "Latest";
    flip: "กลับกระดาน", "Flip board";
    menu: "เมนู", "Menu";
    close: "ปิด", "Close";
    read_on: "อ่านต่อ", "Read on";
    draw: "ขอเสมอ", "Draw";
    undo: "ขอย้อน", "Undo";
    resign: "ยอมแพ้", "Resign";
    pause: "ขอพักเกม", "Ask for a pause";
    mute: "ปิดเสียง", "Turn sound off";
    unmute: "เปิดเสียง", "Turn sound on";
    untimed: "ไม่จับเวลา", "No clock";
    past: "กำลังดูย้อนหลัง", "Looking back";
    premove: "ตั้งตาเดินล่วงหน้าไว้ แตะกระดานเพื่อยกเลิก", "Premove set. Tap the board to cancel it.";
    premove_dropped: "ไม่ได้เดินตาที่ตั้งไว้ล่วงหน้าครับ", "Your premove was not played.";
    unsent_move: "ยังส่งตาเดินไม่สำเร็จ กำลังส่งซ้ำ", "Your move is not sent yet. Resending.";
    unsent: "ยังส่งไม่สำเร็จ กำลังส่งซ้ำ", "Not sent yet. Resending.";
    too_late: "ตาเดินของคุณส่งไม่ทัน ผู้ช่วยจึงเดินแทนครับ", "Your move was too late, so the assistant moved.";
    not_played: "เกมเปลี่ยนไปก่อน จึงไม่ได้เดินตานั้นครับ", "The game changed first, so that was not played.";
    next_point: "จุดเปลี่ยนถัดไป", "Next turning point";
    only_point: "ดูจุดเปลี่ยน", "The turning point";
    rematch_gone: "ไม่มีคำขอเล่นอีกค้างอยู่แล้วครับ", "The request for a rematch has been dropped.";
    rematch_declined: "คุณตอบว่าไว้คราวหน้าแล้วครับ", "You declined the rematch.";
    you: "(คุณ)", "(you)";
    thinking: "กำลังคิด รอสักครู่", "Thinking. It will be a moment.";
    chart: "กราฟโอกาสชนะของแต่ละฝ่าย", "Each side's chances through the game";
    study: "กระดานศึกษา", "Study board";
    study_hint:
        "ลองเดินได้ทั้งสองฝ่าย ถอยแล้วเดินใหม่จะเป็นอีกทางหนึ่ง",
        "Move for both sides. Step back and move again to try a variation.";
    set_up: "ตั้งหมาก", "Set up";
    paste: "เปิดบันทึก", "Paste";
    engine: "วิเคราะห์", "Engine";
    delete_move: "ลบตั้งแต่ตานี้", "Delete from here";
    new_board: "กระดานใหม่", "New board";
    editor_hint: "เลือกตัวหมาก แล้วแตะช่องที่จะวาง", "Choose a piece, then tap its squares";
    palette: "ตัวหมากที่จะวาง", "Pieces to place";
    move_piece: "ย้าย", "Move";
    remove_piece: "ลบ", "Erase";
    clear: "ล้าง", "Clear";
    reset: "ตั้งต้น", "Reset";
    white_first: "ขาวเดิน", "White first";
    black_first: "ดำเดิน", "Black first";
    cancel: "ยกเลิก", "Cancel";
    done: "เสร็จ", "Done";
    paste_here: "วางบันทึกหมาก PGN หรือ FEN ที่นี่", "Paste a score sheet, a PGN or a FEN";
    fen: "FEN สำหรับคัดลอก", "FEN, for copying";
    or_file: "หรือเลือกไฟล์", "Or choose a file";
    open: "เปิดดู", "Open";
    game_number: "เกมที่", "Game";
    pgn: "เก็บไฟล์ PGN", "Save PGN";
    gif: "เก็บภาพเคลื่อนไหว", "Save animation";
    rematch: "ไปที่เกมถัดไป", "Go to the rematch";
    new_game: "เริ่มเกมใหม่", "New game";
    assistant: "ผู้ช่วยเดินแทน", "by the assistant";
    can_go: "เดินมาได้", "can move here";
    taken: "กินได้แล้ว", "Captured";
    watching: "คุณกำลังดูอยู่", "You are watching.";
    chat_players:
        "ถ้าคุณเป็นผู้เล่น กด กระดานของฉัน ในแชต แล้วจะเดินที่หน้านี้ได้ครับ",
        "If you are a player, tap My board in the chat to move from here.";
    page_players:
        "ถ้าคุณเป็นผู้เล่น ให้เปิดเกมนี้ในเบราว์เซอร์เดิมที่ใช้เริ่มเกมครับ",
        "If you are a player, open this game in the browser that you began it in.";
    signed_in_as: "เข้าสู่ระบบในชื่อ", "Signed in as";
    sign_out: "ออกจากระบบ", "Sign out";
    spent_link:
        "ลิงก์นี้ใช้ไปแล้วหรือหมดอายุครับ กด กระดานของฉัน ในแชตเพื่อขอลิงก์ใหม่",
        "That link is used or too old. Tap My board in the chat for a new one.";
    offline: "ขาดการเชื่อมต่อ กำลังลองใหม่", "The connection is lost. Trying again.";
    unreachable:
        "ติดต่อเซิร์ฟเวอร์ไม่ได้ กรุณาตรวจสัญญาณแล้วลองใหม่ครับ",
        "The server cannot be reached. Check your connection and try again.";
    no_script: "หน้านี้ต้องเปิด JavaScript", "This page needs JavaScript.";
    player: "ผู้เล่น", "Player";
    host: "เจ้าบ้าน", "Host";
    guest: "ผู้มาเยือน", "Guest";
    not_found: "ไม่พบหน้านี้ ลองตรวจลิงก์อีกครั้ง", "There is no such page. Check the link.";
    games_off:
        "ผู้ดูแลปิดการเริ่มเกมจากหน้าเว็บไว้ครับ",
        "The operator has turned off new games on the web.";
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
        "จะลบชื่อของคุณออกจากทุกเกมที่เริ่มหรือรับในเบราว์เซอร์นี้ใช่ไหมครับ เกมที่ยังเล่นอยู่จะนับว่าคุณยอมแพ้ และกู้คืนไม่ได้",
        "Erase your name from every game begun or joined in this browser? It counts as resigning the live ones, and it cannot be undone.";
}
