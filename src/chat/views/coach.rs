//! The coach's words, which a hint, a review and the study board share.

use crate::chat::{CoachPhrase, Language, StudyPhrase};
use crate::engine::{Advice, Hint, Outlook, Purpose};
use crate::rules::Game;

/// The line that gives the move, and the lines that follow it: its reason, and any advice on the count.
pub fn hint(hint: &Hint, game: &Game, language: Language) -> [String; 2] {
    // The advice tells of a mate itself, with the count.
    let is_told = matches!(hint.purpose, Purpose::Mates(_)) && hint.advice.is_some();
    let purpose = (!is_told).then(|| language.say(CoachPhrase::Purpose(hint.purpose)));
    let reasons =
        purpose.into_iter().chain(hint.advice.iter().flat_map(|each| advice(each, game, language)));
    let best = language.notate(game.position(), hint.best);
    [language.say(StudyPhrase::Hint(&best)), reasons.map(|line| format!("\n{line}")).collect()]
}

/// The sentences about a game's latest position.
pub fn advice(advice: &Advice, game: &Game, language: Language) -> Vec<String> {
    let slip = advice.slip.and_then(|slip| {
        let (position, played) = game.history().nth(slip.ply)?;
        let number = game.until(slip.ply).move_number();
        Some(language.say(CoachPhrase::Slip(slip, number, &language.notate(position, played))))
    });
    game.ending()
        .is_none()
        .then(|| outlook(&advice.outlook, language))
        .into_iter()
        .chain(slip)
        .collect()
}

/// The mate against the count, and where to run.
pub fn outlook(outlook: &Outlook, language: Language) -> String {
    let phrases = [outlook.solution.mate.map_or(CoachPhrase::NoMate, CoachPhrase::Mate)];
    let phrases = phrases.into_iter().chain(outlook.corner.map(CoachPhrase::Corner));
    phrases.map(|phrase| language.say(phrase)).collect::<Vec<_>>().join(" ")
}
