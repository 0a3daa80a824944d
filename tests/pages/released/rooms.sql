BEGIN TRANSACTION;
CREATE TABLE entries (
    room TEXT, stop INT, round INT, seat INT, given TEXT, mark TEXT, draft TEXT, stamp REAL, removed INT,
    PRIMARY KEY (room, stop, round, seat),
    FOREIGN KEY (room, seat) REFERENCES seats ON DELETE CASCADE);
INSERT INTO "entries" VALUES('ABCD2345',0,1,1,'2','right','answer=2',5.0,0);
INSERT INTO "entries" VALUES('ABCD2345',1,1,1,'2 3','right','v=1&step=circle&answer=%21&mode=trace&a=0_0&pen=2_3&marks=2_3~',9.0,0);
CREATE TABLE lectures (room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, file TEXT);
INSERT INTO "lectures" VALUES('ABCD2345','{
 "format": "distance-playground-lecture",
 "version": 2,
 "title": "",
 "stops": [
  {
   "choices": [
    "=1+1",
    "<b>No</b>"
   ],
   "right": 2,
   "takeaway": "The secret takeaway",
   "page": "slide",
   "caption": "=Ready?"
  },
  {
   "page": "unit_balls",
   "scene": "step=circle"
  }
 ]
}');
CREATE TABLE rooms (
    code TEXT PRIMARY KEY, key TEXT, language TEXT, state TEXT, turn INT, beat INT, tick INT, used REAL);
INSERT INTO "rooms" VALUES('ABCD2345','4d8307c80f0f6e06d85a34f68c33ddc7d269e54303ef10baf7c3396887b9532b','en','{"index":1,"rounds":{},"revealed":[0],"exploring":false,"weights":[1.0,1.0,1.0,1.0,1.0],"rehearsing":false,"screen":"stop","network":0,"closed":false,"just_revealed":false}',4,3,7,1.79891255780560564998e+09);
CREATE TABLE seats (
    room TEXT REFERENCES rooms ON DELETE CASCADE, number INT, secret TEXT, simulated INT,
    PRIMARY KEY (room, number), UNIQUE (room, secret));
INSERT INTO "seats" VALUES('ABCD2345',1,'4b4ad1506144b79b4de8dab54c125dc4f60cdf0b1b8a74cd847f2e7a881cacaa',0);
COMMIT;
