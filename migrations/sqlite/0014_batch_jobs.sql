-- Work that is too large for one transaction. Jobs run one at a time, in order. A worker holds
-- one until `due`, which is 0 until it is first taken.
CREATE TABLE batch_jobs (
    id  INTEGER PRIMARY KEY AUTOINCREMENT,
    job TEXT NOT NULL,
    due INTEGER NOT NULL DEFAULT 0
) STRICT;
