CREATE INDEX results_by_time ON results (club, ended) WHERE rated = 1;

CREATE TABLE pictured_people (
    exhibit TEXT NOT NULL REFERENCES exhibits (id) ON DELETE CASCADE,
    person  TEXT NOT NULL,
    PRIMARY KEY (exhibit, person)
);
CREATE INDEX pictured_people_by_person ON pictured_people (person);
