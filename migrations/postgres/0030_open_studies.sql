CREATE TABLE open_studies (
    room     TEXT PRIMARY KEY,
    bookmark TEXT NOT NULL,
    shown    BIGINT NOT NULL
);
