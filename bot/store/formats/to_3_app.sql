-- The sides whose number was set after the present fingerprint. At older tables either may have been typed.
ALTER TABLE tables ADD COLUMN own_numbers TEXT NOT NULL DEFAULT '0 1';
-- Whether the present chain began because a backup was restored.
ALTER TABLE tables ADD COLUMN restarted INTEGER NOT NULL DEFAULT 0;
