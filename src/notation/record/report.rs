//! A game as JSON, for programs.

use serde_json::{Value, json};

use crate::notation::fen;
use crate::rules::{CountKind, Game, Side};

/// One line of `makruk replay --json`.
pub(crate) fn report(game: &Game) -> Value {
    json!({
        "rules": game.variant().to_string(),
        "moves": game.moves().map(|played| played.to_string()).collect::<Vec<_>>(),
        "fen": fen(game),
        "count": game.count().map(|count| json!({
            "kind": if count.kind == CountKind::Board { "board" } else { "pieces" },
            "side": count.side.key(),
            "at": count.at,
            "limit": count.limit,
        })),
        "ending": game.ending().map(|ending| json!({
            "result": result(ending.winner),
            "reason": ending.reason.to_string(),
            "ply": ending.ply,
        })),
    })
}

/// The result of a finished game, as PGN writes it.
pub(crate) fn result(winner: Option<Side>) -> &'static str {
    match winner {
        Some(Side::White) => "1-0",
        Some(Side::Black) => "0-1",
        None => "1/2-1/2",
    }
}
