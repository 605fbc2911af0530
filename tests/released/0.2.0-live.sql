-- A database of release 0.2.0 with three running clocks, on LINE and on the page. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'tables','2027-01-02 15:37:29',1,X'CF116C816097A88F6EBADEDDE165A951476E8E0AB674DAE669AD834C71B413236765C292B5FBB5AC7DC8A4A0EA9A6F88',7914034);
INSERT INTO "_sqlx_migrations" VALUES(2,'line','2027-01-02 15:37:29',1,X'253A53319F3CE81A6997C5AA836B23F0D0CBDC512CF4B5E0771D4370E3755C34AA2F76E94F4FF44D8CF8A37F89027DDE',2971062);
INSERT INTO "_sqlx_migrations" VALUES(3,'studies','2027-01-02 15:37:29',1,X'402B57DC268F04BDC4D1D91B100E72E8B27DD6467EEEB316184794190D7F8A0B67EF39C5AF5288011DC3C80BD9C4705F',816087);
INSERT INTO "_sqlx_migrations" VALUES(4,'looks','2027-01-02 15:37:29',1,X'B816011539A81C6A0B873A759EDA4919F64C54E26051BB3AB1F42E94D6756EC6E5C5D80989A4893C9EB5433213401C2E',939111);
INSERT INTO "_sqlx_migrations" VALUES(5,'errands','2027-01-02 15:37:29',1,X'78F76115F75D7AA82E1232C8478D6D2C1D88F1D7E3CD705FC979D8927521130006A7036B92551AC0169A89B4F9650A34',909666);
INSERT INTO "_sqlx_migrations" VALUES(6,'pages','2027-01-02 15:37:29',1,X'36B1A6D1156B50E2FED816705ECC58832B4D39320674B9E1140DC16A90851120B9883CEDA11BCB3676F14056D31814BA',3467882);
INSERT INTO "_sqlx_migrations" VALUES(7,'clubs','2027-01-02 15:37:29',1,X'D2CADCECB3A5D610E4752144F5ED1BC848FE15F010BDD1502AEBA12BB076EFA53FC40C0CB103AD29E7379D77B58BFDF6',5430860);
INSERT INTO "_sqlx_migrations" VALUES(8,'instances','2027-01-02 15:37:29',1,X'2AAECEBCBD006E7C082CAEE6E35BDF07B647AEE4D078F537A7A7367EB42D91997C114F8EF5D3687B0322D257B9FDCC88',923757);
CREATE TABLE attendance (
    person   TEXT NOT NULL,
    instance INTEGER NOT NULL,
    PRIMARY KEY (person, instance)
) STRICT;
CREATE TABLE buckets (
    id    TEXT PRIMARY KEY,
    whole INTEGER NOT NULL
) STRICT;
INSERT INTO "buckets" VALUES('tables:line:U00000000000000000000000000000000',1798904257053);
INSERT INTO "buckets" VALUES('tables:line:U00000000000000000000000000000002',1798904263082);
INSERT INTO "buckets" VALUES('tables:web:2594e8a43d6d058f75badfa8884814b0',1798904266093);
CREATE TABLE clubs (
    id          TEXT PRIMARY KEY,
    last_number INTEGER NOT NULL
, ladder TEXT, locked INTEGER NOT NULL DEFAULT 0, limited INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "clubs" VALUES('line:group/C00000000000000000000000000000001',2,NULL,0,0);
INSERT INTO "clubs" VALUES('web:d188b6fb23107c56ced5180dae421b67',1,NULL,0,0);
CREATE TABLE codes (
    code    TEXT PRIMARY KEY,
    purpose TEXT NOT NULL,
    expires INTEGER NOT NULL
) STRICT;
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
INSERT INTO "exhibits" VALUES('e898ca1498924fb8339f9ca73adf6303',1798904253569,'{"board.1":{"rules":"house","fen":"rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1","flipped":false,"look":"wood","is_assisted":false,"captured":[[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]],"last_move":null,"picked":null,"better":null,"played":null,"is_over":false,"latin_files":false,"names":["สมชาย","มาลี"],"heading":"โต๊ะ 1 · กติกาเบี้ยกินตรง","status":""}}');
INSERT INTO "exhibits" VALUES('365b8fa6d30cc4db9d4241ae95c9a7d6',1798904255074,'{"board.1":{"rules":"house","fen":"rnsmksnr/8/pppppppp/8/4P3/PPPP1PPP/8/RNSKMSNR b - - 0 1","flipped":false,"look":"wood","is_assisted":false,"captured":[[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]],"last_move":"e3e4","picked":null,"better":null,"played":null,"is_over":false,"latin_files":false,"names":["สมชาย","มาลี"],"heading":"โต๊ะ 1 · กติกาเบี้ยกินตรง","status":""}}');
INSERT INTO "exhibits" VALUES('a043ac56bfec9083e14b12d091b23d56',1798904256582,'{"board.1":{"rules":"house","fen":"rnsmksnr/8/ppp1pppp/3p4/4P3/PPPP1PPP/8/RNSKMSNR w - - 0 1","flipped":false,"look":"wood","is_assisted":false,"captured":[[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]],"last_move":"d6d5","picked":null,"better":null,"played":null,"is_over":false,"latin_files":false,"names":["สมชาย","มาลี"],"heading":"โต๊ะ 1 · กติกาเบี้ยกินตรง","status":""}}');
INSERT INTO "exhibits" VALUES('e9b49e6c20cf513c89703bc9684101fe',1798904258088,'{"board.1":{"rules":"house","fen":"rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1","flipped":false,"look":"wood","is_assisted":false,"captured":[[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]],"last_move":null,"picked":null,"better":null,"played":null,"is_over":false,"latin_files":false,"names":["ต้น","บอทระดับ 1"],"heading":"โต๊ะ 2 · กติกาเบี้ยกินตรง","status":""}}');
INSERT INTO "exhibits" VALUES('4fb7c0a1dff1ae8eca143e96de2e4a67',1798904259598,'{"board.1":{"rules":"house","fen":"rnsmksnr/8/pppppp1p/6p1/4P3/PPPP1PPP/8/RNSKMSNR w - - 0 1","flipped":false,"look":"wood","is_assisted":false,"captured":[[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]],"last_move":"g6g5","picked":null,"better":null,"played":null,"is_over":false,"latin_files":false,"names":["ต้น","บอทระดับ 1"],"heading":"โต๊ะ 2 · กติกาเบี้ยกินตรง","status":""}}');
CREATE TABLE flags (
    id TEXT PRIMARY KEY
) STRICT;
INSERT INTO "flags" VALUES('results-entered');
CREATE TABLE followers (
    table_id INTEGER NOT NULL REFERENCES tables (id),
    room     TEXT NOT NULL,
    watching INTEGER NOT NULL,
    post     TEXT, number INTEGER, by_code INTEGER NOT NULL DEFAULT 0, ended INTEGER,
    PRIMARY KEY (table_id, room)
) STRICT;
INSERT INTO "followers" VALUES(1,'line:group/C00000000000000000000000000000001',0,NULL,NULL,0,NULL);
INSERT INTO "followers" VALUES(2,'line:group/C00000000000000000000000000000001',0,NULL,NULL,0,NULL);
INSERT INTO "followers" VALUES(3,'web:d188b6fb23107c56ced5180dae421b67',0,NULL,NULL,0,NULL);
CREATE TABLE heartbeats (
    platform TEXT PRIMARY KEY,
    since    INTEGER NOT NULL,
    heard    INTEGER NOT NULL
) STRICT;
INSERT INTO "heartbeats" VALUES('web',1798904249108,1798904259131);
INSERT INTO "heartbeats" VALUES('line',1798904249111,1798904259133);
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
INSERT INTO "replies" VALUES(202701,6);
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
CREATE TABLE rooms (
    id       TEXT PRIMARY KEY,
    club     TEXT NOT NULL,
    parent   TEXT,
    language TEXT,
    rules    TEXT,
    pace     INTEGER,
    threads  INTEGER
, look TEXT, allowed INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "rooms" VALUES('line:group/C00000000000000000000000000000001','line:group/C00000000000000000000000000000001',NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "rooms" VALUES('web:d188b6fb23107c56ced5180dae421b67','web:d188b6fb23107c56ced5180dae421b67',NULL,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE seen_events (
    id   TEXT PRIMARY KEY,
    seen INTEGER NOT NULL
) STRICT;
INSERT INTO "seen_events" VALUES('line:e9a08731de6346db8bb26f3829',1798904252053);
INSERT INTO "seen_events" VALUES('line:4792bd459b714943a7cbc8fe0d',1798904253562);
INSERT INTO "seen_events" VALUES('line:1c374c7649c74fe6b18199b6cd',1798904255068);
INSERT INTO "seen_events" VALUES('line:7cdf191c5ddc402cbbecb7a99c',1798904256576);
INSERT INTO "seen_events" VALUES('line:887acc6d13a84dd8b892098df9',1798904258082);
INSERT INTO "seen_events" VALUES('line:7295d4279c66476da7e8c206e0',1798904259588);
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
INSERT INTO "tables" VALUES(1,'line:group/C00000000000000000000000000000001',1,NULL,'line:group/C00000000000000000000000000000001','playing','line:U00000000000000000000000000000000','line:U00000000000000000000000000000001',1798904296586,'line',1798904256586,'{"version":"1","key":"70f5dd5d8a85a25a215174daedef49a7","room":"line:group/C00000000000000000000000000000001","opened":1798904252053,"turn":3,"rules":"house","pace":40,"casual":false,"fen":null,"stage":{"play":{"moves":"e3e4 d6d5","assisted":[],"seats":[{"player":{"person":{"id":"line:U00000000000000000000000000000000","name":"สมชาย"}},"room":"line:group/C00000000000000000000000000000001","missed":0,"away":false},{"player":{"person":{"id":"line:U00000000000000000000000000000001","name":"มาลี"}},"room":"line:group/C00000000000000000000000000000001","missed":0,"away":false}],"clock":{"running":{"deadline":1798904296586}},"since":1798904256586,"seen":1798904256582,"in_hand":null,"offer":null,"asked":[],"resigning":null,"outcome":null,"had_undo":false,"swings":null}}}','70f5dd5d8a85a25a215174daedef49a7');
INSERT INTO "tables" VALUES(2,'line:group/C00000000000000000000000000000001',2,NULL,'line:group/C00000000000000000000000000000001','playing','line:U00000000000000000000000000000002',NULL,1798904299605,'line',1798904259605,'{"version":"1","key":"0c607b4fb477f0b5b2650f13f6a221d4","room":"line:group/C00000000000000000000000000000001","opened":1798904258082,"turn":2,"rules":"house","pace":40,"casual":false,"fen":null,"stage":{"play":{"moves":"e3e4 g6g5","assisted":[],"seats":[{"player":{"person":{"id":"line:U00000000000000000000000000000002","name":"ต้น"}},"room":"line:group/C00000000000000000000000000000001","missed":0,"away":false},{"player":{"computer":1},"room":"line:group/C00000000000000000000000000000001","missed":0,"away":false}],"clock":{"running":{"deadline":1798904299605}},"since":1798904259605,"seen":1798904259599,"in_hand":null,"offer":null,"asked":[],"resigning":null,"outcome":null,"had_undo":false,"swings":null}}}','0c607b4fb477f0b5b2650f13f6a221d4');
INSERT INTO "tables" VALUES(3,'web:d188b6fb23107c56ced5180dae421b67',1,NULL,'web:d188b6fb23107c56ced5180dae421b67','playing','web:2594e8a43d6d058f75badfa8884814b0',NULL,1798904861103,'web',1798904261103,'{"version":"1","key":"137c5def62dd2e6c437e617f64769a8b","room":"web:d188b6fb23107c56ced5180dae421b67","opened":1798904261093,"turn":2,"rules":"standard","pace":600,"casual":false,"fen":null,"stage":{"play":{"moves":"e3e4 b6b5","assisted":[],"seats":[{"player":{"person":{"id":"web:2594e8a43d6d058f75badfa8884814b0","name":"Ann"}},"room":"web:d188b6fb23107c56ced5180dae421b67","missed":0,"away":false},{"player":{"computer":1},"room":"web:d188b6fb23107c56ced5180dae421b67","missed":0,"away":false}],"clock":{"running":{"deadline":1798904861103}},"since":1798904261103,"seen":1798904261103,"in_hand":null,"offer":null,"asked":[],"resigning":null,"outcome":null,"had_undo":false,"swings":null}}}','137c5def62dd2e6c437e617f64769a8b');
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
INSERT INTO "sqlite_sequence" VALUES('tables',3);
INSERT INTO "sqlite_sequence" VALUES('outbox',10);
INSERT INTO "sqlite_sequence" VALUES('reply_tokens',6);
COMMIT;
