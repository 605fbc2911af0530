use std::collections::BTreeSet;

use proptest::prelude::*;
use serde::Deserialize;

use super::candidates::Candidates;
use super::*;
use crate::domain::rating::Score;
use crate::domain::tournament::{Bye, Cell, Crosstable, Line};
use crate::rules::Side;
use crate::rules::tests::seeded;

/// A Swiss of nine rounds. A row is a player's cells, such as `4w1 3b= 2w+ U`, in TRF's letters.
pub fn crosstable(rows: &[&str]) -> Crosstable {
    let line = |(row, number): (&&str, usize)| Line {
        name: format!("Player {number}"),
        rating: None,
        rounds: row.split_whitespace().map(cell).collect(),
    };
    let players: Vec<_> = rows.iter().zip(1..).map(line).collect();
    Crosstable {
        rounds: players.iter().map(|line| line.rounds.len()).min().unwrap_or(0),
        players,
        planned_rounds: 9,
        first_side: Side::White,
        is_round_robin: false,
        forbidden: Vec::new(),
    }
}

fn cell(text: &str) -> Cell {
    let Some((number, result)) = text.split_once(['w', 'b']) else {
        let byes = [Bye::Allocated, Bye::Full, Bye::Half, Bye::Zero];
        return Cell::Bye(byes["UFHZ".find(text).unwrap()]);
    };
    let opponent = number.parse::<usize>().unwrap() - 1;
    let side = if text.contains('w') { Side::White } else { Side::Black };
    let scores = [Some(Score::Win), Some(Score::Draw), Some(Score::Loss), None];
    match "1=0?".find(result) {
        Some(index) => Cell::Game { opponent, side, score: scores[index] },
        None => Cell::Forfeit { opponent, side, won: result == "+" },
    }
}

/// As `1-4 5-2 3-0`, by starting number.
fn boards(round: &Round) -> String {
    let games = round.games.iter().map(|BySide([white, black])| (white + 1, black + 1));
    let boards = games.chain(round.bye.map(|seed| (seed + 1, 0)));
    boards.map(|(white, black)| format!("{white}-{black}")).collect::<Vec<_>>().join(" ")
}

/// A Swiss with byes and forfeits, played for as many of its rounds as can be paired.
pub fn random_swiss() -> impl Strategy<Value = Crosstable> {
    let luck = |players| prop::collection::vec(prop::collection::vec(0..10_usize, players), 0..8);
    (2..24_usize).prop_flat_map(move |players| (Just(players), luck(players))).prop_map(
        |(players, rounds)| {
            let mut table = crosstable(&vec![""; players]);
            for luck in rounds {
                table = play_round(table.clone(), &luck).unwrap_or(table);
            }
            table
        },
    )
}

fn play_round(mut table: Crosstable, luck: &[usize]) -> Option<Crosstable> {
    for (line, _) in table.players.iter_mut().zip(luck).filter(|&(_, &luck)| luck == 9) {
        line.rounds.push(cell("H"));
    }
    let Round { games, bye } = dutch(&table).ok().filter(|round| !round.games.is_empty())?;
    for BySide([white, black]) in games {
        let results = ["10", "10", "10", "01", "01", "==", "==", "+-", "--"][luck[white]];
        table.players[white].rounds.push(cell(&format!("{}w{}", black + 1, &results[..1])));
        table.players[black].rounds.push(cell(&format!("{}b{}", white + 1, &results[1..])));
    }
    if let Some(seed) = bye {
        table.players[seed].rounds.push(cell("U"));
    }
    table.rounds += 1;
    Some(table)
}

#[test]
fn the_first_round_sets_the_top_half_against_the_bottom_half() {
    let mut table = crosstable(&[""; 7]);
    assert_eq!(boards(&dutch(&table).unwrap()), "1-4 5-2 3-6 7-0");
    table.first_side = Side::Black;
    assert_eq!(boards(&dutch(&table).unwrap()), "4-1 2-5 6-3 7-0");
}

#[test]
fn a_bye_settled_in_advance_leaves_its_player_out() {
    let table = crosstable(&["", "H", "", "", ""]);
    assert_eq!(boards(&dutch(&table).unwrap()), "1-4 5-3");
}

#[test]
fn a_forbidden_pair_does_not_meet() {
    let table = Crosstable { forbidden: vec![[2, 0]], ..crosstable(&[""; 4]) };
    assert_eq!(boards(&dutch(&table).unwrap()), "1-4 3-2");
}

#[test]
fn players_meet_again_only_after_a_forfeit() {
    assert_eq!(dutch(&crosstable(&["2w1", "1b0"])), Err(PairingError::NoLegalPairing));
    assert_eq!(boards(&dutch(&crosstable(&["2w+", "1b-"])).unwrap()), "1-2");
}

#[test]
fn the_largest_field_is_paired_and_a_larger_one_is_refused() {
    assert_eq!(dutch(&crosstable(&[""; MOST_PLAYERS])).unwrap().games.len(), MOST_PLAYERS / 2);
    assert_eq!(dutch(&crosstable(&[""; MOST_PLAYERS + 1])), Err(PairingError::TooManyPlayers));
}

/// Each case is a round that comes out differently without one rule. The pairings are gacrux's.
#[test]
fn each_rule_decides_its_cases() {
    #[derive(Deserialize)]
    struct Case<'a> {
        decided_by: &'a str,
        planned_rounds: usize,
        forbidden: Vec<[usize; 2]>,
        players: Vec<&'a str>,
        pairing: &'a str,
    }
    for line in include_str!("../../../../tests/cases/dutch.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let table = Crosstable {
            planned_rounds: case.planned_rounds,
            forbidden: case.forbidden.iter().map(|pair| pair.map(|number| number - 1)).collect(),
            ..crosstable(&case.players)
        };
        assert_eq!(boards(&dutch(&table).unwrap()), case.pairing, "{}", case.decided_by);
    }
}

#[test]
fn berger_gives_fides_table_for_six() {
    let rounds: Vec<_> = (0..berger_rounds(6)).map(|round| boards(&berger(6, round))).collect();
    assert_eq!(rounds, ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]);
    assert_eq!(boards(&berger(5, 1)), "5-3 1-2 4-0");
}

#[test]
fn in_two_cycles_everyone_has_white_against_everyone_once() {
    for players in 0..20_usize {
        let rounds = 0..2 * berger_rounds(players);
        let games: Vec<_> = rounds.flat_map(|round| berger(players, round).games).collect();
        let distinct: BTreeSet<_> = games.iter().map(|game| game.0).collect();
        assert_eq!([games.len(), distinct.len()], [players * players.saturating_sub(1); 2]);
    }
}

/// Every perfect matching of the vertices, each as a list of mates.
fn matchings(mates: Vec<Option<usize>>, edges: &[Vec<bool>]) -> Vec<Vec<usize>> {
    let Some(first) = mates.iter().position(Option::is_none) else {
        return vec![mates.into_iter().flatten().collect()];
    };
    let partners = (first + 1..mates.len()).filter(|&to| mates[to].is_none() && edges[first][to]);
    let with = |partner: usize| {
        let mut mates = mates.clone();
        (mates[first], mates[partner]) = (Some(partner), Some(first));
        matchings(mates, edges)
    };
    partners.flat_map(with).collect()
}

fn square<T: Strategy + Clone>(each: T) -> impl Strategy<Value = Vec<Vec<T::Value>>> {
    prop::collection::vec(prop::collection::vec(each, 10), 10)
}

fn any_cell() -> impl Strategy<Value = Cell> {
    "[UFHZ]|[1-9][wb][10=?+-]".prop_map(|text| cell(&text))
}

/// Its lines need not agree with each other, and may name players who are not there.
pub fn broken_crosstable() -> impl Strategy<Value = Crosstable> {
    let lines = prop::collection::vec(prop::collection::vec(any_cell(), 0..5), 0..8);
    (lines, 0..6_usize, 0..6_usize, [0..9_usize, 0..9], any::<bool>()).prop_map(
        |(lines, rounds, planned_rounds, pair, is_round_robin)| Crosstable {
            players: Vec::from_iter(lines.into_iter().map(|rounds| Line {
                name: String::new(),
                rating: None,
                rounds,
            })),
            rounds,
            planned_rounds,
            first_side: Side::White,
            is_round_robin,
            forbidden: vec![pair],
        },
    )
}

#[test]
fn a_swap_does_not_undo_an_earlier_criterion() {
    // Any even vertex may then have an odd partner, but only one of them.
    let mut candidates = Candidates::new(6, |_, _| true).unwrap();
    candidates.minimise([0, 2, 4], |_, partner| partner % 2);
    (0..6).for_each(|vertex| candidates.pair_with_first(vertex));
    assert_eq!([0, 2, 3].map(|vertex| candidates.mate(vertex)), [1, 4, 5]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn narrowing_finds_what_trying_every_matching_does(
        edges in square(prop::bool::weighted(0.7)),
        criteria in prop::collection::vec(square(prop_oneof![4 => Just(0), 1 => 1..4_usize]), 1..6),
    ) {
        let all = matchings(vec![None; 10], &edges);
        let found = Candidates::new(10, |one, other| edges[one.min(other)][one.max(other)]);
        let found = found.map(|mut candidates| {
            for costs in &criteria {
                candidates.minimise(0..10, |from, to| costs[from][to]);
            }
            (0..10).for_each(|vertex| candidates.pair_with_first(vertex));
            Vec::from_iter((0..10).map(|vertex| candidates.mate(vertex)))
        });
        let totals = |mates: &Vec<usize>| -> Vec<usize> {
            let total = |costs: &Vec<Vec<_>>| (0..10).map(|from| costs[from][mates[from]]).sum();
            criteria.iter().map(total).collect()
        };
        prop_assert_eq!(found, all.into_iter().min_by_key(|mates| (totals(mates), mates.clone())));
    }

    #[test]
    fn a_swiss_keeps_the_basic_rules(table in random_swiss()) {
        for line in &table.players {
            prop_assert_eq!(line.rounds.len(), table.rounds);
            let games = line.rounds.iter().filter(|cell| matches!(cell, Cell::Game { .. }));
            let (opponents, sides): (BTreeSet<_>, Vec<_>) =
                games.map(|game| (game.opponent(), game.side())).unzip();
            let whites = sides.iter().filter(|&&side| side == Some(Side::White)).count();
            prop_assert_eq!(opponents.len(), sides.len());
            prop_assert!(whites.abs_diff(sides.len() - whites) <= 2);
            prop_assert!(sides.windows(3).all(|three| three != [three[0]; 3]));
            prop_assert!(line.rounds.iter().filter(|&&each| each == cell("U")).count() <= 1);
        }
    }

    #[test]
    fn even_a_broken_crosstable_seats_each_player_once(table in broken_crosstable()) {
        if let Ok(Round { games, bye }) = dutch(&table) {
            let mut seated: Vec<_> = games.iter().flat_map(|game| game.0).chain(bye).collect();
            seated.sort_unstable();
            let is_present = |&seed: &usize| table.players[seed].rounds.len() <= table.rounds;
            prop_assert_eq!(seated, Vec::from_iter((0..table.players.len()).filter(is_present)));
        }
    }
}
