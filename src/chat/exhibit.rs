//! A picture or a file, kept as what it shows until someone wants its bytes.

use serde::{Deserialize, Serialize};

use super::board::replay;
use super::{Language, Phrase};
use crate::notation::Records;
use crate::render::{self, Chart, Graph, Look, Picture};
use crate::rules::Rules;

/// This is a stored format. The name of a variant is its version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exhibit {
    #[serde(rename = "board.1", with = "super::board::stored")]
    Board(Picture),
    #[serde(rename = "text.1")]
    Text(String),
    #[serde(rename = "replay.1")]
    Replay {
        pgn: String,
        #[serde(with = "as_text")]
        language: Language,
        #[serde(with = "as_text")]
        look: Look,
    },
    #[serde(rename = "chart.1")]
    Chart {
        chart: Chart,
        #[serde(with = "as_text")]
        look: Look,
    },
    #[serde(rename = "graph.1")]
    Graph {
        graph: Graph,
        #[serde(with = "as_text")]
        look: Look,
    },
    /// How each piece moves.
    #[serde(rename = "primer.1")]
    Primer {
        #[serde(with = "as_text")]
        rules: Rules,
        #[serde(with = "as_text")]
        language: Language,
        #[serde(with = "as_text")]
        look: Look,
    },
}

impl Exhibit {
    pub const PNG: &str = "image/png";

    pub fn media_type(&self) -> &'static str {
        match self {
            Self::Board(_) | Self::Primer { .. } | Self::Chart { .. } | Self::Graph { .. } => {
                Self::PNG
            }
            Self::Replay { .. } => "image/gif",
            Self::Text(_) => "text/plain; charset=utf-8",
        }
    }

    /// A replay takes a good part of a second, so this is for a thread that may block.
    pub fn bytes(&self) -> Vec<u8> {
        match *self {
            Self::Board(ref picture) => picture.png(),
            Self::Text(ref text) => text.clone().into_bytes(),
            Self::Replay { ref pgn, language, look } => {
                let record = Records::new(pgn.as_bytes()).flatten().next();
                record.map(|record| replay(&record, language, look)).unwrap_or_default()
            }
            Self::Chart { ref chart, look } => chart.png(look),
            Self::Graph { ref graph, look } => graph.png(look),
            Self::Primer { rules, language, look } => {
                render::primer(rules, look, &language.say(Phrase::Rules(rules)), |lesson| {
                    language.say(Phrase::Lesson(lesson))
                })
            }
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(super) fn set_look(&mut self, wanted: Look) {
        match self {
            Self::Board(Picture { look, .. })
            | Self::Replay { look, .. }
            | Self::Chart { look, .. }
            | Self::Graph { look, .. }
            | Self::Primer { look, .. } => *look = wanted,
            Self::Text(_) => {}
        }
    }
}

/// Stores a value by its name, which is promised, and not by its Rust shape.
pub(super) mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(
        value: &impl Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
