//! What a timer, an outbox event, a follower or a button can be about.
//!
//! A new kind of subject is a variant here. The compiler then points to each place that must
//! handle it.

use std::fmt;

use super::{DailyId, ExerciseId, TableId, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    Table(TableId),
    Tournament(TournamentId),
    Exercise(ExerciseId),
    Daily(DailyId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SubjectKind {
    Table,
    Tournament,
    Exercise,
    Daily,
}

/// A subject as it stood when a card was made. A button holds one, so an old tap can be told from a
/// new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub subject: Subject,
    pub revision: u32,
}

impl SubjectKind {
    pub const ALL: [Self; 4] = [Self::Table, Self::Tournament, Self::Exercise, Self::Daily];

    /// As it is stored.
    pub fn key(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Tournament => "tournament",
            Self::Exercise => "exercise",
            Self::Daily => "daily",
        }
    }

    /// What comes before the id in a button. Posted buttons hold a table's id alone.
    fn prefix(self) -> &'static str {
        match self {
            Self::Table => "",
            Self::Tournament => "t",
            Self::Exercise => "x",
            Self::Daily => "d",
        }
    }
}

impl Subject {
    pub fn new(kind: SubjectKind, id: i64) -> Self {
        match kind {
            SubjectKind::Table => Self::Table(TableId(id)),
            SubjectKind::Tournament => Self::Tournament(TournamentId(id)),
            SubjectKind::Exercise => Self::Exercise(ExerciseId(id)),
            SubjectKind::Daily => Self::Daily(DailyId(id)),
        }
    }

    pub fn kind(self) -> SubjectKind {
        match self {
            Self::Table(_) => SubjectKind::Table,
            Self::Tournament(_) => SubjectKind::Tournament,
            Self::Exercise(_) => SubjectKind::Exercise,
            Self::Daily(_) => SubjectKind::Daily,
        }
    }

    /// Unique among the subjects of its kind.
    pub fn id(self) -> i64 {
        match self {
            Self::Table(table) => table.0,
            Self::Tournament(tournament) => tournament.0,
            Self::Exercise(exercise) => exercise.0,
            Self::Daily(daily) => daily.0,
        }
    }

    pub fn table(self) -> Option<TableId> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    pub fn tournament(self) -> Option<TournamentId> {
        if let Self::Tournament(tournament) = self { Some(tournament) } else { None }
    }

    pub fn exercise(self) -> Option<ExerciseId> {
        if let Self::Exercise(exercise) = self { Some(exercise) } else { None }
    }

    /// The reverse of `to_string`.
    pub fn parse(text: &str) -> Option<Self> {
        let read = |kind: SubjectKind| {
            Some(Self::new(kind, text.strip_prefix(kind.prefix())?.parse().ok()?))
        };
        SubjectKind::ALL.into_iter().find_map(read)
    }
}

impl From<TableId> for Subject {
    fn from(table: TableId) -> Self {
        Self::Table(table)
    }
}

impl From<TournamentId> for Subject {
    fn from(tournament: TournamentId) -> Self {
        Self::Tournament(tournament)
    }
}

impl From<ExerciseId> for Subject {
    fn from(exercise: ExerciseId) -> Self {
        Self::Exercise(exercise)
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.kind().prefix(), self.id())
    }
}
