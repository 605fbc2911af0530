use super::*;
use crate::domain::TournamentId;

impl TestTable {
    /// A tournament's game, of which nobody has been told.
    pub fn paired() -> Self {
        Self::paired_at(Pace::Seconds(40))
    }

    fn paired_at(pace: Pace) -> Self {
        let mut fixture = Self::challenge(None, Default::default(), None);
        fixture.table.terms.pace = pace;
        let seats = ["ann", "bob"]
            .map(|name| Seat::new(Player::Person(person(name)), fixture.table.room.clone()));
        let link = TournamentLink { id: TournamentId(1), key: "k".into(), name: None, round: 0 };
        let play =
            Play::new(fixture.table.terms.game().unwrap(), pace, Side::White, seats, fixture.now);
        fixture.table.stage =
            Stage::Play(Box::new(Play { paired: Some(Paired::new(link)), ..play }));
        fixture
    }

    /// Lets time pass with no board arriving, and gives the outcome.
    fn wait_unseen(&mut self, seconds: u64) -> Option<Outcome> {
        self.now = self.now + Duration::from_secs(seconds);
        self.wake(&[]);
        self.play().outcome
    }
}

#[test]
fn a_first_move_has_ten_minutes_from_the_call_and_no_assistant() {
    let mut game = TestTable::paired();
    assert_eq!(game.wait_unseen(3600), None);
    game.act(Action::Call(game.table.room.clone())).unwrap();
    game.wait(300);
    assert_eq!((game.wait_unseen(299), game.play().game.plies()), (None, 0));
    assert_eq!(game.wait_unseen(1), Some(Outcome::Defaulted { winner: Side::Black }));
}

#[test]
fn a_player_who_is_never_called_has_a_day() {
    let mut game = TestTable::paired();
    assert_eq!(game.wait_unseen(DAY - 1), None);
    assert_eq!(game.wait_unseen(1), Some(Outcome::Defaulted { winner: Side::Black }));
}

#[test]
fn a_player_who_stops_coming_to_the_board_loses() {
    let mut game = TestTable::paired();
    game.moves("ann", "e4");
    game.asks("bob", PlayerAction::Move("d5".into())).unwrap();
    assert_eq!(game.wait_unseen(599), None);
    assert_eq!(game.wait_unseen(1), Some(Outcome::Defaulted { winner: Side::Black }));
}

#[test]
fn the_third_miss_in_a_row_loses_and_nothing_pauses_the_game() {
    let mut game = TestTable::paired();
    game.moves("ann", "e4");
    game.moves("bob", "d5");
    for proposal in [Proposal::Undo, Proposal::Pause] {
        assert_eq!(game.asks("bob", PlayerAction::Propose(proposal)), Err(Refusal::TournamentGame));
    }
    assert_eq!(game.act(Action::Suspend), Ok(Vec::new()));
    for _ in 0..5 {
        game.wait(40);
    }
    assert_eq!(game.play().assisted, [2, 3, 4, 5]);
    assert_eq!(game.play().outcome, Some(Outcome::Claimed { winner: Side::Black }));
}

#[test]
fn a_game_clock_starts_after_the_first_moves_and_a_board_is_awaited_for_as_long_as_it_has_left() {
    let mut game = TestTable::paired_at(Pace::Clock { base: 1800, increment: 0 });
    for (name, played) in [("ann", "e4"), ("bob", "d5")] {
        game.show();
        game.wait(500);
        game.asks(name, PlayerAction::Move(played.into())).unwrap();
    }
    assert_eq!(game.clocks(), [1800.0; 2]);
    assert_eq!(game.wait_unseen(1799), None);
    assert_eq!(game.wait_unseen(1), Some(Outcome::Defaulted { winner: Side::Black }));
}
