//! A round, its pairings, and their games.

use super::{Bye, EntrantId, Tournament};
use crate::domain::rating::Score;
use crate::domain::table::{Outcome, Play};
use crate::domain::{GameId, Moment, TableId};
use crate::rules::{BySide, Side, Variant};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// In the order of their boards.
    pub pairings: Vec<Pairing>,
    /// Anyone who is in neither list scores nothing.
    pub byes: Vec<(EntrantId, Bye)>,
    /// In a league.
    pub deadline: Option<Deadline>,
    /// Those who were withdrawn at its end, for missing it and the round before.
    pub dropped: Vec<EntrantId>,
}

/// When the games that have not begun are forfeited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline {
    pub at: Moment,
    /// Outages before this have been given back.
    pub since: Moment,
    pub is_reminded: bool,
}

/// Two players on one board. In a knockout, a draw is followed by a game of Makpong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub drawn: Vec<Game>,
    pub latest: Game,
}

/// Counts a tournament's games from 0, in the order in which they were paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameNumber(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub number: GameNumber,
    pub players: BySide<EntrantId>,
    pub is_tie_break: bool,
    /// When each last said that they were ready, in a league.
    pub ready: BySide<Option<Moment>>,
    pub table: Option<TableId>,
    /// With when it was given.
    pub result: Option<(Verdict, Moment)>,
    /// Set by whoever rates a game on a real board.
    pub rated_as: Option<GameId>,
}

/// What a game scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// With no winner, it is a draw.
    Played { winner: Option<Side> },
    /// Whoever is not the winner did not come.
    Forfeit { winner: Option<Side> },
    /// Nobody scores, and nobody is to blame.
    Annulled,
}

impl Verdict {
    pub const DRAW: Self = Self::Played { winner: None };
    pub const ALL: [Self; 7] = [
        Self::win(Side::White),
        Self::DRAW,
        Self::win(Side::Black),
        Self::Forfeit { winner: Some(Side::White) },
        Self::Forfeit { winner: Some(Side::Black) },
        Self::Forfeit { winner: None },
        Self::Annulled,
    ];

    pub const fn win(side: Side) -> Self {
        Self::Played { winner: Some(side) }
    }

    /// `None` while the game goes on. Losing without ever moving is a forfeit.
    pub fn of_play(play: &Play) -> Option<Self> {
        Some(match play.outcome? {
            outcome if !outcome.is_result() => Self::Annulled,
            Outcome::Defaulted { winner } | Outcome::Resigned { winner }
                if play.last_ply_of(!winner).is_none() =>
            {
                Self::Forfeit { winner: Some(winner) }
            }
            outcome => Self::Played { winner: outcome.winner() },
        })
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Played { winner } | Self::Forfeit { winner } => winner,
            Self::Annulled => None,
        }
    }

    /// `None` if the game was not played.
    pub fn score(self, side: Side) -> Option<Score> {
        if let Self::Played { winner } = self { Some(Score::of(side, winner)) } else { None }
    }

    /// The same result, with the players named the other way round.
    pub fn reversed(self) -> Self {
        match self {
            Self::Played { winner } => Self::Played { winner: winner.map(|side| !side) },
            Self::Forfeit { winner } => Self::Forfeit { winner: winner.map(|side| !side) },
            Self::Annulled => Self::Annulled,
        }
    }
}

impl Game {
    pub fn verdict(&self) -> Option<Verdict> {
        self.result.map(|(verdict, _)| verdict)
    }

    pub fn side_of(&self, id: EntrantId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side] == id)
    }

    /// Whether it has neither a table nor a result.
    pub fn is_waiting(&self) -> bool {
        self.table.is_none() && self.result.is_none()
    }
}

impl Pairing {
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.drawn.iter().chain([&self.latest])
    }

    pub fn first(&self) -> &Game {
        self.drawn.first().unwrap_or(&self.latest)
    }
}

impl Round {
    pub fn is_complete(&self) -> bool {
        self.unscored().next().is_none()
    }

    pub fn unscored(&self) -> impl Iterator<Item = &Game> {
        self.pairings.iter().map(|pairing| &pairing.latest).filter(|game| game.result.is_none())
    }

    pub fn pairing_of(&self, id: EntrantId) -> Option<&Pairing> {
        self.pairings.iter().find(|pairing| pairing.latest.side_of(id).is_some())
    }
}

/// A game, and where it stands. Rounds and boards count from 0.
#[derive(Clone, Copy)]
pub struct Located<'a> {
    pub round: usize,
    pub board: usize,
    pub game: &'a Game,
}

impl Tournament {
    /// Every game, in the order of rounds and boards.
    pub fn games(&self) -> impl Iterator<Item = Located<'_>> {
        self.rounds.iter().enumerate().flat_map(|(round, each)| {
            each.pairings.iter().enumerate().flat_map(move |(board, pairing)| {
                pairing.games().map(move |game| Located { round, board, game })
            })
        })
    }

    pub fn table_ids(&self) -> Vec<TableId> {
        self.games().filter_map(|located| located.game.table).collect()
    }

    pub fn game(&self, number: GameNumber) -> Option<Located<'_>> {
        self.games().find(|located| located.game.number == number)
    }

    pub fn game_mut(&mut self, number: GameNumber) -> Option<&mut Game> {
        let pairings = self.rounds.iter_mut().flat_map(|round| &mut round.pairings);
        let mut games =
            pairings.flat_map(|Pairing { drawn, latest }| drawn.iter_mut().chain([latest]));
        games.find(|game| game.number == number)
    }

    /// The game that an entrant has yet to finish in this round, and their side in it.
    pub fn unscored_game_of(&self, id: EntrantId) -> Option<(&Game, Side)> {
        self.rounds.last()?.unscored().find_map(|game| Some((game, game.side_of(id)?)))
    }

    /// When its last result was given, or else when it was opened.
    pub fn last_result(&self) -> Moment {
        let given = self.games().filter_map(|located| Some(located.game.result?.1));
        given.max().unwrap_or(self.opened)
    }

    pub fn rules_of(&self, game: &Game) -> Variant {
        if game.is_tie_break { Variant::Makpong } else { self.regulations.rules }
    }

    pub(super) fn new_game(&mut self, players: BySide<EntrantId>, is_tie_break: bool) -> Game {
        let number = self.next_game;
        self.next_game.0 += 1;
        let ready = BySide::default();
        Game { number, players, is_tie_break, ready, table: None, result: None, rated_as: None }
    }
}
