//! Plays a script against the bot, and writes down what people see. A line of a script is one of:
//!
//! - `name: Thai | English`, typed in the group. With no `|`, it is the same in both.
//! - `name alone: ...`, typed in their one-to-one chat.
//! - `name taps words`, for the newest button that sends those words.
//! - `name uses command {options}`, a slash command.
//! - `wait seconds`, `appoint` to make ครู an organiser, or `lots` to give White to a Swiss's top seed.
//!
//! Every label that the bot prints on the way is typed too. `{code}` stands for the last code that the bot gave out.

use std::fmt::Write;

use serde_json::Value;

use super::super::club::Club;
use super::super::stand_in::Seen;
use super::super::stand_in::discord::{DIRECT, HALL};
use super::super::stand_in::line::GROUP;
use crate::chat::{Command, GameCommand, Language, ResultCommand, parse_message};
use crate::domain::table::PlayerAction;
use crate::domain::tournament::Tournament;
use crate::domain::{Code, Place, Platform, RoomId, RoomKind};
use crate::rules::Side;

const SCRIPTS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/conversations/transcripts/scripts");

pub struct Transcript {
    club: Club,
    language: Language,
    last_code: String,
    text: String,
}

impl Transcript {
    pub async fn of(name: &str, platform: Platform, language: Language) -> String {
        let script = std::fs::read_to_string(format!("{SCRIPTS}/{name}.txt")).unwrap();
        let club = Club::with(platform, async |_, setup| setup.language = language).await;
        let mut transcript = Self { club, language, last_code: String::new(), text: String::new() };
        for line in script.lines().filter(|line| !line.is_empty()) {
            let line = line.replace("{code}", &transcript.last_code);
            for message in transcript.play(&line).await {
                transcript.write_message(&message);
                transcript.type_labels(&line, &message).await;
            }
        }
        transcript.text
    }

    async fn play(&mut self, line: &str) -> Vec<Seen> {
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        if first == "appoint" {
            self.appoint().await
        } else if first == "lots" {
            self.fix_lots().await
        } else if first == "wait" {
            self.wait(rest.parse().unwrap()).await
        } else if let Some(words) = rest.strip_prefix("taps ") {
            self.tap(first, words).await
        } else if let Some(command) = rest.strip_prefix("uses ") {
            let (command, options) = command.split_once(' ').unwrap_or((command, "{}"));
            writeln!(self.text, "\n> {first} uses /{command} {options}").unwrap();
            self.club.slash(HALL, first, command, serde_json::from_str(options).unwrap()).await
        } else {
            let (who, versions) = line.split_once(": ").unwrap();
            let (thai, english) = versions.split_once(" | ").unwrap_or((versions, versions));
            let text = if self.language == Language::Thai { thai } else { english };
            writeln!(self.text, "\n> {who}: {text}").unwrap();
            match who.strip_suffix(" alone") {
                None => self.club.says(who, text).await,
                Some(name) => self.club.says_alone(name, text).await,
            }
        }
    }

    async fn appoint(&mut self) -> Vec<Seen> {
        writeln!(self.text, "\n(ครู is an organiser)").unwrap();
        self.club.organiser().await;
        Vec::new()
    }

    async fn fix_lots(&mut self) -> Vec<Seen> {
        let tournament = Tournament { first_side: Side::White, ..self.club.tournament().await };
        let mut tx = self.club.host.store.begin().await.unwrap();
        tx.save_tournament(&tournament, &tournament.person_ids(), self.club.now()).await.unwrap();
        tx.commit().await.unwrap();
        Vec::new()
    }

    async fn wait(&mut self, seconds: u64) -> Vec<Seen> {
        writeln!(self.text, "\n({seconds} seconds pass)").unwrap();
        let on_discord = self.club.discord.visible(HALL, "nobody");
        let on_line = self.club.line.visible(GROUP).len();
        self.club.waits(seconds).await;
        let mut new = self.club.news_since(&on_discord, HALL, "nobody").await;
        new.extend(self.club.line.visible(GROUP).split_off(on_line));
        new
    }

    async fn tap(&mut self, name: &str, words: &str) -> Vec<Seen> {
        for post in self.club.posts(name).iter().rev() {
            let sends_words = |(_, action): &&(String, String)| words_of(action).starts_with(words);
            if let Some((label, _)) = post.seen.buttons.iter().find(sends_words) {
                writeln!(self.text, "\n> {name} taps [{label}]").unwrap();
                return self.club.taps_on(name, post, label).await;
            }
        }
        panic!("no button sends {words:?} after:\n{}", self.text)
    }

    /// Types each of a message's labels where it was posted, and checks that it is read as its
    /// button would be. Nothing is carried out, so the script goes on undisturbed.
    async fn type_labels(&self, line: &str, message: &Seen) {
        let name = line.split([' ', ':']).next().unwrap();
        let is_alone = line.contains(" alone: ");
        let id = match (self.club.platform, is_alone) {
            (Platform::Discord, true) => DIRECT.to_string(),
            (Platform::Discord, false) => HALL.to_string(),
            (_, true) => format!("user/{}", self.club.line.user(name)),
            (_, false) => format!("group/{GROUP}"),
        };
        // Of this kind, it is read as strictly as a group and leaves the open question alone.
        let place = Place::alone(RoomId::new(self.club.platform, id), RoomKind::Page);
        for (label, action) in &message.buttons {
            let typed = self.club.host.read(&place, None, label, &[]).await;
            let typed =
                typed.unwrap_or_else(|| panic!("[{label}] is not understood")).parsed.command;
            let tapped = parse_message(&words_of(action), &[], true).unwrap().command;
            let is_move =
                matches!(typed, Command::Game(GameCommand::Act(_, PlayerAction::Move(_))));
            // The button also names the offer that it declines.
            let is_decline = typed == GameCommand::Act(None, PlayerAction::Decline(None)).into()
                && words_of(action).starts_with("decline");
            // And the report that it answers.
            let unnamed = |command: &Command| match *command {
                Command::Result(ResultCommand::Answer { agrees, .. }) => Some(agrees),
                _ => None,
            };
            let is_answer = unnamed(&typed).is_some() && unnamed(&typed) == unnamed(&tapped);
            assert!(
                typed == tapped || is_move || is_decline || is_answer,
                "[{label}] is {typed:?}, not {tapped:?}"
            );
        }
    }

    fn write_message(&mut self, message: &Seen) {
        let mut lines: Vec<String> = message.text.lines().map(str::to_owned).collect();
        let words = message.text.split([' ', '`', '\n']).filter(|word| word.contains('-'));
        if let Some(code) = words.filter_map(Code::parse).next_back() {
            self.last_code = code.to_string();
        }
        if !message.pings.is_empty() {
            lines.push(format!("(notifies {})", message.pings.join(", ")));
        } else if !message.is_silent && self.club.platform == Platform::Line {
            lines.push("(notifies the chat)".to_owned());
        }
        if message.has_board {
            lines.push("(picture)".to_owned());
        }
        let button =
            |(label, action): &(String, String)| format!("[{label}: {}]", words_of(action));
        let link = |(label, address): &(String, String)| format!("[{label}: {address}]");
        // Discord lists every piece that can move, which would bury the rest.
        let buttons = message.buttons.iter().filter(|(_, action)| !action.contains("|pick "));
        let controls: Vec<_> = buttons.map(button).chain(message.links.iter().map(link)).collect();
        lines.extend(controls.chunks(4).map(|row| row.join(" ")));
        for (index, line) in lines.iter().enumerate() {
            let line = format!("{} {line}", if index == 0 { "<" } else { " " });
            writeln!(self.text, "{}", line.trim_end()).unwrap();
        }
    }
}

/// The command that a button sends, without its table and revision. LINE's is inside an action.
fn words_of(action: &str) -> String {
    let postback = serde_json::from_str::<Value>(action).ok();
    let data = postback.as_ref().and_then(|action| action["data"].as_str()).unwrap_or(action);
    data.splitn(4, '|').last().unwrap().to_owned()
}
