//! `exhibits.exhibit`, and the files of a card in the outbox.

use serde::{Deserialize, Serialize};

use super::picture::StoredPicture;
use super::tournament_picture::StoredTournamentPicture;
use super::values::AsText;
use super::{Stored, is_default};
use crate::chat::{Attachment, Language};
use crate::render::{Chart, Graph, Leaderboard, LeaderboardRow, Look};
use crate::rules::{Side, Variant};
use crate::store::Result;

#[derive(Serialize, Deserialize)]
pub enum StoredAttachment {
    #[serde(rename = "board.1")]
    Board(StoredPicture),
    #[serde(rename = "text.1")]
    Text(String),
    #[serde(rename = "replay.1")]
    Replay {
        pgn: String,
        language: AsText<Language>,
        look: AsText<Look>,
        #[serde(default, skip_serializing_if = "is_default")]
        from_black: bool,
    },
    #[serde(rename = "chart.1")]
    Chart { chart: StoredChart, look: AsText<Look> },
    #[serde(rename = "graph.1")]
    Graph { graph: StoredGraph, look: AsText<Look> },
    #[serde(rename = "leaderboard.1")]
    Leaderboard { table: StoredLeaderboard, look: AsText<Look> },
    #[serde(rename = "tournament.1")]
    Tournament { picture: StoredTournamentPicture, look: AsText<Look> },
    #[serde(rename = "primer.1")]
    PieceGuide { rules: AsText<Variant>, language: AsText<Language>, look: AsText<Look> },
}

#[derive(Serialize, Deserialize)]
pub struct StoredChart {
    heading: String,
    labels: [String; 2],
    chances: Vec<u8>,
    marks: Vec<usize>,
    axis: String,
}

#[derive(Serialize, Deserialize)]
pub struct StoredGraph {
    panels: Vec<(String, Vec<i32>)>,
    axis: String,
}

#[derive(Serialize, Deserialize)]
pub struct StoredLeaderboard {
    title: String,
    subtitle: String,
    columns: [String; 4],
    rows: Vec<(u32, String, [String; 4])>,
}

impl Stored for Attachment {
    type Format = StoredAttachment;

    fn to_format(&self) -> StoredAttachment {
        match self.clone() {
            Self::Board(picture) => StoredAttachment::Board(StoredPicture::of(&picture)),
            Self::Text(text) => StoredAttachment::Text(text),
            Self::Replay { pgn, bottom, language, look } => StoredAttachment::Replay {
                pgn,
                language: AsText(language),
                look: AsText(look),
                from_black: bottom == Side::Black,
            },
            Self::Chart { chart: Chart { heading, labels, chances, marks, axis }, look } => {
                let chart = StoredChart { heading, labels, chances, marks, axis };
                StoredAttachment::Chart { chart, look: AsText(look) }
            }
            Self::Graph { graph: Graph { panels, axis }, look } => {
                StoredAttachment::Graph { graph: StoredGraph { panels, axis }, look: AsText(look) }
            }
            Self::Leaderboard { table: Leaderboard { title, subtitle, columns, rows }, look } => {
                let rows = rows.into_iter().map(|row| (row.place, row.name, row.figures)).collect();
                StoredAttachment::Leaderboard {
                    table: StoredLeaderboard { title, subtitle, columns, rows },
                    look: AsText(look),
                }
            }
            Self::Tournament { picture, look } => {
                StoredAttachment::Tournament { picture: picture.into(), look: AsText(look) }
            }
            Self::PieceGuide { rules, language, look } => StoredAttachment::PieceGuide {
                rules: AsText(rules),
                language: AsText(language),
                look: AsText(look),
            },
        }
    }

    fn from_format(stored: StoredAttachment) -> Result<Self> {
        Ok(match stored {
            StoredAttachment::Board(picture) => Self::Board(picture.restore()?),
            StoredAttachment::Text(text) => Self::Text(text),
            StoredAttachment::Replay { pgn, language, look, from_black } => {
                let bottom = if from_black { Side::Black } else { Side::White };
                Self::Replay { pgn, bottom, language: language.0, look: look.0 }
            }
            StoredAttachment::Chart { chart, look } => {
                let StoredChart { heading, labels, chances, marks, axis } = chart;
                Self::Chart { chart: Chart { heading, labels, chances, marks, axis }, look: look.0 }
            }
            StoredAttachment::Graph { graph: StoredGraph { panels, axis }, look } => {
                Self::Graph { graph: Graph { panels, axis }, look: look.0 }
            }
            StoredAttachment::Leaderboard { table, look } => {
                let StoredLeaderboard { title, subtitle, columns, rows } = table;
                let row = |(place, name, figures)| LeaderboardRow { place, name, figures };
                let rows = rows.into_iter().map(row).collect();
                Self::Leaderboard {
                    table: Leaderboard { title, subtitle, columns, rows },
                    look: look.0,
                }
            }
            StoredAttachment::Tournament { picture, look } => {
                Self::Tournament { picture: picture.into(), look: look.0 }
            }
            StoredAttachment::PieceGuide { rules, language, look } => {
                Self::PieceGuide { rules: rules.0, language: language.0, look: look.0 }
            }
        })
    }
}
