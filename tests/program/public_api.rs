//! The exhaustive public enums, matched as another program would match them. A new variant in one
//! would break that program, and so fails to compile here.

use makruk::rules::{CountKind, Reason, Role, Rules, Side, Variant};

#[test]
fn a_program_that_matches_every_variant_still_compiles() {
    let mut game = makruk::notation::read_fen("7k/R7/8/8/8/8/8/1R1K4 w", Rules::House).unwrap();
    let mate = makruk::notation::read_move(game.position(), "Rb8").unwrap();
    let role = match game.position().piece_at(mate.from).unwrap().role {
        Role::Ruea => "ruea",
        Role::Khun | Role::Met | Role::Khon | Role::Ma | Role::Pawn | Role::PromotedPawn => "other",
    };
    game.play(mate).unwrap();
    let ending = game.ending().unwrap();
    let reason = match ending.reason {
        Reason::Checkmate => "mate",
        Reason::Stalemate
        | Reason::BareKings
        | Reason::Count
        | Reason::Repetition
        | Reason::MoveLimit => "draw",
    };
    let winner = match ending.winner.unwrap() {
        Side::White => "white",
        Side::Black => "black",
    };
    let count = match game.count().unwrap().kind {
        CountKind::Board => "board",
        CountKind::Pieces => "pieces",
    };
    let rules = match Rules::default() {
        Rules::House => "house",
        Rules::Standard => "standard",
    };
    assert_eq!([role, reason, winner, count, rules], ["ruea", "mate", "white", "pieces", "house"]);
}

#[test]
fn rules_are_still_inferred_where_a_program_never_names_them() {
    use makruk::notation::read_fen;
    use makruk::rules::{Game, Position};

    let new: fn(Rules) -> Game = Game::new;
    assert_eq!(Game::new(Default::default()), new(Rules::House));
    assert_eq!(Position::start("standard".parse().unwrap()).rules(), Rules::Standard);
    assert!(read_fen("k7/8/8/8/8/8/8/K7 w", Default::default()).is_ok());
    assert!("makpong".parse::<Rules>().is_err());

    let makpong = Position::start_of("makpong".parse().unwrap());
    assert_eq!((makpong.variant(), makpong.rules()), (Variant::Makpong, Rules::Standard));
}
