//! `pair` and `standings`.

use crate::Folder;

const FILE: &str = "\
142 3
001    1      สมชาย                                                              1.0    1     5 w 1
001    5      Boon                                                               0.0    3     1 b 0
001    7      Chai                                                               1.0    1  0000 - U
";

#[test]
fn pair_prints_the_next_round_by_starting_number() {
    assert_eq!(Folder::new().output(&["pair", "-"], FILE), "2\n7 1\n5 0\n");
}

#[test]
fn pair_follows_the_berger_tables_in_a_round_robin() {
    let (folder, file) = (Folder::new(), FILE.replace("142 3", "192 BERGER_ROUNDROBIN"));
    folder.run(&["pair", "-"], &file).fails_with("do not follow the Berger tables");
    let entries: String = file.lines().map(|line| format!("{line:.60}\n")).collect();
    assert_eq!(folder.output(&["pair", "-"], &entries), "2\n5 7\n1 0\n");
}

#[test]
fn pair_says_why_it_cannot() {
    let pair = |file: &str| Folder::new().run(&["pair", "-"], file);
    pair(&FILE.replace("142 3", "142 1")).fails_with("plans no round 2");
    pair(&FILE.replace("1 b 0", "1 w 0")).fails_with("line 2: round 1: player 5 has the same");
    pair(&FILE.replace("1.0    1     5 w 1", "0.0    1     5 w").replace("1 b 0", "1 b"))
        .fails_with("player 1 has no result in round 1");
    pair(&format!("{FILE}XXP 1 5 7")).fails_with("no legal pairing");
    Folder::new().run(&["pair", "missing.trf"], "").fails_with("cannot read missing.trf");
}

#[test]
fn standings_are_a_table_or_lines_of_json() {
    let folder = Folder::new();
    let (windows_874, ..) = encoding_rs::WINDOWS_874.encode(FILE);
    std::fs::write(folder.0.path().join("event.trf"), windows_874).unwrap();
    let arguments = ["standings", "event.trf", "--tiebreaks", "BH,WIN", "--json"];
    assert_eq!(
        folder.output(&arguments[..4], "").lines().collect::<Vec<_>>(),
        [
            "Rank Start Points      BH     WIN  Name",
            "   1     7      1     0.5       1  Chai",
            "   2     1      1       0       1  สมชาย",
            "   3     5      0       1       0  Boon",
        ]
    );
    assert_eq!(
        folder.output(&arguments, "").lines().nth(1).unwrap(),
        r#"{"start":1,"name":"สมชาย","rank":2,"points":1.0,"tiebreaks":[0.0,1.0]}"#
    );
}
