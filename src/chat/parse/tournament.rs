//! What follows a verb about a tournament or a result: its words in any order, and between them
//! free text, which is a name.

use std::slice::Iter;

use super::arguments::Takes;
use super::options::{Word, strip_any};
use super::start_time::{Day, StartTime, TimeOfDay};
use super::tournament_words::{self, Numbered, TournamentWord};
pub use super::tournament_words::{format_word, verdict_word};
use crate::chat::{Arguments, MENTION, Mention, Named, ParseError, TournamentOptions, Verb};
use crate::domain::clean_name;
use crate::domain::tournament::tiebreak::TieBreak;
use crate::domain::tournament::{Format, Regulations, Verdict};

const DAYS_OF_A_LEAGUE_ROUND: u32 = 7;
/// What stands between two names.
const SEPARATORS: &[&str] = &[",", "กับ", "และ", "พบ", "and", "vs", "v"];

/// Numbers are as people give them, from 1.
#[derive(Clone, Debug, Default)]
pub struct TournamentArguments {
    pub tournament: Option<u32>,
    pub round: Option<u32>,
    pub board: Option<u32>,
    pub page: Option<u32>,
    pub players: Vec<Named>,
    pub verdict: Option<Verdict>,
    /// Whether the verdict came before any name, as in `ชนะ @ข`.
    pub is_verdict_first: bool,
    pub format: Option<Format>,
    pub rounds: Option<u32>,
    pub is_on_real_boards: Option<bool>,
    /// `Some(None)` is no league.
    pub round_days: Option<Option<u32>>,
    pub tiebreaks: Vec<TieBreak>,
    pub name: Option<String>,
    pub day: Option<Day>,
    pub time: Option<TimeOfDay>,
}

impl Arguments {
    /// Reads normalised text, with a placeholder for each of `mentions`.
    pub fn add_tournament_text(
        &mut self,
        text: &str,
        mentions: &[Mention],
    ) -> Result<(), ParseError> {
        let text = spaced(text, mentions);
        let mentions: Vec<_> =
            mentions.iter().filter(|it| !matches!(it, Mention::Unknown(_))).cloned().collect();
        let (mut text, mut mentions, mut free) = (text.as_str(), mentions.iter(), Vec::new());
        while !text.is_empty() {
            let takes_name = self.verb.takes(Takes::Regulations);
            if let Some(name) = strip_any(text, &["ชื่อ ", "name", "named"]).filter(|_| takes_name)
            {
                free.extend(name.split(' '));
                while free.pop_if(|last| tournament_words::FILLERS.contains(last)).is_some() {}
                break;
            }
            let (words, rest) = match self.whole_words(text) {
                Some(found) => found,
                None => {
                    let (token, rest) = text.split_once(' ').unwrap_or((text, ""));
                    free.push(token);
                    (Vec::new(), rest)
                }
            };
            let token = text[..text.len() - rest.len()].trim_end();
            match words[..] {
                [] => {}
                // Such as the year in a name.
                [TournamentWord::Common(Word::Number(_))] if !free.is_empty() => free.push(token),
                _ => {
                    self.add_free_text(&mut free)?;
                    words.into_iter().try_for_each(|word| self.add_word(word, &mut mentions))?;
                }
            }
            text = rest;
        }
        self.add_free_text(&mut free)
    }

    /// The options of a new tournament, or the changes to one.
    pub fn tournament_options(&self) -> Result<TournamentOptions, ParseError> {
        let given = &self.tournament;
        let (format, rounds) = match (given.format, given.rounds.or(self.number)) {
            (Some(Format::RoundRobin | Format::DoubleRoundRobin), Some(2)) => {
                (Some(Format::DoubleRoundRobin), None)
            }
            (format, None) | (format @ Some(Format::RoundRobin), Some(1)) => (format, None),
            (None | Some(Format::Swiss), Some(rounds))
                if Regulations::SWISS_ROUNDS.contains(&(rounds as usize)) =>
            {
                (Some(Format::Swiss), Some(rounds as usize))
            }
            _ => return Err(ParseError::Rounds),
        };
        if given.round_days.flatten().is_some_and(|days| !Regulations::ROUND_DAYS.contains(&days)) {
            return Err(ParseError::RoundDays);
        } else if given.day.is_some() && given.time.is_none() {
            return Err(ParseError::StartTime);
        }
        Ok(TournamentOptions {
            name: given.name.as_deref().map(clean_name),
            format,
            rounds,
            rules: self.rules,
            pace: self.pace,
            is_on_real_boards: given.is_on_real_boards,
            round_days: given.round_days,
            starts: given.time.map(|time| StartTime { day: given.day, time }),
            tiebreaks: given.tiebreaks.clone(),
        })
    }

    /// The verb's words that start `text`, if they end where a typed word does. Thai needs no space
    /// between two of them, but a name that only begins with one stays a name.
    fn whole_words<'t>(&self, text: &'t str) -> Option<(Vec<TournamentWord<'t>>, &'t str)> {
        let (verb, mut words, mut rest) = (self.verb, Vec::new(), text);
        let is_taken = |(word, _): &(TournamentWord<'_>, &str)| match word {
            TournamentWord::Common(Word::Rules(_)) => verb.takes(Takes::Rules),
            // A guest may be called anything.
            TournamentWord::Common(Word::Number(_)) => verb != Verb::GUEST,
            TournamentWord::Common(word) => matches!(word, Word::Mention | Word::Confirmed),
            _ => true,
        };
        loop {
            let separator = strip_any(rest, SEPARATORS).map(|rest| (TournamentWord::Nothing, rest));
            let (word, after) = (tournament_words::regulation(rest)
                .filter(|_| verb.takes(Takes::Regulations)))
            .or_else(|| tournament_words::verdict(rest).filter(|_| verb.takes(Takes::Verdict)))
            .or(separator.filter(|_| verb.takes(Takes::Mention)))
            .or_else(|| tournament_words::common(rest).filter(is_taken))?;
            words.push(word);
            rest = after.trim_start();
            if rest.is_empty() || text[..text.len() - rest.len()].ends_with(' ') {
                return Some((words, rest));
            }
        }
    }

    fn add_word(
        &mut self,
        word: TournamentWord<'_>,
        mentions: &mut Iter<'_, Mention>,
    ) -> Result<(), ParseError> {
        let (verb, given) = (self.verb, &mut self.tournament);
        match word {
            TournamentWord::Nothing => {}
            TournamentWord::Common(Word::Mention) if verb.takes(Takes::Mention) => {
                given.players.push(Named::of(mentions.next())?);
            }
            TournamentWord::Common(word) => self.add(word)?,
            TournamentWord::Numbered(_, 0) => return Err(ParseError::Options(verb)),
            TournamentWord::Numbered(Numbered::Tournament, number) => {
                given.tournament = Some(number)
            }
            TournamentWord::Numbered(Numbered::Round, number) => given.round = Some(number),
            TournamentWord::Numbered(Numbered::Board, number) => given.board = Some(number),
            TournamentWord::Numbered(Numbered::Page, number) => given.page = Some(number),
            TournamentWord::Numbered(Numbered::Entrant, number) => {
                given.players.push(Named::Number(number))
            }
            TournamentWord::Format(format) => given.format = Some(format),
            TournamentWord::Rounds(rounds) => given.rounds = Some(rounds),
            TournamentWord::RealBoards(is_real) => given.is_on_real_boards = Some(is_real),
            TournamentWord::League(days) => {
                let days = days.or(given.round_days.flatten());
                given.round_days = Some(days.or(Some(DAYS_OF_A_LEAGUE_ROUND)));
            }
            TournamentWord::NoLeague => given.round_days = Some(None),
            TournamentWord::Day(day) => given.day = Some(day),
            TournamentWord::Time(time) => given.time = Some(time),
            TournamentWord::TieBreak(tiebreak) if given.tiebreaks.contains(&tiebreak) => {}
            TournamentWord::TieBreak(tiebreak) => given.tiebreaks.push(tiebreak),
            TournamentWord::Verdict(_) if given.verdict.is_some() => {
                return Err(ParseError::Options(verb));
            }
            TournamentWord::Verdict(verdict) => {
                (given.verdict, given.is_verdict_first) = (Some(verdict), given.players.is_empty());
            }
        }
        Ok(())
    }

    fn add_free_text(&mut self, free: &mut Vec<&str>) -> Result<(), ParseError> {
        let text = std::mem::take(free).join(" ").replace(MENTION, "");
        let (text, given) = (text.trim_matches(['@', '"', '“', '”', ' ']), &mut self.tournament);
        if text.is_empty() {
            return Ok(());
        } else if self.verb.takes(Takes::Regulations) {
            given.name =
                Some(given.name.take().map_or(text.to_owned(), |first| format!("{first} {text}")));
        } else if self.verb.takes(Takes::Names) {
            given.players.push(Named::Name(clean_name(text)));
        } else {
            return Err(ParseError::Options(self.verb));
        }
        Ok(())
    }
}

/// Sets each mention and comma apart as a word. A name after `@` that fits no member becomes text
/// again, since it may be a guest's.
fn spaced(text: &str, mentions: &[Mention]) -> String {
    let mut mentions = mentions.iter();
    let spell = |letter: char| match letter {
        MENTION => match mentions.next() {
            Some(Mention::Unknown(name)) => format!(" , {name}"),
            _ => format!(" {MENTION} "),
        },
        ',' => " , ".to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(spell).collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}
