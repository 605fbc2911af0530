//! A sequence of pictures as an animated GIF.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::Rgb;

use super::Picture;
use super::canvas::Canvas;
use super::palette::Palette;

/// Half the size of a still picture.
const SIZE: usize = super::layout::SIZE as usize / 2;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 90;
const LAST_FRAME_DELAY: u16 = 500;

/// An animation of 512 by 512 pixels that shows each picture in turn, in the look of the first.
pub fn gif(pictures: &[Picture]) -> Vec<u8> {
    encode(pictures).expect("whole frames are written to memory")
}

fn encode(pictures: &[Picture]) -> Result<Vec<u8>, gif::EncodingError> {
    let look = pictures.first().map(|first| first.look).unwrap_or_default();
    let mut encoder =
        Encoder::new(Vec::new(), SIZE as u16, SIZE as u16, &Palette::of(look).bytes())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut downscaler = Downscaler(vec![Palette::TRANSPARENT; 1 << 18]);
    let mut shown = vec![Palette::TRANSPARENT; SIZE * SIZE];
    for (number, picture) in (1..).zip(pictures) {
        let mut changes = downscaler.halve(&picture.clone().look(look).draw());
        // Pixels that have not changed become transparent, which compresses far better.
        for (new, old) in changes.iter_mut().zip(&mut shown) {
            let is_unchanged = new == old;
            *old = *new;
            *new = if is_unchanged { Palette::TRANSPARENT } else { *new };
        }
        encoder.write_frame(&Frame {
            delay: if number == pictures.len() { LAST_FRAME_DELAY } else { FRAME_DELAY },
            dispose: DisposalMethod::Keep,
            transparent: Some(Palette::TRANSPARENT),
            width: SIZE as u16,
            height: SIZE as u16,
            buffer: Cow::Owned(changes),
            ..Frame::default()
        })?;
    }
    encoder.into_inner()
}

/// Halves a canvas. It averages only the blocks that are not of one colour, which makes a GIF ten
/// times quicker than `imageops::thumbnail` does. It caches the nearest palette index of each
/// colour, at six bits to a channel.
struct Downscaler(Vec<u8>);

impl Downscaler {
    fn halve(&mut self, canvas: &Canvas) -> Vec<u8> {
        let mut half = Vec::with_capacity(SIZE * SIZE);
        for two_rows in canvas.indices.chunks_exact(4 * SIZE) {
            let (upper, lower) = two_rows.split_at(2 * SIZE);
            let blocks = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            half.extend(blocks.map(|(&[a, b], &[c, d])| {
                if [a, b, c] == [d; 3] { a } else { self.average(canvas.palette, [a, b, c, d]) }
            }));
        }
        half
    }

    fn average(&mut self, palette: &Palette, block: [u8; 4]) -> u8 {
        let colours = block.map(|index| palette.colour(index));
        let coarse = [0, 1, 2].map(|channel| {
            colours.iter().map(|colour| usize::from(colour[channel])).sum::<usize>() / 16
        });
        let nearest = &mut self.0[coarse[0] << 12 | coarse[1] << 6 | coarse[2]];
        if *nearest == Palette::TRANSPARENT {
            *nearest = palette.nearest(Rgb(coarse.map(|channel| 4 * channel as u8 + 2)));
        }
        *nearest
    }
}
