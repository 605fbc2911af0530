//! What takes two to agree: a draw, an undo and a pause.

use super::{Decision, Event, NoticeKind, Outcome, Play, Refusal, TurnTimer};
use crate::domain::Moment;
use crate::rules::{Role, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    Draw,
    Undo,
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub by: Side,
    pub proposal: Proposal,
}

impl Offer {
    /// An undo is of one particular move.
    pub(super) fn outlasts_own_move(self) -> bool {
        self.proposal != Proposal::Undo
    }
}

impl Play {
    pub(super) fn propose(&mut self, offer: Offer, now: Moment) -> Result<Decision, Refusal> {
        let mirrored = Offer { by: !offer.by, ..offer };
        match offer.proposal {
            Proposal::Undo | Proposal::Pause if self.paired.is_some() => {
                return Err(Refusal::TournamentGame);
            }
            _ if self.offer == Some(mirrored) => return Ok(self.carry_out(mirrored, now)),
            _ if self.offer == Some(offer) || self.asked.contains(&offer) => {
                return Err(Refusal::AlreadyOffered);
            }
            Proposal::Undo if self.last_ply_of(offer.by).is_none() => {
                return Err(Refusal::NothingToUndo);
            }
            Proposal::Pause if self.timer == TurnTimer::Paused => {
                return Err(Refusal::AlreadyPaused);
            }
            _ => self.asked.push(offer),
        }
        if self.side_against_computer().is_none() {
            Ok(self.put_to_opponent(offer))
        } else if self.computer_agrees(offer) {
            Ok(self.carry_out(offer, now))
        } else {
            self.set_notice(NoticeKind::Declined(offer.proposal), !offer.by);
            Ok(Decision::same_revision([Event::OfferDeclined]))
        }
    }

    fn put_to_opponent(&mut self, offer: Offer) -> Decision {
        // The next yes answers this offer, and not an earlier question about resigning.
        (self.resigning, self.notice) = (None, None);
        match self.offer.replace(offer).filter(|earlier| earlier.by != offer.by) {
            Some(theirs) => {
                self.set_notice(NoticeKind::Crossed(theirs.proposal), theirs.by);
                Decision::same_revision([Event::OfferDeclined, Event::Offered])
            }
            None => Decision::same_revision([Event::Offered]),
        }
    }

    pub(super) fn accept(
        &mut self,
        side: Side,
        named: Option<Proposal>,
        now: Moment,
    ) -> Result<Decision, Refusal> {
        let offer = self.take_offer(!side, named)?;
        Ok(self.carry_out(offer, now))
    }

    pub(super) fn decline(
        &mut self,
        side: Side,
        named: Option<Proposal>,
    ) -> Result<Decision, Refusal> {
        let offer = self.take_offer(!side, named)?;
        self.set_notice(NoticeKind::Declined(offer.proposal), side);
        Ok(Decision::same_revision([Event::OfferDeclined]))
    }

    pub(super) fn withdraw(&mut self, side: Side) -> Result<Decision, Refusal> {
        let offer = self.take_offer(side, None)?;
        self.set_notice(NoticeKind::Withdrew(offer.proposal), side);
        Ok(Decision::same_revision([Event::OfferWithdrawn]))
    }

    fn take_offer(&mut self, by: Side, named: Option<Proposal>) -> Result<Offer, Refusal> {
        let is_meant =
            |offer: &mut Offer| offer.by == by && named.is_none_or(|named| named == offer.proposal);
        self.offer.take_if(is_meant).ok_or(Refusal::NothingToAnswer)
    }

    /// The computer takes a draw when it is behind, or level with no pawns left.
    fn computer_agrees(&self, offer: Offer) -> bool {
        let position = self.game.position();
        let (own, theirs) = (position.material(!offer.by), position.material(offer.by));
        offer.proposal != Proposal::Draw
            || own < theirs
            || own == theirs && position.role(Role::Pawn).is_empty()
    }

    fn carry_out(&mut self, offer: Offer, now: Moment) -> Decision {
        match offer.proposal {
            Proposal::Draw => self.end(Outcome::DrawAgreed),
            Proposal::Pause => {
                self.pause(now);
                Decision::new_revision([Event::Paused])
            }
            Proposal::Undo => {
                let kept = self.last_ply_of(offer.by).unwrap_or(0);
                while self.game.plies() > kept {
                    self.game.undo();
                }
                self.assisted.retain(|&ply| ply < kept);
                if let Some(clock) = &mut self.clock {
                    clock.rewind(kept, self.game.position().turn());
                }
                self.had_undo = true;
                self.seats.0.iter_mut().for_each(|seat| seat.missed = 0);
                self.change_position(now);
                self.set_notice(NoticeKind::Undone, offer.by);
                Decision::new_revision([Event::Undone])
            }
        }
    }
}
