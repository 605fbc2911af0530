-- A person's own board in a room: a puzzle, a drill, a step of a lesson or a variation.
CREATE TABLE exercises (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    person  TEXT NOT NULL,
    room    TEXT NOT NULL,
    touched INTEGER NOT NULL,
    state   TEXT NOT NULL,
    UNIQUE (person, room)
);
CREATE INDEX exercises_by_age ON exercises (touched);

CREATE TABLE solvers (
    person      TEXT PRIMARY KEY,
    rated       INTEGER NOT NULL,
    rules       TEXT,
    points      REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    solved      INTEGER NOT NULL
);

CREATE TABLE seen_puzzles (
    person TEXT NOT NULL,
    puzzle INTEGER NOT NULL,
    PRIMARY KEY (person, puzzle)
);

CREATE TABLE finished_lessons (
    person TEXT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (person, lesson)
);

-- A position in which a review found that a person went wrong.
CREATE TABLE mistakes (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    person    TEXT NOT NULL,
    rules     TEXT NOT NULL,
    fen       TEXT NOT NULL,
    played    TEXT NOT NULL,
    found     INTEGER NOT NULL,
    practised INTEGER NOT NULL DEFAULT 0,
    UNIQUE (person, rules, fen)
);
CREATE INDEX mistakes_by_age ON mistakes (found);

-- `time_of_day` is written 08:00:00, in Thailand.
CREATE TABLE daily_puzzles (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    room         TEXT NOT NULL UNIQUE,
    time_of_day  TEXT NOT NULL,
    due          INTEGER NOT NULL,
    due_platform TEXT NOT NULL
);
CREATE INDEX daily_puzzles_due ON daily_puzzles (due_platform, due);

-- A daily puzzle has `puzzle`, and one that a member set has `setter`.
CREATE TABLE posted_puzzles (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    page        TEXT NOT NULL UNIQUE,
    room        TEXT NOT NULL,
    posted      INTEGER NOT NULL,
    problem     TEXT NOT NULL,
    puzzle      INTEGER,
    setter      TEXT
);
CREATE INDEX posted_puzzles_of_room ON posted_puzzles (room, id);
CREATE INDEX posted_puzzles_of_setter ON posted_puzzles (setter) WHERE setter IS NOT NULL;

-- How a person's first go at a posted puzzle ended. A visitor to the page has no name.
CREATE TABLE puzzle_answers (
    post     INTEGER NOT NULL,
    person   TEXT NOT NULL,
    name     TEXT,
    solved   INTEGER NOT NULL,
    answered INTEGER NOT NULL,
    PRIMARY KEY (post, person)
);
CREATE INDEX puzzle_answers_of_person ON puzzle_answers (person);
CREATE INDEX puzzle_answers_by_age ON puzzle_answers (answered);
