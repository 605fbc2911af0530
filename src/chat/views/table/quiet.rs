//! The card of a live game, for a room that does not want its boards.

use super::{TableCardBuilder, running_countdown};
use crate::chat::views::board::board;
use crate::chat::{Alert, Button, Card, CommonPhrase, GamePhrase, Tone};
use crate::domain::Moment;
use crate::domain::table::{Event, Play};
use crate::rules::{BySide, Side};

impl TableCardBuilder<'_> {
    /// The start, or else a board that someone has asked to see. Nobody can move from either.
    pub(super) fn quiet_game(&mut self, play: &Play, events: &[Event], now: Moment) -> Card {
        let names = BySide::from_fn(|side| self.language.name(&play.seats[side].player));
        let is_asked_for = events.iter().any(|event| event.is_request());
        if events.contains(&Event::Started) {
            // No board is going to call the players.
            self.alert =
                if play.side_against_computer().is_none() { Alert::Mention } else { Alert::Notify };
            self.clause(GamePhrase::Begins(&names));
            self.clause(CommonPhrase::Table(self.table.number));
            self.line_to(play, &Side::BOTH, GamePhrase::PlayedQuietly);
        } else {
            self.moves(play, &[Event::ShowAgain], &names);
            self.clause(GamePhrase::TurnOf);
            self.player(play, play.turn(), false, &names);
            self.text.extend(running_countdown(self.table, self.language, now));
            self.clause(CommonPhrase::Table(self.table.number));
            self.clocks(play, now);
        }
        Card {
            board: is_asked_for.then(|| board(self.table, play, None, None, self.language, now)),
            page: Some(self.table.key.clone()),
            ..self.card()
        }
        .with_buttons([Button::own_board(self.language).with_tone(Tone::Main)])
    }
}
