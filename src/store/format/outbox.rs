//! `outbox.letter`.

use serde::{Deserialize, Serialize};

use super::Stored;
use super::card::StoredCard;
use super::tournament::StoredTournamentEvent;
use crate::domain::table::Event;
use crate::store::{OutboxPayload, Result};

#[derive(Serialize, Deserialize)]
pub enum StoredPayload {
    #[serde(rename = "events.1")]
    Events(Vec<StoredEvent>),
    #[serde(rename = "tournament.1")]
    Tournament(StoredTournamentEvent),
    #[serde(rename = "daily.1")]
    DailyPuzzle,
    #[serde(rename = "answer.1")]
    Card(Box<StoredCard>),
}

stored_enum!(StoredEvent of Event {
    Challenged = "challenged",
    Amended = "amended",
    MadeQuiet = "made_quiet",
    Lapsed = "lapsed",
    Started = "started",
    Relocated = "seated",
    Moved(ply: usize) = "moved",
    CountStarted = "count_started",
    CountStopped = "count_stopped",
    Offered = "offered",
    OfferDeclined = "offer_declined",
    OfferWithdrawn = "offer_withdrawn",
    Undone = "undone",
    Paused = "paused",
    PausedAsIdle = "deserted",
    Resumed = "resumed",
    ClockRestarted = "clock_restarted",
    Redirected = "redirected",
    BoardLate = "board_late",
    Reminded = "reminded",
    TimeGivenBack = "time_given_back",
    WaitEnded = "wait_ended",
    Overdue = "overdue",
    Ended = "ended",
    ShowAgain = "recalled",
    OldButtonTapped = "old_button_tapped",
});

impl Stored for OutboxPayload {
    type Format = StoredPayload;

    fn to_format(&self) -> StoredPayload {
        match self {
            Self::TableEvents(events) => {
                StoredPayload::Events(events.iter().map(|&event| event.into()).collect())
            }
            &Self::TournamentEvent(event) => StoredPayload::Tournament(event.into()),
            Self::DailyPuzzle => StoredPayload::DailyPuzzle,
            Self::Card(card) => StoredPayload::Card(Box::new(StoredCard::of(card))),
        }
    }

    fn from_format(stored: StoredPayload) -> Result<Self> {
        Ok(match stored {
            StoredPayload::Events(events) => {
                Self::TableEvents(events.into_iter().map(Event::from).collect())
            }
            StoredPayload::Tournament(event) => Self::TournamentEvent(event.into()),
            StoredPayload::DailyPuzzle => Self::DailyPuzzle,
            StoredPayload::Card(card) => Self::Card(Box::new(card.restore()?)),
        })
    }
}
