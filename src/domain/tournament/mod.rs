//! A tournament: who has entered, its rounds, and their results.
//!
//! Everything that can happen to one is an [`Action`], and [`Tournament::decide`] is the only way to
//! change it. It knows its online games only by their tables' ids, and is told how they end.

mod action;
mod crosstable;
mod entrants;
mod knockout;
pub mod pairing;
mod progress;
mod regulations;
mod report;
mod results;
mod round;
mod scores;
#[cfg(test)]
pub mod tests;
pub mod tiebreak;
pub mod trf;

use std::collections::HashSet;

pub use action::{Action, Event, Refusal};
pub use crosstable::{Bye, Cell, Crosstable, Line, Points, Seed};
pub use entrants::{Entrant, EntrantId};
pub use regulations::{Format, Regulations};
pub use report::{Report, Unconfirmed};
pub use round::{Deadline, Game, GameNumber, Located, Pairing, Round, Verdict};
pub use scores::{Place, Scores};

use super::table::TournamentLink;
use super::{Moment, Person, PersonId, RoomId, Target, TournamentId};
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    /// The unguessable name of its page.
    pub key: String,
    /// Where it was announced.
    pub room: RoomId,
    /// Who announced it. They direct it, and so do the club's organisers.
    pub director: Person,
    pub opened: Moment,
    /// When it was opened by the calendar, which the host's time need not match.
    pub date: Moment,
    pub changed: Moment,
    pub regulations: Regulations,
    pub status: Status,
    /// In order of entry. From the start on, nobody is taken out of this list.
    pub entrants: Vec<Entrant>,
    pub forbidden: Vec<[EntrantId; 2]>,
    /// The top seed's side in the first round of a Swiss, drawn by lot.
    pub first_side: Side,
    pub rounds: Vec<Round>,
    /// The number of the next game to be paired. It never goes back.
    pub next_game: GameNumber,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    TakingEntries,
    Playing,
    Finished,
    Cancelled,
}

impl Tournament {
    /// The tournament after `action`, with what its rooms must be told.
    pub fn decide(&self, action: Action, now: Moment) -> Result<(Self, Vec<Event>), Refusal> {
        let mut next = self.clone();
        let events = match action {
            Action::Wake(outages) => next.wake(&outages, now),
            Action::Score(game, verdict) => next.score(game, verdict, now)?,
            Action::Erase { person, placeholder } => next.erase(&person, &placeholder, now),
            _ if !self.is_live() => return Err(Refusal::Over),
            Action::Amend(regulations) => next.amend(regulations)?,
            Action::Enter(entrant) => next.enter(entrant)?,
            Action::Withdraw(entrant) => next.withdraw(entrant, now)?,
            Action::AskForBye { entrant, round, is_wanted } => {
                next.ask_for_bye(entrant, round, is_wanted)?
            }
            Action::Forbid { pair, is_forbidden } => next.forbid(pair, is_forbidden)?,
            Action::Start => next.start(now)?,
            Action::Ready(entrant) => next.note_ready(entrant, now)?,
            Action::Seat(game, table) => next.seat(game, table)?,
            Action::Close => next.close(),
        };
        if next != *self {
            next.changed = now;
        }
        Ok((next, events))
    }

    pub fn is_live(&self) -> bool {
        matches!(self.status, Status::TakingEntries | Status::Playing)
    }

    /// The rooms that it was announced in or entered from.
    pub fn rooms(&self) -> impl Iterator<Item = &RoomId> {
        let rooms = self.entrants.iter().map(|entrant| &entrant.room).chain([&self.room]);
        rooms.collect::<HashSet<_>>().into_iter()
    }

    /// What a button for it is tied to. A button knows only the games that were paired before it.
    pub fn target(&self) -> Target {
        Target { subject: self.id.into(), revision: self.next_game.0 }
    }

    pub fn link(&self, round: usize) -> TournamentLink {
        let name = self.regulations.name.clone();
        TournamentLink { id: self.id, key: self.key.clone(), name, round }
    }

    /// One of its moments by the calendar.
    pub fn on_calendar(&self, moment: Moment) -> Moment {
        Moment(moment.0.saturating_add(self.date.0 - self.opened.0))
    }

    /// Its director and its entrants.
    pub fn person_ids(&self) -> Vec<PersonId> {
        let entrants = self.entrants.iter().map(|entrant| &entrant.person);
        entrants.chain([&self.director]).map(|person| person.id.clone()).collect()
    }
}
