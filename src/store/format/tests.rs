//! One value of every stored kind, as JSON. A snapshot here may gain lines, and must never lose or
//! change one: released databases hold these forms.

use super::Stored;
use crate::chat::{Attachment, Audience, Card, Language, Span, table_card, views};
use crate::domain::rating::{RatingOutcome, Unrated};
use crate::domain::table::tests::{TestTable, person};
use crate::domain::table::{Outcome, PlayerAction, Proposal, Stage};
use crate::domain::{Code, CodePurpose};
use crate::render::{Chart, Graph, Look};
use crate::rules::{Reason, Rules, Side, Square};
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
fn tables() {
    let mut counting =
        TestTable::challenge(None, Rules::Standard, Some("6nk/8/8/8/8/8/1R6/K7 b")).accepted();
    counting.asks("bob", PlayerAction::Count).unwrap();
    counting.wait(40);
    counting.asks("ann", PlayerAction::Touch(Square::from_latin("b2").unwrap())).unwrap();
    counting.asks("ann", PlayerAction::Propose(Proposal::Draw)).unwrap();
    counting.asks("bob", PlayerAction::Resign).unwrap();
    let mut mated = TestTable::against_computer(Rules::House, Some("7k/R7/8/8/8/8/8/1R1K4 w"));
    mated.moves("ann", "Rb8");
    if let Stage::Play(play) = &mut mated.table.stage {
        play.rating = Some(RatingOutcome::Unrated(Unrated::Computer));
    }
    let mut declined = TestTable::challenge(Some("bob"), Rules::House, None);
    declined.asks("bob", PlayerAction::Decline(None)).unwrap();
    let mut invited = TestTable::challenge(None, Rules::House, None);
    if let crate::domain::table::Stage::Challenge(challenge) = &mut invited.table.stage {
        (challenge.code, challenge.guest_room) = (Code::parse("K7M2-9QXA"), Some(room()));
        challenge.side = Some(Side::Black);
    }
    let lines = [counting, mated, declined, invited].map(|TestTable { table, .. }| {
        let stored = super::table::write(&table).unwrap();
        assert_eq!(super::table::read(TableId(1), 1, &stored).unwrap(), table);
        stored
    });
    assert_lines("tables", &lines);
}

#[test]
fn outbox_payloads() {
    use crate::domain::table::Event::*;
    let events = vec![
        Challenged,
        Amended,
        Lapsed,
        Started,
        Relocated,
        Moved(3),
        CountStarted,
        CountStopped,
        Offered,
        OfferDeclined,
        OfferWithdrawn,
        Undone,
        Paused,
        PausedAsIdle,
        Resumed,
        ClockRestarted,
        TimeGivenBack,
        WaitEnded,
        Overdue,
        Ended,
        ShowAgain,
    ];
    let mut game = TestTable::game();
    game.table.key = "key".into();
    let mut board = table_card(
        &game.table,
        &[Started],
        &game.table.room,
        Audience::Players,
        Language::English,
        Moment(0),
    )
    .with_links(Some("https://example.org"), Language::English);
    let picker = board.picker.as_mut().unwrap();
    picker.pieces.truncate(1);
    picker.squares.truncate(1);
    board.buttons.truncate(1);
    let others = Card {
        text: vec![Span::Name(person("ann")), Span::Copyable("/join".into())],
        code: Code::parse("K7M2-9QXA"),
        documents: views::room::rules(Language::Thai, Rules::House).documents,
        ..views::game::confirm_resignation(Language::English, &game.table)
    };
    let cards = [board, others].map(|card| OutboxPayload::Card(Box::new(card)));
    assert_stored(
        "outbox_payloads",
        &Vec::from_iter([OutboxPayload::TableEvents(events)].into_iter().chain(cards)),
    );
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
    let position = String::from_utf8(split_board(&board).1).unwrap();
    assert_lines("board_position", &[position]);
    assert_stored(
        "attachments",
        &[
            Attachment::Board(board),
            Attachment::Text("text".into()),
            Attachment::Replay { pgn: "1. e4 *".into(), language, look },
            Attachment::Chart { chart, look },
            Attachment::Graph { graph, look },
            Attachment::PieceGuide { rules: Rules::Standard, language, look },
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
    let mut mated = TestTable::against_computer(Rules::House, Some("7k/R7/8/8/8/8/8/1R1K4 w"));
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
