-- Finished games are rewritten in the background, with the ending that their moves reach today.
INSERT INTO batch_jobs (job)
    SELECT '{"store_endings.1":0}' WHERE EXISTS (SELECT 1 FROM tables WHERE status = 'finished');
