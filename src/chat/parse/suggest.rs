//! Completes a half-typed move.

use crate::chat::{CommonPhrase, Language};
use crate::domain::table::Table;
use crate::notation::{moves_meant, normalize, san, thai};
use crate::rules::Move;

/// The legal moves at `tables` that fit `typed`, each spelt so that it can be sent as it is.
pub fn suggest_moves(tables: &[Table], typed: &str, language: Language) -> Vec<String> {
    let squeezed = |text: &str| normalize(text).to_lowercase().replace([' ', '-', 'x', '.'], "");
    let wanted = squeezed(typed);
    let mut suggestions = Vec::new();
    for (table, play) in tables.iter().filter_map(|table| Some((table, table.live_play()?))) {
        let position = play.game.position();
        let mut moves = moves_meant(position, typed);
        let fits = |legal: &Move| {
            let spellings = [thai(position, *legal), san(position, *legal), legal.to_string()];
            !moves.contains(legal)
                && spellings.iter().any(|spelling| squeezed(spelling).contains(&wanted))
        };
        moves.extend(position.legal_moves().into_iter().filter(fits).collect::<Vec<_>>());
        suggestions.extend(moves.into_iter().map(|legal| match language.notate(position, legal) {
            written if tables.len() == 1 => written,
            written => format!("{} {written}", language.say(CommonPhrase::Table(table.number))),
        }));
    }
    suggestions
}
