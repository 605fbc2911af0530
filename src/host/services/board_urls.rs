//! Addresses for the boards of one game, which share one stored row. The row has the names, and an
//! address has the position, signed so that nobody else can put words under those names.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::chat::Attachment;
use crate::domain::PersonId;
use crate::render::Picture;
use crate::store::{PublishedAttachment, join_board, split_board};

const TAG_BYTES: usize = 12;

/// The row to store, and the part of the address after its key. `hash` is a keyed hash of a
/// purpose and some content.
pub fn publish_board(
    picture: &Picture,
    owners: &[PersonId],
    hash: impl Fn(&str, &str) -> String,
) -> (PublishedAttachment, String) {
    let (shared, own) = split_board(picture);
    let published = PublishedAttachment::new(Attachment::Board(shared), owners, |content| {
        hash("series", content)
    });
    let secret = hash("series secret", &published.key);
    let tag = mac(&secret, &own).finalize().into_bytes();
    (
        PublishedAttachment { secret: Some(secret), ..published },
        BASE64.encode([&tag[..TAG_BYTES], &own].concat()),
    )
}

/// `None` unless the bot made this address.
pub fn board_at(shared: &Picture, secret: &str, address: &str) -> Option<Picture> {
    let bytes = BASE64.decode(address).ok()?;
    let (tag, own) = bytes.split_at_checked(TAG_BYTES)?;
    mac(secret, own).verify_truncated_left(tag).ok()?;
    join_board(shared, own)
}

fn mac(secret: &str, own: &[u8]) -> Hmac<Sha256> {
    Hmac::new_from_slice(secret.as_bytes())
        .expect("HMAC takes a key of any length")
        .chain_update(own)
}

#[test]
fn an_address_gives_back_every_part_of_its_board() {
    use crate::rules::{Game, Side, Square, Variant};
    let mut game = Game::of_variant(Variant::House);
    crate::rules::tests::play(&mut game, "e3e4 e6e5 e4e5");
    let better = game.position().legal_moves()[0];
    let picture = Picture {
        picked: Square::from_latin("b8"),
        advice: Some((better, Some(better))),
        is_assisted: true,
        is_over: true,
        latin_files: true,
        heading: "Table 1".into(),
        status: "พักเกม".into(),
        clocks: Some(crate::rules::BySide(["9:58".into(), "1:00:00".into()])),
        ..Picture::of(&game)
            .names("สมชาย", "มาลี")
            .seen_by(Side::Black)
            .look(crate::render::Look::Contrast)
    };
    let (published, address) = publish_board(&picture, &[], |purpose, _| purpose.to_owned());
    let (Attachment::Board(shared), Some(secret)) = (published.attachment, published.secret) else {
        panic!()
    };
    assert_eq!(board_at(&shared, &secret, &address), Some(picture));
    assert_eq!(board_at(&shared, "another secret", &address), None);
}
