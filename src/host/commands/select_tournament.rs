//! Which tournament a command means, which of its entrants, and whether its sender directs it.

use super::context::CommandContext;
use super::organiser::is_organiser;
use super::{CommandError, CommandResult};
use crate::chat::views::tournament::{TournamentCards, menus};
use crate::chat::{Button, Named, Phrase, TournamentRefusal, Verb};
use crate::domain::TournamentId;
use crate::domain::tournament::{EntrantId, Refusal, Status, Tournament};
use crate::host::runtime::limits::TOURNAMENTS_AT_ONCE;
use crate::store::Member;

/// How many of the latest tournaments that are over a command looks at, if it names none.
pub const ENDED_SEARCHED: usize = 5;

/// A tournament, and who the sender is in it.
pub struct Selected {
    pub tournament: Tournament,
    pub own: Option<EntrantId>,
    pub is_director: bool,
}

impl Selected {
    pub async fn new(cx: &mut CommandContext<'_>, tournament: Tournament) -> CommandResult<Self> {
        let Member { identities, .. } = cx.tx.member(&cx.sender().id).await?;
        let is_director = identities.contains(&tournament.director.id)
            || cx.room.place.is_shared() && is_organiser(cx).await?;
        Ok(Self { own: tournament.entrant_of(&identities), is_director, tournament })
    }

    /// The same, locked and read again, for a command that will change it.
    pub async fn locked(self, cx: &mut CommandContext<'_>) -> CommandResult<Self> {
        let tournament = cx.tx.lock_tournament(self.tournament.id).await?;
        Self::new(cx, tournament).await
    }

    /// The sender, unless they have withdrawn.
    pub fn active(&self) -> Option<EntrantId> {
        self.own.filter(|&own| !self.tournament[own].has_withdrawn)
    }

    pub fn cards<'a>(&'a self, cx: &'a CommandContext<'_>) -> TournamentCards<'a> {
        TournamentCards::new(&self.tournament, &cx.room.place, cx.settings)
    }

    /// A refusal that leads to the tournament's own card.
    pub fn refuse(&self, cx: &CommandContext<'_>, phrase: impl Phrase) -> CommandError {
        cx.say(phrase).with_buttons([self.cards(cx).overview_button()]).into()
    }

    pub fn refuse_by_rule(&self, cx: &CommandContext<'_>, refusal: Refusal) -> CommandError {
        self.refuse(cx, TournamentRefusal::Rule(refusal))
    }

    pub fn require_director(&self, cx: &CommandContext<'_>) -> CommandResult<()> {
        let director = &self.tournament.director.name;
        if self.is_director {
            Ok(())
        } else {
            Err(self.refuse(cx, TournamentRefusal::DirectorsOnly(director)))
        }
    }

    pub async fn entrant(
        &self,
        cx: &mut CommandContext<'_>,
        named: &Named,
    ) -> CommandResult<EntrantId> {
        self.find_entrant(cx, named).await?.ok_or_else(|| {
            let name = match named {
                Named::Person(person) => person.name.clone(),
                Named::Name(name) => name.clone(),
                Named::Number(number) => format!("#{number}"),
            };
            self.refuse(cx, TournamentRefusal::UnknownPlayer(&name))
        })
    }

    /// On the console a guest's name may come as a mention, so one that fits no entrant is a name.
    /// A first name is enough.
    pub async fn find_entrant(
        &self,
        cx: &mut CommandContext<'_>,
        named: &Named,
    ) -> CommandResult<Option<EntrantId>> {
        let tournament = &self.tournament;
        let (name, is_mention) = match named {
            Named::Number(number) => {
                // The list was numbered afresh at the start.
                let is_from_before_start =
                    cx.request.target.is_some_and(|target| target.revision == 0);
                if is_from_before_start && tournament.status != Status::TakingEntries {
                    return Err(self.refuse(cx, TournamentRefusal::OldButton));
                }
                return Ok(tournament.entrant_ids().nth(number.saturating_sub(1) as usize));
            }
            Named::Person(person) => {
                match tournament.entrant_of(&cx.tx.member(&person.id).await?.identities) {
                    Some(found) => return Ok(Some(found)),
                    None => (&person.name, true),
                }
            }
            Named::Name(name) => (name, false),
        };
        let called = |wanted: &dyn Fn(&str) -> bool| -> Vec<EntrantId> {
            let is_called = |&id: &EntrantId| {
                let person = &tournament[id].person;
                wanted(&person.name.to_lowercase()) && (person.id.is_guest() || !is_mention)
            };
            tournament.entrant_ids().filter(is_called).collect()
        };
        let typed = name.to_lowercase();
        let mut namesakes = called(&|whole| whole == typed);
        if namesakes.is_empty() && !is_mention {
            namesakes = called(&|whole| whole.split(' ').next() == Some(&typed));
        }
        match namesakes[..] {
            [_, _, ..] => Err(self.refuse(cx, TournamentRefusal::SeveralPlayers(name))),
            _ => Ok(namesakes.pop()),
        }
    }
}

/// The one that is named, or else the only live one that `fits`. If several do, it asks, with buttons
/// that send `verb`. If none does, it gives one whose own refusal will say why.
pub async fn select_tournament(
    cx: &mut CommandContext<'_>,
    number: Option<u32>,
    verb: Verb,
    fits: impl Fn(&Selected) -> bool + Send,
) -> CommandResult<Selected> {
    let named = named_tournament(cx, number).await?;
    let is_named = named.is_some();
    let candidates = match named {
        Some(named) => vec![named],
        None => visible_tournaments(cx, true, TOURNAMENTS_AT_ONCE).await?,
    };
    let (fitting, others): (Vec<_>, Vec<_>) = candidates.into_iter().partition(fits);
    let mut found = match (fitting, others) {
        (fitting, _) if !fitting.is_empty() => fitting,
        _ if cx.request.parsed.is_unaddressed => return Err(CommandError::NotConcerned),
        (_, others) if is_named || !others.is_empty() => others,
        _ => Vec::from_iter(last_ended(cx).await?),
    };
    match found.len() {
        0 => Err(menus::list(cx.language(), &cx.room.place, &[]).into()),
        1 => Ok(found.remove(0)),
        _ => Err(ask_which(cx, found.iter(), verb, "")),
    }
}

pub fn ask_which<'a>(
    cx: &CommandContext<'_>,
    choices: impl Iterator<Item = &'a Selected>,
    verb: Verb,
    options: &str,
) -> CommandError {
    let tournaments: Vec<&Tournament> = choices.map(|selected| &selected.tournament).collect();
    menus::which_tournament(cx.language(), &tournaments, verb, options).into()
}

/// The one of the button that was tapped, or of the number that was given.
pub async fn named_tournament(
    cx: &mut CommandContext<'_>,
    number: Option<u32>,
) -> CommandResult<Option<Selected>> {
    let tapped = cx.request.target.and_then(|target| target.subject.tournament());
    let Some(id) = tapped.or(number.map(|number| TournamentId(number.into()))) else {
        return Ok(None);
    };
    match visible_tournament(cx, id).await? {
        Some(selected) => Ok(Some(selected)),
        None if cx.request.parsed.is_unaddressed => Err(CommandError::NotConcerned),
        None => {
            let list = Button::of(Verb::TOURNAMENTS, cx.language());
            Err(cx.say(TournamentRefusal::NoSuchTournament).with_buttons([list]).into())
        }
    }
}

/// A shared room sees those of its club and of joined clubs, and a person's own chat sees theirs.
pub async fn visible_tournament(
    cx: &mut CommandContext<'_>,
    id: TournamentId,
) -> CommandResult<Option<Selected>> {
    let is_shared = cx.room.place.is_shared();
    let found = if is_shared {
        cx.tx.tournament_in(id, &cx.room).await?
    } else {
        cx.tx.tournament(id).await?
    };
    let Some(tournament) = found else { return Ok(None) };
    Ok(Some(Selected::new(cx, tournament).await?)
        .filter(|it| is_shared || it.is_director || it.own.is_some()))
}

/// The one that ended last. One that was cancelled counts only if there is no other.
pub async fn last_ended(cx: &mut CommandContext<'_>) -> CommandResult<Option<Selected>> {
    let ended = visible_tournaments(cx, false, ENDED_SEARCHED).await?.into_iter();
    Ok(ended.max_by_key(|it| (it.tournament.status == Status::Finished, it.tournament.changed)))
}

/// The latest of them, live or over.
pub async fn visible_tournaments(
    cx: &mut CommandContext<'_>,
    is_live: bool,
    most: usize,
) -> CommandResult<Vec<Selected>> {
    let tournaments = if cx.room.place.is_shared() {
        cx.tx.tournaments_in(&cx.room, is_live, most).await?
    } else {
        let member = cx.tx.member(&cx.sender().id).await?;
        cx.tx.tournaments_of(&member, is_live, most).await?
    };
    let mut visible = Vec::new();
    for tournament in tournaments {
        visible.push(Selected::new(cx, tournament).await?);
    }
    Ok(visible)
}
