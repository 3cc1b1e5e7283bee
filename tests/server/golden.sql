-- A database of schema 1. Every later release must open it, so never regenerate it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE chat (
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    time REAL NOT NULL,
    name TEXT,
    seat TEXT,
    text TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
INSERT INTO "chat" VALUES('4mtabh7kfbd4q6hw',1,1.79818165522297763831e+09,NULL,NULL,'Bob took seat 2.');
INSERT INTO "chat" VALUES('4mtabh7kfbd4q6hw',2,1.7981816552409162521e+09,NULL,NULL,'Player 3 took seat 3.');
INSERT INTO "chat" VALUES('4mtabh7kfbd4q6hw',3,1.79818165567525076872e+09,NULL,NULL,'Bob gave Player 3''s seat to a bot.');
INSERT INTO "chat" VALUES('4mtabh7kfbd4q6hw',4,1.79818165610887742041e+09,'Bob','p2','Olá');
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    origin TEXT NOT NULL,
    position TEXT NOT NULL,
    record TEXT NOT NULL,
    awaited TEXT NOT NULL,
    move_count INTEGER NOT NULL,
    result TEXT,
    updated REAL NOT NULL
);
INSERT INTO "games" VALUES('4mtabh7kfbd4q6hw','{"setup":{"rules":"base","players":3,"epidemics":4,"seed":7,"roles":["dispatcher","medic","scientist"],"options":[],"settings":{}}}','{"format":1,"rules":"base","options":[],"settings":{},"epidemics":4,"players":[{"role":"dispatcher","city":"atlanta","hand":["bogota","cairo","essen"]},{"role":"medic","city":"osaka","hand":["moscow","new-york","san-francisco","washington"]},{"role":"scientist","city":"paris","hand":["algiers","karachi","los-angeles","riyadh","airlift"]}],"turn":"p1","phase":"actions","actions_left":4,"cubes":{"atlanta":{"blue":3,"yellow":1},"bogota":{"yellow":3},"chennai":{"black":3},"chicago":{"blue":1},"kolkata":{"black":3},"los-angeles":{"yellow":3},"madrid":{"blue":1},"manila":{"red":3},"mexico-city":{"yellow":2},"miami":{"blue":1,"yellow":3},"milan":{"blue":1},"shanghai":{"red":2},"sydney":{"red":1},"tehran":{"black":2},"washington":{"blue":1,"yellow":1}},"stations":["atlanta"],"cured":[],"eradicated":[],"outbreaks":2,"epidemics_drawn":1,"player_discard":["khartoum","tehran","mexico-city","osaka","johannesburg","madrid"],"infection_discard":["chennai","tehran","bogota","miami","atlanta","los-angeles"],"removed":{"player":[],"infection":[]},"result":null,"memory":{},"seed":7,"events":["airlift","forecast","government-grant","one-quiet-night","resilient-population"],"player_deck":["mumbai","santiago","hong-kong","resilient-population","sao-paulo","forecast","epidemic","tokyo","kinshasa","government-grant","one-quiet-night","chennai","taipei","montreal","buenos-aires","baghdad","epidemic","delhi","jakarta","paris","manila","st-petersburg","ho-chi-minh-city","kolkata","shanghai","lima","lagos","seoul","epidemic","beijing","london","chicago","atlanta","sydney","milan","bangkok","miami","istanbul"],"infection_deck":["manila","sydney","shanghai","kolkata","milan","washington","mexico-city","madrid","essen","hong-kong","tokyo","st-petersburg","buenos-aires","seoul","algiers","bangkok","istanbul","taipei","santiago","baghdad","khartoum","lima","osaka","moscow","chicago","karachi","san-francisco","jakarta","delhi","beijing","johannesburg","kinshasa","new-york","cairo","montreal","london","riyadh","lagos","mumbai","paris","ho-chi-minh-city","sao-paulo"],"known":{"events":true,"player_top":0,"player_piles":[{"size":2,"epidemics":0},{"size":12,"epidemics":1},{"size":12,"epidemics":1},{"size":12,"epidemics":1}],"infection_layers":[8,34]},"chance":{"refills":0,"rolls":0}}','{"host":"4358a54a7408a8247d475fa739a77dcdd1ff1a77f6854f1b351f84a1a5771451","seats":{"p1":{"name":"Ann","member":"4358a54a7408a8247d475fa739a77dcdd1ff1a77f6854f1b351f84a1a5771451","bot":null,"wait":true,"link":null,"plan":[]},"p2":{"name":"Bob","member":"cb618501d8b2257eeb89f381f0839901408c3b30fd22b3e77a62530d7d17c408","bot":null,"wait":true,"link":"0724593e013729c4853c2db38c39bcee6c30cec24e4c7b3592ff5063e19b6475","plan":[["atlanta","miami"]]},"p3":{"name":"Bot 3","member":null,"bot":"quick","wait":true,"link":null,"plan":[]}},"settings":{"consent":true,"deep_undo":true,"pace":"normal"},"started":true,"revision":30,"marks":["known-deal"],"source":null,"exposed":false,"notices":[],"earlier_moves":[],"names":{},"bots_paused":false,"request":{"id":2,"kind":"move","seat":"p1","label":"Drive p2 to Taipei","waiting":["p2"],"asked":["p2"],"moves":["drive taipei pawn p2"]},"requests_made":2,"passed":[],"skipping":[],"unwilling":[]}','p2',30,NULL,1.79818165610937619213e+09);
CREATE TABLE members (
    member TEXT NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (member, game)
) WITHOUT ROWID;
INSERT INTO "members" VALUES('4358a54a7408a8247d475fa739a77dcdd1ff1a77f6854f1b351f84a1a5771451','4mtabh7kfbd4q6hw');
INSERT INTO "members" VALUES('cb618501d8b2257eeb89f381f0839901408c3b30fd22b3e77a62530d7d17c408','4mtabh7kfbd4q6hw');
CREATE TABLE moves (
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    cause TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',1,'direct khartoum','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',2,'direct tehran','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',3,'direct mexico-city','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',4,'pass','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',5,'next','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',6,'next','table');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',7,'next','table');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',8,'drive washington','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',9,'treat blue','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',10,'pass','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',11,'next','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',12,'next','table');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',13,'next','table');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',14,'direct osaka pawn p2','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',15,'pass','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',16,'next','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',17,'next','table');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',18,'next','table');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',19,'next','table');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',20,'pass','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',21,'next','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',22,'next','table');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',23,'next','table');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',24,'direct johannesburg','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',25,'drive khartoum','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',26,'direct madrid','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',27,'drive paris','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',28,'next','person');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',29,'next','table');
INSERT INTO "moves" VALUES('4mtabh7kfbd4q6hw',30,'next','table');
COMMIT;
