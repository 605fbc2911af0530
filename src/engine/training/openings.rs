//! Openings for matches between engines.

use crate::engine::transposition::mix;
use crate::engine::{Knowledge, SearchLimits, Searcher};
use crate::rules::{Game, Variant};

/// Eight plies of noisy play, repeated with new seeds until the position is about equal.
pub fn balanced_opening(rules: Variant, seed: u64) -> Game {
    let (knowledge, mut searcher) = (Knowledge::basic(rules), Searcher::for_nodes(4000));
    let mut seed = mix(seed, 1);
    loop {
        let mut game = Game::of_variant(rules);
        let mut search = |game: &Game, limits| {
            searcher.search(game, game.position().legal_moves(), limits, &knowledge, &mut ())
        };
        while game.plies() < 8
            && let Some(result) = search(
                &game,
                SearchLimits { depth: 1, root_noise: 90, seed, ..SearchLimits::of_nodes(4000) },
            )
        {
            game.play_unchecked(result.best);
        }
        if search(&game, SearchLimits::of_nodes(4000))
            .is_some_and(|result| result.score.abs() <= 45)
        {
            return game;
        }
        seed = mix(seed, 1);
    }
}
