//! A tournament as files: TRF for pairing programs, PGN of its online games, and CSV for a spreadsheet.

use super::{TournamentCards, name_of};
use crate::chat::{
    AttachedFile, Attachment, Card, Language, TournamentLabel, TournamentPhrase, pace_word,
    record_of,
};
use crate::domain::table::Table;
use crate::domain::tournament::trf::{self, Trf};
use crate::domain::tournament::{Cell, Place, Status, Tournament};
use crate::domain::{Moment, Pace};

/// Without it, Excel reads Thai as another alphabet.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl TournamentCards<'_> {
    /// `tables` are those of its games.
    pub fn files(&self, tables: &[Table]) -> Card {
        let Self { tournament, language, .. } = *self;
        let texts = [
            ("trf", trf(tournament, language)),
            ("csv", csv(tournament, language)),
            ("pgn", pgn(tables, language)),
        ];
        let file = |(extension, text)| AttachedFile {
            file_name: format!("makruk-tournament-{}.{extension}", tournament.id.0),
            content: Attachment::Text(text),
        };
        Card {
            documents: texts.into_iter().filter(|(_, text)| !text.is_empty()).map(file).collect(),
            owners: tournament.person_ids(),
            ..self.headed(language.say(TournamentPhrase::Files))
        }
    }
}

pub fn trf(tournament: &Tournament, language: Language) -> String {
    let date = |moment: Moment| tournament.on_calendar(moment).in_thailand().date();
    let pace = Some(tournament.regulations.pace).filter(|&pace| pace != Pace::Untimed);
    trf::write(&Trf {
        name: name_of(tournament, language),
        start: tournament.regulations.starts.map(date),
        end: (tournament.status == Status::Finished).then(|| date(tournament.last_result())),
        time_control: pace.map(pace_word),
        crosstable: tournament.crosstable(tournament.rounds.len()),
        numbers: Vec::new(),
    })
}

pub fn pgn(tables: &[Table], language: Language) -> String {
    let pgn = |table: &Table| Some(record_of(table, table.play()?, language).pgn() + "\n");
    tables.iter().filter_map(pgn).collect()
}

/// A line for each player, in order of rank. A round is the opponent's starting number, `w` or `b`
/// for the side, and the points, as in `12w0.5`.
pub fn csv(tournament: &Tournament, language: Language) -> String {
    let scores = tournament.scores(tournament.rounds.len());
    let labels = [
        TournamentLabel::Rank,
        TournamentLabel::Seed,
        TournamentLabel::Name,
        TournamentLabel::Rating,
        TournamentLabel::Points,
    ];
    let headings = (labels.map(|label| language.say(label)).into_iter())
        .chain(tournament.tiebreaks().iter().map(ToString::to_string))
        .chain(
            (0..scores.crosstable.rounds).map(|round| language.say(TournamentPhrase::Round(round))),
        );
    let row = |place: &Place| -> Vec<String> {
        let line = &scores.crosstable.players[place.seed];
        let rating = line.rating.map(|rating| rating.to_string()).unwrap_or_default();
        let points = f64::from(place.points).to_string();
        [place.rank.to_string(), (place.seed + 1).to_string(), as_text(&line.name), rating, points]
            .into_iter()
            .chain(place.tiebreaks.iter().map(|&value| f64::from(value).to_string()))
            .chain(line.rounds.iter().map(|&cell| round_cell(cell)))
            .collect()
    };

    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for record in [headings.collect()].into_iter().chain(scores.places.iter().map(row)) {
        writer.write_record(&record).expect("rows of one length are written to memory");
    }
    BYTE_ORDER_MARK.to_owned() + &String::from_utf8_lossy(&writer.into_inner().unwrap_or_default())
}

/// A spreadsheet takes a cell for a formula, a number or a date by how it begins, unless that is
/// with an apostrophe.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.to_owned() } else { format!("'{name}") }
}

fn round_cell(cell: Cell) -> String {
    let points = f64::from(cell.points());
    match cell {
        Cell::Game { opponent, side, score: None } => {
            format!("{}{}", opponent + 1, &side.key()[..1])
        }
        Cell::Game { opponent, side, .. } => {
            format!("{}{}{points}", opponent + 1, &side.key()[..1])
        }
        Cell::Forfeit { opponent, side, .. } => {
            format!("{}{}{points} F", opponent + 1, &side.key()[..1])
        }
        Cell::Bye(_) => format!("bye {points}"),
    }
}
