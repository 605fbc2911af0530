//! Talking over a game: going to one of its moves, and trying other moves from there.

use super::context::Invocation;
use super::exercise::{open, show};
use super::past_games::named_past_game;
use super::study::{post_at, table_study};
use super::{CommandError, CommandResult};
use crate::chat::{MoveNumber, Study, StudyPhrase, TableNumber};
use crate::domain::Bookmark;
use crate::domain::puzzle::{Exercise, IN_USE, Source};
use crate::host::{Answer, Host, Request};
use crate::notation::{RecordError, Records, fen};
use crate::rules::{Game, Move, Side};
use crate::store;

/// It is the record that the room looked at last, unless a table is named or has been played since.
pub async fn go_to(
    call: &mut Invocation<'_>,
    table: TableNumber,
    wanted: MoveNumber,
) -> CommandResult {
    let (host, request) = (call.host, call.request);
    let mut reader = host.store.read().await?;
    let finished = reader.last_finished(&request.place.id, None).await?;
    let finished = finished.as_ref().and_then(|table| table.play()).map(|play| play.since);
    let open = reader.open_study(&request.place.id).await?;
    drop(reader);
    let open = open.filter(|&(_, shown)| table.is_none() && Some(shown) >= finished);

    let mut reopened = None;
    if let Some((at, _)) = open {
        reopened = Some((host.reopen_study(&at.key, at.game, &request.requester()).await?, at));
    }
    let past_game = named_past_game(host, request, table).await?;

    let cx = call.begin().await?;
    let (study, at) = match reopened {
        Some(reopened) => reopened,
        None => {
            let study = table_study(cx, table, past_game).await?;
            let key = cx.tx.save_study(&study, cx.now).await?;
            (study, Bookmark { key, game: 0, ply: 0, bottom: Side::White })
        }
    };
    let record = study.game(at.game).ok_or_else(|| cx.refuse(StudyPhrase::NoRecord))?;
    let ply = wanted.ply_in(record.game());
    let past_end = (ply > record.game().plies()).then(|| {
        let last = record.game().until(record.game().plies().saturating_sub(1)).move_number();
        cx.language().say(StudyPhrase::EndsAt(last))
    });
    post_at(cx, &study, &Bookmark { ply, ..at }, Vec::from_iter(past_end)).await
}

/// Opens a board on which both sides can be moved, with `moves` played on it. The whole room sees it.
pub async fn try_moves(
    call: &mut Invocation<'_>,
    at: Option<&Bookmark>,
    moves: &str,
) -> CommandResult {
    let (host, request) = (call.host, call.request);
    let opened = study_at(host, request, at).await?;
    if opened.is_none() && request.parsed.is_unaddressed {
        return Err(CommandError::NotConcerned);
    }
    let cx = call.begin().await?;
    let game = opened
        .as_ref()
        .and_then(|(study, at)| Some((study.game(at.game)?.game().until(at.ply), at)));
    let (game, at) = game.ok_or_else(|| cx.refuse(StudyPhrase::NoRecord))?;
    let line = match read_line(&game, moves) {
        Ok(line) => line,
        Err(_) if request.parsed.is_unaddressed => return Err(CommandError::NotConcerned),
        Err(error) => return Err(cx.refuse(StudyPhrase::BadRecord(None, &error))),
    };
    cx.require_posting()?;
    let source = Source::Variation(Bookmark { ply: game.plies(), ..at.clone() });
    let blank =
        Exercise::new(cx.sender().id.clone(), cx.room_id().clone(), source, *game.state(), cx.now);
    let screen = open(cx, Exercise { plies: line.len(), line, ..blank }).await?;
    let (Answer::Reply(card) | Answer::Replaced(card)) = show(cx, screen) else {
        return Ok(cx.done());
    };
    cx.tx.enqueue_card(cx.room_id(), card, cx.now).await?;
    Ok(cx.done())
}

/// That of a button, or else the room's. Watchers say ลองเดิน of live games too, so unaddressed it
/// counts only soon after a record was shown.
async fn study_at(
    host: &Host,
    request: &Request,
    at: Option<&Bookmark>,
) -> store::Result<Option<(Study, Bookmark)>> {
    let open = host.store.read().await?.open_study(&request.place.id).await?;
    let open = open
        .filter(|&(_, shown)| !request.parsed.is_unaddressed || host.clock.now() < shown + IN_USE);
    let Some(at) = at.cloned().or(open.map(|(at, _)| at)) else { return Ok(None) };
    Ok(Some((host.reopen_study(&at.key, at.game, &request.requester()).await?, at)))
}

fn read_line(game: &Game, moves: &str) -> Result<Vec<Move>, RecordError> {
    let record = format!("[FEN \"{}\"] {moves}", fen(game));
    let read = Records::new(record.as_bytes()).variant(Some(game.variant())).next().transpose()?;
    Ok(read.map_or(Vec::new(), |record| record.game().moves().collect()))
}

impl MoveNumber {
    /// The plies up to and including that move. Move 0 is the start.
    fn ply_in(self, game: &Game) -> usize {
        let skipped = usize::from(game.start().position.turn() == Side::Black);
        let plies = (2 * self.number as usize + self.side as usize).saturating_sub(1 + skipped);
        if self.number == 0 { 0 } else { plies }
    }
}
