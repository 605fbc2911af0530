//! The text of `.env`, as people really write it.
//!
//! dotenvy's own reader follows the shell: it drops `$word` from a password, refuses a path with
//! spaces, and lets an empty line from `.env.example` hide a later one.

use encoding_rs::{Encoding, UTF_8};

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
    let (text, ..) = UTF_8.decode(bytes);
    let mut entries: Vec<Entry> = Vec::new();
    for (line, text) in (1..).zip(text.lines().map(str::trim)) {
        if text.contains('\0') {
            return Err(Error::MixedEncoding(line));
        } else if text.is_empty() || text.starts_with('#') {
            continue;
        }
        let (name, written) = split_line(text).ok_or(Error::NoName(line))?;
        let name = name.to_owned();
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

/// The file with `name` set to `value`, which must be printable ASCII with no space. The first line
/// for that name is changed and any others are dropped. Every other line stays as it is.
pub fn with_value(bytes: &[u8], name: &str, value: &str) -> Vec<u8> {
    // A file with no byte order mark is not decoded, so that comments in Windows-874 survive.
    let decoded = Encoding::for_bom(bytes).map(|(encoding, _)| encoding.decode(bytes).0);
    let bytes = decoded.as_deref().map_or(bytes, str::as_bytes);
    let ending = if bytes.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
    let value = escaped(value);

    let (mut file, mut is_set) = (Vec::new(), false);
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        let text = String::from_utf8_lossy(line);
        match split_line(text.trim()) {
            Some((found, _)) if found == name && is_set => {}
            Some((found, written)) if found == name => {
                let (start, _) = text.split_once('=').unwrap_or_default();
                let comment = written[without_comment(written).trim_end().len()..].trim_end();
                file.extend(format!("{start}={value}{comment}{ending}").bytes());
                is_set = true;
            }
            _ => file.extend(line),
        }
    }
    if !is_set {
        let is_line_open = file.last().is_some_and(|&last| last != b'\n');
        file.extend(
            format!("{}{name}={value}{ending}", if is_line_open { ending } else { "" }).bytes(),
        );
    }
    file
}

/// A value as it is written, with or without double quotes around it.
pub fn escaped(value: &str) -> String {
    value.replace('\\', r"\\").replace('"', "\\\"").replace('\'', r"\'").replace('$', r"\$")
}

/// A line's name, and what follows its `=`.
fn split_line(text: &str) -> Option<(&str, &str)> {
    let (name, written) = text.split_once('=')?;
    Some((name.strip_prefix("export ").unwrap_or(name).trim(), written))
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
    fn setting_a_value_keeps_the_rest_of_the_file() {
        for (before, after) in [
            ("", "A=new\n"),
            ("B=1", "B=1\nA=new\n"),
            ("# A=example\r\nAB=1\r\n", "# A=example\r\nAB=1\r\nA=new\r\n"),
            ("# mine\nA=\nB='1 2'\nA=old\n", "# mine\nA=new\nB='1 2'\n"),
            ("export A = old  # why\nB=1", "export A =new  # why\nB=1"),
            ("A= # why", "A=new # why\n"),
            ("\u{feff}A=old\n# ชมรม\n", "A=new\n# ชมรม\n"),
        ] {
            assert_eq!(
                String::from_utf8(with_value(before.as_bytes(), "A", "new")).unwrap(),
                after
            );
        }
        let utf16: Vec<_> =
            "\u{feff}B=ชมรม\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(with_value(&utf16, "A", "new"), "B=ชมรม\r\nA=new\r\n".as_bytes());
        assert_eq!(with_value(b"# \xaa\xc1\n", "A", "new"), b"# \xaa\xc1\nA=new\n");
    }

    #[test]
    fn a_value_that_is_set_reads_back() {
        for value in ["a+b/c==", "#1", "$HOME", "${HOME}", "'a'", "\"a", r"a\", r"\\$"] {
            assert_eq!(read(with_value(b"A=old # why", "A", value)).as_deref(), Ok(value));
        }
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
