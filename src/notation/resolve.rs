//! Which legal moves a written move can mean.

use super::reading::Reading;
use super::token::PieceName;
use super::{Illegal, ParsedMove, Source, san};
use crate::rules::{Bitboard, Move, Position, Role, Square};

/// Why text is not exactly one legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not a move.
    #[error("that is not a move; write one like จ4, ม้า ง2, Nd2 or b1d2")]
    Unreadable,
    /// The text can mean each of these. If there is only one, the text may not be a move at all.
    #[error("that can mean {}", .0.iter().map(Move::to_string).collect::<Vec<_>>().join(" or "))]
    Ambiguous(Vec<Move>),
    /// The text is a move, but not a legal one.
    #[error(transparent)]
    Illegal(Illegal),
}

/// Reads one move as a person would type it: long or short Thai, SAN or UCI. It never guesses.
pub fn read_move(position: &Position, text: &str) -> Result<Move, MoveError> {
    let written = ParsedMove::parse(text, Source::Typed).ok_or(MoveError::Unreadable)?;
    match written.meanings(position).into_iter().next() {
        None => Err(MoveError::Illegal(written.explain(position))),
        Some(moves) if moves.len() == 1 && !written.may_be_chat => Ok(moves[0]),
        Some(moves) => Err(MoveError::Ambiguous(moves)),
    }
}

/// The same, for someone who may have picked up a piece. Of several moves that the text can mean,
/// it is then that piece's, if it has just one.
pub(crate) fn read_move_with_pick(
    position: &Position,
    text: &str,
    picked: Option<Square>,
) -> Result<Move, MoveError> {
    let read = read_move(position, text);
    let Err(MoveError::Ambiguous(moves)) = &read else { return read };
    let mut its_own = moves.iter().copied().filter(|legal| Some(legal.from) == picked);
    its_own.next().filter(|_| moves.len() > 1 && its_own.next().is_none()).map_or(read, Ok)
}

/// Every legal move that typed text can mean.
pub(crate) fn moves_meant(position: &Position, text: &str) -> Vec<Move> {
    match read_move(position, text) {
        Ok(meant) => vec![meant],
        Err(MoveError::Ambiguous(meant)) => meant,
        Err(_) => Vec::new(),
    }
}

/// The square, if typed text is one of the mover's own pieces with where it stands: `ม้า ข1`.
pub(crate) fn own_piece_named(position: &Position, text: &str) -> Option<Square> {
    let Reading { name, file, rank, takes, to, .. } =
        ParsedMove::parse(text, Source::Typed)?.reading;
    let own = position.side(position.turn()) & name?.matching_pieces(position);
    to.filter(|&square| own.has(square) && !takes && file.is_none() && rank.is_none())
}

/// Reads a legal move that a program wrote.
pub(crate) fn read_uci(position: &Position, uci: &str) -> Option<Move> {
    let (from, to) = uci.strip_suffix('m').unwrap_or(uci).split_at_checked(2)?;
    position.legal_move(Square::from_latin(from)?, Square::from_latin(to)?)
}

/// The same for moves in a row, with spaces between them.
pub(crate) fn read_uci_line(mut position: Position, line: &str) -> Option<Vec<Move>> {
    let read =
        |uci: &str| read_uci(&position, uci).inspect(|&played| position = position.after(played));
    line.split_whitespace().map(read).collect()
}

impl ParsedMove {
    /// The legal moves that this can mean, in groups from the likeliest down. The moves of one
    /// group are equally likely, and no group is empty.
    pub(super) fn meanings(&self, position: &Position) -> Vec<Vec<Move>> {
        // `first` and `second` read the first letter as a file. Its moves as a piece join `first`
        // if they are as likely, and are `last` if not.
        let [mut first, mut second] = self.main_reading(position).meanings(position, self.source);
        let mut last = Vec::new();
        if let Some(piece_reading) = self.piece_reading {
            let mut piece_moves = piece_reading.meanings(position, self.source).concat();
            let names_own_square =
                self.reading.origin().is_some_and(|from| position.side(position.turn()).has(from));
            if self.reading.rank.is_none() {
                // Nobody writes a pawn's step as คค4: that is a khon's move, legal or not.
                let captures = |pawn: &Move| position.occupied().has(pawn.to);
                first.retain(captures);
                second.retain(captures);
            }
            match self.source {
                Source::Typed if names_own_square => {}
                Source::Typed if self.small_b => last = piece_moves,
                Source::Record if names_own_square && !piece_reading.needs_its_rank(position) => {
                    last = piece_moves
                }
                _ => first.append(&mut piece_moves),
            }
        }
        first.sort_unstable();
        first.dedup();
        second.retain(|other| !first.contains(other));
        last.retain(|other| !first.contains(other));
        [first, second, last].into_iter().filter(|group| !group.is_empty()).collect()
    }

    /// The reading, with its letter taken as the association's if that piece stands on its origin.
    pub(super) fn main_reading(&self, position: &Position) -> Reading {
        let on_origin = self.reading.origin().and_then(|from| position.role_at(from));
        match self.association_role.filter(|&role| on_origin == Some(role)) {
            Some(role) if self.reading.name.is_some() => {
                Reading { name: Some(PieceName::Role(role)), ..self.reading }
            }
            _ => self.reading,
        }
    }
}

impl Reading {
    /// The legal moves that fit: those that the name means first, then those it falls back on.
    pub(super) fn meanings(&self, position: &Position, source: Source) -> [Vec<Move>; 2] {
        let mut groups = [Vec::new(), Vec::new()];
        if self.side.is_some_and(|side| side != position.turn()) {
            return groups;
        }
        let pieces = self.pieces(position);
        for &legal in &position.moves_to(self.targets(position)) {
            let Some(role) = position.role_at(legal.from).filter(|_| pieces.has(legal.from)) else {
                continue;
            };
            let is_first_choice = match self.piece_name() {
                None if self.takes || self.file.is_some() => true,
                None => role == Role::Pawn && legal.from.file() == legal.to.file(),
                Some(PieceName::Role(named)) => role == named,
                Some(PieceName::LetterP) if source == Source::Record => role == Role::PromotedPawn,
                Some(PieceName::LetterP | PieceName::LetterMo) => true,
            };
            groups[usize::from(!is_first_choice)].push(legal);
        }
        groups.iter_mut().for_each(|group| group.sort_unstable());
        groups
    }

    /// The mover's pieces that match the name and the origin.
    pub(super) fn pieces(&self, position: &Position) -> Bitboard {
        position.side(position.turn())
            & self.piece_name().map_or(Bitboard::FULL, |name| name.matching_pieces(position))
            & self.file.map_or(Bitboard::FULL, Bitboard::file)
            & self.rank.map_or(Bitboard::FULL, Bitboard::rank)
    }

    /// The piece that is named or implied. A file with no piece and no rank is a pawn's, as in
    /// `exd4`.
    pub(super) fn piece_name(&self) -> Option<PieceName> {
        let only_a_file = self.file.is_some() && self.rank.is_none();
        self.name.or(only_a_file.then_some(PieceName::Role(Role::Pawn)))
    }

    /// The squares that match the destination, the capture mark and the victim.
    fn targets(&self, position: &Position) -> Bitboard {
        let victims = self.victim.map_or(Bitboard::FULL, |name| name.matching_pieces(position));
        let named = self.to.map_or(Bitboard::FULL, Bitboard::of);
        if self.takes { named & position.occupied() & victims } else { named }
    }

    /// Whether SAN would give an origin for this move. If not, a record that has one more likely
    /// means a square, such as ค3, than a piece and its rank.
    fn needs_its_rank(&self, position: &Position) -> bool {
        let short = |legal: &Move| san(position, *legal).replace('x', "");
        let moves = self.meanings(position, Source::Record).concat();
        moves.iter().any(|legal| !short(legal)[1..].starts_with(&legal.to.to_string()))
    }
}

impl PieceName {
    pub(super) fn role(self) -> Role {
        match self {
            Self::Role(role) => role,
            Self::LetterMo => Role::Ma,
            Self::LetterP => Role::Pawn,
        }
    }

    /// The pieces, of either side, that may be called this.
    fn matching_pieces(self, position: &Position) -> Bitboard {
        match self.role() {
            role @ (Role::Pawn | Role::Met) => {
                position.role(role) | position.role(Role::PromotedPawn)
            }
            role => position.role(role),
        }
    }
}
