-- The question in each room that a general yes or no would answer. With no person, anyone may.
CREATE TABLE questions (
    room     TEXT PRIMARY KEY,
    person   TEXT,
    table_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    expires  INTEGER NOT NULL
);
CREATE INDEX questions_by_expiry ON questions (expires);

-- The buttons that a room has been shown lately, so that their labels can be typed.
CREATE TABLE recent_buttons (
    room  TEXT NOT NULL,
    label TEXT NOT NULL,
    data  TEXT NOT NULL,
    shown INTEGER NOT NULL,
    PRIMARY KEY (room, label)
);
CREATE INDEX recent_buttons_by_age ON recent_buttons (shown);

-- Those who have used the bot in a LINE group, so that a name typed after @ can be looked up.
CREATE TABLE room_members (
    room   TEXT NOT NULL,
    person TEXT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (room, person)
);
CREATE INDEX room_members_by_person ON room_members (person);
INSERT INTO room_members (room, person, name)
    SELECT club, person, name FROM results WHERE id IN (
        SELECT MAX(id) FROM results
        WHERE person LIKE 'line:%' AND (club LIKE 'line:group/%' OR club LIKE 'line:room/%')
        GROUP BY club, person);
