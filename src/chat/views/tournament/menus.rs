//! The cards that offer choices: a club's tournaments, the director's menu, and a list of players.

use super::{TournamentCards, page_of, status, terms, title};
use crate::chat::views::ratings::short;
use crate::chat::{
    Button, Card, CommonPhrase, Language, Phrase, TimePhrase, Tone, TournamentLabel,
    TournamentPhrase, Verb, format_word, pace_word,
};
use crate::domain::tournament::tiebreak::TieBreak;
use crate::domain::tournament::{EntrantId, Format, Regulations, Status, Tournament};
use crate::domain::{Pace, Place};

const PACES: [Pace; 4] = [
    Pace::Seconds(40),
    Pace::Clock { base: 600, increment: 5 },
    Pace::Clock { base: 1800, increment: 20 },
    Pace::Seconds(86_400),
];
const LEAGUE_DAYS: u32 = 7;

pub fn list(language: Language, place: &Place, tournaments: &[Tournament]) -> Card {
    let open = |it: &Tournament| {
        Button::new(language.say(TournamentPhrase::Number(it.id)), Verb::TOURNAMENTS, it.id.0)
            .about(it)
    };
    let card = match tournaments {
        [] => Card::plain(language, TournamentPhrase::NoTournaments),
        _ => listing(language, Verb::TOURNAMENTS.label(language), tournaments),
    };
    let in_group = [Verb::TOURNAMENT, Verb::RESULT].into_iter().filter(|_| place.is_shared());
    card.with_buttons(tournaments.iter().map(open))
        .with_buttons(in_group.chain([Verb::MENU]).map(|verb| Button::of(verb, language)))
}

/// Each button sends `verb` and `options` to its tournament.
pub fn which_tournament(
    language: Language,
    tournaments: &[&Tournament],
    verb: Verb,
    options: &str,
) -> Card {
    let question =
        tournaments.first().map(|it| language.say(TournamentPhrase::WhichTournament(it.id)));
    let button = |it: &&Tournament| {
        Button::new(language.say(TournamentPhrase::Number(it.id)), verb, options).about(it)
    };
    listing(language, question.unwrap_or_default(), tournaments.iter().copied())
        .with_buttons(tournaments.iter().map(button))
}

fn listing<'a>(
    language: Language,
    heading: String,
    tournaments: impl IntoIterator<Item = &'a Tournament>,
) -> Card {
    let mut card = Card::saying(heading);
    for tournament in tournaments {
        card.add_line(format!(
            "{} · {}",
            title(tournament, language),
            status(tournament, language)
        ));
    }
    card
}

impl TournamentCards<'_> {
    pub fn directors_menu(&self) -> Card {
        let Self { tournament, language, .. } = *self;
        let mut card = self.headed(Verb::DIRECT.label(language));
        let has_guests = tournament.entrants.iter().any(|entrant| entrant.person.id.is_guest());
        let (is_open, is_playing) =
            (tournament.status == Status::TakingEntries, tournament.status == Status::Playing);
        let may_be_swiss = tournament.regulations.format.is_none_or(|it| it == Format::Swiss);
        let takes_guests = tournament.regulations.is_on_real_boards
            && (is_open || tournament.takes_late_entries());
        if is_open {
            terms(tournament, language).iter().for_each(|line| card.add_line(format!("• {line}")));
            card.add_line(language.say(TournamentPhrase::HowToAmend));
            card.buttons = self.amendments();
        }
        for pair in page_of(&tournament.forbidden, 0).filter(|_| may_be_swiss).unwrap_or_default() {
            card.add_line(
                language.say(TournamentPhrase::Forbidden(&self.name(pair[0]), &self.name(pair[1]))),
            );
        }
        let offered = |verbs: &[(Verb, bool)]| -> Vec<Button> {
            verbs
                .iter()
                .filter(|(_, applies)| *applies)
                .map(|&(verb, _)| self.button(verb))
                .collect()
        };
        let results = offered(&[
            (Verb::RESULT, is_playing),
            (Verb::CORRECT, !tournament.rounds.is_empty()),
            (Verb::FILES, !is_open),
        ]);
        let players = offered(&[
            (Verb::GUEST, takes_guests),
            (Verb::REMOVE, tournament.is_live()),
            (Verb::FORBID, tournament.is_live() && may_be_swiss),
            (Verb::ERASE_GUEST, has_guests),
            (Verb::CLOSE, tournament.is_live()),
        ]);
        Card { tournament_page: None, ..card }.with_buttons(results).with_buttons(players)
    }

    /// Asks for one of `choices`. Each button sends `verb`, `before` and its player.
    pub fn which_player(
        &self,
        question: impl Phrase,
        choices: &[EntrantId],
        verb: Verb,
        before: &str,
        page: usize,
    ) -> Card {
        let mut card = Card { tournament_page: None, ..self.headed(self.language.say(question)) };
        let listed = page_of(choices, page).unwrap_or_default();
        for &id in listed {
            card.add_line(format!("{}) {}", id.0 + 1, short(&self.tournament[id].person.name)));
        }
        let button = |id: &EntrantId| {
            self.labelled(
                TournamentPhrase::Player(id.0),
                verb,
                format!("{before} #{}", id.0 + 1).trim(),
            )
        };
        let more = self.next_page(choices.len(), page, verb, before);
        card.with_buttons(listed.iter().map(button).chain(more))
    }

    /// Asks before something that cannot be taken back.
    pub fn confirm(
        &self,
        question: impl Phrase,
        label: impl Phrase,
        verb: Verb,
        options: &str,
    ) -> Card {
        let button =
            self.labelled(label, verb, format!("{options} confirm").trim()).with_tone(Tone::Danger);
        Card { tournament_page: None, ..self.headed(self.language.say(question)) }
            .with_buttons([button])
    }

    /// Four rows, with a button for each other choice.
    fn amendments(&self) -> Vec<Vec<Button>> {
        let Regulations { format, rules, pace, is_on_real_boards, round_days, .. } =
            self.tournament.regulations;
        let choice = |label: String, words: String| {
            Button::new(label, Verb::TOURNAMENT, words).about(self.tournament)
        };
        let say = |phrase: TournamentPhrase<'_>| self.language.say(phrase);

        let formats = Format::ALL.into_iter().filter(|&other| Some(other) != format);
        let mut formats: Vec<_> = formats
            .map(|it| choice(say(TournamentPhrase::Format(it)), format_word(it).to_owned()))
            .collect();
        if format == Some(Format::Swiss) {
            let rounds = self.tournament.regulations.swiss_rounds;
            let near = rounds.map_or([5, 7], |rounds| [rounds - 1, rounds + 1]).into_iter();
            let near = near.filter(|rounds| Regulations::SWISS_ROUNDS.contains(rounds));
            formats.extend(near.map(|it| {
                choice(say(TournamentPhrase::SwissOf(it)), format!("swiss {it} rounds"))
            }));
        }

        let (venue, words) = match is_on_real_boards {
            true => (TournamentLabel::Online, "online"),
            false => (TournamentLabel::RealBoards, "real boards"),
        };
        let league = match round_days {
            Some(_) => choice(self.language.say(TournamentLabel::NoLeague), "no league".to_owned()),
            None => choice(
                say(TournamentPhrase::League(LEAGUE_DAYS)),
                format!("{LEAGUE_DAYS} days a round"),
            ),
        };
        let rule_sets = rules
            .others()
            .map(|it| choice(self.language.say(CommonPhrase::Rules(it)), it.to_string()));
        let ways = [choice(self.language.say(venue), words.to_owned()), league]
            .into_iter()
            .chain(rule_sets);

        let paces = PACES.into_iter().filter(|&other| other != pace);
        let paces =
            paces.map(|it| choice(self.language.say(TimePhrase::PaceLabel(it)), pace_word(it)));

        let current = self.tournament.tiebreaks();
        let put_first = |first: TieBreak| {
            let order =
                [first].into_iter().chain(current.iter().copied().filter(|&it| it != first));
            choice(
                say(TournamentPhrase::TieBreakFirst(first)),
                Vec::from_iter(order.map(|it| it.to_string())).join(" "),
            )
        };
        let tiebreaks =
            TieBreak::ALL.into_iter().filter(|it| current.first().is_some_and(|first| first != it));
        let rows: [Vec<Button>; 4] =
            [formats, ways.collect(), paces.collect(), tiebreaks.map(put_first).collect()];
        rows.into_iter().filter(|row| !row.is_empty()).collect()
    }
}
