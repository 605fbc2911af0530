-- A platform could not be heard from `began` to `ended`. Its players get that time back.
CREATE TABLE outages (
    platform TEXT NOT NULL,
    began    INTEGER NOT NULL,
    ended    INTEGER NOT NULL
) STRICT;
CREATE INDEX outages_by_end ON outages (platform, ended);

ALTER TABLE heartbeats DROP COLUMN since;
