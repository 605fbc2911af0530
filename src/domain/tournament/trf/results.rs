//! Makes a crosstable's lines of the players' records, and checks that they agree.

use std::collections::BTreeMap;

use super::MOST_ROUNDS;
use super::error::{Cause, TrfError};
use super::player_line::PlayerLine;
use crate::domain::tournament::{Bye, Cell, Line, Points, Seed};

/// The players' records by starting number, each with the number of its line in the file.
#[derive(Default)]
pub struct Results(BTreeMap<usize, (usize, PlayerLine)>);

impl Results {
    pub fn add(&mut self, line: usize, player: PlayerLine) -> Result<(), Cause> {
        let number = player.number;
        self.0
            .insert(number, (line, player))
            .map_or(Ok(()), |_| Err(Cause::DuplicateNumber(number)))
    }

    pub fn player(&mut self, number: usize) -> Result<&mut PlayerLine, Cause> {
        self.0.get_mut(&number).map(|(_, player)| player).ok_or(Cause::UnknownPlayer(number))
    }

    /// `round` counts from 0.
    pub fn add_bye(&mut self, number: usize, round: usize, bye: Bye) -> Result<(), Cause> {
        if round >= MOST_ROUNDS {
            return Err(Cause::TooManyRounds);
        }
        let cells = &mut self.player(number)?.cells;
        cells.resize(cells.len().max(round + 1), None);
        if *cells[round].get_or_insert(Cell::Bye(bye)) != Cell::Bye(bye) {
            return Err(Cause::ByeDisagrees { round: round + 1, player: number });
        }
        Ok(())
    }

    pub fn numbers(&self) -> Vec<usize> {
        self.0.keys().copied().collect()
    }

    pub fn is_in_file_order(&self) -> bool {
        self.0.values().is_sorted_by_key(|&(line, _)| line)
    }

    /// How many rounds have been paired. Later ones hold only byes that were asked for.
    pub fn rounds(&self) -> usize {
        let last_paired = |(_, player): &(_, PlayerLine)| {
            player.cells.iter().rposition(|cell| cell.is_some_and(Cell::was_paired))
        };
        self.0.values().filter_map(last_paired).max().map_or(0, |last| last + 1)
    }

    pub fn lines(&self) -> Result<Vec<Line>, TrfError> {
        let (numbers, rounds) = (self.numbers(), self.rounds());
        // A wrong cell also spoils its opponent's line, so every line is first checked on its own.
        let lines = self
            .0
            .values()
            .map(|(at, player)| to_line(player, &numbers, rounds).map_err(|cause| cause.at(*at)));
        let lines: Vec<_> = lines.collect::<Result<_, _>>()?;
        for (seed, (at, _)) in self.0.values().enumerate() {
            (0..rounds)
                .try_for_each(|round| check_game(&lines, &numbers, seed, round))
                .map_err(|cause| cause.at(*at))?;
        }
        Ok(lines)
    }
}

pub fn seed_of(numbers: &[usize], number: usize) -> Result<Seed, Cause> {
    numbers.binary_search(&number).map_err(|_| Cause::UnknownPlayer(number))
}

fn to_line(player: &PlayerLine, numbers: &[usize], rounds: usize) -> Result<Line, Cause> {
    let cell = |round: usize| player.cells.get(round).copied().flatten();
    let paired = (0..rounds).map(|round| cell(round).unwrap_or(Cell::Bye(Bye::Zero)));
    let mut cells: Vec<_> = paired.chain((rounds..).map_while(cell)).collect();
    for cell in &mut cells {
        if let Cell::Game { opponent, .. } | Cell::Forfeit { opponent, .. } = cell {
            *opponent = seed_of(numbers, *opponent)?;
        }
    }
    check_points(player, rounds)?;
    Ok(Line { name: player.name.clone(), rating: player.rating, rounds: cells })
}

/// Programs differ on whether the points include byes in rounds that are still to come.
fn check_points(player: &PlayerLine, rounds: usize) -> Result<(), Cause> {
    let after = |rounds| -> Points {
        player.cells.iter().take(rounds).flatten().map(|cell| cell.points()).sum()
    };
    let mut totals = (rounds..=player.cells.len().max(rounds)).map(after);
    match player.points {
        Some(stated) if !totals.any(|total| f64::from(total) == stated) => {
            Err(Cause::PointsDisagree { stated: stated.to_string(), counted: after(rounds) })
        }
        _ => Ok(()),
    }
}

fn check_game(lines: &[Line], numbers: &[usize], seed: Seed, round: usize) -> Result<(), Cause> {
    let own = lines[seed].rounds[round];
    let Some(other_seed) = own.opponent() else { return Ok(()) };
    let other = lines[other_seed].rounds[round];
    let is_forfeit = |cell| matches!(cell, Cell::Forfeit { .. });
    // An arbiter may give less than a point between the two, but never more.
    let results_fit = is_forfeit(own) == is_forfeit(other)
        && own.is_in_progress() == other.is_in_progress()
        && own.points() + other.points() <= Points::WIN;

    let (round, opponent) = (round + 1, numbers[other_seed]);
    if other_seed == seed {
        Err(Cause::OwnOpponent { round })
    } else if other.opponent() != Some(seed) {
        Err(Cause::OpponentsDisagree { round, opponent })
    } else if !results_fit {
        Err(Cause::ResultsDisagree { round, opponent })
    } else if own.side() == other.side() {
        Err(Cause::ColoursDisagree { round, opponent })
    } else {
        Ok(())
    }
}
