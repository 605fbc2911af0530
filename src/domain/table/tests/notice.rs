//! What a table keeps for its page to say.

use super::*;

fn notice(fixture: &TestTable) -> Option<(NoticeKind, Side)> {
    fixture.play().recent_notice().map(|notice| (notice.kind, notice.by))
}

#[test]
fn every_way_that_an_offer_ends_is_noted() {
    use NoticeKind::{Crossed, Declined, Ignored, Undone, Withdrew};
    use Proposal::{Draw, Pause, Undo};
    let moves = |text: &str| PlayerAction::Move(text.into());
    for (offer, who, action, expected) in [
        (Draw, "bob", PlayerAction::Decline(None), (Declined(Draw), Side::Black)),
        (Draw, "bob", moves("d5"), (Ignored(Draw), Side::Black)),
        (Draw, "bob", PlayerAction::Propose(Pause), (Crossed(Draw), Side::White)),
        (Pause, "ann", PlayerAction::Cancel, (Withdrew(Pause), Side::White)),
        (Undo, "bob", PlayerAction::Accept(None), (Undone, Side::White)),
    ] {
        let mut fixture = TestTable::game();
        fixture.moves("ann", "e4");
        fixture.asks("ann", PlayerAction::Propose(offer)).unwrap();
        assert_eq!(notice(&fixture), None);
        fixture.asks(who, action).unwrap();
        assert_eq!(notice(&fixture), Some(expected));
    }
}

#[test]
fn a_notice_outlasts_the_computers_reply_and_no_more() {
    let mut fixture = TestTable::against_computer(Variant::House, None);
    fixture.asks("ann", PlayerAction::Propose(Proposal::Pause)).unwrap();
    fixture.moves("ann", "e4");
    fixture.wait(0);
    assert_eq!(notice(&fixture), Some((NoticeKind::Resumed, Side::White)));
    fixture.moves("ann", "Ra2");
    assert_eq!(notice(&fixture), None);
}
