ALTER TABLE tables ADD COLUMN away BIGINT NOT NULL DEFAULT 0;
UPDATE tables SET away = 1 WHERE status = 'playing' AND due IS NOT NULL AND state LIKE '%"away":true%';
