//! A picture or a file, kept as what it shows until someone wants its bytes.

use crate::chat::{CommonPhrase, Language, RoomPhrase, replay};
use crate::notation::Records;
use crate::render::{self, Chart, Graph, Leaderboard, Look, Picture, TournamentPicture};
use crate::rules::{Side, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attachment {
    Board(Picture),
    Text(String),
    Replay {
        pgn: String,
        bottom: Side,
        language: Language,
        look: Look,
    },
    Chart {
        chart: Chart,
        look: Look,
    },
    Graph {
        graph: Graph,
        look: Look,
    },
    Leaderboard {
        table: Leaderboard,
        look: Look,
    },
    Tournament {
        picture: TournamentPicture,
        look: Look,
    },
    /// How each piece moves.
    PieceGuide {
        rules: Variant,
        language: Language,
        look: Look,
    },
}

impl Attachment {
    pub const PNG: &str = "image/png";

    pub fn media_type(&self) -> &'static str {
        match self {
            Self::Board(_)
            | Self::PieceGuide { .. }
            | Self::Chart { .. }
            | Self::Graph { .. }
            | Self::Leaderboard { .. }
            | Self::Tournament { .. } => Self::PNG,
            Self::Replay { .. } => "image/gif",
            Self::Text(_) => "text/plain; charset=utf-8",
        }
    }

    /// A replay takes a good part of a second, so this is for a thread that may block.
    pub fn bytes(&self) -> Vec<u8> {
        match *self {
            Self::Board(ref picture) => picture.png(),
            Self::Text(ref text) => text.clone().into_bytes(),
            Self::Replay { ref pgn, bottom, language, look } => {
                let record = Records::new(pgn.as_bytes()).flatten().next();
                record.map(|record| replay(&record, bottom, language, look)).unwrap_or_default()
            }
            Self::Chart { ref chart, look } => chart.png(look),
            Self::Graph { ref graph, look } => graph.png(look),
            Self::Leaderboard { ref table, look } => table.png(look),
            Self::Tournament { ref picture, look } => picture.png(look),
            Self::PieceGuide { rules, language, look } => render::piece_guide(
                rules,
                look,
                &language.say(CommonPhrase::Rules(rules)),
                |panel| language.say(RoomPhrase::GuidePanel(panel)),
            ),
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn set_look(&mut self, wanted: Look) {
        match self {
            Self::Board(Picture { look, .. })
            | Self::Replay { look, .. }
            | Self::Chart { look, .. }
            | Self::Graph { look, .. }
            | Self::Leaderboard { look, .. }
            | Self::Tournament { look, .. }
            | Self::PieceGuide { look, .. } => *look = wanted,
            Self::Text(_) => {}
        }
    }
}
