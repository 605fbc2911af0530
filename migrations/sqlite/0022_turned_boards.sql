-- People who want a shared board turned to their own side when they have Black.
CREATE TABLE turned_boards (person TEXT PRIMARY KEY);
