//! One person's ratings, tallies and past games.

use sqlx::{FromRow, query_as, query_scalar};

use super::results;
use super::standings::TallyRow;
use crate::domain::rating::{PastGame, PastGames, PlayerStats, Rating, RatingHistory, Tally};
use crate::domain::{GameId, Moment, PersonId, RoomId, TableId};
use crate::rules::{Side, Variant};
use crate::store::table::find::readable;
use crate::store::{Error, Ladder, Member, Result, Tx};

const GAMES_ON_GRAPH: usize = 100;
const GAMES_A_PAGE: usize = 5;
const MOST_RIVALS: usize = 3;

type Select<'q, Row> = sqlx::query::QueryAs<'q, sqlx::Any, Row, sqlx::any::AnyArguments>;

/// Whose results, and where.
pub struct Scope {
    pub member: Member,
    /// `None` is everywhere, which only they themselves may see.
    pub ladder: Option<Ladder>,
}

/// A query on the results of a scope, which binds `$1` to `$3`. Each identity has a branch of its
/// own, so that both databases can read it in the order of an index.
macro_rules! within {
    ($outer:literal, $columns:literal, $each:literal, $all:literal) => {
        query_as(concat!(
            $outer,
            "SELECT * FROM (SELECT ",
            $columns,
            " FROM results WHERE person = $1 AND ",
            within!(),
            $each,
            ") AS one UNION ALL ",
            "SELECT * FROM (SELECT ",
            $columns,
            " FROM results WHERE person = $2 AND $2 <> $1 AND ",
            within!(),
            $each,
            ") AS other ",
            $all
        ))
    };
    () => {
        "($3 = '' OR club = $3 OR club IN (SELECT id FROM clubs WHERE ladder = $3)) "
    };
}

impl Scope {
    fn bind<'q, Row>(&self, select: Select<'q, Row>) -> Select<'q, Row> {
        let [one, other] = self.member.pair();
        select
            .bind(one.clone())
            .bind(other.clone())
            .bind(self.ladder.clone().map(|ladder| ladder.0).unwrap_or_default())
    }
}

/// The games against one opponent, beside the tally against everyone.
#[derive(FromRow)]
struct RivalRow {
    /// Empty for the computer.
    rival: String,
    #[sqlx(flatten)]
    tally: TallyRow,
    /// The latest result against them.
    latest: i64,
    #[sqlx(try_from = "i64")]
    all_wins: u32,
    #[sqlx(try_from = "i64")]
    all_draws: u32,
    #[sqlx(try_from = "i64")]
    all_losses: u32,
}

#[derive(FromRow)]
struct GameRow {
    id: i64,
    game: GameId,
    table_id: Option<TableId>,
    side: i64,
    score: Option<i64>,
    ended: Moment,
}

#[derive(FromRow)]
struct RatingRow {
    #[sqlx(try_from = "i64")]
    rating: i32,
}

#[derive(FromRow)]
pub struct ResultOwner {
    pub person: PersonId,
    pub club: RoomId,
}

impl Tx {
    /// Whoever asks comes first among the rivals.
    pub async fn stats(&mut self, scope: &Scope, asker: &PersonId) -> Result<PlayerStats> {
        let rows: Vec<RivalRow> = (scope.bind(within!(
            "SELECT * FROM (
                 SELECT COALESCE(member, opponent) AS rival, CAST(SUM(wins) AS BIGINT) AS wins,
                        CAST(SUM(draws) AS BIGINT) AS draws, CAST(SUM(losses) AS BIGINT) AS losses,
                        MAX(latest) AS latest,
                        CAST(SUM(SUM(wins)) OVER () AS BIGINT) AS all_wins,
                        CAST(SUM(SUM(draws)) OVER () AS BIGINT) AS all_draws,
                        CAST(SUM(SUM(losses)) OVER () AS BIGINT) AS all_losses FROM (",
            "opponent, SUM(score / 2) AS wins, SUM(score % 2) AS draws,
             SUM((2 - score) / 2) AS losses, MAX(id) AS latest",
            "AND score IS NOT NULL GROUP BY opponent",
            ") AS met LEFT JOIN people ON people.id = opponent GROUP BY 1) AS rivals
             ORDER BY rival = '' DESC, rival = $4 DESC, wins + draws + losses DESC, latest DESC
             LIMIT 20"
        )))
        .bind(asker)
        .fetch_all(&mut self.db)
        .await?;

        let mut stats =
            PlayerStats { progress: self.progress(scope).await?, ..PlayerStats::default() };
        let Some(first) = rows.first() else { return Ok(stats) };
        let all = Tally { wins: first.all_wins, draws: first.all_draws, losses: first.all_losses };
        for RivalRow { rival, tally, latest, .. } in rows {
            let is_named = |id: PersonId| !id.is_erased() && id != scope.member.id;
            if rival.is_empty() {
                stats.against_computer = tally.into();
            } else if stats.rivals.len() < MOST_RIVALS && rival.parse().is_ok_and(is_named) {
                let name = query_scalar(
                    "SELECT theirs.name FROM results AS own JOIN results AS theirs
                     ON theirs.game = own.game AND theirs.side <> own.side WHERE own.id = $1",
                );
                stats.rivals.push((name.bind(latest).fetch_one(&mut self.db).await?, tally.into()));
            }
        }
        let computer = stats.against_computer;
        stats.against_people = Tally {
            wins: all.wins - computer.wins,
            draws: all.draws - computer.draws,
            losses: all.losses - computer.losses,
        };
        Ok(stats)
    }

    /// The games up to the result `from`, numbered as `room` knows them.
    pub async fn past_games(
        &mut self,
        scope: &Scope,
        from: Option<i64>,
        room: &RoomId,
    ) -> Result<PastGames> {
        let rows: Vec<GameRow> = (scope.bind(within!(
            "",
            "id, game, table_id, side, score, ended",
            "AND COALESCE(table_id, score) IS NOT NULL AND id <= $4 ORDER BY id DESC LIMIT $5",
            "ORDER BY id DESC"
        )))
        .bind(from.unwrap_or(i64::MAX))
        .bind(GAMES_A_PAGE as i64 + 1)
        .fetch_all(&mut self.db)
        .await?;
        let mut past =
            PastGames { next: rows.get(GAMES_A_PAGE).map(|row| row.id), ..PastGames::default() };
        for &GameRow { game, table_id, side, score, ended, .. } in rows.iter().take(GAMES_A_PAGE) {
            let Some(table_id) = table_id else {
                let name = query_scalar("SELECT name FROM results WHERE game = $1 AND side <> $2");
                let opponent = name.bind(game).bind(side).fetch_one(&mut self.db).await?;
                let score = results::score(score.unwrap_or_default());
                past.games.push(PastGame::OnRealBoard { opponent, score, ended });
                continue;
            };
            let side = if side == 0 { Side::White } else { Side::Black };
            let table = match self.table_in(table_id, room).await {
                Err(error @ Error::Unreadable(_)) => readable(Err(error)),
                other => other?,
            };
            past.games.extend(table.map(|table| PastGame::AtTable(Box::new(table), side)));
        }
        Ok(past)
    }

    pub async fn owner_of_result(&mut self, id: i64) -> Result<Option<ResultOwner>> {
        let select = query_as("SELECT person, club FROM results WHERE id = $1");
        Ok(select.bind(id).fetch_optional(&mut self.db).await?)
    }

    /// With no ladder given, it is the one that they played on last.
    async fn progress(&mut self, scope: &Scope) -> Result<Vec<RatingHistory>> {
        let ladder = match &scope.ladder {
            Some(ladder) => Some(ladder.clone()),
            None => query_scalar(
                "SELECT ladder FROM standings WHERE member = $1 ORDER BY last_played DESC LIMIT 1",
            )
            .bind(&scope.member.id)
            .fetch_optional(&mut self.db)
            .await?,
        };
        let Some(ladder) = ladder else { return Ok(Vec::new()) };
        let scope = Scope { member: scope.member.clone(), ladder: Some(ladder.clone()) };
        let mut progress = Vec::new();
        for rules in Variant::ALL {
            let Some((place, standing)) = self.place(&ladder, rules, &scope.member.id).await?
            else {
                continue;
            };
            let latest: Vec<RatingRow> = (scope.bind(within!(
                "",
                "id, rating",
                "AND rules = $4 AND rating IS NOT NULL ORDER BY id DESC LIMIT $5",
                "ORDER BY id DESC LIMIT $5"
            )))
            .bind(rules.to_string())
            .bind(GAMES_ON_GRAPH as i64)
            .fetch_all(&mut self.db)
            .await?;
            let start = (latest.len() < GAMES_ON_GRAPH).then(|| Rating::default().rounded());
            let history = start.into_iter().chain(latest.iter().rev().map(|row| row.rating));
            progress.push(RatingHistory {
                rules,
                place,
                rating: standing.rating.rounded(),
                history: history.collect(),
            });
        }
        Ok(progress)
    }
}
