//! A match's score, its margin of error, and when it has shown enough to stop.

use std::fmt;

use anyhow::bail;

/// The log of the likelihood ratio at which either verdict is wrong one time in twenty.
const SPRT_BOUND: f64 = 2.944;
/// With fewer, the spread of the pairs is itself too uncertain.
const SPRT_MIN_PAIRS: usize = 16;

/// The first engine's half points in each pair of games.
#[derive(Default)]
pub struct Score(pub Vec<[u8; 2]>);

/// A sequential probability ratio test, between two leads in Elo.
#[derive(Clone, Copy)]
pub struct Sprt {
    low: i16,
    high: i16,
}

impl Score {
    /// The mean score, from 0 to 1, and the variance of that mean. It is computed over pairs, since
    /// the two games of one opening are not independent.
    fn mean_and_variance(&self) -> (f64, f64) {
        let pairs = self.0.len() as f64;
        let shares = self.0.iter().map(|[one, other]| f64::from(one + other) / 4.0);
        let mean = shares.clone().sum::<f64>() / pairs;
        (mean, shares.map(|share| (share - mean).powi(2)).sum::<f64>() / (pairs - 1.0) / pairs)
    }
}

impl Sprt {
    pub fn new(leads: &[i16]) -> anyhow::Result<Self> {
        match *leads {
            [low, high] if low < high => Ok(Self { low, high }),
            _ => bail!("--sprt takes two leads in Elo, the lower first"),
        }
    }

    /// The lead that the score shows, once it shows one.
    pub fn verdict(self, score: &Score) -> Option<i16> {
        let ratio = self.log_likelihood_ratio(score);
        let lead = if ratio > 0.0 { self.high } else { self.low };
        (score.0.len() >= SPRT_MIN_PAIRS && ratio.abs() >= SPRT_BOUND).then_some(lead)
    }

    pub fn report(self, score: &Score) -> String {
        match self.verdict(score) {
            Some(lead) if lead == self.high => {
                format!("SPRT passed: nearer {lead} Elo than {}", self.low)
            }
            Some(lead) => format!("SPRT failed: nearer {lead} Elo than {}", self.high),
            None => "SPRT undecided: it needs more games".to_owned(),
        }
    }

    /// By the normal approximation.
    fn log_likelihood_ratio(self, score: &Score) -> f64 {
        let expected = |elo: i16| 1.0 / (1.0 + 10_f64.powf(-f64::from(elo) / 400.0));
        let ((mean, variance), [low, high]) =
            (score.mean_and_variance(), [self.low, self.high].map(expected));
        (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = [0, 1, 2]
            .map(|halves| self.0.as_flattened().iter().filter(|&&game| game == halves).count());
        let (mean, variance) = self.mean_and_variance();
        write!(f, "+{wins} ={draws} -{losses}, {:.1}%", 100.0 * mean)?;
        if self.0.len() > 1 {
            write!(f, " ± {:.1} (95%)", 196.0 * variance.sqrt())?;
        }
        Ok(())
    }
}

#[test]
fn the_error_comes_from_the_spread_of_the_pairs() {
    assert_eq!(
        Score(vec![[2, 1], [1, 1], [2, 2], [0, 1]]).to_string(),
        "+3 =4 -1, 62.5% ± 31.6 (95%)"
    );
    assert_eq!(Score(vec![[2, 0]; 9]).to_string(), "+9 =0 -9, 50.0% ± 0.0 (95%)");
}

#[test]
fn the_test_stops_only_once_one_lead_is_much_the_likelier() {
    let verdict = |pairs: &[[u8; 2]], times| {
        Sprt::new(&[0, 30]).unwrap().verdict(&Score(pairs.repeat(times)))
    };
    let (ahead, level) = ([[2, 1], [1, 1], [2, 1], [0, 1]], [[2, 1], [1, 1], [1, 1], [0, 1]]);
    // Each four pairs that are ahead add 0.164 to the ratio's log, and four level ones take 0.119.
    assert_eq!([verdict(&ahead, 16), verdict(&ahead, 20)], [None, Some(30)]);
    assert_eq!([verdict(&level, 23), verdict(&level, 27)], [None, Some(0)]);
    assert_eq!([verdict(&[[2, 2]], 15), verdict(&[[2, 2]], 16)], [None, Some(30)]);
    assert!(Sprt::new(&[5, 5]).is_err());
}
