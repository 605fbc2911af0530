//! Parses tokens into the readings of a move, before any position is consulted.

use super::token::{PieceName, Token, association_role, tokens};
use super::{is_emoji, is_laughter, normalize};
use crate::rules::{Role, Side, Square};

/// No move is written in more bytes than this.
const MAX_MOVE_BYTES: usize = 400;

/// Where a move was written, which decides what `?`, `b`, `B` and `P` mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Typed,
    Record,
}

/// One way to understand a written move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reading {
    pub name: Option<PieceName>,
    pub side: Option<Side>,
    pub file: Option<u8>,
    pub rank: Option<u8>,
    pub takes: bool,
    pub victim: Option<PieceName>,
    /// `None` for a capture that names only the pieces.
    pub to: Option<Square>,
}

impl Reading {
    pub fn origin(&self) -> Option<Square> {
        Square::new(self.file?, self.rank?)
    }
}

/// A move as someone wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ParsedMove {
    pub(super) reading: Reading,
    /// The reading with the first letter as a piece, when it names a file too: ข, ค, ง, `b` or `B`.
    pub(super) piece_reading: Option<Reading>,
    /// The first letter is a lower-case `b`, which is a file sooner than a khon.
    pub(super) small_b: bool,
    /// What its first letter means to the association, if an origin square can show which is meant.
    pub(super) association_role: Option<Role>,
    /// The same words are ordinary talk, as ขอสี่ and กินเรือ are.
    pub may_be_chat: bool,
    pub(super) source: Source,
}

impl ParsedMove {
    /// `None` unless the whole of `text` is one move.
    pub fn parse(text: &str, source: Source) -> Option<Self> {
        if text.len() > MAX_MOVE_BYTES {
            return None;
        }
        let text = normalize(text);
        let is_typed = source == Source::Typed;
        let text =
            without_move_number(if is_typed { without_reactions(&text) } else { text.trim() });
        let tokens = tokens(text)?;
        let parsed = Self::with_square(&tokens, source)
            .or_else(|| Self::without_square(&tokens).filter(|_| is_typed))?;
        let has_origin = is_typed && parsed.reading.origin().is_some();
        Some(Self { association_role: association_role(text).filter(|_| has_origin), ..parsed })
    }

    fn with_square(tokens: &[Token], source: Source) -> Option<Self> {
        let rank = tokens.iter().rposition(|token| matches!(token, Token::Rank(_)))?;
        let ([head @ .., file, Token::Rank(rank)], tail) = tokens.split_at(rank + 1) else {
            return None;
        };
        let to = Square::new(file.file()?, *rank)?;
        let parsed = are_marks(tail, source).then(|| Self::from_head(head, Some(to), source))??;
        let is_bare_kho = head.is_empty() && *file == Token::SpokenKho;
        Some(Self { may_be_chat: is_bare_kho && source == Source::Typed, ..parsed })
    }

    /// A typed capture such as เบี้ยกินเบี้ย.
    fn without_square(tokens: &[Token]) -> Option<Self> {
        let last =
            tokens.iter().rposition(|token| !matches!(token, Token::Check | Token::Remark))?;
        let head = &tokens[..=last];
        let parsed = Self::from_head(head, None, Source::Typed)?;
        let Reading { name, file, takes, victim, .. } = parsed.reading;
        let names_a_piece = head.iter().any(|token| matches!(token, Token::Piece(_)));
        let may_be_chat = victim.is_none() || name.is_none() && file.is_none();
        (takes && names_a_piece).then_some(Self { may_be_chat, ..parsed })
    }

    /// Reads what stands before the destination: piece, origin, capture and victim.
    fn from_head(head: &[Token], to: Option<Square>, source: Source) -> Option<Self> {
        let mut head = Cursor(head.strip_suffix(&[Token::Check]).unwrap_or(head));
        let leading_colour = head.take(Token::colour);
        let first = head.0.first().copied();

        // A letter that may be a file is a piece for certain only before another file or a colour.
        let is_file = match head.0 {
            [_, next, ..] if next.file().is_some() || next.colour().is_some() => false,
            [Token::FileOrPiece(1, Role::Khon), ..] => source == Source::Typed,
            [first, ..] => first.file().is_some(),
            [] => false,
        };
        // A record has these letters only in a dialect, which is translated before it is parsed.
        let may_be_piece = match first {
            Some(Token::AssociationLetter { is_capital, .. }) => {
                source == Source::Typed && (is_capital || !is_file)
            }
            Some(Token::SmallB) => source == Source::Typed || !is_file,
            _ => true,
        };
        let name = if is_file || !may_be_piece { None } else { head.take(Token::name) };
        let side = head.take(Token::colour).or(leading_colour);
        let (file, rank) = (head.take(Token::file), head.take(Token::rank));
        let takes = head.take(|token| (token == Token::Takes).then_some(())).is_some();
        let victim = takes.then(|| head.take(Token::name)).flatten();
        if victim.is_some() {
            head.take(Token::colour);
        }
        if !head.0.is_empty() || rank.is_some() && file.is_none() && name.is_none() {
            return None;
        }

        let reading = Reading { name, side, file, rank, takes, victim, to };
        let small_b = first == Some(Token::SmallB);
        let piece_reading = (first.and_then(Token::name))
            .filter(|_| is_file && may_be_piece)
            .map(|name| Reading { name: Some(name), file: None, ..reading });
        Some(Self {
            reading,
            piece_reading,
            small_b,
            association_role: None,
            may_be_chat: false,
            source,
        })
    }
}

/// Whether tidied text holds only marks that may follow a move, such as รุก or `+`. A leading หงาย
/// is such a mark only if the last move `flipped` a pawn.
pub(super) fn is_only_marks(text: &str, flipped: impl Fn() -> bool) -> bool {
    tokens(text).is_some_and(|tokens| match tokens.first() {
        Some(Token::Flip) => are_marks(&tokens, Source::Record) && flipped(),
        Some(Token::Piece(_) | Token::FileOrPiece(..)) => false,
        _ => are_marks(&tokens, Source::Record),
    })
}

/// Whether tidied text consists of move tokens, even if they make only part of a move.
pub(super) fn is_notation(text: &str) -> bool {
    tokens(text).is_some()
}

/// Whether these tokens may follow the destination: promotion, check and remarks.
fn are_marks(mut tail: &[Token], source: Source) -> bool {
    let promoted = |name: Option<PieceName>| {
        matches!(
            name,
            Some(
                PieceName::Role(Role::Met | Role::PromotedPawn)
                    | PieceName::LetterP
                    | PieceName::LetterMo
            )
        )
    };
    loop {
        tail = match tail {
            [] => return true,
            [Token::Equals, letter, rest @ ..] if promoted(letter.name()) => rest,
            [Token::Piece(PieceName::Role(Role::Met)) | Token::Flip, rest @ ..] => rest,
            [Token::Equals | Token::Check | Token::Remark, rest @ ..] => rest,
            [Token::Question, rest @ ..] if source == Source::Record => rest,
            _ => return false,
        };
    }
}

/// `text` without the laughter (555) after it, or the emoji at its ends. LINE writes its own
/// emoji as a name in brackets, such as `(smile)`.
fn without_reactions(mut text: &str) -> &str {
    let is_name = |name: &str| {
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b' ')
    };
    loop {
        text = text.trim_matches(|letter: char| {
            letter.is_whitespace() || is_emoji(letter) && !"⁉❓❔".contains(letter)
        });
        text = if let Some((name, rest)) =
            text.strip_prefix('(').and_then(|rest| rest.split_once(')'))
            && is_name(name)
        {
            rest
        } else if let Some((rest, name)) =
            text.strip_suffix(')').and_then(|rest| rest.rsplit_once('('))
            && is_name(name)
        {
            rest
        } else if let Some((rest, word)) = text.rsplit_once(' ')
            && is_laughter(word)
        {
            rest
        } else {
            return text;
        };
    }
}

fn without_move_number(text: &str) -> &str {
    let text = text.strip_prefix("เดิน").map_or(text, str::trim_start);
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    match text.len() - rest.len() {
        1..=4 => rest.strip_prefix([')', '.', '…', ' ']).unwrap_or(text),
        _ => text,
    }
}

struct Cursor<'a>(&'a [Token]);

impl Cursor<'_> {
    fn take<T>(&mut self, read: impl Fn(Token) -> Option<T>) -> Option<T> {
        let (&first, rest) = self.0.split_first()?;
        read(first).inspect(|_| self.0 = rest)
    }
}

impl Token {
    fn name(self) -> Option<PieceName> {
        match self {
            Self::Piece(name) => Some(name),
            Self::FileOrPiece(_, role) | Self::AssociationLetter { role, .. } => {
                Some(PieceName::Role(role))
            }
            Self::SmallB => Some(PieceName::Role(Role::Khon)),
            Self::Flip => Some(PieceName::Role(Role::PromotedPawn)),
            _ => None,
        }
    }

    fn file(self) -> Option<u8> {
        match self {
            Self::File(file)
            | Self::FileOrPiece(file, _)
            | Self::AssociationLetter { file, .. } => Some(file),
            Self::SmallB | Self::SpokenKho => Some(1),
            _ => None,
        }
    }

    fn rank(self) -> Option<u8> {
        if let Self::Rank(rank) = self { Some(rank) } else { None }
    }

    fn colour(self) -> Option<Side> {
        if let Self::Colour(side) = self { Some(side) } else { None }
    }
}
