//! A move can arrive after an outage and before the timer has given that time back. A game clock
//! must not be charged for it.

use super::CommandResult;
use super::context::CommandContext;
use crate::domain::Outage;
use crate::domain::table::{Action, Table};
use crate::host::services::tables;
use crate::host::workers::timers::outage_began;

/// The locked table, once its game clock has got back every outage up to now.
pub async fn give_back(cx: &mut CommandContext<'_>, table: Table) -> CommandResult<Table> {
    let Some(play) = table.play().filter(|play| play.is_game_clock_running()) else {
        return Ok(table);
    };
    let platform = play.on_move().room.platform;
    let mut outages = cx.tx.outages_after(platform, play.since).await?;

    // A page may be served by an instance that has left the platform to another.
    let state = cx
        .host
        .platforms
        .get(&platform)
        .filter(|state| state.is_up() || !cx.request.is_from_page());
    let reported = state.and_then(|state| state.unrecorded()).map(|outage| outage.began);
    let began =
        cx.tx.heartbeat(platform).await?.and_then(|last| outage_began(reported, last, cx.now));
    outages.extend(began.map(|began| Outage { began, ended: cx.now }));

    if outages.is_empty() {
        return Ok(table);
    }
    let (table, _) =
        tables::apply_to_locked(&mut cx.tx, table, Action::GiveBack(outages), cx.now).await?;
    Ok(table)
}
