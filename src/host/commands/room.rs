//! Commands for the room itself.

use super::{CommandContext, CommandError, CommandResult};
use crate::chat::{
    Card, CommonPhrase, GamePhrase, OrganiserPhrase, RoomPhrase, SettingOverrides, views,
};
use crate::domain::table::Table;
use crate::host::Answer;
use crate::store::{Following, SeatTokenOwner};

impl CommandContext<'_> {
    pub async fn list_tables(&mut self) -> CommandResult {
        let here = self.tx.live_tables(&self.room.place.id).await?;
        let mut tables: Vec<_> = here.into_iter().map(|table| (table, true)).collect();
        for room in &self.prepared.open_rooms {
            let games = self
                .tx
                .live_tables(room)
                .await?
                .into_iter()
                .filter(|table| table.room == *room && table.play().is_some());
            tables.extend(games.map(|table| (table, false)));
        }
        Ok(Answer::Reply(views::room::tables(self.settings.language, &tables)))
    }

    pub async fn watch(&mut self, number: u32) -> CommandResult {
        let table = self.tx.table_numbered(&self.room.place, number).await?;
        // A table in a private room gets the same answer as one that does not exist.
        let table = table.ok_or_else(|| self.refuse(CommonPhrase::NoSuchTable))?;
        if table.live_play().is_some() && self.prepared.open_rooms.contains(&table.room) {
            self.start_watching(&table, Following::Watching).await
        } else if self.tx.follower(table.id.into(), &self.room.place.id).await?.is_some() {
            self.show(&table, None).await
        } else {
            Err(self.refuse(CommonPhrase::NoSuchTable))
        }
    }

    pub async fn start_watching(&mut self, table: &Table, how: Following) -> CommandResult {
        self.need_permissions(false)?;
        let watched = self.tx.watched_tables(&self.room.place.id).await?;
        self.need_space(watched.len())?;
        self.tx.follow_table(table.id, &self.room.place, how).await?;
        self.show(table, None).await
    }

    pub async fn unwatch(&mut self, number: Option<u32>) -> CommandResult {
        let mut watched = self.tx.watched_tables(&self.room.place.id).await?;
        watched.retain(|table| number.is_none_or(|number| number == table.number));
        match &watched[..] {
            [] => Err(self.refuse(RoomPhrase::NotWatching)),
            [table] => {
                self.tx.unfollow(table.id.into(), &self.room.place.id).await?;
                Ok(Answer::Reply(self.say(RoomPhrase::Unwatched(table.number))))
            }
            several => Err(CommandError::Refused(Box::new(views::room::which_to_unwatch(
                self.settings.language,
                several,
            )))),
        }
    }

    /// A link moves for whoever opens it, so it is never said where others can hear.
    pub async fn private_links(&mut self) -> CommandResult {
        let origin = self.public_url.ok_or_else(|| self.refuse(GamePhrase::NoPage))?;
        if self.request.is_public() {
            return Err(self.refuse(GamePhrase::AskInPrivate(
                self.room.place.id.platform.capabilities().private_answers,
            )));
        }
        let (person, mut seats) = (&self.request.person.id, Vec::new());
        for table in self
            .tx
            .games_of_room_or_person(&self.room.place.id, person)
            .await?
            .into_iter()
            .filter(|table| table.involves(person))
        {
            let pass =
                self.tx.seat_token(table.id, &SeatTokenOwner::Player(person.clone())).await?;
            let url = format!("{origin}/t/{}#seat={pass}", table.key);
            seats.push((table, url));
        }
        if seats.is_empty() {
            return Err(self.refuse(GamePhrase::NoLiveGame));
        }
        Ok(Answer::Reply(views::game::seats(self.settings.language, &seats)))
    }

    pub async fn change_settings(&mut self, choices: SettingOverrides) -> CommandResult {
        if self.room.is_locked
            && choices != SettingOverrides::default()
            && !self.is_organiser().await?
        {
            return Err(self.refuse(OrganiserPhrase::SettingsAreLocked));
        }
        if choices.threads == Some(true) {
            if !self.room.place.can_have_threads() {
                return Err(self.refuse(RoomPhrase::NoThreadsHere));
            }
            self.need_permissions(true)?;
        }
        self.tx.change_settings(&self.room.place.id, choices).await?;
        self.settings = self.settings.with(choices);
        let card = views::room::settings(self.settings, self.room.place.can_have_threads());
        Ok(Answer::Reply(Card {
            board: choices.look.map(|_| views::room::sample_board(self.settings)),
            ..card
        }))
    }
}
