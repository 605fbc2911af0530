//! Puzzles that are posted for a whole room: the daily one, and those that members set.

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Time;

use super::PuzzleId;
use crate::domain::{Moment, PostId, RoomId};
use crate::engine::puzzle::Problem;

/// The rating of a daily puzzle on Monday, and what each later day of the week adds.
const MONDAYS_RATING: i32 = 800;
const HARDER_EACH_DAY: i32 = 140;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PostedPuzzle {
    pub id: PostId,
    /// Its unguessable name, by which it is answered from outside its room.
    pub key: String,
    pub room: RoomId,
    /// By the calendar.
    pub posted: Moment,
    pub problem: Problem,
    /// A daily puzzle is from the catalogue. One that a member has set is not.
    pub puzzle: Option<PuzzleId>,
}

/// Those who have solved a posted puzzle without looking at its solution, the first first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solvers {
    pub names: Vec<String>,
    /// Visitors to the page who are not signed in.
    pub unnamed: usize,
}

/// A room's standing order for a puzzle every day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub room: RoomId,
    /// In Thailand.
    pub time: Time,
}

impl Daily {
    /// The next such time that is not on the day of the last post, so that a new hour does not
    /// bring a second puzzle that day. All these moments are by the calendar.
    pub fn next_due(time: Time, last_posted: Option<Moment>, now: Moment) -> Moment {
        let here = now.in_thailand();
        let done = last_posted.map(|posted| posted.in_thailand().date());
        let mut times = here.date().series(1.day()).map(|date| date.to_datetime(time));
        let next = times.find(|&next| next > here && Some(next.date()) != done);
        now + next.unwrap_or(here).duration_since(here).unsigned_abs()
    }

    /// Whether its time came in the last half day. If not, the timer is early by the calendar, or so
    /// late that the next puzzle will do instead.
    pub fn has_just_come(time: Time, today: Moment) -> bool {
        today.until(Self::next_due(time, None, today)) >= Duration::from_hours(12)
    }

    /// The week begins with an easy puzzle and ends with a hard one.
    pub fn rating_on(day: Moment) -> i32 {
        let weekday = day.in_thailand().weekday().to_monday_zero_offset();
        MONDAYS_RATING + HARDER_EACH_DAY * i32::from(weekday)
    }
}
