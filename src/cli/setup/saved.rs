//! The settings that the conversation saves.

use super::Setup;
use super::words::SetupPhrase;
use crate::cli::dotenv;
use crate::cli::settings::{given, secret};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Language,
    Listen,
    PublicUrl,
    DiscordToken,
    LineToken,
    LineSecret,
}

impl Setting {
    fn name(self) -> &'static str {
        match self {
            Self::Language => "DEFAULT_LANGUAGE",
            Self::Listen => "LISTEN",
            Self::PublicUrl => "PUBLIC_URL",
            Self::DiscordToken => "DISCORD_TOKEN",
            Self::LineToken => "LINE_CHANNEL_ACCESS_TOKEN",
            Self::LineSecret => "LINE_CHANNEL_SECRET",
        }
    }
}

impl Setup {
    pub fn has(&mut self, setting: Setting) -> bool {
        self.current(setting).is_some()
    }

    pub fn current(&mut self, setting: Setting) -> Option<String> {
        given(self.option(setting)).map(str::to_owned)
    }

    /// The one that is set already, unless it could not be a secret at all.
    pub fn current_secret(&mut self, setting: Setting) -> Option<String> {
        secret(setting.name(), &self.current(setting)?).ok()
    }

    /// Asks until what is pasted could be a secret.
    pub fn ask_secret(
        &self,
        setting: Setting,
        question: SetupPhrase<'_>,
    ) -> anyhow::Result<String> {
        loop {
            let pasted = self.terminal.ask_unseen(question.clone())?;
            match secret(setting.name(), &pasted) {
                Ok(secret) if secret.is_empty() => self.terminal.say(SetupPhrase::HowToPaste),
                Ok(secret) => return Ok(secret),
                Err(_) => self.terminal.warn(SetupPhrase::StrayCharacter),
            }
        }
    }

    /// Saves all of them or none. The bot does not start with half of LINE's settings.
    pub fn save(&mut self, answers: &[(Setting, &str)]) -> anyhow::Result<()> {
        for &(setting, value) in answers {
            let (before, in_file) = (self.current(setting), dotenv::value_of(setting.name())?);
            if before.is_some_and(|before| before != value && Some(before) != in_file) {
                self.terminal.warn(SetupPhrase::SetElsewhere(setting.name()));
            }
            *self.option(setting) = Some(value.to_owned());
        }
        dotenv::save(&Vec::from_iter(answers.iter().map(|&(it, value)| (it.name(), value))))
    }

    fn option(&mut self, setting: Setting) -> &mut Option<String> {
        let options = &mut self.options;
        match setting {
            Setting::Language => &mut options.default_language,
            Setting::Listen => &mut options.listen,
            Setting::PublicUrl => &mut options.public_url,
            Setting::DiscordToken => &mut options.discord_token,
            Setting::LineToken => &mut options.line_channel_access_token,
            Setting::LineSecret => &mut options.line_channel_secret,
        }
    }
}
