//! A challenge, from its offer until the game starts or it closes.

use std::iter::successors;
use std::time::Duration;

use super::{Decision, Event, Play, PlayerAction, Refusal, Seat, Sender, Stage, Table, Terms};
use crate::domain::{Code, Moment, Person, PersonId, Player, RoomId};
use crate::rules::{Side, Variant};

const LIFETIME: Duration = Duration::from_mins(10);
/// For a game whose players are not expected to be at their phones.
const SLOW_LIFETIME: Duration = Duration::from_hours(24);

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
    /// The invited person has asked for other rules, so it is the challenger who must answer.
    pub is_countered: bool,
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
            && self.answerer().map_or(self.by.id != *person, |answerer| answerer.id == *person)
    }

    /// Who must answer it. `None` is anyone.
    pub fn answerer(&self) -> Option<&Person> {
        if self.is_countered { Some(&self.by) } else { self.to.as_ref() }
    }

    pub(super) fn wake(&mut self, lapses: Moment, now: Moment) -> Decision {
        if self.closed.is_some() || now < lapses {
            return Decision::default();
        }
        self.lapse()
    }

    pub(super) fn lapse(&mut self) -> Decision {
        self.closed = Some(Closed::Lapsed);
        Decision::new_revision([Event::Lapsed])
    }
}

impl Terms {
    /// What the switch button goes to. It passes over a rule set that cannot play the position.
    pub fn next_rules(&self) -> Variant {
        let next = self.rules.next();
        let is_playable = |&rules: &Variant| Self { rules, ..self.clone() }.playable().is_ok();
        let others = successors(Some(next), |rules| Some(rules.next()));
        others.take_while(|&rules| rules != self.rules).find(is_playable).unwrap_or(next)
    }
}

impl Table {
    /// When its challenge lapses, if nobody has taken it.
    pub fn lapses(&self) -> Moment {
        self.opened
            + if self.terms.pace.is_longer_than(LIFETIME) { SLOW_LIFETIME } else { LIFETIME }
    }

    pub(super) fn answer_challenge(
        &mut self,
        sender: &Sender,
        action: &PlayerAction,
        now: Moment,
    ) -> Result<Decision, Refusal> {
        let mut challenge = self.open_challenge().ok_or(Refusal::ChallengeClosed)?.clone();
        let is_challenger = challenge.by.id == sender.person.id;
        let is_invited = challenge.is_open_to(&sender.person.id);
        let has_countered =
            challenge.is_countered && !is_challenger && self.involves(&sender.person.id);
        let mut event = Event::Amended;
        match action {
            _ if sender.revision.is_some_and(|revision| revision != self.revision) => {
                return Err(Refusal::StaleButton);
            }
            PlayerAction::Accept(_) if is_invited => return self.begin(&challenge, sender, now),
            PlayerAction::Join if !is_challenger && !challenge.is_countered => {
                return self.begin(&challenge, sender, now);
            }
            PlayerAction::PlayQuietly if is_invited => {
                self.terms.quiet = true;
                return self.begin(&challenge, sender, now);
            }
            // The buttons that are posted stay good, since the room is not told again.
            PlayerAction::PlayQuietly if is_challenger || has_countered => {
                self.terms.quiet = true;
                return Ok(Decision::same_revision([Event::MadeQuiet]));
            }
            PlayerAction::Decline(_) | PlayerAction::Cancel if has_countered => {
                challenge.closed = Some(Closed::Declined);
            }
            PlayerAction::Decline(_) if is_invited && challenge.to.is_some() => {
                challenge.closed =
                    Some(if is_challenger { Closed::Cancelled } else { Closed::Declined });
            }
            PlayerAction::Accept(_) | PlayerAction::Decline(_) | PlayerAction::Join
                if is_challenger || has_countered =>
            {
                return Err(Refusal::OwnChallenge);
            }
            PlayerAction::SwitchRules if is_challenger || is_invited || has_countered => {
                self.amend(Terms { rules: self.terms.next_rules(), ..self.terms.clone() })?;
                if !is_challenger {
                    challenge.to.get_or_insert_with(|| sender.person.clone());
                }
                // Whoever has changed the rules waits for the other to agree.
                if challenge.is_countered == is_challenger {
                    (challenge.is_countered, event) = (!is_challenger, Event::Challenged);
                }
            }
            PlayerAction::Accept(_)
            | PlayerAction::Decline(_)
            | PlayerAction::Join
            | PlayerAction::PlayQuietly
            | PlayerAction::SwitchRules => return Err(Refusal::NotInvited),
            PlayerAction::Cancel | PlayerAction::Repeat(..) if !is_challenger => {
                return Err(Refusal::NotChallenger);
            }
            PlayerAction::Cancel => challenge.closed = Some(Closed::Cancelled),
            PlayerAction::Repeat(terms, side)
                if (terms, side) == (&self.terms, &challenge.side) && !challenge.is_countered =>
            {
                return Err(Refusal::AlreadyChallenged);
            }
            PlayerAction::Repeat(terms, side) => {
                self.amend(terms.clone())?;
                (challenge.side, challenge.is_countered) = (*side, false);
            }
            _ => return Err(Refusal::NotStarted),
        }
        self.stage = Stage::Challenge(challenge);
        Ok(Decision::new_revision([event]))
    }

    /// A position can be legal under one rule set and not another.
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
        let (guest, guest_room, is_guest_room_quiet) = match &challenge.to {
            Some(guest) if challenge.is_countered => (guest, self.room_of(&guest.id), false),
            _ => (&sender.person, &sender.room, sender.is_room_quiet),
        };
        let seat = |person: &Person, room: &RoomId| {
            let is_quiet = if *room == self.room { self.terms.quiet } else { is_guest_room_quiet };
            Seat { is_quiet, ..Seat::new(Player::Person(person.clone()), room.clone()) }
        };
        let (challenger, accepter) = (seat(&challenge.by, &self.room), seat(guest, guest_room));
        let side = challenge.side.unwrap_or(challenge.random_side);
        let play =
            Play::new(self.terms.playable()?, self.terms.pace, side, [challenger, accepter], now);
        let events = play.opening_events();
        self.stage = Stage::Play(Box::new(play));
        Ok(Decision::new_revision(events))
    }
}
