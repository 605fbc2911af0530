//! Cards about ratings: a person's stats and past games.

use unicode_segmentation::UnicodeSegmentation;

use crate::chat::{
    AttachedFile, Attachment, Button, Card, CommonPhrase, Language, RatingsPhrase, TimePhrase,
    TournamentLabel, Verb,
};
use crate::domain::rating::{
    ASSISTED_MOVES_LIMIT, PastGame, PastGames, PlayerStats, RatingOutcome, Score,
};
use crate::domain::table::{Play, Table};
use crate::render::{Graph, Look};
use crate::rules::{BySide, Side};

/// In bytes and in letters: twenty lines must fit in one message, and each across a phone.
const LONGEST_NAME: (usize, usize) = (60, 20);

/// What a rated game did to each player's rating.
pub fn rating_changes(play: &Play, names: &BySide<String>, language: Language) -> Vec<String> {
    let Some(rating_changes) = play.rating.and_then(RatingOutcome::changes) else {
        return Vec::new();
    };
    let helped =
        Side::BOTH.into_iter().filter(|&side| play.assisted_moves(side) >= ASSISTED_MOVES_LIMIT);
    let is_known = |side: &Side| {
        play.seats[*side].player.person().is_some_and(|person| !person.id.is_erased())
    };
    let lines = Side::BOTH
        .into_iter()
        .filter(is_known)
        .map(|side| RatingsPhrase::RatingChange(&names[side], rating_changes[side]));
    lines
        .chain(helped.map(|side| RatingsPhrase::Helped(&names[side])))
        .map(|line| language.say(line))
        .collect()
}

pub fn stats(language: Language, name: &str, stats: &PlayerStats, past: &PastGames) -> Card {
    if past.games.is_empty() && past.hidden == 0 {
        return Card::plain(language, RatingsPhrase::NoGames(name));
    }
    let rivals: Vec<_> = stats.rivals.iter().map(|(rival, tally)| (short(rival), *tally)).collect();
    let mut summary = vec![RatingsPhrase::StatsOf(name)];
    summary.extend(
        stats.progress.iter().map(|each| RatingsPhrase::Rated(each.rules, each.rating, each.place)),
    );
    summary.extend(stats.progress.is_empty().then_some(RatingsPhrase::NoRating));
    summary.push(RatingsPhrase::AgainstPeople(stats.against_people));
    summary.extend(
        (stats.against_computer.games() > 0)
            .then_some(RatingsPhrase::AgainstComputer(stats.against_computer)),
    );
    summary.extend(rivals.iter().map(|(rival, tally)| RatingsPhrase::Against(rival, *tally)));
    let summary: Vec<_> = summary.into_iter().map(|line| language.say(line)).collect();

    let panels = stats.progress.iter().map(|each| {
        (
            format!("{} · {}", language.say(CommonPhrase::Rules(each.rules)), each.rating),
            each.history.clone(),
        )
    });
    let graph = Graph { panels: panels.collect(), axis: language.say(RatingsPhrase::GraphAxis) };
    let graph = (!graph.panels.is_empty()).then(|| AttachedFile {
        file_name: "rating.png".to_owned(),
        content: Attachment::Graph { graph, look: Look::default() },
    });
    let games = history(language, past);
    Card {
        documents: Vec::from_iter(graph),
        buttons: games.buttons.clone(),
        ..Card::saying(format!("{}\n\n{}", summary.join("\n"), games.plain_text()))
    }
}

/// Each game's button opens its record, from which its replay and its review are a tap away.
pub fn history(language: Language, past: &PastGames) -> Card {
    let line = |game: &PastGame| {
        let (place, score, rival, date) = match game {
            PastGame::AtTable(table, side) => {
                let play = table.play()?;
                let result = play.outcome.filter(|outcome| outcome.is_result());
                let score = result.map(|outcome| Score::of(*side, outcome.winner()));
                let rival = language.name(&play.seats[!*side].player);
                (language.say(CommonPhrase::Table(table.number)), score, rival, table.date)
            }
            PastGame::OnRealBoard { opponent, score, ended } => {
                (language.say(TournamentLabel::RealBoard), Some(*score), opponent.clone(), *ended)
            }
        };
        let played = language.say(RatingsPhrase::Played(score, &short(&rival)));
        Some([place, played, language.say(TimePhrase::Date(date))].join(" · "))
    };
    let lines = [language.say(RatingsPhrase::PastGames)]
        .into_iter()
        .chain(past.games.iter().filter_map(line));
    let lines = lines
        .chain((past.hidden > 0).then(|| language.say(RatingsPhrase::InPrivateRooms(past.hidden))));
    let open = |table: &Table| {
        Button::new(language.say(CommonPhrase::Table(table.number)), Verb::RECORD, table.number)
            .at(table)
    };
    let older =
        past.next.map(|next| Button::new(Verb::HISTORY.label(language), Verb::HISTORY, next));
    Card::saying(lines.collect::<Vec<_>>().join("\n"))
        .with_buttons(past.games.iter().filter_map(PastGame::table).map(open))
        .with_buttons(older)
}

pub fn short(name: &str) -> String {
    shortened(name, LONGEST_NAME.1)
}

pub fn shortened(name: &str, letters: usize) -> String {
    let (bytes, _) = LONGEST_NAME;
    let end =
        name.grapheme_indices(true).map(|(start, _)| start).nth(letters).unwrap_or(name.len());
    match name.floor_char_boundary(end.min(bytes)) {
        end if end == name.len() => name.to_owned(),
        end => format!("{}…", &name[..end]),
    }
}
