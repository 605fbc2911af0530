//! A record that someone has pasted, opened to be stepped through.

use super::board::{picture_of_record, shown};
use crate::chat::{
    Button, Card, CommonPhrase, GamePhrase, Language, Link, MakpongPhrase, PageWords, StudyPhrase,
    Tone, Verb,
};
use crate::domain::{Bookmark, PersonId, clean_name};
use crate::notation::{
    MAX_PLIES, ParsedMove, Record, RecordError, Records, Source, looks_like_fen,
};
use crate::rules::Variant;

const MOST_GAMES: usize = 50;
const MOST_ERRORS: usize = 3;
/// The plies that the long step skips.
const LONG_STEP: usize = 10;

/// How a room steps through a study, with the bot's public address if it has one.
#[derive(Clone, Copy)]
pub enum Stepping<'a> {
    ByButtons(Option<&'a str>),
    /// Each step in the chat would be another board that stays there.
    OnPage(&'a str),
}

/// A record of one or more games. Only one is kept replayed, since that takes many times its text.
#[derive(Default)]
pub struct Study {
    /// For a new study, what to store: the moves, the names and the result, and nothing else that
    /// was pasted.
    pub pgn: String,
    /// The players of a table's game, or whoever pasted a record.
    pub owners: Vec<PersonId>,
    games: usize,
    /// With its index.
    open: Option<(usize, Record)>,
    errors: Vec<(usize, RecordError)>,
    has_more: bool,
}

impl Study {
    /// A position alone does not show which rules it is meant for, so it takes the room's.
    pub fn read(bytes: &[u8], room_rules: Variant) -> Self {
        let is_fen = str::from_utf8(bytes).is_ok_and(|text| {
            let mut words = text.split_whitespace().skip_while(|word| word.starts_with("FEN"));
            words.next().is_some_and(looks_like_fen)
                && words.all(|field| ParsedMove::parse(field, Source::Record).is_none())
        });
        let mut records = Records::new(bytes).variant(is_fen.then_some(room_rules));
        let mut study = Self::default();
        for (number, record) in (1..=MOST_GAMES).zip(&mut records) {
            match record {
                Ok(record) => study.add(record),
                Err(error) => study.errors.push((number, error)),
            }
        }
        Self { has_more: records.next().is_some(), ..study }
    }

    pub fn of(record: Record) -> Self {
        let mut study = Self::default();
        study.add(record);
        study
    }

    /// Opens one game of a stored study, and replays no other.
    pub fn reopen(pgn: &str, index: usize) -> Self {
        // In the bot's own PGN, a tag follows a blank line only where a game begins.
        let later = pgn.match_indices("\n\n[").map(|(at, _)| at);
        let starts: Vec<_> = [0].into_iter().chain(later).collect();
        let record = starts
            .get(index)
            .and_then(|&start| Records::new(&pgn.as_bytes()[start..]).next()?.ok());
        Self { games: starts.len(), open: record.map(|record| (index, record)), ..Self::default() }
    }

    /// Opens another of the games that have been read.
    pub fn at_game(self, index: usize) -> Self {
        if index == 0 { self } else { Self { open: Self::reopen(&self.pgn, index).open, ..self } }
    }

    pub fn count_games(&self) -> usize {
        self.games
    }

    pub fn owned_by(self, owners: Vec<PersonId>) -> Self {
        Self { owners, ..self }
    }

    /// `None` unless that is the game that is open.
    pub fn game(&self, index: usize) -> Option<&Record> {
        self.open.as_ref().filter(|(open, _)| *open == index).map(|(_, record)| record)
    }

    fn add(&mut self, mut record: Record) {
        let tag = |name: &str| Some((name.to_owned(), clean_name(record.tag(name)?)));
        record.tags = ["White", "Black", "Result"].into_iter().filter_map(tag).collect();
        record.clocks.clear();
        self.pgn += if self.games == 0 { "" } else { "\n" };
        self.pgn += &record.pgn();
        self.games += 1;
        self.open.get_or_insert((0, record));
    }

    /// What was left out and why, or else that there was nothing to read.
    pub fn problems(&self, language: Language) -> Vec<String> {
        if self.games == 0 && self.errors.is_empty() {
            vec![language.say(StudyPhrase::NoRecord)]
        } else {
            self.errors(language)
        }
    }

    pub fn errors(&self, language: Language) -> Vec<String> {
        let is_alone = self.games + self.errors.len() == 1;
        let errors = self
            .errors
            .iter()
            .map(|(game, error)| StudyPhrase::BadRecord((!is_alone).then_some(*game), error));
        let unlisted = self.errors.len().checked_sub(MOST_ERRORS).filter(|&more| more > 0);
        (errors.take(MOST_ERRORS))
            .chain(unlisted.map(StudyPhrase::MoreBadRecords))
            .chain(self.has_more.then_some(StudyPhrase::OnlyFirstGames(MOST_GAMES)))
            .map(|phrase| language.say(phrase))
            .collect()
    }

    /// `None` if there is no such game. A ply past the end is the end.
    pub fn card(&self, at: &Bookmark, stepping: Stepping<'_>, language: Language) -> Option<Card> {
        let record = self.game(at.game)?;
        let (game, plies) = (record.game.until(at.ply), record.game.plies());
        let ply = game.plies();
        let picture = picture_of_record(record, ply, language).seen_by(at.bottom);
        let names = &picture.names;

        let mut words = Vec::new();
        words.extend(
            (self.games > 1).then(|| language.say(StudyPhrase::GameOf(at.game + 1, self.games))),
        );
        if let Some((position, played)) = game.history().last() {
            let tell = if record.assisted.contains(&(ply - 1)) {
                GamePhrase::Assisted
            } else {
                GamePhrase::Moved
            };
            words.push(
                language.say(CommonPhrase::MoveNumber(record.game.until(ply - 1).move_number())),
            );
            words.push(
                language.say(tell(&names[position.turn()], &language.notate(position, played))),
            );
        } else if game.ending().is_none() {
            words.push(language.say(StudyPhrase::ToMove(game.position().turn())));
        }
        words.extend((plies > 0).then(|| format!("{ply}/{plies}")));
        match game.ending() {
            Some(ending) if ending.ply == ply => {
                words.push(language.say(GamePhrase::EndedByRules(ending, plies - ply)))
            }
            _ => words.extend(
                record
                    .tag("Result")
                    .filter(|&result| ply == plies && result != "*")
                    .map(clean_name),
            ),
        }
        words.extend(MakpongPhrase::of_mate(game.position()).map(|why| language.say(why)));

        let card = Card {
            board: Some(shown(picture, language)),
            owners: self.owners.clone(),
            ..Card::saying(words.join(" · "))
        };
        let at = &Bookmark { ply, ..at.clone() };
        let (card, flip) = match stepping {
            Stepping::OnPage(origin) => {
                let link = Link {
                    label: language.say(StudyPhrase::StepOnPage),
                    ..at.link(origin, language)
                };
                (Card { links: vec![link], ..card }, None)
            }
            Stepping::ByButtons(origin) => {
                let links = Vec::from_iter(origin.map(|origin| at.link(origin, language)));
                let other_side = Bookmark { bottom: !at.bottom, ..at.clone() };
                let flip = Button::new(
                    language.say(GamePhrase::SeenBy(!at.bottom)),
                    Verb::STEP,
                    other_side,
                );
                (Self::with_steps(Card { links, ..card }, at, plies, language), Some(flip))
            }
        };
        let here = |verb: Verb| Button::new(verb.label(language), verb, at);
        let next = Bookmark { game: (at.game + 1) % self.games, ply: 0, ..at.clone() };
        let is_playable = game.ending().is_none();
        let others = [
            flip,
            is_playable.then(|| here(Verb::TRY)),
            is_playable.then(|| here(Verb::PLAY_FROM)),
            record.is_finished().then(|| here(Verb::REVIEW)),
            (self.games > 1)
                .then(|| Button::new(language.say(StudyPhrase::NextGame), Verb::STEP, next)),
        ];
        Some(card.with_buttons(others.into_iter().flatten()))
    }

    fn with_steps(card: Card, at: &Bookmark, plies: usize, language: Language) -> Card {
        let ply = at.ply;
        let step = |(label, ply): (StudyPhrase<'_>, usize)| {
            Button::new(language.say(label), Verb::STEP, Bookmark { ply, ..at.clone() })
        };
        // Two buttons may not do the same, so a long step is offered only where it is longer.
        let near = [
            (ply > 1).then_some((StudyPhrase::ToStart, 0)),
            ply.checked_sub(1).map(|back| (StudyPhrase::Back(1), back)),
            (ply < plies).then_some((StudyPhrase::Forward(1), ply + 1)),
            (ply + 1 < plies).then_some((StudyPhrase::ToEnd, plies)),
        ];
        let far = [
            (ply > LONG_STEP).then(|| (StudyPhrase::Back(LONG_STEP), ply - LONG_STEP)),
            (ply + LONG_STEP < plies).then_some((StudyPhrase::Forward(LONG_STEP), ply + LONG_STEP)),
        ];
        card.with_buttons(near.into_iter().flatten().map(|each| step(each).with_tone(Tone::Main)))
            .with_buttons(far.into_iter().flatten().map(step))
    }
}

impl Bookmark {
    /// The same place on the page's study board.
    fn link(&self, origin: &str, language: Language) -> Link {
        let (Self { key, game, .. }, bottom) = (self, self.bottom as usize);
        let ply = self.ply.min(MAX_PLIES);
        Link {
            label: PageWords::of(language).study.to_owned(),
            url: format!("{origin}/study?record={key}&game={game}&at={ply}&bottom={bottom}"),
        }
    }
}
