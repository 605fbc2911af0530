mod club;
mod commands;
mod refusals;

use super::{Names, Phrase, largest_unit};
use crate::domain::PrivateAnswers;
use crate::domain::table::{Closed, Outcome, Proposal};
use crate::engine::Mistake;
use crate::notation::{thai_name, thai_rules, thai_square};
use crate::render::{Look, PrimerPanel};
use crate::rules::{CountKind, Reason, Rules, Side};
use commands::{field, label, misread, purpose};
use refusals::{bad_record, refusal};

pub(super) fn say(phrase: Phrase<'_>) -> String {
    match phrase {
        Phrase::OwnName => "ภาษาไทย".into(),
        Phrase::Side(which) => side(which).into(),
        Phrase::RandomSide => "สุ่มฝ่าย".into(),
        Phrase::Rules(rules) => thai_rules(rules).into(),
        Phrase::Table(number) => format!("โต๊ะ {number}"),
        Phrase::Computer(level) => format!("บอทระดับ {level}"),
        Phrase::Duration(pace) => {
            let (amount, unit) = largest_unit(pace);
            format!("{amount} {}", ["วัน", "ชั่วโมง", "นาที", "วินาที"][unit])
        }
        Phrase::PerMove(pace) => format!("ตาละ {}", say(Phrase::Duration(pace))),
        Phrase::Threads(true) => "แยกเธรดให้แต่ละเกม".into(),
        Phrase::Threads(false) => "เล่นในช่องนี้".into(),
        Phrase::Look(Look::Wood) => "กระดานลายไม้".into(),
        Phrase::Look(Look::Traditional) => "กระดานดั้งเดิม".into(),
        Phrase::Look(Look::Contrast) => "กระดานคมชัด".into(),
        Phrase::MoveNumber(number) => format!("ตาที่ {number}"),
        Phrase::Pairing(names) => format!("{} พบ {}", names[Side::White], names[Side::Black]),

        Phrase::Challenges(by) => format!("{by} ขอท้าหมากรุกไทยกับ "),
        Phrase::ChallengesAnyone(by) => format!("{by} หาคู่เล่นหมากรุกไทย ใครก็รับได้"),
        Phrase::RulesInBrief(rules) => format!("{}: {}", thai_rules(rules), capture(rules)),
        Phrase::PaceInBrief(pace) => {
            format!("{} ถ้าเดินไม่ทัน ผู้ช่วยอัตโนมัติจะเดินแทน", say(Phrase::PerMove(pace)))
        }
        Phrase::TakesSide(by, Some(which)) => format!("{by} เล่น{}", side(which)),
        Phrase::TakesSide(_, None) => "สุ่มฝ่าย".into(),
        Phrase::Casual => "ไม่คิดคะแนน".into(),
        Phrase::FromSetPosition => "เริ่มจากหมากที่ตั้งไว้".into(),
        Phrase::ChallengeClosed(Closed::Declined, by) => format!("คำท้าของ {by} ขอไว้คราวหน้า"),
        Phrase::ChallengeClosed(Closed::Cancelled, by) => format!("{by} ยกเลิกคำท้าแล้ว"),
        Phrase::ChallengeClosed(Closed::Lapsed, by) => format!("คำท้าของ {by} หมดเวลาแล้ว"),

        Phrase::Begins(names) => {
            format!("เริ่มเกม {} (ขาว) พบ {} (ดำ)", names[Side::White], names[Side::Black])
        }
        Phrase::InThread => "ตามไปดูได้ในเธรด".into(),
        Phrase::Moved(name, played) => format!("{name} เดิน {played}"),
        Phrase::Assisted(name, played) => format!("ผู้ช่วยอัตโนมัติเดินแทน {name}: {played}"),
        Phrase::TurnOf => "ถึงตา ".into(),
        Phrase::Offers(name, proposal) => format!("{name} ขอ{} ตกลงไหม ", proposed(proposal)),
        Phrase::OfferDeclined => "อีกฝ่ายไม่ตกลง".into(),
        Phrase::OfferWithdrawn => "ถอนคำขอแล้ว".into(),
        Phrase::UndoWouldUnrate => "ถ้าตกลงให้ย้อนหมาก เกมนี้จะไม่คิดคะแนนครับ".into(),
        Phrase::Undone => "ย้อนหมากแล้ว".into(),
        Phrase::Paused => "พักเกมอยู่ เดินหรือกดเล่นต่อเมื่อพร้อม".into(),
        Phrase::PausedAsIdle => "ไม่มีใครเดิน จึงพักเกมไว้ก่อน เดินเมื่อไรก็เล่นต่อได้".into(),
        Phrase::Resumed => "เล่นต่อ".into(),
        Phrase::TimeGivenBack => "เมื่อครู่บอทขาดการติดต่อ จึงชดเชยเวลาให้แล้วครับ".into(),
        Phrase::ClockWaits(name) => format!("จะเริ่มจับเวลาเมื่อ {name} กลับมา หรือเมื่อครบ 1 วันครับ"),
        Phrase::ClockStarts(name) => format!("เริ่มจับเวลาของ {name} แล้วครับ"),
        Phrase::MayClaimOverdue(name) => {
            format!("รออีกฝ่ายมาครบ 7 วันแล้ว {name} จะขอชนะหรือรอต่อก็ได้ครับ")
        }
        Phrase::MayClaim(name) => format!("อีกฝ่ายไม่ได้เดินเอง 3 ตาติด {name} จะขอชนะหรือเล่นต่อก็ได้"),
        Phrase::CountExplained(count) => format!(
            "เริ่ม{}: {}เป็นฝ่ายหนี เดินหนึ่งตานับหนึ่ง ตอนนี้ {} ถ้าครบ {} แล้วฝ่ายไล่ยังรุกจนไม่ได้ ถือว่าเสมอ",
            count_name(count.kind),
            side(count.side),
            count.at,
            count.limit,
        ),
        Phrase::CountStopped => "หยุดนับแล้ว".into(),
        Phrase::Result(outcome, names) => result(outcome, names),
        Phrase::AssistedTally(people) => {
            let tally: Vec<_> =
                people.iter().map(|(name, moves)| format!("{name} {moves} ตา")).collect();
            format!("ผู้ช่วยอัตโนมัติเดินแทน: {}", tally.join(", "))
        }

        Phrase::Counting(count) => {
            format!("{} {}/{}", count_name(count.kind), count.at, count.limit)
        }
        Phrase::IsAssisted => "ผู้ช่วยเดินแทน".into(),
        Phrase::PrimerPanel(PrimerPanel::Moves(role)) => thai_name(role).into(),
        Phrase::PrimerPanel(PrimerPanel::PawnTakes) => "เบี้ยกิน".into(),
        Phrase::PrimerPanel(PrimerPanel::PawnFlips) => "หงายที่แถวหก".into(),
        Phrase::IsPaused => "พักเกม".into(),
        Phrase::Score(Outcome::Voided) => "โมฆะ".into(),
        Phrase::Score(Outcome::Abandoned | Outcome::Stopped | Outcome::Copied) => {
            "ไม่มีผลแพ้ชนะ".into()
        }
        Phrase::Score(outcome) => {
            outcome.winner().map_or("เสมอ".into(), |winner| format!("{}ชนะ", side(winner)))
        }

        Phrase::Label(verb) => label(verb).into(),
        Phrase::Purpose(verb) => purpose(verb).into(),
        Phrase::FieldName(which) => field(which).0.into(),
        Phrase::FieldPurpose(which) => field(which).1.into(),
        Phrase::SwitchTo(rules) => format!("ใช้{}", thai_rules(rules)),
        Phrase::Agree(proposal) => format!("ตกลง{}", proposed(proposal)),
        Phrase::Disagree => "ไม่ตกลง".into(),
        Phrase::PlayOn => "สู้ต่อ".into(),
        Phrase::SeenBy(which) => format!("มองจาก{}", side(which)),
        Phrase::LookAt(number) => format!("ดูโต๊ะ {number}"),
        Phrase::PickAPiece(which) => format!("{} เลือกตัวที่จะเดิน", side(which)),
        Phrase::PickASquare => "เลือกช่องที่จะไป".into(),
        Phrase::Destination(to, None) => thai_square(to),
        Phrase::Destination(to, Some(victim)) => {
            format!("กิน{} {}", thai_name(victim), thai_square(to))
        }

        Phrase::Greeting => "สวัสดี มาเล่นหมากรุกไทยกัน พิมพ์ หมากรุก เพื่อเปิดเมนูได้ทุกเมื่อ".into(),
        Phrase::Done => "เรียบร้อย".into(),
        Phrase::Help => include_str!("help.txt").trim_end().into(),
        Phrase::RulesInFull(rules) => {
            let own = match rules {
                Rules::House => include_str!("house.txt"),
                Rules::Standard => include_str!("standard.txt"),
            };
            format!("{own}\n{}", include_str!("rules.txt").trim_end())
        }
        Phrase::SettingsHeading => "การตั้งค่าของห้องนี้".into(),
        Phrase::NoTables => "ตอนนี้ยังไม่มีโต๊ะที่เล่นอยู่".into(),
        Phrase::AndMore(more) => format!("และอีก {more} โต๊ะ"),
        Phrase::RecordOf(number) => format!("บันทึกหมาก โต๊ะ {number}"),
        Phrase::ConfirmResignation(number) => {
            format!("จะยอมแพ้ที่โต๊ะ {number} ใช่ไหม ถ้าใช่ กดหรือพิมพ์ ยืนยัน")
        }
        Phrase::NotResigned => "ยังไม่ยอมแพ้ เล่นต่อได้เลย".into(),
        Phrase::WhichTable(example) => format!("โต๊ะไหนดี กดเลือก หรือพิมพ์ โต๊ะ {example} ต่อท้าย"),
        Phrase::Unwatched(number) => format!("เลิกดูโต๊ะ {number} แล้ว"),

        Phrase::GameOf(number, all) => format!("เกมที่ {number} จาก {all}"),
        Phrase::ToMove(which) => format!("{}เดินก่อน", side(which)),
        Phrase::ToStart => "ต้นเกม".into(),
        Phrase::Back(1) => "‹ ถอย".into(),
        Phrase::Back(plies) => format!("« ถอย {plies}"),
        Phrase::Forward(1) => "ต่อไป ›".into(),
        Phrase::Forward(plies) => format!("ข้าม {plies} »"),
        Phrase::ToEnd => "ท้ายเกม".into(),
        Phrase::NextGame => "เกมถัดไป".into(),
        Phrase::BadRecord(game, error) => bad_record(game, error),
        Phrase::MoreBadRecords(more) => format!("อ่านไม่ได้อีก {more} เกม"),
        Phrase::OnlyFirstGames(most) => format!("เปิดได้แค่ {most} เกมแรก"),
        Phrase::NoRecord => "ไม่พบบันทึกหมาก พิมพ์ /เปิดหมาก ตามด้วยบันทึกหมากหรือ FEN".into(),

        Phrase::Thinking => "กำลังคิด รอสักครู่".into(),
        Phrase::Hint(best) => format!("คำใบ้: ลองเดิน {best}"),
        Phrase::ReviewOf(names) => format!("ถอดหมาก {}", say(Phrase::Pairing(names))),
        Phrase::ChancesOf(which) => format!("โอกาสของ{}", side(which)),
        Phrase::MoveAxis => "ตาที่".into(),
        Phrase::TurningPoints(0) => "ไม่พบตาที่พลาดชัดเจน".into(),
        Phrase::TurningPoints(points) => {
            format!("มีจุดเปลี่ยน {points} จุด ลูกศรแดงคือตาที่เดินไป ลูกศรเขียวคือตาที่ดีกว่า")
        }
        Phrase::Mistake(Mistake::MissesMate) => "พลาดโอกาสรุกจน".into(),
        Phrase::Mistake(Mistake::AllowsMate) => "เปิดทางให้อีกฝ่ายรุกจน".into(),
        Phrase::Mistake(Mistake::Loses(role)) => format!("ทำให้อีกฝ่ายกิน{}ได้", thai_name(role)),
        Phrase::Mistake(Mistake::MissesCapture(role)) => format!("พลาดโอกาสกิน{}", thai_name(role)),
        Phrase::Mistake(Mistake::GivesUpLead) => "ทำให้ความได้เปรียบลดลง".into(),
        Phrase::Mistake(Mistake::FallsBehind) => "ทำให้ตกเป็นรอง".into(),
        Phrase::Better(better) => format!("ควรเดิน {better}"),

        Phrase::WatchLive => "ดูสดบนเว็บ".into(),
        Phrase::PrivateLinks => "ลิงก์สำหรับเดินหมากบนเว็บ อย่าส่งต่อ เพราะใครมีลิงก์ก็เดินแทนคุณได้".into(),
        Phrase::AskInPrivate(PrivateAnswers::SlashCommand) => {
            "ลิงก์นี้เป็นของส่วนตัว เลือกคำสั่ง /เล่นบนเว็บ จากรายการ แล้วคุณจะเห็นคนเดียว".into()
        }
        Phrase::AskInPrivate(_) => "ลิงก์นี้เป็นของส่วนตัว พิมพ์ เล่นบนเว็บ ในแชตส่วนตัวกับบอทนะ".into(),
        Phrase::NoPage => "ผู้ดูแลบอทยังไม่ได้เปิดหน้าเว็บ (PUBLIC_URL)".into(),
        Phrase::NoLiveGame => "ตอนนี้คุณไม่มีเกมที่เล่นอยู่".into(),
        Phrase::Invites(by) => format!("{by} ชวนเล่นหมากรุกไทย"),
        Phrase::Piece(which, role) => format!("{}{}", thai_name(role), side(which)),
        Phrase::Page => include_str!("page.txt").into(),

        Phrase::ConsoleHowTo => {
            "พิมพ์ทีละบรรทัดแบบ ชื่อ: ข้อความ เช่น\n  สมชาย: ท้าบอท\n  สมชาย: จ4\n  สมชาย: หมากรุก (เปิดเมนู)"
                .into()
        }
        Phrase::EndedByRules(ending, 0) => format!("จบเกม: {}", reason(ending.reason)),
        Phrase::EndedByRules(ending, more) => {
            format!("ตามกติกา เกมจบเพราะ{} แต่บันทึกเดินต่ออีก {more} ครั้ง", reason(ending.reason))
        }

        Phrase::Refusal(why) => refusal(why),
        Phrase::Either(moves) => format!("เลือกได้: {moves}"),
        Phrase::Instead(moves) => format!("เดินได้: {moves}"),
        Phrase::HowToGetRules(rules) => {
            let word = thai_rules(rules).trim_start_matches("กติกา");
            format!("ถ้าอยากเล่น{} เกมหน้าให้เติมคำว่า {word} ตอนท้า", thai_rules(rules))
        }
        Phrase::ParseError(why) => misread(why),
        Phrase::NoSuchTable => "ไม่พบโต๊ะนั้น พิมพ์ /โต๊ะ เพื่อดูโต๊ะที่เล่นอยู่".into(),
        Phrase::NotAtATable => "คุณยังไม่มีโต๊ะในห้องนี้ เริ่มได้ด้วย /ท้า หรือ /ท้าบอท".into(),
        Phrase::NothingFinished => "คุณยังไม่มีเกมที่จบแล้วในห้องนี้".into(),
        Phrase::NotFinished => "เกมนี้ยังไม่จบ".into(),
        Phrase::NotWatching => "ห้องนี้ไม่ได้ดูโต๊ะนั้นอยู่".into(),
        Phrase::SelfChallenge => "ท้าตัวเองไม่ได้ ลอง /ท้าบอท ดูไหม".into(),
        Phrase::TooManyOwnTables(most) => format!("เล่นพร้อมกันได้ไม่เกิน {most} โต๊ะ จบสักโต๊ะก่อนนะ"),
        Phrase::TooManyInRoom(most) => format!("ห้องนี้มีครบ {most} โต๊ะแล้ว รอให้จบสักโต๊ะก่อนนะ"),
        Phrase::NoHintsBetweenPeople => "คำใบ้มีเฉพาะเกมที่เล่นกับบอท".into(),
        Phrase::LikeALiveGame => "รูปหมากนี้คล้ายเกมที่ยังเล่นกันอยู่ รอให้เกมนั้นจบก่อนนะ".into(),
        Phrase::EngineBusy => "มีคิวรออยู่หลายเกม อีกสักครู่ค่อยลองใหม่นะ".into(),
        Phrase::NobodyHere => "แชตนี้มีแค่คุณกับบอท ลอง ท้าบอท หรือชวนบอทเข้ากลุ่มเพื่อท้าเพื่อน".into(),
        Phrase::CannotMove(role, on) => {
            format!("{} {} ยังเดินไม่ได้ ลองแตะตัวอื่น", thai_name(role), thai_square(on))
        }
        Phrase::TapAgain => "บอทไม่รู้ว่าใครกด รบกวนกดอีกครั้งในข้อความใหม่นี้".into(),
        Phrase::UnknownSender => "บอทไม่รู้ว่าใครส่ง ลองส่งจากแอปในมือถือนะ".into(),
        Phrase::NoThreadsHere => "ห้องนี้แยกเธรดไม่ได้".into(),
        Phrase::MissingPermissions(names) => {
            format!("บอทส่งกระดานในช่องนี้ไม่ได้ รบกวนผู้ดูแลเปิดสิทธิ์ให้บอท: {names}")
        }
        Phrase::Club(phrase) => club::say(phrase),
        Phrase::Trouble => "ขออภัย บอทขัดข้อง คำสั่งนี้ยังไม่มีผล ลองใหม่อีกครั้งนะ".into(),
    }
}

fn side(side: Side) -> &'static str {
    match side {
        Side::White => "ฝ่ายขาว",
        Side::Black => "ฝ่ายดำ",
    }
}

fn capture(rules: Rules) -> &'static str {
    match rules {
        Rules::House => "เบี้ยกินช่องตรงหน้า",
        Rules::Standard => "เบี้ยกินทแยงไปข้างหน้า",
    }
}

fn count_name(kind: CountKind) -> &'static str {
    match kind {
        CountKind::Board => "นับศักดิ์กระดาน",
        CountKind::Pieces => "นับศักดิ์หมาก",
    }
}

fn proposed(proposal: Proposal) -> &'static str {
    match proposal {
        Proposal::Draw => "เสมอ",
        Proposal::Undo => "ย้อนหมาก",
        Proposal::Pause => "พักเกม",
    }
}

fn result(outcome: Outcome, names: &Names) -> String {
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
        Outcome::DrawAgreed => "ตกลงกันทั้งสองฝ่าย".into(),
        Outcome::ByRules(ending) => reason(ending.reason).into(),
    };
    match outcome.winner() {
        Some(winner) => format!("จบเกม {} ({}) ชนะ: {why}", names[winner], side(winner)),
        None => format!("จบเกม เสมอ: {why}"),
    }
}

fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Checkmate => "รุกจน",
        Reason::Stalemate => "อับ",
        Reason::BareKings => "เหลือแต่ขุนทั้งสองฝ่าย",
        Reason::Count => "นับครบแล้ว",
        Reason::Repetition => "รูปหมากซ้ำ 3 ครั้ง",
        Reason::MoveLimit => "เดินครบจำนวนตาที่กำหนด",
    }
}
