//! Moves, positions and games as text, in Thai and in Latin letters.
//!
//! One grammar reads every spelling of a move, for chat, the command line and records alike:
//! text becomes tokens, tokens become readings, and a position picks among the readings.

mod dialect;
mod fen;
mod illegal;
mod normalize;
mod reading;
mod record;
mod resolve;
#[cfg(test)]
mod tests;
mod token;
mod variations;
mod write;

pub(crate) use dialect::is_record_move;
pub use fen::{FenError, fen, read_fen, read_variant_fen};
pub(crate) use fen::{fen_of_state, looks_like_fen};
pub use illegal::Illegal;
pub(crate) use illegal::IllegalReason;
pub(crate) use normalize::{is_emoji, is_laughter, normalize};
pub(crate) use reading::{ParsedMove, Source};
pub(crate) use record::{Lines, MAX_PLIES, MAX_VARIATION_DEPTH, RecordErrorKind, report, result};
pub use record::{Record, RecordError, Records};
pub use resolve::{MoveError, read_move};
pub(crate) use resolve::{
    moves_meant, own_piece_named, read_move_with_pick, read_uci, read_uci_line,
};
pub(crate) use variations::Variations;
pub(crate) use write::{THAI_FILES, latin_letter, thai_letter, thai_name, thai_rules, thai_square};
pub use write::{san, thai};
