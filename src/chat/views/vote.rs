//! The cards of a game by vote, besides its table's own.

use crate::chat::{Button, Card, Language, TimePhrase, Tone, Verb, VotePhrase, pace_word};
use crate::domain::Pace;
use crate::domain::table::{Play, Vote};
use crate::engine::Level;
use crate::rules::Position;

const PACES: [Pace; 5] = [
    Pace::Seconds(40),
    Pace::Seconds(120),
    Pace::Seconds(600),
    Pace::Seconds(3600),
    Pace::Seconds(86_400),
];
/// The votes for any other choices are added together.
const MOST_CHOICES_SHOWN: usize = 4;

/// A pace starts the game, and a level asks again.
pub fn menu(language: Language, level: Level) -> Card {
    let start = |pace: Pace| {
        let label = language.say(VotePhrase::StartAt(&language.say(TimePhrase::PaceLabel(pace))));
        Button::new(label, Verb::VOTE_GAME, format!("{level} {}", pace_word(pace)))
            .with_tone(Tone::Main)
    };
    let levels = [1, 3, 5, 7].into_iter().filter_map(Level::new).filter(|&other| other != level);
    let against = |other: Level| {
        Button::new(language.say(VotePhrase::AgainstLevel(other)), Verb::VOTE_GAME, other)
    };
    Card::plain(language, VotePhrase::Menu(level))
        .with_buttons(PACES.map(start))
        .with_buttons(levels.map(against))
}

/// The votes for the room's last move, unless the assistant made it.
pub fn tally(play: &Play, language: Language) -> Option<String> {
    let own = play.side_against_computer()?;
    let tally = play.tally.as_ref().filter(|tally| Some(tally.ply) >= play.last_ply_of(own))?;
    let before = play.game.until(tally.ply);
    let (leaders, others) = tally.counts.split_at(tally.counts.len().min(MOST_CHOICES_SHOWN));
    let leaders: Vec<_> = leaders
        .iter()
        .map(|&(vote, count)| (name_of(vote, before.position(), language), count))
        .collect();
    Some(language.say(VotePhrase::Tally(&leaders, others.iter().map(|(_, count)| count).sum())))
}

pub fn name_of(vote: Vote, position: &Position, language: Language) -> String {
    match vote {
        Vote::Move(chosen) => language.notate(position, chosen),
        Vote::Resign => language.say(VotePhrase::Resign),
    }
}
