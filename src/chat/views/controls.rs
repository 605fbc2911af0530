//! The buttons of a table. Everything that a player needs is one of them.

use super::picker::MoveButtons;
use crate::chat::{
    Button, ButtonKind, ChallengePhrase, GamePhrase, Language, Picker, Tone, TournamentLabel, Verb,
    verb_of,
};
use crate::domain::table::{Challenge, Offer, Play, PlayerAction, Proposal, Table, TurnTimer};
use crate::domain::{Pace, Place};
use crate::rules::{Move, Side, Square};

pub struct Controls<'a> {
    pub table: &'a Table,
    pub language: Language,
}

/// A button, with what it asks of the table.
pub struct ActionButton {
    pub action: PlayerAction,
    pub button: Button,
}

impl ActionButton {
    fn labelled(mut self, label: String) -> Self {
        self.button.label = label;
        self
    }
}

impl Controls<'_> {
    pub fn button(&self, verb: Verb) -> Button {
        Button::of(verb, self.language).at(self.table)
    }

    pub fn moves<'p>(&self, play: &'p Play) -> MoveButtons<'p> {
        MoveButtons {
            position: play.game.position(),
            target: self.table.target(),
            language: self.language,
        }
    }

    pub fn for_move(&self, play: &Play, legal: Move) -> Button {
        self.moves(play).for_move(legal)
    }

    pub fn for_challenge(&self, challenge: &Challenge, place: &Place) -> Vec<Vec<Button>> {
        let [answers, mut changes] = self.challenge_actions(challenge);
        if place.is_shared() && place.id == self.table.room && !self.table.terms.quiet {
            let mut quiet = self.action(PlayerAction::PlayQuietly, Tone::Plain);
            quiet.button.kind = ButtonKind::Echoed;
            changes.insert(0, quiet);
        }
        Self::rows([answers, changes])
    }

    /// The answers to a challenge, and the changes that its challenger can make.
    pub fn challenge_actions(&self, challenge: &Challenge) -> [Vec<ActionButton>; 2] {
        let accept =
            challenge.code.is_none().then(|| self.action(PlayerAction::Accept(None), Tone::Main));
        let decline =
            challenge.to.as_ref().map(|_| self.action(PlayerAction::Decline(None), Tone::Plain));
        let switch = self
            .action(PlayerAction::SwitchRules, Tone::Plain)
            .labelled(self.language.say(ChallengePhrase::SwitchTo(self.table.terms.next_rules())));
        [
            accept.into_iter().chain(decline).collect(),
            vec![switch, self.action(PlayerAction::Cancel, Tone::Plain)],
        ]
    }

    /// `is_here` tells whether a side plays from the room that gets them.
    pub fn for_players(
        &self,
        play: &Play,
        bottom: Side,
        is_here: impl Fn(Side) -> bool,
    ) -> Vec<Vec<Button>> {
        if play.outcome.is_some() {
            let next = match self.table.tournament() {
                Some(link) => {
                    let label = self.language.say(TournamentLabel::ToTournament);
                    Button::new(label, Verb::TOURNAMENTS, link.id.0)
                }
                None if play.is_by_vote() => Button::of(Verb::VOTE_GAME, self.language),
                None => self.button(Verb::REMATCH),
            };
            return vec![vec![
                next.with_tone(Tone::Main),
                self.button(Verb::RECORD),
                self.button(Verb::REVIEW),
            ]];
        }
        if play.is_by_vote() {
            return vec![[self.views(bottom), vec![self.button(Verb::VOTE_RESIGN)]].concat()];
        }
        let mut rows = Self::rows(self.game_actions(play, is_here));
        let hint = play.side_against_computer().map(|_| self.button(Verb::HINT));
        rows.push(hint.into_iter().chain(self.views(bottom)).collect());
        rows
    }

    /// What can be done only just now, and what can nearly always be done.
    pub fn game_actions(
        &self,
        play: &Play,
        is_here: impl Fn(Side) -> bool,
    ) -> [Vec<ActionButton>; 2] {
        let mut timely = Vec::new();
        if let Some(Offer { proposal, .. }) = play.offer.filter(|offer| is_here(!offer.by)) {
            let agree = self.action(PlayerAction::Accept(Some(proposal)), Tone::Main);
            timely.push(agree.labelled(self.language.say(GamePhrase::Agree(proposal))));
            let disagree = self.action(PlayerAction::Decline(Some(proposal)), Tone::Plain);
            timely.push(disagree.labelled(self.language.say(GamePhrase::Disagree)));
        }
        let those_that_apply = |actions: Vec<(PlayerAction, bool)>, tone: Tone| {
            let applying = actions.into_iter().filter(|(_, applies)| *applies);
            applying.map(move |(action, _)| self.action(action, tone))
        };
        let is_paused = play.timer == TurnTimer::Paused;
        let may_claim = |side: Side| is_here(side) && play.claim(side).is_some();
        let occasional = vec![
            (PlayerAction::Resume, is_paused),
            (PlayerAction::Claim, Side::BOTH.into_iter().any(may_claim)),
        ];
        timely.extend(those_that_apply(occasional, Tone::Main));
        let has_clock = self.table.terms.pace != Pace::Untimed;
        let is_friendly = play.paired.is_none();
        let usual = vec![
            (PlayerAction::Propose(Proposal::Draw), true),
            (PlayerAction::Propose(Proposal::Undo), is_friendly && play.game.plies() > 0),
            (PlayerAction::Propose(Proposal::Pause), is_friendly && !is_paused && has_clock),
            (PlayerAction::Count, is_here(play.turn()) && play.game.startable_count().is_ok()),
            (PlayerAction::Uncount, play.game.stoppable_count().is_ok()),
            (PlayerAction::Resign, true),
        ];
        [timely, those_that_apply(usual, Tone::Plain).collect()]
    }

    /// An answer names the offer that it is for, so that it cannot agree to a later one.
    pub fn action(&self, action: PlayerAction, tone: Tone) -> ActionButton {
        let offer = match action {
            PlayerAction::Accept(Some(proposal)) | PlayerAction::Decline(Some(proposal)) => {
                verb_of(&PlayerAction::Propose(proposal)).word(Language::English)
            }
            _ => "",
        };
        let verb = verb_of(&action);
        let button =
            Button::new(verb.label(self.language), verb, offer).at(self.table).with_tone(tone);
        ActionButton { action, button }
    }

    fn rows(rows: [Vec<ActionButton>; 2]) -> Vec<Vec<Button>> {
        let rows = rows.into_iter().filter(|row| !row.is_empty());
        rows.map(|row| row.into_iter().map(|each| each.button).collect()).collect()
    }

    pub fn for_watchers(&self, play: &Play) -> Vec<Vec<Button>> {
        if play.outcome.is_some() {
            return vec![vec![self.button(Verb::RECORD), self.button(Verb::REVIEW)]];
        }
        let unwatch =
            Button::new(Verb::UNWATCH.label(self.language), Verb::UNWATCH, self.table.number);
        vec![[self.views(play.usual_bottom()), vec![unwatch]].concat()]
    }

    /// A vote gets no answer, so both of its taps are echoed.
    pub fn picker(&self, play: &Play, picked: Option<Square>, bottom: Option<Side>) -> Picker {
        let mut picker = self.moves(play).picker(picked, play.usual_bottom(), bottom);
        if play.is_by_vote() {
            picker.squares.iter_mut().for_each(|square| square.kind = ButtonKind::Echoed);
        }
        picker
    }

    fn views(&self, bottom: Side) -> Vec<Button> {
        let other = !bottom;
        let flip =
            Button::new(self.language.say(GamePhrase::SeenBy(other)), Verb::BOARD, other.key());
        vec![self.button(Verb::BOARD), flip.at(self.table)]
    }
}
