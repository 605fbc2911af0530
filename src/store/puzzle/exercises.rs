//! Each person's exercise in each room.

use sqlx::{FromRow, query, query_as, query_scalar};

use crate::domain::puzzle::Exercise;
use crate::domain::{ExerciseId, Moment, PersonId, RoomId};
use crate::store::db::error::unreadable;
use crate::store::format::puzzle::StoredExercise;
use crate::store::{Result, Tx};

#[derive(FromRow)]
struct ExerciseRow {
    id: ExerciseId,
    person: PersonId,
    room: RoomId,
    touched: Moment,
    state: String,
}

impl ExerciseRow {
    /// One that cannot be read is passed over, so that it holds up none of its person's games.
    fn read(self) -> Option<Exercise> {
        let stored = serde_json::from_str::<StoredExercise>(&self.state).map_err(unreadable);
        let exercise =
            stored.and_then(|it| it.restore(self.id, self.person, self.room, self.touched));
        exercise.inspect_err(|error| tracing::error!(%error, "an exercise is passed over")).ok()
    }
}

impl Tx {
    pub async fn exercise(&mut self, id: ExerciseId) -> Result<Option<Exercise>> {
        let select = query_as("SELECT * FROM exercises WHERE id = $1");
        Ok(select.bind(id).fetch_optional(&mut self.db).await?.and_then(ExerciseRow::read))
    }

    pub async fn exercise_of(
        &mut self,
        person: &PersonId,
        room: &RoomId,
    ) -> Result<Option<Exercise>> {
        let select = query_as("SELECT * FROM exercises WHERE person = $1 AND room = $2");
        let row = select.bind(person).bind(room).fetch_optional(&mut self.db).await?;
        Ok(row.and_then(ExerciseRow::read))
    }

    /// It takes the place of its person's last one in that room, under a new id.
    pub async fn add_exercise(&mut self, exercise: &Exercise) -> Result<ExerciseId> {
        self.delete_exercise(&exercise.person, &exercise.room).await?;
        let insert = query_scalar(
            "INSERT INTO exercises (person, room, touched, state) VALUES ($1, $2, $3, $4) RETURNING id",
        );
        let insert = insert.bind(&exercise.person).bind(&exercise.room).bind(exercise.touched);
        Ok(insert.bind(state_of(exercise)?).fetch_one(&mut self.db).await?)
    }

    pub async fn delete_exercise(&mut self, person: &PersonId, room: &RoomId) -> Result<()> {
        let delete = query("DELETE FROM exercises WHERE person = $1 AND room = $2");
        delete.bind(person).bind(room).execute(&mut self.db).await?;
        Ok(())
    }

    /// Its room's lock keeps two changes apart.
    pub async fn save_exercise(&mut self, exercise: &Exercise) -> Result<()> {
        let update = query("UPDATE exercises SET touched = $2, state = $3 WHERE id = $1");
        let update = update.bind(exercise.id).bind(exercise.touched).bind(state_of(exercise)?);
        update.execute(&mut self.db).await?;
        Ok(())
    }

    /// Whether anything but a game could take a move that a person types in a room. Every typed
    /// move asks, so it is one statement.
    pub async fn has_other_boards(&mut self, person: &PersonId, room: &RoomId) -> Result<bool> {
        let select = query(
            "SELECT 1 FROM exercises WHERE person = $1 AND room = $2
             UNION ALL SELECT 1 FROM tables WHERE first_person = $3 AND status = 'playing' AND room = $2
             UNION ALL SELECT 1 FROM tables WHERE second_person = $3 AND status = 'playing' AND room = $2
             LIMIT 1",
        );
        let select = select.bind(person).bind(room).bind(PersonId::room());
        Ok(select.fetch_optional(&mut self.db).await?.is_some())
    }
}

fn state_of(exercise: &Exercise) -> Result<String> {
    serde_json::to_string(&StoredExercise::of(exercise)).map_err(unreadable)
}
