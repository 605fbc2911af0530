//! Which table a command means.

use super::{CommandContext, CommandError, CommandResult};
use crate::chat::{CommonPhrase, GamePhrase, StudyPhrase, TableCommand, views};
use crate::domain::PersonId;
use crate::domain::table::{PlayerAction, Refusal, Table};

impl CommandContext<'_> {
    /// The button's table, or the numbered one, or else the only one that the sender can mean.
    pub async fn choose(
        &mut self,
        number: Option<u32>,
        command: &TableCommand,
    ) -> CommandResult<Table> {
        let (person, is_unaddressed) =
            (&self.request.person.id, self.request.parsed.is_unaddressed);
        let named = match (self.request.target_table(), number) {
            (Some(id), _) => self.tx.table_in(id, &self.room.place.id).await?,
            (None, Some(number)) => self.tx.table_numbered(&self.room.place, number).await?,
            (None, None) => return self.infer(command).await,
        };
        match named {
            Some(table)
                if is_unaddressed
                    && table.is_played_in(&self.room.place.id)
                    && concern(&table, person, command) > 0 =>
            {
                Ok(table)
            }
            _ if is_unaddressed => Err(CommandError::NotConcerned),
            Some(table)
                if table.involves(person)
                    || self.prepared.past_game == Some(table.id)
                    || self.tx.follower(table.id.into(), &self.room.place.id).await?.is_some() =>
            {
                Ok(table)
            }
            _ => Err(self.refuse(CommonPhrase::NoSuchTable)),
        }
    }

    async fn infer(&mut self, command: &TableCommand) -> CommandResult<Table> {
        let (person, is_unaddressed, room) =
            (&self.request.person.id, self.request.parsed.is_unaddressed, &self.room.place.id);
        let live = self.tx.live_tables(room).await?;
        let most = live.iter().map(|table| concern(table, person, command)).max().unwrap_or(0);
        let mut meant: Vec<_> = live
            .iter()
            .filter(|table| most > 0 && concern(table, person, command) == most)
            .cloned()
            .collect();

        let reads = matches!(command, TableCommand::Record | TableCommand::Show);
        let only_looks = reads || matches!(command, TableCommand::Board(_));
        if *command == TableCommand::Rematch {
            meant = self.tx.last_finished(room, Some(person)).await?.into_iter().collect();
        } else if *command == TableCommand::Review {
            let own = self.tx.last_finished(room, Some(person)).await?;
            let last = if own.is_some() || is_unaddressed {
                own
            } else {
                self.tx.last_finished(room, None).await?
            };
            meant = last.map_or(meant, |last| vec![last]);
        } else if meant.is_empty() && reads {
            meant.extend(self.tx.last_finished(room, Some(person)).await?);
        }
        if meant.is_empty() && only_looks && !is_unaddressed {
            meant = [live, self.tx.watched_tables(room).await?].concat();
            if meant.is_empty() {
                meant.extend(self.tx.last_finished(room, None).await?);
            }
        }

        // A move out of turn gets the same answer at any table.
        if matches!(command, TableCommand::Player(PlayerAction::Move(_))) && most == SEATED {
            meant.truncate(1);
        }
        match meant.len() {
            0 if is_unaddressed => Err(CommandError::NotConcerned),
            0 if matches!(command, TableCommand::Rematch | TableCommand::Review) => {
                Err(self.refuse(CommonPhrase::NothingFinished))
            }
            0 if *command == TableCommand::Show => Err(self.refuse(StudyPhrase::NoRecord)),
            0 if is_answer(command) => {
                Err(self.refuse(GamePhrase::Refusal(&Refusal::NothingToAnswer)))
            }
            0 => Err(self.refuse(CommonPhrase::NotAtATable)),
            1 => Ok(meant.remove(0)),
            _ => Err(CommandError::Refused(Box::new(views::questions::which_table(
                self.settings.language,
                &meant,
                command,
            )))),
        }
    }
}

/// How much a table has to do with a command, from 0 for not at all.
const CHALLENGED: u8 = 1;
const SEATED: u8 = 2;
const INVITED: u8 = 3;
const AWAITED: u8 = 4;

fn concern(table: &Table, person: &PersonId, command: &TableCommand) -> u8 {
    let order = if let TableCommand::Player(order) = command { Some(order) } else { None };
    if let Some(challenge) = table.open_challenge() {
        return match order {
            Some(PlayerAction::Accept(_) | PlayerAction::Decline(_))
                if challenge.is_open_to(person) && challenge.to.is_some() =>
            {
                AWAITED
            }
            Some(PlayerAction::Accept(_)) if challenge.is_open_to(person) => INVITED,
            Some(PlayerAction::Cancel | PlayerAction::SwitchRules)
                if challenge.by.id == *person =>
            {
                INVITED
            }
            None if matches!(command, TableCommand::Board(_)) && table.involves(person) => {
                CHALLENGED
            }
            _ => 0,
        };
    }
    let (Some(play), Some(side)) = (table.play(), table.side_of(person)) else { return 0 };
    let offer_by = play.offer.map(|offer| offer.by);
    let awaited = match (order, command) {
        (Some(PlayerAction::Move(_)), _)
        | (_, TableCommand::Pick(..) | TableCommand::Touch(..)) => play.turn() == side,
        (Some(PlayerAction::Accept(_) | PlayerAction::Decline(_)), _) => offer_by == Some(!side),
        (_, TableCommand::Hint) => play.side_against_computer().is_some(),
        (Some(PlayerAction::Confirm), _) => play.resigning == Some(side),
        (Some(PlayerAction::Cancel), _) => play.resigning == Some(side) || offer_by == Some(side),
        _ => return SEATED,
    };
    match (awaited, is_answer(command)) {
        (true, _) => AWAITED,
        // With nothing to answer, ตกลง and ยกเลิก are just conversation.
        (false, true) => 0,
        (false, false) => SEATED,
    }
}

fn is_answer(command: &TableCommand) -> bool {
    matches!(
        command,
        TableCommand::Player(
            PlayerAction::Accept(_)
                | PlayerAction::Decline(_)
                | PlayerAction::Confirm
                | PlayerAction::Cancel
        )
    )
}
