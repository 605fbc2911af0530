//! A tournament's cards, for its events and for whoever asks.

mod announcement;
mod files;
pub mod grids;
pub mod menus;
mod round;
mod standings;
#[cfg(test)]
mod tests;

use std::fmt::Display;

pub use announcement::terms;
pub use files::{csv, pgn, trf};
pub use standings::podium;

use super::ratings::short;
use crate::chat::{
    AttachedFile, Attachment, Button, Card, Language, Phrase, RatingsPhrase, Settings, Span,
    TournamentLabel, TournamentPhrase, TournamentRefusal, TournamentView, Verb,
};
use crate::domain::Place;
use crate::domain::tournament::{EntrantId, Event, Format, Located, Status, Tournament};
use crate::render::{self, Content, Look, TournamentPicture};

/// The most lines of a list or a picture that read on a phone.
pub const PAGE: usize = 16;

/// Makes a tournament's cards for one room.
#[derive(Clone, Copy)]
pub struct TournamentCards<'a> {
    pub tournament: &'a Tournament,
    place: &'a Place,
    pub language: Language,
    /// The room gets no boards, so only these cards call its players.
    is_quiet: bool,
}

impl<'a> TournamentCards<'a> {
    pub fn new(tournament: &'a Tournament, place: &'a Place, settings: Settings) -> Self {
        let is_quiet = settings.has_quiet_tournaments(place.id.platform) || !place.is_shared();
        Self { tournament, place, language: settings.language, is_quiet }
    }

    /// `None` if the event is no longer news, or is not this room's.
    pub fn of_event(&self, event: Event) -> Option<Card> {
        let status = self.tournament.status;
        match event {
            Event::Announced | Event::Amended | Event::EntriesChanged | Event::Postponed => {
                (status == Status::TakingEntries).then(|| self.announcement(Some(event)))
            }
            Event::Paired(round) => {
                let is_current =
                    status == Status::Playing && round + 1 == self.tournament.rounds.len();
                is_current.then(|| self.call_to_round(round))
            }
            Event::Ready(game) => self.ready(game),
            Event::Called(game) => self.call_to_game(game),
            Event::DeadlineNear(_) => self.deadline_near(),
            Event::Corrected(game) => self.corrected(game),
            Event::RoundEnded(round) => self.after_round(round),
            Event::OutOfPairings => {
                Some(self.headed(self.language.say(TournamentPhrase::OutOfPairings)))
            }
            Event::Finished => (status == Status::Finished).then(|| self.champion(true)),
            Event::Cancelled | Event::ShowAgain | Event::FilesAsked => Some(self.current()),
        }
    }

    pub fn view(
        &self,
        view: TournamentView,
        page: usize,
    ) -> Result<Card, TournamentRefusal<'static>> {
        let (rounds, is_knockout) = (self.tournament.rounds.len(), self.is_knockout());
        let card = match view {
            TournamentView::Current => Some(self.current()),
            _ if let Err(why) = self.tournament.require_rounds() => {
                return Err(TournamentRefusal::Rule(why));
            }
            TournamentView::Pairings(Some(round)) if round >= rounds => {
                return Err(TournamentRefusal::NotPairedYet);
            }
            TournamentView::Pairings(round) => self.pairings(round.unwrap_or(rounds - 1), page),
            TournamentView::Standings | TournamentView::Crosstable if is_knockout => {
                self.bracket(page)
            }
            TournamentView::Standings => self.standings(rounds, page),
            TournamentView::Crosstable => self.crosstable(page),
        };
        card.ok_or(TournamentRefusal::NoSuchPage)
    }

    /// How it stands, with every button that applies.
    fn current(&self) -> Card {
        match self.tournament.status {
            Status::TakingEntries => self.announcement(None),
            Status::Playing => self.overview(),
            Status::Finished => self.champion(false),
            Status::Cancelled => Card {
                tournament_page: None,
                ..self.headed(self.language.say(TournamentLabel::Cancelled))
            },
        }
    }

    /// A card whose first line names the tournament.
    pub fn headed(&self, heading: String) -> Card {
        Card {
            tournament_page: Some(self.tournament.key.clone()),
            ..Card::saying(format!("{} · {heading}", title(self.tournament, self.language)))
        }
    }

    pub fn button(&self, verb: Verb) -> Button {
        Button::of(verb, self.language).about(self.tournament)
    }

    pub fn button_with(&self, verb: Verb, options: impl Display) -> Button {
        Button::new(verb.label(self.language), verb, options).about(self.tournament)
    }

    pub fn labelled(&self, label: impl Phrase, verb: Verb, options: impl Display) -> Button {
        Button::new(self.language.say(label), verb, options).about(self.tournament)
    }

    /// The way to its current card.
    pub fn overview_button(&self) -> Button {
        self.labelled(TournamentLabel::Overview, Verb::TOURNAMENTS, self.tournament.id.0)
    }

    /// The ways to its results.
    fn view_buttons(&self) -> Vec<Button> {
        if self.is_knockout() {
            vec![self.labelled(TournamentLabel::Bracket, Verb::CROSSTABLE, "")]
        } else {
            vec![self.button(Verb::SCORES), self.button(Verb::CROSSTABLE)]
        }
    }

    pub fn next_page(
        &self,
        lines: usize,
        page: usize,
        verb: Verb,
        options: &str,
    ) -> Option<Button> {
        let options = format!("{options} page {}", page + 2);
        (lines > (page + 1) * PAGE)
            .then(|| self.labelled(TournamentLabel::NextPage, verb, options.trim()))
    }

    fn is_knockout(&self) -> bool {
        self.tournament.format() == Format::Knockout
    }

    fn name(&self, id: EntrantId) -> String {
        short(&self.tournament[id].person.name)
    }

    fn names(&self, ids: impl IntoIterator<Item = EntrantId>) -> String {
        let mut names: Vec<String> = ids.into_iter().map(|id| self.name(id)).collect();
        if names.len() > 2 * PAGE {
            names.splice(2 * PAGE.., ["…".to_owned()]);
        }
        names.join(", ")
    }

    /// Someone who entered elsewhere, or has no account, is only a name here.
    fn ping(&self, id: EntrantId) -> Span {
        let (entrant, person) = (&self.tournament[id], &self.tournament[id].person);
        let is_here = entrant.room == self.place.id && person.id.platform == self.place.id.platform;
        if is_here { Span::Ping(person.clone()) } else { Span::Words(self.name(id)) }
    }

    /// Adds a picture that shows some of `entrants`, whose erasure deletes it.
    fn with_picture(
        &self,
        card: Card,
        subtitle: String,
        mut content: Content,
        entrants: impl IntoIterator<Item = EntrantId>,
    ) -> Card {
        let names: Vec<&mut String> = match &mut content {
            Content::Grid(grid) => grid.rows.iter_mut().flatten().collect(),
            Content::Bracket(rounds) => rounds.iter_mut().flatten().collect(),
            Content::Champion { names, .. } => names.iter_mut().collect(),
        };
        for name in names.into_iter().filter(|name| !name.is_empty() && !render::is_legible(name)) {
            *name = self.language.say(RatingsPhrase::Player);
        }
        let picture =
            TournamentPicture { title: name_of(self.tournament, self.language), subtitle, content };
        let content = Attachment::Tournament { picture, look: Look::default() };
        let owners = entrants.into_iter().map(|id| self.tournament[id].person.id.clone()).collect();
        Card {
            documents: vec![AttachedFile { file_name: "tournament.png".to_owned(), content }],
            owners,
            ..card
        }
    }
}

/// Its name, or else its number.
pub fn name_of(tournament: &Tournament, language: Language) -> String {
    let number = || language.say(TournamentPhrase::Number(tournament.id));
    tournament.regulations.name.clone().unwrap_or_else(number)
}

/// Its number, and its name if it has one.
pub fn title(tournament: &Tournament, language: Language) -> String {
    let name = tournament.regulations.name.iter().map(|name| format!(" {name}"));
    language.say(TournamentPhrase::Number(tournament.id)) + &name.collect::<String>()
}

pub fn round_name(tournament: &Tournament, round: usize, language: Language) -> String {
    let rounds = tournament.planned_rounds();
    language.say(match tournament.format() {
        Format::Knockout => TournamentPhrase::KnockoutRound(rounds.saturating_sub(round + 1)),
        _ => TournamentPhrase::RoundOf(round, rounds),
    })
}

/// A game's round and board.
pub fn place_of(Located { round, board, .. }: Located<'_>, language: Language) -> String {
    [TournamentPhrase::Round(round), TournamentPhrase::Board(board)]
        .map(|part| language.say(part))
        .join(" · ")
}

/// How far it has come.
pub fn status(tournament: &Tournament, language: Language) -> String {
    match tournament.status {
        Status::TakingEntries => language.say(TournamentLabel::TakingEntries),
        Status::Playing => {
            round_name(tournament, tournament.rounds.len().saturating_sub(1), language)
        }
        Status::Finished => language.say(TournamentLabel::Finished),
        Status::Cancelled => language.say(TournamentLabel::Cancelled),
    }
}

/// Whether a later event's card will say all that this one's would.
pub fn is_superseded(event: Event, mut later: impl Iterator<Item = Event>) -> bool {
    later.any(|next| match (event, next) {
        (Event::RoundEnded(_), Event::RoundEnded(_)) | (Event::EntriesChanged, Event::Amended) => {
            true
        }
        _ => next == event,
    })
}

/// Whether an event's card takes the place of the announcement that a room has.
pub fn shows_announcement(tournament: &Tournament, event: Event) -> bool {
    tournament.rounds.is_empty() && event != Event::FilesAsked
}

/// The lines of one page. `None` if there is no such page, though the first is always there.
fn page_of<T>(lines: &[T], page: usize) -> Option<&[T]> {
    lines.chunks(PAGE).nth(page).or((page == 0).then_some(&[]))
}
