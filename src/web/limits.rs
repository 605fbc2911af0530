//! How much one address, and everyone together, may ask of the page. A classroom shares an address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::problem::Problem;

const GAMES_FROM_ONE: Quota = per_minute(12, 60);
const GAMES_IN_ALL: Quota = per_minute(300, 600);
/// Hints, reviews and animations.
const WORK_FOR_ONE: Quota = per_minute(30, 30);
/// Codes, right or wrong, and erasures. A new cookie is a new person, so the host's limit is not enough.
const TRIES_FROM_ONE: Quota = per_minute(10, 60);
const WORK_AT_ONCE: usize = 12;
const STREAMS_FROM_ONE: usize = 200;
const STREAMS_IN_ALL: usize = 5000;
/// The number of addresses at which the idle ones are forgotten.
const CROWD: usize = 10_000;

type Address = Option<IpAddr>;

pub struct Limits {
    games: DefaultKeyedRateLimiter<Address>,
    all_games: DefaultDirectRateLimiter,
    work: DefaultKeyedRateLimiter<Address>,
    workers: Arc<Semaphore>,
    tries: DefaultKeyedRateLimiter<Address>,
    streams: Mutex<HashMap<Address, Weak<()>>>,
    all_streams: Arc<Semaphore>,
}

/// One of an address's streams, until it is dropped.
pub struct StreamPermit {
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
            workers: Arc::new(Semaphore::new(WORK_AT_ONCE)),
            tries: RateLimiter::keyed(TRIES_FROM_ONE),
            streams: Mutex::default(),
            all_streams: Arc::new(Semaphore::new(STREAMS_IN_ALL)),
        }
    }

    pub fn new_game(&self, address: Address) -> Result<(), Problem> {
        check(&self.games, address)?;
        self.all_games.check().map_err(|_| Problem::TooMany)
    }

    pub fn attempt(&self, address: Address) -> Result<(), Problem> {
        check(&self.tries, address)
    }

    pub fn work(&self, address: Address) -> Result<OwnedSemaphorePermit, Problem> {
        check(&self.work, address)?;
        Arc::clone(&self.workers).try_acquire_owned().map_err(|_| Problem::TooMany)
    }

    /// With no address, this may be every visitor there is, so only the overall limit holds.
    pub fn stream(&self, address: Address) -> Result<StreamPermit, Problem> {
        let mut streams = self.streams.lock().unwrap_or_else(PoisonError::into_inner);
        if streams.len() >= CROWD {
            streams.retain(|_, open| open.strong_count() > 0);
        }
        let open = streams.entry(address).or_default();
        if address.is_some() && open.strong_count() >= STREAMS_FROM_ONE {
            return Err(Problem::TooMany);
        }
        let own = open.upgrade().unwrap_or_default();
        *open = Arc::downgrade(&own);
        Ok(StreamPermit {
            _own: own,
            _all: Arc::clone(&self.all_streams)
                .try_acquire_owned()
                .map_err(|_| Problem::TooMany)?,
        })
    }
}

fn check(limiter: &DefaultKeyedRateLimiter<Address>, address: Address) -> Result<(), Problem> {
    if limiter.len() >= CROWD {
        limiter.retain_recent();
    }
    limiter.check_key(&address).map_err(|_| Problem::TooMany)
}
