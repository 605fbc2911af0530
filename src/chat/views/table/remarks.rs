//! What both a card and the page say about a live game.

use crate::chat::{GamePhrase, Language, RatingsPhrase, Span, TimePhrase, TournamentPhrase};
use crate::domain::rating::Unrated;
use crate::domain::table::{Outcome, Play, Proposal, Table, TurnTimer, wait_limit};
use crate::domain::{Moment, Pace};
use crate::rules::{BySide, Side};

/// The time left on the clock, if it runs.
pub fn countdown(table: &Table, play: &Play, language: Language, now: Moment) -> Vec<Span> {
    let Some(until) = play.deadline(table.terms.pace, now).filter(|_| table.is_live()) else {
        return Vec::new();
    };
    let left = language.say(TimePhrase::Left(now.until(until)));
    if table.terms.pace.is_slow() {
        vec![Span::Words(" · ".to_owned()), Span::Deadline { until, left, language }]
    } else {
        vec![Span::Words(" ⏱ ".to_owned()), Span::Countdown { until, left }]
    }
}

/// The same for a card that does not start the clock by arriving.
pub fn running_countdown(table: &Table, language: Language, now: Moment) -> Vec<Span> {
    let running = table.play().filter(|play| matches!(play.timer, TurnTimer::Running { .. }));
    running.map_or(Vec::new(), |play| countdown(table, play, language, now))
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
    pace: Pace,
    names: &'a BySide<String>,
) -> impl Iterator<Item = GamePhrase<'a>> {
    let claims = Side::BOTH.into_iter().filter_map(|side| match play.claim(side)? {
        Outcome::Forfeited { .. } => Some(GamePhrase::MayClaimOverdue(&names[side])),
        _ => Some(GamePhrase::MayClaim(&names[side])),
    });
    let away = play.on_move().away.filter(|_| play.awaits_mover(pace));
    away.map(|away| GamePhrase::ClockWaits(&names[play.turn()], away)).into_iter().chain(claims)
}

/// How long a tournament's game waits for a first move, while it does.
pub fn first_move_limit<'a>(
    play: &Play,
    pace: Pace,
    names: &'a BySide<String>,
) -> Option<TournamentPhrase<'a>> {
    let paired = play.paired.as_ref().filter(|_| play.awaits_first_move())?;
    Some(if paired.is_called[play.turn()] {
        TournamentPhrase::FirstMoveWithin(wait_limit(pace))
    } else {
        TournamentPhrase::NotCalled(&names[play.turn()])
    })
}
