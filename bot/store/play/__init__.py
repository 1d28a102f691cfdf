"""Matches and their tables."""
