//! One value of every stored kind, as JSON. A snapshot here may gain lines, and must never lose or
//! change one: released databases hold these forms.

mod puzzle;
mod tournament;

use super::Stored;
use crate::chat::{Alert, Attachment, Button, ButtonKind, Card, Language, Span, Verb};
use crate::domain::rating::{RatingOutcome, Unrated};
use crate::domain::table::tests::{TestTable, person};
use crate::domain::table::{Away, Location, Outcome, PlayerAction, Proposal, Stage};
use crate::domain::{Code, CodePurpose, Pace};
use crate::render::{Chart, Graph, Leaderboard, LeaderboardRow, Look};
use crate::rules::{Reason, Side, Square, Variant};
use crate::store::split_board;
use crate::store::*;

fn assert_stored<T: Stored>(name: &str, values: &[T]) {
    let lines: Vec<_> = values.iter().map(|value| value.to_json().unwrap()).collect();
    for line in &lines {
        assert_eq!(&T::from_json(line).unwrap().to_json().unwrap(), line);
    }
    assert_lines(name, &lines);
}

fn assert_lines(name: &str, lines: &[String]) {
    insta::with_settings!(
        {prepend_module_to_snapshot => false, omit_expression => true},
        { insta::assert_snapshot!(name, lines.join("\n")) }
    );
}

fn room() -> RoomId {
    "line:user/U1".parse().unwrap()
}

#[test]
fn a_table_with_a_game_clock() {
    let mut game = TestTable::with_clock(Pace::Clock { base: 600, increment: 5 }, None);
    game.wait(30);
    game.moves("ann", "e4");
    game.wait(700);
    if let Stage::Play(play) = &mut game.table.stage {
        play.rating = Some(RatingOutcome::Unrated(Unrated::TooShort));
    }
    let stored = super::table::write(&game.table).unwrap();
    assert_eq!(super::table::read(TableId(1), 1, &stored).unwrap(), game.table);
    assert_lines("game_clock", &[stored]);
}

#[test]
fn tables() {
    let mut counting =
        TestTable::challenge(None, Variant::Standard, Some("6nk/8/8/8/8/8/1R6/K7 b")).accepted();
    counting.asks("bob", PlayerAction::Count).unwrap();
    counting.wait(40);
    counting.asks("ann", PlayerAction::Touch(Square::from_latin("b2").unwrap())).unwrap();
    counting.asks("ann", PlayerAction::Propose(Proposal::Draw)).unwrap();
    counting.asks("bob", PlayerAction::Resign).unwrap();
    if let Stage::Play(play) = &mut counting.table.stage {
        play.resigning_since = None;
    }
    let mut mated = TestTable::against_computer(Variant::House, Some("7k/R7/8/8/8/8/8/1R1K4 w"));
    mated.moves("ann", "Rb8");
    if let Stage::Play(play) = &mut mated.table.stage {
        play.rating = Some(RatingOutcome::Unrated(Unrated::Computer));
    }
    let mut declined = TestTable::challenge(Some("bob"), Variant::House, None);
    declined.asks("bob", PlayerAction::Decline(None)).unwrap();
    let mut invited = TestTable::challenge(None, Variant::House, None);
    if let crate::domain::table::Stage::Challenge(challenge) = &mut invited.table.stage {
        (challenge.code, challenge.guest_room) = (Code::parse("K7M2-9QXA"), Some(room()));
        challenge.side = Some(Side::Black);
    }
    let mut quiet = TestTable::challenge(Some("bob"), Variant::House, None);
    quiet.table.terms.pace = Pace::Untimed;
    quiet.asks("bob", PlayerAction::PlayQuietly).unwrap();
    quiet.wait(120);
    quiet.asks("ann", PlayerAction::Resign).unwrap();
    quiet.table.locations =
        vec![(person("ann").id, Location::Page), (person("bob").id, Location::Chat(room()))];
    let mut countered = TestTable::challenge(None, Variant::House, None);
    countered.asks("bob", PlayerAction::SwitchRules).unwrap();
    let mut slow = TestTable::challenge(Some("bob"), Variant::House, None);
    slow.table.terms.pace = Pace::Seconds(600);
    let mut noticed = TestTable::game();
    noticed.asks("ann", PlayerAction::Propose(Proposal::Draw)).unwrap();
    noticed.asks("bob", PlayerAction::Decline(None)).unwrap();
    if let Stage::Play(play) = &mut noticed.table.stage {
        play.seats[Side::Black].away = Some(Away::BeforeFirstBoard);
        play.is_claim_suspended = true;
    }
    let lines = [counting, mated, declined, invited, quiet, slow.accepted(), countered, noticed]
        .map(|TestTable { table, .. }| {
            let stored = super::table::write(&table).unwrap();
            assert_eq!(super::table::read(TableId(1), 1, &stored).unwrap(), table);
            stored
        });
    assert_lines("tables", &lines);
}

/// A card's words change from one release to the next, so these are kept as they were written.
#[test]
fn released_outbox_payloads() {
    for line in include_str!("snapshots/outbox_payloads.jsonl").lines() {
        assert_eq!(OutboxPayload::from_json(line).unwrap().to_json().unwrap(), line);
    }
}

#[test]
fn outbox_payloads() {
    use crate::domain::table::Event::*;
    let left = "1 day".to_owned();
    let button = Button::new("label", Verb::BOARD, "");
    let card = Card {
        text: vec![Span::Deadline { until: Moment(1), left, language: Language::Thai }],
        alert: Alert::Mention,
        page: Some("key".into()),
        ..Card::default()
    }
    .with_buttons(
        [ButtonKind::Echoed, ButtonKind::Private].map(|kind| button.clone().with_kind(kind)),
    );
    let events = OutboxPayload::TableEvents(vec![
        Reminded,
        OldButtonTapped,
        MadeQuiet,
        Redirected,
        BoardLate,
    ]);
    assert_stored("outbox_payloads", &[events, OutboxPayload::Card(Box::new(card))]);
}

#[test]
fn attachments() {
    let mut game = TestTable::game();
    game.moves("ann", "e4");
    let game = &game.table.play().unwrap().game;
    let better =
        game.position().legal_moves().into_iter().find(|legal| legal.to_string() == "d6d5");
    let board = crate::render::Picture {
        picked: Square::from_latin("b8"),
        advice: better.map(|better| (better, Some(better))),
        ..crate::render::Picture::of(game).names("ann", "bob").seen_by(Side::Black)
    };
    let (language, look) = (Language::Thai, Look::Contrast);
    let chart = Chart {
        heading: "heading".into(),
        labels: ["white".into(), "black".into()],
        chances: vec![50, 60],
        marks: vec![1],
        axis: "axis".into(),
    };
    let graph = Graph { panels: vec![("heading".into(), vec![1500, 1662])], axis: "axis".into() };
    let table = Leaderboard {
        title: "title".into(),
        subtitle: "subtitle".into(),
        columns: ["W", "D", "L", "Rating"].map(Into::into),
        rows: vec![LeaderboardRow {
            place: 1,
            name: "ann".into(),
            figures: ["1", "0", "0", "1662"].map(Into::into),
        }],
    };
    let position = String::from_utf8(split_board(&board).1).unwrap();
    assert_lines("board_position", &[position]);
    assert_stored(
        "attachments",
        &[
            Attachment::Board(board),
            Attachment::Text("text".into()),
            Attachment::Replay { pgn: "1. e4 *".into(), bottom: Side::White, language, look },
            Attachment::Chart { chart, look },
            Attachment::Graph { graph, look },
            Attachment::PieceGuide { rules: Variant::Standard, language, look },
            Attachment::Leaderboard { table, look },
        ],
    );
}

#[test]
fn code_purposes() {
    assert_stored(
        "code_purposes",
        &[
            CodePurpose::Play(TableId(7)),
            CodePurpose::Watch(TableId(7)),
            CodePurpose::Link(person("ann").id),
            CodePurpose::Unite(room()),
            CodePurpose::Organise { replaces_others: true },
            CodePurpose::Forget(person("ann").id),
        ],
    );
}

#[test]
fn jobs() {
    assert_stored(
        "jobs",
        &[
            Job::Hint { table: TableId(7), revision: 12 },
            Job::Review { study: "key".into(), game: 1 },
        ],
    );
    let erasure = Erasure {
        identities: vec![person("ann").id],
        placeholder: crate::domain::Person::erased("1"),
        rooms: vec![(room(), "web:2".parse().unwrap())],
    };
    assert_stored(
        "batch_jobs",
        &[BatchJob::Rebuild(Ladder::alone(&room())), BatchJob::Erase(erasure)],
    );
}

#[test]
fn a_stored_ending_stands_whatever_the_rules_now_make_of_the_moves() {
    let mut mated = TestTable::against_computer(Variant::House, Some("7k/R7/8/8/8/8/8/1R1K4 w"));
    mated.moves("ann", "Rb8");
    let stored = super::table::write(&mated.table).unwrap();
    let reason = |stored: &str| {
        let table = super::table::read(TableId(1), 1, stored).unwrap();
        let Some(Outcome::ByRules(ending)) = table.play().unwrap().outcome else { panic!() };
        ending.reason
    };
    assert_eq!(reason(&stored.replace("checkmate", "move_limit")), Reason::MoveLimit);
    // A row from before endings were stored.
    assert_eq!(reason(&stored.replace("\"ending\"", "\"other\"")), Reason::Checkmate);
}
