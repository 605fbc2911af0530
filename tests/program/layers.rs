//! The architecture, as a test.

use std::path::{Path, PathBuf};

/// A module imports only from the rows above its own.
const LAYERS: &[&[&str]] = &[
    &["rules"],
    &["notation"],
    &["engine"],
    &["domain"],
    &["render"],
    &["chat"],
    &["tools"],
    &["store"],
    &["host"],
    &["platforms"],
    &["cli"],
];
const PURE: usize = 6;
const IMPURE: &[&str] = &[
    "tokio",
    "sqlx",
    "serenity",
    "poise",
    "axum",
    "reqwest",
    "rand::",
    "SystemTime",
    "Instant",
    "std::fs",
    "std::net",
    "std::env",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")]
            .into_iter()
            .filter(|file| file.exists() && !file.ends_with("tests.rs"))
            .collect(),
    }
}

#[test]
fn imports_point_one_way_and_the_pure_modules_stay_pure() {
    for (depth, modules) in LAYERS.iter().enumerate() {
        for module in *modules {
            let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
            assert!(!files.is_empty(), "{module}");
            let later = LAYERS[depth..]
                .concat()
                .into_iter()
                .filter(|other| other != module)
                .map(|other| format!("crate::{other}"));
            let mut banned: Vec<_> = later.collect();
            banned.extend(IMPURE.iter().filter(|_| depth < PURE).map(|name| name.to_string()));
            banned.extend((*module != "store").then(|| "sqlx".to_owned()));
            for file in files {
                let source = std::fs::read_to_string(&file).unwrap();
                assert_eq!(
                    banned.iter().find(|name| source.contains(*name)),
                    None,
                    "in {}",
                    file.display()
                );
            }
        }
    }
}
