//! A game's first card, with everything that a real one has, for a platform to be tried with.

use crate::chat::{Audience, Card, CommonPhrase, Settings, Viewer, table_card};
use crate::domain::table::{Play, Seat, Stage, Table, Terms};
use crate::domain::{Moment, Person, Place, Player, RoomId, RoomKind, TableId};
use crate::rules::{Game, Side};

pub fn sample_game(settings: Settings, room: &RoomId, now: Moment) -> Card {
    let Settings { language, rules, pace, look, .. } = settings;
    let seats = Side::BOTH.map(|side| {
        let person = Person::named(room.platform, &language.say(CommonPhrase::Side(side)));
        Seat::new(Player::Person(person), room.clone())
    });
    let play = Play::new(Game::of_variant(rules), pace, Side::White, seats, now);
    let events = play.opening_events();
    let table = Table {
        id: TableId(0),
        number: 1,
        key: "0".repeat(32),
        room: room.clone(),
        opened: now,
        date: now,
        revision: 0,
        terms: Terms { rules, pace, casual: false, quiet: false, fen: None },
        locations: Vec::new(),
        stage: Stage::Play(Box::new(play)),
    };
    let place = &Place::alone(room.clone(), RoomKind::Group);
    table_card(&table, &events, Viewer::new(place, Audience::Players, language), now).in_look(look)
}
