-- The position of a study that each room was shown last.
CREATE TABLE open_studies (
    room     TEXT PRIMARY KEY,
    bookmark TEXT NOT NULL,
    shown    INTEGER NOT NULL
);
