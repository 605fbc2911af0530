//! `replay`: reads records, one game at a time.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::settings::Options;
use crate::chat::{self, GamePhrase, Language, MakpongPhrase, picture_of_game, text_board};
use crate::notation::{Record, Records, report};
use crate::render::Look;
use crate::rules::{Side, Variant};

#[derive(Args)]
pub struct Replay {
    /// PGN or a list of moves; `-` is standard input
    file: PathBuf,
    /// The rules of games that name none [default: standard, unless only house replays]
    #[arg(long)]
    rules: Option<Variant>,
    /// The starting position of games that give none
    #[arg(long)]
    fen: Option<String>,
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Draw the first game as an animation
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// The animation's look: wood, traditional or contrast
    #[arg(long, default_value_t, requires = "gif")]
    look: Look,
}

impl Replay {
    /// A bad game is reported and fails the command, but the games after it are still read.
    pub fn run(&self, options: &Options) -> anyhow::Result<ExitCode> {
        let language = options.language()?;
        let (input, progress) = self.open()?;
        let mut output = BufWriter::new(io::stdout().lock());
        let (mut games, mut code) = (0_u64, ExitCode::SUCCESS);
        for record in
            Records::new(progress.wrap_read(input)).variant(self.rules).fen(self.fen.as_deref())
        {
            games += 1;
            if let (Ok(record), Some(file), 1) = (&record, &self.gif, games) {
                let gif = chat::replay(record, Side::White, language, self.look);
                std::fs::write(file, gif)
                    .with_context(|| format!("cannot write {}", file.display()))?;
            }
            match record {
                Ok(record) if self.json => writeln!(output, "{}", report(record.game()))?,
                Ok(record) => writeln!(output, "{}\n", describe(&record, language))?,
                Err(error) => {
                    progress.suspend(|| eprintln!("makruk: game {games}, {error}"));
                    code = ExitCode::FAILURE;
                }
            }
        }
        progress.finish_and_clear();
        if games == 0 {
            bail!("there is no game in {}", self.file.display());
        }
        output.flush()?;
        Ok(code)
    }

    fn open(&self) -> anyhow::Result<(Box<dyn Read>, ProgressBar)> {
        let (input, length): (Box<dyn Read>, _) = if self.file.as_os_str() == "-" {
            (Box::new(io::stdin()), None)
        } else {
            let file = File::open(&self.file)
                .with_context(|| format!("cannot read {}", self.file.display()))?;
            let length = file.metadata()?.len();
            (Box::new(file), Some(length))
        };
        // Games that scroll past on the terminal are progress enough.
        let progress = match length {
            _ if io::stdout().is_terminal() => ProgressBar::hidden(),
            Some(length) => ProgressBar::new(length).with_style(ProgressStyle::with_template(
                "{wide_bar} {bytes}/{total_bytes} {eta}",
            )?),
            None => ProgressBar::no_length()
                .with_style(ProgressStyle::with_template("{spinner} {bytes}")?),
        };
        Ok((input, progress))
    }
}

fn describe(record: &Record, language: Language) -> String {
    let game = record.game();
    let moves = if language == Language::Thai { record.sheet() } else { record.pgn() };
    let mut parts = vec![moves.trim_end().to_owned(), text_board(&picture_of_game(game, language))];
    parts.extend(
        game.ending().map(|ending| {
            language.say(GamePhrase::EndedByRules(ending, game.plies() - ending.ply))
        }),
    );
    parts.extend(MakpongPhrase::of_mate(game.position()).map(|why| language.say(why)));
    parts.join("\n")
}
