-- A lease names the instance that holds it: here, and in `deliveries.leased`.
ALTER TABLE errands ADD COLUMN leased INTEGER NOT NULL DEFAULT 0;

-- The players who have a page open on each instance, when there are several.
CREATE TABLE attendance (
    person   TEXT NOT NULL,
    instance INTEGER NOT NULL,
    PRIMARY KEY (person, instance)
) STRICT;
