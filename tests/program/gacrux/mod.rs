//! `pair` and `standings` against gacrux, FIDE's checker, on random tournaments.
//!
//! `MAKRUK_GACRUX` names a Python that has gacrux, and `MAKRUK_SEEDS` the tournaments, as `0..1000`.

mod event;

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use event::Event;
use rand::RngExt;
use rand::seq::SliceRandom;
use serde_json::Value;

use crate::Folder;

#[test]
#[ignore = "needs gacrux"]
fn swiss_rounds_and_standings_agree() {
    compare(|seed| {
        // Any 96 seeds in a row give every size from 5 to 100.
        let players = 5 + seed as usize * 37 % 96;
        Event::swiss(seed, players, (5 + seed as usize % 7).min(players - 1))
    });
}

/// Small fields run short of opponents, which brings in the rarer criteria.
#[test]
#[ignore = "needs gacrux"]
fn crowded_swiss_rounds_and_standings_agree() {
    compare(|seed| {
        let players = 5 + seed as usize % 16;
        Event::swiss(seed, players, (players - 1).min(11))
    });
}

#[test]
#[ignore = "needs gacrux"]
fn round_robin_rounds_and_standings_agree() {
    compare(|seed| Event::round_robin(seed, 3 + seed as usize / 2 % 10, 1 + seed as usize % 2));
}

fn compare(event: impl Fn(u64) -> Event) {
    let seeds = env::var("MAKRUK_SEEDS").unwrap_or_else(|_| "0..20".to_owned());
    let (start, end) = seeds.split_once("..").expect("MAKRUK_SEEDS is a range such as 0..1000");
    let mut judge = Judge::start();
    let seeds = start.parse().unwrap()..end.parse().unwrap();
    let failures: Vec<_> = seeds.filter_map(|seed| judge.follow(event(seed)).err()).collect();
    println!("{} pairings and {} standings agree", judge.pairings, judge.standings);
    assert!(failures.is_empty(), "{} disagree:\n{}", failures.len(), failures.join("\n"));
    assert!(judge.pairings > 0);
}

/// Runs a module of gacrux for each line of arguments, which saves starting Python each time.
const RUNNER: &str = "
import contextlib, runpy, sys
for line in sys.stdin:
    sys.argv = line.split()
    with contextlib.suppress(SystemExit):
        runpy.run_module('gacrux.' + sys.argv[0], run_name='__main__')
    with open('answer') as answer:
        print(answer.read().strip(), 'END', sep='\\n', flush=True)
";

struct Judge {
    python: Child,
    folder: Folder,
    pairings: usize,
    standings: usize,
}

impl Judge {
    fn start() -> Self {
        let python = env::var("MAKRUK_GACRUX").expect("MAKRUK_GACRUX names a Python with gacrux");
        let folder = Folder::new();
        let mut command = Command::new(python);
        command.args(["-c", RUNNER]).current_dir(&folder.0);
        let python = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { python, folder, pairings: 0, standings: 0 }
    }

    fn ask(&mut self, trf: &str, arguments: &str) -> Vec<String> {
        std::fs::write(self.folder.0.path().join("event.trf"), trf).unwrap();
        std::fs::write(self.folder.0.path().join("answer"), "").unwrap();
        let input = self.python.stdin.as_mut().unwrap();
        writeln!(input, "{arguments} -i event.trf -o answer -dT").unwrap();
        let lines = BufReader::new(self.python.stdout.as_mut().unwrap()).lines();
        lines.map(Result::unwrap).take_while(|line| line != "END").collect()
    }

    /// Compares every round, and the standings after one of them and at the end.
    fn follow(&mut self, mut event: Event) -> Result<(), String> {
        let interim = event.rng.random_range(1..event.planned_rounds);
        for round in 0..event.planned_rounds {
            event.settle_byes(round);
            let Some(pairing) = self.pair(&event, round)? else {
                event.end_before(round);
                return self.rank(&mut event, round);
            };
            event.play(&pairing);
            if round + 1 == interim {
                self.rank(&mut event, interim)?;
            }
        }
        let rounds = event.planned_rounds;
        self.rank(&mut event, rounds)
    }

    /// `None` if both find that the round cannot be paired.
    fn pair(&mut self, event: &Event, round: usize) -> Result<Option<String>, String> {
        let trf = event.trf();
        let method = if event.is_round_robin { "berger" } else { "dutch" };
        let mut theirs = self.ask(&trf, &format!("pairingchecker -p -m {method} -n {}", round + 1));
        // In a round robin gacrux prints the bye first, and we print it last.
        theirs.sort_by_key(|line| line.ends_with(" 0"));
        let ours = self.folder.run(&["pair", "-"], &trf);
        let is_unpairable = ours.err.contains("no legal pairing") || ours.out == "0\n";
        if !(ours.out.lines().eq(&theirs) || is_unpairable && theirs == ["0"]) {
            return Err(report(&trf, &format!("round {}", round + 1), &ours, &theirs));
        }
        self.pairings += 1;
        Ok((!is_unpairable).then_some(ours.out))
    }

    /// The last round has the usual order of tie-breaks, and the others a random one.
    fn rank(&mut self, event: &mut Event, rounds: usize) -> Result<(), String> {
        let mut order = ["DE", "BH/C1", "BH", "SB", "PS", "WIN"];
        if rounds < event.planned_rounds {
            order.shuffle(&mut event.rng);
        }
        let (trf, rules) = (event.trf(), if event.is_round_robin { "-p" } else { "-s" });
        let arguments = format!("tiebreakchecker {rules} -n {rounds} -t PTS {}", order.join(" "));
        let theirs = self.ask(&trf, &arguments);
        let numbers = |line: &String| line.split('\t').flat_map(str::parse).collect();
        let theirs: Vec<Vec<f64>> = theirs.iter().skip(1).map(numbers).collect();

        let arguments = ["standings", "-", "--json", "--tiebreaks", &order.join(",")];
        let mut ours: Vec<_> = self.folder.output(&arguments, &trf).lines().map(row).collect();
        ours.sort_by(|one, other| one[0].total_cmp(&other[0]));
        if ours != theirs {
            let only = |these: &[Vec<f64>], those: &[Vec<f64>]| -> Vec<_> {
                these.iter().filter(|row| !those.contains(row)).cloned().collect()
            };
            let what = format!("{order:?} after round {rounds}");
            return Err(report(&trf, &what, &only(&ours, &theirs), &only(&theirs, &ours)));
        }
        self.standings += 1;
        Ok(())
    }
}

impl Drop for Judge {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        self.python.wait().ok();
    }
}

/// A line of our JSON, in the order of gacrux's columns.
fn row(json: &str) -> Vec<f64> {
    let line: Value = serde_json::from_str(json).unwrap();
    let columns = [&line["start"], &line["rank"], &line["points"]].into_iter();
    columns.chain(line["tiebreaks"].as_array().unwrap()).flat_map(Value::as_f64).collect()
}

/// Keeps the file, so that the disagreement can be looked into.
fn report(
    trf: &str,
    what: &str,
    ours: &dyn std::fmt::Debug,
    theirs: &dyn std::fmt::Debug,
) -> String {
    let mut file = tempfile::Builder::new();
    let file = file.suffix(".trf").tempfile_in(Path::new(env!("CARGO_TARGET_TMPDIR"))).unwrap();
    let (mut file, path) = file.keep().unwrap();
    file.write_all(trf.as_bytes()).unwrap();
    format!("{}, {what}\n  ours:   {ours:?}\n  gacrux: {theirs:?}", path.display())
}
