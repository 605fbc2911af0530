//! What erasing a person does to each SQL table. Erasure runs from this list, and a test fails if
//! the database has a table that is not in it.

/// A condition has the person's id, or the id of one of their one-to-one chats, as `$1`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnErasure {
    /// The rows that are the person's are deleted at the end.
    Delete(&'static str),
    /// The same, for rows that may be many: this many at a time.
    DeleteInBatches(&'static str, usize),
    /// The rows of their one-to-one chats are deleted at the end.
    DeleteWithChat(&'static str),
    /// The same, but at the start: by the end, the answer to the erasure may be among them.
    DeleteWithChatFirst(&'static str),
    /// The rows stay for their opponents' sake, with a placeholder for the person.
    Anonymise,
    /// The rows name nobody.
    Keep,
}

use OnErasure::{Anonymise, Delete, DeleteInBatches, DeleteWithChat, DeleteWithChatFirst, Keep};

const EITHER_OWNER: &str = "first_person = $1 OR second_person = $1";
const PICTURED: &str = "id IN (SELECT exhibit FROM pictured_people WHERE person = $1)";

pub const SQL_TABLES: &[(&str, &[OnErasure])] = &[
    ("attendance", &[Delete("person = $1")]),
    // An erasure's own job names the person until it is done.
    ("batch_jobs", &[Keep]),
    // Named by a hash, so that erasure does not reset a rate limit.
    ("buckets", &[Keep]),
    ("clubs", &[DeleteWithChat("id = $1")]),
    ("codes", &[Delete("person = $1")]),
    ("daily_puzzles", &[DeleteWithChat("room = $1")]),
    ("deliveries", &[DeleteWithChatFirst("room = $1")]),
    ("errands", &[Delete("person = $1"), DeleteWithChat("room = $1")]),
    ("exercises", &[Delete("person = $1")]),
    ("exhibits", &[DeleteInBatches(EITHER_OWNER, 250), DeleteInBatches(PICTURED, 250)]),
    ("finished_lessons", &[Delete("person = $1")]),
    ("flags", &[Keep]),
    ("followers", &[DeleteWithChat("room = $1")]),
    ("heartbeats", &[Keep]),
    ("held_seats", &[Delete("browser = $1 OR person = $1")]),
    ("mistakes", &[Delete("person = $1")]),
    ("open_studies", &[DeleteWithChat("room = $1")]),
    ("organisers", &[Delete("person = $1")]),
    ("outages", &[Keep]),
    // A card for a group may name the person, and is dropped within two minutes.
    (
        "outbox",
        &[DeleteWithChatFirst("room = $1"), DeleteWithChat("room = $1 AND subject_id IS NOT NULL")],
    ),
    ("passes", &[Delete("person = $1")]),
    ("people", &[Delete("id = $1")]),
    ("pictured_people", &[Delete("person = $1")]),
    ("posted_puzzles", &[Delete("setter = $1"), DeleteWithChat("room = $1")]),
    ("pushes", &[Keep]),
    ("puzzle_answers", &[Delete("person = $1")]),
    ("questions", &[Delete("person = $1")]),
    ("recent_buttons", &[DeleteWithChat("room = $1")]),
    ("replies", &[Keep]),
    ("reply_tokens", &[DeleteWithChatFirst("room = $1")]),
    ("reports", &[Delete(EITHER_OWNER)]),
    ("results", &[Anonymise]),
    ("room_members", &[Delete("person = $1")]),
    ("rooms", &[Delete("person = $1"), DeleteWithChat("id = $1")]),
    ("seeks", &[Delete("person = $1")]),
    ("seen_events", &[Keep]),
    ("seen_puzzles", &[Delete("person = $1")]),
    ("sessions", &[Delete("person = $1")]),
    ("solvers", &[Delete("person = $1")]),
    ("standings", &[Delete("member = $1")]),
    ("studies", &[DeleteInBatches(EITHER_OWNER, 50)]),
    ("tables", &[Anonymise]),
    ("tournament_people", &[Anonymise]),
    ("tournaments", &[Anonymise]),
    ("turned_boards", &[Delete("person = $1")]),
    ("votes", &[Delete("person = $1")]),
];
