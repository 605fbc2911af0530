//! Commands for a table that exists.

use super::{CommandContext, CommandError, CommandResult};
use crate::chat::{GamePhrase, Study, TableCommand, record_of, views};
use crate::domain::table::{Action, Play, PlayerAction, Refusal, Sender, Table};
use crate::host::Answer;
use crate::host::services::tables;
use crate::rules::{Side, Square};

impl CommandContext<'_> {
    pub async fn at_table(&mut self, number: Option<u32>, command: &TableCommand) -> CommandResult {
        let table = self.choose(number, command).await?;
        match command {
            TableCommand::Player(order) => {
                self.order(&table, order.clone(), self.request.target.map(|target| target.revision))
                    .await
            }
            TableCommand::Pick(square, bottom) => self.pick(&table, *square, *bottom),
            TableCommand::Touch(square, bottom) => self.touch(&table, *square, *bottom).await,
            TableCommand::Board(side) => self.show(&table, *side).await,
            TableCommand::Show => {
                let record = record_of(&table, self.play_of(&table)?, self.settings.language);
                self.open_study(&Study::of(record).owned_by(table.person_ids())).await
            }
            TableCommand::Invite => self.hand_out_code(&table).await,
            TableCommand::Hint => self.hint(&table).await,
            TableCommand::Review => self.review_table(&table).await,
            TableCommand::Rematch => self.rematch(&table).await,
            TableCommand::Record => Ok(Answer::Reply(views::record::record(
                self.settings.language,
                &table,
                self.play_of(&table)?,
            ))),
        }
    }

    pub async fn order(
        &mut self,
        before: &Table,
        order: PlayerAction,
        revision: Option<u32>,
    ) -> CommandResult {
        let person = &self.request.person;
        let is_invited =
            before.open_challenge().is_some_and(|challenge| challenge.is_open_to(&person.id));
        if is_invited && matches!(order, PlayerAction::Accept(_)) {
            self.need_permissions(false)?;
            self.need_free_hands().await?;
        }
        let sender = Sender {
            person: person.clone(),
            room: before.room_of(&person.id).clone(),
            sent: self.request.sent,
            is_redelivery: self.request.is_redelivery,
            revision,
        };
        let (table, refusal) =
            tables::apply(self.tx, before.id, Action::Player(sender, order.clone()), self.now)
                .await?;
        let table = Table { number: before.number, ..table };
        if let Some(refusal) = refusal {
            return Err(self.refuse_at(&table, &refusal));
        }

        let is_resigning = |table: &Table| {
            table.live_play().is_some_and(|play| {
                play.resigning.is_some() && play.resigning == play.side_of(&person.id)
            })
        };
        match order {
            PlayerAction::Resign if is_resigning(&table) => {
                Ok(Answer::Reply(views::game::confirm_resignation(self.settings.language, &table)))
            }
            PlayerAction::Cancel if is_resigning(before) => {
                Ok(Answer::Reply(self.say(GamePhrase::NotResigned)))
            }
            PlayerAction::SwitchRules => {
                self.remember_rules(Some(table.terms.rules)).await?;
                Ok(self.done())
            }
            _ => Ok(self.done()),
        }
    }

    pub async fn show(&mut self, table: &Table, side: Option<Side>) -> CommandResult {
        let is_followed = self.tx.follower(table.id.into(), &self.room.place.id).await?.is_some();
        if is_followed && (side.is_none() || table.play().is_none()) {
            self.need_permissions(false)?;
            self.tx.enqueue_show_again(table.id.into(), &self.room.place.id, self.now).await?;
            return Ok(self.done());
        }
        let (play, person) = (self.play_of(table)?, &self.request.person.id);
        let bottom = side.or(play.side_of(person)).unwrap_or(Side::White);
        Ok(Answer::Reply(views::game::view(
            self.settings.language,
            table,
            play,
            bottom,
            table.awaits(person),
            self.now,
        )))
    }

    pub fn play_of<'t>(&self, table: &'t Table) -> CommandResult<&'t Play> {
        let why = if table.is_live() { Refusal::NotStarted } else { Refusal::ChallengeClosed };
        table.play().ok_or_else(|| self.refuse_at(table, &why))
    }

    pub fn refuse_at(&self, table: &Table, refusal: &Refusal) -> CommandError {
        let card = Box::new(views::game::refusal(self.settings.language, table, refusal));
        if *refusal == Refusal::Unseen {
            CommandError::Unseen(card)
        } else {
            CommandError::Refused(card)
        }
    }

    /// A group is spared a second board: the platform has already echoed the tap.
    async fn touch(
        &mut self,
        table: &Table,
        square: Square,
        bottom: Option<Side>,
    ) -> CommandResult {
        let done = self
            .order(
                table,
                PlayerAction::Touch(square),
                self.request.target.map(|target| target.revision),
            )
            .await?;
        let (play, language) = (self.play_of(table)?, self.settings.language);
        let position = play.game.position();
        Ok(match position.piece_at(square).filter(|piece| piece.side == play.turn()) {
            Some(own) if position.moves_from(square).is_empty() => {
                Answer::Reply(self.say(GamePhrase::CannotMove(own.role, square)))
            }
            Some(_) if !self.request.is_public() => {
                Answer::Reply(views::game::picked(language, table, play, square, bottom, self.now))
            }
            _ => done,
        })
    }

    fn pick(&self, table: &Table, from: Square, bottom: Option<Side>) -> CommandResult {
        let play = self.own_turn(table)?;
        Ok(Answer::InPlace(views::game::picked(
            self.settings.language,
            table,
            play,
            from,
            bottom,
            self.now,
        )))
    }

    /// The game, if the sender is on move in it and has used no old button.
    pub fn own_turn<'t>(&self, table: &'t Table) -> CommandResult<&'t Play> {
        let play = self.play_of(table)?;
        let refusal = match play.side_of(&self.request.person.id) {
            None => Refusal::NotYourTable,
            Some(_) if play.outcome.is_some() => Refusal::Over,
            Some(_)
                if self.request.target.is_some_and(|target| target.revision != table.revision) =>
            {
                Refusal::StaleButton
            }
            Some(side) if side != play.turn() => Refusal::NotYourTurn,
            Some(_) => return Ok(play),
        };
        Err(self.refuse_at(table, &refusal))
    }
}
