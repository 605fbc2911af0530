//! Discord's part of the conversation: the token, the Message Content intent and the invitation.

use super::Setup;
use super::saved::Setting;
use super::token::{Accepted, TokenQuestion};
use super::words::SetupPhrase;
use crate::domain::clean_name;
use crate::host::TimeSource;
use crate::platforms::discord::{Api, Application};

const TOKEN: TokenQuestion = TokenQuestion {
    setting: Setting::DiscordToken,
    directions: SetupPhrase::WhereIsDiscordToken,
    prompt: SetupPhrase::PasteDiscordToken,
    refusal: SetupPhrase::DiscordTokenRefused,
};

struct Bot {
    api: Api,
    application: Application,
}

impl Setup {
    pub async fn connect_discord(&mut self) -> anyhow::Result<()> {
        self.terminal.heading(SetupPhrase::Plain("Discord".to_owned()));
        let Accepted { token, bot: Bot { api, application }, .. } =
            self.choose_token(TOKEN, Self::check_discord_token).await?;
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

    async fn check_discord_token(&self, token: String) -> anyhow::Result<Option<Accepted<Bot>>> {
        let api = Api::new(self.options.discord_with(token.clone())?, TimeSource::system());
        let ask = async || match api.application().await {
            Err(failure) if failure.is_wrong_token() => Ok(None),
            answer => answer.map(Some),
        };
        let application = self.terminal.with_retries(ask).await?;
        Ok(application.map(|application| Accepted {
            token,
            name: clean_name(&application.name),
            bot: Bot { api, application },
        }))
    }
}
