//! Which board a move is for, when its sender has a game, an exercise or a vote open at once.
//!
//! A button names its board. A typed move may be for any board on which it is legal, and for any
//! that its sender is using, where it may be a slip. If that leaves more than one, the bot asks.

use super::context::Invocation;
use super::exercise::{self, Input};
use super::{CommandResult, game, study, vote};
use crate::chat::{GameCommand, StudyCommand, views};
use crate::domain::puzzle::{Exercise, IN_USE};
use crate::domain::table::{PlayerAction, Table, TurnTimer};
use crate::domain::{Moment, PersonId, Subject};
use crate::host::{Host, Request};
use crate::notation::{moves_meant, own_piece_named};
use crate::rules::Position;
use crate::store;

/// What a person has open in a room.
#[derive(Default)]
struct OpenBoards {
    games: Vec<Table>,
    exercise: Option<Exercise>,
    /// With when they last voted in it.
    vote: Option<(Table, Option<Moment>)>,
}

pub async fn handle(call: &mut Invocation<'_>, command: &GameCommand) -> CommandResult {
    let input = match command {
        GameCommand::Act(None, PlayerAction::Move(text)) => Input::Move(text),
        GameCommand::Pick(None, tap) => Input::Pick(tap.square),
        GameCommand::Touch(None, tap) => Input::Touch(tap.square),
        GameCommand::Board(None, _) => Input::Show,
        _ => return game::handle(call, command).await,
    };
    let (request, now) = (call.request, call.host.clock.now());
    match request.target.map(|target| target.subject) {
        Some(Subject::Exercise(_)) => return exercise::act(call, input).await,
        Some(_) => return game::handle(call, command).await,
        None => {}
    }
    let open = OpenBoards::read(call.host, request).await?;
    let Input::Move(text) = input else {
        return if open.is_exercise_latest(now) {
            exercise::act(call, input).await
        } else {
            game::handle(call, command).await
        };
    };

    let (has_game, sender) = (!open.games.is_empty(), &request.person.id);
    let meant = open.that_may_take(text, request, now);
    match (&meant.games[..], &meant.exercise, &meant.vote) {
        ([], Some(_), None) => exercise::act(call, input).await,
        ([], None, Some(_)) => vote::typed(call.begin_at_table().await?, text).await,
        ([_, ..], None, None) => game::handle(call, command).await,
        // It is legal nowhere, and whichever board there is says why.
        ([], None, None) if has_game => game::handle(call, command).await,
        ([], None, None) if open.vote.is_some() => {
            vote::typed(call.begin_at_table().await?, text).await
        }
        ([], None, None) if open.exercise.is_some() && !request.parsed.is_unaddressed => {
            exercise::act(call, input).await
        }
        ([], None, None) => game::handle(call, command).await,
        (games, exercise, vote) => {
            let on_move: Vec<_> =
                games.iter().filter(|table| table.awaits(sender)).cloned().collect();
            let cx = call.begin_at_table().await?;
            let (exercise, vote) = (exercise.as_ref(), vote.as_ref().map(|(table, _)| table));
            Err(views::questions::which_board(cx.language(), &on_move, exercise, vote, text).into())
        }
    }
}

/// A hint is for the exercise if that is what its sender used last.
pub async fn hint(call: &mut Invocation<'_>, command: &StudyCommand) -> CommandResult {
    let is_for_exercise = match call.request.target {
        Some(target) => target.subject.exercise().is_some(),
        None => OpenBoards::read(call.host, call.request)
            .await?
            .is_exercise_latest(call.host.clock.now()),
    };
    if is_for_exercise {
        exercise::act(call, Input::Hint).await
    } else {
        study::handle(call, command).await
    }
}

impl OpenBoards {
    /// Empty unless there is something besides games, which choose among themselves.
    async fn read(host: &Host, request: &Request) -> store::Result<Self> {
        let (room, sender) = (&request.place.id, &request.person.id);
        let mut reader = host.store.read().await?;
        if !reader.has_other_boards(sender, room).await? {
            return Ok(Self::default());
        }
        let mut games = reader.own_tables(room, sender).await?;
        games.retain(|table| table.live_play().is_some());
        let exercise = reader.exercise_of(sender, room).await?.filter(Exercise::is_open);
        let mut vote = None;
        if let Some(table) = reader.own_tables(room, &PersonId::room()).await?.pop() {
            let voter = reader.member(sender).await?.id;
            let voted = reader.ballot(table.id, &voter).await?.map(|ballot| ballot.voted);
            vote = Some((table, voted));
        }
        Ok(Self { games, exercise, vote })
    }

    fn is_exercise_latest(&self, now: Moment) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| {
            let mut games = self.games.iter().filter_map(Table::play);
            games.all(|play| play.since < exercise.touched)
                && (self.vote.is_none() || exercise.is_in_use(now))
        })
    }

    fn that_may_take(&self, text: &str, request: &Request, now: Moment) -> Self {
        let fits = |position: &Position| {
            !moves_meant(position, text).is_empty() || own_piece_named(position, text).is_some()
        };
        let game_may = |table: &&Table| {
            table.play().is_some_and(|play| {
                let is_quick = !table.terms.pace.is_slow() && play.timer != TurnTimer::Paused;
                let is_awaited = table.awaits(&request.person.id);
                is_quick || now < play.since + IN_USE || is_awaited && fits(play.game.position())
            })
        };
        // In a group, a move that is typed long afterwards is talk about some other board.
        let exercise_may = |exercise: &Exercise| {
            exercise.is_in_use(now)
                || !request.parsed.is_unaddressed && fits(exercise.game().position())
        };
        let vote_may = |(table, voted): &(Table, Option<Moment>)| {
            voted.is_some_and(|voted| now < voted + IN_USE)
                || table.play().is_some_and(|play| fits(play.game.position()))
        };
        Self {
            games: self.games.iter().filter(game_may).cloned().collect(),
            exercise: self.exercise.clone().filter(exercise_may),
            vote: self.vote.clone().filter(vote_may),
        }
    }
}
