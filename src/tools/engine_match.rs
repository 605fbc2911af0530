//! `match`: two UCI engines play each opening once from each side, under this program's rules.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Context;
use clap::Args;

use super::match_score::{Score, Sprt};
use super::uci_client::UciClient;
use super::uci_command::parse_move;
use crate::engine::training::balanced_opening;
use crate::notation::{Record, result};
use crate::rules::{Game, Side, Variant};

#[derive(Args)]
pub struct Match {
    /// An engine's command line, such as "makruk uci". The score is this engine's
    first: String,
    /// Its opponent's
    second: String,
    /// A UCI option for the first engine
    #[arg(long, value_name = "NAME=VALUE")]
    first_option: Vec<String>,
    /// A UCI option for the second
    #[arg(long, value_name = "NAME=VALUE")]
    second_option: Vec<String>,
    /// house, standard or makpong
    #[arg(long, default_value = "standard")]
    rules: Variant,
    /// Rounded up to an even number
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Milliseconds for each move
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..))]
    movetime: u32,
    /// Games to play at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    concurrency: u16,
    /// Chooses the openings
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Stop once it is clear whether the first engine is nearer LOW or HIGH Elo ahead
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true, value_parser = clap::value_parser!(i16).range(-1000..=1000))]
    sprt: Option<Vec<i16>>,
    /// Write the games here
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
}

impl Match {
    pub fn run(&self) -> anyhow::Result<()> {
        let sprt = self.sprt.as_deref().map(Sprt::new).transpose()?;
        let create = |path: &PathBuf| {
            File::create(path).with_context(|| format!("cannot write {}", path.display()))
        };
        let shared = Mutex::new((Score::default(), self.pgn.as_ref().map(create).transpose()?));
        let pairs = u64::from(self.games.div_ceil(2));
        let progress = super::progress_bar(2 * pairs)?;
        super::run_in_parallel(self.concurrency, pairs, |pairs| {
            let mut engines = [
                UciClient::start(&self.first, &self.first_option, self.rules)?,
                UciClient::start(&self.second, &self.second_option, self.rules)?,
            ];
            for pair in pairs {
                let start = balanced_opening(self.rules, u64::from(self.seed) << 32 | pair);
                let [(as_white, one), (as_black, other)] = [
                    self.play(&mut engines, Side::White, start.clone())?,
                    self.play(&mut engines, Side::Black, start)?,
                ];
                let (score, file) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
                score.0.push([as_white, as_black]);
                file.iter_mut()
                    .try_for_each(|file| writeln!(file, "{}\n{}", one.pgn(), other.pgn()))?;
                progress.set_message(score.to_string());
                progress.inc(2);
                if sprt.is_some_and(|sprt| sprt.verdict(score).is_some()) {
                    break;
                }
            }
            Ok(Vec::<()>::new())
        })?;
        progress.finish_and_clear();
        let (score, _) = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        println!("{} against {}: {score}", self.first, self.second);
        if let Some(sprt) = sprt {
            println!("{}", sprt.report(&score));
        }
        Ok(())
    }

    /// Gives the half points of the first engine, which plays `side`. An illegal move loses.
    fn play(
        &self,
        engines: &mut [UciClient; 2],
        side: Side,
        mut game: Game,
    ) -> anyhow::Result<(u8, Record)> {
        engines.iter_mut().try_for_each(UciClient::new_game)?;
        let name = |of: Side| if of == side { &self.first } else { &self.second };
        let (winner, reason) = loop {
            if let Some(ending) = game.ending() {
                break (ending.winner, ending.reason.to_string());
            } else if game.position().is_dead() {
                break (None, "insufficient material".to_owned());
            }
            game.start_count().ok();
            let mover = game.position().turn();
            let word = engines[usize::from(mover != side)]
                .best_move(&game, Duration::from_millis(self.movetime.into()))?;
            match parse_move(game.position(), &word) {
                Ok(played) => game.play(played)?,
                Err(why) => {
                    eprintln!("{} loses by an {why}", name(mover));
                    break (Some(!mover), why.to_string());
                }
            }
        };
        let tags = [
            ("Event", "Match"),
            ("White", name(Side::White)),
            ("Black", name(Side::Black)),
            ("Result", result(winner)),
            ("Termination", &reason),
        ];
        let tags = tags.map(|(name, value)| (name.to_owned(), value.to_owned())).to_vec();
        let half_points = winner.map_or(1, |winner| 2 * u8::from(winner == side));
        Ok((half_points, Record::new(tags, game)))
    }
}
