-- A database of release 0.3.0, made in the console and on the page. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'tables','2100-01-01 12:00:00',1,X'CF116C816097A88F6EBADEDDE165A951476E8E0AB674DAE669AD834C71B413236765C292B5FBB5AC7DC8A4A0EA9A6F88',11378241);
INSERT INTO "_sqlx_migrations" VALUES(2,'line','2100-01-01 12:00:00',1,X'253A53319F3CE81A6997C5AA836B23F0D0CBDC512CF4B5E0771D4370E3755C34AA2F76E94F4FF44D8CF8A37F89027DDE',3973687);
INSERT INTO "_sqlx_migrations" VALUES(3,'studies','2100-01-01 12:00:00',1,X'402B57DC268F04BDC4D1D91B100E72E8B27DD6467EEEB316184794190D7F8A0B67EF39C5AF5288011DC3C80BD9C4705F',7887213);
INSERT INTO "_sqlx_migrations" VALUES(4,'looks','2100-01-01 12:00:00',1,X'B816011539A81C6A0B873A759EDA4919F64C54E26051BB3AB1F42E94D6756EC6E5C5D80989A4893C9EB5433213401C2E',7968255);
INSERT INTO "_sqlx_migrations" VALUES(5,'errands','2100-01-01 12:00:00',1,X'78F76115F75D7AA82E1232C8478D6D2C1D88F1D7E3CD705FC979D8927521130006A7036B92551AC0169A89B4F9650A34',3898785);
INSERT INTO "_sqlx_migrations" VALUES(6,'pages','2100-01-01 12:00:00',1,X'36B1A6D1156B50E2FED816705ECC58832B4D39320674B9E1140DC16A90851120B9883CEDA11BCB3676F14056D31814BA',7965571);
INSERT INTO "_sqlx_migrations" VALUES(7,'clubs','2100-01-01 12:00:00',1,X'D2CADCECB3A5D610E4752144F5ED1BC848FE15F010BDD1502AEBA12BB076EFA53FC40C0CB103AD29E7379D77B58BFDF6',17577176);
INSERT INTO "_sqlx_migrations" VALUES(8,'instances','2100-01-01 12:00:00',1,X'2AAECEBCBD006E7C082CAEE6E35BDF07B647AEE4D078F537A7A7367EB42D91997C114F8EF5D3687B0322D257B9FDCC88',3903411);
INSERT INTO "_sqlx_migrations" VALUES(9,'outages','2100-01-01 12:00:00',1,X'53B46B194852D46E38563D34C148D1AF06EDD3DF525A6BFC039F6E2E88DB8C004BDDD4DC640EBBCFA910548A281B1ED4',12005306);
INSERT INTO "_sqlx_migrations" VALUES(10,'away','2100-01-01 12:00:00',1,X'40BA2C5A472F24262EF0A26E6F46E5CF31329212CE9AD5FDF02A635004A4D0FF014ACA096FD2A2B51C796D5B6C0882D6',3940107);
INSERT INTO "_sqlx_migrations" VALUES(11,'errand person','2100-01-01 12:00:00',1,X'B59A45BF393197508CD0476E7CFF0189091BF579B85C360E497270209B87BD438399F309930E6338774714B0802520A9',3868490);
INSERT INTO "_sqlx_migrations" VALUES(12,'owners','2100-01-01 12:00:00',1,X'2EB16DB35BD420DC3FBBED917A7DEB0A84E46B34AAF3BF42A30B430653B07D792090FC5DA8D96C8EA580336847617C9E',7952861);
INSERT INTO "_sqlx_migrations" VALUES(13,'board series','2100-01-01 12:00:00',1,X'4C1CE34333BC0AA0DD12E319536C2DFD81FFD14050BFB9E115669E3F34063B2E4B99D8CE392709BE625157B0225D6A01',3842316);
INSERT INTO "_sqlx_migrations" VALUES(14,'batch jobs','2100-01-01 12:00:00',1,X'E9CBE530D878DF35212E9FB4CB0271DDDACFE8F016259594E92A5FB69EBA8BE0366516220455DCB6DCE9DBCAAF5C713A',3976121);
INSERT INTO "_sqlx_migrations" VALUES(15,'room kinds','2100-01-01 12:00:00',1,X'E4629936E645E095D39AA9FBBDA7E8519D48096DD52E8B9945511BEC9AC30428F1126ACCA1D697C3F1C307ADBE476BD9',3975650);
INSERT INTO "_sqlx_migrations" VALUES(16,'subjects','2100-01-01 12:00:00',1,X'18F8268161120589DE0DE778E75561E85E7EDC0DFAA2BB76A375A15479404FF2D536F5EC8E31635C3C375CACFCDE8ED2',7918460);
INSERT INTO "_sqlx_migrations" VALUES(17,'stored endings','2100-01-01 12:00:00',1,X'B06D5EAB6CCF1CDE05A77D4C77E8B72BC115FDE0D97805AC7C42DC46EC76CB5D66EF63697FDE40D6541745951EE25DD8',3985213);
INSERT INTO "_sqlx_migrations" VALUES(18,'results without tables','2100-01-01 12:00:00',1,X'E6FACA5BD94F78E404A044C2605B80BB548824DDD5A9659655C14F5C2763451BD9EDD081D9C7451929D0938612BF5491',2709411);
INSERT INTO "_sqlx_migrations" VALUES(19,'code owners','2100-01-01 12:00:00',1,X'D0A5A9BCB206B3F79BFB82153CDA488AD2E0C04E38CC921989E35FF584D84906B22846B13984B5881E0D4EE5D9A2829D',1361641);
INSERT INTO "_sqlx_migrations" VALUES(20,'sessions','2100-01-01 12:00:00',1,X'29D1A393C324DB75545722571EAC148BB6C9A07811711A51065228761CA6917B391195B4238F0F2218A2F4A20AC5FEF8',907324);
INSERT INTO "_sqlx_migrations" VALUES(21,'quiet rooms','2100-01-01 12:00:00',1,X'F6FE36B78B1637203A8640AEB986F1F0001CEB01D0A1987474B1B2047C8D857A4BF0E688FB6532F249E23AC4459D9B89',2447730);
INSERT INTO "_sqlx_migrations" VALUES(22,'turned boards','2100-01-01 12:00:00',1,X'25310F78B267355E395318D707F5DFB0A3385F3FB1DDE1CDD9ED58E2415097E6A85CD38AB6079D67A42A6E159585839D',720675);
INSERT INTO "_sqlx_migrations" VALUES(23,'leaderboards','2100-01-01 12:00:00',1,X'C676F9DE95B9BED291F4A1591D5D19B75C239FDBFCDE2E23E89F66343CA64462BC2BEC37A80F4E0EE8E77088CD993050',912902);
INSERT INTO "_sqlx_migrations" VALUES(24,'conversation','2100-01-01 12:00:00',1,X'476F5EAD01398B2AB4417665A14FEC4EE6818EDAE799E3EEAFE606113FFA54EB17A9EA5B737CF6949CDCA14DCC106E25',1386958);
INSERT INTO "_sqlx_migrations" VALUES(25,'held seats','2100-01-01 12:00:00',1,X'789F9665CAA526F36562339979EE92283ABD306271F0E6DEF49D9ECECC4EE159CCE090FB8EC246F11AC314F12397DC60',839071);
INSERT INTO "_sqlx_migrations" VALUES(26,'seeks','2100-01-01 12:00:00',1,X'C5228DC10CA603BA96A3AE554CCE1EA5A2672E4B1E3E348F1FA0388CA3BBAD21144C4A26EFDA4439A70F1584943BE369',793503);
INSERT INTO "_sqlx_migrations" VALUES(27,'tournaments','2100-01-01 12:00:00',1,X'5C777AC6FDF7B3C4181EB07FB8B4A1E1109FB1E28F1FFB61C5B992EC8368A033E3DE1840B461854B85F9FF1C9AD93F7E',3839486);
INSERT INTO "_sqlx_migrations" VALUES(28,'puzzles','2100-01-01 12:00:00',1,X'3283785900A124455765E0D2E933200B75381AF462A259827AC4CD11DC813F605B8D6A2A919CF6C5B0C53A8CD7AA01C4',2434621);
INSERT INTO "_sqlx_migrations" VALUES(29,'votes','2100-01-01 12:00:00',1,X'5A3113CC654F1B5189F59BF0301AD75E3CC723BB0BC9A600878FA495FB0FDBBF2630BC0A92E448C3C6DC6D231E9836C9',3593129);
INSERT INTO "_sqlx_migrations" VALUES(30,'open studies','2100-01-01 12:00:00',1,X'F76B02904B7E335FE94C4C683B6DF3C19F0F34B0FCECAB7AD34E2F47C72F7193E21C100226EE88517F3C3E483CC85557',854345);
CREATE TABLE attendance (
    person   TEXT NOT NULL,
    instance INTEGER NOT NULL,
    PRIMARY KEY (person, instance)
) STRICT;
CREATE TABLE batch_jobs (
    id  INTEGER PRIMARY KEY AUTOINCREMENT,
    job TEXT NOT NULL,
    due INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE TABLE buckets (
    id    TEXT PRIMARY KEY,
    whole INTEGER NOT NULL
) STRICT;
CREATE TABLE clubs (
    id          TEXT PRIMARY KEY,
    last_number INTEGER NOT NULL
, ladder TEXT, locked INTEGER NOT NULL DEFAULT 0, limited INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "clubs" VALUES('console:main',5,NULL,0,0);
INSERT INTO "clubs" VALUES('console:private/มาลี',3,NULL,0,0);
INSERT INTO "clubs" VALUES('console:private/นก',3,NULL,0,0);
CREATE TABLE codes (
    code    TEXT PRIMARY KEY,
    purpose TEXT NOT NULL,
    expires INTEGER NOT NULL
, person TEXT) STRICT;
CREATE TABLE daily_puzzles (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    room         TEXT NOT NULL UNIQUE,
    time_of_day  TEXT NOT NULL,
    due          INTEGER NOT NULL,
    due_platform TEXT NOT NULL
);
INSERT INTO "daily_puzzles" VALUES(1,'console:main','08:00:00',4102521974838,'console');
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
    due      INTEGER NOT NULL, leased INTEGER NOT NULL DEFAULT 0, person TEXT NOT NULL DEFAULT '',
    UNIQUE (room, errand)
) STRICT;
CREATE TABLE exercises (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    person  TEXT NOT NULL,
    room    TEXT NOT NULL,
    touched INTEGER NOT NULL,
    state   TEXT NOT NULL,
    UNIQUE (person, room)
);
INSERT INTO "exercises" VALUES(3,'console:แดง','console:private/แดง',4102488002672,'{"revision":0,"source":{"puzzle.1":{"id":13,"theme":null,"mate":null,"difficulty":"medium"}},"problem":{"rules":"house","fen":"6k1/2R5/r5p1/3R4/2S5/5K2/8/1m~6 w - - 0 1","task":{"mate":1},"moves":"d5d8"},"plies":0,"picked":null,"hint":"none","had_hint":false,"revealed":false,"score":null,"rated":13}');
INSERT INTO "exercises" VALUES(4,'console:ดาว','console:private/ดาว',4102488002685,'{"revision":0,"source":{"lesson.1":{"key":"board","step":0}},"problem":{"rules":"house","fen":"rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1","task":null,"moves":"e3e4"},"plies":0,"picked":null,"hint":"none","had_hint":false,"revealed":false,"score":null,"rated":null}');
CREATE TABLE exhibits (
    id      TEXT PRIMARY KEY,
    made    INTEGER NOT NULL,
    exhibit TEXT NOT NULL
, first_person TEXT, second_person TEXT, secret TEXT) STRICT;
CREATE TABLE finished_lessons (
    person TEXT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (person, lesson)
);
CREATE TABLE flags (
    id TEXT PRIMARY KEY
) STRICT;
INSERT INTO "flags" VALUES('results-entered');
INSERT INTO "flags" VALUES('ratings-lock');
CREATE TABLE "followers" (
    subject_kind TEXT NOT NULL,
    subject_id   INTEGER NOT NULL,
    room         TEXT NOT NULL,
    watching     INTEGER NOT NULL,
    post         TEXT,
    number       INTEGER,
    by_code      INTEGER NOT NULL DEFAULT 0,
    ended        INTEGER,
    PRIMARY KEY (subject_kind, subject_id, room)
) STRICT;
INSERT INTO "followers" VALUES('table',1,'console:main',0,NULL,NULL,0,4102488001472);
INSERT INTO "followers" VALUES('table',2,'console:main',0,NULL,NULL,0,NULL);
INSERT INTO "followers" VALUES('table',3,'console:main',0,NULL,NULL,0,NULL);
INSERT INTO "followers" VALUES('table',3,'console:private/มาลี',0,NULL,3,0,NULL);
INSERT INTO "followers" VALUES('table',3,'console:private/นก',0,NULL,3,0,NULL);
INSERT INTO "followers" VALUES('tournament',1,'console:main',0,NULL,NULL,0,NULL);
INSERT INTO "followers" VALUES('table',4,'console:main',0,NULL,NULL,0,4102488002406);
INSERT INTO "followers" VALUES('table',5,'console:main',0,NULL,NULL,0,NULL);
CREATE TABLE heartbeats (
    platform TEXT PRIMARY KEY,
    heard    INTEGER NOT NULL
) STRICT;
INSERT INTO "heartbeats" VALUES('console',4102488000859);
INSERT INTO "heartbeats" VALUES('web',4102488005837);
CREATE TABLE held_seats (
    browser  TEXT NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables (id),
    person   TEXT NOT NULL,
    PRIMARY KEY (browser, table_id)
);
CREATE TABLE mistakes (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    person    TEXT NOT NULL,
    rules     TEXT NOT NULL,
    fen       TEXT NOT NULL,
    played    TEXT NOT NULL,
    found     INTEGER NOT NULL,
    practised INTEGER NOT NULL DEFAULT 0,
    UNIQUE (person, rules, fen)
);
CREATE TABLE open_studies (
    room     TEXT PRIMARY KEY,
    bookmark TEXT NOT NULL,
    shown    INTEGER NOT NULL
);
CREATE TABLE organisers (
    club   TEXT NOT NULL,
    person TEXT NOT NULL,
    PRIMARY KEY (club, person)
) STRICT;
CREATE TABLE outages (
    platform TEXT NOT NULL,
    began    INTEGER NOT NULL,
    ended    INTEGER NOT NULL
) STRICT;
INSERT INTO "outages" VALUES('console',0,4102488000769);
INSERT INTO "outages" VALUES('web',0,4102488000779);
INSERT INTO "outages" VALUES('console',4102488000769,4102488000859);
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    room     TEXT NOT NULL,
    subject_id INTEGER,
    held     INTEGER NOT NULL,
    written  INTEGER NOT NULL,
    letter   TEXT NOT NULL
, seen INTEGER NOT NULL DEFAULT 0, subject_kind TEXT) STRICT;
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
CREATE TABLE pictured_people (
    exhibit TEXT NOT NULL REFERENCES exhibits (id) ON DELETE CASCADE,
    person  TEXT NOT NULL,
    PRIMARY KEY (exhibit, person)
);
CREATE TABLE posted_puzzles (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    page        TEXT NOT NULL UNIQUE,
    room        TEXT NOT NULL,
    posted      INTEGER NOT NULL,
    problem     TEXT NOT NULL,
    puzzle      INTEGER,
    setter      TEXT
);
CREATE TABLE pushes (
    retry_key TEXT PRIMARY KEY,
    month     INTEGER NOT NULL,
    table_id  INTEGER NOT NULL,
    units     INTEGER NOT NULL
) STRICT;
CREATE TABLE puzzle_answers (
    post     INTEGER NOT NULL,
    person   TEXT NOT NULL,
    name     TEXT,
    solved   INTEGER NOT NULL,
    answered INTEGER NOT NULL,
    PRIMARY KEY (post, person)
);
CREATE TABLE questions (
    room     TEXT PRIMARY KEY,
    person   TEXT,
    table_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    expires  INTEGER NOT NULL
);
CREATE TABLE recent_buttons (
    room  TEXT NOT NULL,
    label TEXT NOT NULL,
    data  TEXT NOT NULL,
    shown INTEGER NOT NULL,
    PRIMARY KEY (room, label)
);
INSERT INTO "recent_buttons" VALUES('console:main','ใช้กติกามาตรฐาน','1|3|0|switch',4102488001811);
INSERT INTO "recent_buttons" VALUES('console:main','รายชื่อผู้สมัคร','1|t1|0|events 1',4102488002127);
INSERT INTO "recent_buttons" VALUES('console:main','เมนูรายการ','1|t1|2|events 1',4102488002376);
INSERT INTO "recent_buttons" VALUES('console:main','ดูรายการ','1|||events 1',4102488002432);
INSERT INTO "recent_buttons" VALUES('console:private/ดาว','สารบัญบทเรียน','1|||lessons',4102488002695);
INSERT INTO "recent_buttons" VALUES('console:private/มาลี','เดินในแชตส่วนตัว','1|3|3|private',4102488002725);
INSERT INTO "recent_buttons" VALUES('console:private/มาลี','ออกจากระบบทุกเครื่อง','1|||signout',4102488002725);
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
CREATE TABLE reports (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    ladder        TEXT NOT NULL,
    first_person  TEXT NOT NULL,
    second_person TEXT,
    made          INTEGER NOT NULL,
    report        TEXT NOT NULL
);
CREATE TABLE "results" (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game     INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables (id),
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
    unrated  TEXT,
    UNIQUE (game, side)
) STRICT;
INSERT INTO "results" VALUES(1,1,1,0,'console:main','console:สมชาย','สมชาย','console:มาลี','house',2,0,4102488001472,1,1662,NULL);
INSERT INTO "results" VALUES(2,1,1,1,'console:main','console:มาลี','มาลี','console:สมชาย','house',0,0,4102488001472,1,1338,NULL);
INSERT INTO "results" VALUES(3,4,4,0,'console:main','console:ก้อย','ก้อย','console:สมชาย','standard',NULL,0,4102488002406,0,NULL,'no_result');
INSERT INTO "results" VALUES(4,4,4,1,'console:main','console:สมชาย','สมชาย','console:ก้อย','standard',NULL,0,4102488002406,0,NULL,'no_result');
CREATE TABLE room_members (
    room   TEXT NOT NULL,
    person TEXT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (room, person)
);
CREATE TABLE rooms (
    id       TEXT PRIMARY KEY,
    club     TEXT NOT NULL,
    parent   TEXT,
    language TEXT,
    rules    TEXT,
    pace     INTEGER,
    threads  INTEGER
, look TEXT, allowed INTEGER NOT NULL DEFAULT 0, kind TEXT NOT NULL DEFAULT 'group', person TEXT, quiet INTEGER, has_left INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "rooms" VALUES('console:main','console:main',NULL,NULL,NULL,NULL,NULL,NULL,0,'group',NULL,NULL,0);
INSERT INTO "rooms" VALUES('console:private/มาลี','console:private/มาลี',NULL,NULL,NULL,NULL,NULL,NULL,0,'one_to_one','console:มาลี',NULL,0);
INSERT INTO "rooms" VALUES('console:private/นก','console:private/นก',NULL,NULL,NULL,NULL,NULL,NULL,0,'one_to_one','console:นก',NULL,0);
INSERT INTO "rooms" VALUES('console:private/แดง','console:private/แดง',NULL,NULL,NULL,NULL,NULL,NULL,0,'one_to_one','console:แดง',NULL,0);
INSERT INTO "rooms" VALUES('console:private/ดาว','console:private/ดาว',NULL,NULL,NULL,NULL,NULL,NULL,0,'one_to_one','console:ดาว',NULL,0);
CREATE TABLE seeks (
    person   TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    rules    TEXT NOT NULL,
    pace     INTEGER NOT NULL,
    asked    INTEGER NOT NULL,
    expires  INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables (id)
);
CREATE TABLE seen_events (
    id   TEXT PRIMARY KEY,
    seen INTEGER NOT NULL
) STRICT;
CREATE TABLE seen_puzzles (
    person TEXT NOT NULL,
    puzzle INTEGER NOT NULL,
    PRIMARY KEY (person, puzzle)
);
INSERT INTO "seen_puzzles" VALUES('console:แดง',6);
INSERT INTO "seen_puzzles" VALUES('console:แดง',11);
INSERT INTO "seen_puzzles" VALUES('console:แดง',13);
CREATE TABLE sessions (
    hash    TEXT PRIMARY KEY,
    person  TEXT NOT NULL,
    name    TEXT NOT NULL,
    is_link INTEGER NOT NULL,
    expires INTEGER NOT NULL
);
INSERT INTO "sessions" VALUES('4f6230ae8e1b4a855a177284e594f066899c6b2d2bd5a8d8b9239e49fa0ff98d','console:มาลี','มาลี',0,4134024006895);
CREATE TABLE solvers (
    person      TEXT PRIMARY KEY,
    rated       INTEGER NOT NULL,
    rules       TEXT,
    points      REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    solved      INTEGER NOT NULL
);
INSERT INTO "solvers" VALUES('console:แดง',4102488002661,'house',7.1534997477995034389e+02,212.39447300323,6.00056097261655110863e-02,0,1,1);
INSERT INTO "solvers" VALUES('console:ดาว',4102488002685,'house',900.0,250.0,0.06,0,0,0);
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
INSERT INTO "standings" VALUES('console:main','house','console:สมชาย','สมชาย',1.66231089390629767875e+03,2.90318963717980409455e+02,5.99996753723381417988e-02,1,0,0,4102488001472);
INSERT INTO "standings" VALUES('console:main','house','console:มาลี','มาลี',1.33768910609370232124e+03,2.90318963717980409455e+02,5.99996753723381417988e-02,0,0,1,4102488001472);
CREATE TABLE studies (
    id   TEXT PRIMARY KEY,
    made INTEGER NOT NULL,
    pgn  TEXT NOT NULL
, first_person TEXT, second_person TEXT) STRICT;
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
    state         TEXT NOT NULL DEFAULT '', page TEXT, away INTEGER NOT NULL DEFAULT 0,
    UNIQUE (club, number)
) STRICT;
INSERT INTO "tables" VALUES(1,'console:main',1,NULL,'console:main','finished','console:สมชาย','console:มาลี',NULL,NULL,4102488001553,'{"version":"1","key":"b5ef6ac01090e1e7120c5e63acc49cac","room":"console:main","opened":4102488000912,"date":1798904026082,"turn":6,"rules":"house","pace":40,"casual":false,"fen":null,"stage":{"play":{"moves":"e3e4 d6d5 b1d2 g8e7","assisted":[],"seats":[{"player":{"person":{"id":"console:สมชาย","name":"สมชาย"}},"room":"console:main","missed":0,"away":false},{"player":{"person":{"id":"console:มาลี","name":"มาลี"}},"room":"console:main","missed":0,"away":false}],"clock":{"running":{"deadline":4102488041292}},"since":4102488001292,"waited":0,"overdue":false,"seen":4102488001225,"in_hand":null,"offer":null,"asked":[],"resigning":"black","resigning_since":4102488001396,"outcome":{"resigned":{"winner":"white"}},"ending":"not_reached","had_undo":false,"swings":[[1500,1662],[1500,1338]],"unrated":null}}}','b5ef6ac01090e1e7120c5e63acc49cac',0);
INSERT INTO "tables" VALUES(2,'console:main',2,NULL,'console:main','playing','console:ฝน','console:เมฆ',4102489823782,'console',4102488001801,'{"version":"1","key":"f6604eae80eac3e0a57a27b0b8ba3971","room":"console:main","opened":4102488001620,"date":1798904026783,"turn":3,"rules":"house","pace":-1800020,"casual":false,"fen":null,"stage":{"play":{"moves":"e3e4 d6d5","assisted":[],"seats":[{"player":{"person":{"id":"console:ฝน","name":"ฝน"}},"room":"console:main","missed":0,"away":false},{"player":{"person":{"id":"console:เมฆ","name":"เมฆ"}},"room":"console:main","missed":0,"away":false}],"clock":{"running":{"deadline":4102489821782}},"game_clock":{"base":1800000,"increment":20000,"left":[1819981,1819985],"after_moves":[1819981,1819985],"lag_allowance":[20000,20000]},"since":4102488001801,"waited":0,"overdue":false,"seen":4102488001788,"in_hand":null,"offer":null,"asked":[],"resigning":null,"outcome":null,"ending":"not_reached","had_undo":false,"swings":null,"unrated":null}}}','f6604eae80eac3e0a57a27b0b8ba3971',0);
INSERT INTO "tables" VALUES(3,'console:main',3,NULL,'console:main','playing','console:มาลี','console:นก',4102557122084,'console',4102488002085,'{"version":"1","key":"726110586a1e19700de96b3993a501ed","room":"console:main","opened":4102488001804,"date":1798904026966,"turn":3,"rules":"house","pace":86400,"casual":false,"quiet":true,"fen":null,"stage":{"play":{"moves":"e3e4 d6d5","assisted":[],"seats":[{"player":{"person":{"id":"console:มาลี","name":"มาลี"}},"room":"console:main","quiet":true,"missed":0,"away":false},{"player":{"person":{"id":"console:นก","name":"นก"}},"room":"console:main","quiet":true,"missed":0,"away":false}],"clock":{"running":{"deadline":4102574402084}},"since":4102488002084,"waited":0,"reminder":17280000,"overdue":false,"seen":4102488002080,"in_hand":null,"offer":null,"asked":[],"resigning":null,"outcome":null,"ending":"not_reached","had_undo":false,"swings":null,"unrated":null}},"locations":[["console:มาลี",{"chat":"console:private/มาลี"}],["console:นก",{"chat":"console:private/นก"}]]}','726110586a1e19700de96b3993a501ed',0);
INSERT INTO "tables" VALUES(4,'console:main',4,NULL,'console:main','finished','console:ก้อย','console:สมชาย',NULL,NULL,4102488002432,'{"version":"1","key":"b7b88c2103429555971f4316bfd3adb8","room":"console:main","opened":4102488002305,"date":1798904027468,"turn":1,"rules":"standard","pace":86400,"casual":false,"fen":null,"stage":{"play":{"moves":"","assisted":[],"seats":[{"player":{"person":{"id":"console:ก้อย","name":"ก้อย"}},"room":"console:main","missed":0,"away":false},{"player":{"person":{"id":"console:สมชาย","name":"สมชาย"}},"room":"console:main","missed":0,"away":false}],"clock":"untimed","since":4102488002376,"waited":0,"overdue":false,"seen":4102488002373,"in_hand":null,"offer":null,"asked":[],"resigning":null,"outcome":"stopped","ending":"not_reached","had_undo":false,"paired":{"tournament":1,"key":"95e1f1350345145a1c666854b5fe679f","name":"ถ้วยปีใหม่","round":0,"called":[true,true]},"swings":null,"unrated":"no_result"}}}','b7b88c2103429555971f4316bfd3adb8',0);
INSERT INTO "tables" VALUES(5,'console:main',5,NULL,'console:main','playing','console:ต้น','console:ชัย',4102574402376,'console',4102488002376,'{"version":"1","key":"b1f50dc791499ac2aa8163347d08ffe1","room":"console:main","opened":4102488002305,"date":1798904027468,"turn":0,"rules":"standard","pace":86400,"casual":false,"fen":null,"stage":{"play":{"moves":"","assisted":[],"seats":[{"player":{"person":{"id":"console:ต้น","name":"ต้น"}},"room":"console:main","missed":0,"away":false},{"player":{"person":{"id":"console:ชัย","name":"ชัย"}},"room":"console:main","missed":0,"away":false}],"clock":"untimed","since":4102488002376,"waited":0,"overdue":false,"seen":4102488002373,"in_hand":null,"offer":null,"asked":[],"resigning":null,"outcome":null,"ending":"not_reached","had_undo":false,"paired":{"tournament":1,"key":"95e1f1350345145a1c666854b5fe679f","name":"ถ้วยปีใหม่","round":0,"called":[true,true]},"swings":null,"unrated":null}}}','b1f50dc791499ac2aa8163347d08ffe1',0);
CREATE TABLE tournament_people (
    person        TEXT NOT NULL,
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id),
    PRIMARY KEY (person, tournament_id)
);
INSERT INTO "tournament_people" VALUES('console:ครู',1);
INSERT INTO "tournament_people" VALUES('console:สมชาย',1);
INSERT INTO "tournament_people" VALUES('console:ต้น',1);
INSERT INTO "tournament_people" VALUES('console:ก้อย',1);
INSERT INTO "tournament_people" VALUES('console:ชัย',1);
CREATE TABLE tournaments (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    club         TEXT NOT NULL,
    page         TEXT NOT NULL UNIQUE,
    live         INTEGER NOT NULL DEFAULT 1,
    due          INTEGER,
    due_platform TEXT,
    state        TEXT NOT NULL DEFAULT ''
);
INSERT INTO "tournaments" VALUES(1,'console:main','95e1f1350345145a1c666854b5fe679f',1,NULL,'console','{"version":"1","key":"95e1f1350345145a1c666854b5fe679f","room":"console:main","director":{"id":"console:ครู","name":"ครู"},"opened":4102488002114,"date":1798904027277,"changed":4102488002406,"regulations":{"name":"ถ้วยปีใหม่","format":"swiss","swiss_rounds":3,"rules":"standard","pace":86400,"real_boards":false,"round_days":null,"starts":4102488002289,"tiebreaks":[]},"status":"playing","entrants":[{"person":{"id":"console:สมชาย","name":"สมชาย"},"room":"console:main","rating":null,"withdrawn":false,"byes":[]},{"person":{"id":"console:ต้น","name":"ต้น"},"room":"console:main","rating":null,"withdrawn":false,"byes":[]},{"person":{"id":"console:ก้อย","name":"ก้อย"},"room":"console:main","rating":null,"withdrawn":false,"byes":[]},{"person":{"id":"console:ชัย","name":"ชัย"},"room":"console:main","rating":null,"withdrawn":false,"byes":[]}],"forbidden":[],"first_side":"black","rounds":[{"pairings":[[{"number":0,"players":[2,0],"table":4,"result":[{"played":"white"},4102488002406]}],[{"number":1,"players":[1,3],"table":5,"result":null}]],"byes":[],"deadline":null,"dropped":[]}],"next_game":2}');
CREATE TABLE turned_boards (person TEXT PRIMARY KEY);
CREATE TABLE votes (
    table_id INTEGER NOT NULL,
    person   TEXT NOT NULL,
    ply      INTEGER NOT NULL,
    vote     TEXT,
    picked   TEXT,
    voted    INTEGER NOT NULL,
    PRIMARY KEY (table_id, person)
);
CREATE INDEX rooms_of_parent ON rooms (parent) WHERE parent IS NOT NULL;
CREATE INDEX tables_due ON tables (due_platform, due) WHERE due IS NOT NULL;
CREATE INDEX tables_of_club ON tables (club, status);
CREATE INDEX tables_of_room ON tables (room, status, changed);
CREATE INDEX tables_of_first ON tables (first_person, status);
CREATE INDEX tables_of_second ON tables (second_person, status);
CREATE INDEX tables_rematch ON tables (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX outbox_of_room ON outbox (room, id);
CREATE INDEX outbox_held ON outbox (subject_id) WHERE held = 1;
CREATE INDEX deliveries_due ON deliveries (platform, due);
CREATE INDEX seen_events_by_age ON seen_events (seen);
CREATE INDEX reply_tokens_of_room ON reply_tokens (room, id);
CREATE INDEX pushes_of_month ON pushes (month);
CREATE INDEX pushes_of_table ON pushes (table_id);
CREATE INDEX errands_due ON errands (platform, lane, due);
CREATE UNIQUE INDEX tables_of_page ON tables (page) WHERE page IS NOT NULL;
CREATE INDEX clubs_of_ladder ON clubs (ladder) WHERE ladder IS NOT NULL;
CREATE INDEX rooms_allowed ON rooms (club) WHERE allowed = 1;
CREATE INDEX people_of_member ON people (member);
CREATE INDEX codes_of_purpose ON codes (purpose);
CREATE INDEX standings_in_order ON standings (ladder, rules, points DESC, member);
CREATE INDEX standings_of_member ON standings (member);
CREATE INDEX outages_by_end ON outages (platform, ended);
CREATE INDEX exhibits_of_first ON exhibits (first_person) WHERE first_person IS NOT NULL;
CREATE INDEX exhibits_of_second ON exhibits (second_person) WHERE second_person IS NOT NULL;
CREATE INDEX exhibits_unowned ON exhibits (made) WHERE first_person IS NULL;
CREATE INDEX studies_of_first ON studies (first_person) WHERE first_person IS NOT NULL;
CREATE INDEX studies_of_second ON studies (second_person) WHERE second_person IS NOT NULL;
CREATE INDEX studies_unowned ON studies (made) WHERE first_person IS NULL;
CREATE INDEX rooms_of_person ON rooms (person) WHERE person IS NOT NULL;
CREATE INDEX followers_of_room ON followers (room, ended);
CREATE INDEX followers_by_number ON followers (room, number) WHERE number IS NOT NULL;
CREATE INDEX results_of_person ON results (person, id, club, rules, rating);
CREATE INDEX results_head_to_head ON results (person, opponent, score, club);
CREATE INDEX results_rated ON results (club, id) WHERE rated = 1;
CREATE INDEX sessions_of_person ON sessions (person);
CREATE INDEX sessions_by_expiry ON sessions (expires);
CREATE INDEX results_by_time ON results (club, ended) WHERE rated = 1;
CREATE INDEX pictured_people_by_person ON pictured_people (person);
CREATE INDEX questions_by_expiry ON questions (expires);
CREATE INDEX recent_buttons_by_age ON recent_buttons (shown);
CREATE INDEX room_members_by_person ON room_members (person);
CREATE INDEX held_seats_by_person ON held_seats (person);
CREATE INDEX seeks_by_expiry ON seeks (expires);
CREATE INDEX tournaments_of_club ON tournaments (club, live);
CREATE INDEX tournaments_due ON tournaments (due_platform, due) WHERE due IS NOT NULL;
CREATE INDEX reports_by_first ON reports (first_person);
CREATE INDEX reports_by_second ON reports (second_person);
CREATE INDEX rooms_of_club ON rooms (club);
CREATE INDEX exercises_by_age ON exercises (touched);
CREATE INDEX mistakes_by_age ON mistakes (found);
CREATE INDEX daily_puzzles_due ON daily_puzzles (due_platform, due);
CREATE INDEX posted_puzzles_of_room ON posted_puzzles (room, id);
CREATE INDEX posted_puzzles_of_setter ON posted_puzzles (setter) WHERE setter IS NOT NULL;
CREATE INDEX puzzle_answers_of_person ON puzzle_answers (person);
CREATE INDEX puzzle_answers_by_age ON puzzle_answers (answered);
CREATE INDEX votes_of_person ON votes (person);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('batch_jobs',0);
INSERT INTO "sqlite_sequence" VALUES('results',4);
INSERT INTO "sqlite_sequence" VALUES('tables',5);
INSERT INTO "sqlite_sequence" VALUES('outbox',41);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1);
INSERT INTO "sqlite_sequence" VALUES('exercises',4);
INSERT INTO "sqlite_sequence" VALUES('daily_puzzles',1);
COMMIT;
