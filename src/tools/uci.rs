//! `uci`: the engine, for any GUI. Commands run in order on one thread, so that they can be piped
//! in. Another thread reads them, so that it can stop a search whatever is queued behind it.

use std::io::{self, BufRead, Read, Write};
use std::sync::{Arc, Weak, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::control::Control;
use super::request::{self, Go, MOST_MEGABYTES, Request, Setting};
use crate::engine::{self, Effort, Level, MATE, Searcher, Verdict, WON, Watcher, Weights};
use crate::rules::{Game, Move, Position, Rules};

/// In bytes, which is room for the longest game.
const LONGEST_LINE: u64 = 64 * 1024;
const MOST_QUEUED: usize = 1000;
const MEGABYTES: usize = 16;
/// Short searches that were piped in get this long in all to finish, once the input has closed.
const AFTER_INPUT: Duration = Duration::from_secs(1);

struct Engine {
    rules: Rules,
    level: Option<Level>,
    megabytes: usize,
    /// `None` after a position that was refused, so that an old one is never searched in its place.
    game: Option<Game>,
    searcher: Searcher,
}

struct Stopwatch<'a> {
    start: Instant,
    time: Option<(Duration, Duration)>,
    is_pondering: bool,
    /// It has no limit of its own, so the next command ends it.
    is_endless: bool,
    control: &'a Control,
}

pub fn serve() -> anyhow::Result<()> {
    let (queue, commands) =
        mpsc::sync_channel::<(anyhow::Result<String>, Arc<Control>)>(MOST_QUEUED);
    let worker = thread::Builder::new().stack_size(8 << 20).spawn(move || {
        let mut engine = Engine::new();
        for (line, control) in commands {
            match line {
                Ok(line) => engine.answer(&line, control),
                Err(error) => say_error(&error),
            }
        }
    })?;

    // Each `go` that has not been answered yet.
    let mut searches: Vec<Weak<Control>> = Vec::new();
    let mut input = io::stdin().lock();
    let grace = loop {
        searches.retain(|search| search.strong_count() > 0);
        let tell = |signal: fn(&Control)| {
            searches.iter().filter_map(Weak::upgrade).for_each(|search| signal(&search))
        };
        let Some(line) = read_line(&mut input)? else { break AFTER_INPUT };
        let control = Arc::<Control>::default();
        match Request::parse(&words(line.as_deref().unwrap_or_default())) {
            Ok(Request::Quit) => break Duration::ZERO,
            Ok(Request::Stop) => tell(|search| search.stop_in(Duration::ZERO)),
            Ok(Request::PonderHit) => tell(Control::ponder_hit),
            Ok(Request::IsReady) if !searches.is_empty() => {
                say("readyok");
                continue;
            }
            Ok(Request::Go(_)) => {
                tell(Control::supersede);
                searches.push(Arc::downgrade(&control));
            }
            Ok(Request::NewGame | Request::Set(_) | Request::Position(_)) => {
                tell(Control::supersede)
            }
            Ok(Request::IsReady | Request::Uci | Request::Nothing) | Err(_) => {}
        }
        queue.send((line, control)).ok().context("the engine crashed")?;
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
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    } else if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(anyhow::anyhow!("a line is at most {LONGEST_LINE} bytes"))));
    }
    Ok(Some(Ok(String::from_utf8_lossy(&line).into_owned())))
}

fn words(line: &str) -> Vec<&str> {
    line.trim_start_matches('\u{feff}').split_whitespace().collect()
}

impl Engine {
    fn new() -> Self {
        Self {
            rules: Rules::Standard,
            level: None,
            megabytes: MEGABYTES,
            game: Some(Game::new(Rules::Standard)),
            searcher: Searcher::new(MEGABYTES << 20),
        }
    }

    fn answer(&mut self, line: &str, control: Arc<Control>) {
        let words = words(line);
        if let Err(error) = Request::parse(&words).and_then(|request| self.obey(request, control)) {
            say_error(&error);
            // A GUI waits for ever for the answer to `go`.
            if words.first() == Some(&"go") {
                say("bestmove (none)");
            }
        }
    }

    fn obey(&mut self, request: Request<'_>, control: Arc<Control>) -> anyhow::Result<()> {
        match request {
            Request::Uci => say(format!(
                "id name makruk-bot {}\nid author the makruk-bot developers\n\
                 option name UCI_Variant type combo default makruk var makruk var house\n\
                 option name Hash type spin default {MEGABYTES} min 1 max {MOST_MEGABYTES}\n\
                 option name Threads type spin default 1 min 1 max 1\n\
                 option name Level type spin default 0 min 0 max 8\nuciok",
                env!("CARGO_PKG_VERSION")
            )),
            Request::IsReady => {
                engine::prepare();
                say("readyok");
            }
            Request::NewGame => self.forget(),
            Request::Set(Setting::Variant(rules)) => {
                (self.rules, self.game) = (rules, Some(Game::new(rules)));
                self.forget();
            }
            Request::Set(Setting::Hash(megabytes)) => {
                self.megabytes = megabytes;
                self.forget();
            }
            Request::Set(Setting::Level(level)) => self.level = level,
            Request::Position(words) => {
                self.game = None;
                self.game = Some(request::game(words, self.rules)?);
            }
            Request::Go(words) => {
                let answer = self.go(words, &control)?;
                // The search is over before the GUI hears so, or its next `isready` would jump the queue.
                drop(control);
                say(answer);
            }
            Request::Set(Setting::Threads)
            | Request::Stop
            | Request::PonderHit
            | Request::Quit
            | Request::Nothing => {}
        }
        Ok(())
    }

    /// Searches, and gives the last line of the answer.
    fn go(&mut self, words: &[&str], control: &Control) -> anyhow::Result<String> {
        let start = Instant::now();
        let game = self.game.as_ref().context("the last position was refused")?;
        let go = Go::parse(words, game.position())?;
        if let Some(depth) = go.perft {
            let nodes = perft(game.position(), depth.into(), control);
            return Ok(nodes.map_or("info string perft was stopped".to_owned(), |nodes| {
                format!("Nodes searched: {nodes}")
            }));
        }
        let most = self
            .level
            .map_or(Effort::of_nodes(u64::MAX), |level| level.effort(game.plies(), rand::random()));
        let effort = Effort {
            depth: most.depth.min(go.depth.map_or(i32::MAX, i32::from)),
            nodes: most.nodes.min(go.nodes.unwrap_or(u64::MAX)),
            ..most
        };
        let time = go.time(game.position().turn()).filter(|_| !go.is_infinite);
        let is_endless =
            go.is_infinite || time.is_none() && go.depth.is_none() && effort.nodes == u64::MAX;
        let mut stopwatch =
            Stopwatch { start, time, is_pondering: go.ponders, is_endless, control };
        let moves = if go.only.is_empty() { game.position().legal_moves() } else { go.only };
        let verdict =
            self.searcher.search(game, moves, effort, Weights::of(game.rules()), &mut stopwatch);
        // The protocol allows no answer before `stop` or `ponderhit`, even if the search is over.
        while !stopwatch.must_stop() && (go.is_infinite || stopwatch.is_pondering) {
            thread::sleep(Duration::from_millis(1));
        }
        Ok(verdict
            .map_or("bestmove (none)".to_owned(), |verdict| format!("bestmove {}", verdict.best)))
    }

    fn forget(&mut self) {
        self.searcher = Searcher::new(self.megabytes << 20);
    }
}

/// `None` if it was stopped.
fn perft(position: &Position, depth: u32, control: &Control) -> Option<u64> {
    // This deep takes a few milliseconds.
    if depth <= 4 {
        return Some(position.perft(depth));
    } else if control.is_stopped() {
        return None;
    }
    let moves = position.legal_moves().into_iter();
    moves.map(|legal| perft(&position.after(legal), depth - 1, control)).sum()
}

impl Watcher for Stopwatch<'_> {
    fn must_stop(&mut self) -> bool {
        if self.is_pondering && self.control.has_ponder_hit() {
            (self.start, self.is_pondering) = (Instant::now(), false);
        }
        let is_late = self.time.is_some_and(|(_, most)| self.start.elapsed() >= most);
        self.control.is_stopped()
            || self.control.is_superseded() && (self.is_endless || self.is_pondering)
            || is_late && !self.is_pondering
    }

    fn goes_on(&mut self, verdict: &Verdict, line: &dyn Fn() -> Vec<Move>) -> bool {
        let (Verdict { score, depth, nodes, .. }, elapsed) = (*verdict, self.start.elapsed());
        let score = if score.abs() > WON {
            format!("mate {}", score.signum() * (MATE - score.abs() + 1) / 2)
        } else {
            format!("cp {score}")
        };
        let line: Vec<_> = line().iter().map(Move::to_string).collect();
        let speed = (nodes as f64 / elapsed.as_secs_f64().max(1e-6)) as u64;
        say(format!(
            "info depth {depth} score {score} nodes {nodes} nps {speed} time {} pv {}",
            elapsed.as_millis(),
            line.join(" ")
        ));
        self.is_pondering || self.time.is_none_or(|(enough, _)| elapsed < enough)
    }
}

/// A GUI that has gone away will close the input too.
fn say(line: impl AsRef<str>) {
    writeln!(io::stdout(), "{}", line.as_ref()).ok();
}

fn say_error(error: &anyhow::Error) {
    say(format!("info string error: {error:#}"));
}
