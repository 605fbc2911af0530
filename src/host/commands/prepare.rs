//! What a command needs that is too slow for a transaction, and so is done before it.

use crate::chat::{
    AccountCommand, Bookmark, Card, Command, Confirmation, Settings, Study, TableCommand,
};
use crate::domain::{Purpose, RoomId, TableId};
use crate::host::{Host, ReplyVisibility, Request};
use crate::store::Result;

#[derive(Default)]
pub struct Prepared {
    /// The club's other rooms that may be listed and watched from here.
    pub open_rooms: Vec<RoomId>,
    pub study: Option<Study>,
    /// The whole answer, to a command that only reads a club's history.
    pub report: Option<Card>,
    /// A finished game from another room, which the sender may look at from this one.
    pub past_game: Option<TableId>,
    /// The sender has asked to be forgotten, and now confirms it.
    pub is_erasure_confirmed: bool,
}

impl Host {
    pub async fn prepared(&self, request: &Request) -> Result<Prepared> {
        let mut prepared = Prepared::default();
        match &request.parsed.command {
            Command::Tables | Command::Watch(_) => {
                prepared.open_rooms = self.open_rooms(&request.place).await?
            }
            Command::Show(record) => prepared.study = self.read_study(record, request).await?,
            Command::Step(at) | Command::PlayFrom(at) | Command::Review(at) => {
                prepared.study = self.reopen_study(at, request).await?
            }
            Command::Leaderboard(..) | Command::Stats(_) | Command::History(_) => {
                prepared.report = self.report(request, self.settings_for(request).await?).await?
            }
            Command::At(
                number,
                TableCommand::Record | TableCommand::Show | TableCommand::Review,
            ) => prepared.past_game = self.past_game(request, *number).await?,
            Command::Account(AccountCommand::Forget(Some(confirmation))) => {
                let mut tx = self.store.read().await?;
                let asked = tx
                    .live_code(&Purpose::Forget(request.person.id.clone()), self.clock.now())
                    .await?;
                prepared.is_erasure_confirmed = match confirmation {
                    Confirmation::Button(code) => asked.as_ref() == Some(code),
                    // A page has asked for itself.
                    Confirmation::Typed => {
                        asked.is_some() || matches!(request.visibility, ReplyVisibility::Page(_))
                    }
                };
                let member = tx.member(&request.person.id).await?;
                drop(tx);
                if prepared.is_erasure_confirmed {
                    let _turn = self.unowned_search.lock().await;
                    self.store.erase_unowned(&member).await?;
                }
            }
            _ => {}
        }
        Ok(prepared)
    }

    async fn settings_for(&self, request: &Request) -> Result<Settings> {
        let room = self.store.read().await?.room(&request.place.id).await?;
        Ok(self.defaults.with(room.map(|room| room.choices).unwrap_or_default()))
    }

    async fn read_study(&self, record: &[u8], request: &Request) -> Result<Option<Study>> {
        let rules = self.settings_for(request).await?.rules;
        let (slot, record) =
            (self.record_readers.wait(&request.requester()).await, record.to_vec());
        let owners = vec![request.person.id.clone()];
        Ok(slot.run(move || Study::read(&record, rules).owned_by(owners)).await)
    }

    async fn reopen_study(&self, at: &Bookmark, request: &Request) -> Result<Option<Study>> {
        let (slot, game) = (self.record_readers.wait(&request.requester()).await, at.game);
        let Some((pgn, owners)) = self.store.read().await?.study(&at.key).await? else {
            return Ok(None);
        };
        Ok(slot.run(move || Study::reopen(&pgn, game).owned_by(owners)).await)
    }
}
