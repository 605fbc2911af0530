//! The puzzles that have been posted in rooms, and who has solved them.

use std::collections::HashSet;

use sqlx::{FromRow, query, query_as, query_scalar};

use crate::domain::puzzle::{PostedPuzzle, PuzzleId, Solvers};
use crate::domain::{Moment, PersonId, PostId, RoomId};
use crate::engine::puzzle::Problem;
use crate::store::format::Stored;
use crate::store::{Member, Result, Tx, new_secret};

/// In hexadecimal digits. It is typed into a chat, so it is shorter than a page's key.
const KEY_LENGTH: usize = 12;

#[derive(FromRow)]
struct PostRow {
    id: PostId,
    page: String,
    room: RoomId,
    posted: Moment,
    problem: String,
    puzzle: Option<PuzzleId>,
}

impl PostRow {
    fn read(self) -> Result<PostedPuzzle> {
        Ok(PostedPuzzle {
            id: self.id,
            key: self.page,
            room: self.room,
            posted: self.posted,
            problem: Problem::from_json(&self.problem)?,
            puzzle: self.puzzle,
        })
    }
}

impl Tx {
    pub async fn post_puzzle(
        &mut self,
        room: &RoomId,
        problem: &Problem,
        puzzle: Option<PuzzleId>,
        setter: Option<&PersonId>,
        now: Moment,
    ) -> Result<PostedPuzzle> {
        let row: PostRow = query_as(
            "INSERT INTO posted_puzzles (page, room, posted, problem, puzzle, setter)
             VALUES ($1, $2, $3, $4, $5, $6) RETURNING *",
        )
        .bind(new_secret()[..KEY_LENGTH].to_owned())
        .bind(room)
        .bind(now)
        .bind(problem.to_json()?)
        .bind(puzzle.map(|id| i64::from(id.0)))
        .bind(setter.map(PersonId::to_string))
        .fetch_one(&mut self.db)
        .await?;
        row.read()
    }

    pub async fn posted_puzzle_of_key(&mut self, key: &str) -> Result<Option<PostedPuzzle>> {
        let select = query_as("SELECT * FROM posted_puzzles WHERE page = $1");
        select.bind(key).fetch_optional(&mut self.db).await?.map(PostRow::read).transpose()
    }

    /// The last that was posted in a room. If `member` is given, the rooms in which they are known
    /// count too.
    pub async fn last_posted_puzzle(
        &mut self,
        room: &RoomId,
        member: Option<&Member>,
    ) -> Result<Option<PostedPuzzle>> {
        let [one, other] =
            member.map(|member| member.pair().map(PersonId::to_string)).unwrap_or_default();
        let select = query_as(
            "SELECT * FROM posted_puzzles WHERE room IN (
                 SELECT CAST($1 AS TEXT) UNION SELECT room FROM room_members WHERE person IN ($2, $3))
             ORDER BY id DESC LIMIT 1",
        );
        let row = select.bind(room).bind(one).bind(other).fetch_optional(&mut self.db).await?;
        row.map(PostRow::read).transpose()
    }

    /// A room's last two daily puzzles, the later first.
    pub async fn last_daily_puzzles(&mut self, room: &RoomId) -> Result<Vec<PostedPuzzle>> {
        let select = query_as(
            "SELECT * FROM posted_puzzles WHERE room = $1 AND puzzle IS NOT NULL
             ORDER BY id DESC LIMIT 2",
        );
        select.bind(room).fetch_all(&mut self.db).await?.into_iter().map(PostRow::read).collect()
    }

    pub async fn puzzles_posted_in(&mut self, room: &RoomId) -> Result<HashSet<PuzzleId>> {
        let select = query_scalar(
            "SELECT puzzle FROM posted_puzzles WHERE room = $1 AND puzzle IS NOT NULL",
        );
        let posted: Vec<PuzzleId> = select.bind(room).fetch_all(&mut self.db).await?;
        Ok(posted.into_iter().collect())
    }

    /// Only a member's first answer counts, so that a look at the solution cannot be made up for.
    /// It says whether this was that one.
    pub async fn add_answer(
        &mut self,
        post: PostId,
        member: &Member,
        name: Option<&str>,
        is_solved: bool,
        now: Moment,
    ) -> Result<bool> {
        let added = query(
            "INSERT INTO puzzle_answers (post, person, name, solved, answered)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        )
        .bind(post)
        .bind(&member.id)
        .bind(name.map(str::to_owned))
        .bind(i64::from(is_solved))
        .bind(now)
        .execute(&mut self.db)
        .await?;
        Ok(added.rows_affected() == 1)
    }

    pub async fn solvers_of(&mut self, post: PostId) -> Result<Solvers> {
        let select = query_scalar(
            "SELECT name FROM puzzle_answers WHERE post = $1 AND solved = 1 ORDER BY answered, person",
        );
        let all: Vec<Option<String>> = select.bind(post).fetch_all(&mut self.db).await?;
        let unnamed = all.iter().filter(|name| name.is_none()).count();
        Ok(Solvers { names: all.into_iter().flatten().collect(), unnamed })
    }
}
