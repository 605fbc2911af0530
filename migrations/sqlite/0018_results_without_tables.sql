-- A game on a real board has no table. `game` ties the two rows of a game together: it is the
-- table's id, or else a negative number. `unrated` says why a game did not count.
CREATE TABLE new_results (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game     INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables (id),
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
    unrated  TEXT,
    UNIQUE (game, side)
) STRICT;
INSERT INTO new_results
    SELECT id, table_id, table_id, side, club, person, name, opponent, rules, score, helped, ended,
           rated, rating, NULL
    FROM results;
DROP TABLE results;
ALTER TABLE new_results RENAME TO results;
CREATE INDEX results_of_person ON results (person, id, club, rules, rating);
CREATE INDEX results_head_to_head ON results (person, opponent, score, club);
CREATE INDEX results_rated ON results (club, id) WHERE rated = 1;
