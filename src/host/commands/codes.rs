//! Codes: handing one out for a table, and using one of any kind.

use super::{CommandContext, CommandResult};
use crate::chat::{CodePhrase, CommonPhrase, GameOptions, GamePhrase, TableCommand, Verb, views};
use crate::domain::table::{Action, PlayerAction, Refusal, Sender, Table};
use crate::domain::{Code, Purpose, TableId};
use crate::host::runtime::limits::{GUESSES, ROOMS_PER_TABLE};
use crate::host::services::tables;
use crate::host::{Answer, ReplyVisibility};
use crate::store::{Bucket, Following};

impl CommandContext<'_> {
    /// With no options, someone at a table wants its code, and anyone else wants a game.
    pub async fn invite_as_fits(&mut self) -> CommandResult {
        let live = self.tx.live_tables(&self.room.place.id).await?;
        if live.iter().any(|table| table.side_of(&self.request.person.id).is_some()) {
            self.at_table(None, &TableCommand::Invite).await
        } else {
            self.invite(&GameOptions::default()).await
        }
    }

    pub async fn hand_out_code(&mut self, table: &Table) -> CommandResult {
        let (me, language) = (&self.request.person.id, self.settings.language);
        let card = match table.open_challenge() {
            Some(challenge) if challenge.by.id == *me && challenge.to.is_none() => {
                let code = self.tx.code_for(&Purpose::Play(table.id), self.now).await?;
                views::code::code(
                    language,
                    views::code::pass_on_to_play(table, self.now),
                    Verb::Join,
                    &code,
                )
            }
            _ if self.play_of(table)?.side_of(me).is_none() => {
                return Err(self.refuse_at(table, &Refusal::NotYourTable));
            }
            _ => views::code::code_to_watch(
                language,
                table,
                &self.tx.code_for(&Purpose::Watch(table.id), self.now).await?,
            ),
        };
        Ok(Answer::Reply(card))
    }

    pub async fn join(&mut self, code: &Code) -> CommandResult {
        match self.look_up(code).await? {
            Purpose::Play(_) | Purpose::Watch(_) if self.room.is_barred => Err(self.barred()),
            Purpose::Play(table) => self.take_seat(table, code).await,
            Purpose::Watch(table) => self.watch_by_code(table).await,
            _ if self.is_on_page() => Err(self.refuse(CodePhrase::NotForThePage)),
            Purpose::Link(first) => self.link(&first, code).await,
            Purpose::Unite(room) => self.unite(&room, code).await,
            Purpose::Organise { replaces_others } => self.appoint(code, replaces_others).await,
            Purpose::Forget(_) => Err(self.refuse(CodePhrase::BadCode)),
        }
    }

    /// A try is paid for before the code is looked at, and a right one is paid back.
    async fn look_up(&mut self, code: &Code) -> CommandResult<Purpose> {
        let person = &self.request.person.id;
        let buckets = [Bucket::Guesses.of(person), Bucket::Guesses.of(person.platform.key())];
        for (bucket, limit) in buckets.iter().zip(GUESSES) {
            if !self.tx.take_token(bucket, limit, self.now).await? {
                return Err(self.refuse(CommonPhrase::TooManyTries));
            }
        }
        let purpose = self
            .tx
            .lock_code(code, self.now)
            .await?
            .ok_or_else(|| self.refuse(CodePhrase::BadCode))?;
        for (bucket, limit) in buckets.iter().zip(GUESSES) {
            self.tx.refund(bucket, limit).await?;
        }
        Ok(purpose)
    }

    async fn take_seat(&mut self, id: TableId, code: &Code) -> CommandResult {
        let (table, person) = (self.tx.lock_table(id).await?, self.request.person.clone());
        let challenge = table.open_challenge().ok_or_else(|| self.refuse(CodePhrase::BadCode))?;
        if self.tx.member(&person.id).await?.identities.contains(&challenge.by.id) {
            return Err(self.refuse(GamePhrase::Refusal(&Refusal::OwnChallenge)));
        }
        self.need_permissions(false)?;
        if table.room != self.room.place.id {
            let live = self.tx.live_tables(&self.room.place.id).await?;
            self.need_space(live.len())?;
        }
        self.need_free_hands().await?;

        self.tx.spend_code(code).await?;
        self.tx.follow_table(id, &self.room.place, Following::Playing).await?;
        let sender = Sender {
            person,
            room: self.room.place.id.clone(),
            sent: self.request.sent,
            is_redelivery: self.request.is_redelivery,
            revision: None,
        };
        match tables::apply(self.tx, id, Action::Player(sender, PlayerAction::Join), self.now)
            .await?
        {
            (table, Some(refusal)) => Err(self.refuse_at(&table, &refusal)),
            (table, None) if self.is_on_page() => Ok(Answer::Admitted(table.key)),
            (_, None) => Ok(self.done()),
        }
    }

    async fn watch_by_code(&mut self, id: TableId) -> CommandResult {
        let table = self.tx.lock_table(id).await?;
        if self.is_on_page() {
            return Ok(Answer::Admitted(table.key));
        } else if self.tx.count_followers(id.into()).await? >= ROOMS_PER_TABLE {
            return Err(self.refuse(CodePhrase::TooManyWatchers(ROOMS_PER_TABLE)));
        }
        self.start_watching(&table, Following::WatchingByCode).await
    }

    fn is_on_page(&self) -> bool {
        matches!(self.request.visibility, ReplyVisibility::Page(_))
    }
}
