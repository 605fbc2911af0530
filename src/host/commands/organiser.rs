//! What an organiser decides about a club.

use super::{CommandContext, CommandError, CommandResult};
use crate::chat::views::organiser::ClubPolicy;
use crate::chat::{
    Card, CodePhrase, CommonPhrase, OrganiserCommand, OrganiserPhrase, Phrase, RatingsPhrase,
    RoomPhrase, Verb, views,
};
use crate::domain::table::{Action, Outcome, Table};
use crate::domain::{Code, Organisers, Purpose, RoomId, RoomKind};
use crate::host::Answer;
use crate::host::runtime::limits::CLUBS_PER_LADDER;
use crate::host::services::{clubs, tables};

impl CommandContext<'_> {
    pub async fn is_organiser(&mut self) -> CommandResult<bool> {
        Ok(self.request.is_organiser
            || self.tx.is_organiser(&self.room.place.club, &self.request.person.id).await?)
    }

    pub async fn rule(&mut self, ruling: OrganiserCommand) -> CommandResult {
        self.need_organiser().await?;
        let (place, language) = (self.room.place.clone(), self.settings.language);
        match ruling {
            OrganiserCommand::Menu => {}
            OrganiserCommand::End(number) => return self.end(number).await,
            OrganiserCommand::Void { number, is_confirmed } => {
                return self.void(number, is_confirmed).await;
            }
            OrganiserCommand::Lock(is_locked) => {
                self.tx.lock_settings(&place.club, is_locked).await?
            }
            OrganiserCommand::Allow(_) if place.kind != RoomKind::Channel => {
                return Err(self.refuse(OrganiserPhrase::NoChannelsHere));
            }
            OrganiserCommand::Allow(Some(false))
                if self.tx.allowed_rooms(&place.club).await?.is_none() =>
            {
                return Err(self.refuse(OrganiserPhrase::AllowOthersFirst));
            }
            OrganiserCommand::Allow(is_allowed) => self.tx.allow_room(&place, is_allowed).await?,
            OrganiserCommand::Unite => {
                let code = self.tx.code_for(&Purpose::Unite(place.id), self.now).await?;
                return Ok(Answer::Reply(views::code::code(
                    language,
                    OrganiserPhrase::PassOnToUnite,
                    Verb::Unite,
                    &code,
                )));
            }
            OrganiserCommand::Separate { .. }
                if self.tx.count_clubs(&self.room.ladder).await? == 1 =>
            {
                return Err(self.refuse(OrganiserPhrase::NotUnited));
            }
            OrganiserCommand::Separate { is_confirmed: false } => {
                return Ok(Answer::Reply(views::organiser::confirm_separate(language)));
            }
            OrganiserCommand::Separate { .. } => clubs::separate(self.tx, &place.club).await?,
        }
        let room = self.tx.lock_room(&place).await?;
        let limit = self.tx.allowed_rooms(&place.club).await?;
        let policy = ClubPolicy {
            is_locked: room.is_locked,
            channels: (place.kind == RoomKind::Channel).then_some((room.is_barred, limit)),
            clubs: self.tx.count_clubs(&room.ladder).await?,
        };
        Ok(Answer::Reply(views::organiser::policy(language, policy)))
    }

    /// LINE has no roles, so there the operator's code makes an organiser.
    pub async fn appoint(&mut self, code: &Code, replaces_others: bool) -> CommandResult {
        if self.room.place.id.platform.capabilities().organisers != Organisers::ByCode
            || self.request.place.is_one_to_one()
        {
            return Err(self.refuse(OrganiserPhrase::NeedsNoCode));
        }
        self.tx.spend_code(code).await?;
        self.tx.appoint(&self.room.place.club, &self.request.person.id, replaces_others).await?;
        self.reply(OrganiserPhrase::Appointed)
    }

    /// The room that made the offer is told too, since anyone in it may have seen the code.
    pub async fn unite(&mut self, offering: &RoomId, code: &Code) -> CommandResult {
        self.need_organiser().await?;
        self.charge_rating_rebuild().await?;
        self.tx.lock_ratings().await?;
        let other =
            self.tx.room(offering).await?.ok_or_else(|| self.refuse(CodePhrase::BadCode))?;
        let own = self.tx.ladder_of(&self.room.place.club).await?;
        if other.ladder == own {
            return Err(self.refuse(OrganiserPhrase::AlreadyUnited));
        } else if self.tx.count_clubs(&own).await? + self.tx.count_clubs(&other.ladder).await?
            > CLUBS_PER_LADDER
        {
            return Err(self.refuse(OrganiserPhrase::TooManyClubs(CLUBS_PER_LADDER)));
        }
        self.tx.spend_code(code).await?;
        clubs::unite(self.tx, [&self.room.place.club, &other.place.club]).await?;
        let language = self.defaults.with(other.choices).language;
        self.tx
            .enqueue_card(offering, Card::plain(language, OrganiserPhrase::United), self.now)
            .await?;
        self.reply(OrganiserPhrase::United)
    }

    async fn need_organiser(&mut self) -> CommandResult<()> {
        if self.request.place.is_one_to_one() {
            Err(self.refuse(RatingsPhrase::AskInAClub))
        } else if self.is_organiser().await? {
            Ok(())
        } else {
            Err(self.refuse(OrganiserPhrase::OrganisersOnly(
                self.room.place.id.platform.capabilities().organisers,
            )))
        }
    }

    async fn end(&mut self, number: Option<u32>) -> CommandResult {
        let table = self.table_to_rule_on(number, Verb::End).await?;
        self.overrule(&table, Action::Stop, OrganiserPhrase::Ended(table.number)).await
    }

    async fn void(&mut self, number: Option<u32>, is_confirmed: bool) -> CommandResult {
        let table = self.table_to_rule_on(number, Verb::Void).await?;
        if self.play_of(&table)?.outcome == Some(Outcome::Voided) {
            return Err(self.refuse(OrganiserPhrase::AlreadyVoid));
        } else if self
            .tx
            .room(&table.room)
            .await?
            .is_none_or(|home| home.ladder != self.room.ladder)
        {
            return Err(self.refuse(OrganiserPhrase::AnotherClubsGame));
        } else if !is_confirmed {
            // Another room's game may be a private one.
            let names_players =
                !self.request.is_public() || table.is_played_in(&self.room.place.id);
            return Ok(Answer::Reply(views::organiser::confirm_void(
                self.settings.language,
                &table,
                names_players,
            )));
        }
        self.charge_rating_rebuild().await?;
        self.overrule(&table, Action::Void, OrganiserPhrase::Voided(table.number)).await
    }

    /// A room that follows the table hears of it from the table's own card.
    async fn overrule(
        &mut self,
        table: &Table,
        action: Action,
        receipt: impl Phrase,
    ) -> CommandResult {
        if let (_, Some(refusal)) = tables::apply(self.tx, table.id, action, self.now).await? {
            return Err(self.refuse_at(table, &refusal));
        }
        let is_told = table.play().is_some()
            && self.tx.follower(table.id.into(), &self.room.place.id).await?.is_some();
        Ok(if is_told { Answer::Done } else { Answer::Reply }(self.say(receipt)))
    }

    /// Any table of the club, or one that is played from this room. It is never guessed.
    async fn table_to_rule_on(&mut self, number: Option<u32>, verb: Verb) -> CommandResult<Table> {
        let place = &self.room.place;
        let Some(number) = number else {
            let mut tables = self.tx.live_tables(&place.id).await?;
            if verb == Verb::Void {
                tables.retain(|table| table.play().is_some());
                tables.splice(0..0, self.tx.last_finished(&place.id, None).await?);
            }
            return Err(if tables.is_empty() {
                self.refuse(RoomPhrase::NoTables)
            } else {
                CommandError::Refused(Box::new(views::organiser::which_to_overrule(
                    self.settings.language,
                    &tables,
                    verb,
                )))
            });
        };
        if let Some(table) = self.tx.table_numbered(place, number).await?
            && (table.is_played_in(&place.id)
                || self
                    .tx
                    .room(&table.room)
                    .await?
                    .is_some_and(|home| home.place.club == place.club))
        {
            return Ok(table);
        }
        Err(self.refuse(CommonPhrase::NoSuchTable))
    }
}
