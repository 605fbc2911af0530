//! Cards about a result from a real board: asking for it, having it confirmed, and its receipt.

use super::ratings::short;
use super::tournament::{PAGE, TournamentCards, place_of, round_name, title};
use crate::chat::{
    Alert, Button, Card, CommonPhrase, Language, RatingsPhrase, ResultPhrase, Span, Tone,
    TournamentLabel, TournamentPhrase, Verb, verdict_word,
};
use crate::domain::RoomId;
use crate::domain::rating::RatingOutcome;
use crate::domain::tournament::{Located, Report, Tournament, Unconfirmed, Verdict};
use crate::rules::{BySide, Side};

/// For whoever taps them, in the game that they have just played.
pub fn own_result_buttons(language: Language) -> [Button; 3] {
    [
        (TournamentLabel::IWon, Verdict::win(Side::White)),
        (TournamentLabel::IDrew, Verdict::DRAW),
        (TournamentLabel::ILost, Verdict::win(Side::Black)),
    ]
    .map(|(label, verdict)| {
        Button::new(language.say(label), Verb::RESULT, verdict_word(verdict)).with_tone(Tone::Main)
    })
}

pub fn how_to_record(language: Language) -> Card {
    Card::plain(language, ResultPhrase::HowToRecord).with_buttons(own_result_buttons(language))
}

/// Asks whoever must confirm a report. `warning` says what is unusual about it.
pub fn confirmation(
    language: Language,
    room: &RoomId,
    (id, unconfirmed): (i64, &Unconfirmed),
    tournament: Option<&Tournament>,
    warning: Option<ResultPhrase<'_>>,
) -> Card {
    let answer = |label: String, verb: Verb| Button::new(label, verb, id);
    let report = match unconfirmed {
        Unconfirmed::Named(report) => report,
        Unconfirmed::Open { player: (person, _), rules, verdict } => {
            let names = BySide([short(&person.name), language.say(ResultPhrase::SomeOpponent)]);
            let mut card = Card::plain(
                language,
                ResultPhrase::Reported(&language.say(ResultPhrase::Verdict(*verdict, &names))),
            );
            card.add_line(language.say(CommonPhrase::Rules(*rules)));
            card.add_line(language.say(ResultPhrase::OpponentToConfirm));
            let confirm =
                answer(language.say(TournamentLabel::IAmTheOpponent), Verb::CONFIRM_RESULT);
            return card.with_buttons([confirm.with_tone(Tone::Main)]);
        }
    };
    let mut card = Card::plain(language, ResultPhrase::Reported(&result(language, report)));
    card.add_line(context(language, report, tournament));
    warning.into_iter().for_each(|warning| card.add_line(language.say(warning)));
    card.add_line("");
    if let Some((person, _)) =
        report.by.map(|by| &report.players[!by]).filter(|(_, theirs)| theirs == room)
    {
        if person.id.is_guest() {
            card.text.push(Span::Words(language.say(ResultPhrase::DirectorToConfirm)));
        } else {
            card.text.push(Span::Ping(person.clone()));
        }
        card.text.push(Span::Words(" ".to_owned()));
        card.alert = Alert::Mention;
    }
    card.text.push(Span::Words(language.say(ResultPhrase::PleaseConfirm)));
    let [confirm, dispute] =
        [Verb::CONFIRM_RESULT, Verb::DISPUTE].map(|verb| answer(verb.label(language), verb));
    card.with_buttons([confirm.with_tone(Tone::Main), dispute])
}

/// `rating` is `None` if the game is in nobody's history.
pub fn receipt(
    language: Language,
    report: &Report,
    rating: Option<RatingOutcome>,
    tournament: Option<&Tournament>,
    is_correction: bool,
) -> Card {
    let (result, names) = (result(language, report), names(report));
    let heading = if is_correction { ResultPhrase::Corrected } else { ResultPhrase::Recorded };
    let mut card = Card::plain(language, heading(&result));
    card.add_line(context(language, report, tournament));
    match rating {
        Some(RatingOutcome::Rated(changes)) => {
            for side in Side::BOTH {
                card.add_line(
                    language.say(RatingsPhrase::RatingChange(&names[side], changes[side])),
                );
            }
        }
        Some(RatingOutcome::Unrated(why)) => {
            card.add_line(language.say(RatingsPhrase::Unrated(why)))
        }
        None if report.players.0.iter().any(|(person, _)| person.id.is_guest()) => {
            card.add_line(language.say(ResultPhrase::GuestsAreUnrated));
        }
        None => {}
    }
    let left =
        tournament.and_then(|it| it.rounds.last()).map_or(0, |round| round.unscored().count());
    let next = tournament.filter(|_| left > 0).map(|tournament| {
        card.add_line(language.say(ResultPhrase::BoardsLeft(left)));
        Button::of(Verb::RESULT, language).about(tournament)
    });
    card.with_buttons(next)
}

impl TournamentCards<'_> {
    /// Asks a director for a board: one that has no result, or else one to correct.
    pub fn which_board(&self, round: usize, verb: Verb, page: usize) -> Card {
        let language = self.language;
        let heading =
            [round_name(self.tournament, round, language), language.say(ResultPhrase::WhichBoard)];
        let mut card = Card { tournament_page: None, ..self.headed(heading.join(" · ")) };
        let pairings = self.tournament.rounds[round].pairings.iter().enumerate();
        let is_correction = verb == Verb::CORRECT;
        let boards: Vec<_> = pairings
            .filter(|(_, it)| {
                if is_correction { it.first().result.is_some() } else { it.latest.result.is_none() }
            })
            .collect();
        let mut buttons = Vec::new();
        for &(board, pairing) in boards.iter().skip(page * PAGE).take(PAGE) {
            self.add_game(&mut card, board, &pairing.latest, false);
            let options = format!("round {} board {}", round + 1, board + 1);
            buttons.push(self.labelled(TournamentPhrase::Board(board), verb, options));
        }
        buttons.extend(self.next_page(boards.len(), page, verb, &format!("round {}", round + 1)));
        if is_correction && round > 0 {
            buttons.push(self.labelled(
                TournamentLabel::RoundBefore,
                verb,
                format!("round {round}"),
            ));
        }
        card.with_buttons(buttons)
    }

    /// A director may give any result, and a player one that was played.
    pub fn which_result(&self, located: Located<'_>, verb: Verb, is_director: bool) -> Card {
        let mut card = Card {
            tournament_page: None,
            ..self.headed(self.language.say(ResultPhrase::WhichResult))
        };
        self.add_game(&mut card, located.board, located.game, false);
        let button = |verdict: Verdict| {
            let options = format!(
                "round {} board {} {}",
                located.round + 1,
                located.board + 1,
                verdict_word(verdict)
            );
            self.labelled(ResultPhrase::Label(verdict), verb, options)
        };
        let winners = [Some(Side::White), None, Some(Side::Black)];
        let forfeits = winners
            .into_iter()
            .filter(|_| is_director)
            .map(|winner| button(Verdict::Forfeit { winner }));
        card.with_buttons(
            winners.map(|winner| button(Verdict::Played { winner }).with_tone(Tone::Main)),
        )
        .with_buttons(forfeits)
    }
}

fn names(report: &Report) -> BySide<String> {
    BySide::from_fn(|side| short(&report.players[side].0.name))
}

fn result(language: Language, report: &Report) -> String {
    language.say(ResultPhrase::Verdict(report.verdict, &names(report)))
}

/// Which game it is.
fn context(language: Language, report: &Report, tournament: Option<&Tournament>) -> String {
    let located =
        tournament.zip(report.game).and_then(|(it, (_, number))| Some((it, it.game(number)?)));
    match located {
        Some((tournament, located)) => {
            format!("{} · {}", title(tournament, language), place_of(located, language))
        }
        None => [
            language.say(ResultPhrase::OutsideTournament),
            language.say(CommonPhrase::Rules(report.rules)),
        ]
        .join(" · "),
    }
}
