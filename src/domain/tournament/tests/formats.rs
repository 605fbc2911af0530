use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[test]
fn a_small_field_is_suggested_a_round_robin_and_a_larger_one_a_swiss() {
    for (players, format, rounds) in [
        (2, Format::RoundRobin, 1),
        (8, Format::RoundRobin, 7),
        (9, Format::Swiss, 4),
        (40, Format::Swiss, 7),
    ] {
        let event = TestTournament::announced(None, players).start().tournament;
        assert_eq!(
            (event.format(), event.planned_rounds(), event.may_run_out_of_pairings()),
            (format, rounds, false)
        );
    }
}

#[test]
fn everyone_meets_everyone_with_each_side_in_a_double_round_robin() {
    let mut event = TestTournament::started(Format::DoubleRoundRobin, 5);
    event.play_out();
    let mut games: Vec<_> = event.tournament.games().map(|it| it.game.players.0).collect();
    games.sort_unstable();
    games.dedup();
    assert_eq!(games.len(), 20);
    assert_eq!(event.table(), "1 p0 8, 2 p1 6, 3 p2 4, 4 p3 2, 5 p4 0");
}

#[test]
fn someone_who_leaves_a_round_robin_keeps_their_results_and_forfeits_the_rest() {
    let mut event = TestTournament::started(Format::RoundRobin, 4);
    event.play_round();
    event.act(Action::Withdraw(EntrantId(0))).unwrap();
    event.play_out();
    assert_eq!(event.table(), "1 p1 3, 2 p2 2, 3 p0 1, 4 p3 0");
}

#[test]
fn a_field_is_refused_past_its_formats_limit() {
    let mut event = TestTournament::announced(Some(Format::RoundRobin), 30);
    assert_eq!(event.enter("late", None), Err(Refusal::Full(30)));
    assert_eq!(TestTournament::announced(None, 256).enter("late", None), Err(Refusal::Full(256)));
}

#[test]
fn the_top_seeds_of_a_knockout_get_the_byes_and_meet_last() {
    let mut event = TestTournament::started(Format::Knockout, 6);
    assert_eq!(event.pairs(), [[3, 4], [2, 5]]);
    event.play_round();
    assert_eq!(
        event.pairs().concat().iter().map(|&seed| seed.min(3 - seed)).collect::<Vec<_>>(),
        [0, 0, 1, 1]
    );
    event.play_out();
    assert_eq!(event.table(), "1 p0 3, 2 p1 2, 3 p2 1, 3 p3 1, 5 p4 0, 5 p5 0");
}

#[test]
fn a_drawn_match_goes_to_makpong_twice_and_then_to_the_higher_seed() {
    let mut event = TestTournament::started(Format::Knockout, 2);
    assert_eq!(event.score(0, Verdict::DRAW), [Event::Called(GameNumber(1))]);
    let (game, side) = event.tournament.unscored_game_of(EntrantId(0)).unwrap();
    assert_eq!((event.tournament.rules_of(game), side), (Variant::Makpong, Side::Black));
    event.score(0, Verdict::DRAW);
    assert!(event.score(0, Verdict::DRAW).contains(&Event::Finished));
    assert_eq!(event.tournament.bracket()[1], [Some(EntrantId(0))]);
}

#[test]
fn a_knockout_result_can_be_corrected_until_the_next_round_has_one() {
    let mut event = TestTournament::started(Format::Knockout, 4);
    event.play_round();
    let upset = Action::Score(GameNumber(0), WHITE_WINS.reversed());
    assert!(event.act(upset).unwrap().contains(&Event::Paired(1)));
    assert!(event.tournament.unscored_game_of(EntrantId(3)).is_some());
    event.play_round();
    assert_eq!(event.act(Action::Score(GameNumber(0), WHITE_WINS)), Err(Refusal::TooLateToCorrect));
}

#[test]
fn it_starts_by_itself_at_its_time_if_two_have_entered() {
    let at_noon = |players| {
        TestTournament::announced(None, players).with(|it| it.starts = Some(Moment(60_000)))
    };
    assert_eq!(at_noon(2).wait(59, &[]), []);
    assert_eq!(at_noon(2).wait(60, &[]), [Event::Paired(0)]);
    assert_eq!(at_noon(1).wait(60, &[]), [Event::Postponed]);
}

#[test]
fn one_that_is_left_for_thirty_days_closes() {
    assert_eq!(TestTournament::announced(None, 2).wait(30 * DAY, &[]), [Event::Cancelled]);
    let mut event = TestTournament::started(Format::RoundRobin, 4);
    event.play_round();
    assert_eq!(event.wait(30 * DAY - 1, &[]), []);
    assert_eq!(event.wait(1, &[]), [Event::Finished]);
}

#[test]
fn an_erased_player_leaves_their_line_whole_under_a_blank_name() {
    let mut event = TestTournament::started(Format::RoundRobin, 3);
    event.play_out();
    event.act(Action::Erase { person: person("p0").id, placeholder: Person::erased("x") }).unwrap();
    assert_eq!(event.table(), "1 — 2, 2 p1 1, 3 p2 0");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_happens_it_finishes_with_one_game_a_player_in_each_round(
        format in prop::sample::select(&Format::ALL[..]),
        players in 2..10_usize,
        steps in prop::collection::vec((0..7_u8, 0..12_usize, prop::sample::select(&Verdict::ALL[..])), 0..60),
    ) {
        let mut event = TestTournament::started(format, players);
        for (kind, number, verdict) in steps {
            let entrant = EntrantId(number % event.tournament.entrants.len());
            let current = event.tournament.unscored_game_of(entrant).map(|(game, _)| game.number);
            // A refusal is as good an outcome here as any.
            drop(match kind {
                0 => event.act(Action::Withdraw(entrant)),
                1 => event.enter(&format!("p{number}"), None),
                2 => event.act(Action::AskForBye { entrant, round: number % 4, is_wanted: true }),
                3 => event.act(Action::Score(GameNumber(number as u32), verdict)),
                _ => event.act(Action::Score(current.unwrap_or(GameNumber(0)), verdict)),
            });
        }
        event.play_out();
        for round in &event.tournament.rounds {
            let paired = round.pairings.iter().flat_map(|pairing| pairing.latest.players.0);
            let mut all: Vec<_> = paired.chain(round.byes.iter().map(|&(id, _)| id)).collect();
            all.sort_unstable();
            prop_assert!(round.is_complete() && all.windows(2).all(|pair| pair[0] != pair[1]));
        }
        let file = trf::Trf {
            name: String::new(),
            start: None,
            end: None,
            time_control: None,
            crosstable: event.tournament.crosstable(usize::MAX),
            numbers: Vec::new(),
        };
        prop_assert_eq!(trf::read(&trf::write(&file)).unwrap().crosstable.players, file.crosstable.players);
    }
}
