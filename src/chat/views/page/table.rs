//! A table as its web page shows it. The browser is given the legal moves and the words, and so
//! needs no rules of its own.

use std::time::Duration;

use serde::Serialize;

use super::PageButton;
use super::board::{Ply, Start, checked_square};
use crate::chat::views::controls::{ActionButton, Controls};
use crate::chat::views::ratings::rating_changes;
use crate::chat::views::table::{undo_warning, waits};
use crate::chat::{
    Button, ChallengePhrase, CodePhrase, CommonPhrase, GamePhrase, Language, PagePhrase,
    TimePhrase, Tone, TournamentLabel, Verb, whole_seconds,
};
use crate::domain::table::{
    Action, Challenge, Closed, Location, Play, PlayerAction, Sender, Stage, Table, TurnTimer,
};
use crate::domain::{Moment, Pace, Person, PersonId, RoomId};
use crate::rules::{BySide, Game, Side};

/// The same for everyone who has the page open.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    stage: &'static str,
    #[serde(rename = "turn")]
    revision: u32,
    title: String,
    /// The rules and the pace.
    terms: Vec<String>,
    status: String,
    /// Whatever else needs saying: an offer, the count, a claim.
    remarks: Vec<String>,
    names: [String; 2],
    #[serde(flatten)]
    start: Start,
    plies: Vec<Ply>,
    /// These three are for a game that is going on.
    on_move: Option<usize>,
    legal: Vec<[usize; 2]>,
    deadline: Option<i64>,
    /// What a stopped clock shows for each side, in seconds. The computer has only a game clock.
    stopped_clocks: [Option<u32>; 2],
    has_game_clock: bool,
    is_paused: bool,
    /// The side of a room that plays by vote. Any viewer may send a move for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    voting_side: Option<usize>,
    count: Option<(String, u16, u16)>,
    check: Option<usize>,
    /// The same two for each position from the first, for stepping back.
    counts: Vec<Option<String>>,
    checks: Vec<Option<usize>>,
    /// For White and Black, or else for the challenger and the invited.
    actions: [Vec<PageButton>; 2],
    /// The label and the address of a link to the game's tournament.
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament: Option<(String, String)>,
}

impl View {
    /// `has_chat` is whether the bot is in any chat, where a code could be used.
    pub fn of(table: &Table, has_chat: bool, language: Language) -> Self {
        let say = |phrase: CommonPhrase<'_>| language.say(phrase);
        let common = Self {
            revision: table.revision,
            voting_side: table.side_of(&PersonId::room()).map(|side| side as usize),
            title: title(table, language),
            terms: vec![
                say(CommonPhrase::RulesInBrief(table.terms.rules)),
                language.say(TimePhrase::PaceInBrief(table.terms.pace)),
            ],
            tournament: table.tournament().map(|link| {
                (language.say(TournamentLabel::ToTournament), format!("/e/{}", link.key))
            }),
            ..Self::default()
        };
        let mut view = match &table.stage {
            Stage::Challenge(challenge) => common.challenge(table, challenge, language),
            Stage::Play(play) => common.game(table, play, language),
        };
        let is_in_chat = |(_, room): &(_, &RoomId)| room.platform.capabilities().has_clubs;
        if !has_chat && !table.people().iter().any(is_in_chat) {
            for buttons in &mut view.actions {
                buttons.retain(|button| !button.is_for(Verb::INVITE));
            }
        }
        view
    }

    fn challenge(self, table: &Table, challenge: &Challenge, language: Language) -> Self {
        let by = &challenge.by.name;
        let status = match challenge.closed {
            None => self.title.clone(),
            Some(Closed::Declined) => language.say(PagePhrase::ChallengeDeclined),
            Some(closed) => language.say(ChallengePhrase::ChallengeClosed(closed, by)),
        };
        let lifetime = table.opened.until(table.lapses());
        let controls = Controls { table, language };

        let countered = challenge.to.as_ref().filter(|_| challenge.is_countered).map(|guest| {
            language.say(ChallengePhrase::AsksForRules(&guest.name, table.terms.rules)) + by
        });
        let anyone = Person::named(table.room.platform, "");
        Self {
            stage: if table.is_live() { "challenge" } else { "closed" },
            status,
            remarks: countered
                .into_iter()
                .chain([language.say(ChallengePhrase::TakesSide(by, challenge.side))])
                .chain(table.is_live().then(|| language.say(PagePhrase::ChallengeLasts(lifetime))))
                .collect(),
            actions: [&challenge.by, challenge.to.as_ref().unwrap_or(&anyone)]
                .map(|person| challenge_buttons(&controls, challenge, person)),
            ..table.terms.game().map_or(Self::default(), |game| self.board(&game, &[], language))
        }
    }

    fn game(self, table: &Table, play: &Play, language: Language) -> Self {
        let names = BySide::from_fn(|side| language.name(&play.seats[side].player));
        let (position, count, is_live) = (play.game.position(), play.game.count(), table.is_live());
        let status = match play.outcome {
            Some(outcome) => language.say(GamePhrase::Result(outcome, &names)),
            None if play.timer == TurnTimer::Paused => language.say(GamePhrase::Paused),
            None => language.say(GamePhrase::TurnOf) + &names[play.turn()],
        };
        let offer = play.offer.map(|offer| {
            language.say(GamePhrase::Offers(&names[offer.by], offer.proposal)) + &names[!offer.by]
        });
        let remarks =
            match play.outcome {
                Some(_) => (!play.assisted.is_empty())
                    .then(|| language.say(GamePhrase::AssistedTally(&play.assisted_tally())))
                    .into_iter()
                    .chain(rating_changes(play, &names, language))
                    .collect(),
                None => offer
                    .into_iter()
                    .chain(undo_warning(table, play, play.had_undo, language))
                    .chain(
                        waits(play, table.terms.pace, &names)
                            .chain(
                                play.is_board_late()
                                    .then(|| GamePhrase::BoardLate(&names[play.turn()])),
                            )
                            .chain(count.map(|count| {
                                GamePhrase::CountExplained(count, play.game.variant())
                            }))
                            .map(|phrase| language.say(phrase)),
                    )
                    .collect(),
            };
        let controls = Controls { table, language };

        Self {
            stage: if is_live { "playing" } else { "over" },
            status,
            remarks,
            on_move: is_live.then_some(play.turn() as usize),
            legal: position
                .legal_moves()
                .iter()
                .filter(|_| is_live)
                .map(|legal| [legal.from.index(), legal.to.index()])
                .collect(),
            deadline: running_until(play).map(|deadline| deadline.0),
            stopped_clocks: Side::BOTH
                .map(|side| stopped_clock(play, side, table.terms.pace).map(whole_seconds)),
            has_game_clock: play.clock.is_some(),
            is_paused: play.timer == TurnTimer::Paused,
            count: count
                .map(|count| (language.say(GamePhrase::Counting(count)), count.at, count.limit)),
            check: checked_square(position),
            counts: (play.game.states().map(|state| state.count))
                .map(|count| count.map(|count| language.say(GamePhrase::Counting(count))))
                .collect(),
            checks: play.game.states().map(|state| checked_square(&state.position)).collect(),
            actions: Side::BOTH.map(|side| game_buttons(&controls, play, side)),
            names: names.0.clone(),
            ..self.board(&play.game, &play.assisted, language)
        }
    }

    fn board(self, game: &Game, assisted: &[usize], language: Language) -> Self {
        let ply = |(index, (position, played))| {
            Ply::of(position, played, assisted.contains(&index), language)
        };
        Self {
            start: Start::of(game, language),
            plies: game.history().enumerate().map(ply).collect(),
            ..self
        }
    }
}

fn running_until(play: &Play) -> Option<Moment> {
    match (play.timer, &play.clock) {
        _ if play.outcome.is_some() => None,
        (TurnTimer::Running { deadline }, _) => Some(deadline),
        (TurnTimer::Thinking, Some(clock)) => Some(play.since + clock.left[play.turn()]),
        _ => None,
    }
}

fn stopped_clock(play: &Play, side: Side, pace: Pace) -> Option<Duration> {
    match &play.clock {
        Some(clock) => Some(clock.left[side]),
        None => play.seats[side].player.person().and(pace.turn_length()),
    }
}

pub fn title(table: &Table, language: Language) -> String {
    match &table.stage {
        Stage::Challenge(Challenge { by, to: Some(to), .. }) => {
            language.say(ChallengePhrase::Challenges(&by.name)) + &to.name
        }
        Stage::Challenge(Challenge { by, .. }) => language.say(ChallengePhrase::Invites(&by.name)),
        Stage::Play(play) => {
            let names = BySide::from_fn(|side| language.name(&play.seats[side].player));
            language.say(CommonPhrase::Pairing(&names))
        }
    }
}

fn challenge_buttons(
    controls: &Controls<'_>,
    challenge: &Challenge,
    person: &Person,
) -> Vec<PageButton> {
    let table = controls.table;
    // Someone who has only a link is nobody at the table until they accept.
    let rows = controls
        .challenge_actions(challenge)
        .into_iter()
        .take(if table.involves(&person.id) { 2 } else { 1 });
    let mut buttons = allowed(table, person, rows.flatten());
    if challenge.to.is_none() && table.is_live() && table.involves(&person.id) {
        buttons.push(code_button(controls, CodePhrase::CodeToPlay));
    }
    buttons
}

pub fn game_buttons(controls: &Controls<'_>, play: &Play, side: Side) -> Vec<PageButton> {
    let table = controls.table;
    let Some(person) = play.seats[side].player.person() else { return Vec::new() };
    if !table.is_live() {
        let is_gone = table.people().iter().any(|(person, _)| person.id.is_erased());
        let rematch = controls.button(Verb::REMATCH).with_tone(Tone::Main);
        return Vec::from_iter(
            (!is_gone && play.paired.is_none()).then(|| PageButton::from(&rematch)),
        );
    }
    let mut buttons =
        allowed(table, person, controls.game_actions(play, |_| true).into_iter().flatten());
    if play.side_against_computer().is_some() {
        buttons.push(PageButton::from(&controls.button(Verb::HINT)));
    }
    buttons.push(code_button(controls, CodePhrase::CodeToWatch));
    let own_offer = play.offer.filter(|offer| offer.by == side);
    let withdraw = own_offer.map(|_| controls.action(PlayerAction::Cancel, Tone::Plain));
    buttons.extend(allowed(table, person, withdraw));
    buttons
}

fn code_button(controls: &Controls<'_>, label: CodePhrase) -> PageButton {
    PageButton::from(&Button {
        label: controls.language.say(label),
        ..controls.button(Verb::INVITE)
    })
}

/// A chat's buttons are shared by both players. A page has only those that the table would take
/// from its own.
fn allowed(
    table: &Table,
    person: &Person,
    buttons: impl IntoIterator<Item = ActionButton>,
) -> Vec<PageButton> {
    let sender = Sender {
        person: person.clone(),
        room: table.room.clone(),
        is_room_quiet: false,
        location: Location::Page,
        sent: table.opened,
        thought: None,
        is_redelivery: false,
        revision: Some(table.revision),
    };
    let is_allowed = |each: &ActionButton| {
        table.decide(Action::Player(sender.clone(), each.action.clone()), table.opened).is_ok()
    };
    buttons.into_iter().filter(is_allowed).map(|each| PageButton::from(&each.button)).collect()
}
