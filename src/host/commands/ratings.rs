//! Reading a club's history: its leaderboard, someone's stats, and who may see a past game.

use futures_util::future::try_join_all;

use crate::chat::{Card, Command, CommonPhrase, RatingsPhrase, Settings, Span, views};
use crate::domain::rating::PastGames;
use crate::domain::table::Table;
use crate::domain::{RoomId, TableId};
use crate::host::{Host, Request};
use crate::store::{Ladder, Member, Result, Scope};

/// Someone who asks, and where from.
struct Reader<'a> {
    member: Member,
    room: &'a RoomId,
    ladder: Ladder,
}

impl Host {
    pub async fn report(&self, request: &Request, settings: Settings) -> Result<Option<Card>> {
        let (reader, language) = (self.reader(request).await?, settings.language);
        let mut tx = self.store.read().await?;
        // Alone with the bot, people see their own games from every club, and nobody else's.
        let scope = |member: Member| {
            let is_everywhere = request.place.is_one_to_one() && member.id == reader.member.id;
            Scope { member, ladder: (!is_everywhere).then(|| reader.ladder.clone()) }
        };
        Ok(Some(match &request.parsed.command {
            Command::Leaderboard(..) if request.place.is_one_to_one() => {
                Card::plain(language, RatingsPhrase::AskInAClub)
            }
            &Command::Leaderboard(rules, page) => {
                let mut boards = Vec::new();
                for each in
                    Vec::from_iter([settings.rules].into_iter().chain(settings.rules.others()))
                {
                    if rules.is_none_or(|rules| rules == each) {
                        boards
                            .push(tx.leaders(&reader.ladder, each, page, &reader.member.id).await?);
                    }
                }
                let mut card = views::ratings::leaderboard(language, &boards, page);
                if tx.is_rebuilding(&reader.ladder).await? {
                    card.text.push(Span::Words(format!(
                        "\n{}",
                        language.say(RatingsPhrase::Rebuilding)
                    )));
                }
                card
            }
            Command::Stats(person) => {
                let person = person.as_ref().unwrap_or(&request.person);
                let scope = scope(tx.member(&person.id).await?);
                let stats = tx.stats(&scope, &reader.member.id).await?;
                let past = tx.past_games(&scope, None, reader.room).await?;
                drop(tx);
                views::ratings::stats(
                    language,
                    &person.name,
                    &stats,
                    &self.screen(past, &reader).await?,
                )
                .owned_by(vec![person.id.clone()])
            }
            Command::History(from) => {
                let (from, mut member) = (from.map(i64::from), reader.member.clone());
                if let Some(from) = from {
                    match tx.owner_of_result(from).await? {
                        Some((owner, _)) if member.identities.contains(&owner) => {}
                        Some((owner, club)) if tx.ladder_of(&club).await? == reader.ladder => {
                            member = tx.member(&owner).await?
                        }
                        _ => return Ok(Some(Card::plain(language, CommonPhrase::NoSuchTable))),
                    }
                }
                let past = tx.past_games(&scope(member), from, reader.room).await?;
                drop(tx);
                if past.games.is_empty() {
                    Card::plain(language, RatingsPhrase::NoGames(&request.person.name))
                } else {
                    views::ratings::history(language, &self.screen(past, &reader).await?)
                }
            }
            _ => return Ok(None),
        }))
    }

    /// The finished game that a command names, if its sender may see it.
    pub async fn past_game(
        &self,
        request: &Request,
        number: Option<u32>,
    ) -> Result<Option<TableId>> {
        let table = match (request.target_table(), number) {
            (Some(id), _) => self.store.read().await?.table(id).await?,
            (None, Some(number)) => {
                self.store.read().await?.table_numbered(&request.place, number).await?
            }
            (None, None) => None,
        };
        let Some(table) = table.filter(|table| table.play().is_some() && !table.is_live()) else {
            return Ok(None);
        };
        Ok(self.may_read(&table, &self.reader(request).await?).await?.then_some(table.id))
    }

    async fn reader<'a>(&self, request: &'a Request) -> Result<Reader<'a>> {
        let mut tx = self.store.read().await?;
        Ok(Reader {
            member: tx.member(&request.person.id).await?,
            room: &request.place.id,
            ladder: tx.ladder_of(&request.place.club).await?,
        })
    }

    async fn screen(&self, past: PastGames, reader: &Reader<'_>) -> Result<PastGames> {
        let allowed =
            try_join_all(past.games.iter().map(|(table, _)| self.may_read(table, reader))).await?;
        let hidden = allowed.iter().filter(|&&is_allowed| !is_allowed).count();
        let games = past
            .games
            .into_iter()
            .zip(allowed)
            .filter_map(|(game, is_allowed)| is_allowed.then_some(game));
        Ok(PastGames { games: games.collect(), hidden, ..past })
    }

    /// Their own games, this room's, and those of their club's rooms that everyone there can see.
    async fn may_read(&self, table: &Table, reader: &Reader<'_>) -> Result<bool> {
        if table.is_played_in(reader.room)
            || reader.member.identities.iter().any(|id| table.involves(id))
        {
            return Ok(true);
        }
        let mut rooms: Vec<_> = table.people().into_iter().map(|(_, room)| room).collect();
        rooms.dedup();
        for id in rooms {
            let room = self.store.read().await?.room(id).await?;
            if room.is_some_and(|room| room.ladder == reader.ladder)
                && let Some(state) = self.platforms.get(&id.platform)
                && state.sender.is_open_to_club(id).await
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
