//! Results: one row for each person in a finished game.

use sqlx::{FromRow, query, query_as, query_scalar};

use crate::domain::rating::{GameResult, RatedPlayer, RatingOutcome, Score, Unrated};
use crate::domain::{GameId, Moment, PersonId, RoomId};
use crate::rules::{Side, Variant};
use crate::store::db::error::unreadable;
use crate::store::format::play::unrated_name;
use crate::store::{Ladder, Result, Tx};

/// One player's row of a rated game.
pub struct RatedRow {
    pub id: i64,
    pub game: GameId,
    pub rules: Variant,
    pub member: PersonId,
    pub rated_player: RatedPlayer,
    pub ended: Moment,
    /// After the game.
    pub rating: Option<i32>,
}

/// A game with no table, as one of its players had it.
pub struct BoardGame {
    pub id: GameId,
    pub rules: Variant,
    pub score: Score,
    pub ended: Moment,
}

#[derive(FromRow)]
struct BoardGameRow {
    game: GameId,
    rules: String,
    score: i64,
    ended: Moment,
}

#[derive(FromRow)]
struct ResultRow {
    id: i64,
    game: GameId,
    rules: String,
    member: PersonId,
    name: String,
    score: i64,
    #[sqlx(try_from = "i64")]
    helped: bool,
    ended: Moment,
    rating: Option<i64>,
}

impl Tx {
    /// `outcome` is `None` for a game from before there were ratings.
    pub async fn add_result(
        &mut self,
        result: &GameResult,
        outcome: Option<RatingOutcome>,
        ended: Moment,
    ) -> Result<GameId> {
        let game = match result.table {
            Some(table) => GameId(table.0),
            None => self.new_game_id().await?,
        };
        let changes = outcome.and_then(RatingOutcome::changes);
        for side in Side::BOTH {
            let Some(player) = &result.players[side] else { continue };
            let opponent = result.players[!side].as_ref();
            query(
                "INSERT INTO results (game, table_id, side, club, person, name, opponent, rules,
                     score, helped, ended, rated, rating, unrated)
                 VALUES ($1, $2, $3, COALESCE((SELECT club FROM rooms WHERE id = $4), $4),
                     $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
                 ON CONFLICT DO NOTHING",
            )
            .bind(game)
            .bind(result.table)
            .bind(side as i64)
            .bind(&player.room)
            .bind(&player.person.id)
            .bind(&player.person.name)
            .bind(opponent.map(|opponent| opponent.person.id.to_string()).unwrap_or_default())
            .bind(result.rules.to_string())
            .bind(player.score.map(half_points))
            .bind(i64::from(player.was_assisted_often))
            .bind(ended)
            .bind(i64::from(changes.is_some()))
            .bind(changes.map(|changes| i64::from(changes[side].to)))
            .bind(outcome.and_then(RatingOutcome::why_unrated).and_then(unrated_name))
            .execute(&mut self.db)
            .await?;
        }
        Ok(game)
    }

    async fn new_game_id(&mut self) -> Result<GameId> {
        self.lock_ratings().await?;
        let lowest = query_scalar("SELECT COALESCE(MIN(game), 0) FROM results WHERE game < 0");
        let lowest: i64 = lowest.fetch_one(&mut self.db).await?;
        Ok(GameId(lowest - 1))
    }

    /// The last game on a real board between two people that has a result, in the clubs of a ladder.
    pub async fn last_board_game(
        &mut self,
        [person, opponent]: [&PersonId; 2],
        ladder: &Ladder,
    ) -> Result<Option<BoardGame>> {
        let select = query_as(
            "SELECT game, rules, score, ended FROM results
             WHERE person = $1 AND opponent = $2 AND game < 0 AND score IS NOT NULL
                 AND (club = $3 OR club IN (SELECT id FROM clubs WHERE ladder = $3))
             ORDER BY id DESC LIMIT 1",
        );
        let row: Option<BoardGameRow> =
            select.bind(person).bind(opponent).bind(ladder).fetch_optional(&mut self.db).await?;
        row.map(|row| {
            let rules = row.rules.parse().map_err(unreadable)?;
            Ok(BoardGame { id: row.game, rules, score: score(row.score), ended: row.ended })
        })
        .transpose()
    }

    /// Leaves a game with no result. If it was rated, gives its club, whose ladder is now wrong.
    pub async fn void_result(&mut self, game: GameId) -> Result<Option<RoomId>> {
        let rated =
            query_scalar("SELECT club FROM results WHERE game = $1 AND rating IS NOT NULL LIMIT 1");
        let club = rated.bind(game).fetch_optional(&mut self.db).await?;
        query(
            "UPDATE results SET score = NULL, rated = 0, rating = NULL, unrated = $2
             WHERE game = $1",
        )
        .bind(game)
        .bind(unrated_name(Unrated::NoResult))
        .execute(&mut self.db)
        .await?;
        Ok(club)
    }

    /// A ladder's next rated rows after the row `after`, in the order in which their games ended.
    pub async fn rated_rows(
        &mut self,
        ladder: &Ladder,
        after: i64,
        most: usize,
    ) -> Result<Vec<RatedRow>> {
        let clubs =
            query_scalar("SELECT id FROM clubs WHERE id = $1 AND ladder IS NULL OR ladder = $1");
        let clubs: Vec<RoomId> = clubs.bind(ladder).fetch_all(&mut self.db).await?;
        // A query for each club, so that each reads its index in order and stops.
        let mut rows: Vec<ResultRow> = Vec::new();
        for club in clubs {
            let select = query_as(
                "SELECT results.id, game, rules, COALESCE(member, person) AS member,
                     name, score, helped, ended, rating
                 FROM results LEFT JOIN people ON people.id = person
                 WHERE rated = 1 AND club = $1 AND results.id > $2 ORDER BY results.id LIMIT $3",
            );
            rows.extend(
                select.bind(club).bind(after).bind(most as i64).fetch_all(&mut self.db).await?,
            );
        }
        rows.sort_unstable_by_key(|row| row.id);
        let rated = |row: ResultRow| {
            Ok(RatedRow {
                id: row.id,
                game: row.game,
                rules: row.rules.parse().map_err(unreadable)?,
                member: row.member,
                rated_player: RatedPlayer {
                    name: row.name,
                    score: score(row.score),
                    was_assisted_often: row.helped,
                },
                ended: row.ended,
                rating: row.rating.map(|rating| rating as i32),
            })
        };
        rows.into_iter().take(most).map(rated).collect()
    }

    /// Gives each of these rows a new rating after its game.
    pub async fn correct_ratings(&mut self, changes: &[(i64, Option<i32>)]) -> Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        let row = |(id, rating): &(i64, Option<i32>)| {
            format!("({id}, {})", rating.map_or("NULL".to_owned(), |rating| rating.to_string()))
        };
        let rows = changes.iter().map(row).collect::<Vec<_>>().join(", ");
        let sql = format!(
            "UPDATE results SET rating = CAST(column2 AS BIGINT)
             FROM (VALUES {rows}) AS new WHERE id = column1"
        );
        query(sqlx::AssertSqlSafe(sql)).persistent(false).execute(&mut self.db).await?;
        Ok(())
    }
}

fn half_points(score: Score) -> i64 {
    match score {
        Score::Loss => 0,
        Score::Draw => 1,
        Score::Win => 2,
    }
}

pub(super) fn score(half_points: i64) -> Score {
    match half_points {
        ..=0 => Score::Loss,
        1 => Score::Draw,
        2.. => Score::Win,
    }
}
