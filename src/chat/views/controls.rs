//! The buttons of a table. Everything that a player needs is one of them.

use crate::chat::{Button, ChallengePhrase, GamePhrase, Language, Picker, Tone, Verb, verb_of};
use crate::domain::table::{Challenge, Play, PlayerAction, Table, TurnTimer};
use crate::rules::{Move, Side, Square};

pub struct Controls<'a> {
    pub table: &'a Table,
    pub language: Language,
}

impl Controls<'_> {
    pub fn button(&self, verb: Verb) -> Button {
        Button::new(verb.label(self.language), verb, "").at(self.table)
    }

    pub fn for_move(&self, play: &Play, legal: Move) -> Button {
        Button::new(self.language.notate(play.game.position(), legal), Verb::MOVE, legal)
            .at(self.table)
            .with_tone(Tone::Main)
    }

    pub fn for_challenge(&self, challenge: &Challenge) -> Vec<Vec<Button>> {
        let switch = self.language.say(ChallengePhrase::SwitchTo(self.table.terms.rules.next()));
        let accept =
            challenge.code.is_none().then(|| self.button(Verb::ACCEPT).with_tone(Tone::Main));
        let mut answers = Vec::from_iter(accept);
        answers.extend(challenge.to.as_ref().map(|_| self.button(Verb::DECLINE)));
        let changes =
            vec![Button::new(switch, Verb::SWITCH, "").at(self.table), self.button(Verb::CANCEL)];
        [answers, changes].into_iter().filter(|row| !row.is_empty()).collect()
    }

    /// `is_here` tells whether a side plays from the room that gets them.
    pub fn for_players(&self, play: &Play, is_here: impl Fn(Side) -> bool) -> Vec<Vec<Button>> {
        if play.outcome.is_some() {
            return vec![vec![
                self.button(Verb::REMATCH).with_tone(Tone::Main),
                self.button(Verb::RECORD),
                self.button(Verb::REVIEW),
            ]];
        }
        let paused = play.timer == TurnTimer::Paused;
        let answers = play.offer.into_iter().filter(|offer| is_here(!offer.by)).flat_map(|offer| {
            let named = verb_of(&PlayerAction::Propose(offer.proposal)).word(Language::English);
            let agree = Button::new(
                self.language.say(GamePhrase::Agree(offer.proposal)),
                Verb::ACCEPT,
                named,
            );
            let refuse = Button::new(self.language.say(GamePhrase::Disagree), Verb::DECLINE, named);
            [agree.with_tone(Tone::Main).at(self.table), refuse.at(self.table)]
        });
        let timely = [
            (Verb::RESUME, paused),
            (
                Verb::CLAIM,
                Side::BOTH.into_iter().any(|side| is_here(side) && play.claim(side).is_some()),
            ),
            (Verb::COUNT, is_here(play.turn()) && play.game.startable_count().is_ok()),
            (Verb::UNCOUNT, play.game.stoppable_count().is_ok()),
        ];
        let usual = [
            (Verb::DRAW, true),
            (Verb::UNDO, play.game.plies() > 0),
            (Verb::PAUSE, !paused),
            (Verb::RESIGN, true),
        ];
        let shown = |verbs: [(Verb, bool); 4]| {
            verbs.into_iter().filter(|&(_, applies)| applies).map(|(verb, _)| self.button(verb))
        };
        let rows: [Vec<Button>; 3] = [
            answers.chain(shown(timely).map(|button| button.with_tone(Tone::Main))).collect(),
            shown(usual).collect(),
            play.side_against_computer()
                .map(|_| self.button(Verb::HINT))
                .into_iter()
                .chain(self.views(play))
                .collect(),
        ];
        rows.into_iter().filter(|row| !row.is_empty()).collect()
    }

    pub fn for_watchers(&self, play: &Play) -> Vec<Vec<Button>> {
        if play.outcome.is_some() {
            return vec![vec![self.button(Verb::RECORD), self.button(Verb::REVIEW)]];
        }
        let unwatch =
            Button::new(Verb::UNWATCH.label(self.language), Verb::UNWATCH, self.table.number);
        vec![[self.views(play), vec![unwatch]].concat()]
    }

    /// The pieces that can move, the strongest first.
    pub fn picker(&self, play: &Play, picked: Option<Square>, bottom: Option<Side>) -> Picker {
        let position = play.game.position();
        let mut movable: Vec<_> = position
            .legal_moves()
            .iter()
            .filter_map(|legal| Some((position.role_at(legal.from)?, legal.from)))
            .collect();
        movable.dedup();
        movable.sort_by_key(|&(role, from)| (std::cmp::Reverse(role as u8), from.file()));
        let piece = |&(role, from): &(_, Square)| {
            let label = format!("{} {}", self.language.role(role), self.language.square(from));
            Button::new(label, Verb::PICK, format!("{from} {}", bottom.map_or("", Side::key)))
                .at(self.table)
        };
        Picker {
            prompt: self.language.say(GamePhrase::PickAPiece(play.turn())),
            pieces: movable.iter().map(piece).collect(),
            picked: movable.iter().position(|&(_, from)| Some(from) == picked),
            squares: self.squares(play, bottom),
        }
    }

    /// A label is what the chat shows of a tap: the piece that was picked, or where it went.
    fn squares(&self, play: &Play, bottom: Option<Side>) -> Vec<Button> {
        let position = play.game.position();
        let button = |square: Square| {
            let label = match position.piece_at(square).filter(|piece| piece.side == play.turn()) {
                Some(own) => {
                    format!("{} {}", self.language.role(own.role), self.language.square(square))
                }
                None => format!("→ {}", self.language.square(square)),
            };
            Button::new(label, Verb::TOUCH, format!("{square} {}", bottom.map_or("", Side::key)))
                .at(self.table)
        };
        Square::seen_by(bottom.unwrap_or(play.usual_bottom())).map(button).collect()
    }

    fn views(&self, play: &Play) -> Vec<Button> {
        let other = !play.usual_bottom();
        let flip =
            Button::new(self.language.say(GamePhrase::SeenBy(other)), Verb::BOARD, other.key());
        vec![self.button(Verb::BOARD), flip.at(self.table)]
    }
}
