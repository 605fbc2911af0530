//! Entering a finished game in its players' histories, and on their ladder.

use crate::domain::rating::{ASSISTED_MOVES_LIMIT, Participant, Score, rate};
use crate::domain::table::{Outcome, Play, RatingChange, Stage, Table};
use crate::domain::{Moment, Person, RoomId, TableId};
use crate::rules::{BySide, Side};
use crate::store::db::error::unreadable;
use crate::store::db::sql::{query, query_scalar};
use crate::store::table::tables::readable;
use crate::store::{Ladder, Result, Store, Tx};

/// Set once the games that ended before there were results have theirs.
const RESULTS_BACKFILLED: &str = "results-entered";

impl Tx {
    /// For a game that has just ended, or been voided. A rated one is given its swings.
    pub async fn record_result(&mut self, table: &mut Table, now: Moment) -> Result<()> {
        let Some(play) = table.play() else { return Ok(()) };
        if play.outcome == Some(Outcome::Voided) {
            self.void_result(table.id).await?;
        }
        let mut rating_changes = None;
        if let Some((ladder, people)) = self.stakes(table, play).await? {
            let mut members = Vec::new();
            let mut before = BySide::default();
            for side in Side::BOTH {
                let member = self.member(&people[side].id).await?.id;
                before[side] =
                    self.standing(&ladder, table.terms.rules, &member).await?.unwrap_or_default();
                members.push(member);
            }
            // Two identities may have been linked during their own game.
            if members[0] != members[1] {
                let after = rate(&before, &BySide::from_fn(|side| part(play, side)), now);
                for (member, standing) in members.iter().zip(&after.0) {
                    self.write_standing(&ladder, table.terms.rules, member, standing).await?;
                }
                rating_changes = Some(BySide::from_fn(|side| RatingChange {
                    from: before[side].rating.rounded(),
                    to: after[side].rating.rounded(),
                }));
            }
        }
        if let Stage::Play(play) = &mut table.stage {
            play.rating_changes = rating_changes;
        }
        self.write_result(table, now).await
    }

    /// The ladder that a game counts on, locked, and its players.
    async fn stakes<'t>(
        &mut self,
        table: &Table,
        play: &'t Play,
    ) -> Result<Option<(Ladder, BySide<&'t Person>)>> {
        let [white, black] = &play.seats.0;
        let (Some(first), Some(second), None) =
            (white.player.person(), black.player.person(), table.why_unrated(play))
        else {
            return Ok(None);
        };
        // A page's room is made for one game, and is no club.
        if !table.room.platform.capabilities().has_clubs {
            return Ok(None);
        }
        self.lock_ratings().await?;
        let (ladder, other) =
            (self.ladder_at(&white.room).await?, self.ladder_at(&black.room).await?);
        Ok((ladder == other).then_some((ladder, BySide([first, second]))))
    }

    async fn ladder_at(&mut self, room: &RoomId) -> Result<Ladder> {
        Ok(self.room(room).await?.map_or_else(|| Ladder::alone(room), |room| room.ladder))
    }

    async fn write_result(&mut self, table: &Table, ended: Moment) -> Result<()> {
        let Some(play) = table.play() else { return Ok(()) };
        for side in Side::BOTH {
            let Some(person) = play.seats[side].player.person() else { continue };
            let Participant { name, score, was_assisted_often } = part(play, side);
            let opponent = play.seats[!side].player.person();
            query(
                "INSERT INTO results (table_id, side, club, person, name, opponent, rules, score, helped, ended, rated, rating)
                 VALUES ($1, $2, COALESCE((SELECT club FROM rooms WHERE id = $3), $3), $4, $5, $6, $7, $8, $9, $10, $11, $12)
                 ON CONFLICT DO NOTHING",
            )
            .bind(table.id.0)
            .bind(side as i64)
            .bind(play.seats[side].room.to_string())
            .bind(person.id.to_string())
            .bind(name)
            .bind(opponent.map(|opponent| opponent.id.to_string()).unwrap_or_default())
            .bind(table.terms.rules.to_string())
            .bind(play.outcome.is_some_and(Outcome::is_result).then_some(score as i64))
            .bind(i64::from(was_assisted_often))
            .bind(ended.0)
            .bind(i64::from(play.rating_changes.is_some()))
            .bind(play.rating_changes.map(|rating_changes| i64::from(rating_changes[side].to)))
            .execute(&mut self.0)
            .await?;
        }
        Ok(())
    }

    async fn void_result(&mut self, table: TableId) -> Result<()> {
        self.lock_ratings().await?;
        let rated = query_scalar(
            "SELECT club FROM results WHERE table_id = $1 AND rating IS NOT NULL LIMIT 1",
        );
        let rated: Option<String> = rated.bind(table.0).fetch_optional(&mut self.0).await?;
        let strike =
            query("UPDATE results SET score = NULL, rated = 0, rating = NULL WHERE table_id = $1");
        strike.bind(table.0).execute(&mut self.0).await?;
        if let Some(club) = rated {
            let ladder = self.ladder_of(&club.parse().map_err(unreadable)?).await?;
            self.rebuild(&ladder).await?;
        }
        Ok(())
    }
}

impl Store {
    /// Games from before there were ratings become history. They stay unrated, since nothing
    /// recorded whether they had an undo.
    pub async fn backfill_results(&self) -> Result<()> {
        if self.read().await?.has_flag(RESULTS_BACKFILLED).await? {
            return Ok(());
        }
        let mut last = TableId(0);
        loop {
            let page = self.read().await?.games_after(last).await?;
            let Some(end) = page.last() else {
                return self.set_flag(RESULTS_BACKFILLED, true).await;
            };
            last = end.0;
            let mut tx = self.begin().await?;
            for table in page
                .into_iter()
                .filter_map(|(_, table)| readable(table))
                .filter(|table| !table.is_live())
            {
                tx.write_result(&table, table.play().map_or(table.opened, |play| play.since))
                    .await?;
            }
            tx.commit().await?;
        }
    }
}

fn part(play: &Play, side: Side) -> Participant {
    Participant {
        name: play.seats[side]
            .player
            .person()
            .map(|person| person.name.clone())
            .unwrap_or_default(),
        score: Score::of(side, play.outcome.and_then(Outcome::winner)),
        was_assisted_often: play.assisted_moves(side) >= ASSISTED_MOVES_LIMIT,
    }
}

/// A stored score, which is in half points.
pub fn score(halves: i64) -> Score {
    match halves {
        ..=0 => Score::Loss,
        1 => Score::Draw,
        2.. => Score::Win,
    }
}
