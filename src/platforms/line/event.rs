//! A webhook event, and what it means. LINE adds kinds and fields unannounced, so whatever is not
//! understood is ordinary chat.

use serde::Deserialize;
use serde_json::Value;

use super::Chat;
use super::flex::tap_in_message;
use crate::chat::{ButtonData, Command, MENTION, Mention, ParseError};
use crate::domain::{Moment, Person, PersonId, Platform, Target};
use crate::host::redact;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Event {
    #[serde(rename = "webhookEventId")]
    pub id: String,
    timestamp: i64,
    pub reply_token: Option<String>,
    mode: Option<String>,
    #[serde(default)]
    delivery_context: DeliveryContext,
    source: Source,
    #[serde(flatten)]
    kind: Kind,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct DeliveryContext {
    is_redelivery: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Source {
    group_id: Option<String>,
    room_id: Option<String>,
    user_id: Option<String>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Kind {
    Message {
        message: Message,
    },
    Postback {
        postback: Postback,
    },
    Join,
    Follow,
    Leave,
    Unfollow,
    /// Edits among them: an edited message is never a move.
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Message {
    Text {
        text: String,
        mention: Option<Mentions>,
        #[serde(default)]
        emojis: Vec<Emoji>,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Mentions {
    #[serde(default)]
    mentionees: Vec<Mentionee>,
}

/// `index` and `length` are in UTF-16 units.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Mentionee {
    #[serde(rename = "type")]
    kind: Option<String>,
    index: usize,
    length: usize,
    user_id: Option<String>,
    #[serde(default)]
    is_self: bool,
}

/// Where the text has a name in brackets for one of LINE's own emoji, in UTF-16 units.
#[derive(Deserialize)]
struct Emoji {
    index: usize,
    length: usize,
}

#[derive(Deserialize)]
struct Postback {
    data: String,
}

pub(super) enum Meaning {
    /// With a placeholder for each mention.
    Typed(String, Vec<Mention>),
    /// A sticker, a picture or the like.
    Wordless,
    /// With the subject and the revision that the button was made for.
    Tapped(Command, Option<Target>),
    Joined,
    Left,
    Other,
}

impl Event {
    /// `None` for an event that is malformed, or that is meant for another bot on the same account.
    pub fn read(value: Value) -> Option<Self> {
        let refuse = |why: String| {
            let kind = value["type"].as_str().filter(|kind| is_id(kind)).unwrap_or("unnamed");
            tracing::warn!("cannot decode LINE's {kind} event: {why}");
        };
        let event = Self::deserialize(&value).map_err(|error| refuse(redact(error))).ok()?;
        let Source { group_id, room_id, user_id } = &event.source;
        let ids = [group_id, room_id, user_id, &event.reply_token];
        if !is_id(&event.id) || !ids.into_iter().flatten().all(|id| is_id(id)) {
            refuse("one of its ids has a stray character".to_owned());
            return None;
        }
        (event.mode.as_deref() != Some("standby")).then_some(event)
    }

    /// By LINE's clock.
    pub fn timestamp(&self) -> Moment {
        Moment(self.timestamp)
    }

    pub fn chat(&self) -> Option<Chat<'_>> {
        let Source { group_id, room_id, user_id } = &self.source;
        (group_id.as_deref().map(Chat::Group))
            .or(room_id.as_deref().map(Chat::Room))
            .or(user_id.as_deref().map(Chat::User))
    }

    /// Its timestamp is then the first delivery's.
    pub fn is_redelivery(&self) -> bool {
        self.delivery_context.is_redelivery
    }

    pub fn user(&self) -> Option<&str> {
        self.source.user_id.as_deref()
    }

    pub fn meaning(&self) -> Meaning {
        match &self.kind {
            Kind::Message { message: Message::Text { text, mention, emojis } } => {
                let mentionees = mention.as_ref().map_or(&[][..], |all| &all.mentionees);
                tap_in_message(text).map(|tap| tapped(Some(tap))).unwrap_or_else(|| {
                    let (text, mentions) = extract_mentions(text, mentionees, emojis);
                    Meaning::Typed(text, mentions)
                })
            }
            Kind::Postback { postback } => tapped(ButtonData::parse(&postback.data)),
            Kind::Join | Kind::Follow => Meaning::Joined,
            Kind::Leave | Kind::Unfollow => Meaning::Left,
            Kind::Message { .. } => Meaning::Wordless,
            Kind::Other => Meaning::Other,
        }
    }
}

fn tapped(tap: Option<ButtonData>) -> Meaning {
    let command =
        tap.as_ref().and_then(ButtonData::command).unwrap_or(Command::Invalid(ParseError::Unknown));
    Meaning::Tapped(command, tap.and_then(|tap| tap.target))
}

/// Ids go into addresses and the database as they are.
fn is_id(id: &str) -> bool {
    (1..=200).contains(&id.len())
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// The text with a placeholder for each mention and no names of emoji, and who is mentioned.
fn extract_mentions(
    text: &str,
    mentionees: &[Mentionee],
    emojis: &[Emoji],
) -> (String, Vec<Mention>) {
    let mut units: Vec<u16> = text.encode_utf16().collect();
    for &Emoji { index, length } in emojis {
        // Spaces keep the mentions where LINE says that they are.
        units.iter_mut().skip(index).take(length).for_each(|unit| *unit = b' '.into());
    }
    let part = |units: &[u16]| String::from_utf16_lossy(units).replace(MENTION, "");
    let mut in_order: Vec<_> = mentionees.iter().collect();
    in_order.sort_by_key(|mentionee| mentionee.index);

    let (mut lifted, mut mentions, mut done) = (String::new(), Vec::new(), 0);
    for mentionee in in_order {
        let end = mentionee.index.saturating_add(mentionee.length);
        if let (Some(before), Some(name)) =
            (units.get(done..mentionee.index), units.get(mentionee.index..end))
        {
            lifted += &format!("{}{MENTION}", part(before));
            mentions.push(mentionee.who(&part(name)));
            done = end;
        }
    }
    (lifted + &part(&units[done..]), mentions)
}

impl Mentionee {
    fn who(&self, written: &str) -> Mention {
        match self.user_id.as_deref().filter(|id| is_id(id)) {
            _ if self.is_self => Mention::ThisBot,
            _ if self.kind.as_deref() == Some("all") => Mention::Everyone,
            Some(id) => {
                let name = written.strip_prefix('@').unwrap_or(written);
                Mention::Person(Person::new(PersonId::new(Platform::Line, id), name))
            }
            None => Mention::Hidden,
        }
    }
}
