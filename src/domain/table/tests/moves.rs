//! Typed and tapped moves, which need a board that the player has seen.

use super::*;

#[test]
fn a_move_sent_before_the_current_board_arrived_is_refused() {
    let mut fixture = TestTable::game();
    fixture.wait(40);
    let late = |fixture: &mut TestTable, sent| {
        fixture.send("ann", PlayerAction::Move("Ra2".into()), Moment(sent), None)
    };
    assert_eq!(late(&mut fixture, 39_990), Err(Refusal::TooLate));
    fixture.now = Moment(41_000);
    fixture.asks("bob", PlayerAction::Move("h5".into())).unwrap();
    assert_eq!(late(&mut fixture, 41_000), Err(Refusal::Unseen));
    fixture.show();
    assert_eq!(late(&mut fixture, 39_990), Err(Refusal::Unseen));
    assert_eq!(late(&mut fixture, 41_001), Ok(vec![Event::Moved(2)]));
}

#[test]
fn the_opponent_cannot_answer_an_assistants_move_that_they_have_not_seen() {
    let mut fixture = TestTable::game();
    fixture.now = Moment(40_000);
    fixture.wake(&[]);
    assert_eq!(fixture.asks("bob", PlayerAction::Move("h5".into())), Err(Refusal::Unseen));
    fixture.show();
    assert_eq!(fixture.asks("bob", PlayerAction::Move("h5".into())), Ok(vec![Event::Moved(1)]));
}

#[test]
fn two_taps_move_the_piece_that_was_tapped_last() {
    let mut fixture = TestTable::game();
    let mut tap = |square, sent| {
        let touch = PlayerAction::Touch(crate::rules::Square::from_latin(square).unwrap());
        fixture.send("ann", touch, Moment(sent), None)
    };
    assert_eq!(tap("d2", 1), Err(Refusal::NothingPicked));
    assert_eq!([tap("b1", 2), tap("e1", 4)], [Ok(vec![]), Ok(vec![])]);
    assert_eq!(tap("d2", 3), Err(Refusal::StaleButton));
    assert!(matches!(tap("e2", 5), Err(Refusal::Move(_))));
    assert_eq!(tap("d2", 6), Ok(vec![Event::Moved(0)]));
    assert_eq!(fixture.play().game.moves().next().unwrap().to_string(), "e1d2");
    assert_eq!(fixture.play().picked_piece, None);
}
