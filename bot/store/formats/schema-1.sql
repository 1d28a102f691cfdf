-- Columns of JSON hold the dataclasses of bot/table and bot/screens. Times are Unix seconds.

CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    person TEXT NOT NULL
);

-- The ids of handled updates, by which a repeated one is known.
CREATE TABLE updates (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL
);

CREATE TABLE clock (
    beat REAL,
    downtime REAL NOT NULL
);
INSERT INTO clock VALUES (NULL, 0);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    state TEXT NOT NULL,
    computer_to_act INTEGER NOT NULL DEFAULT 0,
    alarm REAL -- In running time.
);
CREATE INDEX tables_for_computer ON tables (id) WHERE computer_to_act;
CREATE INDEX tables_by_alarm ON tables (alarm) WHERE alarm IS NOT NULL;

-- One row for each person at a table.
CREATE TABLE seats (
    person_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    friend_id INTEGER,
    drill INTEGER NOT NULL,
    won INTEGER, -- NULL while the match runs.
    used INTEGER NOT NULL, -- Highest at the table that the person used last.
    PRIMARY KEY (person_id, table_id)
) WITHOUT ROWID;
CREATE INDEX seats_by_table ON seats (table_id);
CREATE INDEX seats_by_use ON seats (person_id, used);

CREATE TABLE invites (
    code TEXT PRIMARY KEY,
    host_id INTEGER NOT NULL,
    open_until REAL NOT NULL,
    invite TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX invites_by_host ON invites (host_id, open_until);

-- Finished games, played at a table or read from a file.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    series INTEGER, -- The id of its match's first game.
    number INTEGER NOT NULL,
    table_id INTEGER,
    ended REAL NOT NULL,
    seats TEXT NOT NULL,
    sheet TEXT NOT NULL,
    hinted TEXT NOT NULL,
    review BLOB -- JSON, compressed with zlib.
);
CREATE INDEX games_by_series ON games (series);
CREATE INDEX games_by_table ON games (table_id);

-- Who may open a game. The other columns are set where it counts towards their statistics.
CREATE TABLE results (
    person_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    variant TEXT,
    level TEXT,
    friend_id INTEGER,
    points INTEGER, -- Negative when lost.
    rolls INTEGER,
    doubles INTEGER,
    their_rolls INTEGER,
    their_doubles INTEGER,
    pr REAL,
    luck REAL,
    their_luck REAL,
    PRIMARY KEY (person_id, game_id)
) WITHOUT ROWID;
CREATE INDEX results_by_game ON results (game_id);

-- Blunders that their maker has yet to get right.
CREATE TABLE blunders (
    person_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    decision INTEGER NOT NULL,
    served INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (person_id, game_id, decision)
) WITHOUT ROWID;
CREATE INDEX blunders_by_game ON blunders (game_id);

CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    turn INTEGER NOT NULL,
    uploader_id INTEGER,
    job TEXT NOT NULL
);

CREATE TABLE feedback (
    id INTEGER PRIMARY KEY,
    day TEXT NOT NULL,
    text TEXT NOT NULL
);

-- What each chat is still owed, in order. A letter replaces an unsent one with the same slot.
CREATE TABLE letters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER NOT NULL,
    slot TEXT,
    message_id INTEGER, -- To edit. Without it, the slot's message is edited if there is one.
    content TEXT NOT NULL,
    UNIQUE (chat_id, slot)
);

-- The messages that have shown each slot. The newest is the live one.
CREATE TABLE messages (
    chat_id INTEGER NOT NULL,
    slot TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    shown REAL NOT NULL DEFAULT 0,
    buried INTEGER NOT NULL DEFAULT 0, -- The slot's next letter goes into a new message.
    PRIMARY KEY (chat_id, slot, message_id)
) WITHOUT ROWID;

-- Only chats that cannot be written to: blocked ones, and groups that have a new id.
CREATE TABLE closed_chats (
    id INTEGER PRIMARY KEY,
    moved_to INTEGER
);
