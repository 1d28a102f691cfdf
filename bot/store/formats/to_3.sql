-- From format 2 to format 3. schema.sql says what the new columns hold.

-- json_patch leaves out the nulls. "One tap moves" was on for everybody, and is now for those who ask for it.
ALTER TABLE people ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';
UPDATE people SET settings = json_patch('{}', json_object(
    'chosen_language', chosen_language,
    'home_left', json(iif(home_left, 'true', 'null')),
    'rolls_by_hand', json(iif(rolls_by_hand, 'true', 'null')),
    'counts_down', json(iif(counts_down, 'true', 'null')),
    'has_tutor', json(iif(tutor, 'true', 'null')),
    'hears_talk', json(iif(hears_talk, 'null', 'false')),
    'is_listed', json(iif(listed, 'null', 'false'))
));
ALTER TABLE people DROP COLUMN chosen_language;
ALTER TABLE people DROP COLUMN home_left;
ALTER TABLE people DROP COLUMN rolls_by_hand;
ALTER TABLE people DROP COLUMN counts_down;
ALTER TABLE people DROP COLUMN shortcut;
ALTER TABLE people DROP COLUMN tutor;
ALTER TABLE people DROP COLUMN listed;
ALTER TABLE people DROP COLUMN hears_talk;


-- The sides whose number was set after the present fingerprint. At older tables either may have been typed.
ALTER TABLE tables ADD COLUMN own_numbers TEXT NOT NULL DEFAULT '0 1';
-- Whether the present chain began because a backup was restored.
ALTER TABLE tables ADD COLUMN restarted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN reason TEXT;

ALTER TABLE entrants ADD COLUMN removed INTEGER NOT NULL DEFAULT 0; -- They have left by an admin's decision.

-- Format 2 called it a time-out when a round's deadline decided a match.
UPDATE matches SET ending = 'overdue'
WHERE ending = 'timed-out' AND id IN (SELECT match_id FROM bouts WHERE verdict = 'overdue');
UPDATE games SET ending = 'overdue', actions = replace(actions, 'timed-out', 'overdue')
WHERE ending = 'timed-out' AND match_id IN (SELECT id FROM matches WHERE ending = 'overdue');
UPDATE tables SET actions = replace(actions, 'timed-out', 'overdue')
WHERE id IN (SELECT id FROM matches WHERE ending = 'overdue');

-- The day that a file names, as 2024-02-29. Its games ended at that day's noon.
ALTER TABLE uploads ADD COLUMN date TEXT;
UPDATE uploads SET date = (
    SELECT date(ended, 'unixepoch') FROM games
    WHERE match_id = uploads.match_id AND ended = CAST(ended / 86400 AS INTEGER) * 86400 + 43200
);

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

-- The copies that were counted twice so far. A game of a few plays may well have been played twice.
INSERT INTO copies SELECT DISTINCT lesser.id, better.id, uploads.person_id
FROM uploads JOIN games lesser USING (match_id)
JOIN games better ON better.fingerprint = lesser.fingerprint AND better.match_id != lesser.match_id
JOIN seats ON seats.match_id = better.match_id AND seats.person_id = uploads.person_id
JOIN matches ON matches.id = better.match_id
WHERE length(lesser.actions) > 100 AND (origin != 'file' OR better.id > lesser.id);
UPDATE results SET sorted = 0 WHERE game_id IN (SELECT lesser_id FROM copies UNION SELECT better_id FROM copies);
INSERT OR IGNORE INTO jobs (person_id, kind, details)
SELECT DISTINCT person_id, 'sort', '{"match": ' || match_id || '}'
FROM copies JOIN games ON id IN (lesser_id, better_id);

DROP INDEX games_by_fingerprint;

-- Since when a person has been offered inline invites. One sealed earlier is from before they were forgotten.
CREATE TABLE inviters (
    person_id INTEGER PRIMARY KEY,
    since INTEGER NOT NULL
);
INSERT INTO inviters SELECT id, 0 FROM people;

-- The due time of an exercise, put aside while its side of an upload is not the person's.
ALTER TABLE exercises ADD COLUMN shelved REAL;

-- Until now these could not be told from those that the person had dropped.
UPDATE exercises SET shelved = 0
WHERE due IS NULL AND topic != 'kept' AND EXISTS (
    SELECT 1 FROM games JOIN seats USING (match_id)
    WHERE games.id = exercises.game_id
    GROUP BY match_id
    HAVING total(seats.person_id = exercises.person_id) != 1
        OR NOT total(seats.person_id = exercises.person_id AND side = json_extract(answer_key, '$.side'))
);

ALTER TABLE chats ADD COLUMN has_language INTEGER NOT NULL DEFAULT 0; -- A group's language has been settled.
UPDATE chats SET has_language = 1 WHERE id < 0;

-- Seconds from its posting for which a letter that a group has refused is worth another try.
ALTER TABLE letters ADD COLUMN lifetime REAL NOT NULL DEFAULT 86400;

-- Format 2 also closed a group that was only read-only. One that the bot has left closes again at its next letter.
UPDATE letters SET tries = max(tries, 1) WHERE chat_id IN (SELECT id FROM chats WHERE id < 0 AND closed);
UPDATE chats SET closed = 0 WHERE id < 0 AND moved_to IS NULL;
ALTER TABLE games DROP COLUMN fingerprint;

ALTER TABLE beginnings RENAME TO partial_reviews;
ALTER TABLE bouts RENAME TO pairings;
DROP INDEX bouts_by_match;
CREATE INDEX pairings_by_match ON pairings (match_id) WHERE match_id IS NOT NULL;
ALTER TABLE letters RENAME TO outgoing;
DROP INDEX letters_by_slot;
CREATE INDEX outgoing_by_slot ON outgoing (slot);

ALTER TABLE people ADD COLUMN has_chosen INTEGER NOT NULL DEFAULT 1;
ALTER TABLE people ADD COLUMN was_offered_icon INTEGER NOT NULL DEFAULT 0;

-- The tables so far keep the numbers by which their fingerprints stand in the chats.
ALTER TABLE seats ADD COLUMN serial INTEGER;
UPDATE seats SET serial = match_id WHERE person_id IS NOT NULL AND match_id IN (SELECT id FROM tables);
CREATE INDEX seats_by_serial ON seats (person_id, serial) WHERE serial IS NOT NULL;

ALTER TABLE contacts ADD COLUMN linked_match INTEGER;
ALTER TABLE contacts ADD COLUMN challenges INTEGER NOT NULL DEFAULT 0;
UPDATE contacts SET linked_match = (
    SELECT max(id) FROM seats mine JOIN seats other USING (match_id) JOIN matches ON id = match_id
    WHERE mine.person_id = contacts.person_id AND other.person_id = other_id AND origin = 'invite' AND club IS NULL
);

-- Each person's running score against each level of the computer.
CREATE TABLE level_scores (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    level TEXT NOT NULL,
    is_match INTEGER NOT NULL, -- Matches and single games are counted apart.
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (person_id, level, is_match)
) WITHOUT ROWID;
INSERT INTO level_scores
SELECT people.id, other.level, matches.length > 0, sum(winner = mine.side), sum(winner != mine.side)
FROM seats mine JOIN people ON people.id = mine.person_id JOIN matches ON matches.id = mine.match_id
JOIN seats other ON other.match_id = matches.id AND other.level IS NOT NULL
WHERE winner IS NOT NULL AND origin NOT IN ('position', 'file')
GROUP BY 1, 2, 3;

ALTER TABLE exercises ADD COLUMN lesson TEXT;
ALTER TABLE exercises ADD COLUMN task INTEGER;
ALTER TABLE exercises ADD COLUMN left_table INTEGER;
CREATE TABLE lessons (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    variant TEXT NOT NULL,
    lesson TEXT NOT NULL, -- Its name, or 'openings'.
    done INTEGER NOT NULL, -- The tasks done, or the openings met.
    PRIMARY KEY (person_id, variant, lesson)
) WITHOUT ROWID;

ALTER TABLE matches ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;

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

ALTER TABLE tournaments ADD COLUMN at_boards INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN number INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tournaments ADD COLUMN step INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tournaments ADD COLUMN organiser INTEGER REFERENCES people ON DELETE SET NULL;
ALTER TABLE tournaments ADD COLUMN began REAL;
ALTER TABLE tournaments ADD COLUMN last_round INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN guest_id INTEGER REFERENCES guests ON DELETE SET NULL;
ALTER TABLE pairings ADD COLUMN board INTEGER;
ALTER TABLE pairings ADD COLUMN report TEXT;
ALTER TABLE pairings ADD COLUMN reporter INTEGER;
ALTER TABLE pairings ADD COLUMN disputed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE chats ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE chats ADD COLUMN awaited TEXT;
UPDATE chats SET awaited = 'idea' WHERE awaits_feedback; -- The code of the command that gives feedback.
ALTER TABLE chats DROP COLUMN awaits_feedback;
CREATE INDEX entrants_by_guest ON entrants (guest_id);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

UPDATE tournaments SET began = touched WHERE id IN (SELECT tournament_id FROM pairings);
UPDATE tournaments SET number = 1 + (
    SELECT count(*) FROM tournaments earlier WHERE club = tournaments.club AND id < tournaments.id AND began
);

-- A club's history and rating begin with the matches that it has had, and with what those did to the ratings.
INSERT INTO club_results (club, person_id, opponent_id, variant, length, has_won, at, change)
SELECT club, people.id, (SELECT id FROM people WHERE id = other.person_id), matches.variant, matches.length,
    winner = mine.side, coalesce((SELECT max(ended) FROM games WHERE match_id = matches.id), 0),
    coalesce(mine.rating_change, 0)
FROM matches JOIN seats mine ON mine.match_id = matches.id JOIN people ON people.id = mine.person_id
JOIN seats other ON other.match_id = matches.id AND other.side != mine.side
WHERE club IS NOT NULL AND winner IS NOT NULL ORDER BY matches.id;
INSERT INTO members SELECT person_id, club FROM club_results
UNION SELECT person_id, club FROM entrants JOIN tournaments ON id = tournament_id WHERE person_id IS NOT NULL;

ALTER TABLE tables ADD COLUMN recording TEXT;
ALTER TABLE tables ADD COLUMN likely TEXT;
ALTER TABLE tables ADD COLUMN waived_cube INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN automatic TEXT NOT NULL DEFAULT '';
