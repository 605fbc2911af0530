//! Tests of what the engine plays, and of its SEE.

use super::*;
use crate::notation::read_variant_fen;
use crate::rules::{Reason, Variant};

fn assistant_plays(fen: &str, rules: Variant) -> Vec<String> {
    let game = read_variant_fen(fen, rules).unwrap();
    let mut moves: Vec<_> =
        (0..20).map(|seed| choose(&game, Level::ASSISTANT, seed).unwrap().to_string()).collect();
    moves.sort();
    moves.dedup();
    moves
}

#[test]
fn every_level_takes_a_mate_in_one() {
    let game = read_variant_fen("7k/R7/8/8/8/8/7P/1R1K2n1 w", Variant::House).unwrap();
    for level in (1..=8).filter_map(Level::new) {
        assert_eq!(choose(&game, level, 7).unwrap().to_string(), "b1b8");
    }
}

#[test]
fn the_assistant_takes_a_free_piece_by_the_rules_in_play() {
    let fen = "4k3/p7/8/2nn4/3P4/8/8/K7 w";
    assert_eq!(assistant_plays(fen, Variant::House), ["d4d5"]);
    assert_eq!(assistant_plays(fen, Variant::Standard), ["d4c5"]);
}

#[test]
fn the_assistant_saves_an_attacked_ruea_and_leaves_a_guarded_pawn() {
    let moves = assistant_plays("4k3/8/4p3/2pp4/3R4/8/7P/K7 w", Variant::Standard);
    assert!(
        moves.iter().all(
            |each| each.starts_with("d4") && !["d4d5", "d4c4", "d4e4"].contains(&each.as_str())
        ),
        "{moves:?}"
    );
}

#[test]
fn in_whole_games_the_assistant_gives_no_piece_away() {
    for (seed, rules) in (0..8).zip(Variant::ALL.into_iter().cycle()) {
        let mut game = Game::of_variant(rules);
        while game.plies() < 120
            && let Some(played) = choose(&game, Level::ASSISTANT, seed)
        {
            let loses_a_piece = |depth| {
                let [best, chosen] = [game.position().legal_moves(), vec![played]].map(|moves| {
                    let limits = SearchLimits { depth, ..SearchLimits::of_nodes(50_000) };
                    let mut searcher = Searcher::for_nodes(5000);
                    let result =
                        searcher.search(&game, moves, limits, &Knowledge::basic(rules), &mut ());
                    result.unwrap().score.clamp(-900, 900)
                });
                best - chosen >= evaluation::piece_value(crate::rules::Role::Khon)
            };
            // A blunder is a loss that a shallow search sees and a deep one confirms.
            let is_blunder = loses_a_piece(2) && loses_a_piece(8);
            assert!(!is_blunder, "{played} in {}", crate::notation::fen(&game));
            game.play(played).unwrap();
        }
    }
}

#[test]
fn the_assistant_varies_its_opening() {
    assert!(
        assistant_plays("rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w", Variant::House).len() >= 3
    );
}

#[test]
fn two_ruea_mate_a_lone_khun_inside_the_count() {
    let mut game = read_variant_fen("8/8/8/4k3/8/8/8/RR2K3 w", Variant::House).unwrap();
    while let Some(best) = choose(&game, Level::new(7).unwrap(), 1) {
        game.play(best).unwrap();
    }
    assert_eq!(game.ending().unwrap().reason, Reason::Checkmate);
}

fn search(fen: &str, rules: Variant, nodes: u64) -> SearchResult {
    let game = read_variant_fen(fen, rules).unwrap();
    Searcher::for_nodes(nodes)
        .search(
            &game,
            game.position().legal_moves(),
            SearchLimits::of_nodes(nodes),
            &Knowledge::basic(rules),
            &mut (),
        )
        .unwrap()
}

#[test]
fn one_ruea_and_a_khon_with_a_met_mate_inside_their_counts() {
    for fen in ["8/8/8/4k3/8/8/8/R3K3 w", "3k4/2ms4/8/8/8/8/4K3/8 b"] {
        let mut game = read_variant_fen(fen, Variant::House).unwrap();
        while let Some(best) = choose(&game, Level::new(6).unwrap(), 1) {
            game.play(best).unwrap();
        }
        assert_eq!(game.ending().unwrap().reason, Reason::Checkmate, "{fen}");
    }
}

#[test]
fn in_makpong_a_lone_ma_or_khon_mates_inside_its_count() {
    for fen in ["8/8/8/4k3/8/8/8/N3K3 w", "8/8/8/4k3/8/8/8/S3K3 w"] {
        assert!(search(fen, Variant::Standard, 3000).score < 100, "{fen}");
        let mut game = read_variant_fen(fen, Variant::Makpong).unwrap();
        while let Some(best) = choose(&game, Level::new(5).unwrap(), 1) {
            game.play(best).unwrap();
        }
        assert_eq!(game.ending().unwrap().reason, Reason::Checkmate, "{fen}");
    }
}

#[test]
fn in_makpong_the_shallowest_search_meets_a_quiet_check_before_it_takes_a_ruea() {
    // Black threatens Nc3, which nothing could capture.
    let game = read_variant_fen("k7/8/7r/3n4/8/8/8/3K3R w", Variant::Makpong).unwrap();
    let limits = SearchLimits { depth: 1, ..SearchLimits::of_nodes(1000) };
    let (moves, knowledge) = (game.position().legal_moves(), &Knowledge::basic(Variant::Makpong));
    let result = Searcher::for_nodes(1000).search(&game, moves, limits, knowledge, &mut ());
    assert_ne!(result.unwrap().best.to_string(), "h1h6");
}

#[test]
fn a_mate_counts_only_if_it_fits_in_the_count_of_the_rules_in_play() {
    // Mate in two, with one move left to the lone khun. Only the standard rules give a last reply.
    let fen = "7k/8/5K2/8/8/8/8/R7 w - 32 29 1";
    assert_eq!(search(fen, Variant::Standard, 9000).score, MATE - 3);
    assert_eq!(search(fen, Variant::House, 9000).score, 0);
}

#[test]
fn the_chaser_leaves_a_last_piece_whose_capture_would_end_the_count() {
    // Two ruea have a limit of 8, and the standard count would start from 8 pieces.
    let fen = "6k1/8/8/3m3R/8/8/R7/KSSNM3 w";
    assert_ne!(search(fen, Variant::Standard, 3000).best.to_string(), "h5d5");
}

#[test]
fn the_side_that_is_losing_repeats() {
    let mut game = read_variant_fen("1r2k2r/p7/8/8/8/8/P7/1N4K1 w", Variant::Standard).unwrap();
    crate::rules::tests::play(&mut game, "g1g2 e8e7 g2g1 e7e8");
    assert_eq!(choose(&game, Level::new(6).unwrap(), 1).unwrap().to_string(), "g1g2");
}

#[test]
fn an_exchange_counts_every_recapture() {
    let gains = |fen: &str, uci: &str| {
        let position = *read_variant_fen(fen, Variant::Standard).unwrap().position();
        let capture = crate::notation::read_uci(&position, uci).unwrap();
        (-700..700).rfind(|&threshold| see::gains_at_least(&position, capture, threshold)).unwrap()
    };
    assert_eq!(gains("7k/8/8/3p4/8/8/3R4/K7 w", "d2d5"), 100);
    assert_eq!(gains("7k/8/4p3/3p4/8/8/3R4/K7 w", "d2d5"), 100 - 620);
    assert_eq!(gains("3r3k/8/8/3p4/8/8/3R4/K2R4 w", "d2d5"), 100);
    assert_eq!(gains("8/8/4k3/3n4/8/8/3R4/K2R4 w", "d2d5"), 360);
}

#[test]
fn the_top_levels_chase_and_run_perfectly() {
    // A khon and a ma mate in 38, which is as long as that ever takes. The house count gives 44.
    let mut game = read_variant_fen("6K1/S7/8/8/k7/8/8/1N6 w", Variant::House).unwrap();
    while let Some(best) = choose(&game, Level::new(7 + game.plies() as u8 % 2).unwrap(), 1) {
        game.play(best).unwrap();
    }
    assert_eq!((game.ending().unwrap().reason, game.plies()), (Reason::Checkmate, 2 * 38 - 1));
}

#[test]
fn with_the_tables_a_search_sees_the_mate_behind_a_capture() {
    let game = read_variant_fen("6K1/8/8/8/k7/8/3m4/1N5S w", Variant::House).unwrap();
    let tablebases = Tablebases::default();
    let knowledge = Knowledge::full(Variant::House, &tablebases, Access::Solve);
    let (moves, limits) = (game.position().legal_moves(), SearchLimits::of_nodes(500));
    let result =
        Searcher::for_nodes(500).search(&game, moves, limits, &knowledge, &mut ()).unwrap();
    assert!(result.best.to_string() == "b1d2" && result.score > MATE_THRESHOLD, "{result:?}");
}

#[test]
fn the_computer_resigns_only_when_hopeless_and_never_to_a_beginner_or_as_a_lone_khun() {
    let resigns = |level, fen, moves, score| {
        let mut game = read_variant_fen(fen, Variant::House).unwrap();
        crate::rules::tests::play(&mut game, moves);
        Level::new(level).unwrap().resigns(&game, score)
    };
    let (behind, moves) = ("4k3/8/p7/8/8/P7/8/RR2K3 w", "e1e2 e8e7 e2e3 e7e6 e3e4 e6d6 e4d4");
    assert!(resigns(4, behind, moves, -1500));
    assert!(!resigns(3, behind, moves, -1500));
    assert!(!resigns(4, behind, moves, -300));
    assert!(!resigns(4, behind, "e1e2", -1500));
    assert!(!resigns(8, "4k3/8/8/8/8/P7/8/RR2K3 w", moves, 4 - MATE));
    assert!(!resigns(8, "4k2r/8/p7/8/8/P7/8/RN2K3 w", moves, 4 - MATE));
}
