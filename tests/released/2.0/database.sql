BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE arrivals (
	id INTEGER NOT NULL, 
	address TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_arrivals PRIMARY KEY (id)
);
INSERT INTO "arrivals" VALUES(1,'127.0.0.1','2026-12-25 16:53:14.471158');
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
INSERT INTO "changes" VALUES(1,2,0,'start','2026-12-25 16:53:14.498593','OG1D-qk6QEct_dZS','e51d2a1ce810fde7d060123fc6e6cd98','e5d408fa3a4d2ffe','another phone','starting the game','Ann, Bob, Cat, Dan
Classic · to 100','{}','{}',0,1,NULL);
INSERT INTO "changes" VALUES(2,2,1,'hand','2026-12-25 16:53:14.826749','DibsvxxHthBMMzFB','f78fc923fe80b72bc9c01d6723fa8eee','e5d408fa3a4d2ffe','another phone','hand 1','Ann 4, Bob 16, Cat 6, Dan 0','{"hand_ids": [], "hand 1": null}','{"hand_ids": [1], "hand 1": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(3,2,2,'move','2026-12-25 16:53:14.911246','991QcfMLSCOMXUCz','','e5d408fa3a4d2ffe','another phone','Tom taking over','Tom takes over from Bob','{"moves": [], "seats": [1, 2, 3, 4]}','{"moves": [{"after": 1, "seat": 1, "substitute": true}], "seats": [1, 2, 3, 4, 5]}',0,1,NULL);
INSERT INTO "changes" VALUES(4,2,3,'hand','2026-12-25 16:53:15.000193','zTfSQKPYYvx2Lh73','2228f662b683ed35bd873a0a0648bb8b','e5d408fa3a4d2ffe','another phone','hand 2','Ann 0, Tom 26, Cat 26, Dan 26','{"hand_ids": [1], "hand 3": null}','{"hand_ids": [1, 3], "hand 3": {"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(5,2,4,'hand','2026-12-25 16:53:15.058999','aym-Lm13Yd4xWEnv','2228f662b683ed35bd873a0a0648bb8b','e5d408fa3a4d2ffe','another phone','hand 3','Ann 0, Tom 26, Cat 26, Dan 26','{"hand_ids": [1, 3], "hand 4": null}','{"hand_ids": [1, 3, 4], "hand 4": {"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(6,2,5,'hand','2026-12-25 16:53:15.127206','tEde3_8x2lao--mu','2228f662b683ed35bd873a0a0648bb8b','e5d408fa3a4d2ffe','another phone','hand 4','Ann 0, Tom 26, Cat 26, Dan 26','{"hand_ids": [1, 3, 4], "hand 5": null}','{"hand_ids": [1, 3, 4, 5], "hand 5": {"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(7,2,6,'hand','2026-12-25 16:53:15.192656','zU49V2Df9PfWkAqs','2228f662b683ed35bd873a0a0648bb8b','e5d408fa3a4d2ffe','another phone','hand 5','Ann 0, Tom 26, Cat 26, Dan 26','{"hand_ids": [1, 3, 4, 5], "hand 6": null}','{"hand_ids": [1, 3, 4, 5, 6], "hand 6": {"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(8,2,7,'details','2026-12-25 16:53:15.384320','rC_724sFOemA2ZuS','0c05ccaf3163d3dcc29dd65773a74317','e5d408fa3a4d2ffe','another phone','changing the date or note','Was: 2026-12-25; no note
Now: 2026-11-01; Zoë’s cabin, “round two”','{"played_on": "2026-12-25", "note": ""}','{"played_on": "2026-11-01", "note": "Zo\u00eb\u2019s cabin, \u201cround two\u201d"}',0,1,NULL);
INSERT INTO "changes" VALUES(9,2,1,'name','2026-12-25 16:53:15.963686','XhnNjlUVpGNX4nxW','d7a44fde90f0f5e83c2c0bcab44fda52','e5d408fa3a4d2ffe','another phone','renaming the group','','{"name": ""}','{"name": "Sunday Hearts"}',0,NULL,NULL);
INSERT INTO "changes" VALUES(10,2,0,'start','2026-12-25 16:53:16.534728','mUoljmWS0kRjp6wQ','15d7d9fb15008ab6cf89f6f764107f37','e5d408fa3a4d2ffe','another phone','starting the game','Ann, Bob, Cat, Dan
Classic · to 100 · each heart is 2','{}','{}',0,2,NULL);
INSERT INTO "changes" VALUES(11,2,1,'hand','2026-12-25 16:53:16.652122','SlZmtUPMB7bFWGWA','48f26417c504b0f908f67aaaf5227442','e5d408fa3a4d2ffe','another phone','hand 1','Ann 8, Bob 19, Cat 12, Dan 0','{"hand_ids": [], "hand 1": null}','{"hand_ids": [1], "hand 1": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}}',0,2,NULL);
INSERT INTO "changes" VALUES(12,2,2,'remove','2026-12-25 16:53:16.799197','enNVTIHphCf9rq7K','fff3508d81051aade61c3cd3b22c58b7','e5d408fa3a4d2ffe','another phone','deleting the game','','{"deleted": false}','{"deleted": true}',0,2,NULL);
INSERT INTO "changes" VALUES(13,2,0,'start','2026-12-25 16:53:17.178474','FoyVQAikVI8cmYiu','4ca328e45da0db84671bc8444deb365c','e5d408fa3a4d2ffe','another phone','starting the game','Ann, Bob, Cat, Dan
Classic · to 100','{}','{}',0,3,NULL);
INSERT INTO "changes" VALUES(14,2,1,'details','2026-12-25 16:53:17.256056','j4noynMG8VuIGFwZ','2d1e0161998ab9ed078bd6a6933df709','e5d408fa3a4d2ffe','another phone','changing the date or note','Was: 2026-12-25; no note
Now: 2026-11-22; no note','{"played_on": "2026-12-25"}','{"played_on": "2026-11-22"}',0,3,NULL);
INSERT INTO "changes" VALUES(15,2,2,'import','2026-12-25 16:53:17.890436','vJjfrAL06_dFcLWT','2211f3f66b5b7953a7daf2c8bdaa6d2e','e5d408fa3a4d2ffe','another phone','the import of 2 games','','{"added": 2}','{}',0,NULL,NULL);
INSERT INTO "changes" VALUES(16,2,3,'players','2026-12-25 16:53:18.227217','yel2lWAa_z4U3HVl','612753f6cf738bc4f9b6e05aaa8d5e27','e5d408fa3a4d2ffe','another phone','merging Danny into Dan','Danny’s games are now Dan’s.','{"6": {"merged_into": null}}','{"6": {"merged_into": 4}}',0,NULL,NULL);
INSERT INTO "changes" VALUES(17,2,4,'players','2026-12-25 16:53:18.500599','e_MNdbONLvJtwa0Z','bbb1d466c18b76ba034c2fc1ebcb9607','e5d408fa3a4d2ffe','another phone','archiving Tom','Tom is no longer offered for new games.','{"5": {"archived": false}}','{"5": {"archived": true}}',0,NULL,NULL);
INSERT INTO "changes" VALUES(18,2,2,'opening','2026-12-25 16:53:18.682103','OVlT-v1hy63CvywD','','e5d408fa3a4d2ffe','another phone','the totals from paper','Was: none
Now: Ann 10, Bob 20, Cat 30, Dan 40','{"opening": null}','{"opening": [10, 20, 30, 40]}',0,3,NULL);
INSERT INTO "changes" VALUES(19,2,3,'hand','2026-12-25 16:53:18.683333','JQBmIJlUtPzyvCk-','','e5d408fa3a4d2ffe','another phone','hand 1','Ann 4, Bob 16, Cat 6, Dan 0','{"hand_ids": [], "hand 3": null}','{"hand_ids": [3], "hand 3": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}}',0,3,NULL);
INSERT INTO "changes" VALUES(20,2,4,'move','2026-12-25 16:53:18.736067','3Ynpxn2WOyuyloh2','','e5d408fa3a4d2ffe','another phone','Eve joining','Eve joins on 41','{"moves": [], "opening": [10, 20, 30, 40], "seats": [1, 2, 3, 4], "hand 3": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}}','{"moves": [{"after": 1, "seat": 4, "joins": 41}], "opening": [10, 20, 30, 40, 0], "seats": [1, 2, 3, 4, 7], "hand 3": {"hearts": [4, 3, 6, 0, 0], "taken": {"QS": [1]}}}',0,3,NULL);
INSERT INTO "changes" VALUES(21,2,5,'hand','2026-12-25 16:53:18.744139','8OClEV50RQKZGIM8','','e5d408fa3a4d2ffe','another phone','hand 2','Ann 1, Bob 15, Cat 3, Dan 4, Eve 3','{"hand_ids": [3], "hand 5": null}','{"hand_ids": [3, 5], "hand 5": {"hearts": [1, 2, 3, 4, 3], "taken": {"QS": [1]}}}',0,3,NULL);
INSERT INTO "changes" VALUES(22,2,6,'hand','2026-12-25 16:53:18.747725','RLO_pUrF4evMA0cc','','e5d408fa3a4d2ffe','another phone','hand 3','Ann 13, Bob 0, Cat 0, Dan 0, Eve 13','{"hand_ids": [3, 5], "hand 6": null}','{"hand_ids": [3, 5, 6], "hand 6": {"hearts": [13, 0, 0, 0, 0], "taken": {"QS": [4]}}}',1,3,NULL);
INSERT INTO "changes" VALUES(23,2,7,'undo','2026-12-25 16:53:19.022947','r6E6Kql24R5NN7UD','1ece0e36ac1e13713e8b14c688825477','e5d408fa3a4d2ffe','another phone','hand 3','Ann 13, Bob 0, Cat 0, Dan 0, Eve 13','{"hand_ids": [3, 5, 6], "hand 6": {"hearts": [13, 0, 0, 0, 0], "taken": {"QS": [4]}}}','{"hand_ids": [3, 5], "hand 6": null}',0,3,22);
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
	import_id INTEGER, moves JSON DEFAULT '[]' NOT NULL, opening JSON, stamp BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT fk_games_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,2,'06ba5b8c45b94026bc9c9180c3c0e066',7,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}',NULL,NULL,NULL,'2026-11-01','Zoë’s cabin, “round two”',0,'past','classic',NULL,NULL,'[{"after": 1, "seat": 1, "substitute": true}]',NULL,505856686968);
INSERT INTO "games" VALUES(2,2,'e1ef9351e401499aabc935658a049b6a',2,'{"variant": "classic", "heart_points": 2, "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}',NULL,NULL,NULL,'2026-12-25','',1,'deleted','classic',NULL,NULL,'[]',NULL,30635404955);
INSERT INTO "games" VALUES(3,2,'ede246bbea1d450e8b06678ccf1db94f',7,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}',NULL,NULL,NULL,'2026-11-22','',0,'playing','classic',NULL,NULL,'[{"after": 1, "seat": 4, "joins": 41}]','[10, 20, 30, 40, 0]',306643893137);
INSERT INTO "games" VALUES(4,2,'sheet-06fd40f12473bbfbb16930fb-1',0,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}',NULL,NULL,NULL,'2026-11-08','',0,'past','classic',NULL,15,'[]','[104, 55, 61, 40]',497775911424);
INSERT INTO "games" VALUES(5,2,'sheet-bca16dcd29bc1adbd5bcee49-1',2,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "cards": {"7C": 7}, "doubler": "TC", "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}','called',NULL,NULL,'2026-11-15','',0,'past','classic',NULL,15,'[{"after": 1, "seat": 2, "leaves": true}]',NULL,789901044389);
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
INSERT INTO "groups" VALUES(1,'5e6003740c61f32a7ec06c8537101b01','',0,'',NULL,NULL);
INSERT INTO "groups" VALUES(2,'692b0e9572cf3bb3469930c819e44e86','Sunday Hearts',4,'9b75193a06f1373b','2026-12-25 16:53:14.495444',NULL);
CREATE TABLE hands (
	game_id INTEGER NOT NULL, 
	id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	facts JSON NOT NULL, 
	CONSTRAINT pk_hands PRIMARY KEY (game_id, id), 
	CONSTRAINT fk_hands_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "hands" VALUES(1,1,0,'{"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}');
INSERT INTO "hands" VALUES(1,3,1,'{"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}');
INSERT INTO "hands" VALUES(1,4,2,'{"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}');
INSERT INTO "hands" VALUES(1,5,3,'{"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}');
INSERT INTO "hands" VALUES(1,6,4,'{"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}');
INSERT INTO "hands" VALUES(2,1,0,'{"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}');
INSERT INTO "hands" VALUES(5,1,0,'{"hearts": [4, 3, 6, 0], "taken": {"QS": [1], "7C": [3], "TC": [1]}}');
INSERT INTO "hands" VALUES(5,2,1,'{"points": [20, 13, 0, 0]}');
INSERT INTO "hands" VALUES(3,3,0,'{"hearts": [4, 3, 6, 0, 0], "taken": {"QS": [1]}}');
INSERT INTO "hands" VALUES(3,5,1,'{"hearts": [1, 2, 3, 4, 3], "taken": {"QS": [1]}}');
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
INSERT INTO "players" VALUES(1,2,'Ann','ann',0,NULL);
INSERT INTO "players" VALUES(2,2,'Bob','bob',0,NULL);
INSERT INTO "players" VALUES(3,2,'Cat','cat',0,NULL);
INSERT INTO "players" VALUES(4,2,'Dan','dan',0,NULL);
INSERT INTO "players" VALUES(5,2,'Tom','tom',1,NULL);
INSERT INTO "players" VALUES(6,2,'Danny','danny',0,4);
INSERT INTO "players" VALUES(7,2,'Eve','eve',0,NULL);
CREATE TABLE rule_sets (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	group_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	rules JSON NOT NULL, 
	seats INTEGER NOT NULL, 
	CONSTRAINT fk_rule_sets_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "rule_sets" VALUES(1,2,'Dear hearts','{"variant": "classic", "heart_points": 2, "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}',4);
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
INSERT INTO "seats" VALUES(1,4,5);
INSERT INTO "seats" VALUES(2,0,1);
INSERT INTO "seats" VALUES(2,1,2);
INSERT INTO "seats" VALUES(2,2,3);
INSERT INTO "seats" VALUES(2,3,4);
INSERT INTO "seats" VALUES(4,0,1);
INSERT INTO "seats" VALUES(4,1,2);
INSERT INTO "seats" VALUES(4,2,3);
INSERT INTO "seats" VALUES(4,3,6);
INSERT INTO "seats" VALUES(5,0,1);
INSERT INTO "seats" VALUES(5,1,2);
INSERT INTO "seats" VALUES(5,2,3);
INSERT INTO "seats" VALUES(5,3,4);
INSERT INTO "seats" VALUES(3,0,1);
INSERT INTO "seats" VALUES(3,1,2);
INSERT INTO "seats" VALUES(3,2,3);
INSERT INTO "seats" VALUES(3,3,4);
INSERT INTO "seats" VALUES(3,4,7);
CREATE INDEX ix_players_merged_into ON players (merged_into);
CREATE INDEX ix_games_group_id_shelf_played_on_id ON games (group_id, shelf, played_on, id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_changes_group_id ON changes (group_id);
CREATE INDEX ix_changes_game_id_version ON changes (game_id, version);
CREATE INDEX ix_arrivals_address ON arrivals (address);
CREATE INDEX ix_games_group_id_uid ON games (group_id, uid);
CREATE INDEX ix_rule_sets_group_id ON rule_sets (group_id);
CREATE INDEX ix_games_group_id_played_on_deleted_stamp ON games (group_id, played_on, deleted, stamp);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('groups',2);
INSERT INTO "sqlite_sequence" VALUES('players',7);
INSERT INTO "sqlite_sequence" VALUES('games',5);
INSERT INTO "sqlite_sequence" VALUES('changes',23);
INSERT INTO "sqlite_sequence" VALUES('rule_sets',1);
COMMIT;
