//! The few lines and two buttons under a game's board, as one viewer has them.

use serde::Serialize;

use super::PageButton;
use super::table::game_buttons;
use crate::chat::views::controls::Controls;
use crate::chat::views::ratings::shortened;
use crate::chat::views::table::{first_move_limit, undo_warning};
use crate::chat::views::vote;
use crate::chat::{
    GamePhrase, Language, MakpongPhrase, PagePhrase, PageWords, RatingsPhrase, Tone, Verb,
    VotePhrase,
};
use crate::domain::table::{Away, NoticeKind, Outcome, Play, PlayerAction, Table, TurnTimer};
use crate::domain::{Pace, Player};
use crate::rules::{BySide, Side};

/// In letters. A sentence about a player must fit one line of a small phone.
const LONGEST_NAME: usize = 12;

/// A finished game's rematch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rematch {
    Awaits(Side),
    Begun,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Panel {
    headline: String,
    /// The headline is a question for this viewer.
    is_question: bool,
    /// What has just happened, and why the clock is stopped.
    details: Vec<String>,
    /// The left and the right. A command always has the same one of the two places.
    buttons: [Option<PageButton>; 2],
    /// While it is the opponent's move: what this viewer's pieces could do on an empty board.
    premoves: Vec<[usize; 2]>,
    /// The viewer's clock waits until the page says that they have seen the board.
    is_unseen: bool,
    /// The win could be claimed from the viewer, unless they show that they are back.
    is_claimable: bool,
}

struct Builder<'a> {
    controls: Controls<'a>,
    play: &'a Play,
    /// `None` is a spectator.
    own: Option<Side>,
    names: BySide<String>,
}

impl Rematch {
    pub fn of(finished: &Table, next: &Table) -> Self {
        let answerer = next.open_challenge().and_then(|challenge| challenge.answerer());
        answerer.and_then(|person| finished.side_of(&person.id)).map_or(Self::Begun, Self::Awaits)
    }
}

impl Panel {
    /// `None` for a challenge.
    pub fn of(
        table: &Table,
        own: Option<Side>,
        rematch: Option<Rematch>,
        language: Language,
    ) -> Option<Self> {
        let play = table.play()?;
        let names = BySide::from_fn(|side| match &play.seats[side].player {
            Player::Person(person) if person.id.is_erased() => {
                language.say(PagePhrase::ErasedPlayer)
            }
            player => shortened(&language.name(player), LONGEST_NAME),
        });
        let builder = Builder { controls: Controls { table, language }, play, own, names };
        Some(match play.outcome {
            Some(outcome) => builder.finished(outcome, rematch),
            None => builder.live(),
        })
    }
}

impl Builder<'_> {
    fn finished(&self, outcome: Outcome, rematch: Option<Rematch>) -> Panel {
        let Controls { language, .. } = self.controls;
        let result = language.say(GamePhrase::Result(outcome, &self.names));
        let again = self.controls.button(Verb::REMATCH).with_tone(Tone::Main);
        match rematch {
            Some(Rematch::Awaits(side)) if self.own == Some(side) => {
                let agree = PageButton {
                    label: language.say(PagePhrase::AgreeToRematch),
                    ..(&again).into()
                };
                Panel {
                    headline: language.say(PagePhrase::AsksForRematch(&self.names[!side])),
                    is_question: true,
                    details: vec![result],
                    buttons: [agree, (&self.controls.button(Verb::DECLINE)).into()].map(Some),
                    ..Panel::default()
                }
            }
            _ => Panel {
                headline: result,
                details: (self.makpong_check().into_iter())
                    .chain(self.own_rating_change().map(|line| language.say(line)))
                    .collect(),
                buttons: [
                    self.own_buttons().pop().filter(|_| rematch.is_none()),
                    Some((&self.controls.button(Verb::REVIEW)).into()),
                ],
                ..Panel::default()
            },
        }
    }

    fn makpong_check(&self) -> Option<String> {
        MakpongPhrase::of(self.play.game.position()).map(|why| self.controls.language.say(why))
    }

    fn own_rating_change(&self) -> Option<RatingsPhrase<'_>> {
        let (own, changes) = (self.own?, self.play.rating?.changes()?);
        Some(RatingsPhrase::RatingChange(&self.names[own], changes[own]))
    }

    fn live(&self) -> Panel {
        let (Self { play, own, names, .. }, language) = (self, self.controls.language);
        let question = play.offer.filter(|offer| *own == Some(!offer.by));
        let headline = match question {
            Some(offer) => language.say(PagePhrase::Asks(&names[offer.by], offer.proposal)),
            None if play.timer == TurnTimer::Paused => language.say(GamePhrase::IsPaused),
            None if *own == Some(play.turn()) => PageWords::of(language).your_turn.to_owned(),
            None => language.say(GamePhrase::TurnOf) + &names[play.turn()],
        };
        let offer = play.offer.filter(|_| question.is_none()).map(|offer| match own {
            Some(_) => PagePhrase::AwaitsAnswer(offer.proposal),
            None => PagePhrase::Asks(&names[offer.by], offer.proposal),
        });
        let notice = play.recent_notice();
        let is_undone = notice.is_some_and(|notice| notice.kind == NoticeKind::Undone);
        let notice = notice.map(|notice| PagePhrase::Notice(notice.kind, self.who(notice.by)));
        let event = notice.or_else(|| self.beginning().filter(|_| play.offer.is_none()));
        let details = [offer, self.claim(), event, self.why_clock_is_stopped()];
        let limit = first_move_limit(play, self.controls.table.terms.pace, names);
        let waiting = own.filter(|&own| own != play.turn() && play.timer != TurnTimer::Paused);
        let premoves = waiting.into_iter().flat_map(|own| play.game.position().premoves(own));
        Panel {
            headline,
            is_question: question.is_some(),
            details: (self.makpong_check().into_iter())
                .chain(details.into_iter().flatten().map(|phrase| language.say(phrase)))
                .chain(play.is_by_vote().then(|| language.say(VotePhrase::VoteOnThePage)))
                .chain(vote::tally(play, language))
                .chain(limit.map(|limit| language.say(limit)))
                .chain(undo_warning(self.controls.table, play, is_undone, language))
                .collect(),
            buttons: self.live_buttons(),
            premoves: premoves.map(|(from, to)| [from.index(), to.index()]).collect(),
            is_unseen: own.is_some_and(|own| play.seats[own].away == Some(Away::BeforeFirstBoard)),
            is_claimable: own.is_some_and(|own| play.may_suspend_claim(own)),
        }
    }

    fn live_buttons(&self) -> [Option<PageButton>; 2] {
        let mut buttons = self.own_buttons();
        let is_missed = |own: Side| {
            self.play.may_suspend_claim(own) || self.play.seats[own].away == Some(Away::SincePause)
        };
        if self.play.timer != TurnTimer::Paused && self.own.is_some_and(is_missed) {
            let resume = self.controls.action(PlayerAction::Resume, Tone::Main).button;
            let label = self.controls.language.say(PagePhrase::IAmBack);
            buttons.push(PageButton { label, ..(&resume).into() });
        }
        let left = [Verb::ACCEPT, Verb::CLAIM, Verb::RESUME, Verb::HINT];
        let right = [Verb::DECLINE, Verb::CANCEL, Verb::UNCOUNT, Verb::COUNT];
        [left, right].map(|verbs| {
            let of_verb = |verb: Verb| buttons.iter().find(|button| button.is_for(verb)).cloned();
            verbs.into_iter().find_map(of_verb)
        })
    }

    fn own_buttons(&self) -> Vec<PageButton> {
        self.own.map_or(Vec::new(), |own| game_buttons(&self.controls, self.play, own))
    }

    /// Until a player's first move. Someone who was paired has been brought here without a tap.
    fn beginning(&self) -> Option<PagePhrase<'_>> {
        let own = self.own.filter(|&own| self.play.last_ply_of(own).is_none())?;
        Some(PagePhrase::Begins(&self.names[!own], own))
    }

    fn claim(&self) -> Option<PagePhrase<'_>> {
        let own = self.own?;
        match self.play.claim(own) {
            Some(outcome) => Some(PagePhrase::MayClaim(outcome)),
            None if self.play.claim(!own).is_some() => Some(PagePhrase::MayBeClaimed),
            None => self.play.is_one_miss_from_claim(own).then_some(PagePhrase::OneMissFromClaim),
        }
    }

    fn why_clock_is_stopped(&self) -> Option<PagePhrase<'_>> {
        let (play, pace) = (self.play, self.controls.table.terms.pace);
        let (mover, seat) = (self.who(play.turn()), play.on_move());
        match (play.timer, seat.away) {
            _ if pace == Pace::Untimed || play.awaits_first_move() => None,
            (TurnTimer::Paused, _) => Some(PagePhrase::ClockPaused),
            (_, Some(away)) if play.awaits_mover(pace) => Some(PagePhrase::ClockWaits(mover, away)),
            (TurnTimer::NotShown, _) if seat.room.platform.capabilities().sends_boards => {
                mover.map(PagePhrase::BoardOnItsWay)
            }
            _ => None,
        }
    }

    fn who(&self, side: Side) -> Option<&str> {
        (self.own != Some(side)).then_some(&self.names[side])
    }
}
