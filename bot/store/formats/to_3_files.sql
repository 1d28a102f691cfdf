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
