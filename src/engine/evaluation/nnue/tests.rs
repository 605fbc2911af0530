//! Tests of the neural evaluation.

use super::*;
use crate::engine::transposition::mix;
use crate::notation::read_variant_fen;
use crate::rules::Variant;

fn evaluate(fen: &str, rules: Variant) -> i32 {
    Nnue::new(Network::of(rules).unwrap())
        .evaluate(read_variant_fen(fen, rules).unwrap().position())
}

#[test]
fn updating_starting_afresh_and_the_portable_code_give_the_same_scores() {
    for (seed, rules) in (0..20).zip([Variant::House, Variant::Standard].into_iter().cycle()) {
        let network = Network::of(rules).unwrap();
        let (mut updated, mut position) = (Nnue::new(network), Position::start_of(rules));
        for ply in 0..300 {
            let afresh = Nnue::new(network).evaluate_portable(&position);
            assert_eq!(updated.evaluate(&position), afresh, "{position:?}");
            let moves = position.legal_moves();
            let Some(index) = (mix(mix(seed, ply), 1) as usize).checked_rem(moves.len()) else {
                break;
            };
            // A search also looks at positions that it does not go on from.
            updated.evaluate(&position.after(moves[0]));
            position = position.after(moves[index]);
        }
    }
}

#[test]
fn neither_colour_nor_wing_changes_the_score() {
    let scores = [
        "4k2r/1n6/p1p3s1/8/3P4/1P3M2/2K5/R4N2 w",
        "r2k4/6n1/1s3p1p/8/4P3/2M3P1/5K2/2N4R w",
        "r4n2/2k5/1p3m2/3p4/8/P1P3S1/1N6/4K2R b",
    ]
    .map(|fen| evaluate(fen, Variant::Standard));
    assert_eq!(scores, [scores[0]; 3]);
}

#[test]
fn each_network_knows_the_order_of_the_pieces() {
    for rules in [Variant::House, Variant::Standard] {
        let scores = ["rnsmksnr", "rns1ksnr", "r1smksnr", "1nsmksnr"]
            .map(|black| evaluate(&format!("{black}/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w"), rules));
        assert!(scores.is_sorted() && scores[0].abs() < 50 && scores[3] > 300, "{scores:?}");
    }
}

#[test]
fn a_file_of_the_wrong_size_is_no_network_and_the_right_size_is_under_two_megabytes() {
    assert!(Network::read(&vec![0; Network::FILE_BYTES - 1]).is_none());
    assert!(Network::read(&vec![0; Network::FILE_BYTES]).is_some());
    const { assert!(Network::FILE_BYTES <= 2_000_000) };
}
