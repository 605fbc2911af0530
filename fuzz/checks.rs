//! What must hold of each parser, whatever it is given.
//!
//! The pure modules are compiled in by path, which reaches the private command parser and leaves
//! out the platforms' libraries.

#![allow(dead_code, unused_imports, reason = "the I/O modules that use the rest are left out")]

#[path = "../src/chat/mod.rs"]
mod chat;
#[path = "../src/domain/mod.rs"]
mod domain;
#[path = "../src/engine/mod.rs"]
mod engine;
#[path = "../src/cli/env_file.rs"]
mod env_file;
#[path = "../src/notation/mod.rs"]
mod notation;
#[path = "../src/render/mod.rs"]
mod render;
#[path = "../src/rules/mod.rs"]
mod rules;
#[path = "../src/tools/table_file.rs"]
mod table_file;

use chat::{
    ButtonData, Command, Language, MENTION, Mention, PuzzleCommand, Study, is_label, parse_message,
    resolve_names, views,
};
use domain::tournament::{pairing, tiebreak, trf};
use engine::training::ScoredGame;
use engine::{Material, StoredTable};
use notation::{Records, Variations, fen, fen_of_state, read_move, read_variant_fen, san, thai};
use rules::{Game, Variant};

/// The start; promoted pawns beside a met; a khon and pawns that share a letter; a check.
const POSITIONS: [&str; 4] = [
    "rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w",
    "4k3/8/3p4/4P3/8/2MPM~3/8/R2K3R w",
    "3k4/8/1pp1s3/2PP4/8/8/8/3K4 b",
    "3rk3/8/8/8/8/4N2P/8/R2K4 w",
];

pub fn a_move(text: &str) {
    let rules = Variant::ALL[text.len() % Variant::ALL.len()];
    let position = *read_variant_fen(POSITIONS[text.len() / Variant::ALL.len() % 4], rules)
        .unwrap()
        .position();
    match read_move(&position, text) {
        Ok(played) => {
            assert!(position.legal_moves().contains(&played));
            for style in [thai, san] {
                assert_eq!(read_move(&position, &style(&position, played)), Ok(played));
            }
        }
        Err(error) => {
            for language in Language::BOTH {
                let (why, offered) = views::game::why_not(language, &position, &error);
                assert!(
                    !why.is_empty()
                        && offered.iter().all(|each| position.legal_moves().contains(each))
                );
            }
        }
    }
}

pub fn a_command(text: &str) {
    assert!(parse_message(text, &[], true).is_some(), "a one-to-one chat always gets an answer");
    for mentions in [&[][..], &[Mention::ThisBot, Mention::Everyone]] {
        if let Some(Command::Invalid(why)) =
            parse_message(text, mentions, false).map(|parsed| parsed.command)
        {
            assert!(!Language::Thai.say(why).is_empty());
        }
    }
    let known = [("a b".to_owned(), Mention::ThisBot), ("ชัย🌸".to_owned(), Mention::Everyone)];
    let (resolved, mentions) = resolve_names(&text.replace(MENTION, ""), Vec::new(), &known);
    assert_eq!(resolved.matches(MENTION).count(), mentions.len());
    parse_message(&resolved, &mentions, false);
    is_label(text, "ต่อไป ›");
    if let Some(tap) = ButtonData::parse(text) {
        assert_eq!(
            ButtonData::parse(&tap.to_string()).and_then(|again| again.command()),
            tap.command()
        );
    }
}

pub fn a_fen(text: &str) {
    for game in Variant::ALL.into_iter().filter_map(|rules| read_variant_fen(text, rules).ok()) {
        let again = read_variant_fen(&fen(&game), game.variant()).unwrap();
        assert_eq!(again.position(), game.position());
        for legal in game.position().legal_moves() {
            assert_eq!(game.clone().play(legal).is_ok(), game.ending().is_none());
        }
    }
}

pub fn a_position(words: &str) {
    let command = parse_message(&format!("setpuzzle {words}"), &[], true).unwrap().command;
    let Command::Puzzle(PuzzleCommand::Set(Some(setup), _)) = command else { return };
    for state in Variant::ALL.into_iter().filter_map(|rules| setup.state(rules).ok()) {
        let again = read_variant_fen(&fen_of_state(&state, 1), state.position.variant()).unwrap();
        assert_eq!(*again.position(), state.position);
    }
}

pub fn a_record(bytes: &[u8]) {
    let study = Study::read(bytes, Variant::House);
    study.problems(Language::Thai);
    let reopened = (0..).map(|index| Study::reopen(&study.pgn, index).game(index).cloned());
    let games: Vec<_> = reopened.map_while(|record| record).collect();
    assert_eq!(games, Records::new(study.pgn.as_bytes()).flatten().collect::<Vec<_>>());
    for record in &games {
        for text in [record.pgn(), record.sheet()] {
            let again: Vec<_> =
                Records::new(text.as_bytes()).map(|again| again.map(|again| again.game)).collect();
            assert_eq!(again, [Ok(record.game.clone())], "{text}");
        }
    }
}

pub fn variations(text: &str) {
    let read = |text: &str| Variations::read(Game::of_variant(Variant::House), text, usize::MAX);
    let tree = read(text);
    assert!(tree.moves.iter().all(|each| each.position.legal_moves().contains(&each.played)));
    assert_eq!(tree.game.last_move(), tree.moves.last().map(|last| last.played));
    let line: String = tree.game.moves().map(|each| format!("{}{}", each.from, each.to)).collect();
    assert_eq!(read(&line).game, tree.game);
}

pub fn an_env_file(bytes: &[u8]) {
    let outer = |name: &str| (name == "A").then(|| "outer".to_owned());
    let Ok(entries) = env_file::parse(bytes, outer) else { return };
    for entry in &entries {
        // Setting a variable panics on any of these.
        assert!(!entry.name.is_empty() && !entry.name.contains(['=', '\0']));
        assert!(!entry.value.is_empty() && !entry.value.contains('\0'));
    }
    // A longer value may push one that refers to it past the limit.
    if let Ok(after) = env_file::parse(&env_file::with_value(bytes, "B", "$'x\\"), outer) {
        assert!(after.iter().any(|entry| entry.name == "B" && entry.value == "$'x\\"));
        assert!(entries.iter().all(|old| after.iter().any(|new| new.name == old.name)));
    }
}

pub fn a_trf_file(text: &str) {
    let Ok(file) = trf::read(text) else { return };
    let table = &file.crosstable;
    let standings = tiebreak::standings(table, &tiebreak::TieBreak::ALL);
    assert_eq!(standings.len(), table.players.len());
    let round = pairing::dutch(table);
    for &rules::BySide([white, black]) in round.iter().flat_map(|round| &round.games) {
        assert!(
            table.forbidden.iter().all(|&pair| pair != [white, black] && pair != [black, white])
        );
    }
    let again = trf::read(&trf::write(&file)).unwrap().crosstable;
    assert_eq!(tiebreak::standings(&again, &tiebreak::TieBreak::ALL), standings);
    assert_eq!(pairing::dutch(&again), round);
}

pub fn a_scored_game(line: &str) {
    let Ok(game) = ScoredGame::read(line) else { return };
    assert!(game.samples().iter().all(|sample| (0.0..=1.0).contains(&sample.target)));
    assert_eq!(ScoredGame::read(&game.to_string()), Ok(game));
}

/// The input gets a right title and checksum, which a fuzzer would never find.
pub fn a_table_file(body: &[u8]) {
    let [material, ..] = Material::five_man_chases();
    let mut bytes = [table_file::title(&material).as_bytes(), body].concat();
    let mut checksum = flate2::Crc::new();
    checksum.update(&bytes);
    bytes.extend(checksum.sum().to_le_bytes());
    let Ok(file) = table_file::TableFile::open(std::io::Cursor::new(bytes), &material) else {
        return;
    };
    for block in 0..4 {
        // A block that has a second entry has a first.
        assert!(file.entry(block << 14).is_some() || file.entry((block << 14) + 1).is_none());
    }
    assert_eq!(file.entry(usize::MAX), None);
}
