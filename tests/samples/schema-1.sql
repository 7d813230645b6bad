-- A database as schema 1 wrote it. Never edit this: add a sample for each new schema.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE duels (id TEXT PRIMARY KEY, setup TEXT NOT NULL, sitting TEXT NOT NULL);
INSERT INTO "duels" VALUES('sample','{"rules": "feint", "options": {"first": 1}, "fighters": [{"name": "Anne"}, {"name": "Bertrand"}]}','{"version":5,"gm_digest":"9a21893f33683ba11f613738c158e4e1f05ec9edb632e312e3b775719c00fceb","watch_digest":"f64fda07a6e282fcfa05b38e8ffc7a3fa96fdb9f6e92d322ea204c37ffb44aef","chairs":[{"issue":1,"invite_digest":"33ccd784c9cab92cf5e904b6803423caaa7225d9a8f7e37c42753b62c4f9b056","key_digest":"c49bdc6f14132610161491f67ac416eede211c2365869f9758843a6abe90257c"},{"issue":2,"invite_digest":"7f1e01f1426e5a3fd5186c6ab7d566eac92a627f005ddaa64d447d230701e540","key_digest":null}],"notices":[{"after":2,"text":"The game master takes back the last move. Any cards dealt since will be dealt anew."},{"after":4,"text":"The game master invites a new player for Bertrand."}],"rematch":null}');
CREATE TABLE moves (
        duel TEXT NOT NULL REFERENCES duels ON DELETE CASCADE,
        number INTEGER NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (duel, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('sample',1,'p1 draws 2C 4S 7C 9H KD');
INSERT INTO "moves" VALUES('sample',2,'p2 draws 3H 5D 8D 10C QS');
INSERT INTO "moves" VALUES('sample',3,'p1 attacks 9H 4S');
INSERT INTO "moves" VALUES('sample',4,'p2 parries 10C 5D');
CREATE TABLE scenes (id TEXT PRIMARY KEY, script TEXT NOT NULL);
INSERT INTO "scenes" VALUES('evening','{"title":"The docks","rules":"feint","options":{"first":1},"gm_digest":"9a21893f33683ba11f613738c158e4e1f05ec9edb632e312e3b775719c00fceb","watch_digest":"f64fda07a6e282fcfa05b38e8ffc7a3fa96fdb9f6e92d322ea204c37ffb44aef","parts":[{"character":{"name":"Anne","team":null,"bot":null,"injuries":0,"fencing":"average","fisticuffs":"average","marksmanship":"average","gunslinger":null,"athletics":"average","physique":"average","perception":"average","count":1,"unarmed":false,"health":5,"wounds_taken":0,"weapon":null,"skill":0,"stamina":0,"suit_bonus":{},"rank_bonus":{}},"chair":{"issue":1,"invite_digest":"33ccd784c9cab92cf5e904b6803423caaa7225d9a8f7e37c42753b62c4f9b056","key_digest":"c49bdc6f14132610161491f67ac416eede211c2365869f9758843a6abe90257c"},"unconscious":false},{"character":{"name":"Bertrand","team":null,"bot":null,"injuries":0,"fencing":"average","fisticuffs":"average","marksmanship":"average","gunslinger":null,"athletics":"average","physique":"average","perception":"average","count":1,"unarmed":false,"health":5,"wounds_taken":0,"weapon":null,"skill":0,"stamina":0,"suit_bonus":{},"rank_bonus":{}},"chair":{"issue":1,"invite_digest":"b5fd160cb4a82ae46df2ad34834ba716405778a465f1c6374a237e4f8bd2d6d9","key_digest":null},"unconscious":false},{"character":{"name":"Footpad","team":null,"bot":"bold","injuries":5,"fencing":"average","fisticuffs":"average","marksmanship":"average","gunslinger":null,"athletics":"average","physique":"average","perception":"average","count":1,"unarmed":false,"health":5,"wounds_taken":0,"weapon":null,"skill":0,"stamina":0,"suit_bonus":{},"rank_bonus":{}},"chair":{"issue":0,"invite_digest":null,"key_digest":null},"unconscious":true}],"bouts":[{"id":"bout","title":"Anne against Bertrand","parts":[1,2],"outcome":null}],"notices":[],"ended":false}');
INSERT INTO "duels" VALUES('bout','{"rules": "feint", "options": {"first": 1}, "fighters": [{"name": "Anne"}, {"name": "Bertrand"}]}','{"version":1,"gm_digest":"9a21893f33683ba11f613738c158e4e1f05ec9edb632e312e3b775719c00fceb","watch_digest":"f64fda07a6e282fcfa05b38e8ffc7a3fa96fdb9f6e92d322ea204c37ffb44aef","chairs":[{"issue":0,"invite_digest":null,"key_digest":"c49bdc6f14132610161491f67ac416eede211c2365869f9758843a6abe90257c"},{"issue":0,"invite_digest":"","key_digest":null}],"notices":[],"rematch":null,"part_of":"evening"}');
INSERT INTO "moves" VALUES('bout',1,'p1 draws 2C 4S 7C 9H KD');
INSERT INTO "moves" VALUES('bout',2,'p2 draws 3H 5D 8D 10C QS');
COMMIT;
