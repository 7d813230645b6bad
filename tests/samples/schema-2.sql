-- A database as schema 2 wrote it. Never edit this: add a sample for each new schema.
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE duels (id TEXT PRIMARY KEY, setup TEXT NOT NULL, state TEXT NOT NULL, outcome TEXT, changed INTEGER NOT NULL DEFAULT 0);
INSERT INTO "duels" VALUES('bout','{"rules": "feint", "options": {"first": 1}, "fighters": [{"name": "Anne"}, {"name": "Bertrand", "bot": "bold"}]}','{"gm_digest":"9a21893f33683ba11f613738c158e4e1f05ec9edb632e312e3b775719c00fceb","watch_digest":"f64fda07a6e282fcfa05b38e8ffc7a3fa96fdb9f6e92d322ea204c37ffb44aef","notices":[{"after":2,"text":"The game master hands Bertrand to the computer (bold)."}],"version":4,"seats":[{"issue":0,"invite_digest":null,"key_digest":"c49bdc6f14132610161491f67ac416eede211c2365869f9758843a6abe90257c"},{"issue":0,"invite_digest":null,"key_digest":null}],"rematch":null,"part_of":"evening"}',NULL,1798199714);
CREATE TABLE moves (
        duel TEXT NOT NULL REFERENCES duels ON DELETE CASCADE,
        number INTEGER NOT NULL,
        line TEXT NOT NULL, by_bot INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (duel, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('bout',1,'p1 draws 2C 4S 7C 9H KD',0);
INSERT INTO "moves" VALUES('bout',2,'p2 draws 3H 5D 8D 10C QS',0);
INSERT INTO "moves" VALUES('bout',3,'p1 attacks 2C 4S',0);
INSERT INTO "moves" VALUES('bout',4,'p2 parries 3H QS',1);
CREATE TABLE scenes (id TEXT PRIMARY KEY, state TEXT NOT NULL, changed INTEGER NOT NULL DEFAULT 0);
INSERT INTO "scenes" VALUES('evening','{"gm_digest":"9a21893f33683ba11f613738c158e4e1f05ec9edb632e312e3b775719c00fceb","watch_digest":"f64fda07a6e282fcfa05b38e8ffc7a3fa96fdb9f6e92d322ea204c37ffb44aef","notices":[{"after":1,"text":"The game master hands Bertrand to the computer (bold)."}],"title":"The docks","rules":"feint","options":{"first":1},"participants":[{"character":{"name":"Anne","team":null,"bot":null,"injuries":0,"fencing":"average","fisticuffs":"average","marksmanship":"average","gunslinger":null,"athletics":"average","physique":"average","perception":"average","count":1,"unarmed":false,"health":5,"wounds_taken":0,"weapon":null,"skill":0,"stamina":0,"suit_bonus":{},"rank_bonus":{}},"access":{"issue":1,"invite_digest":"33ccd784c9cab92cf5e904b6803423caaa7225d9a8f7e37c42753b62c4f9b056","key_digest":"c49bdc6f14132610161491f67ac416eede211c2365869f9758843a6abe90257c"},"unconscious":false},{"character":{"name":"Bertrand","team":null,"bot":"bold","injuries":0,"fencing":"average","fisticuffs":"average","marksmanship":"average","gunslinger":null,"athletics":"average","physique":"average","perception":"average","count":1,"unarmed":false,"health":5,"wounds_taken":0,"weapon":null,"skill":0,"stamina":0,"suit_bonus":{},"rank_bonus":{}},"access":{"issue":1,"invite_digest":null,"key_digest":null},"unconscious":false},{"character":{"name":"Footpad","team":null,"bot":"bold","injuries":5,"fencing":"average","fisticuffs":"average","marksmanship":"average","gunslinger":null,"athletics":"average","physique":"average","perception":"average","count":1,"unarmed":false,"health":5,"wounds_taken":0,"weapon":null,"skill":0,"stamina":0,"suit_bonus":{},"rank_bonus":{}},"access":{"issue":0,"invite_digest":null,"key_digest":null},"unconscious":true}],"duels":[{"id":"bout","title":"Anne against Bertrand","participants":[1,2],"outcome":null}],"ended":false}',1798199714);
CREATE TABLE kept (name TEXT PRIMARY KEY, value TEXT NOT NULL, revision INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "kept" VALUES('roster','[{"name": "Anne"}]',3);
INSERT INTO "kept" VALUES('table.host-key','"key-of-the-host"',1);
COMMIT;
