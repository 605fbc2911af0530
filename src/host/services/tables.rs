//! Opening a table, changing one, and what follows when its game ends.

use super::{ratings, tournaments};
use crate::domain::table::{
    Action, Challenge, Event, Location, Outcome, Paired, Play, Refusal, Seat, Stage, Table, Terms,
    TournamentLink, TurnTimer,
};
use crate::domain::{
    CodePurpose, GameId, Moment, Pace, Person, PersonId, Place, Player, RoomKind, TableId,
};
use crate::rules::{BySide, Game, Side};
use crate::store::{Following, OutboxPayload, Result, Tx, new_secret};

/// Everything that decides what a new table is. Limits and permissions are for whoever asks for it
/// to check.
pub struct TableSpec {
    /// Where it is opened. It takes that club's next number.
    pub place: Place,
    pub terms: Terms,
    pub start: Start,
    pub rematch_of: Option<TableId>,
    /// Each player who is not in the room of their seat.
    pub locations: Vec<(PersonId, Location)>,
    /// Today by the calendar, for its record.
    pub date: Moment,
}

pub enum Start {
    /// `side` is the challenger's, and `None` draws one at random.
    Challenge { by: Person, to: Invitee, side: Option<Side> },
    /// The game begins at once, with each player in their room.
    Game(BySide<(Player, Place)>),
    /// The same for a tournament.
    Paired(BySide<(Seat, Place)>, TournamentLink),
}

pub enum Invitee {
    Anyone,
    /// Whoever is given the challenge's code.
    CodeHolder,
    /// With their room, if it is not the table's own.
    Person(Person, Option<Place>),
}

/// Opens a table and tells its rooms. It is refused if its terms give no game to play.
pub async fn open(
    tx: &mut Tx,
    spec: TableSpec,
    now: Moment,
) -> Result<std::result::Result<Table, Refusal>> {
    let TableSpec { place, terms, start, rematch_of, locations, date } = spec;
    let game = match terms.playable() {
        Ok(game) => game,
        Err(refusal) => return Ok(Err(refusal)),
    };
    let (id, number) = tx.reserve_table(&place.club, rematch_of).await?;
    tx.follow_table(id, &place, Following::Playing).await?;

    let (stage, events) = match start {
        Start::Challenge { by, to, side } => {
            let challenge = new_challenge(tx, id, by, to, side, now).await?;
            (Stage::Challenge(challenge), vec![Event::Challenged])
        }
        Start::Game(players) => {
            let seats = players.0.map(|(player, theirs)| {
                let is_quiet = terms.quiet && theirs.id == place.id;
                (Seat { is_quiet, ..Seat::new(player, theirs.id.clone()) }, theirs)
            });
            begin_game(tx, id, game, terms.pace, BySide(seats), None, now).await?
        }
        Start::Paired(seats, tournament) => {
            begin_game(tx, id, game, terms.pace, seats, Some(Paired::new(tournament)), now).await?
        }
    };
    let (key, room) = (new_secret(), place.id);
    let table =
        Table { id, number, key, room, opened: now, date, revision: 0, terms, stage, locations };
    tx.save_table(&table, now).await?;
    for (person, location) in &table.locations {
        if let Location::Chat(chat) = location {
            let chat = Place::alone(chat.clone(), RoomKind::OneToOne(Some(person.clone())));
            tx.follow_table(id, &chat, Following::Playing).await?;
        }
    }
    announce(tx, &table, events, now).await?;
    Ok(Ok(table))
}

pub fn random_side() -> Side {
    if rand::random() { Side::White } else { Side::Black }
}

async fn begin_game(
    tx: &mut Tx,
    id: TableId,
    game: Game,
    pace: Pace,
    seats: BySide<(Seat, Place)>,
    paired: Option<Paired>,
    now: Moment,
) -> Result<(Stage, Vec<Event>)> {
    for (_, place) in &seats.0 {
        tx.follow_table(id, place, Following::Playing).await?;
    }
    let play =
        Play { paired, ..Play::new(game, pace, Side::White, seats.0.map(|(seat, _)| seat), now) };
    let events = play.opening_events();
    Ok((Stage::Play(Box::new(play)), events))
}

async fn new_challenge(
    tx: &mut Tx,
    id: TableId,
    by: Person,
    to: Invitee,
    side: Option<Side>,
    now: Moment,
) -> Result<Challenge> {
    let mut challenge = Challenge {
        by,
        to: None,
        side,
        random_side: random_side(),
        closed: None,
        code: None,
        guest_room: None,
        is_countered: false,
    };
    match to {
        Invitee::Anyone => {}
        Invitee::CodeHolder => {
            challenge.code = Some(tx.new_code(&CodePurpose::Play(id), now).await?)
        }
        Invitee::Person(person, place) => {
            if let Some(place) = &place {
                tx.follow_table(id, place, Following::Playing).await?;
            }
            challenge.to = Some(person);
            challenge.guest_room = place.map(|place| place.id);
        }
    }
    Ok(challenge)
}

/// Lets a person's one-to-one chat play at each of their live tables.
pub async fn follow_own_tables(tx: &mut Tx, chat: &Place, person: &PersonId) -> Result<()> {
    let ids = tx.own_tables_not_in(&chat.id, person).await?;
    tx.lock_tables(&ids).await?;
    for id in ids {
        // They may have been watching it there by its code.
        tx.unfollow(id.into(), &chat.id).await?;
        tx.follow_table(id, chat, Following::Playing).await?;
    }
    Ok(())
}

/// The one way that a stored table changes: lock it, decide, then write its state, its timer and the
/// outbox together. A refusal writes nothing. Either way, the table comes back as it now is.
pub async fn apply(
    tx: &mut Tx,
    id: TableId,
    action: Action,
    now: Moment,
) -> Result<(Table, Option<Refusal>)> {
    let table = tx.lock_table(id).await?;
    apply_to_locked(tx, table, action, now).await
}

/// The same as [`apply`], for a table that the caller has locked.
pub async fn apply_to_locked(
    tx: &mut Tx,
    table: Table,
    action: Action,
    now: Moment,
) -> Result<(Table, Option<Refusal>)> {
    let (mut next, events) = match table.decide(action, now) {
        Ok(decision) => decision,
        Err(refusal) => return Ok((table, Some(refusal))),
    };
    if events.contains(&Event::Ended) {
        on_game_end(tx, &mut next, now).await?;
    }
    tx.save_table(&next, now).await?;
    if is_computer_thinking(&table) && !is_computer_thinking(&next) {
        tx.release_held_events(table.id.into()).await?;
    }
    announce(tx, &next, events, now).await?;
    Ok((next, None))
}

/// Every game's end comes through here, in the transaction that ends it. A game that is voided
/// later comes through again.
async fn on_game_end(tx: &mut Tx, table: &mut Table, now: Moment) -> Result<()> {
    tournaments::on_game_end(tx, table, now).await?;
    if table.is_by_vote() {
        tx.delete_votes(table.id).await?;
    }
    let (Some(result), Stage::Play(play)) = (table.result(), &mut table.stage) else {
        return Ok(());
    };
    if play.outcome == Some(Outcome::Voided) {
        ratings::void_result(tx, GameId(table.id.0)).await?;
    }
    play.rating = Some(ratings::record_result(tx, &result, now).await?.1);
    Ok(())
}

/// Tells the table's rooms. While the computer thinks, events are held so that its reply shares
/// their board.
async fn announce(tx: &mut Tx, table: &Table, events: Vec<Event>, now: Moment) -> Result<()> {
    if events.is_empty() {
        return Ok(());
    }
    let asked = match &table.stage {
        Stage::Challenge(challenge) if table.is_live() => {
            events.contains(&Event::Challenged).then(|| challenge.answerer())
        }
        Stage::Play(play) if events.contains(&Event::Offered) => {
            play.offer.map(|offer| play.seats[!offer.by].player.person())
        }
        _ => None,
    };
    if let Some(person) = asked.map(|person| person.map(|person| &person.id)) {
        let room = person.map_or(&table.room, |person| table.room_of(person));
        // A quiet room is not told of an offer.
        if table.play().is_none() || !table.is_quiet_in(room) {
            tx.open_question(room, person, table, now).await?;
        }
    }
    let is_held = is_computer_thinking(table);
    tx.enqueue_events(table.id.into(), &OutboxPayload::TableEvents(events), is_held, now).await
}

fn is_computer_thinking(table: &Table) -> bool {
    table.live_play().is_some_and(|play| play.timer == TurnTimer::Thinking)
}
