//! A move by taps, on any board: a piece, and then a square.

use crate::chat::{Button, ButtonKind, GamePhrase, Language, Picker, Tone, Verb};
use crate::domain::Target;
use crate::rules::{Move, Position, Side, Square};

/// The buttons that make a move in one position.
#[derive(Clone, Copy)]
pub struct MoveButtons<'a> {
    pub position: &'a Position,
    pub target: Target,
    pub language: Language,
}

impl MoveButtons<'_> {
    pub fn for_move(self, legal: Move) -> Button {
        Button::new(self.language.notate(self.position, legal), Verb::MOVE, legal)
            .tied_to(self.target)
            .with_tone(Tone::Main)
    }

    /// One for each square that a piece can go to.
    pub fn destinations(self, from: Square) -> impl Iterator<Item = Button> {
        self.position.moves_from(from).into_iter().map(move |legal| {
            let place = GamePhrase::Destination(legal.to, self.position.role_at(legal.to));
            Button { label: self.language.say(place), ..self.for_move(legal) }
        })
    }

    /// The pieces that can move, the strongest first. `turned` is the side at the bottom, if that is
    /// not the `usual` one.
    pub fn picker(self, picked: Option<Square>, usual: Side, turned: Option<Side>) -> Picker {
        let Self { position, language, .. } = self;
        let mut movable: Vec<_> = position
            .legal_moves()
            .iter()
            .filter_map(|legal| Some((position.role_at(legal.from)?, legal.from)))
            .collect();
        movable.dedup();
        movable.sort_by_key(|&(role, from)| (std::cmp::Reverse(role as u8), from.file()));
        let piece = |&(role, from): &(_, Square)| {
            let label = format!("{} {}", language.role(role), language.square(from));
            self.tap(label, Verb::PICK, from, turned)
        };
        let squares = Square::seen_by(turned.unwrap_or(usual));
        Picker {
            prompt: language.say(GamePhrase::PickAPiece(position.turn())),
            pieces: movable.iter().map(piece).collect(),
            picked: movable.iter().position(|&(_, from)| Some(from) == picked),
            squares: squares.map(|square| self.square(square, turned)).collect(),
        }
    }

    /// Only the tap that picks up a piece is echoed. The other is answered by the next board.
    fn square(self, square: Square, turned: Option<Side>) -> Button {
        let Self { position, language, .. } = self;
        let name = language.square(square);
        let (label, kind) = match position.piece_at(square) {
            Some(own) if own.side == position.turn() => {
                (format!("{} {name}", language.role(own.role)), ButtonKind::Echoed)
            }
            _ => (format!("→ {name}"), ButtonKind::Silent),
        };
        self.tap(label, Verb::TOUCH, square, turned).with_kind(kind)
    }

    fn tap(self, label: String, verb: Verb, square: Square, turned: Option<Side>) -> Button {
        Button::new(label, verb, format!("{square} {}", turned.map_or("", Side::key)))
            .tied_to(self.target)
    }
}
