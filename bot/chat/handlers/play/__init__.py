"""At a table."""
