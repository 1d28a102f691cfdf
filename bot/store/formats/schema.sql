-- The present format, from which a new database is made. A new column goes last, as a migration adds it.
-- Times are Unix seconds, unless a comment says running time: that leaves out the bot's downtime.
-- A side is 0 or 1. Lists of numbers or words are separated by spaces. Actions are one to a line, as
-- engine/match/actions.py writes them. docs/database.md describes the columns that hold JSON.

CREATE TABLE people (
    id INTEGER PRIMARY KEY, -- Telegram's, which is also that of their private chat.
    name TEXT NOT NULL,
    device_language TEXT NOT NULL,
    variant TEXT NOT NULL, -- This and the next five: their last choices for a new table.
    level TEXT NOT NULL,
    scoring TEXT NOT NULL,
    length INTEGER NOT NULL,
    koks INTEGER NOT NULL,
    clock TEXT NOT NULL,
    has_played INTEGER NOT NULL,
    feedback_day INTEGER NOT NULL,
    feedback_count INTEGER NOT NULL,
    leaving INTEGER NOT NULL DEFAULT 0,
    settings TEXT NOT NULL DEFAULT '{}', -- JSON: only those that differ from their defaults.
    has_chosen INTEGER NOT NULL DEFAULT 1, -- Until they have, the game follows their language.
    was_offered_icon INTEGER NOT NULL DEFAULT 0 -- For their phone's home screen.
);

-- Whom a person has played, and how often they won.
CREATE TABLE contacts (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    other_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    name TEXT NOT NULL, -- The other's, when they last met.
    namesake INTEGER NOT NULL,
    single_games_won INTEGER NOT NULL DEFAULT 0,
    matches_won INTEGER NOT NULL DEFAULT 0,
    linked_match INTEGER, -- Their last that began with a link or a challenge. NULL if the other cannot be challenged.
    challenges INTEGER NOT NULL DEFAULT 0, -- Sent to the other since that match.
    PRIMARY KEY (person_id, other_id)
) WITHOUT ROWID;
CREATE INDEX contacts_by_other ON contacts (other_id);

-- Each person's running score against each level of the computer.
CREATE TABLE level_scores (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    level TEXT NOT NULL,
    is_match INTEGER NOT NULL, -- Matches and single games are counted apart.
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (person_id, level, is_match)
) WITHOUT ROWID;

-- Only for a game in which the person has a rated result.
CREATE TABLE ratings (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    variant TEXT NOT NULL,
    points REAL NOT NULL,
    experience INTEGER NOT NULL,
    PRIMARY KEY (person_id, variant)
) WITHOUT ROWID;
CREATE INDEX ratings_by_points ON ratings (variant, points);

-- Who is looking for an opponent. A row goes when its search ends.
CREATE TABLE searches (
    person_id INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    variant TEXT NOT NULL,
    rating REAL NOT NULL,
    began REAL NOT NULL,
    partner_id INTEGER UNIQUE, -- The two are held for each other until both are ready.
    answer_by REAL, -- Set while "Ready" is awaited.
    confirmed INTEGER NOT NULL
);

-- Whom a person has asked never to meet again.
CREATE TABLE avoided (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    other_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    PRIMARY KEY (person_id, other_id)
) WITHOUT ROWID;
CREATE INDEX avoided_by_other ON avoided (other_id);

-- Every match or single game, played at a table or read from a file.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- Exercises draw their ids from the same sequence.
    origin TEXT NOT NULL,
    rated INTEGER NOT NULL DEFAULT 0,
    club INTEGER,
    topic INTEGER,
    variant TEXT NOT NULL,
    scoring TEXT NOT NULL,
    length INTEGER NOT NULL,
    koks INTEGER NOT NULL,
    crawford_rule INTEGER NOT NULL,
    jacoby_rule INTEGER NOT NULL,
    running INTEGER NOT NULL,
    winner INTEGER, -- NULL while it runs, if it was called off, and for a file that just stops.
    ending TEXT,
    walkover INTEGER NOT NULL DEFAULT 0,
    helped INTEGER NOT NULL DEFAULT 0 -- By a hint or the tutor, so that a win beats no rung of the ladder.
);
CREATE INDEX matches_by_club ON matches (club, running) WHERE club IS NOT NULL;

CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    person_id INTEGER, -- NULL for the computer, for somebody forgotten, and for an opponent in a file.
    name TEXT NOT NULL,
    level TEXT,
    namesake INTEGER NOT NULL,
    rating REAL, -- In a rated match: at its start, and after its result once there is a change.
    rating_change REAL,
    phrases INTEGER NOT NULL DEFAULT 0, -- How many were said from this seat, and when the last was.
    spoke REAL NOT NULL DEFAULT 0,
    running INTEGER NOT NULL, -- As in the match, for the index.
    serial INTEGER, -- Which of the person's tables this is. NULL in a file's match.
    PRIMARY KEY (match_id, side)
) WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person_id, running, match_id);
CREATE INDEX seats_by_serial ON seats (person_id, serial) WHERE serial IS NOT NULL;

-- The present game of a match that is or was played here.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    game INTEGER NOT NULL,
    earlier_actions INTEGER NOT NULL,
    score TEXT NOT NULL, -- At the game's start.
    crawford INTEGER NOT NULL,
    actions TEXT NOT NULL,
    hinted TEXT NOT NULL, -- Indices of actions.
    hint TEXT, -- An action, or "roll", as is the next.
    held TEXT, -- For the tutor.
    first_tries TEXT NOT NULL DEFAULT '', -- What the tutor stopped: an action's index and a move to a line.
    offers TEXT NOT NULL DEFAULT '', -- Side, margin, side, margin…
    offered TEXT NOT NULL DEFAULT '',
    wants_rematch TEXT NOT NULL, -- Sides.
    seeds TEXT NOT NULL, -- The last secret of each chain.
    numbers TEXT NOT NULL,
    secret_in_use INTEGER NOT NULL,
    thrown INTEGER NOT NULL,
    runs TEXT NOT NULL, -- First roll, secret, number A, number B, and so on for each run.
    clock TEXT NOT NULL,
    bank_0 REAL NOT NULL DEFAULT 0,
    bank_1 REAL NOT NULL DEFAULT 0,
    since REAL NOT NULL, -- Running time, as are the next and the alarm.
    running_from REAL,
    used REAL NOT NULL DEFAULT 0,
    paused INTEGER NOT NULL DEFAULT 0,
    rung TEXT NOT NULL,
    alarm REAL, -- Nothing is due before this.
    awaits_computer INTEGER NOT NULL,
    own_numbers TEXT NOT NULL DEFAULT '0 1', -- The sides whose number was set after the present fingerprint.
    restarted INTEGER NOT NULL DEFAULT 0, -- The present chain began because a backup was restored.
    reason TEXT, -- For the hint or the tutor's warning, as JSON.
    recording TEXT, -- JSON, as is the next. A recording's earlier games are here, and not among the games.
    likely TEXT,
    waived_cube INTEGER NOT NULL DEFAULT 0,
    automatic TEXT NOT NULL DEFAULT '' -- The sides whose race is being finished for them.
);
CREATE INDEX tables_for_computer ON tables (id) WHERE awaits_computer;
CREATE INDEX tables_by_alarm ON tables (alarm) WHERE alarm IS NOT NULL;

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    ended REAL NOT NULL,
    winner INTEGER, -- This and the next three are NULL for a game in a file that just stops.
    margin INTEGER,
    points INTEGER,
    ending TEXT,
    score TEXT NOT NULL,
    crawford INTEGER NOT NULL,
    hinted TEXT NOT NULL,
    actions TEXT NOT NULL,
    first_tries TEXT NOT NULL DEFAULT '',
    UNIQUE (match_id, number)
);

-- The verdicts on a stretch of a running game. They go once its review is stored.
CREATE TABLE partial_reviews (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    game INTEGER NOT NULL, -- Its number in the match.
    first INTEGER NOT NULL, -- The index of the first of these actions.
    net TEXT NOT NULL,
    actions TEXT NOT NULL,
    verdicts BLOB NOT NULL, -- As a review's.
    UNIQUE (match_id, game, first)
);

-- The matches that came from files. The sender holds both seats, unless they have said which is theirs.
CREATE TABLE uploads (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    person_id INTEGER NOT NULL,
    file INTEGER, -- The id of the job that read it, which the matches of a zip share.
    settled INTEGER NOT NULL DEFAULT 0, -- They have said which player they are, or that they are neither.
    faults TEXT NOT NULL DEFAULT '[]', -- JSON: the first few, each as kind, game, move, side, line and rule.
    fault_count INTEGER NOT NULL DEFAULT 0,
    date TEXT -- The day that the file names, as 2024-02-29. Its games ended at that day's noon.
);
CREATE INDEX uploads_by_file ON uploads (file);
CREATE INDEX uploads_unsettled ON uploads (person_id) WHERE NOT settled;

-- Every pair of copies of one game that a person has. The lesser copy is always from a file of theirs.
CREATE TABLE copies (
    lesser_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    better_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    person_id INTEGER NOT NULL,
    PRIMARY KEY (lesser_id, better_id)
) WITHOUT ROWID;
CREATE INDEX copies_by_better ON copies (better_id);

-- A game gives way to a better copy of it, for as long as one side of that copy is its owner's.
CREATE VIEW counted_games AS SELECT * FROM games WHERE NOT EXISTS (
    SELECT 1 FROM copies JOIN games better ON better.id = better_id WHERE lesser_id = games.id
    AND (SELECT count(*) FROM seats WHERE match_id = better.match_id AND person_id = copies.person_id) = 1
);

-- The names that a person has in files, case-folded.
CREATE TABLE aliases (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (person_id, name)
) WITHOUT ROWID;

CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    net TEXT NOT NULL, -- Empty where it was not recorded.
    depth INTEGER NOT NULL,
    verdicts BLOB NOT NULL -- JSON, compressed with zlib.
);

-- Each side's figures in a game. Decisions, loss and luck come with the review.
CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side INTEGER NOT NULL,
    rolls INTEGER NOT NULL,
    doubles INTEGER NOT NULL,
    decisions INTEGER,
    loss REAL,
    luck REAL,
    sorted INTEGER NOT NULL DEFAULT 0, -- Its mistakes are in the next table, and in practice.
    PRIMARY KEY (game_id, side)
) WITHOUT ROWID;

-- People's marked decisions, under the headings of engine/review/themes.py.
CREATE TABLE mistakes (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    decision INTEGER NOT NULL, -- Its number in that game's review.
    side INTEGER NOT NULL,
    category TEXT NOT NULL,
    phase TEXT NOT NULL,
    theme TEXT NOT NULL,
    loss REAL NOT NULL,
    PRIMARY KEY (game_id, decision)
) WITHOUT ROWID;

CREATE TABLE exercises (
    id INTEGER PRIMARY KEY,
    person_id INTEGER NOT NULL,
    game_id INTEGER REFERENCES games ON DELETE CASCADE,
    decision INTEGER, -- Its number in that game's review.
    variant TEXT NOT NULL,
    scoring TEXT NOT NULL,
    length INTEGER NOT NULL,
    koks INTEGER NOT NULL,
    crawford_rule INTEGER NOT NULL,
    jacoby_rule INTEGER NOT NULL,
    score TEXT NOT NULL,
    crawford INTEGER NOT NULL,
    hinted TEXT NOT NULL DEFAULT '',
    actions TEXT NOT NULL, -- They lead to the decision.
    answer_key TEXT NOT NULL, -- JSON, as is the verdict.
    version INTEGER NOT NULL,
    open INTEGER NOT NULL,
    answer TEXT,
    verdict TEXT,
    due REAL, -- When practice is to serve it: 0 for a new one, NULL for never.
    touched REAL NOT NULL,
    topic TEXT, -- A theme, 'cube', 'kept' or 'openings'.
    drilled INTEGER NOT NULL DEFAULT 0, -- It was last served for its topic.
    stability REAL, -- This and the next are FSRS's, from the first answer on.
    difficulty REAL,
    tested REAL,
    shelved REAL, -- Its due time, put aside while its side of an upload is not the person's.
    lesson TEXT, -- This and the next: the task that it sets.
    task INTEGER,
    left_table INTEGER, -- The game that was left for the lesson.
    UNIQUE (game_id, decision, person_id)
);
CREATE INDEX exercises_by_person ON exercises (person_id, due);
CREATE INDEX exercises_by_topic ON exercises (person_id, topic, variant, due);
CREATE INDEX exercises_open ON exercises (person_id, touched) WHERE open;
CREATE INDEX exercises_by_age ON exercises (touched) WHERE due IS NULL;

-- Positions that people have asked about.
CREATE TABLE analyses (
    id INTEGER PRIMARY KEY, -- From the sequence of matches.
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    variant TEXT NOT NULL,
    scoring TEXT NOT NULL,
    length INTEGER NOT NULL,
    koks INTEGER NOT NULL,
    crawford_rule INTEGER NOT NULL,
    jacoby_rule INTEGER NOT NULL,
    score TEXT NOT NULL,
    crawford INTEGER NOT NULL,
    hinted TEXT NOT NULL,
    actions TEXT NOT NULL, -- They lead to the decision.
    version INTEGER NOT NULL,
    played TEXT, -- JSON: the steps of the person's own play.
    findings TEXT, -- JSON.
    work TEXT, -- What is under way: search, deeper, look or rollout.
    share REAL NOT NULL, -- How much of it is done.
    touched REAL NOT NULL
);
CREATE INDEX analyses_by_person ON analyses (person_id, touched);
CREATE INDEX analyses_by_age ON analyses (touched);

CREATE TABLE puzzles (
    day INTEGER NOT NULL, -- Since 1970, by UTC.
    variant TEXT NOT NULL,
    scoring TEXT NOT NULL,
    length INTEGER NOT NULL,
    koks INTEGER NOT NULL,
    crawford_rule INTEGER NOT NULL,
    jacoby_rule INTEGER NOT NULL,
    score TEXT NOT NULL,
    crawford INTEGER NOT NULL,
    hinted TEXT NOT NULL,
    actions TEXT NOT NULL, -- They lead to the decision.
    answer_key TEXT NOT NULL, -- JSON, as an exercise's.
    tried INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    PRIMARY KEY (day, variant)
) WITHOUT ROWID;

CREATE TABLE puzzle_attempts (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    day INTEGER NOT NULL,
    variant TEXT NOT NULL,
    exercise_id INTEGER NOT NULL UNIQUE,
    solved INTEGER, -- NULL until they answer or give up.
    streak INTEGER NOT NULL,
    PRIMARY KEY (person_id, day, variant),
    FOREIGN KEY (day, variant) REFERENCES puzzles ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX puzzle_attempts_by_day ON puzzle_attempts (day, variant);

CREATE TABLE lessons (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    variant TEXT NOT NULL,
    lesson TEXT NOT NULL, -- Its name, or 'openings'.
    done INTEGER NOT NULL, -- The tasks done, or the openings met.
    PRIMARY KEY (person_id, variant, lesson)
) WITHOUT ROWID;

CREATE TABLE invites (
    code TEXT PRIMARY KEY,
    host_id INTEGER NOT NULL,
    guest_id INTEGER, -- A challenge names its guest by this or the next, while it is open.
    guest_username TEXT,
    club INTEGER,
    topic INTEGER,
    variant TEXT NOT NULL,
    scoring TEXT NOT NULL,
    length INTEGER NOT NULL,
    koks INTEGER NOT NULL,
    crawford_rule INTEGER NOT NULL,
    jacoby_rule INTEGER NOT NULL,
    clock TEXT NOT NULL,
    expires REAL NOT NULL,
    closed TEXT
) WITHOUT ROWID;
CREATE INDEX invites_by_host ON invites (host_id, closed);
CREATE INDEX invites_by_guest ON invites (guest_id) WHERE guest_id IS NOT NULL;
CREATE INDEX invites_by_username ON invites (guest_username) WHERE guest_username IS NOT NULL;
CREATE INDEX invites_by_age ON invites (closed, expires);

-- Since when a person has been offered inline invites. One sealed earlier is from before they were forgotten.
CREATE TABLE inviters (
    person_id INTEGER PRIMARY KEY,
    since INTEGER NOT NULL
);

-- A club is known by the id that its group had first, here as in matches and invites.
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    club INTEGER NOT NULL,
    number INTEGER NOT NULL,
    began REAL NOT NULL,
    ended REAL
);
CREATE UNIQUE INDEX seasons_current ON seasons (club) WHERE ended IS NULL;

CREATE TABLE tallies (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    variant TEXT NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    rating REAL NOT NULL, -- After the last of these matches.
    PRIMARY KEY (season_id, variant, person_id)
) WITHOUT ROWID;
CREATE INDEX tallies_by_person ON tallies (person_id);

-- Who has turned to the bot inside which group.
CREATE TABLE members (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    club INTEGER NOT NULL,
    PRIMARY KEY (person_id, club)
) WITHOUT ROWID;

CREATE TABLE guests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    club INTEGER NOT NULL,
    name TEXT NOT NULL
);
CREATE INDEX guests_by_club ON guests (club);

-- A row for each player of each match in a club. The player and the opponent are each a person or a guest.
CREATE TABLE club_results (
    id INTEGER PRIMARY KEY,
    club INTEGER NOT NULL,
    season_id INTEGER, -- NULL for a match from format 2.
    tournament_id INTEGER, -- This and the next: only for a match at a real board.
    pairing INTEGER,
    person_id INTEGER REFERENCES people ON DELETE CASCADE,
    guest_id INTEGER REFERENCES guests ON DELETE CASCADE,
    opponent_id INTEGER REFERENCES people ON DELETE SET NULL,
    opponent_guest_id INTEGER REFERENCES guests ON DELETE SET NULL,
    variant TEXT NOT NULL,
    length INTEGER NOT NULL,
    has_won INTEGER NOT NULL,
    points INTEGER,
    conceded INTEGER,
    at REAL NOT NULL,
    change REAL NOT NULL -- Of the player's rating in the club.
);
CREATE INDEX club_results_by_club ON club_results (club, variant);
CREATE INDEX club_results_by_season ON club_results (season_id);
CREATE INDEX club_results_by_pairing ON club_results (tournament_id, pairing) WHERE tournament_id IS NOT NULL;
CREATE INDEX club_results_by_person ON club_results (person_id, club, variant);
CREATE INDEX club_results_by_guest ON club_results (guest_id, club, variant);
CREATE INDEX club_results_by_opponent ON club_results (opponent_id);
CREATE INDEX club_results_by_opponent_guest ON club_results (opponent_guest_id);

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    club INTEGER NOT NULL,
    topic INTEGER,
    format TEXT NOT NULL,
    variant TEXT NOT NULL,
    scoring TEXT NOT NULL,
    length INTEGER NOT NULL,
    koks INTEGER NOT NULL,
    clock TEXT NOT NULL,
    round_time INTEGER NOT NULL, -- Seconds.
    stage TEXT NOT NULL,
    deadline REAL NOT NULL, -- Running time, as is the alarm.
    alarm REAL,
    touched REAL NOT NULL,
    at_boards INTEGER NOT NULL DEFAULT 0,
    name TEXT NOT NULL DEFAULT '',
    number INTEGER NOT NULL DEFAULT 1, -- Among the club's.
    step INTEGER NOT NULL DEFAULT 1, -- Of its draft.
    organiser INTEGER REFERENCES people ON DELETE SET NULL, -- Who started it.
    began REAL,
    last_round INTEGER NOT NULL DEFAULT 0 -- Where an admin has cut a Swiss short.
);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
CREATE INDEX tournaments_by_club ON tournaments (club);
CREATE INDEX tournaments_by_alarm ON tournaments (alarm) WHERE alarm IS NOT NULL;

CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player INTEGER NOT NULL, -- From 0: as they joined, and from the start on by seed.
    person_id INTEGER REFERENCES people ON DELETE SET NULL,
    has_left INTEGER NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0, -- They have left by an admin's decision.
    guest_id INTEGER REFERENCES guests ON DELETE SET NULL,
    PRIMARY KEY (tournament_id, player)
) WITHOUT ROWID;
CREATE INDEX entrants_by_guest ON entrants (guest_id);
CREATE INDEX entrants_by_person ON entrants (person_id);

CREATE TABLE pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    player_0 INTEGER, -- NULL for a bye.
    player_1 INTEGER,
    ready_0 REAL, -- When each last pressed Ready, in running time.
    ready_1 REAL,
    match_id INTEGER,
    verdict TEXT, -- NULL while it is open.
    winner INTEGER, -- A player.
    score TEXT,
    board INTEGER, -- The number of a real one.
    report TEXT, -- A score that is not confirmed yet, and the side that has reported it.
    reporter INTEGER,
    disputed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
CREATE INDEX pairings_by_match ON pairings (match_id) WHERE match_id IS NOT NULL;

-- For how many seconds each side has kept a tournament's match waiting.
CREATE TABLE time_used (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    by_0 REAL NOT NULL,
    by_1 REAL NOT NULL,
    side INTEGER, -- The one that is awaited now, and from what running time.
    since REAL NOT NULL
);

CREATE TABLE watchers (
    person_id INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    began REAL NOT NULL
);
CREATE INDEX watchers_by_match ON watchers (match_id);

-- The clubs that get the daily puzzle.
CREATE TABLE subscriptions (
    club INTEGER NOT NULL,
    variant TEXT NOT NULL,
    topic INTEGER,
    due REAL NOT NULL,
    asked REAL NOT NULL, -- When the puzzle that is due was last found to be missing.
    PRIMARY KEY (club, variant)
) WITHOUT ROWID;
CREATE INDEX subscriptions_by_due ON subscriptions (due);

CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    details TEXT NOT NULL, -- JSON.
    UNIQUE (person_id, kind, details)
);

CREATE TABLE feedback (
    id INTEGER PRIMARY KEY,
    day TEXT NOT NULL,
    text TEXT NOT NULL
);

CREATE TABLE clock (
    beat REAL, -- When the bot was last known to be up.
    downtime REAL NOT NULL
);

INSERT INTO clock VALUES (NULL, 0);
INSERT INTO sqlite_sequence VALUES ('matches', 0); -- Exercises and analyses may be the first to draw on it.

-- The rest belongs to the chat.

-- The ids of handled updates, by which a repeated one is known.
CREATE TABLE updates (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL
);
CREATE INDEX updates_by_age ON updates (at);

-- Only chats of which there is something to remember.
CREATE TABLE chats (
    id INTEGER PRIMARY KEY,
    closed INTEGER NOT NULL DEFAULT 0, -- The bot may not write there.
    moved_to INTEGER, -- A group's id since it became a supergroup.
    language TEXT NOT NULL DEFAULT 'en', -- A group's.
    no_photos_until REAL NOT NULL DEFAULT 0,
    has_language INTEGER NOT NULL DEFAULT 0, -- A group's language has been settled.
    title TEXT NOT NULL DEFAULT '', -- A group's.
    awaited TEXT -- The command that the next message completes.
);
CREATE INDEX chats_by_new_id ON chats (moved_to) WHERE moved_to IS NOT NULL;

-- Pictures that go to many chats, and that Telegram has already.
CREATE TABLE photos (
    digest TEXT PRIMARY KEY, -- SHA-256.
    file_id TEXT NOT NULL,
    at REAL NOT NULL
) WITHOUT ROWID;

-- A play in the making on the keypad, at a table or in an exercise.
CREATE TABLE drafts (
    board_id INTEGER PRIMARY KEY,
    version INTEGER NOT NULL, -- It is void once the board has moved on.
    draft TEXT NOT NULL -- JSON.
);

-- What each chat is still owed, in order. A message replaces an unsent one with the same slot.
CREATE TABLE outgoing (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER NOT NULL,
    topic INTEGER,
    slot TEXT,
    message_id INTEGER, -- To edit. Without it, the slot's message is edited if there is one.
    board_id INTEGER, -- This and the next go on to the message.
    anchor INTEGER NOT NULL DEFAULT 0,
    posted REAL NOT NULL,
    due REAL NOT NULL DEFAULT 0,
    spacing REAL NOT NULL DEFAULT 0, -- The least number of seconds since its slot was last drawn.
    tries INTEGER NOT NULL DEFAULT 0,
    held INTEGER NOT NULL DEFAULT 0, -- While the reader's app shows its board.
    content TEXT NOT NULL, -- JSON.
    lifetime REAL NOT NULL DEFAULT 86400, -- Seconds from its posting in which a group's refusal is tried again.
    UNIQUE (chat_id, slot)
);
CREATE INDEX outgoing_by_slot ON outgoing (slot);

-- Messages that the bot may edit, or that a reply may point to.
CREATE TABLE messages (
    chat_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    slot TEXT,
    board_id INTEGER, -- The table or exercise that it is about.
    anchor INTEGER NOT NULL DEFAULT 0, -- It is a board or a result: what is typed below it means its game.
    shown REAL NOT NULL,
    superseded INTEGER NOT NULL DEFAULT 0, -- The slot's next drawing goes into a new message.
    spent INTEGER NOT NULL DEFAULT 0, -- A menu that has started its game.
    PRIMARY KEY (chat_id, message_id),
    UNIQUE (slot, chat_id)
) WITHOUT ROWID;
CREATE INDEX messages_by_age ON messages (shown);

-- The messages that can be sent, each with the time from which it may be.
CREATE VIEW owed AS
SELECT outgoing.*, messages.message_id AS shown_in, superseded,
    max(due, iif(spacing, coalesce(shown, 0) + spacing, 0)) AS ready
FROM outgoing LEFT JOIN messages USING (slot, chat_id)
WHERE NOT held AND NOT EXISTS (SELECT 1 FROM chats WHERE id = outgoing.chat_id AND closed);
