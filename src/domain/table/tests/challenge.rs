//! Who may accept a challenge, on what terms and for how long.

use super::*;

#[test]
fn only_the_invited_person_accepts_and_only_once() {
    let mut fixture = TestTable::challenge(Some("bob"), Variant::House, None);
    assert_eq!(fixture.asks("eve", PlayerAction::Accept(None)), Err(Refusal::NotInvited));
    assert_eq!(fixture.asks("ann", PlayerAction::Accept(None)), Err(Refusal::OwnChallenge));
    assert_eq!(fixture.asks("bob", PlayerAction::Cancel), Err(Refusal::NotChallenger));
    assert_eq!(fixture.asks("bob", PlayerAction::Accept(None)), Ok(vec![Event::Started]));
    assert_eq!(fixture.asks("eve", PlayerAction::Accept(None)), Err(Refusal::NotYourTable));
}

#[test]
fn an_accept_button_from_before_a_change_of_rules_is_stale() {
    let mut fixture = TestTable::challenge(None, Variant::House, None);
    fixture.asks("ann", PlayerAction::SwitchRules).unwrap();
    assert_eq!(
        fixture.send("bob", PlayerAction::Accept(None), Moment(0), Some(0)),
        Err(Refusal::StaleButton)
    );
    assert_eq!(fixture.accepted().play().game.variant(), Variant::Standard);
}

#[test]
fn a_challenge_lapses_after_ten_minutes() {
    let mut fixture = TestTable::challenge(None, Variant::House, None);
    assert_eq!(fixture.wait(599), []);
    assert_eq!(fixture.wait(1), [Event::Lapsed]);
    assert_eq!(fixture.asks("bob", PlayerAction::Accept(None)), Err(Refusal::ChallengeClosed));
}

#[test]
fn a_challenge_to_a_slow_game_lasts_a_day() {
    for (pace, seconds) in
        [(Pace::Seconds(600), 600), (Pace::Seconds(601), DAY), (Pace::Untimed, DAY)]
    {
        let mut fixture = TestTable::challenge(None, Variant::House, None);
        fixture.table.terms.pace = pace;
        assert_eq!(fixture.wait(seconds - 1), []);
        assert_eq!(fixture.wait(1), [Event::Lapsed]);
    }
}

#[test]
fn either_player_may_ask_for_the_other_rules_and_then_the_other_must_agree() {
    for to in [Some("bob"), None] {
        let mut fixture = TestTable::challenge(to, Variant::House, None);
        assert_eq!(fixture.asks("bob", PlayerAction::SwitchRules), Ok(vec![Event::Challenged]));
        assert_eq!(fixture.asks("bob", PlayerAction::Accept(None)), Err(Refusal::OwnChallenge));
        assert_eq!(fixture.asks("cat", PlayerAction::Accept(None)), Err(Refusal::NotInvited));

        let mut countered = TestTable { score: 0, table: fixture.table.clone(), now: fixture.now };
        countered.asks("ann", PlayerAction::SwitchRules).unwrap();
        assert_eq!(countered.asks("ann", PlayerAction::Accept(None)), Err(Refusal::OwnChallenge));
        assert_eq!(countered.accepted().play().game.variant(), Variant::Makpong);

        fixture.asks("ann", PlayerAction::Accept(None)).unwrap();
        assert_eq!(fixture.play().game.variant(), Variant::Standard);
        assert_eq!(fixture.table.person_ids(), [person("ann").id, person("bob").id]);
    }
}

#[test]
fn the_switch_passes_over_rules_under_which_the_position_is_mate() {
    let mut fixture = TestTable::challenge(None, Variant::Standard, Some("8/8/8/4k3/2N5/8/8/K7 b"));
    fixture.asks("ann", PlayerAction::SwitchRules).unwrap();
    assert_eq!(fixture.table.terms.rules, Variant::House);
}
