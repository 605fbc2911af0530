//! A whole round of a Swiss (1.9).
//!
//! The rules try a bracket's candidates in a fixed order and take the first of the best. The same
//! pairing is found here by starting from every legal pairing of the whole round, and narrowing
//! those by each criterion in turn and then by that order. So C4 always holds.

use std::cmp::Reverse;

use super::bracket::Bracket;
use super::candidates::Candidates;
use super::player::Player;
use super::{MOST_PLAYERS, PairingError, Round};
use crate::domain::tournament::{Crosstable, Seed};
use crate::rules::{BySide, Side};

/// The next round. Whoever already has a cell for it is left out.
pub fn dutch(table: &Crosstable) -> Result<Round, PairingError> {
    if table.players.len() > MOST_PLAYERS {
        return Err(PairingError::TooManyPlayers);
    }
    let is_present = |&seed: &Seed| table.players[seed].rounds.len() <= table.rounds;
    let present = (0..table.players.len()).filter(is_present);
    let mut players: Vec<_> = present.map(|seed| Player::new(table, seed)).collect();
    players.sort_by_key(|player| (Reverse(player.score), player.seed));

    let candidates = pair(&players).ok_or(PairingError::NoLegalPairing)?;
    let (mut pairs, mut bye) = (Vec::new(), None);
    for (rank, player) in players.iter().enumerate() {
        match players.get(candidates.mate(rank)) {
            Some(lower) if candidates.mate(rank) > rank => pairs.push((player, lower)),
            Some(_) => {}
            None => bye = Some(player.seed),
        }
    }
    // Boards go by the higher score, the lower score and the best seed, as in FIDE's checker.
    pairs.sort_by_key(|(higher, lower)| {
        (Reverse((higher.score, lower.score)), higher.seed.min(lower.seed))
    });
    let games = pairs.into_iter().map(|(higher, lower)| allocate_colours(table, higher, lower));
    Ok(Round { games: games.collect(), bye })
}

/// A player's vertex is their rank. In an odd field, one more vertex after them stands for the bye.
fn pair(players: &[Player]) -> Option<Candidates> {
    let vertices = players.len().next_multiple_of(2);
    let mut candidates = Candidates::new(vertices, |one, other| {
        let higher = &players[one.min(other)];
        players.get(one.max(other)).map_or(higher.may_get_bye, |lower| higher.may_meet(lower))
    })?;
    // C5.
    candidates.minimise(players.len()..vertices, |_, rank| players[rank].score.halves() as usize);

    let mut bracket = Bracket::first(players);
    while let Some(present) = bracket {
        present.pair(&mut candidates);
        bracket = present.next(&candidates);
    }
    Some(candidates)
}

fn allocate_colours(table: &Crosstable, higher: &Player, lower: &Player) -> BySide<Seed> {
    let side = higher.colours.side_against(&lower.colours);
    let side = side.unwrap_or_else(|| initial_side(table, higher.seed));
    BySide::from_fn(|each| if each == side { higher.seed } else { lower.seed })
}

/// 5.2.5. A player who has yet to take part in any pairing has no pairing number (C.04.2, 2.4).
fn initial_side(table: &Crosstable, seed: Seed) -> Side {
    let numbered = table.players[..seed].iter().filter(|line| {
        line.rounds.len() <= table.rounds || line.rounds.iter().any(|cell| cell.was_paired())
    });
    if numbered.count().is_multiple_of(2) { table.first_side } else { !table.first_side }
}
