BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE arrivals (
	id INTEGER NOT NULL, 
	address TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_arrivals PRIMARY KEY (id)
);
INSERT INTO "arrivals" VALUES(1,'127.0.0.1','2026-12-25 09:25:30.464784');
CREATE TABLE changes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	group_id INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	token TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	phone TEXT NOT NULL, 
	phone_name TEXT NOT NULL, 
	title TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	"before" JSON NOT NULL, 
	"after" JSON NOT NULL, 
	undone BOOLEAN NOT NULL, 
	game_id INTEGER, 
	reverses INTEGER, 
	CONSTRAINT uq_changes_token UNIQUE (token), 
	CONSTRAINT fk_changes_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE, 
	CONSTRAINT fk_changes_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "changes" VALUES(1,1,0,'start','2026-12-25 09:25:30.474740','bd9b9f17fcae6a992ca9e4498e049236','3f1d0bd580e0db45376574ad1ecd17ee','390faa5ad3b3f879','another phone','starting the game','Ann, Bob, Cat, Dan
Classic · to 100','{}','{}',0,1,NULL);
INSERT INTO "changes" VALUES(2,1,1,'hand','2026-12-25 09:25:30.621528','20c581230746c23772325a49f9615195','77e40a6b1f606585c5135c45f207400a','390faa5ad3b3f879','another phone','hand 1','Ann 4, Bob 16, Cat 6, Dan 0','{"hand_ids": [], "hand 1": null}','{"hand_ids": [1], "hand 1": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(3,1,2,'hand','2026-12-25 09:25:30.635234','682975a7498f421f04edd998092f57a9','371efc39ea94e03fd0a2a218b67ba725','390faa5ad3b3f879','another phone','hand 2','Ann 0, Bob 26, Cat 26, Dan 26','{"hand_ids": [1], "hand 2": null}','{"hand_ids": [1, 2], "hand 2": {"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(4,1,3,'hand','2026-12-25 09:25:30.648600','79b0187dd8122eece0d3c25ff36ab7fe','371efc39ea94e03fd0a2a218b67ba725','390faa5ad3b3f879','another phone','hand 3','Ann 0, Bob 26, Cat 26, Dan 26','{"hand_ids": [1, 2], "hand 3": null}','{"hand_ids": [1, 2, 3], "hand 3": {"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(5,1,4,'hand','2026-12-25 09:25:30.663787','fbf2323a9e2618af00a0a33f7cab7c26','371efc39ea94e03fd0a2a218b67ba725','390faa5ad3b3f879','another phone','hand 4','Ann 0, Bob 26, Cat 26, Dan 26','{"hand_ids": [1, 2, 3], "hand 4": null}','{"hand_ids": [1, 2, 3, 4], "hand 4": {"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(6,1,5,'hand','2026-12-25 09:25:30.677545','653d07ee6f511211d4ea620a0c0f8070','371efc39ea94e03fd0a2a218b67ba725','390faa5ad3b3f879','another phone','hand 5','Ann 0, Bob 26, Cat 26, Dan 26','{"hand_ids": [1, 2, 3, 4], "hand 5": null}','{"hand_ids": [1, 2, 3, 4, 5], "hand 5": {"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(7,1,1,'name','2026-12-25 09:25:30.712263','b788e1c1ba567893a84dde6643fcd88e','cd1d0bedc80d9bbf9f8adbbcaee7ee5b','390faa5ad3b3f879','another phone','renaming the group','','{"name": ""}','{"name": "Sunday Hearts"}',0,NULL,NULL);
INSERT INTO "changes" VALUES(8,1,6,'details','2026-12-25 09:25:30.725277','629432dcc06f27a71cc8af06026792aa','44f5be51f5e1badca4fc4821f51d18c6','390faa5ad3b3f879','another phone','changing the date or note','Was: 2026-03-14; no note
Now: 2026-03-14; At the cabin','{"note": ""}','{"note": "At the cabin"}',0,1,NULL);
INSERT INTO "changes" VALUES(9,1,0,'start','2026-12-25 09:25:30.742005','3a171e2f32ecc45dd320542e9b9f59bc','21b5d7a2d34fe781004386fe3cae06c4','390faa5ad3b3f879','another phone','starting the game','Ann, Bob, Cat, Dan
Classic · to 100','{}','{}',0,2,NULL);
INSERT INTO "changes" VALUES(10,1,7,'rematch','2026-12-25 09:25:30.742020','310e91a4af97c36ddbe8b13ae3f64fa0','21b5d7a2d34fe781004386fe3cae06c4','390faa5ad3b3f879','another phone','starting a rematch','','{"rematch_id": null}','{"rematch_id": 2}',0,1,NULL);
INSERT INTO "changes" VALUES(11,1,1,'hand','2026-12-25 09:25:30.757049','e90b307f916aeb675a0873078e9a9511','820cd412990669261a7f3171071fd007','390faa5ad3b3f879','another phone','hand 1','Ann 4, Bob 16, Cat 6, Dan 0','{"hand_ids": [], "hand 1": null}','{"hand_ids": [1], "hand 1": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}}',0,2,NULL);
INSERT INTO "changes" VALUES(12,1,2,'hand','2026-12-25 09:25:30.769940','66777043274128a4d1785d5513f96909','820cd412990669261a7f3171071fd007','390faa5ad3b3f879','another phone','hand 2','Ann 4, Bob 16, Cat 6, Dan 0','{"hand_ids": [1], "hand 2": null}','{"hand_ids": [1, 2], "hand 2": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}}',0,2,NULL);
INSERT INTO "changes" VALUES(13,1,3,'correct','2026-12-25 09:25:30.798757','a64ca99d17bfa116d0049f208e552243','a03351ef017188d8d74f4d468931c467','390faa5ad3b3f879','another phone','correcting hand 2','Was: Ann: 4 hearts = 4; Bob: 3 hearts + Q♠ = 16; Cat: 6 hearts = 6; Dan: no hearts = 0; pass right, dealt by Bob
Now: Ann: 4 hearts = 4; Bob: 3 hearts = 3; Cat: 6 hearts = 6; Dan: Q♠ = 13; pass right, dealt by Bob','{"hand 2": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}}','{"hand 2": {"hearts": [4, 3, 6, 0], "taken": {"QS": [3]}}}',0,2,NULL);
INSERT INTO "changes" VALUES(14,1,4,'hand','2026-12-25 09:25:30.824201','a90e15d194c3a9d0271754f075619159','d63bb21f53aa88703fd93020c0dd4d32','390faa5ad3b3f879','another phone','hand 3','Ann 26, Bob 0, Cat 0, Dan 0','{"hand_ids": [1, 2], "hand 4": null}','{"hand_ids": [1, 2, 4], "hand 4": {"points": [26, 0, 0, 0], "as_written": true}}',0,2,NULL);
INSERT INTO "changes" VALUES(15,1,5,'turn','2026-12-25 09:25:30.840991','8d0e4a3ce297fec71c24123fed48b22a','3843134384c8f9a59ac63ed53cd993b7','390faa5ad3b3f879','another phone','changing the pass','Was: hold: no pass, dealt by Dan
Now: pass left, dealt by Bob','{"next_pass": null, "next_dealer": null}','{"next_pass": "left", "next_dealer": 1}',0,2,NULL);
INSERT INTO "changes" VALUES(16,1,0,'start','2026-12-25 09:25:30.917141','bc08c8fb52d88b0e3913f552323dfbd7','977cfb4cb3626e855485f903aa451432','390faa5ad3b3f879','another phone','starting the game','Zoë, Bob, 李, Danny
Partnership · to 100 · the J♦ is −10 · the shooter chooses how a moon scores · the sun doubles a moon · no tricks is −5','{}','{}',0,3,NULL);
INSERT INTO "changes" VALUES(17,1,1,'hand','2026-12-25 09:25:30.952630','b13cfb022d97976ca5be36db0c5ac465','f5b558d7670d25547c5f09e6691a84f5','390faa5ad3b3f879','another phone','hand 1','Zoë & 李 −62, Bob & Danny 0','{"hand_ids": [], "hand 1": null}','{"hand_ids": [1], "hand 1": {"hearts": [13, 0, 0, 0], "taken": {"QS": [0], "JD": [2]}, "moon": "subtract", "sun": true}}',0,3,NULL);
INSERT INTO "changes" VALUES(18,1,2,'hand','2026-12-25 09:25:30.967692','625a46848e13f0e134ef868c0cdd359f','d07b201ef57456ffbf7600af2319ad59','390faa5ad3b3f879','another phone','hand 2','Zoë & 李 0, Bob & Danny 11','{"hand_ids": [1], "hand 2": null}','{"hand_ids": [1, 2], "hand 2": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1], "JD": [0]}, "no_tricks": [3]}}',0,3,NULL);
INSERT INTO "changes" VALUES(19,1,3,'stop','2026-12-25 09:25:30.985546','ac5dd8cf3f1da2a10a1e7305a6181f7b','9e5b833c42b9a076a550e89fc94a8dab','390faa5ad3b3f879','another phone','calling the game','','{"stopped": null}','{"stopped": "called"}',0,3,NULL);
INSERT INTO "changes" VALUES(20,1,0,'start','2026-12-25 09:25:31.012431','c48e817bec61b8ced9dbc7fbe61bd188','e5beab05b400f232286643aabddc44b6','390faa5ad3b3f879','another phone','starting the game','Ann, Bob, Cat
Spot · to 500','{}','{}',0,4,NULL);
INSERT INTO "changes" VALUES(21,1,1,'hand','2026-12-25 09:25:31.027285','d9e1a0ccbf6ac4e2715b8e832c360e41','fe52c856b5468c85aaa8ef7d4c5c8d0b','390faa5ad3b3f879','another phone','hand 1','Ann 104, Bob 13, Cat 0','{"hand_ids": [], "hand 1": null}','{"hand_ids": [1], "hand 1": {"taken": {"QS": [1], "2H": [0], "3H": [0], "4H": [0], "5H": [0], "6H": [0], "7H": [0], "8H": [0], "9H": [0], "TH": [0], "JH": [0], "QH": [0], "KH": [0], "AH": [0]}}}',0,4,NULL);
INSERT INTO "changes" VALUES(22,1,2,'stop','2026-12-25 09:25:31.043311','9a2ccb538587376aa1a9f1d51d7e2e6e','d2bc82d3503d629f40cce3472db562ac','390faa5ad3b3f879','another phone','abandoning the game','','{"stopped": null}','{"stopped": "abandoned"}',0,4,NULL);
INSERT INTO "changes" VALUES(23,1,2,'import','2026-12-25 09:25:31.113753','55149a470e2ccb82cf1e283e52f82de1','9134bc20201c36b45fffdb9b33958033','390faa5ad3b3f879','another phone','the import of 1 game','','{}','{}',0,NULL,NULL);
INSERT INTO "changes" VALUES(24,1,0,'start','2026-12-25 09:25:31.154035','772d4a88f4b2d29e1d1691b5ba9de269','bda2155f886f75967bb13bb64dd61d48','390faa5ad3b3f879','another phone','starting the game','Ann, Bob, Cat, Dan
Classic · to 100','{}','{}',0,6,NULL);
INSERT INTO "changes" VALUES(25,1,1,'remove','2026-12-25 09:25:31.165310','efe5c68838a3e8b7e26aa6572f8128ca','04b0a15cc790ea5e466c8598abfae0af','390faa5ad3b3f879','another phone','deleting the game','','{"deleted": false}','{"deleted": true}',0,6,NULL);
INSERT INTO "changes" VALUES(26,1,3,'players','2026-12-25 09:25:31.194163','f41a8e4cc6f15a7a10195269b740974f','3e5fa53bd486973a45c736acbd0353de','390faa5ad3b3f879','another phone','merging Danny into Dan','','{"7": {"merged_into": null}}','{"7": {"merged_into": 4}}',0,NULL,NULL);
CREATE TABLE games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	group_id INTEGER NOT NULL, 
	uid TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	rules JSON NOT NULL, 
	stopped TEXT, 
	next_pass TEXT, 
	next_dealer INTEGER, 
	played_on TEXT NOT NULL, 
	note TEXT NOT NULL, 
	deleted BOOLEAN NOT NULL, 
	shelf TEXT NOT NULL, 
	preset TEXT NOT NULL, 
	rematch_id INTEGER, 
	import_id INTEGER, 
	CONSTRAINT fk_games_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,1,'de11b0c375c54a688f7d91626a6bc67c',7,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}',NULL,NULL,NULL,'2026-03-14','At the cabin',0,'past','classic',2,NULL);
INSERT INTO "games" VALUES(2,1,'15a61f16dd794f309281eb75b08d0a32',5,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}',NULL,'left',1,'2026-03-15','',0,'playing','classic',NULL,NULL);
INSERT INTO "games" VALUES(3,1,'c208c6327c5543c49bea5a8c29d1acbc',3,'{"variant": "classic", "queen_points": 13, "bonus_card": "JD", "partners": true, "target": 100, "hand_limit": null, "moon": "choice", "moon_cap": null, "sun": true, "no_tricks_bonus": true, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}','called',NULL,NULL,'2026-03-16','',0,'past','partners',NULL,NULL);
INSERT INTO "games" VALUES(4,1,'a730f0aae5b74473ace543c24d627053',2,'{"variant": "spot", "queen_points": 13, "bonus_card": null, "partners": false, "target": 500, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "hold"]}','abandoned',NULL,NULL,'2026-03-17','',0,'past','spot',NULL,NULL);
INSERT INTO "games" VALUES(5,1,'sheet-d3eb28e7f13591c67a814f04-1',1,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}','called',NULL,NULL,'','',0,'past','classic',NULL,23);
INSERT INTO "games" VALUES(6,1,'302b0ffd4d0248569f60490f6321d6ea',1,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}',NULL,NULL,NULL,'2026-12-25','',1,'deleted','classic',NULL,NULL);
CREATE TABLE groups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	stamp TEXT NOT NULL, 
	first_game_at DATETIME, 
	made_home_at DATETIME, 
	CONSTRAINT uq_groups_key UNIQUE ("key")
);
INSERT INTO "groups" VALUES(1,'e7dd1a45cab0df1aad1906e1c42a25ba','Sunday Hearts',3,'3cc949efc7fa7586','2026-12-25 09:25:30.472822',NULL);
CREATE TABLE hands (
	game_id INTEGER NOT NULL, 
	id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	facts JSON NOT NULL, 
	CONSTRAINT pk_hands PRIMARY KEY (game_id, id), 
	CONSTRAINT fk_hands_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "hands" VALUES(1,1,0,'{"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}');
INSERT INTO "hands" VALUES(1,2,1,'{"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}');
INSERT INTO "hands" VALUES(1,3,2,'{"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}');
INSERT INTO "hands" VALUES(1,4,3,'{"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}');
INSERT INTO "hands" VALUES(1,5,4,'{"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}');
INSERT INTO "hands" VALUES(2,1,0,'{"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}');
INSERT INTO "hands" VALUES(2,2,1,'{"hearts": [4, 3, 6, 0], "taken": {"QS": [3]}}');
INSERT INTO "hands" VALUES(2,4,2,'{"points": [26, 0, 0, 0], "as_written": true}');
INSERT INTO "hands" VALUES(3,1,0,'{"hearts": [13, 0, 0, 0], "taken": {"QS": [0], "JD": [2]}, "moon": "subtract", "sun": true}');
INSERT INTO "hands" VALUES(3,2,1,'{"hearts": [4, 3, 6, 0], "taken": {"QS": [1], "JD": [0]}, "no_tricks": [3]}');
INSERT INTO "hands" VALUES(4,1,0,'{"taken": {"QS": [1], "2H": [0], "3H": [0], "4H": [0], "5H": [0], "6H": [0], "7H": [0], "8H": [0], "9H": [0], "TH": [0], "JH": [0], "QH": [0], "KH": [0], "AH": [0]}}');
INSERT INTO "hands" VALUES(5,1,0,'{"points": [26, 26, 0, 26]}');
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	group_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	folded TEXT NOT NULL, 
	archived BOOLEAN NOT NULL, 
	merged_into INTEGER, 
	CONSTRAINT uq_players_group_id_folded UNIQUE (group_id, folded), 
	CONSTRAINT fk_players_merged_into FOREIGN KEY(merged_into) REFERENCES players (id), 
	CONSTRAINT fk_players_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1,1,'Ann','ann',0,NULL);
INSERT INTO "players" VALUES(2,1,'Bob','bob',0,NULL);
INSERT INTO "players" VALUES(3,1,'Cat','cat',0,NULL);
INSERT INTO "players" VALUES(4,1,'Dan','dan',0,NULL);
INSERT INTO "players" VALUES(5,1,'Zoë','zoë',0,NULL);
INSERT INTO "players" VALUES(6,1,'李','李',0,NULL);
INSERT INTO "players" VALUES(7,1,'Danny','danny',0,4);
CREATE TABLE seats (
	game_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,0,1);
INSERT INTO "seats" VALUES(1,1,2);
INSERT INTO "seats" VALUES(1,2,3);
INSERT INTO "seats" VALUES(1,3,4);
INSERT INTO "seats" VALUES(2,0,1);
INSERT INTO "seats" VALUES(2,1,2);
INSERT INTO "seats" VALUES(2,2,3);
INSERT INTO "seats" VALUES(2,3,4);
INSERT INTO "seats" VALUES(3,0,5);
INSERT INTO "seats" VALUES(3,1,2);
INSERT INTO "seats" VALUES(3,2,6);
INSERT INTO "seats" VALUES(3,3,7);
INSERT INTO "seats" VALUES(4,0,1);
INSERT INTO "seats" VALUES(4,1,2);
INSERT INTO "seats" VALUES(4,2,3);
INSERT INTO "seats" VALUES(5,0,1);
INSERT INTO "seats" VALUES(5,1,2);
INSERT INTO "seats" VALUES(5,2,3);
INSERT INTO "seats" VALUES(5,3,4);
INSERT INTO "seats" VALUES(6,0,1);
INSERT INTO "seats" VALUES(6,1,2);
INSERT INTO "seats" VALUES(6,2,3);
INSERT INTO "seats" VALUES(6,3,4);
CREATE INDEX ix_players_merged_into ON players (merged_into);
CREATE INDEX ix_games_group_id_shelf_played_on_id ON games (group_id, shelf, played_on, id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_changes_group_id ON changes (group_id);
CREATE INDEX ix_changes_game_id_version ON changes (game_id, version);
CREATE INDEX ix_arrivals_address ON arrivals (address);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('groups',1);
INSERT INTO "sqlite_sequence" VALUES('players',7);
INSERT INTO "sqlite_sequence" VALUES('games',6);
INSERT INTO "sqlite_sequence" VALUES('changes',26);
COMMIT;
