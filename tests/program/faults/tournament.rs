//! A Swiss in a LINE group, played by taps that are repeated, while the bot is killed.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use super::injector::Injector;
use super::players::LONGEST_WAIT;
use super::webhooks::Webhooks;
use super::{Setup, now, pause, set_up, setting};
use crate::cluster::Cluster;
use crate::stand_in::line::GROUP;

const PLAYERS: usize = 32;
const ROUNDS: usize = 4;
const GAMES: usize = ROUNDS * PLAYERS / 2;
const OPENING: [&str; 4] = ["e3e4", "d6d5", "b1d2", "g8e7"];

pub async fn run(cluster: Option<Cluster>, instances: usize) {
    let (scene, seed) = (set_up(cluster.as_ref(), instances).await, setting("MAKRUK_SEED", 1));
    let mut injector =
        Injector::new(Arc::clone(&scene), cluster, StdRng::seed_from_u64(seed), Vec::new()).await;
    tokio::join!(injector.kill_often(), play(&scene, StdRng::seed_from_u64(seed)));
    injector.stop().await;
    audit(&scene).await;
    println!("seed {seed}: {}", injector.summary());
}

async fn play(scene: &Setup, mut rng: StdRng) {
    let tap =
        |name: &str, data: String| scene.line.tap(GROUP, name, &json!({"data": data}).to_string());
    let announce = tap("ครู", format!("1|||tournament swiss {ROUNDS} rounds 10min"));
    let entries = (0..PLAYERS).map(|number| tap(&format!("p{number}"), "1|t1|0|enter".into()));
    let start = tap("ครู", "1|||start".into());
    let mut webhooks = Webhooks::default();
    let entries: Vec<Value> = entries.collect();
    for events in [vec![announce]]
        .into_iter()
        .chain(entries.chunks(8).map(<[Value]>::to_vec))
        .chain([vec![start]])
    {
        webhooks.deliver(scene, &mut rng, events).await;
    }

    let until = now() + 2 * LONGEST_WAIT;
    while states(scene, "SELECT id, state FROM tournaments WHERE live = 0").await.is_empty() {
        assert!(
            now() < until,
            "stuck at {:?}",
            states(scene, "SELECT id, state FROM tournaments").await
        );
        let live = states(scene, "SELECT id, state FROM tables WHERE status = 'playing'").await;
        let next_tap = |(id, table): &(i64, Value)| {
            let play = &table["stage"]["play"];
            let plies = play["moves"].as_str().unwrap().split_whitespace().count();
            let (side, words) = match OPENING.get(plies) {
                Some(uci) => (plies % 2, *uci),
                None => (
                    *id as usize % 2,
                    if play["resigning"].is_null() { "resign" } else { "confirm" },
                ),
            };
            let name = play["seats"][side]["player"]["person"]["name"].as_str().unwrap();
            tap(name, format!("1|{id}|{}|{words}", table["turn"]))
        };
        for some in live.chunks(8) {
            webhooks.deliver(scene, &mut rng, some.iter().map(next_tap).collect()).await;
        }
        pause(50).await;
    }
    scene.is_over.store(true, SeqCst);
}

async fn audit(scene: &Setup) {
    let tables = states(scene, "SELECT id, state FROM tables WHERE status = 'finished'").await;
    let (_, tournament) = states(scene, "SELECT id, state FROM tournaments").await.remove(0);
    let list = |value: &Value| value.as_array().unwrap().clone();
    let pairings: Vec<Value> =
        list(&tournament["rounds"]).iter().flat_map(|round| list(&round["pairings"])).collect();
    let mut used = HashSet::new();
    for pairing in &pairings {
        let [game] = &list(pairing)[..] else { panic!("not one game: {pairing}") };
        let (id, table) = tables.iter().find(|(id, _)| game["table"] == *id).unwrap();
        let play = &table["stage"]["play"];
        assert!(used.insert(id), "two pairings share table {id}");
        assert_eq!(
            game["result"][0]["played"], play["outcome"]["resigned"]["winner"],
            "{game} at {table}"
        );
        for side in 0..2 {
            let entrant = &tournament["entrants"][game["players"][side].as_u64().unwrap() as usize];
            assert_eq!(entrant["person"], play["seats"][side]["player"]["person"]);
        }
    }
    let counts =
        "SELECT (SELECT COUNT(*) FROM tables), (SELECT COUNT(*) FROM results WHERE rated = 1)";
    let (all_tables, results): (i64, i64) =
        sqlx::query_as(counts).fetch_one(&scene.database).await.unwrap();
    assert_eq!([pairings.len(), all_tables as usize, results as usize], [GAMES, GAMES, 2 * GAMES]);

    let trf = scene.folder.output(&["export", "--tournament", "1"], "");
    let points = |line: &str| {
        line.get(80..84)?.trim().parse::<f64>().ok().filter(|_| line.starts_with("001"))
    };
    assert_eq!(trf.lines().filter_map(points).sum::<f64>(), GAMES as f64, "{trf}");
    assert_eq!(scene.line.world().violations, [""; 0]);
}

/// Each row's id and JSON. None while the database is too busy to say.
async fn states(scene: &Setup, query: &'static str) -> Vec<(i64, Value)> {
    let rows: Vec<(i64, String)> =
        sqlx::query_as(query).fetch_all(&scene.database).await.unwrap_or_default();
    rows.into_iter().map(|(id, state)| (id, serde_json::from_str(&state).unwrap())).collect()
}
