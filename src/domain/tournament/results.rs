//! A game's way from its pairing to its result: both players ready, a table, a score, a correction.

use std::time::Duration;

use super::{EntrantId, Event, Format, Game, GameNumber, Refusal, Status, Tournament, Verdict};
use crate::domain::table::wait_limit;
use crate::domain::{Moment, TableId};
use crate::rules::BySide;

/// Someone who was ready longer ago may have gone, and must not forfeit for it.
const READY_LASTS: Duration = Duration::from_mins(30);

impl Tournament {
    /// How long saying that one is ready lasts.
    pub fn ready_lasts(&self) -> Duration {
        READY_LASTS.max(wait_limit(self.regulations.pace))
    }

    /// The online games that are due to be given a table.
    pub fn games_to_seat(&self) -> impl Iterator<Item = &Game> {
        let is_online = self.status == Status::Playing && !self.regulations.is_on_real_boards;
        let round = self.rounds.last().filter(|_| is_online);
        round.into_iter().flat_map(|round| round.unscored()).filter(|game| {
            let may_begin = !self.regulations.waits_for_ready() || game.is_tie_break;
            game.table.is_none() && (may_begin || self.are_both_ready(game))
        })
    }

    fn are_both_ready(&self, game: &Game) -> bool {
        let BySide([Some(white), Some(black)]) = game.ready else { return false };
        white.min(black).until(white.max(black)) <= self.ready_lasts()
    }

    pub(super) fn note_ready(&mut self, id: EntrantId, now: Moment) -> Result<Vec<Event>, Refusal> {
        if !self.regulations.waits_for_ready() {
            return Err(Refusal::NotLeague);
        }
        let waiting = self.unscored_game_of(id).filter(|(game, _)| game.table.is_none());
        let (game, side) = waiting.ok_or(Refusal::NoGame)?;
        // A double tap must not call the opponent twice.
        if game.ready[side].is_some_and(|said| now < said + self.ready_lasts() / 2) {
            return Err(Refusal::AlreadyReady);
        }
        let mut game = game.clone();
        game.ready[side] = Some(now);
        let waits = (!self.are_both_ready(&game)).then_some(Event::Ready(game.number));
        let stored = self.game_mut(game.number).ok_or(Refusal::NoGame)?;
        *stored = game;
        Ok(Vec::from_iter(waits))
    }

    pub(super) fn seat(
        &mut self,
        number: GameNumber,
        table: TableId,
    ) -> Result<Vec<Event>, Refusal> {
        let is_league = self.regulations.waits_for_ready();
        let game = self.game_mut(number).filter(|game| game.is_waiting()).ok_or(Refusal::NoGame)?;
        game.table = Some(table);
        Ok(Vec::from_iter((is_league || game.is_tie_break).then_some(Event::Called(number))))
    }

    /// A correction changes no pairing that has been made since, except in a knockout.
    pub(super) fn score(
        &mut self,
        number: GameNumber,
        verdict: Verdict,
        now: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        let located = self.game(number).ok_or(Refusal::NoGame)?;
        let (round, board, earlier) = (located.round, located.board, located.game.verdict());
        if earlier == Some(verdict) {
            return Err(Refusal::AlreadyScored);
        } else if earlier.is_none() && !self.is_live() {
            return Err(Refusal::Over);
        }
        let mut events = Vec::from_iter(earlier.map(|_| Event::Corrected(number)));
        let is_knockout = self.format() == Format::Knockout;
        if is_knockout
            && earlier.is_some_and(|was| was.winner().is_none() || was.winner() != verdict.winner())
        {
            self.unpair_after(round, board, number)?;
        }
        self.game_mut(number).ok_or(Refusal::NoGame)?.result = Some((verdict, now));
        if is_knockout && self.status == Status::Playing {
            events.extend(self.break_tie(round, board));
        }
        Ok(events)
    }
}
