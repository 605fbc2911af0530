//! Resigning and counting.

use super::*;
use crate::rules::CountError;

#[test]
fn a_double_tap_on_resign_does_not_confirm_it() {
    let mut fixture = TestTable::game();
    let revision = Some(fixture.table.revision);
    for _ in 0..2 {
        assert_eq!(fixture.send("ann", PlayerAction::Resign, Moment(0), revision), Ok(vec![]));
    }
    assert_eq!(fixture.asks("bob", PlayerAction::Confirm), Err(Refusal::NothingToAnswer));
    assert_eq!(fixture.asks("ann", PlayerAction::Resign), Ok(vec![Event::Ended]));
}

#[test]
fn the_standard_count_belongs_to_the_player_who_asked() {
    let mut fixture =
        TestTable::challenge(None, Variant::Standard, Some("6nk/8/8/8/8/8/1R6/K7 w")).accepted();
    assert_eq!(fixture.asks("ann", PlayerAction::Count), Err(Refusal::Count(CountError::Ahead)));
    assert_eq!(fixture.asks("bob", PlayerAction::Count), Err(Refusal::NotYourTurn));
    fixture.moves("ann", "Rb3");
    assert_eq!(fixture.asks("bob", PlayerAction::Count), Ok(vec![Event::CountStarted]));
    assert_eq!(fixture.asks("ann", PlayerAction::Uncount), Err(Refusal::NotYourCount));
    assert_eq!(fixture.asks("bob", PlayerAction::Uncount), Ok(vec![Event::CountStopped]));
}

#[test]
fn the_computer_counts_and_takes_a_draw_when_it_is_behind() {
    let mut fixture =
        TestTable::against_computer(Variant::Standard, Some("6nk/8/8/8/8/8/1R6/K7 w"));
    fixture.moves("ann", "Rb3");
    assert_eq!(fixture.wait(0), [Event::Moved(1), Event::CountStarted]);
    assert_eq!(fixture.asks("ann", PlayerAction::Propose(Proposal::Draw)), Ok(vec![Event::Ended]));
    let mut level = TestTable::against_computer(Variant::House, None);
    assert_eq!(
        level.asks("ann", PlayerAction::Propose(Proposal::Draw)),
        Ok(vec![Event::OfferDeclined])
    );
}
