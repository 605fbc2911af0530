//! The card of a game, live or over.

use super::attention::{alert, is_new_turn};
use super::{Audience, TableCardBuilder, countdown, undo_warning, waits};
use crate::chat::views::board::board;
use crate::chat::views::ratings::rating_changes;
use crate::chat::views::vote;
use crate::chat::{
    Alert, Button, Card, ChallengePhrase, CommonPhrase, GamePhrase, MakpongPhrase, RatingsPhrase,
    Span, TimePhrase, VotePhrase,
};
use crate::domain::Moment;
use crate::domain::rating::{RatingOutcome, Unrated};
use crate::domain::table::{Event, Location, Outcome, Play, TurnTimer};
use crate::rules::{BySide, Side};

/// The most moves told beside one board. A room that has missed more has the record.
const MOST_MOVES: usize = 6;

impl TableCardBuilder<'_> {
    pub(super) fn game(&mut self, play: &Play, events: &[Event], now: Moment) -> Card {
        let names = BySide::from_fn(|side| self.language.name(&play.seats[side].player));
        let is_new = events.iter().any(|event| matches!(event, Event::Started | Event::Relocated));
        let (table, place) = (self.table, self.place);
        let is_played_here = self.audience == Audience::Players;
        let is_here = BySide::from_fn(|side| {
            play.seats[side].player.person().is_some_and(|person| self.is_here(person))
        });
        let can_move = is_here[play.turn()] && play.outcome.is_none();
        if is_played_here {
            let calls_mover = table.is_movers_room(&place.id)
                && (table.terms.pace.is_slow() || place.is_one_to_one());
            self.alert = alert(play, table.terms.pace, events, calls_mover);
        }
        if events.contains(&Event::OldButtonTapped) {
            self.line(GamePhrase::OldButton);
            self.break_line();
        }
        if is_new {
            self.clause(GamePhrase::Begins(&names));
        }
        self.moves(play, events, &names);
        let remarks = [
            (Event::Undone, GamePhrase::Undone),
            (Event::OfferDeclined, GamePhrase::OfferDeclined),
            (Event::OfferWithdrawn, GamePhrase::OfferWithdrawn),
            (Event::CountStopped, GamePhrase::CountStopped),
            (Event::Resumed, GamePhrase::Resumed),
        ];
        for (_, remark) in remarks.into_iter().filter(|(event, _)| events.contains(event)) {
            self.clause(remark);
        }
        match play.outcome {
            Some(outcome) => self.result(play, outcome, &names),
            None => self.situation(play, events, &names, now),
        }
        if let Some(tally) = vote::tally(play, self.language) {
            self.text.push(Span::Words(format!("\n{tally}")));
        }
        // Otherwise this room's challenge card has said it already.
        if is_new && (play.side_against_computer().is_some() || place.id != table.room) {
            self.line(CommonPhrase::RulesInBrief(play.game.variant()));
            self.line(TimePhrase::PaceInBrief(table.terms.pace));
            if let Some(odds) = table.terms.odds() {
                self.line(ChallengePhrase::Odds(odds));
            }
        }
        let may_wait = self.guidance(play, events, &names, can_move);
        let is_starting = is_new && is_played_here && table.is_live();
        let suggests_page = is_starting && self.has_page && table.terms.pace.is_fast_clock();
        if suggests_page {
            self.line(GamePhrase::FastClock);
        }

        // A player's own chat shows the board from their side.
        let own_side = Side::BOTH
            .into_iter()
            .find(|&side| place.is_one_to_one() && is_here[side])
            .or(self.is_turned.then_some(Side::Black));
        let (controls, bottom) = (self.controls(), own_side.unwrap_or(play.usual_bottom()));
        let turned = Some(bottom).filter(|&bottom| bottom != play.usual_bottom());
        let mut buttons = if is_played_here {
            controls.for_players(play, bottom, |side| is_here[side])
        } else {
            controls.for_watchers(play)
        };
        if (may_wait || suggests_page || is_starting && place.is_shared() && !play.is_by_vote())
            && let Some(views) = buttons.last_mut()
        {
            views.push(Button::own_board(self.language));
        }
        Card {
            board: Some(board(table, play, turned, None, self.language, now)),
            picker: can_move.then(|| controls.picker(play, None, turned)),
            buttons,
            ..self.card()
        }
    }

    /// Tells a live game's players what to do. It says whether this room may be slow to get the
    /// next move, which is so when that is made elsewhere and no reply token comes with it.
    fn guidance(
        &mut self,
        play: &Play,
        events: &[Event],
        names: &BySide<String>,
        can_move: bool,
    ) -> bool {
        if self.audience == Audience::Watchers || play.outcome.is_some() {
            return false;
        }
        if play.is_by_vote() {
            if play.timer == TurnTimer::Paused {
                self.line(VotePhrase::VoteToResume);
            } else if play.tally.is_none() {
                self.line(VotePhrase::HowToVote);
            }
        } else if events.iter().any(|event| matches!(event, Event::Started | Event::Relocated)) {
            // The player on move has been named already.
            self.line_to(play, &[!play.turn()], GamePhrase::HowToMove(play.turn()));
        } else if can_move && play.last_ply_of(play.turn()).is_none() {
            self.line(GamePhrase::HowToMove(play.turn()));
        } else if events.contains(&Event::Redirected) {
            self.line(GamePhrase::MoveHere);
        }

        let Some(mover) = self.table.mover() else { return false };
        let is_elsewhere = match self.table.location_of(&mover.id) {
            Location::Room => play.on_move().room != self.place.id,
            Location::Chat(chat) => *chat != self.place.id,
            Location::Page => true,
        };
        let has_opponent_here =
            play.seats[!play.turn()].player.person().is_some_and(|other| self.is_here(other));
        let may_wait = is_elsewhere
            && has_opponent_here
            && self.place.id.platform.capabilities().needs_reply_tokens;
        if play.is_board_late() && !can_move {
            self.line(GamePhrase::BoardLate(&names[play.turn()]));
        } else if may_wait {
            self.line(GamePhrase::MovesMayWait(&names[play.turn()]));
        }
        may_wait
    }

    /// The moves that the room has not been told of, or else the last one. The board that told of
    /// the assistant's move may be gone before its player looks, so that move is told again on
    /// their next turn.
    pub(super) fn moves(&mut self, play: &Play, events: &[Event], names: &BySide<String>) {
        let plies = play.game.plies();
        let untold = events
            .iter()
            .filter_map(|event| if let Event::Moved(ply) = event { Some(*ply) } else { None });
        let is_reminder = events.iter().all(|event| {
            matches!(
                event,
                Event::ShowAgain
                    | Event::OldButtonTapped
                    | Event::ClockRestarted
                    | Event::Reminded
                    | Event::Redirected
                    | Event::BoardLate
                    | Event::TimeGivenBack
                    | Event::WaitEnded
                    | Event::Overdue
            )
        });
        let Some(first) = untold.min().or(plies.checked_sub(1).filter(|_| is_reminder)) else {
            return;
        };
        let missed = play.last_ply_of(play.turn()).filter(|ply| play.assisted.contains(ply));
        let first = first.min(missed.unwrap_or(first)).max(plies.saturating_sub(MOST_MOVES));
        for (ply, (position, played)) in play.game.history().enumerate().skip(first) {
            let (name, played) = (&names[position.turn()], &self.language.notate(position, played));
            self.clause(if play.assisted.contains(&ply) {
                GamePhrase::Assisted(name, played)
            } else {
                GamePhrase::Moved(name, played)
            });
        }
    }

    fn situation(&mut self, play: &Play, events: &[Event], names: &BySide<String>, now: Moment) {
        let is_paused = play.timer == TurnTimer::Paused;
        if is_paused {
            self.clause(if events.contains(&Event::PausedAsIdle) {
                GamePhrase::PausedAsIdle
            } else {
                GamePhrase::Paused
            });
        }
        if let Some(offer) = play.offer {
            self.clause(GamePhrase::Offers(&names[offer.by], offer.proposal));
            self.player(play, !offer.by, events.contains(&Event::Offered), names);
        }
        self.clause(GamePhrase::TurnOf);
        self.player(
            play,
            play.turn(),
            (is_new_turn(events) || events.contains(&Event::Overdue)) && !is_paused,
            names,
        );
        self.text.push(Span::Words(format!(
            " ({})",
            self.language.say(CommonPhrase::Side(play.turn()))
        )));
        let is_movers = self.table.mover().is_some_and(|mover| self.is_here(mover));
        if is_movers || !play.is_board_late() {
            self.text.extend(countdown(self.table, play, self.language, now));
        }
        self.clause(CommonPhrase::Table(self.table.number));
        self.clocks(play, now);

        if let Some(check) = MakpongPhrase::of(play.game.position()) {
            self.line(check);
        }
        if events.contains(&Event::Reminded) {
            self.line(if play.clock.is_some() {
                GamePhrase::ClockReminder
            } else {
                GamePhrase::Reminder
            });
        }
        if events.contains(&Event::TimeGivenBack) && matches!(play.timer, TurnTimer::Running { .. })
        {
            self.line(GamePhrase::TimeGivenBack);
        }
        if let Some(count) = play
            .game
            .count()
            .filter(|_| events.contains(&Event::CountStarted) || events.contains(&Event::Relocated))
        {
            self.line(GamePhrase::CountExplained(count, self.table.terms.rules));
        }
        if let Some(warning) =
            undo_warning(self.table, play, events.contains(&Event::Undone), self.language)
        {
            self.text.push(Span::Words(format!("\n{warning}")));
        }
        if events.contains(&Event::WaitEnded) && !is_paused {
            self.line(GamePhrase::ClockStarts(&names[play.turn()]));
        }
        waits(play, self.table.terms.pace, names).for_each(|wait| self.line(wait));
    }

    pub(super) fn clocks(&mut self, play: &Play, now: Moment) {
        if let Some(left) = play.time_left(now) {
            self.line(TimePhrase::Clocks(left));
        }
    }

    fn result(&mut self, play: &Play, outcome: Outcome, names: &BySide<String>) {
        self.line(GamePhrase::Result(outcome, names));
        self.clause(CommonPhrase::Table(self.table.number));
        if let Some(why) = MakpongPhrase::of_mate(play.game.position()) {
            self.line(why);
        }
        if !play.assisted.is_empty() {
            self.line(GamePhrase::AssistedTally(&play.assisted_tally()));
        }
        for line in rating_changes(play, names, self.language) {
            self.text.push(Span::Words(format!("\n{line}")));
        }
        // These three go without saying.
        let is_obvious =
            |why: &Unrated| matches!(why, Unrated::Computer | Unrated::NoResult | Unrated::NoClub);
        if let Some(why) =
            play.rating.and_then(RatingOutcome::why_unrated).filter(|why| !is_obvious(why))
        {
            self.line(RatingsPhrase::Unrated(why));
        }
        if self.alert > Alert::Silent && play.side_against_computer().is_none() {
            self.line_to(play, &Side::BOTH, GamePhrase::Thanks);
        }
    }

    /// A line that pings those of `sides` who are people in this room.
    pub(super) fn line_to(&mut self, play: &Play, sides: &[Side], phrase: GamePhrase<'_>) {
        self.break_line();
        for person in sides.iter().filter_map(|&side| play.seats[side].player.person()) {
            if self.is_here(person) {
                self.person(person, true);
                self.text.push(Span::Words(" ".to_owned()));
            }
        }
        self.add("", phrase);
    }

    pub(super) fn player(&mut self, play: &Play, side: Side, notify: bool, names: &BySide<String>) {
        match play.seats[side].player.person() {
            Some(person) => self.person(person, notify),
            None => self.text.push(Span::Words(names[side].clone())),
        }
    }
}
