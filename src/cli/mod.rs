//! The command line.

mod backups;
mod doctor;
mod dotenv;
mod env_file;
mod export;
mod logs;
mod organiser;
mod position;
mod puzzles;
mod replay;
mod serve;
mod settings;
mod setup;
mod solve;
mod tournament_file;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use settings::Options;

use crate::chat::Language;
use crate::render::Look;
use crate::tools;

/// Hosts Makruk (Thai chess) in group chats.
#[derive(Parser)]
#[command(name = "makruk", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Run the host (the default)
    Serve,
    /// Connect the bot to LINE or Discord, by answering questions in Thai or English
    Setup,
    /// Play in the terminal: each line is `name: text`
    Console,
    /// List the legal moves, or those that TEXT can mean
    Moves {
        #[command(flatten)]
        start: position::Start,
        /// A move in any spelling
        text: Vec<String>,
    },
    /// Read game records
    Replay(replay::Replay),
    /// Draw a board as a PNG
    Render {
        #[command(flatten)]
        start: position::Start,
        /// Put Black at the bottom
        #[arg(long)]
        flip: bool,
        /// wood, traditional or contrast
        #[arg(long, default_value_t)]
        look: Look,
        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Count the move sequences of a given length
    Perft {
        /// In plies, from 0 to 12
        #[arg(value_parser = clap::value_parser!(u32).range(..=12))]
        depth: u32,
        #[command(flatten)]
        start: position::Start,
    },
    /// Give the result of an ending with perfect play, with the count
    Solve(solve::Solve),
    /// List the puzzles that come with the program
    Puzzles(puzzles::Puzzles),
    /// Add the endgame tables of five men
    #[command(subcommand)]
    Tablebase(tools::Tablebase),
    /// Run the engine for a GUI
    Uci,
    /// Play two UCI engines against each other
    Match(tools::Match),
    /// Tune the classical evaluation by self-play, for developers
    #[command(hide = true)]
    Tune(tools::Tune),
    /// Print games for the network to learn from, for developers
    #[command(hide = true)]
    SelfPlay(tools::SelfPlay),
    /// Train a network on those games, for developers
    #[command(hide = true)]
    Train(tools::Train),
    /// Print puzzles that are mined from the engine's games, for developers
    #[command(hide = true)]
    MinePuzzles(tools::MinePuzzles),
    /// Print the turning points of recorded games, for developers
    #[command(hide = true)]
    Review(tools::Review),
    /// Print every stored game as PGN, or one tournament as TRF
    Export {
        /// The tournament's number, as the chat gives it
        #[arg(long, value_name = "N")]
        tournament: Option<u32>,
    },
    /// Pair the next round of a tournament's TRF file
    Pair(tournament_file::Pair),
    /// Rank the players of a tournament's TRF file
    Standings(tournament_file::Standings),
    /// Check the set-up, and say how to fix what is wrong
    Doctor {
        /// The report's language: th or en
        #[arg(long, default_value_t = Language::English)]
        language: Language,
    },
    /// Copy the database to a new SQLite file, even while the bot runs
    Backup { file: PathBuf },
    /// Fill a new database from a backup, or move a SQLite file into PostgreSQL
    Restore { file: PathBuf },
    /// Print a one-time code that makes someone the organiser of a LINE group
    Organiser {
        /// The group's other organisers lose the role
        #[arg(long)]
        replace: bool,
    },
}

/// Runs the `makruk` program. It is public only so that the binary can call it.
pub fn run() -> ExitCode {
    match dotenv::load().and_then(|()| dispatch(Arguments::parse())) {
        Ok(code) => code,
        // Whoever was reading, such as `head`, has had enough.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("makruk: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(Arguments { command, options }: Arguments) -> anyhow::Result<ExitCode> {
    match command.unwrap_or(Command::Serve) {
        Command::Serve => block_on(serve::serve(&options))?,
        Command::Setup => return block_on(setup::run(options)),
        Command::Console => block_on(serve::console(&options))?,
        Command::Export { tournament: None } => block_on(export::export(&options))?,
        Command::Export { tournament: Some(number) } => {
            block_on(export::tournament(&options, number))?
        }
        Command::Organiser { replace } => block_on(organiser::print_code(&options, replace))?,
        Command::Doctor { language } => return block_on(doctor::doctor(&options, language)),
        Command::Backup { file } => {
            let games = block_on(options.database()?.back_up(&file))?;
            println!("Games saved in {}: {games}", file.display());
        }
        Command::Restore { file } => {
            let database = options.database()?;
            let games = block_on(database.restore(&file))?;
            println!("Games restored to {}: {games}", database.name());
        }
        Command::Moves { start, text } => position::moves(&start, &text, &options)?,
        Command::Render { start, flip, look, output } => {
            position::render(&start, flip, look, &output, &options)?
        }
        Command::Perft { depth, start } => position::perft(&start, depth, &options)?,
        Command::Solve(solve) => solve.run(&options)?,
        Command::Puzzles(puzzles) => puzzles.run()?,
        Command::Tablebase(tablebase) => tablebase.run(&options.tablebase_folder())?,
        Command::SelfPlay(self_play) => self_play.run()?,
        Command::MinePuzzles(mine) => mine.run()?,
        Command::Train(train) => train.run()?,
        Command::Review(review) => review.run(&options.tablebases())?,
        Command::Uci => tools::serve(options.tablebases())?,
        Command::Match(contest) => contest.run()?,
        Command::Tune(tune) => tune.run()?,
        Command::Pair(pair) => pair.run()?,
        Command::Standings(standings) => standings.run()?,
        Command::Replay(replay) => return replay.run(&options),
    }
    Ok(ExitCode::SUCCESS)
}

fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(work);
    // A search or a read of the terminal may still be blocking, and neither is worth waiting for.
    runtime.shutdown_background();
    outcome
}
