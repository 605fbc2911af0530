//! Erasing the pictures, files and opened records that were stored before owners were. They can be
//! found only by the two names of a game. One that is older than that game is left, so that nobody
//! can delete other people's by playing under their names now.

use std::collections::{HashMap, HashSet};

use futures_util::TryStreamExt;
use sqlx::{FromRow, query, query_as};

use crate::chat::name_patterns;
use crate::domain::Moment;
use crate::store::{Member, Result, Store};

/// For each table: how to find its rows, and how to delete one.
const TABLES: [(&str, &str); 2] = [
    (
        "SELECT id, made, exhibit AS text FROM exhibits
         WHERE first_person IS NULL AND made >= $1 AND exhibit LIKE $2",
        "DELETE FROM exhibits WHERE id = $1",
    ),
    (
        "SELECT id, made, pgn AS text FROM studies
         WHERE first_person IS NULL AND made >= $1 AND pgn LIKE $2",
        "DELETE FROM studies WHERE id = $1",
    ),
];
const DELETED_AT_ONCE: usize = 250;

/// What to look for, each with the start of the first game that it stands for.
#[derive(Default)]
struct Wanted {
    names: HashMap<String, Moment>,
    name_patterns: HashMap<String, Moment>,
}

#[derive(FromRow)]
struct UnownedRow {
    id: String,
    made: Moment,
    text: String,
}

impl Store {
    pub async fn erase_unowned(&self, member: &Member) -> Result<()> {
        let wanted = self.wanted(member).await?;
        for (name, since) in &wanted.names {
            for (select, delete) in TABLES {
                // The rows may be many and large, so only the keys of those that match are kept.
                let (mut reader, mut keys) = (self.read().await?, Vec::new());
                let mut rows = query_as::<_, UnownedRow>(select)
                    .bind(since)
                    .bind(like(name))
                    .fetch(reader.db.without_time_limit());
                while let Some(row) = rows.try_next().await? {
                    keys.extend(wanted.is_in(&row.text, row.made).then_some(row.id));
                }
                drop(rows);
                drop(reader);
                for keys in keys.chunks(DELETED_AT_ONCE) {
                    let mut tx = self.begin().await?;
                    for key in keys {
                        query(delete).bind(key).execute(&mut tx.db).await?;
                    }
                    tx.commit().await?;
                }
            }
        }
        Ok(())
    }

    async fn wanted(&self, member: &Member) -> Result<Wanted> {
        let (mut tx, mut wanted, mut pairings) =
            (self.read().await?, Wanted::default(), HashSet::new());
        for id in tx.table_ids_of(member).await? {
            let Some(table) = tx.table(id).await? else { continue };
            let Some(play) = table.play() else { continue };
            if !pairings.insert(play.seats.0.clone().map(|seat| seat.player)) {
                continue;
            }
            let any_since = query(
                "SELECT 1 FROM exhibits WHERE first_person IS NULL AND made >= $1
                 UNION ALL SELECT 1 FROM studies WHERE first_person IS NULL AND made >= $1 LIMIT 1",
            );
            if any_since.bind(table.opened).fetch_optional(&mut tx.db).await?.is_none() {
                break;
            }
            for person in member.identities.iter().filter_map(|id| table.person(id)) {
                wanted.names.entry(person.name.clone()).or_insert(table.opened);
            }
            for signature in name_patterns(play) {
                wanted.name_patterns.entry(signature).or_insert(table.opened);
            }
        }
        Ok(wanted)
    }
}

impl Wanted {
    fn is_in(&self, text: &str, made: Moment) -> bool {
        // Nearly all rows are boards, whose names can be looked up.
        let board_names =
            text.split_once(r#","names":"#).and_then(|(_, rest)| rest.split_once(r#","heading":"#));
        match board_names {
            Some((names, _)) => self.name_patterns.get(names).is_some_and(|&since| since <= made),
            None => self
                .name_patterns
                .iter()
                .any(|(signature, &since)| since <= made && text.contains(signature)),
        }
    }
}

/// A pattern that finds a name however it was escaped, and perhaps a little else.
fn like(name: &str) -> String {
    let is_plain = |letter: char| !"\"\\".contains(letter) && !letter.is_whitespace();
    format!("%{}%", name.replace(|letter: char| !is_plain(letter), "%"))
}
