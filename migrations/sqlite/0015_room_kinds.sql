-- What kind of room each is, and whose erasure deletes a one-to-one chat. A chat on Discord gets
-- its `person` when they next use it.
ALTER TABLE rooms ADD COLUMN kind TEXT NOT NULL DEFAULT 'group';
ALTER TABLE rooms ADD COLUMN person TEXT;
UPDATE rooms SET kind = CASE
    WHEN id LIKE 'web:%' THEN 'page'
    WHEN club <> id THEN 'channel'
    WHEN id LIKE 'discord:%' OR id LIKE 'line:user/%' THEN 'one_to_one'
    ELSE 'group' END;
UPDATE rooms SET person = replace(id, 'line:user/', 'line:') WHERE id LIKE 'line:user/%';
CREATE INDEX rooms_of_person ON rooms (person) WHERE person IS NOT NULL;
