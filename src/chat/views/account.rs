//! Cards about a person's own account.

use super::questions::confirm;
use crate::chat::{AccountPhrase, Button, Card, Language, Verb};
use crate::domain::Code;

/// How things stand, with a button for each change.
pub fn menu(language: Language, is_linked: bool, takes_challenges: bool) -> Card {
    let button = |verb: Verb| Button::of(verb, language);
    let lines = [
        AccountPhrase::Heading,
        AccountPhrase::TakesChallenges(takes_challenges),
        AccountPhrase::IsLinked(is_linked),
    ];
    let challenges = if takes_challenges { Verb::REFUSE } else { Verb::WELCOME };
    Card::saying(lines.map(|line| language.say(line)).join("\n• "))
        .with_buttons([challenges, if is_linked { Verb::UNLINK } else { Verb::LINK }].map(button))
        .with_buttons([Verb::PAGE, Verb::SIGN_OUT].map(button))
        .with_buttons([Verb::FORGET, Verb::MENU].map(button))
}

pub fn confirm_forget(language: Language, code: &Code) -> Card {
    confirm(language, AccountPhrase::ConfirmForget, Verb::FORGET, None, Some(code))
}
