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
