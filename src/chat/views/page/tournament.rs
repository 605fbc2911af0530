//! A tournament as its web page shows it.

use crate::chat::views::tournament::{grids, name_of, podium, round_name, status, terms};
use crate::chat::{Language, TournamentLabel, TournamentPhrase};
use crate::domain::PersonId;
use crate::domain::table::{Play, Table};
use crate::domain::tournament::{Format, Game, Status, Tournament};
use crate::render::Grid;
use crate::rules::{Side, Square};

/// What changes with every move. It is small, since the page asks for it again and again.
pub struct TournamentSummary {
    pub title: String,
    pub status: String,
    pub terms: Vec<String>,
    pub podium: Vec<String>,
    /// The key of the page of the viewer's live game, or else what they should know.
    pub own_game: Option<String>,
    pub note: Option<String>,
    /// Those of the current round, if it is played online.
    pub boards: Vec<BoardSummary>,
}

pub struct BoardSummary {
    pub heading: String,
    /// The key of its table's page.
    pub page: Option<String>,
    pub names: [String; 2],
    pub on_move: Option<usize>,
    /// A letter for each square from a1: `.`, or the role counted from `A` for White and `a` for Black.
    pub pieces: String,
    /// The last move's two squares, with a space between.
    pub last_move: String,
}

/// What changes only when the tournament itself does.
pub struct TournamentTables {
    /// Each round's name and places. Empty, unless it is a knockout.
    pub bracket: Vec<(String, Vec<String>)>,
    /// Each with its heading, and a key to its cells.
    pub grids: Vec<(String, Option<String>, Grid)>,
}

impl TournamentSummary {
    /// `tables` are those of the current round, and `identities` the viewer's.
    pub fn of(
        tournament: &Tournament,
        tables: &[Table],
        identities: &[PersonId],
        language: Language,
    ) -> Self {
        let table_of = |game: &Game| tables.iter().find(|table| Some(table.id) == game.table);
        let own = tournament.entrant_of(identities).filter(|&id| !tournament[id].has_withdrawn);
        let own_game = own.and_then(|id| tournament.unscored_game_of(id)).map(|(game, _)| game);
        let is_online = !tournament.regulations.is_on_real_boards;
        let note = match (tournament.status, own, own_game) {
            (Status::TakingEntries, None, _) => Some(language.say(TournamentLabel::EnterInChat)),
            (Status::Playing, Some(_), Some(game)) if is_online && game.table.is_none() => {
                Some(language.say(TournamentPhrase::HowToBeReady))
            }
            (Status::Playing, Some(own), None) if is_online && tournament.may_play_on(own) => {
                Some(language.say(TournamentLabel::AwaitsNextRound))
            }
            _ => None,
        };
        let board = |(index, game): (usize, &Game)| {
            let (table, result) = (table_of(game), grids::result_of(game, language));
            let play = table.and_then(Table::play);
            let state =
                if game.is_waiting() { language.say(TournamentLabel::NotBegun) } else { result };
            let number = language.say(TournamentPhrase::Board(index));
            BoardSummary {
                heading: if state.is_empty() { number } else { format!("{number} · {state}") },
                page: table.map(|table| table.key.clone()),
                names: game.players.0.map(|id| tournament[id].person.name.clone()),
                on_move: table.and_then(Table::live_play).map(|play| play.turn() as usize),
                pieces: play.map(pieces).unwrap_or_default(),
                last_move: (play.and_then(|play| play.game.last_move()))
                    .map_or(String::new(), |last| {
                        format!("{} {}", last.from.index(), last.to.index())
                    }),
            }
        };
        let current =
            tournament.rounds.last().filter(|_| is_online).into_iter().flat_map(|it| &it.pairings);
        let mut terms = terms(tournament, language);
        let starts = tournament
            .regulations
            .starts
            .map(|it| TournamentPhrase::StartsAt(tournament.on_calendar(it)));
        let deadline =
            tournament.deadline().map(|it| TournamentPhrase::PlayBy(tournament.on_calendar(it.at)));
        terms.extend(starts.into_iter().chain(deadline).map(|it| language.say(it)));
        Self {
            title: name_of(tournament, language),
            status: status(tournament, language),
            terms,
            podium: match tournament.status {
                Status::Finished => {
                    podium(tournament, &tournament.scores(tournament.rounds.len()).places, language)
                }
                _ => Vec::new(),
            },
            own_game: own_game
                .and_then(table_of)
                .filter(|it| it.is_live())
                .map(|table| table.key.clone()),
            note,
            boards: current.map(|pairing| &pairing.latest).enumerate().map(board).collect(),
        }
    }
}

impl TournamentTables {
    /// Whoever comes during a round on real boards is looking for their opponent, so that is first.
    pub fn of(tournament: &Tournament, language: Language) -> Self {
        let rounds = tournament.rounds.len();
        if rounds == 0 {
            let heading = language.say(TournamentPhrase::Entrants(tournament.field_size()));
            return Self {
                bracket: Vec::new(),
                grids: vec![(heading, None, grids::entrants(tournament, language))],
            };
        }
        let round = |index| {
            (
                round_name(tournament, index, language),
                None,
                grids::pairings(tournament, index, language),
            )
        };
        let (mut grids, mut bracket): (Vec<_>, _) =
            ((0..rounds).rev().map(round).collect(), Vec::new());
        if tournament.format() == Format::Knockout {
            let headings = (0..tournament.planned_rounds())
                .map(|index| round_name(tournament, index, language));
            let places = grids::bracket(tournament, &tournament.bracket(), 0, language);
            bracket =
                headings.chain([language.say(TournamentLabel::Champion)]).zip(places).collect();
        } else {
            let scores = tournament.scores(rounds);
            let standings = grids::standings(tournament, &scores, usize::MAX, language);
            let (crosstable, key) = grids::crosstable(tournament, &scores, usize::MAX, language);
            let explained = tournament
                .tiebreaks()
                .iter()
                .map(|&it| format!("{it} {}", language.say(TournamentPhrase::TieBreak(it))));
            let results = [
                (
                    language.say(TournamentLabel::Standings),
                    Some(Vec::from_iter(explained).join(" · ")),
                    standings,
                ),
                (language.say(TournamentLabel::Crosstable), key, crosstable),
            ];
            let at = usize::from(tournament.is_live() && tournament.regulations.is_on_real_boards);
            grids.splice(at..at, results);
        }
        Self { bracket, grids }
    }
}

fn pieces(play: &Play) -> String {
    let letter = |square: Square| match play.game.position().piece_at(square) {
        Some(piece) => {
            char::from(if piece.side == Side::White { b'A' } else { b'a' } + piece.role as u8)
        }
        None => '.',
    };
    Square::all().map(letter).collect()
}
