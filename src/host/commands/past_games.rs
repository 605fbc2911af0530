//! Who may see a finished game. It can take a call to the platform, so it is settled before a
//! command's transaction.

use futures_util::future::try_join_all;

use crate::chat::TableNumber;
use crate::domain::TableId;
use crate::domain::rating::{PastGame, PastGames};
use crate::domain::table::Table;
use crate::host::{Host, Request};
use crate::store::{Ladder, Member, Result, Scope};

/// Someone who asks about past games, and where from.
pub struct Viewer<'a> {
    host: &'a Host,
    request: &'a Request,
    pub member: Member,
    pub ladder: Ladder,
}

impl<'a> Viewer<'a> {
    pub async fn of(host: &'a Host, request: &'a Request) -> Result<Self> {
        let mut tx = host.store.read().await?;
        let member = tx.member(&request.person.id).await?;
        Ok(Self { host, request, member, ladder: tx.ladder_of(&request.place.club).await? })
    }

    /// Alone with the bot, people see their own games from every club. Otherwise it is this club's.
    pub fn scope(&self, member: Member) -> Scope {
        let is_everywhere = self.request.place.is_one_to_one() && member.id == self.member.id;
        Scope { member, ladder: (!is_everywhere).then(|| self.ladder.clone()) }
    }

    /// A page of games, with those that the viewer may not see counted but left out.
    pub async fn past_games(&self, scope: &Scope, from: Option<i64>) -> Result<PastGames> {
        let past =
            self.host.store.read().await?.past_games(scope, from, &self.request.place.id).await?;
        let may_see = async |game: &PastGame| match game.table() {
            Some(table) => self.may_see(table).await,
            None => Ok(true),
        };
        let allowed = try_join_all(Vec::from_iter(past.games.iter().map(may_see))).await?;
        let hidden = allowed.iter().filter(|&&is_allowed| !is_allowed).count();
        let games = past.games.into_iter().zip(allowed);
        let games = games.filter_map(|(game, is_allowed)| is_allowed.then_some(game)).collect();
        Ok(PastGames { games, hidden, ..past })
    }

    /// Their own games, this room's, and those of their club's rooms that everyone there can see.
    async fn may_see(&self, table: &Table) -> Result<bool> {
        if table.is_played_in(&self.request.place.id)
            || self.member.identities.iter().any(|id| table.involves(id))
        {
            return Ok(true);
        }
        let mut rooms: Vec<_> = table.people().into_iter().map(|(_, room)| room).collect();
        rooms.dedup();
        for id in rooms {
            let room = self.host.store.read().await?.room(id).await?;
            if room.is_some_and(|room| room.ladder == self.ladder)
                && let Some(platform) = self.host.platforms.get(&id.platform)
                && platform.sender.is_open_to_club(id).await
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The finished game that a command names, if its sender may see it.
pub async fn named_past_game(
    host: &Host,
    request: &Request,
    number: TableNumber,
) -> Result<Option<TableId>> {
    let store = &host.store;
    let table = match (request.target_table(), number) {
        (Some(id), _) => store.read().await?.table(id).await?,
        (None, Some(number)) => store.read().await?.table_numbered(&request.place, number).await?,
        (None, None) => None,
    };
    let Some(table) = table.filter(|table| table.play().is_some() && !table.is_live()) else {
        return Ok(None);
    };
    Ok(Viewer::of(host, request).await?.may_see(&table).await?.then_some(table.id))
}
