//! Parses and validates the commands that a UCI GUI sends.

use std::num::IntErrorKind;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};

use crate::engine::Level;
use crate::notation::{read_uci, read_variant_fen};
use crate::rules::{BySide, Game, Move, Position, Side, Variant};

const MAX_PLIES: usize = 3000;
pub const MAX_HASH_MB: usize = 4096;
pub const MAX_THREADS: usize = 256;
/// No position has more moves.
pub const MAX_LINES: usize = 218;

pub enum UciCommand<'a> {
    Uci,
    IsReady,
    NewGame,
    SetOption(UciOption),
    /// The words of `position` and `go` are parsed later, against the rules and position in force.
    Position(&'a [&'a str]),
    Go(&'a [&'a str]),
    Stop,
    PonderHit,
    Quit,
    Ignored,
}

pub enum UciOption {
    Variant(Variant),
    Hash(usize),
    /// `None` is no limit but the GUI's.
    Level(Option<Level>),
    Threads(usize),
    MultiPv(usize),
    /// A network to use in place of the one built in. `None` goes back to that.
    EvalFile(Option<PathBuf>),
}

/// The arguments of `go`.
#[derive(Default)]
pub struct Go {
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    pub perft: Option<u8>,
    pub is_infinite: bool,
    /// Its time starts at `ponderhit`.
    pub ponders: bool,
    pub search_moves: Vec<Move>,
    move_time: Option<i64>,
    clocks: BySide<Option<i64>>,
    increments: BySide<i64>,
    moves_to_go: Option<i64>,
}

impl<'a> UciCommand<'a> {
    pub fn parse(words: &'a [&'a str]) -> anyhow::Result<Self> {
        Ok(match words {
            [] | ["debug" | "register", ..] => Self::Ignored,
            ["uci"] => Self::Uci,
            ["isready"] => Self::IsReady,
            ["ucinewgame"] => Self::NewGame,
            ["setoption", "name", name, "value", value @ ..] => {
                Self::SetOption(parse_option(name, &value.join(" "))?)
            }
            ["setoption", ..] => bail!("write setoption name NAME value VALUE"),
            ["position", rest @ ..] => Self::Position(rest),
            ["go", rest @ ..] => Self::Go(rest),
            ["stop"] => Self::Stop,
            ["ponderhit"] => Self::PonderHit,
            ["quit"] => Self::Quit,
            [word, ..] => bail!("unknown command {}", quoted(word)),
        })
    }
}

/// A rule set as a value of `UCI_Variant`.
pub fn variant_name(rules: Variant) -> &'static str {
    match rules {
        Variant::House => "house",
        Variant::Standard => "makruk",
        Variant::Makpong => "makpong",
    }
}

fn parse_option(name: &str, value: &str) -> anyhow::Result<UciOption> {
    let number = |name: &str, most: usize| {
        let number = value.parse().ok().filter(|number| (1..=most).contains(number));
        number.with_context(|| format!("{name} is 1 to {most}"))
    };
    Ok(match (name.to_lowercase().as_str(), value) {
        ("uci_variant", _) => {
            let rules = Variant::ALL.into_iter().find(|&rules| variant_name(rules) == value);
            UciOption::Variant(rules.context("UCI_Variant is makruk, house or makpong")?)
        }
        ("hash", _) => UciOption::Hash(number("Hash", MAX_HASH_MB)?),
        ("level", "0") => UciOption::Level(None),
        ("level", _) => UciOption::Level(Some(
            value.parse().ok().and_then(Level::new).context("Level is 0 to 8")?,
        )),
        ("threads", _) => UciOption::Threads(number("Threads", MAX_THREADS)?),
        ("multipv", _) => UciOption::MultiPv(number("MultiPV", MAX_LINES)?),
        ("evalfile", "" | "<empty>") => UciOption::EvalFile(None),
        ("evalfile", _) => UciOption::EvalFile(Some(value.into())),
        _ => bail!("unknown option {}", quoted(name)),
    })
}

/// The arguments of `position`. A board count is started whenever it can be, since UCI has no way
/// to ask for it.
pub fn parse_position(words: &[&str], rules: Variant) -> anyhow::Result<Game> {
    let (start, moves) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let mut game = match start {
        ["startpos"] => Game::of_variant(rules),
        ["fen", fen @ ..] => read_variant_fen(&fen.join(" "), rules)?,
        _ => bail!("write position startpos or position fen FEN, and then any moves"),
    };
    ensure!(moves.len() <= MAX_PLIES + 1, "a game is at most {MAX_PLIES} plies");
    game.start_count().ok();
    for word in moves.iter().skip(1) {
        game.play_unchecked(parse_move(game.position(), word)?);
        game.start_count().ok();
    }
    Ok(game)
}

/// Also accepts the `+` with which Fairy-Stockfish marks a flip under the house rules.
pub fn parse_move(position: &Position, word: &str) -> anyhow::Result<Move> {
    read_uci(position, word.strip_suffix('+').unwrap_or(word))
        .ok_or_else(|| anyhow!("illegal move {}", quoted(word)))
}

impl Go {
    pub fn parse(words: &[&str], position: &Position) -> anyhow::Result<Self> {
        let (mut go, mut words) = (Self::default(), words.iter().peekable());
        while let Some(&name) = words.next() {
            let mut number = || {
                words
                    .next()
                    .and_then(|word| parse_saturating(word))
                    .with_context(|| format!("{name} needs a number"))
            };
            match name {
                "infinite" => go.is_infinite = true,
                "ponder" => go.ponders = true,
                "depth" => go.depth = Some(number()?.clamp(0, 255) as u8),
                "mate" => go.depth = Some(number()?.saturating_mul(4).clamp(0, 255) as u8),
                "nodes" => go.nodes = Some(number()?.max(0) as u64),
                "perft" => go.perft = Some(number()?.clamp(0, 255) as u8),
                "movetime" => go.move_time = Some(number()?),
                "wtime" => go.clocks[Side::White] = Some(number()?),
                "btime" => go.clocks[Side::Black] = Some(number()?),
                "winc" => go.increments[Side::White] = number()?,
                "binc" => go.increments[Side::Black] = number()?,
                "movestogo" => go.moves_to_go = Some(number()?),
                "searchmoves" => {
                    while let Some(word) =
                        words.next_if(|word| word.contains(|letter: char| letter.is_ascii_digit()))
                    {
                        go.search_moves.push(parse_move(position, word)?);
                    }
                }
                _ => bail!("go does not take {}", quoted(name)),
            }
        }
        ensure!(go.perft.is_none_or(|depth| depth <= 12), "perft is at most 12 deep");
        Ok(go)
    }

    /// The soft limit, after which no new depth is begun, and the hard limit, at which the search
    /// stops.
    pub fn time_limits(&self, side: Side) -> Option<(Duration, Duration)> {
        let millis = |millis: i64| Duration::from_millis(millis.clamp(1, i32::MAX.into()) as u64);
        let Some(clock) = self.clocks[side].filter(|_| self.move_time.is_none()) else {
            // The answer has to be out by the end of the time.
            return self
                .move_time
                .map(|time| millis(time) - Duration::from_micros(500))
                .map(|time| (time, time));
        };
        let share = millis(clock) / self.moves_to_go.unwrap_or(40).clamp(1, 40) as u32
            + millis(self.increments[side]) * 3 / 4;
        let most = millis(clock.saturating_sub(20)) * 3 / 4;
        Some(((share * 2 / 3).min(most), (share * 3).min(most)))
    }
}

/// A GUI may write a huge number to mean no limit.
fn parse_saturating(word: &str) -> Option<i64> {
    match word.parse::<i64>().map_err(|error| *error.kind()) {
        Ok(number) => Some(number),
        Err(IntErrorKind::PosOverflow) => Some(i64::MAX),
        Err(IntErrorKind::NegOverflow) => Some(i64::MIN),
        Err(_) => None,
    }
}

fn quoted(word: &str) -> String {
    format!(
        "\"{}\"",
        word.chars().filter(|letter| !letter.is_control()).take(40).collect::<String>()
    )
}
