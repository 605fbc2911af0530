use std::time::Duration;

use super::*;
use crate::domain::Outage;
use crate::engine::Level;
use crate::rules::CountError;

pub fn person(name: &str) -> Person {
    Person::named(Platform::Console, name)
}

/// A table with a hand-wound clock. Ann has White.
pub struct Bench {
    pub table: Table,
    now: Moment,
}

impl Bench {
    pub fn challenge(to: Option<&str>, rules: Rules, fen: Option<&str>) -> Self {
        let (by, to) = (person("ann"), to.map(person));
        let table = Table {
            id: TableId(1),
            number: 1,
            key: String::new(),
            room: RoomId::new(Platform::Console, "main"),
            opened: Moment(0),
            date: Moment(0),
            turn: 0,
            terms: Terms { rules, pace: Pace(40), casual: false, fen: fen.map(Into::into) },
            stage: Stage::Challenge(Challenge {
                by,
                to,
                side: None,
                toss: Side::White,
                closed: None,
                code: None,
                guest_room: None,
            }),
        };
        Self { table, now: Moment(0) }
    }

    pub fn accepted(mut self) -> Self {
        self.order("bob", Order::Accept(None)).unwrap();
        self.show();
        self
    }

    pub fn game() -> Self {
        Self::challenge(Some("bob"), Rules::House, None).accepted()
    }

    pub fn against_computer(rules: Rules, fen: Option<&str>) -> Self {
        let mut bench = Self::challenge(None, rules, fen);
        let players = [Player::Person(person("ann")), Player::Computer(Level::default())];
        let seats = players.map(|player| Seat::new(player, bench.table.room.clone()));
        let play = Play::new(bench.table.terms.game().unwrap(), Side::White, seats, bench.now);
        bench.table.stage = Stage::Play(Box::new(play));
        bench.show();
        bench
    }

    fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let (table, events) = self.table.decide(action, self.now)?;
        assert!(table.turn >= self.table.turn);
        self.table = table;
        Ok(events)
    }

    fn send(
        &mut self,
        name: &str,
        order: Order,
        sent: Moment,
        turn: Option<u32>,
    ) -> Result<Vec<Event>, Refusal> {
        let sender = Sender {
            person: person(name),
            room: self.table.room.clone(),
            sent,
            is_redelivery: false,
            turn,
        };
        self.act(Action::Order(sender, order))
    }

    pub fn order(&mut self, name: &str, order: Order) -> Result<Vec<Event>, Refusal> {
        self.send(name, order, self.now, None)
    }

    pub fn moves(&mut self, name: &str, text: &str) {
        self.order(name, Order::Move(text.into())).unwrap();
        self.show();
    }

    fn show(&mut self) {
        let (room, turn) = (self.table.room.clone(), self.table.turn);
        self.act(Action::Shown { room, turn, at: self.now }).unwrap();
    }

    fn wake(&mut self, outages: &[Outage]) -> Vec<Event> {
        let level = self.table.play().and_then(|play| play.wants_move(outages, self.now));
        // Any move will do, and this one does not change with the engine.
        let best = level.and_then(|_| self.play().game.position().legal_moves().pop());
        let found = best.map(|best| Found { turn: self.table.turn, best });
        self.act(Action::Wake { outages: outages.to_vec(), found }).unwrap()
    }

    /// Lets time pass, rings the alarm and shows the board.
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
    let mut bench = Bench::challenge(Some("bob"), Rules::House, None);
    assert_eq!(bench.order("eve", Order::Accept(None)), Err(Refusal::NotInvited));
    assert_eq!(bench.order("ann", Order::Accept(None)), Err(Refusal::OwnChallenge));
    assert_eq!(bench.order("bob", Order::Cancel), Err(Refusal::NotChallenger));
    assert_eq!(bench.order("bob", Order::Accept(None)), Ok(vec![Event::Started]));
    assert_eq!(bench.order("eve", Order::Accept(None)), Err(Refusal::NotYourTable));
}

#[test]
fn an_accept_button_from_before_a_change_of_rules_is_stale() {
    let mut bench = Bench::challenge(None, Rules::House, None);
    bench.order("ann", Order::SwitchRules).unwrap();
    assert_eq!(
        bench.send("bob", Order::Accept(None), Moment(0), Some(0)),
        Err(Refusal::StaleButton)
    );
    assert_eq!(bench.accepted().play().game.rules(), Rules::Standard);
}

#[test]
fn a_challenge_lapses_after_ten_minutes() {
    let mut bench = Bench::challenge(None, Rules::House, None);
    assert_eq!(bench.wait(599), []);
    assert_eq!(bench.wait(1), [Event::Lapsed]);
    assert_eq!(bench.order("bob", Order::Accept(None)), Err(Refusal::ChallengeClosed));
}

#[test]
fn the_clock_starts_on_delivery_and_nothing_resets_it() {
    let mut bench = Bench::game();
    bench.order("ann", Order::Move("e4".into())).unwrap();
    assert_eq!(bench.wait(300), []);
    assert_eq!(bench.wait(39), []);
    bench.order("bob", Order::Propose(Proposal::Draw)).unwrap();
    bench.show();
    assert_eq!(bench.wait(1), [Event::Moved(1)]);
    assert_eq!(bench.play().assisted_moves(Side::Black), 1);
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
        let mut bench = Bench::challenge(None, Rules::House, None);
        bench.table.terms.pace = Pace(pace);
        let mut bench = bench.accepted();
        let outages: Vec<_> = outages
            .iter()
            .map(|&(began, ended)| Outage { began: seconds(began), ended: seconds(ended) })
            .collect();
        bench.now = outages.last().unwrap().ended;
        assert_eq!(
            [bench.wake(&outages), bench.wake(&outages)],
            [vec![Event::TimeGivenBack], vec![]]
        );
        assert_eq!(bench.table.alarm().unwrap().0, seconds(deadline));
    }
}

#[test]
fn a_search_for_a_past_turn_changes_nothing() {
    let mut bench = Bench::game();
    let found =
        Some(Found { turn: bench.table.turn, best: bench.play().game.position().legal_moves()[0] });
    bench.moves("ann", "e4");
    bench.now = Moment(60_000);
    assert_eq!(bench.act(Action::Wake { outages: Vec::new(), found }), Ok(vec![]));
}

#[test]
fn a_move_sent_before_the_current_board_arrived_is_refused() {
    let mut bench = Bench::game();
    bench.wait(40);
    let late =
        |bench: &mut Bench, sent| bench.send("ann", Order::Move("Ra2".into()), Moment(sent), None);
    assert_eq!(late(&mut bench, 39_990), Err(Refusal::TooLate));
    bench.now = Moment(41_000);
    bench.order("bob", Order::Move("h5".into())).unwrap();
    assert_eq!(late(&mut bench, 41_000), Err(Refusal::Unseen));
    bench.show();
    assert_eq!(late(&mut bench, 39_990), Err(Refusal::Unseen));
    assert_eq!(late(&mut bench, 41_001), Ok(vec![Event::Moved(2)]));
}

#[test]
fn three_missed_moves_in_a_row_let_the_opponent_claim() {
    let mut bench = Bench::game();
    for reply in ["Ra7", "Rhh7", "Ke7"] {
        assert_eq!(bench.order("bob", Order::Claim), Err(Refusal::CannotClaim));
        bench.wait(40);
        bench.moves("bob", reply);
    }
    assert_eq!(bench.order("ann", Order::Claim), Err(Refusal::CannotClaim));
    bench.order("bob", Order::Claim).unwrap();
    assert_eq!(bench.play().outcome, Some(Outcome::Claimed { winner: Side::Black }));
}

#[test]
fn a_deserted_game_pauses_and_nobody_can_resume_it_alone_and_claim() {
    let mut bench = Bench::game();
    for ply in 0..3 {
        assert_eq!(bench.wait(40), [Event::Moved(ply)]);
    }
    assert_eq!(bench.wait(40), [Event::Moved(3), Event::Deserted]);
    bench.order("bob", Order::Propose(Proposal::Draw)).unwrap();
    bench.moves("ann", "Ra2");
    assert_eq!(bench.wait(DAY - 1), []);
    assert_eq!(bench.order("ann", Order::Claim), Err(Refusal::CannotClaim));
    assert_eq!(bench.order("bob", Order::Resume), Ok(vec![Event::ClockRestarted]));
    assert_eq!(bench.wait(40), [Event::Moved(5)]);
}

#[test]
fn against_the_computer_the_pause_waits_for_its_reply() {
    let mut bench = Bench::against_computer(Rules::House, None);
    let events: Vec<_> =
        [40, 0, 40, 0].into_iter().flat_map(|seconds| bench.wait(seconds)).collect();
    assert_eq!(events[3..], [Event::Moved(3), Event::Deserted]);
}

#[test]
fn seven_days_of_pause_end_with_no_result() {
    let mut bench = Bench::game();
    bench.order("ann", Order::Propose(Proposal::Pause)).unwrap();
    assert_eq!(bench.order("bob", Order::Propose(Proposal::Pause)), Ok(vec![Event::Paused]));
    assert_eq!([bench.wait(7 * DAY - 1), bench.wait(1)], [vec![], vec![Event::Ended]]);
    assert_eq!(bench.play().outcome, Some(Outcome::Abandoned));
}

#[test]
fn a_game_that_waits_seven_days_of_uptime_on_one_player_may_be_claimed_for_seven_more() {
    let day = |days: u64| Moment(0) + Duration::from_secs(days * DAY);
    let mut bench = Bench::game();
    bench.order("ann", Order::Move("e4".into())).unwrap();
    bench.now = day(9);
    assert_eq!(bench.wake(&[Outage { began: day(1), ended: day(4) }]), []);
    assert_eq!(bench.order("ann", Order::Claim), Err(Refusal::CannotClaim));
    bench.now = day(10);
    assert_eq!(bench.wake(&[]), [Event::Overdue]);
    assert_eq!(bench.order("bob", Order::Claim), Err(Refusal::CannotClaim));

    let mut unclaimed = Bench { table: bench.table.clone(), now: day(17) };
    assert_eq!(unclaimed.wake(&[]), [Event::Ended]);
    assert_eq!(unclaimed.play().outcome, Some(Outcome::Abandoned));
    bench.order("ann", Order::Claim).unwrap();
    assert_eq!(bench.play().outcome, Some(Outcome::Forfeited { winner: Side::White }));
}

#[test]
fn an_undo_goes_back_to_the_askers_own_move() {
    for (asker, other, plies) in [("ann", "bob", 0), ("bob", "ann", 1)] {
        let mut bench = Bench::game();
        assert_eq!(bench.order(asker, Order::Propose(Proposal::Undo)), Err(Refusal::NothingToUndo));
        bench.moves("ann", "e4");
        bench.moves("bob", "d5");
        bench.order(asker, Order::Propose(Proposal::Undo)).unwrap();
        assert_eq!(bench.order(asker, Order::Accept(None)), Err(Refusal::NothingToAnswer));
        assert_eq!(
            bench.order(other, Order::Accept(Some(Proposal::Draw))),
            Err(Refusal::NothingToAnswer)
        );
        bench.order(other, Order::Accept(None)).unwrap();
        assert_eq!(bench.play().game.plies(), plies);
    }
}

#[test]
fn an_offer_survives_its_makers_move_and_the_opponents_move_declines_it() {
    let mut bench = Bench::game();
    bench.order("ann", Order::Propose(Proposal::Draw)).unwrap();
    assert_eq!(bench.order("ann", Order::Propose(Proposal::Draw)), Err(Refusal::AlreadyOffered));
    bench.moves("ann", "e4");
    assert!(bench.play().offer.is_some());
    bench.moves("bob", "d5");
    assert_eq!(bench.order("bob", Order::Accept(None)), Err(Refusal::NothingToAnswer));
}

#[test]
fn a_double_tap_on_resign_does_not_confirm_it() {
    let mut bench = Bench::game();
    let turn = Some(bench.table.turn);
    for _ in 0..2 {
        assert_eq!(bench.send("ann", Order::Resign, Moment(0), turn), Ok(vec![]));
    }
    assert_eq!(bench.order("bob", Order::Confirm), Err(Refusal::NothingToAnswer));
    assert_eq!(bench.order("ann", Order::Resign), Ok(vec![Event::Ended]));
}

#[test]
fn the_standard_count_belongs_to_the_player_who_asked() {
    let mut bench =
        Bench::challenge(None, Rules::Standard, Some("6nk/8/8/8/8/8/1R6/K7 w")).accepted();
    assert_eq!(bench.order("ann", Order::Count), Err(Refusal::Count(CountError::Ahead)));
    assert_eq!(bench.order("bob", Order::Count), Err(Refusal::NotYourTurn));
    bench.moves("ann", "Rb3");
    assert_eq!(bench.order("bob", Order::Count), Ok(vec![Event::CountStarted]));
    assert_eq!(bench.order("ann", Order::Uncount), Err(Refusal::NotYourCount));
    assert_eq!(bench.order("bob", Order::Uncount), Ok(vec![Event::CountStopped]));
}

#[test]
fn the_computer_counts_and_takes_a_draw_when_it_is_behind() {
    let mut bench = Bench::against_computer(Rules::Standard, Some("6nk/8/8/8/8/8/1R6/K7 w"));
    bench.moves("ann", "Rb3");
    assert_eq!(bench.wait(0), [Event::Moved(1), Event::CountStarted]);
    assert_eq!(bench.order("ann", Order::Propose(Proposal::Draw)), Ok(vec![Event::Ended]));
    let mut level = Bench::against_computer(Rules::House, None);
    assert_eq!(level.order("ann", Order::Propose(Proposal::Draw)), Ok(vec![Event::OfferDeclined]));
}

#[test]
fn the_opponent_cannot_answer_an_assistants_move_that_they_have_not_seen() {
    let mut bench = Bench::game();
    bench.now = Moment(40_000);
    bench.wake(&[]);
    assert_eq!(bench.order("bob", Order::Move("h5".into())), Err(Refusal::Unseen));
    bench.show();
    assert_eq!(bench.order("bob", Order::Move("h5".into())), Ok(vec![Event::Moved(1)]));
}

#[test]
fn two_taps_move_the_piece_that_was_tapped_last() {
    let mut bench = Bench::game();
    let mut tap = |square, sent| {
        let touch = Order::Touch(crate::rules::Square::from_latin(square).unwrap());
        bench.send("ann", touch, Moment(sent), None)
    };
    assert_eq!(tap("d2", 1), Err(Refusal::NothingPicked));
    assert_eq!([tap("b1", 2), tap("e1", 4)], [Ok(vec![]), Ok(vec![])]);
    assert_eq!(tap("d2", 3), Err(Refusal::StaleButton));
    assert!(matches!(tap("e2", 5), Err(Refusal::Move(_))));
    assert_eq!(tap("d2", 6), Ok(vec![Event::Moved(0)]));
    assert_eq!(bench.play().game.moves().next().unwrap().to_string(), "e1d2");
    assert_eq!(bench.play().in_hand, None);
}

#[test]
fn a_game_is_a_copy_past_ten_plies_even_if_it_is_mirrored_or_has_the_colours_swapped() {
    let after = |mut bench: Bench, moves: &str, plies: usize| {
        let Stage::Play(play) = &mut bench.table.stage else { panic!() };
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
            after(Bench::against_computer(Rules::House, None), moves, plies).copies(&after(
                Bench::game(),
                live,
                plies,
            ))
        };
        assert_eq!([copies(10), copies(12)], [false, is_copy], "{moves}");
    }
}
