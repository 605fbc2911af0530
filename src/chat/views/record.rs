//! A table's game as a record, and the card that hands it out.

use serde_json::json;

use super::board::drawable_names;
use crate::chat::{
    AttachedFile, Attachment, Button, Card, CommonPhrase, Language, PageWords, StudyPhrase,
    TournamentPhrase, Verb, whole_seconds,
};
use crate::domain::table::{Outcome, Play, Table};
use crate::notation::{Record, result};
use crate::render::Look;
use crate::rules::{BySide, Side};

pub fn record_of(table: &Table, play: &Play, language: Language) -> Record {
    let date = table.date.in_thailand();
    let (score, termination) = match play.outcome {
        None => ("*", "unterminated".to_owned()),
        Some(Outcome::Abandoned | Outcome::Stopped | Outcome::Copied) => {
            ("*", "abandoned".to_owned())
        }
        Some(Outcome::Voided) => ("*", "void".to_owned()),
        Some(Outcome::ByRules(ending)) => (result(ending.winner), ending.reason.to_string()),
        Some(Outcome::Resigned { winner }) => (result(Some(winner)), "resignation".to_owned()),
        Some(Outcome::Claimed { winner } | Outcome::Forfeited { winner }) => {
            (result(Some(winner)), "claim".to_owned())
        }
        Some(Outcome::Defaulted { winner }) => (result(Some(winner)), "forfeit".to_owned()),
        Some(outcome @ Outcome::OutOfTime { .. }) => {
            (result(outcome.winner()), "time forfeit".to_owned())
        }
        Some(Outcome::NoMatePossible) => (result(None), "insufficient material".to_owned()),
        Some(Outcome::DrawAgreed) => (result(None), "agreement".to_owned()),
    };
    let event = if let Some(link) = table.tournament() {
        link.name.clone().unwrap_or_else(|| language.say(TournamentPhrase::Number(link.id)))
    } else if table.room.platform.capabilities().has_clubs {
        language.say(CommonPhrase::Table(table.number))
    } else {
        // Outside a club, every table is number 1.
        PageWords::of(language).title.to_owned()
    };
    let tags = [
        ("Event", event),
        ("Site", table.room.platform.key().to_owned()),
        ("Date", format!("{:04}.{:02}.{:02}", date.year(), date.month(), date.day())),
        ("Round", table.tournament().map_or("-".to_owned(), |link| (link.round + 1).to_string())),
        ("White", language.name(&play.seats[Side::White].player)),
        ("Black", language.name(&play.seats[Side::Black].player)),
        ("Result", score.to_owned()),
        ("Termination", termination),
    ];
    let time_control = play.clock.as_ref().map(|clock| {
        ("TimeControl", format!("{}+{}", clock.base.as_secs(), clock.increment.as_secs()))
    });
    let after_moves = play.clock.iter().flat_map(|clock| &clock.after_moves);
    Record {
        tags: tags
            .into_iter()
            .chain(time_control)
            .map(|(name, value)| (name.to_owned(), value))
            .collect(),
        clocks: after_moves.map(|&left| whole_seconds(left)).enumerate().collect(),
        game: play.game.clone(),
        assisted: play.assisted.clone(),
    }
}

/// Each way in which a game's two names stand together in a stored record, picture or file.
pub fn name_patterns(play: &Play) -> Vec<String> {
    let in_language = |language: Language| {
        let names = BySide::from_fn(|side| language.name(&play.seats[side].player));
        let tags = Side::BOTH.map(|side| (side.to_string(), names[side].clone())).to_vec();
        let record = Record::new(tags, play.game.until(0));
        let (pgn, sheet) = (record.pgn(), record.sheet());
        let is_name = |line: &&str| line.starts_with("[White ") || line.starts_with("[Black ");
        let name_tags = pgn.lines().filter(is_name).collect::<Vec<_>>().join("\n");
        let inside_json = |text: &str| json!(text).to_string().trim_matches('"').to_owned();
        [
            inside_json(&name_tags),
            name_tags,
            inside_json(sheet.lines().next().unwrap_or_default()),
            json!(language.say(StudyPhrase::ReviewOf(&names))).to_string(),
            json!(drawable_names(names, language).0).to_string(),
        ]
    };
    let mut name_patterns = Language::BOTH.map(in_language).concat();
    // A picture that shows only the names of the sides is nobody's.
    let nameless = Language::BOTH.map(|language| {
        json!(Side::BOTH.map(|side| language.say(CommonPhrase::Side(side)))).to_string()
    });
    name_patterns.retain(|signature| !nameless.contains(signature));
    name_patterns
}

pub fn record(language: Language, table: &Table, play: &Play) -> Card {
    let record = record_of(table, play, language);
    let document = |extension: &str, content: Attachment| AttachedFile {
        file_name: format!("makruk-{}.{extension}", table.number),
        content,
    };
    let replay = play.outcome.map(|_| Attachment::Replay {
        pgn: record.pgn(),
        bottom: play.usual_bottom(),
        language,
        look: Look::default(),
    });
    // The number is for the console, where a button is typed.
    let button = |verb: Verb| Button::new(verb.label(language), verb, table.number).at(table);
    let texts = [
        document("txt", Attachment::Text(record.sheet())),
        document("pgn", Attachment::Text(record.pgn())),
    ];
    Card {
        documents: texts.into_iter().chain(replay.map(|replay| document("gif", replay))).collect(),
        owners: table.person_ids(),
        ..Card::plain(language, StudyPhrase::RecordOf(table.number))
    }
    .with_buttons(
        [Some(Verb::SHOW), play.outcome.map(|_| Verb::REVIEW)].into_iter().flatten().map(button),
    )
}
