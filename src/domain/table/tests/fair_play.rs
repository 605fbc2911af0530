//! Games against the computer that copy a live one.

use super::*;

#[test]
fn a_game_is_a_copy_past_ten_plies_even_if_it_is_mirrored_or_has_the_colours_swapped() {
    let after = |mut fixture: TestTable, moves: &str, plies: usize| {
        let Stage::Play(play) = &mut fixture.table.stage else { panic!() };
        crate::rules::tests::play(
            &mut play.game,
            &moves.split(' ').take(plies).collect::<Vec<_>>().join(" "),
        );
        *play.clone()
    };
    let live = "c3c4 f6f5 b1d2 g8e7 c1c2 f8f7 a3a4 a6a5 b3b4 h6h5 a1a3 h8h6";
    for (moves, is_copy) in [
        (live, true),
        ("f3f4 c6c5 g1e2 b8d7 f1f2 c8c7 h3h4 h6h5 g3g4 a6a5 h1h3 a8a6", true),
        // White wastes a move, so that Black plays the other game's White.
        ("a1a2 f6f5 c3c4 g8e7 b1d2 f8f7 c1c2 h6h5 h3h4 g6g5 a3a4 h8h6", true),
        ("e3e4 d6d5 g1e2 b8d7 f1f2 c8c7 d3d4 e6e5 g3g4 b6b5 h1h2 a8a7", false),
    ] {
        let copies =
            |plies| {
                after(TestTable::against_computer(Variant::House, None), moves, plies)
                    .copies(&after(TestTable::game(), live, plies))
            };
        assert_eq!([copies(10), copies(12)], [false, is_copy], "{moves}");
    }
}
