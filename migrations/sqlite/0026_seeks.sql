-- A visitor who is waiting for an opponent. Their page keeps moving `expires` on, and `table_id` is
-- set when they have been paired.
CREATE TABLE seeks (
    person   TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    rules    TEXT NOT NULL,
    pace     INTEGER NOT NULL,
    asked    INTEGER NOT NULL,
    expires  INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables (id)
);
CREATE INDEX seeks_by_expiry ON seeks (expires);
