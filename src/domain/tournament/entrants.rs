//! Entering and withdrawing, and what entrants and the director ask of the pairing.

use std::ops::Index;

use super::{Bye, Event, Format, Refusal, Regulations, Status, Tournament, Verdict};
use crate::domain::{Moment, Person, PersonId, RoomId};

/// A place in the list of entrants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntrantId(pub usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub person: Person,
    /// Where they entered. Their games count for that room's club.
    pub room: RoomId,
    /// When they entered.
    pub rating: Option<u32>,
    pub has_withdrawn: bool,
    /// The rounds that they have asked to miss.
    pub byes: Vec<usize>,
}

impl Entrant {
    pub fn new(person: Person, room: RoomId, rating: Option<u32>) -> Self {
        Self { person, room, rating, has_withdrawn: false, byes: Vec::new() }
    }
}

impl Index<EntrantId> for Tournament {
    type Output = Entrant;

    fn index(&self, id: EntrantId) -> &Entrant {
        &self.entrants[id.0]
    }
}

impl Tournament {
    pub fn entrant_ids(&self) -> impl Iterator<Item = EntrantId> + use<> {
        (0..self.entrants.len()).map(EntrantId)
    }

    /// Those who have not withdrawn.
    pub fn active(&self) -> impl Iterator<Item = EntrantId> {
        self.entrant_ids().filter(|&id| !self[id].has_withdrawn)
    }

    /// The entrant with any of one member's identities.
    pub fn entrant_of(&self, identities: &[PersonId]) -> Option<EntrantId> {
        self.entrant_ids().find(|&id| identities.contains(&self[id].person.id))
    }

    /// From the start on, someone who withdraws keeps their place in the field.
    pub fn field_size(&self) -> usize {
        match self.status {
            Status::TakingEntries => self.active().count(),
            _ => self.entrants.len(),
        }
    }

    pub fn takes_late_entries(&self) -> bool {
        self.status == Status::Playing
            && self.format() == Format::Swiss
            && self.rounds.len() < self.planned_rounds()
    }

    /// Whether an entrant has a round still to come.
    pub fn may_play_on(&self, id: EntrantId) -> bool {
        let is_in_bracket = || self.bracket()[self.rounds.len()].contains(&Some(id));
        self.rounds.len() < self.planned_rounds()
            && (self.format() != Format::Knockout || is_in_bracket())
    }

    /// What missing a round scores. A player gets one half point at most, and none in the last round.
    pub fn bye_for(&self, id: EntrantId, round: usize) -> Bye {
        let has_had_half = self.rounds.iter().any(|past| past.byes.contains(&(id, Bye::Half)));
        let will_have_half = self[id].byes.iter().any(|&asked| asked < round);
        let is_last = round + 1 >= self.planned_rounds();
        if has_had_half || will_have_half || is_last { Bye::Zero } else { Bye::Half }
    }

    pub(super) fn check_field(&self) -> Result<(), Refusal> {
        let most = self.format().most_players();
        if self.field_size() > most || self.entrants.len() > 2 * Format::Swiss.most_players() {
            Err(Refusal::Full(most))
        } else if !self.regulations.is_on_real_boards
            && self.active().any(|id| self[id].person.id.is_guest())
        {
            Err(Refusal::GuestsNeedRealBoards)
        } else {
            Ok(())
        }
    }

    pub(super) fn enter(&mut self, entrant: Entrant) -> Result<Vec<Event>, Refusal> {
        let Person { id, name } = &entrant.person;
        // A guest is known only by their name.
        let is_same = |known: &Entrant| {
            known.person.id == *id
                || id.is_guest() && known.person.name.to_lowercase() == name.to_lowercase()
        };
        let is_open = self.status == Status::TakingEntries;
        match self.entrants.iter().position(is_same).map(EntrantId) {
            Some(known) if self[known].person.id.is_guest() != id.is_guest() => {
                return Err(Refusal::NameTaken);
            }
            Some(known) if !self[known].has_withdrawn => return Err(Refusal::AlreadyEntered),
            Some(known) if is_open || self.format() != Format::Knockout => {
                self.entrants[known.0].has_withdrawn = false;
            }
            None if is_open || self.takes_late_entries() => {
                let id = EntrantId(self.entrants.len());
                self.entrants.push(entrant);
                self.rounds
                    .last_mut()
                    .into_iter()
                    .for_each(|missed| missed.byes.push((id, Bye::Half)));
            }
            _ => return Err(Refusal::NoLateEntry),
        }
        self.check_field()?;
        Ok(vec![Event::EntriesChanged])
    }

    /// A game of theirs that has no result and no table is forfeited. Results stay as they are.
    pub(super) fn withdraw(&mut self, id: EntrantId, now: Moment) -> Result<Vec<Event>, Refusal> {
        if std::mem::replace(&mut self.entrants[id.0].has_withdrawn, true) {
            return Err(Refusal::NotEntered);
        }
        if let Some((game, side)) =
            self.unscored_game_of(id).filter(|(game, _)| game.table.is_none())
        {
            self.score(game.number, Verdict::Forfeit { winner: Some(!side) }, now)?;
        }
        Ok(vec![Event::EntriesChanged])
    }

    pub(super) fn ask_for_bye(
        &mut self,
        id: EntrantId,
        round: usize,
        is_wanted: bool,
    ) -> Result<Vec<Event>, Refusal> {
        self.require_swiss()?;
        let rounds = self.regulations.swiss_rounds.unwrap_or(*Regulations::SWISS_ROUNDS.end());
        if self[id].has_withdrawn {
            return Err(Refusal::NotEntered);
        } else if !(self.rounds.len()..rounds).contains(&round) {
            return Err(Refusal::NoSuchRound);
        }
        let byes = &mut self.entrants[id.0].byes;
        byes.retain(|&asked| asked != round);
        byes.extend(is_wanted.then_some(round));
        Ok(vec![Event::EntriesChanged])
    }

    pub(super) fn forbid(
        &mut self,
        mut pair: [EntrantId; 2],
        is_forbidden: bool,
    ) -> Result<Vec<Event>, Refusal> {
        self.require_swiss()?;
        if pair[0] == pair[1] {
            return Err(Refusal::SamePlayer);
        }
        pair.sort_unstable();
        self.forbidden.retain(|&known| known != pair);
        self.forbidden.extend(is_forbidden.then_some(pair));
        Ok(vec![Event::EntriesChanged])
    }

    /// Takes out of the list those who withdrew before the start.
    pub(super) fn close_entries(&mut self) {
        let kept: Vec<EntrantId> = self.active().collect();
        let renumber = |id: EntrantId| kept.binary_search(&id).ok().map(EntrantId);
        let renumber_pair =
            |&[one, other]: &[EntrantId; 2]| Some([renumber(one)?, renumber(other)?]);
        self.forbidden = self.forbidden.iter().filter_map(renumber_pair).collect();
        self.entrants.retain(|entrant| !entrant.has_withdrawn);
    }

    /// The person's line stays, with its results, under the placeholder's name.
    pub(super) fn erase(
        &mut self,
        person: &PersonId,
        placeholder: &Person,
        now: Moment,
    ) -> Vec<Event> {
        if self.director.id == *person {
            self.director.clone_from(placeholder);
        }
        let Some(id) = self.entrant_of(std::slice::from_ref(person)) else { return Vec::new() };
        let entrant = &mut self.entrants[id.0];
        (entrant.person, entrant.rating) = (placeholder.clone(), None);
        if self.is_live() { self.withdraw(id, now).unwrap_or_default() } else { Vec::new() }
    }

    fn require_swiss(&self) -> Result<(), Refusal> {
        let may_be_swiss = self.regulations.format.is_none_or(|format| format == Format::Swiss);
        if may_be_swiss { Ok(()) } else { Err(Refusal::SwissOnly) }
    }
}
