-- A database of release 0.2.0, made in the console and on the page. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'tables','2026-12-25 17:46:58',1,X'CF116C816097A88F6EBADEDDE165A951476E8E0AB674DAE669AD834C71B413236765C292B5FBB5AC7DC8A4A0EA9A6F88',1265813);
INSERT INTO "_sqlx_migrations" VALUES(2,'line','2026-12-25 17:46:58',1,X'253A53319F3CE81A6997C5AA836B23F0D0CBDC512CF4B5E0771D4370E3755C34AA2F76E94F4FF44D8CF8A37F89027DDE',668834);
INSERT INTO "_sqlx_migrations" VALUES(3,'studies','2026-12-25 17:46:58',1,X'402B57DC268F04BDC4D1D91B100E72E8B27DD6467EEEB316184794190D7F8A0B67EF39C5AF5288011DC3C80BD9C4705F',264732);
INSERT INTO "_sqlx_migrations" VALUES(4,'looks','2026-12-25 17:46:58',1,X'B816011539A81C6A0B873A759EDA4919F64C54E26051BB3AB1F42E94D6756EC6E5C5D80989A4893C9EB5433213401C2E',465725);
INSERT INTO "_sqlx_migrations" VALUES(5,'errands','2026-12-25 17:46:58',1,X'78F76115F75D7AA82E1232C8478D6D2C1D88F1D7E3CD705FC979D8927521130006A7036B92551AC0169A89B4F9650A34',291262);
INSERT INTO "_sqlx_migrations" VALUES(6,'pages','2026-12-25 17:46:58',1,X'36B1A6D1156B50E2FED816705ECC58832B4D39320674B9E1140DC16A90851120B9883CEDA11BCB3676F14056D31814BA',840071);
INSERT INTO "_sqlx_migrations" VALUES(7,'clubs','2026-12-25 17:46:58',1,X'D2CADCECB3A5D610E4752144F5ED1BC848FE15F010BDD1502AEBA12BB076EFA53FC40C0CB103AD29E7379D77B58BFDF6',2708396);
INSERT INTO "_sqlx_migrations" VALUES(8,'instances','2026-12-25 17:46:58',1,X'2AAECEBCBD006E7C082CAEE6E35BDF07B647AEE4D078F537A7A7367EB42D91997C114F8EF5D3687B0322D257B9FDCC88',624994);
CREATE TABLE attendance (
    person   TEXT NOT NULL,
    instance INTEGER NOT NULL,
    PRIMARY KEY (person, instance)
) STRICT;
CREATE TABLE buckets (
    id    TEXT PRIMARY KEY,
    whole INTEGER NOT NULL
) STRICT;
INSERT INTO "buckets" VALUES('upheavals:console:ต้น',1798220879116);
CREATE TABLE clubs (
    id          TEXT PRIMARY KEY,
    last_number INTEGER NOT NULL
, ladder TEXT, locked INTEGER NOT NULL DEFAULT 0, limited INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "clubs" VALUES('console:main',7,NULL,1,0);
INSERT INTO "clubs" VALUES('web:67db75fd6071bf0b4f519ecc6337e5f9',1,NULL,0,0);
CREATE TABLE codes (
    code    TEXT PRIMARY KEY,
    purpose TEXT NOT NULL,
    expires INTEGER NOT NULL
) STRICT;
INSERT INTO "codes" VALUES('4G8F-ZE1N','{"play.1":7}',1798221420193);
CREATE TABLE deliveries (
    room     TEXT PRIMARY KEY,
    platform TEXT NOT NULL,
    due      INTEGER,
    leased   INTEGER NOT NULL DEFAULT 0,
    nudged   INTEGER NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE TABLE errands (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    platform TEXT NOT NULL,
    lane     TEXT NOT NULL,
    room     TEXT NOT NULL,
    errand   TEXT NOT NULL,
    due      INTEGER NOT NULL, leased INTEGER NOT NULL DEFAULT 0,
    UNIQUE (room, errand)
) STRICT;
CREATE TABLE exhibits (
    id      TEXT PRIMARY KEY,
    made    INTEGER NOT NULL,
    exhibit TEXT NOT NULL
) STRICT;
CREATE TABLE flags (
    id TEXT PRIMARY KEY
) STRICT;
INSERT INTO "flags" VALUES('results-entered');
INSERT INTO "flags" VALUES('ratings-lock');
CREATE TABLE followers (
    table_id INTEGER NOT NULL REFERENCES tables (id),
    room     TEXT NOT NULL,
    watching INTEGER NOT NULL,
    post     TEXT, number INTEGER, by_code INTEGER NOT NULL DEFAULT 0, ended INTEGER,
    PRIMARY KEY (table_id, room)
) STRICT;
INSERT INTO "followers" VALUES(1,'console:main',0,NULL,NULL,0,1798220818986);
INSERT INTO "followers" VALUES(2,'console:main',0,NULL,NULL,0,1798220819018);
INSERT INTO "followers" VALUES(3,'console:main',0,NULL,NULL,0,1798220819049);
INSERT INTO "followers" VALUES(4,'console:main',0,NULL,NULL,0,1798220819080);
INSERT INTO "followers" VALUES(5,'console:main',0,NULL,NULL,0,NULL);
INSERT INTO "followers" VALUES(6,'console:main',0,NULL,NULL,0,NULL);
INSERT INTO "followers" VALUES(6,'web:67db75fd6071bf0b4f519ecc6337e5f9',0,NULL,1,0,NULL);
INSERT INTO "followers" VALUES(7,'console:main',0,NULL,NULL,0,NULL);
CREATE TABLE heartbeats (
    platform TEXT PRIMARY KEY,
    since    INTEGER NOT NULL,
    heard    INTEGER NOT NULL
) STRICT;
INSERT INTO "heartbeats" VALUES('console',1798220820182,1798220820182);
INSERT INTO "heartbeats" VALUES('web',1798220819161,1798220819161);
CREATE TABLE organisers (
    club   TEXT NOT NULL,
    person TEXT NOT NULL,
    PRIMARY KEY (club, person)
) STRICT;
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    room     TEXT NOT NULL,
    table_id INTEGER,
    held     INTEGER NOT NULL,
    written  INTEGER NOT NULL,
    letter   TEXT NOT NULL
, seen INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE passes (
    secret   TEXT PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables (id),
    person   TEXT NOT NULL,
    UNIQUE (table_id, person)
) STRICT;
CREATE TABLE people (
    id      TEXT PRIMARY KEY,
    member  TEXT NOT NULL,
    refuses INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "people" VALUES('console:มาลี','console:มาลี',1);
CREATE TABLE pushes (
    retry_key TEXT PRIMARY KEY,
    month     INTEGER NOT NULL,
    table_id  INTEGER NOT NULL,
    units     INTEGER NOT NULL
) STRICT;
CREATE TABLE replies (
    month INTEGER PRIMARY KEY,
    sent  INTEGER NOT NULL
) STRICT;
CREATE TABLE reply_tokens (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    token    TEXT NOT NULL UNIQUE,
    room     TEXT NOT NULL,
    received INTEGER NOT NULL
) STRICT;
CREATE TABLE results (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables (id),
    side     INTEGER NOT NULL,
    club     TEXT NOT NULL,
    person   TEXT NOT NULL,
    name     TEXT NOT NULL,
    opponent TEXT NOT NULL,
    rules    TEXT NOT NULL,
    score    INTEGER,
    helped   INTEGER NOT NULL,
    ended    INTEGER NOT NULL,
    rated    INTEGER NOT NULL,
    rating   INTEGER,
    UNIQUE (table_id, side)
) STRICT;
INSERT INTO "results" VALUES(1,1,0,'console:main','console:สมชาย','สมชาย','console:มาลี','house',2,0,1798220818986,1,1662);
INSERT INTO "results" VALUES(2,1,1,'console:main','console:มาลี','มาลี','console:สมชาย','house',0,0,1798220818986,1,1338);
INSERT INTO "results" VALUES(3,2,0,'console:main','console:ต้น','ต้น','console:สมชาย','house',2,0,1798220819018,1,1732);
INSERT INTO "results" VALUES(4,2,1,'console:main','console:สมชาย','สมชาย','console:ต้น','house',0,0,1798220819018,1,1497);
INSERT INTO "results" VALUES(5,3,0,'console:main','web:erased-764f7242b64be32583ad29811c23a8e6','—','console:ก้อย','standard',2,0,1798220819049,1,1662);
INSERT INTO "results" VALUES(6,3,1,'console:main','console:ก้อย','ก้อย','web:erased-764f7242b64be32583ad29811c23a8e6','standard',0,0,1798220819049,1,1338);
INSERT INTO "results" VALUES(7,4,0,'console:main','console:นก','นก','console:ก้อย','standard',NULL,0,1798220819080,0,NULL);
INSERT INTO "results" VALUES(8,4,1,'console:main','console:ก้อย','ก้อย','console:นก','standard',NULL,0,1798220819080,0,NULL);
CREATE TABLE rooms (
    id       TEXT PRIMARY KEY,
    club     TEXT NOT NULL,
    parent   TEXT,
    language TEXT,
    rules    TEXT,
    pace     INTEGER,
    threads  INTEGER
, look TEXT, allowed INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "rooms" VALUES('console:main','console:main',NULL,NULL,'standard',NULL,NULL,NULL,0);
INSERT INTO "rooms" VALUES('web:67db75fd6071bf0b4f519ecc6337e5f9','web:67db75fd6071bf0b4f519ecc6337e5f9',NULL,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE seen_events (
    id   TEXT PRIMARY KEY,
    seen INTEGER NOT NULL
) STRICT;
CREATE TABLE standings (
    ladder      TEXT NOT NULL,
    rules       TEXT NOT NULL,
    member      TEXT NOT NULL,
    name        TEXT NOT NULL,
    points      REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    last_played INTEGER NOT NULL,
    PRIMARY KEY (ladder, rules, member)
) STRICT;
INSERT INTO "standings" VALUES('console:main','house','console:ต้น','ต้น',1.73188489899577894e+03,2.86927209769319915728e+02,6.00003655717972483873e-02,1,0,0,1798220819018);
INSERT INTO "standings" VALUES('console:main','house','console:สมชาย','สมชาย',1.4974508523142274043e+03,2.56345174733813507828e+02,6.00001614630788354665e-02,1,0,1,1798220819018);
INSERT INTO "standings" VALUES('console:main','house','console:มาลี','มาลี',1.33768910609370232124e+03,2.90318963717980409455e+02,5.99996753723381417988e-02,0,0,1,1798220818986);
INSERT INTO "standings" VALUES('console:main','standard','console:ก้อย','ก้อย',1.33768910609370232124e+03,2.90318963717980409455e+02,5.99996753723381417988e-02,0,0,1,1798220819049);
CREATE TABLE studies (
    id   TEXT PRIMARY KEY,
    made INTEGER NOT NULL,
    pgn  TEXT NOT NULL
) STRICT;
CREATE TABLE tables (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    club          TEXT NOT NULL,
    number        INTEGER NOT NULL,
    rematch_of    INTEGER,
    room          TEXT NOT NULL DEFAULT '',
    status        TEXT NOT NULL DEFAULT '',
    first_person  TEXT,
    second_person TEXT,
    due           INTEGER,
    due_platform  TEXT,
    changed       INTEGER NOT NULL DEFAULT 0,
    state         TEXT NOT NULL DEFAULT '', page TEXT,
    UNIQUE (club, number)
) STRICT;
INSERT INTO "tables" VALUES(1,'console:main',1,NULL,'console:main','finished','console:สมชาย','console:มาลี',NULL,NULL,1798220818988,'{"version":"1","key":"bf616278d64e6bb0513fceb3479158a5","room":"console:main","opened":1798220818957,"turn":6,"rules":"house","pace":40,"casual":false,"fen":null,"stage":{"play":{"moves":"e3e4 d6d5 b1d2 g8e7","assisted":[],"seats":[{"player":{"person":{"id":"console:สมชาย","name":"สมชาย"}},"room":"console:main","missed":0,"away":false},{"player":{"person":{"id":"console:มาลี","name":"มาลี"}},"room":"console:main","missed":0,"away":false}],"clock":{"running":{"deadline":1798220858980}},"since":1798220818980,"seen":1798220818980,"in_hand":null,"offer":null,"asked":[],"resigning":"black","outcome":{"resigned":{"winner":"white"}},"had_undo":false,"swings":[[1500,1662],[1500,1338]]}}}','bf616278d64e6bb0513fceb3479158a5');
INSERT INTO "tables" VALUES(2,'console:main',2,NULL,'console:main','finished','console:ต้น','console:สมชาย',NULL,NULL,1798220819020,'{"version":"1","key":"8485467ccb818dd61ac6f490f4a87461","room":"console:main","opened":1798220818991,"turn":6,"rules":"house","pace":40,"casual":false,"fen":null,"stage":{"play":{"moves":"e3e4 d6d5 b1d2 g8e7","assisted":[],"seats":[{"player":{"person":{"id":"console:ต้น","name":"ต้น"}},"room":"console:main","missed":0,"away":false},{"player":{"person":{"id":"console:สมชาย","name":"สมชาย"}},"room":"console:main","missed":0,"away":false}],"clock":{"running":{"deadline":1798220859012}},"since":1798220819012,"seen":1798220819012,"in_hand":null,"offer":null,"asked":[],"resigning":"black","outcome":{"resigned":{"winner":"white"}},"had_undo":false,"swings":[[1500,1732],[1662,1497]]}}}','8485467ccb818dd61ac6f490f4a87461');
INSERT INTO "tables" VALUES(3,'console:main',3,NULL,'console:main','finished','web:erased-764f7242b64be32583ad29811c23a8e6','console:ก้อย',NULL,NULL,1798220819124,'{"version":"1","key":"20d9c581f5de59062576ffd0bf4598b7","room":"console:main","opened":1798220819022,"turn":6,"rules":"standard","pace":40,"casual":false,"fen":null,"stage":{"play":{"moves":"e3e4 d6d5 b1d2 g8e7","assisted":[],"seats":[{"player":{"person":{"id":"web:erased-764f7242b64be32583ad29811c23a8e6","name":"—"}},"room":"console:main","missed":0,"away":false},{"player":{"person":{"id":"console:ก้อย","name":"ก้อย"}},"room":"console:main","missed":0,"away":false}],"clock":{"running":{"deadline":1798220859043}},"since":1798220819043,"seen":1798220819043,"in_hand":null,"offer":null,"asked":[],"resigning":"black","outcome":{"resigned":{"winner":"white"}},"had_undo":false,"swings":[[1500,1662],[1500,1338]]}}}','20d9c581f5de59062576ffd0bf4598b7');
INSERT INTO "tables" VALUES(4,'console:main',4,NULL,'console:main','finished','console:นก','console:ก้อย',NULL,NULL,1798220819117,'{"version":"1","key":"0f6d5624bd25cad66dc013b224ca9714","room":"console:main","opened":1798220819053,"turn":7,"rules":"standard","pace":40,"casual":false,"fen":null,"stage":{"play":{"moves":"e3e4 d6d5 b1d2 g8e7","assisted":[],"seats":[{"player":{"person":{"id":"console:นก","name":"นก"}},"room":"console:main","missed":0,"away":false},{"player":{"person":{"id":"console:ก้อย","name":"ก้อย"}},"room":"console:main","missed":0,"away":false}],"clock":{"running":{"deadline":1798220859074}},"since":1798220819074,"seen":1798220819074,"in_hand":null,"offer":null,"asked":[],"resigning":"black","outcome":"voided","had_undo":false,"swings":null}}}','0f6d5624bd25cad66dc013b224ca9714');
INSERT INTO "tables" VALUES(5,'console:main',5,NULL,'console:main','playing','console:ฝน','console:เมฆ',1798825619112,'console',1798220820187,'{"version":"1","key":"0cca16539f8445cfef4fa1d3266afeec","room":"console:main","opened":1798220819086,"turn":6,"rules":"standard","pace":86400,"casual":false,"fen":null,"stage":{"play":{"moves":"e3e4 d6d5 b1d2 g8e7","assisted":[],"seats":[{"player":{"person":{"id":"console:ฝน","name":"ฝน"}},"room":"console:main","missed":0,"away":true},{"player":{"person":{"id":"console:เมฆ","name":"เมฆ"}},"room":"console:main","missed":0,"away":true}],"clock":"paused","since":1798220819112,"seen":1798220819105,"in_hand":null,"offer":null,"asked":[],"resigning":null,"outcome":null,"had_undo":false,"swings":null}}}','0cca16539f8445cfef4fa1d3266afeec');
INSERT INTO "tables" VALUES(6,'console:main',6,NULL,'console:main','playing','console:ก้อย','web:83b5c0f4bd6c492f110c5c04e5368135',1798307220679,'web',1798220820679,'{"version":"1","key":"75a33b877b99e22ab619d1e8d3d11bb5","room":"console:main","opened":1798220819150,"turn":2,"rules":"standard","pace":86400,"casual":false,"fen":null,"stage":{"play":{"moves":"e3e4","assisted":[],"seats":[{"player":{"person":{"id":"console:ก้อย","name":"ก้อย"}},"room":"console:main","missed":0,"away":false},{"player":{"person":{"id":"web:83b5c0f4bd6c492f110c5c04e5368135","name":"Ann"}},"room":"web:67db75fd6071bf0b4f519ecc6337e5f9","missed":0,"away":false}],"clock":{"running":{"deadline":1798307220679}},"since":1798220820679,"seen":1798220820679,"in_hand":null,"offer":null,"asked":[],"resigning":null,"outcome":null,"had_undo":false,"swings":null}}}','75a33b877b99e22ab619d1e8d3d11bb5');
INSERT INTO "tables" VALUES(7,'console:main',7,NULL,'console:main','challenge','console:นก',NULL,1798221420193,'console',1798220820195,'{"version":"1","key":"bcd1bf73969ac49b6fa7e7b3402d9db9","room":"console:main","opened":1798220820193,"turn":0,"rules":"standard","pace":40,"casual":false,"fen":null,"stage":{"challenge":{"by":{"id":"console:นก","name":"นก"},"to":null,"side":null,"toss":"white","closed":null,"code":"4G8FZE1N","guest_room":null}}}','bcd1bf73969ac49b6fa7e7b3402d9db9');
CREATE INDEX rooms_of_parent ON rooms (parent) WHERE parent IS NOT NULL;
CREATE INDEX tables_due ON tables (due_platform, due) WHERE due IS NOT NULL;
CREATE INDEX tables_of_club ON tables (club, status);
CREATE INDEX tables_of_room ON tables (room, status, changed);
CREATE INDEX tables_of_first ON tables (first_person, status);
CREATE INDEX tables_of_second ON tables (second_person, status);
CREATE INDEX tables_rematch ON tables (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX outbox_of_room ON outbox (room, id);
CREATE INDEX outbox_held ON outbox (table_id) WHERE held = 1;
CREATE INDEX deliveries_due ON deliveries (platform, due);
CREATE INDEX seen_events_by_age ON seen_events (seen);
CREATE INDEX reply_tokens_of_room ON reply_tokens (room, id);
CREATE INDEX pushes_of_month ON pushes (month);
CREATE INDEX pushes_of_table ON pushes (table_id);
CREATE INDEX errands_due ON errands (platform, lane, due);
CREATE UNIQUE INDEX tables_of_page ON tables (page) WHERE page IS NOT NULL;
CREATE INDEX clubs_of_ladder ON clubs (ladder) WHERE ladder IS NOT NULL;
CREATE INDEX rooms_allowed ON rooms (club) WHERE allowed = 1;
CREATE INDEX followers_of_room ON followers (room, ended);
CREATE INDEX followers_by_number ON followers (room, number) WHERE number IS NOT NULL;
CREATE INDEX people_of_member ON people (member);
CREATE INDEX codes_of_purpose ON codes (purpose);
CREATE INDEX results_of_person ON results (person, id, club, rules, rating);
CREATE INDEX results_head_to_head ON results (person, opponent, score, club);
CREATE INDEX results_rated ON results (club, id) WHERE rated = 1;
CREATE INDEX standings_in_order ON standings (ladder, rules, points DESC, member);
CREATE INDEX standings_of_member ON standings (member);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',7);
INSERT INTO "sqlite_sequence" VALUES('outbox',51);
INSERT INTO "sqlite_sequence" VALUES('results',10);
COMMIT;
