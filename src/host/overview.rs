//! Everything that is a visitor's own: their games, wherever they are played, and their clubs.

use std::cmp::Reverse;

use futures_util::future::join_all;

use super::Host;
use super::runtime::limits::TOURNAMENTS_AT_ONCE;
use crate::chat::{ClubStandings, Overview};
use crate::domain::{PersonId, RoomId};
use crate::rules::Variant;
use crate::store::{Member, Result, Tx};

const MOST_CLUBS: usize = 10;

impl Host {
    /// It has `most` finished games, from the result `from` back.
    pub async fn overview(
        &self,
        browser: PersonId,
        signed_in: Option<&PersonId>,
        from: Option<i64>,
        most: usize,
    ) -> Result<Overview> {
        let mut tx = self.store.read().await?;
        let member = match signed_in {
            Some(person) => Some(tx.member(person).await?),
            None => None,
        };
        let (mut seats, mut results) = (Vec::new(), Vec::new());
        for person in member.iter().flat_map(|member| &member.identities).chain([&browser]) {
            seats.extend(tx.own_live_seats(person).await?);
            results.extend(tx.own_results(person, from.unwrap_or(i64::MAX), most + 1).await?);
        }
        // A browser may be signed in as the person whose seat it holds.
        seats.sort_by_key(|&(id, _)| id);
        seats.dedup();
        results.sort_by_key(|result| Reverse(result.id));
        results.dedup();

        let mut overview =
            Overview { older: results.get(most).map(|result| result.id), ..Overview::default() };
        for (id, person) in seats {
            overview.live.extend(tx.table_if_readable(id).await?.map(|table| (table, person)));
        }
        for result in results.into_iter().take(most) {
            let table = tx.table_if_readable(result.table_id).await?;
            overview.finished.extend(table.map(|table| (table, result.person)));
        }
        if let Some(member) = &member {
            overview.tournaments = tx.tournaments_of(member, true, TOURNAMENTS_AT_ONCE).await?;
            for club in clubs_of(&mut tx, member, &overview).await? {
                overview.clubs.push(standings(&mut tx, club, member).await?);
            }
        }
        drop(tx);
        let name = async |club: &mut ClubStandings| club.name = self.club_name(&club.id).await;
        join_all(overview.clubs.iter_mut().map(name)).await;
        Ok(overview)
    }
}

/// The groups and servers in which they are playing or have played.
async fn clubs_of(tx: &mut Tx, member: &Member, overview: &Overview) -> Result<Vec<RoomId>> {
    let mut candidates = Vec::new();
    for (table, person) in
        overview.live.iter().filter(|(_, person)| member.identities.contains(person))
    {
        candidates.extend(tx.room(table.room_of(person)).await?.map(|room| room.place.club));
    }
    for person in &member.identities {
        candidates.extend(tx.clubs_played_in(person, MOST_CLUBS).await?);
    }
    let mut clubs = Vec::new();
    for club in candidates {
        // A server is a club with no room of its own.
        if !clubs.contains(&club) && tx.room(&club).await?.is_none_or(|room| room.place.is_shared())
        {
            clubs.push(club);
        }
    }
    clubs.truncate(MOST_CLUBS);
    Ok(clubs)
}

async fn standings(tx: &mut Tx, id: RoomId, member: &Member) -> Result<ClubStandings> {
    let (ladder, mut boards) = (tx.ladder_of(&id).await?, Vec::new());
    for rules in Variant::ALL {
        boards.push(tx.leaderboard_page(&ladder, rules, 0, &member.id).await?);
    }
    Ok(ClubStandings { id, name: None, member: member.id.clone(), boards })
}
