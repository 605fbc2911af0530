//! Glicko-2, with each game as a rating period of its own.

use std::time::Duration;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::Score;

/// Each such span without a game counts as one rating period, and so widens the deviation.
const IDLE_PERIOD: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: 1500.0, deviation: 350.0, volatility: 0.06 }
    }
}

impl Rating {
    pub fn rounded(self) -> i32 {
        self.points.round() as i32
    }

    /// The rating after one period with these opponents and results.
    pub fn after(self, games: &[(Self, Score)]) -> Self {
        let library_rating = |Self { points, deviation, volatility }| Glicko2Rating {
            rating: points,
            deviation,
            volatility,
        };
        let outcome = |score: Score| match score {
            Score::Win => Outcomes::WIN,
            Score::Draw => Outcomes::DRAW,
            Score::Loss => Outcomes::LOSS,
        };
        let games: Vec<_> =
            games.iter().map(|&(rival, score)| (library_rating(rival), outcome(score))).collect();
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2_rating_period(&library_rating(self), &games, &Glicko2Config::new());
        Self { points: rating, deviation, volatility }
    }

    pub(super) fn after_inactivity(self, away: Duration) -> Self {
        (0..away.as_secs() / IDLE_PERIOD.as_secs()).fold(self, |rating, _| rating.after(&[]))
    }
}
