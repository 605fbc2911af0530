use serde_json::{Value, json};

use crate::Folder;

#[test]
fn moves_lists_what_text_can_mean() {
    let folder = Folder::new();
    assert_eq!(folder.output(&["moves"], "").lines().count(), 23);
    assert_eq!(folder.output(&["moves", "ม้า", "ง2"], ""), "b1d2\tม้า ข1-ง2\n");
    assert_eq!(folder.output(&["moves", "ง2"], "").lines().count(), 4);
    let fen = "4k3/8/3p4/4P3/8/8/8/3K4 w";
    assert_eq!(
        folder.output(&["moves", "--rules", "standard", "--fen", fen, "exd6"], ""),
        "e5d6m\tเบี้ย จ5xง6 หงาย\n"
    );
    let refused = folder.run(&["moves", "--fen", fen, "exd6"], "");
    assert!(refused.code == 1 && refused.out.is_empty() && refused.err.contains("กติกาเบี้ยกินตรง"));
    folder.run(&["moves", "--fen", "8/8 w"], "").fails_with("8 ranks");
}

#[test]
fn perft_ends_with_the_number() {
    let last =
        |arguments: &[&str]| Folder::new().output(arguments, "").lines().last().unwrap().to_owned();
    assert_eq!(
        [
            last(&["perft", "3"]),
            last(&["perft", "3", "--rules", "standard"]),
            last(&["perft", "0"])
        ],
        ["12006", "12012", "1"]
    );
}

#[test]
fn replay_agrees_with_every_reference_ending() {
    let folder = Folder::new();
    for line in include_str!("../cases/endings.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [rules, fen, moves] =
            ["rules", "fen", "moves"].map(|field| case[field].as_str().unwrap());
        let game = folder.output(&["replay", "-", "--json", "--rules", rules, "--fen", fen], moves);
        let game: Value = serde_json::from_str(&game).unwrap();
        assert_eq!(
            json!([game["count"], game["ending"]]),
            json!([case["count"], case["ending"]]),
            "{case}"
        );
    }
}

#[test]
fn replay_names_what_it_cannot_read() {
    let folder = Folder::new();
    let mixed = folder.run(&["replay", "-", "--json"], "1. e4 e5\n2. Nd4 *\n1. d4 *");
    mixed.fails_with("game 1, line 2, move 2 \"Nd4\": the ma on b1 cannot go to d4");
    assert!(mixed.out.contains("d3d4"));
    folder.run(&["replay", "-"], "").fails_with("no game");
    folder.run(&["replay", "missing.pgn"], "").fails_with("cannot read missing.pgn");
}

#[test]
fn replay_draws_a_frame_for_each_move() {
    use image::AnimationDecoder;
    let folder = Folder::new();
    folder.output(&["replay", "-", "--gif", "game.gif", "--look", "contrast"], "e4 e5 Nd2");
    let gif = std::io::Cursor::new(std::fs::read(folder.0.path().join("game.gif")).unwrap());
    assert_eq!(image::codecs::gif::GifDecoder::new(gif).unwrap().into_frames().count(), 4);
    folder.run(&["replay", "-", "--gif", "missing/game.gif"], "e4").fails_with("cannot write");
}

#[test]
fn render_draws_from_either_side() {
    let folder = Folder::new();
    folder.output(&["render", "-o", "white.png"], "");
    folder.output(&["render", "--flip", "-o", "black.png"], "");
    let [white, black] =
        ["white.png", "black.png"].map(|file| image::open(folder.0.path().join(file)).unwrap());
    assert!(white.width() == 1024 && white != black);
    folder
        .run(&["render", "-o", "missing/board.png"], "")
        .fails_with("cannot write missing/board.png");
}

#[test]
fn puzzles_prints_each_as_a_line_that_replay_agrees_with() {
    let folder = Folder::new();
    let lines = folder.output(&["puzzles", "--json"], "");
    let puzzles: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for rules in ["house", "standard", "makpong"] {
        let of_rules: Vec<_> = puzzles.iter().filter(|puzzle| puzzle["rules"] == rules).collect();
        assert!(of_rules.len() >= 2000 && of_rules.iter().any(|puzzle| puzzle["mate"].is_null()));

        let mate = of_rules.iter().find(|puzzle| puzzle["mate"] == 3).unwrap();
        assert!(mate["id"].is_u64() && mate["rating"].is_u64() && mate["themes"][0] == "mate");
        let moves: Vec<String> = serde_json::from_value(mate["solution"].clone()).unwrap();
        let fen = mate["fen"].as_str().unwrap();
        let game = folder
            .output(&["replay", "-", "--json", "--rules", rules, "--fen", fen], &moves.join(" "));
        let ending = serde_json::from_str::<Value>(&game).unwrap()["ending"].take();
        assert_eq!((&ending["reason"], &ending["ply"]), (&json!("checkmate"), &json!(5)));
    }
}
