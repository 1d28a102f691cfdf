"""A table, and what belongs to it."""
