//! Replays a raw game. Where a move has several readings, backtracking finds the one that fits.

use std::borrow::Cow;

use super::lexer::Part;
use super::raw_game::RawGame;
use super::{MAX_PLIES, Record, RecordError, RecordErrorKind, find_tag};
use crate::notation::dialect::Dialect;
use crate::notation::fen::read_fen_in;
use crate::notation::reading::is_only_marks;
use crate::notation::{ParsedMove, Source};
use crate::rules::{Game, Move, Position, Variant};

/// `ม้า ขาว ข 1 กิน เบี้ย ง 2` is the most words that one move takes.
const MAX_WORDS_PER_MOVE: usize = 8;
/// The most ambiguous moves in one game.
const MAX_BRANCH_DEPTH: usize = 128;
/// The most moves tried for one game, over all its branches.
const MAX_TRIES: usize = 10 * MAX_PLIES;

impl RawGame {
    pub fn replay(self, rules: Option<Variant>, fen: Option<&str>) -> Result<Record, RecordError> {
        let heading_error = |cause: RecordErrorKind| RecordError::on_line(self.first_line, cause);
        let tagged =
            find_tag(&self.tags, "Variant").map(variant).transpose().map_err(heading_error)?;
        let under = |dialect: Dialect, rules: Variant| {
            let game = match find_tag(&self.tags, "FEN").or(fen) {
                Some(fen) => read_fen_in(dialect, fen, rules).map_err(|error| Failure {
                    part: 0,
                    error: heading_error(RecordErrorKind::Fen(error)),
                })?,
                None => Game::of_variant(rules),
            };
            let record = Record::new(Vec::new(), game);
            Replay { parts: &self.parts, dialect, tries: 0 }.replay_from(record, 0, 0)
        };
        let in_dialect = |dialect: Dialect| match tagged.or(rules).or(self.title_rules) {
            Some(rules) => under(dialect, rules),
            None => or_try(under(dialect, Variant::Standard), || under(dialect, Variant::House)),
        };
        let [usual, others @ ..] = Dialect::ALL;
        let outcome = others
            .into_iter()
            .fold(in_dialect(usual), |outcome, other| or_try(outcome, || in_dialect(other)));
        outcome.map(|record| Record { tags: self.tags, ..record }).map_err(|failure| failure.error)
    }
}

/// Tries another way to read a record, unless the first has replayed it, even in two ways.
fn or_try(
    first: Result<Record, Failure>,
    other: impl FnOnce() -> Result<Record, Failure>,
) -> Result<Record, Failure> {
    first.or_else(|failure| match failure.error.cause {
        RecordErrorKind::TwoReadings(..) => Err(failure),
        _ => other().map_err(|other| failure.furthest(other)),
    })
}

fn variant(tag: &str) -> Result<Variant, RecordErrorKind> {
    match tag.trim().to_lowercase().as_str() {
        "makruk" | "standard" | "thai" | "thai chess" | "หมากรุกไทย" => {
            Ok(Variant::Standard)
        }
        "house" => Ok(Variant::House),
        "makpong" | "หมากป้อง" => Ok(Variant::Makpong),
        _ => Err(RecordErrorKind::Variant),
    }
}

struct Failure {
    /// The index of the part that failed. Of several branches, the one that got furthest is
    /// reported.
    part: usize,
    error: RecordError,
}

impl Failure {
    fn furthest(self, other: Self) -> Self {
        if other.part > self.part { other } else { self }
    }
}

struct Replay<'a> {
    parts: &'a [(usize, Part)],
    dialect: Dialect,
    tries: usize,
}

/// Legal moves in groups, from the likeliest down.
type Meanings = Vec<Vec<Move>>;

/// The words of one move.
#[derive(Clone, Copy)]
struct Span {
    start: usize,
    end: usize,
}

impl Replay<'_> {
    fn replay_from(
        &mut self,
        mut record: Record,
        mut at: usize,
        branch_depth: usize,
    ) -> Result<Record, Failure> {
        while let Some((_, part)) = self.parts.get(at) {
            let game = &mut record.game;
            let span = Span { start: at, end: at + 1 };
            at += 1;
            match part {
                Part::Separator => {}
                Part::Number(number) => self.check_number(game, *number, span)?,
                Part::Assisted => record.assisted.extend(game.plies().checked_sub(1)),
                Part::Clock(seconds) => {
                    record.clocks.extend(game.plies().checked_sub(1).map(|ply| (ply, *seconds)))
                }
                Part::StartCount => game
                    .start_count()
                    .map_err(|why| self.fail(game, span, RecordErrorKind::Count(why)))?,
                Part::StopCount => game
                    .stop_count()
                    .map_err(|why| self.fail(game, span, RecordErrorKind::Count(why)))?,
                Part::Word(word) if is_filler(word, game) => {}
                Part::Word(_) => {
                    self.tries += 1;
                    if game.plies() == MAX_PLIES {
                        return Err(self.fail(game, span, RecordErrorKind::TooLong));
                    } else if self.tries > MAX_TRIES || branch_depth > MAX_BRANCH_DEPTH {
                        return Err(self.fail(game, span, RecordErrorKind::TooManyReadings));
                    }
                    let (span, meanings) = self
                        .next_move(game.position(), span.start)
                        .map_err(|(span, cause)| self.fail(game, span, cause))?;
                    match &meanings[..] {
                        [only] if only.len() == 1 => game.play_unchecked(only[0]),
                        _ => return self.try_readings(&record, span, &meanings, branch_depth),
                    }
                    at = span.end;
                }
            }
        }
        Ok(record)
    }

    /// Refuses a move number that is out of order. A lost line, or a sheet in two columns, can
    /// leave every move legal and the game wrong.
    fn check_number(&self, game: &Game, number: usize, span: Span) -> Result<(), Failure> {
        let mut earlier = self.parts[..span.start].iter().filter_map(|(_, part)| {
            if let Part::Number(number) = part { Some(*number) } else { None }
        });
        let Some(previous) = earlier.next_back() else { return Ok(()) };
        let first = earlier.next().unwrap_or(previous);
        // Some people number every ply, and some only every few moves.
        if matches!(number.checked_sub(previous), Some(0 | 1))
            || number.checked_sub(first) == Some(game.move_number() - 1)
        {
            return Ok(());
        }
        Err(self.fail(game, span, RecordErrorKind::Misnumbered { previous, number }))
    }

    /// Tries each group of readings in turn. Two of one group that both replay are an error.
    fn try_readings(
        &mut self,
        record: &Record,
        span: Span,
        meanings: &[Vec<Move>],
        branch_depth: usize,
    ) -> Result<Record, Failure> {
        let mut furthest = self.fail(&record.game, span, RecordErrorKind::NotAMove);
        for group in meanings {
            let mut found: Option<(Move, Record)> = None;
            for &reading in group {
                let mut branch = record.clone();
                branch.game.play_unchecked(reading);
                match (self.replay_from(branch, span.end, branch_depth + 1), &found) {
                    (Ok(_), Some((first, _))) => {
                        return Err(self.fail(
                            &record.game,
                            span,
                            RecordErrorKind::TwoReadings(*first, reading),
                        ));
                    }
                    (Ok(whole), None) => found = Some((reading, whole)),
                    (Err(failure), _) if failure.part == usize::MAX => return Err(failure),
                    (Err(failure), _) => furthest = furthest.furthest(failure),
                }
            }
            if let Some((_, whole)) = found {
                return Ok(whole);
            }
        }
        Err(furthest)
    }

    /// The fewest words from `start` that make a legal move. `จ3 จ4` is one move if the mover
    /// has a piece on จ3 and two if not, so the shortest is never wrong.
    fn next_move(
        &self,
        position: &Position,
        start: usize,
    ) -> Result<(Span, Meanings), (Span, RecordErrorKind)> {
        let mut refused: Option<(Span, ParsedMove)> = None;
        for end in start + 1..=start + MAX_WORDS_PER_MOVE {
            if !matches!(self.parts.get(end - 1), Some((_, Part::Word(_)))) {
                break;
            }
            let span = Span { start, end };
            let text = self.text(span);
            let parse = |text: Cow<'_, str>| ParsedMove::parse(&text, Source::Record);
            let Some(written) = self.dialect.translate(&text).and_then(parse) else { continue };
            let meanings = written.meanings(position);
            if !meanings.is_empty() {
                return Ok((span, meanings));
            }
            // In `จ3 จ5`, blame the whole move, not the first word as a move to จ3.
            let was_origin = |first: &ParsedMove| {
                first.reading.to.is_some_and(|to| position.side(position.turn()).has(to))
                    && written.reading.origin().is_some()
            };
            if refused.is_none_or(|(_, first)| was_origin(&first)) {
                refused = Some((span, written));
            }
        }
        Err(match refused {
            Some((span, _)) if position.count_moves() == 0 => (span, RecordErrorKind::Over),
            Some((span, written)) => (span, RecordErrorKind::Illegal(written.explain(position))),
            None => (Span { start, end: start + 1 }, RecordErrorKind::NotAMove),
        })
    }

    fn text(&self, span: Span) -> String {
        let words = self.parts[span.start..span.end].iter().map(|(_, part)| match part {
            Part::Word(word) => word.as_str(),
            _ => "",
        });
        words.collect::<Vec<_>>().join(" ")
    }

    fn fail(&self, game: &Game, span: Span, cause: RecordErrorKind) -> Failure {
        let text: String =
            self.text(span).chars().filter(|letter| !letter.is_control()).take(40).collect();
        // No other reading can fix these, so they outrank every other failure.
        let is_final = matches!(
            cause,
            RecordErrorKind::TwoReadings(..)
                | RecordErrorKind::TooManyReadings
                | RecordErrorKind::TooLong
        );
        Failure {
            part: if is_final { usize::MAX } else { span.start },
            error: RecordError {
                line: self.parts[span.start].0,
                at: (!text.is_empty()).then_some((game.move_number(), text)),
                cause,
            },
        }
    }
}

/// A move number without its dot, or marks that belong to the move before.
fn is_filler(word: &str, game: &Game) -> bool {
    word.parse::<u16>().is_ok()
        || is_only_marks(word, || game.last_move().is_some_and(|last| last.flips))
}
