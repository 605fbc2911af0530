//! A game: its moves and counts, and the ending that they reach.

use std::collections::HashSet;
use std::iter;

use super::{
    Count, CountError, CountKind, Ending, Move, Position, Reason, Role, Rules, Side, Variant,
};

/// A position with its count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub position: Position,
    pub count: Option<Count>,
}

impl State {
    /// Starts any count that `position` calls for.
    #[inline(always)]
    pub fn new(position: Position, running: Option<Count>) -> Self {
        Self { position, count: Count::automatic(&position, running) }
    }

    /// The state after a move that is known to be legal.
    #[inline(always)]
    pub fn after(&self, played: Move) -> Self {
        let running = self.count.map(|count| count.after_move_by(self.position.turn()));
        Self::new(self.position.after(played), running)
    }

    /// With the standard board count started, if the side to move may ask for it.
    #[inline(always)]
    pub fn with_board_count(self) -> Self {
        if self.count.is_some() || !self.position.role(Role::Pawn).is_empty() {
            return self;
        }
        Self { count: Count::asked(&self.position, None).ok(), ..self }
    }

    /// A draw by bare khun or by the count, which unlike repetition need no history.
    pub fn draw_reason(&self) -> Option<Reason> {
        if Side::BOTH.into_iter().all(|side| self.position.is_lone_khun(side)) {
            Some(Reason::BareKings)
        } else {
            self.count.filter(|count| count.has_run_out(&self.position)).map(|_| Reason::Count)
        }
    }
}

/// Something a player does that a record must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameAction {
    Move(Move),
    StartCount,
    StopCount,
}

/// Why a move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The move belongs to another position.
    #[error("{0} is not legal here")]
    Illegal(Move),
}

/// A starting position and everything played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: State,
    /// Each act, with the state that it led to.
    steps: Vec<(GameAction, State)>,
    plies: usize,
    ending: Option<Ending>,
}

impl Game {
    /// A game from the starting position.
    pub fn new(rules: Rules) -> Self {
        Self::of_variant(rules.into())
    }

    /// A game of any variant, from the starting position.
    pub fn of_variant(rules: Variant) -> Self {
        Self::from_state(State::new(Position::start_of(rules), None))
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        &self.state().position
    }

    /// The count that is running.
    pub fn count(&self) -> Option<Count> {
        self.state().count
    }

    /// The first ending that the rules reached.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The moves played, in order.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.history().map(|(_, played)| played)
    }

    /// Plays a move.
    pub fn play(&mut self, played: Move) -> Result<(), PlayError> {
        if self.ending.is_some() {
            return Err(PlayError::Over);
        }
        if self.position().legal_move(played.from, played.to) != Some(played) {
            return Err(PlayError::Illegal(played));
        }
        self.play_unchecked(played);
        Ok(())
    }

    /// Takes back the last move, and any count started or stopped since.
    pub fn undo(&mut self) -> Option<Move> {
        let played = self.last_move()?;
        while let Some((GameAction::StartCount | GameAction::StopCount, _)) = self.steps.pop() {}
        self.plies -= 1;
        self.ending = self.ending.filter(|ending| ending.ply <= self.plies);
        Some(played)
    }

    /// Starts the standard board count for the side to move.
    pub fn start_count(&mut self) -> Result<(), CountError> {
        let count = Some(self.startable_count()?);
        self.steps.push((GameAction::StartCount, State { count, ..*self.state() }));
        Ok(())
    }

    /// Stops the standard board count.
    pub fn stop_count(&mut self) -> Result<(), CountError> {
        self.stoppable_count()?;
        self.steps.push((GameAction::StopCount, State { count: None, ..*self.state() }));
        Ok(())
    }

    /// The game as it stood after `plies` moves.
    pub(crate) fn until(&self, plies: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.plies > plies {
            earlier.undo();
        }
        earlier
    }

    pub(crate) fn from_state(start: State) -> Self {
        let mut game = Self { start, steps: Vec::new(), plies: 0, ending: None };
        game.ending = game.find_ending();
        game
    }

    /// Plays a move that is known to be legal, even past a draw, as real records do.
    pub(crate) fn play_unchecked(&mut self, played: Move) {
        self.replay(played);
        self.ending = self.ending.or_else(|| self.find_ending());
    }

    /// Plays a move of a game whose ending is known, and so need not be looked for.
    pub(crate) fn replay(&mut self, played: Move) {
        self.steps.push((GameAction::Move(played), self.state().after(played)));
        self.plies += 1;
    }

    /// Gives a replayed game the ending that it had when it was played.
    pub(crate) fn set_ending(&mut self, ending: Option<Ending>) {
        self.ending = ending;
    }

    /// The count that the side to move could start.
    pub(crate) fn startable_count(&self) -> Result<Count, CountError> {
        Count::asked(self.position(), self.count())
    }

    /// The running count, if its side may stop it.
    pub(crate) fn stoppable_count(&self) -> Result<Count, CountError> {
        let count = self.count().ok_or(CountError::NotRunning)?;
        let asked_for =
            count.kind == CountKind::Board && !self.variant().board_count_is_automatic();
        if asked_for { Ok(count) } else { Err(CountError::Automatic) }
    }

    pub(crate) fn last_move(&self) -> Option<Move> {
        self.steps.iter().rev().find_map(|&(act, _)| {
            if let GameAction::Move(played) = act { Some(played) } else { None }
        })
    }

    pub(crate) fn variant(&self) -> Variant {
        self.start.position.variant()
    }

    pub(crate) fn plies(&self) -> usize {
        self.plies
    }

    /// The number, from 1, that a score sheet gives the next move.
    pub(crate) fn move_number(&self) -> usize {
        1 + (self.plies + usize::from(self.start.position.turn() == Side::Black)) / 2
    }

    pub(crate) fn start(&self) -> &State {
        &self.start
    }

    pub(crate) fn state(&self) -> &State {
        self.steps.last().map_or(&self.start, |(_, state)| state)
    }

    /// Each act, with the position in which it was made.
    pub(crate) fn actions(&self) -> impl Iterator<Item = (&Position, GameAction)> {
        let before = iter::once(&self.start).chain(self.steps.iter().map(|(_, state)| state));
        before.zip(&self.steps).map(|(before, &(act, _))| (&before.position, act))
    }

    /// Each move, with the position in which it was played.
    pub(crate) fn history(&self) -> impl Iterator<Item = (&Position, Move)> {
        self.actions().filter_map(|(position, act)| match act {
            GameAction::Move(played) => Some((position, played)),
            GameAction::StartCount | GameAction::StopCount => None,
        })
    }

    /// The state in which each move was played, and then the present one.
    pub(crate) fn states(&self) -> impl Iterator<Item = &State> {
        let before = iter::once(&self.start).chain(self.steps.iter().map(|(_, state)| state));
        let moves =
            before.zip(&self.steps).filter(|(_, (act, _))| matches!(act, GameAction::Move(_)));
        moves.map(|(before, _)| before).chain([self.state()])
    }

    /// Whether any position has come twice since the last capture.
    pub(crate) fn has_repeated_since_capture(&self) -> bool {
        let men = self.position().occupied().len();
        let positions = self.states().map(|state| state.position.repetition_key());
        let mut seen = HashSet::new();
        positions.filter(|position| position.occupied().len() == men).any(|each| !seen.insert(each))
    }

    fn find_ending(&self) -> Option<Ending> {
        let position = self.position();
        let reason = match position.count_moves() {
            0 if position.is_check() => Reason::Checkmate,
            0 => Reason::Stalemate,
            _ => (self.state().draw_reason())
                .or_else(|| self.is_threefold_repetition().then_some(Reason::Repetition))
                .or((self.plies >= self.variant().move_limit()).then_some(Reason::MoveLimit))?,
        };
        let winner = (reason == Reason::Checkmate).then_some(!position.turn());
        Some(Ending { reason, winner, ply: self.plies })
    }

    fn is_threefold_repetition(&self) -> bool {
        let now = self.position().repetition_key();
        let same = |position: &Position| {
            position.occupied() == now.occupied() && position.repetition_key() == now
        };
        self.history().filter(|(position, _)| same(position)).nth(1).is_some()
    }
}
