-- Each voter's latest vote at a table. `picked` is the square of a piece that they have tapped.
CREATE TABLE votes (
    table_id INTEGER NOT NULL,
    person   TEXT NOT NULL,
    ply      INTEGER NOT NULL,
    vote     TEXT,
    picked   TEXT,
    voted    INTEGER NOT NULL,
    PRIMARY KEY (table_id, person)
);
CREATE INDEX votes_of_person ON votes (person);
