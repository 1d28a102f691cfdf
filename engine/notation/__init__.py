"""Plays, positions and matches as text."""
