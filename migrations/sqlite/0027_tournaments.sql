-- `state` holds all of a tournament, and the other columns are worked out from it, to find it by.
CREATE TABLE tournaments (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    club         TEXT NOT NULL,
    page         TEXT NOT NULL UNIQUE,
    live         INTEGER NOT NULL DEFAULT 1,
    due          INTEGER,
    due_platform TEXT,
    state        TEXT NOT NULL DEFAULT ''
);
CREATE INDEX tournaments_of_club ON tournaments (club, live);
CREATE INDEX tournaments_due ON tournaments (due_platform, due) WHERE due IS NOT NULL;

-- A tournament's director and its entrants.
CREATE TABLE tournament_people (
    person        TEXT NOT NULL,
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id),
    PRIMARY KEY (person, tournament_id)
);

-- A result from a real board that waits to be confirmed. With no second person, whoever confirms it
-- is the opponent.
CREATE TABLE reports (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    ladder        TEXT NOT NULL,
    first_person  TEXT NOT NULL,
    second_person TEXT,
    made          INTEGER NOT NULL,
    report        TEXT NOT NULL
);
CREATE INDEX reports_by_first ON reports (first_person);
CREATE INDEX reports_by_second ON reports (second_person);

CREATE INDEX rooms_of_club ON rooms (club);
