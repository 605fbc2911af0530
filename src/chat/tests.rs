use super::views;
use super::*;
use crate::domain::table::tests::{TestTable, person};
use crate::domain::table::{Event, PlayerAction, Proposal};
use crate::domain::{Moment, Pace, Place, Platform, RoomId, RoomKind, TableId, Target};
use crate::engine::Level;
use crate::rules::{Role, Side, Variant};

fn in_group(text: &str) -> Option<ParsedMessage> {
    let mentions = [("@bot", Mention::ThisBot), ("@มาลี", Mention::Person(person("มาลี")))];
    let mentioned: Vec<_> = mentions
        .iter()
        .filter(|(name, _)| text.contains(name))
        .map(|(_, who)| who.clone())
        .collect();
    let text = mentions
        .iter()
        .fold(text.to_owned(), |text, (name, _)| text.replace(name, &MENTION.to_string()));
    parse_message(&text, &mentioned, false)
}

fn group() -> Place {
    Place::alone(RoomId::new(Platform::Console, "main"), RoomKind::Group)
}

fn action(table: Option<u32>, action: PlayerAction) -> Command {
    GameCommand::Act(table, action).into()
}

#[test]
fn ordinary_chat_is_no_command() {
    // A general yes is a command only while a question is open, which the host knows.
    let chatter =
        include_str!("../../tests/cases/chatter.txt").lines().filter(|&text| text != "ok");
    let near_misses = [
        "ท้า",
        "โต๊ะ",
        "ดู 3",
        "help me",
        "กติกาใหม่",
        "อันดับ 1",
        "ปลดล็อก",
        "drawing",
        "/shrug",
        "เดินเล่น",
        "นับเงิน",
        "ท้า @มาลี กินข้าว",
        "@มาลี",
        "หมากรุกสนุก",
        "move on",
        "pick a1",
        "ยอมแพ้ง่าย",
        "ท้า @มาลี เล่นบอล",
        "ท้าทาย @มาลี มาก",
        "challenge @มาลี to a race",
        "",
    ];
    for text in chatter.chain(near_misses) {
        assert_eq!(in_group(text), None, "{text}");
    }
}

#[test]
fn options_are_plain_words_in_any_order() {
    let options = GameOptions {
        rules: Some(Variant::Standard),
        pace: Some(Pace::Seconds(120)),
        side: Some(Side::White),
        ..GameOptions::default()
    };
    let command = Command::Challenge(ChallengeCommand::Challenge(Some(person("มาลี")), options));
    for text in [
        "ท้า @มาลี มาตรฐาน ขาว 2นาที",
        "ท้า๒ นาทีฝ่ายขาว@มาลี กติกามาตรฐานครับ",
        "@bot Challenge white 2 min @มาลี standard",
        "ท้า @มาลี มาตรฐาน ขาว 2นาที อีก 10 นาที เจอกัน เห็น เงียบ ไปนาน",
        "ท้า @มาลี มาตรฐาน ขาว 2นาที ไม่ได้เล่นมา 3 วันแล้ว ไม่ต้อง ต่อเรือ นะ",
        "ท้า @มาลี มาตรฐาน ขาว 2นาที วันนี้กลุ่ม เงียบ จัง",
        "ท้า @มาลี ว่างไหม 555 มาตรฐาน ขาว เอาเบา ๆ 2นาทีพอนะ 😁",
        "ท้า @มาลี ขาว มาตรฐาน ดำน้ำเสร็จแล้วมาเจอกัน สองนาที ตอน 5 โมง",
        "ขอท้า @มาลี เล่นหมากรุกสักตา หมากขาว มาตรฐาน 2 นาที",
    ] {
        assert_eq!(in_group(text), Some(ParsedMessage::addressed(command.clone())), "{text}");
    }
}

#[test]
fn odds_are_given_or_asked_for_as_people_say_them() {
    for (text, is_given) in [
        ("ต่อเรือให้ครับ", true),
        ("ต่อให้เรือหนึ่ง", true),
        ("ขอต่อเรือ", false),
        ("ต่อเรือให้หน่อย", false),
        ("ต่อเรือให้ผมด้วย", false),
    ] {
        let odds = Some(AskedOdds { role: Role::Ruea, is_given });
        let options = GameOptions { odds, ..GameOptions::default() };
        assert_eq!(
            in_group(&format!("ท้า @มาลี {text}")).unwrap().command,
            Command::Challenge(ChallengeCommand::Challenge(Some(person("มาลี")), options)),
            "{text}"
        );
    }
}

#[test]
fn a_fen_takes_its_own_fields_and_no_more() {
    for (text, fen) in [
        ("7k/8/8/8/8/8/R7/K7 b - - 0 1 2 นาที", "7k/8/8/8/8/8/R7/K7 b - - 0 1"),
        ("7k/8/8/8/8/8/R7/K7 w - 2 นาที", "7k/8/8/8/8/8/R7/K7 w -"),
    ] {
        let options = GameOptions {
            fen: Some(fen.into()),
            pace: Some(Pace::Seconds(120)),
            ..GameOptions::default()
        };
        assert_eq!(
            in_group(&format!("ท้าบอท5 {text}")).unwrap().command,
            Command::Challenge(ChallengeCommand::Computer(Level::new(5).unwrap(), options))
        );
    }
}

#[test]
fn a_table_is_named_before_or_after() {
    for text in ["โต๊ะ 3 จ4", "#3 จ4", "จ4 โต๊ะ๓", "เดิน 3 จ4", "/move table 3 จ4", "เดิน จ4 #3"]
    {
        assert_eq!(
            in_group(text).unwrap().command,
            action(Some(3), PlayerAction::Move("จ4".into())),
            "{text}"
        );
    }
    assert_eq!(
        in_group("3. จ4").unwrap().command,
        action(None, PlayerAction::Move("3. จ4".into()))
    );
    assert_eq!(
        in_group("ขอเสมอ โต๊ะ 3 ครับ").unwrap().command,
        action(Some(3), PlayerAction::Propose(Proposal::Draw))
    );
}

#[test]
fn a_command_that_cannot_be_carried_out_names_the_cause() {
    for (text, why) in [
        ("ท้า @มาลี 4วินาที", ParseError::Pace),
        ("ท้า @มาลี 15วัน", ParseError::Pace),
        ("ท้า @มาลี 10+181", ParseError::GameClock),
        ("ท้าบอท ฝ่ายละ 10 วัน", ParseError::GameClock),
        ("ท้าบอท 9", ParseError::Level),
        ("/ท้า มาลี", ParseError::Options(Verb::CHALLENGE)),
        ("@bot วันนี้ฝนตก", ParseError::Unknown),
        (&format!("@bot {}", "ก".repeat(301)), ParseError::TooLong),
    ] {
        assert_eq!(in_group(text).unwrap().command, Command::Invalid(why), "{text}");
    }
}

#[test]
fn buttons_that_are_already_posted_keep_their_meaning() {
    for (data, command) in [
        ("1|7|12|move e3e4", action(None, PlayerAction::Move("e3e4".into()))),
        ("1|7|12|accept draw", action(None, PlayerAction::Accept(Some(Proposal::Draw)))),
        ("1|7|12|board black", GameCommand::Board(None, Some(Side::Black)).into()),
        (
            "1|||settings 120s",
            Command::Room(RoomCommand::Settings(SettingOverrides {
                pace: Some(Pace::Seconds(120)),
                ..SettingOverrides::default()
            })),
        ),
    ] {
        let tap = ButtonData::parse(data).unwrap();
        assert_eq!((tap.command(), tap.to_string().as_str()), (Some(command), data));
        assert_eq!(
            tap.target,
            data.contains('7').then_some(Target { subject: TableId(7).into(), revision: 12 })
        );
    }
}

#[test]
fn every_button_is_a_command() {
    let mut offered = TestTable::game();
    offered.moves("ann", "e4");
    offered.asks("bob", PlayerAction::Propose(Proposal::Pause)).unwrap();
    let challenge = TestTable::challenge(Some("bob"), Variant::House, None);
    for language in Language::BOTH {
        let settings = Settings {
            language,
            rules: Variant::House,
            pace: Pace::Seconds(1),
            look: Default::default(),
            threads: true,
            quiet: false,
        };
        let tell = |fixture: &TestTable, audience| {
            table_card(
                &fixture.table,
                &[Event::ShowAgain],
                Viewer::new(&group(), audience, language),
                Moment(0),
            )
        };
        for card in [
            tell(&challenge, Audience::Players),
            tell(&offered, Audience::Players),
            tell(&offered, Audience::Watchers),
            views::room::help(language, &group()),
            views::room::rules(language, Variant::House, RulesTopic::Moves),
            views::room::settings(settings, &group()),
            views::game::confirm_resignation(language, &offered.table, false),
        ] {
            let pieces = card.picker.iter().flat_map(|picker| &picker.pieces);
            for button in card.buttons.iter().flatten().chain(pieces) {
                assert!(
                    !matches!(button.tap.command(), None | Some(Command::Invalid(_))),
                    "{button:?}"
                );
            }
        }
    }
}

#[test]
fn a_newer_board_keeps_the_moves_of_an_unsent_one() {
    let mut fixture = TestTable::game();
    fixture.moves("ann", "e4");
    fixture.moves("bob", "d5");
    let card = table_card(
        &fixture.table,
        &[Event::Moved(0), Event::Moved(1)],
        Viewer::new(&group(), Audience::Players, Language::English),
        Moment(0),
    );
    assert_eq!(
        card.plain_text(),
        "ann played e4 · bob played d5 · To move: @ann (White) ⏱ 40 seconds · Table 1"
    );
}

#[test]
fn a_half_typed_move_is_completed() {
    let tables = [TestTable::game().table];
    assert_eq!(suggest_moves(&tables, "ม้า", Language::Thai), ["ม้า ข1-ง2", "ม้า ช1-จ2"]);
    assert_eq!(suggest_moves(&tables, "e4", Language::Thai), ["เบี้ย จ3-จ4"]);
    assert_eq!(suggest_moves(&tables, "", Language::English).len(), 23);
}

#[test]
fn each_game_of_a_stored_study_is_reopened_alone() {
    let pasted = "[White \"[a]\"]\n\n1. e4 *\n\n[Black \"b\"]\n1. e4 e9 *\n\n[Black \"c\"]\n\n1. d4 e5 1-0\n\n[White \"d\"]\n1. a4 a5 2. h4 *";
    let pgn = Study::read(pasted.as_bytes(), crate::rules::Variant::House).pgn;
    let plies = |index| Study::reopen(&pgn, index).game(index).map(|record| record.game().plies());
    assert_eq!([0, 1, 2, 3].map(plies), [Some(1), Some(2), Some(3), None]);
}
