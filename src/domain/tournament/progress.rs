//! From the start to the finish: pairing each round when the last is complete, and what time does.

use std::time::Duration;

use super::{
    Bye, Deadline, EntrantId, Event, Format, Pairing, Refusal, Round, Status, Tournament, Verdict,
    pairing,
};
use crate::domain::{Moment, Outage};
use crate::rules::{BySide, Side};

/// A tournament in which nothing happens for this long is closed.
const LONGEST_IDLE: Duration = Duration::from_hours(30 * 24);
/// A league's players are reminded when one part in this many of the round is left.
const REMINDER_SHARE: u32 = 5;

type Draw = (Vec<BySide<EntrantId>>, Vec<(EntrantId, Bye)>);

impl Tournament {
    /// When it must next be woken.
    pub fn next_wake(&self) -> Option<Moment> {
        match self.status {
            Status::TakingEntries => Some(self.regulations.starts.unwrap_or(self.idle_ends())),
            Status::Playing
                if self.is_between_rounds() || self.games_to_seat().next().is_some() =>
            {
                Some(self.changed)
            }
            Status::Playing => self.deadline_wake().or(self.is_idle().then(|| self.idle_ends())),
            Status::Finished | Status::Cancelled => None,
        }
    }

    /// The current round's deadline, while it has a game that could miss it.
    pub fn deadline(&self) -> Option<Deadline> {
        let round = self.rounds.last()?;
        let is_pending = round.unscored().any(|game| game.is_waiting() && !game.is_tie_break);
        round.deadline.filter(|_| is_pending && self.is_live())
    }

    /// Says why it has no round, if it has none.
    pub fn require_rounds(&self) -> Result<(), Refusal> {
        match self.status {
            _ if !self.rounds.is_empty() => Ok(()),
            Status::Cancelled => Err(Refusal::Over),
            _ => Err(Refusal::NotStarted),
        }
    }

    /// How many rounds have all their results.
    pub fn completed_rounds(&self) -> usize {
        self.rounds.iter().take_while(|round| round.is_complete()).count()
    }

    pub(super) fn start(&mut self, now: Moment) -> Result<Vec<Event>, Refusal> {
        if self.status != Status::TakingEntries {
            return Err(Refusal::AlreadyStarted);
        } else if self.field_size() < 2 {
            return Err(Refusal::TooFewPlayers);
        }
        self.close_entries();
        self.regulations.starts = Some(now);
        let format = self.format();
        self.regulations.swiss_rounds = (format == Format::Swiss).then(|| self.planned_rounds());
        (self.regulations.format, self.status) = (Some(format), Status::Playing);
        Ok(Vec::new())
    }

    /// A round with no result yet is dropped, or its byes would score. With no round left, the
    /// tournament is cancelled.
    pub(super) fn close(&mut self) -> Vec<Event> {
        self.rounds
            .pop_if(|round| round.pairings.iter().all(|pairing| pairing.first().result.is_none()));
        if !self.rounds.is_empty() {
            self.status = Status::Finished;
            vec![Event::Finished]
        } else {
            self.status = Status::Cancelled;
            vec![Event::Cancelled]
        }
    }

    pub(super) fn wake(&mut self, outages: &[Outage], now: Moment) -> Vec<Event> {
        if self.next_wake().is_none_or(|due| now < due) {
            return Vec::new();
        } else if self.status == Status::TakingEntries && self.regulations.starts.is_some() {
            if self.start(now).is_err() {
                self.regulations.starts = None;
                return vec![Event::Postponed];
            }
        } else if self.is_idle() && self.idle_ends() <= now {
            return self.close();
        }
        let mut events = Vec::from_iter(self.keep_deadline(outages, now));
        if self.status == Status::Playing && self.is_between_rounds() {
            events.extend(self.end_round());
            events.extend(self.begin_round(now));
        }
        events
    }

    fn is_between_rounds(&self) -> bool {
        self.rounds.last().is_none_or(Round::is_complete)
    }

    /// Whether it waits only for people. A table ends by itself, however slow its pace.
    fn is_idle(&self) -> bool {
        match self.rounds.last() {
            None => self.status == Status::TakingEntries,
            Some(round) => {
                let has_live_table = round.unscored().any(|game| game.table.is_some());
                !has_live_table && !round.is_complete() && self.deadline().is_none()
            }
        }
    }

    fn idle_ends(&self) -> Moment {
        self.changed + LONGEST_IDLE
    }

    fn deadline_wake(&self) -> Option<Moment> {
        let Deadline { at, is_reminded, .. } = self.deadline()?;
        Some(if is_reminded { at } else { at - self.regulations.round_length()? / REMINDER_SHARE })
    }

    fn keep_deadline(&mut self, outages: &[Outage], now: Moment) -> Option<Event> {
        let (mut deadline, index) = (self.deadline()?, self.rounds.len() - 1);
        for &Outage { began, ended } in outages {
            if deadline.since < ended && began < deadline.at {
                deadline.at = deadline.at + began.max(deadline.since).until(ended);
                deadline.since = ended;
            }
        }
        self.rounds[index].deadline = Some(deadline);
        if now < self.deadline_wake()? {
            return None;
        } else if now < deadline.at {
            self.rounds[index].deadline = Some(Deadline { is_reminded: true, ..deadline });
            return Some(Event::DeadlineNear(index));
        }
        let games = self.rounds[index].pairings.iter_mut().map(|pairing| &mut pairing.latest);
        for game in games.filter(|game| game.is_waiting() && !game.is_tie_break) {
            let verdict = match game.ready.0 {
                [Some(_), Some(_)] => Verdict::Annulled,
                _ => Verdict::Forfeit {
                    winner: Side::BOTH.into_iter().find(|&side| game.ready[side].is_some()),
                },
            };
            game.result = Some((verdict, now));
        }
        None
    }

    /// Withdraws those who have now missed two games in a row.
    fn end_round(&mut self) -> Option<Event> {
        let index = self.rounds.len().checked_sub(1)?;
        let was_absent = |id: EntrantId, round: &Round| {
            round.pairing_of(id).is_some_and(|Pairing { latest, .. }| {
                matches!(latest.verdict(), Some(Verdict::Forfeit { winner }) if winner != latest.side_of(id))
            })
        };
        if let [.., before, last] = &self.rounds[..] {
            let is_gone = |&id: &EntrantId| was_absent(id, before) && was_absent(id, last);
            let dropped: Vec<EntrantId> = self.active().filter(is_gone).collect();
            dropped.iter().for_each(|id| self.entrants[id.0].has_withdrawn = true);
            self.rounds[index].dropped = dropped;
        }
        Some(Event::RoundEnded(index))
    }

    /// Finishes the tournament instead, if it has no more rounds or none can be paired.
    fn begin_round(&mut self, now: Moment) -> Vec<Event> {
        let Some((pairs, byes)) = self.draw() else {
            let is_early = self.rounds.len() < self.planned_rounds();
            return is_early
                .then_some(Event::OutOfPairings)
                .into_iter()
                .chain(self.close())
                .collect();
        };
        let pair = |players: BySide<EntrantId>| {
            let mut latest = self.new_game(players, false);
            let is_here = |side: &Side| !self[players[*side]].has_withdrawn;
            if !Side::BOTH.iter().all(is_here) {
                let winner = Side::BOTH.into_iter().find(is_here);
                latest.result = Some((Verdict::Forfeit { winner }, now));
            }
            Pairing { drawn: Vec::new(), latest }
        };
        let pairings = pairs.into_iter().map(pair).collect();
        let deadline = |length| Deadline { at: now + length, since: now, is_reminded: false };
        let deadline = self.regulations.round_length().map(deadline);
        self.rounds.push(Round { pairings, byes, deadline, dropped: Vec::new() });
        vec![Event::Paired(self.rounds.len() - 1)]
    }

    fn draw(&self) -> Option<Draw> {
        let (index, seeds) = (self.rounds.len(), self.seeds());
        let entrants = |round: pairing::Round, bye: Bye| -> Draw {
            let games = round.games.into_iter().map(|game| BySide(game.0.map(|seed| seeds[seed])));
            (games.collect(), Vec::from_iter(round.bye.map(|seed| (seeds[seed], bye))))
        };
        match self.format() {
            _ if index >= self.planned_rounds() => None,
            Format::Knockout => Some(self.knockout_round()),
            _ if self.active().count() < 2 => None,
            Format::RoundRobin | Format::DoubleRoundRobin => {
                Some(entrants(pairing::berger(seeds.len(), index), Bye::Zero))
            }
            Format::Swiss => {
                let round = pairing::dutch(&self.crosstable(index)).ok()?;
                let (games, mut byes) = entrants(round, Bye::Allocated);
                let asked = self.active().filter(|&id| self[id].byes.contains(&index));
                byes.extend(asked.map(|id| (id, self.bye_for(id, index))));
                Some((games, byes))
            }
        }
    }
}
