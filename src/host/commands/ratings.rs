//! Reading a club's history: its leaderboard, someone's stats, and their past games.

use super::CommandResult;
use super::context::Invocation;
use super::past_games::Viewer;
use crate::chat::{
    Card, CommonPhrase, Language, Period, RatingsCommand, RatingsPhrase, Settings, Span, views,
};
use crate::domain::Person;
use crate::host::{Answer, Host, Request};
use crate::rules::Variant;
use crate::store::Result;

/// Each of these only reads, and may read much, so its whole answer is made before the transaction.
pub async fn handle(call: &mut Invocation<'_>, command: &RatingsCommand) -> CommandResult {
    let (viewer, settings) =
        (Viewer::of(call.host, call.request).await?, call.host.settings_for(call.request).await?);
    let card = match command {
        RatingsCommand::Leaderboard(rules, period, page) => {
            leaderboard(call.host, call.request, &viewer, settings, *rules, *period, *page).await?
        }
        RatingsCommand::Stats(person) => {
            stats(call.host, call.request, &viewer, settings.language, person.as_ref()).await?
        }
        RatingsCommand::History(from) => {
            history(call.host, call.request, &viewer, settings.language, from.map(i64::from))
                .await?
        }
    };
    call.begin().await?;
    Ok(Answer::Reply(card))
}

async fn leaderboard(
    host: &Host,
    request: &Request,
    viewer: &Viewer<'_>,
    settings: Settings,
    only: Option<Variant>,
    period: Period,
    page: u32,
) -> Result<Card> {
    let language = settings.language;
    if request.place.is_one_to_one() {
        return Ok(Card::plain(language, RatingsPhrase::AskInAClub));
    }
    let rule_sets: Vec<Variant> = match only {
        Some(rules) => vec![rules],
        None => [settings.rules].into_iter().chain(settings.rules.others()).collect(),
    };
    let (mut tx, mut boards) = (host.store.read().await?, Vec::new());
    let (ladder, asker, today) = (&viewer.ladder, &viewer.member.id, host.clock.calendar());
    for rules in rule_sets {
        boards.push(match period {
            Period::AllTime => tx.leaderboard_page(ladder, rules, page, asker).await?,
            Period::ThisMonth => {
                let since = host.clock.now() - today.since_start_of_month();
                tx.leaderboard_page_since(ladder, rules, since, page, asker).await?
            }
        });
    }
    let mut card = views::leaderboard::leaderboard(language, &boards, period, page, today);
    if tx.is_rebuilding(&viewer.ladder).await? {
        card.text.push(Span::Words(format!("\n{}", language.say(RatingsPhrase::Rebuilding))));
    }
    Ok(card)
}

async fn stats(
    host: &Host,
    request: &Request,
    viewer: &Viewer<'_>,
    language: Language,
    person: Option<&Person>,
) -> Result<Card> {
    let person = person.unwrap_or(&request.person);
    let mut tx = host.store.read().await?;
    let scope = viewer.scope(tx.member(&person.id).await?);
    let stats = tx.stats(&scope, &viewer.member.id).await?;
    drop(tx);
    let past = viewer.past_games(&scope, None).await?;
    Ok(views::ratings::stats(language, &person.name, &stats, &past)
        .owned_by(vec![person.id.clone()]))
}

/// A later page is named by the result that it starts at, which also says whose history it is.
async fn history(
    host: &Host,
    request: &Request,
    viewer: &Viewer<'_>,
    language: Language,
    from: Option<i64>,
) -> Result<Card> {
    let mut member = viewer.member.clone();
    if let Some(from) = from {
        let mut tx = host.store.read().await?;
        match tx.owner_of_result(from).await? {
            Some(owner) if member.identities.contains(&owner.person) => {}
            Some(owner) if tx.ladder_of(&owner.club).await? == viewer.ladder => {
                member = tx.member(&owner.person).await?
            }
            _ => return Ok(Card::plain(language, CommonPhrase::NoSuchTable)),
        }
    }
    let past = viewer.past_games(&viewer.scope(member), from).await?;
    if past.games.is_empty() && past.hidden == 0 {
        return Ok(Card::plain(language, RatingsPhrase::NoGames(&request.person.name)));
    }
    Ok(views::ratings::history(language, &past))
}
