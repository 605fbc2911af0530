//! What any member does with a tournament: look at it, enter it, miss a round, or withdraw.

use super::context::{CommandContext, Invocation};
use super::organiser::is_organiser;
use super::select_tournament::{ENDED_SEARCHED, Selected, select_tournament, visible_tournaments};
use super::{CommandResult, director};
use crate::chat::views::tournament::menus;
use crate::chat::{
    Card, CommonPhrase, Named, RatingsPhrase, TournamentCommand, TournamentPhrase,
    TournamentRefusal, TournamentRequest as Request, TournamentView, Verb,
};
use crate::domain::Person;
use crate::domain::tournament::{Action, Entrant, EntrantId, Event, Refusal, Status, Tournament};
use crate::host::Answer;
use crate::host::runtime::limits::TOURNAMENTS_AT_ONCE;
use crate::host::services::tournaments;
use crate::store::{Following, OutboxPayload};

pub async fn handle(call: &mut Invocation<'_>, command: &TournamentCommand) -> CommandResult {
    let TournamentCommand { verb, number, request } = command;
    let cx = match request {
        Request::Announce(options) => return director::announce(call, *number, options).await,
        Request::List => return list(call.begin().await?).await,
        _ => call.begin().await?,
    };
    let is_unaddressed = cx.request.parsed.is_unaddressed;
    let mut selected =
        select_tournament(cx, *number, *verb, |it| fits(request, it, is_unaddressed)).await?;
    if !matches!(request, Request::View(..) | Request::Files | Request::DirectorsMenu) {
        selected = selected.locked(cx).await?;
    }
    match request {
        Request::View(view, page) => show(cx, &selected, *view, *page),
        Request::Files => send_files(cx, &selected).await,
        Request::Enter(others) => enter(cx, &selected, others).await,
        Request::Withdraw { is_confirmed } => {
            let own = require_entered(cx, &selected)?;
            withdraw(cx, &selected, own, *is_confirmed).await
        }
        Request::Bye { player, round, is_wanted } => {
            ask_for_bye(cx, &selected, player.as_ref(), *round, *is_wanted).await
        }
        Request::Ready => {
            let own = require_entered(cx, &selected)?;
            apply(cx, &selected, vec![Action::Ready(own)]).await.map(|_| cx.done())
        }
        _ => director::handle(cx, &selected, request).await,
    }
}

/// Whether a request could be meant for a live tournament. Small talk must fit one to be answered.
fn fits(request: &Request, selected: &Selected, is_unaddressed: bool) -> bool {
    let Selected { tournament, own, is_director } = selected;
    let is_open = tournament.status == Status::TakingEntries;
    match request {
        Request::View(..) | Request::Files => {
            !is_open && (!is_unaddressed || own.is_some() || *is_director)
        }
        Request::Enter(_) => is_open || tournament.takes_late_entries(),
        Request::Withdraw { .. } | Request::Bye { player: None, .. } => selected.active().is_some(),
        Request::Ready => !is_open && own.is_some() && tournament.regulations.waits_for_ready(),
        Request::Start => is_open && (*is_director || is_unaddressed && own.is_some()),
        Request::AddGuests(_) => *is_director && tournament.regulations.is_on_real_boards,
        _ => *is_director,
    }
}

async fn list(cx: &mut CommandContext<'_>) -> CommandResult {
    let mut all = visible_tournaments(cx, true, TOURNAMENTS_AT_ONCE).await?;
    all.extend(visible_tournaments(cx, false, ENDED_SEARCHED).await?);
    let all: Vec<Tournament> = all.into_iter().map(|selected| selected.tournament).collect();
    Ok(Answer::Reply(menus::list(cx.language(), &cx.room.place, &all)))
}

fn show(
    cx: &CommandContext<'_>,
    selected: &Selected,
    view: TournamentView,
    page: usize,
) -> CommandResult {
    selected.cards(cx).view(view, page).map(Answer::Reply).map_err(|why| selected.refuse(cx, why))
}

/// They are made when they are sent, since reading every game is too slow for a transaction.
async fn send_files(cx: &mut CommandContext<'_>, selected: &Selected) -> CommandResult {
    selected.tournament.require_rounds().map_err(|why| selected.refuse_by_rule(cx, why))?;
    cx.require_posting()?;
    let (subject, files) =
        (selected.tournament.id.into(), OutboxPayload::TournamentEvent(Event::FilesAsked));
    cx.tx.enqueue(cx.room_id(), Some(subject), &files, cx.now).await?;
    Ok(cx.done())
}

/// A director's result is rated at once, so only an organiser may enter a member who has not asked.
async fn enter(
    cx: &mut CommandContext<'_>,
    selected: &Selected,
    others: &[Named],
) -> CommandResult {
    let mut people = Vec::new();
    for named in others {
        people.push(match named {
            Named::Person(person) => person.clone(),
            _ => selected.tournament[selected.entrant(cx, named).await?].person.clone(),
        });
    }
    if people.iter().any(|person| person.id != cx.sender().id) && !is_organiser(cx).await? {
        return Err(selected.refuse(cx, TournamentRefusal::OrganisersEnterOthers));
    } else if people.is_empty() {
        people.push(cx.sender().clone());
    }
    let receipt = enter_all(cx, selected, people).await?;
    // The chat has shown the tap, and twenty entries must not be twenty posts.
    let is_echoed = cx.request.is_public()
        && cx.request.target.is_some()
        && selected.tournament.rounds.is_empty();
    Ok(if is_echoed { Answer::Done(receipt) } else { Answer::Reply(receipt) })
}

/// Enters people from this room, which follows the tournament from then on. Gives the receipt.
pub async fn enter_all(
    cx: &mut CommandContext<'_>,
    selected: &Selected,
    people: Vec<Person>,
) -> CommandResult<Card> {
    let tournament = &selected.tournament;
    if !cx.room.place.is_shared() {
        return Err(cx.refuse(RatingsPhrase::AskInAClub));
    }
    cx.require_posting()?;
    let names = Vec::from_iter(people.iter().map(|person| person.name.as_str())).join(", ");
    let mut entries = Vec::new();
    for person in people {
        let member = cx.tx.member(&person.id).await?;
        let person = tournament
            .entrant_of(&member.identities)
            .map_or(person, |id| tournament[id].person.clone());
        let standing =
            cx.tx.standing(&cx.room.ladder, tournament.regulations.rules, &member.id).await?;
        let rating = standing.and_then(|standing| standing.rating.rounded().try_into().ok());
        entries.push(Action::Enter(Entrant::new(person, cx.room_id().clone(), rating)));
    }
    let after = apply(cx, selected, entries).await?;
    cx.tx.follow(tournament.id.into(), cx.room_id(), Following::Playing).await?;
    let mut receipt = cx.say(TournamentPhrase::Entered(&names, after.active().count()));
    if !after.rounds.is_empty() {
        let has_bye = after.entrants.len() > tournament.entrants.len();
        receipt.add_line(cx.language().say(TournamentPhrase::EnteredLate { has_bye }));
    }
    Ok(receipt)
}

/// Once it has started, that loses a game, so it asks first.
pub async fn withdraw(
    cx: &mut CommandContext<'_>,
    selected: &Selected,
    id: EntrantId,
    is_confirmed: bool,
) -> CommandResult {
    let (tournament, entrant) = (&selected.tournament, &selected.tournament[id]);
    if entrant.has_withdrawn {
        return Err(selected.refuse_by_rule(cx, Refusal::NotEntered));
    } else if tournament.status == Status::Playing && !is_confirmed {
        // The button names its player, so that another's tap cannot withdraw them instead.
        let (question, player) =
            (TournamentPhrase::ConfirmWithdrawal(&entrant.person.name), format!("#{}", id.0 + 1));
        let label = CommonPhrase::Confirm(Verb::WITHDRAW);
        return Ok(Answer::Reply(selected.cards(cx).confirm(
            question,
            label,
            Verb::WITHDRAW,
            &player,
        )));
    }
    let withdrawn = tournaments::withdraw(&mut cx.tx, tournament, id, cx.now).await?;
    withdrawn.map_err(|why| selected.refuse_by_rule(cx, why))?;
    let receipt = TournamentPhrase::Withdrew(&entrant.person.name);
    if tournament.status == Status::TakingEntries {
        return cx.reply(receipt);
    }
    let opponent =
        tournament.unscored_game_of(id).map(|(game, side)| &tournament[game.players[!side]]);
    let rooms = [entrant].into_iter().chain(opponent).map(|entrant| &entrant.room).collect();
    cx.tell_rooms(rooms, |language, _| {
        let mut card = Card::plain(language, receipt);
        if let Some(opponent) = opponent {
            card.add_line(language.say(TournamentPhrase::WinsByWithdrawal(&opponent.person.name)));
        }
        card
    })
    .await
}

async fn ask_for_bye(
    cx: &mut CommandContext<'_>,
    selected: &Selected,
    player: Option<&Named>,
    round: Option<usize>,
    is_wanted: bool,
) -> CommandResult {
    let entrant = match player {
        Some(named) => selected.entrant(cx, named).await?,
        None => require_entered(cx, selected)?,
    };
    if Some(entrant) != selected.own {
        selected.require_director(cx)?;
    }
    let (tournament, next) = (&selected.tournament, selected.tournament.rounds.len());
    let first_asked = tournament[entrant].byes.iter().copied().filter(|&asked| asked >= next).min();
    let round = round.or(first_asked.filter(|_| !is_wanted)).unwrap_or(next);
    let after = apply(cx, selected, vec![Action::AskForBye { entrant, round, is_wanted }]).await?;
    let name = &after[entrant].person.name;
    if !is_wanted {
        return cx.reply(TournamentPhrase::ByeCancelled(name, round));
    }
    let options = format!("#{} round {}", entrant.0 + 1, round + 1);
    let cancel = selected.cards(cx).button_with(Verb::CANCEL_BYE, options);
    let receipt = TournamentPhrase::ByeGranted(name, round, after.bye_for(entrant, round));
    Ok(Answer::Reply(cx.say(receipt).with_buttons([cancel])))
}

/// Gives the tournament as it is afterwards.
pub async fn apply(
    cx: &mut CommandContext<'_>,
    selected: &Selected,
    actions: Vec<Action>,
) -> CommandResult<Tournament> {
    let applied = tournaments::apply(&mut cx.tx, selected.tournament.id, actions, cx.now).await?;
    applied.map_err(|why| selected.refuse_by_rule(cx, why))
}

fn require_entered(cx: &CommandContext<'_>, selected: &Selected) -> CommandResult<EntrantId> {
    selected.active().ok_or_else(|| selected.refuse_by_rule(cx, Refusal::NotEntered))
}
