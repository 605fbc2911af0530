//! Delivering a tournament's cards. The one that calls a round's players starts their time to come.

use super::batch::{DeliveryBatch, PendingAck, message_key};
use crate::chat::views::tournament::{self, TournamentCards};
use crate::chat::{Audience, PostMode};
use crate::domain::tournament::{Event, GameNumber};
use crate::domain::{Moment, Place, TournamentId, table};
use crate::host::services::tables;
use crate::host::{Host, OutgoingMessage, Receipt};
use crate::store::{OutboxPayload, OutboxRow, Result, Room, Tx};

impl DeliveryBatch {
    /// Adds a card for each event that is still news, from the tournament as it is now. None is
    /// worth a push.
    pub(super) async fn add_tournament(
        &mut self,
        host: &Host,
        tx: &mut Tx,
        room: &Room,
        id: TournamentId,
        rows: &[OutboxRow],
    ) -> Result<()> {
        let (place, settings) = (&room.place, host.defaults.with(room.overrides));
        let Some(found) = tx.tournament(id).await? else {
            self.obsolete_rows.extend(rows.iter().map(|row| row.id));
            return Ok(());
        };
        let last_post = tx.follower(id.into(), &place.id).await?.and_then(|follower| follower.post);
        let cards = TournamentCards::new(&found, place, settings);
        let events: Vec<Option<Event>> = rows.iter().map(event_of).collect();
        for (index, row) in rows.iter().enumerate() {
            let later = || events[index + 1..].iter().flatten().copied();
            let event = events[index].filter(|&event| !tournament::is_superseded(event, later()));
            let card = match event {
                Some(Event::FilesAsked) => {
                    let tables = tx.tables_with_ids(found.table_ids()).await?;
                    Some(cards.files(&tables))
                }
                Some(event) => cards.of_event(event),
                None => None,
            };
            let (Some(event), Some(card)) = (event, card) else {
                self.obsolete_rows.push(row.id);
                continue;
            };
            let mode = match event {
                Event::EntriesChanged => PostMode::EditOnly,
                Event::Amended => PostMode::EditOrPost,
                _ => PostMode::Post,
            };
            let is_announcement = tournament::shows_announcement(&found, event);
            let calls_players = matches!(event, Event::Paired(_) | Event::Called(_));
            self.acks.push(PendingAck {
                rows: vec![row.id],
                written: row.written,
                shows: (is_announcement || calls_players).then(|| found.target()),
                audience: Audience::Players,
                opens_thread: false,
                // An edit brings no card back into sight, so it makes no label count for longer.
                buttons: if mode == PostMode::EditOnly {
                    Vec::new()
                } else {
                    card.buttons.concat()
                },
            });
            self.messages.push(OutgoingMessage {
                card: host.apply_room_settings(card, place.id.platform, settings),
                mode,
                key: message_key(row),
                replaces: last_post.clone().filter(|_| is_announcement),
                thread: None,
                awaited_by: None,
            });
        }
        Ok(())
    }
}

fn event_of(row: &OutboxRow) -> Option<Event> {
    if let OutboxPayload::TournamentEvent(event) = row.payload { Some(event) } else { None }
}

/// A card that knew of the games before `next_game` has reached a room.
pub async fn acknowledge_tournament(
    tx: &mut Tx,
    place: &Place,
    id: TournamentId,
    next_game: u32,
    receipt: &Receipt,
    now: Moment,
) -> Result<()> {
    if receipt.arrived.is_none() || next_game == 0 {
        return Ok(());
    }
    let Some(found) = tx.tournament(id).await? else { return Ok(()) };
    let games = found.rounds.last().into_iter().flat_map(|round| round.unscored());
    let called: Vec<_> = games
        .filter(|game| game.number < GameNumber(next_game))
        .filter(|game| game.players.0.iter().any(|&player| found[player].room == place.id))
        .filter_map(|game| game.table)
        .collect();
    for table in called {
        tables::apply(tx, table, table::Action::Call(place.id.clone()), now).await?;
    }
    Ok(())
}
