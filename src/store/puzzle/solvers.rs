//! What a member has solved and learnt. It is written under the account that they used, and read
//! from both if they have linked two.

use std::collections::HashSet;

use sqlx::{FromRow, query, query_as, query_scalar};

use crate::domain::puzzle::{PuzzleId, Solver};
use crate::domain::rating::Rating;
use crate::domain::{Moment, PersonId};
use crate::store::{Member, Result, Tx};

#[derive(FromRow)]
struct SolverRow {
    rules: Option<String>,
    points: f64,
    deviation: f64,
    volatility: f64,
    #[sqlx(try_from = "i64")]
    streak: u32,
    #[sqlx(try_from = "i64")]
    best_streak: u32,
    #[sqlx(try_from = "i64")]
    solved: u32,
}

impl Tx {
    /// Of two linked accounts' ratings, the one that changed last goes on.
    pub async fn solver(&mut self, member: &Member) -> Result<Solver> {
        let [one, other] = member.pair();
        let select =
            query_as("SELECT * FROM solvers WHERE person IN ($1, $2) ORDER BY rated DESC LIMIT 1");
        let row: Option<SolverRow> =
            select.bind(one).bind(other).fetch_optional(&mut self.db).await?;
        Ok(row.map_or_else(Solver::default, |row| Solver {
            rating: Rating {
                points: row.points,
                deviation: row.deviation,
                volatility: row.volatility,
            },
            streak: row.streak,
            best_streak: row.best_streak,
            solved: row.solved,
            rules: row.rules.and_then(|rules| rules.parse().ok()),
        }))
    }

    pub async fn save_solver(
        &mut self,
        person: &PersonId,
        solver: Solver,
        now: Moment,
    ) -> Result<()> {
        query(
            "INSERT INTO solvers
                 (person, rated, rules, points, deviation, volatility, streak, best_streak, solved)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
             ON CONFLICT (person) DO UPDATE SET rated = $2, rules = $3, points = $4, deviation = $5,
                 volatility = $6, streak = $7, best_streak = $8, solved = $9",
        )
        .bind(person)
        .bind(now)
        .bind(solver.rules.map(|rules| rules.to_string()))
        .bind(solver.rating.points)
        .bind(solver.rating.deviation)
        .bind(solver.rating.volatility)
        .bind(i64::from(solver.streak))
        .bind(i64::from(solver.best_streak))
        .bind(i64::from(solver.solved))
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    pub async fn seen_puzzles(&mut self, member: &Member) -> Result<HashSet<PuzzleId>> {
        let [one, other] = member.pair();
        let select = query_scalar("SELECT puzzle FROM seen_puzzles WHERE person IN ($1, $2)");
        let seen: Vec<PuzzleId> = select.bind(one).bind(other).fetch_all(&mut self.db).await?;
        Ok(seen.into_iter().collect())
    }

    pub async fn mark_puzzle_seen(&mut self, person: &PersonId, puzzle: PuzzleId) -> Result<()> {
        let insert = query(
            "INSERT INTO seen_puzzles (person, puzzle) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        insert.bind(person).bind(puzzle).execute(&mut self.db).await?;
        Ok(())
    }

    /// Their keys.
    pub async fn finished_lessons(&mut self, member: &Member) -> Result<HashSet<String>> {
        let [one, other] = member.pair();
        let select = query_scalar("SELECT lesson FROM finished_lessons WHERE person IN ($1, $2)");
        let keys: Vec<String> = select.bind(one).bind(other).fetch_all(&mut self.db).await?;
        Ok(keys.into_iter().collect())
    }

    pub async fn finish_lesson(&mut self, person: &PersonId, key: &str) -> Result<()> {
        let insert = query(
            "INSERT INTO finished_lessons (person, lesson) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        insert.bind(person).bind(key).execute(&mut self.db).await?;
        Ok(())
    }
}
