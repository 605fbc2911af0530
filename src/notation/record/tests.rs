//! Tests of reading and writing whole records.

use std::path::PathBuf;

use proptest::prelude::*;

use super::*;
use crate::rules::tests::{cases, random_game, seeded};

/// Each game as its rules and moves, or as its error.
fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |record: Record| {
        let moves = record.game.moves().map(|played| format!(" {played}"));
        record.game.variant().to_string() + &moves.collect::<String>()
    };
    Records::new(input.as_ref())
        .map(|game| game.map_or_else(|error| error.to_string(), describe))
        .collect()
}

const OPENING: &str = "standard e3e4 e6e5 b1d2";

#[test]
fn a_bare_list_is_read_in_any_spelling() {
    for text in [
        "e3e4 e6e5 b1d2",
        "1. e4 e5 2. Nd2 *",
        "1.e4 1...e5 2.Nd2!? 1-0",
        "1 e4 e5\n2 Nd2",
        "๑) จ๔ จ๕\n๒) ม-ง๒",
        "จ3 จ4 จ6 จ5 ม้า ข1 ไป ง2",
        "เบี้ย จ3-จ4\nเบี้ย จ6-จ5\nม้า ข1-ง2 ครับ",
        "จ4, จ5, ม,ข1-ง2",
        "จ 4\nจ 5\nม้า ง 2",
        "e4; e5; Nd2",
        "1. e4 e5 ; d4 d5\n2. Nd2",
        "1. e4 e5 ; 2. Nd2",
        "1. e4 2. e5 3. Nd2",
        "1. e4 {note} 1. ... e5 2. Nd2",
        "1. e4 (1. d4) 1.\n… e5 2. Nd2",
        "1) e4\n1) ...e5\n2) Nd2",
        "1. Be3-e4 Be6-e5 2. Mb1-d2 0.5-0.5",
        "ตาที่ 1 จ4 จ5\nขาวได้เปรียบ\nตาที่ 2 ม้า ง2\nขาวหมดเวลา\nผู้บันทึก สมชาย 25/12/2569",
        "1. ขาว: บ จ๓-จ๔ ดำ: บ จ๖-จ๕\n2. ขาว: ม ข๑-ง๒\nผล: 0.5-0.5",
        "1. จ4 / จ5\n2. มง2\nผล 1:0",
        "\"1\",\"e4\",\"e5\"\n\"2\",\"Nd2\",\"\"",
        "1. e4= e5 = 2.\nNd2",
        "1. e4 $1 {a (comment\nthat wraps} e5 (1... d5 (1... c5 {no)}) 2. d4) ; so it goes\n2. Nd2",
        "ชิงแชมป์ชมรม 2569\nสมชาย พบ มาลี 25.12.2569\n\n1. จ4 จ5\n\n2. ม้า ง2\nขาวชนะ\nจบเกม",
        "[Event \"x\"] [White \"a \"b\" c\"] 1. e4 e5 2. Nd2",
    ] {
        assert_eq!(read(text), [OPENING], "{text}");
    }
}

#[test]
fn files_are_read_as_they_are_saved() {
    let text = "เกมที่ 1\r\n1. จ๔ จ๕\r\n2. ม-ง๒\r\n";
    let wide = |order: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}{text}").encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        text.replace("\r\n", "\r").into_bytes(),
        wide(u16::to_le_bytes, "\u{feff}"),
        wide(u16::to_be_bytes, "\u{feff}"),
        wide(u16::to_le_bytes, ""),
        wide(u16::to_be_bytes, ""),
        encoding_rs::WINDOWS_874.encode(text).0.into_owned(),
    ] {
        assert_eq!(read(&bytes), [OPENING], "{bytes:?}");
    }
}

fn windows_874(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_874.encode(text).0.into_owned()
}

#[test]
fn a_short_record_in_windows_874_is_read() {
    // The bytes of the last one's first line are valid UTF-8 too.
    for text in ["จ4", "1. บ.จ3-จ4 บ.จ6-จ5", "1. ค4  ค5\n2. ม-ค3  ค-ฉ7", "รก2\nจ5"]
    {
        assert!(read(text)[0].starts_with("standard "), "{text}");
        assert_eq!(read(windows_874(text)), read(text), "{text}");
    }
}

#[test]
fn the_encoding_may_change_between_the_games_of_a_file() {
    let thai = "1. จ4 จ5 2. มง2 *\n";
    let (utf8, legacy) = (thai.as_bytes(), &windows_874(thai)[..]);
    assert_eq!(read([utf8, legacy, utf8].concat()), [OPENING; 3]);
    // More than the sample that the encoding is first judged by.
    let ascii = "1. e4 e5 2. Nd2 *\n".repeat(1000);
    assert_eq!(read([ascii.as_bytes(), legacy].concat()), [OPENING; 1001]);
}

#[test]
fn a_bad_game_is_named_and_the_others_are_still_read() {
    let file = "[Event \"a\"]\n1. e4 e5\n2. Nd4 Nd7 *\n\n[Event \"b\"]\n1. e4 {open\n\n\
                [Event \"c\"]\n1. e4 e5 2. Nd2\n\nเกมที่ 4 กติกาเบี้ยกินตรง\n1. d4\noops\n\n1. c4\nz5\nc5";
    assert_eq!(
        read(file),
        [
            "line 3, move 2 \"Nd4\": the ma on b1 cannot go to d4: it moves in an L, as a chess knight",
            "line 6: `{` is never closed",
            OPENING,
            "house d3d4",
            "line 16, move 1 \"z5\": that is not a move",
        ]
    );
    assert_eq!(read("hello"), ["line 1, move 1 \"hello\": that is not a move"]);
    assert_eq!(read("1. e4 e5\nNz2"), ["line 2, move 2 \"Nz2\": that is not a move"]);
    assert_eq!(
        read("[Variant \"shogi\"]\n*"),
        ["line 1: the Variant tag is not `makruk`, `house` or `makpong`"]
    );
}

#[test]
fn moves_out_of_order_are_refused_even_if_they_are_legal() {
    assert_eq!(
        read("1. c4 c5\t3. a4 a5\n2. d4 d5"),
        ["line 1: move 3 follows move 1; the moves must be in order, in one column"]
    );
    assert!(read("1. c4 c5\n2. d4 d5\n4. a4 a5")[0].starts_with("line 3: move 4 follows move 2"));
    assert_eq!(read("21. c4 c5 d4 d5 23. a4"), ["standard c3c4 c6c5 d3d4 d6d5 a3a4"]);
    assert_eq!(read("1. จ4 ผู้เล่น"), ["line 1, move 1 \"ผู้เล่น\": that is not a move"]);
}

#[test]
fn a_game_is_standard_unless_it_replays_only_under_the_house_rules() {
    assert_eq!(read("e4 e5 exe5"), ["house e3e4 e6e5 e4e5"]);
    assert_eq!(read("e4 d5 exd5"), ["standard e3e4 d6d5 e4d5"]);
}

#[test]
fn the_rest_of_the_game_decides_between_two_readings() {
    let fen = "[FEN \"4k3/8/8/8/3p4/2P1S3/8/3K4 w\"]\n";
    assert_eq!(read(format!("{fen}คxง๔ ข-จ๗ ค๔")), ["standard e3d4 e8e7 c3c4"]);
    assert_eq!(read(format!("{fen}คxง๔ ข-จ๗ ค-ฉ๔")), ["standard c3d4 e8e7 e3f4"]);
    let both =
        "line 2, move 1 \"คxง4\": the game replays with both c3d4 and e3d4; give the origin square";
    assert_eq!(read(format!("{fen}คxง๔ ข-จ๗")), [both]);
}

#[test]
fn letter_case_is_exact_and_p_is_a_promoted_pawn() {
    let fen = "[FEN \"4k3/8/8/8/2p5/1P1S4/8/3K4 w\"]\n";
    assert_eq!(read(format!("{fen}Bxc4")), ["standard d3c4"]);
    assert_eq!(read(format!("{fen}bxc4")), ["standard b3c4"]);
    assert_eq!(read("[FEN \"4k3/8/8/8/8/3PM~3/8/3K4 w\"]\nPd4"), ["standard e3d4"]);
}

#[test]
fn a_tag_that_pgn_does_not_allow_is_read_but_not_written() {
    let record = Records::new("[Black\0 Elo \"1\"]\n[Site \"a\"]\n1. e4 e5 2. Nd2".as_bytes())
        .next()
        .unwrap()
        .unwrap();
    assert!(
        record.pgn().contains("[Site \"a\"]") && record.pgn().contains("[Result \"*\"]\n[Variant")
    );
}

#[test]
fn limits_are_refused_by_name() {
    assert!(read("Ra2 Ra7 Ra1 Ra8\n".repeat(751))[0].ends_with("longer than 3000 plies"));
    assert!(read(format!("e4 {}", "(".repeat(65)))[0].ends_with("more than 64 deep"));
    assert_eq!(
        read("e".repeat(MAX_LINE_BYTES + 1)),
        ["line 1: the line is longer than 262144 bytes"]
    );
}

#[test]
#[ignore = "needs MAKRUK_SHARED"]
fn real_games_replay_as_expected() {
    let folder = PathBuf::from(std::env::var("MAKRUK_SHARED").unwrap()).join("games");
    for case in cases(&std::fs::read_to_string(folder.join("expected.jsonl")).unwrap()) {
        let file = std::fs::File::open(folder.join(case["file"].as_str().unwrap())).unwrap();
        let games: Vec<_> = Records::new(file).map(|game| report(&game.unwrap().game)).collect();
        let [game] = &games[..] else { panic!("{} games in {}", games.len(), case["file"]) };
        let moves: Vec<_> = case["moves"].as_str().unwrap().split(' ').collect();
        assert_eq!(game["moves"], serde_json::json!(moves), "{}", case["file"]);
        assert_eq!(game["ending"], case["ending"], "{}", case["file"]);
        let fen = game["fen"].as_str().unwrap().replace('~', "");
        assert!(fen.starts_with(case["final"].as_str().unwrap()), "{}", case["file"]);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn whatever_is_written_reads_back_to_the_same_game(
        game in random_game(),
        name in r#"(e4|1\.|\*|กติกามาตรฐาน|[ "\\\[\]{}();\n]){0,12}"#,
        skipped in 0..4usize,
    ) {
        // Skipping moves makes games that start from a FEN, some with Black to move.
        let start = game.history().nth(skipped).map_or(*game.position(), |(position, _)| *position);
        let game = if skipped == 0 { game } else {
            let mut later = Game::from_state(crate::rules::State::new(start, None));
            game.moves().skip(skipped).for_each(|played| later.play_unchecked(played));
            later
        };
        let assisted = (0..game.plies()).step_by(7).collect();
        let tags = ["White", "Black"].map(|side| (side.to_owned(), name.clone())).to_vec();
        let record = Record { assisted, ..Record::new(tags, game) };
        for text in [record.pgn(), record.sheet()] {
            let read: Vec<_> = Records::new(text.as_bytes()).map(|r| r.map(|r| (r.game, r.assisted))).collect();
            prop_assert_eq!(read, [Ok((record.game.clone(), record.assisted.clone()))], "{}", text);
        }
    }
}

#[test]
fn a_dialect_is_taken_only_if_the_whole_record_replays_under_it() {
    let game = "standard b1d2 c8c7 e1f2 e6e5";
    assert_eq!(read("1. Md2 Hc7 2. Df2 Be5"), [game]);
    assert_eq!(read("Md2 Tc7\nEf2 e5"), [game]);
    assert_eq!(read("1. Md2 Sc7"), ["standard e1d2 c8c7"]);
    assert!(read("1. Md2 Hc7 2. Sc2")[0].contains("Sc2"));
    assert_eq!(read("[FEN \"4k3/8/8/8/8/8/8/1M2K3 w\"]\n1. Mc3"), ["standard b1c3"]);
}

#[test]
fn pgn_starts_with_its_seven_standard_tags_in_order() {
    let text = "[Annotator \"x\"] [Black \"b\"] [White \"a\"] [Site \"s\"] 1. e4 1-0";
    let pgn = Records::new(text.as_bytes()).next().unwrap().unwrap().pgn();
    let tags = pgn.lines().map_while(|line| line.strip_prefix('[')?.split(' ').next());
    assert_eq!(
        tags.collect::<Vec<_>>().join(" "),
        "Event Site Date Round White Black Result Annotator Variant"
    );
}

#[test]
fn a_makpong_game_is_named_by_its_tag_or_its_heading() {
    let moves = "[FEN \"8/8/8/4k3/8/N7/8/K7 w\"]\n1. Nc4";
    let first = |text: &str| Records::new(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!(first(moves).game().ending(), None);
    let record = first(&format!("[Variant \"makpong\"]\n{moves}"));
    assert!(record.pgn().contains("[Variant \"Makpong\"]") && record.pgn().contains("Nc4# 1-0"));
    for written in [record.pgn(), record.sheet()] {
        assert_eq!(first(&written).game(), record.game());
    }
}

#[test]
fn clocks_are_kept_in_pgn_and_one_that_cannot_be_read_is_left_out() {
    let text = "1. e4 { [%eval 0.1] [%clk 1:29:58.7] } e5 {[%clk soon]} 2. Nd2 {[%clk 99999999:0:0]} \
                Nd7 {[%clk 0:00:07]}";
    let pgn = Records::new(text.as_bytes()).next().unwrap().unwrap().pgn();
    assert!(pgn.ends_with("1. e4 {[%clk 1:29:58]} e5 2. Nd2 Nd7 {[%clk 0:00:07]} *\n"), "{pgn}");
}
