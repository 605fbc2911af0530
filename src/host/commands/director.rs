//! Announcing a tournament, and what its director decides about it.

use std::time::Duration;

use super::CommandResult;
use super::context::{CommandContext, Invocation};
use super::organiser::is_organiser;
use super::select_tournament::{Selected, named_tournament, visible_tournaments};
use super::tournament::{apply, enter_all, withdraw};
use crate::chat::{
    CommonPhrase, Named, ParseError, RatingsPhrase, TournamentLabel, TournamentOptions,
    TournamentPhrase, TournamentRefusal, TournamentRequest as Request, Verb,
};
use crate::domain::tournament::{Action, EntrantId, Format, Refusal, Regulations, Status};
use crate::domain::{Pace, Person};
use crate::host::Answer;
use crate::host::runtime::limits::{NEW_TOURNAMENTS, TOURNAMENTS_AT_ONCE};
use crate::host::services::erasure::erase;
use crate::host::services::tournaments::{self, TournamentSpec};
use crate::store::{Bucket, new_secret};

const DOUBLE_TAP: Duration = Duration::from_secs(3);
/// For an online tournament in a room whose games have no clock.
const FALLBACK_PACE: Pace = Pace::Seconds(40);

pub async fn handle(
    cx: &mut CommandContext<'_>,
    selected: &Selected,
    request: &Request,
) -> CommandResult {
    if let Request::Remove { player: Some(named), is_confirmed, .. } = request {
        let entrant = selected.entrant(cx, named).await?;
        if Some(entrant) != selected.own {
            selected.require_director(cx)?;
        }
        return withdraw(cx, selected, entrant, *is_confirmed).await;
    }
    selected.require_director(cx)?;
    let tournament = &selected.tournament;
    match request {
        Request::Start => {
            cx.require_posting()?;
            apply(cx, selected, vec![Action::Start]).await.map(|_| cx.done())
        }
        Request::AddGuests(guests) => add_guests(cx, selected, guests).await,
        Request::Remove { page, .. } => {
            which_player(cx, selected, tournament.active().collect(), Verb::REMOVE, *page)
        }
        Request::Forbid { players, is_forbidden, page } => {
            forbid(cx, selected, players, *is_forbidden, *page).await
        }
        Request::EraseGuest { player: Some(named), is_confirmed, .. } => {
            erase_guest(cx, selected, named, *is_confirmed).await
        }
        Request::EraseGuest { page, .. } => {
            let guests = tournament.entrant_ids().filter(|&id| tournament[id].person.id.is_guest());
            which_player(cx, selected, guests.collect(), Verb::ERASE_GUEST, *page)
        }
        Request::Close { is_confirmed } => close(cx, selected, *is_confirmed).await,
        _ => Ok(Answer::Reply(selected.cards(cx).directors_menu())),
    }
}

/// Announcing again changes the sender's tournament that is taking entries here, unless it has
/// another name.
pub async fn announce(
    call: &mut Invocation<'_>,
    number: Option<u32>,
    options: &TournamentOptions,
) -> CommandResult {
    let room = &call.request.place.id;
    let is_open_to_club = match call.host.platforms.get(&room.platform) {
        Some(platform) => platform.sender.is_open_to_club(room).await,
        None => false,
    };
    let cx = call.begin().await?;
    if let Some(named) = named_tournament(cx, number).await? {
        return amend(cx, named, options).await;
    } else if !cx.room.place.is_shared() {
        return Err(cx.refuse(RatingsPhrase::AskInAClub));
    }
    let mut live = visible_tournaments(cx, true, TOURNAMENTS_AT_ONCE).await?;
    let is_meant = |Selected { tournament, .. }: &Selected| {
        let names = tournament.regulations.name.as_ref().zip(options.name.as_ref());
        tournament.status == Status::TakingEntries
            && (&tournament.director.id, &tournament.room) == (&cx.sender().id, room)
            && names.is_none_or(|(old, new)| old == new)
    };
    if let Some(index) = live.iter().position(is_meant) {
        return amend(cx, live.swap_remove(index), options).await;
    } else if cx.room.is_locked && !is_organiser(cx).await? {
        return Err(cx.refuse(TournamentRefusal::OrganisersAnnounce));
    } else if live.len() >= TOURNAMENTS_AT_ONCE {
        return Err(cx.refuse(TournamentRefusal::TooMany(TOURNAMENTS_AT_ONCE)));
    }
    open(cx, options, is_open_to_club).await
}

/// Joined clubs are told of it, unless it is announced where its own club cannot all see.
async fn open(
    cx: &mut CommandContext<'_>,
    options: &TournamentOptions,
    is_open_to_club: bool,
) -> CommandResult {
    let regulations = with_options(cx, Regulations::suggested(cx.settings.rules), options)?;
    regulations.check().map_err(|why| cx.refuse(TournamentRefusal::Rule(why)))?;
    cx.require_posting()?;
    let director = cx.sender().clone();
    if director.id.platform.capabilities().limits_people
        && !cx.tx.take_token(&Bucket::Tournaments.of(&director.id), NEW_TOURNAMENTS, cx.now).await?
    {
        return Err(cx.refuse(CommonPhrase::TooManyTries));
    }
    let (place, mut other_rooms) = (cx.room.place.clone(), Vec::new());
    if is_open_to_club {
        for room in cx.tx.rooms_of_joined_clubs(&cx.room.ladder, &place.club).await? {
            let is_barred = cx.tx.room(&room).await?.is_some_and(|room| room.is_barred);
            other_rooms.extend((!is_barred).then_some(room));
        }
    }
    let spec = TournamentSpec {
        place,
        other_rooms,
        director,
        regulations,
        date: cx.host.clock.calendar(),
    };
    tournaments::open(&mut cx.tx, spec, cx.now).await?;
    Ok(cx.done())
}

async fn amend(
    cx: &mut CommandContext<'_>,
    selected: Selected,
    options: &TournamentOptions,
) -> CommandResult {
    selected.require_director(cx)?;
    let selected = selected.locked(cx).await?;
    let before = &selected.tournament;
    let regulations = with_options(cx, before.regulations.clone(), options)?;
    if regulations == before.regulations && cx.now < before.changed + DOUBLE_TAP {
        return Ok(Answer::Done(selected.cards(cx).directors_menu()));
    }
    let tournament = apply(cx, &selected, vec![Action::Amend(regulations)]).await?;
    let menu = Selected { tournament, ..selected }.cards(cx).directors_menu();
    Ok(if cx.room.place.is_shared() { Answer::Done(menu) } else { Answer::Reply(menu) })
}

fn with_options(
    cx: &CommandContext<'_>,
    old: Regulations,
    options: &TournamentOptions,
) -> CommandResult<Regulations> {
    let today = cx.host.clock.calendar();
    let starts = match options.starts.map(|start| start.after(today)) {
        Some(None) => return Err(cx.refuse(ParseError::StartTime)),
        start => start.flatten().map(|start| cx.now + today.until(start)),
    };
    let format = options.format.or(old.format);
    let is_on_real_boards = options.is_on_real_boards.unwrap_or(old.is_on_real_boards);
    let pace = match options.pace {
        Some(pace) => pace,
        None if is_on_real_boards && !old.is_on_real_boards => Pace::Untimed,
        None if is_on_real_boards => old.pace,
        None => [old.pace, cx.settings.pace]
            .into_iter()
            .find(|&it| it != Pace::Untimed)
            .unwrap_or(FALLBACK_PACE),
    };
    Ok(Regulations {
        name: options.name.clone().or(old.name),
        format,
        swiss_rounds: options.rounds.or(old.swiss_rounds).filter(|_| format == Some(Format::Swiss)),
        rules: options.rules.unwrap_or(old.rules),
        pace,
        is_on_real_boards,
        round_days: options.round_days.unwrap_or(old.round_days),
        starts: starts.or(old.starts),
        tiebreaks: if options.tiebreaks.is_empty() {
            old.tiebreaks
        } else {
            options.tiebreaks.clone()
        },
    })
}

async fn add_guests(
    cx: &mut CommandContext<'_>,
    selected: &Selected,
    guests: &[Named],
) -> CommandResult {
    let guest = |named: &Named| match named {
        Named::Name(name) => Some(Person::guest(&new_secret(), name)),
        Named::Person(_) | Named::Number(_) => None,
    };
    match guests.iter().map(guest).collect::<Option<Vec<_>>>().filter(|guests| !guests.is_empty()) {
        Some(guests) => enter_all(cx, selected, guests).await.map(Answer::Reply),
        None => Err(selected.refuse(cx, TournamentPhrase::HowToAddGuests)),
    }
}

async fn forbid(
    cx: &mut CommandContext<'_>,
    selected: &Selected,
    players: &[Named],
    is_forbidden: bool,
    page: usize,
) -> CommandResult {
    let (tournament, verb) =
        (&selected.tournament, if is_forbidden { Verb::FORBID } else { Verb::PERMIT });
    let Some(first) = players.first() else {
        return which_player(cx, selected, tournament.active().collect(), verb, page);
    };
    let first = selected.entrant(cx, first).await?;
    let name = |id: EntrantId| tournament[id].person.name.as_str();
    let Some(second) = players.get(1) else {
        let others: Vec<_> = tournament.active().filter(|&id| id != first).collect();
        let (question, before) =
            (TournamentPhrase::WhichOpponent(name(first)), format!("#{}", first.0 + 1));
        return Ok(Answer::Reply(
            selected.cards(cx).which_player(question, &others, verb, &before, page),
        ));
    };
    let second = selected.entrant(cx, second).await?;
    apply(cx, selected, vec![Action::Forbid { pair: [first, second], is_forbidden }]).await?;
    if !is_forbidden {
        return cx.reply(TournamentPhrase::Permitted(name(first), name(second)));
    }
    let undo =
        selected.cards(cx).button_with(Verb::PERMIT, format!("#{} #{}", first.0 + 1, second.0 + 1));
    Ok(Answer::Reply(
        cx.say(TournamentPhrase::Forbidden(name(first), name(second))).with_buttons([undo]),
    ))
}

/// A guest cannot ask the bot to erase them, so they ask the director.
async fn erase_guest(
    cx: &mut CommandContext<'_>,
    selected: &Selected,
    named: &Named,
    is_confirmed: bool,
) -> CommandResult {
    let id = selected.entrant(cx, named).await?;
    let guest = &selected.tournament[id].person;
    if !guest.id.is_guest() {
        return Err(selected.refuse(cx, TournamentRefusal::NotAGuest));
    } else if !is_confirmed {
        let (question, player) =
            (TournamentPhrase::ConfirmErasure(&guest.name), format!("#{}", id.0 + 1));
        let card = selected.cards(cx).confirm(
            question,
            TournamentLabel::ConfirmErasure,
            Verb::ERASE_GUEST,
            &player,
        );
        return Ok(Answer::Reply(card));
    }
    let member = cx.tx.member(&guest.id).await?;
    erase(&mut cx.tx, &member, cx.now).await?;
    cx.reply(TournamentPhrase::GuestErased)
}

async fn close(
    cx: &mut CommandContext<'_>,
    selected: &Selected,
    is_confirmed: bool,
) -> CommandResult {
    if selected.tournament.is_live() && !is_confirmed {
        let label = CommonPhrase::Confirm(Verb::CLOSE);
        return Ok(Answer::Reply(selected.cards(cx).confirm(
            TournamentPhrase::ConfirmClose,
            label,
            Verb::CLOSE,
            "",
        )));
    }
    let closed = tournaments::close(&mut cx.tx, selected.tournament.id, cx.now).await?;
    closed.map(|_| cx.done()).map_err(|why| selected.refuse_by_rule(cx, why))
}

fn which_player(
    cx: &CommandContext<'_>,
    selected: &Selected,
    choices: Vec<EntrantId>,
    verb: Verb,
    page: usize,
) -> CommandResult {
    if choices.is_empty() {
        return Err(selected.refuse_by_rule(cx, Refusal::NotEntered));
    }
    Ok(Answer::Reply(selected.cards(cx).which_player(
        TournamentPhrase::WhichPlayer,
        &choices,
        verb,
        "",
        page,
    )))
}
