//! What can happen to a table, and the events that follow.

use std::time::Duration;

use super::{Away, Location, Proposal, Tally, Terms};
use crate::domain::{Moment, Outage, Person, PersonId, RoomId};
use crate::rules::{Move, Side, Square};

/// Everything that can happen to a table.
#[derive(Clone, Debug)]
pub enum Action {
    Player(Sender, PlayerAction),
    /// A player has asked for the table somewhere, so it is to be shown to them there from now on.
    Locate(PersonId, Location),
    /// The board is late in reaching the player on move, and is to go to their one-to-one chat.
    Redirect(RoomId),
    /// The board for `revision` reached `room`, at a time on the platform's own clock.
    Shown {
        /// `None` is the page of the player on move.
        room: Option<RoomId>,
        revision: u32,
        at: Moment,
    },
    /// A room has been told of a paired game, by its tournament's card.
    Call(RoomId),
    /// The table's timer is due. `outages` are its platform's latest, in order.
    Wake {
        outages: Vec<Outage>,
        found: Option<EngineMove>,
    },
    /// The time for a room's vote is up.
    CloseVote(Tally),
    /// Gives back the time of these outages, before a game clock is charged for them.
    GiveBack(Vec<Outage>),
    /// The game goes on in another room, such as its own thread.
    Relocate(RoomId),
    /// The table ends with no result.
    Stop,
    /// A player is no longer away for this reason: they have opened the game's page, or have done
    /// something elsewhere in the club.
    Return(PersonId, Away),
    /// The bot has left a player's room. A paired game goes on, any other that may be rated is
    /// paused, and anything else stops.
    Suspend,
    /// The computer's game follows one of its player's live games.
    StopCopy,
    /// A player leaves for good. They lose a game, and a challenge lapses.
    Withdraw(PersonId),
    /// An organiser voids the game, finished or not.
    Void,
    /// A person is replaced by a nameless one. Each pair in `rooms` is a chat of theirs, and its
    /// replacement.
    Erase {
        person: PersonId,
        placeholder: Person,
        rooms: Vec<(RoomId, RoomId)>,
    },
}

/// The engine's move, and the revision of the table that it was found for.
#[derive(Clone, Copy, Debug)]
pub struct EngineMove {
    pub revision: u32,
    pub best: Move,
    /// For the side to move, in centipawns.
    pub score: i32,
    /// The search alone. The computer is not charged for waiting its turn at the engine.
    pub took: Duration,
}

#[derive(Clone, Debug)]
pub struct Sender {
    pub person: Person,
    /// The room of their seat, and whether its setting is for quiet games.
    pub room: RoomId,
    pub is_room_quiet: bool,
    pub location: Location,
    /// By the platform's own clock.
    pub sent: Moment,
    /// How long a page says that the board was on it before this move was made.
    pub thought: Option<Duration>,
    /// The platform is sending it again, perhaps long after it was written.
    pub is_redelivery: bool,
    /// The revision that the tapped button was made for.
    pub revision: Option<u32>,
}

/// What a person asks of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerAction {
    /// Accepts the challenge, or the opponent's offer, which a button names.
    Accept(Option<Proposal>),
    Decline(Option<Proposal>),
    /// Accepts the challenge from the sender's own room. The host has checked their code.
    Join,
    Cancel,
    SwitchRules,
    /// Makes the game a quiet one. From someone who could accept the challenge, it does that too.
    PlayQuietly,
    /// The challenger asks again, on these terms and for this side.
    Repeat(Terms, Option<Side>),
    Move(String),
    /// A tap on a square: it picks up a piece, or moves the one that was picked up.
    Touch(Square),
    /// Asks for confirmation, or gives it if it is typed a second time.
    Resign,
    Confirm,
    Propose(Proposal),
    Resume,
    Claim,
    Count,
    Uncount,
}

/// What a table's rooms must be told. The details are read from the table when it is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The challenge is new, or has passed to the other player to answer.
    Challenged,
    /// The challenge was changed, declined or withdrawn.
    Amended,
    MadeQuiet,
    Lapsed,
    Started,
    /// The game has found the room that it will be played in.
    Relocated,
    /// The move with this index, from 0.
    Moved(usize),
    CountStarted,
    CountStopped,
    Offered,
    OfferDeclined,
    OfferWithdrawn,
    Undone,
    Paused,
    /// Paused because nobody is playing.
    PausedAsIdle,
    Resumed,
    ClockRestarted,
    /// The board has gone to the one-to-one chat of the player on move.
    Redirected,
    /// The board has not reached the player on move, and the bot has no other way to them.
    BoardLate,
    /// A slow turn is about to run out.
    Reminded,
    /// The deadline has moved, to make up for an outage.
    TimeGivenBack,
    /// The game no longer waits for the player on move, who was away.
    WaitEnded,
    /// It has waited so long on one player that the other may claim it.
    Overdue,
    Ended,
    /// Someone asked to see the board again.
    ShowAgain,
    /// The same, by tapping an old board.
    OldButtonTapped,
}

impl Event {
    /// Whether it answers someone in the room, and tells of no change.
    pub fn is_request(self) -> bool {
        matches!(self, Self::ShowAgain | Self::OldButtonTapped)
    }

    /// Whether it is only about getting a player to their board.
    pub fn is_for_players(self) -> bool {
        matches!(self, Self::Reminded | Self::Redirected | Self::BoardLate)
    }
}
