//! When each subject must next be woken. Each kind keeps that in `due` and `due_platform` columns
//! of its own SQL table, so saving a subject sets its timer in the same statement.

use sqlx::{query, query_scalar};

use crate::domain::{Moment, Platform, Subject, SubjectKind};
use crate::store::{Result, Tx};

impl Tx {
    pub async fn next_timer(&mut self, platform: Platform) -> Result<Option<Moment>> {
        let mut times = Vec::new();
        for kind in SubjectKind::ALL {
            let due = query_scalar::<_, Moment>(match kind {
                SubjectKind::Table => {
                    "SELECT due FROM tables WHERE due_platform = $1 AND due IS NOT NULL
                     ORDER BY due LIMIT 1"
                }
                SubjectKind::Tournament => {
                    "SELECT due FROM tournaments WHERE due_platform = $1 AND due IS NOT NULL
                     ORDER BY due LIMIT 1"
                }
                SubjectKind::Daily => {
                    "SELECT due FROM daily_puzzles WHERE due_platform = $1 ORDER BY due LIMIT 1"
                }
                SubjectKind::Exercise => continue,
            });
            times.extend(due.bind(platform.key()).fetch_optional(&mut self.db).await?);
        }
        Ok(times.into_iter().min())
    }

    /// Takes the subjects that are due. Each is due again at `again`, unless it has been woken by then.
    pub async fn claim_timers(
        &mut self,
        platform: Platform,
        now: Moment,
        again: Moment,
        most: usize,
    ) -> Result<Vec<Subject>> {
        let mut due = Vec::new();
        for kind in SubjectKind::ALL {
            let claim = query_scalar(match kind {
                SubjectKind::Table => skip_locked!(
                    self,
                    "UPDATE tables SET due = $3 WHERE id IN (
                         SELECT id FROM tables WHERE due_platform = $1 AND due <= $2
                         ORDER BY due LIMIT $4",
                    ") RETURNING id"
                ),
                SubjectKind::Tournament => skip_locked!(
                    self,
                    "UPDATE tournaments SET due = $3 WHERE id IN (
                         SELECT id FROM tournaments WHERE due_platform = $1 AND due <= $2
                         ORDER BY due LIMIT $4",
                    ") RETURNING id"
                ),
                SubjectKind::Daily => skip_locked!(
                    self,
                    "UPDATE daily_puzzles SET due = $3 WHERE id IN (
                         SELECT id FROM daily_puzzles WHERE due_platform = $1 AND due <= $2
                         ORDER BY due LIMIT $4",
                    ") RETURNING id"
                ),
                SubjectKind::Exercise => continue,
            });
            let claim =
                claim.bind(platform.key()).bind(now).bind(again).bind((most - due.len()) as i64);
            let ids = claim.fetch_all(&mut self.db).await?;
            due.extend(ids.into_iter().map(|id| Subject::new(kind, id)));
        }
        Ok(due)
    }

    /// Wakes every game of a platform now, so that each can look at its clock. One that is locked
    /// is changing anyway, and looks at its clock before the assistant moves.
    pub async fn wake_all_games(&mut self, platform: Platform, now: Moment) -> Result<()> {
        let wake = query(skip_locked!(
            self,
            "UPDATE tables SET due = $2 WHERE id IN (
                 SELECT id FROM tables WHERE due_platform = $1 AND due > $2 AND status = 'playing'",
            ")"
        ));
        wake.bind(platform.key()).bind(now).execute(&mut self.db).await?;
        Ok(())
    }
}
