//! Pairing two visitors who are waiting for the same kind of game.

use super::CommandResult;
use super::challenge::{require_free_seat, spec_here, terms_of};
use super::context::CommandContext;
use crate::chat::{GameOptions, GamePhrase, PagePhrase, SeekCommand};
use crate::domain::Player;
use crate::domain::table::Table;
use crate::host::Answer;
use crate::host::services::tables::{self, Start};
use crate::rules::BySide;
use crate::store::Seek;

/// The answer is the game once there is one, even to someone who was too late to cancel.
pub async fn handle(cx: &mut CommandContext<'_>, command: &SeekCommand) -> CommandResult {
    let me = cx.sender();
    cx.tx.lock_seeks().await?;
    match command {
        SeekCommand::Start(options) => {
            require_free_seat(cx).await?;
            let terms = terms_of(cx, options);
            let seek =
                Seek { person: me.clone(), rules: terms.rules, pace: terms.pace, table: None };
            cx.tx.add_seek(&seek, cx.now).await?;
        }
        SeekCommand::Renew => {}
        SeekCommand::Cancel => cx.tx.cancel_seek(&me.id).await?,
    }
    let table = match cx.tx.renew_seek(&me.id, cx.now).await? {
        Some(Seek { table: Some(id), .. }) => cx.tx.table(id).await?,
        Some(own) => pair(cx, &own).await?,
        None if *command == SeekCommand::Cancel => None,
        None => return Err(cx.refuse(PagePhrase::SeekIsGone)),
    };
    Ok(table.map_or_else(|| cx.done(), |table| Answer::Admitted(table.key)))
}

async fn pair(cx: &mut CommandContext<'_>, own: &Seek) -> CommandResult<Option<Table>> {
    let Some(other) = cx.tx.matching_seek(own, cx.now).await? else { return Ok(None) };
    let own_side = tables::random_side();
    let players = BySide::from_fn(|side| {
        let seek = if side == own_side { own } else { &other };
        (Player::Person(seek.person.clone()), cx.room.place.clone())
    });
    let options =
        GameOptions { rules: Some(own.rules), pace: Some(own.pace), ..GameOptions::default() };
    let spec = spec_here(cx, terms_of(cx, &options), Start::Game(players));
    let opened = tables::open(&mut cx.tx, spec, cx.now).await?;
    let table = opened.map_err(|why| cx.refuse(GamePhrase::Refusal(&why)))?;
    cx.tx.pair_seeks([&own.person.id, &other.person.id], table.id).await?;
    Ok(Some(table))
}
