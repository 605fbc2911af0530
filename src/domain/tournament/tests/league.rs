use super::*;

/// Its first round has 0 against 3 and 1 against 2, and five days.
fn league() -> TestTournament {
    let online = |it: &mut Regulations| {
        (it.is_on_real_boards, it.pace, it.round_days) = (false, Pace::Seconds(40), Some(5));
    };
    TestTournament::announced(Some(Format::RoundRobin), 4).with(online).start()
}

#[test]
fn a_game_begins_only_when_both_are_ready_within_half_an_hour() {
    let mut event = league();
    assert_eq!(event.act(Action::Ready(EntrantId(0))), Ok(vec![Event::Ready(GameNumber(0))]));
    assert_eq!(event.act(Action::Ready(EntrantId(0))), Err(Refusal::AlreadyReady));
    event.wait(1801, &[]);
    assert_eq!(event.act(Action::Ready(EntrantId(3))), Ok(vec![Event::Ready(GameNumber(0))]));
    assert_eq!(event.act(Action::Ready(EntrantId(0))), Ok(vec![Event::Called(GameNumber(0))]));
}

#[test]
fn at_the_deadline_whoever_was_ready_wins_and_an_outage_is_given_back() {
    let mut event = league();
    event.act(Action::Ready(EntrantId(3))).unwrap();
    assert_eq!(event.wait(4 * DAY, &[]), [Event::DeadlineNear(0)]);
    let outage = Outage { began: event.now, ended: event.now + Duration::from_secs(60) };
    assert_eq!(event.wait(DAY, &[outage]), []);
    assert_eq!(event.wait(60, &[outage]), [Event::RoundEnded(0), Event::Paired(1)]);
    let verdicts = event.tournament.games().filter_map(|it| it.game.verdict());
    assert_eq!(
        Vec::from_iter(verdicts),
        [Some(Side::Black), None].map(|winner| Verdict::Forfeit { winner })
    );
}

#[test]
fn an_online_tournament_needs_a_clock_and_takes_no_guests() {
    let mut event = TestTournament::announced(None, 0);
    let mut online =
        Regulations { is_on_real_boards: false, ..event.tournament.regulations.clone() };
    assert_eq!(event.act(Action::Amend(online.clone())), Err(Refusal::NeedsClock));
    event
        .act(Action::Enter(Entrant::new(
            Person::guest("1", "Ann"),
            event.tournament.room.clone(),
            None,
        )))
        .unwrap();
    online.pace = Pace::Seconds(40);
    assert_eq!(event.act(Action::Amend(online)), Err(Refusal::GuestsNeedRealBoards));
}
