CREATE TABLE held_seats (
    browser  TEXT NOT NULL,
    table_id BIGINT NOT NULL REFERENCES tables (id),
    person   TEXT NOT NULL,
    PRIMARY KEY (browser, table_id)
);
CREATE INDEX held_seats_by_person ON held_seats (person);
