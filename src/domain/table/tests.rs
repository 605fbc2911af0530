use std::time::Duration;

use super::*;
use crate::domain::Outage;
use crate::engine::Level;
use crate::rules::CountError;

pub fn person(name: &str) -> Person {
    Person::named(Platform::Console, name)
}

/// A table with a hand-wound clock. Ann has White.
pub struct TestTable {
    pub table: Table,
    now: Moment,
}

impl TestTable {
    pub fn challenge(to: Option<&str>, rules: Rules, fen: Option<&str>) -> Self {
        let (by, to) = (person("ann"), to.map(person));
        let table = Table {
            id: TableId(1),
            number: 1,
            key: String::new(),
            room: RoomId::new(Platform::Console, "main"),
            opened: Moment(0),
            date: Moment(0),
            revision: 0,
            terms: Terms { rules, pace: Pace(40), casual: false, fen: fen.map(Into::into) },
            stage: Stage::Challenge(Challenge {
                by,
                to,
                side: None,
                random_side: Side::White,
                closed: None,
                code: None,
                guest_room: None,
            }),
        };
        Self { table, now: Moment(0) }
    }

    pub fn accepted(mut self) -> Self {
        self.asks("bob", PlayerAction::Accept(None)).unwrap();
        self.show();
        self
    }

    pub fn game() -> Self {
        Self::challenge(Some("bob"), Rules::House, None).accepted()
    }

    pub fn against_computer(rules: Rules, fen: Option<&str>) -> Self {
        let mut fixture = Self::challenge(None, rules, fen);
        let players = [Player::Person(person("ann")), Player::Computer(Level::default())];
        let seats = players.map(|player| Seat::new(player, fixture.table.room.clone()));
        let play = Play::new(fixture.table.terms.game().unwrap(), Side::White, seats, fixture.now);
        fixture.table.stage = Stage::Play(Box::new(play));
        fixture.show();
        fixture
    }

    fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let (table, events) = self.table.decide(action, self.now)?;
        assert!(table.revision >= self.table.revision);
        self.table = table;
        Ok(events)
    }

    fn send(
        &mut self,
        name: &str,
        action: PlayerAction,
        sent: Moment,
        revision: Option<u32>,
    ) -> Result<Vec<Event>, Refusal> {
        let sender = Sender {
            person: person(name),
            room: self.table.room.clone(),
            sent,
            is_redelivery: false,
            revision,
        };
        self.act(Action::Player(sender, action))
    }

    pub fn asks(&mut self, name: &str, action: PlayerAction) -> Result<Vec<Event>, Refusal> {
        self.send(name, action, self.now, None)
    }

    pub fn moves(&mut self, name: &str, text: &str) {
        self.asks(name, PlayerAction::Move(text.into())).unwrap();
        self.show();
    }

    fn show(&mut self) {
        let (room, revision) = (self.table.room.clone(), self.table.revision);
        self.act(Action::Shown { room, revision, at: self.now }).unwrap();
    }

    fn wake(&mut self, outages: &[Outage]) -> Vec<Event> {
        let level = self.table.play().and_then(|play| play.engine_level_due(outages, self.now));
        // Any move will do, and this one does not change with the engine.
        let best = level.and_then(|_| self.play().game.position().legal_moves().pop());
        let found = best.map(|best| EngineMove { revision: self.table.revision, best });
        self.act(Action::Wake { outages: outages.to_vec(), found }).unwrap()
    }

    /// Lets time pass, wakes the table and shows the board.
    pub fn wait(&mut self, seconds: u64) -> Vec<Event> {
        self.now = self.now + Duration::from_secs(seconds);
        let events = self.wake(&[]);
        self.show();
        events
    }

    fn play(&self) -> &Play {
        self.table.play().unwrap()
    }
}

const DAY: u64 = 86_400;

#[test]
fn only_the_invited_person_accepts_and_only_once() {
    let mut fixture = TestTable::challenge(Some("bob"), Rules::House, None);
    assert_eq!(fixture.asks("eve", PlayerAction::Accept(None)), Err(Refusal::NotInvited));
    assert_eq!(fixture.asks("ann", PlayerAction::Accept(None)), Err(Refusal::OwnChallenge));
    assert_eq!(fixture.asks("bob", PlayerAction::Cancel), Err(Refusal::NotChallenger));
    assert_eq!(fixture.asks("bob", PlayerAction::Accept(None)), Ok(vec![Event::Started]));
    assert_eq!(fixture.asks("eve", PlayerAction::Accept(None)), Err(Refusal::NotYourTable));
}

#[test]
fn an_accept_button_from_before_a_change_of_rules_is_stale() {
    let mut fixture = TestTable::challenge(None, Rules::House, None);
    fixture.asks("ann", PlayerAction::SwitchRules).unwrap();
    assert_eq!(
        fixture.send("bob", PlayerAction::Accept(None), Moment(0), Some(0)),
        Err(Refusal::StaleButton)
    );
    assert_eq!(fixture.accepted().play().game.rules(), Rules::Standard);
}

#[test]
fn a_challenge_lapses_after_ten_minutes() {
    let mut fixture = TestTable::challenge(None, Rules::House, None);
    assert_eq!(fixture.wait(599), []);
    assert_eq!(fixture.wait(1), [Event::Lapsed]);
    assert_eq!(fixture.asks("bob", PlayerAction::Accept(None)), Err(Refusal::ChallengeClosed));
}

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
        let mut fixture = TestTable::challenge(None, Rules::House, None);
        fixture.table.terms.pace = Pace(pace);
        let mut fixture = fixture.accepted();
        let outages: Vec<_> = outages
            .iter()
            .map(|&(began, ended)| Outage { began: seconds(began), ended: seconds(ended) })
            .collect();
        fixture.now = outages.last().unwrap().ended;
        assert_eq!(
            [fixture.wake(&outages), fixture.wake(&outages)],
            [vec![Event::TimeGivenBack], vec![]]
        );
        assert_eq!(fixture.table.next_wake().unwrap().0, seconds(deadline));
    }
}

#[test]
fn a_search_for_a_past_turn_changes_nothing() {
    let mut fixture = TestTable::game();
    let found = Some(EngineMove {
        revision: fixture.table.revision,
        best: fixture.play().game.position().legal_moves()[0],
    });
    fixture.moves("ann", "e4");
    fixture.now = Moment(60_000);
    assert_eq!(fixture.act(Action::Wake { outages: Vec::new(), found }), Ok(vec![]));
}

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
    let mut fixture = TestTable::against_computer(Rules::House, None);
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

    let mut unclaimed = TestTable { table: fixture.table.clone(), now: day(17) };
    assert_eq!(unclaimed.wake(&[]), [Event::Ended]);
    assert_eq!(unclaimed.play().outcome, Some(Outcome::Abandoned));
    fixture.asks("ann", PlayerAction::Claim).unwrap();
    assert_eq!(fixture.play().outcome, Some(Outcome::Forfeited { winner: Side::White }));
}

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
        TestTable::challenge(None, Rules::Standard, Some("6nk/8/8/8/8/8/1R6/K7 w")).accepted();
    assert_eq!(fixture.asks("ann", PlayerAction::Count), Err(Refusal::Count(CountError::Ahead)));
    assert_eq!(fixture.asks("bob", PlayerAction::Count), Err(Refusal::NotYourTurn));
    fixture.moves("ann", "Rb3");
    assert_eq!(fixture.asks("bob", PlayerAction::Count), Ok(vec![Event::CountStarted]));
    assert_eq!(fixture.asks("ann", PlayerAction::Uncount), Err(Refusal::NotYourCount));
    assert_eq!(fixture.asks("bob", PlayerAction::Uncount), Ok(vec![Event::CountStopped]));
}

#[test]
fn the_computer_counts_and_takes_a_draw_when_it_is_behind() {
    let mut fixture = TestTable::against_computer(Rules::Standard, Some("6nk/8/8/8/8/8/1R6/K7 w"));
    fixture.moves("ann", "Rb3");
    assert_eq!(fixture.wait(0), [Event::Moved(1), Event::CountStarted]);
    assert_eq!(fixture.asks("ann", PlayerAction::Propose(Proposal::Draw)), Ok(vec![Event::Ended]));
    let mut level = TestTable::against_computer(Rules::House, None);
    assert_eq!(
        level.asks("ann", PlayerAction::Propose(Proposal::Draw)),
        Ok(vec![Event::OfferDeclined])
    );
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

#[test]
fn a_game_is_a_copy_past_ten_plies_even_if_it_is_mirrored_or_has_the_colours_swapped() {
    let after = |mut fixture: TestTable, moves: &str, plies: usize| {
        let Stage::Play(play) = &mut fixture.table.stage else { panic!() };
        crate::rules::tests::play(
            &mut play.game,
            &moves.split(' ').take(plies).collect::<Vec<_>>().join(" "),
        );
        *play.clone()
    };
    let live = "c3c4 f6f5 b1d2 g8e7 c1c2 f8f7 a3a4 a6a5 b3b4 h6h5 a1a3 h8h6";
    for (moves, is_copy) in [
        (live, true),
        ("f3f4 c6c5 g1e2 b8d7 f1f2 c8c7 h3h4 h6h5 g3g4 a6a5 h1h3 a8a6", true),
        // White wastes a move, so that Black plays the other game's White.
        ("a1a2 f6f5 c3c4 g8e7 b1d2 f8f7 c1c2 h6h5 h3h4 g6g5 a3a4 h8h6", true),
        ("e3e4 d6d5 g1e2 b8d7 f1f2 c8c7 d3d4 e6e5 g3g4 b6b5 h1h2 a8a7", false),
    ] {
        let copies = |plies| {
            after(TestTable::against_computer(Rules::House, None), moves, plies).copies(&after(
                TestTable::game(),
                live,
                plies,
            ))
        };
        assert_eq!([copies(10), copies(12)], [false, is_copy], "{moves}");
    }
}
