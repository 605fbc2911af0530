-- A resumed game with a player who has not acted since its pause. It is derived from `state`.
ALTER TABLE tables ADD COLUMN away INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET away = 1 WHERE status = 'playing' AND due IS NOT NULL AND state LIKE '%"away":true%';
