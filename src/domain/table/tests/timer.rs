//! The clock, the assistant, outages and claims.

use super::*;

#[test]
fn the_clock_starts_on_delivery_and_nothing_resets_it() {
    let mut fixture = TestTable::game();
    fixture.asks("ann", PlayerAction::Move("e4".into())).unwrap();
    assert_eq!(fixture.wait(300), []);
    assert_eq!(fixture.wait(39), []);
    fixture.asks("bob", PlayerAction::Propose(Proposal::Draw)).unwrap();
    fixture.show();
    assert_eq!(fixture.wait(1), [Event::Moved(1)]);
    assert_eq!(fixture.play().assisted_moves(Side::Black), 1);
}

#[test]
fn an_outage_gives_back_its_own_length_once_and_leaves_forty_seconds() {
    let seconds = |seconds: u64| Moment(0) + Duration::from_secs(seconds);
    for (pace, outages, deadline) in [
        (40, &[(30, 500)][..], 540),
        (5, &[(4, 6)], 11),
        (600, &[(100, 101)], 601),
        (600, &[(590, 591)], 631),
        (600, &[(100, 200), (150, 250), (300, 310)], 760),
        (DAY as u32, &[(0, 0), (3600, 3603)], DAY + 3),
    ] {
        let mut fixture = TestTable::challenge(None, Variant::House, None);
        fixture.table.terms.pace = Pace::Seconds(pace);
        let mut fixture = fixture.accepted();
        let outages: Vec<_> = outages
            .iter()
            .map(|&(began, ended)| Outage { began: seconds(began), ended: seconds(ended) })
            .collect();
        fixture.now = outages.last().unwrap().ended;
        assert_eq!(fixture.wake(&outages), [Event::TimeGivenBack]);
        assert!(!fixture.wake(&outages).contains(&Event::TimeGivenBack));
        assert_eq!(fixture.play().timer, TurnTimer::Running { deadline: seconds(deadline) });
    }
}

#[test]
fn a_search_for_a_past_turn_changes_nothing() {
    let mut fixture = TestTable::game();
    let found = Some(EngineMove {
        score: 0,
        revision: fixture.table.revision,
        best: fixture.play().game.position().legal_moves()[0],
        took: Duration::ZERO,
    });
    fixture.moves("ann", "e4");
    fixture.now = Moment(60_000);
    assert_eq!(fixture.act(Action::Wake { outages: Vec::new(), found }), Ok(vec![]));
}

#[test]
fn three_missed_moves_in_a_row_let_the_opponent_claim() {
    let mut fixture = TestTable::game();
    for reply in ["Ra7", "Rhh7", "Ke7"] {
        assert_eq!(fixture.asks("bob", PlayerAction::Claim), Err(Refusal::CannotClaim));
        fixture.wait(40);
        fixture.moves("bob", reply);
    }
    assert_eq!(fixture.asks("ann", PlayerAction::Claim), Err(Refusal::CannotClaim));
    fixture.asks("bob", PlayerAction::Claim).unwrap();
    assert_eq!(fixture.play().outcome, Some(Outcome::Claimed { winner: Side::Black }));
}

#[test]
fn a_deserted_game_pauses_and_nobody_can_resume_it_alone_and_claim() {
    let mut fixture = TestTable::game();
    for ply in 0..3 {
        assert_eq!(fixture.wait(40), [Event::Moved(ply)]);
    }
    assert_eq!(fixture.wait(40), [Event::Moved(3), Event::PausedAsIdle]);
    fixture.asks("bob", PlayerAction::Propose(Proposal::Draw)).unwrap();
    fixture.moves("ann", "Ra2");
    assert_eq!(fixture.wait(DAY - 1), []);
    assert_eq!(fixture.asks("ann", PlayerAction::Claim), Err(Refusal::CannotClaim));
    assert_eq!(fixture.asks("bob", PlayerAction::Resume), Ok(vec![Event::ClockRestarted]));
    assert_eq!(fixture.wait(40), [Event::Moved(5)]);
}

#[test]
fn against_the_computer_the_pause_waits_for_its_reply() {
    let mut fixture = TestTable::against_computer(Variant::House, None);
    let events: Vec<_> =
        [40, 0, 40, 0].into_iter().flat_map(|seconds| fixture.wait(seconds)).collect();
    assert_eq!(events[3..], [Event::Moved(3), Event::PausedAsIdle]);
}

#[test]
fn seven_days_of_pause_end_with_no_result() {
    let mut fixture = TestTable::game();
    fixture.asks("ann", PlayerAction::Propose(Proposal::Pause)).unwrap();
    assert_eq!(
        fixture.asks("bob", PlayerAction::Propose(Proposal::Pause)),
        Ok(vec![Event::Paused])
    );
    assert_eq!([fixture.wait(7 * DAY - 1), fixture.wait(1)], [vec![], vec![Event::Ended]]);
    assert_eq!(fixture.play().outcome, Some(Outcome::Abandoned));
}

#[test]
fn a_game_that_waits_seven_days_of_uptime_on_one_player_may_be_claimed_for_seven_more() {
    let day = |days: u64| Moment(0) + Duration::from_secs(days * DAY);
    let mut fixture = TestTable::game();
    fixture.asks("ann", PlayerAction::Move("e4".into())).unwrap();
    fixture.now = day(9);
    assert_eq!(fixture.wake(&[Outage { began: day(1), ended: day(4) }]), []);
    assert_eq!(fixture.asks("ann", PlayerAction::Claim), Err(Refusal::CannotClaim));
    fixture.now = day(10);
    assert_eq!(fixture.wake(&[]), [Event::Overdue]);
    assert_eq!(fixture.asks("bob", PlayerAction::Claim), Err(Refusal::CannotClaim));

    let mut unclaimed = TestTable { score: 0, table: fixture.table.clone(), now: day(17) };
    assert_eq!(unclaimed.wake(&[]), [Event::Ended]);
    assert_eq!(unclaimed.play().outcome, Some(Outcome::Abandoned));
    fixture.asks("ann", PlayerAction::Claim).unwrap();
    assert_eq!(fixture.play().outcome, Some(Outcome::Forfeited { winner: Side::White }));
}

fn game_at(pace: Pace) -> TestTable {
    let mut fixture = TestTable::challenge(Some("bob"), Variant::House, None);
    fixture.table.terms.pace = pace;
    fixture.accepted()
}

#[test]
fn a_slow_turn_gets_one_reminder_and_a_quick_one_none() {
    let mut slow = game_at(Pace::Seconds(600));
    assert_eq!(slow.wait(479), []);
    assert_eq!(slow.wait(1), [Event::Reminded]);
    assert!(slow.table.is_news_in(&slow.table.room, Event::Reminded));
    assert_eq!(slow.wait(119), []);
    assert_eq!(slow.wait(1), [Event::Moved(0)]);
    assert!(!slow.table.is_news_in(&slow.table.room, Event::Reminded));

    let mut quick = game_at(Pace::Seconds(120));
    assert_eq!(quick.wait(119), []);
    assert_eq!(quick.wait(1), [Event::Moved(0)]);
}

#[test]
fn with_no_clock_the_assistant_never_moves_and_a_week_can_be_claimed() {
    let mut fixture = game_at(Pace::Untimed);
    assert_eq!(fixture.wait(7 * DAY - 1), []);
    assert_eq!(fixture.asks("bob", PlayerAction::Claim), Err(Refusal::CannotClaim));
    assert_eq!(fixture.wait(1), [Event::Overdue]);
    fixture.asks("bob", PlayerAction::Claim).unwrap();
    assert_eq!(fixture.play().outcome, Some(Outcome::Forfeited { winner: Side::Black }));
}

#[test]
fn a_turn_that_is_agreed_to_be_longer_than_a_week_cannot_be_claimed_within_it() {
    let mut fixture = game_at(Pace::Seconds(14 * 86_400));
    fixture.asks("ann", PlayerAction::Move("e4".into())).unwrap();
    assert_eq!(fixture.wait(8 * DAY), []);
    assert_eq!(fixture.asks("ann", PlayerAction::Claim), Err(Refusal::CannotClaim));
}

#[test]
fn the_computer_resigns_a_hopeless_game_and_the_assistant_never_does() {
    let mut fixture =
        TestTable::against_computer(Variant::House, Some("4k3/8/p7/8/8/P7/8/RR2K3 w"));
    let Stage::Play(play) = &mut fixture.table.stage else { unreachable!() };
    play.seats[Side::Black].player = Player::Computer(Level::new(4).unwrap());
    fixture.score = -2000;
    for step in ["Kd1", "Kc1", "Kc2"] {
        fixture.moves("ann", step);
        fixture.wait(0);
    }
    assert_eq!(fixture.wait(40), [Event::Moved(6)]);
    assert_eq!(fixture.wait(0), [Event::Ended]);
    assert_eq!(fixture.play().outcome, Some(Outcome::Resigned { winner: Side::White }));
}

#[test]
fn only_a_standard_table_is_drawn_once_no_mate_is_possible() {
    for (rules, outcome) in
        [(Variant::Standard, Some(Outcome::NoMatePossible)), (Variant::House, None)]
    {
        let mut fixture =
            TestTable::challenge(None, rules, Some("7k/8/8/8/8/8/3s4/KN6 w")).accepted();
        fixture.moves("ann", "Nxd2");
        assert_eq!((fixture.play().outcome, fixture.play().game.ending()), (outcome, None));
    }
}
