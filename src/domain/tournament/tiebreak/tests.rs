use proptest::prelude::*;

use super::*;
use crate::domain::tournament::pairing::tests::{broken_crosstable, crosstable};
use crate::rules::tests::seeded;

/// One tie-break's values, by seed.
fn values(table: &Crosstable, tiebreak: TieBreak) -> Vec<f64> {
    let mut standings = standings(table, &[tiebreak]);
    standings.sort_by_key(|standing| standing.seed);
    standings.iter().map(|standing| standing.tiebreaks[0].into()).collect()
}

fn round_robin(rows: &[&str]) -> Crosstable {
    Crosstable { is_round_robin: true, ..crosstable(rows) }
}

/// The scores are 2½, 1, 2, 1 and 1.
const SWISS: [&str; 5] = ["3w1 2b1 4w=", "4b= 1w0 H", "1b0 4w+ U", "2w= 3b- 1b=", "U Z Z"];

#[test]
fn points_are_written_with_halves() {
    let table = crosstable(&["F H F F", "H Z Z Z", "Z Z Z Z", "F F Z Z"]);
    let points: Vec<_> = table.players.iter().map(|line| line.points().to_string()).collect();
    assert_eq!(points, ["3½", "½", "0", "2"]);
}

#[test]
fn codes_are_read_as_they_are_written() {
    assert_eq!(TieBreak::ALL.map(|each| each.to_string().parse()), TieBreak::ALL.map(Ok));
    assert_eq!(" bh/c1".parse(), Ok(TieBreak::BuchholzCut1));
    assert_eq!("ARO".parse::<TieBreak>(), Err(UnknownTieBreak));
}

#[test]
fn an_unplayed_round_of_a_swiss_is_against_a_dummy() {
    let table = crosstable(&SWISS);
    // Player 3 has 2½ for player 1, 1 for the forfeiter and 1½, three draws, for the bye.
    assert_eq!(values(&table, TieBreak::Buchholz), [4.0, 4.5, 5.0, 4.5, 3.0]);
    assert_eq!(values(&table, TieBreak::SonnebornBerger), [3.5, 1.0, 2.5, 1.75, 1.0]);
    assert_eq!(values(&table, TieBreak::Progressive), [5.5, 2.0, 3.0, 2.0, 3.0]);
    assert_eq!(values(&table, TieBreak::Wins), [2.0, 0.0, 2.0, 0.0, 1.0]);
}

#[test]
fn rounds_after_a_withdrawal_are_draws_to_opponents() {
    assert_eq!(values(&crosstable(&["2w1 U", "1b0 Z"]), TieBreak::SonnebornBerger)[0], 1.5);
    assert_eq!(values(&crosstable(&["U 2w1", "Z 1b0"]), TieBreak::SonnebornBerger)[0], 1.0);
}

#[test]
fn the_cut_takes_a_voluntary_unplayed_round_first() {
    // The bye is worth 1 and the opponent 0.
    assert_eq!(values(&crosstable(&["H 2w1", "Z 1b0"]), TieBreak::BuchholzCut1)[0], 0.0);
    assert_eq!(values(&crosstable(&["U 2w1", "Z 1b0"]), TieBreak::BuchholzCut1)[0], 1.0);
}

#[test]
fn games_in_progress_and_byes_to_come_count_for_nothing() {
    let table = crosstable(&["3w1 2w? F", "4w1 1b?", "1b0 4w=", "2b0 3b="]);
    assert_eq!(standings(&table, &[])[0].points, Points::WIN);
    assert_eq!(values(&table, TieBreak::Buchholz), [0.5, 0.5, 1.5, 1.5]);
    assert_eq!(values(&table, TieBreak::DirectEncounter), [0.0; 4]);
}

#[test]
fn direct_encounter_counts_a_forfeit_only_in_a_round_robin() {
    let rows = ["2w- F", "1b+ Z"];
    assert_eq!(values(&crosstable(&rows), TieBreak::DirectEncounter), [0.0, 0.0]);
    assert_eq!(values(&round_robin(&rows), TieBreak::DirectEncounter), [2.0, 1.0]);
}

#[test]
fn direct_encounter_ranks_a_player_whom_no_missing_game_could_catch() {
    let beat_both = crosstable(&["3w0 F F", "F 3w0 F", "1b1 2b1 Z"]);
    assert_eq!(values(&beat_both, TieBreak::DirectEncounter), [2.0, 2.0, 1.0]);
    let beat_one = crosstable(&["3w0 F", "F Z", "1b1 Z"]);
    assert_eq!(values(&beat_one, TieBreak::DirectEncounter), [0.0; 3]);
}

#[test]
fn players_whom_nothing_separates_share_a_rank() {
    let table = round_robin(&["4w= 2w0 3b1", "3w0 1b1 4w=", "2b1 4b= 1w0", "1b= 3w= 2b="]);
    let ranks = |tiebreaks| -> Vec<_> {
        standings(&table, tiebreaks).iter().map(|each| (each.rank, each.seed)).collect()
    };
    assert_eq!(ranks(&TieBreak::ALL[..4]), [(1, 0), (1, 1), (1, 2), (1, 3)]);
    assert_eq!(ranks(&[TieBreak::Wins]), [(1, 0), (1, 1), (1, 2), (4, 3)]);
    assert_eq!(ranks(&TieBreak::ALL), [(1, 2), (2, 3), (3, 0), (3, 1)]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_rank_is_one_more_than_the_players_ahead(table in broken_crosstable()) {
        let standings = standings(&table, &TieBreak::ALL);
        prop_assert_eq!(standings.len(), table.players.len());
        let merit = |each: &Standing| {
            (each.points, Reverse(each.tiebreaks[0]), each.tiebreaks[1..].to_vec())
        };
        for standing in &standings {
            let ahead = standings.iter().filter(|other| merit(other) > merit(standing));
            prop_assert_eq!(standing.rank, ahead.count() + 1);
        }
    }
}
