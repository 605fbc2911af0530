//! `tournaments.state`, and a tournament's events in the outbox. Entrants are numbered from 0 by
//! their place in its list, and times are milliseconds.

use serde::{Deserialize, Serialize};

use super::is_default;
use super::play::StoredSide;
use super::values::{AsText, StoredPerson, restored_pace, stored_pace};
use crate::domain::tournament::tiebreak::TieBreak;
use crate::domain::tournament::{
    Bye, Deadline, Entrant, EntrantId, Event, Format, Game, GameNumber, Pairing, Regulations,
    Round, Status, Tournament, Verdict,
};
use crate::domain::{GameId, Moment, RoomId, TableId, TournamentId};
use crate::rules::{BySide, Side, Variant};
use crate::store::Result;
use crate::store::db::error::unreadable;

#[derive(Serialize, Deserialize)]
#[serde(tag = "version")]
enum Versioned {
    #[serde(rename = "1")]
    V1(StoredTournament),
}

#[derive(Serialize, Deserialize)]
struct StoredTournament {
    key: String,
    room: AsText<RoomId>,
    director: StoredPerson,
    opened: i64,
    date: i64,
    changed: i64,
    regulations: StoredRegulations,
    status: StoredStatus,
    entrants: Vec<StoredEntrant>,
    forbidden: Vec<[usize; 2]>,
    first_side: StoredSide,
    rounds: Vec<StoredRound>,
    next_game: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredRegulations {
    name: Option<String>,
    format: Option<StoredFormat>,
    swiss_rounds: Option<usize>,
    rules: AsText<Variant>,
    pace: i64,
    real_boards: bool,
    round_days: Option<u32>,
    starts: Option<i64>,
    tiebreaks: Vec<AsText<TieBreak>>,
}

#[derive(Serialize, Deserialize)]
struct StoredEntrant {
    person: StoredPerson,
    room: AsText<RoomId>,
    rating: Option<u32>,
    withdrawn: bool,
    byes: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    /// The games of each, in order.
    pairings: Vec<Vec<StoredGame>>,
    byes: Vec<(usize, StoredBye)>,
    deadline: Option<StoredDeadline>,
    dropped: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct StoredDeadline {
    at: i64,
    since: i64,
    reminded: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    number: u32,
    players: [usize; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    ready: [Option<i64>; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    table: Option<i64>,
    result: Option<(StoredVerdict, i64)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rated_as: Option<i64>,
}

/// Each has its winner, if there is one.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredVerdict {
    Played(Option<StoredSide>),
    Forfeit(Option<StoredSide>),
    Annulled,
}

#[derive(Serialize, Deserialize)]
pub struct StoredGameNumber(u32);

stored_enum!(StoredStatus of Status {
    TakingEntries = "taking_entries",
    Playing = "playing",
    Finished = "finished",
    Cancelled = "cancelled",
});

stored_enum!(StoredFormat of Format {
    RoundRobin = "round_robin",
    DoubleRoundRobin = "double_round_robin",
    Swiss = "swiss",
    Knockout = "knockout",
});

stored_enum!(StoredBye of Bye {
    Allocated = "allocated",
    Full = "full",
    Half = "half",
    Zero = "zero",
});

stored_enum!(StoredTournamentEvent of Event {
    Announced = "announced",
    Amended = "amended",
    EntriesChanged = "entries_changed",
    Postponed = "postponed",
    Paired(round: usize) = "paired",
    Ready(game: StoredGameNumber) = "ready",
    Called(game: StoredGameNumber) = "called",
    DeadlineNear(round: usize) = "deadline_near",
    Corrected(game: StoredGameNumber) = "corrected",
    RoundEnded(round: usize) = "round_ended",
    OutOfPairings = "out_of_pairings",
    Finished = "finished",
    Cancelled = "cancelled",
    ShowAgain = "show_again",
    FilesAsked = "files_asked",
});

pub fn write(tournament: &Tournament) -> Result<String> {
    let stored = StoredTournament {
        key: tournament.key.clone(),
        room: AsText(tournament.room.clone()),
        director: (&tournament.director).into(),
        opened: tournament.opened.0,
        date: tournament.date.0,
        changed: tournament.changed.0,
        regulations: StoredRegulations::of(&tournament.regulations),
        status: tournament.status.into(),
        entrants: tournament.entrants.iter().map(StoredEntrant::of).collect(),
        forbidden: tournament.forbidden.iter().map(|pair| pair.map(|id| id.0)).collect(),
        first_side: tournament.first_side.into(),
        rounds: tournament.rounds.iter().map(StoredRound::of).collect(),
        next_game: tournament.next_game.0,
    };
    serde_json::to_string(&Versioned::V1(stored)).map_err(unreadable)
}

pub fn read(id: TournamentId, state: &str) -> Result<Tournament> {
    let damaged = |why: String| unreadable(format!("tournament row {}: {why}", id.0));
    let Versioned::V1(stored) =
        serde_json::from_str(state).map_err(|error| damaged(error.to_string()))?;
    let tournament = Tournament {
        id,
        key: stored.key,
        room: stored.room.0,
        director: stored.director.into(),
        opened: Moment(stored.opened),
        date: Moment(stored.date),
        changed: Moment(stored.changed),
        regulations: stored.regulations.restore(),
        status: stored.status.into(),
        entrants: stored.entrants.into_iter().map(StoredEntrant::restore).collect(),
        forbidden: stored.forbidden.into_iter().map(|pair| pair.map(EntrantId)).collect(),
        first_side: stored.first_side.into(),
        rounds: stored.rounds.into_iter().map(StoredRound::restore).collect(),
        next_game: GameNumber(stored.next_game),
    };
    let players = tournament.games().flat_map(|located| located.game.players.0);
    let others = tournament.rounds.iter().flat_map(|round| {
        round.byes.iter().map(|&(id, _)| id).chain(round.dropped.iter().copied())
    });
    let highest = players.chain(others).chain(tournament.forbidden.concat()).max();
    match highest.filter(|id| id.0 >= tournament.entrants.len()) {
        Some(id) => Err(damaged(format!("it has no entrant {}", id.0))),
        None => Ok(tournament),
    }
}

impl StoredRegulations {
    fn of(regulations: &Regulations) -> Self {
        Self {
            name: regulations.name.clone(),
            format: regulations.format.map(Into::into),
            swiss_rounds: regulations.swiss_rounds,
            rules: AsText(regulations.rules),
            pace: stored_pace(regulations.pace),
            real_boards: regulations.is_on_real_boards,
            round_days: regulations.round_days,
            starts: regulations.starts.map(|starts| starts.0),
            tiebreaks: regulations.tiebreaks.iter().copied().map(AsText).collect(),
        }
    }

    fn restore(self) -> Regulations {
        Regulations {
            name: self.name,
            format: self.format.map(Into::into),
            swiss_rounds: self.swiss_rounds,
            rules: self.rules.0,
            pace: restored_pace(self.pace),
            is_on_real_boards: self.real_boards,
            round_days: self.round_days,
            starts: self.starts.map(Moment),
            tiebreaks: self.tiebreaks.into_iter().map(|tiebreak| tiebreak.0).collect(),
        }
    }
}

impl StoredEntrant {
    fn of(entrant: &Entrant) -> Self {
        Self {
            person: (&entrant.person).into(),
            room: AsText(entrant.room.clone()),
            rating: entrant.rating,
            withdrawn: entrant.has_withdrawn,
            byes: entrant.byes.clone(),
        }
    }

    fn restore(self) -> Entrant {
        let Self { person, room, rating, withdrawn, byes } = self;
        Entrant { person: person.into(), room: room.0, rating, has_withdrawn: withdrawn, byes }
    }
}

impl StoredRound {
    fn of(round: &Round) -> Self {
        let games = |pairing: &Pairing| pairing.games().map(StoredGame::of).collect();
        Self {
            pairings: round.pairings.iter().map(games).collect(),
            byes: round.byes.iter().map(|&(id, bye)| (id.0, bye.into())).collect(),
            deadline: round.deadline.map(|Deadline { at, since, is_reminded }| StoredDeadline {
                at: at.0,
                since: since.0,
                reminded: is_reminded,
            }),
            dropped: round.dropped.iter().map(|id| id.0).collect(),
        }
    }

    fn restore(self) -> Round {
        let pairing = |games: Vec<StoredGame>| {
            let games = games.into_iter().enumerate().map(|(index, game)| game.restore(index > 0));
            let mut drawn: Vec<Game> = games.collect();
            Some(Pairing { latest: drawn.pop()?, drawn })
        };
        Round {
            pairings: self.pairings.into_iter().filter_map(pairing).collect(),
            byes: self.byes.into_iter().map(|(id, bye)| (EntrantId(id), bye.into())).collect(),
            deadline: self.deadline.map(|StoredDeadline { at, since, reminded }| Deadline {
                at: Moment(at),
                since: Moment(since),
                is_reminded: reminded,
            }),
            dropped: self.dropped.into_iter().map(EntrantId).collect(),
        }
    }
}

impl StoredGame {
    fn of(game: &Game) -> Self {
        Self {
            number: game.number.0,
            players: game.players.0.map(|id| id.0),
            ready: game.ready.0.map(|said| said.map(|said| said.0)),
            table: game.table.map(|table| table.0),
            result: game.result.map(|(verdict, given)| (verdict.into(), given.0)),
            rated_as: game.rated_as.map(|game| game.0),
        }
    }

    fn restore(self, is_tie_break: bool) -> Game {
        Game {
            number: GameNumber(self.number),
            players: BySide(self.players.map(EntrantId)),
            is_tie_break,
            ready: BySide(self.ready.map(|said| said.map(Moment))),
            table: self.table.map(TableId),
            result: self.result.map(|(verdict, given)| (verdict.into(), Moment(given))),
            rated_as: self.rated_as.map(GameId),
        }
    }
}

impl From<Verdict> for StoredVerdict {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Played { winner } => Self::Played(winner.map(StoredSide::from)),
            Verdict::Forfeit { winner } => Self::Forfeit(winner.map(StoredSide::from)),
            Verdict::Annulled => Self::Annulled,
        }
    }
}

impl From<StoredVerdict> for Verdict {
    fn from(stored: StoredVerdict) -> Self {
        match stored {
            StoredVerdict::Played(winner) => Self::Played { winner: winner.map(Side::from) },
            StoredVerdict::Forfeit(winner) => Self::Forfeit { winner: winner.map(Side::from) },
            StoredVerdict::Annulled => Self::Annulled,
        }
    }
}

impl From<GameNumber> for StoredGameNumber {
    fn from(number: GameNumber) -> Self {
        Self(number.0)
    }
}

impl From<StoredGameNumber> for GameNumber {
    fn from(stored: StoredGameNumber) -> Self {
        Self(stored.0)
    }
}
