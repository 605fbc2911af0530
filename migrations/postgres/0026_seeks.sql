CREATE TABLE seeks (
    person   TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    rules    TEXT NOT NULL,
    pace     BIGINT NOT NULL,
    asked    BIGINT NOT NULL,
    expires  BIGINT NOT NULL,
    table_id BIGINT REFERENCES tables (id)
);
CREATE INDEX seeks_by_expiry ON seeks (expires);
