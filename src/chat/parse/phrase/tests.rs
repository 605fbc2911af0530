use super::*;
use crate::chat::{Command, parse_message};

#[test]
fn every_core_means_its_own_command() {
    for &(command, form, cores) in CORES {
        let parsed = parse_message(command, &[], true).unwrap().command;
        assert!(!matches!(parsed, Command::Invalid(_)), "{command}");
        for core in cores {
            let text = match form {
                Form::Question => format!("{core}ไหมครับ"),
                Form::HowTo if !core.is_ascii() => format!("{core}ยังไงครับ"),
                _ => format!("{core}ครับ"),
            };
            assert_eq!(parse_message(&text, &[], true).unwrap().command, parsed, "{text}");
        }
    }
}

#[test]
fn lead_ins_particles_and_slips_change_nothing() {
    for (text, command) in [
        ("ผมขอยอมแพ้แล้วคร้าบบบ 🙏", "resign"),
        ("ยอมแพ", "resign"),
        ("ตานี้ผมยอม ขอบคุณครับ", "resign"),
        ("ขอโทษครับ ขอถอยหน่อย", "undo"),
        ("ขอยอมแพ้ครับพี่", "resign"),
        ("เดินผิด ขอเดินใหม่", "undo"),
        ("ขอเสมอ \u{fffc}", "draw"),
        ("รบกวนขอดูกะดานหน่อย", "board"),
        ("ขอดูกระดานล่าสุดได้มั้ยคะ", "board"),
        ("เสมอกันมั้ย 555", "draw"),
        ("อุ๊ย กดผิด", "undo"),
        ("ขอพักแป๊บนึงนะ", "pause"),
        ("ใช้คับ", "yes"),
        ("โอเคค่ะ", "yes"),
        ("อยากเล่นหมากลุกค่ะ", "makruk"),
        ("I give up!", "resign"),
        ("can we pause?", "pause"),
    ] {
        assert_eq!(meaning(text, false).map(|meaning| meaning.command), Some(command), "{text}");
    }
}

#[test]
fn any_other_word_makes_it_chat() {
    for text in [
        "ไม่ยอม",
        "ยอมไหม",
        "ยอมรับ",
        "ยอมแพ้เถอะป้า",
        "ยอมสิครับ",
        "เสมอ",
        "เสมอเลย",
        "ใช่ไหม",
        "ได้ไหม",
        "พักที่ไหน",
        "เล่นหมากรุกกันไหม",
        "ครับ",
        "ขอ",
        "รับประทาน",
        "มารับหน่อย",
        "จะได้",
        "ยอมเลยครับ",
        "ขอเมนูหน่อย",
        "นับด้วย",
        "สวัสดีครับ",
        "ผมเล่นหมากรุก",
    ] {
        assert_eq!(meaning(text, false), None, "{text}");
    }
}

#[test]
fn a_level_said_to_the_bot_starts_a_game() {
    let command = |text, direct| parse_message(text, &[], direct).map(|parsed| parsed.command);
    for text in ["ระดับ 4", "ระดับ๔ครับ", "Level 4"] {
        assert_eq!(command(text, true), command("computer 4", true), "{text}");
        assert_eq!(command(text, false), None, "{text}");
    }
}
