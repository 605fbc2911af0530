//! What must hold afterwards.

use super::observed::{Answer, Outage};
use super::players::{LONGEST_WAIT, Room};
use super::{PACE, ROOMS, Setup, now, pause};

/// In milliseconds. The test learns of an outage a moment after the bot stops hearing.
const SLACK: i64 = 100;

/// Nobody speaks, so it is the bot that must catch up. Left alone, each game pauses itself.
pub async fn every_room_shows_its_table(scene: &Setup) {
    let until = now() + LONGEST_WAIT;
    for room in (0..ROOMS).map(|index| Room::new(scene, index)) {
        while !room.table().is_some_and(|table| table.is_clock_stopped && room.shows(&table)) {
            assert!(now() < until, "a room never caught up with {:?}", room.history());
            pause(50).await;
        }
    }
}

pub async fn check_totals(scene: &Setup) {
    let tallies = "SELECT (SELECT CAST(COALESCE(SUM(wins + draws + losses), 0) AS BIGINT) FROM standings), (SELECT COUNT(*) FROM results)";
    let tallies: (i64, i64) = sqlx::query_as(tallies).fetch_one(&scene.database).await.unwrap();
    let mut observed = scene.observed.lock().unwrap();
    let finished =
        observed.tables.values().filter(|table| table.status == "finished").count() as i64;
    assert!(
        finished > 0 && !observed.assists.is_empty(),
        "too little happened: {}",
        observed.summary()
    );
    assert_eq!(tallies, (2 * finished, 2 * finished), "each game is rated once");

    let games = observed
        .tables
        .values()
        .filter(|table| ["playing", "finished"].contains(&table.status.as_str()));
    let replayed: Vec<_> =
        scene.folder.games().into_iter().map(|game| game["moves"].clone()).collect();
    assert_eq!(replayed, games.map(|table| serde_json::json!(table.moves)).collect::<Vec<_>>());

    for table in observed.tables.values() {
        for (ply, uci) in
            table.moves.iter().enumerate().filter(|(ply, _)| !table.assisted.contains(ply))
        {
            assert_eq!(
                observed.sent.get(&(table.id, ply)).map(|sent| &sent.uci),
                Some(uci),
                "nobody sent ply {ply} of {table:?}"
            );
        }
    }
    for (&(id, ply), sent) in observed.sent.iter().filter(|(_, sent)| sent.answer != Answer::None) {
        let table = &observed.tables[&id];
        let is_kept = if table.assisted.contains(&ply) {
            sent.answer == Answer::Stored
        } else {
            table.moves.get(ply) == Some(&sent.uci)
        };
        assert!(is_kept, "{sent:?} at ply {ply} is lost from {table:?}");
    }

    let (mut open, mut closed_at) = (0, 0);
    for (time, change) in scene.discord.world().sessions.clone() {
        if open == 0 {
            observed.outages.push(Outage { from: closed_at, to: time, is_discords: true });
        }
        (open, closed_at) = (open + change, time);
        assert!(open <= 1, "two instances had the gateway at {time}");
    }
    for assist in &observed.assists {
        let (is_on_discord, (earliest, latest)) =
            (observed.tables[&assist.table].room.starts_with("discord"), assist.between);
        let overlaps = |outage: &&Outage| {
            (is_on_discord || !outage.is_discords)
                && outage.from < earliest - SLACK
                && outage.to > latest - PACE + SLACK
        };
        let outage = observed.outages.iter().find(overlaps);
        assert!(outage.is_none(), "{assist:?} took a turn that {outage:?} had cut short");
    }

    let violations =
        [scene.discord.world().violations.clone(), scene.line.world().violations.clone()];
    assert_eq!(violations.concat(), [""; 0]);
}
