CREATE TABLE outages (
    platform TEXT NOT NULL,
    began    BIGINT NOT NULL,
    ended    BIGINT NOT NULL
);
CREATE INDEX outages_by_end ON outages (platform, ended);

ALTER TABLE heartbeats DROP COLUMN since;
