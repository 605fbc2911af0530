//! The card that takes entries.

use super::TournamentCards;
use crate::chat::{
    Alert, ButtonKind, Card, CommonPhrase, Language, TimePhrase, Tone, TournamentLabel,
    TournamentPhrase, Verb,
};
use crate::domain::Pace;
use crate::domain::tournament::{Event, Format, Tournament};

impl TournamentCards<'_> {
    /// With no event, someone has asked to see it.
    pub(super) fn announcement(&self, event: Option<Event>) -> Card {
        let Self { tournament, language, .. } = *self;
        let mut card = self.headed(language.say(match event {
            Some(Event::Postponed) => TournamentPhrase::Postponed,
            _ => TournamentPhrase::EntriesOpen,
        }));
        for line in terms(tournament, language) {
            card.add_line(format!("• {line}"));
        }
        let start = match tournament.regulations.starts {
            Some(starts) => TournamentPhrase::StartsAt(tournament.on_calendar(starts)),
            None => TournamentPhrase::StartsWhenTold(&tournament.director.name),
        };
        card.add_line(format!("• {}", language.say(start)));
        if tournament.may_run_out_of_pairings() {
            card.add_line(language.say(TournamentPhrase::MayRunOut(tournament.planned_rounds())));
        }
        if tournament.field_size() > 0 {
            let count = language.say(TournamentPhrase::Entrants(tournament.field_size()));
            card.add_line(format!("\n{count}\n{}", self.names(tournament.active())));
        }
        if matches!(event, Some(Event::Announced | Event::Postponed)) {
            card.alert = Alert::Notify;
        }
        card.with_buttons([
            self.button(Verb::ENTER).with_tone(Tone::Main).with_kind(ButtonKind::Echoed),
            self.button(Verb::WITHDRAW),
            self.labelled(TournamentLabel::Entrants, Verb::TOURNAMENTS, tournament.id.0),
        ])
        .with_buttons([Verb::START, Verb::DIRECT].map(|verb| self.button(verb)))
    }
}

/// How it is played, a line for each matter.
pub fn terms(tournament: &Tournament, language: Language) -> Vec<String> {
    let regulations = &tournament.regulations;
    let format = match (regulations.format, regulations.swiss_rounds) {
        (None, _) => TournamentPhrase::FormatBySize,
        (Some(Format::Swiss), Some(rounds)) => TournamentPhrase::SwissOf(rounds),
        (Some(format), _) => TournamentPhrase::Format(format),
    };
    let venue = if regulations.is_on_real_boards {
        TournamentLabel::RealBoards
    } else {
        TournamentLabel::Online
    };
    let pace = Some(regulations.pace).filter(|&pace| pace != Pace::Untimed);
    let tiebreaks: Vec<String> = tournament
        .tiebreaks()
        .iter()
        .map(|&it| language.say(TournamentPhrase::TieBreak(it)))
        .collect();
    let ties = match regulations.format {
        Some(Format::Knockout) => Some(language.say(TournamentPhrase::MakpongBreaksTies)),
        None if regulations.tiebreaks.is_empty() => None,
        _ => Some(language.say(TournamentPhrase::TieBreaks(&tiebreaks.join(", ")))),
    };
    let lines = [
        Some(language.say(format)),
        Some(language.say(venue)),
        regulations.round_days.map(|days| language.say(TournamentPhrase::League(days))),
        Some(language.say(CommonPhrase::RulesInBrief(regulations.rules))),
        pace.map(|pace| match pace {
            Pace::Clock { .. } => language.say(TimePhrase::PaceInBrief(pace)),
            _ => language.say(TimePhrase::PaceLabel(pace)),
        }),
        ties,
    ];
    lines.into_iter().flatten().collect()
}
