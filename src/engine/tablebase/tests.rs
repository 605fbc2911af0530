//! Tests of the endgame tables, against the rules and against a plain search.

use super::*;
use crate::engine::transposition::mix;
use crate::notation::{fen, read_variant_fen};
use crate::rules::tests::play;
use crate::rules::{Game, Piece, Position, Reason, Role, Side, State};

fn game(fen: &str, rules: Variant) -> Game {
    read_variant_fen(fen, rules).unwrap()
}

fn solve(game: &Game) -> Solution {
    Tablebases::default().solve(game, Access::Solve).unwrap()
}

fn best(game: &Game) -> Vec<crate::rules::Move> {
    Tablebases::default().best_moves(game, Access::Solve).unwrap()
}

/// Seeded positions of some White and Black pieces. They crowd one corner, where mates are short.
fn crowded(rules: Variant, white: &[Role], black: &[Role]) -> impl Iterator<Item = Position> {
    let sides = [(Side::White, white), (Side::Black, black)];
    let pieces: Vec<_> = (sides.iter())
        .flat_map(|&(side, roles)| {
            [&Role::Khun].into_iter().chain(roles).map(move |&role| Piece { side, role })
        })
        .collect();
    (0..).filter_map(move |seed| {
        let random = |index: usize| mix(mix(seed, index as u64), 1) as u32;
        let corner = [0, 7, 56, 63][random(9) as usize % 4];
        let squares: Vec<_> = (0..pieces.len())
            .map(|index| Square::from_index(random(index) & 0o33 ^ corner))
            .collect();
        let is_apart = (1..squares.len()).all(|index| !squares[..index].contains(&squares[index]));
        let turn = Side::BOTH[seed as usize % 2];
        is_apart
            .then(|| Position::set_up(rules, turn, squares.into_iter().zip(pieces.clone())).ok())?
    })
}

/// Whether `side` can force mate in so many of its moves, by trying everything.
fn can_mate(position: &Position, side: Side, moves: u8) -> bool {
    let legal = position.legal_moves();
    if position.turn() == side {
        moves > 0 && legal.iter().any(|&each| can_mate(&position.after(each), side, moves - 1))
    } else if legal.is_empty() {
        position.is_check()
    } else {
        moves > 0 && legal.iter().all(|&each| can_mate(&position.after(each), side, moves))
    }
}

#[test]
fn every_reference_mate_of_up_to_four_men_has_its_length() {
    let mut checked = 0;
    for line in include_str!("../../../tests/cases/mates.jsonl").lines() {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        let game = game(row["fen"].as_str().unwrap(), Variant::Standard);
        if game.position().occupied().len() <= 4 {
            assert_eq!(
                solve(&game).mate.map(|mate| u64::from(mate.moves)),
                row["mate"].as_u64(),
                "{line}"
            );
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn every_entry_of_three_men_follows_from_the_rules() {
    for (rules, longest) in
        [(Variant::Standard, [16, 4, 0, 0]), (Variant::Makpong, [2, 26, 11, 17])]
    {
        let totals = material::ROLES.map(|role| {
            let table = Table::solve(&Material::chase(&[role]), rules, Goal::Mate, &mut || ());
            table.verify(rules, Goal::Mate).unwrap().longest
        });
        assert_eq!(totals, longest);
    }
}

#[test]
fn a_table_that_was_solved_under_other_rules_fails_the_check() {
    let table =
        Table::solve(&Material::chase(&[Role::Ma]), Variant::Makpong, Goal::Mate, &mut || ());
    assert!(table.verify(Variant::Standard, Goal::Mate).is_err());
}

#[test]
fn short_mates_agree_with_a_plain_search() {
    use Role::{Khon, Ma, Met, Ruea};
    for (rules, white, black) in [
        (Variant::Standard, &[Ruea][..], &[Ma][..]),
        (Variant::Standard, &[Met], &[Khon]),
        (Variant::Makpong, &[Ma], &[Met]),
        (Variant::Makpong, &[], &[Met, Met]),
    ] {
        let mut mates = 0;
        for position in crowded(rules, white, black).take(400) {
            let solution = Tablebases::default().probe(&State::new(position, None), Access::Solve);
            let found = solution.unwrap().mate.map(|mate| (mate.side, mate.moves));
            let searched = (0..=3)
                .flat_map(|moves| Side::BOTH.map(|side| (side, moves)))
                .find(|&(side, moves)| can_mate(&position, side, moves));
            assert_eq!(found.filter(|&(_, moves)| moves <= 3), searched, "{position:?}");
            mates += usize::from(searched.is_some());
        }
        assert!(mates > 0, "{white:?} against {black:?}");
    }
}

/// The result with the count must be what the game's own rules make of perfect play.
#[test]
fn best_moves_play_out_to_the_result_at_every_count() {
    let chase = ("8/8/8/3K4/8/1r3k2/8/8", 16, 0..8);
    let opposed = ("7k/8/8/5K2/8/2n5/8/R7", 60, 50..60);
    for (placement, limit, counted) in [chase, opposed] {
        let mut results = std::collections::HashSet::new();
        for (rules, turn) in [Variant::House, Variant::Standard]
            .into_iter()
            .flat_map(|rules| [(rules, "w"), (rules, "b")])
        {
            for plies in 2 * counted.start..2 * counted.end {
                let mut game =
                    game(&format!("{placement} {turn} - {} {plies} 1", 2 * limit), rules);
                let (start, expected) = (fen(&game), solve(&game));
                while game.ending().is_none() {
                    if game.count().map(|count| count.side) == expected.winner() {
                        game.stop_count().ok();
                    }
                    game.play(best(&game)[0]).unwrap();
                }
                assert_eq!(game.ending().unwrap().winner, expected.winner(), "{rules} {start}");
                results.insert(expected.winner());
            }
        }
        assert_eq!(results.len(), 2, "{placement} is won early in the count, and drawn late");
    }
}

#[test]
fn only_the_standard_count_gives_the_chaser_a_last_reply() {
    let mate = |rules| solve(&game("7k/8/5K2/8/8/8/8/R7 w - 32 29 1", rules)).mate.unwrap();
    let [standard, house] = [Variant::Standard, Variant::House].map(mate);
    assert_eq!((standard.moves, standard.moves_left, standard.fits()), (2, Some(2), true));
    assert_eq!((house.moves, house.moves_left, house.fits()), (2, Some(1), false));
}

#[test]
fn taking_the_last_piece_on_the_last_move_of_the_board_count_starts_a_fresh_count() {
    let game = game("7k/8/5K2/8/8/8/8/R1n5 w - 128 127 1", Variant::Standard);
    assert_eq!(solve(&game).mate.unwrap().moves_left, Some(1));
    assert_eq!(solve(&game).winner(), Some(Side::White));
    assert_eq!(format!("{:?}", best(&game)), "[a1c1]");
}

#[test]
fn a_capture_wins_only_if_the_mate_fits_in_the_fresh_count() {
    // After Rxh1 the mate takes 14 moves. The house count gives 15, and the standard count 13.
    let winner = |rules| {
        let game = game("8/8/8/8/4k3/8/K7/R6n w", rules);
        let mut after = game.clone();
        play(&mut after, "a1h1");
        (solve(&after).mate.unwrap().moves, solve(&after).winner())
    };
    assert_eq!(winner(Variant::House), (14, Some(Side::White)));
    assert_eq!(winner(Variant::Standard), (14, None));
}

#[test]
fn the_move_limit_cuts_a_mate_short_as_a_count_does() {
    let solution = solve(&game("7k/8/5K2/8/8/8/8/R7 w", Variant::House));
    assert_eq!(solution.within(3, Side::White).winner(), Some(Side::White));
    assert_eq!(solution.within(2, Side::White).winner(), None);
}

#[test]
fn a_move_that_repeats_for_the_third_time_is_no_way_to_win() {
    let mut game = game("7k/8/5K2/8/8/8/8/R7 w", Variant::House);
    assert_eq!(format!("{:?}", best(&game)), "[f6g6, f6f7]");
    play(&mut game, "f6f7 h8h7 f7f6 h7h8 f6f7 h8h7 f7e6 h7h8 e6f6 h8g8 f6e6 g8g7 e6e7 g7h8");
    let mut repeated = game.clone();
    play(&mut repeated, "e7f7");
    assert_eq!(repeated.ending().unwrap().reason, Reason::Repetition);
    assert!(!format!("{:?}", best(&game)).contains("e7f7"));
}

#[test]
fn a_shortest_mate_that_goes_round_in_a_circle_gives_way_to_a_capture_that_fits() {
    let mut game = game("8/5n2/8/3K4/2R5/8/8/3k4 w", Variant::Standard);
    let mut has_repeated = false;
    while game.ending().is_none() {
        has_repeated |= game.has_repeated_since_capture();
        game.play(best(&game)[0]).unwrap();
    }
    assert!(has_repeated);
    assert_eq!(game.ending().unwrap().winner, Some(Side::White));
}

#[test]
fn the_safest_corner_is_one_that_the_met_cannot_enter_and_a_ruea_leaves_none() {
    let corner = |fen| {
        let corner = Tablebases::default().safest_corner(game(fen, Variant::Standard).position());
        corner.map(|corner| corner.to_string())
    };
    assert_eq!(corner("8/8/8/8/5k2/8/8/K1MN4 b").unwrap(), "h1");
    assert_eq!(corner("8/8/8/8/1k6/8/8/K2MN3 b").unwrap(), "a1");
    // Behind the khon, too.
    assert_eq!(corner("8/1k6/8/8/8/8/8/K1MS4 b").unwrap(), "h1");
    assert_eq!(corner("8/8/8/8/5k2/8/8/KSR5 b"), None);
}

#[test]
fn a_search_against_the_clock_gets_a_table_later_instead_of_waiting() {
    let game = game("8/8/8/3k4/8/8/8/KNN5 w", Variant::Makpong);
    let solve = || Tablebases::default().solve(&game, Access::Ready);
    assert_eq!(solve(), None);
    while solve().is_none() {
        std::thread::yield_now();
    }
    assert_eq!(solve().unwrap().winner(), Some(Side::White));
}
