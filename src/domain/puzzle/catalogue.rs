//! The puzzles that come with the program. `makruk mine-puzzles` writes their files.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::engine::puzzle::{Problem, Task, Theme};
use crate::notation::{read_uci_line, read_variant_fen};
use crate::rules::Variant;

/// A puzzle is drawn from this many of those nearest to the wanted rating.
const NEAREST: usize = 40;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let of_rules = |rules| file(rules).lines().filter_map(move |line| Puzzle::read(line, rules));
    Variant::ALL.into_iter().flat_map(of_rules).collect()
});

/// People know a puzzle by this number, and their histories hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleId(pub u32);

#[derive(Debug)]
pub struct Puzzle {
    pub id: PuzzleId,
    pub rating: u16,
    pub themes: Vec<Theme>,
    pub problem: Problem,
}

/// The kind of puzzle that someone has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub theme: Option<Theme>,
    /// The moves of its mate.
    pub mate: Option<u8>,
}

impl Puzzle {
    pub fn rules(&self) -> Variant {
        self.problem.start.position.variant()
    }

    pub fn mate(&self) -> Option<u8> {
        if let Task::Mate(moves) = self.problem.task { Some(moves) } else { None }
    }

    fn fits(&self, Filter { theme, mate }: Filter) -> bool {
        theme.is_none_or(|theme| self.themes.contains(&theme))
            && (mate.is_none() || mate == self.mate())
    }

    /// A line is the id, the rating, the themes, the FEN and the solution, with tabs between.
    fn read(line: &str, rules: Variant) -> Option<Self> {
        let [id, rating, themes, fen, solution] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let themes: Vec<_> = themes.split(' ').map(Theme::of_key).collect::<Option<_>>()?;
        let start = *read_variant_fen(fen, rules).ok()?.state();
        let solution = read_uci_line(start.position, solution)?;
        let task = match themes.first()? {
            Theme::Mate => Task::Mate(solution.len().div_ceil(2) as u8),
            Theme::Material => Task::Win,
            _ => Task::Save,
        };
        let (id, rating) = (PuzzleId(id.parse().ok()?), rating.parse().ok()?);
        Some(Self { id, rating, themes, problem: Problem { start, task, solution } })
    }
}

pub fn all() -> &'static [Puzzle] {
    &PUZZLES
}

pub fn find(id: PuzzleId) -> Option<&'static Puzzle> {
    all().iter().find(|puzzle| puzzle.id == id)
}

pub fn of_kind(rules: Variant, filter: Filter) -> impl Iterator<Item = &'static Puzzle> {
    all().iter().filter(move |puzzle| puzzle.rules() == rules && puzzle.fits(filter))
}

/// One that is near a rating and has not been seen. `random` chooses among equally good ones.
pub fn choose(
    rules: Variant,
    filter: Filter,
    rating: i32,
    seen: &HashSet<PuzzleId>,
    random: usize,
) -> Option<&'static Puzzle> {
    let mut wanted: Vec<_> = of_kind(rules, filter).filter(|it| !seen.contains(&it.id)).collect();
    wanted.sort_by_key(|puzzle| rating.abs_diff(puzzle.rating.into()));
    // A rare theme has few puzzles, and its nearest forty would be of every level.
    let choices = NEAREST.min(wanted.len().div_ceil(8));
    Some(wanted[random.checked_rem(choices)?])
}

pub(super) fn file(rules: Variant) -> &'static str {
    match rules {
        Variant::House => include_str!("../../../assets/puzzles/house.tsv"),
        Variant::Standard => include_str!("../../../assets/puzzles/standard.tsv"),
        Variant::Makpong => include_str!("../../../assets/puzzles/makpong.tsv"),
    }
}
