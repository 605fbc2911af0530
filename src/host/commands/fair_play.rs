//! The engine never gives its opinion on a position like that of a live game between people.

use super::CommandResult;
use super::context::CommandContext;
use crate::chat::StudyPhrase;
use crate::domain::table::Table;
use crate::rules::{Game, Position};

/// For this many plies, all games from the usual start are alike.
const OPENING_PLIES: usize = 16;

/// A position that the engine would be asked about.
#[derive(Clone, Copy)]
pub enum Analysed<'a> {
    /// Early in a game, where only the very same position means anything.
    Opening(&'a Position),
    /// Later, or from a set position, where a likeness is enough.
    Distinctive(&'a Position),
}

impl<'a> Analysed<'a> {
    /// Each position of a game, from the first.
    pub fn all_of(game: &'a Game) -> Vec<Self> {
        let is_usual_start = game.start().position == Position::start_of(game.variant());
        let positions = game.history().map(|(position, _)| position).chain([game.position()]);
        let classify = |(ply, position): (usize, &'a Position)| {
            if is_usual_start && ply < OPENING_PLIES {
                Self::Opening(position)
            } else {
                Self::Distinctive(position)
            }
        };
        positions.enumerate().map(classify).collect()
    }

    fn would_help_in(self, live: &Game) -> bool {
        match self {
            Self::Opening(position) => live.plies() >= 2 && position == live.position(),
            Self::Distinctive(position) => position.resembles(live.position()),
        }
    }
}

/// Refuses positions like that of a game between people, in this room or of the sender's own.
pub async fn require_unlike_live_games(
    cx: &mut CommandContext<'_>,
    positions: Vec<Analysed<'_>>,
) -> CommandResult<()> {
    let mut tables = Vec::new();
    for identity in cx.tx.member(&cx.sender().id).await?.identities {
        tables.extend(cx.tx.games_of_room_or_person(cx.room_id(), &identity).await?);
    }
    let mut between_people = tables
        .iter()
        .filter_map(Table::live_play)
        .filter(|play| play.side_against_computer().is_none());
    if between_people
        .any(|play| positions.iter().any(|position| position.would_help_in(&play.game)))
    {
        return Err(cx.refuse(StudyPhrase::LikeALiveGame));
    }
    Ok(())
}

/// Refuses a position like that of any game between people, wherever it is played.
pub async fn require_unlike_any_live_game(
    cx: &mut CommandContext<'_>,
    position: &Position,
) -> CommandResult<()> {
    let live = cx.tx.games_between_people().await?;
    if live.iter().filter_map(Table::play).any(|play| play.would_gain_from(&[*position])) {
        return Err(cx.refuse(StudyPhrase::LikeALiveGame));
    }
    Ok(())
}

/// For a position of an exercise. A visitor to the page need not say who they are, so there every
/// game counts.
pub async fn require_no_help(
    cx: &mut CommandContext<'_>,
    position: &Position,
) -> CommandResult<()> {
    if cx.request.is_from_page() {
        require_unlike_any_live_game(cx, position).await
    } else {
        require_unlike_live_games(cx, vec![Analysed::Distinctive(position)]).await
    }
}
