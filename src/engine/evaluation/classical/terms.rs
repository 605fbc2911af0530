//! The terms of the evaluation, and their weights as a text file.

use std::fmt;
use std::sync::LazyLock;

use crate::rules::Variant;

macro_rules! terms {
    ($($(#[$doc:meta])* $term:ident($heading:literal): $size:expr,)*) => {
        /// A group of features. Most are by kind of piece: pawn, met, khon, ma, ruea and khun.
        #[derive(Clone, Copy)]
        pub enum Term {
            $($(#[$doc])* $term,)*
        }

        const TERMS: &[(Term, &str, usize)] = &[$((Term::$term, $heading, $size),)*];
    };
}

// Each term has its heading in a weights file, and its number of features.
terms! {
    Material("Material"): 5,
    Tempo("Tempo"): 1,
    /// By square, with the two wings alike.
    PieceSquare("Place"): 6 * 32,
    /// By the files and ranks from the enemy khun.
    EnemyKhunTropism("Approach"): 5 * 40,
    /// By the files and ranks from its own khun.
    OwnKhunTropism("Escort"): 5 * 24,
    /// By the squares that it can safely reach.
    Mobility("Freedom"): 5 * 16,
    DefendedByPawn("HeldByPawn"): 5,
    Undefended("Loose"): 5,
    /// Where no enemy pawn can ever drive it away.
    Outpost("Outpost"): 5,
    /// Attacked by a pawn. The three threat terms have one row for the side to move, and one for
    /// the other.
    PawnThreat("PawnThreat"): 2 * 5,
    /// Attacked by a met, a khon or a ma.
    MinorThreat("LightThreat"): 2 * 5,
    /// Attacked and undefended.
    Hanging("Hanging"): 2 * 5,
    /// A pawn beside another. The four pawn terms are by rank.
    Phalanx("Abreast"): 5,
    Blocked("Blocked"): 5,
    Passed("Passed"): 5,
    Isolated("Isolated"): 5,
    /// A ruea's file, by whose pawns are on it.
    OpenFile("File"): 4,
    /// By the number of squares round the khun that the enemy attacks.
    KhunZoneAttacked("Siege"): 9,
    /// By the number of those that only the khun defends.
    KhunZoneWeak("WeakSquares"): 9,
    /// By the number of squares that the khun can safely move to.
    FlightSquares("Flight"): 9,
    /// Mets on both colours of square.
    MetPair("MetPair"): 1,
    /// For a side that is far behind: how near its khun is to a corner, and to the other khun.
    LosingKhunCentrality("Cornered"): 7,
    LosingKhunDistance("Pursued"): 8,
}

impl Term {
    /// The index of its first feature.
    pub const fn start(self) -> usize {
        let (mut start, mut earlier) = (0, 0);
        while earlier < self as usize {
            start += TERMS[earlier].2;
            earlier += 1;
        }
        start
    }
}

/// A power of two, so that an index needs no bounds check.
pub const MAX_FEATURES: usize = 1024;

/// Each feature's weight in the opening and in the endgame. The two are packed into the halves of
/// one `i32`, so that one addition sums both.
#[derive(Clone, PartialEq, Eq)]
pub struct Weights([i32; MAX_FEATURES]);

impl Weights {
    pub fn of(rules: Variant) -> &'static Self {
        fn embedded(text: &str) -> Weights {
            Weights::read(text).expect("the embedded weights are valid")
        }
        static HOUSE: LazyLock<Weights> =
            LazyLock::new(|| embedded(include_str!("../../../../assets/weights/house.txt")));
        static STANDARD: LazyLock<Weights> =
            LazyLock::new(|| embedded(include_str!("../../../../assets/weights/standard.txt")));
        match rules {
            Variant::House => &HOUSE,
            Variant::Standard | Variant::Makpong => &STANDARD,
        }
    }

    pub fn new(pairs: [[i16; 2]; MAX_FEATURES]) -> Self {
        Self(
            pairs.map(|[opening, endgame]| (i32::from(endgame) << 16).wrapping_add(opening.into())),
        )
    }

    pub fn pairs(&self) -> [[i32; 2]; MAX_FEATURES] {
        self.0.map(Self::unpack)
    }

    #[inline(always)]
    pub fn packed(&self, feature: usize) -> i32 {
        self.0[feature % MAX_FEATURES]
    }

    pub fn unpack(sum: i32) -> [i32; 2] {
        [(sum as i16).into(), sum.wrapping_add(0x8000) >> 16]
    }

    /// Reads what `Display` writes. A term that is left out is zero.
    pub fn read(text: &str) -> Option<Self> {
        let (mut weights, mut features) = ([[0; 2]; MAX_FEATURES], 0..0);
        for word in text.split_whitespace() {
            match word.split_once(',') {
                Some((opening, endgame)) => {
                    weights[features.next()?] = [opening.parse().ok()?, endgame.parse().ok()?]
                }
                None => {
                    let &(term, _, size) =
                        TERMS.iter().find(|&&(_, heading, _)| heading == word)?;
                    features = term.start()..term.start() + size;
                }
            }
        }
        Some(Self::new(weights))
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &(term, heading, size) in TERMS {
            writeln!(f, "{heading}")?;
            let columns = if size.is_multiple_of(8) { 8 } else { 10 };
            for row in self.pairs()[term.start()..][..size].chunks(columns) {
                row.iter().try_for_each(|[opening, endgame]| {
                    write!(f, " {:>9}", format!("{opening},{endgame}"))
                })?;
                writeln!(f)?;
            }
        }
        Ok(())
    }
}
