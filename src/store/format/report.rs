//! `reports.report`.

use serde::{Deserialize, Serialize};

use super::Stored;
use super::play::StoredSide;
use super::tournament::StoredVerdict;
use super::values::{AsText, StoredPerson};
use crate::domain::tournament::{GameNumber, Report, Unconfirmed};
use crate::domain::{Person, RoomId, TournamentId};
use crate::rules::{BySide, Variant};
use crate::store::Result;

type StoredPlayer = (StoredPerson, AsText<RoomId>);

#[derive(Serialize, Deserialize)]
pub enum StoredReport {
    #[serde(rename = "named.1")]
    Named {
        players: [StoredPlayer; 2],
        rules: AsText<Variant>,
        verdict: StoredVerdict,
        /// A tournament, and its game.
        game: Option<(i64, u32)>,
        by: Option<StoredSide>,
    },
    #[serde(rename = "open.1")]
    Open { player: StoredPlayer, rules: AsText<Variant>, verdict: StoredVerdict },
}

impl Stored for Unconfirmed {
    type Format = StoredReport;

    fn to_format(&self) -> StoredReport {
        let stored = |(person, room): (Person, RoomId)| ((&person).into(), AsText(room));
        match self.clone() {
            Self::Named(Report { players, rules, verdict, game, by }) => StoredReport::Named {
                players: players.0.map(stored),
                rules: AsText(rules),
                verdict: verdict.into(),
                game: game.map(|(tournament, game)| (tournament.0, game.0)),
                by: by.map(Into::into),
            },
            Self::Open { player, rules, verdict } => StoredReport::Open {
                player: stored(player),
                rules: AsText(rules),
                verdict: verdict.into(),
            },
        }
    }

    fn from_format(stored: StoredReport) -> Result<Self> {
        let restored = |(person, room): StoredPlayer| (person.into(), room.0);
        Ok(match stored {
            StoredReport::Named { players, rules, verdict, game, by } => Self::Named(Report {
                players: BySide(players.map(restored)),
                rules: rules.0,
                verdict: verdict.into(),
                game: game.map(|(tournament, game)| (TournamentId(tournament), GameNumber(game))),
                by: by.map(Into::into),
            }),
            StoredReport::Open { player, rules, verdict } => {
                Self::Open { player: restored(player), rules: rules.0, verdict: verdict.into() }
            }
        })
    }
}
