//! A tournament's picture, inside a stored attachment.

use serde::{Deserialize, Serialize};

use crate::render::{Column, Content, Grid, TournamentPicture};

#[derive(Serialize, Deserialize)]
pub struct StoredTournamentPicture {
    title: String,
    subtitle: String,
    content: StoredContent,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredContent {
    /// Each column has its heading and its width.
    Grid {
        columns: Vec<(String, Option<u32>)>,
        rows: Vec<Vec<String>>,
        main_column: usize,
    },
    Bracket(Vec<Vec<String>>),
    Champion {
        heading: String,
        names: Vec<String>,
        others: Vec<String>,
    },
}

impl From<TournamentPicture> for StoredTournamentPicture {
    fn from(TournamentPicture { title, subtitle, content }: TournamentPicture) -> Self {
        let content = match content {
            Content::Grid(Grid { columns, rows, main_column }) => {
                let columns = columns.into_iter().map(|it| (it.heading, it.width)).collect();
                StoredContent::Grid { columns, rows, main_column }
            }
            Content::Bracket(columns) => StoredContent::Bracket(columns),
            Content::Champion { heading, names, others } => {
                StoredContent::Champion { heading, names, others }
            }
        };
        Self { title, subtitle, content }
    }
}

impl From<StoredTournamentPicture> for TournamentPicture {
    fn from(StoredTournamentPicture { title, subtitle, content }: StoredTournamentPicture) -> Self {
        let content = match content {
            StoredContent::Grid { columns, rows, main_column } => {
                let columns = columns.into_iter().map(|(heading, width)| Column { heading, width });
                Content::Grid(Grid { columns: columns.collect(), rows, main_column })
            }
            StoredContent::Bracket(columns) => Content::Bracket(columns),
            StoredContent::Champion { heading, names, others } => {
                Content::Champion { heading, names, others }
            }
        };
        Self { title, subtitle, content }
    }
}
