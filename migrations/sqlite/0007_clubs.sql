-- Clubs that have joined share a `ladder`. A club with none is its own.
-- A `limited` club has the bot only in its `allowed` rooms and their threads.
ALTER TABLE clubs ADD COLUMN ladder TEXT;
ALTER TABLE clubs ADD COLUMN locked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clubs ADD COLUMN limited INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN allowed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX clubs_of_ladder ON clubs (ladder) WHERE ladder IS NOT NULL;
CREATE INDEX rooms_allowed ON rooms (club) WHERE allowed = 1;

CREATE TABLE organisers (
    club   TEXT NOT NULL,
    person TEXT NOT NULL,
    PRIMARY KEY (club, person)
) STRICT;

-- A room of another club has a `number` of its own for the table. `ended` is NULL while it is live.
ALTER TABLE followers ADD COLUMN number INTEGER;
ALTER TABLE followers ADD COLUMN by_code INTEGER NOT NULL DEFAULT 0;
ALTER TABLE followers ADD COLUMN ended INTEGER;
UPDATE followers SET ended = (
    SELECT changed FROM tables WHERE id = table_id AND status IN ('finished', 'closed'));
DROP INDEX followers_of_room;
CREATE INDEX followers_of_room ON followers (room, ended);
CREATE INDEX followers_by_number ON followers (room, number) WHERE number IS NOT NULL;

-- Only those who have linked or refuse challenges have a row. Linked identities share a `member`.
CREATE TABLE people (
    id      TEXT PRIMARY KEY,
    member  TEXT NOT NULL,
    refuses INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX people_of_member ON people (member);

CREATE TABLE codes (
    code    TEXT PRIMARY KEY,
    purpose TEXT NOT NULL,
    expires INTEGER NOT NULL
) STRICT;
CREATE INDEX codes_of_purpose ON codes (purpose);

-- Rate limits that must outlast a restart. A bucket is as new from the time `whole`.
CREATE TABLE buckets (
    id    TEXT PRIMARY KEY,
    whole INTEGER NOT NULL
) STRICT;

-- One row for each person in a finished game, in the order in which games ended. `opponent` is
-- empty for the computer, and `score` is in half points or NULL for no result. `rating` is theirs
-- after the game: it and `standings` follow from the other columns.
CREATE TABLE results (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables (id),
    side     INTEGER NOT NULL,
    club     TEXT NOT NULL,
    person   TEXT NOT NULL,
    name     TEXT NOT NULL,
    opponent TEXT NOT NULL,
    rules    TEXT NOT NULL,
    score    INTEGER,
    helped   INTEGER NOT NULL,
    ended    INTEGER NOT NULL,
    rated    INTEGER NOT NULL,
    rating   INTEGER,
    UNIQUE (table_id, side)
) STRICT;
CREATE INDEX results_of_person ON results (person, id, club, rules, rating);
CREATE INDEX results_head_to_head ON results (person, opponent, score, club);
CREATE INDEX results_rated ON results (club, id) WHERE rated = 1;

CREATE TABLE standings (
    ladder      TEXT NOT NULL,
    rules       TEXT NOT NULL,
    member      TEXT NOT NULL,
    name        TEXT NOT NULL,
    points      REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    last_played INTEGER NOT NULL,
    PRIMARY KEY (ladder, rules, member)
) STRICT;
CREATE INDEX standings_in_order ON standings (ladder, rules, points DESC, member);
CREATE INDEX standings_of_member ON standings (member);
