ALTER TABLE chats ADD COLUMN has_language INTEGER NOT NULL DEFAULT 0; -- A group's language has been settled.
UPDATE chats SET has_language = 1 WHERE id < 0;

-- Seconds from its posting for which a letter that a group has refused is worth another try.
ALTER TABLE letters ADD COLUMN lifetime REAL NOT NULL DEFAULT 86400;

-- Format 2 also closed a group that was only read-only. One that the bot has left closes again at its next letter.
UPDATE letters SET tries = max(tries, 1) WHERE chat_id IN (SELECT id FROM chats WHERE id < 0 AND closed);
UPDATE chats SET closed = 0 WHERE id < 0 AND moved_to IS NULL;
