//! Reads a message in the light of its room: the buttons on the screen, and the open question.

use std::time::Duration;

use super::Host;
use crate::chat::{
    ButtonData, Command, GameCommand, Language, MENTION, Mention, ParsedMessage, Verb, is_label,
    parse_message,
};
use crate::domain::table::PlayerAction;
use crate::domain::{PersonId, Place, Target};
use crate::notation::normalize;
use crate::store::{BUTTON_LIFE, Question, Result};

/// In a group, how long a button's label counts with no `/` and no mention.
const LABEL_LIFE: Duration = Duration::from_mins(10);
/// In characters, with room for particles.
const LONGEST_LABEL: usize = 60;

/// A command, with the subject and revision of the button or the question that it answers.
pub struct Reading {
    pub parsed: ParsedMessage,
    pub target: Option<Target>,
}

impl Reading {
    /// `is_asked` says that the room's open question is for the speaker.
    fn as_typed(mut parsed: ParsedMessage, text: &str, is_asked: bool) -> Self {
        parsed.only_asks |= !is_asked && is_bare_resignation(&parsed, text);
        Self { parsed, target: None }
    }
}

impl Host {
    /// `None` for ordinary chat. A sticker or a picture is given as no text, since it too closes a
    /// question that was put to someone else.
    pub async fn read(
        &self,
        place: &Place,
        speaker: Option<&PersonId>,
        text: &str,
        mentions: &[Mention],
    ) -> Option<Reading> {
        let parsed = parse_message(text, mentions, place.is_one_to_one());
        let in_context = self.read_in_context(place, speaker, text, parsed.clone());
        self.unless_db_stalls(in_context).await.unwrap_or_else(|error| {
            // A command still gets its answer, if only that the database is down.
            self.report_db_error(&error, "cannot read a room's context");
            parsed
                .filter(|parsed| !is_general_answer(parsed))
                .map(|parsed| Reading::as_typed(parsed, text, false))
        })
    }

    async fn read_in_context(
        &self,
        place: &Place,
        speaker: Option<&PersonId>,
        text: &str,
        parsed: Option<ParsedMessage>,
    ) -> Result<Option<Reading>> {
        let (room, now) = (&place.id, self.clock.now());
        let mut reader = self.store.read().await?;
        let question = if place.is_shared() { reader.question(room, now).await? } else { None };
        let is_move = parsed.as_ref().is_some_and(|parsed| {
            matches!(parsed.command, Command::Game(GameCommand::Act(_, PlayerAction::Move(_))))
        });
        let is_addressed = place.is_one_to_one()
            || text.trim_start().starts_with('/')
            || parsed.as_ref().is_some_and(|parsed| !parsed.is_unaddressed);
        let is_unread =
            parsed.as_ref().is_none_or(|parsed| matches!(parsed.command, Command::Invalid(_)));
        let life = if is_addressed && is_unread { BUTTON_LIFE } else { LABEL_LIFE };
        let buttons =
            if is_move { Vec::new() } else { reader.buttons_since(room, now - life).await? };
        drop(reader);

        let is_to_someone_else = !is_addressed && text.contains(MENTION);
        let is_answer = parsed.as_ref().is_some_and(is_general_answer);
        let is_theirs = |question: &Question| {
            !is_to_someone_else
                && question.person.as_ref().map_or(is_answer, |asked| Some(asked) == speaker)
        };
        let closes_question = question.as_ref().is_some_and(|question| !is_theirs(question));
        let reading = if is_answer {
            let open = question.filter(|question| is_theirs(question) && !question.is_unsent);
            parsed
                .zip(open)
                .map(|(parsed, question)| Reading { parsed, target: Some(question.target) })
        } else {
            let tapped = (!is_to_someone_else).then(|| typed_label(text, &buttons)).flatten();
            let is_asked = question.as_ref().is_some_and(is_theirs);
            tapped.or(parsed.map(|parsed| Reading::as_typed(parsed, text, is_asked)))
        };

        // Once the talk has moved on, a word such as ไม่จับเวลา must not change the room's settings.
        let is_chat = reading.is_none() && !is_addressed;
        let changes_room =
            |tap: &ButtonData| tap.command().is_some_and(|command| command.may_need_organiser());
        let outdated: Vec<_> =
            buttons.iter().filter(|(_, tap)| is_chat && changes_room(tap)).collect();
        if closes_question || !outdated.is_empty() {
            let mut tx = self.store.begin().await?;
            if closes_question {
                tx.close_question(room).await?;
            }
            for (label, _) in outdated {
                tx.backdate_button(room, label, now - 2 * LABEL_LIFE).await?;
            }
            tx.commit().await?;
        }
        Ok(reading)
    }
}

/// The tap that a message stands for, if it is the label of one of `buttons`.
fn typed_label(text: &str, buttons: &[(String, ButtonData)]) -> Option<Reading> {
    let text = text.trim().trim_start_matches(['/', MENTION]);
    let text = text.chars().nth(LONGEST_LABEL).is_none().then(|| normalize(text))?;
    let (_, tap) = buttons.iter().find(|(label, _)| is_label(&text, label))?;
    Some(Reading { parsed: ParsedMessage::addressed(tap.command()?), target: tap.target })
}

/// A yes or a no that says neither whom nor which table it is for.
fn is_general_answer(parsed: &ParsedMessage) -> bool {
    parsed.is_unaddressed && matches!(parsed.command, Command::Game(GameCommand::Answer(None, _)))
}

/// ยอมแพ้ or ยืนยัน in a group, which may be meant for a friend. The button's whole label cannot be.
fn is_bare_resignation(parsed: &ParsedMessage, text: &str) -> bool {
    use PlayerAction::{Confirm, Resign};
    let is_whole_label = |language| is_label(&normalize(text), &Verb::CONFIRM.label(language));
    parsed.is_unaddressed
        && matches!(parsed.command, Command::Game(GameCommand::Act(_, Resign | Confirm)))
        && !Language::BOTH.into_iter().any(is_whole_label)
}
