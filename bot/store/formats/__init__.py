"""The formats of the database. The newest schema describes the whole of it."""
