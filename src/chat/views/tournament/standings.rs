//! The cards of a tournament's results: its standings, its crosstable or bracket, and its champion.

use super::{PAGE, TournamentCards, grids, page_of, round_name, status};
use crate::chat::views::ratings::short;
use crate::chat::{
    Alert, Card, CommonPhrase, Language, Span, TimePhrase, TournamentLabel, TournamentPhrase, Verb,
};
use crate::domain::tournament::tiebreak::TieBreak;
use crate::domain::tournament::{EntrantId, Format, Pairing, Place, Tournament, Verdict};
use crate::render::{Content, Grid};

/// What fits across a picture beside a name.
const MOST_TIEBREAKS: usize = 3;
const MOST_RESULTS: usize = 9;
/// A bracket of one page of players has this many rounds.
const BRACKET_ROUNDS: usize = PAGE.ilog2() as usize;

impl TournamentCards<'_> {
    pub(super) fn after_round(&self, index: usize) -> Option<Card> {
        let round = self.tournament.rounds.get(index).filter(|round| round.is_complete())?;
        let mut card =
            if self.is_knockout() { self.bracket(0)? } else { self.standings(index + 1, 0)? };
        if !round.dropped.is_empty() {
            card.add_line(
                self.language
                    .say(TournamentPhrase::Dropped(&self.names(round.dropped.iter().copied()))),
            );
        }
        Some(card)
    }

    /// After the first `rounds` rounds, or as much of the last as has been played.
    pub(super) fn standings(&self, rounds: usize, page: usize) -> Option<Card> {
        let Self { tournament, language, .. } = *self;
        let scores = tournament.scores(rounds);
        let when = match rounds.checked_sub(1).filter(|_| rounds <= tournament.completed_rounds()) {
            Some(last) => language.say(TournamentPhrase::AfterRound(last)),
            None => status(tournament, language),
        };
        let heading = format!("{} · {when}", language.say(TournamentLabel::Standings));
        let (mut card, places) = (self.headed(heading.clone()), page_of(&scores.places, page)?);
        for place in places {
            let name = self.name(place.entrant)
                + &grids::withdrawal_mark(tournament, place.entrant, language);
            card.add_line(format!("{}) {name} · {}", place.rank, place.points));
        }
        let grid = grids::standings(tournament, &scores, MOST_TIEBREAKS, language);
        let more = self.next_page(scores.places.len(), page, Verb::SCORES, "");
        let card = self.with_grid(card, heading, grid, places, page)?;
        Some(card.with_buttons(more.into_iter().chain([self.button(Verb::CROSSTABLE)])))
    }

    pub(super) fn crosstable(&self, page: usize) -> Option<Card> {
        let Self { tournament, language, .. } = *self;
        let scores = tournament.scores(tournament.rounds.len());
        let (grid, key) = grids::crosstable(tournament, &scores, MOST_RESULTS, language);
        let mut card = self.headed(language.say(TournamentLabel::Crosstable));
        key.iter().for_each(|key| card.add_line(key));
        for row in page_of(&grid.rows, page)? {
            let [number, name, results @ .., points] = &row[..] else { continue };
            card.add_line(format!("{number}) {} · {} · {points}", short(name), results.join(" ")));
        }
        let subtitle = key.unwrap_or_else(|| status(tournament, language));
        let more = self.next_page(scores.places.len(), page, Verb::CROSSTABLE, "");
        let card = self.with_grid(card, subtitle, grid, page_of(&scores.places, page)?, page)?;
        Some(card.with_buttons(more.into_iter().chain([self.overview_button()])))
    }

    /// The last rounds, or in a large field the rounds that come next, a page of places at a time.
    pub(super) fn bracket(&self, page: usize) -> Option<Card> {
        let Self { tournament, language, .. } = *self;
        let (columns, played) = (tournament.bracket(), tournament.completed_rounds());
        let first = played.saturating_sub(1).min(columns.len().saturating_sub(BRACKET_ROUNDS));
        let part = |(depth, places): (usize, &Vec<Option<EntrantId>>)| {
            places.chunks(PAGE >> depth).nth(page).map(<[_]>::to_vec)
        };
        let shown: Vec<_> = columns[first..]
            .iter()
            .take(BRACKET_ROUNDS)
            .enumerate()
            .map(part)
            .collect::<Option<_>>()?;
        let names = grids::bracket(tournament, &shown, first, language);

        let heading = language.say(TournamentLabel::Bracket);
        let mut card = self.headed(heading.clone());
        if let Some(last) = played.checked_sub(1) {
            card.add_line(round_name(tournament, last, language));
            let games = tournament.rounds[last]
                .pairings
                .iter()
                .enumerate()
                .skip(page * PAGE / 2)
                .take(PAGE / 2);
            for (board, Pairing { latest, .. }) in games {
                self.add_game(&mut card, board, latest, false);
                let is_through = |id: &EntrantId| columns[played].contains(&Some(*id));
                let is_undecided = latest.verdict().and_then(Verdict::winner).is_none();
                if let Some(seeded) =
                    latest.players.0.into_iter().find(is_through).filter(|_| is_undecided)
                {
                    card.add_line(language.say(TournamentPhrase::WinsBySeed(&self.name(seeded))));
                }
            }
        }
        if played < tournament.planned_rounds() {
            card.add_line(language.say(TournamentPhrase::GoThrough(
                &self.names(columns[played].iter().flatten().copied()),
            )));
        }
        let more = self.next_page(columns[first].len(), page, Verb::CROSSTABLE, "");
        let card = self.with_picture(
            card,
            heading,
            Content::Bracket(names),
            shown[0].iter().flatten().copied(),
        );
        Some(card.with_buttons(more.into_iter().chain([self.overview_button()])))
    }

    pub(super) fn champion(&self, is_news: bool) -> Card {
        let Self { tournament, language, .. } = *self;
        let places = tournament.scores(tournament.rounds.len()).places;
        let top: Vec<&Place> =
            places.iter().take_while(|place| place.rank <= 3).take(PAGE).collect();
        let champions: Vec<EntrantId> =
            top.iter().filter(|place| place.rank == 1).map(|place| place.entrant).collect();
        let heading = language.say(TournamentLabel::Champion);
        let mut card = self.headed(language.say(TournamentLabel::Finished));
        card.add_line(format!("🏆 {heading}:"));
        for &id in &champions {
            card.text.extend([
                Span::Words(" ".to_owned()),
                if is_news { self.ping(id) } else { Span::Words(self.name(id)) },
            ]);
        }
        let others = Vec::from_iter(podium(tournament, &places, language).into_iter().skip(1));
        others.iter().for_each(|line| card.add_line(line));
        if let Some(tiebreak) = deciding_tiebreak(tournament, &places) {
            let name = language.say(TournamentPhrase::TieBreak(tiebreak));
            card.add_line(language.say(TournamentPhrase::WonOnTieBreak(&name)));
        }
        if is_news {
            card.alert = Alert::Mention;
            card.add_line(language.say(TournamentPhrase::Congratulations));
        }

        let subtitle = [
            language.say(TournamentPhrase::Format(tournament.format())),
            language.say(CommonPhrase::Rules(tournament.regulations.rules)),
            language.say(TimePhrase::Date(tournament.on_calendar(tournament.last_result()))),
        ];
        let names = champions.iter().map(|&id| tournament[id].person.name.clone()).collect();
        let (content, pictured) =
            (Content::Champion { heading, names, others }, top.iter().map(|place| place.entrant));
        self.with_picture(card, subtitle.join(" · "), content, pictured)
            .with_buttons([self.view_buttons(), vec![self.button(Verb::PAIRINGS)]].concat())
            .with_buttons([Verb::FILES, Verb::DIRECT].map(|verb| self.button(verb)))
    }

    fn with_grid(
        &self,
        card: Card,
        subtitle: String,
        mut grid: Grid,
        places: &[Place],
        page: usize,
    ) -> Option<Card> {
        grid.rows = page_of(&grid.rows, page)?.to_vec();
        Some(self.with_picture(
            card,
            subtitle,
            Content::Grid(grid),
            places.iter().map(|place| place.entrant),
        ))
    }
}

/// What puts the champion ahead of a runner-up who has as many points.
fn deciding_tiebreak(tournament: &Tournament, places: &[Place]) -> Option<TieBreak> {
    let [first, second, ..] = places else { return None };
    let mut values = first.tiebreaks.iter().zip(&second.tiebreaks);
    let index = values.position(|(one, other)| one != other)?;
    tournament.tiebreaks().get(index).copied().filter(|_| first.points == second.points)
}

/// A line for the champion, and for each of the next two places that anyone holds.
pub fn podium(tournament: &Tournament, places: &[Place], language: Language) -> Vec<String> {
    let line = |sharing: &[Place]| {
        let names: Vec<String> = sharing
            .iter()
            .take(PAGE / 4)
            .map(|it| short(&tournament[it.entrant].person.name))
            .collect();
        let label = match sharing[0].rank {
            1 => language.say(TournamentLabel::Champion),
            rank => language.say(TournamentPhrase::Rank(rank)),
        };
        let points =
            (tournament.format() != Format::Knockout).then(|| format!(" ({})", sharing[0].points));
        let more = if sharing.len() > names.len() { ", …" } else { "" };
        format!("{label}: {}{more}{}", names.join(", "), points.unwrap_or_default())
    };
    places
        .chunk_by(|one, other| one.rank == other.rank)
        .take_while(|it| it[0].rank <= 3)
        .map(line)
        .collect()
}
