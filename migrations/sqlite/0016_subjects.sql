-- Followers and outbox events are about a subject: a kind, such as 'table', and an id of that kind.
CREATE TABLE subject_followers (
    subject_kind TEXT NOT NULL,
    subject_id   INTEGER NOT NULL,
    room         TEXT NOT NULL,
    watching     INTEGER NOT NULL,
    post         TEXT,
    number       INTEGER,
    by_code      INTEGER NOT NULL DEFAULT 0,
    ended        INTEGER,
    PRIMARY KEY (subject_kind, subject_id, room)
) STRICT;
INSERT INTO subject_followers
    SELECT 'table', table_id, room, watching, post, number, by_code, ended FROM followers;
DROP TABLE followers;
ALTER TABLE subject_followers RENAME TO followers;
CREATE INDEX followers_of_room ON followers (room, ended);
CREATE INDEX followers_by_number ON followers (room, number) WHERE number IS NOT NULL;

-- A row with no subject is a whole card.
ALTER TABLE outbox RENAME COLUMN table_id TO subject_id;
ALTER TABLE outbox ADD COLUMN subject_kind TEXT;
UPDATE outbox SET subject_kind = 'table' WHERE subject_id IS NOT NULL;
