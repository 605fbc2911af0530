//! Tests of reading and writing moves and FEN.

use proptest::prelude::*;

use super::{moves_meant as means, *};
use crate::rules::tests::{cases, game_of, random_game, seeded};
use crate::rules::{Move, Position, Variant};

fn uci(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn at(fen: &str, rules: Variant) -> Position {
    *read_variant_fen(fen, rules).unwrap().position()
}

#[test]
fn every_reference_spelling_means_what_it_should() {
    for case in cases(include_str!("../../tests/cases/notation.jsonl")) {
        let found = means(game_of(&case).position(), case["text"].as_str().unwrap());
        let mut found: Vec<_> = found.iter().map(Move::to_string).collect();
        found.sort();
        assert_eq!(serde_json::json!(found), case["means"], "{case}");
    }
}

#[test]
fn other_spellings_of_the_same_kinds_are_read() {
    let start = Position::start_of(Variant::House);
    let spellings = [
        "ม้า ข๑ → ง๒",
        "ม้า ข1 -> ง2",
        "ม้า ข1 ➡️ ง2",
        "Ｎｄ２",
        "ม้า\u{a0}ง\u{200b}สอง",
        "๑) ม้า ง2 นะคะ",
        "เดินม้าไปง2จ้า",
        "เดิน 1. ม้า ง2",
        "ม้า รุก ง2",
        "ม้าสีขาวจากข1ไปที่ง2 ครับผม",
        "B1D2",
        "knight to d2",
        "ม้้า ง2",
        "1.Nd2!!",
        "ma d2 please",
        "ม้าขอหนึ่งไปงอสอง",
        "ขอเดินม้างอสอง",
        "ม้า ง งู สอง",
        "M.b1 - d2",
        "🐴 ม้า ง2️⃣ 😀👍🏻",
        "(smile) ม้า ง2 (moon grin) 555+",
        "ขึ้นม้า ข1 ถึง ง2 ค้าบ",
    ];
    for text in spellings {
        assert_eq!(uci(&means(&start, text)), "b1d2", "{text}");
    }
}

#[test]
fn chatter_and_questions_are_not_moves() {
    let chatter = include_str!("../../tests/cases/chatter.txt").lines();
    for text in chatter.chain([
        "จ4?",
        "จ4 ?",
        "จ4❓",
        "จ4 (ล้อเล่น)",
        "กิน",
        "จน",
        "ไป",
        "",
        "4",
        "e44",
        "3-4",
        "a b",
        "ma 4",
    ]) {
        assert_eq!(ParsedMove::parse(text, Source::Typed), None, "{text}");
    }
}

#[test]
fn the_associations_letters_are_read_where_they_cannot_be_mistaken() {
    let position = at("4k3/8/8/8/8/1P2M~2P/8/1NSKM3 w", Variant::Standard);
    for (text, moves) in [
        ("Hc1-c2", "c1c2"),
        ("hc1c2", "c1c2"),
        ("Hc2", "c1c2"),
        ("De1-f2", "e1f2"),
        ("Bb3-b4", "b3b4"),
        ("Ne3-d4", "e3d4"),
        ("Nb1-d2", "b1d2"),
        ("Md2", "e1d2"),
        ("H3-h4", "h3h4"),
        ("hc2", ""),
        ("met b1 d2", ""),
    ] {
        assert_eq!(uci(&means(&position, text)), moves, "{text}");
    }
}

#[test]
fn a_capture_needs_no_square_and_words_that_may_be_chat_are_asked_about() {
    let position = at("4k3/8/8/2p1n3/1P1P4/P4N2/8/3K4 w", Variant::Standard);
    let read = |text| match read_move(&position, text) {
        Ok(only) => only.to_string(),
        Err(MoveError::Ambiguous(moves)) => format!("{}?", uci(&moves)),
        Err(error) => error.to_string(),
    };
    for (text, meant) in [
        ("เบี้ยกินม้าครับ", "d4e5"),
        ("NxN+", "f3e5"),
        ("เบี้ยกินเบี้ย", "b4c5 d4c5?"),
        ("งอสี่กินเบี้ย", "d4c5"),
        ("ม้ากิน", "f3e5?"),
        ("ม้ากินเรือ", "there is no such capture"),
        ("ขอห้า", "b4b5?"),
        ("เบี้ยขอห้า", "b4b5"),
        ("กอสี่", "a3a4"),
    ] {
        assert_eq!(read(text), meant, "{text}");
    }
}

#[test]
fn a_fen_is_read_in_each_dialect_and_with_underscores() {
    for text in [
        "rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR_w_-_-_0_1",
        "rmhdkhmr/8/bbbbbbbb/8/8/BBBBBBBB/8/RMHKDHMR w",
        "rmtektmr/8/bbbbbbbb/8/8/BBBBBBBB/8/RMTKETMR w",
    ] {
        assert!(looks_like_fen(text.split(' ').next().unwrap()), "{text}");
        assert_eq!(at(text, Variant::Standard), Position::start_of(Variant::Standard), "{text}");
    }
}

#[test]
fn a_name_falls_back_on_a_promoted_pawn_only_when_it_must() {
    let both = at("4k3/8/8/8/8/2MPM~3/8/3K4 w", Variant::House);
    for (text, moves) in [
        ("เม็ด ง4", "c3d4"),
        ("เม็ด ฉ4", "e3f4"),
        ("เบี้ย ง4", "d3d4"),
        ("เบี้ย ฉ4", "e3f4"),
        ("เบี้ย หงาย ง4", "e3d4"),
        ("หงาย ง4", "e3d4"),
        ("Pd4", "d3d4 e3d4"),
        ("ง4", "d3d4"),
    ] {
        assert_eq!(uci(&means(&both, text)), moves, "{text}");
    }
}

#[test]
fn a_letter_that_is_also_a_file_never_moves_the_wrong_piece() {
    let khon = at("4k3/8/8/8/8/4S3/8/3K4 w", Variant::House);
    assert_eq!(uci(&means(&khon, "ค3-ง4")), "e3d4");
    let pawn_too = at("4k3/8/8/8/8/1PP1S3/8/3K4 w", Variant::House);
    for text in ["ค3-ง4", "b3d4", "คค4", "Bb4"] {
        assert_eq!(uci(&means(&pawn_too, text)), "", "{text}");
    }
}

#[test]
fn an_illegal_move_is_explained_with_the_nearest_legal_ones() {
    let start = "rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w";
    for (fen, text, why, nearest) in [
        (start, "จ5", "the pawn on e3 cannot go to e5: it moves one step ahead", "e3e4"),
        (start, "ม้า ค3", "the ma on b1 cannot go to c3: your own piece stands there", "b1d2"),
        (start, "Ra5", "the ruea on a1 cannot go to a5: the piece on a3 is in the way", "a1a2"),
        (start, "มฉ2", "ม is the ma, and only the met (ม็) can make that move", "e1f2"),
        (start, "ม้ากินง2", "there is nothing to capture on d2", "b1d2"),
        (start, "เรือ ข1-ก2", "you have no ruea on b1", "a1a2"),
        (start, "จ6จ5", "that piece is Black's, and White is to move", "d3d4 e3e4 f3f4"),
        (start, "จ3", "your own piece stands on e3", "e3e4"),
        (
            "3rk3/8/8/8/8/3N4/8/3K4 w",
            "Nf4",
            "the ma on d3 cannot go to f4: it shields your khun from a ruea",
            "d1d2 d1e2 d1c1",
        ),
        (
            "3rk3/8/8/8/8/7P/8/3K4 w",
            "h4",
            "the pawn on h3 cannot go to h4: your khun would still be in check",
            "d1e1 d1e2 d1c1 d1c2",
        ),
        ("2r1k3/8/8/8/8/8/8/K7 w", "h8", "none of your pieces can reach h8", "a1b2 a1b1 a1a2"),
        (
            "1r2k3/8/8/8/8/8/8/K7 w",
            "Kb1",
            "the khun on a1 cannot go to b1: it would be in check there",
            "a1a2",
        ),
        ("4k3/8/8/8/R2p4/8/8/3K4 w", "เรือกินม้า ง4", "the piece on d4 is a pawn", "a4d4"),
        (
            "4k3/8/3p4/4P3/8/8/8/3K4 w",
            "exd6",
            "the pawn on e5 cannot go to d6: under the house rules a pawn captures straight ahead",
            "e5e6m",
        ),
    ] {
        let Err(MoveError::Illegal(illegal)) = read_move(&at(fen, Variant::House), text) else {
            panic!("{text} was not refused");
        };
        assert_eq!((illegal.to_string(), uci(illegal.nearest())), (why.into(), nearest.into()));
    }
}

#[test]
fn moves_are_printed_in_full() {
    for (fen, uci, printed) in [
        ("4k3/8/3p4/4P3/8/8/8/3K4 w", "e5d6m", ["เบี้ย จ5xง6 หงาย", "บ.จ5xง6=ง", "exd6=M"]),
        ("7k/R7/8/8/8/8/8/1R1K4 w", "b1b8", ["เรือ ข1-ข8 รุกจน", "ร.ข1-ข8#", "Rb8#"]),
        ("8/8/8/2k5/8/2M1M~3/8/3K4 w", "e3d4", ["เบี้ยหงาย จ3-ง4 รุก", "ง.จ3-ง4+", "Med4+"]),
    ] {
        let position = at(fen, Variant::Standard);
        let played = read_uci(&position, uci).unwrap();
        assert_eq!([thai, write::thai_sheet, san].map(|style| style(&position, played)), printed);
    }
}

#[test]
fn every_form_of_fen_is_read() {
    for (text, full) in [
        (
            "rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBKQBNR",
            "rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1",
        ),
        ("4k3/8/2+P1Q~3/8/8/P7/8/3K4 b -", "4k3/8/2M~1M~3/8/8/P7/8/3K4 b - - 0 1"),
        ("7k/8/8/8/8/8/1R6/K7 w - 32 9 40", "7k/8/8/8/8/8/1R6/K7 w - 32 9 1"),
        ("7k/8/8/8/8/8/1R6/K7 b", "7k/8/8/8/8/8/1R6/K7 b - 32 6 1"),
    ] {
        assert_eq!(fen(&read_variant_fen(text, Variant::Standard).unwrap()), full);
    }
}

#[test]
fn a_bad_fen_is_refused_by_name() {
    for (text, why) in [
        ("8/8/8 w", "and this has 3"),
        ("4k3/9/8/8/8/8/8/3K4 w", "rank 7 of"),
        ("4k3/8/8/8/8/8/8/3KX3 w", "'X' in the FEN"),
        ("4k3/8/8/8/8/8/8/3K4 x", "`w` or `b`"),
        ("4k3/8/8/8/8/8/8/3K4 w KQkq - 0 1", "after the side to move"),
        ("8/8/8/8/8/8/8/3K4 w", "Black must have exactly one khun"),
        ("4k3/8/P7/8/8/8/8/3K4 w", "cannot stand on a6"),
        ("4k3/8/8/8/P7/PPPPPPPP/8/3K4 w", "White has more than 8 pawns"),
        ("4k3/8/8/8/8/8/8/3KR3 w", "Black is in check but is not to move"),
    ] {
        let error = read_variant_fen(text, Variant::House).unwrap_err().to_string();
        assert!(error.contains(why), "{text}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_printed_move_reads_back_as_itself(game in random_game()) {
        let styles: [fn(&Position, Move) -> String; 4] =
            [thai, write::thai_sheet, san, |_, played| played.to_string()];
        for (position, _) in game.history() {
            for legal in position.legal_moves() {
                for text in styles.map(|style| style(position, legal)) {
                    prop_assert_eq!(means(position, &text), [legal], "{}", text);
                }
            }
        }
    }

    #[test]
    fn a_short_spelling_is_the_move_or_a_question_that_includes_it(game in random_game()) {
        for (position, _) in game.history() {
            for legal in position.legal_moves() {
                let role = position.role_at(legal.from).unwrap();
                let (from, to) = (thai_square(legal.from), thai_square(legal.to));
                let takes = if position.role_at(legal.to).is_some() { "x" } else { "-" };
                let (name, letter) = (thai_name(role), thai_letter(role));
                let file = from.chars().next().unwrap();
                for text in [
                    format!("{name}{to}"),
                    format!("{letter}{takes}{to}"),
                    format!("{letter}{file}{takes}{to}"),
                    format!("{from} {to}"),
                ] {
                    prop_assert!(means(position, &text).contains(&legal), "{}", text);
                }
            }
        }
    }
}
