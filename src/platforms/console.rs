//! A group chat in the terminal. Each line is `name: text`, and a name is a person.
//! `name (private): text` is their one-to-one chat with the bot.

use std::io::{IsTerminal, Write};

use async_trait::async_trait;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};

use crate::chat::{
    Button, ButtonKind, Card, MENTION, Mention, PostMode, RoomPhrase, Tone, text_board,
};
use crate::domain::{Person, Place, Platform, RoomId, RoomKind};
use crate::host::{
    DeliveryError, Host, MessageSender, MissingPermissions, OutgoingMessage, Reading, Receipt,
    ReplyVisibility, Request, TimeSource,
};

const BOT_NAMES: [&str; 3] = ["makruk", "bot", "บอท"];
const PRIVATE_MARKS: [&str; 2] = ["(private)", "(ส่วนตัว)"];
const PRIVATE_ROOM: &str = "private/";
/// In bytes. The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 64 * 1024;

pub struct Terminal(pub TimeSource);

#[async_trait]
impl MessageSender for Terminal {
    fn platform(&self) -> Platform {
        Platform::Console
    }

    async fn deliver(
        &self,
        room: &RoomId,
        messages: &[OutgoingMessage],
        _: &[String],
    ) -> Result<Vec<Receipt>, DeliveryError> {
        let only_for = room.id.strip_prefix(PRIVATE_ROOM);
        let heading = only_for.map(|name| format!("(→ {name}) ")).unwrap_or_default();
        let print = |outgoing: &OutgoingMessage| {
            // A live board is worth showing again when the console is reopened.
            if outgoing.mode == PostMode::EditOnly && outgoing.card.board.is_none() {
                return Ok(Receipt::default());
            }
            writeln!(std::io::stdout(), "{heading}{}\n", written(&outgoing.card))
                .map_err(|_| DeliveryError::Unreachable)?;
            Ok(Receipt { arrived: Some(self.0.now()), ..Receipt::default() })
        };
        messages.iter().map(print).collect()
    }

    async fn is_open_to_club(&self, _: &RoomId) -> bool {
        true
    }
}

/// Reads lines until the input ends. Each is answered in full before the next is read.
pub async fn run(host: &Host) -> anyhow::Result<()> {
    let how_to = host.defaults.language.say(RoomPhrase::ConsoleHowTo);
    if std::io::stdin().is_terminal() {
        eprintln!("{how_to}\n");
    }
    host.mark_up(Platform::Console);
    let mut input = BufReader::new(tokio::io::stdin());
    let mut starts_line = true;
    loop {
        host.wait_until_idle(Platform::Console).await?;
        let mut bytes = Vec::new();
        if (&mut input).take(LONGEST_LINE).read_until(b'\n', &mut bytes).await? == 0 {
            return Ok(host.wait_until_idle(Platform::Console).await?);
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{feff}').trim();
        match line.split_once([':', '：']).filter(|(name, _)| !name.trim().is_empty()) {
            _ if !starts_line || line.is_empty() => {}
            Some((name, text)) => say(host, name, text).await,
            None => eprintln!("{how_to}"),
        }
        starts_line = bytes.ends_with(b"\n");
    }
}

async fn say(host: &Host, name: &str, text: &str) {
    let alone = PRIVATE_MARKS.iter().find_map(|mark| name.trim().strip_suffix(mark));
    let person = Person::named(Platform::Console, alone.unwrap_or(name));
    let (room, kind) = match alone {
        Some(_) => {
            (format!("{PRIVATE_ROOM}{}", person.name), RoomKind::OneToOne(Some(person.id.clone())))
        }
        None => ("main".to_owned(), RoomKind::Group),
    };
    let mut mentions = Vec::new();
    let text = text.replace(MENTION, "");
    let words = text.split_whitespace().map(|word| match word.split_once('@') {
        Some((before, name)) if !name.is_empty() => {
            mentions.push(if BOT_NAMES.contains(&name) {
                Mention::ThisBot
            } else {
                Mention::Person(Person::named(Platform::Console, name))
            });
            format!("{before}{MENTION}")
        }
        _ => word.to_owned(),
    });
    let text = words.collect::<Vec<_>>().join(" ");
    let place = Place::alone(RoomId::new(Platform::Console, room), kind);
    let Some(Reading { parsed, target }) =
        host.read(&place, Some(&person.id), &text, &mentions).await
    else {
        return;
    };
    let request = Request {
        event: None,
        place,
        person,
        sent: host.clock.now(),
        thought: None,
        is_redelivery: false,
        parsed,
        target,
        visibility: ReplyVisibility::Room,
        reply_token: None,
        missing_permissions: MissingPermissions::default(),
        // Whoever has the terminal has the database too.
        is_organiser: true,
    };
    host.handle(request).await;
}

/// Buttons are shown with the words that do the same. A live board has too many to repeat each move.
fn written(card: &Card) -> String {
    let mut parts = vec![card.plain_text()];
    parts.extend(card.board.iter().map(|board| text_board(&board.picture)));
    parts.extend(
        card.documents
            .iter()
            .filter_map(|document| document.content.text())
            .map(|text| format!("\n{}", text.trim_end())),
    );
    let is_live_game = card.picker.is_some() && card.board.iter().any(|board| board.page.is_some());
    let is_shown = |button: &&Button| !is_live_game || button.tone != Tone::Plain;
    let written = |button: &Button| match button.kind {
        ButtonKind::Private => {
            format!("[{} {}: /{}]", button.label, PRIVATE_MARKS[0], button.tap.words)
        }
        ButtonKind::Silent | ButtonKind::Echoed => {
            format!("[{} /{}]", button.label, button.tap.words)
        }
    };
    let rows = (card.buttons.iter())
        .map(|row| row.iter().filter(is_shown).map(written).collect::<Vec<_>>().join(" "));
    parts.extend(rows.filter(|row| !row.is_empty()));
    parts.extend(card.links.iter().map(|link| format!("{}: {}", link.label, link.url)));
    parts.join("\n")
}
