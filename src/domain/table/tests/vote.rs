use super::*;
use crate::notation::read_move;
use crate::rules::Position;

fn vote(text: &str) -> Vote {
    read_move(&Position::start_of(Variant::House), text).map_or(Vote::Resign, Vote::Move)
}

#[test]
fn a_tie_goes_to_the_move_that_was_voted_for_first_and_never_to_resigning() {
    let leader = |votes: &[&str]| Tally::of(0, votes.iter().map(|text| vote(text))).counts[0];
    assert_eq!(leader(&["e4", "d4", "d4"]), (vote("d4"), 2));
    assert_eq!(leader(&["e4", "d4", "d4", "e4"]), (vote("e4"), 2));
    assert_eq!(leader(&["resign", "d4"]), (vote("d4"), 1));
    assert_eq!(leader(&["resign", "d4", "resign"]), (Vote::Resign, 2));
}

#[test]
fn a_vote_closes_only_when_its_own_time_is_up() {
    let mut game = TestTable::against_computer(Variant::House, None);
    let mut plies_after = |seconds: u64, ply: usize| {
        game.now = game.now + Duration::from_secs(seconds);
        game.act(Action::CloseVote(Tally::of(ply, [vote("e4")]))).unwrap();
        game.play().game.plies()
    };
    assert_eq!([plies_after(39, 0), plies_after(10, 2), plies_after(0, 0)], [0, 0, 1]);
    assert!(game.play().assisted.is_empty());
}
