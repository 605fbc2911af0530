//! Claiming from a player who has come back.

use super::*;
use crate::rules::Square;

fn touch(square: &str) -> PlayerAction {
    PlayerAction::Touch(Square::from_latin(square).unwrap())
}

#[test]
fn a_player_who_picks_up_a_piece_cannot_be_claimed_from_until_they_miss_again() {
    let mut fixture = TestTable::game();
    for bobs_move in ["a5", "b5", "c5"] {
        fixture.wait(40);
        fixture.moves("bob", bobs_move);
    }
    assert!(fixture.play().claim(Side::Black).is_some());
    fixture.asks("ann", touch("a1")).unwrap();
    assert_eq!(fixture.asks("bob", PlayerAction::Claim), Err(Refusal::OpponentIsBack));
    fixture.wait(40);
    assert_eq!(fixture.asks("bob", PlayerAction::Claim), Ok(vec![Event::Ended]));
}

#[test]
fn coming_back_after_seven_days_gives_five_minutes_and_only_once() {
    let mut fixture = TestTable::challenge(Some("bob"), Variant::House, None);
    fixture.table.terms.pace = Pace::Untimed;
    let mut fixture = fixture.accepted();
    assert_eq!(fixture.wait(7 * DAY), [Event::Overdue]);
    fixture.asks("ann", touch("e3")).unwrap();
    assert_eq!(fixture.wait(299), []);
    assert_eq!(fixture.asks("bob", PlayerAction::Claim), Err(Refusal::OpponentIsBack));
    assert_eq!(fixture.wait(1), [Event::Overdue]);
    fixture.asks("ann", touch("d3")).unwrap();
    assert_eq!(fixture.asks("bob", PlayerAction::Claim), Ok(vec![Event::Ended]));
}
