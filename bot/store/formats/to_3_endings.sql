ALTER TABLE entrants ADD COLUMN removed INTEGER NOT NULL DEFAULT 0; -- They have left by an admin's decision.

-- Format 2 called it a time-out when a round's deadline decided a match.
UPDATE matches SET ending = 'overdue'
WHERE ending = 'timed-out' AND id IN (SELECT match_id FROM bouts WHERE verdict = 'overdue');
UPDATE games SET ending = 'overdue', actions = replace(actions, 'timed-out', 'overdue')
WHERE ending = 'timed-out' AND match_id IN (SELECT id FROM matches WHERE ending = 'overdue');
UPDATE tables SET actions = replace(actions, 'timed-out', 'overdue')
WHERE id IN (SELECT id FROM matches WHERE ending = 'overdue');
