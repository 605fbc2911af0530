//! The architecture, as a test. It reads the tokens of every source file but the `tests.rs` ones.

use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Every module in `src`. Each may use only those before it.
const LAYERS: [&str; 11] = [
    "rules",
    "notation",
    "engine",
    "domain",
    "render",
    "chat",
    "tools",
    "store",
    "host",
    "platforms",
    "cli",
];
/// This many of them are pure, and may not name any of `IMPURE`.
const PURE: usize = 6;
const IMPURE: [&str; 12] = [
    "tokio",
    "sqlx",
    "serenity",
    "poise",
    "axum",
    "reqwest",
    "rand",
    "SystemTime",
    "Instant",
    "std::fs",
    "std::net",
    "std::env",
];

/// Every path in some source, such as `crate::chat::Card`, with `use a::{b, c}` spread out.
fn paths(source: &str) -> Vec<String> {
    let mut found = Vec::new();
    collect_paths(source.parse().unwrap(), "", &mut found);
    found
}

fn collect_paths(tokens: TokenStream, prefix: &str, found: &mut Vec<String>) {
    let (mut path, mut colons) = (String::new(), 0);
    for token in tokens {
        let goes_on = colons == 2;
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => {
                colons += 1;
                continue;
            }
            TokenTree::Ident(name) => {
                path = if goes_on { format!("{path}::{name}") } else { format!("{prefix}{name}") };
                found.push(path.clone());
            }
            TokenTree::Group(group) if goes_on && group.delimiter() == Delimiter::Brace => {
                collect_paths(group.stream(), &format!("{path}::"), found)
            }
            TokenTree::Group(group) => collect_paths(group.stream(), "", found),
            TokenTree::Punct(_) | TokenTree::Literal(_) => {}
        }
        colons = 0;
    }
}

/// What a file does that it may not. `file` is its path under `src`.
fn violations(file: &str, source: &str) -> Vec<String> {
    let parts: Vec<_> = file.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect();
    let Some(layer) = LAYERS.iter().position(|layer| *layer == parts[0]) else {
        return vec![format!("{} is not in LAYERS", parts[0])];
    };
    let to_root = "super::".repeat(parts.len());
    let may_name_platforms =
        matches!(parts[..], ["platforms" | "cli", ..] | ["domain", "platform" | "person"]);

    let is_forbidden = |path: &String| {
        let module = path.strip_prefix("crate::").or(path.strip_prefix(&to_root));
        let last = path.rsplit("::").next().unwrap();
        module.is_some_and(|module| LAYERS[layer + 1..].contains(&module))
            || layer < PURE && IMPURE.iter().any(|name| path == name || last == *name)
            || parts[0] != "store" && path == "sqlx"
            || file.starts_with("host/services") && ["Request", "CommandContext"].contains(&last)
            || !may_name_platforms && path.contains("Platform::") && is_variant(last)
    };
    let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    paths(product).into_iter().filter(is_forbidden).collect()
}

fn is_variant(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|kind| kind == "rs").then_some(path)),
    }
}

#[test]
fn every_module_keeps_to_its_layer() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in sources(root.clone()) {
        let file = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        if !["lib.rs", "main.rs"].contains(&file.as_str()) && !file.ends_with("/tests.rs") {
            assert_eq!(
                violations(&file, &std::fs::read_to_string(path).unwrap()),
                [""; 0],
                "in {file}"
            );
        }
    }
}

#[test]
fn each_kind_of_violation_is_found() {
    for (file, source, found) in [
        ("puzzles/mod.rs", "", "puzzles is not in LAYERS"),
        ("chat/card/mod.rs", "use crate::{rules::Side, store::{Tx}};", "crate::store"),
        ("chat/card/mod.rs", "use super::super::host::Host;", "super::super::host"),
        ("domain/time.rs", "use std::{fmt, time::Instant};", "std::time::Instant"),
        ("host/mod.rs", "fn f() { sqlx::query(\"\"); }", "sqlx"),
        ("host/services/tables.rs", "fn f(request: &Request) {}", "Request"),
        ("host/mod.rs", "fn f() -> bool { p == Platform::Line }", "Platform::Line"),
    ] {
        assert_eq!(violations(file, source), [found]);
    }
}
