//! Reads a file's records. The codes that start with XX are JaVaFo's, and BB are bbpPairings'.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::error::{Cause, TrfError};
use super::player_line::PlayerLine;
use super::results::{Results, seed_of};
use super::write::FULL_NAME;
use super::{MOST_BYTES, MOST_ROUNDS, Trf};
use crate::domain::tournament::{Bye, Crosstable, Line, Seed};
use crate::rules::Side;

/// One record that lists many players forbids every pair of them, so the text's size is no limit.
const MOST_FORBIDDEN_PAIRS: usize = 100_000;

pub fn read(text: &str) -> Result<Trf, TrfError> {
    if text.len() > MOST_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let records = || (1..).zip(text.split(['\n', '\r']));

    // The players come first, since other records refer to them wherever they stand.
    let mut results = Results::default();
    for (at, record) in records().filter(|(_, record)| record.trim_start().starts_with("001")) {
        let player = PlayerLine::read(record);
        player.and_then(|player| results.add(at, player)).map_err(|cause| cause.at(at))?;
    }
    let mut reader = Reader::new(results)?;
    for (at, record) in records() {
        reader.read(record.trim()).map_err(|cause| cause.at(at))?;
    }
    reader.finish()
}

#[derive(Default)]
struct Reader {
    results: Results,
    numbers: Vec<usize>,
    rounds: usize,
    name: String,
    start: Option<Date>,
    end: Option<Date>,
    time_control: Option<String>,
    planned_rounds: usize,
    first_side: Option<Side>,
    is_round_robin: Option<bool>,
    forbidden: Vec<[Seed; 2]>,
}

impl Reader {
    fn new(results: Results) -> Result<Self, Cause> {
        let (numbers, rounds) = (results.numbers(), results.rounds());
        if numbers.is_empty() {
            return Err(Cause::NoPlayers);
        }
        Ok(Self { results, numbers, rounds, ..Self::default() })
    }

    /// Records that bear on neither pairing nor tie-breaks are passed over.
    fn read(&mut self, record: &str) -> Result<(), Cause> {
        if let Some(rest) = record.strip_prefix(FULL_NAME) {
            self.read_full_name(rest);
        }
        let Some((code, value)) = record.split_at_checked(3) else { return Ok(()) };
        let (code, value) = (code.to_ascii_uppercase(), value.trim());
        let upper = value.to_ascii_uppercase();
        match code.as_str() {
            _ if value.is_empty() => {}
            "012" => value.clone_into(&mut self.name),
            "042" => self.start = read_date(value),
            "052" => self.end = read_date(value),
            "122" => self.time_control = Some(value.to_owned()),
            "092" if upper.contains("ROBIN") => _ = self.is_round_robin.get_or_insert(true),
            "192" => self.is_round_robin = Some(is_round_robin(&upper)?),
            "142" | "XXR" => self.planned_rounds = read_round(value)?,
            "152" | "XXC" => self.read_first_side(&upper)?,
            "240" => self.read_byes(&upper)?,
            "XXZ" => self.add_byes(value, self.rounds, Bye::Zero)?,
            "260" => self.read_forbidden(value)?,
            "XXP" => self.forbid(value, 1..=MOST_ROUNDS)?,
            "162" | "XXS" => check_point_system(&upper)?,
            "BBW" | "BBD" | "BBL" | "BBZ" | "BBF" | "BBU" => {
                check_point_system(&format!("{code} {value}"))?
            }
            "299" => return Err(Cause::Unsupported("points outside the usual system")),
            "250" => return Err(Cause::Unsupported("accelerated pairings")),
            "XXA" if value.split_whitespace().skip(1).any(|points| points.parse() != Ok(0.0)) => {
                return Err(Cause::Unsupported("accelerated pairings"));
            }
            "013" | "310" => return Err(Cause::Unsupported("team tournaments")),
            _ => {}
        }
        Ok(())
    }

    /// It is only a comment, so it is believed only while it continues the name in the player's line.
    fn read_full_name(&mut self, text: &str) {
        if let Some((number, name)) = text.split_once(": ")
            && let Ok(number) = number.parse()
            && let Ok(player) = self.results.player(number)
            && name.starts_with(&player.name)
        {
            name.clone_into(&mut player.name);
        }
    }

    fn read_first_side(&mut self, value: &str) -> Result<(), Cause> {
        for word in value.split_whitespace() {
            match word {
                "W" | "WHITE1" => self.first_side = Some(Side::White),
                "B" | "BLACK1" => self.first_side = Some(Side::Black),
                "RANK" if self.results.is_in_file_order() => {}
                "RANK" => return Err(Cause::Unsupported("seeds other than the starting numbers")),
                _ => return Err(Cause::expected("a colour: W, B, white1 or black1", word)),
            }
        }
        Ok(())
    }

    /// The kind of bye, the round, and the players.
    fn read_byes(&mut self, value: &str) -> Result<(), Cause> {
        let (kind, rest) = first_word(value);
        let (round, players) = first_word(rest);
        let bye = match kind {
            "F" => Bye::Full,
            "H" => Bye::Half,
            "Z" => Bye::Zero,
            _ => return Err(Cause::expected("a kind of bye: F, H or Z", kind)),
        };
        let index = read_round(round)?.checked_sub(1);
        self.add_byes(players, index.ok_or_else(|| Cause::expected("a round", round))?, bye)
    }

    fn add_byes(&mut self, players: &str, round: usize, bye: Bye) -> Result<(), Cause> {
        read_numbers(players)?
            .into_iter()
            .try_for_each(|each| self.results.add_bye(each, round, bye))
    }

    /// The first round, the last round, and the players.
    fn read_forbidden(&mut self, value: &str) -> Result<(), Cause> {
        let (first, rest) = first_word(value);
        let (last, players) = first_word(rest);
        let round = |text: &str| text.parse().map_err(|_| Cause::expected("a round", text));
        self.forbid(players, round(first)?..=round(last)?)
    }

    /// A crosstable's forbidden pairs have no rounds, so only those of the next round are kept.
    fn forbid(&mut self, players: &str, rounds: RangeInclusive<usize>) -> Result<(), Cause> {
        let seeds = read_numbers(players)?.into_iter().map(|each| seed_of(&self.numbers, each));
        let seeds: Vec<_> = seeds.collect::<Result<_, _>>()?;
        if !rounds.contains(&(self.rounds + 1)) {
            return Ok(());
        }
        for (index, &one) in seeds.iter().enumerate() {
            self.forbidden.extend(seeds[index + 1..].iter().map(|&other| [one, other]));
            if self.forbidden.len() > MOST_FORBIDDEN_PAIRS {
                return Err(Cause::TooManyForbiddenPairs);
            }
        }
        Ok(())
    }

    fn finish(self) -> Result<Trf, TrfError> {
        let players = self.results.lines()?;
        let has_gaps = self.numbers.last() != Some(&players.len());
        Ok(Trf {
            name: self.name,
            start: self.start,
            end: self.end,
            time_control: self.time_control,
            numbers: if has_gaps { self.numbers } else { Vec::new() },
            crosstable: Crosstable {
                rounds: self.rounds,
                planned_rounds: self.planned_rounds.max(self.rounds),
                first_side: self.first_side.unwrap_or_else(|| side_of_top_seed(&players)),
                is_round_robin: self.is_round_robin.unwrap_or(false),
                forbidden: self.forbidden,
                players,
            },
        })
    }
}

/// The side of the best seed who had an opponent in the first round, or White before that round.
fn side_of_top_seed(players: &[Line]) -> Side {
    players.iter().find_map(|line| line.rounds.first()?.side()).unwrap_or(Side::White)
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

/// Starting numbers. Some programs fill a record's spare columns with zeros.
fn read_numbers(text: &str) -> Result<BTreeSet<usize>, Cause> {
    let number = |word: &str| word.parse().map_err(|_| Cause::expected("a starting number", word));
    text.split_whitespace().map(number).filter(|number| *number != Ok(0)).collect()
}

fn read_round(text: &str) -> Result<usize, Cause> {
    match text.parse() {
        Ok(round @ ..=MOST_ROUNDS) => Ok(round),
        Ok(_) => Err(Cause::TooManyRounds),
        Err(_) => Err(Cause::expected("a number of rounds", text)),
    }
}

/// Programs write dates in many ways, and nothing depends on them, so any other way is no date.
fn read_date(text: &str) -> Option<Date> {
    text.replace(['/', '.'], "-").parse().ok()
}

/// By the code in record 192.
fn is_round_robin(code: &str) -> Result<bool, Cause> {
    match code {
        _ if code.contains("TEAM") => Err(Cause::Unsupported("team tournaments")),
        _ if code.contains("BAKU") => Err(Cause::Unsupported("accelerated pairings")),
        _ if code.contains("ROUNDROBIN") => Ok(true),
        _ if code.contains("DUTCH") => Ok(false),
        _ => Err(Cause::Unsupported("systems other than the Dutch Swiss and round robins")),
    }
}

/// Reads kinds of result, each followed by its points: `W 1.0 D 0.5`, or `WW=1 BW=1`.
fn check_point_system(value: &str) -> Result<(), Cause> {
    let mut words = value.split([' ', '\t', '=']).filter(|word| !word.is_empty());
    while let Some(kind) = words.next() {
        let usual = match kind {
            "W" | "P" | "WW" | "BW" | "FW" | "PAB" | "FPB" | "BBW" | "BBU" => 1.0,
            "D" | "X" | "WD" | "BD" | "HPB" | "BBD" => 0.5,
            _ => 0.0,
        };
        if words.next().map(str::parse) != Some(Ok(usual)) {
            return Err(Cause::Unsupported("point systems other than 1, ½ and 0"));
        }
    }
    Ok(())
}
