//! Getting a token that its platform accepts.

use super::Setup;
use super::saved::Setting;
use super::words::SetupPhrase;

/// What is said in asking for one platform's token.
pub struct TokenQuestion {
    pub setting: Setting,
    pub directions: SetupPhrase<'static>,
    pub prompt: SetupPhrase<'static>,
    pub refusal: SetupPhrase<'static>,
}

/// A token that works, with what the platform told of its bot.
pub struct Accepted<T> {
    pub token: String,
    pub name: String,
    pub bot: T,
}

impl Setup {
    /// Offers the saved token, and then asks until one works. `check` gives `None` for a refused one.
    pub async fn choose_token<T>(
        &mut self,
        question: TokenQuestion,
        check: impl AsyncFn(&Self, String) -> anyhow::Result<Option<Accepted<T>>>,
    ) -> anyhow::Result<Accepted<T>> {
        if let Some(token) = self.current_secret(question.setting) {
            match check(self, token).await? {
                Some(saved)
                    if self.terminal.confirm(SetupPhrase::KeepBot(&saved.name), true)? =>
                {
                    return Ok(saved);
                }
                Some(_) => {}
                None => self.terminal.warn(SetupPhrase::SavedTokenRefused),
            }
        }
        self.terminal.say(question.directions);
        loop {
            let token = self.ask_secret(question.setting, question.prompt.clone())?;
            if let Some(accepted) = check(self, token).await? {
                self.terminal.succeed(SetupPhrase::TokenAccepted(&accepted.name));
                return Ok(accepted);
            }
            self.terminal.warn(question.refusal.clone());
        }
    }
}
