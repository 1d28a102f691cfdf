"""Judging how a game was played."""
