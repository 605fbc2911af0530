//! Opening a table: a challenge, a game against the computer, or a rematch.

use super::board::show_table;
use super::context::{CommandContext, Invocation};
use super::fair_play::{Analysed, require_unlike_live_games};
use super::game::submit;
use super::select_table::{Candidates, TableQuery, select_table};
use super::{CommandResult, seek};
use crate::chat::{
    Audience, ChallengeCommand, ChallengePhrase, CommonPhrase, GameOptions, GamePhrase,
    SettingOverrides, TableNumber, Verb, views,
};
use crate::domain::table::{
    Action, Challenge, Odds, PlayerAction, Refusal, Seat, Table, Terms, TurnTimer,
};
use crate::domain::{Person, Place, Player};
use crate::engine::Level;
use crate::host::Answer;
use crate::host::runtime::limits::{NEW_TABLES, TABLES_PER_PERSON, TABLES_PER_ROOM};
use crate::host::services::tables::{self, Invitee, Start, TableSpec};
use crate::rules::{BySide, Side, Variant};
use crate::store::Bucket;

pub async fn handle(call: &mut Invocation<'_>, command: &ChallengeCommand) -> CommandResult {
    let cx = call.begin().await?;
    match command {
        ChallengeCommand::Challenge(opponent, options) => {
            challenge(cx, opponent.as_ref(), options).await
        }
        ChallengeCommand::Computer(level, options) => play_computer(cx, *level, options).await,
        ChallengeCommand::Levels => Ok(Answer::Reply(views::questions::which_level(cx.language()))),
        ChallengeCommand::Rematch(number) => rematch(cx, *number).await,
        ChallengeCommand::Seek(command) => seek::handle(cx, command).await,
    }
}

pub async fn challenge(
    cx: &mut CommandContext<'_>,
    opponent: Option<&Person>,
    options: &GameOptions,
) -> CommandResult {
    if opponent.is_some_and(|opponent| opponent.id == cx.sender().id) {
        return Err(cx.refuse(ChallengePhrase::SelfChallenge));
    } else if cx.request.place.is_one_to_one() {
        return Err(cx.refuse(ChallengePhrase::NobodyHere));
    }
    if let Some(opponent) =
        opponent.filter(|_| cx.room_id().platform.capabilities().has_plain_mentions)
    {
        cx.tx.note_member(cx.room_id(), opponent).await?;
    }
    let to = opponent.map_or(Invitee::Anyone, |person| Invitee::Person(person.clone(), None));
    offer(cx, to, options).await
}

/// Asking again changes the challenge that is waiting, and makes no second one.
pub async fn offer(
    cx: &mut CommandContext<'_>,
    to: Invitee,
    options: &GameOptions,
) -> CommandResult {
    let (me, terms, side) = (cx.sender(), terms_of(cx, options), options.own_side());
    let invited = if let Invitee::Person(person, _) = &to { Some(&person.id) } else { None };
    let is_by_code = matches!(to, Invitee::CodeHolder);
    let is_same = |challenge: &Challenge| {
        challenge.by.id == me.id
            && challenge.to.as_ref().map(|to| &to.id) == invited
            && challenge.code.is_some() == is_by_code
    };
    let mut own = cx.tx.own_tables(cx.room_id(), &me.id).await?;
    own.retain(|table| table.room == *cx.room_id());
    let answer = match own.iter().find(|table| table.open_challenge().is_some_and(is_same)) {
        Some(waiting) if is_by_code && *options == GameOptions::default() => {
            show_table(cx, waiting, None).await?
        }
        Some(waiting) => submit(cx, waiting, PlayerAction::Repeat(terms, side), None).await?,
        None => {
            let start = Start::Challenge { by: me.clone(), to, side };
            open(cx, spec_here(cx, terms, start)).await?
        }
    };
    remember_rules(cx, options.rules).await?;
    Ok(answer)
}

pub async fn play_computer(
    cx: &mut CommandContext<'_>,
    level: Level,
    options: &GameOptions,
) -> CommandResult {
    let asked = options.own_side().or((!options.is_side_random).then_some(Side::White));
    let (terms, room) = (terms_of(cx, options), cx.room_id());
    // A double tap must not open a second game.
    let is_same_and_unplayed = |table: &&Table| {
        table.terms == terms
            && table.room == *room
            && table.play().is_some_and(|play| {
                play.side_against_computer().is_some_and(|side| {
                    asked.is_none_or(|asked| asked == side)
                        && play.seats[!side].player == Player::Computer(level)
                        && play.last_ply_of(side).is_none()
                })
            })
    };
    let own = cx.tx.own_tables(cx.room_id(), &cx.sender().id).await?;
    match own.iter().find(is_same_and_unplayed) {
        Some(table) => show_table(cx, table, None).await,
        None => {
            let side = asked.unwrap_or_else(tables::random_side);
            let start = against_computer(cx.sender(), &cx.room.place, level, side);
            open(cx, spec_here(cx, terms, start)).await
        }
    }
}

/// A challenge with the sides swapped. The same word from the opponent accepts it.
async fn rematch(cx: &mut CommandContext<'_>, number: TableNumber) -> CommandResult {
    let query = TableQuery {
        search: &[Candidates::OwnLastFinished],
        if_none: Some(cx.say(CommonPhrase::NothingFinished)),
        ..TableQuery::own(number)
    };
    let finished = select_table(cx, query, Verb::REMATCH, "").await?;
    let (play, me) = (cx.play_of(&finished)?, cx.sender());
    let side =
        play.side_of(&me.id).ok_or_else(|| cx.refuse_at(&finished, &Refusal::NotYourTable))?;
    if play.outcome.is_none() {
        return Err(cx.refuse(CommonPhrase::NotFinished));
    }

    // Its players may be in two rooms, and so hold no lock in common.
    cx.tx.lock_table(finished.id).await?;
    if let Some(next) = cx.tx.rematch_of(finished.id).await? {
        return match next.open_challenge() {
            Some(challenge) if challenge.is_open_to(&me.id) => {
                submit(cx, &next, PlayerAction::Accept(None), None).await
            }
            Some(_) => Err(cx.refuse_at(&next, &Refusal::AlreadyChallenged)),
            None => Err(cx.refuse_at(&next, &Refusal::AlreadyStarted)),
        };
    }

    // Asked for in a one-to-one chat, it is still a game of the room that the last one was in.
    let mut place = cx.room.place.clone();
    if place.is_one_to_one()
        && let Some(home) = cx.tx.room(&play.seats[side].room).await?
    {
        place = home.place;
    }
    let Seat { player, room, .. } = &play.seats[!side];
    let start = match player {
        Player::Computer(level) => against_computer(me, &place, *level, !side),
        Player::Person(opponent) if opponent.id.is_erased() => {
            return Err(cx.refuse(ChallengePhrase::OpponentIsGone));
        }
        Player::Person(opponent) => {
            let mut their_place = None;
            if play.is_across_rooms() && *room != place.id {
                their_place = cx.tx.room(room).await?.map(|room| room.place);
            }
            Start::Challenge {
                by: me.clone(),
                to: Invitee::Person(opponent.clone(), their_place),
                side: Some(!side),
            }
        }
    };
    let mut locations = finished.locations.clone();
    locations.retain(|(person, _)| *person != me.id);
    locations.push((me.id.clone(), cx.location(&place.id)));
    let mut terms = Terms { quiet: play.seats[side].is_quiet, ..finished.terms.clone() };
    // The sides are swapped, and the same person gives the odds.
    if let Some(odds) = terms.odds() {
        terms.fen = Some(Odds { giver: !odds.giver, ..odds }.fen());
    }
    let spec = TableSpec {
        place,
        rematch_of: Some(finished.id),
        locations,
        ..spec_here(cx, terms, start)
    };
    open(cx, spec).await
}

/// Opens a table for the sender, if the limits and the rule on fair play allow it.
pub async fn open(cx: &mut CommandContext<'_>, spec: TableSpec) -> CommandResult {
    let TableSpec { terms, start, .. } = &spec;
    let game = terms.playable().map_err(|why| cx.refuse(GamePhrase::Refusal(&why)))?;
    match start {
        Start::Game(_) if terms.fen.is_some() && terms.odds().is_none() => {
            require_unlike_live_games(cx, vec![Analysed::Distinctive(game.position())]).await?
        }
        Start::Challenge { to: Invitee::Person(person, _), .. }
            if cx.tx.member(&person.id).await?.refuses_challenges =>
        {
            return Err(cx.refuse(ChallengePhrase::TakesNoChallenges(&person.name)));
        }
        _ => {}
    }
    if cx.settings.threads && !terms.quiet {
        cx.require_threads()?
    } else {
        cx.require_posting()?
    }
    require_space_in_room(cx, Audience::Players).await?;
    require_free_seat(cx).await?;
    let person = &cx.sender().id;
    if person.platform.capabilities().limits_people
        && !cx.tx.take_token(&Bucket::Tables.of(person), NEW_TABLES, cx.now).await?
    {
        return Err(cx.refuse(CommonPhrase::TooManyTries));
    }

    match tables::open(&mut cx.tx, spec, cx.now).await? {
        Ok(_) => Ok(cx.done()),
        Err(why) => Err(cx.refuse(GamePhrase::Refusal(&why))),
    }
}

/// The rules that a challenge names become the room's, unless its settings are locked or they are
/// only for a tie-break.
pub async fn remember_rules(
    cx: &mut CommandContext<'_>,
    rules: Option<Variant>,
) -> CommandResult<()> {
    if !cx.room.is_locked && !rules.is_some_and(Variant::is_tie_break) {
        cx.tx
            .change_settings(
                cx.room_id(),
                SettingOverrides { rules, ..SettingOverrides::default() },
            )
            .await?;
    }
    Ok(())
}

/// Refuses if the room plays, or watches, as many tables as it may.
pub async fn require_space_in_room(
    cx: &mut CommandContext<'_>,
    audience: Audience,
) -> CommandResult<()> {
    if cx.tx.count_live_tables(cx.room_id(), audience).await? >= TABLES_PER_ROOM {
        return Err(cx.refuse(ChallengePhrase::TooManyInRoom(TABLES_PER_ROOM)));
    }
    Ok(())
}

/// Refuses if the sender sits at as many tables as they may.
pub async fn require_free_seat(cx: &mut CommandContext<'_>) -> CommandResult<()> {
    let person = &cx.sender().id;
    if cx.tx.count_tables_of(person).await? < TABLES_PER_PERSON {
        return Ok(());
    }
    // Someone on the web leaves a game against the computer by closing its page. The oldest of
    // those makes way.
    let is_forgotten = |table: &&Table| {
        !table.room.platform.capabilities().has_clubs
            && table.involves(person)
            && table.play().is_some_and(|play| {
                play.side_against_computer().is_some()
                    && matches!(play.timer, TurnTimer::Paused | TurnTimer::Untimed)
            })
    };
    let games = cx.tx.games_of_room_or_person(cx.room_id(), person).await?;
    let oldest = games.iter().filter(is_forgotten).map(|table| table.id).min();
    let oldest =
        oldest.ok_or_else(|| cx.refuse(ChallengePhrase::TooManyOwnTables(TABLES_PER_PERSON)))?;
    tables::apply(&mut cx.tx, oldest, Action::Stop, cx.now).await?;
    Ok(())
}

pub fn spec_here(cx: &CommandContext<'_>, terms: Terms, start: Start) -> TableSpec {
    let (place, date) = (cx.room.place.clone(), cx.host.clock.calendar());
    TableSpec { place, terms, start, rematch_of: None, locations: Vec::new(), date }
}

/// The person takes `side`.
pub fn against_computer(person: &Person, place: &Place, level: Level, side: Side) -> Start {
    Start::Game(BySide::from_fn(|each| {
        let player =
            if each == side { Player::Person(person.clone()) } else { Player::Computer(level) };
        (player, place.clone())
    }))
}

pub fn terms_of(cx: &CommandContext<'_>, options: &GameOptions) -> Terms {
    Terms {
        rules: options.rules.unwrap_or(cx.settings.rules),
        pace: options.pace.unwrap_or(cx.settings.pace),
        casual: options.casual,
        quiet: options.quiet.unwrap_or(cx.settings.quiet) && cx.room.place.is_shared(),
        fen: options.starting_fen(),
    }
}
