//! Recording a game on a real board. A player's word waits for their opponent's, and a director's
//! stands at once. Outside a tournament, the club's organisers are the directors.

use std::time::Duration;

use super::context::{CommandContext, Invocation};
use super::organiser::is_organiser;
use super::select_game::{Found, find_game};
use super::select_tournament::{
    ENDED_SEARCHED, Selected, ask_which, last_ended, named_tournament, visible_tournament,
    visible_tournaments,
};
use super::{CommandError, CommandResult};
use crate::chat::views::result as views;
use crate::chat::{
    Button, Card, Named, OrganiserPhrase, RatingsPhrase, ResultCommand, ResultEntry, ResultPhrase,
    TournamentRefusal, Verb, verdict_word,
};
use crate::domain::rating::RatingOutcome;
use crate::domain::tournament::{
    Located, Refusal, Report, Status, Tournament, Unconfirmed, Verdict,
};
use crate::domain::{Person, RoomId};
use crate::host::Answer;
use crate::host::runtime::limits::TOURNAMENTS_AT_ONCE;
use crate::host::services::board_results::{self, Recorded};
use crate::rules::{BySide, Side};
use crate::store::BoardGame;

/// The same result for the same pair within this time is more likely a repeat than another game.
const REPEAT: Duration = Duration::from_mins(2);

pub async fn handle(call: &mut Invocation<'_>, command: &ResultCommand) -> CommandResult {
    let cx = call.begin().await?;
    match command {
        ResultCommand::Record(entry) => record(cx, entry).await,
        ResultCommand::Correct(entry) => correct(cx, entry).await,
        ResultCommand::Answer { report, agrees } => {
            answer(cx, report.map(i64::from), *agrees).await
        }
    }
}

async fn record(cx: &mut CommandContext<'_>, entry: &ResultEntry) -> CommandResult {
    let named = named_tournament(cx, entry.tournament).await?;
    let is_named = named.is_some();
    let mut candidates = match named {
        Some(named) => vec![named],
        None => visible_tournaments(cx, true, TOURNAMENTS_AT_ONCE).await?,
    };
    let is_bare = entry.verdict.is_none() && entry.board.is_none() && entry.players == [None, None];
    let is_directed = |it: &Selected| {
        it.is_director
            && it.tournament.status == Status::Playing
            && (is_named || it.tournament.regulations.is_on_real_boards)
    };
    if is_bare && candidates.iter().any(is_directed) {
        candidates.retain(is_directed);
        return ask_which_board(cx, &candidates, entry, Verb::RESULT);
    }

    let mut matches = Vec::new();
    for selected in &candidates {
        let Some(found) = find_game(cx, selected, entry, false).await? else { continue };
        // A pair who play online in a tournament may also meet over a real board.
        let game = selected.tournament.game(found.game).map(|located| located.game);
        let is_elsewhere = game
            .is_some_and(|it| it.table.is_some() && (it.result.is_some() || !selected.is_director));
        if is_named || entry.board.is_some() || !is_elsewhere {
            matches.push((selected, found));
        }
    }
    match (&matches[..], candidates.first()) {
        (&[(selected, found)], _) => in_tournament(cx, selected, found, Verb::RESULT).await,
        ([], _) if entry.board.is_some() => Err(cx.refuse(ResultPhrase::NoSuchBoard)),
        ([], Some(named)) if is_named => Err(not_in_round(cx, named)),
        ([], _) if entry.round.is_some() => Err(cx.refuse(ResultPhrase::NotInRound)),
        ([], _) => outside_tournament(cx, entry).await,
        (several, _) => {
            let is_own = entry.board.is_none() && entry.players[0].is_none();
            let options = entry.verdict.filter(|_| is_own).map_or("", verdict_word);
            Err(ask_which(cx, several.iter().map(|&(selected, _)| selected), Verb::RESULT, options))
        }
    }
}

/// With no tournament named, it is for the pair's latest result, wherever that was.
async fn correct(cx: &mut CommandContext<'_>, entry: &ResultEntry) -> CommandResult {
    let mut candidates = Vec::from_iter(named_tournament(cx, entry.tournament).await?);
    let is_named = !candidates.is_empty();
    if !is_named {
        candidates = visible_tournaments(cx, true, TOURNAMENTS_AT_ONCE).await?;
        candidates.retain(|selected| !selected.tournament.rounds.is_empty());
        if entry.players != [None, None] {
            candidates.extend(visible_tournaments(cx, false, ENDED_SEARCHED).await?);
        } else if candidates.is_empty() {
            candidates.extend(last_ended(cx).await?);
        }
    }
    if entry.players == [None, None] && (entry.board.is_none() || candidates.len() > 1) {
        return ask_which_board(cx, &candidates, entry, Verb::CORRECT);
    }

    let mut latest = None;
    for selected in &candidates {
        let Some(found) = find_game(cx, selected, entry, true).await? else { continue };
        let given = selected
            .tournament
            .game(found.game)
            .and_then(|it| it.game.result)
            .map(|(_, given)| given);
        if latest.is_none_or(|(other, _, _)| given > other) {
            latest = Some((given, selected, found));
        }
    }
    let (pair, mut outside) =
        (two_members(cx, entry).filter(|_| !is_named && entry.round.is_none()), None);
    if let Some([first, second]) = &pair {
        outside = cx.tx.last_board_game([&first.id, &second.id], &cx.room.ladder).await?;
    }
    match (latest, pair.zip(outside)) {
        (_, Some((pair, game))) if latest.is_none_or(|(given, ..)| given < Some(game.ended)) => {
            correct_outside(cx, pair, game, entry).await
        }
        (Some((_, selected, found)), _) => {
            selected.require_director(cx)?;
            in_tournament(cx, selected, found, Verb::CORRECT).await
        }
        (None, _) => Err(cx.refuse(ResultPhrase::NothingToCorrect)),
    }
}

fn ask_which_board(
    cx: &CommandContext<'_>,
    candidates: &[Selected],
    entry: &ResultEntry,
    verb: Verb,
) -> CommandResult {
    let selected = match candidates {
        [] => return Err(cx.refuse(ResultPhrase::NothingToCorrect)),
        [only] => only,
        several => return Err(ask_which(cx, several.iter(), verb, "")),
    };
    selected.require_director(cx)?;
    let rounds = &selected.tournament.rounds;
    let last_with_results =
        rounds.iter().rposition(|it| it.pairings.iter().any(|it| it.first().result.is_some()));
    let round = if verb == Verb::CORRECT {
        entry.round.or(last_with_results)
    } else {
        rounds.len().checked_sub(1)
    };
    match round.filter(|&round| round < rounds.len()) {
        Some(round) => Ok(Answer::Reply(selected.cards(cx).which_board(round, verb, entry.page))),
        None => Err(selected.refuse(cx, ResultPhrase::NothingToCorrect)),
    }
}

async fn in_tournament(
    cx: &mut CommandContext<'_>,
    selected: &Selected,
    found: Found,
    verb: Verb,
) -> CommandResult {
    let tournament = &selected.tournament;
    let located @ Located { game, .. } =
        tournament.game(found.game).ok_or_else(|| not_in_round(cx, selected))?;
    let by = selected.own.and_then(|own| game.side_of(own));
    if cx.request.target.is_some_and(|target| game.number.0 >= target.revision) {
        return Err(selected.refuse(cx, TournamentRefusal::OldButton));
    } else if found.verdict.is_some() && found.verdict == game.verdict() {
        return Err(selected.refuse_by_rule(cx, Refusal::AlreadyScored));
    } else if !selected.is_director {
        let refusal = match by {
            None => Some(ResultPhrase::PlayersOnly),
            Some(_) if game.result.is_some() => Some(ResultPhrase::AskDirector),
            Some(_) => game.table.map(|_| ResultPhrase::PlayedOnline),
        };
        refusal.map_or(Ok(()), |why| Err(selected.refuse(cx, why)))?;
    }
    // A director who plays may be giving only their own account of it.
    if verb == Verb::RESULT && game.result.is_some() {
        let mut card = selected.cards(cx).which_result(located, Verb::CORRECT, true);
        card.add_line(cx.language().say(ResultPhrase::HasResult));
        return Ok(Answer::Reply(card));
    }
    let Some(verdict) = found.verdict else {
        return Ok(Answer::Reply(selected.cards(cx).which_result(
            located,
            verb,
            selected.is_director,
        )));
    };
    let player = |side: Side| {
        (tournament[game.players[side]].person.clone(), tournament[game.players[side]].room.clone())
    };
    let (players, rules) = (BySide::from_fn(player), tournament.rules_of(game));
    let report = Report { players, rules, verdict, game: Some((tournament.id, game.number)), by };
    if game.rated_as.is_some() {
        cx.charge_rating_rebuild().await?;
    }
    if selected.is_director {
        return accept(cx, &report, game.result.is_some()).await;
    }
    submit(cx, report, Some(tournament), None).await
}

async fn outside_tournament(cx: &mut CommandContext<'_>, entry: &ResultEntry) -> CommandResult {
    let (room, rules) = (cx.room_id().clone(), entry.rules.unwrap_or(cx.settings.rules));
    let verdict = match entry.verdict {
        _ if !cx.room.place.is_shared() => return Err(cx.refuse(RatingsPhrase::AskInAClub)),
        None => return Ok(Answer::Reply(views::how_to_record(cx.language()))),
        Some(verdict @ Verdict::Played { .. }) => verdict,
        Some(_) => return Err(cx.refuse(ResultPhrase::MustBePlayed)),
    };
    if entry.players == [None, None] {
        let open = Unconfirmed::Open { player: (cx.sender().clone(), room), rules, verdict };
        return ask_to_confirm(cx, &open, None, None).await;
    }
    let pair = two_members(cx, entry).ok_or_else(|| cx.refuse(ResultPhrase::MembersOnly))?;
    if cx.tx.member(&pair[0].id).await?.identities.contains(&pair[1].id) {
        return Err(cx.refuse(TournamentRefusal::Rule(Refusal::SamePlayer)));
    }
    let last = cx.tx.last_board_game([&pair[0].id, &pair[1].id], &cx.room.ladder).await?;
    let is_repeat = last.is_some_and(|it| {
        cx.now < it.ended + REPEAT && Some(it.score) == verdict.score(Side::White)
    });

    let players = BySide(pair.map(|person| (person, room.clone())));
    let mut report = Report { players, rules, verdict, game: None, by: None };
    report.by = report.side_of(&cx.tx.member(&cx.sender().id).await?.identities);
    match is_organiser(cx).await? {
        true if !is_repeat => accept(cx, &report, false).await,
        false if report.by.is_none() => Err(cx.refuse(ResultPhrase::PlayersOnly)),
        _ => submit(cx, report, None, is_repeat.then_some(ResultPhrase::JustRecorded)).await,
    }
}

async fn correct_outside(
    cx: &mut CommandContext<'_>,
    pair: [Person; 2],
    game: BoardGame,
    entry: &ResultEntry,
) -> CommandResult {
    if !is_organiser(cx).await? {
        return Err(cx.refuse(OrganiserPhrase::OrganisersOnly(
            cx.room_id().platform.capabilities().organisers,
        )));
    }
    let is_allowed = |verdict: &Verdict| !matches!(verdict, Verdict::Forfeit { .. });
    let verdict =
        entry.verdict.filter(is_allowed).ok_or_else(|| cx.refuse(ResultPhrase::MustBePlayed))?;
    let (players, rules) = (
        BySide(pair.map(|person| (person, cx.room_id().clone()))),
        entry.rules.unwrap_or(game.rules),
    );
    if (verdict.score(Side::White), rules) == (Some(game.score), game.rules) {
        return Err(cx.refuse(TournamentRefusal::Rule(Refusal::AlreadyScored)));
    }
    cx.charge_rating_rebuild().await?;
    let report = Report { players, rules, verdict, game: None, by: None };
    let rating = board_results::rate(&mut cx.tx, &report, Some(game.id), cx.now).await?;
    tell_players(cx, &report, rating.map(|(_, rating)| rating), None, true).await
}

/// A player's report. If their opponent has said the same, that confirms it.
async fn submit(
    cx: &mut CommandContext<'_>,
    report: Report,
    tournament: Option<&Tournament>,
    warning: Option<ResultPhrase<'static>>,
) -> CommandResult {
    let member = cx.tx.member(&cx.sender().id).await?;
    let earlier = cx.tx.reports_of(&member).await?.into_iter().find_map(|(id, it)| match it {
        Unconfirmed::Named(earlier) if earlier.is_of_same_game(&report) => Some((id, earlier)),
        _ => None,
    });
    let Some((id, earlier)) = earlier else {
        return ask_to_confirm(cx, &Unconfirmed::Named(report), tournament, warning).await;
    };
    let agrees = earlier.verdict_with_white(&report.players[Side::White].0.id) == report.verdict;
    match (agrees, earlier.awaits(&member.identities)) {
        (true, true) if cx.tx.take_report(id).await? => accept(cx, &earlier, false).await,
        (true, _) => Err(cx.refuse(ResultPhrase::ForOpponent)),
        (false, is_theirs) => {
            let warning = is_theirs.then_some(ResultPhrase::Differs).or(warning);
            ask_to_confirm(cx, &Unconfirmed::Named(report), tournament, warning).await
        }
    }
}

async fn ask_to_confirm(
    cx: &mut CommandContext<'_>,
    report: &Unconfirmed,
    tournament: Option<&Tournament>,
    warning: Option<ResultPhrase<'static>>,
) -> CommandResult {
    let id = cx.tx.add_report(report, &cx.room.ladder, cx.now).await?;
    let room = match report {
        Unconfirmed::Named(Report { players, by: Some(by), .. }) => &players[!*by].1,
        _ => cx.room_id(),
    };
    cx.tell_rooms(vec![room], |language, room| {
        views::confirmation(language, room, (id, report), tournament, warning)
    })
    .await
}

/// The opponent may answer a report, and so may a director. Its own author may take it back.
async fn answer(cx: &mut CommandContext<'_>, id: Option<i64>, agrees: bool) -> CommandResult {
    let member = cx.tx.member(&cx.sender().id).await?;
    let found = match id {
        Some(id) => {
            cx.tx.report(id).await?.map(|(report, ladder)| (id, report, ladder == cx.room.ladder))
        }
        None => cx.tx.reports_of(&member).await?.into_iter().find_map(|(id, it)| match &it {
            Unconfirmed::Named(report) if report.awaits(&member.identities) => {
                Some((id, it, false))
            }
            _ => None,
        }),
    };
    let Some((id, unconfirmed, is_in_club)) = found else {
        return Err(if cx.request.parsed.is_unaddressed {
            CommandError::NotConcerned
        } else {
            nothing_to_confirm(cx)
        });
    };
    let is_open = matches!(unconfirmed, Unconfirmed::Open { .. });
    let report = unconfirmed.answered_by(cx.sender());
    let selected = match report.game {
        Some((tournament, _)) => visible_tournament(cx, tournament).await?,
        None => None,
    };
    let is_director = match &selected {
        Some(selected) => selected.is_director,
        None => is_in_club && !is_open && is_organiser(cx).await?,
    };
    let is_player = report.side_of(&member.identities).is_some() && (is_in_club || !is_open);
    if !is_director && !(is_player && (!agrees || report.awaits(&member.identities))) {
        return Err(cx.refuse(ResultPhrase::ForOpponent));
    }
    let game =
        selected.as_ref().zip(report.game).map(|(it, (_, number))| it.tournament.game(number));
    let is_outdated = game.is_some_and(|located| located.is_none_or(|it| !it.game.is_waiting()));
    if !cx.tx.take_report(id).await? || is_outdated {
        Err(nothing_to_confirm(cx))
    } else if agrees {
        accept(cx, &report, false).await
    } else {
        let disputed = ResultPhrase::Disputed(&cx.sender().name);
        let card = |language, _: &RoomId| {
            Card::plain(language, disputed).with_buttons([Button::of(Verb::RESULT, language)])
        };
        cx.tell_rooms(rooms_of(&report), card).await
    }
}

/// The result stands. A tournament tells its own rooms of a correction.
async fn accept(
    cx: &mut CommandContext<'_>,
    report: &Report,
    is_correction: bool,
) -> CommandResult {
    let recorded = board_results::record(&mut cx.tx, report, cx.now).await?;
    let Recorded { rating, tournament } =
        recorded.map_err(|why| cx.refuse(TournamentRefusal::Rule(why)))?;
    if is_correction && cx.room.place.is_shared() {
        return Ok(cx.done());
    }
    tell_players(cx, report, rating, tournament.as_ref(), is_correction).await
}

async fn tell_players(
    cx: &mut CommandContext<'_>,
    report: &Report,
    rating: Option<RatingOutcome>,
    tournament: Option<&Tournament>,
    is_correction: bool,
) -> CommandResult {
    cx.tell_rooms(rooms_of(report), |language, _| {
        views::receipt(language, report, rating, tournament, is_correction)
    })
    .await
}

fn rooms_of(report: &Report) -> Vec<&RoomId> {
    report.players.0.iter().map(|(_, room)| room).collect()
}

/// The two members that an entry names. The sender is the one that it leaves out.
fn two_members(cx: &CommandContext<'_>, entry: &ResultEntry) -> Option<[Person; 2]> {
    let [first, second] = entry.players.each_ref().map(|named| match named {
        Some(Named::Person(person)) => Some(person.clone()),
        Some(Named::Name(_) | Named::Number(_)) => None,
        None => Some(cx.sender().clone()),
    });
    Some([first?, second?])
}

fn not_in_round(cx: &CommandContext<'_>, selected: &Selected) -> CommandError {
    match selected.tournament.status {
        Status::TakingEntries => selected.refuse_by_rule(cx, Refusal::NotStarted),
        _ => selected.refuse(cx, ResultPhrase::NotInRound),
    }
}

fn nothing_to_confirm(cx: &CommandContext<'_>) -> CommandError {
    cx.say(ResultPhrase::NothingToConfirm)
        .with_buttons([Button::of(Verb::RESULT, cx.language())])
        .into()
}
