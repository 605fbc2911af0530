//! A challenge, from its offer until the game starts or it closes.

use std::time::Duration;

use super::{Decision, Event, Play, PlayerAction, Refusal, Seat, Sender, Stage, Table, Terms};
use crate::domain::{Code, Moment, Person, PersonId, Player, RoomId};
use crate::rules::Side;

pub(super) const LIFETIME: Duration = Duration::from_mins(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub by: Person,
    /// `None` is open to anyone.
    pub to: Option<Person>,
    /// The side that the challenger asked for.
    pub side: Option<Side>,
    /// The challenger's side if they asked for none, drawn beforehand and kept secret.
    pub random_side: Side,
    pub closed: Option<Closed>,
    /// With one, it is an invitation, which only the code accepts.
    pub code: Option<Code>,
    /// Where the invited person plays, if not in the table's own room.
    pub guest_room: Option<RoomId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closed {
    Declined,
    Cancelled,
    Lapsed,
}

impl Challenge {
    pub fn is_open_to(&self, person: &PersonId) -> bool {
        self.code.is_none()
            && self.by.id != *person
            && self.to.as_ref().is_none_or(|invited| invited.id == *person)
    }

    pub(super) fn wake(&mut self, opened: Moment, now: Moment) -> Decision {
        if self.closed.is_some() || now < opened + LIFETIME {
            return Decision::default();
        }
        self.lapse()
    }

    pub(super) fn lapse(&mut self) -> Decision {
        self.closed = Some(Closed::Lapsed);
        Decision::new_revision([Event::Lapsed])
    }
}

impl Table {
    pub(super) fn answer_challenge(
        &mut self,
        sender: &Sender,
        action: &PlayerAction,
        now: Moment,
    ) -> Result<Decision, Refusal> {
        let mut challenge = self.open_challenge().ok_or(Refusal::ChallengeClosed)?.clone();
        let is_challenger = challenge.by.id == sender.person.id;
        let is_invited = challenge.is_open_to(&sender.person.id);
        match action {
            _ if sender.revision.is_some_and(|revision| revision != self.revision) => {
                return Err(Refusal::StaleButton);
            }
            PlayerAction::Accept(_) if is_invited => return self.begin(&challenge, sender, now),
            PlayerAction::Join if !is_challenger => return self.begin(&challenge, sender, now),
            PlayerAction::Decline(_) if is_invited && challenge.to.is_some() => {
                challenge.closed = Some(Closed::Declined);
            }
            PlayerAction::Accept(_) | PlayerAction::Decline(_) | PlayerAction::Join
                if is_challenger =>
            {
                return Err(Refusal::OwnChallenge);
            }
            PlayerAction::Accept(_) | PlayerAction::Decline(_) => return Err(Refusal::NotInvited),
            PlayerAction::Cancel | PlayerAction::SwitchRules | PlayerAction::Repeat(..)
                if !is_challenger =>
            {
                return Err(Refusal::NotChallenger);
            }
            PlayerAction::Cancel => challenge.closed = Some(Closed::Cancelled),
            PlayerAction::SwitchRules => {
                self.amend(Terms { rules: self.terms.rules.next(), ..self.terms.clone() })?
            }
            PlayerAction::Repeat(terms, side)
                if (terms, side) == (&self.terms, &challenge.side) =>
            {
                return Err(Refusal::AlreadyChallenged);
            }
            PlayerAction::Repeat(terms, side) => {
                self.amend(terms.clone())?;
                challenge.side = *side;
            }
            _ => return Err(Refusal::NotStarted),
        }
        self.stage = Stage::Challenge(challenge);
        Ok(Decision::new_revision([Event::Amended]))
    }

    /// A position can be legal under one rule set and not the other.
    fn amend(&mut self, terms: Terms) -> Result<(), Refusal> {
        terms.playable()?;
        self.terms = terms;
        Ok(())
    }

    fn begin(
        &mut self,
        challenge: &Challenge,
        sender: &Sender,
        now: Moment,
    ) -> Result<Decision, Refusal> {
        let challenger = Seat::new(Player::Person(challenge.by.clone()), self.room.clone());
        let accepter = Seat::new(Player::Person(sender.person.clone()), sender.room.clone());
        let side = challenge.side.unwrap_or(challenge.random_side);
        let play = Play::new(self.terms.playable()?, side, [challenger, accepter], now);
        let events = play.opening_events();
        self.stage = Stage::Play(Box::new(play));
        Ok(Decision::new_revision(events))
    }
}
