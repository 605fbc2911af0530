//! A room's settings.

use super::Language;
use crate::domain::{Pace, Platform};
use crate::render::Look;
use crate::rules::Variant;

/// How a room plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub language: Language,
    pub rules: Variant,
    pub pace: Pace,
    pub look: Look,
    /// Whether each game gets a thread of its own.
    pub threads: bool,
    /// Whether games are played away from the room, which gets no boards.
    pub quiet: bool,
}

/// The settings that a room has chosen. The rest follow the operator's defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SettingOverrides {
    pub language: Option<Language>,
    pub rules: Option<Variant>,
    pub pace: Option<Pace>,
    pub look: Option<Look>,
    pub threads: Option<bool>,
    pub quiet: Option<bool>,
}

impl Settings {
    /// A room that can be posted in only on a reply token could not carry a whole round's boards.
    pub fn has_quiet_tournaments(self, platform: Platform) -> bool {
        self.quiet || platform.capabilities().needs_reply_tokens
    }

    pub fn with(self, overrides: SettingOverrides) -> Self {
        Self {
            language: overrides.language.unwrap_or(self.language),
            rules: overrides.rules.unwrap_or(self.rules),
            pace: overrides.pace.unwrap_or(self.pace),
            look: overrides.look.unwrap_or(self.look),
            threads: overrides.threads.unwrap_or(self.threads),
            quiet: overrides.quiet.unwrap_or(self.quiet),
        }
    }
}
