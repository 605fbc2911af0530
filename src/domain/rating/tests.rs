use std::time::Duration;

use super::*;

fn rating(points: f64, deviation: f64) -> Rating {
    Rating { points, deviation, volatility: 0.06 }
}

/// Glickman, "Example of the Glicko-2 system". The paper rounds as it goes.
#[test]
fn the_papers_worked_example_comes_out() {
    let after = rating(1500.0, 200.0).after(&[
        (rating(1400.0, 30.0), Score::Win),
        (rating(1550.0, 100.0), Score::Loss),
        (rating(1700.0, 300.0), Score::Loss),
    ]);
    assert!((after.points - 1464.06).abs() < 0.01, "{after:?}");
    assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
    assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
}

fn after(white: f64, winner: Option<Side>, helped: [bool; 2]) -> [i32; 2] {
    let before = [white, 1500.0]
        .map(|points| Standing { rating: rating(points, 350.0), ..Standing::default() });
    let part = |side| RatedPlayer {
        name: String::new(),
        score: Score::of(side, winner),
        was_assisted_often: helped[side as usize],
    };
    rate(&BySide(before), &BySide::from_fn(part), Moment(0))
        .0
        .map(|standing| standing.rating.rounded())
}

#[test]
fn the_assistant_wins_no_points_and_costs_the_opponent_none() {
    let (white, black) = (Some(Side::White), Some(Side::Black));
    assert_eq!(after(1500.0, white, [false, false]), [1662, 1338]);
    assert_eq!(after(1500.0, white, [true, false]), [1500, 1500]);
    assert_eq!(after(1500.0, black, [true, false]), [1338, 1662]);
    assert_eq!(after(1500.0, white, [true, true]), [1500, 1500]);
    // A draw is a gain for the weaker player.
    assert_eq!(after(1800.0, None, [false, true]), [1800, 1500]);
    assert_eq!(after(1800.0, None, [true, false]), after(1800.0, None, [false, false]));
}

#[test]
fn time_away_adds_doubt_up_to_a_newcomers() {
    let after = |days: u64| rating(1700.0, 60.0).after_inactivity(Duration::from_hours(24 * days));
    assert_eq!(after(6), rating(1700.0, 60.0));
    assert_eq!((after(364).points, after(364).deviation.round()), (1700.0, 96.0));
    assert_eq!(after(36_500).deviation, 350.0);
}
