//! Which of a tournament's games a result is for.

use super::CommandResult;
use super::context::CommandContext;
use super::select_tournament::Selected;
use crate::chat::ResultEntry;
use crate::domain::tournament::{EntrantId, GameNumber, Pairing, Verdict};
use crate::rules::Side;

/// A game, and the entry's verdict as it reads from that game's White.
#[derive(Clone, Copy)]
pub struct Found {
    pub game: GameNumber,
    pub verdict: Option<Verdict>,
}

/// Looks in the current round. A correction looks in the round that it names, or else in every
/// round from the last, and is for a game that has a result.
pub async fn find_game(
    cx: &mut CommandContext<'_>,
    selected: &Selected,
    entry: &ResultEntry,
    is_correction: bool,
) -> CommandResult<Option<Found>> {
    let mut players = [selected.own, None];
    for (player, named) in players.iter_mut().zip(&entry.players) {
        let Some(named) = named else { continue };
        let Some(found) = selected.find_entrant(cx, named).await? else { return Ok(None) };
        *player = Some(found);
    }
    let rounds = &selected.tournament.rounds;
    let is_meant = |&(index, _): &(usize, _)| {
        entry.round.is_none_or(|named| named == index)
            && (is_correction || index + 1 == rounds.len())
    };
    let mut searched = rounds.iter().enumerate().rev().filter(is_meant);
    Ok(searched.find_map(|(_, round)| match (entry.board, players) {
        (Some(board), _) => {
            in_pairing(round.pairings.get(board)?, None, entry.verdict, is_correction)
        }
        (None, [Some(first), second]) => {
            let has_second = |it: &&Pairing| {
                second.is_none_or(|id| id != first && it.latest.side_of(id).is_some())
            };
            in_pairing(
                round.pairing_of(first).filter(has_second)?,
                Some(first),
                entry.verdict,
                is_correction,
            )
        }
        (None, [None, _]) => None,
    }))
}

/// `verdict` is from the side of `first`, or else of White.
fn in_pairing(
    pairing: &Pairing,
    first: Option<EntrantId>,
    verdict: Option<Verdict>,
    is_correction: bool,
) -> Option<Found> {
    let game = pairing.games().filter(|game| !is_correction || game.result.is_some()).last()?;
    let is_reversed = first.is_some_and(|first| game.side_of(first) == Some(Side::Black));
    Some(Found {
        game: game.number,
        verdict: verdict.map(|it| if is_reversed { it.reversed() } else { it }),
    })
}
