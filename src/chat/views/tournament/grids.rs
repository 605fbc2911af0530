//! A tournament's pairings, standings and crosstable as rows and columns, for a picture or the page.

use crate::chat::{Language, TournamentLabel};
use crate::domain::rating::Score;
use crate::domain::tournament::{
    Bye, Cell, Entrant, EntrantId, Format, Game, Place, Scores, Tournament, Verdict,
};
use crate::render::{Column, Grid};
use crate::rules::Side;

/// The widths of a picture's columns, in pixels.
const NUMBER: u32 = 76;
const POINTS: u32 = 116;
const TIEBREAK: u32 = 132;
const ALL_RESULTS: u32 = 600;
const WIDEST_RESULT: u32 = 96;

/// The starting list.
pub fn entrants(tournament: &Tournament, language: Language) -> Grid {
    let mut columns = player_columns(language);
    columns.push(Column { heading: language.say(TournamentLabel::Rating), width: Some(TIEBREAK) });
    let row = |(id, seed): (EntrantId, usize)| {
        let Entrant { person, rating, .. } = &tournament[id];
        vec![
            seed.to_string(),
            person.name.clone(),
            rating.map_or("–".to_owned(), |it| it.to_string()),
        ]
    };
    Grid {
        columns,
        rows: tournament.seeds().into_iter().zip(1..).map(row).collect(),
        main_column: 2,
    }
}

pub fn pairings(tournament: &Tournament, round: usize, language: Language) -> Grid {
    let (round, name) = (&tournament.rounds[round], |id| tournament[id].person.name.clone());
    let games = round.pairings.iter().zip(1..).map(|(pairing, board)| {
        let [white, black] = pairing.latest.players.0.map(name);
        vec![format!("{board}"), white, result_of(&pairing.latest, language), black]
    });
    let byes = round.byes.iter().map(|&(id, bye)| {
        let points =
            (tournament.format() != Format::Knockout).then(|| Cell::Bye(bye).points().to_string());
        vec![
            String::new(),
            name(id),
            points.unwrap_or_default(),
            language.say(TournamentLabel::Bye),
        ]
    });
    let columns = [
        (TournamentLabel::Board, Some(POINTS)),
        (TournamentLabel::White, None),
        (TournamentLabel::Result, Some(170)),
        (TournamentLabel::Black, None),
    ];
    let columns = columns.map(|(label, width)| Column { heading: language.say(label), width });
    Grid { columns: columns.into(), rows: games.chain(byes).collect(), main_column: 2 }
}

pub fn standings(
    tournament: &Tournament,
    scores: &Scores,
    most_tiebreaks: usize,
    language: Language,
) -> Grid {
    let mut columns = player_columns(language);
    columns.push(Column { heading: language.say(TournamentLabel::Points), width: Some(POINTS) });
    let tiebreaks = tournament.tiebreaks().iter().take(most_tiebreaks);
    columns.extend(tiebreaks.map(|it| Column { heading: it.to_string(), width: Some(TIEBREAK) }));
    let row = |place: &Place| {
        let name = tournament[place.entrant].person.name.clone()
            + &withdrawal_mark(tournament, place.entrant, language);
        let tiebreaks = place.tiebreaks.iter().take(most_tiebreaks).map(ToString::to_string);
        [place.rank.to_string(), name, place.points.to_string()]
            .into_iter()
            .chain(tiebreaks)
            .collect()
    };
    Grid { columns, rows: scores.places.iter().map(row).collect(), main_column: 2 }
}

/// What follows an entrant's name in the standings.
pub fn withdrawal_mark(tournament: &Tournament, id: EntrantId, language: Language) -> String {
    let is_gone = tournament[id].has_withdrawn && tournament.is_live();
    if is_gone { format!(" ({})", language.say(TournamentLabel::Withdrawn)) } else { String::new() }
}

/// A round robin has a column for each opponent, if they fit. Otherwise the last rounds have one
/// each, and there is a key to what they hold.
pub fn crosstable(
    tournament: &Tournament,
    scores: &Scores,
    most_columns: usize,
    language: Language,
) -> (Grid, Option<String>) {
    let Scores { crosstable, places } = scores;
    let mut row_of = vec![0; places.len()];
    places.iter().zip(1..).for_each(|(place, row)| row_of[place.seed] = row);
    let is_by_opponent = crosstable.is_round_robin && places.len() <= most_columns;
    let numbers = match is_by_opponent {
        true => 0..places.len(),
        false => crosstable.rounds.saturating_sub(most_columns)..crosstable.rounds,
    };
    let result = |place: &Place, number: usize| {
        let cells = &crosstable.players[place.seed].rounds;
        match places.get(number).map(|other| other.seed).filter(|_| is_by_opponent) {
            Some(other) if other == place.seed => "×".to_owned(),
            Some(other) => against(cells, other),
            None => in_round(cells[number], &row_of, language),
        }
    };
    let row = |place: &Place| {
        let player =
            [row_of[place.seed].to_string(), tournament[place.entrant].person.name.clone()];
        let results = numbers.clone().map(|number| result(place, number));
        player.into_iter().chain(results).chain([place.points.to_string()]).collect()
    };

    let width = Some((ALL_RESULTS / numbers.len().max(1) as u32).min(WIDEST_RESULT));
    let mut columns = player_columns(language);
    columns
        .extend(numbers.clone().map(|number| Column { heading: (number + 1).to_string(), width }));
    columns.push(Column { heading: language.say(TournamentLabel::Points), width: Some(POINTS) });
    let grid =
        Grid { main_column: columns.len() - 1, columns, rows: places.iter().map(row).collect() };
    (grid, (!is_by_opponent).then(|| language.say(TournamentLabel::CrosstableKey)))
}

/// A game's result in figures, from White's side.
pub fn result_of(game: &Game, language: Language) -> String {
    let figures = game.verdict().map(|verdict| match verdict.winner() {
        Some(Side::White) => "1–0",
        Some(Side::Black) => "0–1",
        None if verdict == Verdict::DRAW => "½–½",
        None => "0–0",
    });
    let mark = match game.verdict() {
        Some(Verdict::Forfeit { .. }) => Some(TournamentLabel::Forfeit),
        _ => game.is_tie_break.then_some(TournamentLabel::TieBreakGame),
    };
    let parts = figures.map(str::to_owned).into_iter().chain(mark.map(|mark| language.say(mark)));
    Vec::from_iter(parts).join(" ")
}

/// The names in some columns of a bracket, which begin with the round `first`.
pub fn bracket(
    tournament: &Tournament,
    columns: &[Vec<Option<EntrantId>>],
    first: usize,
    language: Language,
) -> Vec<Vec<String>> {
    let names = |(round, places): (usize, &Vec<Option<EntrantId>>)| {
        let name = |place: &Option<EntrantId>| match *place {
            Some(id) => tournament[id].person.name.clone(),
            None if round == 0 => language.say(TournamentLabel::Bye),
            None => String::new(),
        };
        places.iter().map(name).collect()
    };
    (first..).zip(columns).map(names).collect()
}

fn player_columns(language: Language) -> Vec<Column> {
    let columns = [(TournamentLabel::Rank, Some(NUMBER)), (TournamentLabel::Name, None)];
    columns.map(|(label, width)| Column { heading: language.say(label), width }).into()
}

/// The points from each game with one opponent.
fn against(cells: &[Cell], other: usize) -> String {
    let mark = |cell: &Cell| match *cell {
        Cell::Game { opponent, score: Some(_), .. } if opponent == other => {
            Some(cell.points().to_string())
        }
        Cell::Forfeit { opponent, won, .. } if opponent == other => {
            Some(if won { "+" } else { "–" }.to_owned())
        }
        _ => None,
    };
    let marks: Vec<String> = cells.iter().filter_map(mark).collect();
    if marks.is_empty() { "·".to_owned() } else { marks.join(" ") }
}

fn in_round(cell: Cell, row_of: &[usize], language: Language) -> String {
    match cell {
        Cell::Game { opponent, score, .. } => match score {
            Some(Score::Win) => format!("+{}", row_of[opponent]),
            Some(Score::Draw) => format!("={}", row_of[opponent]),
            Some(Score::Loss) => format!("–{}", row_of[opponent]),
            None => format!("({})", row_of[opponent]),
        },
        Cell::Bye(Bye::Zero) => "·".to_owned(),
        Cell::Bye(Bye::Half) => "½".to_owned(),
        Cell::Bye(_) => language.say(TournamentLabel::Bye),
        Cell::Forfeit { opponent, won, .. } => {
            format!("{}{}*", if won { "+" } else { "–" }, row_of[opponent])
        }
    }
}
