//! A game at a table: its seats, and what its players may do.

use std::time::Duration;

use super::{
    Decision, Delay, Event, GameClock, Location, Notice, NoticeKind, Offer, Paired, PickedPiece,
    PlayerAction, Refusal, Sender, Tally, TurnTimer,
};
use crate::domain::rating::RatingOutcome;
use crate::domain::{Moment, Pace, PersonId, Player, RoomId};
use crate::rules::{BySide, CountError, Ending, Game, Move, Side};

const TIME_TO_CONFIRM: Duration = Duration::from_mins(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    /// Where they sat down. The game counts for that room's club.
    pub room: RoomId,
    /// That room gets no boards.
    pub is_quiet: bool,
    /// The assistant's moves in a row for this player, since the last pause.
    pub missed: u32,
    /// Why their clock is off, if it is.
    pub away: Option<Away>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Away {
    /// They play only on the page, and have not yet opened this game there.
    BeforeFirstBoard,
    /// They have not acted since the last pause.
    SincePause,
}

impl Seat {
    pub fn new(player: Player, room: RoomId) -> Self {
        let is_unseen = player.person().is_some() && !room.platform.capabilities().sends_boards;
        let away = is_unseen.then_some(Away::BeforeFirstBoard);
        Self { player, room, is_quiet: false, missed: 0, away }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    ByRules(Ending),
    Resigned {
        winner: Side,
    },
    Claimed {
        winner: Side,
    },
    /// Claimed, after the game had waited seven days on the loser.
    Forfeited {
        winner: Side,
    },
    /// The loser of a paired game did not come to move within its limit.
    Defaulted {
        winner: Side,
    },
    /// The game clock of `side` ran out. It is a draw if the opponent had a lone khun.
    OutOfTime {
        side: Side,
        is_draw: bool,
    },
    DrawAgreed,
    /// A draw, because no sequence of moves can mate. The public `Reason` cannot grow to hold it.
    NoMatePossible,
    /// No result, after too long a wait.
    Abandoned,
    /// No result, because it was stopped from outside.
    Stopped,
    /// No result, because the computer would not go on in a copy of a live game between people.
    Copied,
    /// No result, because an organiser voided it.
    Voided,
}

impl Outcome {
    /// Whether it is a win or a draw.
    pub fn is_result(self) -> bool {
        !matches!(self, Self::Abandoned | Self::Stopped | Self::Copied | Self::Voided)
    }
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::ByRules(ending) => ending.winner,
            Self::Resigned { winner }
            | Self::Claimed { winner }
            | Self::Forfeited { winner }
            | Self::Defaulted { winner } => Some(winner),
            Self::OutOfTime { side, is_draw } => (!is_draw).then_some(!side),
            Self::DrawAgreed
            | Self::NoMatePossible
            | Self::Abandoned
            | Self::Stopped
            | Self::Copied
            | Self::Voided => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub game: Game,
    pub seats: BySide<Seat>,
    /// The plies, from 0, that the assistant played.
    pub assisted: Vec<usize>,
    pub clock: Option<GameClock>,
    pub timer: TurnTimer,
    /// When the clock took its present state, or the last outage since then ended.
    pub since: Moment,
    /// How long it had been in that state before `since`, not counting outages.
    pub waited: Duration,
    /// How long before the deadline the player on move is to be reminded, until they have been.
    pub reminder: Option<Duration>,
    pub delay: Delay,
    /// This turn has waited so long that the other player may claim the game.
    pub is_overdue: bool,
    /// A player whose game could be claimed has come back in this turn.
    pub is_claim_suspended: bool,
    /// When this position reached the player on move, by their platform's clock.
    pub seen: Option<Moment>,
    pub picked_piece: Option<PickedPiece>,
    pub offer: Option<Offer>,
    /// Every offer of this turn, so that none is made twice.
    pub asked: Vec<Offer>,
    /// Who has been asked to confirm a resignation.
    pub resigning: Option<Side>,
    /// When they were asked. An older row does not say.
    pub resigning_since: Option<Moment>,
    pub had_undo: bool,
    pub paired: Option<Paired>,
    pub notice: Option<Notice>,
    /// The last vote that closed, in a game by vote.
    pub tally: Option<Tally>,
    pub outcome: Option<Outcome>,
    /// Set by whoever rates the game, once it has ended.
    pub rating: Option<RatingOutcome>,
}

impl Play {
    /// The first of `seats` takes `side`.
    pub fn new(game: Game, pace: Pace, side: Side, mut seats: [Seat; 2], now: Moment) -> Self {
        seats.swap(0, side as usize);
        let mut play = Self {
            game,
            seats: BySide(seats),
            assisted: Vec::new(),
            clock: GameClock::of(pace),
            timer: TurnTimer::NotShown,
            since: now,
            waited: Duration::ZERO,
            reminder: None,
            delay: Delay::None,
            is_overdue: false,
            is_claim_suspended: false,
            seen: None,
            picked_piece: None,
            offer: None,
            asked: Vec::new(),
            resigning: None,
            resigning_since: None,
            had_undo: false,
            paired: None,
            notice: None,
            tally: None,
            outcome: None,
            rating: None,
        };
        play.begin_turn(now);
        if let Some(count) = play.game.count() {
            play.set_notice(NoticeKind::CountStarted, count.side);
        }
        play
    }

    pub fn opening_events(&self) -> Vec<Event> {
        [Event::Started].into_iter().chain(self.game.count().map(|_| Event::CountStarted)).collect()
    }

    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    pub fn on_move(&self) -> &Seat {
        &self.seats[self.turn()]
    }

    pub fn side_of(&self, person: &PersonId) -> Option<Side> {
        let is_theirs = |side: &Side| {
            self.seats[*side].player.person().is_some_and(|seated| seated.id == *person)
        };
        Side::BOTH.into_iter().find(is_theirs)
    }

    pub fn is_resigning(&self, person: &PersonId) -> bool {
        self.resigning.is_some() && self.resigning == self.side_of(person)
    }

    /// The side of the only person, in a game against the computer.
    pub fn side_against_computer(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[!side].player.person().is_none())
    }

    pub fn is_across_rooms(&self) -> bool {
        self.seats[Side::White].room != self.seats[Side::Black].room
    }

    /// The side at the bottom of the shared board.
    pub fn usual_bottom(&self) -> Side {
        self.side_against_computer().unwrap_or(Side::White)
    }

    /// The ply of the last move that `side` made, or had made for it.
    pub fn last_ply_of(&self, side: Side) -> Option<usize> {
        self.game.plies().checked_sub(if self.turn() == side { 2 } else { 1 })
    }

    pub fn was_assisted(&self, side: Side) -> bool {
        self.last_ply_of(side).is_some_and(|ply| self.assisted.contains(&ply))
    }

    /// The name of each person for whom the assistant has moved, with how many times.
    pub fn assisted_tally(&self) -> Vec<(&str, usize)> {
        let tally = |side: Side| {
            Some((self.seats[side].player.person()?.name.as_str(), self.assisted_moves(side)))
        };
        Side::BOTH.into_iter().filter_map(tally).filter(|&(_, moves)| moves > 0).collect()
    }

    pub fn assisted_moves(&self, side: Side) -> usize {
        let moved_first = self.game.start().position.turn() == side;
        self.assisted.iter().filter(|ply| ply.is_multiple_of(2) == moved_first).count()
    }

    pub(super) fn stale_refusal(&self, side: Side, action: &PlayerAction) -> Refusal {
        match action {
            PlayerAction::Move(_) | PlayerAction::Touch(_) if self.was_assisted(side) => {
                Refusal::TooLate
            }
            PlayerAction::Accept(None)
            | PlayerAction::Decline(None)
            | PlayerAction::PlayQuietly
            | PlayerAction::SwitchRules => Refusal::AlreadyStarted,
            _ => Refusal::StaleButton,
        }
    }

    pub(super) fn apply(
        &mut self,
        side: Side,
        sender: &Sender,
        action: PlayerAction,
        pace: Pace,
        now: Moment,
    ) -> Result<Decision, Refusal> {
        let is_resigning = self.resigning == Some(side);
        // ยืนยัน is an everyday word, so typed long after the question it only asks again.
        let is_recent = self.resigning_since.is_none_or(|since| now < since + TIME_TO_CONFIRM);
        let confirms = match sender.revision {
            Some(_) => action == PlayerAction::Confirm,
            None => is_recent,
        };
        let mut decision = match action {
            PlayerAction::Move(text) => self.move_by_player(side, &text, sender, now)?,
            PlayerAction::Touch(square) => self.touch(side, square, sender, now)?,
            PlayerAction::Confirm | PlayerAction::Resign if is_resigning && confirms => {
                self.end(Outcome::Resigned { winner: !side })
            }
            PlayerAction::Confirm if !is_resigning => return Err(Refusal::NothingToAnswer),
            PlayerAction::Confirm | PlayerAction::Resign => {
                (self.resigning, self.resigning_since) = (Some(side), Some(now));
                Decision::default()
            }
            PlayerAction::Cancel if is_resigning => {
                self.resigning = None;
                Decision::default()
            }
            PlayerAction::Claim => self.make_claim(side)?,
            // The page has a button to agree with, and its button to ask must never do so.
            PlayerAction::Propose(proposal)
                if sender.location == Location::Page
                    && self.offer == Some(Offer { by: !side, proposal }) =>
            {
                return Err(Refusal::OfferIsWaiting);
            }
            PlayerAction::Propose(proposal) => self.propose(Offer { by: side, proposal }, now)?,
            PlayerAction::Accept(named) => self.accept(side, named, now)?,
            PlayerAction::Decline(named) => self.decline(side, named)?,
            PlayerAction::Cancel => self.withdraw(side)?,
            PlayerAction::Resume => self.resume(side, now)?,
            PlayerAction::Count => self.start_count(side)?,
            PlayerAction::Uncount => self.stop_count(side)?,
            PlayerAction::SwitchRules
            | PlayerAction::PlayQuietly
            | PlayerAction::Repeat(..)
            | PlayerAction::Join => {
                return Err(Refusal::AlreadyStarted);
            }
        };
        decision.events.extend(self.note_presence(side, pace, now));
        self.suspend_claim(side, pace, now);
        Ok(decision)
    }

    pub(super) fn relocate(&mut self, from: &RoomId, to: &RoomId) {
        self.seats
            .0
            .iter_mut()
            .filter(|seat| seat.room == *from)
            .for_each(|seat| seat.room = to.clone());
    }

    pub(super) fn end(&mut self, outcome: Outcome) -> Decision {
        (self.outcome, self.notice) = (Some(outcome), None);
        Decision::new_revision([Event::Ended])
    }

    /// Makes a legal move for the side on move, whoever chose it.
    pub(super) fn make(&mut self, legal: Move, now: Moment) -> Decision {
        let (mover, counting) = (self.turn(), self.game.count().map(|count| count.kind));
        let mut events = vec![Event::Moved(self.game.plies())];
        self.game.play_unchecked(legal);
        // A move declines an offer, but a player may offer a draw or a pause and then move.
        let (standing, notice) = match self.offer {
            Some(offer) if offer.by != mover => (None, Some(NoticeKind::Ignored(offer.proposal))),
            Some(offer) if offer.outlasts_own_move() => (Some(offer), None),
            Some(offer) => (None, Some(NoticeKind::Withdrew(offer.proposal))),
            None => (None, None),
        };
        let resumed = (self.timer == TurnTimer::Paused).then_some(NoticeKind::Resumed);
        if let Some(kind) = resumed.or(notice) {
            self.set_notice(kind, mover);
        }
        self.change_position(now);
        self.offer = standing;
        if let Some(ending) = self.game.ending() {
            events.append(&mut self.end(Outcome::ByRules(ending)).events);
        } else if self.game.position().is_dead() {
            events.append(&mut self.end(Outcome::NoMatePossible).events);
        } else if let Some(count) = self.game.count().filter(|count| Some(count.kind) != counting) {
            self.set_notice(NoticeKind::CountStarted, count.side);
            events.push(Event::CountStarted);
        }
        Decision::new_revision(events)
    }

    pub(super) fn change_position(&mut self, now: Moment) {
        (self.seen, self.picked_piece) = (None, None);
        self.begin_turn(now);
    }

    pub(super) fn start_count(&mut self, side: Side) -> Result<Decision, Refusal> {
        if self.turn() != side
            && matches!(self.game.startable_count(), Ok(_) | Err(CountError::Ahead))
        {
            return Err(Refusal::NotYourTurn);
        }
        self.game.start_count().map_err(Refusal::Count)?;
        self.set_notice(NoticeKind::CountStarted, side);
        Ok(Decision::same_revision([Event::CountStarted]))
    }

    pub(super) fn stop_count(&mut self, side: Side) -> Result<Decision, Refusal> {
        if self.game.stoppable_count().map_err(Refusal::Count)?.side != side {
            return Err(Refusal::NotYourCount);
        }
        self.game.stop_count().map_err(Refusal::Count)?;
        self.set_notice(NoticeKind::CountStopped, side);
        Ok(Decision::same_revision([Event::CountStopped]))
    }
}
