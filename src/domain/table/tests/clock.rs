//! Game clocks: what is charged, what is given back, and running out.

use super::*;

const TEN_AND_FIVE: Pace = Pace::Clock { base: 600, increment: 5 };
const WHITE_LOST: Option<Outcome> = Some(Outcome::OutOfTime { side: Side::White, is_draw: false });

impl TestTable {
    pub fn with_clock(pace: Pace, fen: Option<&str>) -> Self {
        let mut fixture = Self::challenge(Some("bob"), Variant::House, fen);
        fixture.table.terms.pace = pace;
        fixture.accepted()
    }

    /// In seconds, White's and Black's.
    pub(super) fn clocks(&self) -> [f64; 2] {
        self.play().time_left(self.now).unwrap().0.map(|left| left.as_secs_f64())
    }

    fn pass(&mut self, seconds: u64) {
        self.now = self.now + Duration::from_secs(seconds);
    }

    fn moves_on_page(&mut self, name: &str, text: &str, thought: u64) {
        let thought = Some(Duration::from_secs(thought));
        let sender = Sender { location: Location::Page, thought, ..self.sender(name) };
        self.act(Action::Player(sender, PlayerAction::Move(text.into()))).unwrap();
        self.show();
    }

    fn agrees(&mut self, [asker, answerer]: [&str; 2], proposal: Proposal) {
        self.asks(asker, PlayerAction::Propose(proposal)).unwrap();
        self.asks(answerer, PlayerAction::Accept(None)).unwrap();
        self.show();
    }
}

#[test]
fn a_move_costs_its_time_from_when_the_board_arrived_and_earns_the_increment() {
    let mut game = TestTable::with_clock(TEN_AND_FIVE, None);
    game.wait(30);
    game.asks("ann", PlayerAction::Move("e4".into())).unwrap();
    game.wait(3600);
    assert_eq!(game.clocks(), [575.0, 600.0]);
    game.wait(10);
    assert!(game.asks("bob", PlayerAction::Move("d1".into())).is_err());
    game.moves("bob", "d5");
    game.wait(7);
    game.agrees(["ann", "bob"], Proposal::Draw);
    game.wait(60);
    assert_eq!(game.clocks(), [568.0, 595.0]);
}

#[test]
fn running_out_loses_with_no_assistant_or_draws_against_a_lone_khun() {
    let drawn = Some(Outcome::OutOfTime { side: Side::White, is_draw: true });
    for (fen, outcome) in [
        ("k7/8/8/p7/8/8/8/1R1K4 w", WHITE_LOST),
        ("kr6/8/8/8/8/8/8/3K4 w", WHITE_LOST),
        ("k7/8/8/8/8/8/8/1R1K4 w", drawn),
    ] {
        let mut game = TestTable::with_clock(TEN_AND_FIVE, Some(fen));
        assert_eq!(game.wait(601), []);
        assert_eq!(game.wait(1), [Event::Ended]);
        assert_eq!((game.play().outcome, game.play().game.plies()), (outcome, 0), "{fen}");
        assert_eq!(game.clocks(), [0.0, 600.0]);
    }
}

#[test]
fn a_move_that_arrives_after_the_deadline_counts_only_if_it_was_made_before() {
    for (sent, outcome) in [(599, None), (601, WHITE_LOST)] {
        let mut game = TestTable::with_clock(TEN_AND_FIVE, None);
        game.wait(601);
        game.send("ann", PlayerAction::Move("e4".into()), Moment(1000 * sent), None).unwrap();
        assert_eq!(game.play().outcome, outcome);
    }
}

#[test]
fn a_page_is_spared_its_lag_but_gains_little_by_lying() {
    let mut game = TestTable::with_clock(Pace::Clock { base: 180, increment: 0 }, None);
    game.wait(10);
    game.moves_on_page("ann", "e4", 8);
    game.wait(10);
    game.moves_on_page("bob", "d5", 0);
    assert_eq!(game.clocks(), [172.0, 176.0]);

    game.wait(10);
    game.moves_on_page("ann", "Nd2", u64::MAX);
    game.wait(10);
    game.moves_on_page("bob", "Nd7", 0);
    assert_eq!(game.clocks(), [162.0, 166.5]);
}

#[test]
fn a_pause_keeps_what_was_left() {
    let mut game = TestTable::with_clock(TEN_AND_FIVE, None);
    game.wait(100);
    game.agrees(["bob", "ann"], Proposal::Pause);
    game.wait(DAY);
    game.asks("ann", PlayerAction::Resume).unwrap();
    game.show();
    game.wait(20);
    assert_eq!(game.clocks(), [480.0, 600.0]);
}

#[test]
fn an_undo_puts_both_clocks_back_to_that_position() {
    let mut game = TestTable::with_clock(TEN_AND_FIVE, None);
    for (name, played) in [("ann", "e4"), ("bob", "d5"), ("ann", "Nd2")] {
        game.wait(25);
        game.moves(name, played);
    }
    game.wait(50);
    game.agrees(["bob", "ann"], Proposal::Undo);
    assert_eq!(game.clocks(), [580.0, 600.0]);
    assert_eq!(game.play().clock.as_ref().unwrap().after_moves, [Duration::from_secs(580)]);
}

#[test]
fn an_outage_gives_back_just_its_length_and_only_once() {
    let outages = [Outage { began: Moment(595_000), ended: Moment(700_000) }];
    let mut game = TestTable::with_clock(TEN_AND_FIVE, None);
    game.pass(700);
    assert_eq!(game.act(Action::GiveBack(outages.to_vec())), Ok(vec![Event::TimeGivenBack]));
    assert_eq!(game.wake(&outages), []);
    game.pass(2);
    game.moves("ann", "e4");
    assert_eq!(game.clocks(), [8.0, 600.0]);
}

#[test]
fn the_computer_is_charged_for_its_search_alone_and_plans_to_last() {
    let mut game = TestTable::challenge(None, Variant::House, None);
    let players = [Player::Computer(Level::default()), Player::Person(person("ann"))];
    let seats = players.map(|player| Seat::new(player, game.table.room.clone()));
    game.table.terms.pace = Pace::Clock { base: 60, increment: 0 };
    let Terms { rules, pace, .. } = game.table.terms;
    let play = Play::new(Game::of_variant(rules), pace, Side::White, seats, game.now);
    let mut clock = play.clock.clone().unwrap();
    let (best, took) = (play.game.position().legal_moves()[0], clock.search_time(Side::White));
    game.table.stage = Stage::Play(Box::new(play));

    game.pass(300);
    let found = Some(EngineMove { revision: game.table.revision, best, score: 0, took });
    game.act(Action::Wake { outages: Vec::new(), found }).unwrap();
    assert_eq!(game.clocks(), [58.0, 60.0]);

    for _ in 0..150 {
        let search = clock.search_time(Side::White);
        clock.left[Side::White] -= search;
    }
    assert!(clock.left[Side::White] > Duration::from_millis(300));
}
