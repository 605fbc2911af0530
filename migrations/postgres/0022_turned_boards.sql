CREATE TABLE turned_boards (person TEXT PRIMARY KEY);
