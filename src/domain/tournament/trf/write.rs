//! Writes TRF-2026.

use unicode_segmentation::UnicodeSegmentation;

use super::Trf;
use super::player_line::NAME;
use crate::domain::rating::Score;
use crate::domain::tournament::pairing::berger_rounds;
use crate::domain::tournament::tiebreak::{Standing, standings};
use crate::domain::tournament::{Bye, Cell, Crosstable};
use crate::rules::Side;

/// Starts a comment that holds a name which is too long for its columns.
pub const FULL_NAME: &str = "### Full name of player ";

/// The ranks in the file are by points alone.
pub fn write(trf: &Trf) -> String {
    let table = &trf.crosstable;
    let mut records = header(trf);

    let mut standings = standings(table, &[]);
    standings.sort_by_key(|standing| standing.seed);
    records.extend(standings.iter().map(|standing| player_line(trf, standing)));

    // The round after the last is included, so that a finished event keeps its pairs when read.
    let last_round = table.planned_rounds.max(table.rounds + 1);
    for pair in &table.forbidden {
        let [one, other] = pair.map(|seed| trf.number(seed));
        records.push(format!("260 001 {last_round:03} {one:4} {other:4}"));
    }
    for (seed, line) in table.players.iter().enumerate() {
        let name = one_line(&line.name);
        if name.len() > NAME.len() {
            records.push(format!("{FULL_NAME}{}: {name}", trf.number(seed)));
        }
    }
    records.into_iter().map(|record| record + "\r\n").collect()
}

fn header(trf: &Trf) -> Vec<String> {
    let table = &trf.crosstable;
    let date = |date: jiff::civil::Date| date.strftime("%Y/%m/%d").to_string();
    let fields = [
        ("012", Some(one_line(&trf.name))),
        ("042", trf.start.map(date)),
        ("052", trf.end.map(date)),
        ("062", Some(table.players.len().to_string())),
        ("122", trf.time_control.as_deref().map(one_line)),
        ("142", Some(table.planned_rounds.to_string())),
        ("152", Some(colour(table.first_side).to_ascii_uppercase().to_string())),
        ("192", Some(system(table).to_owned())),
    ];
    fields.into_iter().filter_map(|(code, value)| Some(format!("{code} {}", value?))).collect()
}

fn system(table: &Crosstable) -> &'static str {
    if !table.is_round_robin {
        "FIDE_DUTCH"
    } else if table.planned_rounds > berger_rounds(table.players.len().max(2)) {
        "BERGER_DOUBLEROUNDROBIN"
    } else {
        "BERGER_ROUNDROBIN"
    }
}

fn player_line(trf: &Trf, standing: &Standing) -> String {
    let line = &trf.crosstable.players[standing.seed];
    let (number, name, rank) = (trf.number(standing.seed), name_columns(&line.name), standing.rank);
    let rating = line.rating.map(|rating| rating.min(9999).to_string()).unwrap_or_default();
    // FIDE's checker wants the byes that are settled in advance to be in the points.
    let points = f64::from(line.points());
    let cells: String = line.rounds.iter().map(|&each| cell(trf, each)).collect();
    format!("001 {number:4}      {name} {rating:>4}{:28}{points:4.1} {rank:4}{cells}", "")
}

/// FIDE's checker gives a column to each byte, so the name is cut and padded by bytes.
fn name_columns(name: &str) -> String {
    let name = one_line(name);
    let ends = name.grapheme_indices(true).map(|(start, grapheme)| start + grapheme.len());
    let end = ends.take_while(|&end| end <= NAME.len()).last().unwrap_or(0);
    name[..end].to_owned() + &" ".repeat(NAME.len() - end)
}

/// The text with a space for anything that could end a line.
fn one_line(text: &str) -> String {
    let is_break = |letter: char| letter.is_control() || letter.is_whitespace();
    text.split(is_break).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn cell(trf: &Trf, cell: Cell) -> String {
    let result = match cell {
        Cell::Game { score: Some(Score::Win), .. } => '1',
        Cell::Game { score: Some(Score::Draw), .. } => '=',
        Cell::Game { score: Some(Score::Loss), .. } => '0',
        Cell::Game { score: None, .. } => ' ',
        Cell::Forfeit { won: true, .. } => '+',
        Cell::Forfeit { won: false, .. } => '-',
        Cell::Bye(Bye::Allocated) => 'U',
        Cell::Bye(Bye::Full) => 'F',
        Cell::Bye(Bye::Half) => 'H',
        Cell::Bye(Bye::Zero) => 'Z',
    };
    match cell.opponent().zip(cell.side()) {
        Some((opponent, side)) => format!("  {:4} {} {result}", trf.number(opponent), colour(side)),
        None => format!("  0000 - {result}"),
    }
}

fn colour(side: Side) -> char {
    match side {
        Side::White => 'w',
        Side::Black => 'b',
    }
}
