//! Standings and tie-breaks. Articles are those of FIDE's C.07 of March 2026.

mod direct_encounter;
mod scores;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::fmt;
use std::iter::Sum;
use std::str::FromStr;

use scores::Scores;

use super::{Crosstable, Points, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    DirectEncounter,
    BuchholzCut1,
    Buchholz,
    SonnebornBerger,
    Progressive,
    Wins,
}

impl TieBreak {
    pub const ALL: [Self; 6] = [
        Self::DirectEncounter,
        Self::BuchholzCut1,
        Self::Buchholz,
        Self::SonnebornBerger,
        Self::Progressive,
        Self::Wins,
    ];

    fn code(self) -> &'static str {
        match self {
            Self::DirectEncounter => "DE",
            Self::BuchholzCut1 => "BH/C1",
            Self::Buchholz => "BH",
            Self::SonnebornBerger => "SB",
            Self::Progressive => "PS",
            Self::Wins => "WIN",
        }
    }
}

impl fmt::Display for TieBreak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the tie-breaks are {}", TieBreak::ALL.map(TieBreak::code).join(", "))]
pub struct UnknownTieBreak;

impl FromStr for TieBreak {
    type Err = UnknownTieBreak;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_meant = |each: &Self| each.code().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_meant).ok_or(UnknownTieBreak)
    }
}

/// A tie-break's value, kept as a number of quarters. More is better, except in direct encounter:
/// that gives the place among those who were tied, from 1, or 0 if it did not separate them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(u64);

impl Value {
    fn whole(number: usize) -> Self {
        Self(4 * number as u64)
    }

    fn product(one: Points, other: Points) -> Self {
        Self(u64::from(one.halves()) * u64::from(other.halves()))
    }
}

impl From<Points> for Value {
    fn from(points: Points) -> Self {
        Self::product(points, Points::WIN)
    }
}

impl Sum for Value {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        Self(values.map(|value| value.0).sum())
    }
}

impl From<Value> for f64 {
    fn from(value: Value) -> Self {
        value.0 as Self / 4.0
    }
}

/// `17`, `27.5` or `9.25`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seed: Seed,
    /// From 1. Players whom nothing separates share it.
    pub rank: usize,
    pub points: Points,
    /// In the order that they were asked for.
    pub tiebreaks: Vec<Value>,
}

/// Everyone by rank, and then by seed. A bye does not count until its round has been paired.
pub fn standings(table: &Crosstable, tiebreaks: &[TieBreak]) -> Vec<Standing> {
    let scores = Scores::new(table);
    let unranked =
        |seed| Standing { seed, rank: 1, points: scores.points(seed), tiebreaks: vec![] };
    let mut standings: Vec<_> = (0..table.players.len()).map(unranked).collect();
    separate(&mut standings, |standing| Reverse(standing.points));

    for &tiebreak in tiebreaks {
        for tied in standings.chunk_by_mut(|one, other| one.rank == other.rank) {
            let value = match tiebreak {
                TieBreak::DirectEncounter => {
                    break_by_direct_encounter(table, tied);
                    continue;
                }
                TieBreak::BuchholzCut1 => Scores::buchholz_cut_1,
                TieBreak::Buchholz => Scores::buchholz,
                TieBreak::SonnebornBerger => Scores::sonneborn_berger,
                TieBreak::Progressive => Scores::progressive,
                TieBreak::Wins => Scores::wins,
            };
            tied.iter_mut().for_each(|each| each.tiebreaks.push(value(&scores, each.seed)));
            separate(tied, |standing| Reverse(standing.tiebreaks.last().copied()));
        }
    }
    standings
}

fn break_by_direct_encounter(table: &Crosstable, tied: &mut [Standing]) {
    let seeds: Vec<_> = tied.iter().map(|standing| standing.seed).collect();
    for (standing, place) in tied.iter_mut().zip(direct_encounter::places(table, &seeds)) {
        standing.tiebreaks.push(Value::whole(place));
    }
    separate(tied, |standing| standing.tiebreaks.last().copied());
}

/// Ranks players who share a rank, the least key first.
fn separate<K: Ord>(tied: &mut [Standing], key: impl Fn(&Standing) -> K) {
    tied.sort_by_key(&key);
    let mut ahead = 0;
    for equals in tied.chunk_by_mut(|one, other| key(one) == key(other)) {
        equals.iter_mut().for_each(|standing| standing.rank += ahead);
        ahead += equals.len();
    }
}
