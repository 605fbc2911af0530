//! How much one person or room may ask of the bot.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::domain::{Moment, PersonId, RoomId};
use crate::store::TokenBucket;

pub const TABLES_PER_PERSON: usize = 10;
pub const TABLES_PER_ROOM: usize = 50;
pub const ROOMS_PER_TABLE: usize = 50;
pub const CLUBS_PER_LADDER: usize = 10;
/// Live at once, in all the clubs of a ladder.
pub const TOURNAMENTS_AT_ONCE: usize = 10;
/// Wrong codes from one person, and from everyone on a platform together.
pub const GUESSES: [TokenBucket; 2] = [
    TokenBucket { burst: 10, every: Duration::from_mins(1) },
    TokenBucket { burst: 600, every: Duration::from_secs(1) },
];
/// Challenges and games that one person may open.
pub const NEW_TABLES: TokenBucket = TokenBucket { burst: 60, every: Duration::from_secs(5) };
/// Tournaments that one person may announce.
pub const NEW_TOURNAMENTS: TokenBucket = TokenBucket { burst: 20, every: Duration::from_mins(10) };
/// Puzzles that one person may set for a room.
pub const SET_PUZZLES: TokenBucket = TokenBucket { burst: 20, every: Duration::from_mins(1) };
/// What one person may ask that has a whole ladder worked out again.
pub const RATING_REBUILDS: TokenBucket = TokenBucket { burst: 30, every: Duration::from_mins(1) };

/// Hints, or reviews, that may wait: in all, and for one room or person.
pub const JOBS_IN_ALL: i64 = 100;
pub const JOBS_OF_ONE: i64 = 5;
const COMMANDS_A_SECOND: NonZeroU32 = NonZeroU32::new(5).unwrap();
const BURST: NonZeroU32 = NonZeroU32::new(120).unwrap();
/// From everyone in a room together.
const ROOM_COMMANDS: Quota =
    Quota::per_second(NonZeroU32::new(50).unwrap()).allow_burst(NonZeroU32::new(1000).unwrap());
const WARNINGS_A_MINUTE: NonZeroU32 = NonZeroU32::new(6).unwrap();

const REFUSALS_IN_A_ROW: u32 = 5;
const BETWEEN_REFUSALS: Duration = Duration::from_secs(10);

pub struct CommandLimiter {
    commands: DefaultKeyedRateLimiter<PersonId>,
    rooms: DefaultKeyedRateLimiter<RoomId>,
    warnings: DefaultKeyedRateLimiter<PersonId>,
}

pub enum Admission {
    Admitted,
    Warned,
    /// They have been warned lately, and get no more of the database's time.
    Ignored,
}

impl CommandLimiter {
    pub fn new() -> Self {
        Self {
            commands: RateLimiter::keyed(Quota::per_second(COMMANDS_A_SECOND).allow_burst(BURST)),
            rooms: RateLimiter::keyed(ROOM_COMMANDS),
            warnings: RateLimiter::keyed(
                Quota::per_minute(WARNINGS_A_MINUTE).allow_burst(NonZeroU32::MIN),
            ),
        }
    }

    pub fn admit(&self, person: &PersonId, room: &RoomId) -> Admission {
        if !person.platform.capabilities().limits_people
            || self.commands.check_key(person).is_ok() && self.rooms.check_key(room).is_ok()
        {
            Admission::Admitted
        } else if self.warnings.check_key(person).is_ok() {
            Admission::Warned
        } else {
            Admission::Ignored
        }
    }

    pub fn prune(&self) {
        self.commands.retain_recent();
        self.rooms.retain_recent();
        self.warnings.retain_recent();
    }
}

/// Limits one refusal being posted again and again in a group, where none is private and none can
/// be deleted. Someone who tries something else is always answered.
#[derive(Default)]
pub struct RefusalLimiter(Mutex<HashMap<PersonId, LastRefusal>>);

struct LastRefusal {
    words: String,
    /// How many times in a row it has been posted, and when it last was.
    times: u32,
    posted: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusing {
    Post,
    /// Saying it again is not enough: they need to be shown how.
    PostWithHelp,
    Drop,
}

impl RefusalLimiter {
    pub fn admit(&self, person: &PersonId, words: String, now: Moment) -> Refusing {
        if !person.platform.capabilities().limits_refusals {
            return Refusing::Post;
        }
        let mut last_refusals = self.last_refusals();
        let same = last_refusals.get(person).filter(|last| last.words == words);
        let times = same.map_or(1, |last| last.times.saturating_add(1));
        if times > REFUSALS_IN_A_ROW
            && same.is_some_and(|last| now < last.posted + BETWEEN_REFUSALS)
        {
            return Refusing::Drop;
        }
        last_refusals.insert(person.clone(), LastRefusal { words, times, posted: now });
        if times < REFUSALS_IN_A_ROW { Refusing::Post } else { Refusing::PostWithHelp }
    }

    /// A command that works ends the run.
    pub fn reset(&self, person: &PersonId) {
        self.last_refusals().remove(person);
    }

    pub fn prune(&self, now: Moment) {
        self.last_refusals()
            .retain(|_, last| now < last.posted + BETWEEN_REFUSALS * REFUSALS_IN_A_ROW);
    }

    fn last_refusals(&self) -> MutexGuard<'_, HashMap<PersonId, LastRefusal>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
