INSERT INTO batch_jobs (job)
    SELECT '{"store_endings.1":0}' WHERE EXISTS (SELECT 1 FROM tables WHERE status = 'finished');
