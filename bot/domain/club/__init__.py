"""The ways in which people meet."""
