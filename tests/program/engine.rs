//! `makruk uci` and `makruk match`, run as programs.

use std::io::{BufRead, BufReader, Write};

use crate::Folder;

fn uci(input: &str) -> String {
    Folder::new().output(&["uci"], input)
}

fn best_moves(output: &str) -> Vec<&str> {
    output.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect()
}

#[test]
fn uci_plays_by_the_variant_that_is_set() {
    let search = "position fen 4k3/p7/8/2nn4/3P4/8/8/K7 w - - 0 1\ngo depth 4\n";
    let output = uci(&format!("uci\r\n{search}setoption name UCI_Variant value house\n{search}"));
    assert!(output.contains("default makruk var makruk var house") && output.contains("uciok"));
    assert_eq!(best_moves(&output), ["d4c5", "d4d5"]);
}

#[test]
fn every_kind_of_go_is_answered() {
    let mate = "position fen 7k/R7/8/8/8/8/7P/1R1K4 w";
    let limits = [
        "nodes 1",
        "movetime 0",
        "wtime -5 btime 9 winc 9223372036854775807",
        "mate 1",
        "infinite\nstop",
        "",
        "depth 0",
        "depth 256 nodes 500",
        "mate 300 nodes 500",
        "wtime 9 movestogo 70000",
        "depth 2 nodes 99999999999999999999999",
        "depth -1",
        "ponder depth 2\nponderhit",
    ];
    let output = uci(&limits.map(|limit| format!("{mate}\ngo {limit}\n")).concat());
    assert_eq!(best_moves(&output), ["b1b8"; 13]);
    assert!(output.contains("score mate 1 "));
    assert_eq!(
        best_moves(&uci(&format!("{mate} moves b1b8\ngo\n{mate}\ngo searchmoves d1d2 depth 2\n"))),
        ["(none)", "d1d2"]
    );
}

#[test]
fn no_search_outlasts_stop_quit_or_the_end_of_the_input() {
    for ending in ["stop\n", "quit\ngo depth 1\n", ""] {
        let output = uci(&format!(
            "go depth 250\nposition startpos moves e3e4\ngo movetime 9999999\n{ending}"
        ));
        let from_ranks: Vec<_> = best_moves(&output).iter().map(|best| &best[1..2] < "5").collect();
        assert_eq!(from_ranks, [true, false], "White's move and then Black's, after {ending:?}");
        assert!(uci(&format!("go perft 12\n{ending}")).contains("perft was stopped"));
    }
    assert!(uci("go perft 5\n").contains("Nodes searched: 6223994"));
}

#[test]
fn a_search_goes_on_to_its_own_limit_after_ponderhit() {
    let mut engine = Folder::new().command(&["uci"]).current_dir(".").spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);

    writeln!(input, "go ponder depth 9\nponderhit").unwrap();
    let infos: Vec<_> = lines.by_ref().take_while(|line| line.starts_with("info")).collect();
    assert!(infos.last().unwrap().starts_with("info depth 9 "), "{infos:?}");

    // Neither its depth nor its time ends a search while the opponent is still thinking.
    writeln!(input, "go ponder depth 6 movetime 1").unwrap();
    lines.find(|line| line.starts_with("info depth 6 ")).unwrap();
    writeln!(input, "isready").unwrap();
    assert_eq!(lines.next().unwrap(), "readyok");
    writeln!(input, "ponderhit").unwrap();
    assert!(lines.next().unwrap().starts_with("bestmove "));
    drop(input);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn a_game_past_the_move_limit_is_still_searched() {
    let shuffle = "a1a2 a8a7 a2a1 a7a8 ".repeat(80);
    let output = uci(&format!(
        "setoption name UCI_Variant value house\nposition startpos moves {shuffle}\ngo depth 3\n"
    ));
    assert_eq!(best_moves(&output)[0].len(), 4);
}

#[test]
fn a_bad_line_gets_an_error_and_the_engine_goes_on() {
    for (line, cause) in [
        ("position fen 8/8/8/8/8/8/8/8 w", "exactly one khun"),
        ("position fen 4k3/8/8/8/8/8/8/3KR3 w", "Black is in check"),
        ("position startpos moves e3e5", "illegal move \"e3e5\""),
        ("position startpos moves ก๑", "illegal move"),
        ("position", "write position startpos"),
        ("go depth", "depth needs a number"),
        ("go movetime soon", "movetime needs a number"),
        ("go perft 99", "at most 12"),
        ("setoption name Hash value 0", "Hash is 1 to"),
        ("setoption name Threads value 257", "Threads is 1 to 256"),
        ("setoption name MultiPV value 0", "MultiPV is 1 to"),
        ("setoption name EvalFile value no such file", "cannot read no such file"),
        ("setoption name UCI_Variant value chess", "makruk, house or makpong"),
        ("setoption name", "write setoption"),
        ("\0hello", "unknown command"),
        (&"x".repeat(100_000), "at most 65536 bytes"),
    ] {
        let output = uci(&format!("{line}\nposition startpos\ngo depth 1\n"));
        assert!(output.starts_with("info string error: ") && output.contains(cause), "{output}");
        assert_eq!(best_moves(&output).last().unwrap().len(), 4);
    }
    assert_eq!(best_moves(&uci("position fen nonsense\ngo depth 1\n")), ["(none)"]);
}

#[test]
fn a_match_scores_the_first_engine_and_writes_its_games() {
    let folder = Folder::new();
    let engine = format!("{} uci", env!("CARGO_BIN_EXE_makruk"));
    let options =
        "--first-option Level=5 --second-option Level=1 --games 2 --movetime 9000 --pgn games.pgn";
    let arguments = [vec!["match", &engine, &engine], options.split(' ').collect()].concat();
    let score = folder.output(&arguments, "");
    let games = folder.output(&["replay", "games.pgn", "--json"], "");
    let results: Vec<_> = games
        .lines()
        .map(|game| {
            serde_json::from_str::<serde_json::Value>(game).unwrap()["ending"]["result"].clone()
        })
        .collect();
    let wins = usize::from(results[0] == "1-0") + usize::from(results[1] == "0-1");
    assert!(score.contains(&format!(": +{wins} ={} -0, ", 2 - wins)), "{score}");
    folder.run(&["match", &engine, "no-such-engine"], "").fails_with("cannot start no-such-engine");
}

#[test]
fn multipv_gives_different_lines_best_first_on_any_number_of_threads() {
    for threads in [1, 3] {
        let output = uci(&format!(
            "setoption name Threads value {threads}\nsetoption name MultiPV value 3\n\
             position fen 7k/R7/8/8/8/8/7P/1R1K2n1 w\ngo depth 1\n"
        ));
        let lines = output.lines().filter_map(|line| line.strip_prefix("info depth 1 multipv "));
        let firsts: Vec<_> =
            lines.map(|line| (&line[..1], &line.split_once(" pv ").unwrap().1[..4])).collect();
        let [("1", "b1b8"), ("2", second), ("3", third)] = firsts[..] else { panic!("{output}") };
        assert!(second != third && ![second, third].contains(&"b1b8"), "{output}");
        assert_eq!(best_moves(&output), ["b1b8"]);
    }
}

#[test]
fn a_network_is_trained_on_self_play_and_then_plays() {
    let folder = Folder::new();
    let games =
        folder.output(&["self-play", "house", "--games", "4", "--nodes", "20", "--classical"], "");
    std::fs::write(folder.0.path().join("games.txt"), &games).unwrap();
    assert!(
        folder
            .output(&["train", "new.nnue", "games.txt", "--epochs", "2"], "")
            .contains("epoch 2: error 0.")
    );
    let scores = ["<empty>", "new.nnue"].map(|file| {
        let search = "position fen 4k3/8/p7/8/8/P7/8/R3K3 w\ngo depth 1\n";
        let output =
            folder.output(&["uci"], &format!("setoption name EvalFile value {file}\n{search}"));
        output.split(' ').skip_while(|&word| word != "cp").nth(1).unwrap().parse::<i32>().unwrap()
    });
    assert!(
        scores[0] > 300 && scores[1].abs() < 200,
        "it has hardly learnt what a ruea is: {scores:?}"
    );

    std::fs::write(folder.0.path().join("games.txt"), games + "house 0 e3e5\n").unwrap();
    folder.run(&["train", "new.nnue", "games.txt"], "").fails_with("line 5 is wrong at e3e5");
}
