//! The looks of a board, and their colours.

use std::fmt;
use std::str::FromStr;

use image::Rgb;

/// How a board is drawn. It displays and parses as `wood`, `traditional` or `contrast`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Look {
    /// Squares of two woods.
    #[default]
    Wood,
    /// One colour, ruled with lines, as Thai boards are.
    Traditional,
    /// Black and white, with the Thai name on each piece.
    Contrast,
}

pub(super) type Colour = Rgb<u8>;

/// The shades of one side's pieces. Each is a class in `assets/pieces.svg`.
pub(super) struct PieceColours {
    pub edge: Colour,
    pub dim: Colour,
    pub mid: Colour,
    pub lit: Colour,
    pub groove: Colour,
    /// The centre of a promoted pawn.
    pub heart: Colour,
}

pub(super) struct Colours {
    pub frame: Colour,
    pub text: Colour,
    /// The player on move, and the result.
    pub accent: Colour,
    /// Trays, the background of charts, and the empty part of the count's gauge.
    pub panel: Colour,
    /// The full part of the gauge, and whatever marks a mistake.
    pub gauge: Colour,
    pub light_square: Colour,
    pub dark_square: Colour,
    pub last_move: Colour,
    pub picked: Colour,
    pub check: Colour,
    /// A player's move, and the squares that a picked piece can reach.
    pub arrow: Colour,
    pub assistant: Colour,
    /// White's, then Black's.
    pub pieces: [PieceColours; 2],
}

const fn hex(rgb: u32) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Rgb([red, green, blue])
}

const fn piece_colours([edge, dim, mid, lit, groove, heart]: [u32; 6]) -> PieceColours {
    PieceColours {
        edge: hex(edge),
        dim: hex(dim),
        mid: hex(mid),
        lit: hex(lit),
        groove: hex(groove),
        heart: hex(heart),
    }
}

const WOOD: Colours = Colours {
    frame: hex(0x35200f),
    text: hex(0xfff6e0),
    accent: hex(0xffcf4d),
    panel: hex(0x52371e),
    gauge: hex(0xdc4a1e),
    light_square: hex(0xe8c48a),
    dark_square: hex(0xc4905a),
    last_move: hex(0xecdc66),
    picked: hex(0x7cc47f),
    check: hex(0xe01e14),
    arrow: hex(0x14683f),
    assistant: hex(0x2450b8),
    pieces: [
        piece_colours([0x35200f, 0xcfa869, 0xf6e4ba, 0xfffdf4, 0x8a6230, 0xb01c14]),
        piece_colours([0x120805, 0x1f100b, 0x44281e, 0x8a6350, 0xcfa869, 0xf6e4ba]),
    ],
};

const TRADITIONAL: Colours = Colours {
    frame: hex(0x4a160e),
    panel: hex(0x66291b),

    light_square: hex(0xdba963),
    dark_square: hex(0xdba963),
    ..WOOD
};

const CONTRAST: Colours = Colours {
    frame: hex(0x000000),
    text: hex(0xffffff),
    accent: hex(0xffe600),
    panel: hex(0x404040),
    gauge: hex(0xe62e00),
    light_square: hex(0xdfe8f0),
    dark_square: hex(0x93b1cf),
    last_move: hex(0xffe600),
    picked: hex(0x62dd80),
    check: hex(0xe60000),
    arrow: hex(0x005a2b),
    assistant: hex(0x5b12b0),
    pieces: [
        piece_colours([0x000000, 0xffffff, 0xffffff, 0xffffff, 0x000000, 0xc40000]),
        piece_colours([0x000000, 0x000000, 0x000000, 0x000000, 0xffffff, 0xffffff]),
    ],
};

impl Look {
    pub(crate) const ALL: [Self; 3] = [Self::Wood, Self::Traditional, Self::Contrast];

    pub(super) fn colours(self) -> &'static Colours {
        match self {
            Self::Wood => &WOOD,
            Self::Traditional => &TRADITIONAL,
            Self::Contrast => &CONTRAST,
        }
    }
}

/// `under` with `opacity` 255ths of `over` on it. This rounds, where imageproc's `interpolate`
/// truncates and so darkens the palette.
pub(super) fn mix(under: Colour, over: Colour, opacity: u8) -> Colour {
    let channel = |index: usize| {
        let (over, under) = (u32::from(over[index]), u32::from(under[index]));
        ((over * u32::from(opacity) + under * u32::from(255 - opacity) + 127) / 255) as u8
    };
    Rgb([0, 1, 2].map(channel))
}

impl fmt::Display for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wood => "wood",
            Self::Traditional => "traditional",
            Self::Contrast => "contrast",
        })
    }
}

/// The text names no look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the looks are `wood`, `traditional` and `contrast`")]
#[non_exhaustive]
pub struct UnknownLook;

impl FromStr for Look {
    type Err = UnknownLook;

    fn from_str(text: &str) -> Result<Self, UnknownLook> {
        Self::ALL
            .into_iter()
            .find(|look| text.eq_ignore_ascii_case(&look.to_string()))
            .ok_or(UnknownLook)
    }
}
