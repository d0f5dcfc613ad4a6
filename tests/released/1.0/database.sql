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
INSERT INTO "arrivals" VALUES(1,'127.0.0.1','2026-12-25 09:17:31.606530');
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
INSERT INTO "changes" VALUES(1,1,0,'start','2026-12-25 09:17:31.614044','b11624c4f4cfa9da959222599ad1eff4','3f1d0bd580e0db45376574ad1ecd17ee','2ab828bd0fa2b070','another phone','starting the game','Ann, Bob, Cat, Dan
Classic · to 100','{}','{}',0,1,NULL);
INSERT INTO "changes" VALUES(2,1,1,'hand','2026-12-25 09:17:31.801009','a1aec749885d2f9734fad26d86c71a88','f2e2d05ce2ee6a546b33f3d0e1d1ec9a','2ab828bd0fa2b070','another phone','hand 1','Ann 4, Bob 16, Cat 6, Dan 0','{"hand_ids": [], "hand 1": null}','{"hand_ids": [1], "hand 1": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(3,1,2,'hand','2026-12-25 09:17:31.828754','99f6bf011b0c8b83ef96ebb4ae843339','dd4fcb2127e79da5250841ca7883fddd','2ab828bd0fa2b070','another phone','hand 2','Ann 0, Bob 26, Cat 26, Dan 26','{"hand_ids": [1], "hand 2": null}','{"hand_ids": [1, 2], "hand 2": {"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(4,1,3,'hand','2026-12-25 09:17:31.862115','0c3bf35976233c0f2eefae53e579123a','dd4fcb2127e79da5250841ca7883fddd','2ab828bd0fa2b070','another phone','hand 3','Ann 0, Bob 26, Cat 26, Dan 26','{"hand_ids": [1, 2], "hand 3": null}','{"hand_ids": [1, 2, 3], "hand 3": {"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(5,1,4,'hand','2026-12-25 09:17:31.893762','a5983e3a7f43aeb62e689eebe6694f0e','dd4fcb2127e79da5250841ca7883fddd','2ab828bd0fa2b070','another phone','hand 4','Ann 0, Bob 26, Cat 26, Dan 26','{"hand_ids": [1, 2, 3], "hand 4": null}','{"hand_ids": [1, 2, 3, 4], "hand 4": {"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(6,1,5,'hand','2026-12-25 09:17:31.930096','1c3c2949bcf0ab864b7fde9d03f4f827','dd4fcb2127e79da5250841ca7883fddd','2ab828bd0fa2b070','another phone','hand 5','Ann 0, Bob 26, Cat 26, Dan 26','{"hand_ids": [1, 2, 3, 4], "hand 5": null}','{"hand_ids": [1, 2, 3, 4, 5], "hand 5": {"hearts": [13, 0, 0, 0], "taken": {"QS": [0]}}}',0,1,NULL);
INSERT INTO "changes" VALUES(7,1,1,'name','2026-12-25 09:17:31.980417','de010785d265cd836c2e84f62c52f045','8dbb73dca77300402dbb4fd511c3dd53','2ab828bd0fa2b070','another phone','renaming the group','','{"name": ""}','{"name": "Sunday Hearts"}',0,NULL,NULL);
INSERT INTO "changes" VALUES(8,1,6,'details','2026-12-25 09:17:32.008338','94c59850beabd659a08b0ae26c002921','966535cdc09089f3c8df2bdfdb9a6d19','2ab828bd0fa2b070','another phone','changing the date or note','Was: 2026-03-14; no note
Now: 2026-03-14; At the cabin','{"note": ""}','{"note": "At the cabin"}',0,1,NULL);
INSERT INTO "changes" VALUES(9,1,0,'start','2026-12-25 09:17:32.035958','4fe8dec6bd9eb2e3420e11b2b6c5c549','053ca1963756ff08167f8d8a81f4afa8','2ab828bd0fa2b070','another phone','starting the game','Ann, Bob, Cat, Dan
Classic · to 100','{}','{}',0,2,NULL);
INSERT INTO "changes" VALUES(10,1,7,'rematch','2026-12-25 09:17:32.035974','aafea301159b7ef178f48b1b50d89282','053ca1963756ff08167f8d8a81f4afa8','2ab828bd0fa2b070','another phone','starting a rematch','','{"rematch_id": null}','{"rematch_id": 2}',0,1,NULL);
INSERT INTO "changes" VALUES(11,1,1,'hand','2026-12-25 09:17:32.059196','4a96d060e3a6d3470c829c79a7e3c331','5ebfbed26dedbcc66cb7b2fd08858ae4','2ab828bd0fa2b070','another phone','hand 1','Ann 4, Bob 16, Cat 6, Dan 0','{"hand_ids": [], "hand 1": null}','{"hand_ids": [1], "hand 1": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}}',0,2,NULL);
INSERT INTO "changes" VALUES(12,1,2,'hand','2026-12-25 09:17:32.076026','47be8711162cf1e4803298200787c556','5ebfbed26dedbcc66cb7b2fd08858ae4','2ab828bd0fa2b070','another phone','hand 2','Ann 4, Bob 16, Cat 6, Dan 0','{"hand_ids": [1], "hand 2": null}','{"hand_ids": [1, 2], "hand 2": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}}',0,2,NULL);
INSERT INTO "changes" VALUES(13,1,3,'correct','2026-12-25 09:17:32.118666','4141f40269731217de029088629204d4','f7c9bed2e0018aa41937be822249fd9d','2ab828bd0fa2b070','another phone','correcting hand 2','Was: Ann: 4 hearts = 4; Bob: 3 hearts + Q♠ = 16; Cat: 6 hearts = 6; Dan: no hearts = 0; pass right, dealt by Bob
Now: Ann: 4 hearts = 4; Bob: 3 hearts = 3; Cat: 6 hearts = 6; Dan: Q♠ = 13; pass right, dealt by Bob','{"hand 2": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1]}}}','{"hand 2": {"hearts": [4, 3, 6, 0], "taken": {"QS": [3]}}}',0,2,NULL);
INSERT INTO "changes" VALUES(14,1,4,'hand','2026-12-25 09:17:32.141493','db80f496995155ac8ab1d79acd926a4f','f942206608f7edc67c57b731c7d22604','2ab828bd0fa2b070','another phone','hand 3','Ann 26, Bob 0, Cat 0, Dan 0','{"hand_ids": [1, 2], "hand 4": null}','{"hand_ids": [1, 2, 4], "hand 4": {"points": [26, 0, 0, 0], "as_written": true}}',0,2,NULL);
INSERT INTO "changes" VALUES(15,1,5,'turn','2026-12-25 09:17:32.162411','633849c0fc7cf0ce6c64169036533c9c','1b5c1fedd2e9ff90bc500783df37bb9c','2ab828bd0fa2b070','another phone','changing the pass','Was: hold: no pass, dealt by Dan
Now: pass left, dealt by Bob','{"next_pass": null, "next_dealer": null}','{"next_pass": "left", "next_dealer": 1}',0,2,NULL);
INSERT INTO "changes" VALUES(16,1,0,'start','2026-12-25 09:17:32.265213','d0c08e561cdaf9aa7dc462d61f873e77','51aeff7a1592eedc25e3d97222ebfe2f','2ab828bd0fa2b070','another phone','starting the game','Zoë, Bob, 李, Danny
Partnership · to 100 · the J♦ is −10 · the shooter chooses how a moon scores · the sun doubles a moon · no tricks is −5','{}','{}',0,3,NULL);
INSERT INTO "changes" VALUES(17,1,1,'hand','2026-12-25 09:17:32.317882','7480d0c9821d96b0b84360fe5e0b082f','df33a2c6f0587499abc9d00b2fa13ab0','2ab828bd0fa2b070','another phone','hand 1','Zoë & 李 −62, Bob & Danny 0','{"hand_ids": [], "hand 1": null}','{"hand_ids": [1], "hand 1": {"hearts": [13, 0, 0, 0], "taken": {"QS": [0], "JD": [2]}, "moon": "subtract", "sun": true}}',0,3,NULL);
INSERT INTO "changes" VALUES(18,1,2,'hand','2026-12-25 09:17:32.336282','7a17f66af63e1abf08463950e7a6bf25','5e4e796d83b3abb9752f8c83a12d62a4','2ab828bd0fa2b070','another phone','hand 2','Zoë & 李 0, Bob & Danny 11','{"hand_ids": [1], "hand 2": null}','{"hand_ids": [1, 2], "hand 2": {"hearts": [4, 3, 6, 0], "taken": {"QS": [1], "JD": [0]}, "no_tricks": [3]}}',0,3,NULL);
INSERT INTO "changes" VALUES(19,1,3,'stop','2026-12-25 09:17:32.360402','7556372800c5be255b48635948bf91ff','fe1ded1fb7892af6b628e7fc55527fbe','2ab828bd0fa2b070','another phone','calling the game','','{"stopped": null}','{"stopped": "called"}',0,3,NULL);
INSERT INTO "changes" VALUES(20,1,0,'start','2026-12-25 09:17:32.398389','437f4bdea7dfed939f7169cc84636aee','53dd9df7d6540ef53ba0e1702b5376a3','2ab828bd0fa2b070','another phone','starting the game','Ann, Bob, Cat
Spot · to 500','{}','{}',0,4,NULL);
INSERT INTO "changes" VALUES(21,1,1,'hand','2026-12-25 09:17:32.424987','13176af3a82d5e53c6a737716c2ccc40','0855e20bb730eb7451897b35931df933','2ab828bd0fa2b070','another phone','hand 1','Ann 104, Bob 13, Cat 0','{"hand_ids": [], "hand 1": null}','{"hand_ids": [1], "hand 1": {"taken": {"QS": [1], "2H": [0], "3H": [0], "4H": [0], "5H": [0], "6H": [0], "7H": [0], "8H": [0], "9H": [0], "TH": [0], "JH": [0], "QH": [0], "KH": [0], "AH": [0]}}}',0,4,NULL);
INSERT INTO "changes" VALUES(22,1,2,'stop','2026-12-25 09:17:32.450331','35e775b095220f027017999395cd7bbb','8f5c06034aea07dcdda997b563ec0c8e','2ab828bd0fa2b070','another phone','abandoning the game','','{"stopped": null}','{"stopped": "abandoned"}',0,4,NULL);
INSERT INTO "changes" VALUES(23,1,2,'import','2026-12-25 09:17:32.545025','940b74d7df5844cd3ccf1ec87dd15854','0431647406def3588432813ac01a7a81','2ab828bd0fa2b070','another phone','importing 1 game','','{}','{}',0,NULL,NULL);
INSERT INTO "changes" VALUES(24,1,0,'start','2026-12-25 09:17:32.610254','92e86f9d3857cb704de3e0ded02d1a40','0a1d1ad4331bb5a1df1a500250337f67','2ab828bd0fa2b070','another phone','starting the game','Ann, Bob, Cat, Dan
Classic · to 100','{}','{}',0,6,NULL);
INSERT INTO "changes" VALUES(25,1,1,'remove','2026-12-25 09:17:32.632437','cf5c440c1a4f62d4c1b8e3711c47406f','6340cafa7f36e66bf3f77574140dab87','2ab828bd0fa2b070','another phone','deleting the game','','{"deleted": false}','{"deleted": true}',0,6,NULL);
INSERT INTO "changes" VALUES(26,1,3,'players','2026-12-25 09:17:32.675476','442990bd47c32d5c106e31088265d84a','1b8a5be40039285d81641f96ca42647b','2ab828bd0fa2b070','another phone','merging Danny into Dan','','{"7": {"merged_into": null}}','{"7": {"merged_into": 4}}',0,NULL,NULL);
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
INSERT INTO "games" VALUES(1,1,'771c789d00824b4fa0b891881389711b',7,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}',NULL,NULL,NULL,'2026-03-14','At the cabin',0,'past','classic',2,NULL);
INSERT INTO "games" VALUES(2,1,'1f009f4c1b48458eba427c84d3451882',5,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}',NULL,'left',1,'2026-03-15','',0,'playing','classic',NULL,NULL);
INSERT INTO "games" VALUES(3,1,'73c1dd3e0dfb42cfa642949832695faa',3,'{"variant": "classic", "queen_points": 13, "bonus_card": "JD", "partners": true, "target": 100, "hand_limit": null, "moon": "choice", "moon_cap": null, "sun": true, "no_tricks_bonus": true, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}','called',NULL,NULL,'2026-03-16','',0,'past','partners',NULL,NULL);
INSERT INTO "games" VALUES(4,1,'33bccd4a023c4122819f606a329a872b',2,'{"variant": "spot", "queen_points": 13, "bonus_card": null, "partners": false, "target": 500, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "hold"]}','abandoned',NULL,NULL,'2026-03-17','',0,'past','spot',NULL,NULL);
INSERT INTO "games" VALUES(5,1,'sheet-d3eb28e7f13591c67a814f04-1',1,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}','called',NULL,NULL,'','',0,'past','classic',NULL,23);
INSERT INTO "games" VALUES(6,1,'8c2730bb75ce42fcb5d931ae55c16d6b',1,'{"variant": "classic", "queen_points": 13, "bonus_card": null, "partners": false, "target": 100, "hand_limit": null, "moon": "add", "moon_cap": null, "sun": false, "no_tricks_bonus": false, "reset_to": null, "tie": "share", "passing": ["left", "right", "across", "hold"]}',NULL,NULL,NULL,'2026-12-25','',1,'deleted','classic',NULL,NULL);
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
INSERT INTO "groups" VALUES(1,'6980766de192ca7755918b42ce420187','Sunday Hearts',3,'949067764dbe9fc3','2026-12-25 09:17:31.612471',NULL);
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
CREATE INDEX ix_games_group_id_id ON games (group_id, id);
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
