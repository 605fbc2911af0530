//! The card of a challenge.

use super::TableCardBuilder;
use crate::chat::views::code;
use crate::chat::{Alert, Card, ChallengePhrase, CommonPhrase, GamePhrase, TimePhrase, Verb};
use crate::domain::Moment;
use crate::domain::table::{Challenge, Event};

impl TableCardBuilder<'_> {
    pub(super) fn challenge(
        &mut self,
        challenge: &Challenge,
        events: &[Event],
        now: Moment,
    ) -> Card {
        let by = &challenge.by.name;
        if events.contains(&Event::OldButtonTapped) {
            self.line(GamePhrase::OldButton);
            self.break_line();
        }
        if let Some(closed) = challenge.closed {
            self.clause(ChallengePhrase::ChallengeClosed(closed, by));
            self.clause(CommonPhrase::Table(self.table.number));
            return self.card();
        }
        if events.contains(&Event::Challenged) {
            self.alert = Alert::Mention;
        }
        match &challenge.to {
            Some(invited) if challenge.is_countered => {
                self.clause(ChallengePhrase::AsksForRules(&invited.name, self.table.terms.rules));
                self.person(&challenge.by, true);
            }
            Some(invited) => {
                self.clause(ChallengePhrase::Challenges(by));
                self.person(invited, true);
            }
            None if challenge.code.is_some() => self.clause(ChallengePhrase::Invites(by)),
            None => self.clause(ChallengePhrase::ChallengesAnyone(by)),
        }
        self.clause(CommonPhrase::Table(self.table.number));
        let terms = &self.table.terms;
        self.line(CommonPhrase::RulesInBrief(terms.rules));
        self.line(TimePhrase::PaceInBrief(terms.pace));
        self.line(ChallengePhrase::TakesSide(by, challenge.side));
        if terms.casual {
            self.clause(ChallengePhrase::Casual);
        }
        if terms.quiet {
            self.clause(ChallengePhrase::Quiet);
        }
        if let Some(odds) = terms.odds() {
            self.clause(ChallengePhrase::Odds(odds));
        } else if terms.fen.is_some() {
            self.clause(ChallengePhrase::FromSetPosition);
        }
        if let Some(code) = &challenge.code {
            self.line(code::pass_on_to_play(self.table, now));
            self.text.push(code::to_type(self.language, Verb::JOIN, code));
        }
        Card {
            buttons: self.controls().for_challenge(challenge, self.place),
            code: challenge.code.clone(),
            ..self.card()
        }
    }
}
