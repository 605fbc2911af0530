//! LINE's part of the conversation: the address, the keys, the webhook and the rich menu.

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::Setup;
use super::saved::Setting;
use super::token::{Accepted, TokenQuestion};
use super::words::SetupPhrase;
use crate::cli::settings::public_origin;
use crate::domain::clean_name;
use crate::platforms::line::{Api, DefaultMenu, Failure, test_routes, webhook_url};
use crate::platforms::web;

const TOKEN: TokenQuestion = TokenQuestion {
    setting: Setting::LineToken,
    directions: SetupPhrase::WhereIsLineToken,
    prompt: SetupPhrase::PasteLineToken,
    refusal: SetupPhrase::LineTokenRefused,
};

struct Bot {
    api: Api,
    add_friend_link: Option<String>,
}

impl Setup {
    /// The address comes first. Getting one is the longest step, and so the likeliest place to stop.
    pub async fn connect_line(&mut self) -> anyhow::Result<()> {
        self.terminal.heading(SetupPhrase::Plain("LINE".to_owned()));
        let mut address = self.choose_address()?;
        let Accepted { token, bot: Bot { api, add_friend_link }, .. } =
            self.choose_token(TOKEN, Self::check_line_token).await?;
        let secret = self.choose_secret(&api).await?;
        self.save(&[(Setting::LineToken, &token), (Setting::LineSecret, &secret)])?;

        while !self.test_address(&api, &address).await? {
            if !self.terminal.confirm(SetupPhrase::TryAgain, true)? {
                break;
            }
            address = self.ask_address(Some(address))?;
        }
        self.save(&[(Setting::PublicUrl, &address)])?;
        let is_webhook_on = self.set_webhook(&api, &webhook_url(&address)).await?;
        self.set_rich_menu(&api).await?;

        self.terminal.say(SetupPhrase::ConsoleSwitches { is_webhook_on });
        self.terminal.pause(SetupPhrase::PressEnter)?;
        if let Some(link) = add_friend_link {
            self.terminal.say(SetupPhrase::AddOnLine);
            self.terminal.show_link(&link);
            self.terminal.pause(SetupPhrase::AfterAddingFriend)?;
        }
        Ok(())
    }

    /// A first address is saved at once. One that may be working stays until LINE has tested the new one.
    fn choose_address(&mut self) -> anyhow::Result<String> {
        if let Some(saved) = self.current(Setting::PublicUrl).and_then(|it| https_origin(&it)) {
            return self.ask_address(Some(saved));
        }
        self.terminal.say(SetupPhrase::WhereIsAddress { port: self.options.listen()?.port() });
        let address = self.ask_address(None)?;
        self.save(&[(Setting::PublicUrl, &address)])?;
        Ok(address)
    }

    fn ask_address(&self, usual: Option<String>) -> anyhow::Result<String> {
        loop {
            let typed = self.terminal.ask(SetupPhrase::TypeAddress(usual.as_deref()))?;
            match if typed.is_empty() { usual.clone() } else { https_origin(&typed) } {
                Some(address) => return Ok(address),
                None => self.terminal.warn(SetupPhrase::BadAddress),
            }
        }
    }

    async fn check_line_token(&self, token: String) -> anyhow::Result<Option<Accepted<Bot>>> {
        let api = self.options.line_api(token.clone())?;
        let ask = async || match api.account().await {
            Err(Failure::Unauthorised) => Ok(None),
            answer => answer.map(Some),
        };
        let Some(account) = self.terminal.with_retries(ask).await? else { return Ok(None) };
        let (name, add_friend_link) =
            (clean_name(&account.display_name), account.add_friend_link());
        Ok(Some(Accepted { token, name, bot: Bot { api, add_friend_link } }))
    }

    async fn choose_secret(&mut self, api: &Api) -> anyhow::Result<String> {
        if let Some(saved) = self.current_secret(Setting::LineSecret)
            && self.check_secret(api, &saved).await? != Some(false)
        {
            return Ok(saved);
        }
        self.terminal.say(SetupPhrase::WhereIsLineSecret);
        loop {
            let secret = self.ask_secret(Setting::LineSecret, SetupPhrase::PasteLineSecret)?;
            match self.check_secret(api, &secret).await? {
                Some(false) => self.terminal.warn(SetupPhrase::LineSecretRefused),
                verdict => {
                    self.terminal
                        .succeed(SetupPhrase::SecretTaken { is_checked: verdict.is_some() });
                    return Ok(secret);
                }
            }
        }
    }

    /// `None` if LINE will not say, as for a token that is not of the long-lived kind.
    async fn check_secret(&self, api: &Api, secret: &str) -> anyhow::Result<Option<bool>> {
        let ask = async || match api.is_own_secret(secret).await {
            Err(Failure::Refused { .. }) => Ok(None),
            answer => answer.map(Some),
        };
        Ok(self.terminal.with_retries(ask).await?)
    }

    /// Whether LINE can reach this machine at `address`. Nothing at LINE is changed.
    async fn test_address(&self, api: &Api, address: &str) -> anyhow::Result<bool> {
        let (listen, shutdown) = (self.options.listen()?, CancellationToken::new());
        let server = if self.is_bot_running {
            None
        } else {
            let listener = TcpListener::bind(listen).await?;
            Some(tokio::spawn(web::serve(listener, test_routes(), shutdown.clone())))
        };
        self.terminal.say(SetupPhrase::TestingAddress(address));
        let trial = api.test_webhook(Some(&webhook_url(address))).await;
        shutdown.cancel();
        if let Some(server) = server {
            server.await?;
        }

        // A bot that is running does not yet have the new settings, and answers 401 or 404.
        let cause = match trial {
            Ok(it)
                if it.has_passed()
                    || self.is_bot_running && matches!(it.status_code, 401 | 404) =>
            {
                self.terminal.succeed(SetupPhrase::AddressWorks);
                return Ok(true);
            }
            Ok(it) => format!("{} {}", it.reason, it.status_code),
            Err(failure) => failure.to_string(),
        };
        self.terminal.warn(SetupPhrase::AddressFails { cause: &cause, port: listen.port() });
        Ok(false)
    }

    /// Says whether the console's Use webhook switch is on.
    async fn set_webhook(&self, api: &Api, wanted: &str) -> anyhow::Result<bool> {
        let terminal = &self.terminal;
        let old = terminal.with_retries(async || api.endpoint().await).await?;
        let is_wanted = match &old {
            Some(old) if old.url == wanted => false,
            Some(old) => {
                terminal.confirm(SetupPhrase::ReplaceWebhook { old: &old.url, wanted }, false)?
            }
            None => true,
        };
        if is_wanted {
            terminal.with_retries(async || api.set_endpoint(wanted).await).await?;
            terminal.succeed(SetupPhrase::WebhookSet(wanted));
        }
        Ok(old.is_some_and(|old| old.is_on))
    }

    async fn set_rich_menu(&self, api: &Api) -> anyhow::Result<()> {
        let (terminal, language) = (&self.terminal, self.options.language()?);
        let old = terminal.with_retries(async || api.default_menu().await).await?;
        let question = match &old {
            DefaultMenu::None | DefaultMenu::Own(_) => None,
            DefaultMenu::Other(menu) => {
                Some(SetupPhrase::ReplaceMenu(Some(clean_name(&menu.name))))
            }
            DefaultMenu::Managed => Some(SetupPhrase::ReplaceMenu(None)),
        };
        if question.map_or(Ok(true), |question| terminal.confirm(question, false))? {
            match api.replace_default_menu(old, language).await {
                Ok(()) => terminal.succeed(SetupPhrase::MenuSet),
                Err(failure) => terminal.warn(SetupPhrase::MenuNotSet(&failure.to_string())),
            }
        }
        Ok(())
    }
}

/// LINE takes only HTTPS, so that may be left out. A bare number would be read as an IP address.
fn https_origin(typed: &str) -> Option<String> {
    let address = if typed.contains("://") { typed.to_owned() } else { format!("https://{typed}") };
    public_origin(&address).ok().filter(|it| it.starts_with("https://") && typed.contains('.'))
}
