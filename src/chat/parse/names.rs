//! Mentions that were typed as plain text: `@` and a name, with no word from the platform on who it is.

use crate::chat::{MENTION, Mention};
use crate::notation::{is_emoji, normalize};

/// Puts a placeholder for each such name in `text`, and its mention among the others. A name that
/// fits several people is [`Mention::Hidden`].
pub fn resolve_names(
    text: &str,
    mentions: Vec<Mention>,
    known: &[(String, Mention)],
) -> (String, Vec<Mention>) {
    let spellings: Vec<(String, &Mention)> = (known.iter())
        .flat_map(|(name, who)| {
            let name = normalize(name).into_owned();
            // Few can type the emoji in a friend's name.
            [name.replace(is_emoji, "").trim().to_owned(), name].map(|spelling| (spelling, who))
        })
        .filter(|(spelling, _)| !spelling.is_empty())
        .collect();
    let (text, mut given) = (normalize(text), mentions.into_iter());
    let (mut resolved, mut mentions, mut rest) = (String::new(), Vec::new(), &*text);
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        let is_address = resolved.ends_with(|last: char| last.is_ascii_alphanumeric());
        if letter == '@' && !is_address && rest.starts_with(|next: char| !next.is_whitespace()) {
            let (length, who) = name_at(rest, &spellings);
            rest = &rest[length..];
            resolved.push(MENTION);
            mentions.push(who);
        } else {
            resolved.push(letter);
            mentions.extend((letter == MENTION).then(|| given.next()).flatten());
        }
    }
    (resolved, mentions)
}

/// The length of the longest name that starts `text` and ends a word there, and whose it is.
fn name_at(text: &str, spellings: &[(String, &Mention)]) -> (usize, Mention) {
    let fits = |(name, _): &&(String, &Mention)| {
        text.split_at_checked(name.len()).is_some_and(|(start, rest)| {
            start.eq_ignore_ascii_case(name) && rest.chars().next().is_none_or(char::is_whitespace)
        })
    };
    let Some((longest, who)) = spellings.iter().filter(fits).max_by_key(|(name, _)| name.len())
    else {
        let end = text.find(|next: char| next.is_whitespace() || next == MENTION);
        let name = &text[..end.unwrap_or(text.len())];
        return (name.len(), Mention::Unknown(name.to_owned()));
    };
    let is_shared = spellings
        .iter()
        .filter(fits)
        .any(|(name, other)| name.len() == longest.len() && other != who);
    (longest.len(), if is_shared { Mention::Hidden } else { (*who).clone() })
}

#[test]
fn a_typed_name_is_one_person_or_nobody() {
    use crate::domain::Person;
    let people = ["ชัย", "ชัย ใจดี", "Ann🌸", "แดง", "แดง"].iter().zip(0..).map(|(name, id)| {
        (
            name.to_string(),
            Mention::Person(Person::new(format!("line:{id}").parse().unwrap(), name)),
        )
    });
    let known: Vec<_> = people.collect();
    for (text, left, who) in [
        ("ท้า @ชัย ขาว", "ท้า \u{fffc} ขาว", known[0].1.clone()),
        ("ท้า@ชัย ใจดี ขาว", "ท้า\u{fffc} ขาว", known[1].1.clone()),
        ("@ann", "\u{fffc}", known[2].1.clone()),
        ("@ชัยวัฒน์ ขาว", "\u{fffc} ขาว", Mention::Unknown("ชัยวัฒน์".into())),
        ("@แดง", "\u{fffc}", Mention::Hidden),
    ] {
        assert_eq!(resolve_names(text, Vec::new(), &known), (left.to_owned(), vec![who]));
    }
    assert_eq!(
        resolve_names("a@b.th @ 5", Vec::new(), &known),
        ("a@b.th @ 5".to_owned(), Vec::new())
    );
}
