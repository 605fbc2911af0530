//! The card that a table's rooms get: its state now, after the events since they were last told.

use super::board::board;
use super::code;
use super::controls::Controls;
use super::ratings::rating_changes;
use crate::chat::{
    Card, ChallengePhrase, CommonPhrase, GamePhrase, Language, Phrase, RatingsPhrase, Span, Verb,
};
use crate::domain::rating::{RatingOutcome, Unrated};
use crate::domain::table::{Challenge, Event, Outcome, Play, Proposal, Stage, Table, TurnTimer};
use crate::domain::{Moment, Pace, Person, RoomId};
use crate::rules::{BySide, Side};

/// The most moves told beside one board. A room that has missed more has the record.
const MOST_MOVES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// A room where the table is played.
    Players,
    /// A room that only follows it. Nobody is pinged there.
    Watchers,
}

/// How much of the room's attention an event deserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PostMode {
    /// Edit the last card where that is possible, and otherwise say nothing.
    EditOnly,
    /// Edit the last card where that is possible, and otherwise send a new one.
    EditOrPost,
    /// Send a new card.
    Post,
}

impl PostMode {
    pub fn of(events: &[Event]) -> Self {
        let mode = |event: &Event| match event {
            Event::Lapsed | Event::ClockRestarted | Event::TimeGivenBack => Self::EditOnly,
            Event::Amended => Self::EditOrPost,
            _ => Self::Post,
        };
        events.iter().map(mode).max().unwrap_or(Self::EditOnly)
    }
}

pub fn table_card(
    table: &Table,
    events: &[Event],
    room: &RoomId,
    audience: Audience,
    language: Language,
    now: Moment,
) -> Card {
    let mut builder = TableCardBuilder { table, room, audience, language, text: Vec::new() };
    match &table.stage {
        Stage::Challenge(challenge) => builder.challenge(challenge, events, now),
        Stage::Play(play) => builder.game(play, events, now).owned_by(table.person_ids()),
    }
}

/// What is left in a channel when a game moves to its own thread, and the thread's title.
pub fn thread_notice(table: &Table, play: &Play, language: Language) -> (Card, String) {
    let names = BySide::from_fn(|side| language.name(&play.seats[side].player));
    let title = format!(
        "{} · {}",
        language.say(CommonPhrase::Table(table.number)),
        language.say(CommonPhrase::Pairing(&names))
    );
    (Card::saying(format!("{title} · {}", language.say(GamePhrase::InThread))), title)
}

/// The time left on the clock, if it runs.
pub fn countdown(table: &Table, play: &Play, language: Language, now: Moment) -> Vec<Span> {
    let Some(until) = play.deadline(table.terms.pace, now).filter(|_| table.is_live()) else {
        return Vec::new();
    };
    let left =
        language.say(CommonPhrase::Duration(Pace(now.until(until).as_secs_f64().ceil() as u32)));
    vec![Span::Words(" ⏱ ".to_owned()), Span::Countdown { until, left }]
}

/// What an undo that is on offer, or has just been made, does to a game that began as rated.
pub fn undo_warning(
    table: &Table,
    play: &Play,
    is_undone: bool,
    language: Language,
) -> Option<String> {
    if table.may_be_rated() && play.offer.is_some_and(|offer| offer.proposal == Proposal::Undo) {
        Some(language.say(GamePhrase::UndoWouldUnrate))
    } else {
        (is_undone && table.has_rated_terms(play))
            .then(|| language.say(RatingsPhrase::Unrated(Unrated::Undo)))
    }
}

/// Whom a live game is waiting for, and who may claim it.
pub fn waits<'a>(
    play: &'a Play,
    names: &'a BySide<String>,
) -> impl Iterator<Item = GamePhrase<'a>> {
    let claims = Side::BOTH.into_iter().filter_map(|side| match play.claim(side)? {
        Outcome::Forfeited { .. } => Some(GamePhrase::MayClaimOverdue(&names[side])),
        _ => Some(GamePhrase::MayClaim(&names[side])),
    });
    play.awaits_mover()
        .then(|| GamePhrase::ClockWaits(&names[play.turn()]))
        .into_iter()
        .chain(claims)
}

struct TableCardBuilder<'a> {
    table: &'a Table,
    room: &'a RoomId,
    audience: Audience,
    language: Language,
    text: Vec<Span>,
}

impl TableCardBuilder<'_> {
    fn challenge(&mut self, challenge: &Challenge, events: &[Event], now: Moment) -> Card {
        let by = &challenge.by.name;
        if let Some(closed) = challenge.closed {
            self.clause(ChallengePhrase::ChallengeClosed(closed, by));
            self.clause(CommonPhrase::Table(self.table.number));
            return self.card();
        }
        match &challenge.to {
            Some(invited) => {
                self.clause(ChallengePhrase::Challenges(by));
                let is_new = events.contains(&Event::Challenged);
                self.person(invited, is_new);
            }
            None if challenge.code.is_some() => self.clause(ChallengePhrase::Invites(by)),
            None => self.clause(ChallengePhrase::ChallengesAnyone(by)),
        }
        self.clause(CommonPhrase::Table(self.table.number));
        let terms = &self.table.terms;
        self.line(CommonPhrase::RulesInBrief(terms.rules));
        self.line(CommonPhrase::PaceInBrief(terms.pace));
        self.line(ChallengePhrase::TakesSide(by, challenge.side));
        if terms.casual {
            self.clause(ChallengePhrase::Casual);
        }
        if terms.fen.is_some() {
            self.clause(ChallengePhrase::FromSetPosition);
        }
        if let Some(code) = &challenge.code {
            self.line(code::pass_on_to_play(self.table, now));
            self.text.push(code::to_type(self.language, Verb::JOIN, code));
        }
        Card {
            buttons: self.controls().for_challenge(challenge),
            code: challenge.code.clone(),
            ..self.card()
        }
    }

    fn game(&mut self, play: &Play, events: &[Event], now: Moment) -> Card {
        let names = BySide::from_fn(|side| self.language.name(&play.seats[side].player));
        let is_new = events.iter().any(|event| matches!(event, Event::Started | Event::Relocated));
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
        // Otherwise this room's challenge card has said it already.
        if is_new && (play.side_against_computer().is_some() || *self.room != self.table.room) {
            self.line(CommonPhrase::RulesInBrief(play.game.rules()));
            self.line(CommonPhrase::PaceInBrief(self.table.terms.pace));
        }

        if is_new && play.is_across_rooms() && self.room.platform.capabilities().needs_reply_tokens
        {
            self.line(GamePhrase::MovesMayWait);
        }
        let is_played_here = self.audience == Audience::Players;
        let (controls, is_here) =
            (self.controls(), |side: Side| play.seats[side].room == *self.room);
        let can_move = is_played_here
            && is_here(play.turn())
            && play.outcome.is_none()
            && play.on_move().player.person().is_some();
        Card {
            board: Some(board(self.table, play, None, None, self.language)),
            picker: can_move.then(|| controls.picker(play, None, None)),
            buttons: if is_played_here {
                controls.for_players(play, is_here)
            } else {
                controls.for_watchers(play)
            },
            ..self.card()
        }
    }

    /// The moves that the room has not been told of, or else the last one. The board that told of
    /// the assistant's move may be gone before its player looks, so that move is told again on
    /// their next turn.
    fn moves(&mut self, play: &Play, events: &[Event], names: &BySide<String>) {
        let plies = play.game.plies();
        let untold = events
            .iter()
            .filter_map(|event| if let Event::Moved(ply) = event { Some(*ply) } else { None });
        let is_reminder = events.iter().all(|event| {
            matches!(
                event,
                Event::ShowAgain
                    | Event::ClockRestarted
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
        let turn_is_new = events.iter().any(|event| {
            matches!(
                event,
                Event::Started
                    | Event::Relocated
                    | Event::Moved(_)
                    | Event::Undone
                    | Event::Resumed
                    | Event::WaitEnded
            )
        });
        self.player(play, play.turn(), turn_is_new && !is_paused, names);
        self.text.push(Span::Words(format!(
            " ({})",
            self.language.say(CommonPhrase::Side(play.turn()))
        )));
        self.text.extend(countdown(self.table, play, self.language, now));
        self.clause(CommonPhrase::Table(self.table.number));

        if events.contains(&Event::TimeGivenBack) && matches!(play.timer, TurnTimer::Running { .. })
        {
            self.line(GamePhrase::TimeGivenBack);
        }
        if let Some(count) = play
            .game
            .count()
            .filter(|_| events.contains(&Event::CountStarted) || events.contains(&Event::Relocated))
        {
            self.line(GamePhrase::CountExplained(count));
        }
        if let Some(warning) =
            undo_warning(self.table, play, events.contains(&Event::Undone), self.language)
        {
            self.text.push(Span::Words(format!("\n{warning}")));
        }
        if events.contains(&Event::WaitEnded) && !is_paused {
            self.line(GamePhrase::ClockStarts(&names[play.turn()]));
        }
        waits(play, names).for_each(|wait| self.line(wait));
    }

    fn result(&mut self, play: &Play, outcome: Outcome, names: &BySide<String>) {
        self.line(GamePhrase::Result(outcome, names));
        self.clause(CommonPhrase::Table(self.table.number));
        self.line(GamePhrase::AssistedTally(&play.assisted_tally()));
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
    }

    fn player(&mut self, play: &Play, side: Side, notify: bool, names: &BySide<String>) {
        match play.seats[side].player.person() {
            Some(person) => self.person(person, notify),
            None => self.text.push(Span::Words(names[side].clone())),
        }
    }

    /// Someone in another room is only a name here.
    fn person(&mut self, person: &Person, notify: bool) {
        let is_here =
            self.audience == Audience::Players && self.table.room_of(&person.id) == self.room;
        self.text.push(match is_here {
            true if notify => Span::Ping(person.clone()),
            true => Span::Name(person.clone()),
            false => Span::Words(person.name.clone()),
        });
    }

    fn clause(&mut self, phrase: impl Phrase) {
        self.add(" · ", phrase);
    }

    fn line(&mut self, phrase: impl Phrase) {
        self.add("\n", phrase);
    }

    fn add(&mut self, joint: &str, phrase: impl Phrase) {
        let joint = if self.text.is_empty() { "" } else { joint };
        self.text.push(Span::Words(joint.to_owned() + &self.language.say(phrase)));
    }

    fn controls(&self) -> Controls<'_> {
        Controls { table: self.table, language: self.language }
    }

    fn card(&self) -> Card {
        Card { text: self.text.clone(), ..Card::default() }
    }
}
