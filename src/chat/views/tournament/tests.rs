use std::path::Path;

use super::*;
use crate::chat::views::page::TournamentTables;
use crate::domain::tournament::Action;
use crate::domain::tournament::tests::TestTournament;
use crate::domain::{Pace, RoomKind};
use crate::rules::Variant;

const NAMES: [&str; 5] =
    ["สมชาย", "ประยูรศักดิ์ วงศ์สวัสดิ์พิพัฒน์", "น้องน้ำฝน🌧", "Christopher Williamson", "ต้น"];
const VIEWS: [TournamentView; 4] = [
    TournamentView::Current,
    TournamentView::Pairings(None),
    TournamentView::Standings,
    TournamentView::Crosstable,
];
const SETTINGS: Settings = Settings {
    language: Language::Thai,
    rules: Variant::Standard,
    pace: Pace::Untimed,
    look: Look::Wood,
    threads: false,
    quiet: false,
};

fn started(format: Format, players: usize) -> TestTournament {
    let mut event =
        TestTournament::announced(Some(format), 0).with(|it| it.name = Some("ถ้วยปีใหม่ 2570".into()));
    for (number, name) in (1..=players).zip(NAMES.iter().cycle()) {
        event.enter(&format!("{name} {number}"), None).unwrap();
    }
    event.start()
}

fn cards_of(tournament: &Tournament, view: TournamentView) -> Vec<Card> {
    let place = Place::alone(tournament.room.clone(), RoomKind::Group);
    let cards = TournamentCards::new(tournament, &place, SETTINGS);
    let pages = if view == TournamentView::Current { 1 } else { usize::MAX };
    (0..pages).map_while(|page| cards.view(view, page).ok()).collect()
}

#[test]
fn every_view_has_a_card_after_any_round_even_if_it_is_closed_there() {
    for (format, players) in Format::ALL.into_iter().flat_map(|it| [(it, 2), (it, 7)]) {
        let mut event = started(format, players);
        while event.tournament.is_live() {
            event.play_round();
            let closed = event.tournament.decide(Action::Close, event.tournament.changed);
            for tournament in closed.iter().map(|(it, _)| it).chain([&event.tournament]) {
                assert!(VIEWS.iter().all(|&view| !cards_of(tournament, view).is_empty()));
                assert!(!TournamentTables::of(tournament, Language::Thai).grids.is_empty());
            }
        }
    }
}

/// `SCREENSHOTS=folder` keeps the pictures.
#[test]
fn the_largest_fields_fit_their_cards_and_pictures() {
    let formats = Format::ALL.into_iter();
    for (format, players) in formats.flat_map(|it| [(it, 7), (it, 19), (it, it.most_players())]) {
        let mut event = started(format, players);
        event.play_out();
        for view in VIEWS {
            let cards = cards_of(&event.tournament, view);
            // Discord's limit, which is the lowest.
            assert!(cards.iter().all(|card| card.plain_text().chars().count() <= 2000));
            let png = cards[0].documents[0].content.bytes();
            assert!(png.len() < 100_000, "{} bytes", png.len());
            if let Some(folder) = std::env::var_os("SCREENSHOTS") {
                let name = format!("{format:?}-{players}-{view:?}.png");
                std::fs::write(Path::new(&folder).join(name), png).unwrap();
            }
        }
    }
}
