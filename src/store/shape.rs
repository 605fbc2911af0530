//! A table as it is stored. These types are a released format: the table's own may change freely,
//! and these only by adding fields with defaults, or by a new version beside this one.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Result, unreadable};
use crate::engine::Level;
use crate::notation::read_uci;
use crate::rules::{Act, BySide, Game, Side, Square};
use crate::table::{
    Challenge, Clock, Closed, Code, InHand, Moment, Offer, Outcome, Pace, Person, Play, Player,
    Proposal, RoomId, Seat, Stage, Swing, Table, TableId, Terms,
};

#[derive(Serialize, Deserialize)]
#[serde(tag = "version")]
enum Stored {
    #[serde(rename = "1")]
    V1(TableShape),
}

#[derive(Serialize, Deserialize)]
struct TableShape {
    #[serde(default)]
    key: String,
    room: RoomId,
    opened: Moment,
    #[serde(default)]
    date: Option<Moment>,
    turn: u32,
    rules: String,
    pace: u32,
    casual: bool,
    fen: Option<String>,
    stage: StageShape,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StageShape {
    Challenge {
        by: Person,
        to: Option<Person>,
        side: Option<SideShape>,
        toss: SideShape,
        closed: Option<ClosedShape>,
        #[serde(default)]
        code: Option<Code>,
        #[serde(default)]
        guest_room: Option<RoomId>,
    },
    Play(Box<PlayShape>),
}

#[derive(Serialize, Deserialize)]
struct PlayShape {
    /// Moves in UCI form, with `count` and `uncount` where a player called them.
    moves: String,
    assisted: Vec<usize>,
    /// White's, then Black's.
    seats: [SeatShape; 2],
    clock: ClockShape,
    since: Moment,
    /// In milliseconds.
    #[serde(default)]
    waited: u64,
    #[serde(default)]
    overdue: bool,
    seen: Option<Moment>,
    /// A square, and when it was tapped.
    in_hand: Option<(String, Moment)>,
    offer: Option<OfferShape>,
    asked: Vec<OfferShape>,
    resigning: Option<SideShape>,
    outcome: Option<OutcomeShape>,
    #[serde(default)]
    had_undo: bool,
    /// Each rating before and after.
    #[serde(default)]
    swings: Option<[(i32, i32); 2]>,
}

#[derive(Serialize, Deserialize)]
struct SeatShape {
    player: PlayerShape,
    room: RoomId,
    missed: u32,
    away: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PlayerShape {
    Person(Person),
    Computer(u8),
}

#[derive(Serialize, Deserialize)]
struct OfferShape(SideShape, ProposalShape);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OutcomeShape {
    /// The moves tell which ending.
    ByRules,
    Resigned {
        winner: SideShape,
    },
    Claimed {
        winner: SideShape,
    },
    Forfeited {
        winner: SideShape,
    },
    DrawAgreed,
    Abandoned,
    Stopped,
    Copied,
    Voided,
}

/// A stored twin of an enum, with the conversions both ways.
macro_rules! twin {
    ($shape:ident of $live:ident { $($variant:ident $({ $field:ident: $kind:ty })?),* }) => {
        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum $shape { $($variant $({ $field: $kind })?),* }

        impl From<$live> for $shape {
            fn from(live: $live) -> Self {
                match live { $($live::$variant $({ $field })? => Self::$variant $({ $field })?),* }
            }
        }

        impl From<$shape> for $live {
            fn from(shape: $shape) -> Self {
                match shape { $($shape::$variant $({ $field })? => Self::$variant $({ $field })?),* }
            }
        }
    };
}

twin!(SideShape of Side { White, Black });
twin!(ClosedShape of Closed { Declined, Cancelled, Lapsed });
twin!(ProposalShape of Proposal { Draw, Undo, Pause });
twin!(ClockShape of Clock { Unshown, Running { deadline: Moment }, Off, Paused, Thinking });

pub(super) fn write(table: &Table) -> Result<String> {
    let Table { room, opened, turn, terms, .. } = table;
    let stage = match &table.stage {
        Stage::Challenge(challenge) => {
            let Challenge { by, to, side, toss, closed, code, guest_room } = challenge.clone();
            StageShape::Challenge {
                by,
                to,
                side: side.map(Into::into),
                toss: toss.into(),
                closed: closed.map(Into::into),
                code,
                guest_room,
            }
        }
        Stage::Play(play) => StageShape::Play(Box::new(PlayShape::of(play))),
    };
    let shape = TableShape {
        key: table.key.clone(),
        room: room.clone(),
        opened: *opened,
        date: Some(table.date),
        turn: *turn,
        rules: terms.rules.to_string(),
        pace: terms.pace.0,
        casual: terms.casual,
        fen: terms.fen.clone(),
        stage,
    };
    serde_json::to_string(&Stored::V1(shape)).map_err(unreadable)
}

pub(super) fn read(id: i64, number: i64, state: &str) -> Result<Table> {
    let Stored::V1(shape) = serde_json::from_str(state)
        .map_err(|error| unreadable(format!("table row {id}: {error}")))?;
    let TableShape { key, room, opened, date, turn, rules, pace, casual, fen, stage } = shape;
    let terms = Terms { rules: rules.parse().map_err(unreadable)?, pace: Pace(pace), casual, fen };
    let stage = match stage {
        StageShape::Challenge { by, to, side, toss, closed, code, guest_room } => {
            Stage::Challenge(Challenge {
                by,
                to,
                side: side.map(Into::into),
                toss: toss.into(),
                closed: closed.map(Into::into),
                code,
                guest_room,
            })
        }
        StageShape::Play(play) => {
            let play = play.restore(terms.game().map_err(unreadable)?);
            Stage::Play(Box::new(
                play.ok_or_else(|| unreadable(format!("table row {id} does not replay")))?,
            ))
        }
    };
    Ok(Table {
        id: TableId(id),
        number: number.try_into().map_err(unreadable)?,
        key,
        room,
        opened,
        date: date.unwrap_or(opened),
        turn,
        terms,
        stage,
    })
}

impl PlayShape {
    fn of(play: &Play) -> Self {
        let acts = play.game.acts().map(|(_, act)| match act {
            Act::Move(played) => played.to_string(),
            Act::StartCount => "count".to_owned(),
            Act::StopCount => "uncount".to_owned(),
        });
        let seat = |Seat { player, room, missed, away }: Seat| {
            let player = match player {
                Player::Person(person) => PlayerShape::Person(person),
                Player::Computer(level) => PlayerShape::Computer(level.number()),
            };
            SeatShape { player, room, missed, away }
        };
        let offer = |offer: &Offer| OfferShape(offer.by.into(), offer.proposal.into());
        Self {
            moves: acts.collect::<Vec<_>>().join(" "),
            assisted: play.assisted.clone(),
            seats: play.seats.0.clone().map(seat),
            clock: play.clock.into(),
            since: play.since,
            waited: play.waited.as_millis() as u64,
            overdue: play.is_overdue,
            seen: play.seen,
            in_hand: play.in_hand.map(|held| (held.from.to_string(), held.tapped)),
            offer: play.offer.as_ref().map(offer),
            asked: play.asked.iter().map(offer).collect(),
            resigning: play.resigning.map(Into::into),
            outcome: play.outcome.map(|outcome| match outcome {
                Outcome::ByRules(_) => OutcomeShape::ByRules,
                Outcome::Resigned { winner } => OutcomeShape::Resigned { winner: winner.into() },
                Outcome::Claimed { winner } => OutcomeShape::Claimed { winner: winner.into() },
                Outcome::Forfeited { winner } => OutcomeShape::Forfeited { winner: winner.into() },
                Outcome::DrawAgreed => OutcomeShape::DrawAgreed,
                Outcome::Abandoned => OutcomeShape::Abandoned,
                Outcome::Stopped => OutcomeShape::Stopped,
                Outcome::Copied => OutcomeShape::Copied,
                Outcome::Voided => OutcomeShape::Voided,
            }),
            had_undo: play.had_undo,
            swings: play.swings.map(|swings| swings.0.map(|Swing { from, to }| (from, to))),
        }
    }

    fn restore(self, mut game: Game) -> Option<Play> {
        for act in self.moves.split_whitespace() {
            match act {
                "count" => game.start_count().ok()?,
                "uncount" => game.stop_count().ok()?,
                uci => game.play_on(read_uci(game.position(), uci)?),
            }
        }
        let [white, black] = self.seats.map(|SeatShape { player, room, missed, away }| {
            let player = match player {
                PlayerShape::Person(person) => Player::Person(person),
                PlayerShape::Computer(level) => Player::Computer(Level::new(level)?),
            };
            Some(Seat { player, room, missed, away })
        });
        let outcome = match self.outcome {
            None => None,
            Some(OutcomeShape::ByRules) => Some(Outcome::ByRules(game.ending()?)),
            Some(OutcomeShape::Resigned { winner }) => {
                Some(Outcome::Resigned { winner: winner.into() })
            }
            Some(OutcomeShape::Claimed { winner }) => {
                Some(Outcome::Claimed { winner: winner.into() })
            }
            Some(OutcomeShape::Forfeited { winner }) => {
                Some(Outcome::Forfeited { winner: winner.into() })
            }
            Some(OutcomeShape::DrawAgreed) => Some(Outcome::DrawAgreed),
            Some(OutcomeShape::Abandoned) => Some(Outcome::Abandoned),
            Some(OutcomeShape::Stopped) => Some(Outcome::Stopped),
            Some(OutcomeShape::Copied) => Some(Outcome::Copied),
            Some(OutcomeShape::Voided) => Some(Outcome::Voided),
        };
        let offer = |OfferShape(by, proposal): OfferShape| Offer {
            by: by.into(),
            proposal: proposal.into(),
        };
        Some(Play {
            game,
            seats: BySide([white?, black?]),
            assisted: self.assisted,
            clock: self.clock.into(),
            since: self.since,
            waited: Duration::from_millis(self.waited),
            is_overdue: self.overdue,
            seen: self.seen,
            in_hand: self.in_hand.and_then(|(from, tapped)| {
                Some(InHand { from: Square::from_latin(&from)?, tapped })
            }),
            offer: self.offer.map(offer),
            asked: self.asked.into_iter().map(offer).collect(),
            resigning: self.resigning.map(Into::into),
            outcome,
            had_undo: self.had_undo,
            swings: self.swings.map(|swings| BySide(swings.map(|(from, to)| Swing { from, to }))),
        })
    }
}
