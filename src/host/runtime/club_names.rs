//! Clubs' names, which are asked of their platforms and never stored.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::domain::{Moment, RoomId, clean_name};
use crate::host::Host;

/// A page waits for the answer.
const TIME_LIMIT: Duration = Duration::from_secs(1);
const KEPT_FOR: Duration = Duration::from_mins(10);

/// Each answer, even a failure, with when it came.
#[derive(Default)]
pub struct ClubNames(Mutex<HashMap<RoomId, (Option<String>, Moment)>>);

impl ClubNames {
    pub fn prune(&self, now: Moment) {
        self.all().retain(|_, (_, asked)| now < *asked + KEPT_FOR);
    }

    fn all(&self) -> MutexGuard<'_, HashMap<RoomId, (Option<String>, Moment)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Host {
    pub(in crate::host) async fn club_name(&self, club: &RoomId) -> Option<String> {
        if let Some((name, _)) = self.club_names.all().get(club) {
            return name.clone();
        }
        let look_up = self.platforms.get(&club.platform)?.sender.club_name(club);
        let answer = tokio::time::timeout(TIME_LIMIT, look_up).await;
        let name = answer.ok().flatten().map(|name| clean_name(&name));
        self.club_names.all().insert(club.clone(), (name.clone(), self.clock.now()));
        name
    }
}
