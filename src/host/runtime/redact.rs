//! Redacting errors, to keep what people wrote out of the log.

/// An error from a decoder or a platform, without the values that it quotes.
pub fn redact(error: impl ToString) -> String {
    let error = error.to_string();
    match error.split_once('"') {
        Some((before, rest)) => {
            format!("{before}\"...\"{}", rest.rsplit_once('"').map_or("", |(_, after)| after))
        }
        None => error,
    }
}

#[test]
fn nothing_between_quotes_is_left() {
    assert_eq!(
        redact(r#"invalid type: string "a \"b\" c", expected u64"#),
        r#"invalid type: string "...", expected u64"#
    );
    assert_eq!(redact(r#"cut short: "a b"#), r#"cut short: "...""#);
    assert_eq!(redact("missing field `id`"), "missing field `id`");
}
