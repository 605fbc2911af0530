//! Cards about a person's own account.

use super::questions::confirm;
use crate::chat::{AccountPhrase, Card, Language, Verb};
use crate::domain::Code;

pub fn confirm_forget(language: Language, code: &Code) -> Card {
    confirm(language, AccountPhrase::ConfirmForget, Verb::FORGET, None, Some(code))
}
