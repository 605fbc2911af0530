//! How a tournament is played, and what is suggested where its director has not said.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::tiebreak::TieBreak;
use super::{Event, Refusal, Status, Tournament, pairing};
use crate::domain::{Moment, Pace};
use crate::rules::Variant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regulations {
    pub name: Option<String>,
    /// These two are settled at the start, by the size of the field, if they are not chosen.
    pub format: Option<Format>,
    pub swiss_rounds: Option<usize>,
    pub rules: Variant,
    /// On real boards it is only announced.
    pub pace: Pace,
    pub is_on_real_boards: bool,
    /// In a league, how many days each round has.
    pub round_days: Option<u32>,
    /// When it starts by itself, and from the start on, when it did start.
    pub starts: Option<Moment>,
    /// With none, those that suit the format.
    pub tiebreaks: Vec<TieBreak>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    RoundRobin,
    DoubleRoundRobin,
    Swiss,
    Knockout,
}

impl Regulations {
    pub const SWISS_ROUNDS: RangeInclusive<usize> = 1..=15;
    pub const ROUND_DAYS: RangeInclusive<u32> = 1..=14;
    /// A field up to this size is suggested a round robin, since a Swiss may run out of pairings.
    pub const SMALL_FIELD: usize = 8;

    /// Nothing is chosen yet.
    pub fn suggested(rules: Variant) -> Self {
        Self {
            name: None,
            format: None,
            swiss_rounds: None,
            rules,
            pace: Pace::Untimed,
            is_on_real_boards: false,
            round_days: None,
            starts: None,
            tiebreaks: Vec::new(),
        }
    }

    pub fn round_length(&self) -> Option<Duration> {
        self.round_days.map(|days| Duration::from_hours(24 * u64::from(days)))
    }

    /// Whether its online games wait for both players to be ready.
    pub fn waits_for_ready(&self) -> bool {
        self.round_days.is_some() && !self.is_on_real_boards
    }

    /// A game with no clock could keep a round from ever ending.
    pub fn check(&self) -> Result<(), Refusal> {
        let has_limit = self.is_on_real_boards || self.pace != Pace::Untimed;
        if has_limit { Ok(()) } else { Err(Refusal::NeedsClock) }
    }
}

impl Format {
    pub const ALL: [Self; 4] =
        [Self::RoundRobin, Self::DoubleRoundRobin, Self::Swiss, Self::Knockout];

    pub fn most_players(self) -> usize {
        if self.is_round_robin() { 30 } else { 256 }
    }

    pub fn is_round_robin(self) -> bool {
        matches!(self, Self::RoundRobin | Self::DoubleRoundRobin)
    }
}

impl Tournament {
    /// The one that was chosen, or else the one that suits those who have entered.
    pub fn format(&self) -> Format {
        let needs_swiss = self.field_size() > Regulations::SMALL_FIELD
            || !self.forbidden.is_empty()
            || self.entrants.iter().any(|entrant| !entrant.byes.is_empty());
        let suggested = if needs_swiss { Format::Swiss } else { Format::RoundRobin };
        self.regulations.format.unwrap_or(suggested)
    }

    pub fn planned_rounds(&self) -> usize {
        let players = self.field_size().max(2);
        let to_one_winner = players.next_power_of_two().ilog2() as usize;
        match self.format() {
            Format::RoundRobin => pairing::berger_rounds(players),
            Format::DoubleRoundRobin => 2 * pairing::berger_rounds(players),
            Format::Knockout => to_one_winner,
            Format::Swiss => {
                self.regulations.swiss_rounds.unwrap_or((to_one_winner + 1).min(players / 2))
            }
        }
    }

    /// With more rounds than half its players, a Swiss may have no new opponents left for everyone.
    pub fn may_run_out_of_pairings(&self) -> bool {
        self.format() == Format::Swiss
            && self.planned_rounds() > self.field_size().max(2).div_ceil(2)
    }

    pub fn tiebreaks(&self) -> &[TieBreak] {
        use TieBreak::{
            Buchholz, BuchholzCut1, DirectEncounter, Progressive, SonnebornBerger, Wins,
        };
        match self.format() {
            Format::Knockout => &[],
            _ if !self.regulations.tiebreaks.is_empty() => &self.regulations.tiebreaks,
            Format::Swiss => &[BuchholzCut1, Buchholz, SonnebornBerger, Progressive],
            Format::RoundRobin | Format::DoubleRoundRobin => {
                &[DirectEncounter, SonnebornBerger, Wins]
            }
        }
    }

    pub(super) fn amend(&mut self, regulations: Regulations) -> Result<Vec<Event>, Refusal> {
        if self.status != Status::TakingEntries {
            return Err(Refusal::AlreadyStarted);
        }
        regulations.check()?;
        self.regulations = regulations;
        self.check_field()?;
        Ok(vec![Event::Amended])
    }
}
