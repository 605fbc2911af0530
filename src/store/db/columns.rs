//! The program's own types as column values, so that they can be bound and read as they are.

use std::str::FromStr;

use sqlx::any::{AnyTypeInfo, AnyValueRef};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::{Any, Database, Decode, Encode, Type};

use crate::domain::puzzle::PuzzleId;
use crate::domain::{
    DailyId, ExerciseId, GameId, Moment, PersonId, PostId, RoomId, SubjectKind, TableId,
    TournamentId,
};
use crate::store::Ladder;

macro_rules! column {
    ($type:ty as $stored:ty, $write:expr, $read:expr) => {
        impl Type<Any> for $type {
            fn type_info() -> AnyTypeInfo {
                <$stored as Type<Any>>::type_info()
            }

            fn compatible(found: &AnyTypeInfo) -> bool {
                <$stored as Type<Any>>::compatible(found)
            }
        }

        impl Encode<'_, Any> for $type {
            fn encode_by_ref(
                &self,
                buffer: &mut <Any as Database>::ArgumentBuffer,
            ) -> Result<IsNull, BoxDynError> {
                let write: fn(&Self) -> $stored = $write;
                Encode::<Any>::encode(write(self), buffer)
            }
        }

        impl Decode<'_, Any> for $type {
            fn decode(value: AnyValueRef<'_>) -> Result<Self, BoxDynError> {
                let read: fn($stored) -> Result<Self, BoxDynError> = $read;
                read(Decode::<Any>::decode(value)?)
            }
        }
    };
}

column!(Moment as i64, |moment| moment.0, |stored| Ok(Self(stored)));
column!(TableId as i64, |id| id.0, |stored| Ok(Self(stored)));
column!(TournamentId as i64, |id| id.0, |stored| Ok(Self(stored)));
column!(GameId as i64, |id| id.0, |stored| Ok(Self(stored)));
column!(ExerciseId as i64, |id| id.0, |stored| Ok(Self(stored)));
column!(DailyId as i64, |id| id.0, |stored| Ok(Self(stored)));
column!(PostId as i64, |id| id.0, |stored| Ok(Self(stored)));
column!(PuzzleId as i64, |id| id.0.into(), |stored| Ok(Self(stored.try_into()?)));
column!(RoomId as String, Self::to_string, |stored| Ok(Self::from_str(&stored)?));
column!(PersonId as String, Self::to_string, |stored| Ok(Self::from_str(&stored)?));
column!(Ladder as String, |ladder| ladder.0.clone(), |stored| Ok(Self(stored)));
column!(SubjectKind as String, |kind| kind.key().to_owned(), |stored| {
    let known = Self::ALL.into_iter().find(|kind| kind.key() == stored);
    Ok(known.ok_or("an unknown kind of subject")?)
});
