//! The engine outside the chat: as a UCI engine, in matches against others, being trained,
//! building its tables and mining puzzles.

mod engine_match;
mod match_score;
mod mine_puzzles;
mod review;
mod search_signals;
mod table_file;
mod tablebase;
mod time_manager;
mod train;
mod tune;
mod uci;
mod uci_client;
mod uci_command;

pub use engine_match::Match;
pub use mine_puzzles::MinePuzzles;
pub use review::Review;
pub use tablebase::{Tablebase, open_tablebases, open_tablebases_for};
pub use train::{SelfPlay, Train};
pub use tune::Tune;
pub use uci::serve;

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use indicatif::{ProgressBar, ProgressStyle};

fn progress_bar(games: u64) -> anyhow::Result<ProgressBar> {
    Ok(ProgressBar::new(games)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg} {eta}")?))
}

/// Runs `work` on several threads, which take job numbers below `jobs` from one shared iterator.
/// Returns all their results.
fn run_in_parallel<T: Send>(
    threads: u16,
    jobs: u64,
    work: impl Fn(&mut dyn Iterator<Item = u64>) -> anyhow::Result<Vec<T>> + Sync,
) -> anyhow::Result<Vec<T>> {
    let next = AtomicU64::new(0);
    let take = || Some(next.fetch_add(1, SeqCst)).filter(|&job| job < jobs);
    // One thread's failure ends the others' work.
    let work = || work(&mut std::iter::from_fn(take)).inspect_err(|_| next.store(jobs, SeqCst));
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        let mut all = Vec::new();
        for worker in workers {
            all.extend(worker.join().map_err(|_| anyhow::anyhow!("a thread crashed"))??);
        }
        Ok(all)
    })
}
