//! A picture of a board. What it shows is stored, and its pixels are drawn on request.

use serde::{Deserialize, Serialize};

use super::values::{AsText, read_move};
use crate::notation::{fen_of_state, read_variant_fen};
use crate::render::{Look, Picture};
use crate::rules::{BySide, Game, Side, Square, State, Variant};
use crate::store::Result;
use crate::store::db::error::unreadable;

#[derive(Serialize, Deserialize)]
pub struct StoredPicture {
    rules: AsText<Variant>,
    fen: String,
    flipped: bool,
    look: AsText<Look>,
    is_assisted: bool,
    captured: [[u8; 7]; 2],
    last_move: Option<String>,
    picked: Option<String>,
    better: Option<String>,
    played: Option<String>,
    is_over: bool,
    latin_files: bool,
    names: [String; 2],
    heading: String,
    status: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clocks: Option<[String; 2]>,
}

/// What differs between the boards of one game: the FEN, `flipped`, `is_assisted`, `is_over`, the
/// captures, the last move, the picked square, the better and the played move, the status and the
/// clocks.
/// It is part of addresses that have been posted, so it can only gain fields at its end.
#[derive(Serialize, Deserialize)]
struct OwnPart(
    String,
    bool,
    bool,
    bool,
    [[u8; 7]; 2],
    [Option<String>; 4],
    String,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<[String; 2]>,
);

/// Splits a picture into what all the boards of its game share, and what is this board's own.
pub fn split(picture: &Picture) -> (Picture, Vec<u8>) {
    let all = StoredPicture::of(picture);
    let marks = [all.last_move, all.picked, all.better, all.played];
    let own = OwnPart(
        all.fen,
        all.flipped,
        all.is_assisted,
        all.is_over,
        all.captured,
        marks,
        all.status,
        all.clocks,
    );
    let shared = Picture {
        look: picture.look,
        latin_files: picture.latin_files,
        names: picture.names.clone(),
        heading: picture.heading.clone(),
        ..Picture::of(&Game::of_variant(picture.position.variant()))
    };
    (shared, serde_json::json!(own).to_string().into_bytes())
}

/// The reverse of [`split`].
pub fn join(shared: &Picture, own: &[u8]) -> Option<Picture> {
    let OwnPart(fen, flipped, is_assisted, is_over, captured, marks, status, clocks) =
        serde_json::from_slice(own).ok()?;
    let [last_move, picked, better, played] = marks;
    let all = StoredPicture {
        fen,
        flipped,
        is_assisted,
        is_over,
        captured,
        last_move,
        picked,
        better,
        played,
        status,
        clocks,
        ..StoredPicture::of(shared)
    };
    all.restore().ok()
}

impl StoredPicture {
    pub(super) fn of(picture: &Picture) -> Self {
        let Picture { position, count, is_over, latin_files, look, is_assisted, .. } = *picture;
        Self {
            rules: AsText(position.variant()),
            fen: fen_of_state(&State { position, count }, 1),
            flipped: picture.bottom == Side::Black,
            look: AsText(look),
            is_assisted,
            captured: picture.captured.0,
            last_move: picture.last_move.map(|last| last.to_string()),
            picked: picture.picked.map(|square| square.to_string()),
            better: picture.advice.map(|(better, _)| better.to_string()),
            played: picture.advice.and_then(|(_, played)| played).map(|played| played.to_string()),
            is_over,
            latin_files,
            names: picture.names.0.clone(),
            heading: picture.heading.clone(),
            status: picture.status.clone(),
            clocks: picture.clocks.clone().map(|clocks| clocks.0),
        }
    }

    pub(super) fn restore(self) -> Result<Picture> {
        let game = read_variant_fen(&self.fen, self.rules.0).map_err(unreadable)?;
        let played = self.played.as_deref().and_then(read_move);
        Ok(Picture {
            bottom: if self.flipped { Side::Black } else { Side::White },
            last_move: self.last_move.as_deref().and_then(read_move),
            advice: self.better.as_deref().and_then(read_move).map(|better| (better, played)),
            picked: self.picked.as_deref().and_then(Square::from_latin),
            look: self.look.0,
            is_assisted: self.is_assisted,
            captured: BySide(self.captured),
            is_over: self.is_over,
            latin_files: self.latin_files,
            names: BySide(self.names),
            heading: self.heading,
            status: self.status,
            clocks: self.clocks.map(BySide),
            ..Picture::of(&game)
        })
    }
}
