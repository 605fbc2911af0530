//! The search's numbers that are tuned to each evaluation.

use std::sync::LazyLock;

use crate::engine::Evaluator;

pub struct Parameters {
    /// Half the first aspiration window, in centipawns.
    pub aspiration_margin: i32,
    /// In centipawns for each ply of depth.
    pub reverse_futility_margin: i32,
    /// Multiplies the number of moves that are tried before late move pruning.
    pub late_move_factor: i32,
    /// In 64ths of a ply, by depth and by the number of moves tried.
    pub late_move_reductions: [[u16; 64]; 64],
    /// In 64ths of a ply, taken off a reduction for each sign that the move matters.
    pub reduction_relief: i32,
    /// For each ply of depth.
    pub history_bonus: i32,
}

/// Levels 1 to 7 search to a fixed depth with these, so pruning less would make them stronger.
static CLASSICAL: LazyLock<Parameters> = LazyLock::new(|| Parameters {
    aspiration_margin: 14,
    reverse_futility_margin: 55,
    late_move_factor: 1,
    late_move_reductions: reductions(50.0, 27.0),
    reduction_relief: 56,
    history_bonus: 160,
});

static NEURAL: LazyLock<Parameters> = LazyLock::new(|| Parameters {
    aspiration_margin: 12,
    reverse_futility_margin: 50,
    late_move_factor: 2,
    late_move_reductions: reductions(66.0, 30.0),
    reduction_relief: 46,
    history_bonus: 240,
});

impl Parameters {
    pub fn of(evaluator: &Evaluator<'_>) -> &'static Self {
        match evaluator {
            Evaluator::Classical(_) => &CLASSICAL,
            Evaluator::Neural(_) => &NEURAL,
        }
    }
}

fn reductions(base: f32, slope: f32) -> [[u16; 64]; 64] {
    let log = |number: usize| (number.max(1) as f32).ln();
    std::array::from_fn(|depth| {
        std::array::from_fn(|move_count| (base + slope * log(depth) * log(move_count)) as u16)
    })
}
