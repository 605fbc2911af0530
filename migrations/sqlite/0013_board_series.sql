-- A row with a `secret` stands for all the boards of one game. Each one's address holds its
-- position, signed with the secret.
ALTER TABLE exhibits ADD COLUMN secret TEXT;
