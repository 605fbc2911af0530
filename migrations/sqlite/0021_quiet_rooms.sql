-- The room's setting for quiet games, and whether the bot has been blocked or removed there.
ALTER TABLE rooms ADD COLUMN quiet INTEGER;
ALTER TABLE rooms ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;
