ALTER TABLE followers DROP CONSTRAINT followers_table_id_fkey, DROP CONSTRAINT followers_pkey;
ALTER TABLE followers RENAME COLUMN table_id TO subject_id;
ALTER TABLE followers ADD COLUMN subject_kind TEXT NOT NULL DEFAULT 'table';
ALTER TABLE followers ALTER COLUMN subject_kind DROP DEFAULT,
    ADD PRIMARY KEY (subject_kind, subject_id, room);

ALTER TABLE outbox RENAME COLUMN table_id TO subject_id;
ALTER TABLE outbox ADD COLUMN subject_kind TEXT;
UPDATE outbox SET subject_kind = 'table' WHERE subject_id IS NOT NULL;
