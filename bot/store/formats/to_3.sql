-- From format 2 to format 3.

-- "One tap moves" was on for everybody, and is now for those who ask for it.
UPDATE people SET shortcut = 0;

ALTER TABLE jobs ADD COLUMN starts INTEGER NOT NULL DEFAULT 0;
