//! A picture as it waits in the outbox: what it shows, not its pixels.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::notation::{fen_of_state, read_fen};
use crate::render::{Look, Picture};
use crate::rules::{BySide, Game, Move, Side, Square, State};

#[derive(Serialize, Deserialize)]
struct Shape {
    rules: String,
    fen: String,
    flipped: bool,
    #[serde(with = "crate::chat::exhibit::as_text")]
    look: Look,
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
}

/// What differs between the boards of one game: the FEN, `flipped`, `is_assisted`, `is_over`, the
/// captures, the last move, the picked square, the better and the played move, and the status.
/// It is part of addresses that have been posted, so it can only gain fields at its end.
#[derive(Serialize, Deserialize)]
struct Frame(String, bool, bool, bool, [[u8; 7]; 2], [Option<String>; 4], String);

/// What all the boards of a game share, and what is this board's own.
pub fn split(picture: &Picture) -> (Picture, Vec<u8>) {
    let Shape {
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
        ..
    } = shape_of(picture);
    let frame = Frame(
        fen,
        flipped,
        is_assisted,
        is_over,
        captured,
        [last_move, picked, better, played],
        status,
    );
    let shared = Picture {
        look: picture.look,
        latin_files: picture.latin_files,
        names: picture.names.clone(),
        heading: picture.heading.clone(),
        ..Picture::of(&Game::new(picture.position.rules()))
    };
    (shared, serde_json::json!(frame).to_string().into_bytes())
}

pub fn join(shared: &Picture, own: &[u8]) -> Option<Picture> {
    let Frame(
        fen,
        flipped,
        is_assisted,
        is_over,
        captured,
        [last_move, picked, better, played],
        status,
    ) = serde_json::from_slice(own).ok()?;
    let shape = Shape {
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
        ..shape_of(shared)
    };
    picture_of::<serde_json::Error>(shape).ok()
}

pub fn serialize<S: Serializer>(picture: &Picture, serializer: S) -> Result<S::Ok, S::Error> {
    shape_of(picture).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Picture, D::Error> {
    picture_of(Shape::deserialize(deserializer)?)
}

fn shape_of(picture: &Picture) -> Shape {
    let Picture { position, count, is_over, latin_files, look, is_assisted, .. } = *picture;
    Shape {
        rules: position.rules().to_string(),
        fen: fen_of_state(&State { position, count }, 1),
        flipped: picture.bottom == Side::Black,
        look,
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
    }
}

fn picture_of<E: Error>(shape: Shape) -> Result<Picture, E> {
    let game = read_fen(&shape.fen, shape.rules.parse().map_err(E::custom)?).map_err(E::custom)?;
    let read = |uci: String| {
        let (from, to) = (Square::from_latin(uci.get(..2)?)?, Square::from_latin(uci.get(2..4)?)?);
        Some(Move { from, to, flips: uci.ends_with('m') })
    };
    Ok(Picture {
        bottom: if shape.flipped { Side::Black } else { Side::White },
        last_move: shape.last_move.and_then(read),
        advice: shape.better.and_then(read).map(|better| (better, shape.played.and_then(read))),
        picked: shape.picked.as_deref().and_then(Square::from_latin),
        look: shape.look,
        is_assisted: shape.is_assisted,
        captured: BySide(shape.captured),
        is_over: shape.is_over,
        latin_files: shape.latin_files,
        names: BySide(shape.names),
        heading: shape.heading,
        status: shape.status,
        ..Picture::of(&game)
    })
}
