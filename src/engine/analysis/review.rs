//! A game's review: each side's chances move by move, and the mistakes that changed them most.

use super::exchange::{Exchange, LEAST_GAIN};
use super::lines::DeepestLines;
use crate::engine::{
    Access, ForcedMate, Knowledge, MATE, MATE_THRESHOLD, Outlook, Purpose, SearchLimits, Searcher,
    Tablebases, expected_score, outlook,
};
use crate::rules::{Game, Move, Position, Role, Side};

/// For a first look at each position, and for all of them together in a long game.
const FIRST_NODES: u64 = 35_000;
const MOST_FIRST_NODES: u64 = 5_000_000;
/// For a second look at a position before or after a suspected mistake.
const SECOND_NODES: u64 = 160_000;
const MOST_SECOND_LOOKS: usize = 16;
const MAX_TURNING_POINTS: usize = 3;
/// The next largest mistakes are often about as large, so they are listed, though not explained.
const MAX_OTHER_MISTAKES: usize = 3;
/// The least drop in expected score, from 0 to 1, that counts as a mistake.
const MIN_LOSS: f32 = 0.08;
/// A move that gives up this much has an accuracy of 0.
const WORST_LOSS: f32 = 0.2;
/// A side whose chances fall below this for good has lost the game there.
const LOSING: f32 = 0.4;
/// Beyond this far from 0 or 1, almost any move keeps the result.
const DECIDED: f32 = 0.03;
const MAX_PUNISHMENT_PLIES: usize = 5;

pub struct Review {
    /// White's chances in each position from the first, in hundredths.
    pub chances: Vec<u8>,
    /// In the order of the game.
    pub turning_points: Vec<TurningPoint>,
    /// The plies of the next largest mistakes, in the order of the game.
    pub other_mistakes: Vec<usize>,
    /// What the tables say of the last position, if the players stopped before the rules did.
    pub last_outlook: Option<Outlook>,
    /// For each move, its side and its accuracy from 0 to 1. `None` where there was nothing to decide.
    accuracies: Vec<Option<(Side, f32)>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// From 0.
    pub ply: usize,
    pub played: Move,
    pub better: Move,
    pub mistake: Mistake,
    /// The opponent's best answer, and what follows. It is empty for a chance that was only missed.
    pub punishment: Vec<Move>,
    /// The two pieces that the answer forks.
    pub fork: Option<(Role, Role)>,
    /// What the tables say before the move and after it.
    pub outlooks: [Option<Outlook>; 2],
}

/// What went wrong, as a teacher would put it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    MissesMate,
    AllowsMate,
    /// The mate is still there, but no longer fits in the count.
    MissesCount,
    Loses(Role),
    MissesCapture(Role),
    GivesUpLead,
    FallsBehind,
}

/// What the search makes of one position.
#[derive(Clone, Default)]
struct Assessment {
    /// For the side to move.
    score: i32,
    line: Vec<Move>,
    had_second_look: bool,
}

struct Reviewer<'a> {
    game: &'a Game,
    tablebases: &'a Tablebases,
    searcher: Searcher,
    /// Each move up to the game's end, with the position in which it was played.
    moves: Vec<(&'a Position, Move)>,
    /// One more than there are moves.
    assessments: Vec<Assessment>,
}

/// `effort` multiplies the nodes of every search. The bot's is 1, and more is for checking it.
pub fn review(game: &Game, tablebases: &Tablebases, effort: u64) -> Review {
    let plies = game.ending().map_or(game.plies(), |ending| ending.ply);
    let mut reviewer = Reviewer {
        game,
        tablebases,
        searcher: Searcher::new((8 << 20) * effort.min(32) as usize),
        moves: game.history().take(plies).collect(),
        assessments: vec![Assessment::default(); plies + 1],
    };
    // From the end backwards, so that the transposition table already holds what followed.
    let nodes = FIRST_NODES.min(MOST_FIRST_NODES / (plies as u64 + 1));
    let mut earlier = game.until(plies);
    for _ in 0..=plies {
        reviewer.assess(&earlier, effort * nodes);
        earlier.undo();
    }
    // A second look may show that the game had already turned before a suspected mistake. The drop
    // then moves to an earlier move, which is suspected next.
    for _ in 0..MOST_SECOND_LOOKS {
        let Some(ply) = reviewer.next_second_look() else { break };
        reviewer.assess(&game.until(ply), effort * SECOND_NODES);
        reviewer.assessments[ply].had_second_look = true;
    }
    reviewer.into_review()
}

impl Review {
    /// The mean accuracy of a side's moves, in percent, leaving out some plies. `None` if it had
    /// nothing to decide.
    pub fn accuracy(&self, side: Side, left_out: &[usize]) -> Option<u8> {
        let moves = self.accuracies.iter().enumerate().filter(|(ply, _)| !left_out.contains(ply));
        let own = moves.filter_map(|(_, each)| each.filter(|(mover, _)| *mover == side));
        let (count, sum) = own.fold((0, 0.0), |(count, sum), (_, each)| (count + 1, sum + each));
        (count > 0).then(|| (100.0 * sum / count as f32).round() as u8)
    }
}

impl Reviewer<'_> {
    fn assess(&mut self, game: &Game, nodes: u64) {
        let knowledge = Knowledge::full(game.variant(), self.tablebases, Access::Solve);
        // Where the tables know the score, a search would only choose among equal moves.
        let is_solved = self.tablebases.solve(game, Access::Solve).is_some();
        let limits = SearchLimits::for_analysis(if is_solved { 0 } else { nodes });
        let (score, line) = match game.ending() {
            Some(ending) => (ending.winner.map_or(0, |_| -MATE), Vec::new()),
            None => DeepestLines::search(&mut self.searcher, game, limits, &knowledge)
                .pop()
                .unwrap_or_default(),
        };
        let had_second_look = is_solved || game.ending().is_some();
        self.assessments[game.plies()] = Assessment { score, line, had_second_look };
    }

    /// The expected score of `side` before a ply.
    fn chances(&self, side: Side, ply: usize) -> f32 {
        let is_to_move = (self.game.start().position.turn() == side) == ply.is_multiple_of(2);
        let score = self.assessments[ply].score;
        expected_score(if is_to_move { score } else { -score } as f32)
    }

    /// The expected score that a move gave up.
    fn loss(&self, ply: usize) -> f32 {
        let (position, played) = self.moves[ply];
        if self.assessments[ply].line.first() == Some(&played) {
            0.0
        } else {
            self.drop(position.turn(), ply)
        }
    }

    fn drop(&self, side: Side, ply: usize) -> f32 {
        (self.chances(side, ply) - self.chances(side, ply + 1)).max(0.0)
    }

    /// A position beside the largest drop that is not yet confirmed. A first look is shallow, so
    /// half of `MIN_LOSS` is enough, and so is a drop after the move that it chose itself.
    fn next_second_look(&self) -> Option<usize> {
        let suspects = self.moves.iter().enumerate().filter_map(|(ply, (position, _))| {
            let unsure =
                [ply + 1, ply].into_iter().find(|&at| !self.assessments[at].had_second_look)?;
            Some((self.drop(position.turn(), ply), unsure))
        });
        let (drop, ply) = suspects.max_by(|one, other| one.0.total_cmp(&other.0))?;
        (drop >= MIN_LOSS / 2.0).then_some(ply)
    }

    fn into_review(self) -> Review {
        let percent = |ply| (100.0 * self.chances(Side::White, ply)).round() as u8;
        let accuracy = |(ply, (position, _)): (usize, &(&Position, Move))| {
            let (side, loss) = (position.turn(), self.loss(ply));
            let is_open = (DECIDED..1.0 - DECIDED).contains(&self.chances(side, ply));
            (position.count_moves() > 1 && (is_open || loss >= MIN_LOSS))
                .then(|| (side, (1.0 - loss / WORST_LOSS).max(0.0)))
        };
        let (turning_plies, other_mistakes) = self.largest_mistakes();
        Review {
            chances: (0..self.assessments.len()).map(percent).collect(),
            turning_points: turning_plies.into_iter().filter_map(|ply| self.explain(ply)).collect(),
            other_mistakes,
            last_outlook: self
                .outlook(self.moves.len())
                .filter(|_| !self.game.position().is_dead()),
            accuracies: self.moves.iter().enumerate().map(accuracy).collect(),
        }
    }

    /// The plies of the turning points, and of the other mistakes. The move that lost the game for
    /// good is always a turning point.
    fn largest_mistakes(&self) -> (Vec<usize>, Vec<usize>) {
        let mut plies: Vec<_> =
            (0..self.moves.len()).filter(|&ply| self.loss(ply) >= MIN_LOSS).collect();
        // A chase may change hands many times, by half a point each. Only each side's last slip is kept.
        let chaser = |ply: usize| {
            let position = self.moves[ply].0;
            Side::BOTH
                .into_iter()
                .any(|side| position.is_lone_khun(side))
                .then_some(position.turn())
        };
        let all = plies.clone();
        plies.retain(|&ply| {
            chaser(ply).is_none()
                || all.iter().all(|&later| later <= ply || chaser(later) != chaser(ply))
        });
        let decisive = plies.iter().copied().find(|&ply| {
            let side = self.moves[ply].0.turn();
            (ply + 1..self.assessments.len()).all(|later| self.chances(side, later) < LOSING)
        });
        let weight = |ply: usize| self.loss(ply) + f32::from(Some(ply) == decisive);
        plies.sort_by(|&one, &other| weight(other).total_cmp(&weight(one)));
        plies.truncate(MAX_TURNING_POINTS + MAX_OTHER_MISTAKES);
        let mut others = plies.split_off(MAX_TURNING_POINTS.min(plies.len()));
        plies.sort_unstable();
        others.sort_unstable();
        (plies, others)
    }

    fn outlook(&self, ply: usize) -> Option<Outlook> {
        let game = self.game.until(ply);
        game.ending().is_none().then(|| outlook(&game, self.tablebases))?
    }

    fn explain(&self, ply: usize) -> Option<TurningPoint> {
        let ((position, played), [before, after]) =
            (self.moves[ply], [ply, ply + 1].map(|at| &self.assessments[at]));
        let outlooks = [ply, ply + 1].map(|at| self.outlook(at));
        let line: Vec<_> = [played].into_iter().chain(after.line.iter().copied()).collect();
        let [best, chosen] = [&before.line, &line].map(|line| Exchange::along(*position, line));
        // The better line may give up as much, for something in return that no count of pieces shows.
        let is_material = best.gain - chosen.gain >= LEAST_GAIN;
        let is_loss_larger = -chosen.gain >= best.gain.max(LEAST_GAIN);
        let is_too_slow = |mate: ForcedMate| mate.side == position.turn() && !mate.fits();
        let mistake = match (chosen.prize, best.prize) {
            _ if after.score > MATE_THRESHOLD => Mistake::AllowsMate,
            _ if outlooks[1].and_then(|outlook| outlook.solution.mate).is_some_and(is_too_slow) => {
                Mistake::MissesCount
            }
            _ if before.score > MATE_THRESHOLD => Mistake::MissesMate,
            (Some(role), _) if is_material && is_loss_larger => Mistake::Loses(role),
            (_, Some(role)) if is_material && best.gain >= LEAST_GAIN => {
                Mistake::MissesCapture(role)
            }
            _ if before.score > after.score => Mistake::GivesUpLead,
            _ => Mistake::FallsBehind,
        };
        let shown_plies = match mistake {
            Mistake::AllowsMate => MAX_PUNISHMENT_PLIES,
            Mistake::Loses(_) => Exchange::plies_to_show(*position, &line) - 1,
            Mistake::MissesMate | Mistake::MissesCount | Mistake::MissesCapture(_) => 0,
            Mistake::GivesUpLead | Mistake::FallsBehind => chosen.plies.max(4) - 1,
        };
        let fork = match (mistake, Purpose::winning(&position.after(played), &after.line)) {
            (Mistake::Loses(_), Some(Purpose::Forks(one, other))) => Some((one, other)),
            _ => None,
        };
        let punishment = after.line.iter().copied().take(shown_plies).collect();
        Some(TurningPoint {
            ply,
            played,
            better: *before.line.first()?,
            mistake,
            punishment,
            fork,
            outlooks,
        })
    }
}

#[test]
fn the_move_that_lost_the_game_for_good_is_named_before_larger_slips_after_it() {
    let mut game = Game::of_variant(crate::rules::Variant::Standard);
    crate::rules::tests::play(&mut game, "a3a4 a6a5 b3b4 h6h5 c3c4 g6g5");
    let whites_scores = [20, 20, 200, 200, 700, 150, 700];
    let assessments = whites_scores.iter().zip([1, -1].iter().cycle());
    let reviewer = Reviewer {
        game: &game,
        tablebases: &Tablebases::default(),
        searcher: Searcher::new(0),
        moves: game.history().collect(),
        assessments: assessments
            .map(|(score, sign)| Assessment { score: score * sign, ..Assessment::default() })
            .collect(),
    };
    assert_eq!(reviewer.largest_mistakes(), (vec![1, 4, 5], vec![3]));
}

#[test]
fn a_move_that_misses_a_ma_and_loses_a_pawn_is_blamed_for_the_ma() {
    let fen = "4k3/8/6p1/4p3/5N2/8/8/4K3 b";
    let mut game = crate::notation::read_variant_fen(fen, crate::rules::Variant::Standard).unwrap();
    let assessment = |game: &Game, score, best| {
        let line = vec![crate::notation::read_move(game.position(), best).unwrap()];
        Assessment { score, line, had_second_look: true }
    };
    let before = assessment(&game, 200, "e5f4");
    crate::rules::tests::play(&mut game, "e8d8");
    let reviewer = Reviewer {
        game: &game,
        tablebases: &Tablebases::default(),
        searcher: Searcher::new(0),
        moves: game.history().collect(),
        assessments: vec![before, assessment(&game, 200, "f4g6")],
    };
    assert_eq!(reviewer.explain(0).unwrap().mistake, Mistake::MissesCapture(Role::Ma));
}
