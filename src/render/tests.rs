//! Pixel snapshots of the pictures, and tests of their legibility and size.

use std::path::Path;

use image::imageops::{FilterType, resize};
use image::{AnimationDecoder, GenericImageView, GrayImage, RgbImage};

use super::palette::{Ink, Palette};
use super::tiles::{Background, Tile};
use super::*;
use crate::notation::read_variant_fen;
use crate::rules::tests::play;
use crate::rules::{Piece, Role, Variant};

const ALL_FOURTEEN: &str = "rnsmksnr/8/1pp1M~ppp/p2p4/4P3/PPm~2PPP/8/RNSKMSNR w";

fn game(fen: &str, moves: &str) -> Game {
    let mut game = read_variant_fen(fen, Variant::Standard).unwrap();
    play(&mut game, moves);
    game
}

fn start() -> Picture {
    Picture::of(&Game::of_variant(Variant::House))
}

fn decoded(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().to_rgb8()
}

/// Compares pixels with a picture in the docs. `MAKRUK_REDRAW=1` writes it instead.
fn snapshot(name: &str, png: &[u8]) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/pictures/{name}.png"));
    if std::env::var_os("MAKRUK_REDRAW").is_some() {
        std::fs::write(&file, png).unwrap();
    }
    let (drawn, kept) = (decoded(png), decoded(&std::fs::read(file).unwrap()));
    // Another processor may round an edge to the next shade.
    let changed =
        drawn.iter().zip(kept.iter()).filter(|(drawn, kept)| drawn.abs_diff(**kept) > 4).count();
    assert!(
        changed < 200 && png.len() <= 100_000,
        "{changed} values differ in {name}, of {} bytes",
        png.len()
    );
}

fn at_table(game: &Game) -> Picture {
    Picture {
        heading: "โต๊ะ 1 · กติกามาตรฐาน".into(), ..Picture::of(game).names("สมชาย", "ป้าน้ำ")
    }
}

#[test]
fn the_pictures_in_the_docs_are_what_is_drawn() {
    let opening = game(
        "rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w",
        "e3e4 d6d5 e4d5 c6d5 g1e2 b8c6 e1f2 g8e7 f2e3 d8c7 c3c4 d5c4 b3c4 c7d6 e2f4",
    );
    snapshot("board", &at_table(&opening).png());
    for look in Look::ALL {
        snapshot(&look.to_string(), &at_table(&game(ALL_FOURTEEN, "b1d2")).look(look).png());
    }
    let chase = game("7k/8/5K2/8/8/8/1R6/8 w - 32 11 1", "b2b8");
    snapshot(
        "count",
        &Picture {
            is_assisted: true, status: "นับศักดิ์หมาก 6/16".into(), ..at_table(&chase)
        }
        .png(),
    );
    let picked = Picture { picked: Square::from_latin("e7"), ..at_table(&opening) };
    snapshot(
        "picked",
        &picked.names("Bob น้ำ ที่ ฝั่ง 🐘", "เบี้ย ป้า ญี่ปุ่น กตัญญู").seen_by(Side::Black).png(),
    );
    let clocks = Some(BySide(["1:04:30".into(), "0:58".into()]));
    let timed = Picture {
        clocks, status: "นับศักดิ์หมาก 6/16".into(), ..at_table(&chase)
    };
    snapshot("clocks", &timed.png());
    let mate = game("7k/R7/8/8/8/8/7P/1R1K2n1 w", "b1b8");
    snapshot("result", &Picture { status: "ฝ่ายขาวชนะ".into(), ..at_table(&mate) }.png());
    let guide = |rules| {
        crate::chat::Attachment::PieceGuide {
            rules,
            language: crate::chat::Language::Thai,
            look: Look::Wood,
        }
        .bytes()
    };
    for rules in [Variant::House, Variant::Standard] {
        snapshot(&format!("moves-{rules}"), &guide(rules));
    }
}

#[test]
fn any_two_pieces_differ_in_grey_at_phone_size() {
    for (look, background) in
        Look::ALL.into_iter().flat_map(|look| [(look, Background::Light), (look, Background::Dark)])
    {
        let small = |piece| {
            let indices = (*Tile { look, background, piece: Some(piece), size: layout::SQUARE }
                .pixels())
            .clone();
            let png = canvas::Canvas { indices, palette: Palette::of(look) }.png();
            resize(&image::load_from_memory(&png).unwrap().to_luma8(), 30, 30, FilterType::Triangle)
        };
        let pieces: Vec<_> = Side::BOTH
            .into_iter()
            .flat_map(|side| Role::ALL.map(|role| Piece { side, role }))
            .collect();
        let pictures: Vec<GrayImage> = pieces.iter().copied().map(small).collect();
        for (one, other) in (0..14).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let unlike = pictures[one]
                .iter()
                .zip(pictures[other].iter())
                .filter(|(a, b)| a.abs_diff(**b) > 30)
                .count();
            assert!(
                unlike >= 90,
                "{:?} and {:?} differ in {unlike} of 900 pixels in {look}",
                pieces[one],
                pieces[other]
            );
        }
    }
}

#[test]
fn the_busiest_board_is_at_most_100_kb() {
    let name = "ผู้กตัญญู🐘🐉🎎🏯ฐิติญาณ์Wg@&ภูมิปัญญาฎฏฐ";
    let busy = Picture {
        captured: BySide([[2; 7]; 2]),
        heading: name.into(),
        status: name.into(),
        ..Picture::of(&game(ALL_FOURTEEN, "b1d2")).names(name, name)
    };
    for look in Look::ALL {
        assert!(busy.clone().look(look).png().len() <= 100_000);
    }
}

#[test]
fn stacked_thai_marks_are_all_drawn() {
    let top = |text: &str| {
        let mut canvas = canvas::Canvas::new(300, Palette::of(Look::Contrast), image::Rgb([0; 3]));
        text::TextLine::new(text, 60.0, 300).draw(&mut canvas, 10, 110, Ink::Text);
        decoded(&canvas.png()).enumerate_pixels().find(|(_, _, pixel)| pixel[0] > 128).unwrap().1
    };
    for (stacked, plain) in
        [("ที่", "ที"), ("เบี้ย", "เบีย"), ("ฝั่ง", "ฝัง"), ("น้ำ", "นำ"), ("Bob น้ำ", "Bob นำ")]
    {
        assert!(top(stacked) + 8 < top(plain), "the tone mark of {stacked} is not above its vowel");
    }
}

#[test]
fn no_name_spills_out_of_its_bar() {
    let middle = |picture: Picture| {
        picture.draw().indices.view(0, layout::TOP as u32, 1024, layout::BOARD + 46).to_image()
    };
    for name in [
        "ยาว".repeat(200),
        "🐘".repeat(99),
        format!("กุ{}", "\u{e39}\u{e49}".repeat(99)),
        format!("ปี{}", "\u{e49}".repeat(9)),
        "将棋\0".into(),
    ] {
        assert!(middle(start().names(&name, &name)) == middle(start().names("a", "a")), "{name}");
    }
    assert_eq!(
        ["将棋", "Иван", " ", "将棋 ann", "🐘"].map(is_legible),
        [false, false, false, true, true]
    );
}

#[test]
fn a_replay_ends_on_the_last_picture_with_nothing_left_over() {
    let played = game(ALL_FOURTEEN, "b1d2 c3d2 c1d2 d5e4");
    let frames = |plies: &[usize]| {
        let pictures: Vec<_> = plies.iter().map(|&ply| at_table(&played.until(ply))).collect();
        let decoder =
            image::codecs::gif::GifDecoder::new(std::io::Cursor::new(gif(&pictures))).unwrap();
        decoder.into_frames().map(|frame| frame.unwrap().into_buffer()).collect::<Vec<_>>()
    };
    let (whole, last) = (frames(&[0, 1, 2, 3, 4]), frames(&[4]));
    assert!(whole.len() == 5 && whole[4] == last[0] && whole[3] != last[0]);
}
