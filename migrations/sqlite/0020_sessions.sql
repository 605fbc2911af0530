-- A browser that is signed in as a person, or a link that can sign one in. Only a hash of each
-- secret is kept.
CREATE TABLE sessions (
    hash    TEXT PRIMARY KEY,
    person  TEXT NOT NULL,
    name    TEXT NOT NULL,
    is_link INTEGER NOT NULL,
    expires INTEGER NOT NULL
);
CREATE INDEX sessions_of_person ON sessions (person);
CREATE INDEX sessions_by_expiry ON sessions (expires);
