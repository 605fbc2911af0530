//! The pairing of one bracket: its quality criteria (2.4), and the order of its candidates (3, 4).

use std::collections::BTreeSet;
use std::ops::Range;

use super::candidates::Candidates;
use super::colour::{Colours, Strength};
use super::player::{Float, Player};
use crate::rules::Side;

/// A player's place in the order of 1.2, from 0. The bye comes after all the players.
type Rank = usize;

pub struct Bracket<'a> {
    /// Everyone in the round, by rank.
    players: &'a [Player],
    /// The moved-down players, or MDPs.
    moved_down: Vec<Rank>,
    residents: Range<Rank>,
}

impl<'a> Bracket<'a> {
    pub fn first(players: &'a [Player]) -> Option<Self> {
        Some(Self { players, moved_down: Vec::new(), residents: scoregroup(players, 0)? })
    }

    /// The bracket after this one, once this one is paired.
    pub fn next(&self, candidates: &Candidates) -> Option<Self> {
        Some(Self {
            players: self.players,
            moved_down: self.downfloaters(candidates).collect(),
            residents: scoregroup(self.players, self.residents.end)?,
        })
    }

    /// Narrows the candidates until they all pair this bracket alike.
    pub fn pair(&self, candidates: &mut Candidates) {
        // C6 and C7.
        self.minimise_downfloaters(candidates, self.residents.end);
        // C8.
        if let Some(following) = scoregroup(self.players, self.residents.end) {
            self.minimise_downfloaters(candidates, following.end);
        }
        self.minimise_unplayed_rounds_of_bye(candidates);
        self.minimise_colour_faults(candidates);
        self.minimise_repeated_floats(candidates);

        self.pair_moved_down(candidates);
        self.pair_remainder(candidates);
    }

    fn members(&self) -> impl Iterator<Item = Rank> + Clone {
        self.moved_down.iter().copied().chain(self.residents.clone())
    }

    fn is_below(&self, rank: Rank) -> bool {
        rank >= self.residents.end
    }

    fn downfloaters(&self, candidates: &Candidates) -> impl Iterator<Item = Rank> {
        self.members().filter(|&rank| self.is_below(candidates.mate(rank)))
    }

    /// Minimises how many players float past `end`, and then their scores from the highest down.
    fn minimise_downfloaters(&self, candidates: &mut Candidates, end: Rank) {
        let ranks: Vec<_> = self.members().chain(self.residents.end..end).collect();
        let floats = |_, opponent| opponent >= end;
        candidates.minimise(ranks.iter().copied(), floats);
        let same_score = |&one: &Rank, &other: &Rank| self.score(one) == self.score(other);
        // The total and the higher scores settle how many have the lowest.
        let mut groups = ranks.chunk_by(same_score);
        groups.next_back();
        for group in groups {
            candidates.minimise(group.iter().copied(), floats);
        }
    }

    /// C9, for a bracket whose only downfloater gets the bye.
    fn minimise_unplayed_rounds_of_bye(&self, candidates: &mut Candidates) {
        let bye = self.players.len();
        if self.downfloaters(candidates).map(|rank| candidates.mate(rank)).eq([bye]) {
            candidates.minimise([bye], |_, rank| self.players[rank].unplayed_rounds);
        }
    }

    /// C10 to C13.
    fn minimise_colour_faults(&self, candidates: &mut Candidates) {
        for fault in [Colours::would_differ_by_over_two, Colours::would_be_third_in_a_row] {
            self.minimise_over_pairs(candidates, |higher, lower| {
                let faults = |side: Side| {
                    usize::from(fault(&higher.colours, side))
                        + usize::from(fault(&lower.colours, !side))
                };
                if higher.is_topscorer || lower.is_topscorer {
                    higher.colours.side_against(&lower.colours).map_or(0, faults)
                } else {
                    0
                }
            });
        }
        for denied in [Strength::Mild, Strength::Strong] {
            self.minimise_over_pairs(candidates, |higher, lower| {
                usize::from(higher.colours.clash(&lower.colours) >= Some(denied))
            });
        }
    }

    /// `cost` is given each pair within the bracket, the higher ranked player first.
    fn minimise_over_pairs(
        &self,
        candidates: &mut Candidates,
        cost: impl Fn(&Player, &Player) -> usize,
    ) {
        candidates.minimise(self.members(), |rank, opponent| {
            let is_pair = rank < opponent && !self.is_below(opponent);
            if is_pair { cost(&self.players[rank], &self.players[opponent]) } else { 0 }
        });
    }

    /// C14 to C21. Each holds for the previous round, and then for the one before it.
    fn minimise_repeated_floats(&self, candidates: &mut Candidates) {
        let had = |rank: Rank, float, ago: usize| self.players[rank].floats[ago] == Some(float);
        let upfloats_again = |rank, ago| !self.is_below(rank) && had(rank, Float::Up, ago);
        for ago in 0..2 {
            let floated_down = self.residents.clone().filter(|&rank| had(rank, Float::Down, ago));
            candidates.minimise(floated_down, |_, opponent| self.is_below(opponent));
            let moved_down = self.moved_down.iter().copied();
            candidates.minimise(moved_down, |_, opponent| upfloats_again(opponent, ago));
        }
        for ago in 0..2 {
            self.minimise_score_differences(candidates, |mdp, _| had(mdp, Float::Down, ago));
            self.minimise_score_differences(candidates, |_, rank| upfloats_again(rank, ago));
        }
    }

    /// Minimises, from the largest down, the score differences of the MDPs for which
    /// `counts(mdp, opponent)` holds.
    fn minimise_score_differences(
        &self,
        candidates: &mut Candidates,
        counts: impl Fn(Rank, Rank) -> bool,
    ) {
        // One who floats again is taken to meet someone a point below the residents.
        let difference = |mdp: Rank, floats: bool| {
            self.score(mdp) - self.score(self.residents.start) + 2 * u32::from(floats)
        };
        let possible = |&mdp: &Rank| [false, true].map(|floats| difference(mdp, floats));
        let differences: BTreeSet<_> = self.moved_down.iter().flat_map(possible).collect();
        for &largest in differences.iter().rev() {
            candidates.minimise(self.moved_down.iter().copied(), |mdp, opponent| {
                counts(mdp, opponent) && difference(mdp, self.is_below(opponent)) == largest
            });
        }
    }

    /// In half points.
    fn score(&self, rank: Rank) -> u32 {
        self.players[rank].score.halves()
    }

    /// Takes the first set of pairable MDPs (4.4.2), and then the first transposition.
    fn pair_moved_down(&self, candidates: &mut Candidates) {
        for &mdp in &self.moved_down {
            candidates.minimise([mdp], |_, opponent| self.is_below(opponent));
        }
        self.transpose(candidates, &self.moved_down);
    }

    /// Takes the first exchange (4.3.2), and then the first transposition. A homogeneous bracket
    /// is all remainder.
    fn pair_remainder(&self, candidates: &mut Candidates) {
        let is_left = |&rank: &Rank| candidates.mate(rank) >= self.residents.start;
        let remainder: Vec<_> = self.residents.clone().filter(is_left).collect();
        // The first exchange that can give a pairing puts the higher player of each pair in S1.
        let in_s1 = |rank, opponent| rank < opponent && !self.is_below(opponent);
        let pairs = remainder.iter().filter(|&&rank| in_s1(rank, candidates.mate(rank))).count();
        let (s1, s2) = remainder.split_at(pairs);

        // The fewest players are exchanged.
        candidates.minimise(s2.iter().copied(), in_s1);
        if s2.iter().any(|&rank| in_s1(rank, candidates.mate(rank))) {
            // The sums of their numbers differ least, so the new S1 has the least sum.
            candidates.minimise(remainder.iter().copied(), |rank, opponent| {
                let number = remainder.partition_point(|&other| other < rank);
                if in_s1(rank, opponent) { number } else { 0 }
            });
            // The largest numbers leave S1, and the smallest enter it.
            for &rank in s1.iter().rev() {
                candidates.minimise([rank], in_s1);
            }
            for &rank in s2 {
                candidates.minimise([rank], |rank, opponent| !in_s1(rank, opponent));
            }
        }
        self.transpose(candidates, &remainder);
    }

    /// 4.2.2: in turn, each of these who is in S1 gets the highest ranked opponent that they can.
    fn transpose(&self, candidates: &mut Candidates, ranks: &[Rank]) {
        let in_s1 = |&rank: &Rank| (rank..self.residents.end).contains(&candidates.mate(rank));
        let s1: Vec<_> = ranks.iter().copied().filter(in_s1).collect();
        // No candidate pairs two of them, but saying so saves a search for each such pair.
        candidates.minimise(s1.iter().copied(), |_, opponent| s1.binary_search(&opponent).is_ok());
        for rank in s1 {
            candidates.pair_with_first(rank);
        }
    }
}

/// The players from `start` on who have the same score.
fn scoregroup(players: &[Player], start: Rank) -> Option<Range<Rank>> {
    let score = players.get(start)?.score;
    Some(start..players.partition_point(|player| player.score >= score))
}
