//! People's names, which LINE's events do not carry.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::api::PROFILE_TIME_LIMIT;
use super::{Chat, Line};
use crate::chat::{LONGEST_COMMAND, Mention, resolve_names};
use crate::domain::{Moment, Person, PersonId, Platform};
use crate::store;

const FRESH_FOR: Duration = Duration::from_hours(1);
/// A look-up that failed may have taken a second, which a player must not pay on every move.
const RETRY_AFTER: Duration = Duration::from_mins(1);
const MOST_NAMES: usize = 20_000;

/// Each user's name, and when to look it up again.
#[derive(Default)]
pub(super) struct Names(Mutex<HashMap<String, (String, Moment)>>);

impl Names {
    /// Keeps the name that a mention gave someone, in case their profile cannot be had.
    pub fn note_mention(&self, person: &Person) {
        if !self.all().contains_key(&person.id.id) {
            self.keep(&person.id.id, &person.name, Moment(0));
        }
    }

    fn keep(&self, user: &str, name: &str, until: Moment) {
        let mut names = self.all();
        if names.len() >= MOST_NAMES {
            names.clear();
        }
        names.insert(user.to_owned(), (name.to_owned(), until));
    }

    fn all(&self) -> MutexGuard<'_, HashMap<String, (String, Moment)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Line {
    /// A name that is typed, pasted or sent from an older app comes with no mention object.
    pub(super) async fn resolve_plain_mentions(
        &self,
        chat: Chat<'_>,
        text: String,
        mentions: Vec<Mention>,
    ) -> store::Result<(String, Vec<Mention>)> {
        // A longer text can only be a record, in which an @ is nobody.
        if !text.contains('@') || text.chars().nth(LONGEST_COMMAND).is_some() {
            return Ok((text, mentions));
        }
        let members = self.store.read().await?.room_members(&chat.room()).await?;
        let account = tokio::time::timeout(PROFILE_TIME_LIMIT, self.api.account())
            .await
            .ok()
            .and_then(Result::ok);
        let own_names =
            account.map(|account| account.display_name.as_str()).into_iter().chain(["บอท", "bot"]);
        let known: Vec<_> =
            (members.into_iter().map(|member| (member.name.clone(), Mention::Person(member))))
                .chain(own_names.map(|name| (name.to_owned(), Mention::ThisBot)))
                .chain([("All".to_owned(), Mention::Everyone)])
                .collect();
        Ok(resolve_names(&text, mentions, &known))
    }

    pub(super) async fn person(&self, chat: Chat<'_>, user: &str) -> Person {
        let (known, now) = (self.names.all().get(user).cloned(), self.clock.now());
        let name = match known {
            Some((name, until)) if now < until => name,
            stale => {
                let (name, fresh_for) = match (self.api.display_name(chat, user).await, stale) {
                    (Ok(name), _) => (name, FRESH_FOR),
                    (Err(_), Some((name, _))) => (name, RETRY_AFTER),
                    (Err(_), None) => {
                        (format!("LINE-{}", &user[user.len().saturating_sub(4)..]), RETRY_AFTER)
                    }
                };
                self.names.keep(user, &name, now + fresh_for);
                name
            }
        };
        Person::new(PersonId::new(Platform::Line, user), &name)
    }
}
