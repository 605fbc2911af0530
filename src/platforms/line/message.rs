//! A card as LINE's message objects.

use serde_json::{Map, Value, json};

use super::Line;
use super::flex::{self, Taps};
use crate::chat::{Alert, Attachment, Card, Span, TimePhrase, cut};
use crate::domain::Moment;
use crate::host::publish_board;
use crate::store::PublishedAttachment;

/// In UTF-16 units.
const LONGEST_TEXT: usize = 5000;
const LONGEST_ALT_TEXT: usize = 400;
const MOST_MENTIONS: usize = 20;

/// One bad object loses the whole call, so each style is the fallback for the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// A mention of someone who has left the group is refused.
    WithMentions,
    Rich,
    Plain,
}

/// A card whose picture and files have their addresses.
pub(super) struct Draft<'a> {
    card: &'a Card,
    /// By LINE's clock.
    now: Moment,
    words: String,
    pub picture: Option<String>,
    links: Vec<String>,
    /// What must be stored for those addresses to work.
    pub attachments: Vec<PublishedAttachment>,
}

impl<'a> Draft<'a> {
    pub fn new(line: &Line, card: &'a Card) -> Self {
        let mut attachments = Vec::new();
        let (origin, hash) = (&line.config.public_url, |purpose: &str, content: &str| {
            format!("{:032x}", line.key_for(purpose, content))
        });
        let mut picture = card.board.as_ref().map(|board| {
            let (published, position) = publish_board(&board.picture, &card.owners, hash);
            let address = format!("{origin}/files/{}/{position}/board.png", published.key);
            attachments.push(published);
            address
        });
        let mut address = |attachment: Attachment, file_name: &str| {
            let published =
                PublishedAttachment::new(attachment, &card.owners, |content| hash("file", content));
            let address = format!("{origin}/files/{}/{file_name}", published.key);
            attachments.push(published);
            address
        };
        let now = line.api.time.now();
        let mut words: String = card.text.iter().map(|span| written(span, now)).collect();
        let mut links = Vec::new();
        for document in &card.documents {
            match document.sheet() {
                // The rest of the message is left for the links.
                Some(sheet) if sheet.encode_utf16().count() < LONGEST_TEXT - 1000 => {
                    words += &format!("\n{sheet}")
                }
                _ if picture.is_none() && document.content.media_type() == Attachment::PNG => {
                    picture = Some(address(document.content.clone(), &document.file_name))
                }
                _ => links.push(address(document.content.clone(), &document.file_name)),
            }
        }
        Self { card, now, words, picture, links, attachments }
    }

    /// A bubble cannot hold a mention, so one takes a message of its own.
    pub fn can_ping(&self) -> bool {
        let pings = self.card.text.iter().filter(|span| matches!(span, Span::Ping(_))).count();
        self.card.alert == Alert::Mention && (1..=MOST_MENTIONS).contains(&pings)
    }

    /// One or two objects.
    pub fn messages(&self, style: Style, taps: Taps<'_>) -> Vec<Value> {
        let Self { card, words, picture, links, .. } = self;
        if style == Style::Plain {
            return vec![self.plain()];
        }
        // Only text can hold a mention or a link, or be copied.
        let pings = style == Style::WithMentions && self.can_ping();
        let has_bubble = picture.is_some() || !card.buttons.is_empty() || !card.links.is_empty();
        let apart = match pings {
            true => Some(self.with_mentions()),
            false
                if !has_bubble
                    || !links.is_empty()
                    || card.text.iter().any(|span| matches!(span, Span::Copyable(_))) =>
            {
                Some(text([words].into_iter().chain(links)))
            }
            false => None,
        };
        let bubble = has_bubble.then(|| {
            let contents =
                flex::bubble(card, apart.is_none().then_some(words), picture.as_deref(), taps);
            flex::with(
                json!({"type": "flex", "altText": cut(words, LONGEST_ALT_TEXT)}),
                "contents",
                contents,
            )
        });
        apart.into_iter().chain(bubble).collect()
    }

    /// The position in words with a link to its picture, or else what to type for each button.
    fn plain(&self) -> Value {
        let instead: Vec<String> = match &self.card.board {
            Some(board) => vec![board.alt.replace("; ", "\n")],
            None => (self.card.buttons.iter().flatten())
                .map(|button| format!("{}: /{}", button.label, button.tap.words))
                .collect(),
        };
        text(
            [&self.words]
                .into_iter()
                .chain(&self.picture)
                .chain(&self.links)
                .chain(&instead)
                .chain(self.card.links.iter().map(|link| &link.url)),
        )
    }

    fn with_mentions(&self) -> Value {
        let (mut text, mut substitution) = (String::new(), Map::new());
        for span in &self.card.text {
            if let Span::Ping(person) = span {
                let key = format!("p{}", substitution.len());
                text += &format!("{{{key}}}");
                let mentionee = json!({"type": "user", "userId": person.id.id});
                substitution.insert(key, json!({"type": "mention", "mentionee": mentionee}));
            } else {
                text += &written(span, self.now).replace('{', "{{").replace('}', "}}");
            }
        }
        json!({"type": "textV2", "text": text, "substitution": substitution})
    }
}

fn text<'t>(lines: impl Iterator<Item = &'t String>) -> Value {
    let lines: Vec<&str> = lines.map(String::as_str).collect();
    json!({"type": "text", "text": cut(&lines.join("\n"), LONGEST_TEXT)})
}

/// A message cannot count down, so a deadline is also given as the time in Thailand.
fn written(span: &Span, now: Moment) -> String {
    match span {
        Span::Words(words) | Span::Copyable(words) => words.clone(),
        Span::Ping(person) | Span::Name(person) => format!("@{}", person.name),
        Span::Countdown { until, left } => {
            format!("{left} ({})", until.in_thailand().strftime("%H:%M:%S"))
        }
        &Span::Deadline { until, language, .. } => language.say(TimePhrase::MoveBy { until, now }),
    }
}
