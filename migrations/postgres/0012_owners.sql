ALTER TABLE exhibits ADD COLUMN first_person TEXT;
ALTER TABLE exhibits ADD COLUMN second_person TEXT;
CREATE INDEX exhibits_of_first ON exhibits (first_person) WHERE first_person IS NOT NULL;
CREATE INDEX exhibits_of_second ON exhibits (second_person) WHERE second_person IS NOT NULL;
CREATE INDEX exhibits_unowned ON exhibits (made) WHERE first_person IS NULL;

ALTER TABLE studies ADD COLUMN first_person TEXT;
ALTER TABLE studies ADD COLUMN second_person TEXT;
CREATE INDEX studies_of_first ON studies (first_person) WHERE first_person IS NOT NULL;
CREATE INDEX studies_of_second ON studies (second_person) WHERE second_person IS NOT NULL;
CREATE INDEX studies_unowned ON studies (made) WHERE first_person IS NULL;

DELETE FROM buckets;
