"""Everything that the bot remembers, in SQLite."""
