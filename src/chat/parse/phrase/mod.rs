//! A request in a person's own words, such as ขอดูกระดานหน่อยครับ.
//!
//! A phrase is any lead-ins, then one core, then any particles, and nothing else. Both it and the
//! words are compared as skeletons, so the usual slips of spelling make no difference.

#[cfg(test)]
mod tests;
mod vocabulary;

use std::sync::LazyLock;

use vocabulary::{
    CORES, Form, HOW, IDIOMS, LEAD_INS, PARTICLES, PLAYERS_LEAD_INS, QUESTIONS, URGING,
};

use crate::chat::commands::verb::Unaddressed;
use crate::chat::{Language, Verb};
use crate::notation::{is_emoji, is_laughter};

/// What a phrase asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meaning {
    /// As it could be typed.
    pub command: &'static str,
    pub is_unmistakable: bool,
}

struct Grammar {
    lead_ins: Vec<String>,
    /// Both kinds together.
    players_lead_ins: Vec<String>,
    particles: Vec<String>,
    /// The particles and the questions together.
    endings: Vec<String>,
    how: Vec<String>,
    /// The longest first.
    cores: Vec<(String, Form, &'static str)>,
}

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    let skeletons = |words: &[&str]| words.iter().map(|word| skeleton(word)).collect::<Vec<_>>();
    let listed = CORES.iter().flat_map(|&(command, form, cores)| {
        cores.iter().map(move |core| (skeleton(core), form, command))
    });
    let of_verbs = Verb::all().filter(|verb| !verb.is_answer()).flat_map(|verb| {
        let labels = Language::BOTH.map(|language| verb.label(language));
        let words = verb
            .words()
            .iter()
            .map(|word| skeleton(word))
            .chain(labels.map(|label| skeleton(&label)));
        words.map(move |core| (core, Form::Statement, verb.word(Language::English)))
    });
    let mut cores: Vec<_> = listed.chain(of_verbs).collect();
    cores.sort_by_key(|(core, ..)| std::cmp::Reverse(core.len()));
    Grammar {
        lead_ins: skeletons(LEAD_INS),
        players_lead_ins: skeletons(&[LEAD_INS, PLAYERS_LEAD_INS].concat()),
        particles: skeletons(PARTICLES),
        endings: skeletons(&[PARTICLES, QUESTIONS].concat()),
        how: skeletons(HOW),
        cores,
    }
});

/// What the whole of normalised text asks for, if it is a phrase.
pub fn meaning(text: &str, is_addressed: bool) -> Option<Meaning> {
    if !is_addressed && IDIOMS.iter().any(|idiom| is_label(text, idiom)) {
        return None;
    }
    let (text, grammar) = (skeleton(text), &*GRAMMAR);
    let [anyones, players] = [&grammar.lead_ins, &grammar.players_lead_ins]
        .map(|lead_ins| ends_of_runs(&text, lead_ins));
    let may_start = |start: usize, form: Form, command: &str| match form {
        Form::Answer => start == 0,
        _ => {
            anyones.contains(&start)
                || Verb::split(command)
                    .is_some_and(|(verb, _)| verb.unaddressed() == Unaddressed::IfConcerned)
        }
    };
    let asks_how = |rest: &str| {
        let mut after_how = grammar.how.iter().flat_map(|how| strip(rest, how));
        after_how.any(|rest| is_run(rest, &grammar.endings))
    };
    let fits = |core: &str, rest: &str, form: Form| match form {
        Form::HowTo if core.is_ascii() => is_run(rest, &grammar.endings),
        Form::HowTo => asks_how(rest),
        Form::Statement | Form::Answer | Form::Unmistakable => is_run(rest, &grammar.particles),
        Form::Addressed => is_addressed && is_run(rest, &grammar.particles),
        Form::Request => is_run(rest, &grammar.endings),
        Form::Question => is_run(rest, &grammar.endings) && !is_run(rest, &grammar.particles),
    };
    let (_, form, command) = grammar.cores.iter().find(|(core, form, command)| {
        players.iter().any(|&start| {
            strip(&text[start..], core).any(|rest| fits(core, rest, *form))
                && may_start(start, *form, command)
        })
    })?;
    let is_teasing =
        !is_addressed && *command == "resign" && URGING.iter().any(|word| text.contains(word));
    (!is_teasing).then_some(Meaning {
        command,
        is_unmistakable: matches!(form, Form::Unmistakable | Form::HowTo),
    })
}

/// Whether normalised text is a button's label, with nothing but particles after it.
pub fn is_label(text: &str, label: &str) -> bool {
    let (text, label) = (skeleton(text), skeleton(label));
    !label.is_empty() && strip(&text, &label).any(|rest| is_run(rest, &GRAMMAR.particles))
}

/// Text without its spaces, tone marks, punctuation, emoji or laughter, with no letter repeated,
/// and with letters that are often confused made one.
fn skeleton(text: &str) -> String {
    let letters = text.split_whitespace().filter(|word| !is_laughter(word)).flat_map(str::chars);
    let mut letters: Vec<char> = letters
        .filter(|&letter| {
            !is_emoji(letter)
                && !"\u{e47}\u{e48}\u{e49}\u{e4a}\u{e4b}\u{e4c}ๆ!.,~'’-()‹›«»".contains(letter)
        })
        .map(|letter| match letter.to_ascii_lowercase() {
            'ร' => 'ล',
            'ใ' => 'ไ',
            'ฏ' => 'ฎ',
            other => other,
        })
        .collect();
    letters.dedup_by(|next, last| next == last && !next.is_ascii_digit());
    letters.into_iter().collect()
}

/// What may follow `word` at the start of a skeleton. Where one word ends with the letter that
/// starts the next, the skeleton has it once.
fn strip<'a>(text: &'a str, word: &str) -> impl Iterator<Item = &'a str> {
    let shared =
        word.chars().next_back().filter(|last| !last.is_ascii_digit()).map_or(0, char::len_utf8);
    let ends = text.starts_with(word).then_some([word.len(), word.len() - shared]);
    ends.into_iter().flatten().filter(|&end| end > 0).map(|end| &text[end..])
}

/// Every place that a run of `words` from the start of a skeleton can reach, 0 among them.
fn ends_of_runs(text: &str, words: &[String]) -> Vec<usize> {
    let (mut ends, mut next) = (vec![0], 0);
    while let Some(&start) = ends.get(next) {
        for rest in words.iter().flat_map(|word| strip(&text[start..], word)) {
            let end = text.len() - rest.len();
            if !ends.contains(&end) {
                ends.push(end);
            }
        }
        next += 1;
    }
    ends
}

fn is_run(text: &str, words: &[String]) -> bool {
    ends_of_runs(text, words).contains(&text.len())
}
