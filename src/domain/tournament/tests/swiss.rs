use super::*;

fn swiss(players: usize, rounds: usize) -> TestTournament {
    TestTournament::announced(Some(Format::Swiss), players)
        .with(|it| it.swiss_rounds = Some(rounds))
}

fn line_of(event: &TestTournament, name: &str) -> Vec<Cell> {
    let lines = event.tournament.scores(usize::MAX).crosstable.players;
    lines.into_iter().find(|line| line.name == name).unwrap().rounds
}

#[test]
fn a_forbidden_pair_stays_apart_though_others_leave_before_the_start() {
    let mut event = swiss(5, 2);
    event.act(Action::Forbid { pair: [EntrantId(3), EntrantId(1)], is_forbidden: true }).unwrap();
    event.act(Action::Withdraw(EntrantId(0))).unwrap();
    assert_eq!(event.start().pairs(), [[0, 3], [2, 1]]);
}

#[test]
fn leaving_and_joining_again_gives_no_second_half_point() {
    let mut event = swiss(10, 5).start();
    event.enter("late", Some(2400)).unwrap();
    event.act(Action::AskForBye { entrant: EntrantId(10), round: 1, is_wanted: true }).unwrap();
    event.play_round();
    event.act(Action::Withdraw(EntrantId(10))).unwrap();
    event.play_round();
    event.enter("late", None).unwrap();
    event.play_round();
    assert_eq!(line_of(&event, "late")[..3], [Bye::Half, Bye::Zero, Bye::Zero].map(Cell::Bye));
    assert_eq!(event.tournament.seeds()[0], EntrantId(10));
    assert!(line_of(&event, "late")[3].was_paired());
}

#[test]
fn a_bye_is_worth_a_half_once_and_never_in_the_last_round() {
    let mut event = swiss(10, 3);
    for (player, round) in [(0, 0), (0, 1), (1, 2)] {
        event
            .act(Action::AskForBye { entrant: EntrantId(player), round, is_wanted: true })
            .unwrap();
    }
    let mut event = event.start();
    let too_late = Action::AskForBye { entrant: EntrantId(2), round: 0, is_wanted: true };
    assert_eq!(event.act(too_late), Err(Refusal::NoSuchRound));
    event.play_out();
    assert_eq!(line_of(&event, "p0")[..2], [Bye::Half, Bye::Zero].map(Cell::Bye));
    assert_eq!(line_of(&event, "p1")[2], Cell::Bye(Bye::Zero));
}

#[test]
fn two_forfeits_in_a_row_withdraw_a_player() {
    let mut event = swiss(8, 4).start();
    for _ in 0..2 {
        assert!(!event.tournament[EntrantId(0)].has_withdrawn);
        event.score(0, Verdict::Forfeit { winner: Some(Side::Black) });
        event.play_round();
    }
    assert_eq!(event.tournament.rounds[1].dropped, [EntrantId(0)]);
    assert!(event.tournament.unscored_game_of(EntrantId(0)).is_none());
}

#[test]
fn one_that_runs_out_of_pairings_says_so_and_finishes() {
    let mut event = swiss(2, 3).start();
    assert!(event.tournament.may_run_out_of_pairings());
    assert_eq!(event.play_round(), [Event::RoundEnded(0), Event::OutOfPairings, Event::Finished]);
}

#[test]
fn a_correction_changes_the_standings_and_no_pairing() {
    let mut event = swiss(4, 2).start();
    event.play_round();
    let pairs = event.pairs();
    assert_eq!(
        event.act(Action::Score(GameNumber(0), Verdict::DRAW)),
        Ok(vec![Event::Corrected(GameNumber(0))])
    );
    assert_eq!((event.pairs(), event.table().matches('½').count()), (pairs, 2));
}

#[test]
fn closing_drops_a_round_that_has_no_result_with_its_bye() {
    let mut event = swiss(5, 3).start();
    event.play_round();
    assert_eq!(event.act(Action::Close), Ok(vec![Event::Finished]));
    assert_eq!(event.tournament.rounds.len(), 1);
    assert_eq!(swiss(5, 3).start().act(Action::Close), Ok(vec![Event::Cancelled]));
}
