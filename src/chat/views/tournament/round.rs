//! The cards of a round: its pairings, and the calls to its games.

use super::{TournamentCards, grids, page_of, place_of, podium, round_name};
use crate::chat::views::result::own_result_buttons;
use crate::chat::{
    Alert, Button, Card, ResultPhrase, Span, Tone, TournamentLabel, TournamentPhrase, Verb,
};
use crate::domain::table::wait_limit;
use crate::domain::tournament::{Format, Game, GameNumber, Located, Status};
use crate::render::Content;
use crate::rules::{BySide, Side};

impl TournamentCards<'_> {
    /// The card that begins a round.
    pub(super) fn call_to_round(&self, round: usize) -> Card {
        let regulations = &self.tournament.regulations;
        // A board that is posted here calls its own players.
        let pings = self.is_quiet || regulations.is_on_real_boards || regulations.waits_for_ready();
        let mut card = self.round_page(round, 0, pings).unwrap_or_default();
        card.alert = if pings { Alert::Mention } else { Alert::Silent };
        if round == 0 && self.tournament.may_run_out_of_pairings() {
            card.add_line(
                self.language.say(TournamentPhrase::MayRunOut(self.tournament.planned_rounds())),
            );
        }
        self.with_how_to_play(card, regulations.waits_for_ready())
            .with_buttons(self.later_boards(round, 0).into_iter().chain([self.overview_button()]))
    }

    /// The current round, with all that a player or the director may want to do.
    pub(super) fn overview(&self) -> Card {
        let (tournament, round) = (self.tournament, self.tournament.rounds.len().saturating_sub(1));
        let Some(card) = self.round_page(round, 0, false) else {
            return self.headed(round_name(tournament, round, self.language));
        };
        let swiss_only =
            [Verb::ENTER, Verb::BYE].into_iter().filter(|_| tournament.takes_late_entries());
        self.with_how_to_play(card, tournament.regulations.waits_for_ready())
            .with_buttons([self.view_buttons(), self.round_buttons(round, 0)].concat())
            .with_buttons(
                swiss_only.chain([Verb::WITHDRAW, Verb::DIRECT]).map(|verb| self.button(verb)),
            )
    }

    pub(super) fn pairings(&self, round: usize, page: usize) -> Option<Card> {
        let buttons = self.round_buttons(round, page).into_iter().chain([self.overview_button()]);
        Some(self.round_page(round, page, false)?.with_buttons(buttons))
    }

    pub(super) fn ready(&self, number: GameNumber) -> Option<Card> {
        let located = self.live_game_here(number).filter(|it| it.game.is_waiting())?;
        let ready = Side::BOTH.into_iter().max_by_key(|&side| located.game.ready[side])?;
        let name = self.name(located.game.players[ready]);
        let mut card = self.headed(place_of(located, self.language));
        card.add_line("");
        card.text.push(self.ping(located.game.players[!ready]));
        let is_ready =
            self.language.say(TournamentPhrase::IsReady(&name, self.tournament.ready_lasts()));
        card.text.push(Span::Words(format!(": {is_ready}")));
        Some(
            Card { alert: Alert::Mention, ..card }
                .with_buttons([self.button(Verb::READY).with_tone(Tone::Main)]),
        )
    }

    pub(super) fn call_to_game(&self, number: GameNumber) -> Option<Card> {
        let is_news = |it: &Located<'_>| it.game.is_tie_break || self.is_quiet;
        let located = self.live_game_here(number).filter(is_news)?;
        let mut card = self.headed(round_name(self.tournament, located.round, self.language));
        self.add_game(&mut card, located.board, located.game, true);
        if located.game.is_tie_break {
            card.add_line(self.language.say(TournamentPhrase::TieBreakBegins));
        }
        Some(self.with_how_to_play(Card { alert: Alert::Mention, ..card }, false))
    }

    pub(super) fn deadline_near(&self) -> Option<Card> {
        let (round, mut card) = (
            self.tournament.rounds.last()?,
            self.headed(self.language.say(TournamentPhrase::DeadlineNear)),
        );
        let games = round.pairings.iter().map(|pairing| &pairing.latest).enumerate();
        let waiting: Vec<_> =
            games.filter(|(_, game)| game.is_waiting() && self.has_player_of(game)).collect();
        for &(board, game) in page_of(&waiting, 0).filter(|page| !page.is_empty())? {
            self.add_game(&mut card, board, game, true);
        }
        let card = Card { alert: Alert::Mention, ..card };
        Some(self.with_how_to_play(card, self.tournament.regulations.waits_for_ready()))
    }

    pub(super) fn corrected(&self, number: GameNumber) -> Option<Card> {
        let located = self.tournament.game(number)?;
        let names = BySide(located.game.players.0.map(|id| self.name(id)));
        let result = self.language.say(ResultPhrase::Verdict(located.game.verdict()?, &names));
        let mut card = self.headed(place_of(located, self.language));
        card.add_line(self.language.say(ResultPhrase::Corrected(&result)));
        if self.tournament.status == Status::Finished {
            let places = self.tournament.scores(self.tournament.rounds.len()).places;
            podium(self.tournament, &places, self.language)
                .iter()
                .for_each(|line| card.add_line(line));
        }
        Some(card.with_buttons(self.view_buttons()))
    }

    /// A line for one board, with its result if it has one.
    pub fn add_game(&self, card: &mut Card, board: usize, game: &Game, pings: bool) {
        let player = |side: Side| match game.players[side] {
            id if pings && game.result.is_none() => self.ping(id),
            id => Span::Words(self.name(id)),
        };
        let versus = Span::Words(self.language.say(TournamentPhrase::Versus));
        let result = game.result.map(|_| format!(" · {}", grids::result_of(game, self.language)));
        card.add_line(format!("{}) ", board + 1));
        card.text.extend(
            [player(Side::White), versus, player(Side::Black)]
                .into_iter()
                .chain(result.map(Span::Words)),
        );
    }

    fn round_page(&self, index: usize, page: usize, pings: bool) -> Option<Card> {
        let Self { tournament, language, .. } = *self;
        let (round, name) =
            (tournament.rounds.get(index)?, round_name(tournament, index, language));
        let boards: Vec<_> =
            round.pairings.iter().map(|pairing| &pairing.latest).enumerate().collect();
        let (listed, is_last) = (page_of(&boards, page)?, self.later_boards(index, page).is_none());
        let mut card = self.headed(name.clone());
        card.add_line(language.say(TournamentPhrase::WhiteIsFirst));
        for &(board, game) in listed {
            self.add_game(&mut card, board, game, pings);
        }
        let byes = page_of(&round.byes, 0).filter(|_| is_last).unwrap_or_default();
        if tournament.format() == Format::Knockout && !byes.is_empty() {
            card.add_line(language.say(TournamentPhrase::GoThrough(
                &self.names(round.byes.iter().map(|&(id, _)| id)),
            )));
        } else {
            for &(id, bye) in byes {
                card.add_line(language.say(TournamentPhrase::HasBye(&self.name(id), bye)));
            }
        }

        let mut grid = grids::pairings(tournament, index, language);
        grid.rows = page_of(&grid.rows, page)?.to_vec();
        let players = listed.iter().flat_map(|(_, game)| game.players.0);
        Some(self.with_picture(
            card,
            name,
            Content::Grid(grid),
            players.chain(round.byes.iter().map(|&(id, _)| id)),
        ))
    }

    /// Says how a game of this round is begun or ended, and gives the buttons for that.
    fn with_how_to_play(&self, mut card: Card, waits_for_ready: bool) -> Card {
        let Self { tournament, language, .. } = *self;
        let mut buttons = Vec::new();
        if tournament.regulations.is_on_real_boards {
            card.add_line(language.say(TournamentPhrase::HowToReport));
            buttons.extend(own_result_buttons(language).map(|button| button.about(tournament)));
            buttons.push(self.button(Verb::RESULT));
        } else if waits_for_ready {
            card.add_line(language.say(TournamentPhrase::HowToBeReady));
            buttons.push(self.button(Verb::READY).with_tone(Tone::Main));
        } else {
            if self.is_quiet {
                card.add_line(language.say(TournamentPhrase::OpenOwnBoard));
                buttons.push(Button::own_board(language).with_tone(Tone::Main));
            }
            card.add_line(
                language.say(TournamentPhrase::FirstMoveWithin(wait_limit(
                    tournament.regulations.pace,
                ))),
            );
        }
        let has_deadline = waits_for_ready || tournament.regulations.is_on_real_boards;
        if let Some(deadline) = tournament.deadline().filter(|_| has_deadline) {
            card.add_line(
                language.say(TournamentPhrase::PlayBy(tournament.on_calendar(deadline.at))),
            );
        }
        card.with_buttons(buttons)
    }

    fn round_buttons(&self, round: usize, page: usize) -> Vec<Button> {
        let before =
            (round > 0).then(|| self.labelled(TournamentLabel::RoundBefore, Verb::PAIRINGS, round));
        self.later_boards(round, page).into_iter().chain(before).collect()
    }

    fn later_boards(&self, round: usize, page: usize) -> Option<Button> {
        let boards = self.tournament.rounds.get(round)?.pairings.len();
        self.next_page(boards, page, Verb::PAIRINGS, &(round + 1).to_string())
    }

    fn live_game_here(&self, number: GameNumber) -> Option<Located<'_>> {
        let located =
            self.tournament.game(number).filter(|_| self.tournament.status == Status::Playing);
        located.filter(|it| it.game.result.is_none() && self.has_player_of(it.game))
    }

    fn has_player_of(&self, game: &Game) -> bool {
        game.players.0.iter().any(|&id| self.tournament[id].room == self.place.id)
    }
}
