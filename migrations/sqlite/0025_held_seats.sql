-- A chat player's seat whose link a browser has opened. `browser` is that browser's own person.
CREATE TABLE held_seats (
    browser  TEXT NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables (id),
    person   TEXT NOT NULL,
    PRIMARY KEY (browser, table_id)
);
CREATE INDEX held_seats_by_person ON held_seats (person);
