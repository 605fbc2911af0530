use proptest::prelude::*;

use super::error::TrfError;
use super::*;
use crate::domain::tournament::pairing::tests::{crosstable, random_swiss};
use crate::rules::Side;
use crate::rules::tests::seeded;

const FILE: &str = "\
012 Club night
042 2026/03/01
062 3
122 1800+20
142 3
152 B
192 FIDE_DUTCH
001    1      Anan                              1800                             1.5    2     2 b 1     3 w -  0000 - H
001    2      Boon                                                               1.0    2     1 w 0  0000 - U
001    3      Chai                                                               2.0    1  0000 - U     1 b +
260 001 003    2    3
";

fn named(crosstable: Crosstable) -> Trf {
    let name = "Club night".to_owned();
    Trf { name, start: None, end: None, time_control: None, crosstable, numbers: Vec::new() }
}

fn event() -> Trf {
    let mut table = crosstable(&["2b1 3w- H", "1w0 U", "U 1b+"]);
    for (line, name) in table.players.iter_mut().zip(["Anan", "Boon", "Chai"]) {
        line.name = name.to_owned();
    }
    table.players[0].rating = Some(1800);
    (table.planned_rounds, table.first_side, table.forbidden) = (3, Side::Black, vec![[1, 2]]);
    let (start, time_control) = (Some(jiff::civil::date(2026, 3, 1)), Some("1800+20".to_owned()));
    Trf { start, time_control, ..named(table) }
}

#[track_caller]
fn changed(from: &str, to: &str) -> Result<Trf, TrfError> {
    assert!(FILE.contains(from), "{from}");
    read(&FILE.replace(from, to))
}

#[test]
fn a_file_is_written_and_read() {
    assert_eq!(write(&event()), FILE.replace('\n', "\r\n"));
    assert_eq!(read(FILE), Ok(event()));
}

#[test]
fn other_programs_spellings_mean_the_same() {
    let spellings = [
        ("012", "\u{feff}012"),
        ("\n", "\r"),
        ("\n", "   \r\n\r\n"),
        ("2026/03/01", "2026-03-01"),
        ("142 3", "XXR 3"),
        ("152 B", "XXC rank black1"),
        ("152 B\n", ""),
        ("192 FIDE_DUTCH", "162  W 1.0    D 0.5    A 0.0\nXXS WW=1 PAB=1.0\nXXA 1 0.0"),
        ("260 001 003", "260 001 002 1 2\nXXP"),
        ("  0000 - H", "\n240 H 003    1"),
        ("1.5 ", "1.0 "),
        ("1.5 ", "1,5 "),
        ("1.5 ", "    "),
        ("2 b 1", "2 B W"),
        ("1 w 0", "1 w L"),
        ("0000 - U", "     - +"),
        ("3 w -", "3 - -"),
    ];
    for (from, to) in spellings {
        assert_eq!(changed(from, to), Ok(event()), "{to:?}");
    }
}

#[test]
fn starting_numbers_may_have_gaps_and_any_order() {
    let renumbered = FILE.replace("   3 ", "  30 ").replace("   3\n", "  30\n");
    let reversed: Vec<_> = renumbered.lines().rev().collect();
    let trf = read(&reversed.join("\n")).unwrap();
    assert_eq!(trf, Trf { numbers: vec![1, 2, 30], ..event() });
    assert_eq!(read(&write(&trf)), Ok(trf));
}

#[test]
fn a_blank_cell_is_a_round_missed_and_a_blank_result_a_game_in_progress() {
    let table = crosstable(&["2w1 3b?", "1b0 Z", "Z 1w?"]);
    let text = write(&named(table.clone())).replace("0000 - Z", "        ");
    let trimmed: Vec<_> = text.lines().map(str::trim_end).collect();
    assert_eq!(read(&trimmed.join("\n")).unwrap().crosstable, table);
}

#[test]
fn a_thai_name_may_take_a_column_for_each_character_or_for_each_byte() {
    let name = "บุญมี";
    for width in [name.chars().count(), name.len()] {
        let trf = changed(&format!("{:width$}", "Boon"), name).unwrap();
        assert_eq!(trf.crosstable.players[1].name, name);
    }
}

#[test]
fn what_is_wrong_is_refused_with_its_line_and_cause() {
    let faults = [
        ("001    2", "001    1", "line 9: starting number 1 is used twice"),
        ("001    2", "001    x", "line 9: expected a starting number in columns 5 to 8"),
        ("Boon", "Boon   ", "line 9: round 1: expected a result such as"),
        ("2.0", "two", "line 10: expected the points in columns 81 to 84"),
        ("1800  ", "high  ", "line 8: expected a rating in columns 49 to 52"),
        ("2 b 1", "2 b 7", "line 8: round 1: expected a result such as"),
        ("2 b 1", "2 - 1", "line 8: round 1: expected a result such as"),
        ("1 w 0", "9 w 0", "line 9: there is no player 9"),
        ("2 b 1", "1 b 1", "line 8: round 1: the player is their own opponent"),
        ("2 b 1", "3 b 1", "line 8: round 1: the line of player 3 does not have this game"),
        ("2 b 1", "2 w 1", "line 8: round 1: player 2 has the same colour"),
        ("1.0    2     1 w 0", "2.0    2     1 w 1", "line 8: round 1: the result does not fit"),
        ("3 w -", "3 w 0", "line 8: round 2: the result does not fit that of player 3"),
        ("2.0", "2.5", "line 10: the points are given as 2.5, but the results add up to 2"),
        ("142 3", "142 many", "line 5: expected a number of rounds, but found \"many\""),
        ("142 3", "142 100", "line 5: there are more than 99 rounds"),
        ("152 B", "152 red", "line 6: expected a colour"),
        ("062 3", "240 H 001 2", "line 3: round 1: player 2 has another result"),
        ("062 3", "XXP 1 4", "line 3: there is no player 4"),
        ("062 3", "162  W 3.0", "line 3: point systems other than 1, ½ and 0 are not"),
        ("062 3", "BBU  0.5", "line 3: point systems"),
        ("062 3", "XXA    1  1.0", "line 3: accelerated pairings are not supported"),
        ("062 3", "250 00.0 01.0 001 002 0001 0002", "line 3: accelerated"),
        ("062 3", "013 Team", "line 3: team tournaments are not supported"),
        ("DUTCH", "DUTCH_BAKU", "line 7: accelerated"),
        ("DUTCH", "DUBOV", "line 7: systems other than"),
        ("\n001", "\n###", "there are no players"),
    ];
    for (from, to, expected) in faults {
        let message = changed(from, to).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{to:?}: {message}");
    }
    assert_eq!(read(&" ".repeat(MOST_BYTES + 1)), Err(Cause::TooLarge.into()));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_is_written_is_read_back(table in random_swiss(), is_round_robin: bool) {
        let trf = named(Crosstable { is_round_robin, ..table });
        prop_assert_eq!(read(&write(&trf)), Ok(trf));
    }

    #[test]
    fn no_name_moves_a_column_or_adds_a_record(name in "([ก-๙a-c0-1.🌸\r\n\t\u{85}\u{2028} ]|001){0,60}") {
        let mut trf = Trf { name: name.clone(), ..event() };
        trf.crosstable.players[1].name.clone_from(&name);
        let text = write(&trf);
        let (line, usual) = (text.lines().nth(8).unwrap(), FILE.lines().nth(8).unwrap());
        prop_assert_eq!(&line.as_bytes()[47..], &usual.as_bytes()[47..]);

        trf.name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        trf.crosstable.players[1].name.clone_from(&trf.name);
        prop_assert_eq!(read(&text), Ok(trf));
    }
}
