//! A card's text as Discord's markdown, in which no word of it has any effect.

use crate::chat::{Span, cut};

/// Discord's limit. It counts characters, and UTF-16 units are never fewer.
pub const LONGEST: usize = 2000;

pub fn write(spans: &[Span]) -> String {
    let mut text = String::new();
    for span in spans {
        match span {
            Span::Words(words) => escape(words, &mut text),
            Span::Copyable(words) => text += &format!("`{words}`"),
            Span::Ping(person) | Span::Name(person) => text += &format!("<@{}>", person.id.id),
            Span::Countdown { until, .. } => text += &format!("<t:{}:R>", until.0.div_euclid(1000)),
            Span::Deadline { until, .. } => {
                text += &format!("⏱ <t:{}:f>", until.0.div_euclid(1000))
            }
        }
    }
    cut(&text, LONGEST)
}

fn escape(words: &str, text: &mut String) {
    for letter in words.chars() {
        let starts_line = text.is_empty() || text.ends_with('\n');
        if "\\*_~`|[<".contains(letter) || starts_line && "#->".contains(letter) {
            text.push('\\');
        }
        // A backslash does not stop a mention or a link, and an invisible space does.
        if text.ends_with('@') || letter == '/' && is_link(text) {
            text.push('\u{200b}');
        }
        text.push(letter);
    }
}

fn is_link(before_slash: &str) -> bool {
    [":", ".gg", ".com"].iter().any(|end| before_slash.ends_with(end))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_have_no_effect_and_moves_are_left_readable() {
        for (words, written) in [
            ("ม้า ข1-ง2 · 6/16", "ม้า ข1-ง2 · 6/16"),
            ("**x** ||y|| `z`", r"\*\*x\*\* \|\|y\|\| \`z\`"),
            ("# big\n> quote", "\\# big\n\\> quote"),
            ("@everyone <@1>", "@\u{200b}everyone \\<@\u{200b}1>"),
            ("[a](https://b) discord.gg/c", "\\[a](https:\u{200b}//b) discord.gg\u{200b}/c"),
        ] {
            assert_eq!(write(&[Span::Words(words.into())]), written);
        }
    }
}
