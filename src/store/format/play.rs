//! The game inside `tables.state`. Times are milliseconds.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::StoredClock;
use super::is_default;
use super::outcome::{StoredEnding, StoredOutcome};
use super::values::{AsText, StoredPerson, read_vote, stored_vote};
use crate::domain::rating::{RatingChange, RatingOutcome, Unrated};
use crate::domain::table::{
    Away, Delay, GameClock, Notice, NoticeKind, Offer, Paired, PickedPiece, Play, Proposal, Seat,
    Tally, TournamentLink, TurnTimer,
};
use crate::domain::{Moment, Player, RoomId, TournamentId};
use crate::engine::Level;
use crate::notation::read_uci;
use crate::rules::{BySide, Ending, Game, GameAction, Side, Square};

#[derive(Serialize, Deserialize)]
pub struct StoredPlay {
    /// Moves in UCI form, with `count` and `uncount` where a player called them.
    moves: String,
    assisted: Vec<usize>,
    /// White's, then Black's.
    seats: [StoredSeat; 2],
    #[serde(rename = "clock")]
    timer: StoredTimer,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game_clock: Option<StoredClock>,
    since: i64,
    #[serde(default)]
    waited: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reminder: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    delay: Option<StoredDelay>,
    #[serde(default)]
    overdue: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    claim_suspended: bool,
    seen: Option<i64>,
    /// A square, and when it was tapped.
    #[serde(rename = "in_hand")]
    picked_piece: Option<(String, i64)>,
    offer: Option<StoredOffer>,
    asked: Vec<StoredOffer>,
    resigning: Option<StoredSide>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigning_since: Option<i64>,
    outcome: Option<StoredOutcome>,
    #[serde(default)]
    ending: StoredEnding,
    #[serde(default)]
    had_undo: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paired: Option<StoredPaired>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    notice: Option<StoredNotice>,
    /// Its ply, and each vote with its count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tally: Option<(usize, Vec<(String, u32)>)>,
    /// Each rating before and after.
    #[serde(default, rename = "swings")]
    rating_changes: Option<[(i32, i32); 2]>,
    #[serde(default)]
    unrated: Option<StoredUnrated>,
}

#[derive(Serialize, Deserialize)]
struct StoredSeat {
    player: StoredPlayer,
    room: AsText<RoomId>,
    #[serde(default, skip_serializing_if = "is_default")]
    quiet: bool,
    missed: u32,
    /// Since a pause.
    away: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    before_first_board: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredPlayer {
    Person(StoredPerson),
    Computer(u8),
}

#[derive(Serialize, Deserialize)]
enum StoredTimer {
    #[serde(rename = "unshown")]
    NotShown,
    #[serde(rename = "running")]
    Running { deadline: i64 },
    #[serde(rename = "untimed")]
    Untimed,
    #[serde(rename = "off")]
    AwaitingReturn,
    #[serde(rename = "paused")]
    Paused,
    #[serde(rename = "thinking")]
    Thinking,
}

#[derive(Serialize, Deserialize)]
struct StoredPaired {
    tournament: i64,
    key: String,
    name: Option<String>,
    round: usize,
    called: [bool; 2],
}

#[derive(Serialize, Deserialize)]
struct StoredOffer(StoredSide, StoredProposal);

#[derive(Serialize, Deserialize)]
struct StoredNotice {
    kind: StoredNoticeKind,
    by: StoredSide,
    ply: usize,
}

stored_enum!(StoredUnrated of Unrated {
    Computer = "computer",
    NoResult = "no_result",
    Casual = "casual",
    SetPosition = "set_position",
    Undo = "undo",
    TooShort = "too_short",
    NoClub = "no_club",
    TwoClubs = "two_clubs",
    SamePerson = "same_person",
});

stored_enum!(StoredDelay of Delay {
    None = "none",
    Redirected = "redirected",
    Reported = "reported",
});

stored_enum!(StoredSide of Side {
    White = "white",
    Black = "black",
});

stored_enum!(StoredProposal of Proposal {
    Draw = "draw",
    Undo = "undo",
    Pause = "pause",
});

stored_enum!(StoredNoticeKind of NoticeKind {
    Declined(proposal: StoredProposal) = "declined",
    Ignored(proposal: StoredProposal) = "ignored",
    Crossed(proposal: StoredProposal) = "crossed",
    Withdrew(proposal: StoredProposal) = "withdrew",
    Undone = "undone",
    PausedAsIdle = "paused_as_idle",
    Resumed = "resumed",
    CountStarted = "count_started",
    CountStopped = "count_stopped",
    TimeGivenBack = "time_given_back",
    Returned = "returned",
});

impl StoredPlay {
    pub fn of(play: &Play) -> Self {
        let actions = play.game.actions().map(|(_, act)| match act {
            GameAction::Move(played) => played.to_string(),
            GameAction::StartCount => "count".to_owned(),
            GameAction::StopCount => "uncount".to_owned(),
        });
        let offer = |offer: &Offer| StoredOffer(offer.by.into(), offer.proposal.into());
        Self {
            moves: actions.collect::<Vec<_>>().join(" "),
            assisted: play.assisted.clone(),
            seats: play.seats.0.each_ref().map(StoredSeat::of),
            timer: StoredTimer::of(play.timer),
            game_clock: play.clock.as_ref().map(StoredClock::from),
            since: play.since.0,
            waited: play.waited.as_millis() as u64,
            reminder: play.reminder.map(|before| before.as_millis() as u64),
            delay: (!is_default(&play.delay)).then(|| play.delay.into()),
            overdue: play.is_overdue,
            claim_suspended: play.is_claim_suspended,
            seen: play.seen.map(|seen| seen.0),
            picked_piece: play.picked_piece.map(|piece| (piece.from.to_string(), piece.tapped.0)),
            offer: play.offer.as_ref().map(offer),
            asked: play.asked.iter().map(offer).collect(),
            resigning: play.resigning.map(Into::into),
            resigning_since: play.resigning_since.map(|since| since.0),
            outcome: play.outcome.map(StoredOutcome::of),
            ending: StoredEnding::of(play.game.ending()),
            had_undo: play.had_undo,
            paired: play.paired.clone().map(StoredPaired::of),
            notice: play.notice.map(|Notice { kind, by, ply }| StoredNotice {
                kind: kind.into(),
                by: by.into(),
                ply,
            }),
            tally: play.tally.as_ref().map(|Tally { ply, counts }| {
                (*ply, counts.iter().map(|&(vote, count)| (stored_vote(vote), count)).collect())
            }),
            unrated: play.rating.and_then(RatingOutcome::why_unrated).map(Into::into),
            rating_changes: play
                .rating
                .and_then(RatingOutcome::changes)
                .map(|changes| changes.0.map(|RatingChange { from, to }| (from, to))),
        }
    }

    /// `game` is the starting position. `None` if the moves cannot be played from it.
    pub fn restore(self, mut game: Game) -> Option<Play> {
        let is_unknown = matches!(self.ending, StoredEnding::Unknown);
        for act in self.moves.split_whitespace() {
            match act {
                "count" => game.start_count().ok()?,
                "uncount" => game.stop_count().ok()?,
                uci if is_unknown => game.play_unchecked(read_uci(game.position(), uci)?),
                uci => game.replay(read_uci(game.position(), uci)?),
            }
        }
        match self.ending {
            StoredEnding::Unknown => {}
            StoredEnding::NotReached => game.set_ending(None),
            StoredEnding::Reached { reason, winner, ply } => {
                game.set_ending(Some(Ending {
                    reason: reason.into(),
                    winner: winner.map(Into::into),
                    ply,
                }));
            }
        }
        let [white, black] = self.seats.map(StoredSeat::restore);
        let outcome = match self.outcome {
            Some(outcome) => Some(outcome.restore(&game)?),
            None => None,
        };
        let offer = |StoredOffer(by, proposal)| Offer { by: by.into(), proposal: proposal.into() };
        let piece = |(from, tapped): (String, i64)| {
            Some(PickedPiece { from: Square::from_latin(&from)?, tapped: Moment(tapped) })
        };
        let changes = self
            .rating_changes
            .map(|changes| BySide(changes.map(|(from, to)| RatingChange { from, to })));
        Some(Play {
            game,
            seats: BySide([white?, black?]),
            assisted: self.assisted,
            clock: self.game_clock.map(GameClock::from),
            timer: self.timer.restore(),
            since: Moment(self.since),
            waited: Duration::from_millis(self.waited),
            reminder: self.reminder.map(Duration::from_millis),
            delay: self.delay.map(Into::into).unwrap_or_default(),
            is_overdue: self.overdue,
            is_claim_suspended: self.claim_suspended,
            seen: self.seen.map(Moment),
            picked_piece: self.picked_piece.and_then(piece),
            offer: self.offer.map(offer),
            asked: self.asked.into_iter().map(offer).collect(),
            resigning: self.resigning.map(Into::into),
            resigning_since: self.resigning_since.map(Moment),
            outcome,
            had_undo: self.had_undo,
            paired: self.paired.map(StoredPaired::restore),
            notice: self.notice.map(|StoredNotice { kind, by, ply }| Notice {
                kind: kind.into(),
                by: by.into(),
                ply,
            }),
            tally: self.tally.map(|(ply, counts)| {
                let read = |(vote, count): &(String, u32)| Some((read_vote(vote)?, *count));
                Tally { ply, counts: counts.iter().filter_map(read).collect() }
            }),
            rating: changes
                .map(RatingOutcome::Rated)
                .or(self.unrated.map(|why| RatingOutcome::Unrated(why.into()))),
        })
    }
}

/// As `results.unrated` holds it.
pub fn unrated_name(why: Unrated) -> Option<String> {
    serde_json::json!(StoredUnrated::from(why)).as_str().map(str::to_owned)
}

impl StoredSeat {
    fn of(seat: &Seat) -> Self {
        let player = match &seat.player {
            Player::Person(person) => StoredPlayer::Person(person.into()),
            Player::Computer(level) => StoredPlayer::Computer(level.number()),
        };
        Self {
            player,
            room: AsText(seat.room.clone()),
            quiet: seat.is_quiet,
            missed: seat.missed,
            away: seat.away == Some(Away::SincePause),
            before_first_board: seat.away == Some(Away::BeforeFirstBoard),
        }
    }

    fn restore(self) -> Option<Seat> {
        let player = match self.player {
            StoredPlayer::Person(person) => Player::Person(person.into()),
            StoredPlayer::Computer(level) => Player::Computer(Level::new(level)?),
        };
        Some(Seat {
            player,
            room: self.room.0,
            is_quiet: self.quiet,
            missed: self.missed,
            away: (self.away.then_some(Away::SincePause))
                .or(self.before_first_board.then_some(Away::BeforeFirstBoard)),
        })
    }
}

impl StoredTimer {
    fn of(timer: TurnTimer) -> Self {
        match timer {
            TurnTimer::NotShown => Self::NotShown,
            TurnTimer::Running { deadline } => Self::Running { deadline: deadline.0 },
            TurnTimer::AwaitingReturn => Self::AwaitingReturn,
            TurnTimer::Untimed => Self::Untimed,
            TurnTimer::Paused => Self::Paused,
            TurnTimer::Thinking => Self::Thinking,
        }
    }

    fn restore(self) -> TurnTimer {
        match self {
            Self::NotShown => TurnTimer::NotShown,
            Self::Running { deadline } => TurnTimer::Running { deadline: Moment(deadline) },
            Self::AwaitingReturn => TurnTimer::AwaitingReturn,
            Self::Untimed => TurnTimer::Untimed,
            Self::Paused => TurnTimer::Paused,
            Self::Thinking => TurnTimer::Thinking,
        }
    }
}

impl StoredPaired {
    fn of(Paired { tournament, is_called }: Paired) -> Self {
        let TournamentLink { id, key, name, round } = tournament;
        Self { tournament: id.0, key, name, round, called: is_called.0 }
    }

    fn restore(self) -> Paired {
        let Self { tournament, key, name, round, called } = self;
        let tournament = TournamentLink { id: TournamentId(tournament), key, name, round };
        Paired { tournament, is_called: BySide(called) }
    }
}
