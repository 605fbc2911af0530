-- Whose erasure deletes a code.
ALTER TABLE codes ADD COLUMN person TEXT;
UPDATE codes
    SET person = replace(replace(replace(purpose, '{"link.1":"', ''), '{"forget.1":"', ''), '"}', '')
    WHERE purpose LIKE '{"link.1":%' OR purpose LIKE '{"forget.1":%';
