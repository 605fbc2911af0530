-- A month's leaderboard is worked out from its results.
CREATE INDEX results_by_time ON results (club, ended) WHERE rated = 1;

-- The people whom a stored picture names, past the two that its own row has room for.
CREATE TABLE pictured_people (
    exhibit TEXT NOT NULL REFERENCES exhibits (id) ON DELETE CASCADE,
    person  TEXT NOT NULL,
    PRIMARY KEY (exhibit, person)
);
CREATE INDEX pictured_people_by_person ON pictured_people (person);
