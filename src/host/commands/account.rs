//! What people decide about themselves: linking, refusing challenges, and being forgotten.

use super::{CommandContext, CommandResult};
use crate::chat::{AccountCommand, AccountPhrase, Confirmation, Verb, views};
use crate::domain::{Code, PersonId, Purpose};
use crate::host::Answer;
use crate::host::services::accounts;
use crate::host::services::erasure::erase;
use crate::store::Member;

impl CommandContext<'_> {
    pub async fn grant(&mut self, wish: &AccountCommand) -> CommandResult {
        let (me, language) = (&self.request.person.id, self.settings.language);
        let member = self.tx.member(me).await?;
        match wish {
            AccountCommand::Link if self.request.is_public() => Err(self
                .refuse(AccountPhrase::LinkInPrivate(me.platform.capabilities().private_answers))),
            AccountCommand::Link if member.is_linked() => {
                Err(self.refuse(AccountPhrase::AlreadyLinked))
            }
            AccountCommand::Link => {
                let code = self.tx.code_for(&Purpose::Link(me.clone()), self.now).await?;
                Ok(Answer::Reply(views::code::code(
                    language,
                    AccountPhrase::PassOnToLink,
                    Verb::Link,
                    &code,
                )))
            }
            AccountCommand::Unlink if !member.is_linked() => {
                Err(self.refuse(AccountPhrase::NotLinked))
            }
            AccountCommand::Unlink => {
                accounts::unlink(self.tx, &member).await?;
                self.reply(AccountPhrase::Unlinked)
            }
            &AccountCommand::RefuseChallenges(refuses) => {
                self.tx.refuse_challenges(&member, refuses).await?;
                self.reply(AccountPhrase::RefusingChallenges(refuses))
            }
            AccountCommand::Forget(Some(Confirmation::Button(_)))
                if !self.prepared.is_erasure_confirmed =>
            {
                Err(self.refuse(AccountPhrase::NotYourButton))
            }
            AccountCommand::Forget(_) => self.forget(&member).await,
        }
    }

    pub async fn link(&mut self, first: &PersonId, code: &Code) -> CommandResult {
        let me = &self.request.person.id;
        if self.request.is_public() {
            self.tx.spend_code(code).await?;
            return Err(self.refuse(AccountPhrase::CodeWasExposed));
        } else if first.platform == me.platform {
            return Err(self.refuse(AccountPhrase::LinkAcrossApps));
        }
        self.charge_rating_rebuild().await?;
        self.tx.lock_ratings().await?;
        let (first, second) = (self.tx.member(first).await?, self.tx.member(me).await?);
        if first.is_linked() || second.is_linked() {
            return Err(self.refuse(AccountPhrase::AlreadyLinked));
        }
        self.tx.spend_code(code).await?;
        accounts::link(self.tx, &first, &second).await?;
        self.reply(AccountPhrase::Linked)
    }

    async fn forget(&mut self, member: &Member) -> CommandResult {
        if !self.prepared.is_erasure_confirmed {
            let code = self
                .tx
                .code_for(&Purpose::Forget(self.request.person.id.clone()), self.now)
                .await?;
            return Ok(Answer::Reply(views::account::confirm_forget(
                self.settings.language,
                &code,
            )));
        }
        let is_done = erase(self.tx, member, self.now).await?;
        self.reply(if is_done { AccountPhrase::Forgotten } else { AccountPhrase::BeingForgotten })
    }
}
