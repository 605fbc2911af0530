//! A seeded knockout. A drawn game is followed by Makpong, with the sides swapped.

use super::{
    Bye, EntrantId, Event, GameNumber, Pairing, Refusal, Round, Status, Tournament, Verdict,
};
use crate::rules::{BySide, Side};

/// One with each side. If those are drawn too, the higher seed goes through.
const MOST_TIE_BREAKS: usize = 2;

/// The seeds from the top of a bracket to its bottom, so that the best meet last.
pub(super) fn bracket_order(size: usize) -> Vec<usize> {
    let mut order = vec![0];
    while order.len() < size {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order
}

impl Tournament {
    /// Who stands in each place of the bracket, round by round, and last of all the champion. A
    /// place is empty for a bye, or until it is won.
    pub fn bracket(&self) -> Vec<Vec<Option<EntrantId>>> {
        let seeds = self.seeds();
        let order = bracket_order(1 << self.planned_rounds());
        let mut columns = vec![order.into_iter().map(|seed| seeds.get(seed).copied()).collect()];
        for index in 0..self.planned_rounds() {
            let places: &Vec<Option<EntrantId>> = &columns[index];
            let winner = |pair: &[Option<EntrantId>]| {
                let (round, anyone) = (self.rounds.get(index)?, pair[0].or(pair[1])?);
                round.pairing_of(anyone).map_or(Some(anyone), |pairing| winner(pairing, &seeds))
            };
            columns.push(places.chunks(2).map(winner).collect());
        }
        columns
    }

    /// Whoever has had White less often gets it. Between equals, the bracket's two places take turns.
    pub(super) fn knockout_round(&self) -> (Vec<BySide<EntrantId>>, Vec<(EntrantId, Bye)>) {
        let whites = |id: EntrantId| {
            let pairings = self.rounds.iter().filter_map(|round| round.pairing_of(id));
            pairings.filter(|pairing| pairing.first().players[Side::White] == id).count()
        };
        let (mut games, mut byes) = (Vec::new(), Vec::new());
        for pair in self.bracket()[self.rounds.len()].chunks(2) {
            match *pair {
                [Some(upper), Some(lower)] => {
                    let mut players = [upper, lower];
                    players.rotate_left(self.rounds.len() % 2);
                    players.sort_by_key(|&id| whites(id));
                    games.push(BySide(players));
                }
                _ => byes.extend(pair.iter().flatten().map(|&alone| (alone, Bye::Allocated))),
            }
        }
        (games, byes)
    }

    pub(super) fn break_tie(&mut self, round: usize, board: usize) -> Option<Event> {
        let Pairing { drawn, latest } = &self.rounds[round].pairings[board];
        if latest.verdict() != Some(Verdict::DRAW) || drawn.len() >= MOST_TIE_BREAKS {
            return None;
        }
        let BySide([white, black]) = latest.players;
        let game = self.new_game(BySide([black, white]), true);
        let (number, pairing) = (game.number, &mut self.rounds[round].pairings[board]);
        pairing.drawn.push(std::mem::replace(&mut pairing.latest, game));
        // An online game is called when it has its table.
        self.regulations.is_on_real_boards.then_some(Event::Called(number))
    }

    /// Takes back what was paired on the strength of a result, if none of that has begun.
    pub(super) fn unpair_after(
        &mut self,
        round: usize,
        board: usize,
        number: GameNumber,
    ) -> Result<(), Refusal> {
        let has_begun =
            |later: &Round| later.pairings.iter().any(|pairing| !pairing.first().is_waiting());
        let is_cut_short =
            self.status == Status::Finished && self.rounds.len() < self.planned_rounds();
        if is_cut_short || self.rounds[round + 1..].iter().any(has_begun) {
            return Err(Refusal::TooLateToCorrect);
        }
        let Pairing { drawn, latest } = &mut self.rounds[round].pairings[board];
        if latest.number != number {
            let before = drawn.pop().filter(|game| game.number == number && latest.is_waiting());
            *latest = before.ok_or(Refusal::TooLateToCorrect)?;
        }
        self.rounds.truncate(round + 1);
        self.status = Status::Playing;
        Ok(())
    }
}

/// `None` until it is decided, and if neither player came.
fn winner(pairing: &Pairing, seeds: &[EntrantId]) -> Option<EntrantId> {
    let game = &pairing.latest;
    match game.verdict()? {
        verdict if let Some(side) = verdict.winner() => Some(game.players[side]),
        Verdict::Forfeit { .. } => None,
        _ => seeds.iter().copied().find(|&id| game.side_of(id).is_some()),
    }
}
