//! The text of `.env`, as people really write it.
//!
//! dotenvy's own reader follows the shell: it drops `$word` from a password, refuses a path with
//! spaces, and lets an empty line from `.env.example` hide a later one.

/// Never holds a value, which may be a secret.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("line {0} of .env is not of the form NAME=value")]
    NoName(usize),
    #[error(
        "line {0} of .env is partly UTF-16, as PowerShell's >> adds it; save the whole file as UTF-8"
    )]
    MixedEncoding(usize),
    #[error("{name} is wrong on line {line} of .env: {cause}")]
    BadValue { name: String, line: usize, cause: &'static str },
    #[error("{name} has different values on lines {first} and {second} of .env: keep one")]
    Conflict { name: String, first: usize, second: usize },
}

#[derive(Debug)]
pub struct Entry {
    pub name: String,
    pub value: String,
    line: usize,
}

const UNCLOSED: &str = "its quote is not closed at the end of the value";
const UNKNOWN_VARIABLE: &str =
    "its ${...} names no variable; if that is part of the value, put the value in single quotes";
const AMBIGUOUS_DOLLAR: &str = "its $ is followed by the name of a variable; write ${NAME} to use \
    the variable, or put the value in single quotes to keep the $";

/// The names that have a value. `outer` gives a variable of the environment, for `${NAME}`.
pub fn parse(bytes: &[u8], outer: impl Fn(&str) -> Option<String>) -> Result<Vec<Entry>, Error> {
    // It follows a byte order mark, such as that of PowerShell's UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut entries: Vec<Entry> = Vec::new();
    for (line, text) in (1..).zip(text.lines().map(str::trim)) {
        if text.contains('\0') {
            return Err(Error::MixedEncoding(line));
        } else if text.is_empty() || text.starts_with('#') {
            continue;
        }
        let (name, written) = text.split_once('=').ok_or(Error::NoName(line))?;
        let name = name.strip_prefix("export ").unwrap_or(name).trim().to_owned();
        if name.starts_with(|first: char| first.is_ascii_digit() || first == '.')
            || name.is_empty()
            || !name.chars().all(|letter| is_name_letter(letter) || letter == '.')
        {
            return Err(Error::NoName(line));
        }
        let earlier = |name: &str| entries.iter().find(|entry| entry.name == name);
        let variable = |name: &str| outer(name).or_else(|| Some(earlier(name)?.value.clone()));
        match (value(written, variable), earlier(&name)) {
            (Err(cause), _) => return Err(Error::BadValue { name, line, cause }),
            (Ok(value), _) if value.is_empty() => {}
            (Ok(value), None) => entries.push(Entry { name, value, line }),
            (Ok(value), Some(first)) if first.value == value => {}
            (Ok(_), Some(first)) => {
                return Err(Error::Conflict { name, first: first.line, second: line });
            }
        }
    }
    Ok(entries)
}

/// What follows the `=`: a value in quotes, or else everything up to a comment.
fn value(written: &str, variable: impl Fn(&str) -> Option<String>) -> Result<String, &'static str> {
    const LONGEST: usize = 16 * 1024;
    let mut rest = written.trim_start();
    let quote = rest.chars().next().filter(|first| "'\"".contains(*first));
    rest = match quote {
        Some(_) => &rest[1..],
        None => without_comment(written).trim(),
    };
    let mut value = String::new();
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        match letter {
            _ if Some(letter) == quote => {
                return without_comment(rest).trim().is_empty().then_some(value).ok_or(UNCLOSED);
            }
            _ if quote == Some('\'') => value.push(letter),
            // Any other backslash is part of a Windows path.
            '\\' if rest.starts_with(['\\', '"', '\'', '$', ' ']) => {
                value += &rest[..1];
                rest = &rest[1..];
            }
            '$' if rest.starts_with('{') => {
                let (name, after) = rest[1..].split_once('}').ok_or(UNKNOWN_VARIABLE)?;
                value += &variable(name).ok_or(UNKNOWN_VARIABLE)?;
                rest = after;
            }
            '$' if rest
                .split(|letter| !is_name_letter(letter))
                .next()
                .and_then(&variable)
                .is_some() =>
            {
                return Err(AMBIGUOUS_DOLLAR);
            }
            '"' => return Err("it has a stray quote"),
            _ => value.push(letter),
        }
        if value.len() > LONGEST {
            return Err("it is longer than 16 KB");
        }
    }
    quote.map_or(Ok(value), |_| Err(UNCLOSED))
}

fn without_comment(text: &str) -> &str {
    let is_comment = |&(at, _): &(usize, &str)| text[..at].ends_with(char::is_whitespace);
    text.match_indices('#').find(is_comment).map_or(text, |(at, _)| &text[..at])
}

fn is_name_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: impl AsRef<[u8]>) -> Result<String, String> {
        let entries = parse(bytes.as_ref(), |name| (name == "HOME").then(|| "/home/a".to_owned()));
        let last = |mut entries: Vec<Entry>| entries.pop().map(|entry| entry.value);
        entries.map(last).map(Option::unwrap_or_default).map_err(|error| error.to_string())
    }

    #[test]
    fn values_are_read_as_they_were_meant() {
        for (text, value) in [
            ("A=\n# comment\nA=token\nA=\nA=token", "token"),
            ("A= # nothing", ""),
            ("export A = Bot xxx  # mine\r\n", "Bot xxx"),
            ("A=pa$word$#1$", "pa$word$#1$"),
            ("A='$HOME # ${B}' # comment", "$HOME # ${B}"),
            ("B=x\nA=\"${HOME}/${B} \\\"\\$HOME\"", "/home/a/x \"$HOME"),
            (r"A=sqlite://C:\Users\Ann's club\new.db", r"sqlite://C:\Users\Ann's club\new.db"),
            (r"A=my\ club", "my club"),
            ("\u{feff}A=ชมรม", "ชมรม"),
        ] {
            assert_eq!(read(text).as_deref(), Ok(value), "{text}");
        }
        let utf16: Vec<_> =
            "\u{feff}A=ชมรม\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(utf16).as_deref(), Ok("ชมรม"));
    }

    #[test]
    fn an_error_names_the_line_and_the_setting_but_no_value() {
        for (text, cause) in [
            ("\ns3cret", "line 2 of .env is not"),
            ("A=s3cret\nB\0=\0", "line 2 of .env is partly UTF-16"),
            ("my s3cret=", "line 1 of .env is not"),
            ("A=s3cret\n\nA=other", "A has different values on lines 1 and 3"),
            ("A=\"s3cret", "A is wrong on line 1 of .env: its quote"),
            ("A='s3cret' more", "its quote"),
            ("A=s3cret\"", "a stray quote"),
            ("A=${s3cret}", "names no variable"),
            ("A=s3cret$HOME/x", "write ${NAME}"),
        ] {
            let error = read(text).unwrap_err();
            assert!(error.contains(cause) && !error.contains("s3cret"), "{error}");
        }
    }
}
