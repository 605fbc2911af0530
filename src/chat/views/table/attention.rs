//! How much of a room's attention a table's events deserve.

use crate::chat::Alert;
use crate::domain::Pace;
use crate::domain::table::{Event, Play};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PostMode {
    /// Edit the last card where that is possible, and otherwise say nothing.
    EditOnly,
    /// Edit the last card where that is possible, and otherwise send a new one.
    EditOrPost,
    /// Send a new card.
    Post,
}

impl PostMode {
    pub fn of(events: &[Event]) -> Self {
        let mode = |event: &Event| match event {
            Event::MadeQuiet | Event::Lapsed | Event::ClockRestarted | Event::TimeGivenBack => {
                Self::EditOnly
            }
            Event::Amended => Self::EditOrPost,
            _ => Self::Post,
        };
        events.iter().map(mode).max().unwrap_or(Self::EditOnly)
    }
}

/// Whether the events pass the move to a player.
pub fn is_new_turn(events: &[Event]) -> bool {
    use Event::{
        BoardLate, Moved, Redirected, Relocated, Reminded, Resumed, Started, Undone, WaitEnded,
    };
    events.iter().any(|event| {
        matches!(
            event,
            Started
                | Relocated
                | Moved(_)
                | Undone
                | Resumed
                | Reminded
                | Redirected
                | BoardLate
                | WaitEnded
        )
    })
}

/// The alert for a room where a game is played. `calls_mover` says that the player on move is in
/// the room, and is to be called for an ordinary move.
pub fn alert(play: &Play, pace: Pace, events: &[Event], calls_mover: bool) -> Alert {
    let is_between_people = play.side_against_computer().is_none();
    // A mention gets through to someone who has muted the group.
    let call = if pace.is_slow() && is_between_people { Alert::Mention } else { Alert::Notify };
    let of_event = |event: &Event| match *event {
        Event::Ended => Alert::Notify,
        _ if play.outcome.is_some() => Alert::Silent,
        Event::Reminded | Event::Overdue => Alert::Mention,
        Event::Started
        | Event::Relocated
        | Event::Offered
        | Event::Redirected
        | Event::BoardLate => call,
        Event::Resumed | Event::WaitEnded if is_between_people => call,
        Event::Moved(ply) if play.assisted.contains(&ply) => call,
        Event::Moved(_) | Event::Undone if calls_mover && is_between_people => call,
        _ => Alert::Silent,
    };
    events.iter().map(of_event).max().unwrap_or_default()
}
