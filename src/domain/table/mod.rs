//! A table: one challenge and the game that follows it.
//!
//! Everything that can happen to a table is an [`Action`], and [`Table::decide`] is the only way to
//! change one. Time is a parameter.

mod action;
mod challenge;
mod claim;
mod clock;
mod fair_play;
mod location;
mod moves;
mod notice;
mod odds;
mod offer;
mod paired;
mod play;
mod rated;
mod refusal;
#[cfg(test)]
pub mod tests;
mod timer;
mod vote;

pub use action::{Action, EngineMove, Event, PlayerAction, Sender};
pub use challenge::{Challenge, Closed};
pub use clock::GameClock;
pub use location::Location;
pub use moves::PickedPiece;
pub use notice::{Notice, NoticeKind};
pub use odds::Odds;
pub use offer::{Offer, Proposal};
pub use paired::{Paired, TournamentLink, wait_limit};
pub use play::{Away, Outcome, Play, Seat};

pub use refusal::Refusal;
pub use timer::{Delay, TurnTimer};
pub use vote::{Tally, Vote};

use super::{Moment, Pace, Person, PersonId, Platform, Player, RoomId, TableId, Target};
use crate::notation::{FenError, read_variant_fen};
use crate::rules::{Game, Side, Variant};

/// What the players agree to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Variant,
    pub pace: Pace,
    pub casual: bool,
    /// The table's room is told only of the challenge, the start and the result.
    pub quiet: bool,
    /// The starting position, if it is not the usual one.
    pub fen: Option<String>,
}

impl Terms {
    pub fn game(&self) -> Result<Game, FenError> {
        self.fen
            .as_ref()
            .map_or(Ok(Game::of_variant(self.rules)), |fen| read_variant_fen(fen, self.rules))
    }

    /// The game that these terms begin, if there is one to play.
    pub fn playable(&self) -> Result<Game, Refusal> {
        let game = self.game().map_err(Refusal::BadFen)?;
        if game.ending().is_some() {
            Err(Refusal::FenIsOver)
        } else if game.position().is_dead() {
            Err(Refusal::FenCannotMate)
        } else {
            Ok(game)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Challenge(Challenge),
    Play(Box<Play>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub id: TableId,
    /// Unique within the club. A room of another club knows the table by a number of its own.
    pub number: u32,
    /// The unguessable name of its page, where anyone who has it can watch.
    pub key: String,
    pub room: RoomId,
    pub opened: Moment,
    /// When it was opened by the calendar, which the host's time need not match.
    pub date: Moment,
    /// Goes up whenever old buttons and searches must stop counting. It never goes back.
    pub revision: u32,
    pub terms: Terms,
    pub stage: Stage,
    /// Each player who is not following it from the room of their seat.
    pub locations: Vec<(PersonId, Location)>,
}

/// What an action did.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Decision {
    pub events: Vec<Event>,
    /// Whether old buttons and searches stop counting.
    is_new_revision: bool,
}

impl Decision {
    fn same_revision(events: impl Into<Vec<Event>>) -> Self {
        Self { events: events.into(), is_new_revision: false }
    }

    fn new_revision(events: impl Into<Vec<Event>>) -> Self {
        Self { events: events.into(), is_new_revision: true }
    }
}

impl Table {
    /// The table after `action`, with what its rooms must be told.
    pub fn decide(&self, action: Action, now: Moment) -> Result<(Self, Vec<Event>), Refusal> {
        let mut next = self.clone();
        let pace = self.terms.pace;
        let acting = match &action {
            Action::Player(sender, _) => Some((sender.person.id.clone(), sender.location.clone())),
            _ => None,
        };
        let decision = match (action, &mut next.stage) {
            (Action::Player(sender, action), Stage::Challenge(_)) => {
                next.answer_challenge(&sender, &action, now)?
            }
            (Action::Player(sender, action), Stage::Play(play)) => {
                let side = play.side_of(&sender.person.id).ok_or(Refusal::NotYourTable)?;
                if play.outcome.is_some() {
                    return Err(Refusal::Over);
                } else if sender.revision.is_some_and(|revision| revision != self.revision) {
                    return Err(play.stale_refusal(side, &action));
                }
                play.apply(side, &sender, action, pace, now)?
            }
            (Action::Shown { room, revision, at }, Stage::Play(play))
                if revision == self.revision
                    && room.as_ref().is_none_or(|room| self.reaches_mover(room)) =>
            {
                play.shown(at, pace, now);
                Decision::default()
            }
            (Action::Shown { .. }, _) => Decision::default(),
            (Action::Locate(person, location), _) => {
                next.locate(&person, location);
                Decision::default()
            }
            (Action::Redirect(chat), Stage::Play(play)) if play.may_redirect(now) => {
                play.delay = Delay::Redirected;
                if let Some(mover) = self.mover() {
                    next.locate(&mover.id, Location::Chat(chat));
                }
                Decision::same_revision([Event::Redirected])
            }
            (Action::Redirect(_), _) => Decision::default(),
            (Action::Wake { .. }, Stage::Challenge(challenge)) => {
                challenge.wake(self.lapses(), now)
            }
            (Action::Wake { outages, found }, Stage::Play(play)) => {
                let found = found.filter(|found| found.revision == self.revision);
                let mut decision = play.wake(&outages, found, pace, now);
                // The room that the board cannot reach is the only one that there is to tell.
                decision
                    .events
                    .retain(|&event| event != Event::BoardLate || !self.has_one_board_room());
                decision
            }
            (Action::CloseVote(tally), Stage::Play(play)) => play.close_vote(tally, now),
            (Action::CloseVote(_), Stage::Challenge(_)) => Decision::default(),
            (Action::GiveBack(outages), Stage::Play(play)) if play.outcome.is_none() => {
                play.give_back(&outages, pace, now).unwrap_or_default()
            }
            (Action::GiveBack(_), _) => Decision::default(),
            (Action::Return(person, from), Stage::Play(play)) => {
                let side =
                    play.side_of(&person).filter(|&side| play.seats[side].away == Some(from));
                side.map(|side| play.note_return(side, now)).unwrap_or_default()
            }
            (Action::Call(room), Stage::Play(play)) => {
                play.call_room(&room, now);
                Decision::default()
            }
            (Action::Return(..) | Action::Call(_) | Action::StopCopy, Stage::Challenge(_)) => {
                Decision::default()
            }
            (Action::Stop | Action::StopCopy | Action::Suspend | Action::Withdraw(_), _)
                if !self.is_live() =>
            {
                return Err(Refusal::Over);
            }
            (Action::StopCopy, Stage::Play(play)) => play.end(Outcome::Copied),
            (Action::Suspend, Stage::Play(play)) if play.paired.is_some() => Decision::default(),
            (Action::Suspend, Stage::Play(play)) if self.may_be_rated() => {
                play.pause(now);
                Decision::new_revision([Event::Paused])
            }
            (Action::Stop | Action::Suspend, Stage::Play(play)) => play.end(Outcome::Stopped),
            (Action::Withdraw(person), Stage::Play(play)) => {
                let side = play.side_of(&person).ok_or(Refusal::NotYourTable)?;
                play.end(Outcome::Resigned { winner: !side })
            }
            (Action::Stop | Action::Suspend | Action::Withdraw(_), Stage::Challenge(challenge)) => {
                challenge.lapse()
            }
            (Action::Void, Stage::Challenge(_)) => return Err(Refusal::NotStarted),
            (Action::Void, Stage::Play(play)) if play.outcome == Some(Outcome::Voided) => {
                return Err(Refusal::Over);
            }
            (Action::Void, Stage::Play(play)) => play.end(Outcome::Voided),
            (Action::Erase { person, placeholder, rooms }, _) => {
                next.erase(&person, &placeholder, &rooms);
                Decision::default()
            }
            (Action::Relocate(room), stage) => {
                if let Stage::Play(play) = stage {
                    play.relocate(&self.room, &room);
                }
                next.room = room;
                Decision::same_revision([Event::Relocated])
            }
        };
        if let Some((person, location)) = acting.filter(|(person, _)| next.involves(person)) {
            next.locate(&person, location);
        }
        if let Stage::Play(play) = &mut next.stage
            && self.is_live()
            && play.outcome.is_some()
        {
            play.stop_clock(now);
        }
        next.revision += u32::from(decision.is_new_revision);
        Ok((next, decision.events))
    }

    /// What a button for the table as it stands now is tied to.
    pub fn target(&self) -> Target {
        Target { subject: self.id.into(), revision: self.revision }
    }

    pub fn play(&self) -> Option<&Play> {
        match &self.stage {
            Stage::Play(play) => Some(play),
            Stage::Challenge(_) => None,
        }
    }

    pub fn open_challenge(&self) -> Option<&Challenge> {
        match &self.stage {
            Stage::Challenge(challenge) if challenge.closed.is_none() => Some(challenge),
            _ => None,
        }
    }

    pub fn live_play(&self) -> Option<&Play> {
        self.play().filter(|play| play.outcome.is_none())
    }

    /// The tournament that paired its game.
    pub fn tournament(&self) -> Option<&TournamentLink> {
        Some(&self.play()?.paired.as_ref()?.tournament)
    }

    pub fn is_live(&self) -> bool {
        self.open_challenge().is_some() || self.live_play().is_some()
    }

    pub fn side_of(&self, person: &PersonId) -> Option<Side> {
        self.play()?.side_of(person)
    }

    /// Whether a person plays here, or has made or been sent the challenge.
    pub fn involves(&self, person: &PersonId) -> bool {
        self.person(person).is_some()
    }

    /// The person that the table knows by an id.
    pub fn person(&self, id: &PersonId) -> Option<&Person> {
        match &self.stage {
            Stage::Challenge(challenge) => {
                challenge.to.iter().chain([&challenge.by]).find(|party| party.id == *id)
            }
            Stage::Play(play) => play.seats[play.side_of(id)?].player.person(),
        }
    }

    /// Each person here, with the room that they play from.
    pub fn people(&self) -> Vec<(&Person, &RoomId)> {
        match &self.stage {
            Stage::Challenge(challenge) => {
                let room = challenge.guest_room.as_ref().unwrap_or(&self.room);
                let invited = challenge.to.iter().map(|invited| (invited, room));
                [(&challenge.by, &self.room)].into_iter().chain(invited).collect()
            }
            Stage::Play(play) => {
                let seats = play.seats.0.iter();
                seats.filter_map(|seat| Some((seat.player.person()?, &seat.room))).collect()
            }
        }
    }

    pub fn person_ids(&self) -> Vec<PersonId> {
        self.people().into_iter().map(|(person, _)| person.id.clone()).collect()
    }

    /// The room that a person plays from. Anyone else would join in the table's own.
    pub fn room_of(&self, id: &PersonId) -> &RoomId {
        let found = self.people().into_iter().find(|(person, _)| person.id == *id);
        found.map_or(&self.room, |(_, room)| room)
    }

    pub fn is_played_in(&self, room: &RoomId) -> bool {
        self.people().iter().any(|&(_, theirs)| theirs == room)
    }

    /// Whether it is this person's move.
    pub fn awaits(&self, person: &PersonId) -> bool {
        self.live_play().is_some_and(|play| play.side_of(person) == Some(play.turn()))
    }

    /// When the table must next be woken, and the platform that must be up then.
    pub fn next_wake(&self) -> Option<(Moment, Platform)> {
        match (self.open_challenge(), self.live_play()) {
            (Some(_), _) => Some((self.lapses(), self.room.platform)),
            (_, Some(play)) => {
                Some((play.next_wake(self.terms.pace), play.on_move().room.platform))
            }
            (None, None) => None,
        }
    }

    fn erase(&mut self, id: &PersonId, placeholder: &Person, private: &[(RoomId, RoomId)]) {
        self.locations.retain(|(person, _)| person != id);
        let (people, rooms): (Vec<&mut Person>, Vec<&mut RoomId>) = match &mut self.stage {
            Stage::Challenge(Challenge { by, to, guest_room, .. }) => {
                (to.iter_mut().chain([by]).collect(), guest_room.iter_mut().collect())
            }
            Stage::Play(play) => {
                let seats = play.seats.0.iter_mut().map(|Seat { player, room, .. }| match player {
                    Player::Person(person) => (Some(person), room),
                    Player::Computer(_) => (None, room),
                });
                let (people, rooms): (Vec<_>, _) = seats.unzip();
                (people.into_iter().flatten().collect(), rooms)
            }
        };
        for person in people.into_iter().filter(|person| person.id == *id) {
            person.clone_from(placeholder);
        }
        for room in rooms.into_iter().chain([&mut self.room]) {
            if let Some((_, replacement)) = private.iter().find(|(theirs, _)| theirs == room) {
                room.clone_from(replacement);
            }
        }
    }
}
