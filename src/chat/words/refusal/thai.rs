//! Refusals in Thai.

use crate::chat::words::common::{thai_capture, thai_side};
use crate::domain::table::Refusal;
use crate::notation::{
    FenError, IllegalReason, MAX_PLIES, MAX_VARIATION_DEPTH, MoveError, RecordError,
    RecordErrorKind, thai_name, thai_rules, thai_square,
};
use crate::rules::{CountError, ImpossiblePosition, Move, Obstacle, Role};

pub fn thai_refusal(why: &Refusal) -> String {
    match why {
        Refusal::NotYourTable => "โต๊ะนี้เป็นของคนอื่น ดูได้อย่างเดียวนะครับ",
        Refusal::StaleButton => "ปุ่มนี้เก่าแล้ว ใช้ปุ่มในข้อความล่าสุดนะครับ",
        Refusal::Over => "เกมนี้จบแล้วครับ",
        Refusal::NotStarted => "เกมยังไม่เริ่ม รอคนรับคำท้าก่อนนะครับ",
        Refusal::AlreadyStarted => "เกมเริ่มไปแล้วครับ",
        Refusal::ChallengeClosed => "คำท้านี้ปิดไปแล้วครับ",
        Refusal::AlreadyChallenged => "ท้าไว้แล้ว รอคำตอบก่อนนะครับ",
        Refusal::NotInvited => "คำท้านี้ไม่ได้ส่งถึงคุณครับ",
        Refusal::OwnChallenge => "คำท้านี้เป็นของคุณเอง รอให้อีกฝ่ายตอบนะครับ",
        Refusal::NotChallenger => "คนท้าเท่านั้นที่เปลี่ยนหรือยกเลิกคำท้าได้ครับ",
        Refusal::BadFen(error) => return format!("ตั้งหมากไม่ได้: {}", fen_error(*error)),
        Refusal::FenIsOver => "รูปหมากนี้จบเกมไปแล้วครับ",
        Refusal::FenCannotMate => "รูปหมากนี้เสมอไปแล้วครับ เพราะหมากที่เหลือไม่พอจะรุกจน",
        Refusal::NotYourTurn => "ยังไม่ถึงตาคุณครับ",
        Refusal::TooLate => "ไม่ทันแล้ว ผู้ช่วยอัตโนมัติเดินตานั้นแทนไปก่อนครับ",
        Refusal::Unseen => "ผู้ช่วยอัตโนมัติเดินแทนไปก่อนแล้ว ดูกระดานล่าสุดแล้วค่อยเดินใหม่นะครับ",
        Refusal::Delayed => "ตาเดินที่พิมพ์ไว้ก่อนหน้านี้มาถึงช้า จึงไม่ได้เดินให้ ดูกระดานล่าสุดแล้วเดินใหม่นะครับ",
        Refusal::Move(MoveError::Unreadable) => "อ่านตาเดินไม่ออก ลองพิมพ์แบบ จ4 หรือ ม้า ง2 ครับ",
        Refusal::Move(MoveError::Ambiguous(moves)) if moves.len() == 1 => {
            "ถ้าหมายถึงตาเดินนี้ กดปุ่มหรือพิมพ์ตามนี้ครับ"
        }
        Refusal::Move(MoveError::Ambiguous(_)) => "เดินแบบนี้ได้หลายตัว จะเดินตัวไหนครับ",
        Refusal::Move(MoveError::Illegal(illegal)) => {
            return format!("ขออภัยครับ {}", fault(illegal.fault));
        }
        Refusal::NothingPicked => "แตะตัวหมากของคุณก่อน แล้วค่อยแตะช่องที่จะไปครับ",
        Refusal::NothingToAnswer => "ตอนนี้ไม่มีคำขอที่รอคำตอบจากคุณครับ",
        Refusal::AlreadyOffered => "ตานี้ขอไปแล้วครับ",
        Refusal::OfferIsWaiting => "อีกฝ่ายขอมาก่อนแล้ว กดปุ่มตอบได้เลยครับ",
        Refusal::NothingToUndo => "คุณยังไม่ได้เดิน จึงไม่มีตาให้ย้อนครับ",
        Refusal::TournamentGame => "เกมในรายการแข่ง ย้อนหมากหรือพักไม่ได้ครับ",
        Refusal::AlreadyPaused => "เกมพักอยู่แล้วครับ",
        Refusal::NotPaused => "เกมไม่ได้พักอยู่ครับ",
        Refusal::CannotClaim => "ขอชนะได้เมื่อผู้ช่วยอัตโนมัติเดินแทนอีกฝ่าย 3 ตาติด หรือรออีกฝ่ายครบ 7 วันครับ",
        Refusal::OpponentIsBack => "อีกฝ่ายกลับมาแล้ว ขอให้โอกาสเดินก่อนอีกครั้งนะครับ",
        Refusal::Count(CountError::Automatic) => "กรณีนี้บอทนับให้เอง สั่งเริ่มหรือหยุดไม่ได้ครับ",
        Refusal::Count(CountError::PawnsRemain) => "ยังมีเบี้ยคว่ำบนกระดาน จึงยังนับไม่ได้ครับ",
        Refusal::Count(CountError::Ahead) => "ฝ่ายที่หมากเหนือกว่าขอนับไม่ได้ครับ",
        Refusal::Count(CountError::Running) => "กำลังนับอยู่แล้วครับ",
        Refusal::Count(CountError::NotRunning) => "ตอนนี้ไม่ได้นับอยู่ครับ",
        Refusal::NotYourCount => "ฝ่ายที่นับเท่านั้นที่หยุดนับได้ครับ",
    }
    .into()
}

pub fn thai_bad_record(game: Option<usize>, error: &RecordError) -> String {
    let game = game.map_or("บันทึก".to_owned(), |number| format!("เกมที่ {number} "));
    let at = error
        .at
        .as_ref()
        .map(|(number, text)| format!(" ตาที่ {number} “{text}”"))
        .unwrap_or_default();
    let path = |played: &Move| format!("{}-{}", thai_square(played.from), thai_square(played.to));
    let cause = match &error.cause {
        RecordErrorKind::NotAMove => "ไม่ใช่ตาเดิน".into(),
        RecordErrorKind::Illegal(illegal) => fault(illegal.fault),
        RecordErrorKind::TwoReadings(one, other) => {
            format!("อ่านได้ทั้ง {} และ {} ต้องระบุช่องต้นทาง", path(one), path(other))
        }
        RecordErrorKind::TooManyReadings => "มีตาที่อ่านได้หลายแบบมากเกินไป ต้องระบุช่องต้นทาง".into(),
        RecordErrorKind::Misnumbered { previous, number } => {
            format!("ตาที่ {number} มาต่อจากตาที่ {previous} ต้องเรียงตาให้ครบในคอลัมน์เดียว")
        }
        RecordErrorKind::Over => "เกมจบไปก่อนแล้ว".into(),
        RecordErrorKind::Count(why) => thai_refusal(&Refusal::Count(*why)),
        RecordErrorKind::Fen(why) => fen_error(*why),
        RecordErrorKind::Variant => "ป้าย Variant ต้องเป็น makruk, house หรือ makpong".into(),
        RecordErrorKind::Tag => "ป้ายต้องเขียนแบบ [Name \"value\"]".into(),
        RecordErrorKind::Unclosed(bracket) => format!("เปิดวงเล็บ {bracket} แล้วไม่ได้ปิด"),
        RecordErrorKind::Unopened(bracket) => format!("มีวงเล็บปิด {bracket} เกินมา"),
        RecordErrorKind::TooDeep => format!("วงเล็บซ้อนกันเกิน {MAX_VARIATION_DEPTH} ชั้น"),
        RecordErrorKind::TooLong => format!("เดินรวมกันเกิน {MAX_PLIES} ครั้ง"),
        RecordErrorKind::LongLine => "บรรทัดยาวเกินไป".into(),
        RecordErrorKind::Io(_) => "อ่านไฟล์ไม่ได้".into(),
    };
    format!("อ่าน{game}ไม่ได้ บรรทัด {}{at}: {cause}", error.line)
}

fn fault(fault: IllegalReason) -> String {
    match fault {
        IllegalReason::OpponentsPiece(us) => {
            format!("ตัวนั้นเป็นของ{} คุณเล่น{}", thai_side(!us), thai_side(us))
        }
        IllegalReason::NoSuchPiece { role, on: Some(on) } => {
            format!("ที่ {} ไม่มี{}ของคุณ", thai_square(on), role.map_or("หมาก", thai_name))
        }
        IllegalReason::NoSuchPiece { role, on: None } => {
            format!("คุณไม่มี{}ตัวนั้น", role.map_or("หมาก", thai_name))
        }
        IllegalReason::NobodyReaches(to) => format!("ไม่มีหมากของคุณที่ไป {} ได้", thai_square(to)),
        IllegalReason::OwnPieceThere(to) => format!("ที่ {} มีหมากของคุณอยู่แล้ว", thai_square(to)),
        IllegalReason::NothingToTake(to) => format!("ที่ {} ไม่มีหมากให้กิน", thai_square(to)),
        IllegalReason::NoSuchCapture => "ตานี้กินแบบนั้นไม่ได้".into(),
        IllegalReason::OtherVictim { on, role } => {
            format!("ตัวที่ {} เป็น{}", thai_square(on), thai_name(role))
        }
        IllegalReason::MeantTheMet => "ม คือม้า ซึ่งไปช่องนั้นไม่ได้ ถ้าจะเดินเม็ดให้พิมพ์ เม็ด".into(),
        IllegalReason::Obstructed { role, from, to, by, rules } => {
            let why = match by {
                Obstacle::OutOfReach => format!("{}{}", thai_name(role), gait(role)),
                Obstacle::OtherRules => {
                    format!("โต๊ะนี้ใช้{} {}", thai_rules(rules), thai_capture(rules))
                }
                Obstacle::Blocked(on) if on == to => "มีหมากของคุณอยู่แล้ว".into(),
                Obstacle::Blocked(on) => format!("มีหมากขวางที่ {}", thai_square(on)),
                Obstacle::StillInCheck => "ขุนถูกรุกอยู่ ต้องแก้รุกก่อน".into(),
                Obstacle::MayNotFlee => {
                    format!("{}ห้ามขุนหนีรุก ต้องกินตัวที่รุกหรือเอาหมากมาปิด", thai_rules(rules))
                }
                Obstacle::IntoCheck => "ช่องนั้นขุนจะถูกรุก".into(),
                Obstacle::Pinned => "ตัวนี้บังเรือให้ขุนอยู่".into(),
            };
            format!(
                "{} {} ไป {} ไม่ได้ เพราะ{why}",
                thai_name(role),
                thai_square(from),
                thai_square(to)
            )
        }
    }
}

fn gait(role: Role) -> &'static str {
    match role {
        Role::Pawn => "เดินหน้าได้ทีละช่อง",
        Role::PromotedPawn | Role::Met => "เดินทแยงได้ทีละช่อง",
        Role::Khon => "เดินทแยงหรือเดินหน้าได้ทีละช่อง",
        Role::Ma => "เดินเป็นรูปตัวแอล",
        Role::Ruea => "เดินได้แต่แนวตั้งกับแนวนอน",
        Role::Khun => "เดินได้ทีละช่อง",
    }
}

fn fen_error(error: FenError) -> String {
    match error {
        FenError::Ranks(ranks) => format!("FEN ต้องมี 8 แถว แต่อันนี้มี {ranks} แถว"),
        FenError::RankLength(rank) => format!("แถวที่ {rank} ต้องมี 8 ช่อง"),
        FenError::Letter(letter) => format!("{letter:?} ไม่ใช่ตัวหมาก ใช้ได้แค่ K M S N R P"),
        FenError::Turn => "ฝ่ายที่เดินต้องเป็น w หรือ b".into(),
        FenError::Fields => "ส่วนท้ายของ FEN ต้องเป็นแบบ w - - 0 1".into(),
        FenError::Impossible(why) => match why {
            ImpossiblePosition::KhunCount(of) => format!("{}ต้องมีขุนหนึ่งตัว", thai_side(of)),
            ImpossiblePosition::TooManyPieces(of) => format!("{}มีหมากเกิน 16 ตัว", thai_side(of)),
            ImpossiblePosition::TooManyPawns(of) => format!("{}มีเบี้ยเกิน 8 ตัว", thai_side(of)),
            ImpossiblePosition::MisplacedPawn(on) => format!("เบี้ยคว่ำอยู่ที่ {} ไม่ได้", thai_square(on)),
            ImpossiblePosition::CheckOnWaitingSide(of) => {
                format!("{}ถูกรุกอยู่ทั้งที่ไม่ใช่ตาเดิน", thai_side(of))
            }
        },
    }
}
