//! `makruk solve` and `makruk tablebase`, run as programs.

use serde_json::{Value, json};

use crate::Folder;

fn solve(folder: &Folder, fen: &str, rules: &str) -> Value {
    serde_json::from_str(&folder.output(&["solve", "--fen", fen, "--rules", rules, "--json"], ""))
        .unwrap()
}

#[test]
fn solve_gives_the_result_with_the_count_and_the_mate_without() {
    let folder = Folder::new();
    let answer = |fen, rules| {
        let answer = solve(&folder, fen, rules);
        json!([answer["result"], answer["mate"], answer["best"]])
    };
    let late = "7k/8/5K2/8/8/8/8/R7 w - 32 29 1";
    assert_eq!(answer(late, "standard"), json!(["win", 2, ["f6g6", "f6f7"]]));
    assert_eq!(answer(late, "house"), json!(["draw", 2, ["f6g6", "f6f7"]]));
    assert_eq!(answer("7k/8/6K1/8/8/8/8/R7 b", "house"), json!(["loss", 1, ["h8g8"]]));
    assert_eq!(answer("R6k/8/6K1/8/8/8/8/8 b", "house"), json!(["loss", 0, []]));
    assert_eq!(answer("7k/6R1/8/8/8/8/8/K7 b", "house"), json!(["draw", null, ["h8g7"]]));

    let words = folder.output(&["solve", "--fen", late, "--default-language", "en"], "");
    assert!(
        words.starts_with("rules: house\nresult: draw\nmate: 2\n")
            && words.contains("the count gives only 1"),
        "{words}"
    );
    for outside in ["7k/8/8/8/8/P7/8/K7 w", "7k/7r/8/8/8/8/8/KRR5 w", "7k/8/8/8/8/8/8/KMMM4 w"] {
        folder.run(&["solve", "--fen", outside], "").fails_with("outside the tables");
    }
    folder
        .run(&["solve", "--fen", "7k/8/8/8/8/8/8/KSMM4 b", "--tablebase-dir", "typo"], "")
        .fails_with("no typo/KSMMvK.mtb. `makruk tablebase build KSMMvK` makes it");
    folder
        .run(&["tablebase", "build", "KRvK"], "")
        .fails_with("The tables are KMMMvK, KNMMvK, KSMMvK");
}

#[test]
fn a_built_table_solves_five_men_until_it_is_damaged() {
    let folder = Folder::new();
    assert!(folder.output(&["tablebase", "build", "KMMMvK"], "").contains("longest mate 40 moves"));
    assert!(folder.output(&["tablebase", "build", "KMMMvK"], "").contains("already built"));
    let rows = include_str!("../cases/mates.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let rows: Vec<_> =
        rows.filter(|row| row["fen"].as_str().unwrap().matches(['M', 'm']).count() == 3).collect();
    for row in &rows[..3] {
        assert_eq!(
            solve(&folder, row["fen"].as_str().unwrap(), "house")["mate"],
            row["mate"],
            "{row}"
        );
    }

    let path = folder.0.path().join("tablebases/KMMMvK.mtb");
    let mut bytes = std::fs::read(&path).unwrap();
    bytes[100_000] ^= 1;
    std::fs::write(&path, bytes).unwrap();
    let fen = rows[0]["fen"].as_str().unwrap();
    folder
        .run(&["solve", "--fen", fen], "")
        .fails_with("KMMMvK.mtb is damaged: its checksum is wrong");
    let doctor = folder.run(&["doctor"], "");
    assert!(doctor.code == 1 && doctor.out.contains("KMMMvK.mtb is damaged"), "{doctor:?}");
    assert_eq!(doctor.out.matches("Endgame tables").count(), 1, "{doctor:?}");
    let uci = folder.run(&["uci"], &format!("position fen {fen}\ngo depth 1\n"));
    assert!(uci.err.contains("KMMMvK.mtb is damaged") && uci.out.contains("bestmove "), "{uci:?}");
}
