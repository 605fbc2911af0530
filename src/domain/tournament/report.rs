//! A result from a real board, as someone has told it.

use super::{GameNumber, Verdict};
use crate::domain::rating::{GameResult, ResultPlayer};
use crate::domain::{Person, PersonId, RoomId, TournamentId};
use crate::rules::{BySide, Side, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// Each with the room whose club the game counts for. Outside a tournament nobody says who had
    /// White, and it is whoever was named first.
    pub players: BySide<(Person, RoomId)>,
    pub rules: Variant,
    pub verdict: Verdict,
    pub game: Option<(TournamentId, GameNumber)>,
    /// The player who gave it. `None` is someone else.
    pub by: Option<Side>,
}

/// A report that waits for the opponent's word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unconfirmed {
    Named(Report),
    /// It was given by taps, which cannot name an opponent. That is whoever confirms it.
    Open {
        player: (Person, RoomId),
        rules: Variant,
        verdict: Verdict,
    },
}

impl Unconfirmed {
    pub fn people(&self) -> (&PersonId, Option<&PersonId>) {
        match self {
            Self::Named(Report { players: BySide([first, second]), .. }) => {
                (&first.0.id, Some(&second.0.id))
            }
            Self::Open { player, .. } => (&player.0.id, None),
        }
    }

    /// The report as it stands if this person answers it.
    pub fn answered_by(self, person: &Person) -> Report {
        match self {
            Self::Named(report) => report,
            Self::Open { player, rules, verdict } => {
                let opponent = (person.clone(), player.1.clone());
                let (players, by) = (BySide([player, opponent]), Some(Side::White));
                Report { players, rules, verdict, game: None, by }
            }
        }
    }
}

impl Report {
    pub fn side_of(&self, identities: &[PersonId]) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| identities.contains(&self.players[side].0.id))
    }

    /// Whether it is for this member to confirm.
    pub fn awaits(&self, identities: &[PersonId]) -> bool {
        self.side_of(identities).is_some_and(|side| self.by != Some(side))
    }

    pub fn is_of_same_game(&self, other: &Self) -> bool {
        let ids = other.players.0.each_ref().map(|(person, _)| &person.id);
        self.game == other.game
            && self.players.0.iter().all(|(person, _)| ids.contains(&&person.id))
    }

    /// What it says for a pair, whichever of them was named first.
    pub fn verdict_with_white(&self, white: &PersonId) -> Verdict {
        if self.players[Side::White].0.id == *white {
            self.verdict
        } else {
            self.verdict.reversed()
        }
    }

    /// `None` if it was not played, or a player has no account to be rated under.
    pub fn game_result(&self) -> Option<GameResult> {
        let player = |side: Side| {
            let (person, room) = self.players[side].clone();
            let has_account = !person.id.is_guest() && !person.id.is_erased();
            let score = Some(self.verdict.score(side).filter(|_| has_account)?);
            Some(ResultPlayer { person, room, score, was_assisted_often: false })
        };
        let players = BySide::from_fn(player);
        let counts = players.0.iter().all(Option::is_some);
        counts.then_some(GameResult { table: None, rules: self.rules, players, unrated: None })
    }
}
