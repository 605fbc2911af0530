//! A tournament as a crosstable, and the places that follow from it.

use std::cmp::Reverse;

use super::tiebreak::{self, Value};
use super::{
    Bye, Cell, Crosstable, EntrantId, Format, Line, Points, Round, Seed, Status, Tournament,
    Verdict,
};
use crate::rules::Side;

/// How things stand after some rounds.
pub struct Scores {
    pub crosstable: Crosstable,
    /// The best first.
    pub places: Vec<Place>,
}

pub struct Place {
    /// From 1. Those whom nothing separates share one.
    pub rank: usize,
    pub entrant: EntrantId,
    pub seed: Seed,
    pub points: Points,
    pub tiebreaks: Vec<Value>,
}

impl Tournament {
    /// The starting list: by rating, and then by order of entry.
    pub fn seeds(&self) -> Vec<EntrantId> {
        let mut seeds: Vec<EntrantId> = match self.status {
            Status::TakingEntries => self.active().collect(),
            _ => self.entrant_ids().collect(),
        };
        seeds.sort_by_key(|&id| Reverse(self[id].rating));
        seeds
    }

    /// Its first `rounds` rounds. While a Swiss goes on, those who will miss the next have their
    /// bye for it. A knockout's Makpong games are left out.
    pub fn crosstable(&self, rounds: usize) -> Crosstable {
        let seeds = self.seeds();
        let mut seed_of = vec![0; self.entrants.len()];
        seeds.iter().enumerate().for_each(|(seed, id)| seed_of[id.0] = seed);
        let columns: Vec<_> =
            self.rounds.iter().take(rounds).map(|round| cells(round, &seed_of)).collect();
        let is_swiss = self.format() == Format::Swiss;
        let has_next = is_swiss && self.is_live() && columns.len() < self.planned_rounds();
        let line = |&id: &EntrantId| {
            let entrant = &self[id];
            let next = match entrant.has_withdrawn {
                _ if !has_next => None,
                true => Some(Bye::Zero),
                false => {
                    entrant.byes.contains(&columns.len()).then(|| self.bye_for(id, columns.len()))
                }
            };
            Line {
                name: entrant.person.name.clone(),
                rating: entrant.rating,
                rounds: columns
                    .iter()
                    .map(|cells| cells[id.0])
                    .chain(next.map(Cell::Bye))
                    .collect(),
            }
        };
        let forbidden = self
            .forbidden
            .iter()
            .filter(|pair| is_swiss && pair.iter().all(|id| seeds.contains(id)));
        Crosstable {
            players: seeds.iter().map(line).collect(),
            rounds: columns.len(),
            planned_rounds: self.planned_rounds(),
            first_side: if is_swiss { self.first_side } else { Side::White },
            is_round_robin: self.format().is_round_robin(),
            forbidden: forbidden.map(|pair| pair.map(|id| seed_of[id.0])).collect(),
        }
    }

    /// After its first `rounds` rounds. A bye for a later round does not count yet.
    pub fn scores(&self, rounds: usize) -> Scores {
        let (seeds, mut crosstable) = (self.seeds(), self.crosstable(rounds));
        let played = crosstable.rounds;
        crosstable.players.iter_mut().for_each(|line| line.rounds.truncate(played));
        let place = |tiebreak::Standing { seed, rank, points, tiebreaks }| Place {
            rank,
            entrant: seeds[seed],
            seed,
            points,
            tiebreaks,
        };
        let standings = tiebreak::standings(&crosstable, self.tiebreaks());
        let mut places: Vec<Place> = standings.into_iter().map(place).collect();
        if self.format() == Format::Knockout {
            self.rank_by_round_reached(&mut places);
        }
        Scores { crosstable, places }
    }

    fn rank_by_round_reached(&self, places: &mut [Place]) {
        let mut reached = vec![0; self.entrants.len()];
        self.bracket().into_iter().flatten().flatten().for_each(|id| reached[id.0] += 1);
        places.sort_by_key(|place| (Reverse(reached[place.entrant.0]), place.seed));
        for place in places {
            let own = reached[place.entrant.0];
            place.rank = 1 + reached.iter().filter(|&&other| other > own).count();
        }
    }
}

/// Each entrant's cell for a round.
fn cells(round: &Round, seed_of: &[Seed]) -> Vec<Cell> {
    let mut cells = vec![Cell::Bye(Bye::Zero); seed_of.len()];
    for &(id, bye) in &round.byes {
        cells[id.0] = Cell::Bye(bye);
    }
    for game in round.pairings.iter().map(|pairing| pairing.first()) {
        for side in Side::BOTH {
            let opponent = seed_of[game.players[!side].0];
            cells[game.players[side].0] = match game.verdict() {
                Some(verdict @ (Verdict::Forfeit { .. } | Verdict::Annulled)) => {
                    Cell::Forfeit { opponent, side, won: verdict.winner() == Some(side) }
                }
                played => {
                    Cell::Game { opponent, side, score: played.and_then(|it| it.score(side)) }
                }
            };
        }
    }
    cells
}
