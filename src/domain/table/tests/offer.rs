//! Offers of a draw or an undo.

use super::*;

#[test]
fn an_undo_goes_back_to_the_askers_own_move() {
    for (asker, other, plies) in [("ann", "bob", 0), ("bob", "ann", 1)] {
        let mut fixture = TestTable::game();
        assert_eq!(
            fixture.asks(asker, PlayerAction::Propose(Proposal::Undo)),
            Err(Refusal::NothingToUndo)
        );
        fixture.moves("ann", "e4");
        fixture.moves("bob", "d5");
        fixture.asks(asker, PlayerAction::Propose(Proposal::Undo)).unwrap();
        assert_eq!(fixture.asks(asker, PlayerAction::Accept(None)), Err(Refusal::NothingToAnswer));
        assert_eq!(
            fixture.asks(other, PlayerAction::Accept(Some(Proposal::Draw))),
            Err(Refusal::NothingToAnswer)
        );
        fixture.asks(other, PlayerAction::Accept(None)).unwrap();
        assert_eq!(fixture.play().game.plies(), plies);
    }
}

#[test]
fn an_offer_survives_its_makers_move_and_the_opponents_move_declines_it() {
    let mut fixture = TestTable::game();
    fixture.asks("ann", PlayerAction::Propose(Proposal::Draw)).unwrap();
    assert_eq!(
        fixture.asks("ann", PlayerAction::Propose(Proposal::Draw)),
        Err(Refusal::AlreadyOffered)
    );
    fixture.moves("ann", "e4");
    assert!(fixture.play().offer.is_some());
    fixture.moves("bob", "d5");
    assert_eq!(fixture.asks("bob", PlayerAction::Accept(None)), Err(Refusal::NothingToAnswer));
}
