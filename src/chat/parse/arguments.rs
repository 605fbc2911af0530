//! What follows a verb, whether it was typed or filled into a slash command's fields.

use super::message::{LONGEST, table_and_move};
use super::options::{Word, words};
use super::practice::PracticeArguments;
use super::small_talk::words_among_small_talk;
use super::tournament::TournamentArguments;
use crate::chat::{
    AskedOdds, CodeCommand, Command, GameOptions, Language, Mention, ParseError, Period, Verb,
};
use crate::domain::table::Proposal;
use crate::domain::{Bookmark, Code, Pace};
use crate::notation::{ParsedMove, Source};
use crate::render::Look;
use crate::rules::{Side, Square, Variant};

/// A kind of argument that may be typed after a verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Mention,
    /// Every verb takes a number. One that takes a pace must say so, or a number is taken for a
    /// pace that lacks its unit.
    Number,
    /// `beginner`, `easy`, `medium` or `hard`.
    Level,
    Rules,
    Pace,
    Side,
    Casual,
    Quiet,
    /// A position, or odds.
    Fen,
    /// `new`, and what people add to a challenge, such as มาเล่นกัน.
    NewGame,
    /// Anything at all, after a mention.
    SmallTalk,
    Language,
    Look,
    Threads,
    Proposal,
    Period,
    Confirmation,
    /// `on`, `off` or `all`.
    Switch,
    /// The number of a tournament, a round, a board or a page. The next three come only with it.
    Tournament,
    /// How a tournament is played, and its name.
    Regulations,
    /// Players by their names alone.
    Names,
    Verdict,
    /// The words of puzzles, drills and lessons. The next five come only with it.
    Practice,
    Theme,
    Pieces,
    Lesson,
    TimeOfDay,
    /// That of a posted puzzle.
    Key,
    MoveNumber,
    /// Each of these is the whole of the text after the verb.
    Code,
    Bookmark,
    Move,
    Square,
    Position,
    /// Moves in a row.
    Line,
}

pub struct Arguments {
    pub verb: Verb,
    pub mentions: Vec<Mention>,
    /// A table, a level or a page, as the verb has it.
    pub number: Option<u32>,
    pub rules: Option<Variant>,
    pub pace: Option<Pace>,
    pub side: Option<Side>,
    pub is_side_random: bool,
    pub is_casual: bool,
    pub quiet: Option<bool>,
    pub fen: Option<String>,
    pub odds: Option<AskedOdds>,
    pub is_new: bool,
    pub language: Option<Language>,
    pub look: Option<Look>,
    pub threads: Option<bool>,
    pub proposal: Option<Proposal>,
    pub period: Period,
    pub is_confirmed: bool,
    /// On, off, or `None` for all.
    pub switch: Option<Option<bool>>,
    pub code: Option<Code>,
    pub bookmark: Option<Bookmark>,
    pub move_text: Option<String>,
    pub square: Option<Square>,
    pub record: Option<String>,
    pub move_number: Option<u32>,
    pub tournament: TournamentArguments,
    pub practice: PracticeArguments,
}

impl Arguments {
    pub fn none(verb: Verb) -> Self {
        Self {
            verb,
            mentions: Vec::new(),
            number: None,
            rules: None,
            pace: None,
            side: None,
            is_side_random: false,
            is_casual: false,
            quiet: None,
            fen: None,
            odds: None,
            is_new: false,
            language: None,
            look: None,
            threads: None,
            proposal: None,
            period: Period::default(),
            is_confirmed: false,
            switch: None,
            code: None,
            bookmark: None,
            move_text: None,
            square: None,
            record: None,
            move_number: None,
            tournament: TournamentArguments::default(),
            practice: PracticeArguments::default(),
        }
    }

    /// Reads the normalised text after a verb. `mentions` are those of the whole message.
    pub fn parse(verb: Verb, text: &str, mentions: &[Mention]) -> Result<Self, ParseError> {
        let mut given = Self { mentions: mentions.to_vec(), ..Self::none(verb) };
        if verb.takes(Takes::Tournament) {
            given.add_tournament_text(text, mentions)?;
        } else if verb.takes(Takes::Practice) {
            given.add_practice_text(text)?;
        } else if verb.takes(Takes::Position) {
            given.set_position(text)?;
        } else if verb.takes(Takes::Move) {
            given.set_move(text)?;
        } else if verb.takes(Takes::Square) {
            let (table, text) = table_and_move(text, true);
            let (square, side) = text.split_once(' ').unwrap_or((text, ""));
            given.number = table;
            given.square = Square::from_latin(square);
            given.side = Side::BOTH.into_iter().find(|bottom| bottom.key() == side);
        } else if verb.takes(Takes::Bookmark)
            && let Some(bookmark) = Bookmark::parse(text)
        {
            given.bookmark = Some(bookmark);
        } else if verb.takes(Takes::Line) {
            given.move_text = Some(text.to_owned());
        } else if verb.takes(Takes::Code)
            && let Some(code) = code_in(text)
        {
            given.code = Some(code);
        } else if verb.takes(Takes::SmallTalk)
            && let Some(words) = words_among_small_talk(text)
        {
            for word in words {
                // A word that is not one of its options is part of the talk.
                given.add(word).or_else(|why| {
                    if why == ParseError::Options(verb) { Ok(()) } else { Err(why) }
                })?;
            }
        } else {
            for word in words(text).ok_or(ParseError::Options(verb))? {
                given.add(word)?;
            }
        }
        Ok(given)
    }

    /// A move may name its table, unless that has been given already.
    pub fn set_move(&mut self, mut text: &str) -> Result<(), ParseError> {
        if text.chars().nth(LONGEST).is_some() {
            return Err(ParseError::TooLong);
        } else if self.number.is_none() {
            (self.number, text) = table_and_move(text, true);
        }
        self.move_text = (!text.is_empty()).then(|| text.to_owned());
        Ok(())
    }

    /// The text of a move, which is refused unless it is written as one.
    pub fn into_move(self) -> Result<String, ParseError> {
        let text = self.move_text.filter(|text| ParsedMove::parse(text, Source::Typed).is_some());
        text.ok_or(ParseError::Options(self.verb))
    }

    pub fn set_pace(&mut self, text: &str) -> Result<(), ParseError> {
        match words(text).as_deref() {
            Some(&[time @ Word::Pace(_)]) => self.add(time),
            _ => Err(ParseError::Pace),
        }
    }

    pub fn set_code(&mut self, text: &str) -> Result<(), ParseError> {
        self.code = Some(code_in(text).ok_or(ParseError::Options(self.verb))?);
        Ok(())
    }

    pub fn into_command(self) -> Result<Command, ParseError> {
        if self.fen.is_some() && self.odds.is_some() {
            return Err(ParseError::Options(self.verb));
        }
        self.verb.build(self)
    }

    pub fn game_options(&self) -> GameOptions {
        GameOptions {
            rules: self.rules,
            pace: self.pace,
            side: self.side,
            is_side_random: self.is_side_random,
            casual: self.is_casual,
            quiet: self.quiet,
            fen: self.fen.clone(),
            odds: self.odds,
        }
    }

    /// A code says what it is for, so any verb that takes one will do to use it.
    pub fn join_or(&self, otherwise: impl Into<Command>) -> Command {
        self.code.clone().map_or_else(|| otherwise.into(), |code| CodeCommand::Join(code).into())
    }

    pub(super) fn add(&mut self, word: Word<'_>) -> Result<(), ParseError> {
        let verb = self.verb;
        match word {
            Word::Mention if verb.takes(Takes::Mention) => {}
            Word::Number(_) if verb.takes(Takes::Pace) && !verb.takes(Takes::Number) => {
                return Err(ParseError::Pace);
            }
            Word::Number(number) if self.number.is_none() => self.number = Some(number),
            Word::MoveNumber(number) if verb.takes(Takes::MoveNumber) => {
                self.move_number = Some(number)
            }
            Word::Level(level) if verb.takes(Takes::Level) && self.number.is_none() => {
                self.number = Some(level)
            }
            Word::Beginner if verb.takes(Takes::Level) && self.number.is_none() => {
                (self.number, self.pace) = (Some(1), self.pace.or(Some(Pace::Untimed)));
            }
            Word::Rules(rules) if verb.takes(Takes::Rules) => self.rules = Some(rules),
            Word::Pace(pace) if verb.takes(Takes::Pace) && !pace.is_allowed() => {
                let is_clock = matches!(pace, Pace::Clock { .. });
                return Err(if is_clock { ParseError::GameClock } else { ParseError::Pace });
            }
            Word::Pace(pace) if verb.takes(Takes::Pace) => self.pace = Some(pace),
            Word::Side(side)
                if verb.takes(Takes::Side) && self.side.is_none_or(|first| Some(first) == side) =>
            {
                (self.side, self.is_side_random) = (side, side.is_none());
            }
            Word::Casual if verb.takes(Takes::Casual) => self.is_casual = true,
            Word::Quiet(quiet) if verb.takes(Takes::Quiet) => self.quiet = Some(quiet),
            Word::Odds(odds) if verb.takes(Takes::Fen) && self.odds.is_none() => {
                self.odds = Some(odds)
            }
            Word::Fen(fen) if verb.takes(Takes::Fen) => self.fen = Some(fen.to_owned()),
            Word::Filler | Word::New if verb.takes(Takes::NewGame) => self.is_new = true,
            Word::Language(language) if verb.takes(Takes::Language) => {
                self.language = Some(language)
            }
            Word::Look(look) if verb.takes(Takes::Look) => self.look = Some(look),
            Word::Threads(threads) if verb.takes(Takes::Threads) => self.threads = Some(threads),
            Word::Proposal(proposal) if verb.takes(Takes::Proposal) => {
                self.proposal = Some(proposal)
            }
            Word::Period(period) if verb.takes(Takes::Period) => self.period = period,
            Word::Confirmed if verb.takes(Takes::Confirmation) => self.is_confirmed = true,
            Word::Switch(switch) if verb.takes(Takes::Switch) => self.switch = Some(switch),
            _ => return Err(ParseError::Options(verb)),
        }
        Ok(())
    }
}

/// A code, perhaps with a polite word after it. `watch table 123` has eight letters too.
fn code_in(text: &str) -> Option<Code> {
    let (code, rest) =
        text.split_at(text.find(|letter| ('ก'..='๛').contains(&letter)).unwrap_or(text.len()));
    let is_options = words(text).is_some() && !text.contains('-') && text.contains(' ');
    Code::parse(code).filter(|_| !is_options && words(rest).is_some_and(|words| words.is_empty()))
}
