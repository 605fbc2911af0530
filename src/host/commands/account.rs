//! What people decide about themselves: linking accounts, refusing challenges, and erasure.

use super::CommandResult;
use super::context::{CommandContext, Invocation};
use crate::chat::{
    AccountCommand, AccountPhrase, Confirmation, OwnGamesPhrase, PagePhrase, Verb, views,
};
use crate::domain::{Code, CodePurpose, PersonId};
use crate::host::services::accounts;
use crate::host::services::erasure::erase;
use crate::host::{Answer, Host, Request};
use crate::store;

pub async fn handle(call: &mut Invocation<'_>, command: &AccountCommand) -> CommandResult {
    match command {
        AccountCommand::Menu => menu(call.begin_even_if_barred().await?).await,
        AccountCommand::Link => give_link_code(call.begin_even_if_barred().await?).await,
        AccountCommand::Unlink => unlink(call.begin_even_if_barred().await?).await,
        AccountCommand::SignOut => sign_out(call.begin_even_if_barred().await?).await,
        AccountCommand::RefuseChallenges(refuses) => {
            refuse_challenges(call.begin_even_if_barred().await?, *refuses).await
        }
        AccountCommand::Forget(confirmation) => forget(call, confirmation.as_ref()).await,
    }
}

async fn menu(cx: &mut CommandContext<'_>) -> CommandResult {
    let member = cx.tx.member(&cx.sender().id).await?;
    let card = views::account::menu(cx.language(), member.is_linked(), !member.refuses_challenges);
    Ok(Answer::Reply(card))
}

async fn give_link_code(cx: &mut CommandContext<'_>) -> CommandResult {
    let me = &cx.sender().id;
    if cx.request.is_public() {
        return Err(
            cx.refuse(AccountPhrase::LinkInPrivate(me.platform.capabilities().private_answers))
        );
    } else if cx.tx.member(me).await?.is_linked() {
        return Err(cx.refuse(AccountPhrase::AlreadyLinked));
    }
    let code = cx.tx.code_for(&CodePurpose::Link(me.clone()), cx.now).await?;
    Ok(Answer::Reply(views::code::code(
        cx.language(),
        AccountPhrase::PassOnToLink,
        Verb::LINK,
        &code,
    )))
}

/// Links the sender to `first`, the account that asked for the code.
pub async fn link_by_code(
    cx: &mut CommandContext<'_>,
    first: &PersonId,
    code: &Code,
) -> CommandResult {
    let me = &cx.sender().id;
    if cx.request.is_public() {
        cx.tx.spend_code(code).await?;
        return Err(cx.refuse(AccountPhrase::CodeWasExposed));
    } else if first.platform == me.platform {
        return Err(cx.refuse(AccountPhrase::LinkAcrossApps));
    }
    cx.charge_rating_rebuild().await?;
    cx.tx.lock_ratings().await?;
    let (first, second) = (cx.tx.member(first).await?, cx.tx.member(me).await?);
    if first.is_linked() || second.is_linked() {
        return Err(cx.refuse(AccountPhrase::AlreadyLinked));
    }
    cx.tx.spend_code(code).await?;
    accounts::link(&mut cx.tx, &first, &second).await?;
    cx.reply(AccountPhrase::Linked)
}

async fn unlink(cx: &mut CommandContext<'_>) -> CommandResult {
    let member = cx.tx.member(&cx.sender().id).await?;
    if !member.is_linked() {
        return Err(cx.refuse(AccountPhrase::NotLinked));
    }
    accounts::unlink(&mut cx.tx, &member).await?;
    cx.reply(AccountPhrase::Unlinked)
}

async fn sign_out(cx: &mut CommandContext<'_>) -> CommandResult {
    for person in cx.tx.member(&cx.sender().id).await?.identities {
        cx.tx.sign_out_everywhere(&person).await?;
    }
    cx.reply(OwnGamesPhrase::SignedOut)
}

async fn refuse_challenges(cx: &mut CommandContext<'_>, refuses: bool) -> CommandResult {
    let member = cx.tx.member(&cx.sender().id).await?;
    cx.tx.refuse_challenges(&member, refuses).await?;
    cx.reply(AccountPhrase::RefusingChallenges(refuses))
}

/// Asks first, and erases only when that is confirmed.
async fn forget(call: &mut Invocation<'_>, confirmation: Option<&Confirmation>) -> CommandResult {
    let is_confirmed = match confirmation {
        Some(confirmation) => prepare_erasure(call.host, call.request, confirmation).await?,
        None => false,
    };
    let cx = call.begin_even_if_barred().await?;
    let me = &cx.sender().id;
    if is_confirmed {
        let member = cx.tx.member(me).await?;
        let is_done = erase(&mut cx.tx, &member, cx.now).await?;
        return match (cx.request.is_from_page(), is_done) {
            (true, _) => Ok(Answer::Done(cx.say(PagePhrase::Erased { is_done }))),
            (false, true) => cx.reply(AccountPhrase::Forgotten),
            (false, false) => cx.reply(AccountPhrase::BeingForgotten),
        };
    } else if let Some(Confirmation::Button(_)) = confirmation {
        return Err(cx.refuse(AccountPhrase::NotYourButton));
    }
    let code = cx.tx.code_for(&CodePurpose::Forget(me.clone()), cx.now).await?;
    Ok(Answer::Reply(views::account::confirm_forget(cx.language(), &code)))
}

/// Says whether the confirmation is good. If so, it first erases the older pictures that have no
/// owner stored, since finding those is too slow for a transaction.
async fn prepare_erasure(
    host: &Host,
    request: &Request,
    confirmation: &Confirmation,
) -> store::Result<bool> {
    let me = &request.person.id;
    let asked = host
        .store
        .read()
        .await?
        .live_code(&CodePurpose::Forget(me.clone()), host.clock.now())
        .await?;
    let is_confirmed = match confirmation {
        Confirmation::Button(code) => asked.as_ref() == Some(code),
        // A page asks its own question.
        Confirmation::Typed => asked.is_some() || request.is_from_page(),
    };
    if is_confirmed {
        let member = host.store.read().await?.member(me).await?;
        let _one_at_a_time = host.unowned_search.lock().await;
        host.store.erase_unowned(&member).await?;
    }
    Ok(is_confirmed)
}
