//! People play on the real binary while it is killed, its database fails and its platforms misbehave.
//!
//! The seed fixes every choice that the test makes, though not how threads and processes interleave.
//! `MAKRUK_SEED`, `MAKRUK_KILLS` and `MAKRUK_FAULTS` give another run, or a longer one.

mod audit;
mod disk;
mod injector;
mod network;
mod observed;
mod players;
mod tournament;
mod webhooks;

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use injector::Injector;
pub use network::FAKETIME;
use network::Network;
use observed::Observed;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::Folder;
use crate::cluster::Cluster;
use crate::own_loopback;
use crate::stand_in::discord::Discord;
use crate::stand_in::line::Line;
use crate::stand_in::real_time;

/// Even rooms are on Discord, and odd ones on LINE.
const ROOMS: usize = 6;
/// In milliseconds. It is short so that the assistant gets to move between kills.
const PACE: i64 = 1000;

struct Setup {
    folder: Folder,
    discord: Discord,
    line: Line,
    /// Where each instance listens.
    addresses: Vec<String>,
    database: sqlx::AnyPool,
    observed: Mutex<Observed>,
    is_over: AtomicBool,
}

fn now() -> i64 {
    real_time()()
}

async fn pause(milliseconds: u64) {
    tokio::time::sleep(Duration::from_millis(milliseconds)).await;
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

#[derive(Clone, Copy)]
enum Plan {
    Kills(u64),
    /// So many faults of the gateway and the clock.
    Network(u64),
}

async fn set_up(cluster: Option<&Cluster>, instances: usize) -> Arc<Setup> {
    let folder = Folder::new();
    let file = format!("sqlite://{}", folder.0.path().join("makruk.db").display());
    let url = cluster.map_or(file, |cluster| cluster.url.clone());
    folder.use_database(&url);
    folder.output(&["console"], "");
    sqlx::any::install_default_drivers();
    let pool = sqlx::any::AnyPoolOptions::new()
        .max_connections(2)
        .acquire_timeout(Duration::from_millis(200));
    let scene = Arc::new(Setup {
        folder,
        discord: Discord::start(real_time()).await,
        line: Line::start(real_time()).await,
        addresses: (0..instances).map(|_| format!("{}:18080", own_loopback())).collect(),
        database: pool.connect_lazy(&url).unwrap(),
        observed: Mutex::default(),
        is_over: false.into(),
    });
    scene.line.world().quota = i64::MAX;
    scene.line.world().bot = format!("http://{}", scene.addresses[0]);
    scene
}

async fn run(cluster: Option<Cluster>, instances: usize, plan: Plan) {
    let (scene, seed) = (set_up(cluster.as_ref(), instances).await, setting("MAKRUK_SEED", 1));
    let (environment, bot_ahead) = match plan {
        Plan::Kills(_) => (Vec::new(), 0),
        Plan::Network(_) => (network::fake_clock(&scene), network::BOT_AHEAD),
    };
    let mut injector =
        Injector::new(Arc::clone(&scene), cluster, StdRng::seed_from_u64(seed), environment).await;
    let watcher = tokio::spawn(observed::observe(Arc::clone(&scene), bot_ahead));
    let play = |room| players::play(&scene, room, StdRng::seed_from_u64(seed << 8 | room as u64));
    let wreck = async {
        match plan {
            Plan::Kills(kills) => {
                injector.inject_faults(setting("MAKRUK_KILLS", kills)).await;
                scene.is_over.store(true, SeqCst);
                injector.summary()
            }
            Plan::Network(faults) => {
                inject_network_faults(&scene, seed, setting("MAKRUK_FAULTS", faults)).await
            }
        }
    };
    let (summary, _) = tokio::join!(wreck, futures_util::future::join_all((0..ROOMS).map(play)));
    audit::every_room_shows_its_table(&scene).await;
    injector.stop().await;
    pause(100).await;
    assert!(!watcher.is_finished(), "{:?}", watcher.await);
    audit::check_totals(&scene).await;
    println!("seed {seed}: {summary}; {}", scene.observed.lock().unwrap().summary());
}

async fn inject_network_faults(scene: &Setup, seed: u64, faults: u64) -> String {
    let mut network = Network::new(scene, StdRng::seed_from_u64(seed)).await;
    let inject = async {
        network.inject(faults as usize).await;
        scene.is_over.store(true, SeqCst);
    };
    let ((), slowest) = tokio::join!(inject, network::slowest_page(scene));
    // This catches a freeze. How fast the page is depends on the machine, and is only printed.
    assert!(slowest < Duration::from_secs(10), "the page took {slowest:?}");
    format!("{faults} faults, {}, the page within {slowest:.0?}", network.summary())
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs libfaketime"]
async fn a_rough_network_and_a_stepping_clock_lose_nothing() {
    run(None, 1, Plan::Network(8)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn one_instance_on_sqlite_loses_nothing() {
    run(None, 1, Plan::Kills(25)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_swiss_of_32_has_one_game_and_one_result_for_each_pairing() {
    tournament::run(None, 1).await;
}

mod postgres {
    use super::{Cluster, Plan, run, tournament};

    #[tokio::test(flavor = "multi_thread")]
    #[ignore = "needs PostgreSQL"]
    async fn one_instance_loses_nothing() {
        run(Some(Cluster::new()), 1, Plan::Kills(20)).await;
    }

    #[tokio::test(flavor = "multi_thread")]
    #[ignore = "needs PostgreSQL"]
    async fn three_instances_lose_nothing() {
        run(Some(Cluster::new()), 3, Plan::Kills(12)).await;
    }

    #[tokio::test(flavor = "multi_thread")]
    #[ignore = "needs PostgreSQL"]
    async fn a_swiss_of_32_on_three_instances_has_one_game_and_one_result_for_each_pairing() {
        tournament::run(Some(Cluster::new()), 3).await;
    }
}
