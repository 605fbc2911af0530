//! What each command is called, what it is for, and how it is misread.

use super::Language;
use crate::chat::{Field, ParseError, Verb};

pub fn label(verb: Verb) -> &'static str {
    match verb {
        Verb::Challenge => "หาคู่เล่น",
        Verb::Computer => "เล่นกับบอท",
        Verb::Board => "กระดานล่าสุด",
        Verb::Confirm => "ยืนยันยอมแพ้",
        Verb::Tables => "โต๊ะที่เล่นอยู่",
        Verb::Show => "ดูทีละตา",
        Verb::Invite => "ชวนเพื่อนต่างแชต",
        Verb::Stats => "สถิติของฉัน",
        Verb::History => "เกมก่อนหน้า",
        Verb::Organiser => "เมนูผู้ดูแล",
        Verb::Void => "ให้เป็นโมฆะ",
        _ => verb.word(Language::Thai),
    }
}

pub fn purpose(verb: Verb) -> &'static str {
    match verb {
        Verb::Challenge => "ท้าเพื่อนเล่นหมากรุกไทย หรือเปิดโต๊ะให้ใครก็ได้",
        Verb::Computer => "เล่นกับบอท",
        Verb::Accept => "รับคำท้า หรือตกลงตามคำขอ",
        Verb::Decline => "ไม่รับคำท้า หรือไม่ตกลงตามคำขอ",
        Verb::Cancel => "ถอนคำท้าหรือคำขอของคุณ",
        Verb::Switch => "สลับกติกาของคำท้า",
        Verb::Move => "เดินหมาก",
        Verb::Pick => "เลือกตัวที่จะเดิน",
        Verb::Touch => "แตะช่องบนกระดาน",
        Verb::Board => "แสดงกระดานอีกครั้ง",
        Verb::Resign => "ยอมแพ้",
        Verb::Confirm => "ยืนยันการยอมแพ้",
        Verb::Draw => "ขอเสมอ หรือตกลงเสมอ",
        Verb::Undo => "ขอย้อนตาที่เพิ่งเดิน หรือตกลงให้ย้อน",
        Verb::Pause => "ขอพักเกม หรือตกลงให้พัก",
        Verb::Resume => "เล่นต่อจากที่พักไว้",
        Verb::Rematch => "ขอเล่นอีกเกมโดยสลับฝ่าย",
        Verb::Claim => "ขอชนะเมื่ออีกฝ่ายไม่ได้เดินเอง 3 ตาติด หรือหายไป 7 วัน",
        Verb::Count => "เริ่มนับศักดิ์กระดาน (กติกามาตรฐาน)",
        Verb::Uncount => "หยุดนับศักดิ์กระดาน",
        Verb::Tables => "ดูรายชื่อโต๊ะที่เล่นอยู่",
        Verb::Watch => "ดูโต๊ะของช่องอื่นในช่องนี้",
        Verb::Unwatch => "เลิกดูโต๊ะ",
        Verb::Record => "ขอบันทึกหมากและไฟล์ PGN",
        Verb::Show => "เปิดบันทึกหมากหรือ FEN ดูทีละตา",
        Verb::Step => "ไปยังตาอื่นของบันทึกหมาก",
        Verb::PlayFrom => "เริ่มเกมจากรูปหมากนี้",
        Verb::Hint => "ขอคำใบ้ในเกมที่เล่นกับบอท",
        Verb::Review => "ดูจุดเปลี่ยนของเกมที่จบแล้ว",
        Verb::Page => "ขอลิงก์ส่วนตัวเพื่อเดินหมากบนเว็บ",
        Verb::Leaderboard => "ดูตารางอันดับของชมรม",
        Verb::Stats => "ดูคะแนน ผลการแข่ง และเกมที่ผ่านมา",
        Verb::History => "ดูเกมที่ผ่านมาของคุณ",
        Verb::Invite => "ขอรหัสให้เพื่อนในแชตอื่นมาเล่นด้วย หรือมาดู",
        Verb::Join => "ใช้รหัสเพื่อเล่นหรือดูเกมจากแชตอื่น",
        Verb::Link => "เชื่อมบัญชี Discord กับ LINE ของคุณ",
        Verb::Unlink => "เลิกเชื่อมบัญชี",
        Verb::Refuse => "ไม่รับคำท้าจากใครเลย",
        Verb::Welcome => "กลับมารับคำท้า",
        Verb::Forget => "ลบข้อมูลของคุณ",
        Verb::Organiser => "เมนูสำหรับผู้ดูแล",
        Verb::Lock => "ผู้ดูแล: ให้เฉพาะผู้ดูแลเปลี่ยนการตั้งค่าได้",
        Verb::Unlock => "ผู้ดูแล: ให้ทุกคนเปลี่ยนการตั้งค่าได้",
        Verb::End => "ผู้ดูแล: ยุติเกมโดยไม่มีผลแพ้ชนะ",
        Verb::Void => "ผู้ดูแล: ให้เกมเป็นโมฆะและคิดคะแนนใหม่",
        Verb::Channels => "ผู้ดูแล: ให้เล่นได้เฉพาะบางช่อง",
        Verb::Unite => "ผู้ดูแล: ใช้ตารางอันดับร่วมกับเซิร์ฟเวอร์หรือกลุ่มอื่น",
        Verb::Separate => "ผู้ดูแล: แยกออกจากตารางอันดับรวม",
        Verb::Settings => "ดูหรือเปลี่ยนการตั้งค่าของห้องนี้",
        Verb::Rules => "อ่านกติกาและเคล็ดลับ",
        Verb::Help | Verb::Menu => "วิธีเล่นและเมนู",
    }
}

pub fn field(field: Field) -> (&'static str, &'static str) {
    match field {
        Field::Opponent => ("คู่แข่ง", "ถ้าไม่ระบุ ใครก็รับได้"),
        Field::Rules => ("กติกา", "เบี้ยกินตรง หรือมาตรฐาน"),
        Field::Pace => ("เวลา", "เวลาต่อหนึ่งตา"),
        Field::Side => ("ฝ่าย", "ฝ่ายของคุณ"),
        Field::Fen => ("ตั้งหมาก", "เริ่มจากรูปหมากที่กำหนด (FEN)"),
        Field::Level => ("ระดับ", "1 อ่อนสุด ถึง 8 เก่งสุด"),
        Field::Move => ("ตาเดิน", "เช่น จ4 หรือ ม้า ง2"),
        Field::Table => ("โต๊ะ", "หมายเลขโต๊ะ"),
        Field::Language => ("ภาษา", "ภาษาที่บอทใช้ในห้องนี้"),
        Field::Record => ("บันทึก", "บันทึกหมาก PGN หรือ FEN"),
        Field::File => ("ไฟล์", "ไฟล์ PGN หรือไฟล์ข้อความ"),
        Field::Casual => ("ไม่คิดคะแนน", "เล่นโดยไม่คิดคะแนน"),
        Field::Code => ("รหัส", "เช่น K7M2-9QXA"),
        Field::Person => ("ผู้เล่น", "ถ้าไม่ระบุ จะดูของคุณเอง"),
        Field::Channel => ("ช่อง", "เลือกช่องนี้ เอาช่องนี้ออก หรือเล่นได้ทุกช่อง"),
        Field::Look => ("กระดาน", "แบบของกระดาน"),
        Field::Threads => ("เธรด", "แยกเธรดให้แต่ละเกมหรือไม่"),
    }
}

pub fn misread(why: ParseError) -> String {
    match why {
        ParseError::Unknown => "ไม่รู้จักคำสั่งนี้ พิมพ์ หมากรุก เพื่อเปิดเมนู".into(),
        ParseError::Options(Verb::Step | Verb::PlayFrom) => "คำสั่งนี้ใช้ผ่านปุ่มของ /เปิดหมาก".into(),
        ParseError::Options(verb) => {
            let example = match verb {
                Verb::Challenge => " @ชื่อ มาตรฐาน ขาว 2นาที (เลือกชื่อจากรายการที่ขึ้นมา)",
                Verb::Computer => " 3 ดำ",
                Verb::Move => " ม้า ง2",
                Verb::Pick | Verb::Touch => " b1",
                Verb::Board => " ดำ",
                Verb::Settings => " มาตรฐาน 2นาที อังกฤษ",
                Verb::Rules | Verb::Leaderboard => " มาตรฐาน",
                Verb::Invite => " มาตรฐาน ขาว 2นาที",
                Verb::Join => " K7M2-9QXA (ใส่รหัสที่ได้รับมา)",
                Verb::Link | Verb::Unite | Verb::Organiser => " เฉย ๆ หรือตามด้วยรหัส 12 ตัว",
                Verb::Stats => " @ชื่อ",
                Verb::Channels => " เปิด",
                _ if verb.fields().is_none_or(<[_]>::is_empty) => "",

                _ => " โต๊ะ 2",
            };
            format!("อ่านคำที่ตามมาไม่ออก ลองแบบนี้: /{}{example}", verb.word(Language::Thai))
        }
        ParseError::Pace => "เวลาต่อตาเลือกได้ 40วินาที 2นาที 10นาที หรือ 1วัน".into(),
        ParseError::Level => "บอทมีระดับ 1 ถึง 8".into(),
        ParseError::SeveralOpponents => "ท้าได้ทีละคน".into(),
        ParseError::HiddenOpponent => "บอทมองไม่เห็นคนนั้น ลอง /ท้า แล้วให้เขากดรับคำท้าเอง".into(),
        ParseError::OtherBot => "บอทตัวนั้นเล่นหมากรุกด้วยไม่ได้ ลอง /ท้าบอท ดูไหม".into(),
        ParseError::TooLong => "คำสั่งยาวได้ไม่เกิน 300 ตัวอักษร".into(),
        ParseError::RecordTooLarge => "บันทึกหมากใหญ่ได้ไม่เกิน 256 KB".into(),
        ParseError::NoDownload => "โหลดไฟล์ไม่สำเร็จ ลองส่งใหม่นะ".into(),
        ParseError::TooFast => "ส่งถี่เกินไป รอสักครู่แล้วส่งใหม่นะ".into(),
    }
}
