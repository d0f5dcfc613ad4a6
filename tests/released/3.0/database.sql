BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE arrivals (
	id INTEGER NOT NULL, 
	address TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_arrivals PRIMARY KEY (id)
);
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
INSERT INTO "changes" VALUES(1,1,1,'import','2026-12-30 02:22:45.502032','De2uEEtqkR2m43cg','eb53730420333c36793f585888a89d73','6a71c5ecce73fd0f','another phone','the import of 4 games','','{"added": 4, "group": {}, "revisions": {}}','{}',0,NULL,NULL);
INSERT INTO "changes" VALUES(2,1,0,'start','2026-12-30 02:22:45.707482','LJGH_3vsYmYOhsy5','74991a069b08b4e377c4dcbe9d971c4e','6a71c5ecce73fd0f','another phone','starting the game','Ann, Bob, Cat, Daniel
Classic · to 50 · pass left, scatter','{}','{}',0,5,NULL);
INSERT INTO "changes" VALUES(3,1,1,'hand','2026-12-30 02:22:45.967788','bLXQebfuyIS9Nbmp','f5ff59a3f48479ecb6d1847cb3811fb7','6a71c5ecce73fd0f','another phone','hand 1','Ann 4, Bob 16, Cat 6, Daniel 0','{"hand_ids": [], "hand 1": null}','{"hand_ids": [1], "hand 1": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}}',0,5,NULL);
INSERT INTO "changes" VALUES(4,1,2,'hand','2026-12-30 02:22:46.045593','pKyN0n-jiWwroyat','','6a71c5ecce73fd0f','another phone','hand 2','Ann 6, Bob 2, Cat 10, Daniel 13','{"hand_ids": [1], "hand 2": null}','{"hand_ids": [1, 2], "hand 2": {"hearts": [1, 2, 10, 0], "taken": {"QS": [3]}, "extra": [5, 0, 0, 0]}}',0,5,NULL);
INSERT INTO "changes" VALUES(5,1,3,'move','2026-12-30 02:22:46.139575','NZ7j_b2ozdVkHpbX','','6a71c5ecce73fd0f','another phone','Eve joining','Eve joins on 16','{"moves": [], "seats": [1, 2, 3, 7], "hand 1": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}, "hand 2": {"hearts": [1, 2, 10, 0], "taken": {"QS": [3]}, "extra": [5, 0, 0, 0]}}','{"moves": [{"after": 2, "seat": 4, "joins": 16}], "seats": [1, 2, 3, 7, 6], "hand 1": {"hearts": [4, 3, 6, 0, 0], "taken": {"QS": [1]}}, "hand 2": {"hearts": [1, 2, 10, 0, 0], "taken": {"QS": [3]}, "extra": [5, 0, 0, 0, 0]}}',0,5,NULL);
INSERT INTO "changes" VALUES(6,1,4,'move','2026-12-30 02:22:46.220327','5CHkZ694LEhkkWqO','','6a71c5ecce73fd0f','another phone','the dealer sitting out','the dealer starts sitting out','{"moves": [{"after": 2, "seat": 4, "joins": 16}]}','{"moves": [{"after": 2, "seat": 4, "joins": 16}, {"after": 2, "dealer_sits_out": true}]}',0,5,NULL);
INSERT INTO "changes" VALUES(7,1,5,'counts','2026-12-30 02:22:46.265409','fL04HvmgOm5aXVTW','','6a71c5ecce73fd0f','another phone','making it a friendly','','{"counts": true}','{"counts": false}',0,5,NULL);
INSERT INTO "changes" VALUES(8,1,2,'players','2026-12-30 02:22:46.387945','fmaxA1auXiWVQ3Ey','743be61ce579c706a2c64c1e8fccd9ae','6a71c5ecce73fd0f','another phone','merging Danny into Dan','Danny’s games are now Dan’s.','{"4": {"merged_into": null, "merged_via": null}}','{"4": {"merged_into": 5, "merged_via": null}}',0,NULL,NULL);
INSERT INTO "changes" VALUES(9,1,3,'players','2026-12-30 02:22:46.459952','Q77a_93pM6gC7q_w','f0984e47ead32d67c0b5a92bd10ce2eb','6a71c5ecce73fd0f','another phone','merging Dan into Daniel','Dan’s games are now Daniel’s.','{"5": {"merged_into": null, "merged_via": null}, "4": {"merged_into": 5, "merged_via": null}}','{"5": {"merged_into": 7, "merged_via": null}, "4": {"merged_into": 7, "merged_via": 5}}',0,NULL,NULL);
INSERT INTO "changes" VALUES(10,1,4,'players','2026-12-30 02:22:46.534830','vr8QHQZc_swBiP2A','b7d6bd79c37c3766aad5ccf7259d0903','6a71c5ecce73fd0f','another phone','archiving Tom','Tom is no longer offered for new games.','{"8": {"archived": false}}','{"8": {"archived": true}}',0,NULL,NULL);
INSERT INTO "changes" VALUES(11,1,5,'name','2026-12-30 02:22:46.658835','0UcuNArq5_VO4fH6','395f80ca109b06b6bae11dbe281f6e5a','6a71c5ecce73fd0f','another phone','renaming the group','','{"name": ""}','{"name": "Sunday Hearts"}',0,NULL,NULL);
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
	import_id INTEGER, moves JSON DEFAULT '[]' NOT NULL, opening JSON, stamp BIGINT DEFAULT '0' NOT NULL, counts BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT fk_games_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,1,'evening-2025-08-16',1,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 50, "hand_limit": null, "doubler": "TC", "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}',NULL,NULL,NULL,'2025-08-16','',0,'past','classic',NULL,1,'[]',NULL,1061585121295,1);
INSERT INTO "games" VALUES(2,1,'evening-2025-10-04',3,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "hold"]}','called',NULL,NULL,'2025-10-04','',0,'past','classic',NULL,1,'[{"after": 1, "seat": 4, "leaves": true}, {"after": 2, "seat": 4, "joins": 10}]',NULL,765303425236,1);
INSERT INTO "games" VALUES(3,1,'evening-2026-02-07',2,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"], "dealer_sits_out": true}','called',NULL,NULL,'2026-02-07','',0,'past','classic',NULL,1,'[{"after": 1, "seat": 4, "leaves": true}, {"after": 1, "dealer_sits_out": false}]',NULL,68655233860,1);
INSERT INTO "games" VALUES(4,1,'evening-2026-03-07',1,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "scatter"]}','called',NULL,NULL,'2026-03-07','Teaching Zoë',0,'past','classic',NULL,1,'[]',NULL,345706384447,0);
INSERT INTO "games" VALUES(5,1,'d26710e9d9e7486093371823086145c3',5,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 50, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "scatter"]}',NULL,NULL,NULL,'2026-12-30','',0,'playing','classic',NULL,NULL,'[{"after": 2, "seat": 4, "joins": 16}, {"after": 2, "dealer_sits_out": true}]',NULL,283596044705,0);
CREATE TABLE groups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	stamp TEXT NOT NULL, 
	first_game_at DATETIME, 
	made_home_at DATETIME, uid TEXT DEFAULT '' NOT NULL, deleted_at DATETIME, season_start INTEGER DEFAULT '1' NOT NULL, 
	CONSTRAINT uq_groups_key UNIQUE ("key")
);
INSERT INTO "groups" VALUES(1,'e837a358e33baf19d96d4cc385271cf0','Sunday Hearts',5,'bb4764760858932f','2026-12-30 02:22:45.702811',NULL,'41ef43b9fdccd823c5ba72f322b7e689',NULL,9);
CREATE TABLE hands (
	game_id INTEGER NOT NULL, 
	id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	facts JSON NOT NULL, 
	CONSTRAINT pk_hands PRIMARY KEY (game_id, id), 
	CONSTRAINT fk_hands_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "hands" VALUES(1,1,0,'{"hearts": [4, 3, 6, 0], "taken": {"QS": [1], "TC": [1]}, "extra": [0, 20, 0, 0]}');
INSERT INTO "hands" VALUES(2,1,0,'{"hearts": [4, 3, 3, 0, 3], "taken": {"QS": [1]}}');
INSERT INTO "hands" VALUES(2,2,1,'{"hearts": [13, 0, 0, 0, 0], "taken": {"QS": [0]}}');
INSERT INTO "hands" VALUES(2,3,2,'{"hearts": [0, 0, 5, 5, 3], "taken": {"QS": [4]}}');
INSERT INTO "hands" VALUES(3,1,0,'{"hearts": [0, 0, 13, 0, 0], "taken": {"QS": [2]}}');
INSERT INTO "hands" VALUES(3,2,1,'{"hearts": [4, 3, 6, 0, 0], "taken": {"QS": [1]}}');
INSERT INTO "hands" VALUES(4,1,0,'{"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}');
INSERT INTO "hands" VALUES(5,1,0,'{"hearts": [4, 3, 6, 0, 0], "taken": {"QS": [1]}}');
INSERT INTO "hands" VALUES(5,2,1,'{"hearts": [1, 2, 10, 0, 0], "taken": {"QS": [3]}, "extra": [5, 0, 0, 0, 0]}');
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	group_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	folded TEXT NOT NULL, 
	archived BOOLEAN NOT NULL, 
	merged_into INTEGER, merged_via INTEGER, 
	CONSTRAINT uq_players_group_id_folded UNIQUE (group_id, folded), 
	CONSTRAINT fk_players_merged_into FOREIGN KEY(merged_into) REFERENCES players (id), 
	CONSTRAINT fk_players_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1,1,'Ann','ann',0,NULL,NULL);
INSERT INTO "players" VALUES(2,1,'Bob','bob',0,NULL,NULL);
INSERT INTO "players" VALUES(3,1,'Cat','cat',0,NULL,NULL);
INSERT INTO "players" VALUES(4,1,'Danny','danny',0,7,5);
INSERT INTO "players" VALUES(5,1,'Dan','dan',0,7,NULL);
INSERT INTO "players" VALUES(6,1,'Eve','eve',0,NULL,NULL);
INSERT INTO "players" VALUES(7,1,'Daniel','daniel',0,NULL,NULL);
INSERT INTO "players" VALUES(8,1,'Tom','tom',1,NULL,NULL);
INSERT INTO "players" VALUES(9,1,'Zoë','zoë',0,NULL,NULL);
CREATE TABLE rule_sets (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	group_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	rules JSON NOT NULL, 
	seats INTEGER NOT NULL, 
	CONSTRAINT fk_rule_sets_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "rule_sets" VALUES(1,1,'Short','{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 50, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "scatter"]}',4);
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
INSERT INTO "seats" VALUES(2,3,5);
INSERT INTO "seats" VALUES(2,4,6);
INSERT INTO "seats" VALUES(3,0,1);
INSERT INTO "seats" VALUES(3,1,2);
INSERT INTO "seats" VALUES(3,2,3);
INSERT INTO "seats" VALUES(3,3,7);
INSERT INTO "seats" VALUES(3,4,8);
INSERT INTO "seats" VALUES(4,0,1);
INSERT INTO "seats" VALUES(4,1,2);
INSERT INTO "seats" VALUES(4,2,3);
INSERT INTO "seats" VALUES(4,3,9);
INSERT INTO "seats" VALUES(5,0,1);
INSERT INTO "seats" VALUES(5,1,2);
INSERT INTO "seats" VALUES(5,2,3);
INSERT INTO "seats" VALUES(5,3,7);
INSERT INTO "seats" VALUES(5,4,6);
CREATE INDEX ix_players_merged_into ON players (merged_into);
CREATE INDEX ix_games_group_id_shelf_played_on_id ON games (group_id, shelf, played_on, id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_changes_group_id ON changes (group_id);
CREATE INDEX ix_changes_game_id_version ON changes (game_id, version);
CREATE INDEX ix_arrivals_address ON arrivals (address);
CREATE INDEX ix_games_group_id_uid ON games (group_id, uid);
CREATE INDEX ix_rule_sets_group_id ON rule_sets (group_id);
CREATE INDEX ix_games_rematch_id ON games (rematch_id);
CREATE INDEX ix_games_group_id_played_on_deleted_counts_stamp ON games (group_id, played_on, deleted, counts, stamp);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('groups',1);
INSERT INTO "sqlite_sequence" VALUES('changes',11);
INSERT INTO "sqlite_sequence" VALUES('players',9);
INSERT INTO "sqlite_sequence" VALUES('games',5);
INSERT INTO "sqlite_sequence" VALUES('rule_sets',1);
COMMIT;
