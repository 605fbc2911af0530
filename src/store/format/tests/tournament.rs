use super::*;
use crate::chat::AttachedFile;
use crate::domain::TournamentId;
use crate::domain::rating::{RatingOutcome, Unrated};
use crate::domain::table::Stage;
use crate::domain::tournament::tests::{TestTournament, WHITE_WINS};
use crate::domain::tournament::tiebreak::TieBreak;
use crate::domain::tournament::{
    Action, EntrantId, Event, Format, GameNumber, Report, Unconfirmed, Verdict,
};
use crate::render::{Column, Content, Grid, TournamentPicture};
use crate::rules::BySide;
use crate::store::format::{table, tournament};

#[test]
fn tournaments() {
    let mut league = TestTournament::announced(Some(Format::Swiss), 4).with(|it| {
        (it.name, it.swiss_rounds, it.tiebreaks) =
            (Some("Cup".into()), Some(2), vec![TieBreak::BuchholzCut1]);
        (it.is_on_real_boards, it.pace, it.round_days) =
            (false, Pace::Clock { base: 600, increment: 5 }, Some(3));
    });
    league.act(Action::Forbid { pair: [EntrantId(0), EntrantId(2)], is_forbidden: true }).unwrap();
    league.act(Action::AskForBye { entrant: EntrantId(3), round: 0, is_wanted: true }).unwrap();
    let mut league = league.start();
    for player in [0, 1] {
        league.act(Action::Ready(EntrantId(player))).unwrap();
    }
    let mut knockout = TestTournament::started(Format::Knockout, 2);
    knockout.score(0, Verdict::DRAW);
    knockout.score(0, Verdict::Forfeit { winner: Some(Side::White) });
    let lines = [league, knockout].map(|TestTournament { tournament, .. }| {
        let stored = tournament::write(&tournament).unwrap();
        assert_eq!(tournament::read(TournamentId(1), &stored).unwrap(), tournament);
        assert!(
            tournament::read(TournamentId(1), &stored.replace("\"players\":[0", "\"players\":[9"))
                .is_err()
        );
        stored
    });
    assert_lines("tournaments", &lines);
}

#[test]
fn a_paired_table() {
    let mut game = TestTable::paired();
    game.wait(0);
    game.wait(600);
    if let Stage::Play(play) = &mut game.table.stage {
        play.rating = Some(RatingOutcome::Unrated(Unrated::TooShort));
    }
    let stored = table::write(&game.table).unwrap();
    assert_eq!(table::read(TableId(1), 1, &stored).unwrap(), game.table);
    assert_lines("paired_table", &[stored]);
}

#[test]
fn reports_events_and_pictures() {
    let (player, rules) = (|name| (person(name), room()), Variant::Makpong);
    let game = Some((TournamentId(1), GameNumber(2)));
    let report = Report {
        players: BySide(["ann", "bob"].map(player)),
        rules,
        verdict: WHITE_WINS,
        game,
        by: Some(Side::Black),
    };
    let open = Unconfirmed::Open { player: player("ann"), rules, verdict: Verdict::DRAW };
    assert_stored("reports", &[Unconfirmed::Named(report), open]);

    let names = || vec!["ann".to_owned()];
    let grid = Grid {
        columns: vec![Column { heading: "heading".into(), width: Some(1) }],
        rows: vec![names()],
        main_column: 0,
    };
    let champion = Content::Champion { heading: "heading".into(), names: names(), others: names() };
    let file = |content| {
        let picture =
            TournamentPicture { title: "title".into(), subtitle: "subtitle".into(), content };
        AttachedFile {
            file_name: "a.png".into(),
            content: Attachment::Tournament { picture, look: Look::Wood },
        }
    };
    let documents =
        [Content::Grid(grid), Content::Bracket(vec![names()]), champion].map(file).into();
    let button =
        Button::new("label", Verb::ENTER, "").about(&TestTournament::announced(None, 0).tournament);
    let card = Card { documents, tournament_page: Some("key".into()), ..Card::default() }
        .with_buttons([button]);
    let [paired, called] =
        [Event::Paired(1), Event::Called(GameNumber(2))].map(OutboxPayload::TournamentEvent);
    assert_stored("tournament_payloads", &[paired, called, OutboxPayload::Card(Box::new(card))]);
}
