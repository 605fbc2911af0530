ALTER TABLE results DROP CONSTRAINT results_table_id_fkey;
ALTER TABLE results RENAME COLUMN table_id TO game;
ALTER TABLE results ADD COLUMN table_id BIGINT REFERENCES tables (id), ADD COLUMN unrated TEXT;
UPDATE results SET table_id = game;
