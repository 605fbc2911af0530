//! Where each player is following a table from, and so which rooms are told what.
//!
//! A seat belongs to the room that its player sat down in, and the game counts for that room's
//! club. The player may still move from their one-to-one chat or from the page.

use super::{Delay, Event, Outcome, Stage, Table};
use crate::domain::{Person, PersonId, RoomId};

/// Where a player last acted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Location {
    /// The room of their seat.
    #[default]
    Room,
    /// Their one-to-one chat, when that is not the room of their seat.
    Chat(RoomId),
    Page,
}

impl Table {
    pub fn location_of(&self, person: &PersonId) -> &Location {
        let found = self.locations.iter().find(|(theirs, _)| theirs == person);
        found.map_or(&Location::Room, |(_, location)| location)
    }

    /// A quiet room gets no boards, so a word from there leaves a player's boards where they were.
    pub(super) fn locate(&mut self, person: &PersonId, location: Location) {
        if location == Location::Room && self.is_quiet_in(self.room_of(person)) {
            return;
        }
        self.locations.retain(|(theirs, _)| theirs != person);
        self.locations.extend((location != Location::Room).then(|| (person.clone(), location)));
    }

    /// Whether a room gets only the challenge, the start and the result.
    pub fn is_quiet_in(&self, room: &RoomId) -> bool {
        match self.play() {
            Some(play) => play.seats.0.iter().any(|seat| seat.is_quiet && seat.room == *room),
            None => self.terms.quiet && self.room == *room,
        }
    }

    /// The room that is to show a person the table. `None` if they have only the page.
    pub fn board_room_of(&self, person: &PersonId) -> Option<&RoomId> {
        match self.location_of(person) {
            Location::Chat(chat) => Some(chat),
            Location::Room | Location::Page => {
                Some(self.room_of(person)).filter(|room| !self.is_quiet_in(room))
            }
        }
    }

    pub(super) fn has_one_board_room(&self) -> bool {
        self.people().iter().all(|(person, _)| self.board_room_of(&person.id) == Some(&self.room))
    }

    /// Whether a person can act from a room's cards.
    pub fn plays_in(&self, person: &PersonId, room: &RoomId) -> bool {
        self.room_of(person) == room || self.board_room_of(person) == Some(room)
    }

    /// The person whose move it is.
    pub fn mover(&self) -> Option<&Person> {
        self.live_play()?.on_move().player.person()
    }

    /// Whether a room is the one that is to show the table to the person whose move it is.
    pub fn is_movers_room(&self, room: &RoomId) -> bool {
        self.mover().is_some_and(|mover| self.board_room_of(&mover.id) == Some(room))
    }

    /// Whether a board in this room starts the clock. Once the board is late, the room of the
    /// mover's seat will do, wherever they last were.
    pub(super) fn reaches_mover(&self, room: &RoomId) -> bool {
        let (Some(play), Some(_)) = (self.play(), self.mover()) else { return false };
        self.is_movers_room(room)
            || play.delay == Delay::Reported
                && play.on_move().room == *room
                && !self.is_quiet_in(room)
    }

    /// The people who must see the table as it is now: both players, once it is over.
    pub fn awaited(&self) -> Vec<&Person> {
        let is_awaited = |person: &Person| match &self.stage {
            Stage::Challenge(challenge) => self.is_live() && challenge.answerer() == Some(person),
            Stage::Play(play) => match (play.outcome, play.side_of(&person.id)) {
                (Some(outcome), _) => outcome != Outcome::Abandoned,
                (None, side) => {
                    side == Some(play.turn())
                        || play.offer.is_some_and(|offer| Some(!offer.by) == side)
                }
            },
        };
        let people = self.people().into_iter().map(|(person, _)| person);
        people.filter(|person| is_awaited(person)).collect()
    }

    /// Those of them whom a room is to show it.
    pub fn awaited_in(&self, room: &RoomId) -> Vec<&Person> {
        let mut awaited = self.awaited();
        awaited.retain(|person| self.board_room_of(&person.id) == Some(room));
        awaited
    }

    /// Whether a room that one of the players uses should be told of an event now.
    pub fn is_news_in(&self, room: &RoomId, event: Event) -> bool {
        let is_movers = self.is_movers_room(room);
        let is_in_use = self.room == *room
            || self.people().iter().any(|(person, _)| self.plays_in(&person.id, room));
        match event {
            _ if event.is_request() => true,
            _ if !is_in_use => false,
            // Its tournament tells the room of all its games together.
            _ if self.tournament().is_some() && self.is_quiet_in(room) => false,
            Event::Challenged
            | Event::Amended
            | Event::MadeQuiet
            | Event::Lapsed
            | Event::Started
            | Event::Ended => true,
            _ if self.is_quiet_in(room) => false,
            Event::Reminded => is_movers && self.play().is_some_and(|play| play.is_reminded()),
            Event::Redirected => is_movers && !self.is_played_in(room),
            Event::BoardLate => self.live_play().is_some_and(|play| play.is_board_late()),
            _ => true,
        }
    }
}
