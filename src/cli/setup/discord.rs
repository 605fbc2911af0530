//! Discord's part of the conversation: the token, the Message Content intent and the invitation.

use super::Setup;
use super::saved::Setting;
use super::words::SetupPhrase;
use crate::domain::clean_name;
use crate::host::TimeSource;
use crate::platforms::discord::{Api, Application};

/// A token that Discord has accepted.
struct Bot {
    token: String,
    api: Api,
    application: Application,
}

impl Setup {
    pub async fn connect_discord(&mut self) -> anyhow::Result<()> {
        self.terminal.heading(SetupPhrase::Plain("Discord".to_owned()));
        let Bot { token, api, application } = self.choose_discord_bot().await?;
        self.save(&[(Setting::DiscordToken, &token)])?;

        let terminal = &self.terminal;
        if !application.may_read_chat() && terminal.confirm(SetupPhrase::AllowReadingChat, true)? {
            match api.allow_reading_chat(&application).await {
                Ok(()) => terminal.succeed(SetupPhrase::ReadsChat),
                Err(failure) => terminal.warn(SetupPhrase::CannotReadChat(&failure.to_string())),
            }
        }
        terminal.say(SetupPhrase::InviteToDiscord);
        terminal.show_link(&application.invite_link());
        Ok(terminal.pause(SetupPhrase::AfterInviting)?)
    }

    async fn choose_discord_bot(&mut self) -> anyhow::Result<Bot> {
        if let Some(token) = self.current_secret(Setting::DiscordToken) {
            match self.discord_bot(token).await? {
                Some(bot) if self.terminal.confirm(SetupPhrase::KeepBot(&bot.name()), true)? => {
                    return Ok(bot);
                }
                Some(_) => {}
                None => self.terminal.warn(SetupPhrase::SavedTokenRefused),
            }
        }
        self.terminal.say(SetupPhrase::WhereIsDiscordToken);
        loop {
            let token = self.ask_secret(Setting::DiscordToken, SetupPhrase::PasteDiscordToken)?;
            if let Some(bot) = self.discord_bot(token).await? {
                self.terminal.succeed(SetupPhrase::TokenAccepted(&bot.name()));
                return Ok(bot);
            }
            self.terminal.warn(SetupPhrase::DiscordTokenRefused);
        }
    }

    /// `None` if Discord refuses the token.
    async fn discord_bot(&self, token: String) -> anyhow::Result<Option<Bot>> {
        let api = Api::new(self.options.discord_with(token.clone())?, TimeSource::system());
        let ask = async || match api.application().await {
            Err(failure) if failure.is_wrong_token() => Ok(None),
            answer => answer.map(Some),
        };
        let application = self.terminal.with_retries(ask).await?;
        Ok(application.map(|application| Bot { token, api, application }))
    }
}

impl Bot {
    fn name(&self) -> String {
        clean_name(&self.application.name)
    }
}
