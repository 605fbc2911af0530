CREATE TABLE votes (
    table_id BIGINT NOT NULL,
    person   TEXT NOT NULL,
    ply      BIGINT NOT NULL,
    vote     TEXT,
    picked   TEXT,
    voted    BIGINT NOT NULL,
    PRIMARY KEY (table_id, person)
);
CREATE INDEX votes_of_person ON votes (person);
