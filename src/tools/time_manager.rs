//! Follows one UCI search: when it stops, and what it prints on the way.

use std::time::{Duration, Instant};

use super::search_signals::SearchSignals;
use super::uci::send;
use crate::engine::{SearchObserver, SearchResult, moves_to_mate};
use crate::rules::Move;

pub struct TimeManager<'a> {
    pub start: Instant,
    /// The soft and the hard limit.
    pub time: Option<(Duration, Duration)>,
    pub is_pondering: bool,
    /// It has no limit of its own, so the next command ends it.
    pub is_unlimited: bool,
    /// `MultiPV` asks for several.
    pub numbers_lines: bool,
    pub signals: &'a SearchSignals,
}

impl SearchObserver for TimeManager<'_> {
    fn should_stop(&mut self) -> bool {
        if self.is_pondering && self.signals.has_ponder_hit() {
            (self.start, self.is_pondering) = (Instant::now(), false);
        }
        let is_late = self.time.is_some_and(|(_, hard)| self.start.elapsed() >= hard);
        self.signals.is_stopped()
            || self.signals.is_superseded() && (self.is_unlimited || self.is_pondering)
            || is_late && !self.is_pondering
    }

    fn on_iteration(&mut self, lines: &[SearchResult], pv: &dyn Fn(Move) -> Vec<Move>) -> bool {
        let elapsed = self.start.elapsed();
        for (number, &SearchResult { best, score, depth, nodes }) in (1..).zip(lines) {
            let rank =
                if self.numbers_lines { format!(" multipv {number}") } else { String::new() };
            let score = match moves_to_mate(score) {
                Some(moves) => format!("mate {}", score.signum() * moves),
                None => format!("cp {score}"),
            };
            let line: Vec<_> = pv(best).iter().map(Move::to_string).collect();
            let speed = (nodes as f64 / elapsed.as_secs_f64().max(1e-6)) as u64;
            send(format!(
                "info depth {depth}{rank} score {score} nodes {nodes} nps {speed} time {} pv {}",
                elapsed.as_millis(),
                line.join(" ")
            ));
        }
        self.is_pondering || self.time.is_none_or(|(soft, _)| elapsed < soft)
    }
}
