//! Opening a tournament, changing one, giving its games their tables, and hearing how those end.

use super::tables::{self, Start, TableSpec};
use crate::chat::Settings;
use crate::domain::table::{self, Outcome, Seat, Table, Terms};
use crate::domain::tournament::{
    Action, EntrantId, Event, Game, GameNumber, Refusal, Regulations, Round, Status, Tournament,
    Verdict,
};
use crate::domain::{Moment, Person, Place, Player, RoomId, TournamentId};
use crate::rules::{BySide, Side};
use crate::store::{Following, OutboxPayload, Result, Room, Tx, new_secret};

pub struct TournamentSpec {
    pub place: Place,
    /// The rooms of joined clubs that are told of it too.
    pub other_rooms: Vec<RoomId>,
    pub director: Person,
    pub regulations: Regulations,
    /// Today by the calendar.
    pub date: Moment,
}

pub async fn open(tx: &mut Tx, spec: TournamentSpec, now: Moment) -> Result<()> {
    let (TournamentSpec { place, other_rooms, director, regulations, date }, key) =
        (spec, new_secret());
    let id = tx.reserve_tournament(&place.club, &key).await?;
    for room in other_rooms.iter().chain([&place.id]) {
        tx.follow(id.into(), room, Following::Playing).await?;
    }
    let tournament = Tournament {
        id,
        key,
        room: place.id,
        director,
        opened: now,
        date,
        changed: now,
        regulations,
        status: Status::TakingEntries,
        entrants: Vec::new(),
        forbidden: Vec::new(),
        first_side: tables::random_side(),
        rounds: Vec::new(),
        next_game: GameNumber(0),
    };
    tx.save_tournament(&tournament, &[], now).await?;
    announce(tx, id, vec![Event::Announced], now).await
}

/// Locks a tournament, decides each action in turn, and stores what comes of them. If any is refused,
/// nothing is written.
pub async fn apply(
    tx: &mut Tx,
    id: TournamentId,
    actions: Vec<Action>,
    now: Moment,
) -> Result<std::result::Result<Tournament, Refusal>> {
    let before = tx.lock_tournament(id).await?;
    let (mut after, mut events) = (before.clone(), Vec::new());
    for action in actions {
        match after.decide(action, now) {
            Ok((next, more)) => {
                after = next;
                events.extend(more);
            }
            Err(refusal) => return Ok(Err(refusal)),
        }
    }
    events.dedup();
    store(tx, &before, &after, events, now).await.map(|()| Ok(after))
}

/// Writes a locked tournament's new state, its timer and the outbox together.
pub async fn store(
    tx: &mut Tx,
    before: &Tournament,
    after: &Tournament,
    events: Vec<Event>,
    now: Moment,
) -> Result<()> {
    tx.save_tournament(after, &before.person_ids(), now).await?;
    announce(tx, after.id, events, now).await
}

/// Opens a table for each game that is due one. The caller stores the tournament in the same
/// transaction, so a game gets exactly one.
pub async fn seat_games(
    tx: &mut Tx,
    tournament: &mut Tournament,
    defaults: Settings,
    now: Moment,
) -> Result<Vec<Event>> {
    let mut events = Vec::new();
    for game in tournament.games_to_seat().cloned().collect::<Vec<_>>() {
        let spec = table_spec(tx, tournament, &game, defaults, now).await?;
        let action = match tables::open(tx, spec, now).await? {
            Ok(table) => Action::Seat(game.number, table.id),
            Err(_) => Action::Score(game.number, Verdict::Annulled),
        };
        if let Ok((next, more)) = tournament.decide(action, now) {
            *tournament = next;
            events.extend(more);
        }
    }
    Ok(events)
}

/// A paired game has ended, or has been voided since. A result that the director has given stands.
pub async fn on_game_end(tx: &mut Tx, table: &Table, now: Moment) -> Result<()> {
    let (Some(link), Some(play)) = (table.tournament(), table.play()) else { return Ok(()) };
    let before = tx.lock_tournament(link.id).await?;
    let game = before.games().map(|located| located.game).find(|game| game.table == Some(table.id));
    let is_open = |game: &&Game| game.result.is_none() || play.outcome == Some(Outcome::Voided);
    if let (Some(game), Some(verdict)) = (game.filter(is_open), Verdict::of_play(play))
        && let Ok((after, events)) = before.decide(Action::Score(game.number, verdict), now)
    {
        store(tx, &before, &after, events, now).await?;
    }
    Ok(())
}

/// Withdraws an entrant, who resigns the game that they are playing.
pub async fn withdraw(
    tx: &mut Tx,
    tournament: &Tournament,
    id: EntrantId,
    now: Moment,
) -> Result<std::result::Result<Tournament, Refusal>> {
    let table = tournament.unscored_game_of(id).and_then(|(game, _)| game.table);
    if let Some(table) = table.filter(|_| tournament.is_live()) {
        tables::apply(tx, table, table::Action::Withdraw(tournament[id].person.id.clone()), now)
            .await?;
    }
    apply(tx, tournament.id, vec![Action::Withdraw(id)], now).await
}

/// Ends a tournament as it stands, and stops its live games.
pub async fn close(
    tx: &mut Tx,
    id: TournamentId,
    now: Moment,
) -> Result<std::result::Result<Tournament, Refusal>> {
    let before = tx.lock_tournament(id).await?;
    let closed = apply(tx, id, vec![Action::Close], now).await?;
    let last_round = before.rounds.last().filter(|_| closed.is_ok());
    let unscored = last_round.into_iter().flat_map(Round::unscored);
    for table in Vec::from_iter(unscored.filter_map(|game| game.table)) {
        tables::apply(tx, table, table::Action::Stop, now).await?;
    }
    Ok(closed)
}

async fn announce(tx: &mut Tx, id: TournamentId, events: Vec<Event>, now: Moment) -> Result<()> {
    for event in events {
        tx.enqueue_events(id.into(), &OutboxPayload::TournamentEvent(event), false, now).await?;
    }
    Ok(())
}

async fn table_spec(
    tx: &mut Tx,
    tournament: &Tournament,
    game: &Game,
    defaults: Settings,
    now: Moment,
) -> Result<TableSpec> {
    let [white, black] = game.players.0;
    let seats = BySide([
        seat(tx, tournament, white, defaults).await?,
        seat(tx, tournament, black, defaults).await?,
    ]);
    let (white, place) = &seats[Side::White];
    Ok(TableSpec {
        place: place.clone(),
        terms: Terms {
            rules: tournament.rules_of(game),
            pace: tournament.regulations.pace,
            casual: false,
            quiet: white.is_quiet,
            fen: None,
        },
        start: Start::Paired(seats, tournament.link(tournament.rounds.len() - 1)),
        rematch_of: None,
        locations: Vec::new(),
        date: tournament.on_calendar(now),
    })
}

async fn seat(
    tx: &mut Tx,
    tournament: &Tournament,
    id: EntrantId,
    defaults: Settings,
) -> Result<(Seat, Place)> {
    let entrant = &tournament[id];
    let room = tx.room(&entrant.room).await?.unwrap_or_else(|| Room::unknown(entrant.room.clone()));
    let is_quiet = defaults.with(room.overrides).has_quiet_tournaments(entrant.room.platform);
    let seat = Seat::new(Player::Person(entrant.person.clone()), entrant.room.clone());
    Ok((Seat { is_quiet, ..seat }, room.place))
}
