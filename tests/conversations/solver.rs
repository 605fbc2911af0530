//! Someone who does exercises where the room cannot see: in their own chat on LINE, and in private
//! answers on Discord.

use std::time::Duration;

use super::club::{Club, one};
use super::stand_in::Seen;
use super::stand_in::discord::HALL;
use super::stand_in::line::GROUP;
use crate::domain::puzzle::Exercise;
use crate::domain::{PersonId, Platform, RoomId};
use crate::notation::{thai_name, thai_square};
use crate::rules::{Move, Position};

#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub club: &'a Club,
    pub name: &'a str,
}

impl Club {
    pub fn solver<'a>(&'a self, name: &'a str) -> Solver<'a> {
        Solver { club: self, name }
    }

    pub fn person_id(&self, name: &str) -> PersonId {
        let id = match self.platform {
            Platform::Discord => self.discord.world().user_id(name).to_string(),
            _ => self.line.user(name),
        };
        PersonId::new(self.platform, id)
    }

    pub fn room_id(&self) -> RoomId {
        let id = match self.platform {
            Platform::Discord => HALL.to_string(),
            _ => format!("group/{GROUP}"),
        };
        RoomId::new(self.platform, id)
    }

    /// The one that they have asked for in the room itself.
    pub async fn exercise(&self, name: &str) -> Exercise {
        self.exercise_in(&self.room_id(), name).await.unwrap()
    }

    pub async fn exercise_in(&self, room: &RoomId, name: &str) -> Option<Exercise> {
        let mut reader = self.host.store.read().await.unwrap();
        reader.exercise_of(&self.person_id(name), room).await.unwrap()
    }

    /// Two choices in Discord's menus: the piece, and then the square.
    pub async fn picks_move(&self, name: &str, position: &Position, played: Move) -> Vec<Seen> {
        let piece = |square| position.role_at(square).map(thai_name);
        self.taps(name, &format!("{} {}", piece(played.from).unwrap(), thai_square(played.from)))
            .await;
        let capture = piece(played.to).map(|victim| format!("กิน{victim} ")).unwrap_or_default();
        self.taps(name, &format!("{capture}{}", thai_square(played.to))).await
    }
}

impl Solver<'_> {
    /// Taps the room's newest button with this label, which leads to somewhere private.
    pub async fn follows(&self, label: &str) -> Seen {
        let Self { club, name } = *self;
        if club.platform == Platform::Discord {
            return one(club.taps(name, label).await, "");
        }
        let mut links = club.line.visible(GROUP).into_iter().flat_map(|seen| seen.links);
        let (_, link) = links.rfind(|(shown, _)| shown == label).expect(label);
        club.advance_clock(Duration::from_secs(1)).await;
        one(club.happens(&self.chat(), &[club.line.sends_filled_in(name, &link)]).await, "")
    }

    pub async fn taps(&self, label: &str) -> Seen {
        let Self { club, name } = *self;
        if club.platform == Platform::Discord {
            return one(club.taps(name, label).await, "");
        }
        let action = club.line.visible(&self.chat()).pop().unwrap().button(label);
        club.advance_clock(Duration::from_secs(1)).await;
        one(club.happens(&self.chat(), &[club.line.tap(&self.chat(), name, &action)]).await, "")
    }

    pub async fn taps_move(&self, played: Move) -> Seen {
        let (Self { club, name }, exercise) = (*self, self.exercise().await);
        if club.platform == Platform::Discord {
            return one(club.picks_move(name, exercise.game().position(), played).await, "");
        }
        club.touches(&self.chat(), name, &played.from.to_string(), exercise.bottom()).await;
        one(club.touches(&self.chat(), name, &played.to.to_string(), exercise.bottom()).await, "")
    }

    /// Taps each move of the solution. Gives the last answer.
    pub async fn solves(&self) -> Seen {
        loop {
            let answer = self.taps_move(self.exercise().await.expected().unwrap()).await;
            assert!(answer.text.contains('✓'), "{answer:?}");
            if self.exercise().await.is_solved() {
                return answer;
            }
        }
    }

    pub async fn exercise(&self) -> Exercise {
        let room = match self.club.platform {
            Platform::Discord => self.club.room_id(),
            _ => RoomId::new(Platform::Line, format!("user/{}", self.chat())),
        };
        self.club.exercise_in(&room, self.name).await.unwrap()
    }

    fn chat(&self) -> String {
        self.club.line.user(self.name)
    }
}
