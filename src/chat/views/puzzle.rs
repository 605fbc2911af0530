//! The menus for puzzles and drills, and the puzzles that are posted for a room.

use jiff::civil::Time;

use super::board::{picture_of_game, shown};
use super::exercise::{line_of, task_line};
use crate::chat::{
    Button, ButtonKind, Card, CommonPhrase, ExercisePhrase, Language, Link, PageWords, Phrase,
    PuzzlePhrase, TimePhrase, Tone, Verb,
};
use crate::domain::puzzle::{Difficulty, Drill, PostedPuzzle, Solver, Solvers};
use crate::domain::{Moment, Place};
use crate::engine::puzzle::{LONGEST_MATE, Theme};
use crate::render::Picture;
use crate::rules::{Role, Variant};

const THEMES: [Theme; 8] = [
    Theme::Material,
    Theme::Save,
    Theme::Chase,
    Theme::Sacrifice,
    Theme::Fork,
    Theme::Pin,
    Theme::Skewer,
    Theme::DiscoveredCheck,
];
const HOURS: [i8; 4] = [7, 9, 12, 19];
/// The chases that have a button, from the simplest.
const CHASES: [&[Role]; 7] = [
    &[Role::Ruea, Role::Ruea],
    &[Role::Ruea],
    &[Role::Ruea, Role::Met],
    &[Role::Khon, Role::Khon],
    &[Role::Khon, Role::Ma],
    &[Role::Khon, Role::Met],
    &[Role::Ma, Role::Met],
];

/// `rules` are those that were asked for, if any were.
pub fn menu(language: Language, place: &Place, solver: Solver, rules: Option<Variant>) -> Card {
    let rules = rules.map(|rules| rules.to_string()).unwrap_or_default();
    let puzzle = |label: PuzzlePhrase<'_>, options: &str| {
        Button::new(language.say(label), Verb::PUZZLE, format!("{options} {rules}").trim())
    };
    let any = Button::new(Verb::PUZZLE.label(language), Verb::PUZZLE, &rules).with_tone(Tone::Main);
    let mates = (1..=LONGEST_MATE)
        .map(|moves| puzzle(PuzzlePhrase::MateIn(moves), &format!("mate {moves}")));
    let themes = |themes: &[Theme]| -> Vec<Button> {
        themes.iter().map(|&theme| puzzle(PuzzlePhrase::Theme(theme), theme.key())).collect()
    };
    let for_room = place.is_shared().then_some([Verb::DAILY, Verb::SET_PUZZLE]);
    let others = [Verb::MISTAKES, Verb::DRILL].into_iter().chain(for_room.into_iter().flatten());
    let mut card = Card::plain(language, PuzzlePhrase::Menu);
    card.add_line(language.say(PuzzlePhrase::Standing(solver)));
    card.with_buttons([
        any,
        puzzle(PuzzlePhrase::Easier, "easy"),
        puzzle(PuzzlePhrase::Harder, "hard"),
    ])
    .with_buttons(mates)
    .with_buttons(themes(&THEMES[..4]))
    .with_buttons(themes(&THEMES[4..]))
    .with_buttons(others.map(|verb| Button::of(verb, language)))
}

/// A refusal that leads to the menu.
pub fn see_menu(language: Language, why: PuzzlePhrase<'_>) -> Card {
    Card::plain(language, why).with_buttons([Button::of(Verb::PUZZLES, language)])
}

/// `five_men` are the chases whose tables the operator has added.
pub fn which_pieces(
    language: Language,
    question: PuzzlePhrase<'_>,
    asked: &Drill,
    rules: Variant,
    five_men: &[Vec<Role>],
) -> Card {
    let chases = CHASES.into_iter().chain(five_men.iter().map(Vec::as_slice));
    let choice = |pieces: &[Role]| {
        let drill = Drill { pieces: pieces.to_vec(), ..asked.clone() };
        drill_button(language.say(PuzzlePhrase::Pieces(pieces)), &drill, rules)
            .with_tone(Tone::Main)
    };
    let other = Drill { pieces: Vec::new(), runs: !asked.runs, ..asked.clone() };
    let other_side =
        drill_button(language.say(ExercisePhrase::Drill { runs: other.runs }), &other, rules);
    Card::plain(language, question).with_buttons(chases.map(choice)).with_buttons([other_side])
}

pub fn drill_button(label: String, drill: &Drill, rules: Variant) -> Button {
    let difficulty = match drill.difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Medium => "medium",
        Difficulty::Hard => "hard",
    };
    let pieces: String = drill.pieces.iter().map(|role| format!("{role} ")).collect();
    let verb = if drill.runs { Verb::ESCAPE } else { Verb::DRILL };
    Button::new(label, verb, format!("{pieces}{difficulty} {rules}"))
}

/// The room's daily puzzle, with a button for each other choice. `latest` is the one to answer.
pub fn daily_settings(
    language: Language,
    time: Option<Time>,
    latest: Option<&PostedPuzzle>,
) -> Card {
    let hours = HOURS
        .map(|hour| Time::constant(hour, 0, 0, 0))
        .into_iter()
        .filter(|&hour| Some(hour) != time);
    let at = |hour: Time| {
        Button::new(language.say(PuzzlePhrase::DailyAt(hour)), Verb::DAILY, hour.hour())
    };
    let stop = time.map(|_| Button::new(language.say(PuzzlePhrase::StopDaily), Verb::DAILY, "off"));
    Card::plain(language, time.map_or(PuzzlePhrase::DailyIsOff, PuzzlePhrase::DailyIsOn))
        .with_buttons(latest.map(|post| solve_button(language, post)))
        .with_buttons(hours.map(at))
        .with_buttons(stop)
}

/// `previous` is the puzzle before it, with those who solved that.
pub fn daily(
    language: Language,
    post: &PostedPuzzle,
    previous: Option<(&PostedPuzzle, &Solvers)>,
    origin: Option<&str>,
    now: Moment,
) -> Card {
    let mut card =
        posted(language, PuzzlePhrase::DailyOf(&language.say(TimePhrase::Date(now))), post, origin);
    if let Some((PostedPuzzle { problem, .. }, solvers)) = previous {
        let solution = line_of(&problem.start.position, &problem.solution, language);
        card.add_line(format!("\n{}", language.say(PuzzlePhrase::LastSolution(&solution))));
        card.add_line(language.say(PuzzlePhrase::LastSolvers(solvers)));
    }
    card
}

/// One that a member has set.
pub fn set(language: Language, post: &PostedPuzzle, setter: &str, origin: Option<&str>) -> Card {
    let mut card = posted(language, PuzzlePhrase::SetBy(setter), post, origin);
    card.buttons[0].push(Button::new(Verb::SOLVERS.label(language), Verb::SOLVERS, &post.key));
    card
}

/// For someone who asks to solve one where the whole room would see.
pub fn answer_in_private(language: Language, post: &PostedPuzzle) -> Card {
    Card::plain(language, PuzzlePhrase::AnswerInPrivate)
        .with_buttons([solve_button(language, post)])
}

pub fn how_to_set(language: Language, origin: Option<&str>) -> Card {
    let study = |origin: &str| Link {
        label: PageWords::of(language).study.to_owned(),
        url: format!("{origin}/study"),
    };
    Card { links: Vec::from_iter(origin.map(study)), ..see_menu(language, PuzzlePhrase::HowToSet) }
}

/// It has no number, by which anyone could ask for its solution in the room.
fn posted(
    language: Language,
    title: impl Phrase,
    post: &PostedPuzzle,
    origin: Option<&str>,
) -> Card {
    let (game, task) = (post.problem.after(&[]), post.problem.task);
    let plain = picture_of_game(&game, language);
    let picture = Picture {
        bottom: post.problem.solver(),
        heading: format!("{} · {}", language.say(ExercisePhrase::Puzzle), plain.heading),
        ..plain
    };
    let lines = [
        language.say(title),
        task_line(&game, task, language),
        language.say(CommonPhrase::RulesInBrief(game.variant())),
        language.say(PuzzlePhrase::AnswerInPrivate),
    ];
    let link = |origin: &str| Link {
        label: language.say(PuzzlePhrase::SolveOnTheWeb),
        url: format!("{origin}/puzzle?posted={}", post.key),
    };
    Card {
        board: Some(shown(picture, language)),
        links: Vec::from_iter(origin.map(link)),
        ..Card::saying(lines.join("\n"))
    }
    .with_buttons([solve_button(language, post)])
}

fn solve_button(language: Language, post: &PostedPuzzle) -> Button {
    Button::new(Verb::SOLVE.label(language), Verb::SOLVE, &post.key)
        .with_kind(ButtonKind::Private)
        .with_tone(Tone::Main)
}
