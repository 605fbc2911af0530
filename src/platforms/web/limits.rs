//! How much one address, and everyone together, may ask of the page. A classroom shares an address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::error::WebError;

const GAMES_FROM_ONE: Quota = per_minute(12, 60);
const GAMES_IN_ALL: Quota = per_minute(300, 600);
/// Hints, reviews and animations.
const WORK_FOR_ONE: Quota = per_minute(30, 30);
/// Codes, right or wrong, and erasures. A new cookie is a new person, so the host's limit is not
/// enough.
const TRIES_FROM_ONE: Quota = per_minute(10, 60);
/// Lists of games, a study's positions, and waiting for an opponent. Each waiting page asks 30 times
/// a minute.
const QUICK_FROM_ONE: Quota = per_minute(3000, 600);
/// The engine's lines on the study board, which a student asks for at every step.
const LINES_FOR_ONE: Quota = per_minute(120, 60);
/// Moves in puzzles and lessons, for a class that makes one every few seconds.
const EXERCISES_FROM_ONE: Quota = per_minute(600, 200);
/// At once: from one address, and in all.
const WORK_AT_ONCE: (usize, usize) = (6, 30);
const STREAMS: (usize, usize) = (200, 5000);
/// The number of addresses at which the idle ones are forgotten.
const MOST_ADDRESSES: usize = 10_000;

type Address = Option<IpAddr>;

pub struct Limits {
    games: DefaultKeyedRateLimiter<Address>,
    all_games: DefaultDirectRateLimiter,
    work: DefaultKeyedRateLimiter<Address>,
    work_at_once: AtOnce,
    tries: DefaultKeyedRateLimiter<Address>,
    quick: DefaultKeyedRateLimiter<Address>,
    lines: DefaultKeyedRateLimiter<Address>,
    exercises: DefaultKeyedRateLimiter<Address>,
    streams: AtOnce,
}

/// A limit on what is going on at once.
struct AtOnce {
    by_address: Mutex<HashMap<Address, Weak<()>>>,
    from_one: usize,
    in_all: Arc<Semaphore>,
}

/// One of an address's streams or searches, until it is dropped.
pub struct Permit {
    _own: Arc<()>,
    _all: OwnedSemaphorePermit,
}

const fn per_minute(rate: u32, burst: u32) -> Quota {
    Quota::per_minute(NonZeroU32::new(rate).unwrap()).allow_burst(NonZeroU32::new(burst).unwrap())
}

impl Limits {
    pub fn new() -> Self {
        Self {
            games: RateLimiter::keyed(GAMES_FROM_ONE),
            all_games: RateLimiter::direct(GAMES_IN_ALL),
            work: RateLimiter::keyed(WORK_FOR_ONE),
            work_at_once: AtOnce::new(WORK_AT_ONCE),
            tries: RateLimiter::keyed(TRIES_FROM_ONE),
            quick: RateLimiter::keyed(QUICK_FROM_ONE),
            lines: RateLimiter::keyed(LINES_FOR_ONE),
            exercises: RateLimiter::keyed(EXERCISES_FROM_ONE),
            streams: AtOnce::new(STREAMS),
        }
    }

    pub fn new_game(&self, address: Address) -> Result<(), WebError> {
        check(&self.games, address)?;
        self.all_games.check().map_err(|_| WebError::TooMany)
    }

    pub fn attempt(&self, address: Address) -> Result<(), WebError> {
        check(&self.tries, address)
    }

    pub fn work(&self, address: Address) -> Result<Permit, WebError> {
        check(&self.work, address)?;
        self.work_at_once.admit(address)
    }

    pub fn quick(&self, address: Address) -> Result<(), WebError> {
        check(&self.quick, address)
    }

    pub fn lines(&self, address: Address) -> Result<Permit, WebError> {
        check(&self.lines, address)?;
        self.work_at_once.admit(address)
    }

    pub fn exercise(&self, address: Address) -> Result<(), WebError> {
        check(&self.exercises, address)
    }

    pub fn stream(&self, address: Address) -> Result<Permit, WebError> {
        self.streams.admit(address)
    }
}

impl Permit {
    /// A search goes on if the visitor hangs up, and so must its place in the limit.
    pub async fn hold_during<T: Send + 'static>(
        self,
        search: impl Future<Output = T> + Send + 'static,
    ) -> Result<T, WebError> {
        let held = async move {
            let _permit = self;
            search.await
        };
        tokio::spawn(held).await.map_err(|_| WebError::Internal)
    }
}

impl AtOnce {
    fn new((from_one, in_all): (usize, usize)) -> Self {
        Self { by_address: Mutex::default(), from_one, in_all: Arc::new(Semaphore::new(in_all)) }
    }

    /// With no address, this may be every visitor there is, so only the overall limit holds.
    fn admit(&self, address: Address) -> Result<Permit, WebError> {
        let mut by_address = self.by_address.lock().unwrap_or_else(PoisonError::into_inner);
        if by_address.len() >= MOST_ADDRESSES {
            by_address.retain(|_, open| open.strong_count() > 0);
        }
        let open = by_address.entry(address).or_default();
        if address.is_some() && open.strong_count() >= self.from_one {
            return Err(WebError::TooMany);
        }
        let own = open.upgrade().unwrap_or_default();
        *open = Arc::downgrade(&own);
        Ok(Permit {
            _own: own,
            _all: Arc::clone(&self.in_all).try_acquire_owned().map_err(|_| WebError::TooMany)?,
        })
    }
}

fn check(limiter: &DefaultKeyedRateLimiter<Address>, address: Address) -> Result<(), WebError> {
    if limiter.len() >= MOST_ADDRESSES {
        limiter.retain_recent();
    }
    limiter.check_key(&address).map_err(|_| WebError::TooMany)
}
