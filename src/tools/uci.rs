//! `uci`: the engine, for any GUI.
//!
//! Commands run in order on one thread, so that they can be piped in. Another thread reads them,
//! so that it can stop a search whatever is queued behind it.

use std::io::{self, BufRead, Read, Write};
use std::sync::{Arc, Weak, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::search_signals::SearchSignals;
use super::time_manager::TimeManager;
use super::train::read_network;
use super::uci_command::{self, Go, MAX_HASH_MB, MAX_LINES, MAX_THREADS, UciCommand, UciOption};
use crate::engine::{
    Access, Evaluator, Knowledge, Level, Network, STACK_BYTES, SearchLimits, SearchObserver,
    Searcher, Tablebases, solve_basic_chases,
};
use crate::rules::{Game, Position, Variant};

/// Room for a `position` command with the longest game.
const MAX_LINE_BYTES: u64 = 64 * 1024;
const MAX_QUEUED: usize = 1000;
const DEFAULT_HASH_MB: usize = 16;
/// Short searches that were piped in get this long in all to finish, once the input has closed.
const EOF_GRACE: Duration = Duration::from_secs(1);

struct Engine {
    rules: Variant,
    level: Option<Level>,
    megabytes: usize,
    threads: usize,
    lines: usize,
    network: Option<Network>,
    tablebases: Tablebases,
    /// `None` after a position that was refused, so that an old one is never searched in its place.
    game: Option<Game>,
    searcher: Searcher,
}

pub fn serve(tablebases: Tablebases) -> anyhow::Result<()> {
    let (queue, commands) =
        mpsc::sync_channel::<(anyhow::Result<String>, Arc<SearchSignals>)>(MAX_QUEUED);
    let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let mut engine = Engine::new(tablebases);
        for (line, signals) in commands {
            match line {
                Ok(line) => engine.handle_line(&line, signals),
                Err(error) => send_error(&error),
            }
        }
    })?;

    // Each `go` that has not been answered yet.
    let mut searches: Vec<Weak<SearchSignals>> = Vec::new();
    let mut input = io::stdin().lock();
    let grace = loop {
        searches.retain(|search| search.strong_count() > 0);
        let signal_all = |signal: fn(&SearchSignals)| {
            searches.iter().filter_map(Weak::upgrade).for_each(|search| signal(&search))
        };
        let Some(line) = read_line(&mut input)? else { break EOF_GRACE };
        let signals = Arc::<SearchSignals>::default();
        match UciCommand::parse(&words(line.as_deref().unwrap_or_default())) {
            Ok(UciCommand::Quit) => break Duration::ZERO,
            Ok(UciCommand::Stop) => signal_all(|search| search.stop_in(Duration::ZERO)),
            Ok(UciCommand::PonderHit) => signal_all(SearchSignals::ponder_hit),
            Ok(UciCommand::IsReady) if !searches.is_empty() => {
                send("readyok");
                continue;
            }
            Ok(UciCommand::Go(_)) => {
                signal_all(SearchSignals::supersede);
                searches.push(Arc::downgrade(&signals));
            }
            Ok(UciCommand::NewGame | UciCommand::SetOption(_) | UciCommand::Position(_)) => {
                signal_all(SearchSignals::supersede)
            }
            Ok(UciCommand::IsReady | UciCommand::Uci | UciCommand::Ignored) | Err(_) => {}
        }
        queue.send((line, signals)).ok().context("the engine crashed")?;
    };
    for search in searches.iter().filter_map(Weak::upgrade) {
        search.supersede();
        search.stop_in(grace);
    }
    drop(queue);
    worker.join().ok().context("the engine crashed")
}

/// `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<anyhow::Result<String>>> {
    let mut line = Vec::new();
    if input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    } else if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(anyhow::anyhow!("a line is at most {MAX_LINE_BYTES} bytes"))));
    }
    Ok(Some(Ok(String::from_utf8_lossy(&line).into_owned())))
}

fn words(line: &str) -> Vec<&str> {
    line.trim_start_matches('\u{feff}').split_whitespace().collect()
}

impl Engine {
    fn new(tablebases: Tablebases) -> Self {
        Self {
            rules: Variant::Standard,
            level: None,
            megabytes: DEFAULT_HASH_MB,
            threads: 1,
            lines: 1,
            network: None,
            tablebases,
            game: Some(Game::of_variant(Variant::Standard)),
            searcher: Searcher::new(DEFAULT_HASH_MB << 20),
        }
    }

    fn handle_line(&mut self, line: &str, signals: Arc<SearchSignals>) {
        let words = words(line);
        if let Err(error) =
            UciCommand::parse(&words).and_then(|command| self.execute(command, signals))
        {
            send_error(&error);
            // A GUI waits for ever for the answer to `go`.
            if words.first() == Some(&"go") {
                send("bestmove (none)");
            }
        }
    }

    fn execute(
        &mut self,
        command: UciCommand<'_>,
        signals: Arc<SearchSignals>,
    ) -> anyhow::Result<()> {
        match command {
            UciCommand::Uci => send(format!(
                "id name makruk-bot {}\nid author the makruk-bot developers\n\
                 option name UCI_Variant type combo default makruk var makruk var house var makpong\n\
                 option name Hash type spin default {DEFAULT_HASH_MB} min 1 max {MAX_HASH_MB}\n\
                 option name Threads type spin default 1 min 1 max {MAX_THREADS}\n\
                 option name MultiPV type spin default 1 min 1 max {MAX_LINES}\n\
                 option name EvalFile type string default <empty>\n\
                 option name Level type spin default 0 min 0 max 8\nuciok",
                env!("CARGO_PKG_VERSION")
            )),
            UciCommand::IsReady => {
                solve_basic_chases(self.rules);
                send("readyok");
            }
            UciCommand::NewGame => self.reset_searcher(),
            UciCommand::SetOption(UciOption::Variant(rules)) => {
                (self.rules, self.game) = (rules, Some(Game::of_variant(rules)));
                self.reset_searcher();
            }
            UciCommand::SetOption(UciOption::Hash(megabytes)) => {
                self.megabytes = megabytes;
                self.reset_searcher();
            }
            UciCommand::SetOption(UciOption::Threads(threads)) => {
                self.threads = threads;
                self.reset_searcher();
            }
            UciCommand::SetOption(UciOption::EvalFile(path)) => {
                self.network = path.as_deref().map(read_network).transpose()?;
                self.reset_searcher();
            }
            UciCommand::SetOption(UciOption::MultiPv(lines)) => self.lines = lines,
            UciCommand::SetOption(UciOption::Level(level)) => self.level = level,
            UciCommand::Position(words) => {
                self.game = None;
                self.game = Some(uci_command::parse_position(words, self.rules)?);
            }
            UciCommand::Go(words) => {
                let answer = self.go(words, &signals)?;
                // Mark the search as over before answering, or the next `isready` would be answered
                // out of order.
                drop(signals);
                send(answer);
            }
            UciCommand::Stop | UciCommand::PonderHit | UciCommand::Quit | UciCommand::Ignored => {}
        }
        Ok(())
    }

    /// Searches, and gives the last line of the answer.
    fn go(&mut self, words: &[&str], signals: &SearchSignals) -> anyhow::Result<String> {
        let start = Instant::now();
        let game = self.game.as_ref().context("the last position was refused")?;
        let go = Go::parse(words, game.position())?;
        if let Some(depth) = go.perft {
            let nodes = perft(game.position(), depth.into(), signals);
            return Ok(nodes.map_or("info string perft was stopped".to_owned(), |nodes| {
                format!("Nodes searched: {nodes}")
            }));
        }
        let level_limits = self.level.map_or(SearchLimits::of_nodes(u64::MAX), |level| {
            level.limits(game.plies(), rand::random())
        });
        let limits = SearchLimits {
            depth: level_limits.depth.min(go.depth.map_or(i32::MAX, i32::from)),
            nodes: level_limits.nodes.min(go.nodes.unwrap_or(u64::MAX)),
            lines: self.lines,
            ..level_limits
        };
        let time = go.time_limits(game.position().turn()).filter(|_| !go.is_infinite);
        let is_unlimited =
            go.is_infinite || time.is_none() && go.depth.is_none() && limits.nodes == u64::MAX;
        let mut time_manager = TimeManager {
            start,
            time,
            is_pondering: go.ponders,
            is_unlimited,
            numbers_lines: self.lines > 1,
            signals,
        };
        let moves = if go.search_moves.is_empty() {
            game.position().legal_moves()
        } else {
            go.search_moves
        };
        let (rules, tablebases) = (game.variant(), &self.tablebases);
        let access = if time.is_some() { Access::Ready } else { Access::Solve };
        let mut knowledge = match self.level {
            Some(level) => level.knowledge(rules, tablebases, access),
            None => Knowledge::full(rules, tablebases, access),
        };
        if let Some(network) = &self.network {
            knowledge.evaluator = Evaluator::neural(network);
        }
        let result = self.searcher.search(game, moves, limits, &knowledge, &mut time_manager);
        // The protocol allows no answer before `stop` or `ponderhit`, even if the search is over.
        while !time_manager.should_stop() && (go.is_infinite || time_manager.is_pondering) {
            thread::sleep(Duration::from_millis(1));
        }
        Ok(result
            .map_or("bestmove (none)".to_owned(), |result| format!("bestmove {}", result.best)))
    }

    fn reset_searcher(&mut self) {
        self.searcher = Searcher::with_threads(self.megabytes << 20, self.threads);
    }
}

/// `None` if it was stopped.
fn perft(position: &Position, depth: u32, signals: &SearchSignals) -> Option<u64> {
    // This takes a few milliseconds, so it need not be stoppable.
    if depth <= 4 {
        return Some(position.perft(depth));
    } else if signals.is_stopped() {
        return None;
    }
    let moves = position.legal_moves().into_iter();
    moves.map(|legal| perft(&position.after(legal), depth - 1, signals)).sum()
}

/// A failed write is ignored: a GUI that has gone away closes the input too, which ends the engine.
pub fn send(line: impl AsRef<str>) {
    writeln!(io::stdout(), "{}", line.as_ref()).ok();
}

fn send_error(error: &anyhow::Error) {
    send(format!("info string error: {error:#}"));
}
